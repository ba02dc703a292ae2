"""`voicehang hear`: what the game makes of recordings, one JSON line a file."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from voicehang.dialogue.input.expectation import usual_expectation
from voicehang.hearing.audio.pcm import Audio
from voicehang.hearing.audio.recordings import RecordingError, read_recording
from voicehang.hearing.decision import policy
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files as model_files
from voicehang.language.language import Language
from voicehang.language.spoken_spelling import mark
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.storage.profile import Profile
from voicehang.word_lists.loading import load_list

Fields = dict[str, object]


def run(
    files: Sequence[str | Path],
    answer: bool,
    profile: str | None,
    language: Language,
    pattern: str = "",
    tried: str = "",
) -> int:
    """Print a line for each file, and return the exit status. `answer` is to yes or no."""
    player = Profile(profile, partial(_warn, language), language)
    language, problems = language.with_own_words(player.own_words())
    for problem in problems:
        print(language.text(problem), file=sys.stderr)
    recogniser, about = _recogniser(language)
    if recogniser is None:
        _tell(language, Message("model-deaf"))
        return 1
    recogniser.personalise(player.samples.load())
    settings = player.settings.load()
    words = load_list("common", language).words.words
    known = frozenset(filter(str.isalpha, pattern + tried))
    expectation = replace(
        usual_expectation("answer" if answer else "guess"),
        words=words,
        pattern=pattern,
        tried=known,
        alphabet=language.alphabet,
        confusion_counts=settings.verdicts,
        voice_memory=player.voice_memory.load(),
    )

    def hear(recording: Iterator[Audio]) -> Fields:
        judgement, seconds = first_judgement(
            recording, recogniser, expectation, settings.pause_ms, language
        )
        intent = judgement.intent
        line: Fields = {"action": judgement.action, "kind": intent.kind}
        line |= {"value": intent.value or None}
        line |= {"argument": intent.argument} if intent.argument else {}
        line |= {"confidence": round(judgement.confidence, 3), "reason": judgement.reason}
        return line | {"ms": round(seconds * 1000)}

    return _print_lines(files, hear, language, about)


def run_spelling(files: Sequence[str | Path], word: str | None, language: Language) -> int:
    """Hear each file as one spelling, marked against `word` if given. Return the exit status."""
    try:
        speller = loading.load_speller(_model_folder(language), language)
    except model_files.ModelError as error:
        _tell(language, Message("model-hear-no-spelling", problem=error.message))
        return 1

    def hear(recording: Iterator[Audio]) -> Fields:
        audio = np.concatenate(list(recording))
        started = time.perf_counter()
        spelling = speller.spell(audio)
        action, reason = policy.judge_spelling(spelling.confidence)
        line: Fields = {
            "action": action,
            "kind": "spelling",
            "value": spelling.text,
            "confidence": round(spelling.confidence, 3),
            "confidences": [round(heard.confidence, 3) for heard in spelling.letters],
            "reason": reason,
        }
        line |= {"mark": mark(spelling.cells, word, language)} if word else {}
        return line | {"ms": round((time.perf_counter() - started) * 1000)}

    return _print_lines(files, hear, language, {})


def _print_lines(
    files: Sequence[str | Path],
    hear: Callable[[Iterator[Audio]], Fields],
    language: Language,
    about: Fields,
) -> int:
    """Print what `hear` makes of each file, or why it cannot be read. Return the exit status."""
    status = 0
    for file in files:
        try:
            fields = hear(read_recording(Path(file)))
        except RecordingError as error:
            fields = {"error": language.text(error.message)}
            status = 1
        print(json.dumps({"file": str(file)} | fields | about), flush=True)
    return status


def _model_folder(language: Language) -> Path:
    """Return the model's folder, after fetching it if need be. Raises ModelError."""
    if folder := model_files.installed():
        return folder
    if sys.stderr.isatty():
        _tell(language, Message("model-hear-downloading"))
    return model_files.install(lambda _: None)


def _recogniser(language: Language) -> tuple[loading.TrainableRecogniser | None, Fields]:
    """Return the model, or else the built-in recogniser.

    With it come the fields to add to every line, which name the built-in one.
    """
    try:
        return loading.load_model(_model_folder(language), language), {}
    except model_files.ModelError as error:
        _tell(language, Message("model-hear-built-in", problem=error.message))
        return loading.load_built_in(language), {"recogniser": "built-in"}


def _warn(language: Language, event: Event) -> None:
    if isinstance(event, Notice) and event.message:
        _tell(language, event.message)


def _tell(language: Language, message: Message) -> None:
    print(language.text(message), file=sys.stderr)
