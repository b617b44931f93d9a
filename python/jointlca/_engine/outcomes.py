"""The core's calls on classes with an outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from jointlca._engine.convert import (
    core_outcome,
    core_parameters,
    core_study,
    plain_covariance,
    plain_parameters,
)
from jointlca._engine.native import Portable, core, running
from jointlca.data.arrays import (
    CorePrior,
    Estimate,
    Floats,
    Movement,
    Parameters,
    Replicates,
    Schedule,
    Study,
)
from jointlca.spec.settings import Settings


@dataclass(frozen=True)
class Estimation(Portable):
    """The ways to fit one study."""

    _plain: Study
    _settings: Settings
    _imputations: int = 1

    @cached_property
    def _study(self) -> "core.Study":
        return core_study(self._plain, self._settings, self._imputations)

    def with_outcome(self, study: Study) -> "Estimation":
        """For the same classes, whose uncertainty is then found only once."""
        other = Estimation(study, self._settings, self._imputations)
        vars(other)["_study"] = self._study.with_outcome(core_outcome(study))
        return other

    def estimate(self, method: str, *, robust: bool) -> Estimate:
        with running(self._settings, method) as execution:
            found = core.estimate(self._study, method, robust, execution)
        return Estimate(
            plain_parameters(found.parameters, self._plain.classes.structures),
            found.loglik,
            plain_covariance(found.covariance),
            found.df,
            found.pooled,
            found.between,
        )

    def bootstrap(
        self, methods: Sequence[str], replicates: int, joint_fit: Parameters | None
    ) -> tuple[list[Replicates], Floats]:
        """Return each method's replicates, and the joint fit's drift statistic in each."""
        start = None if joint_fit is None else core_parameters(joint_fit)
        again = partial(self.bootstrap, methods, replicates, joint_fit)
        with running(self._settings, "bootstrap", again) as execution:
            found = core.bootstrap(self._study, methods, replicates, start, execution)
        plain = [Replicates(each.values, each.flat, each.escapes) for each in found.by_estimator]
        return plain, found.drift

    def sample_posterior(self, prior: CorePrior, schedule: Schedule) -> tuple[Floats, int, Floats]:
        """Return draws by (chain, draw, parameter), how many switched labels, and any baseline."""
        normals: dict[str, Any] = {
            name: core.NormalPrior(**vars(getattr(prior, name)))
            for name in ("membership", "outcome")
        }
        inputs = core.Prior(**vars(prior) | normals), core.ChainOptions(**vars(schedule))
        with running(
            self._settings, "chains", partial(self.sample_posterior, prior, schedule)
        ) as execution:
            found = core.sample_posterior(self._study, *inputs, execution)
        return (
            found.values.T.reshape(len(schedule.start_orders), schedule.draws, -1),
            found.switched,
            found.mean_jumps,
        )

    def cumulative_hazard(self, fitted: Parameters) -> Floats:
        """At each event time; empty without a baseline hazard."""
        return core.cumulative_hazard(self._study, core_parameters(fitted))

    def drift(self, fitted: Parameters) -> Movement:
        with running(self._settings) as execution:
            found = core.drift_of(self._study, core_parameters(fitted), execution)
        return _movement(found)

    def drift_from_covariates(self) -> Movement:
        with running(self._settings) as execution:
            return _movement(core.drift_from_covariates(self._study, execution))

    def dropout_statistic(self) -> float:
        with running(self._settings) as execution:
            return core.dropout_statistic(self._study, execution)

    def has_own_shares(self) -> bool:
        """Whether the rows with an outcome differ from the rest in their shares, if at all."""
        with running(self._settings) as execution:
            return core.has_own_shares(self._study, execution)

    def posterior(self, fitted: Parameters) -> Floats:
        with running(self._settings) as execution:
            return core.joint_posterior(self._study, core_parameters(fitted), execution)


def _movement(found: "core.Drift") -> Movement:
    return Movement(found.statistic, found.moved, found.shares, found.share_changes)
