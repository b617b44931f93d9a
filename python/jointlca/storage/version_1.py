"""Files of format version 1, as the values of version 2.

Version 1 held the fields of the classes of its day. Here they are only names in a file: nothing
in this module may follow later changes to the package.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np

from jointlca.storage.values import Decoder

Record: TypeAlias = dict[str, Any]

#: How many fields each kind of record has.
_FIELDS = {
    "BootstrapCounts": 4,
    "Bootstrapped": 5,
    "ChainParameters": 3,
    "Chains": 5,
    "ClassSearch": 9,
    "Classification": 4,
    "Codebook": 1,
    "Coefficients": 4,
    "Continuous": 4,
    "Covariance": 2,
    "Covariates": 7,
    "Design": 6,
    "Drift": 6,
    "Effects": 13,
    "Equal": 3,
    "Fixed": 4,
    "Grid": 4,
    "LatentClassModel": 9,
    "LikelihoodRatioTest": 3,
    "Loglinear": 2,
    "Measurement": 9,
    "MethodComparison": 5,
    "Ordered": 1,
    "Outcome": 12,
    "OutcomeModel": 8,
    "Panel": 2,
    "Parameters": 11,
    "Piece": 2,
    "Pooled": 6,
    "Posterior": 5,
    "PreparedPanel": 8,
    "PreparedStudy": 8,
    "Recipe": 5,
    "Replicates": 3,
    "Restriction": 4,
    "Rows": 3,
    "Sample": 7,
    "Schedule": 4,
    "Search": 4,
    "SecondLatent": 2,
    "Settings": 5,
    "Starts": 3,
    "Structures": 2,
    "Study": 13,
    "Survey": 7,
    "Terms": 2,
    "TransitionModel": 11,
    "LocalDependence": 2,
}


class _Decoder(Decoder):
    def container(self, parts: Record) -> Any:
        if (kind := parts["type"]) not in _FIELDS:
            return super().container(parts)
        if len(parts) != 1 + _FIELDS[kind]:
            raise ValueError(f"a {kind} has a field too many or too few.")
        return parts


def migrate(document: Record) -> Record:
    return document | {"version": 2, "result": _result(_Decoder().decode(document["result"]))}


def _result(old: Record) -> Record:
    kinds: dict[str, Callable[[Record], Record]] = {
        "LatentClassModel": _classes,
        "OutcomeModel": _regression,
        "MethodComparison": _comparison,
        "ClassSearch": _search,
        "Classification": _classification,
        "LocalDependence": _pairs,
        "TransitionModel": _transitions,
    }
    return kinds[old["type"]](old)


def _classes(old: Record) -> Record:
    survey, found, values = old["survey"], old["saved"], old["search"]["parameters"]
    measurement, classes = survey["measurement"], len(old["labels"])
    blocks = _blocks(values, classes)
    shapes = _logit("membership", len(values["membership"]), classes)
    shapes["items.probs"] = values["item_probs"].shape
    for at, each in enumerate(measurement["restrictions"]):
        shapes[f"items.structure[{at}]"] = (len(each["reported"]),)
    shapes |= {name: each.shape for name, each in blocks.items() if name.startswith("continuous")}
    reported = found["shares"], values["membership"][:, 1:].T.ravel(), values["reported_items"]
    origins = {
        "given_items": "transitions",
        "mean_shares": "posterior",
        "joint_covariance": "joint",
    }
    g2, x2, complete = found["pattern_fit"]
    covariance = found.get("covariance", old["joint_covariance"])
    return {
        "kind": "classes",
        "spec": _spec(survey, old["labels"]),
        "sample": _sample(survey),
        "origin": next((name for key, name in origins.items() if old[key] is not None), "items"),
        "fit": _fit(old),
        "parameters": blocks,
        "estimates": _estimates(np.concatenate(reported), covariance, _layout(shapes, "F")),
        "statistics": {
            **_only(found, "entropy", "unanswered"),
            "design_effect": found.get("design_effect"),
            "g2": g2,
            "x2": x2,
            "complete": complete,
            "against_independence": _whole(found["against_independence"]),
        },
        "notes": _with_classes(_notes(old["notes"]), old["labels"]),
    }


def _regression(old: Record) -> Record:
    effects, model = old["effects"], old["measurement"]
    coefs, blocks = effects["coefficients"], _blocks(effects["parameters"], len(model["labels"]))
    names = "outcome.by_class", "outcome.slopes", "outcome.log_dispersions"
    layout = _layout({name: blocks[name].shape for name in names}, "C")
    return {
        "kind": "regression",
        **_only(old, "reference", "level"),
        **_only(effects, "method", "loglik"),
        "classes": _classes(model),
        "study": _study(effects),
        "parameters": blocks,
        "estimates": _estimates(coefs["values"], coefs["covariance"], layout),
        "inference": {
            **_only(coefs, "df", "is_design_based"),
            "description": effects["errors"],
            "is_empirical": effects["has_empirical_errors"],
            "samples": _samples(coefs, effects["chains"]),
        },
        "entropy": old["saved_entropy"],
        "drift": _whole(old["drift"]),
        "bootstrap": _whole(effects["bootstrap"]),
        "converged": effects["chains"] is None or not _notes(effects["notes"]),
        "notes": _with_alerts(_notes(old["notes"]), old["alerts"]),
    }


def _comparison(old: Record) -> Record:
    return {
        "kind": "comparison",
        **_only(old, "methods", "recommended", "failures", "unsound"),
        "results": {name: _regression(each) for name, each in old["results"].items()},
    }


def _search(old: Record) -> Record:
    candidates = [
        {
            "classes": k,
            "model": _classes(old["models"][k]) if k in old["models"] else None,
            "joint": _regression(old["joint"][k]) if k in old["joint"] else None,
            "p_value": old["p_values"].get(k),
            "problem": old["problems"].get(k),
        }
        for k in old["classes"]
    ]
    return {
        "kind": "search",
        **_only(old, "outcome", "replicates", "design_effect"),
        "candidates": candidates,
        "notes": _notes(old["notes"]),
    }


def _classification(old: Record) -> Record:
    return {
        "kind": "classification",
        **_only(old, "by_assigned", "by_true"),
        "labels": old["classes"].tolist(),
        "folds": old["cv"],
    }


def _pairs(old: Record) -> Record:
    return {"kind": "pairs", "classes": _classes(old["model"]), "table": old["table"]}


def _transitions(old: Record) -> Record:
    prepared, values, classes = old["prepared"], old["parameters"], len(old["labels"])
    grid, panel, has_rows = prepared["grid"], prepared["panel"], _has_rows(prepared["survey"])
    logits = {"membership": values["initial"]}
    logits |= {f"transition[{at}]": each for at, each in enumerate(values["moves"])}
    items = {f"items[{wave}].probs": each for wave, each in enumerate(values["item_probs"])}
    items = {"items.probs": values["item_probs"][0]} if len(items) == 1 else items
    shapes: dict[str, tuple[int, ...]] = {}
    for name, coefs in logits.items():
        shapes |= _logit(name, len(coefs), classes)
    shapes |= {name: each.shape for name, each in items.items()}
    rows = _only(grid, "ids", "person", "wave") | {"membership": panel["initial"]}
    return {
        "kind": "transitions",
        **_only(old, "flows", "unasked", "invariant_fit"),
        **_only(prepared, "people", "left_out"),
        "spec": _spec(prepared["survey"], old["labels"]),
        "sample": _sample(prepared["survey"]),
        "id": grid["ids"].name,
        "waves": grid["waves"],
        "membership": _formula(prepared["initial"]),
        "transitions": _formula(prepared["moves"]),
        "rows": _rows(panel["stacked"], has_rows=has_rows),
        "panel_rows": rows if has_rows else None,
        "data_notes": _notes(prepared["notes"]),
        "fit": _fit(old),
        "parameters": {f"{name}.coefs": each for name, each in logits.items()} | items,
        "estimates": _estimates(old["estimates"], old["covariance"], _layout(shapes, "F")),
        "notes": _notes(old["notes"]),
    }


def _spec(survey: Record, labels: object) -> Record:
    measurement = survey["measurement"]
    levels, units = measurement["codebook"]["levels"], measurement["continuous"]
    names, continuous = list(levels), []
    if units is not None:
        parts = zip(
            units["names"], units["centres"].tolist(), units["scales"].tolist(), strict=True
        )
        continuous = [dict(zip(("name", "centre", "scale"), each, strict=True)) for each in parts]
    return {
        "labels": labels,
        "items": [{"name": name, "levels": each} for name, each in levels.items()],
        "continuous": continuous,
        "variance_by_class": True if units is None else units["by_class"],
        "dependent": list(_dependent(measurement, names)),
        "constraints": [_constraint(each) for each in measurement["constraints"]],
        "missing": [(name, list(keys)) for name, keys in survey["missing"].items()],
    }


def _dependent(measurement: Record, names: list[Any]) -> Iterator[Record]:
    """Items are in their table's order, since the user may have given a set or an iterator."""
    tables = [[names[item] for item in table] for table in measurement["tables"]]
    described = {f"{', '.join(map(str, table))} as a joint item": table for table in tables}
    joint = [described[text] for text in measurement["description"] if text in described]
    for old in measurement["dependent"]:
        if not isinstance(old, dict) or "type" not in old:
            yield {"kind": "joint", "items": joint.pop(0)}
        elif old["type"] == "Loglinear":
            terms = [_listed(term) for term in old["terms"]]
            yield {"kind": "loglinear", "terms": terms, "by_class": bool(old["by_class"])}
        else:
            (items,) = (table for table in tables if set(table) == set(_listed(old["items"])))
            yield {"kind": "second_latent", "items": items, "levels": int(old["levels"])}


