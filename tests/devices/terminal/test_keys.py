import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicehang.devices.terminal.keys import LONGEST_LINE, UNREADABLE, Keys, PipedLines
from voicehang.protocol.events import InputEnded, Pressed, Switched, Typed

SPECIAL_KEYS = ["\x1b[A", "\x1bOB", "\x1b[1;5C", "\x1b[3~", "\x1bOP", "\x1b[[A", "\x1bb", "\t"]


class Keyboard:
    """Each piece is typed two seconds after the last, or as many as the number before it."""

    def __init__(self, scanning=False):
        self.now = 0
        self.keys = Keys(self, lambda: self.now)
        self.keys.scanning = scanning

    def show_typed(self, line):
        self.shown = line

    def end_typed(self):
        self.shown = ""

    def press(self, *pieces):
        events, gap = [], 2
        for piece in pieces:
            if not isinstance(piece, str):
                gap = piece
                continue
            if gap >= self.keys.pause_seconds:
                events += self.keys.pause()
            self.now += gap
            events += self.keys.feed(piece)
            gap = 2
        return [*events, *self.keys.pause()]


@pytest.mark.parametrize(
    ("keys", "line"),
    [("b\r", "b"), ("b\r\n", "b"), ("x\x7f\x7fb\n", "b"), ("é\bb\n", "b"), ("oops\x15b\n", "b")],
)
def test_a_line_can_be_corrected(keys, line):
    assert Keyboard().press(keys) == [Typed(line)]


def test_the_side_arrows_are_named_unless_they_are_the_switch():
    assert Keyboard().press("\x1b[C", "\x1bOD") == [Pressed("Right"), Pressed("Left")]
    assert Keyboard(scanning=True).press("\x1b[C") == [Switched()]


def test_instant_keys_need_no_enter_and_space_starts_a_line_and_a_held_key_is_one_press():
    keyboard = Keyboard()
    keyboard.keys.instant = True
    events = keyboard.press("e", "1", " help\r", "y", 0.5, "y", 0.03, "y", "y")
    assert events == [Typed(text) for text in ("e", "1", " help", "y", "y")]


def test_the_last_word_can_be_rubbed_out():
    assert Keyboard().press("solve dog \x17cat\n") == [Typed("solve cat")]


@pytest.mark.parametrize("key", SPECIAL_KEYS)
def test_special_keys_never_become_letters_even_when_they_arrive_in_pieces(key):
    slowly = [part for character in key for part in (0.01, character)]
    assert Keyboard().press(key, "b", *slowly, "\n") == [Typed("b")]


def test_escape_stops_speech_and_leaves_the_half_typed_line():
    assert Keyboard().press("solve ca", "\x1b", "t\n") == [Typed("\x1b"), Typed("solve cat")]


def test_ctrl_d_ends_the_input_only_on_an_empty_line():
    assert Keyboard().press("b\x04\n\x04") == [Typed("b"), InputEnded()]


@pytest.mark.parametrize("key", [" ", "\n", *SPECIAL_KEYS])
def test_while_scanning_any_key_that_starts_no_text_is_the_switch(key):
    assert Keyboard(scanning=True).press(key) == [Switched()]


def test_while_scanning_lines_can_still_be_typed():
    events = Keyboard(scanning=True).press("x\x7f\x7f", "scan off\n", "\x1b")
    assert events == [Typed("scan off"), Typed("\x1b")]


def test_a_switch_that_types_a_character_is_adopted_on_the_third_press():
    keyboard = Keyboard(scanning=True)
    assert keyboard.press("1", "1") == []
    assert keyboard.press("1", "1") == [Switched(), Switched()]
    assert keyboard.shown == ""
    assert keyboard.press("lives 11\n") == [Typed("lives 11")]


@pytest.mark.parametrize("switch", [" ", "\n", "\x1b[A"])
def test_a_stray_key_gives_way_to_the_switch_and_is_never_guessed(switch):
    keyboard = Keyboard(scanning=True)
    assert keyboard.press("k", 4, switch, switch) == [Switched(), Switched()]
    assert keyboard.shown == ""


def test_pressing_the_switch_does_not_keep_a_stray_key_alive():
    assert Keyboard(scanning=True).press("k", 3, " ", 3, " ") == [Switched()]


def test_slow_typing_is_never_dropped():
    assert Keyboard(scanning=True).press("he", 60, "lp", "\n") == [Typed("help")]
    assert Keyboard().press("k", 600, "\n") == [Typed("k")]


def test_a_switch_that_is_held_down_is_one_press():
    held = [" ", 0.5, " ", *[0.03, " "] * 60]
    assert Keyboard(scanning=True).press(*held, " ") == [Switched()] * 2


def test_quick_presses_all_count():
    assert Keyboard(scanning=True).press(" ", 0.3, " ", 0.2, " ") == [Switched()] * 3


@given(
    st.lists(st.text(st.sampled_from("\x1b[O1;~Ab \n\x7f\x00é") | st.characters())), st.booleans()
)
def test_no_keys_leave_the_keyboard_stuck(pieces, scanning):
    keyboard = Keyboard(scanning)
    events = keyboard.press(*pieces)
    typed = {event.text for event in events if isinstance(event, Typed)}
    assert all(text.isprintable() for text in typed - {"\x1b"})
    assert keyboard.press("\x15", "help\n")[-1] == Typed("help")


def piped(*pieces, scanning=False):
    lines = PipedLines()
    lines.scanning = scanning
    return [*(event for piece in pieces for event in lines.feed(piece)), *lines.end()]


def test_a_pipe_may_start_with_a_mark_and_end_with_no_newline():
    assert piped("\ufeffa\n\nsol", "ve") == [Typed("a"), Typed(""), Typed("solve"), InputEnded()]


def test_from_a_pipe_an_empty_line_is_the_switch():
    assert piped("\n \nb\n", scanning=True) == [Switched(), Switched(), Typed("b"), InputEnded()]


@pytest.mark.parametrize("line", ["b\0", "\x1b[A", "b" + " " * LONGEST_LINE + "x"], ids=len)
def test_what_cannot_be_read_whole_is_never_cut_down_to_a_guess(line):
    assert piped(line, "\nb\n") == [Typed(UNREADABLE), Typed("b"), InputEnded()]
