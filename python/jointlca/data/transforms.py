"""formulaic's transforms, changed where they would mishandle a row that they have not seen."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from jointlca.errors import InputError, listed


@cache
def own_transforms() -> dict[str, Any]:
    from formulaic.transforms import TRANSFORMS, stateful_transform

    def bs(x: Any, *args: Any, _state: dict[str, Any], **options: Any) -> Any:
        """NaN in the new rows that lie beyond the knots, and no error for the others."""
        if "knots" not in _state or options.get("extrapolation", "raise") != "raise":
            return TRANSFORMS["bs"](x, *args, _state=_state, **options)
        values = np.asarray(x)
        inside = values.clip(_state["lower_bound"], _state["upper_bound"])
        basis = TRANSFORMS["bs"](inside, *args, _state=_state, **options)
        for part in basis.values():
            part[inside != values] = np.nan
        return basis

    def categorical(data: Any, *args: Any, levels: Any = None, **options: Any) -> Any:
        if levels is not None:
            _require_among("C()", data, levels)
        return TRANSFORMS["C"](data, *args, levels=levels, **options)

    return {"bs": stateful_transform(bs), "C": categorical}


def require_known_levels(
    code: str, levels: Iterable[Any], frame: pd.DataFrame, state: Mapping[str, Any]
) -> None:
    """formulaic would take a level that it has not seen for the reference level."""
    from formulaic.transforms import TRANSFORMS
    from formulaic.utils.stateful_transforms import stateful_eval

    names = {**TRANSFORMS, **own_transforms(), **dict(frame.items())}
    _require_among(code, stateful_eval(code, names, None, deepcopy(state), None), levels)


def _require_among(term: str, data: Any, levels: Iterable[Any]) -> None:
    values, known = pd.Series(getattr(data, "__wrapped__", data)), list(levels)
    if unseen := values[~values.isin(known)].drop_duplicates().tolist():
        raise InputError(f"{term} holds {listed(unseen)}, not among its levels ({listed(known)}).")
