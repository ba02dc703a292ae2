"""The form in which a teacher gives pupils a list, a game and settings."""

from collections.abc import Callable, Sequence
from typing import cast

from voicehang.app.classroom.pupils import Assignment, Classroom, GivenList, name_some
from voicehang.desk.parts.desk import Desk
from voicehang.desk.parts.forms import Choice, Form, language_choice
from voicehang.desk.parts.list_choice import built_in_names, group_options
from voicehang.games.registry import GAMES
from voicehang.language.loading import load_language
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import CHOICES, SettingChanges
from voicehang.protocol.words import WordList
from voicehang.system.resources import language_codes

_ON_OR_OFF = (True, False)
# The settings that can be given, each with the message that names a value, and the values offered.
_SETTINGS: dict[str, tuple[str, Sequence[str | int | bool]]] = {
    "game": ("desk-game-value", list(GAMES)),
    "strict_spelling": ("desk-marking-value", _ON_OR_OFF),
    "practice": ("desk-on-or-off", _ON_OR_OFF),
    "level": ("desk-level-value", CHOICES["level"]),
    "classic_lives": ("desk-number", range(4, 16)),
    "picture": ("window-picture-value", CHOICES["picture"]),
    "text_size": ("desk-percent", range(100, 301, 25)),
    "colours": ("window-colours-value", CHOICES["colours"]),
    "rate": ("desk-words-a-minute", range(100, 301, 25)),
    "scan": ("desk-on-or-off", _ON_OR_OFF),
    "language": ("window-language-value", language_codes()),
}


class GiveForm(Form):
    """Opens at once. Whatever is left at "No change" stays as each pupil has it."""

    def __init__(
        self, desk: Desk, pupils: Sequence[str], then: Callable[[Sequence[Message]], object]
    ) -> None:
        super().__init__(desk, Message("desk-give-title"))
        self._pupils = pupils
        self._then = then
        self._no_change = (None, desk.text("desk-no-change"))
        self.note(Message("desk-give-note", names=name_some(list(map(desk.pupil_name, pupils)))))
        self.words = Choice([self._no_change])
        self.group = Choice()
        self._language = language_choice(desk)
        self.add("desk-given-list", self.words)
        self.add("desk-given-group", self.group)
        self.add("desk-language-of-lists", self._language)
        self.settings: dict[str, Choice] = {}
        for name, (wording, values) in _SETTINGS.items():
            options = [(value, desk.text(wording, value=value)) for value in values]
            self.settings[name] = Choice([self._no_change, *options])
            self.add(Message("desk-setting", name=name), self.settings[name])
        self._language.currentIndexChanged.connect(self._offer_lists)
        self.words.currentIndexChanged.connect(self._offer_groups)
        self._offer_lists()
        self.present({"desk-give-it": self._give})

    def _offer_lists(self) -> None:
        code = self._language.value

        def find(classroom: Classroom) -> dict[str, str]:
            library = classroom.library(code)
            return {each.identity: each.name for each in library.lists()} | built_in_names(library)

        def offer(names: dict[str, str]) -> None:
            if code == self._language.value:
                self.words.offer([self._no_change, *names.items()])
                self._offer_groups()

        self.desk.work(find, self.if_open(offer))

    def _offer_groups(self) -> None:
        code, source = self._language.value, self.words.value

        def offer(words: WordList) -> None:
            if (code, source) == (self._language.value, self.words.value):
                self.group.offer(group_options(self.desk, words))

        self.group.offer([self._no_change] if source is None else [])
        if source:
            self.desk.work(lambda room: room.library(code).read(source).words, self.if_open(offer))

    def _give(self) -> None:
        chosen = {name: box.value for name, box in self.settings.items() if box.value is not None}
        words = None
        if self.words.value:
            language = load_language(self._language.value)
            words = GivenList(self.words.value, self.group.value or "", language)
        if not chosen and not words:
            self.desk.warn(Message("desk-nothing-to-give"))
            return
        assignment = Assignment(words, cast(SettingChanges, chosen))

        def give() -> None:
            finish = self.close_and(self._then)
            self.desk.work(lambda classroom: classroom.give(self._pupils, assignment), finish)

        def ask_first(losing: list[str]) -> None:
            if losing:
                question = Message("class-replace", names=name_some(losing), count=len(losing))
                self.desk.ask(question, give)
            else:
                give()

        def find_losing(classroom: Classroom) -> list[str]:
            return classroom.would_replace(self._pupils, words) if words else []

        self.desk.work(find_losing, self.if_open(ask_first))
