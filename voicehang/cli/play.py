"""`voicehang` and `voicehang train`: build the parts, connect them, and run the game."""

import contextlib
import importlib.util
import os
import queue
import secrets
import stat
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from voicehang import games
from voicehang.app.classroom import Classroom
from voicehang.app.list_library import Shelf
from voicehang.app.loop import App, Parts
from voicehang.devices.screen_reader.reader import Reader
from voicehang.devices.terminal.console import Console
from voicehang.dialogue.commands import players
from voicehang.dialogue.prompts import rounds
from voicehang.dialogue.session import Session, Surroundings
from voicehang.games.game import Dealing, Game
from voicehang.language.language import Language
from voicehang.language.loading import load_language, system_language
from voicehang.protocol.effects import ChangePlayer, ForClass
from voicehang.protocol.events import ClassChanged, Event, ListLoaded, Post
from voicehang.protocol.lines import Message, MessageError
from voicehang.protocol.results import MISSED, Progress
from voicehang.protocol.settings import Settings
from voicehang.storage import names
from voicehang.storage.profile import Profile, language_of
from voicehang.system import memory, resources
from voicehang.word_lists.builtin import load_stock, look_up
from voicehang.word_lists.cleaning import with_capitals
from voicehang.word_lists.loading import ListError, clean_word
from voicehang.word_lists.soundalikes import load_soundalikes

_MOST_REMARKS = 3


@dataclass(frozen=True)
class Options:
    keyboard: bool = False
    silent: bool = False
    screen_reader: bool = False
    window: bool = False
    scan: bool = False
    game: str | None = None
    level: str | None = None
    evil: str | None = None
    lives: int | None = None
    length: int | None = None
    words: str | None = None
    group: str | None = None
    word: str | None = None
    seed: int | None = None
    profile: str | None = None
    language: str | None = None
    train: bool = False


def run(options: Options) -> int:
    memory.share_between_threads()
    inbox: queue.SimpleQueue[Event] = queue.SimpleQueue()
    with contextlib.ExitStack() as opened:
        seat = opened.enter_context(contextlib.closing(_Seat(options, inbox.put)))
        session, remarks = seat.take()
        parts = _connect(options, session, seat, inbox.put, opened)
        App(session, parts, inbox).run(remarks)
    if parts.listener:
        # A model may still be loading in native code, which aborts if Python shuts down around it.
        # All is closed and saved by now, and the console writes unbuffered.
        os._exit(0)
    return 0


class _Seat:
    """Whose turn it is. The options last for the run, whoever plays."""

    def __init__(self, options: Options, post: Post) -> None:
        self._options, self._post = options, post
        self.profile = Profile(options.profile, post, self._language_for(options.profile))
        name = self.profile.language.built_in(options.words or "").lower()
        # Another language may call that list something else, or lack it.
        self._built_in = name if name in resources.list_names(self.profile.language.code) else ""
        self.on_new_language: Callable[[Session], None] = lambda _: None
        self.on_new_voice: Callable[[Session], None] = lambda _: None

    def take(self) -> tuple[Session, list[Message]]:
        session, self._shelf, remarks = _prepare(self._options, self.profile)
        asked = self._options.language or self._options.train or _input_is_piped()
        other = None if asked or session.settings.lesson_heard else system_language()
        offered = other if other and other.code != session.language.code else None
        return replace(session, offered=offered), remarks

    def load_list(self, source: str, group: str | None) -> ListLoaded:
        return self._shelf.load(source, group)

    def list_if_changed(self) -> ListLoaded | None:
        return self._shelf.if_changed()

    def for_class(self, task: ForClass) -> ClassChanged:
        if task.task == "share":
            self._options = replace(self._options, words=None, group=None)
        return Classroom(task, self.profile, self.profile.language).carry_out()

    def change(self, to: ChangePlayer, now: Session) -> tuple[Session, list[Message]]:
        spoken = self.profile.language
        language = load_language(to.language) if to.language else self._language_for(to.name)
        profile = Profile(to.name, self._post, language)
        if to.language:
            self._options = replace(self._options, language=self._options.language and to.language)
        elif profile.path == self.profile.path:
            raise MessageError(players.turn(now))
        elif profile.is_new:
            profile = Profile(to.name, self._post, spoken)
            task = ForClass("share", now.settings.word_list, now.word_list)
            Classroom(task, self.profile, spoken).give_list(profile)
        game = None if to.game == "hangman" else to.game
        options = replace(self._options, game=game, word=None)
        if self._built_in and self._built_in not in resources.list_names(profile.language.code):
            options = replace(options, words=None)
        elif self._built_in and options.words:
            options = replace(options, words=self._built_in)
        try:
            session, self._shelf, remarks = _prepare(options, profile, now.settings.word_list)
        except MessageError:
            profile.close()
            raise
        trained = session.samples or self.profile.samples.letters()
        self.profile.close()
        self.profile = profile
        if changed := profile.language is not spoken:
            self.on_new_language(replace(session, around=now.around))
        if changed or trained or session.language.own_words != now.language.own_words:
            self.on_new_voice(session)
        return session, remarks

    def _language_for(self, name: str | None) -> Language:
        code = self._options.language
        return load_language(code) if code else language_of(name)

    def close(self) -> None:
        self.profile.close()


