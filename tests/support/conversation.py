"""Play the dialogue on a made-up session, and keep what it printed and asked for.

The real active player answers for the lists, the score and the meanings. To play with the loop,
the devices and changes of player too, see `stand_ins.RunningGame`.
"""

import json
import os
import shutil
import tempfile
import weakref
from dataclasses import replace
from functools import cached_property
from unittest import mock

from voicehang.app.active_player import ActivePlayer
from voicehang.app.options import Options
from voicehang.dialogue.opening import start
from voicehang.dialogue.session import Session
from voicehang.dialogue.state import Lists, Player, Surroundings
from voicehang.dialogue.step import step
from voicehang.dialogue.view import view_of
from voicehang.games.game import Dealing
from voicehang.games.registry import load_round
from voicehang.hearing.decision.policy import decide
from voicehang.hearing.decision.scores import Scores
from voicehang.language.loading import load_language
from voicehang.protocol import effects, events
from voicehang.protocol.lines import Message
from voicehang.protocol.settings import Settings
from voicehang.protocol.words import Stock, WordList
from voicehang.system import resources

ENGLISH = load_language()
ALPHABET = ENGLISH.alphabet
NEWS = Message("setting-voices-on")  # stands for anything that a part may report
PETS = WordList("pets", ("cat", "dog", "rat", "pony"), {"cat": "It purrs"})
_LEVELS = {"cat": "easy", "dog": "easy", "weasel": "medium", "better": "medium", "lynx": "hard"}
EVERYDAY = WordList(
    "everyday",
    tuple(_LEVELS),
    {word: f"Clue number {number}" for number, word in enumerate(_LEVELS)},
    {word: "animal" for word in _LEVELS if word != "better"} | {"better": "describing word"},
    _LEVELS,
    built_in=True,
)
STOCK = Stock(
    EVERYDAY,
    WordList("common", ("letter", "setter", "garden", "warden", "kennel"), built_in=True),
    daily=("weasel", "lynx", "dog"),
)
_AROUND = ("window", "keyboard_only", "only_training", "terminal")
_SAVES = effects.Record | effects.SaveSettings  # those that an answer can depend on
_QUESTIONS = effects.LoadList | effects.LoadScore | effects.LookUp
SOUNDALIKES = {"flour": frozenset({"flower"}), "flower": frozenset({"flour"})}


class Conversation:
    """Each method returns the lines that its input drew. `recent` holds the effects."""

    def __init__(
        self,
        word="",
        words=PETS,
        *,
        seed=0,
        game=None,
        dealing=None,
        lists=None,
        player=None,
        **settings,
    ):
        """`dealing`, `lists` and `player` hold fields of those parts of the session."""
        around = {k: settings.pop(k) for k in _AROUND if k in settings}
        language = load_language(settings.get("language", "en"))
        usual_lists = Lists(
            words if isinstance(words, WordList) else WordList("test", tuple(words)),
            stock=Stock(daily=STOCK.daily),
            built_in_names=resources.list_names(language.code),
            soundalikes=SOUNDALIKES,
        )
        self.session = Session(
            language,
            replace(usual_lists, **(lists or {})),
            Settings(**{"lesson_heard": True, "undo_taught": True, **settings}),
            Player(**(player or {})),
            Surroundings(**around),
            Dealing(seed=seed, chosen_word=word, **(dealing or {})),
            game,
        )
        self.effects, self.recent, self.transcript = [], [], []
        self._player = None
        self._saves = []
        self.opening = self._take(start(self.session))

    @property
    def round(self):
        return self.session.game and self.session.game.round

    @property
    def view(self):
        return view_of(self.session)

    def send(self, event):
        self.recent = []
        return self._take(step(self.session, event))

    def type(self, *texts):
        return [line for text in texts for line in self.send(events.Typed(text))]

    def say(self, *phrases, doubtful=False):
        lines = []
        for phrase in phrases:
            sentences = self.session.language.sentences
            intent = sentences.read(phrase, self.session.prompt.wanted == "answer").intent
            assert intent.kind != "none", phrase
            lines += self.hear(intent, doubtful)
        return lines

    def hear(self, intent, doubtful=False):
        """Through the real policy, as the ear would."""
        expectation = self.session.expectation
        scores = Scores({intent: 0.5 if doubtful else 0.999}, loose=doubtful)
        judgement = decide(scores, expectation).judgement
        return self.send(events.Heard(expectation.turn, judgement))

    def wait(self):
        """Let the speech end and the latest timer run out."""
        self.send(events.Reached(self.session.playback.mark))
        return self.send(events.Elapsed(self.session.last_timer))

    def switch(self):
        """Use the switch, long enough after its last use for that to be no bounce."""
        self.send(events.Elapsed(self.session.recent.switch_timer))
        return self.send(events.Switched(self.session.expectation.turn))

    def all_of(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def results(self):
        return [record.result for record in self.all_of(effects.Record)]

    def relaunched(self, **options):
        """A new game that is offered this one's saved round, after a trip through JSON."""
        data = json.loads(json.dumps(self.all_of(effects.SaveRound)[-1].data))
        game = load_round(data, self.session.language)
        return Conversation(game=game, lists={"stock": STOCK}, **options)

    def saved_settings(self):
        return {k: v for e in self.all_of(effects.SaveSettings) for k, v in e.changes.items()}

    def _take(self, latest):
        self.session, todo = latest
        self.effects += todo
        self.recent += todo
        lines = []
        for effect in todo:
            if isinstance(effect, effects.Say):
                lines.append(effect.line.printed)
            elif isinstance(effect, effects.Understood):
                lines.append(f"You: {effect.text}")
        self.transcript += lines
        for effect in todo:
            if answer := self._answer(effect):
                lines += self._take(step(self.session, answer))
        return lines

    def _answer(self, effect):
        """Return the real active player's answer to the effect, if it asks for one.

        Most conversations ask nothing, so what they save is only passed on when they do.
        """
        if isinstance(effect, _SAVES):
            self._saves.append(effect)
        if not isinstance(effect, _QUESTIONS):
            return None
        with mock.patch.dict(os.environ, VOICEHANG_HOME=self._home):
            if self._player is None:
                options = Options(language=self.session.language.code, piped=True)
                self._player = ActivePlayer(options, _no_notice_is_expected)
            while self._saves:
                self._player.carry_out(self._saves.pop(0))
            return self._player.carry_out(effect)

    @cached_property
    def _home(self):
        """A folder of its own, as some conversations are held before any fixture has run."""
        folder = tempfile.mkdtemp(prefix="voicehang-test-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return folder


def _no_notice_is_expected(notice):
    raise AssertionError(notice)
