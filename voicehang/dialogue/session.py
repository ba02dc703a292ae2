"""The whole state of the conversation, and the prompts that it waits on.

The two classes share a file because each is defined by the other: a session holds prompts, and a
prompt turns one session into the next. Nothing here is ever changed in place.
"""

from dataclasses import dataclass, field, replace
from typing import ClassVar, TypeVar, Unpack

from voicehang.dialogue.shortest import shortened
from voicehang.dialogue.state import (
    Lists,
    NamedLetter,
    Playback,
    Player,
    Recent,
    Scan,
    Screen,
    Surroundings,
)
from voicehang.games.game import Board, Dealing, Game, GameContext
from voicehang.games.question import Question
from voicehang.games.registry import GAMES
from voicehang.language.language import Language
from voicehang.protocol.effects import Effect, SaveSettings, Say, StartTimer
from voicehang.protocol.intents import Care, Dictation, Expectation, Intent, ListeningFor
from voicehang.protocol.lines import Instrument, Line, Message, Value
from voicehang.protocol.settings import SettingChanges, Settings
from voicehang.protocol.view import Panel
from voicehang.protocol.words import WordList
from voicehang.rules import band


@dataclass(frozen=True)
class Prompt:
    """Something that the host is waiting for. It owns its question, and what follows the answer.

    Prompts are kept on a stack, and the top one is asked. The lowest is that of the round.
    """

    # Anything but its answer or an aside closes it.
    fleeting: ClassVar[bool] = False
    # It asks whether the last input was understood, so its answer does not show that it was.
    is_confirmation: ClassVar[bool] = False

    @property
    def wanted(self) -> ListeningFor:
        """How to listen; see `Expectation`."""
        return "answer"

    @property
    def command_care(self) -> dict[str, Care]:
        """Commands that it listens for, or with other care, than their rows in the table say."""
        return {}

    @property
    def game_question(self) -> Question | None:
        """The game's own question, if that is what it puts."""
        return None

    @property
    def dictation(self) -> Dictation:
        return self.game_question.dictation if self.game_question else ""

    def question(self, session: "Session") -> Message | None:
        """Return what the host asks at the end of a reply."""
        return None

    def help(self, session: "Session") -> Message:
        name = "help-scanning" if session.settings.scan else "help-now"
        return Message(name, wanted=self.wanted)

    def advice(self, session: "Session") -> Message:
        """Return what to say after input that was not understood."""
        return Message("prompt-advice", wanted=self.wanted)

    def meaning(self, intent: Intent) -> Intent:
        """Return what the intent comes to while this prompt is on top."""
        return intent

    def answer(self, session: "Session", yes: bool) -> "Session":
        """Take a yes or a no."""
        return session.refuse(Message("prompt-no-question"))

    def objection(self, session: "Session") -> "Session":
        """Take "no, wait" or the like. Override it where a plain no would cost something."""
        return self.answer(session, yes=False)

    def stop(self, session: "Session") -> "Session | None":
        """Back out after "stop", or return None to leave that to the prompt below."""
        return None

    def move(self, session: "Session", intent: Intent) -> "Session | None":
        """Take a move in the game, or return None to leave it to the prompt below."""
        return None


_PromptT = TypeVar("_PromptT", bound=Prompt)


