"""From sound to events. No threads and no clock, so the game and `hear` decide exactly alike."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from voicehang.hearing.audio import voice
from voicehang.hearing.audio.segmenter import PLAIN_SPEECH, SURE, TAIL, Segmenter, Utterance
from voicehang.hearing.audio.vad import FRAME, FRAME_SECONDS, Detector, Frame, frames_in
from voicehang.hearing.decision import policy
from voicehang.hearing.decision.adaptive_pause import LONGEST_HALT, Halts
from voicehang.hearing.decision.circumstances import Memory
from voicehang.hearing.decision.policy import Circumstances, Scores
from voicehang.hearing.decision.room import BREATH, NEARER_DB
from voicehang.hearing.echo import excerpts
from voicehang.hearing.echo.guard import EchoGuard
from voicehang.hearing.recognisers.recogniser import RATE, Audio
from voicehang.hearing.switch import SoundSwitch
from voicehang.language.language import Language
from voicehang.protocol.events import CutOff, EchoFound, Heard, Interrupted, Notice, Post, Switched
from voicehang.protocol.intents import NOTHING, Expectation, Judgement
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings

_JITTER = RATE * 3 // 100
_IN_A_LINE = RATE // 3  # the longest pause of the game's own voice
_UNFINISHED = frames_in(1.0)  # the extra wait after "um", "letter" or "Al-"
_SENTENCE_PAUSE = frames_in(0.5)  # a comma is shorter, and recognising a sentence takes as long
_LONGEST_ATTEMPT = frames_in(15.0)
_INTERRUPTS = range(frames_in(0.16), frames_in(0.8), 2)  # lengths at which speech stops a line
_LONG_TALK = frames_in(2.5)  # longer speech is seldom for the game, so it is not judged ahead
_SCRAP = frames_in(0.16)
_COMPARED = frames_in(1.0)
_PIECE_OF_A_WORD = frames_in(0.45)
_OVERHEARD = frames_in(3.0)  # so often the room is told of talk that does not stop
_CONCEIVABLE = 0.03
_SWITCH_WORD = frames_in(1.2)
_CLICK = frames_in(0.25)  # a sound that has not become speech by then is none

Score = Callable[[Audio, Expectation], Scores]
Learn = Callable[[Audio, Expectation], None]


@dataclass
class _Listening:
    """The utterance in progress, and what is known of it so far."""

    utterance: Utterance
    expectation: Expectation
    may_interrupt: bool
    over_host: bool
    piece: int  # the frame at which it began, or went on after a halt
    halts: list[int] = field(default_factory=list)  # in frames
    scored_to: int = -1
    own: bool = False  # what was scored is the game's own sound
    scores: Scores = field(default_factory=Scores)

    def last_piece(self) -> list[Frame]:
        """What was scored since the last halt, if that is short enough to be part of a word."""
        utterance = self.utterance
        if self.scored_to - self.piece >= _PIECE_OF_A_WORD or utterance.sure < PLAIN_SPEECH:
            return []
        return [f for f in utterance.frames if self.piece <= f.number <= self.scored_to]

    def breaks_off(self) -> bool:
        return (
            bool(piece := self.last_piece())
            and voice.breaks_off(piece)
            and voice.syllables(piece) < 2
        )

    def may_go_on(self) -> bool:
        """A letter that is beyond doubt is kept waiting only if it is very short."""
        intent, piece = self.scores.contender(self.expectation), self.last_piece()
        if self.scores.unfinished or not piece or intent.kind == "command":
            return self.scores.unfinished
        if self.scores.chances.get(intent, 0.0) >= policy.SURE:
            return voice.is_brief(piece)
        return voice.breaks_off(piece) or (intent == NOTHING and self.scores.speech)


class Ear:
    def __init__(
        self,
        post: Post,
        score: Score,
        language: Language,
        learn: Learn | None = None,
        guard: EchoGuard | None = None,
    ) -> None:
        self.expectation = Expectation()
        self.pause_ms = Settings().pause_ms
        self.hurried = False  # behind with the audio: no guessing ahead, which may be wasted
        self._post, self._score, self._learn = post, score, learn
        self._language = language
        self._guard = guard or EchoGuard()
        self._detector = Detector()
        self._segmenter = Segmenter()
        self._switch = SoundSwitch(self._guard)
        self._waiting = np.zeros(0, np.float32)
        self._position = 0  # of the first sample waiting
        self._expectations: deque[tuple[int, Expectation]] = deque(maxlen=frames_in(0.5))
        self._now: _Listening | None = None
        self._memory = Memory(language)
        self._told_busy = False
        self._halts = Halts()
        self._broke_off = range(0)  # the frames in which the rest of a broken word may begin
        self._click: int | None = None  # the start of a sound amid talk, while scanning
        self._interrupted = False  # a line was stopped, and waits to hear by what

    @property
    def idle(self) -> bool:
        return self._now is None

    def for_next_player(self, language: Language) -> "Ear":
        """Drop the utterance in progress, and return an ear that knows nothing of this player.

        It keeps what is known of the echo, which belongs to the room, and the game's instructions.
        """
        self.drop()
        successor = Ear(self._post, self._score, language, self._learn, self._guard)
        successor.expectation = self.expectation
        successor.pause_ms = self.pause_ms
        return successor

    def played(self, audio: Audio, at: float) -> None:
        self._guard.played.add(audio, round(at * RATE))

    def feed(self, audio: Audio, at: float) -> None:
        if round(at * RATE) - self._position > RATE:
            self.start_afresh()
        position = round(at * RATE) - len(self._waiting)
        if abs(position - self._position) > _JITTER:
            self._position = position
        if not math.isfinite(np.dot(audio, audio)):
            audio = np.nan_to_num(audio).clip(-1, 1)
        waiting = np.concatenate([self._waiting, audio], dtype=np.float32)
        whole = len(waiting) // FRAME * FRAME
        for start in range(0, whole, FRAME):
            self._step(waiting[start : start + FRAME])
            self._position += FRAME
        self._waiting = waiting[whole:]

    def start_afresh(self) -> None:
        """Sound was lost. Half a word must not be judged, and the room may have changed."""
        self.drop()
        self._detector.reset()
        self._click, self._broke_off = None, range(0)
        self._memory, self._waiting = Memory(self._language), self._waiting[:0]

    def drop(self) -> None:
        """Be done with the utterance in progress. One that stopped a line is always reported."""
        if self._interrupted and self._now:
            self._report(self._now.expectation.turn, Judgement())
        self._segmenter.finish()
        self._now = None

    def _report(self, turn: int, judgement: Judgement) -> None:
        self._interrupted = False
        self._post(Heard(turn, judgement))

    def _step(self, audio: Audio) -> None:
        frame = self._measure(audio)
        self._segmenter.push(frame)
        self._select(frame)
        if utterance := self._segmenter.current:
            self._follow(utterance, frame)
        else:
            self._memory.room.rest(frame.number)
        self._tell_of_room()

    def _tell_of_room(self) -> None:
        room = self._memory.room
        self._segmenter.talk = room.level
        if room.busy != self._told_busy and self.expectation.wanted != "wake":
            self._told_busy = room.busy
            name = "hearing-room-busy" if room.busy else "hearing-room-quiet"
            self._post(Notice("room", Message(name, word=self._language.attention_word)))

    def _select(self, frame: Frame) -> None:
        """In a quiet room a sound selects at its start. Amid talk, a voice is heard out first."""
        self._expectations.append((frame.number, self.expectation))
        onset = self._switch.push(frame)
        if onset and self._memory.room.level is not None:
            self._click, onset = onset.number, None
        number = onset.number if onset else None
        if self._segmenter.current:
            self._click = None
        elif self._click is not None and frame.number - self._click >= _CLICK:
            number, self._click = self._click, None
        if number is not None:
            expectation = dict(self._expectations)[number]
            if expectation.wanted == self.expectation.wanted == "switch":
                self._post(Switched(expectation.turn))

    def _follow(self, utterance: Utterance, frame: Frame) -> None:
        if self._now is None or self._now.utterance is not utterance:
            if self._now:
                self._overhear(self._now.utterance)  # a nearer voice has come over it
            over_host = self._guard.played.sounded(
                frame.position - _IN_A_LINE, frame.position + FRAME
            )
            may_interrupt = self._may_interrupt(utterance)
            self._now = _Listening(
                utterance, self.expectation, may_interrupt, over_host, utterance.start
            )
        if utterance.end - utterance.start > _LONGEST_ATTEMPT and frame.number % _OVERHEARD == 0:
            self._overhear(utterance)
        earlier = self._now.expectation
        if self.expectation.turn == earlier.turn and self.expectation != earlier:
            self._now.expectation, self._now.scored_to = self.expectation, -1
        if utterance.end == frame.number:
            self._go_on(self._now, frame)
            self._interrupt(self._now, frame)
        else:
            self._wait(self._now, frame.number - utterance.end)

    def _overhear(self, utterance: Utterance) -> None:
        if not self._is_own(utterance):
            self._memory.overhear(utterance, self.expectation)

    def _measure(self, audio: Audio) -> Frame:
        known = self._guard.loudspeakers
        cleaned = self._guard.clean(audio, self._position)
        if self._guard.loudspeakers != known:
            self._post(EchoFound(bool(self._guard.loudspeakers)))
            if self._guard.loudspeakers:
                self.drop()
        frame = self._detector.measure(cleaned.audio)
        speech = 0.0 if cleaned.own else frame.speech
        # Silero is slow to trust a word whose start the canceller has taken.
        if frame.pitch and not cleaned.own and self._guard.is_outdone(cleaned, self._position):
            speech = max(speech, SURE)
        return replace(
            frame, speech=speech, position=self._position, echo=cleaned.echo, own=cleaned.own
        )

    def _may_interrupt(self, utterance: Utterance) -> bool:
        """Otherwise a television, or the rest of "B as in boy", would keep the game silent."""
        if self.expectation.needs_attention_word or self.expectation.wanted in ("wake", "switch"):
            return False
        if utterance.chatter is not None:
            return True
        talk = self._memory.room.busy or self._segmenter.chatter() is not None
        return not talk and self._memory.guess_before(utterance) is None

    def _go_on(self, now: _Listening, frame: Frame) -> None:
        if now.scored_to < now.piece:
            return
        gap = frame.number - now.scored_to - 1
        if gap >= self._pause() and now.breaks_off():
            now.halts.append(gap)
        now.piece = frame.number

    def _interrupt(self, now: _Listening, frame: Frame) -> None:
        utterance = now.utterance
        due = utterance.end - utterance.start + 1 in _INTERRUPTS
        if not (now.may_interrupt and due and utterance.sure >= PLAIN_SPEECH):
            return
        speaking = self._guard.played.sounded(frame.position - _IN_A_LINE, frame.position + RATE)
        if speaking and not self._guard.in_doubt and not self._is_own(utterance):
            now.may_interrupt, self._interrupted = False, True
            self._post(Interrupted())

    def _is_own(self, utterance: Utterance) -> bool:
        spoken = utterance.spoken()[:_COMPARED]
        if not spoken:
            return False
        position = spoken[0].position
        # When the speaker stutters, scraps get past the canceller that are too short to compare.
        scrap = not utterance.sure and len(spoken) <= _SCRAP
        if scrap and self._guard.loudspeakers and self._guard.may_be_heard(position):
            return True
        return self._guard.is_own(np.concatenate([frame.audio for frame in spoken]), position)

    def _pause(self) -> int:
        return max(round(self.pause_ms / 1000 / FRAME_SECONDS), TAIL)

    def _wait(self, now: _Listening, quiet: int) -> None:
        """Recognition starts early in the closing pause, and is ready when the pause ends."""
        utterance = now.utterance
        ahead = not self.hurried and utterance.end - utterance.start < _LONG_TALK
        if quiet >= (TAIL if ahead else self._pause()) and now.scored_to != utterance.end:
            now.scored_to = utterance.end
            now.own = self._is_own(utterance)
            now.scores = Scores() if now.own else self._scored(utterance, now.expectation)
        if now.scored_to == utterance.end and quiet + utterance.trail >= self._closing(now):
            self._conclude(now)
            self.drop()

    def _closing(self, now: _Listening) -> int:
        """The quiet that ends this utterance."""
        utterance, scores = now.utterance, now.scores
        if now.own or now.expectation.wanted == "switch":
            return min(self._pause(), _CLICK)
        if self._memory.room.busy and not scores.addressed:
            if utterance.chatter is not None:
                return self._pause()
            if scores.sentence:  # the player may be about to use this gap in the talk
                return min(self._pause(), _CLICK)
        if now.may_go_on():
            return self._pause() + _UNFINISHED
        return max(self._pause(), _SENTENCE_PAUSE if scores.sentence else 0)

    def _scored(self, utterance: Utterance, expectation: Expectation) -> Scores:
        if expectation.wanted == "switch":
            if self._memory.room.level is None or utterance.end - utterance.start > _SWITCH_WORD:
                return Scores()
            expectation = replace(expectation, wanted="guess")
        if utterance.too_long:
            length = utterance.end - utterance.start
            speech = length < min(2 * utterance.sure, _LONGEST_ATTEMPT)
            return Scores(speech=speech and not expectation.needs_attention_word, sentence=True)
        scores = self._score(excerpts.whole(utterance, self._guard), expectation)
        talk = utterance.chatter
        nearer = talk is not None and voice.voice_of(utterance.core()).level >= talk + NEARER_DB
        understood = scores.addressed or scores.contender(expectation) != NOTHING
        if nearer and not understood and not utterance.is_sentence():
            return _with_best_letter(scores, self._score(excerpts.loud(utterance), expectation))
        return scores

    def _conclude(self, now: _Listening) -> None:
        utterance, expectation, memory = now.utterance, now.expectation, self._memory
        if now.own:
            return
        if expectation.wanted == "switch":
            if memory.room.level is not None and memory.selects(utterance, now.scores, expectation):
                self._post(Switched(expectation.turn))
            else:
                memory.overhear(utterance, expectation)
            return
        around = memory.around(utterance, now.scores, expectation, now.over_host)
        if utterance.start in self._broke_off and not now.scores.addressed:
            now.halts.append(utterance.start - self._broke_off.start)
            if around.speaker == "player" and now.scores.contender(expectation).kind == "letter":
                around = replace(around, speaker="probably")  # "-tel" is no L
        judgement = policy.decide(now.scores, expectation, around)
        memory.note(utterance, now.scores, expectation, around, judgement)
        wait = BREATH if judgement.action == "accept" else LONGEST_HALT
        self._broke_off = range(utterance.end, utterance.end + wait * now.breaks_off())
        if expectation.wanted == "sample" and judgement.intent.kind != "command":
            if self._learn and _is_fit_to_learn(utterance, expectation, around):
                self._learn(excerpts.whole(utterance, self._guard), expectation)
        elif judgement.action != "ignore" or judgement.attempt:
            self._report(expectation.turn, judgement)
            is_guess = judgement.intent.kind == "letter" and not memory.room.busy
            if is_guess and (halt_ms := self._halts.note(now.halts)):
                self._post(CutOff(halt_ms, expectation.turn))


def _with_best_letter(scores: Scores, again: Scores) -> Scores:
    """Talk behind a word makes it seem to be talk, so even an unlikely letter is worth asking."""
    chances = [*scores.chances.items(), *again.chances.items()]
    letters = [(chance, intent) for intent, chance in chances if intent.kind == "letter"]
    chance, letter = max(letters, key=lambda pair: pair[0], default=(0.0, NOTHING))
    if chance < _CONCEIVABLE:
        return scores
    return Scores({letter: policy.WORTH_ASKING}, speech=True)


def _is_fit_to_learn(utterance: Utterance, expectation: Expectation, around: Circumstances) -> bool:
    """A screen reader's "Say B", or the second half of "B, B", is no sample of the next letter."""
    return not (
        utterance.too_long
        or not utterance.sure
        or expectation.needs_attention_word
        or around.speaker in ("perhaps", "other")
        or around.after_guess
        or around.over_echo
    )
