"""Moving between the window's panels."""

from tests.support.conversation import Conversation


def test_the_window_is_led_through_its_panels_by_voice():
    game = Conversation("cat", window=True)
    panels = [game.view.panel]
    for phrases in (["start"], ["got it"], ["c", "a", "t"], ["menu"], ["start", "got it"]):
        game.say(*phrases)
        panels.append(game.view.panel)
    assert panels == ["menu", "instructions", "game", "win", "menu", "game"]


def test_a_first_guess_goes_from_the_menu_straight_to_the_game():
    game = Conversation("cat", window=True)
    game.say("c")
    assert (game.view.panel, game.view.pattern, game.view.heard) == ("game", "c__", "C")
    assert "cat" not in repr(game.view)
