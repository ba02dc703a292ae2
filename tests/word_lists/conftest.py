import pytest

from voicehang.language.loading import load_language
from voicehang.word_lists.loading import load_list


@pytest.fixture
def read(tmp_path):
    def read(content, group="", code="en"):
        path = tmp_path / "list.txt"  # content decides, never the name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_list(str(path), load_language(code), group)

    return read