def _constraint(old: Record) -> Record:
    if old["type"] == "Fixed":
        numbers = {"latent_class": int(old["latent_class"]), "value": float(old["value"])}
        return {"kind": "fixed", **_only(old, "item", "level"), **numbers}
    if old["type"] == "Ordered":
        return {"kind": "ordered", "items": _listed(old["items"])}
    classes = None if old["classes"] is None else list(map(int, _listed(old["classes"])))
    items = _listed(old["items"])
    return {"kind": "equal", "items": items, "classes": classes, "across": old["across"]}


def _listed(given: Any) -> list[Any]:
    """One value or several, in whatever the user gave them."""
    if hasattr(given, "tolist"):
        return list(given.tolist())
    return list(given) if isinstance(given, list | tuple | frozenset) else [given]


def _has_rows(survey: Record) -> bool:
    return not survey["frame"].columns.empty


def _sample(survey: Record) -> Record:
    source = {"frame": survey["frame"], "used": survey["rows"]["used"]}
    return {
        "membership": _formula(survey["membership"]),
        "left_out": survey["rows"]["left_out"],
        "notes": _notes(survey["notes"]),
        "rows": _rows(survey["sample"], has_rows=_has_rows(survey)),
        "source": source if _has_rows(survey) else None,
    }


def _rows(sample: Record, *, has_rows: bool) -> Record:
    design = sample["design"]
    if not has_rows:
        (weight,) = sample["counts"].tolist()
        totals = design and _only(design, "description", "people", "clusters", "strata")
        return {"kind": "totals", "weight": weight, "design": totals}
    return {
        "kind": "coded",
        "answers": sample["codes"],
        "continuous": sample["readings"],
        "weights": sample["counts"],
        "membership": sample["membership"],
        "design": design and _only(design, "description", "cluster_of_row", "stratum_of_cluster"),
    }


