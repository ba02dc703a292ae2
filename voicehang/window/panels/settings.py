"""How the game looks, sounds and is played, for the player whose turn it is."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy

from voicehang.protocol.settings import CHOICES
from voicehang.protocol.view import View
from voicehang.system.resources import language_codes
from voicehang.window.panels.panel import Panel
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.buttons import Button, Option, Toggle
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.labels import Label, TextLine
from voicehang.window.widgets.layouts import Stretch, column, row

_WIDEST_FORM_EMS = 44


class SettingsPanel(Panel):
    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent, "window-settings")
        self.title = Label(self, "window-settings", font_units=2.2)
        self.menu = Button(self, "window-menu", "menu", icon="menu")
        self.menu.padding_units = 2
        smaller = self._button("window-resize", "text", "smaller")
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
        self.first = smaller

        rows: dict[str, list[TextLine]] = {
            "window-text": [smaller, self.text_size, bigger, self.full_screen],
            "window-colours": [*self.colours.values()],
            "window-picture": [*self.pictures.values()],
            "window-speech": [slower, self.rate, faster],
            "window-switch": [scan_slower, self.scan_wait, scan_faster, self.scan],
            "window-language": [*self.languages.values()],
        }
        self._rows = {Label(self, title): controls for title, controls in rows.items()}
        for controls in rows.values():
            for control in controls:  # so that a longer value cannot move the button beside it
                control.set_width_policy(QSizePolicy.Policy.Ignored)

    def _button(self, label: str, name: str, value: str) -> Button:
        return Button(self, label, name, value, phrase=f"{label}-phrase")

    def _options(self, setting: str, label: str, phrase: str) -> dict[str, Option]:
        return {value: Option(self, label, setting, value, phrase) for value in CHOICES[setting]}

    def present(self, view: View) -> None:
        for options, chosen in (
            (self.colours, view.colours),
            (self.pictures, view.picture),
            (self.languages, view.language),
        ):
            for value, option in options.items():
                option.present(value == chosen)
        self.full_screen.present(view.full_screen)
        self.scan.present(view.scanning)
        self.text_size.present(self.wording("window-text-size", percent=view.text_size))
        self.rate.present(self.wording("window-rate", rate=view.rate))
        self.scan_wait.present(self.wording("window-scan-wait", seconds=view.scan_ms / 1000))

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        look = self.look
        form = QGridLayout()
        form.setHorizontalSpacing(look.gap)
        form.setVerticalSpacing(look.gap + look.extra_gap)
        widest_label = max(label.natural_width() for label in self._rows)
        form.setColumnMinimumWidth(0, widest_label + look.unit)
        for row_number, (label, controls) in enumerate(self._rows.items()):
            label.setMaximumHeight(round(1.4 * look.row))
            form.addWidget(label, row_number, 0)
            for column_number, control in enumerate(controls, start=1):
                control.setMaximumHeight(label.maximumHeight())
                form.addWidget(control, row_number, column_number)
                form.setColumnStretch(column_number, 1)
        margin = max(0, size.width() - _WIDEST_FORM_EMS * look.em) // 2
        centred = column(0, Stretch(factor=0), Stretch(form), Stretch(factor=0))
        body = row(0, margin, Stretch(centred), margin)
        heading = row(look.gap, Stretch(self.title), self.menu, height=look.tall_row)
        # The captions' height is fixed so that no control moves: a long line shrinks or scrolls.
        captions_height = int(3.35 * look.unit + 1.1 * look.em) + 3 * look.extra_gap
        return column(look.gap, heading, Stretch(body), captions.make_layout(captions_height))
