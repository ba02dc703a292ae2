"""Notices other people's talk, and says how likely each utterance is to be the player's."""

from collections import deque
from dataclasses import dataclass

from voicehang.hearing.audio.vad import frames_in
from voicehang.hearing.audio.voice import Voice
from voicehang.hearing.decision.policy import ANSWERS, Speaker
from voicehang.protocol.intents import NOTHING, Intent, Judgement

BREATH = frames_in(0.9)  # speech after a shorter gap than this goes with what came before
_QUIET = frames_in(30.0)  # talk is forgotten after this
_LISTENED = frames_in(1.8)  # a player lets the game reply before speaking again
_REMEMBERED = 10
# Each remark counts one towards a busy room. A sign of company counts more: a second voice, or
# talk that waits for no reply.
_COMPANY, _BUSY = 3, 8
_MOST_UNANSWERED = 2
# So far above the talk, a voice is asked about; taken if its words are distinct; and taken.
NEARER_DB, NEAR_DB, _CLOSE_DB = 5.0, 8.0, 12.0


@dataclass(frozen=True)
class UtteranceSummary:
    """One utterance, as far as it bears on who is speaking."""

    start: int  # frame numbers
    end: int
    voice: Voice
    long: bool  # it has the length and the syllables of a sentence
    endless: bool = False  # too long to be for the game
    stood_out: bool = False  # it began by rising clearly above the talk
    intent: Intent = NOTHING
    distinct: bool = False  # no everyday word would have been taken for this intent
    addressed: bool = False
    attention_word_alone: bool = False  # it is the attention word, with the rest still to come

    def follows_reply_to(self, earlier: "UtteranceSummary | None") -> bool:
        """Return whether one person said both, and waited for the game in between."""
        if earlier is None:
            return False
        return self.start - earlier.end >= _LISTENED and self.voice.like(earlier.voice)


