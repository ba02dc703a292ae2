"""Taking what was heard. Hearing has judged it by the expectation, and is obeyed."""

from dataclasses import replace

from voicehang.dialogue.input import learning
from voicehang.dialogue.input.confirmation import act_or_confirm
from voicehang.dialogue.prompts.rounds import GameQuestion
from voicehang.dialogue.session import Session
from voicehang.protocol.effects import Tone, Understood
from voicehang.protocol.intents import Judgement
from voicehang.protocol.lines import Message

# Hearing always asks for a word to be checked, and a private one cannot be read back.
_SURE_OF_A_PRIVATE_WORD = 0.95


def take_speech(session: Session, judgement: Judgement) -> Session:
    """Print what was understood, and act on it or ask about it."""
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
