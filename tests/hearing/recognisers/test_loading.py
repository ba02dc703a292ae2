import logging
import sys

import pytest

from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper.files import ModelError
from voicehang.language.loading import load_language


def test_a_model_that_will_not_load_is_logged_with_the_cause(tmp_path, caplog):
    with pytest.raises(ModelError) as raised:
        loading.load_model(tmp_path, load_language())
    (record,) = caplog.records
    assert record.exc_info[1] is raised.value.__cause__


def test_the_log_says_whether_the_built_in_recogniser_loaded(caplog, monkeypatch):
    caplog.set_level(logging.INFO)
    assert loading.load_built_in(load_language())
    assert caplog.messages[-1] == "Loaded PocketSphinx, the built-in recogniser"
    monkeypatch.setitem(sys.modules, "voicehang.hearing.recognisers.sphinx", None)
    assert loading.load_built_in(load_language()) is None
    assert isinstance(caplog.records[-1].exc_info[1], ImportError)
