"""The command line's options that follow from the declarations in `spec/options.py`."""

from collections.abc import Iterable, Mapping, Sequence
from types import UnionType
from typing import Any, Union, get_args, get_origin

import click

from jointlca.spec.declaring import REQUIRED, Option, declared


def split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def options_of(kind: type, *, may_require: bool = True) -> list[click.Option]:
    found = []
    for name, (hint, option) in declared(kind).items():
        if option.flag is None:
            continue
        form = _form(hint)
        more: dict[str, Any] = {"required": may_require and option.default is REQUIRED}
        if form is bool:
            more |= {"is_flag": True, "default": option.default}
        elif option.choices:
            more["type"] = click.Choice(option.choices)
        elif form in (int, float):
            more["type"] = form
        text = option.description.replace("`", "")
        found.append(click.Option([_flag(name, option)], help=text, **more))
    return found


def values_of(kind: type, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options of this kind that the command line gave, by their names in Python."""
    values = {}
    for name, (hint, option) in declared(kind).items():
        key = _flag(name, option).partition("/")[0].lstrip("-").replace("-", "_")
        if option.flag is not None and (value := given.get(key)) is not None:
            values[name] = split(value) if _form(hint) in (Iterable, Sequence) else value
    return values


def _flag(name: str, option: Option) -> str:
    return option.flag or f"--{name.replace('_', '-')}"


def _form(hint: Any) -> Any:
    """The first of a union's types, without its arguments."""
    first = get_args(hint)[0] if get_origin(hint) in (UnionType, Union) else hint
    return get_origin(first) or first
