"""Commands that change a setting. Each is saved at once."""

from voicehang.dialogue.commands.command import Run
from voicehang.dialogue.prompts import outcomes, progress, rounds, timed_revert
from voicehang.dialogue.session import Session
from voicehang.games.hangman import Hangman
from voicehang.protocol.effects import Tone
from voicehang.protocol.intents import Intent
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import CHOICES, LEVELS, RANGES
from voicehang.rules.dealing import playable_lengths

_STEPS = {
    "rate": (80, *range(100, 351, 25), 400, 450),  # Windows' voices have no finer steps
    "voice_volume": (10, 20, 30, 45, 60, 80, 100),
    "tone_volume": (0, 10, 25, 50, 75, 100),
    "pause_ms": (150, 250, 500, 800, 1200, 2000, 3000, 4000),
    "scan_ms": (300, 500, 800, 1200, 1800, 2500, 3500, 5000, 8000),
    "text_size": (100, 125, 150, 175, 200),
}
_CHANCES_A_STEP = 2


def nudge(name: str, way: int, tone: bool = False) -> Run:
    def run(s: Session, _: Intent) -> Session:
        now = getattr(s.settings, name)
        further = [value for value in _STEPS[name][::way] if (value - now) * way > 0]
        s = s.set(**{name: further[0]}) if further else s
        s = s.say("setting-nudged", level=_level(s, name), limit=not further)
        return s.do(Tone("hit")) if tone else s

    return run


def wait_longer(s: Session, paused_ms: int) -> Session:
    """Lengthen the closing pause beyond one in which the player had not finished."""
    enough = [ms for ms in _STEPS["pause_ms"] if ms > max(paused_ms, s.settings.pause_ms)]
    if not enough:
        return s
    s = s.set(pause_ms=enough[0])
    return s.say("hearing-cut-off", level=_level(s, "pause_ms"))


def choose(name: str, value: str | bool) -> Run:
    return lambda s, _: s.set(**{name: value}).say("setting-chosen", name=name, value=value)


def mode(s: Session, intent: Intent) -> Session:
    usual_evil = s.settings.mode if s.settings.evil else "sly"
    s = s.set(mode="classic" if intent.value == "classic" else intent.argument or usual_evil)
    s = s.say("setting-mode", evil=s.settings.evil)
    if s.dealing.game != Hangman.name:
        return rounds.change_game(s, Hangman.name)
    return rounds.apply_choices(s)


def level(s: Session, intent: Intent) -> Session:
    s = s.set(level=intent.argument).say("setting-level-chosen", level=intent.argument)
    return rounds.apply_choices(s) if s.has_levels else s.say("setting-no-levels")


def challenge(way: int) -> Run:
    """Easier or harder: the level of evil, the level of the words, or failing those the chances."""

    def run(s: Session, _: Intent) -> Session:
        settings = s.settings
        if settings.evil:
            mode = _next_to(settings.mode, CHOICES["mode"][1:], way)
            s = s.set(mode=mode).say("setting-evil-level", mode=mode)
        elif s.has_levels:
            played = s.game and s.game.view.level
            now = settings.level if settings.level != "auto" else played or "medium"
            chosen = _next_to(now, LEVELS, way)
            if (settings.level, played, way) == ("auto", LEVELS[0], -1):
                # The whole easy level would be harder than the words that were being dealt.
                return rounds.apply_choices(outcomes.ease(s).say("setting-easiest"))
            s = s.set(level=chosen).say("setting-level-chosen", level=chosen)
        else:
            fewest, most = RANGES["classic_lives"]
            count = max(fewest, min(settings.lives - way * _CHANCES_A_STEP, most))
            s = s.set(classic_lives=count).say("setting-chances-for-level", count=count)
        return rounds.apply_choices(s) if s.settings != settings else s.say("setting-limit")

    return run


def _next_to(value: str, values: tuple[str, ...], way: int) -> str:
    return values[max(0, min(values.index(value) + way, len(values) - 1))]


def lives(s: Session, intent: Intent) -> Session:
    name, count = "evil_lives" if s.settings.evil else "classic_lives", int(intent.argument)
    fewest, most = RANGES[name]
    if not fewest <= count <= most:
        return s.refuse(Message("setting-chances-range", fewest=fewest, most=most))
    return rounds.apply_choices(s.set(**{name: count}).say("setting-chances", count=count))


def length(s: Session, intent: Intent) -> Session:
    evil, count = s.settings.evil, int(intent.argument)
    if count and count not in playable_lengths(s.list_in_play, evil):
        return s.do(rounds.too_few(s, count))
    s = s.set(**{"evil_length" if evil else "classic_length": count})
    return rounds.apply_choices(s.say("setting-length", length=count))


def practice(s: Session, intent: Intent) -> Session:
    on = intent.argument == "on"
    s = s.set(practice=on).say("setting-practice", practice=on)
    if on and s.live and s.live.begun and not (s.live.question or s.find(rounds.Resume)):
        return rounds.take_turn(s, intent)
    return rounds.apply_choices(s)


def next_option(s: Session, intent: Intent) -> Session:
    name = intent.argument
    labels = dict(s.around.options.get(name, ()))
    if len(labels) < 2:
        return s.say("setting-no-other", name=name)
    values, now = list(labels), getattr(s.settings, name)
    value = values[(values.index(now) + 1) % len(values) if now in values else 0]
    risky = name in ("microphone", "speaker") and s.source != "hand"
    s = timed_revert.begin(s, name, value) if risky else s.set(**{name: value})
    reply = "assistant-new-voice" if name == "assistant_voice" else "setting-next"
    return s.say(reply, name=name, label=labels[value])


def read_settings(s: Session, _: Intent) -> Session:
    plain = ("mode", "lives", "length", "level", "practice", "confirm", "wording")
    values = {name: getattr(s.settings, name) for name in plain}
    levels = {name: _level(s, name) for name in _STEPS}
    name = progress.title(s.missed or s.word_list)
    return s.say("setting-all", list=name, has_levels=s.has_levels, **values, **levels)


def _level(s: Session, name: str) -> Message:
    value = getattr(s.settings, name)
    return Message(
        "setting-level", name=name, value=value / 1000 if name.endswith("_ms") else value
    )
