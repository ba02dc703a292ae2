"""Buttons, drop-down lists and dialogs. All their text is plain, never markup."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from voicehang.desk.parts.desk import Desk
from voicehang.protocol.lines import Message
from voicehang.system.resources import language_codes
from voicehang.window.announcer import HAS_ANNOUNCEMENTS

Action = Callable[[], object]


def label(text: str, buddy: QWidget | None = None) -> QLabel:
    """Return a label. With a `buddy` it names that control, and an ampersand marks its key."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=buddy is None)
    if buddy:
        widget.setBuddy(buddy)
        buddy.setAccessibleName(text.replace("&", ""))
    return widget


def labelled(text: str, control: QWidget) -> QLayout:
    """Return a row with the control after its label."""
    row = QHBoxLayout()
    row.addWidget(label(text, control))
    row.addWidget(control, 1)
    return row


def button(text: str, action: Action) -> QPushButton:
    widget = QPushButton(text, autoDefault=True)  # so that Enter presses it
    widget.clicked.connect(lambda: action())
    return widget


def text_box(placeholder: str = "") -> QPlainTextEdit:
    return QPlainTextEdit(tabChangesFocus=True, placeholderText=placeholder)


class Choice(QComboBox):
    """A drop-down list of texts, each of which stands for a value."""

    def __init__(self, options: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(10)
        self.offer(options)
        self.activated.connect(self._describe_choice)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        """Replace the options, and keep the chosen value if it is among them. This is silent."""
        had_options = bool(self._values)
        before = self.value
        pairs = list(options)
        self.blockSignals(True)
        self.clear()
        self._values = [value for value, _ in pairs]
        self.addItems([text for _, text in pairs])
        if had_options:
            self.choose(before)
        self.blockSignals(False)

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def _describe_choice(self) -> None:
        """Have Orca say what an arrow key has chosen, as it does not while the list is closed."""
        if not HAS_ANNOUNCEMENTS:
            self.setAccessibleDescription(self.currentText())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.setAccessibleDescription("")

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the arrow, which Qt leaves out once a style sheet gives the box a border."""
        super().paintEvent(event)
        size = self.fontMetrics().height() // 4
        tip = QPoint(self.width() - 3 * size, (self.height() + size) // 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(self.palette().text())
            painter.drawPolygon([tip, tip + QPoint(-size, -size), tip + QPoint(size, -size)])


def language_choice(desk: Desk) -> Choice:
    """Return a choice of the languages, by their codes, with the desk's own chosen."""
    choice = Choice(
        (code, desk.text("window-language-value", value=code)) for code in language_codes()
    )
    choice.choose(desk.language.code)
    return choice


class _Scrolled(QScrollArea):
    """Holds controls that may not fit in height when the text is large."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        content.setContentsMargins(0, 0, 4, 0)
        self._holder = QWidget()
        self._holder.setLayout(content)
        self.setWidget(self._holder)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def sizeHint(self) -> QSize:
        return self._holder.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new):
            self.ensureWidgetVisible(new)


def _scrolled(desk: Desk, content: QLayout) -> QScrollArea:
    area = _Scrolled(content)
    desk.application.focusChanged.connect(area.follow_focus)
    return area


def lay_out_page(page: QWidget, desk: Desk, main: QLayout, actions: Mapping[str, Action]) -> None:
    """Fill a page with `main`, and a column of buttons beside it. Each is named by a message."""
    layout = QHBoxLayout(page)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addLayout(main, 1)
    column = QVBoxLayout()
    for name, action in actions.items():
        column.addWidget(button(desk.text(name), action))
    column.addStretch()
    side = _scrolled(desk, column)
    side.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
    layout.addWidget(side)


def tab_stops(page: QWidget) -> list[QWidget]:
    """Return the controls in a page's layout, in the order in which they were put there."""

    def inside(layout: QLayout | None) -> Iterator[QWidget]:
        for place in range(layout.count() if layout else 0):
            item = layout.itemAt(place) if layout else None
            widget = item.widget() if item else None
            if isinstance(widget, _Scrolled):
                yield from widget.findChildren(QPushButton)
            elif widget and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                yield widget
            elif item:
                yield from inside(item.layout())

    return list(inside(page.layout()))


class Form(QDialog):
    """A dialog of labelled controls. It stays open, with what was typed, until it is accepted."""

    def __init__(self, desk: Desk, title: Message) -> None:
        super().__init__(desk)
        self.desk = desk
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(desk.language.text(title))
        self._rows = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._controls: list[QWidget] = []
        self._is_open = True
        self.finished.connect(self._closed)
        QVBoxLayout(self).addWidget(_scrolled(desk, self._rows))

    def note(self, message: Message) -> None:
        """Add a sentence, which a screen reader says as the dialog opens."""
        text = self.desk.language.text(message)
        self._rows.addRow(label(text))
        self.setAccessibleDescription(text)

    def add(self, name: str | Message, control: QWidget, below: bool = False) -> None:
        """Add a control, beside or `below` its label."""
        message = Message(name) if isinstance(name, str) else name
        caption = label(self.desk.language.text(message), control)
        if below:
            self._rows.addRow(caption)
            self._rows.addRow(control)
        else:
            self._rows.addRow(caption, control)
        self._controls.append(control)

    def present(self, actions: Mapping[str, Action], leave: str = "desk-cancel") -> None:
        """Open with a button for each action, and one to leave. Enter presses the first."""
        box = QDialogButtonBox()
        roles = QDialogButtonBox.ButtonRole
        buttons = [button(self.desk.text(name), action) for name, action in actions.items()]
        buttons.append(button(self.desk.text(leave), self.reject))
        for each in buttons:
            box.addButton(each, roles.ActionRole)
        layout = self.layout()
        assert layout
        layout.addWidget(box)
        buttons[0].setDefault(True)
        stops = [*self._controls, *buttons]
        for earlier, later in pairwise(stops):
            self.setTabOrder(earlier, later)
        self.ensurePolished()
        self._rows.invalidate()  # it was measured before the style sheet's sizes were known
        line = self.fontMetrics().height()
        height = self._rows.sizeHint().height() + box.sizeHint().height() + 2 * line
        self.resize(QSize(34 * line, height).boundedTo(self.desk.size()))
        self.open()
        stops[0].setFocus()

    def if_open(self, action: Callable[[Any], object]) -> Callable[[Any], object]:
        """Return the action for a job's result, to be dropped if the dialog has gone by then."""
        return lambda result: action(result) if self._is_open else None

    def close_and(self, action: Callable[[Any], object]) -> Callable[[Any], object]:
        """Return an action for a job's result that first closes the dialog, if it is still open."""

        def finish(result: object) -> None:
            if self._is_open:
                self.accept()
            action(result)

        return finish

    def _closed(self) -> None:
        self._is_open = False
