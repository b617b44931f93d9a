"""How the items' probabilities are laid out in tables, and what restricts them."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise, product
from typing import Any

import numpy as np

from jointlca.data.arrays import Blocks, Floats, Piece
from jointlca.data.continuous import Continuous
from jointlca.data.items import Codebook
from jointlca.errors import InputError
from jointlca.spec.checks import suggestion

#: What a reported number belongs to, what it is, and its class's position if it has one.
Label = tuple[str, str, int | None]


@dataclass(frozen=True)
class Restriction:
    """One structure for the core, and what is needed to report on it."""

    items: tuple[int, ...]
    piece: Piece
    size: int
    reported: tuple[Label, ...] = ()


@dataclass(frozen=True)
class Measurement:
    """A table is one item or several dependent ones, with a cell for each combination of levels."""

    codebook: Codebook
    classes: int
    #: The positions of each table's items.
    tables: tuple[tuple[int, ...], ...]
    restrictions: tuple[Restriction, ...] = ()
    class_kinds: tuple[int, ...] = ()
    #: As the user gave them.
    dependent: tuple[Any, ...] = ()
    constraints: tuple[object, ...] = ()
    #: In words, for the summary.
    description: tuple[str, ...] = ()
    continuous: Continuous | None = None

    @property
    def has_dependence(self) -> bool:
        return len(self.tables) < len(self.codebook.levels)

    @property
    def factor_tables(self) -> dict[str, tuple[tuple[int, ...], ...]]:
        """The tables that each of the model's categorical factors has."""
        return {"items": self.tables} if self.tables else {}

    def items_in(self, factor: str) -> list[int]:
        return sorted(item for table in self.factor_tables[factor] for item in table)

    def cells_from(self, blocks: Mapping[str, np.ndarray]) -> np.ndarray:
        """Cells by classes, from every factor's "probs". They can be values, or a layout."""
        if not self.tables:
            return np.empty((0, self.classes), np.intp)
        stacked = np.concatenate([blocks[f"{name}.probs"] for name in self._factor_cells])
        return stacked[np.argsort(np.concatenate(list(self._factor_cells.values())))]

    def blocks_from(self, block: str, by_cell: Floats) -> Blocks:
        """The other way: each factor's own rows, as its block of this name."""
        return {f"{name}.{block}": by_cell[cells] for name, cells in self._factor_cells.items()}

    @cached_property
    def _factor_cells(self) -> dict[str, list[int]]:
        ranges = dict(self.cell_ranges())
        return {
            name: [cell for table in tables for cell in ranges[table]]
            for name, tables in self.factor_tables.items()
        }

    @cached_property
    def table_sizes(self) -> list[int]:
        sizes = self.codebook.sizes
        return [math.prod(sizes[item] for item in table) for table in self.tables]

    @property
    def n_cells(self) -> int:
        return sum(self.table_sizes)

    @property
    def n_params(self) -> int:
        restricted = {item for each in self.restrictions for item in each.items}
        free = (
            size - 1
            for table, size in zip(self.tables, self.table_sizes, strict=True)
            if table[0] not in restricted
        )
        normals = self.continuous.n_params(self.classes) if self.continuous else 0
        return self.classes * sum(free) + sum(each.size for each in self.restrictions) + normals

    @property
    def ordered_items(self) -> list[Hashable]:
        return self.names(
            [each.items[0] for each in self.restrictions if each.piece.kind == "Ordered"]
        )

    def cell_ranges(self) -> Iterator[tuple[tuple[int, ...], range]]:
        ends = pairwise(accumulate(self.table_sizes, initial=0))
        return zip(self.tables, (range(*pair) for pair in ends), strict=True)

    def cells_of(self, item: int) -> list[int]:
        """The cells of the item's table, as its own factor numbers them."""
        cells = next(cells for table, cells in self.cell_ranges() if item in table)
        first = next(own.index(cells[0]) for own in self._factor_cells.values() if cells[0] in own)
        return list(range(first, first + len(cells)))

    def names(self, items: Sequence[int]) -> list[Hashable]:
        names = list(self.codebook.levels)
        return [names[item] for item in items]

    def level_codes(self, table: Sequence[int]) -> list[tuple[int, ...]]:
        """Each item's level in each of the table's cells."""
        sizes = self.codebook.sizes
        return list(product(*(range(sizes[item]) for item in table)))

    @cached_property
    def margins(self) -> Floats:
        """Levels by cells, with 1 where the cell has that level."""
        first_level = np.cumsum([0, *self.codebook.sizes])
        margins = np.zeros((first_level[-1], self.n_cells))
        for table, cells in self.cell_ranges():
            margins[first_level[list(table)] + self.level_codes(table), np.c_[cells]] = 1
        return margins

    def by_level(self, by_cell: Floats) -> Floats:
        """Sum cells, which are the rows, into the levels of each item."""
        return self.margins @ by_cell if self.has_dependence else by_cell

    def independent_cells(self, by_level: Floats) -> Floats:
        """The cells' probabilities if the items of each table were independent."""
        if not self.has_dependence:
            return by_level
        return np.exp(self.margins.T @ np.log(np.maximum(by_level, 1e-20)))


def item_positions(codebook: Codebook, names: object, where: str) -> tuple[int, ...]:
    known = list(codebook.levels)
    given = [names] if isinstance(names, str) or not hasattr(names, "__iter__") else list(names)
    for name in given:
        if name not in known:
            raise InputError(
                f"{where} names {name!r}, which is not among the items in "
                f"use.{suggestion(name, known)}"
            )
        if given.count(name) > 1:
            raise InputError(f"{where} names {name!r} twice.")
    if not given:
        raise InputError(f"{where} names no item.")
    return tuple(map(known.index, given))
