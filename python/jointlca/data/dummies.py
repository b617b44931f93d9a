"""Two-level items that exclude each other, as the dummies of one question do."""

from collections.abc import Iterator

import numpy as np

from jointlca.data.arrays import MISSING, Codes, Floats
from jointlca.data.items import Codebook
from jointlca.errors import listed

# The search looks at only so many rows, and only so far along the items, to cost next to nothing.
_SAMPLED_ROWS = 1024
_NEIGHBOURS = 40
# How many people would have two of the answers at once, if the items were independent.
_LEAST_EXPECTED = 15


def dummy_notes(codebook: Codebook, codes: Codes, counts: Floats) -> list[str]:
    binary = [at for at, size in enumerate(codebook.sizes) if size == 2]
    if len(binary) < 2:
        return []
    step = 1 + len(codes) // _SAMPLED_ROWS
    sample, names = codes[::step].T[binary], list(codebook.levels)
    notes, named = [], set[int]()
    for level in (1, 0):
        chosen = sample == level
        for group in _exclusive_groups(chosen):
            items = [binary[at] for at in group]
            if named.issuperset(items):
                continue
            # A pass over all the rows is only for groups that the sample makes likely.
            if step > 1 and _expected(chosen[group].T, np.ones(chosen.shape[1])) < 2:
                continue
            answers = codes[:, items]
            marked, complete = answers == level, (answers != MISSING).all(axis=1)
            if marked.sum(axis=1).max() > 1 or not complete.any():
                continue
            if _expected(marked, counts * complete) >= _LEAST_EXPECTED:
                named.update(items)
                notes.append(
                    f"The items {listed(names[at] for at in items)} exclude each other, like the "
                    "dummies of one question. As separate items they create classes by "
                    "themselves. If they are one question, give it as one item with several levels."
                )
    return notes


def _expected(marked: np.ndarray, counts: Floats) -> float:
    """The most people that one item would share with the others by chance."""
    totals = counts @ marked
    return float((totals * (totals.sum() - totals)).max() / counts.sum())


def _exclusive_groups(chosen: np.ndarray) -> Iterator[list[int]]:
    """Items, which are the rows, that nobody has two of. Each is held as the bits of one number."""
    bits = [int.from_bytes(row.tobytes(), "big") for row in np.packbits(chosen, axis=1)]
    for first, taken in enumerate(bits):
        group = [first]
        for other, own in enumerate(bits[first + 1 : first + _NEIGHBOURS] if taken else (), 1):
            if own and not own & taken:
                group.append(first + other)
                taken |= own
        if len(group) > 1:
            yield group
