"""What the package raises and warns."""

import inspect
import warnings
from collections.abc import Iterable
from pathlib import Path


class InputError(ValueError):
    """The data or an argument cannot be used. The message names the cause and the remedy."""


class FitError(RuntimeError):
    """The input is valid, but the model cannot be estimated from it."""


class JointLCAWarning(UserWarning):
    """Something to know before trusting a result. It also stays in the result's `notes`."""


def warn(messages: Iterable[str]) -> None:
    """Issue warnings that point at the user's own line."""
    package, frame, depth = str(Path(__file__).parent), inspect.currentframe(), 1
    while frame and frame.f_back and frame.f_code.co_filename.startswith(package):
        frame, depth = frame.f_back, depth + 1
    for message in messages:
        warnings.warn(message, JointLCAWarning, stacklevel=depth)


def listed(values: Iterable[object], most: int = 8) -> str:
    """Name some values in a message."""
    names = [repr(value) for value in values]
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def in_words(names: Iterable[object]) -> str:
    *first, last = map(str, names)
    return f"{', '.join(first)} and {last}" if first else last
