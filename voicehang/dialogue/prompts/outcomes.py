"""What a round leaves behind: its result, and its word's meaning."""

from dataclasses import replace
from typing import Any

from voicehang.dialogue.prompts import progress
from voicehang.dialogue.session import Session
from voicehang.games.game import Board
from voicehang.games.hangman import Hangman
from voicehang.protocol.effects import LoadScore, LookUp, Record
from voicehang.protocol.intents import Intent
from voicehang.protocol.results import Result
from voicehang.protocol.words import BLANK
from voicehang.rules.levels import skill_after


def record(s: Session, board: Board, result: Result) -> Session:
    if result.game == Hangman.name and result.level and s.settings.level == "auto":
        s = _progress(s, skill=skill_after(s.dealing.progress.skill, result))
    if not s.score.played(result.day):
        result = _with_hints(s, board, result) if result.needs_work else result
        s = replace(s, score=s.score.after(result)).do(*s.score.news(result), Record(result))
    return progress.close_round(s)


def _with_hints(s: Session, board: Board, result: Result) -> Result:
    words, word = s.list_in_play, result.word
    return replace(
        result,
        clue=board.clue or words.hints.get(word, ""),
        sentence=words.sentences.get(word, ""),
        capitals=s.capitals.get(word) or words.capitals.get(word, ""),
    )


def ease(s: Session) -> Session:
    """Go to the foot of the ladder, and go on following the player from there."""
    return _progress(s, skill=0)


def tell_score(s: Session, _: Intent) -> Session:
    tally = s.game and s.game.view.tally
    return s.do(tally or LoadScore())


def tell_meaning(s: Session, _: Intent) -> Session:
    """Of the word just played, until the next round has begun."""
    game = s.dealing.before if s.live and not s.live.begun else s.game
    if not (game and (result := game.view.result)) or BLANK in result.word:
        return s.say("assistant-meaning-later")
    if game.view.clue and game.view.list_name not in s.list_names:  # a teacher's own
        return meaning(s, result.word, game.view.clue)
    return s.do(LookUp(result.word))


def meaning(s: Session, word: str, text: str) -> Session:
    if not text:
        return s.say("assistant-no-meaning", word=word)
    return s.say("assistant-meaning", word=word, meaning=text, punctuated=text[-1] in ".!?")


def _progress(s: Session, **changes: Any) -> Session:
    return s.to_deal(progress=replace(s.dealing.progress, **changes))
