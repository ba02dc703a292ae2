"""The voices, from the real engine, with no speaker."""

from dataclasses import replace

import numpy as np
import pytest

from scripts.rig.soundcard import RATE
from tests.devices.bench import (
    apart,
    children,
    espeak_with_only,
    find,
    reference,
    uninstall,
    until,
    words,
)
from tests.support.wording import english
from voicehang.devices.tts import renderer, voices
from voicehang.devices.tts.children.messages import ListedVoice
from voicehang.devices.tts.renderer import Sentence
from voicehang.language.loading import load_language
from voicehang.protocol.settings import Settings
from voicehang.system.downloads import cache_folder

TEXT = "The word was banana, and five chances are left."


def speak(made, role="host", text=TEXT):
    return made.render(Sentence(role, (text,))).samples(RATE)


def test_the_voices_are_english_and_far_apart(make_renderer, inbox):
    made = make_renderer()
    host, assistant = speak(made), speak(made, "assistant")
    assert find(reference(TEXT), host)
    assert find(reference(TEXT, "en-us+f3"), assistant)
    assert apart(host, assistant) >= 0.3
    assert inbox.told("voice") == []


@pytest.mark.parametrize("value", ["gmw/en+m3", "gmw/en-us+f3"])
def test_one_voice_chosen_for_both_roles_is_still_two(make_renderer, value):
    made = make_renderer(host_voice=value, assistant_voice=value)
    host, assistant = speak(made), speak(made, "assistant")
    assert apart(host, assistant) >= 0.3
    assert len(assistant) == pytest.approx(len(host), rel=0.2)


def test_one_installed_voice_makes_two(make_renderer, monkeypatch, tmp_path, inbox):
    espeak_with_only(monkeypatch, tmp_path, "en")
    made = make_renderer()
    assert apart(speak(made), speak(made, "assistant")) >= 0.3
    assert inbox.told("voice") == []


def test_with_no_english_voice_another_speaks(make_renderer, monkeypatch, tmp_path, inbox):
    espeak_with_only(monkeypatch, tmp_path, "de")
    made = make_renderer()
    assert apart(speak(made), speak(made, "assistant")) >= 0.3
    assert inbox.told("voice") == [words("foreign-voice")]


def test_a_short_list_is_offered_and_each_can_be_chosen(make_renderer, inbox):
    made = make_renderer()
    speak(made)
    offered = inbox.offered("host_voice")
    assert offered == inbox.offered("assistant_voice")
    assert 2 < len(offered) <= voices.MOST_OFFERED
    for value in offered:
        made.configure(Settings(host_voice=value))
        assert find(reference(TEXT, value), speak(made))


def test_a_chosen_voice_that_is_gone_is_told_once(make_renderer, inbox):
    made = make_renderer(host_voice="no such voice")
    assert find(reference(TEXT), speak(made))
    speak(made, text="Again.")
    assert inbox.told("voice") == [words("voice-absent", role="host")]


def test_the_rate_changes_both_voices(make_renderer):
    made = make_renderer(rate=150)
    slow = [len(speak(made, role)) for role in ("host", "assistant")]
    made.configure(Settings(rate=300))
    fast = [len(speak(made, role)) for role in ("host", "assistant")]
    assert np.divide(slow, fast) == pytest.approx([2, 2], rel=0.25)


def test_speech_starts_and_ends_with_sound(make_renderer):
    samples = np.abs(speak(make_renderer(), text="Blank."))
    assert min(samples[:160].max(), samples[-160:].max()) > 0.002


@pytest.mark.parametrize("markup", ["[[_:_:_:_:]]", '<break time="9s"/>', "\x0180S"])
def test_markup_does_nothing(make_renderer, markup):
    tail = "Five chances are left."
    samples = speak(make_renderer(), text=f"{markup} {tail}")
    assert find(reference(tail), samples)
    assert len(samples) < 6 * RATE


def test_the_cache_is_bounded_and_keeps_the_recent(make_renderer, monkeypatch):
    monkeypatch.setattr(renderer, "CACHE_BYTES", 200_000)
    made = make_renderer()
    said = [Sentence("host", (f"Number {n}.",)) for n in range(20)]
    for sentence in said:
        made.render(sentence)
    kept = [made.cached(sentence) for sentence in said]
    assert kept[-1]
    assert sum(clip.frames.nbytes for clip in kept if clip) <= 200_000


