"""Paragraphs and tables, written once and shown as plain text or as HTML."""

import math
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import pandas as pd

from jointlca.writing import FilePath

_LINE_WIDTH = 96


@dataclass(frozen=True)
class Table:
    """Cells that are already text. The first `labels` columns name the rows."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 1
    note: str = ""

    def text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligned = (
            "  ".join(
                cell.ljust(width) if at < self.labels else cell.rjust(width)
                for at, (cell, width) in enumerate(zip(line, widths, strict=True))
            ).rstrip()
            for line in lines
        )
        return "\n".join(filter(None, [self.title, *aligned, _wrap(self.note)]))

    def html(self) -> str:
        def row(cells: Sequence[str], tag: str) -> str:
            sides = ["left"] * self.labels + ["right"] * (len(cells) - self.labels)
            return "<tr>{}</tr>".format(
                "".join(
                    f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>'
                    for cell, side in zip(cells, sides, strict=True)
                )
            )

        body = "".join(row(cells, "td") for cells in self.rows)
        caption = f'<caption style="text-align:left">{escape(self.title)}</caption>'
        return (
            f'<div class="table"><table>{caption if self.title else ""}'
            f"<thead>{row(self.header, 'th')}</thead><tbody>{body}</tbody></table>"
            f"<small>{escape(self.note)}</small></div>"
        )


@dataclass(frozen=True, repr=False)
class Document:
    """A title, then paragraphs and tables. A paragraph keeps its line breaks."""

    title: str
    blocks: Sequence[str | Table]

    def __repr__(self) -> str:
        parts = [
            block.text() if isinstance(block, Table) else _wrap(block) for block in self._shown
        ]
        return f"{self.title}\n" + "\n\n".join(parts)

    def _repr_html_(self) -> str:
        return f"<div><h4>{escape(self.title)}</h4>{self.body_html()}</div>"

    def body_html(self) -> str:
        parts = [
            block.html()
            if isinstance(block, Table)
            else "<p>{}</p>".format(escape(block).replace("\n", "<br>"))
            for block in self._shown
        ]
        return "".join(parts)

    @property
    def _shown(self) -> list[str | Table]:
        return [block for block in self.blocks if block]


class Saveable:
    def save(self, path: FilePath, *, data: bool = False) -> None:
        """Write a JSON file for `jointlca.load`. It holds rows only if `data` is true."""
        from jointlca.storage import save

        save(self, path, data=data)


class Tabular(ABC):
    """A result that can be written as a table, and go in a report."""

    @abstractmethod
    def summary(self) -> Document: ...

    def to_table(self, path: FilePath) -> None:
        """Write the main table to a `.html`, `.tex`, `.docx` or `.csv` file."""
        from jointlca.display.export import write_table

        write_table(path, *self._for_a_paper())

    @abstractmethod
    def _for_a_paper(self) -> tuple[Table, pd.DataFrame]:
        """The main table, as text and as numbers."""

    @abstractmethod
    def _methods(self) -> list[str]:
        """Paragraphs on what was run."""

    def _plots(self) -> dict[str, Callable[[], Any]]:
        """For a report, by what each shows."""
        return {}


class Readable(Saveable, Tabular):
    """A result that prints as its summary, and shows it as HTML in a notebook."""

    def __repr__(self) -> str:
        return repr(self.summary())

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()


def _wrap(paragraph: str) -> str:
    return "\n".join(
        textwrap.fill(line, _LINE_WIDTH, subsequent_indent="  ", break_on_hyphens=False)
        for line in paragraph.splitlines()
    )


def number(value: float, error: float = math.nan, least: int = 3) -> str:
    """`least` decimals, or as many as show two digits of the standard error."""
    if math.isnan(value):
        return "-"
    size = error if 0 < error < math.inf else abs(value) / 10
    decimals = max(least, 1 - math.floor(math.log10(size))) if 0 < size < math.inf else least
    return f"{value:.{decimals}f}" if decimals <= 7 and abs(value) < 1e9 else f"{value:.3e}"


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else "-" if math.isnan(value) else f"{value:.3f}"


def estimates_table(
    title: str, tidy: pd.DataFrame, level: float, heading: str = "estimate", note: str = ""
) -> Table:
    rows = []
    values = tidy[["estimate", "se", "lower", "upper", "p_value"]].to_numpy()
    for key, (estimate, se, lower, upper, p) in zip(tidy.index, values, strict=True):
        labels = [str(part) for part in (key if isinstance(key, tuple) else (key,))]
        if math.isnan(estimate):
            rows.append([*labels, "not estimable", "", "", ""])
            continue
        if math.isnan(se):
            rows.append([*labels, f"{estimate:.3f}", "-", "", ""])
            continue
        interval = f"{number(lower, se)} to {number(upper, se)}"
        rows.append([*labels, number(estimate, se), number(se, se), interval, p_value(p)])
    header = [*map(str, tidy.index.names), heading, "se", f"{100 * level:g}% interval", "p"]
    return Table(title, header, rows, tidy.index.nlevels, note)


def interval_cell(estimate: float, se: float, lower: float, upper: float, *, least: int = 3) -> str:
    if math.isnan(estimate):
        return "not estimable"
    return "{} ({}, {})".format(*(number(value, se, least) for value in (estimate, lower, upper)))


def class_name(label: object) -> str:
    return label if isinstance(label, str) else f"class {label}"


def notes_paragraph(notes: Sequence[str]) -> str:
    return "\n".join(f"Note: {note}" for note in notes)


def contrast_name(key: object) -> str:
    """Of a row of `contrasts`, which for a multinomial outcome has its level too."""
    return f"{key[0]}: {class_name(key[1])}" if isinstance(key, tuple) else class_name(key)


def counted_classes(count: int) -> str:
    return "1 class" if count == 1 else f"{count} classes"
