"""What to listen for, and how carefully. `hearing.policy` decides by it, and is obeyed."""

from dataclasses import replace
from typing import Any

from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.commands.training import Sample
from voicehang.dialogue.input import confusion_counts, dispatch
from voicehang.dialogue.prompts import questions
from voicehang.dialogue.session import Session
from voicehang.games.hangman import Hangman
from voicehang.protocol.effects import Understood
from voicehang.protocol.intents import Care, Expectation, Judgement, ListeningFor


def expecting(wanted: ListeningFor = "guess", **facts: Any) -> Expectation:
    """What a prompt of this kind takes, before the round and the settings have their say."""
    return Expectation(
        wanted=wanted,
        letters="usual" if wanted in ("guess", "answer", "sample") else None,
        solutions="check" if wanted in ("guess", "answer", "word") else None,
        commands={i.value: row.care for i, row in COMMANDS.items() if wanted in row.heard},
        **facts,
    )


def expectation(s: Session) -> Expectation:
    """Public facts only. The turn is the old one; `dialogue` moves it on."""
    wanted = "switch" if s.settings.scan and not s.hears_reader else s.prompt.wanted
    usual = expecting(
        wanted,
        turn=s.expectation.turn,
        pattern=s.live.pattern if s.live else "",
        tried=frozenset(s.live.hits + s.live.misses if s.live else ""),
        alphabet=s.language.alphabet,
        words=_words(s),
        dictation=s.move_on().prompt.dictation,
        needs_attention_word=s.hears_reader,
        verdicts=s.settings.verdicts,
        sample=s.prompt.letters[0] if wanted == "sample" and isinstance(s.prompt, Sample) else "",
    )
    letters, solutions = usual.letters, usual.solutions
    if s.spelling:  # all is read back, and a known word must not be preferred to a misspelling
        usual = replace(usual, pattern="", words=())
        letters, solutions = letters and "trust", solutions and "trust"
    elif s.game and not s.live:  # a guess now is only told that the round is over
        letters, solutions = letters and "trust", solutions and "trust"
    elif s.secret:  # nothing is charged, and nothing can be read back
        letters = letters and "harmless"
    elif usual.dictation == "numbers":
        letters = solutions = None
    elif not usual.sample:
        letters = letters and _letters(s)
    return replace(usual, letters=letters, solutions=solutions, commands=_commands(s, wanted))


def _words(s: Session) -> tuple[str, ...]:
    """Beside a list of the player's choice, the answer may be any word that the game knows."""
    dealt = s.game is None or s.game.name == Hangman.name
    chosen = s.missed or s.word_list
    return chosen.words if dealt and chosen is not s.stock.everyday else s.stock.words


def _letters(s: Session) -> Care:
    # On the last chance hits are checked too: checking only misses would give the answer away.
    if not s.live or (s.live.chances == 1 and not s.live.practice):
        return "check"
    by_setting: dict[str, Care] = {"always": "check", "never": "trust"}
    return by_setting.get(s.settings.confirm, "usual")


def _commands(s: Session, wanted: ListeningFor) -> dict[str, Care]:
    taken: dict[str, Care] = {}
    for intent, row in s.commands.items():
        if wanted in row.heard:
            care = "check" if row.ends_round and s.live else row.care
            if s.settings.confirm == "never" and care != "check" and row.run is not dispatch.answer:
                care = "trust"
            taken[intent.value] = care
    # The game's question can still be answered while an answer to it is being checked.
    return taken | s.move_on().prompt.care | s.prompt.care


def hear(s: Session, judgement: Judgement) -> Session:
    if s.secret and judgement.intent.kind != "command":
        return questions.hear_secret(s, judgement)
    if s.spelling and judgement.intent.kind == "word":
        return questions.hear_letters(s, judgement.intent)
    said = s.language.phrase_for(judgement.intent)
    s = s.do(Understood(said)).on_screen(heard=said)
    s = dispatch.receive(s, judgement.intent, judgement.action == "accept", judgement.rival)
    return confusion_counts.await_verdict(s, judgement)
