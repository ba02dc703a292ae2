"""What is known of an utterance besides its words: who it sounds like, and what came before."""

from dataclasses import dataclass

from voicehang.protocol.intents import Intent


@dataclass(frozen=True)
class Evidence:
    """Measurements, which decide nothing. The defaults are a short word in a quiet room.

    A likeness is above 0 if the voices are likelier the same than not, and 0 if it is not known.
    """

    frames: range = range(0)  # when it was said
    long: bool = False  # it has the length and the syllables of a sentence
    faint: bool = False  # it is hardly speech at all
    above_room_db: float = float("inf")  # above the room's steady noise
    over_echo: bool = False  # the game's own sound was taken out of it
    has_attention: bool = False  # the attention word came first, in it or just before it

    # Other people's talk, in the last half minute.
    talk: float = 0.0  # how many remarks there were
    above_talk_db: float = 0.0
    seconds_since_talk: float = float("inf")
    like_talk: float = 0.0
    unanswered: int = 0  # questions that the talk may have drawn

    # The player, as known by what they have said to the game.
    like_player: float = 0.0
    off_player_db: float = 0.0  # how much quieter it is

    # The open question about what was heard.
    like_asker: float = 0.0
    overtaken: bool = False  # somebody has talked since it was asked

    # What came just before.
    has_waited: bool = False  # the game has had time to reply to the last utterance
    said_again: bool = False  # that, and the last utterance meant the same
    same_breath: Intent | None = None  # the letter or word that this breath has already given
    follows_break: bool = False  # it may be the rest of a word that broke off, as "-tel" is
    may_be_exclaimed: bool = False  # it may be "oh", "why" or "aye", and no letter


QUIET = Evidence()
