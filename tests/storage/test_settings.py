import json
import os
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.terminal import needs_posix
from tests.support.wording import english
from voicehang.protocol.settings import CHOICES, RANGES, Settings
from voicehang.storage.profile import Profile

BINARY = b"\x81\xff\xdc\xdc\x8d"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def test_a_change_is_saved_at_once_in_a_readable_file(launch, folder):
    launch().settings.save({"rate": 200, "microphone": "Micró"})
    assert launch().settings.load() == Settings(rate=200, microphone="Micró")
    lines = (folder / "settings.json").read_text("utf-8").splitlines()
    assert lines[:3] == ["{", '  "version": 3,', '  "rate": 200,']
    assert '  "microphone": "Micró",' in lines


@pytest.mark.parametrize("name", ["caf\udce9", "敢挂椒防", "é 敢挂椒防", "\x85\x9d" * 9])
def test_any_path_comes_back_as_it_was_saved(launch, name):
    launch().settings.save({"word_list": f"/lists/{name}.txt"})
    assert launch().settings.load().word_list == f"/lists/{name}.txt"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_it(launch, folder, told, encoding, newline):
    text = '{\n"speaker": "Télé",\n"rate": 90\n}\n'.replace("\n", newline)
    (folder / "settings.json").write_bytes(text.encode(encoding))
    assert launch().settings.load() == Settings(rate=90, speaker="Télé")
    assert told == []


def test_slips_that_can_mean_only_one_thing_are_forgiven(launch, folder, told):
    slips = '{"version": "1", "rate": "200", "scan_ms": 900.0, "wording": " Long", }'
    (folder / "settings.json").write_text(slips)
    assert launch().settings.load() == Settings(rate=200, scan_ms=900, wording="long")
    assert told == []


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"rate": 9000', "rate must be a whole number from 80 to 450"),
        ('"rate": "fast"', "rate must be a whole number from 80 to 450"),
        ('"rate": NaN', "rate must be a whole number from 80 to 450"),
        ('"evil_lives": true', "evil_lives must be a whole number from 1 to 25"),
        ('"voice_volume": 0', "voice_volume must be a whole number from 10 to 100"),
        ('"mode": "\\udce9"', "mode must be classic, original, sly or ruthless"),
        ('"confirm": ["never"]', "confirm must be always, doubtful or never"),
        ('"scan": "false"', "scan must be true or false"),
        ('"word_list": "a\\u0000"', "word_list must be a name in quotation marks"),
        ('"speed": 200', "speed is not a setting"),
        ('"You won\\u001b": 1', "one name is not a setting"),
    ],
)
def test_a_wrong_value_is_named_and_costs_no_other(launch, folder, told, entry, cause):
    content = f'{{"version": 1, {entry}, "tone_volume": 7}}'
    (folder / "settings.json").write_text(content)
    profile = launch()
    assert profile.settings.load() == Settings(tone_volume=7)
    profile.settings.save({"practice": True})
    assert launch().settings.load() == Settings(tone_volume=7, practice=True)
    assert told == [
        f"In settings.json, {cause}. Skipping that. The file is kept as settings.kept-1.json."
    ]
    assert (folder / "settings.kept-1.json").read_text() == content