def _formula(old: Record) -> Record:
    plain = {"names": ["Intercept"], "owners": ["1"], "state": {}, "levels": {}}
    recipe = plain if old["recipe"] is None else old["recipe"]
    return {
        **_only(old, "categories", "kept", "centre", "whitening"),
        "terms": old["terms"]["terms"],
        "columns": recipe["names"],
        "column_terms": recipe["owners"],
        "state": recipe["state"],
        "factor_levels": recipe["levels"],
    }


def _study(effects: Record) -> Record:
    prepared = effects["prepared"]
    study, outcome, has_rows = prepared["study"], prepared["outcome"], _has_rows(prepared["survey"])
    rows = _only(study, "complete", "observed", "membership", "y", "covariates", "offset")
    rows |= {"event_times": outcome["event_times"], "hazard": effects["hazard"]}
    return {
        **_only(study, "varying", "dispersion_by_class"),
        "formula": prepared["formula"],
        "outcome": {
            **_only(outcome, "name", "family", "event", "levels", "centre", "scale", "events"),
            **_only(outcome, "event_column", "time_centre", "longest_time"),
            "loglik_constant": outcome["constant"],
        },
        "covariates": _formula(prepared["covariates"]),
        "offset": prepared["offset"]["terms"],
        "sample": _sample(prepared["survey"]),
        "left_out": prepared["outcome_rows"]["left_out"],
        "classes_alone": _blocks(study["classes"], len(effects["labels"])),
        "rows": _rows(study["sample"], has_rows=has_rows),
        "outcome_rows": rows if has_rows else None,
        "notes": _notes(prepared["notes"]),
    }


