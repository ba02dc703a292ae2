"""What the game and its capture and playback processes send each other.

The game first sends `Open` or `Watch`, once. To `Open` the child answers `Absent` after each failed
try, or `Opened` and then a steady flow of reports, whose end is how a hang shows. To `Watch` it
answers `Found`.
"""

from dataclasses import dataclass
from typing import Literal

# From the game.


@dataclass(frozen=True)
class Open:
    """Stream through this device, or through the default one if it is absent or empty."""

    device: str
    screen_reader: bool = False  # one does the talking, and must not be silenced


@dataclass(frozen=True)
class Watch:
    """Open nothing, and report when this device appears."""

    device: str


@dataclass(frozen=True)
class Play:
    """Queue a clip."""

    number: int
    frames: bytes  # 16-bit, at the stream's rate, with its channels interleaved
    pause_frames: int  # the silence needed between the clip before and this one


@dataclass(frozen=True)
class Hush:
    """Stop the clip that is playing, and forget those that are queued."""


Request = Open | Watch | Play | Hush

# From the child.


@dataclass(frozen=True)
class Opened:
    """The stream is running."""

    rate: int
    channels: int
    options: dict[str, str]  # the name of each device that there is, by its value as a setting
    as_chosen: bool  # false if the default device is used in place of the chosen one


@dataclass(frozen=True)
class Absent:
    """No stream could be opened. The child goes on trying."""

    # "headset" is the only microphone, and opening it would silence the screen reader.
    missing: Literal["device", "library", "headset"]


@dataclass(frozen=True)
class Closed:
    """The stream has ended. It may open again at once."""


@dataclass(frozen=True)
class Found:
    """The device that was watched for is there."""


@dataclass(frozen=True)
class Status:
    """Sent about once a second by a stream that is not busy playing."""

    muted: bool
    name: str  # of the device in use, or empty if the system does not say
    options: dict[str, str]  # as in `Opened`
    bluetooth: bool
    # It is used in place of half of a headset, whose microphone silences its stereo output.
    detour: bool


@dataclass(frozen=True)
class Captured:
    """A block from the microphone."""

    frames: bytes  # 16-bit, with the channels interleaved
    read_at: float  # when the last frame was read


@dataclass(frozen=True)
class Playing:
    """A block of a clip has been handed to the speaker."""

    number: int
    first_frame: int
    end_frame: int
    sounds_at: float  # when the first frame will be heard


@dataclass(frozen=True)
class Played:
    """A clip's last frame has sounded."""

    number: int


Report = Opened | Absent | Closed | Found | Status | Captured | Playing | Played