def test_natural_voices_without_the_extra_say_how_to_get_it(
    make_renderer, monkeypatch, tmp_path, inbox
):
    uninstall(monkeypatch, tmp_path, "piper")
    made = make_renderer(natural_voices=True)
    assert find(reference(TEXT), speak(made))
    until(lambda: inbox.told("voice"))
    assert inbox.told("voice") == [words("natural-missing")]


@pytest.mark.slow
def test_a_refused_download_leaves_the_usual_voices(make_renderer, monkeypatch, tmp_path, inbox):
    pytest.importorskip("piper", reason="needs the extra called natural")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    made = make_renderer(natural_voices=True)
    until(lambda: len(inbox.told("voice")) == 2)
    assert inbox.told("voice") == [words("natural-downloading"), words("natural-not-downloaded")]
    assert find(reference(TEXT), speak(made))


@pytest.mark.slow
def test_natural_voices_speak_offline_and_fall_back(make_renderer, monkeypatch, inbox):
    pytest.importorskip("piper", reason="needs the extra called natural")
    if len(list(cache_folder().glob("voices/en/**/*.onnx.json"))) < 2:
        pytest.skip("the natural voices have not been downloaded")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    made = make_renderer(natural_voices=True)
    until(lambda: speak(made).size and "John" in inbox.offered("host_voice").values())
    assert not find(reference(TEXT), speak(made))
    assert apart(speak(made), speak(made, "assistant")) >= 0.3
    children("natural")[0].kill()
    assert find(reference("Still here."), speak(made, text="Still here."))
    assert inbox.told("voice") == [words("natural-failed")]


WINDOWS = [
    ListedVoice("hedda", "Microsoft Hedda Desktop - German", "de-DE", "Female"),
    ListedVoice("zira", "Microsoft Zira Desktop - English (United States)", "en-US", "Female"),
    ListedVoice("david", "Microsoft David Desktop - English (United States)", "en-US", "Male"),
]
MACOS = [
    ListedVoice("com.apple.speech.synthesis.voice.Albert", "Albert", "en_US", "VoiceGenderNeuter"),
    ListedVoice(
        "com.apple.speech.synthesis.voice.BadNews", "Bad News", "en_US", "VoiceGenderNeuter"
    ),
    ListedVoice("com.apple.eloquence.en-US.Grandma", "Grandma", "en_US", "VoiceGenderFemale"),
    ListedVoice("com.apple.voice.compact.it-IT.Alice", "Alice", "it_IT", "VoiceGenderFemale"),
    ListedVoice("com.apple.voice.compact.en-GB.Daniel", "Daniel", "en_GB", "VoiceGenderMale"),
    ListedVoice("com.apple.voice.compact.en-US.Samantha", "Samantha", "en_US", "VoiceGenderFemale"),
]


@pytest.mark.parametrize(
    ("listed", "host", "names"),
    [
        (WINDOWS, "", ["David", "Zira"]),
        (WINDOWS, "zira", ["Zira", "David"]),
        (WINDOWS[:2], "", ["Zira", "Zira"]),
        (MACOS, "", ["Daniel", "Samantha"]),
        ([], "", ["the system's voice"] * 2),
    ],
)
def test_casting_on_other_systems(listed, host, names):
    chosen = voices.cast(voices.shortlist(listed, load_language(), espeak=False), host, "")
    assert [english(voice.name) for voice in chosen] == names


@pytest.mark.parametrize(
    ("default", "region", "names"),
    [
        ("Karen", "en_US", ["Lee", "Karen"]),
        ("Lee", "en_US", ["Lee", "Karen"]),
        ("Albert", "en_AU", ["Albert", "Samantha"]),
        ("Alice", "it_IT", ["Daniel", "Samantha"]),
        ("Siri", "en_AU", ["Lee", "Karen"]),
    ],
)
def test_a_mac_starts_from_its_own_voice_and_accent(monkeypatch, default, region, names):
    monkeypatch.setattr(voices.locale, "getlocale", lambda: (region, "UTF-8"))
    australian = [
        ListedVoice("com.apple.voice.compact.en-AU.Karen", "Karen", "en_AU", "VoiceGenderFemale"),
        ListedVoice("com.apple.voice.compact.en-AU.Lee", "Lee", "en_AU", "VoiceGenderMale"),
    ]
    listed = [replace(voice, is_default=voice.name == default) for voice in MACOS + australian]
    chosen = voices.cast(voices.shortlist(listed, load_language(), espeak=False), "", "")
    assert [english(voice.name) for voice in chosen] == names
