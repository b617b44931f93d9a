"""Labels, arrays and frames as JSON values. Only the types named here can come out of a file."""

import base64
import math
from typing import Any

import numpy as np
import pandas as pd
from msgspec import Struct

_PLAIN_ARRAYS = "biufmM"
_NESTED = (list, dict)


class Encoder:
    """An array or a pandas object that is held twice is written once, and then by its number."""

    def __init__(self) -> None:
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
        if isinstance(value, Struct):
            tag = value.__struct_config__.tag
            fields = {name: self.encode(getattr(value, name)) for name in value.__struct_fields__}
            return {"kind": tag} | fields if tag else fields
        if isinstance(value, tuple):
            return self._tagged("tuple", items=list(value))
        if isinstance(value, frozenset | set):
            return self._tagged("set", items=sorted(value, key=repr))
        if isinstance(value, dict):
            if all(isinstance(key, str) and key != "type" for key in value):
                return {key: self.encode(each) for key, each in value.items()}
            return self._tagged("dict", items=[list(pair) for pair in value.items()])
        if id(value) in self._numbers:
            return {"type": "again", "number": self._numbers[id(value)][0]}
        if (whole := self._container(value)) is None:
            return str(value)  # a label such as an interval, which is matched by its text anyway
        self._numbers[id(value)] = len(self._numbers), value
        return whole

    def _container(self, value: Any) -> dict[str, Any] | None:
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
            levels, codes, names = list(value.levels), list(value.codes), list(value.names)
            return self._tagged("multi_index", levels=levels, codes=codes, names=names)
        if isinstance(value, pd.Index):
            return self._tagged("index", values=_column(value), name=value.name)
        if isinstance(value, pd.Categorical):
            return self._tagged(
                "categorical", codes=value.codes, categories=value.categories, ordered=value.ordered
            )
        if isinstance(value, pd.DataFrame):
            columns = [_column(each) for _, each in value.items()]
            return self._tagged("frame", index=value.index, columns=value.columns, values=columns)
        return None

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
        self._numbered: list[Any] = []

    def decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.decode(each) if type(each) in _NESTED else each for each in value]
        if not isinstance(value, dict):
            return value
        parts = {
            k: self.decode(each) if type(each) in _NESTED else each for k, each in value.items()
        }
        if "type" not in parts:
            return parts
        match parts:
            case {"type": "float", "value": "nan" | "inf" | "-inf" as text}:
                return float(text)
            case {"type": "tuple", "items": list(items)}:
                return tuple(items)
            case {"type": "set", "items": list(items)}:
                return frozenset(items)
            case {"type": "dict", "items": list(items)}:
                return dict(items)
            case {"type": "again", "number": int(number)} if number >= 0:
                return self._numbered[number]
        self._numbered.append(self.container(parts))
        return self._numbered[-1]

    def container(self, parts: dict[str, Any]) -> Any:
        match parts:
            case {"type": "array", "dtype": str(dtype), "shape": list(shape), "base64": text} if (
                np.dtype(dtype).kind in _PLAIN_ARRAYS and min(shape, default=0) >= 0
            ):
                return np.frombuffer(base64.b64decode(text, validate=True), dtype).reshape(shape)
            case {"type": "objects", "items": list(items)}:
                return pd.Series(items, dtype=object).to_numpy()
            case {"type": "multi_index", "levels": levels, "codes": codes, "names": list(names)}:
                return pd.MultiIndex(levels, codes, names=names)
            case {"type": "index", "values": np.ndarray() | pd.Categorical() as each, "name": name}:
                return pd.Index(each, name=name).infer_objects()
            case {"type": "categorical", "codes": codes, "categories": levels, "ordered": bool()}:
                return pd.Categorical.from_codes(codes, levels, parts["ordered"])
            case {"type": "frame", "index": pd.Index() as index, "values": list(columns)} if all(
                isinstance(each, np.ndarray | pd.Categorical) for each in columns
            ):
                frame = pd.DataFrame(dict(enumerate(columns)), index=range(len(index)))
                return frame.set_axis(index).set_axis(parts["columns"], axis=1)
        raise ValueError(f"a value of type {parts['type']!r} is unknown or malformed")