class _Samples:
    """The recordings of whoever has the seat."""

    def __init__(self, seat: _Seat) -> None:
        self._seat = seat

    def __getattr__(self, name: str) -> Any:
        return getattr(self._seat.profile.samples, name)


def _prepare(
    options: Options, profile: Profile, list_before: str = ""
) -> tuple[Session, Shelf, list[Message]]:
    """The session before its first word, and what the player should be told first.

    A list's doubts are not told again to each player who takes a turn with it.
    """
    if options.word is not None and options.game in ("daily", "swap"):
        raise MessageError(Message("cli-word-not-for-game", game=options.game))
    newcomer = profile.newcomer()
    code = profile.language.code
    reviewing = profile.language.built_in(options.words or "").lower() == MISSED
    settings = _for_this_run(saved := replace(profile.settings.load(), language=code), options)
    if reviewing:  # the saved list waits behind the missed words
        settings, options = (
            replace(settings, word_list=saved.word_list),
            replace(options, words=None),
        )
    language, problems = profile.language.with_own_words(profile.own_words())
    shelf = Shelf(profile, language)
    first = _first_list(options, settings, shelf)
    assert first.words
    due = shelf.load(MISSED) if reviewing else None
    told = first.source == settings.word_list == list_before
    remarks = due.remarks if due else () if told else first.remarks
    typed = options.word or ""
    word = "" if options.word is None else clean_word(typed, language)
    mixed_case = typed not in (typed.lower(), typed.upper())
    session = Session(
        language,
        first.words,
        settings,
        player=profile.name,
        players=tuple(dict.fromkeys([*names.everyone(), profile.name])),
        list_names=resources.list_names(code),
        own_list=shelf.own_list(),
        missed=due.words if due else None,
        capitals={word: with_capitals(word, typed)} if mixed_case else {},
        soundalikes=load_soundalikes(code),
        stock=load_stock(code),
        score=profile.results.score(),
        samples=profile.samples.letters(),
        dealing=Dealing(
            game=options.game or "hangman",
            seed=secrets.randbits(64) if options.seed is None else options.seed,
            chosen_word=word,
            day=date.today().toordinal(),
            progress=profile.progress.load() if options.seed is None else Progress(),
            remembered=options.seed is None,
        ),
        game=_saved_round(options, profile, language),
        around=Surroundings(
            keyboard_only=options.keyboard,
            only_training=options.train,
            can_be_plugged_in=importlib.util.find_spec("pyaudio") is not None,
            window=options.window,
            voiceless=frozenset(["option"] if options.silent else []),
        ),
    )
    length = options.length
    lacking = length not in session.list_in_play.by_length and session.list_in_play.words
    if length and lacking and not (settings.evil or options.word):
        raise MessageError(rounds.too_few(session, length, "host-too-few-for-option"))
    if options.level and not session.has_levels:
        remarks += (Message("setting-no-levels"),)
    return session, shelf, [*newcomer, *remarks, *problems[:_MOST_REMARKS]]


