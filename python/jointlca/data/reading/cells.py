"""The rows of a text file or a sheet, and the columns of any choice of them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from jointlca.errors import InputError

ROWS_LOOKED_AT = 200
_NEWLINE, _QUOTE, _ZERO = b'\n"0'


class Sheet:
    delimiter = ""

    def __init__(self, cells: np.ndarray) -> None:
        self.cells, self.widths = cells, np.full(len(cells), cells.shape[1])
        self.is_filled = np.array([any(str(cell).strip() for cell in row) for row in cells])

    def grid(self, rows: Iterable[int]) -> np.ndarray:
        return self.cells[list(rows)]

    def columns(self, rows: np.ndarray, width: int, *_: object) -> list[np.ndarray]:
        return list(self.cells[rows, :width].T)


class Text:
    """pandas types the cells, but cannot tell where a row is or how many fields it has."""

    def __init__(self, content: str, width: int) -> None:
        """`width` is the number of columns, if the file does not name them."""
        if "\0" in content:  # pandas would end the cell there
            raise InputError("it holds NUL characters. It is damaged, or needs encoding='utf-16'.")
        lines = content.split("\n", ROWS_LOOKED_AT)[:ROWS_LOOKED_AT]
        # On a tie the comma loses, since it also turns up inside fields.
        self.delimiter = max("\t;|, " if width else "\t;|,", key=lambda d: _votes(lines, d, width))
        if self.delimiter == " ":
            content = "\n".join(" ".join(line.split()) for line in content.split("\n"))
        self.data = content.encode() + b"\n"
        chars = np.frombuffer(self.data, np.uint8)
        is_break = (chars == _NEWLINE) | (chars == ord(self.delimiter))
        if '"' in content:
            is_break &= ~self._quoted(chars, is_break)
        breaks = is_break.nonzero()[0]
        ends = (chars.take(breaks) == _NEWLINE).nonzero()[0]
        self.starts = starts = np.append(0, breaks[ends] + 1)
        self.widths = np.diff(ends, prepend=-1)
        if not is_break[-1]:
            raise InputError(f"a quote in row {len(starts)} is never closed. Remove or close it.")
        blanks = f'{self.delimiter}" \t\n'.encode()
        first, last = np.isin(chars[[starts[:-1], starts[1:] - 2]], list(blanks))
        self.is_filled: np.ndarray = ~(first & last)
        for row in (~self.is_filled).nonzero()[0].tolist():
            self.is_filled[row] = bool(self._rows(row, row).lstrip(blanks))

    def _quoted(self, chars: np.ndarray, is_break: np.ndarray) -> np.ndarray:
        is_quote = chars == _QUOTE
        inside = np.logical_xor.accumulate(is_quote)
        if ((is_quote & inside)[1:] & ~(is_break | is_quote)[:-1]).any():
            # Some quote does not start a cell, so it is a plain character, as in 5'11".
            inside[:] = False
            cell = rf'(?<![^{self.delimiter}\n])( *"(?:[^"]|"")*+)"?'
            for found in re.finditer(cell.encode(), self.data):
                inside[found.start() : found.end(1)] = True
        return inside

    def _rows(self, first: int, last: int) -> bytes:
        return self.data[self.starts[first] : self.starts[last + 1]]

    def grid(self, rows: Iterable[int]) -> np.ndarray:
        cells = list(_split((self._rows(row, row).decode() for row in rows), self.delimiter))
        width = max(map(len, cells), default=0)
        return np.array([row + [""] * (width - len(row)) for row in cells], object, ndmin=2)

    def columns(
        self, rows: np.ndarray, width: int, missing: Collection[str], mark: str, exact: set[int]
    ) -> list[np.ndarray]:
        """Numbers where they say all that the text does. `mark` is empty if it is in doubt."""
        # A header as wide as any row keeps pandas from taking columns for an index.
        top = self.delimiter.join(map(str, range(max(width, self.widths[rows].max())))) + "\n"
        runs = np.split(rows, (np.diff(rows) > 1).nonzero()[0] + 1)
        data = b"".join([top.encode(), *(self._rows(run[0], run[-1]) for run in runs)])

        def parse(**options: Any) -> list[np.ndarray]:
            options |= {"sep": self.delimiter, "skipinitialspace": True, "keep_default_na": False}
            return [
                np.asarray(each) for _, each in pd.read_csv(io.BytesIO(data), **options).items()
            ]

        found = parse(na_values=list(missing), decimal=mark or ".", low_memory=False)[:width]
        padded, is_unsure = _padded(data, self.delimiter), not mark and b"." in data
        has_tens = cache(lambda: re.search(rf"\{mark or '.'}[1-9]0(?!\d)".encode(), data))

        def needs_text(cells: np.ndarray) -> bool:
            if cells.dtype.kind not in "if":
                return not isinstance(next((cell for cell in cells if cell == cell), ""), str)
            if len(padded) and np.isin(cells, padded).any():
                return True
            if cells.dtype.kind == "i":
                return False
            if is_unsure or (abs(cells) >= 1e15).any():
                return True
            # 2.1 may stand beside 2.10.
            if (cells < 1).any() or (abs(cells - cells.round(2)) > 1e-9).any():
                return False
            return bool((cells > np.floor(cells)).any() and has_tens())

        if again := [at for at in range(width) if at in exact or needs_text(found[at])]:
            for at, cells in zip(
                again, parse(usecols=again, dtype=object, na_filter=False), strict=True
            ):
                found[at] = cells
        return found


def _split(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def _votes(lines: list[str], delimiter: str, width: int) -> tuple[int, int]:
    """How many rows have the width that is wanted, and how many the usual width."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = map(str.split, lines) if delimiter == " " else _split(lines, delimiter)
        widths.update(len(row) for row in rows if row[1:])
    return widths[width], max(widths.values(), default=0)


def _padded(data: bytes, delimiter: str) -> np.ndarray:
    """The numbers that some cell has with leading zeros."""
    chars = np.frombuffer(data, np.uint8)
    is_edge = (chars == ord(delimiter)) | (chars <= _QUOTE)
    if not (is_edge[:-2] & (chars[1:-1] == _ZERO) & (chars[2:] - _ZERO < 10)).any():
        return np.zeros(0)
    inner = rf'[^{delimiter}"\s]'
    return np.array(list(set(re.findall(rf"0(?<!{inner}0)\d+(?!{inner})".encode(), data))), float)
