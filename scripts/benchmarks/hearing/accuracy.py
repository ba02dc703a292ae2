"""Accuracy, the share that is asked about, and false accepts, a clip at a time."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from scripts.benchmarks.hearing import baselines
from scripts.benchmarks.hearing.room import share
from scripts.rig import rooms
from scripts.rig.expectations import expecting
from scripts.rig.recordings import Recording
from voicehang.hearing.audio.pcm import Audio
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Judgement
from voicehang.word_lists.loading import load_list

Degradation = Callable[[Audio, int], Audio]  # given a seed

LANGUAGE = load_language()
WORDS = load_list("common", LANGUAGE).words.words
DEGRADATIONS: dict[str, Degradation] = {
    "noise at 10 dB": lambda audio, seed: rooms.with_noise(audio, 10, seed),
    "reverberant room": lambda audio, seed: rooms.reverberant(audio, seed=seed),
    "8 kHz headset": lambda audio, _: rooms.headset(audio),
    "30 dB too quiet": lambda audio, _: rooms.too_quiet(audio),
}


@dataclass(frozen=True)
class Result:
    clip: Recording
    judgement: Judgement


def rate(results: Sequence[Result], counts: Callable[[Result], bool]) -> str:
    """Format how many of the results count."""
    return share(sum(map(counts, results)), len(results))


def correct(result: Result) -> bool:
    return result.judgement.intent.value == result.clip.label


def accepted(result: Result) -> bool:
    return result.judgement.action == "accept"


def asked(result: Result) -> bool:
    return result.judgement.action == "confirm"


def correct_or_offered(result: Result) -> bool:
    return correct(result) or (asked(result) and result.judgement.rival == result.clip.label)


def of_kind(clips: Sequence[Recording], kind: str) -> list[Recording]:
    return [clip for clip in clips if clip.kind == kind]


def speakers(results: Sequence[Result]) -> list[str]:
    return sorted({result.clip.speaker for result in results})


def hear(
    clips: Sequence[Recording], recogniser: Recogniser, degrade: Degradation | None = None
) -> list[Result]:
    """Judge each clip alone, as a first guess or as the answer to a question."""
    results = []
    for seed, clip in enumerate(clips):
        # Noise is heard after a question, when the most can be taken for something.
        answer = clip.kind == "noise" or (clip.kind == "command" and clip.label in ("yes", "no"))
        expectation = expecting("answer" if answer else "guess", words=WORDS)
        sound = degrade(clip.sound(), seed) if degrade else clip.sound()
        results.append(Result(clip, first_judgement([sound], recogniser, expectation)[0]))
    return results


def report(clips: list[Recording], recogniser: Recogniser) -> None:
    """Print the figures for clean English clips of every kind."""
    letters = hear(of_kind(clips, "letter"), recogniser)
    print(f"\nLetter names as a first guess, {len(speakers(letters))} speakers")
    report_outcomes("all", letters)
    high = [result for result in letters if result.clip.speaker.endswith("-high")]
    report_outcomes("a child's pitch", high)
    print(f"  accuracy, counting an offered second letter: {rate(letters, correct_or_offered)}")
    for least, most in pairwise([0, 0.5, 0.7, 0.9, 0.98, 1]):
        in_bin = [result for result in letters if least < result.judgement.confidence <= most]
        print(f"  accuracy at a confidence of {least} to {most}: {rate(in_bin, correct)}")
    report_mistakes(letters)

    print("\nOther things")
    commands = hear(of_kind(clips, "command"), recogniser)
    answers = [result for result in commands if result.clip.label in ("yes", "no")]
    report_outcomes("NATO words", hear(of_kind(clips, "nato"), recogniser))
    report_outcomes("yes and no", answers)
    report_outcomes("commands", [result for result in commands if result not in answers])
    for kind in ("noise", "talk", "number", "spelled"):
        if other := hear(of_kind(clips, kind), recogniser):
            print(f"  {kind}: accepted {rate(other, accepted)}, asked about {rate(other, asked)}")
            for result in filter(accepted, other):
                print(f"    accepted: {result.clip.label} as {result.judgement.intent.value}")


def report_mistakes(letters: Sequence[Result]) -> None:
    """Print each speaker's accuracy, and the confusions."""
    for speaker in speakers(letters):
        own = [result for result in letters if result.clip.speaker == speaker]
        print(f"  {speaker}: {rate(own, correct)}")
    mistakes = Counter(
        f"{result.clip.label} as {result.judgement.intent.value or '-'}"
        for result in letters
        if not correct(result)
    )
    print("  mistakes:", ", ".join(f"{pair} ({count})" for pair, count in mistakes.most_common()))


def report_outcomes(name: str, results: Sequence[Result]) -> None:
    false_accepts = rate(results, lambda result: accepted(result) and not correct(result))
    unsure = rate(results, lambda result: not accepted(result))
    print(
        f"  {name}: accuracy {rate(results, correct)}, false accepts {false_accepts},",
        f"asked about or ignored {unsure},",
        f"ignored {rate(results, lambda result: result.judgement.action == 'ignore')}",
    )


def report_spanish(clips: list[Recording], model: Path) -> None:
    spanish = load_language("es")
    recogniser = loading.load_model(model, spanish)
    expectation = expecting(alphabet=spanish.alphabet)

    def heard(kind: str) -> list[Result]:
        results = []
        for clip in of_kind(clips, kind):
            judgement = first_judgement([clip.sound()], recogniser, expectation, language=spanish)[
                0
            ]
            results.append(Result(clip, judgement))
        return results

    letters = heard("letter-es")
    print(f"\nSpanish letter names, {len(speakers(letters))} speakers")
    report_outcomes("all", letters)
    report_mistakes(letters)
    noises = heard("noise")
    print(f"  noise: accepted {rate(noises, accepted)}, asked about {rate(noises, asked)}")


def report_degraded(clips: list[Recording], recogniser: Recogniser) -> None:
    print("\nLetter names in poor sound")
    for name, degrade in DEGRADATIONS.items():
        report_outcomes(name, hear(of_kind(clips, "letter"), recogniser, degrade))


def report_baselines(clips: list[Recording], model: Path) -> None:
    """Print other recognisers' accuracy. Any spelling counts: "bee", "Be." and "B" are all B."""
    built_in = loading.load_built_in(LANGUAGE)
    assert built_in, "PocketSphinx will not start"
    for kind in ("letter", "nato"):
        print(f"\nAccuracy of the baselines: {kind}")
        some = of_kind(clips, kind)
        print(f"  VoiceHang before the model is there: {rate(hear(some, built_in), correct)}")
        for name, transcribe in [
            ("recognize_sphinx", baselines.recognize_sphinx()),
            ("PocketSphinx with a grammar", baselines.sphinx_grammar()),
            ("Whisper base, transcribing freely", baselines.free_whisper(model)),
        ]:
            results = [
                Result(clip, Judgement(LANGUAGE.sentences.read(transcribe(clip.sound())).intent))
                for clip in some
            ]
            print(f"  {name}: {rate(results, correct)}")
