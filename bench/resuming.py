"""Studies that can be stopped and taken up again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def resumed(analyse: Callable[[int], T], samples: int, file: Path | str | None) -> list[T]:
    """Return a result for each seed. The file has a line of JSON for each, and gains the rest."""
    path = Path(file) if file else None
    done = list(map(json.loads, path.read_text().splitlines())) if path and path.exists() else []
    for seed in range(len(done), samples):
        done.append(analyse(seed))
        if path:
            with path.open("a") as output:
                print(json.dumps(done[-1]), file=output)
    return done
