"""A chart of stacked bars, as SVG to go in a page."""

from collections.abc import Mapping, Sequence

from lxml.html import HtmlElement

from voicehang.app.reports.pages import element

_WIDTH = 720
_LABELS_WIDTH = 200
_TOTALS_WIDTH = 50
_ROW = 30
_BAR = 22


def bar_chart(
    name: str, description: str, legend: Sequence[str], bars: Mapping[str, Sequence[int]]
) -> HtmlElement:
    """Return a chart with a bar for each label, in three parts: solid, striped and hollow.

    `name` must differ from that of any other chart in the page.
    """
    fills = ("#17458f", f"url(#{name}-stripes)", "#fff")
    stripes = element(
        "pattern",
        element("path", d="M0 8L8 0M-2 2L2 -2M6 10L10 6", stroke="#17458f", stroke_width="2"),
        id=f"{name}-stripes",
        width="8",
        height="8",
        patternUnits="userSpaceOnUse",
    )
    parts = [element("title", description), element("defs", stripes)]
    for place, (label, fill) in enumerate(zip(legend, fills, strict=True)):
        left = place * _WIDTH / len(legend) + 1
        parts += [_box(left, 0, _BAR, fill), _text(left + _ROW, 0, label)]

    scale = (_WIDTH - _LABELS_WIDTH - _TOTALS_WIDTH) / max(map(sum, bars.values()))
    for row, (label, counts) in enumerate(bars.items(), start=2):
        parts.append(_text(0, row, label))
        left = _LABELS_WIDTH
        for count, fill in zip(counts, fills, strict=True):
            if count:
                parts.append(_box(left, row, count * scale, fill))
            left += count * scale
        parts.append(_text(left + 6, row, str(sum(counts))))
    view = f"0 0 {_WIDTH} {(len(bars) + 2) * _ROW}"
    return element("svg", *parts, viewBox=view, role="img", aria_label=description)


def _box(left: float, row: int, width: float, fill: str) -> HtmlElement:
    top = str(row * _ROW + 1)
    return element(
        "rect",
        x=f"{left:.1f}",
        y=top,
        width=f"{width:.1f}",
        height=str(_BAR),
        fill=fill,
        stroke="#000",
    )


def _text(left: float, row: int, text: str) -> HtmlElement:
    return element("text", text, x=f"{left:.1f}", y=str(row * _ROW + _BAR - 5))
