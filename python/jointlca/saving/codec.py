"""Results to and from JSON values. Only the types named here can come out of a file.

The names of these types and of their fields are the file format. A new field needs a default, and
any other change needs a new format version and a migration.
"""

import base64
import math
from dataclasses import fields, is_dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from jointlca import arrays, restrictions
from jointlca.errors import InputError, warn
from jointlca.families.base import Outcome
from jointlca.prepare.arguments import thread_count
from jointlca.prepare.continuous import Continuous
from jointlca.prepare.covariates import Covariates
from jointlca.prepare.expressions import require_safe
from jointlca.prepare.formulas import Recipe, Terms
from jointlca.prepare.frames import Rows
from jointlca.prepare.items import Codebook
from jointlca.prepare.measurement import Measurement, Restriction
from jointlca.prepare.panel import Grid, PreparedPanel
from jointlca.prepare.study import PreparedStudy
from jointlca.prepare.survey import Survey
from jointlca.results.chains import Chains
from jointlca.results.classes import LatentClassModel
from jointlca.results.classification import Classification
from jointlca.results.coefficients import Bootstrapped, Coefficients, Pooled, Posterior
from jointlca.results.comparison import MethodComparison
from jointlca.results.effects import BootstrapCounts, Effects
from jointlca.results.nested import LikelihoodRatioTest
from jointlca.results.outcome import OutcomeModel
from jointlca.results.outcome_estimates import Drift
from jointlca.results.pairs import LocalDependence
from jointlca.results.search import ClassSearch
from jointlca.results.transitions import TransitionModel

RESULTS = (
    LatentClassModel,
    OutcomeModel,
    MethodComparison,
    Classification,
    LocalDependence,
    ClassSearch,
    TransitionModel,
)
_RECORDS: dict[str, Any] = {
    kind.__name__: kind
    for kind in (
        *(LatentClassModel, OutcomeModel, MethodComparison, Classification, LikelihoodRatioTest),
        *(Effects, Drift, BootstrapCounts, Chains, Coefficients, Pooled, Bootstrapped, Posterior),
        *(Survey, Rows, Codebook, Measurement, Restriction, Covariates, Terms, Recipe),
        *(PreparedStudy, Outcome, arrays.Settings, arrays.Sample, arrays.Study, arrays.Search),
        *(arrays.Parameters, arrays.Structures, arrays.Piece, arrays.Covariance),
        *(arrays.Replicates, arrays.Schedule, restrictions.Loglinear, restrictions.SecondLatent),
        *(restrictions.Fixed, restrictions.Equal, restrictions.Ordered, arrays.Design, ClassSearch),
        *(Continuous, TransitionModel, PreparedPanel, Grid),
        *(arrays.Panel, arrays.ChainParameters, arrays.Starts),
    )
}
_COLLECTIONS = {"tuple": tuple, "set": frozenset}
_PLAIN_ARRAYS = "biufmM"