@dataclass(frozen=True)
class Session:
    language: Language
    lists: Lists
    settings: Settings = field(default_factory=Settings)
    player: Player = field(default_factory=Player)
    surroundings: Surroundings = field(default_factory=Surroundings)
    # The game.
    dealing: Dealing = field(default_factory=Dealing)
    game: Game | None = None  # None while the list has too few words for it
    ended: bool = False
    # The conversation.
    prompts: tuple[Prompt, ...] = (Prompt(),)
    asked: tuple[Prompt, ...] = ()  # the prompts as they stood when a question was last put
    recent: Recent = field(default_factory=Recent)
    named_letter: NamedLetter | None = None
    scan: Scan = field(default_factory=Scan)
    # What the devices have been told.
    expectation: Expectation = field(default_factory=Expectation)
    playback: Playback = field(default_factory=Playback)
    screen: Screen = field(default_factory=Screen)
    last_timer: int = 0  # timers are numbered, so that a stale one is known
    outbox: tuple[Effect, ...] = ()  # the effects of the step under way

    # The game.

    @property
    def chosen_game(self) -> type[Game]:
        """The game that is dealt next. A round of another may still be in play."""
        return GAMES[self.dealing.game]

    @property
    def list_in_play(self) -> WordList:
        """The list that is dealt from. Evil play needs more words than the usual list has."""
        lists = self.lists
        dodging = self.settings.evil and self.chosen_game.traits.can_dodge
        if dodging and lists.current is lists.stock.everyday:
            return lists.stock.common
        return lists.current

    @property
    def game_context(self) -> GameContext:
        audible = not self.surroundings.voiceless
        return GameContext(
            language=self.language,
            settings=self.settings,
            word_list=self.list_in_play,
            soundalikes=self.lists.soundalikes,
            stock=self.lists.stock,
            score=self.player.score,
            aloud=audible and not self.settings.screen_reader,
            audible=audible,
            in_terminal=self.surroundings.terminal,
            capitals=self.lists.capitals,
        )

    @property
    def live_board(self) -> Board | None:
        """The round's board, unless the round is over."""
        if self.game and not self.game.board.result:
            return self.game.board
        return None

    @property
    def round_is_begun(self) -> bool:
        """Whether there is an unfinished round with something in it to lose."""
        return self.live_board is not None and self.live_board.begun

    @property
    def game_question(self) -> Question | None:
        """The game's own question, once its round has been taken up."""
        return self.prompts[0].game_question

    @property
    def input_is_private(self) -> bool:
        """Whether what is said or typed now must be kept from another player."""
        question = self.game.board.question if self.game else None
        return question is not None and question.private

    @property
    def band(self) -> tuple[Instrument, ...]:
        """The instruments that the player's points have earned."""
        return band.members(self.player.score.points)

    # How the player is playing.

    @property
    def hears_reader(self) -> bool:
        """Whether a screen reader's speech may reach the microphone."""
        exposed = self.surroundings.loudspeakers or not self.settings.headphones
        return self.settings.screen_reader and exposed and not self.surroundings.keyboard_only

    @property
    def instant_keys(self) -> bool:
        """Whether a key acts with no Enter just now."""
        by_the_line = self.settings.scan or self.prompt.wanted == "word" or self.game_question
        return self.settings.instant_keys and not by_the_line

    # The stack of prompts.

    @property
    def prompt(self) -> Prompt:
        """The prompt on top."""
        return self.prompts[-1]

    def find(self, kind: type[_PromptT]) -> _PromptT | None:
        """Return the open prompt of this kind, if any."""
        return next((prompt for prompt in self.prompts if isinstance(prompt, kind)), None)

    def ask(self, prompt: Prompt) -> "Session":
        """Put the prompt on top, in place of any that is fleeting or of its own kind."""
        others = self.close_fleeting().close(type(prompt)).prompts
        return replace(self, prompts=(*others, prompt))

    def close(self, kind: type[Prompt]) -> "Session":
        kept = (prompt for prompt in self.prompts if not isinstance(prompt, kind))
        return replace(self, prompts=tuple(kept))

    def close_fleeting(self) -> "Session":
        kept = (prompt for prompt in self.prompts if not prompt.fleeting)
        return replace(self, prompts=tuple(kept))

    def with_round_prompt(self, prompt: Prompt) -> "Session":
        """Change the lowest prompt."""
        return replace(self, prompts=(prompt, *self.prompts[1:]))

    def ask_again(self) -> "Session":
        """Have the open question put at the end of this reply, even if it has not changed."""
        return replace(self, asked=())

    def make_move(self, intent: Intent) -> "Session":
        """Offer a guess, or a command that is a move, to each prompt from the top down."""
        for prompt in reversed(self.prompts):
            if after := prompt.move(self, intent):
                return after
        raise AssertionError("the round's prompt takes every move")

    # Effects.

    def emit(self, *items: Effect | Message | Line) -> "Session":
        """Add effects to this step. A message or a line is said."""
        aloud = not self.settings.screen_reader
        effects: list[Effect] = []
        for item in items:
            if isinstance(item, Message):
                effects += [Say(line, aloud) for line in self.lines_for(item)]
            elif isinstance(item, Line):
                effects.append(Say(item, aloud))
            else:
                effects.append(item)
        return replace(self, outbox=(*self.outbox, *effects))

    def say(self, name: str, /, **values: Value) -> "Session":
        """Say the catalogue's message of this name."""
        return self.emit(Message(name, **values))

    def refuse(self, advice: Message) -> "Session":
        """Say that the input is invalid, and what to do instead."""
        session = replace(self, screen=replace(self.screen, invalid=True))
        return session.say("host-invalid", advice=advice)

    def lines_for(self, message: Message) -> list[Line]:
        """Word a message for the way that the player is playing."""
        if self.settings.scan:
            by = "switch"
        elif self.surroundings.can_listen:
            by = "voice"
        else:
            by = "keys"
        long = self.settings.wording == "long"
        style: dict[str, Value] = {"by": by, "long": long}
        lines = self.language.catalogue.lines(message, style)
        brief = shortened(message) if self.settings.wording == "shortest" else None
        if brief is None:
            return lines
        [line] = lines
        spoken = [replace(each, role=line.role) for each in self.language.catalogue.lines(brief)]
        if self.settings.screen_reader and self.surroundings.terminal:  # the text is the speech
            return spoken
        return [replace(line, speech=spoken[0].speech if spoken else ())]

    @property
    def lines_said(self) -> tuple[Line, ...]:
        """What this step has said so far."""
        return tuple(effect.line for effect in self.outbox if isinstance(effect, Say))

    def start_timer(self, seconds: float) -> tuple["Session", int]:
        """Ask for `Elapsed`. Return the session and the timer's number."""
        number = self.last_timer + 1
        return replace(self, last_timer=number).emit(StartTimer(number, seconds)), number

    # The commonest changes.

    def save_settings(self, **changes: Unpack[SettingChanges]) -> "Session":
        """Change settings, and store them."""
        return self.override_settings(**changes).emit(SaveSettings(changes))

    def override_settings(self, **changes: Unpack[SettingChanges]) -> "Session":
        """Change settings without storing them."""
        return replace(self, settings=replace(self.settings, **changes))

    def show_panel(self, panel: Panel) -> "Session":
        return replace(self, screen=replace(self.screen, panel=panel))

    def with_last_guess(self, guess: str) -> "Session":
        return replace(self, recent=replace(self.recent, guess=guess))

    def with_failed_tries(self, count: int) -> "Session":
        return replace(self, recent=replace(self.recent, failed_tries=count))
