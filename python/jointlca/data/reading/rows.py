"""Rows under the header that are not people, told by structure and arithmetic, never by words."""

from collections.abc import Sequence

import numpy as np

from jointlca.data.arrays import Mask
from jointlca.data.reading.columns import Column

_ROWS_AT_THE_END = 5
_SMALLEST_GROUP, _LARGEST_GROUP = 5, 5_000


def strangers(columns: Sequence[Column], numbers: Sequence[np.ndarray]) -> tuple[Mask, int]:
    """The rows unlike the rest, and how many at the top are plainly the texts of the questions."""
    size = len(columns[0].cells)
    filled = np.array([column.is_filled for column in columns])
    words = filled & np.array([np.isnan(own) for own in numbers])
    alone, judged = np.zeros_like(filled), np.zeros_like(filled)
    # A cell stands out if it is alone where nearly all repeat, or is a lone word among numbers.
    for at, column in enumerate(columns):
        lone, count = column.lone_values(), np.count_nonzero(filled[at])
        if len(lone) <= min(3 + size / 50, count / 4):
            judged[at] = filled[at]
        elif 2 * np.count_nonzero(words[at]) <= count:
            judged[at] = words[at]
        if len(lone) and (judged[at].any() or not column.is_typed):
            alone[at] = np.isin(column.codes, lone)
    odd, is_wordy = (alone & judged).sum(0, np.int32), (words == filled).all(0)
    found = 4 * odd > 3 * judged.sum(0, np.int32)
    found &= (odd >= 3) | (is_wordy & (odd == filled.sum(0, np.int32)))
    # Qualtrics ends its header with a row of JSON, which tells even where people are few.
    questions = 2 * (size > 1 and all(str(each.cells[1]).startswith('{"') for each in columns))
    for row in found.nonzero()[0]:
        places = (alone[:, row] & judged[:, row]).nonzero()[0]
        texts = {columns[at].cells[row] for at in places}
        is_heading = row == questions < 3 and is_wordy[row]
        if is_heading and len(texts) >= 3:
            questions += 1
        elif len(texts) == 1 < odd[row] and not is_heading and not numbers[places[0]][row] % 1 > 0:
            found[row] = False  # one person may give one rare answer throughout
    top = np.array([own[:_LARGEST_GROUP] for own in numbers], float)
    # A first subtotal leaps above all that went before, in several columns at once.
    leaps = (top[:, 1:] > 1.5 * np.fmax.accumulate(abs(top[:, :-1]), 1)).sum(0)
    subtotals = np.flatnonzero(leaps >= 2) + 1
    ends = range(size)[-_ROWS_AT_THE_END:]
    for row in {0, *ends, *subtotals[subtotals >= _SMALLEST_GROUP]} if size > 2 else ():
        first = filled[:, row].argmax()
        has_label = bool(words[first, row] & alone[first, row])
        others = slice(row) if row else slice(1, None)
        cells = np.array([own[row] for own in numbers], float)
        # The first rows clear most people, at little cost.
        if len(places := _stands_out(cells, top[:, others][:, :50]).nonzero()[0]):
            rest = np.array([numbers[at][others] for at in places.tolist()], float)
            sums = _sums_up(cells[places], rest, has_label).sum()
            found[row] |= sums + has_label >= 2 or 0 < sums == (~np.isnan(cells)).sum()
    return found, questions


def _stands_out(row: np.ndarray, others: np.ndarray) -> Mask:
    """Where a row is well above the others, or has more decimals."""
    found: Mask = row > 1.5 * np.fmax.reduce(others, 1)
    for decimals in range(8):
        is_coarse = ((others == others.round(decimals)) | np.isnan(others)).all(1)
        found |= is_coarse & (row > -np.inf) & (row != row.round(decimals))
    found |= np.isnan(others).all(1)
    return found


def _sums_up(row: np.ndarray, others: np.ndarray, has_label: bool) -> Mask:
    """Where a row holds the sums, means or counts of the others."""
    known = ~np.isnan(others)
    count, total = known.sum(1), others.sum(1, where=known)
    # A few small numbers can add up by chance, so a sum must be well above them all.
    is_far = row > (1.5 if has_label else 3) * abs(np.fmax.reduce(others, 1))
    sums: Mask = is_far & (np.isclose(row, total, rtol=1e-3, atol=0.01) | (row == count))
    gap = abs(row - total / np.maximum(count, 1))
    # So can a mean, unless it has more decimals than what it is the mean of.
    for at in ((row % 1 > 0) & (gap <= 0.05)).nonzero()[0]:
        decimals = next((d for d in range(8) if row[at] == round(row[at], d)), 8)
        is_finer = np.array_equal(others[at], others[at].round(decimals - 1), equal_nan=True)
        sums[at] |= is_finer and gap[at] <= 0.51 * 10.0**-decimals
    return sums