class Room:
    """Keeps the recent remarks, which are speech that was not for the game.

    Whether a remark was the player's is never certain. So after a few the game only asks more, and
    it ignores nobody until the room is `busy`.
    """

    def __init__(self) -> None:
        self._remarks: deque[UtteranceSummary] = deque(maxlen=_REMEMBERED)
        self._evidence = 0
        self._unanswered = 0  # questions that the talk may have drawn
        self._player: Voice | None = None  # as last heard
        self._last: UtteranceSummary | None = None
        self._asker: UtteranceSummary | None = None  # what the game last replied to
        self._overtaken: int | None = None  # the turn in which talk has come since then

    @property
    def busy(self) -> bool:
        """Whether there is so much talk that most voices are ignored."""
        return self._evidence >= _BUSY

    @property
    def level(self) -> float | None:
        """The loudest talker's level in dB, or None if nobody has talked. One shout is left out."""
        remarks = [remark for remark in self._remarks if remark.long] or self._remarks
        levels = sorted(remark.voice.level for remark in remarks)
        return levels[-2 if len(levels) > 3 else -1] if levels else None

    @property
    def _may_still_ask(self) -> bool:
        """Whether few enough questions have gone unanswered for another to be worth asking."""
        return self._unanswered < _MOST_UNANSWERED

    def rest(self, frame: int) -> None:
        """Note that nobody is speaking at this frame, and forget talk that is long past."""
        if self._remarks and frame - self._remarks[-1].end > _QUIET:
            self._remarks.clear()
            self._evidence = self._unanswered = 0

    def is_nearer(self, voice: Voice, by_db: float = NEARER_DB) -> bool:
        """Return whether the voice is so much louder than the talk."""
        return self.level is not None and voice.level >= self.level + by_db

    def has_talked(self, voice: Voice) -> bool:
        """Return whether a recent remark was in a voice like this."""
        return any(voice.like(remark.voice) for remark in self._remarks)

    def speaker(self, said: UtteranceSummary, turn: int) -> Speaker:
        """Return how likely the utterance is to be the player's."""
        last = self._last
        is_answer = said.intent in ANSWERS
        if said.addressed or self.is_nearer(said.voice, NEAR_DB if said.distinct else _CLOSE_DB):
            return "player"
        if not self._remarks:
            return "probably" if is_answer and turn == self._overtaken else "player"
        if is_answer:
            return self._answering(said, overtaken=turn == self._overtaken)
        stood_out = said.stood_out and not said.long and self._may_still_ask
        if stood_out or self._is_worth_asking(said.voice):
            return "probably"
        again = last is not None and last.intent == said.intent != NOTHING and not said.long
        if again and said.follows_reply_to(last):
            return "probably"  # saying a thing twice always gets through
        return self._amid_busy_talk(said) if self.busy else self._amid_remarks(said)

    def _answering(self, said: UtteranceSummary, overtaken: bool) -> Speaker:
        """Return who gave a yes or no, which must come from the one who was asked.

        In chat, "yeah" follows at once.
        """
        voice = said.voice
        asker = self._asker
        same = asker is not None and voice.like(asker.voice) and not self._is_shared(voice)
        known = same and (self.is_nearer(voice) or voice.like(self._player))
        if not overtaken and (
            known or said.follows_reply_to(asker) or self.is_nearer(voice, NEAR_DB)
        ):
            return "player"
        alone = self._has_only(asker.voice) and not overtaken if asker else self._has_only(voice)
        possible = (same or alone) and not said.long
        return "probably" if possible or self._is_worth_asking(voice) else "other"

    def _is_worth_asking(self, voice: Voice) -> bool:
        """Return whether the voice is near enough to ask about.

        Once questions have gone unanswered, it must be nearer still.
        """
        return self.is_nearer(voice, NEARER_DB if self._may_still_ask else NEAR_DB)

    def _amid_remarks(self, said: UtteranceSummary) -> Speaker:
        gap = said.start - self._remarks[-1].end
        known = said.voice.like(self._player) and not self._is_shared(said.voice)
        # The player's own sentence may have been in another tone, but not several people's.
        talker = said.voice if said.intent == NOTHING else self._remarks[-1].voice
        if gap <= BREATH or not (known or self._has_only(talker)):
            return "perhaps"
        clear = (known and gap >= _LISTENED) or (said.distinct and self._has_only(said.voice))
        return "player" if clear else "probably"

    def _amid_busy_talk(self, said: UtteranceSummary) -> Speaker:
        # If there has been only one voice, the talk may have been the player's own.
        known = said.voice.like(self._player) and not self.has_talked(said.voice)
        possible = known or self._has_only(said.voice)
        waited = said.start - self._remarks[-1].end > BREATH
        wanted = said.intent != NOTHING and not said.long and self._may_still_ask
        return "probably" if possible and waited and wanted else "other"

    def _has_only(self, voice: Voice) -> bool:
        """Return whether every recent remark was in a voice like this."""
        return all(voice.like(remark.voice) for remark in self._remarks)

    def _is_shared(self, voice: Voice) -> bool:
        """Return whether the voice could be one of several who are talking."""
        return self.has_talked(voice) and not self._has_only(voice) and not self.is_nearer(voice)

    def note(
        self, said: UtteranceSummary, speaker: Speaker, judgement: Judgement, turn: int
    ) -> None:
        """Update the evidence of talk, and the player's voice, by how some words were judged."""
        if judgement.action == "ignore":
            self.overhear(said, turn)
            if speaker == "other":  # whoever answered must be told why that did not count
                self._evidence += _BUSY
            return
        self._last = self._asker = said
        self._overtaken = None
        if speaker == "player":
            self._player = said.voice
            self._unanswered = 0
            if not self.busy:
                self._evidence = max(self._evidence - _COMPANY, 0)
        elif judgement.action == "confirm" and self._remarks and not self.is_nearer(said.voice):
            self._unanswered += 1
            if speaker == "perhaps":
                self._evidence += _COMPANY
            if self._unanswered > _MOST_UNANSWERED:
                self._evidence += _BUSY

    def overhear(self, said: UtteranceSummary, turn: int) -> None:
        """Count ignored words as a remark, unless they seem to be the player trying again."""
        last = self._last
        self._last = said
        own = said.voice.like(self._player)
        nearer = self.is_nearer(said.voice)
        same = last is None or said.voice.like(last.voice)
        # A short word in the voice that last spoke is a player trying again.
        retry = not said.long and (own or nearer or (same and last is not None))
        if said.addressed or retry or (own and nearer):
            return
        runs_on = bool(self._remarks) and said.start - self._remarks[-1].end <= BREATH
        company = said.endless or runs_on or not (own or same) or self._unanswered
        self._evidence += _COMPANY if company else 1
        self._remarks.append(said)
        if not (self._asker and self.is_nearer(self._asker.voice)):
            self._overtaken = turn
