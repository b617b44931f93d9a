"""R's data frames."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from jointlca.data.reading.labelled import with_labels
from jointlca.data.reading.tables import chosen
from jointlca.data.values import key_of, labelled_categories


def read_r(path: Path, encoding: str = "utf-8", sheet: str | None = None) -> pd.DataFrame:
    import rdata

    known = dict(rdata.conversion.DEFAULT_CLASS_MAP)
    frames = ("tbl_df", "spec_tbl_df", "grouped_df", "data.table")
    known |= dict.fromkeys(frames, known["data.frame"])
    known |= dict.fromkeys(("haven_labelled", "haven_labelled_spss", "labelled", "AsIs"), _codes)
    known["factor"] = _factor
    known["ordered"] = lambda codes, attributes: _factor(codes, attributes).as_ordered()
    known["Date"] = lambda days, _: pd.to_datetime(_floats(days), unit="D").array
    known["POSIXct"] = lambda seconds, _: pd.to_datetime(_floats(seconds), unit="s", utc=True).array
    # These hide their meaning in the bits of a float.
    known["integer64"] = lambda bits, _: pd.arrays.IntegerArray(v := bits.view("i8"), v == -(2**63))
    kind = ".rds" if path.suffix.lower() == ".rds" else ".rda"
    parsed = rdata.parser.parse_file(path, extension=kind)
    found = rdata.conversion.convert(parsed, constructor_dict=known, default_encoding=encoding)
    objects = found if isinstance(found, dict) else {path.stem: found}
    tables = {str(name): each for name, each in objects.items() if isinstance(each, pd.DataFrame)}
    return chosen(tables, sheet).rename(columns=str).reset_index(drop=True)


def _factor(codes: Any, attributes: Any) -> Any:
    levels = pd.Index(attributes["levels"])
    # R takes the second of two levels for the event. Otherwise its codes are mere positions, which
    # missing=[9] must not match.
    if len(levels) == 2 and all(isinstance(key_of(level), str) for level in levels):
        levels = labelled_categories(dict(enumerate(levels, 1)))
    return pd.Categorical.from_codes(np.ma.filled(codes, 0) - 1, levels)


def _floats(values: Any) -> np.ndarray:
    return np.array([np.nan if x is None or x != x else x for x in values.tolist()], float)


def _codes(values: Any, attributes: Any) -> Any:
    if getattr(values, "dtype", np.dtype(object)).kind not in "if":
        return values
    codes, (low, high) = _floats(values), attributes.get("na_range", (np.inf, np.inf))
    absent = np.isin(codes, attributes.get("na_values", ())) | ((low <= codes) & (codes <= high))
    column = pd.Series(np.where(absent, np.nan, codes), name="a labelled column")
    if (labels := attributes.get("labels")) is None or not hasattr(labels, "coords"):
        return column.to_numpy()
    texts = map(str, labels.coords[labels.dims[0]].values)
    return with_labels(column, dict(zip(_floats(labels.values), texts, strict=True))).array
