"""A session's first words: at a launch, and after a change of player or language."""

from collections.abc import Sequence
from dataclasses import replace

from voicehang.dialogue import progress
from voicehang.dialogue.commands import guidance, players
from voicehang.dialogue.prompts import languages, rounds, training
from voicehang.dialogue.reply import Step, end_reply, finish_step
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Playback
from voicehang.protocol.lines import Message


def start(session: Session, remarks: Sequence[Message] = ()) -> Step:
    """Greet the player and deal, or offer the saved round that the session holds.

    `remarks` came up during set-up, and are said first.
    """
    opened = _open(session.emit(*remarks), on_menu=True)
    if language := session.player.offered_language:
        opened = opened.ask(languages.OfferLanguage(language))
    return finish_step(session, end_reply(opened))


def hand_over(before: Session, session: Session, remarks: Sequence[Message]) -> Step:
    """Start a session in place of the one `before`: another player's or language's, or a fresh one.

    It takes over the devices, and the numbers by which stale events are known.
    """
    same_player = session.player.name == before.player.name
    first_turn = before.player.first_turn if same_player else before.expectation.turn + 1
    session = replace(
        session,
        player=replace(session.player, first_turn=first_turn),
        surroundings=before.surroundings,
        expectation=before.expectation,
        playback=Playback(mark=before.playback.mark),
        screen=replace(before.screen, assistant="", hints={}, outdated=False, panel="game"),
        last_timer=before.last_timer,
    )
    on_menu = before.screen.panel != "game"
    if same_player and session.language.code != before.language.code:
        session = _open(session.say("setting-language").emit(*remarks), on_menu)
        session = languages.keep_or_ask(before, session)
    else:
        session = _open(session.emit(*remarks, players.whose_turn(session)), on_menu)
    return finish_step(before, end_reply(session))


def _open(session: Session, on_menu: bool) -> Session:
    if session.surroundings.only_training:
        return session.with_round_prompt(training.NoRound())
    session = guidance.greet(session, on_menu)
    if session.game:
        return session.with_round_prompt(rounds.Resume(session.game))
    return rounds.deal(progress.remind(session))
