"""What the game's options and the pages of the settings share: rows of labelled controls."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from voicehang.window.panels.panel import Panel
from voicehang.window.widgets.captions import Captions
from voicehang.window.widgets.labels import Label
from voicehang.window.widgets.layouts import Stretch, column, fitted_row, row

_WIDEST_FORM_EMS = 48
_TALLEST_ROW = 1.5  # times the usual height of a button


class FormPanel(Panel):
    """A heading, over rows of controls with a label on the left of each."""

    title: Label  # shown where there is room
    heading: Collection[QWidget]  # the buttons beside the title

    def label_rows(self, rows: Mapping[str, Collection[QWidget]]) -> dict[str, Label]:
        """Take the rows, by the messages of their labels, and return those labels."""
        labels = {name: Label(self, name) for name in rows}
        self._rows = {labels[name]: controls for name, controls in rows.items()}
        return labels

    def row_layout(self, controls: Collection[QWidget], width: int) -> QLayout:
        """Return the layout of one row's controls, which have this width."""
        return fitted_row(self.look.gap, controls, width)

    def make_layout(self, size: QSize, captions: Captions) -> QLayout:
        look = self.look
        # The captions' height is fixed so that no control moves: a long line shrinks or scrolls.
        captions_height = 4 * look.unit + look.em + 2 * look.extra_gap
        spacing = look.gap + look.extra_gap
        room = size.height() - captions_height - look.extra_gap
        row_height = min(room // (len(self._rows) + 1) - spacing, round(_TALLEST_ROW * look.row))

        form = QGridLayout()
        form.setHorizontalSpacing(2 * look.gap)
        form.setVerticalSpacing(spacing)
        form.setColumnStretch(1, 1)
        widest_label = max(label.natural_width() for label in self._rows)
        label_width = min(widest_label, size.width() // 5)
        form.setColumnMinimumWidth(0, label_width)
        controls_width = size.width() - label_width - 2 * look.gap
        for number, (label, controls) in enumerate(self._rows.items()):
            label.setMaximumWidth(label_width)
            form.addWidget(label, number, 0)
            form.addLayout(self.row_layout(controls, controls_width), number, 1)
            form.setRowMinimumHeight(number, row_height)
        margin = max(0, size.width() - _WIDEST_FORM_EMS * look.em) // 2
        body = row(0, margin, Stretch(form), margin)
        self.title.setVisible(look.roomy)
        heading = row(look.gap, Stretch(self.title), *self.heading, height=row_height)
        above = column(0, heading, spacing, Stretch(), body, Stretch())
        return column(look.gap, Stretch(above), captions.make_layout(captions_height))
