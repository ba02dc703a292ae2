"""The rules, where to enter guesses, and what Restart and Close do."""

from voicehang.protocol.view import View
from voicehang.window.panels import Panel
from voicehang.window.widgets.captions import Captions, Passage
from voicehang.window.widgets.controls import Button, Label
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.picture import Picture, playing
from voicehang.window.widgets.space import Space

_RULES = "window-rule-aim", "window-rule-guess", "window-rule-buttons"
_UNITS = 1.32  # the size of the rules and the buttons


class Instructions(Panel):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-instructions")
        self.title = Label(self, "window-how-to-play", units=3)
        self.picture = Picture(self)
        self.got_it = Button(self, "window-got-it", "got it", icon="tick", tone="strong")
        self.menu = Button(self, "window-menu", "menu", icon="menu")
        self.got_it.units = self.menu.units = _UNITS
        self.first = self.got_it
        self._rules = {}
        for number, rule in enumerate(_RULES, start=1):
            badge = Label(self, centred=True, units=_UNITS)
            badge.present(str(number), tone="strong")
            name = self.words("window-rule", number=number)
            self._rules[badge] = Passage(self, name, self.words(rule))

    def present(self, view: View) -> None:
        opening = View(picture=view.picture, shows_attempt=view.game_shows_attempt)
        self.picture.present(playing(opening))
        rules = view.game_rules + _RULES[len(view.game_rules) :]
        for passage, rule in zip(self._rules.values(), rules, strict=True):
            passage.present(self.words(rule))

    def arrange(self, space: Space, captions: Captions) -> None:
        look, pixels = self.look, self.got_it.pixels
        self.picture.setVisible(look.roomy)
        head = space.cut_top(max(look.row, 3.4 * look.unit))
        for button in (self.menu, self.got_it):
            button.setGeometry(head.cut_right(button.natural_width() + 3 * look.unit))
        self.title.setGeometry(head)

        picture, side = round(space.width() * 0.32) if look.roomy else 0, round(pixels * 1.3)
        width = space.width() - picture - side - 3 * look.gap
        heights = [rule.size_at(width, pixels).height() for rule in self._rules.values()]
        captions.place(space, keep=sum(heights) + 2 * look.gap)
        self.picture.setGeometry(space.cut_right(picture).adjusted(0, look.unit, 0, -look.unit))
        spare = space.height() - sum(heights) - 2 * look.gap
        between = min(spare // 4, 2 * look.em)
        space.adjust(0, (spare - 2 * between) // 2, 0, 0)
        space.gap += between
        for (badge, rule), height in zip(self._rules.items(), heights, strict=True):
            line = Space(space.cut_top(height), 2 * look.gap)
            badge.setGeometry(line.cut_left(side).cut_top(side))
            rule.place(line.cut_left(width), pixels)
