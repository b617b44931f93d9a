"""Rows under the header that are not people, told by structure and arithmetic, never by words."""

from collections.abc import Sequence

import numpy as np

from jointlca.arrays import Mask
from jointlca.reading.columns import Column

_ROWS_AT_THE_END = 5


def strangers(columns: Sequence[Column], numbers: Sequence[np.ndarray]) -> tuple[Mask, int]:
    """The rows unlike the rest, and how many at the top are plainly the texts of the questions."""
    size = len(columns[0].codes)
    values, seen = np.empty((len(columns), size)), np.empty((len(columns), size), np.int32)
    for at, (column, own) in enumerate(zip(columns, numbers, strict=True)):
        values[at] = np.append(own, np.nan)[column.codes]
        seen[at] = np.append(np.bincount(column.codes + 1)[1:], 0)[column.codes]
    filled, alone = seen > 0, seen == 1
    words, count = filled & np.isnan(values), filled.sum(1)
    # A cell stands out if it is alone where nearly all repeat, or is a lone word among numbers.
    repeats = alone.sum(1) <= np.minimum(3 + size / 50, count / 4)
    judged = (filled & repeats[:, None]) | (words & (2 * words.sum(1) <= count)[:, None])
    odd, is_wordy = (alone & judged).sum(0), (words == filled).all(0)
    found = (odd > 0.75 * judged.sum(0)) & ((odd >= 3) | (is_wordy & (odd == filled.sum(0))))
    # Qualtrics ends its header with a row of JSON, which tells even where people are few.
    questions = 2 * (size > 1 and all(str(each.cells[1]).startswith('{"') for each in columns))
    for row in found.nonzero()[0]:
        places = (alone[:, row] & judged[:, row]).nonzero()[0]
        cells = {columns[at].cells[row] for at in places}
        is_heading = row == questions < 3 and is_wordy[row]
        if is_heading and len(cells) >= 3:
            questions += 1
        elif len(cells) == 1 < odd[row] and not is_heading and not values[places[0], row] % 1 > 0:
            found[row] = False  # one person may give one rare answer throughout
    for row in {0, *range(size)[-_ROWS_AT_THE_END:]} if size > 2 else ():
        first = filled[:, row].argmax()
        others = values[:, :row] if row else values[:, 1:]
        found[row] |= _sums_up(values[:, row], others, bool(words[first, row] & alone[first, row]))
    return found, questions


def _sums_up(row: np.ndarray, others: np.ndarray, has_label: bool) -> bool:
    """Whether a row holds the sums, means or counts of the others."""
    known = ~np.isnan(others)
    count, total = known.sum(1), others.sum(1, where=known)
    # A few small numbers can add up by chance, so a sum must be well above them all.
    is_far = row > (1.5 if has_label else 3) * abs(np.fmax.reduce(others, 1))
    sums = is_far & (np.isclose(row, total, rtol=1e-3, atol=0.01) | (row == count))
    gap = abs(row - total / np.maximum(count, 1))
    # So can a mean, unless it has more decimals than what it is the mean of.
    for at in ((row % 1 > 0) & (gap <= 0.05)).nonzero()[0]:
        decimals = next((d for d in range(8) if row[at] == round(row[at], d)), 8)
        is_finer = np.array_equal(others[at], others[at].round(decimals - 1), equal_nan=True)
        sums[at] |= is_finer and gap[at] <= 0.51 * 10.0**-decimals
    return bool(sums.sum() + has_label >= 2 or 0 < sums.sum() == (~np.isnan(row)).sum())
