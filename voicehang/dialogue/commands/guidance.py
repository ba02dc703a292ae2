"""The greeting, help, and putting the open question."""

from collections.abc import Collection
from dataclasses import replace

from voicehang.dialogue.commands.command import Command
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Intent, command

# The groups on each page of "more help". A command's row names its group.
HELP_PAGES = (
    ("asking", "also", "keys"),
    ("games", "daily", "levels", "words", "after"),
    ("learning", "groups", "spelling", "signs", "players"),
    ("sound", "wording", "voices", "devices", "languages"),
    ("hearing", "speech", "typing", "switch", "readers"),
    ("window", "print", "drawing"),
)


def greet(session: Session, on_menu: bool) -> Session:
    """Say how to play, at greater length the first time. Open the window's menu if `on_menu`."""
    session = how_to_guess(session) if session.settings.lesson_heard else _first_lesson(session)
    session = explain_attention_word(_warn_of_instant_keys(session))
    if session.surroundings.window and on_menu:
        return session.show_panel("menu").say("panel-greeting")
    return session


def how_to_guess(session: Session) -> Session:
    if not session.settings.scan:
        guessing = session.chosen_game.traits.opens_with_guess
        return session.say("help-how-to-guess", guessing=guessing)
    by_sound = session.surroundings.can_listen and not session.hears_reader
    session = session.say("scan-how", by_sound=by_sound)
    return session.say("scan-with-reader") if session.hears_reader else session


def explain_attention_word(session: Session, briefly: bool = False) -> Session:
    """Say which word to begin with, if the microphone can hear a screen reader."""
    if not session.hears_reader:
        return session
    session = session.say("help-attention", word=session.language.attention_word)
    return session if briefly else session.say("help-headphones")


def give_help(session: Session, _: Intent) -> Session:
    session = _at_help_page(session, 0).emit(session.prompt.help(session))
    return explain_attention_word(_warn_of_instant_keys(session))


def more_help(session: Session, rows: Collection[Command]) -> Session:
    """Name the commands on the next page of help."""
    page = session.recent.help_page
    for group in HELP_PAGES[page]:
        session = session.say("help-group", group=group, items=_phrases_in(session, group, rows))
    is_last = page == len(HELP_PAGES) - 1
    return _at_help_page(session, 0 if is_last else page + 1).say("help-page-end", last=is_last)


def repeat(session: Session, _: Intent) -> Session:
    """Say the last reply again. If that only echoed a letter of a spoken word, say the word."""
    question = session.game_question
    if question and question.has_spoken_cue and len(session.recent.reply) == 1:
        return rounds.read_word(session)
    return session.emit(*session.recent.reply)


def put_question(session: Session) -> Session:
    """Put the open question, if there is one and this reply has not put it already."""
    question = session.prompt.question(session)
    if question is None:
        return session
    asked = session.emit(question)
    already_put = bool(asked.outbox) and asked.outbox[-1] in session.outbox
    return session if already_put else asked


def _first_lesson(session: Session) -> Session:
    session = session.say("help-welcome")
    if session.settings.scan:
        session = how_to_guess(session)
    else:
        guessing = session.chosen_game.traits.opens_with_guess
        session = session.say("help-first-guess", guessing=guessing)
    if not session.settings.screen_reader:
        session = session.say("help-reader")
    return session.save_settings(lesson_heard=True)


def _warn_of_instant_keys(session: Session) -> Session:
    """Say that keys act at once, since typing a command would then guess its letters."""
    return session.say("help-instant-keys") if session.instant_keys else session


def _at_help_page(session: Session, page: int) -> Session:
    return replace(session, recent=replace(session.recent, help_page=page))


def _phrases_in(session: Session, group: str, rows: Collection[Command]) -> list[str]:
    phrase_for = session.language.phrase_for
    if group == "keys":
        by_key = {row.key: row.intent for row in rows}
        return [f"{key} {phrase_for(by_key[key])}" for key in "1234567890" if key in by_key]
    return [
        phrase_for(command(row.intent.value, row.example or row.intent.argument))
        for row in rows
        if row.help == group
    ]
