"""The checked arguments of an outcome regression."""

from collections.abc import Hashable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, fields
from typing import Any

from jointlca.errors import InputError
from jointlca.spec.checks import choice, fraction, whole_number
from jointlca.spec.priors import Prior

_LEAST = {"replicates": 40, "imputations": 1, "chains": 1, "draws": 40, "burn_in": 0, "thin": 1}
_USERS = dict.fromkeys(("prior", "chains", "draws", "burn_in", "thin"), "bayes") | {
    "imputations": "imputation"
}


@dataclass(frozen=True)
class Options:
    """`LatentClassModel.regress` says what each means. None stands for the default."""

    family: str | None = None
    event: str | None = None
    offset: str | None = None
    membership: str | None = None
    variance: str = "common"
    reference: Hashable | None = None
    se: str | None = None
    level: float = 0.95
    replicates: int | None = None
    imputations: int | None = None
    prior: Prior | None = None
    chains: int | None = None
    draws: int | None = None
    burn_in: int | None = None
    thin: int | None = None
    executor: Executor | None = None

    def __post_init__(self) -> None:
        fraction("level", self.level)
        if self.se is not None:
            choice("se", self.se, ("hessian", "sandwich", "bootstrap"))
        if self.prior is not None and not isinstance(self.prior, Prior):
            raise InputError(f"prior must be a jointlca.Prior, not {self.prior!r}.")
        for name, least in _LEAST.items():
            if getattr(self, name) is not None:
                number = whole_number(name, getattr(self, name), least, 10**7)
                object.__setattr__(self, name, number)
        if self.replicates is not None and self.se != "bootstrap":
            raise InputError("replicates is for the bootstrap. Give se='bootstrap' too.")

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Options":
        for name in given:
            choice("Each option", name, [field.name for field in fields(cls)])
        return cls(**given)

    @staticmethod
    def used_by(method: str, given: dict[str, Any]) -> dict[str, Any]:
        """Those of some options for many methods that this one takes."""
        useless = ("se", "replicates") if method == "bayes" else ()
        return {
            name: value
            for name, value in given.items()
            if _USERS.get(name, method) == method and name not in useless
        }

    def require_used_by(self, methods: list[str]) -> None:
        """Refuse an argument that would do nothing, since the user expects it to do something."""
        for name, user in _USERS.items():
            if getattr(self, name) is not None and user not in methods:
                raise InputError(f"{name} is for method={user!r}.")
        if self.se is not None and methods == ["bayes"]:
            raise InputError("method='bayes' takes its intervals from the posterior. Leave out se.")
