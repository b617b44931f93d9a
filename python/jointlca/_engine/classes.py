"""The core's calls on a latent class model."""

from dataclasses import dataclass
from functools import cached_property, partial

from jointlca._engine.convert import (
    core_em,
    core_parameters,
    core_sample,
    core_search_options,
    plain_covariance,
    plain_parameters,
    plain_starts,
)
from jointlca._engine.native import Portable, core, running
from jointlca.data.arrays import Codes, Covariance, Floats, Parameters, Sample, Search, Structures
from jointlca.spec.settings import Settings


@dataclass(frozen=True)
class Rows(Portable):
    """What needs a sample and no fitted parameters."""

    _plain: Sample

    @cached_property
    def _sample(self) -> "core.Sample":
        return core_sample(self._plain)

    def search(
        self, shape: Parameters, starts: tuple[int, int], settings: Settings, *, is_start: bool
    ) -> Search:
        """`starts` is how many at a time, and at most. With `is_start`, `shape` is the first."""
        options = core_search_options(shape, starts, settings, is_start=is_start)
        again = partial(self.search, shape, starts, settings, is_start=is_start)
        with running(settings, f"{shape.classes} classes", again) as execution:
            found = core.search_classes(self._sample, options, execution)
        values = plain_parameters(found.parameters, shape.structures)
        return Search(**vars(plain_starts(found)), parameters=values)

    def variance(self, values: Floats) -> Floats:
        """The sampling covariance of the columns' weighted totals, whose mean is taken to be 0."""
        return self._sample.variance_of_totals(values)


@dataclass(frozen=True)
class Model(Portable):
    """Parameters evaluated on a sample."""

    _sample: Sample
    _values: Parameters
    _settings: Settings

    @cached_property
    def _inputs(self) -> tuple["core.Sample", "core.Parameters"]:
        return core_sample(self._sample), core_parameters(self._values)

    def loglik(self) -> float:
        with running(self._settings) as execution:
            return core.loglik(*self._inputs, execution)

    def shares(self) -> Floats:
        with running(self._settings) as execution:
            return core.shares(*self._inputs, execution)

    def posterior(self) -> Floats:
        with running(self._settings) as execution:
            return core.posterior(*self._inputs, execution)

    def total_entropy(self) -> float:
        with running(self._settings) as execution:
            return core.total_entropy(*self._inputs, execution)

    def design_effect(self) -> float:
        with running(self._settings) as execution:
            return core.design_effect(*self._inputs, execution)

    def pattern_fit(self) -> tuple[float, float, float]:
        """Return G2, X2 and the number of people that they cover."""
        with running(self._settings) as execution:
            found = core.pattern_fit(*self._inputs, execution)
        return found.g2, found.x2, found.people

    def classification(self, folds: int) -> tuple[Floats, Floats]:
        """Return summed class probabilities by assigned class, and by true class."""
        settings = self._settings
        with running(settings, "folds") as execution:
            found = core.classification_tables(
                *self._inputs, execution, folds, settings.seed, core_em(settings)
            )
        return found.by_assigned, found.by_true

    def pair_fits(self) -> tuple[Floats, ...]:
        """Return, by pair: people, G2, X2, observed and expected log odds ratios, and the error."""
        with running(self._settings) as execution:
            return core.pair_fits(*self._inputs, execution)

    def pair_scores(self) -> tuple[Floats, Floats]:
        """Return each pair's score statistic and its degrees of freedom."""
        with running(self._settings, "pairs") as execution:
            return core.pair_scores(*self._inputs, execution, self._settings.seed)

    def bootstrap_pairs(self, replicates: int) -> tuple[Floats, int]:
        """Return each pair's p-value, and the number of replicates that failed."""
        settings = self._settings
        with running(settings, "bootstrap", partial(self.bootstrap_pairs, replicates)) as execution:
            return core.bootstrap_pairs(
                *self._inputs, execution, replicates, settings.seed, core_em(settings)
            )

    def null_likelihood_ratios(self, larger: Parameters, starts: int, replicates: int) -> Floats:
        """Against a model shaped like `larger`, in samples drawn from this one."""
        options = core_search_options(larger, (starts, starts), self._settings)
        again = partial(self.null_likelihood_ratios, larger, starts, replicates)
        with running(self._settings, f"test of {larger.classes} classes", again) as execution:
            return core.null_likelihood_ratios(*self._inputs, execution, options, replicates)

    def refit_shares(self) -> tuple[Parameters, float]:
        """Return the best parameters with the items held, and their log-likelihood."""
        with running(self._settings) as execution:
            values, loglik = core.refit_shares(*self._inputs, execution, core_em(self._settings))
        return plain_parameters(values, Structures()), loglik

    def simulate(self, people: int, seed: int) -> tuple[list[int], list[int], Codes, Floats]:
        """Return the row whose covariates each person has, their class, answers and readings."""
        with running(self._settings) as execution:
            return core.simulate(*self._inputs, execution, people, seed)

    def covariance(self) -> Covariance:
        with running(self._settings) as execution:
            return plain_covariance(core.covariance(*self._inputs, execution))
