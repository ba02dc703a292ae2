"""What a finished round leaves behind: its result, points, and a change in the player's skill."""

from dataclasses import replace

from voicehang.dialogue import praise, progress
from voicehang.dialogue.session import Session
from voicehang.games.game import Game
from voicehang.games.scoring import assess
from voicehang.protocol.effects import Record
from voicehang.protocol.results import Result
from voicehang.rules import band, scoring
from voicehang.rules.levels import skill_after


def close_round(session: Session, game: Game, result: Result) -> Session:
    """Record a finished round, unless each of its words has been. Sum up a finished list."""
    if game.traits.words_a_round == 1:
        session = record(praise.remark(session, game, result), game, result)
    if game.board.summing_up:
        session = session.emit(game.board.summing_up)
    return progress.sum_up_if_finished(session)


def record(session: Session, game: Game, result: Result) -> Session:
    """Score and store the result for one word, and use it up. A daily word is scored only once."""
    assessment = assess(result)
    if game.traits.adapts_level and result.level and session.settings.level == "auto":
        session = with_skill(session, skill_after(session.dealing.progress.skill, assessment))
    score = session.player.score
    if is_for_the_record(session, game, result):
        player = replace(session.player, score=scoring.add_round(score, assessment))
        stored = _with_hints(session, game, result) if assessment.needs_work else result
        stored = replace(stored, list_id=session.lists.identity_of(result.word_list))
        session = replace(session, player=player)
        if game.traits.words_a_round == 1:  # points after each word would slow a test down
            session = session.emit(*scoring.describe_gains(score, assessment))
        newcomers = band.describe_newcomers(score.points, player.score.points)
        session = session.emit(*newcomers, Record(stored))
    return progress.use_up_word(session, result)


def is_for_the_record(session: Session, game: Game, result: Result) -> bool:
    return game.board.on_record and not scoring.has_played(session.player.score, result.day)


def with_skill(session: Session, skill: int) -> Session:
    return progress.with_progress(session, replace(session.dealing.progress, skill=skill))


def _with_hints(session: Session, game: Game, result: Result) -> Result:
    """Add what the list has for the word, as the list may be gone when the word is due again."""
    words = session.list_in_play
    word = result.word
    if game.traits.words_a_round > 1:  # it has given the rest itself
        return result
    return replace(
        result,
        clue=game.board.clue or words.hints.get(word, ""),
        sentence=words.sentences.get(word, ""),
        capitals=session.lists.capitals.get(word) or words.capitals.get(word, ""),
    )
