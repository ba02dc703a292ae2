"""The window itself: it shows a view, and posts what the player does. It decides nothing."""

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from voicehang.language.language import Language
from voicehang.protocol.effects import Dialog, OpenDialog
from voicehang.protocol.events import Closed, Post
from voicehang.protocol.view import View
from voicehang.system.child import has_console
from voicehang.window.announcer import Announcer
from voicehang.window.keyboard import Keyboard
from voicehang.window.panels import Panel
from voicehang.window.panels.ending import Ending
from voicehang.window.panels.game import Game
from voicehang.window.panels.instructions import Instructions
from voicehang.window.panels.menu import Menu
from voicehang.window.panels.players import Players
from voicehang.window.panels.settings import Settings
from voicehang.window.panels.words import Words
from voicehang.window.picker import Picker, Saver
from voicehang.window.style.look import Look
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button
from voicehang.window.widgets.drawings import window_icon
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space
from voicehang.window.widgets.status import Status


class FocusRing(Part, QFrame):
    """A thick ring round whichever control has the keyboard."""

    def follow(self) -> None:
        window = self.window()
        target = QApplication.focusWidget()
        self.setVisible(target is not None and target.window() is window)
        if target is not None and not self.isHidden():
            reach = round(self.look.gap * 0.8)
            place = QRect(target.mapTo(window, target.rect().topLeft()), target.size())
            self.setGeometry(place.adjusted(-reach, -reach, reach, reach))


class Frame(Part, QWidget):
    arrived = Signal(object)  # `receive`, for other threads

    def __init__(self, post: Post, language: Language) -> None:
        super().__init__(None)
        self.post, self.language = post, language
        self.view = View()
        self.setWindowTitle(self.words("window-title"))
        self.setWindowIcon(window_icon())
        self.setMinimumSize(640, 375)
        self.resize(1024, 600)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, has_console())
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        QApplication.setStyle("Fusion")  # the one style that takes any colours on every system
        QApplication.setCursorFlashTime(0)

        self.picker: Picker | None = None  # built when first wanted, since it reads the disk
        self.saver: Saver | None = None
        self.menu = Menu(self)
        self.game = Game(self)
        self.settings = Settings(self)
        self.players = Players(self)
        self.word_list = Words(self)
        self.panels: dict[str, Panel] = {
            "menu": self.menu,
            "settings": self.settings,
            "players": self.players,
            "words": self.word_list,
            "instructions": Instructions(self),
            "game": self.game,
            "win": Ending(self, "win"),
            "loss": Ending(self, "loss"),
        }
        self.status = Status(self)
        self.captions = Captions(self)
        self.ring = FocusRing(self)
        self.ring.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._announcer = Announcer()
        self._keyboard = Keyboard(self, self.game.entry)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)
        self.arrived.connect(self.receive, Qt.ConnectionType.QueuedConnection)
        self.present(self.view)

    def receive(self, message: View | OpenDialog | float) -> None:
        if isinstance(message, View):
            self.present(message)
        elif isinstance(message, OpenDialog):
            self.open_dialog(message.dialog)
        else:
            self.status.meter.present(message)

    def present(self, view: View) -> None:
        before, self.view = self.view, view
        self._keyboard.view = view
        panel = self.panels[view.panel]
        # The focus moves first: Qt would hand it to any neighbour of a control that is hidden.
        focus = self.focusWidget()
        if focus is None or view.panel != before.panel or self._goes_away(focus, view):
            focus = panel.first
        for each in self.panels.values():
            each.present(view)
        if view.other_games != before.other_games:
            self._keyboard.watch(self)
        for button in self.findChildren(Button):
            button.follow(view)
        panel.show()
        if view.news_number != before.news_number:
            if view.news and self.isActiveWindow():
                self._announcer.announce(focus, view.news)
            else:  # when the terminal has the focus, the screen reader reads the news there
                self._announcer.withdraw()
        focus.setFocus()
        for each in self.panels.values():
            each.setVisible(each is panel)
        self.captions.present(view)
        self.status.present(view)
        self._arrange()
        self._follow_changes(before, view)

    def _goes_away(self, widget: QWidget, view: View) -> bool:
        shown_for: dict[QWidget, str | bool] = {
            self.status.yes: view.question,
            self.status.no: view.question,
            self.game.hint.line: view.hint,
            **dict.fromkeys((self.game.done, self.game.again), view.shows_attempt),
            self.word_list.group: len(view.preview.groups) > 1,
            self.word_list.reading: len(view.preview.readings) > 1,
            self.captions.host.line: view.host,
            self.captions.assistant.line: view.assistant,
            **dict.fromkeys(self.game.keys.values(), not view.numbers),
            **{key: number in view.numbers for number, key in self.game.numbers.items()},
        }
        return not shown_for.get(widget, True)

    def open_dialog(self, dialog: Dialog) -> None:
        """Open a file dialog, or put the keyboard in the secret word's box."""
        match dialog:
            case "list file":
                self.picker = self.picker or Picker(self)
                self.picker.present(self.size() * 0.9, self.look.em)
            case "export":
                self.saver = self.saver or Saver(self)
                self.saver.present(self.size() * 0.9, self.look.em)
            case "secret word":
                self.menu.secret.setFocus()

    def _follow_changes(self, before: View, view: View) -> None:
        if view.panel != before.panel:
            self.game.entry.clear()
            self.menu.secret.setText("")
            if self.saver:
                self.saver.close()
        if self.picker and (view.panel, view.word_list) != (before.panel, before.word_list):
            self.picker.close()
        if view.full_screen != before.full_screen:
            full = Qt.WindowState.WindowFullScreen
            state = self.windowState()
            self.setWindowState(state | full if view.full_screen else state & ~full)

    def _dress(self, look: Look) -> None:
        for part in (self, *self.findChildren(QWidget)):
            if isinstance(part, Part):
                part.look = look
        plain, bare = (QColor(look.theme.tones[tone].ground) for tone in ("plain", "bare"))
        QApplication.setPalette(QPalette(plain, bare))  # for what the style sheet does not name
        self.setStyleSheet(look.style_sheet())

    def _arrange(self) -> None:
        look = Look.of(self.size(), self.view.colours, self.view.text_size)
        if look != self.look:
            self._dress(look)
        margin = round(look.unit * 0.6) + look.air
        space = Space(self.rect().adjusted(margin, margin, -margin, -margin), look.gap)
        self.status.place(space.cut_bottom(look.row))
        panel = self.panels[self.view.panel]
        panel.setGeometry(self.rect())
        panel.arrange(space, self.captions)
        self.ring.follow()

    def _focus_moved(self, _old: QWidget | None, _new: QWidget | None) -> None:
        # Only once the reader knows that the focus has left, or it would speak this change too.
        QTimer.singleShot(0, self, lambda: self._announcer.withdraw(keep=self.focusWidget()))
        self.ring.follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in filter(None, (self.picker, self.saver)):
            dialog.close()
        self.post(Closed())
