from typing import get_type_hints

from voicehang.protocol.settings import CHOICES, EVIL_MODES, LEVELS, SettingChanges, Settings


def test_a_change_has_the_same_names_and_types_as_the_settings():
    assert get_type_hints(SettingChanges) == get_type_hints(Settings)


def test_the_ladders_hold_every_level_and_evil_mode():
    assert CHOICES["level"] == ("auto", *LEVELS)
    assert CHOICES["mode"] == ("classic", *EVIL_MODES)
