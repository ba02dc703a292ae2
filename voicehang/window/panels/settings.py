"""How the game looks, sounds and is played, for the player whose turn it is."""

from voicehang.protocol.settings import CHOICES
from voicehang.protocol.view import View
from voicehang.system.resources import language_codes
from voicehang.window.panels.sheet import Sheet
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button, Label, Option, Toggle
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Sized, Space


class Settings(Sheet):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-settings")
        self.first = smaller = self._button("window-resize", "text", "smaller")
        self.text_size = Label(self, centred=True)
        bigger = self._button("window-resize", "text", "bigger")
        self.full_screen = Option(self, "window-full-screen", "full screen")
        self.colours = self._options("colours", "window-colours-value", "window-colours-phrase")
        self.pictures = self._options("picture", "window-picture-value", "window-picture-phrase")
        slower = Button(self, "window-slower", "slower")
        self.rate = Label(self, centred=True)
        faster = Button(self, "window-faster", "faster")
        scan_slower = self._button("window-scan-speed", "scan", "slower")
        self.scan_wait = Label(self, centred=True)
        scan_faster = self._button("window-scan-speed", "scan", "faster")
        self.scan = Toggle(self, "window-scan", "scan", "")
        self.languages = {
            code: Option(self, "window-language-value", "language", code)
            for code in language_codes()
        }
        rows: dict[str, list[Sized]] = {
            "window-text": [smaller, self.text_size, bigger, self.full_screen],
            "window-colours": [*self.colours.values()],
            "window-picture": [*self.pictures.values()],
            "window-speech": [slower, self.rate, faster],
            "window-switch": [scan_slower, self.scan_wait, scan_faster, self.scan],
            "window-language": [*self.languages.values()],
        }
        self._rows = {Label(self, title): row for title, row in rows.items()}

    def _button(self, label: str, name: str, value: str) -> Button:
        return Button(self, label, name, value, phrase=f"{label}-phrase")

    def _options(self, setting: str, label: str, phrase: str) -> dict[str, Option]:
        return {value: Option(self, label, setting, value, phrase) for value in CHOICES[setting]}

    def present(self, view: View) -> None:
        for value, option in (self.colours | self.pictures | self.languages).items():
            option.present(value in (view.colours, view.picture, view.language))
        self.full_screen.present(view.full_screen)
        self.scan.present(view.scanning)
        self.text_size.present(self.words("window-text-size", percent=view.text_size))
        self.rate.present(self.words("window-rate", rate=view.rate))
        self.scan_wait.present(self.words("window-scan-wait", seconds=view.scan_ms / 1000))

    def arrange(self, space: Space, captions: Captions) -> None:
        look, count = self.look, len(self._rows)
        self.frame(space, captions)
        side = max(0, space.width() - 44 * look.em) // 2
        step = min(2 * look.row, (space.height() + look.gap) // count)
        row = min(round(1.4 * look.row), step - look.gap)
        space.adjust(side, (space.height() - count * step + step - row) // 2, -side, 0)
        labels = max(label.natural_width() for label in self._rows) + look.unit
        for label, widgets in self._rows.items():
            line = space.cut_top(step - look.gap).cut_top(row)
            label.setGeometry(line.cut_left(labels))
            for widget, place in zip(widgets, line.columns([1] * 4), strict=False):
                widget.setGeometry(place)