def test_several_wrong_values_are_counted(launch, folder, told):
    (folder / "settings.json").write_text('{"rate": 1, "scan": 1, "mode": 1, "scan_ms": 900}')
    assert launch().settings.load() == Settings(scan_ms=900)
    assert "from 80 to 450. Skipping that and 2 more." in told[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b'{\n"rate": 90\n"scan": true}', "is damaged at line 3"),
        (b"\0" * 4096, "is damaged at line 1"),
        (b"[]", "is damaged"),
        (BINARY, "is not plain text"),
        (b"[" * 100_000, "is damaged"),
        (b'{"rate": ' + b"9" * 5000 + b"}", "is damaged"),
        (b'{"version": "one"}', "has a wrong version number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_kept_and_the_cause_named(launch, folder, told, content, cause):
    (folder / "settings.json").write_bytes(content)
    profile = launch()
    assert profile.settings.load() == Settings()
    assert (folder / "settings.json").read_bytes() == content
    profile.settings.save({"rate": 200})
    assert launch().settings.load() == Settings(rate=200)
    assert [path.read_bytes() for path in folder.glob("*.kept-*")] == [content]
    assert len(told) == 1
    assert told[0].startswith(f"settings.json {cause}.")


def test_later_damage_does_not_replace_what_was_kept(launch, folder):
    for content in ("first", "second"):
        (folder / "settings.json").write_text(content)
        launch().settings.save({"rate": 200})
    assert [path.read_text() for path in sorted(folder.glob("*.kept-*"))] == ["first", "second"]


def test_a_damaged_file_that_cannot_be_copied_is_not_replaced(launch, folder, told):
    (folder / "settings.json").write_text("broken")
    (folder / ".settings.kept-1.json.draft").mkdir()
    launch().settings.save({"rate": 200})
    assert (folder / "settings.json").read_text() == "broken"
    assert told[-1].startswith("I cannot save")


@pytest.mark.parametrize(("stored", "used"), [("common", "everyday"), ("animals", "animals")])
def test_the_old_default_list_moves_once_and_can_be_chosen_again(launch, folder, stored, used):
    (folder / "settings.json").write_text(json.dumps({"version": 1, "word_list": stored}))
    assert launch().settings.load().word_list == used
    launch().settings.save({"rate": 200})
    assert launch().settings.load().word_list == used
    launch().settings.save({"word_list": "common"})
    launch().settings.save({"rate": 90})
    assert launch().settings.load().word_list == "common"


@pytest.mark.parametrize(
    ("stored", "natural"),
    [
        ({"natural_voices": False, "rate": 200, "host_voice": ""}, None),
        ({"natural_voices": True}, True),
        ({"natural_voices": False, "assistant_voice": "gmw/en+f3"}, False),
        ({"natural_voices": False, "host_voice": "piper:john"}, False),
        ({"natural_voices": False, "rate": 300}, False),
    ],
)
def test_old_plain_voices_stay_only_where_they_show_a_choice(launch, folder, stored, natural):
    (folder / "settings.json").write_text(json.dumps({"version": 2, **stored}))
    launch().settings.save({"wording": "long"})
    assert launch().settings.load().natural_voices is natural
    launch().settings.save({"natural_voices": False})
    assert launch().settings.load().natural_voices is False


def test_a_newer_file_is_never_touched_and_changes_are_still_remembered(launch, folder, told):
    content = '{"version": 4, "rate": {"host": 300}}'
    (folder / "settings.json").write_text(content)
    profile = launch()
    assert profile.settings.load() == Settings()
    profile.settings.save({"rate": 200})
    assert len(told) == 1
    assert "newer version" in told[0]
    assert launch().settings.load().rate == 200
    assert (folder / "settings.json").read_text() == content


def test_a_spare_file_that_claims_to_be_newer_is_kept_too(launch, folder):
    for name in ("settings.json", "settings.version-3.json"):
        (folder / name).write_text('{"version": 4}')
    launch().settings.save({"rate": 200})
    assert launch().settings.load().rate == 200
    assert (folder / "settings.version-3.kept-1.json").read_text() == '{"version": 4}'


@needs_posix
@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
@pytest.mark.parametrize(
    "name", ["settings.json", "results.jsonl", "round-1.json", "own-words.txt"]
)
def test_something_else_in_a_files_place_hangs_nothing(launch, folder, told, name, make):
    getattr(os, make)(folder / name)
    profile = launch()
    loaded = (profile.settings.load(), profile.rounds.load(), profile.own_words())
    assert (*loaded, profile.results.score().rounds) == (Settings(), None, "", 0)
    assert len(told) == 1
    assert told[0].startswith(f"I cannot read {name}: something else is in")


@needs_posix
def test_a_linked_file_stays_linked(launch, folder, tmp_path):
    shared = tmp_path / "shared.json"
    shared.write_text("{}")
    (folder / "settings.json").symlink_to(shared)
    launch().settings.save({"rate": 200})
    assert json.loads(shared.read_text())["rate"] == 200


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 500) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)
_KEYS = st.sampled_from([*asdict(Settings()), "version"]) | st.text(max_size=8)
_EDITED = st.builds(
    lambda data, encoding, end: json.dumps(data).encode(encoding)[:end],
    st.dictionaries(_KEYS, _VALUES, max_size=6),
    st.sampled_from(ENCODINGS),
    st.none() | st.none() | st.integers(0, 60),
)


@pytest.mark.slow
@given(_EDITED | st.binary())
def test_any_content_gives_allowed_settings_and_is_not_lost(content):
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, VOICEHANG_HOME=home):
        notices = []
        profile = Profile(None, notices.append)
        profile.path.mkdir(parents=True)
        (profile.path / "settings.json").write_bytes(content)
        settings = profile.settings.load()
        for key, value in asdict(settings).items():
            assert type(value) is type(getattr(Settings(), key))
            assert key not in RANGES or RANGES[key][0] <= value <= RANGES[key][1]
            assert key not in CHOICES or value in CHOICES[key]
        profile.settings.save({"rate": 99})
        assert profile.settings.load() == replace(settings, rate=99)
        assert len(notices) <= 1
        if notices:
            assert english(notices[0].message).isprintable()
            assert content in [path.read_bytes() for path in profile.path.glob("settings*")]


def test_the_manual_gives_each_setting_its_true_values():
    manual = (Path(__file__).resolve().parents[2] / "docs/files.md").read_text("utf-8")
    for key, usual in asdict(Settings()).items():
        (row,) = [row for row in manual.splitlines() if row.startswith("|") and f"`{key}`" in row]
        _, values, stated = (cell.strip(" `") for cell in row.strip("|").split("|"))
        assert stated in (usual, json.dumps(usual))
        assert key not in RANGES or values.startswith("{} to {}".format(*RANGES[key]))
        assert all(choice in values for choice in CHOICES.get(key, ()))
