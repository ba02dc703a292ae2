"""`voicehang hear`: what the game makes of recordings, one JSON line a file."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from voicehang.dialogue.input.expectation import usual_expectation
from voicehang.hearing.audio.recordings import RecordingError, read_recording
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.whisper import files as model_files
from voicehang.language.language import Language
from voicehang.protocol.events import Event, Notice
from voicehang.protocol.lines import Message
from voicehang.storage.profile import Profile
from voicehang.word_lists.loading import load_list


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
    )

    status = 0
    for file in files:
        line: dict[str, object] = {"file": str(file)}
        try:
            recording = read_recording(Path(file))
            judgement, seconds = first_judgement(
                recording, recogniser, expectation, settings.pause_ms, language
            )
        except RecordingError as error:
            line["error"] = language.text(error.message)
            status = 1
        else:
            intent = judgement.intent
            line |= {"action": judgement.action, "kind": intent.kind, "value": intent.value or None}
            if intent.argument:
                line["argument"] = intent.argument
            line |= {"confidence": round(judgement.confidence, 3), "ms": round(seconds * 1000)}
        print(json.dumps(line | about), flush=True)
    return status


def _recogniser(language: Language) -> tuple[loading.TrainableRecogniser | None, dict[str, str]]:
    """Return the model, fetched if need be, or else the built-in recogniser.

    With it come the fields to add to every line, which name the built-in one.
    """
    try:
        folder = model_files.installed()
        if folder is None:
            if sys.stderr.isatty():
                _tell(language, Message("model-hear-downloading"))
            folder = model_files.install(lambda _: None)
        return loading.load_model(folder, language), {}
    except model_files.ModelError as error:
        _tell(language, Message("model-hear-built-in", problem=error.message))
        return loading.load_built_in(language), {"recogniser": "built-in"}


def _warn(language: Language, event: Event) -> None:
    if isinstance(event, Notice) and event.message:
        _tell(language, event.message)


def _tell(language: Language, message: Message) -> None:
    print(language.text(message), file=sys.stderr)