class Encoder:
    """Anything that the result holds twice is written once, and then by its number."""

    def __init__(self, *, with_rows: bool) -> None:
        self._with_rows = with_rows
        self._numbers: dict[int, tuple[int, object]] = {}

    def encode(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, float) and not math.isfinite(value):
            return {"type": "float", "value": str(value)}
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, list | range):
            return [self.encode(each) for each in value]
        if isinstance(value, tuple | frozenset | set):
            kind = "tuple" if isinstance(value, tuple) else "set"
            return {
                "type": kind,
                "items": self.encode(list(value) if kind == "tuple" else sorted(value, key=repr)),
            }
        if isinstance(value, dict):
            return {"type": "dict", "items": self.encode([list(pair) for pair in value.items()])}
        if id(value) in self._numbers:
            return {"type": "again", "number": self._numbers[id(value)][0]}
        if (whole := self._whole(value)) is None:
            return str(value)  # a label such as an interval, which is matched by its text anyway
        self._numbers[id(value)] = len(self._numbers), value
        return whole

    def _whole(self, value: Any) -> dict[str, Any] | None:
        if isinstance(value, np.ndarray) and value.dtype.kind in _PLAIN_ARRAYS:
            little = np.ascontiguousarray(value, value.dtype.newbyteorder("<"))
            return {
                "type": "array",
                "dtype": little.dtype.str,
                "shape": value.shape,
                "base64": base64.b64encode(little.tobytes()).decode(),
            }
        if isinstance(value, np.ndarray):
            return self._tagged("objects", items=value.tolist())
        if isinstance(value, pd.MultiIndex):
            return self._tagged(
                "multi_index",
                levels=list(value.levels),
                codes=list(value.codes),
                names=list(value.names),
            )
        if isinstance(value, pd.Index):
            return self._tagged("index", values=_column(value), name=value.name)
        if isinstance(value, pd.Categorical):
            return self._tagged(
                "categorical", codes=value.codes, categories=value.categories, ordered=value.ordered
            )
        if isinstance(value, LocalDependence):
            return self._tagged("LocalDependence", table=pd.DataFrame(value), model=value._model)
        if isinstance(value, pd.DataFrame):
            return self._tagged(
                "frame",
                index=value.index,
                columns=value.columns,
                values=[_column(each) for _, each in value.items()],
            )
        if not is_dataclass(value):
            return None
        name = type(value).__name__
        if _RECORDS.get(name) is not type(value):
            raise TypeError(f"{name} is not part of the file format")
        for code in value.code if isinstance(value, Terms) else ():
            try:
                require_safe(code)
            except InputError:
                warn([f"Once loaded, this result will not run the term {code!r} on any rows."])
        if isinstance(value, LatentClassModel):
            value = replace(value, _saved=value._from_rows())
        if isinstance(value, OutcomeModel) and value._effects.prepared.survey.has_rows:
            value = replace(value, _saved_entropy=value.entropy)
        if hasattr(value, "without_rows") and not self._with_rows:
            value = value.without_rows()
        return self._tagged(
            name, **{field.name.lstrip("_"): getattr(value, field.name) for field in fields(value)}
        )

    def _tagged(self, kind: str, /, **parts: Any) -> dict[str, Any]:
        return {"type": kind} | {name: self.encode(part) for name, part in parts.items()}


def _column(values: pd.Series | pd.Index) -> Any:
    if isinstance(values.dtype, pd.CategoricalDtype):
        return values.array
    if isinstance(values.dtype, np.dtype) and values.dtype.kind in _PLAIN_ARRAYS:
        return values.to_numpy()
    return np.where(values.isna(), np.array(None), values.to_numpy(dtype=object))


class Decoder:
    def __init__(self) -> None:
        self._wholes: list[Any] = []

    def decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.decode(each) for each in value]
        if not isinstance(value, dict):
            return value
        kind = value["type"]
        parts = {name: self.decode(part) for name, part in value.items() if name != "type"}
        if kind == "float":
            return float(parts["value"])
        if kind in _COLLECTIONS or kind == "dict":
            return _COLLECTIONS.get(kind, dict)(parts["items"])
        if kind == "again":
            return self._wholes[parts["number"]]
        self._wholes.append(_record(kind, parts) if kind in _RECORDS else _container(kind, parts))
        return self._wholes[-1]


def _record(kind: str, parts: dict[str, Any]) -> Any:
    if kind == "Settings":
        parts["threads"] = thread_count(None)
    if kind == "Terms":
        parts["is_trusted"] = False
    names = {field.name.lstrip("_"): field.name for field in fields(_RECORDS[kind])}
    return _RECORDS[kind](**{names[name]: part for name, part in parts.items()})


def _container(kind: str, parts: dict[str, Any]) -> Any:
    match kind:
        case "array" if np.dtype(parts["dtype"]).kind in _PLAIN_ARRAYS:
            return np.frombuffer(base64.b64decode(parts["base64"]), parts["dtype"]).reshape(
                parts["shape"]
            )
        case "objects":
            return pd.Series(parts["items"], dtype=object).to_numpy()
        case "multi_index":
            return pd.MultiIndex(parts["levels"], parts["codes"], names=parts["names"])
        case "index":
            return pd.Index(parts["values"], name=parts["name"]).infer_objects()
        case "categorical":
            return pd.Categorical.from_codes(parts["codes"], parts["categories"], parts["ordered"])
        case "frame":
            frame = pd.DataFrame(dict(enumerate(parts["values"])), index=range(len(parts["index"])))
            return frame.set_axis(parts["index"]).set_axis(parts["columns"], axis=1)
        case "LocalDependence":
            table = LocalDependence(parts["table"])
            table._model = parts["model"]
            return table
    raise ValueError(f"unknown type {kind!r}")