def _for_this_run(settings: Settings, options: Options) -> Settings:
    """Options go over the saved settings, and are not saved."""
    changes: dict[str, Any] = {
        "screen_reader": options.screen_reader,
        "scan": options.scan,
        "mode": options.evil,
        "level": options.level,
        "classic_lives": options.lives,
        "evil_lives": options.lives,
        "classic_length": options.length,
        "evil_length": options.length,
    }
    settings = replace(settings, **{name: value for name, value in changes.items() if value})
    if options.words is not None:
        settings = replace(settings, word_list=options.words)
    if options.words and not options.length:
        settings = replace(settings, classic_length=0)  # all of a teacher's list gets its turn
    return replace(settings, scan=False) if options.train else settings


def _first_list(options: Options, settings: Settings, shelf: Shelf) -> ListLoaded:
    """A wrong option ends the game, but a saved choice that no longer works does not."""
    group = "" if options.group is None and options.seed is not None else options.group
    try:
        return shelf.open(settings.word_list, group, asked=options.words is not None)
    except ListError as problem:
        if options.words is not None or options.group:
            raise
        usual = shelf.open(Settings().word_list, "")
        instead = Message("setting-usual-list-instead", list=usual.source)
        return ListLoaded(usual.source, usual.words, (problem.message, instead))


def _saved_round(options: Options, profile: Profile, language: Language) -> Game | None:
    scripted = options.word is not None or options.seed is not None or _input_is_piped()
    if scripted or options.train or (data := profile.rounds.load(options.game)) is None:
        return None
    game = games.load(data, language)
    if game is None:
        profile.rounds.set_aside()
    return game


def _input_is_piped() -> bool:
    """A closed or empty input is no pipe: that is how a hands-free game may be launched."""
    try:
        mode = os.fstat(0).st_mode
    except OSError:
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode) or stat.S_ISSOCK(mode)


def _connect(
    options: Options,
    session: Session,
    seat: _Seat,
    post: Post,
    opened: contextlib.ExitStack,
) -> Parts:
    """Parts are closed in the reverse order. Those that are not wanted are not even imported."""
    settings = session.settings
    console = opened.enter_context(contextlib.closing(Console(post)))
    console.configure(settings)
    console.hide_typing(options.game == "duel")  # from the first key, which may come at once
    console.start()
    reader = opened.enter_context(contextlib.closing(Reader(post)))
    reader.configure(settings)
    parts = Parts(console, seat, reader, look_up)
    worded = opened.enter_context(contextlib.ExitStack())

    def speak_to(player: Session) -> None:
        """The window and the voices each know one language."""
        worded.close()
        if player.around.window:
            from voicehang.window.remote import Window

            parts.window = Window(post, player.language.code)
            worded.callback(parts.window.close)
            parts.unreported.add("window")
        if not options.silent:
            from voicehang.devices.output import Output

            played = None if options.keyboard else partial(_to_listener, parts, "played")
            parts.output = Output(post, player.settings, player.language, played)
            worded.callback(parts.output.close)
            parts.unreported |= (
                {"speaker"} if player.settings.screen_reader else {"speaker", "voice"}
            )

    seat.on_new_language = speak_to
    speak_to(session)
    if not options.keyboard:
        from voicehang.devices.audio.microphone import Microphone
        from voicehang.hearing.listener import Listener

        def listen_to(player: Session) -> None:
            """A listener knows one player's voice and own words."""
            level = parts.window.level if parts.window else None
            before, parts.listener = parts.listener, Listener(post, player.language, samples, level)
            parts.listener.configure(player.settings)
            if before:
                before.close()

        samples, seat.on_new_voice = _Samples(seat), listen_to
        listen_to(session)
        opened.callback(_to_listener, parts, "close")
        microphone = Microphone(post, settings, partial(_to_listener, parts, "feed"))
        parts.microphone = opened.enter_context(contextlib.closing(microphone))
        parts.unreported.add("microphone")
    return parts


def _to_listener(parts: Parts, method: str, *arguments: object) -> None:
    getattr(parts.listener, method)(*arguments)
