"""Any input and any event, in any order, stale ones included."""

import copy
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.support.conversation import ALPHABET, ENGLISH, NEWS, STOCK, Conversation
from voicehang.games.registry import GAMES
from voicehang.protocol import effects, events
from voicehang.protocol.intents import NOTHING, Intent, Judgement
from voicehang.protocol.settings import CHOICES

letters = st.sampled_from(ALPHABET)
# Few letters and few lengths, so that a wrong solution is often a possible one.
words = st.text("bcdfg", min_size=3, max_size=4)


@given(words, st.lists(letters | words.map("solve {}".format) | st.text("189%#é ", min_size=2)))
def test_only_a_new_miss_or_a_possible_wrong_solve_costs_a_chance(word, inputs):
    game = Conversation(word)
    tried, chances = set(), 6
    for text in inputs:
        if game.round.over:
            break
        game.type(text)
        guess = text.strip().replace("é", "e").removeprefix("solve ")
        if text.startswith("solve ") or (len(guess) == 1 and guess.isalpha()):
            right = guess in word if len(guess) == 1 else guess == word
            same_so_far = len(guess) == len(word) and all(
                (g == w) if tried & {g, w} else True for g, w in zip(guess, word, strict=True)
            )
            chances -= not right and guess not in tried and (len(guess) == 1 or same_so_far)
            tried |= set(word) if guess == word else {guess}
        assert game.round.chances == chances
        assert game.round.pattern == "".join(c if c in tried else "_" for c in word)


commands = {
    i
    for i in ENGLISH.sentences.forms.values()
    if i.kind == "command" and not i.argument[1:].isdigit()
}
intents = (
    st.sampled_from(sorted(commands - {Intent("command", "quit")}, key=repr))
    | st.sampled_from(["yes", "no", "undo", "solve", "scan", "reader", "train", "sleep"]).map(
        lambda name: Intent("command", name)
    )
    | letters.map(lambda c: Intent("letter", c))
    | st.sampled_from([Intent("word", "cat"), Intent("word", "zebra"), NOTHING])
)
staleness = st.sampled_from([0, 0, 0, 1, 5])
parts = st.sampled_from(["microphone", "speaker", "window", "model"])


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        game=st.sampled_from(["hangman", *GAMES]),
        mode=st.sampled_from(CHOICES["mode"]),
        lives=st.integers(1, 6),
        flags=st.data(),
    )
    def launch(self, game, mode, lives, flags):
        options = {name: flags.draw(st.booleans()) for name in ("window", "scan", "screen_reader")}
        length = flags.draw(st.sampled_from([3, 3, 6]))
        options |= {"dealing": {"game": game, "day": 800_000}, "lists": {"stock": STOCK}}
        self.game = Conversation(mode=mode, classic_lives=lives, evil_length=length, **options)

    def harmless(self, event):
        before = self.game.session.game
        self.game.send(event)
        assert self.game.session.game is before

    @rule(intent=intents)
    def click(self, intent):
        self.game.send(events.Chosen(intent))

    @rule(
        text=st.sampled_from(
            ["", "y", "n", "0", "6", "c", "cat", "you", "no, I said B", "never mind", "2 3", "done"]
        )
        | st.text(max_size=3)
    )
    def type(self, text):
        self.game.type(text)

    @rule(intent=intents, doubtful=st.booleans())
    def speak(self, intent, doubtful):
        self.game.hear(intent, doubtful)

    @rule(intent=intents, age=st.sampled_from([1, 5]))
    def speak_late_or_unclearly(self, intent, age):
        turn = self.game.session.expectation.turn
        self.harmless(events.Heard(turn - age, Judgement(intent, "accept")))
        self.harmless(events.Heard(turn, Judgement(intent, "ignore", attempt=True)))

    @rule(age=staleness)
    def switch(self, age):
        self.game.send(events.Switched(self.game.session.expectation.turn - age))

    @rule(age=staleness, problem=st.sampled_from([None, NEWS]))
    def sample(self, age, problem):
        wanted = self.game.session.expectation
        self.harmless(events.Sampled(wanted.turn - age, wanted.sample, problem))

    @rule(age=staleness)
    def time_passes(self, age):
        self.harmless(events.Reached(self.game.session.playback.mark - age))
        self.harmless(events.Elapsed(self.game.session.last_timer - age))

    @rule(part=parts, working=st.none() | st.booleans(), loudspeakers=st.booleans())
    def devices_report(self, part, working, loudspeakers):
        self.harmless(events.Notice(part, NEWS, working))
        self.harmless(events.EchoFound(loudspeakers))
        self.harmless(events.Offered("microphone", (("", "first"), ("b", "second"))))
        self.harmless(events.Interrupted())
        self.harmless(events.Pressed("Right"))

    def fork(self):
        game = copy.copy(self.game)
        game.effects, game.transcript = [], []
        return game

    @invariant()
    def the_player_can_get_help_finish_and_quit(self):
        if self.game.session.ended:
            return
        assert any("help" in line or "stop" in line for line in self.fork().type("help"))
        assert self.fork().type("repeat")
        leaving = self.fork()
        if "Is that your spelling?" in " ".join(leaving.type("quit")):  # the word is like "quit"
            leaving.type("no")
        assert leaving.all_of(effects.Exit)
        finishing = self.fork()
        finishing.type("stop", "stop", "classic", "new game", "give up")
        assert finishing.round.over

    @invariant()
    def a_player_with_no_keys_can_quit(self):
        game = self.fork()
        if game.session.ended or game.session.settings.scan:
            return
        asked = game.say("wake up", "quit")[-1]
        game.say("quit" if "quit again" in asked else "yes")
        assert game.session.ended

    @invariant()
    def each_voice_keeps_to_its_job(self):
        for line in self.game.transcript:
            if line.startswith("Host"):
                assert not re.search("_|The word was", line)
                checks = ("Right?", "Again to confirm.")
                checks += tuple(f"Is that your {what}?" for what in ("word", "spelling", "letter"))
                assert ("Heard" in line) == line.endswith(checks)
            elif line.startswith("Assistant"):
                assert not re.search("chance|You won|You lost", line)
        self.game.transcript.clear()

    @invariant()
    def the_window_is_not_told_the_word_early(self):
        assert not self.game.view.word or self.game.session.game.board.result


TestAnyOrder = pytest.mark.slow(AnyOrder.TestCase)
TestAnyOrder.settings = settings(max_examples=60, stateful_step_count=40)
