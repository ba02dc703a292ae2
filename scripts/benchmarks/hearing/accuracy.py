"""What is named rightly, what is asked about and what is wrongly acted on, a clip at a time."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from scripts.benchmarks.hearing import rivals
from scripts.rig import rooms
from scripts.rig.recordings import Recording
from voicehang.dialogue.input.speech import expecting
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers import loading
from voicehang.hearing.recognisers.recogniser import Audio, Recogniser
from voicehang.language.loading import load_language
from voicehang.protocol.intents import Judgement
from voicehang.word_lists.loading import load_list

Harm = Callable[[Audio, int], Audio]
Results = Sequence[tuple[Recording, Judgement]]

LANGUAGE = load_language()
WORDS = load_list("common", LANGUAGE).words.words
DEGRADATIONS: dict[str, Harm] = {
    "noise at 10 dB": lambda audio, seed: rooms.with_noise(audio, 10, seed),
    "reverberant room": lambda audio, seed: rooms.reverberant(audio, seed=seed),
    "8 kHz headset": lambda audio, _: rooms.headset(audio),
    "30 dB too quiet": lambda audio, _: rooms.too_quiet(audio),
}


def rate(results: Results, counts: Callable[[Recording, Judgement], bool]) -> str:
    count = sum(counts(clip, judgement) for clip, judgement in results)
    return f"{count}/{len(results)} ({count / max(len(results), 1):.1%})"


def right(clip: Recording, judgement: Judgement) -> bool:
    return judgement.intent.value == clip.label


def accepted(_: Recording, judgement: Judgement) -> bool:
    return judgement.action == "accept"


def asked(_: Recording, judgement: Judgement) -> bool:
    return judgement.action == "confirm"


def hear(clips: Sequence[Recording], by: Recogniser, harm: Harm = lambda a, _: a) -> Results:
    results = []
    for seed, clip in enumerate(clips):
        # Noise is heard after a question, when the most can be taken for something.
        answer = clip.kind == "noise" or (clip.kind == "command" and clip.label in ("yes", "no"))
        expectation = expecting("answer" if answer else "guess", words=WORDS)
        results.append((clip, first_judgement([harm(clip.sound(), seed)], by, expectation)[0]))
    return results


def report(clips: list[Recording], recogniser: Recogniser) -> None:
    def heard(kind: str) -> Results:
        return hear([clip for clip in clips if clip.kind == kind], recogniser)

    letters, commands = heard("letter"), heard("command")
    print(f"\nLetter names as a first guess, {len({c.speaker for c, _ in letters})} speakers")
    report_outcomes("all", letters)
    report_outcomes("a child's pitch", [r for r in letters if r[0].speaker.endswith("-high")])
    offered = rate(letters, lambda c, j: right(c, j) or (asked(c, j) and j.rival == c.label))
    print(f"  named rightly, or offered as the second letter: {offered}")
    for least, most in pairwise([0, 0.5, 0.7, 0.9, 0.98, 1]):
        so_sure = [r for r in letters if least < r[1].confidence <= most]
        print(f"  named rightly at a confidence of {least} to {most}: {rate(so_sure, right)}")
    report_mistakes(letters)

    print("\nOther things")
    report_outcomes("NATO words", heard("nato"))
    report_outcomes("yes and no", [r for r in commands if r[0].label in ("yes", "no")])
    report_outcomes("commands", [r for r in commands if r[0].label not in ("yes", "no")])
    for kind in ("noise", "talk", "number", "spelled"):
        if other := heard(kind):
            print(f"  {kind}: accepted {rate(other, accepted)}, asked about {rate(other, asked)}")
            taken = (f"{c.label} as {j.intent.value}" for c, j in other if accepted(c, j))
            print(*(f"    accepted: {line}\n" for line in taken), sep="", end="")


def report_mistakes(letters: Results) -> None:
    for speaker in sorted({clip.speaker for clip, _ in letters}):
        print(f"  {speaker}: {rate([r for r in letters if r[0].speaker == speaker], right)}")
    mistakes = Counter((c.label, j.intent.value or "-") for c, j in letters if not right(c, j))
    print("  mistakes:", ", ".join(f"{a} as {b} ({n})" for (a, b), n in mistakes.most_common()))


def report_outcomes(name: str, results: Results) -> None:
    wrong = rate(results, lambda c, j: accepted(c, j) and not right(c, j))
    unsure = rate(results, lambda c, j: not accepted(c, j))
    print(f"  {name}: named rightly {rate(results, right)}, wrong and unasked {wrong},", end=" ")
    print(f"asked about or ignored {unsure}")


def report_spanish(clips: list[Recording], model: Path) -> None:
    spanish = load_language("es")
    recogniser, expectation = (
        loading.load_model(model, spanish),
        expecting(alphabet=spanish.alphabet),
    )
    results = [
        (clip, first_judgement([clip.sound()], recogniser, expectation, language=spanish)[0])
        for clip in clips
        if clip.kind in ("letter-es", "noise")
    ]
    letters = [result for result in results if result[0].kind != "noise"]
    print(f"\nSpanish letter names, {len({c.speaker for c, _ in letters})} speakers")
    report_outcomes("all", letters)
    report_mistakes(letters)
    noises = [result for result in results if result[0].kind == "noise"]
    print(f"  noise: accepted {rate(noises, accepted)}, asked about {rate(noises, asked)}")


def report_degraded(clips: list[Recording], recogniser: Recogniser) -> None:
    print("\nLetter names in poor sound")
    for name, harm in DEGRADATIONS.items():
        report_outcomes(name, hear([c for c in clips if c.kind == "letter"], recogniser, harm))


def report_rivals(clips: list[Recording], model: Path) -> None:
    """Any spelling of a letter counts: "bee", "Be." and "B" are all B."""
    built_in = loading.load_built_in(LANGUAGE)
    assert built_in, "PocketSphinx will not start"
    for kind in ("letter", "nato"):
        print(f"\nNamed rightly by others: {kind}")
        some = [clip for clip in clips if clip.kind == kind]
        print(f"  VoiceHang before the model is there: {rate(hear(some, built_in), right)}")
        report_outcomes("the spotter alone", hear(some, rivals.SpotterAlone(model, LANGUAGE)))
        for name, transcribe in [
            ("recognize_sphinx", rivals.recognize_sphinx()),
            ("PocketSphinx with a grammar", rivals.sphinx_grammar()),
            ("Whisper base, transcribing freely", rivals.free_whisper(model)),
        ]:
            texts = ((clip, transcribe(clip.sound())) for clip in some)
            results = [(c, Judgement(LANGUAGE.sentences.read(text).intent)) for c, text in texts]
            print(f"  {name}: {rate(results, right)}")
