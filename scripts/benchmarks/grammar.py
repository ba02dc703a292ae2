"""Measure what the size of the sentence graph adds to the built-in recogniser's start-up.

The recogniser compiles its grammar from the graph when it hears its first utterance, so that reply
is late by the cost of the grammar. The result is a ratio of processor times measured in this run.
The bound on the graph's size in tests/language/test_sentences.py is derived from it.
"""

import multiprocessing
import statistics
import time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RUNS = 15
ALLOWED = 0.25  # the grammar's time, as a share of the rest of the start-up


class Timing(NamedTuple):
    """Processor seconds in one new process."""

    rest: float  # to start Python, load the recogniser, and recognise one utterance
    grammar: float  # what the first utterance takes more than the second
    arcs: int


def time_start_up(audio: NDArray[np.float32]) -> Timing:
    """Load the recogniser and let it hear the audio twice. Call it in a new process."""
    # Imported here, since the imports are part of what is measured.
    from voicehang.hearing.recognisers.sphinx import SphinxRecogniser
    from voicehang.language.loading import load_language
    from voicehang.protocol.intents import Expectation

    language = load_language()
    recogniser = SphinxRecogniser(language)
    commands = [intent for intent in language.sentences.forms.values() if intent.kind == "command"]
    everything = Expectation(commands={intent.value: "usual" for intent in commands})
    loaded = time.process_time()
    recogniser.score(audio, everything)
    first = time.process_time() - loaded
    recogniser.score(audio, everything)
    second = time.process_time() - loaded - first
    arcs = len(language.sentences.graph(breadth=1).arcs)
    return Timing(rest=loaded + second, grammar=first - second, arcs=arcs)


def main() -> None:
    from scripts.rig.voices import spoken  # not at the top, where each new process would load it

    audio = spoken("Foxtrot")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        timings = [pool.apply(time_start_up, [audio]) for _ in range(RUNS)]
    ratios = sorted(timing.grammar / timing.rest for timing in timings)
    ratio = statistics.median(ratios)
    arcs = timings[0].arcs
    print(f"Arcs in the graph: {arcs:,}")
    print(
        f"The grammar takes {ratio:.2f} times as long as the rest of the start-up "
        f"(from {ratios[0]:.2f} to {ratios[-1]:.2f} in {RUNS} runs)"
    )
    most_arcs = arcs * ALLOWED / ratio
    print(f"In proportion, it would take {ALLOWED} times as long at {most_arcs:,.0f} arcs")


if __name__ == "__main__":
    main()
