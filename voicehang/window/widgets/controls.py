"""Labels, buttons and drop-down lists in large print. All their text is plain, never markup."""

from collections.abc import Callable, Mapping
from pathlib import PurePath

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QListView, QPushButton

from voicehang.protocol.events import Chosen, Closed
from voicehang.protocol.intents import Intent, command
from voicehang.protocol.view import View
from voicehang.window.style.look import capital, font, text_width, write
from voicehang.window.style.themes import Tone
from voicehang.window.widgets.drawings import draw_icon
from voicehang.window.widgets.part import Painted, Part
from voicehang.window.widgets.space import Space

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ICON, _ICON_ROOM = 0.8, 1.05  # of the text size


class Inscribed(Painted):
    """Shows an icon and a line of text. Qt's own controls cut off text that is too long."""

    text: Callable[[], str]
    sign, centred = "", True
    tone: Tone = "plain"
    units = 1.0  # the size of its text, where that is more than the text size

    @property
    def pixels(self) -> int:
        return max(self.look.em, int(self.units * self.look.unit))

    def natural_width(self) -> int:
        padding = 0 if self.tone == "bare" else self.look.unit
        return _width(self.text(), self.sign, self.pixels) + padding

    def inscribe(self, painter: QPainter, rect: QRect, tone: Tone, bold: bool = True) -> None:
        """Text that is too long shrinks as far as 100%, and then loses its middle."""
        text, colour = self.text(), self.look.theme.tones[tone].text
        pixels = min(self.pixels if bold else self.look.em, int(rect.height() / 1.15))
        while pixels > self.look.unit and _width(text, self.sign, pixels) > rect.width():
            pixels -= 1
        painter.setFont(font(pixels, bold))
        if self.centred:
            spare = max(0, rect.width() - _width(text, self.sign, pixels))
            rect = rect.adjusted(spare // 2, 0, 0, 0)
        if self.sign:
            place = QRect(rect.left(), rect.top(), round(pixels * _ICON), rect.height())
            draw_icon(painter, place, self.sign, colour)
            rect = rect.adjusted(round(pixels * _ICON_ROOM), 0, 0, 0)
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
        reach = max(0, -painter.fontMetrics().tightBoundingRect(text).left())  # a Y's, to the left
        write(painter, rect.adjusted(reach, 0, 0, 0), text, colour)


def _width(text: str, icon: str, pixels: int) -> int:
    overhang = 2  # a last letter such as f reaches past its own width
    return text_width(text, pixels) + overhang + (round(pixels * _ICON_ROOM) if icon else 0)


class Label(Inscribed, QLabel):
    """One line. In any tone but "bare" it is a banner."""

    def __init__(
        self, parent: Part, label: str = "", centred: bool = False, units: float = 1
    ) -> None:
        super().__init__(parent)
        self.centred, self.units = centred, units
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.present(self.words(label) if label else "")

    def present(self, text: str, icon: str = "", tone: Tone = "bare") -> None:
        self.sign, self.tone = icon, tone
        self.setText(text)
        self.setAccessibleName(text)
        self.update()

    def paint(self, painter: QPainter) -> None:
        if self.tone != "bare":
            self.look.box(painter, self.rect(), self.tone, self.look.theme.tones[self.tone].text)
        self.inscribe(painter, self.rect(), self.tone)


class Button(Inscribed, QPushButton):
    """Sends the command `name`, with `value` as its argument.

    `label` is from the catalogue, and so is `phrase`, which is what to say instead of pressing
    where the label will not do. Both are given the value.
    """

    def __init__(
        self,
        parent: Part,
        label: str,
        name: str,
        value: str = "",
        icon: str = "",
        tone: Tone = "plain",
        phrase: str = "",
    ) -> None:
        super().__init__(parent)
        self.intent = command(name, value)
        self.instead: Callable[[], bool] = lambda: False  # True if it has sent something else
        self._at_once = False
        self._lit: bool | None = None  # None unless a scan is going on
        self.sign, self.tone = icon, tone
        self.setText(self.words(label, value=value))
        self.setAccessibleName(self.text())
        if phrase:
            said = self.words(phrase, value=value)
            self.setAccessibleName(self.words("window-phrase-name", phrase=said))
            self.setToolTip(self.words("window-phrase-tip", phrase=said))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the entry box in focus
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAutoDefault(True)  # so that Enter presses it
        self.clicked.connect(lambda: self._send())

    def follow(self, view: View) -> None:
        """Light up under the scan. With no round at stake, a button that quits says no goodbye."""
        self._at_once = self.intent == command("quit") and not view.begun
        lit = self.intent in view.scanned if view.scanned else None
        if lit != self._lit:
            self._lit = lit
            self.update()

    def _send(self) -> None:
        if not self.instead():
            self.post(Closed() if self._at_once else Chosen(self.intent))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: the first click may have changed the panel, and put a letter here."""

    def paint(self, painter: QPainter) -> None:
        look = self.look
        tone: Tone = "strong" if self.isDown() or self._lit else self.tone
        if self._lit is False and self.tone == "strong":  # so that only the scan stands out
            tone = "plain"
        look.box(painter, self.rect(), tone)
        # underMouse alone is stale after the button has moved from under the pointer.
        if self.underMouse() and self.rect().contains(self.mapFromGlobal(QCursor.pos())):
            inset, colour = look.stroke - 1, look.theme.tones[tone].text
            look.box(painter, self.rect().adjusted(inset, inset, -inset, -inset), tone, colour)
        self.inscribe(painter, self.rect(), tone)


class Option(Button):
    """One value of a setting. Only the game ticks it, once it has taken the value."""

    def __init__(
        self, parent: Part, label: str, name: str, value: str = "", phrase: str = ""
    ) -> None:
        super().__init__(parent, label, name, value, phrase=phrase)
        self.setCheckable(True)
        # Assistive software toggles a button without clicking it.
        self.toggled.connect(lambda checked: self._send() if checked != bool(self.sign) else None)

    def present(self, chosen: bool) -> None:
        self.sign = "tick" if chosen else ""
        self.tone = "strong" if chosen else "plain"
        self.setChecked(chosen)

    def nextCheckState(self) -> None:
        pass

    def natural_width(self) -> int:
        """With room for the tick, so that a row stays still when the choice changes."""
        return _width(self.text(), "tick", self.pixels) + self.look.gap


class Toggle(Option):
    """A setting that is on or off. `on` is the argument of the command that turns it on."""

    def __init__(self, parent: Part, label: str, name: str, on: str) -> None:
        super().__init__(parent, label, name, on)
        self._on = on

    def present(self, chosen: bool) -> None:
        super().present(chosen)
        self.intent = command(self.intent.value, "off" if chosen else self._on)


class Entry(Part, QLineEdit):
    """A box and a button beside it, which send the command `name` with what was typed."""

    def __init__(self, parent: Part, title: str, name: str, button: str) -> None:
        super().__init__(parent, title)
        self.setPlaceholderText(self.words(f"{title}-hint"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.button = Button(parent, button, name, phrase=f"{button}-phrase")
        self.button.instead = lambda: self.submit(name)
        self.returnPressed.connect(self.button.click)

    def submit(self, name: str) -> bool:
        """Whether there was anything to send."""
        if text := self.text().strip():
            self.setText("")  # unlike `clear`, this cannot be undone to bring a secret back
            self.post(Chosen(command(name, text)))
        return bool(text)

    def place(self, line: Space) -> None:
        self.button.setGeometry(line.cut_right(self.button.natural_width() + 2 * self.look.unit))
        self.setGeometry(line)


class LetterKey(Button):
    """Once tried, it loses its raised look, and is ticked or struck out."""

    units = 1.7

    def __init__(self, parent: Part, letter: str) -> None:
        super().__init__(parent, "window-key", "", capital(letter))
        self.intent = Intent("letter", letter)

    def present(self, hit: bool, missed: bool) -> None:
        self.tone = "good" if hit else "bad" if missed else "plain"
        label = "window-key-hit" if hit else "window-key-missed" if missed else "window-key"
        name = self.words(label, value=self.text())
        if self.accessibleName() != name:
            self.setAccessibleName(name)
        # Disabling it now would pass the focus, and the next key press, to another letter.
        self.setEnabled(self.tone == "plain" or self.hasFocus())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.setEnabled(self.tone == "plain")

    def paint(self, painter: QPainter) -> None:
        if self.tone == "plain":
            super().paint(painter)
            return
        look, colours = self.look, self.look.theme.tones[self.tone]
        side = round(min(self.height(), self.width()) * 0.36)
        corner = QRect(self.width() - side - look.stroke, look.stroke, side, side)
        letter = self.rect().adjusted(0, side // 3, -side // 2, 0)
        look.box(painter, self.rect(), self.tone, colours.ground)
        self.inscribe(painter, letter, self.tone, bold=False)
        draw_icon(painter, corner, "tick" if self.tone == "good" else "cross", colours.text)


class DropDown(Inscribed, QComboBox):
    """Sends the command `name`, with the chosen value as its argument.

    Unless it chooses `at_once`, the arrows open it, so that the choices on the way are not taken.
    """

    def __init__(self, parent: Part, title: str, name: str, at_once: bool = True) -> None:
        super().__init__(parent, title)
        self._openers = ENTER_KEYS if at_once else (*ENTER_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down)
        self._texts: Mapping[str, str] = {}
        self.text, self.centred = self.currentText, False
        self.setView(QListView())
        self.view().setAccessibleName(self.accessibleName())
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setMaxVisibleItems(8)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.activated.connect(lambda at: self.post(Chosen(command(name, self.itemData(at)))))

    def present(self, texts: Mapping[str, str], current: str) -> None:
        if texts != self._texts:
            self._texts = texts
            self.clear()
            for value, text in texts.items():
                self.addItem(text, value)
        if self.currentData() != current and not self.view().isVisible():
            self.setCurrentIndex(self.findData(current))

    def natural_width(self) -> int:
        return 5 * self.look.em

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self._openers:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignored: a hand that brushes the wheel must not change the player or the list."""

    def showPopup(self) -> None:
        widest = max((text_width(text, self.look.em) for text in self._texts.values()), default=0)
        self.view().setMinimumWidth(min(widest + 3 * self.look.unit, self.window().width()))
        super().showPopup()

    def paint(self, painter: QPainter) -> None:
        look = self.look
        inner = Space(self.rect().adjusted(look.gap * 3 // 2, 0, -look.gap // 2, 0), 0)
        look.box(painter, self.rect(), self.tone)
        draw_icon(painter, inner.cut_right(look.em), "down", look.theme.tones[self.tone].text)
        self.inscribe(painter, inner, self.tone)


class ListChooser(DropDown):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-word-list", "list")

    def follow(self, view: View) -> None:
        lists = {name: self.words("window-list-name", name=name) for name in view.list_names}
        own = {path: PurePath(path).name for path in (view.own_list, view.word_list) if path}
        self.present(
            {path: name for path, name in own.items() if path not in lists} | lists, view.word_list
        )
