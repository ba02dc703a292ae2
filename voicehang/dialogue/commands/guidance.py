"""The greeting, help, and putting the open question."""

from dataclasses import replace

from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.lines import Message

# The groups on each page of "more help". A command's row names its group.
PAGES = (
    ("asking", "also", "keys"),
    ("games", "levels", "words", "after"),
    ("learning", "groups", "spelling", "players"),
    ("sound", "wording", "voices", "devices", "languages"),
    ("hearing", "speech", "typing", "switch", "readers"),
    ("window", "print", "drawing"),
)


def greet(s: Session, on_menu: bool) -> Session:
    if s.settings.lesson_heard:
        s = how_to_guess(s)
    else:
        s = s.say("help-welcome")
        s = how_to_guess(s) if s.settings.scan else s.say("help-first-guess", game=s.dealing.game)
        if not s.settings.screen_reader:
            s = s.say("help-reader")
        s = s.set(lesson_heard=True)
    s = attention_rule(_instant_keys(s))
    return s.on_screen(panel="menu").say("panel-greeting") if s.around.window and on_menu else s


def how_to_guess(s: Session) -> Session:
    if not s.settings.scan:
        return s.say("help-how-to-guess", game=s.dealing.game)
    s = s.say("scan-how", by_sound=s.around.can_listen and not s.hears_reader)
    return s.say("scan-with-reader") if s.hears_reader else s


def attention_rule(s: Session, briefly: bool = False) -> Session:
    if not s.hears_reader:
        return s
    s = s.say("help-attention", word=s.language.attention_word)
    return s if briefly else s.say("help-headphones")


def give_help(s: Session, _: Intent) -> Session:
    s = replace(s, help_page=0).do(s.prompt.help(s))
    return attention_rule(_instant_keys(s))


def more_help(s: Session, _: Intent) -> Session:
    page = s.help_page % len(PAGES)
    groups = (Message("help-group", group=g, items=_named_in(s, g)) for g in PAGES[page])
    s = replace(s, help_page=page + 1).do(*groups)
    return s.say("help-page-end", last=page == len(PAGES) - 1)


def repeat(s: Session, _: Intent) -> Session:
    """A pupil who has only had their own letters back wants the word."""
    return rounds.read_word(s) if s.spelling and len(s.last_reply) == 1 else s.do(*s.last_reply)


def ask(s: Session) -> Session:
    """Put the open question, if there is one and it has not just been put."""
    question = s.prompt.question(s)
    asked = s.do(question) if question else s
    return s if asked.outbox[-1:] and asked.outbox[-1] in s.outbox else asked


def _instant_keys(s: Session) -> Session:
    """Typing a command without knowing this would guess its letters."""
    return s.say("help-instant-keys") if s.instant_keys else s


def _named_in(s: Session, group: str) -> list[str]:
    phrase, rows = s.language.phrase_for, s.commands.values()
    if group == "keys":
        keys = {row.key: row.intent for row in rows if row.key}
        return [f"{key} {phrase(keys[key])}" for key in "1234567890" if key in keys]
    return [
        phrase(command(row.intent.value, row.example or row.intent.argument))
        for row in rows
        if row.help == group
    ]
