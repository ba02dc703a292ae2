"""Choosing a list and a group, and seeing how the file was read."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout

from voicehang.protocol.view import Preview, View
from voicehang.window.panels.sheet import Sheet
from voicehang.window.style.look import text_width
from voicehang.window.widgets.base import BaseWidget
from voicehang.window.widgets.buttons import Button
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.inputs import DropDown, ListChooser
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Stretch, column, row, with_height, with_width
from voicehang.window.widgets.tables import Cell, LargePrintTable


class WordsPanel(Sheet):
    def __init__(self, parent: BaseWidget) -> None:
        super().__init__(parent, "window-word-list")
        self._preview = Preview()
        self._longest_word = ""  # of the table's first column
        self.word_list = ListChooser(self)
        self.file = Button(self, "window-choose-file", "choose file")
        self.group = DropDown(self, "window-group", "group", arrows_open=True)
        self.reading = DropDown(self, "window-reading", "other reading", arrows_open=True)
        self.summary = Label(self)
        self.table = LargePrintTable(self, "window-preview-table")
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        self.table.horizontalHeader().setDefaultAlignment(left)
        self.share = Button(self, "window-share", "share list", tone="strong")
        self.first = self.word_list

    def present(self, view: View) -> None:
        self.word_list.follow(view)
        preview = view.preview
        if preview == self._preview:
            return
        self._preview = preview
        self.group.present(dict(preview.groups), preview.group)
        self.reading.present(dict(preview.readings), preview.reading)
        for chooser in (self.group, self.reading):
            chooser.setVisible(chooser.count() > 1)
        self.summary.present(preview.summary)
        cells = self._cells(preview)
        self._longest_word = max((first.text for first, _ in cells), key=len, default="")
        self.table.present([self.wording("window-word"), self.wording("window-hint")], cells)

    def _cells(self, preview: Preview) -> list[list[Cell]]:
        """Return the table's rows: the doubts, then the words, then the skipped lines."""
        doubt = Cell(self.wording("window-doubt"), tone="yellow", icon="warning", bold=True)
        no_hint = Cell(spoken=self.wording("window-no-hint"))
        cells = [[doubt, Cell(text, tone="yellow")] for text in preview.doubts]
        for word, hint in preview.words:
            cells.append([Cell(word, bold=True), Cell(hint) if hint else no_hint])
        for line, reason in preview.skipped:
            cells.append(
                [Cell(line, tone="bad", icon="cross", bold=True), Cell(reason, tone="bad")]
            )
        return cells

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        look = self.look
        choosers = row(
            look.gap,
            Stretch(self.word_list),
            with_width(self.file, self.file.natural_width() + 4 * look.extra_gap),
            *(Stretch(chooser) for chooser in (self.group, self.reading) if not chooser.isHidden()),
            height=look.row,
        )
        summary = with_height(self.summary, int(1.3 * look.em))
        body = column(look.gap, choosers, summary, Stretch(self.table))
        return self.surround(body, captions, self.share)

    def fit_contents(self) -> None:
        look = self.look
        wanted = text_width(self._longest_word, look.em) + 2 * look.em + 3 * look.gap
        self.table.fit_columns([min(max(wanted, 8 * look.em), self.table.width() // 2)])
