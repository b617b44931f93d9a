"""How to compute."""

from dataclasses import dataclass

from jointlca.spec.checks import fraction, seed_number, thread_count, whole_number


@dataclass(frozen=True)
class Settings:
    """How to compute. Neither `threads` nor `progress` can change a result."""

    seed: int
    tolerance: float
    max_iterations: int
    threads: int
    progress: bool


def checked_settings(
    seed: object, tol: object, max_iter: object, threads: object, progress: object
) -> Settings:
    return Settings(
        seed_number(seed),
        fraction("tol", tol),
        whole_number("max_iter", max_iter, 1),
        thread_count(threads),
        bool(progress),
    )
