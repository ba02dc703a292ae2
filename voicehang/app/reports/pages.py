"""Building an HTML page that stands alone, prints well, and keeps users' text as text."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from lxml import html
from lxml.html import HtmlElement
from lxml.html.builder import E

from voicehang.devices.terminal.screen import printable
from voicehang.storage.folder import write_whole

Content: TypeAlias = HtmlElement | str

_STYLE = Path(__file__).with_name("page.css")


def element(tag: str, *children: Content, **attributes: str) -> HtmlElement:
    """Return an element. In an attribute's name, an underscore is a hyphen, unless it is last."""
    named = {name.rstrip("_").replace("_", "-"): _safe(text) for name, text in attributes.items()}
    return E(tag, named, *(_safe(each) if isinstance(each, str) else each for each in children))


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[Content]]) -> HtmlElement:
    """Return a table in which each row's first cell is its heading."""
    head = element("tr", *(element("th", heading, scope="col") for heading in headings))
    body = (
        element("tr", element("th", first, scope="row"), *(element("td", cell) for cell in rest))
        for first, *rest in rows
    )
    parts = element("caption", caption), element("thead", head), element("tbody", *body)
    return element("table", *parts)


def write_page(path: Path, title: str, code: str, body: Iterable[Content], kind: str) -> None:
    """Write a page in the language with this code. `kind` is its class in the style sheet."""
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("meta", name="generator", content="VoiceHang page, format 1"),
        element("title", title),
        E("style", _STYLE.read_text(encoding="utf-8")),
    )
    main = element("main", element("h1", title), *body)
    page = element("html", head, element("body", main, class_=kind), lang=code)
    content = html.tostring(page, doctype="<!DOCTYPE html>", encoding="utf-8", pretty_print=True)
    write_whole(path, content)


def _safe(text: str) -> str:
    """Return the text without what HTML cannot hold: controls, and halves of characters."""
    whole = printable(text).encode(errors="replace").decode()
    return whole.replace("\ufffe", "").replace("\uffff", "")
