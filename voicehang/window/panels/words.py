"""Choosing a list and a group, and seeing how the file was read."""

from PySide6.QtCore import Qt

from voicehang.protocol.view import Preview, View
from voicehang.window.panels.sheet import Sheet
from voicehang.window.style.look import text_width
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.controls import Button, DropDown, Label, ListChooser
from voicehang.window.widgets.part import Part
from voicehang.window.widgets.space import Space
from voicehang.window.widgets.tables import Cell, Table


class Words(Sheet):
    def __init__(self, parent: Part) -> None:
        super().__init__(parent, "window-word-list")
        self._preview = Preview()
        self._widest = ""
        self.first = self.word_list = ListChooser(self)
        self.file = Button(self, "window-choose-file", "choose file")
        self.group = DropDown(self, "window-group", "group", at_once=False)
        self.reading = DropDown(self, "window-reading", "other reading", at_once=False)
        self.summary = Label(self)
        self.table = Table(self, "window-preview-table")
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        self.table.horizontalHeader().setDefaultAlignment(left)
        self.share = Button(self, "window-share", "share list", tone="strong")

    def present(self, view: View) -> None:
        self.word_list.follow(view)
        if view.preview == self._preview:
            return
        self._preview = preview = view.preview
        self.group.present(dict(preview.groups), preview.group)
        self.reading.present(dict(preview.readings), preview.reading)
        for chooser in (self.group, self.reading):
            chooser.setVisible(chooser.count() > 1)
        self.summary.present(preview.summary)
        doubt = Cell(self.words("window-doubt"), tone="yellow", sign="warning", bold=True)
        cells = [[doubt, Cell(text, tone="yellow")] for text in preview.doubts]
        none = Cell(said=self.words("window-no-hint"))
        cells += (
            [Cell(word, bold=True), Cell(hint) if hint else none] for word, hint in preview.words
        )
        cells += (
            [Cell(line, tone="bad", sign="cross", bold=True), Cell(why, tone="bad")]
            for line, why in preview.skipped
        )
        self._widest = max((first.text for first, _ in cells), key=len, default="")
        self.table.present([self.words("window-word"), self.words("window-hint")], cells)

    def arrange(self, space: Space, captions: Captions) -> None:
        look = self.look
        self.frame(space, captions, [self.share])
        choosers = [each for each in (self.group, self.reading) if not each.isHidden()]
        line, button = space.cut_top(look.row), self.file.natural_width() + 4 * look.air
        each = (line.width() - button) / (len(choosers) + 1)
        places = line.columns([each, button, *[each] * len(choosers)])
        for widget, place in zip((self.word_list, self.file, *choosers), places, strict=True):
            widget.setGeometry(place)
        self.summary.setGeometry(space.cut_top(1.3 * look.em))
        first = text_width(self._widest, look.em) + 2 * look.em + 3 * look.gap
        self.table.place(space, [min(max(first, 8 * look.em), space.width() // 2)])
