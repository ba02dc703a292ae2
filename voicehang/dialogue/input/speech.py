"""Taking what was heard. Hearing has judged it by the expectation, and is obeyed."""

from dataclasses import dataclass, replace

from voicehang.dialogue.input import learning
from voicehang.dialogue.input.confirmation import act_or_confirm
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.prompts.rounds import GameQuestion
from voicehang.dialogue.session import Prompt, Session
from voicehang.protocol.effects import Tone, Understood
from voicehang.protocol.intents import Care, Judgement, command
from voicehang.protocol.lines import Message

# Hearing always asks for a word to be checked, and a private one cannot be read back.
_SURE_OF_A_PRIVATE_WORD = 0.95
_QUIT = command("quit")


@dataclass(frozen=True)
class SayQuitAgain(Prompt):
    """The game will close if "quit" is said clearly. No yes or no can close it."""

    fleeting = True

    @property
    def command_care(self) -> dict[str, Care]:
        return {"quit": "usual"}

    def question(self, session: Session) -> Message:
        return Message("prompt-quit-again")

    def answer(self, session: Session, yes: bool) -> Session:
        if session.recent.source != "voice" and yes:
            return rounds.say_goodbye(session)
        return session.close_fleeting().say("panel-playing-on")


def as_taken(session: Session, judgement: Judgement) -> Judgement:
    """Return the judgement as the game's question understands it.

    In the middle of a spelling, a doubtful "quit" is far likelier a letter or "done".
    """
    question = session.prompt.game_question
    if question is None or judgement.action == "ignore":
        return judgement
    intent = question.spoken_meaning(judgement.intent, session.language)
    if intent == _QUIT and question.dictation and not judgement.is_clear:
        return Judgement(attempt=True)
    return replace(judgement, intent=intent)


def take_speech(session: Session, judgement: Judgement) -> Session:
    """Print what was understood, and act on it or ask about it.

    A player with no hands cannot open the game again, so only clear words close it. Nor is "Quit?"
    asked over another question, whose yes would then answer it.
    """
    if judgement.intent == _QUIT:
        heard = _show_heard(session, session.language.phrase_for(_QUIT))
        if judgement.is_clear and session.find(SayQuitAgain):
            return rounds.say_goodbye(heard)
        if not judgement.is_clear or _awaits_yes(session):
            return heard.ask_again().ask(SayQuitAgain())
    after = _act_on(session, judgement)
    if after.ended and not judgement.is_clear:
        heard = _show_heard(session, session.language.phrase_for(judgement.intent))
        return heard.ask_again().ask(SayQuitAgain())
    return after


def _awaits_yes(session: Session) -> bool:
    """Return whether a yes or no is wanted. After "Play again?", quit is as good an answer."""
    prompt = session.prompt
    if prompt.game_question:
        return prompt.game_question.takes_yes_or_no
    return prompt.wanted == "answer" and session.live_board is not None


def _act_on(session: Session, judgement: Judgement) -> Session:
    intent = judgement.intent
    if session.input_is_private and intent.kind != "command":
        return _take_private(session, judgement)
    question = session.game_question
    if question and (echo := question.echo_unchecked(intent)):
        return act_or_confirm(_show_heard(session, session.language.text(echo)), intent, sure=True)
    session = _show_heard(session, session.language.phrase_for(intent))
    session = act_or_confirm(session, intent, judgement.action == "accept", judgement.rival)
    return learning.watch(session, judgement)


def _take_private(session: Session, judgement: Judgement) -> Session:
    """Take part of a secret. A doubt cannot be put as a question, so a repetition settles it."""
    intent = judgement.intent
    session = _show_heard(session.close_fleeting(), session.language.text(Message("game-hidden")))
    clear_word = intent.kind == "word" and judgement.confidence >= _SURE_OF_A_PRIVATE_WORD
    prompt = session.find(GameQuestion)
    if prompt is None or clear_word or judgement.action == "accept" or intent == prompt.unsure_of:
        return act_or_confirm(session, intent, sure=True)
    session = session.with_round_prompt(replace(prompt, unsure_of=intent))
    return session.emit(Tone("unclear")).say("game-say-again")


def _show_heard(session: Session, text: str) -> Session:
    return replace(session, screen=replace(session.screen, heard=text)).emit(Understood(text))
