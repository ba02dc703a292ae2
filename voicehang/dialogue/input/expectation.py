"""What hearing is told to listen for, and how carefully."""

from dataclasses import replace

from voicehang.dialogue.commands.table import COMMANDS
from voicehang.dialogue.input.confirmation import Confirm
from voicehang.dialogue.prompts.training import Sample
from voicehang.dialogue.session import Session
from voicehang.protocol.intents import Care, Expectation, ListeningFor
from voicehang.protocol.settings import Confirm as ConfirmSetting

_CARE_BY_SETTING: dict[ConfirmSetting, Care] = {
    "always": "check",
    "doubtful": "usual",
    "never": "trust",
}


def usual_expectation(wanted: ListeningFor = "guess") -> Expectation:
    """Return what a prompt of this kind takes, before the round and the settings have their say."""
    return Expectation(
        wanted=wanted,
        letters="usual" if wanted in ("guess", "answer", "sample") else None,
        solutions="check" if wanted in ("guess", "answer", "word") else None,
        commands={
            intent.value: row.care for intent, row in COMMANDS.items() if wanted in row.heard
        },
    )


def expectation_of(session: Session) -> Expectation:
    """Return what to listen for now. It holds public facts only, and the turn is the old one."""
    prompt = session.prompt
    board = session.live_board
    wanted = "switch" if session.settings.scan and not session.hears_reader else prompt.wanted
    expectation = replace(
        usual_expectation(wanted),
        turn=session.expectation.turn,
        pattern=board.pattern if board else "",
        tried=frozenset(board.hits + board.misses if board else ""),
        alphabet=session.language.alphabet,
        words=_possible_words(session),
        dictation=session.close_fleeting().prompt.dictation,
        asked_about=prompt.intent if isinstance(prompt, Confirm) else None,
        needs_attention_word=session.hears_reader,
        confusion_counts=session.settings.verdicts,
        voice_memory=session.player.voice_memory,
        sample=prompt.letter if wanted == "sample" and isinstance(prompt, Sample) else "",
        commands=_command_care(session, wanted),
    )
    if session.game and not board:  # a guess is only told that the round is over
        return expectation.trusting_guesses()
    if expectation.letters and not expectation.sample:
        expectation = replace(expectation, letters=_letter_care(session))
    question = session.game_question
    return question.listen(expectation) if question else expectation


def _possible_words(session: Session) -> tuple[str, ...]:
    """Return the list that the player chose, or else every word that the game knows."""
    lists = session.lists
    from_the_list = session.game is None or session.game.traits.deals_from_list
    if from_the_list and lists.current is not lists.stock.everyday:
        return lists.current.words
    return lists.stock.words


def _letter_care(session: Session) -> Care:
    board = session.live_board
    # On the last chance hits are checked too: checking only misses would give the answer away.
    if board is None or (board.chances == 1 and not board.practice):
        return "check"
    return _CARE_BY_SETTING[session.settings.confirm]


def _command_care(session: Session, wanted: ListeningFor) -> dict[str, Care]:
    never_confirm = session.settings.confirm == "never"
    care: dict[str, Care] = {}
    for intent, row in COMMANDS.items():
        if wanted not in row.heard:
            continue
        if row.care == "check" or (row.ends_round and session.live_board):
            care[intent.value] = "check"
        elif never_confirm and not row.is_answer:
            care[intent.value] = "trust"
        else:
            care[intent.value] = row.care
    question = session.prompt.game_question
    if question and not question.takes_yes_or_no:
        care.pop("yes", None)  # it would only steal a letter that sounds like it
    # The game's question can still be answered while an answer to it is being checked.
    return care | session.close_fleeting().prompt.command_care | session.prompt.command_care