def _samples(coefs: Record, chains: Record) -> Record | None:
    if coefs["type"] == "Pooled":
        return {"kind": "imputations", "pooled": coefs["imputations"], "between": coefs["between"]}
    if coefs["type"] == "Bootstrapped":
        found = coefs["replicates"]
        unbounded = [(at, flat, found["escapes"][at]) for at, flat in found["flat"].items()]
        return {"kind": "replicates", "values": found["values"], "unbounded": unbounded}
    if coefs["type"] == "Coefficients":
        return None
    return {
        "kind": "draws",
        **_only(chains["schedule"], "start_orders", "burn_in", "thin"),
        "values": coefs["draws"],
        "blocks": {
            "membership.shares": chains["shares"],
            "items.probs": chains["cell_probs"].swapaxes(2, 3),
        },
        "switched": chains["switched"],
    }


def _blocks(values: Record, classes: int) -> Record:
    blocks = {"membership.coefs": values["membership"], "items.probs": values["item_probs"]}
    if values["structures"]["pieces"]:
        blocks["items.structured"] = values["structured"]
    if values["means"].size:
        blocks |= {"continuous.means": values["means"], "continuous.log_sds": values["log_spreads"]}
    if values["intercepts"].size:
        blocks["outcome.by_class"] = values["intercepts"].reshape(-1, classes)
        blocks["outcome.slopes"] = values["slopes"]
        blocks["outcome.log_dispersions"] = values["log_dispersions"]
    if values["baseline"].size:
        blocks["outcome.baseline"] = values["baseline"]
    return blocks


def _logit(name: str, columns: int, classes: int) -> dict[str, tuple[int, ...]]:
    return {f"{name}.shares": (classes,), f"{name}.coefs": (columns, classes - 1)}


def _layout(shapes: dict[str, tuple[int, ...]], order: Any) -> Record:
    """The blocks follow each other, each in this order."""
    layout, first = {}, 0
    for name, shape in shapes.items():
        block = np.arange(first, first := first + math.prod(shape), dtype=np.int64)
        layout[name] = block.reshape(shape, order=order)
    return layout


def _estimates(values: object, covariance: Record | None, layout: Record) -> Record:
    return {"values": values, "covariance": _whole(covariance), "layout": layout}


def _fit(old: Record) -> Record:
    settings = _only(old["settings"], "seed", "tolerance", "max_iterations")
    settings["progress"] = bool(old["settings"]["progress"])
    return _only(old["search"], "loglik", "converged", "starts") | {"settings": settings}


def _notes(texts: Iterable[str]) -> list[Record]:
    if not isinstance(texts, tuple):
        raise ValueError("its notes are not a list.")
    return [{"kind": "", "text": text} for text in texts]


def _with_alerts(notes: list[Record], alerts: int) -> list[Record]:
    if not 0 <= alerts <= len(notes):
        raise ValueError("it has more alerts than notes.")
    return [note | {"kind": "alert"} for note in notes[:alerts]] + notes[alerts:]


def _with_classes(notes: list[Record], labels: Iterable[object]) -> list[Record]:
    """Only a note's words said which classes it named."""
    names = [label if isinstance(label, str) else f"class {label}" for label in labels]
    openings = {
        f"Nobody's most probable class is {name}, so": ("unassigned", [at])
        for at, name in enumerate(names)
    }
    for at, (lower, higher) in enumerate(pairwise(names)):
        opening = f"The Ordered items do not clearly separate {lower} from {higher}, so"
        openings[opening] = "unordered", [at, at + 1]
    for note in notes:
        for opening, (kind, classes) in openings.items():
            if note["text"].startswith(opening):
                note.update(kind=kind, classes=classes)
    return notes


def _only(old: Record, *names: str) -> Record:
    return {name: old[name] for name in names}


def _whole(old: Record | None) -> Record | None:
    return None if old is None else {name: each for name, each in old.items() if name != "type"}
