"""The forms that a report can take, and the file endings that name them."""

import os
from collections.abc import Callable
from typing import NamedTuple

from ..core.errors import quoted, refusal
from .blocks import Block, Paragraph, Section, without_folds
from .text import Screen

ENDINGS = {
    "txt": "text",
    "json": "json",
    "md": "markdown",
    "markdown": "markdown",
    "html": "html",
    "htm": "html",
}


def format_of(path: str, chosen: str | None) -> str:
    """The format that a file's ending names. One that was chosen must agree with it."""
    name = os.path.basename(path)
    ending = os.path.splitext(name)[1].lower().removeprefix(".")
    if not ending:
        return chosen or "text"
    if ending not in ENDINGS:
        remedy = "end its name with .html, .md, .json or .txt; for a PDF, print the HTML"
        raise refusal(f"{quoted(name)} names a format that cannot be written", remedy)
    if chosen not in (None, ENDINGS[ending]) and ending != "txt":
        raise refusal(f"{quoted(name)} is no name for {chosen}", "change it, or leave out --format")
    return chosen or ENDINGS[ending]


class Report(NamedTuple):
    """Anything that can be shown. Each format loads when it is asked for."""

    title: str
    blocks: Callable[[bool], list[Block]]  # with figures, or without
    data: Callable[[], object]
    titled: bool = False  # whether the terminal shows the title too
    opening: Callable[[], list[Block]] | None = None  # what is not folded, if that comes sooner
    is_short: bool = False
    closing: str = ""

    def short(self, closing: str = "") -> "Report":
        """The same, but its text leaves out the folded sections, and ends with `closing`."""
        return self._replace(is_short=True, closing=closing)

    def encoded(self, format: str) -> bytes:
        writers: dict[str, Callable[[], str]] = {
            "text": self.text,
            "json": self.json,
            "markdown": self.markdown,
            "html": self.html,
        }
        return f"{writers[format]()}\n".encode(errors="replace")

    def text(self, screen: Screen | None = None) -> str:
        blocks = self.opening() if self.is_short and self.opening else self.blocks(False)
        blocks = without_folds(blocks) if self.is_short else blocks
        if self.closing:
            blocks.append(Paragraph(self.closing, style="closing"))
        whole = Section(self.title, blocks, heads_terminal=self.titled)
        return (screen or Screen()).draw([whole])

    def json(self) -> str:
        import json

        return json.dumps(self.data(), indent=2)

    def markdown(self) -> str:
        from .markdown import markdown

        return markdown(self.blocks(False), self.title)

    def html(self) -> str:
        from .html import document

        return document(self.blocks(True), self.title)

    def embedded(self) -> str:
        from .html import embedded

        return embedded(self.blocks(True))
