"""Hearing in a real room and for a halting voice: chat, talk below a guess, echo and stutters."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from scripts.rig import chat
from scripts.rig.clockless import ClocklessGame
from scripts.rig.expectations import expecting
from scripts.rig.recordings import Recording
from scripts.rig.rooms import RATE, Audio, at_level
from scripts.rig.sitting import asks_to_confirm
from scripts.rig.voices import blocked, stuttered, trimmed
from voicehang.hearing.offline import first_judgement
from voicehang.hearing.recognisers.recogniser import Recogniser
from voicehang.protocol.events import Heard, Interrupted, Notice
from voicehang.protocol.intents import Judgement

PLAYER_DB = -20  # the level of the host's voice too
EVERY_LETTER = "abcdefghijklmnopqrstuvwxyz"  # holds every letter, so that no round is lost
_GUESSES_A_ROUND = 12
_LONGEST_WAIT = 2.0


@dataclass(frozen=True)
class Overheard:
    guesses: int  # that the game counted
    questions: int
    noticed: bool  # whether the game said anything about the room


def report(clips: list[Recording], recogniser: Recogniser, size: float = 1.0) -> None:
    """Print the figures for chat, talk, echo and disfluency. `size` scales the number of trials."""
    print("\nIn a real room")
    report_chat(clips, recogniser, round(4 * size))
    report_talk_below(clips, recogniser, round(48 * size))
    report_echo(clips, recogniser, round(48 * size))
    report_disfluencies(clips, recogniser, round(52 * size))


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / max(total, 1):.1%})"


def voice_of(clip: Recording) -> Audio:
    """Return the clip trimmed, and at the player's level."""
    return at_level(trimmed(clip.sound()), PLAYER_DB)


def talk(
    clips: Sequence[Recording],
    seed: int,
    seconds: float,
    db: float,
    gaps: tuple[float, float] = (0.4, 2.0),
) -> Audio:
    """Return other people's talk: real for an odd seed, and synthetic for an even one."""
    rng = random.Random(seed)
    remarks = chat.real_remarks(rng, clips) if seed % 2 else chat.synthetic_remarks(rng)
    return chat.chat(remarks, rng, seconds, db, gaps)


def overheard(sound: Audio, recogniser: Recogniser, scan: bool) -> Overheard:
    """Play a sound to a game whose player is silent, and return what it made of it."""
    game = ClocklessGame("jinx", recogniser=recogniser, echo_db=-100, scan=scan, classic_lives=25)
    game.speak(sound)
    game.pause(_LONGEST_WAIT)
    assert game.session.game
    board = game.session.game.board
    counted = len(board.hits) + board.lives - board.chances
    questions = sum(map(asks_to_confirm, game.lines))
    return Overheard(counted, questions, any(isinstance(event, Notice) for event in game.events))


def report_chat(clips: Sequence[Recording], recogniser: Recogniser, count: int) -> None:
    for name, scan in (("speech", False), ("scanning", True)):
        sounds = (talk(clips, seed, 60, PLAYER_DB) for seed in range(count))
        results = [overheard(sound, recogniser, scan) for sound in sounds]
        print(
            f"  {count} chats of a minute, {name}:",
            f"{sum(result.guesses for result in results)} guesses counted,",
            f"at most {max(result.questions for result in results)} questions in one,",
            f"noticed in {sum(result.noticed for result in results)}",
        )


def report_talk_below(clips: Sequence[Recording], recogniser: Recogniser, count: int) -> None:
    rng = random.Random(0)
    results = []
    for seed, guesses in enumerate(_rounds(clips, count)):
        game = ClocklessGame(EVERY_LETTER, recogniser=recogniser)
        game.overhear(talk(clips, seed, 6 * len(guesses) + 6, PLAYER_DB - 10))
        for clip in guesses:
            game.pause(rng.uniform(2.5, 4))
            results.append((clip, reply_to(game, voice_of(clip))))
    print(f"  a guess with talk 10 dB below it: {_outcomes(results)}")


def report_echo(clips: Sequence[Recording], recogniser: Recogniser, count: int) -> None:
    rng = random.Random(0)
    results = []
    stopped = 0
    for guesses in _rounds(clips, count):
        game = ClocklessGame(EVERY_LETTER, recogniser=recogniser, echo_db=-6)
        game.pause(2)
        for clip in guesses:
            game.type("help")
            game.pause(rng.uniform(1.5, 3))
            since = len(game.events)
            reply = reply_to(game, voice_of(clip))
            results.append((clip, reply))
            if Interrupted() in game.events[since:] or reply.action != "ignore":
                stopped += 1
    print(f"  a guess over the host, echo at -6 dB: stopped it {share(stopped, count)},", end=" ")
    print(_outcomes(results))


def report_disfluencies(clips: Sequence[Recording], recogniser: Recogniser, count: int) -> None:
    rng = random.Random(0)
    disfluencies: dict[str, Callable[[Audio], Audio]] = {
        "a repeated start": lambda word: stuttered(
            word, min(rng.uniform(0.12, 0.28), 0.6 * len(word) / RATE), rng.uniform(0.2, 0.7)
        ),
        "a block in the word": lambda word: blocked(
            word, rng.uniform(0.3, 0.6), rng.uniform(0.3, 1.0)
        ),
    }
    for name, disfluency in disfluencies.items():
        results = [
            (clip, first_judgement([disfluency(voice_of(clip))], recogniser, expecting())[0])
            for clip in _sample_guesses(clips, count)
        ]
        print(f"  {name}: {_outcomes(results)}")


def _sample_guesses(clips: Sequence[Recording], count: int) -> list[Recording]:
    """Return a sample of letter names and NATO words, mixed as the recordings are."""
    guesses = [clip for clip in clips if clip.kind in ("letter", "nato")]
    return random.Random(count).sample(guesses, count)


def _rounds(clips: Sequence[Recording], count: int) -> list[list[Recording]]:
    """Return a sample of guesses, split into rounds."""
    guesses = _sample_guesses(clips, count)
    return [guesses[at : at + _GUESSES_A_ROUND] for at in range(0, count, _GUESSES_A_ROUND)]


def reply_to(game: ClocklessGame, sound: Audio) -> Judgement:
    """Speak, and return the first letter that the game takes from the sound or asks about."""
    since = len(game.events)

    def letters() -> list[Judgement]:
        heard = (event.judgement for event in game.events[since:] if isinstance(event, Heard))
        return [judgement for judgement in heard if judgement.intent.kind == "letter"]

    game.speak(sound)
    return letters()[0] if game.until(letters, _LONGEST_WAIT) else Judgement()


def _outcomes(results: Iterable[tuple[Recording, Judgement]]) -> str:
    """Format the shares that were answered, asked about, correct and falsely accepted."""
    counts: Counter[str] = Counter()
    for clip, judgement in results:
        right = judgement.intent.value == clip.label
        counts["all"] += 1
        counts["answered"] += judgement.action != "ignore"
        counts["asked about"] += judgement.action == "confirm"
        counts["accuracy"] += right
        counts["false accepts"] += judgement.action == "accept" and not right
    total = counts.pop("all", 0)
    return ", ".join(f"{name} {share(count, total)}" for name, count in counts.items())
