"""How the game was launched."""

from dataclasses import dataclass
from datetime import date

from voicehang.protocol.settings import Level, Mode


@dataclass(frozen=True)
class Options:
    """The game's command-line options. They last for the run, whoever plays, and are not saved."""

    keyboard: bool = False
    silent: bool = False
    screen_reader: bool = False
    window: bool = False
    scan: bool = False
    game: str | None = None
    earlier_day: date | None = None  # whose daily word is wanted
    level: Level | None = None
    evil: Mode | None = None
    lives: int | None = None
    length: int | None = None
    words: str | None = None
    group: str | None = None
    word: str | None = None
    seed: int | None = None
    profile: str | None = None
    language: str | None = None
    train: bool = False  # launched as `voicehang train`
    piped: bool = False  # the input comes from a program or a file
    terminal: bool = False  # both the input and the output are one

    @property
    def scripted(self) -> bool:
        """Whether the game must start the same way each time, and so offers no earlier round."""
        chosen = (self.word, self.seed, self.earlier_day)
        return self.piped or any(option is not None for option in chosen)
