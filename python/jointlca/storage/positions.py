"""Named blocks to and from the positional values that the core exchanges."""

import math

import numpy as np

from jointlca.data.arrays import ChainParameters, Parameters
from jointlca.data.measurement import Measurement
from jointlca.storage.schema import Blocks

_FIELDS = {
    "membership.coefs": "membership",
    "items.probs": "item_probs",
    "items.structured": "structured",
    "continuous.means": "means",
    "continuous.log_sds": "log_spreads",
    "outcome.slopes": "slopes",
    "outcome.log_dispersions": "log_dispersions",
    "outcome.baseline": "baseline",
}


def blocks_of(values: Parameters, classes: int) -> Blocks:
    wanted = {
        "items.structured": bool(values.structures.pieces),
        "continuous.means": values.means.size,
        "continuous.log_sds": values.means.size,
        "outcome.slopes": values.intercepts.size,
        "outcome.log_dispersions": values.intercepts.size,
        "outcome.baseline": values.baseline.size,
    }
    blocks = {name: getattr(values, at) for name, at in _FIELDS.items() if wanted.get(name, True)}
    if values.intercepts.size:
        blocks["outcome.by_class"] = values.intercepts.reshape(-1, classes)
    return blocks


def parameters_of(blocks: Blocks, measurement: Measurement) -> Parameters:
    fields = {_FIELDS[name]: each for name, each in blocks.items() if name != "outcome.by_class"}
    return Parameters(
        **fields,
        intercepts=np.ravel(blocks.get("outcome.by_class", np.empty(0))),
        # Posterior means follow no structure.
        structures=measurement.structures if "structured" in fields else Parameters.structures,
    )


def chain_blocks_of(values: ChainParameters) -> Blocks:
    moves = {f"transition[{at}].coefs": each for at, each in enumerate(values.moves)}
    items = dict(zip(_item_names(len(values.item_probs)), values.item_probs, strict=True))
    return {"membership.coefs": values.initial} | moves | items


def chain_parameters_of(blocks: Blocks) -> ChainParameters:
    sets = sum(name.startswith("items") for name in blocks)
    return ChainParameters(
        blocks["membership.coefs"],
        [blocks[f"transition[{at}].coefs"] for at in range(len(blocks) - sets - 1)],
        [blocks[name] for name in _item_names(sets)],
    )


def class_layout(measurement: Measurement, columns: int) -> Blocks:
    classes = measurement.classes
    shapes = _logit("membership", columns, classes)
    shapes["items.probs"] = measurement.n_cells, classes
    for at, each in enumerate(measurement.restrictions):
        shapes[f"items.structure[{at}]"] = (len(each.reported),)
    if continuous := measurement.continuous:
        shapes["continuous.means"] = len(continuous.names), classes
        shapes["continuous.log_sds"] = len(continuous.names), continuous.n_sds(classes)
    return _in_turn(shapes)


def outcome_layout(blocks: Blocks) -> Blocks:
    names = "outcome.by_class", "outcome.slopes", "outcome.log_dispersions"
    return _in_turn({name: blocks[name].shape for name in names}, by_row=True)


def chain_layout(values: ChainParameters) -> Blocks:
    shapes = _logit("membership", len(values.initial), values.classes)
    for at, each in enumerate(values.moves):
        shapes |= _logit(f"transition[{at}]", len(each), values.classes)
    names = _item_names(len(values.item_probs))
    return _in_turn(shapes | dict.fromkeys(names, values.item_probs[0].shape))


def require_layout(found: Blocks, needed: Blocks) -> None:
    if found.keys() != needed.keys() or not all(np.array_equal(found[k], needed[k]) for k in found):
        raise ValueError("the layout of the estimates does not fit the model.")


def _item_names(sets: int) -> list[str]:
    return ["items.probs"] if sets == 1 else [f"items[{wave}].probs" for wave in range(sets)]


def _logit(name: str, columns: int, classes: int) -> dict[str, tuple[int, ...]]:
    return {f"{name}.shares": (classes,), f"{name}.coefs": (columns, classes - 1)}


def _in_turn(shapes: dict[str, tuple[int, ...]], *, by_row: bool = False) -> Blocks:
    layout, first = {}, 0
    for name, shape in shapes.items():
        block = np.arange(first, first := first + math.prod(shape), dtype=np.int64)
        layout[name] = block.reshape(shape, order="C" if by_row else "F")
    return layout
