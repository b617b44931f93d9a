"""The summary of a latent transition model."""

import pandas as pd

from jointlca.reporting.classes import (
    ON_BOUNDARY,
    criteria_table,
    design_line,
    estimate_cell,
    starts_line,
)
from jointlca.reporting.document import Document, Table, estimates_table, notes_paragraph
from jointlca.results.names import class_name, counted_classes
from jointlca.results.transitions import TransitionEstimates
from jointlca.spec.notes import texts


def summarise_transitions(model: TransitionEstimates) -> Document:
    prepared = model.prepared
    reasons = "; ".join(f"{count:,} {reason}" for reason, count in model.left_out.items())
    lines = [
        f"{model.n_obs:,} people." + (f" People left out: {reasons}." if reasons else ""),
        starts_line(model.search),
        *([design_line(model.design)] if model.design else []),
        f"Item probabilities are {'equal' if model.invariant else 'free'} across the waves.",
    ]
    entropy = {} if model.entropy is None else {"entropy": f"{model.entropy:.3f}"}
    first = (each.to_frame("first wave").T for each in (model.initial, model.initial_se))
    blocks: list[str | Table] = [
        "\n".join(lines),
        criteria_table(model, **entropy),
        _probabilities("Shares", *first),
        transition_table(model),
        _probabilities("Class profiles", model.item_probs, model.item_probs_se),
    ]
    if prepared.initial.terms and len(model.labels) > 1:
        title = f"First class: log odds against {class_name(model.labels[0])}"
        blocks.append(estimates_table(title, model.membership, 0.95))
    if prepared.transitions.terms and len(model.labels) > 1:
        blocks.append(
            estimates_table("Moves: log odds against staying", model.transition_effects, 0.95)
        )
    title = (
        f"Latent transition model: {counted_classes(len(model.labels))}, {len(model.waves)} waves"
    )
    return Document(title, [*blocks, notes_paragraph(texts(model.notes))])


def transition_table(model: TransitionEstimates) -> Table:
    return _probabilities("Transitions to the next wave", model.transition, model.transition_se)


def _probabilities(title: str, estimates: pd.DataFrame, errors: pd.DataFrame) -> Table:
    keys = estimates.index.to_frame().astype(str).to_numpy()
    fixed = (errors.isna() & ((estimates - 0.5).abs() > 0.4995)).to_numpy()
    rows = [
        [*key, *map(estimate_cell, *values)]
        for key, *values in zip(keys, estimates.to_numpy(), errors.to_numpy(), fixed, strict=True)
    ]
    header = [
        *(str(name or "") for name in estimates.index.names),
        *map(class_name, estimates.columns),
    ]
    title, note = f"{title}: probability (standard error)", ON_BOUNDARY if fixed.any() else ""
    return Table(title, header, rows, estimates.index.nlevels, note)
