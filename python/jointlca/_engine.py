"""The only importer of the extension: plain arrays in, plain arrays out."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from copy import copy
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from jointlca.arrays import (
    ChainParameters,
    Codes,
    CorePrior,
    Covariance,
    Estimate,
    Floats,
    Panel,
    Parameters,
    Replicates,
    Sample,
    Schedule,
    Search,
    Settings,
    Starts,
    Structures,
    Study,
)
from jointlca.errors import FitError
from jointlca.progress import ProgressBar

if TYPE_CHECKING:
    from jointlca import _core as core
else:
    from jointlca._cpu import runs_avx2

    _portable = not runs_avx2 or os.environ.get("JOINTLCA_PORTABLE") == "1"
    core = import_module("jointlca._core" if _portable else "jointlca._core_avx2")


@contextmanager
def _running(settings: Settings, task: str = "") -> Iterator["core.Execution"]:
    with closing(ProgressBar(task)) as bar:
        try:
            yield core.Execution(settings.threads, bar.update if settings.progress else None)
        except core.FitError as error:
            raise FitError(str(error)) from None


def _em(settings: Settings) -> "core.EmOptions":
    return core.EmOptions(settings.tolerance, settings.max_iterations)


def _sample(sample: Sample) -> "core.Sample":
    given = sample.design
    design = core.Design(given.cluster_of_row, given.stratum_of_cluster) if given else None
    return core.Sample(
        sample.codes,
        sample.levels,
        sample.tables,
        sample.counts,
        sample.membership,
        design,
        sample.readings,
    )


def _parameters(values: Parameters) -> "core.Parameters":
    return core.Parameters(
        values.membership,
        values.item_probs,
        values.intercepts,
        values.slopes,
        values.log_dispersions,
        _structures(values.structures),
        values.structured,
        values.means,
        values.log_spreads,
        values.baseline,
    )


def _structures(structures: Structures) -> "core.Structures":
    pieces = [getattr(core, piece.kind)(*piece.arguments) for piece in structures.pieces]
    return core.Structures(pieces, structures.class_kinds)


def _outcome(study: Study) -> "core.OutcomeData":
    return core.OutcomeData(
        study.family,
        study.dispersion_by_class,
        study.y,
        study.observed * 1.0,
        study.covariates,
        study.varying,
        study.offset,
        study.predictors,
    )


def _study(study: Study, settings: Settings, imputations: int) -> "core.Study":
    return core.Study(
        _sample(study.sample),
        _parameters(study.classes),
        study.complete * 1.0,
        study.membership,
        _outcome(study),
        _em(settings),
        settings.seed,
        imputations,
        np.empty((0, 0)) if study.given_items is None else study.given_items,
    )


def _plain_parameters(values: "core.Parameters", structures: Structures) -> Parameters:
    return Parameters(
        values.membership,
        values.item_probs,
        values.intercepts,
        values.slopes,
        values.log_dispersions,
        structures,
        values.structured,
        values.reported_items(),
        values.means,
        values.log_spreads,
        values.baseline,
    )


def _plain_covariance(covariance: "core.Covariance") -> Covariance:
    return Covariance(covariance.matrix, covariance.flat)


def _search_options(
    shape: Parameters, starts: tuple[int, int], settings: Settings, *, is_start: bool = False
) -> "core.SearchOptions":
    """For a model with the classes, structures and kind of spreads that `shape` has."""
    return core.SearchOptions(
        shape.classes,
        *starts,
        settings.seed,
        _em(settings),
        _parameters(shape) if is_start else None,
        _structures(shape.structures),
        shape.log_spreads.shape[1] > 1,
    )


def _plain_starts(found: "core.Starts") -> Starts:
    columns = {
        name: [getattr(climb, name) for climb in found.starts]
        for name in ("loglik", "iterations", "converged")
    }
    return Starts(
        found.best.loglik, found.best.converged, columns | {"reached_best": found.reached_best}
    )


def search_classes(
    sample: Sample,
    shape: Parameters,
    starts: tuple[int, int],
    settings: Settings,
    *,
    is_start: bool,
) -> Search:
    """`starts` is how many to run at a time, and at most. With `is_start`, `shape` is the first."""
    options = _search_options(shape, starts, settings, is_start=is_start)
    with _running(settings, f"{shape.classes} classes") as execution:
        found = core.search_classes(_sample(sample), options, execution)
    values = _plain_parameters(found.parameters, shape.structures)
    return Search(**vars(_plain_starts(found)), parameters=values)


class Model:
    """Parameters evaluated on a sample."""

    def __init__(self, sample: Sample, values: Parameters, settings: Settings) -> None:
        self._inputs = (_sample(sample), _parameters(values))
        self._settings = settings

    def loglik(self) -> float:
        with _running(self._settings) as execution:
            return core.loglik(*self._inputs, execution)

    def shares(self) -> Floats:
        with _running(self._settings) as execution:
            return core.shares(*self._inputs, execution)

    def posterior(self) -> Floats:
        with _running(self._settings) as execution:
            return core.posterior(*self._inputs, execution)

    def total_entropy(self) -> float:
        with _running(self._settings) as execution:
            return core.total_entropy(*self._inputs, execution)

    def pattern_fit(self) -> tuple[float, float, float]:
        """Return G2, X2 and the number of people that they cover."""
        with _running(self._settings) as execution:
            found = core.pattern_fit(*self._inputs, execution)
        return found.g2, found.x2, found.people

    def classification(self, folds: int) -> tuple[Floats, Floats]:
        """Return summed class probabilities by assigned class, and by true class."""
        settings = self._settings
        with _running(settings, "folds") as execution:
            found = core.classification_tables(
                *self._inputs, execution, folds, settings.seed, _em(settings)
            )
        return found.by_assigned, found.by_true

    def pair_fits(self) -> tuple[Floats, ...]:
        """Return, by pair: people, G2, X2, observed and expected log odds ratios, and the error."""
        with _running(self._settings) as execution:
            return core.pair_fits(*self._inputs, execution)

    def pair_scores(self) -> tuple[Floats, Floats]:
        """Return each pair's score statistic and its degrees of freedom."""
        with _running(self._settings, "pairs") as execution:
            return core.pair_scores(*self._inputs, execution, self._settings.seed)

    def bootstrap_pairs(self, replicates: int) -> tuple[Floats, int]:
        """Return each pair's p-value, and the number of replicates that failed."""
        settings = self._settings
        with _running(settings, "bootstrap") as execution:
            return core.bootstrap_pairs(
                *self._inputs, execution, replicates, settings.seed, _em(settings)
            )

    def null_likelihood_ratios(self, larger: Parameters, starts: int, replicates: int) -> Floats:
        """Against a model shaped like `larger`, in samples drawn from this one."""
        options = _search_options(larger, (starts, starts), self._settings)
        with _running(self._settings, f"test of {larger.classes} classes") as execution:
            return core.null_likelihood_ratios(*self._inputs, execution, options, replicates)

    def refit_shares(self) -> tuple[Parameters, float]:
        """Return the best parameters with the items held, and their log-likelihood."""
        with _running(self._settings) as execution:
            values, loglik = core.refit_shares(*self._inputs, execution, _em(self._settings))
        return _plain_parameters(values, Structures()), loglik

    def simulate(self, people: int, seed: int) -> tuple[list[int], list[int], Codes, Floats]:
        """Return the row whose covariates each person has, their class, answers and readings."""
        with _running(self._settings) as execution:
            return core.simulate(*self._inputs, execution, people, seed)

    def covariance(self) -> Covariance:
        with _running(self._settings) as execution:
            return _plain_covariance(core.covariance(*self._inputs, execution))


class Totals:
    """Weighted totals over a sample's rows."""

    def __init__(self, sample: Sample) -> None:
        self._sample = _sample(sample)

    def variance(self, values: Floats) -> Floats:
        """The sampling covariance of the columns' totals, whose mean is taken to be 0."""
        return self._sample.variance_of_totals(values)


class Estimation:
    """The ways to fit one study."""

    def __init__(self, study: Study, settings: Settings, imputations: int = 1) -> None:
        self._structures = study.classes.structures
        self._study = _study(study, settings, imputations)
        self._settings = settings

    def with_outcome(self, study: Study) -> "Estimation":
        """For the same classes, whose uncertainty is then found only once."""
        other = copy(self)
        other._study = self._study.with_outcome(_outcome(study))
        return other

    def design_effect(self) -> float:
        with _running(self._settings) as execution:
            return core.design_effect(self._study, execution)

    def estimate(self, method: str, *, robust: bool) -> Estimate:
        with _running(self._settings, method) as execution:
            found = core.estimate(self._study, method, robust, execution)
        return Estimate(
            _plain_parameters(found.parameters, self._structures),
            found.loglik,
            _plain_covariance(found.covariance),
            found.df,
            found.pooled,
            found.between,
        )

    def bootstrap(
        self, methods: Sequence[str], replicates: int, joint_fit: Parameters | None
    ) -> tuple[list[Replicates], Floats]:
        """Return each method's replicates, and the joint fit's drift statistic in each."""
        start = None if joint_fit is None else _parameters(joint_fit)
        with _running(self._settings, "bootstrap") as execution:
            found = core.bootstrap(self._study, methods, replicates, start, execution)
        return [Replicates(each.values, each.flat) for each in found.by_estimator], found.drift

    def sample_posterior(self, prior: CorePrior, schedule: Schedule) -> tuple[Floats, int, Floats]:
        """Return draws by (chain, draw, parameter), how many switched labels, and any baseline."""
        normals: dict[str, Any] = {
            name: core.NormalPrior(**vars(getattr(prior, name)))
            for name in ("membership", "outcome")
        }
        inputs = core.Prior(**vars(prior) | normals), core.ChainOptions(**vars(schedule))
        with _running(self._settings, "chains") as execution:
            found = core.sample_posterior(self._study, *inputs, execution)
        return (
            found.values.T.reshape(len(schedule.start_orders), schedule.draws, -1),
            found.switched,
            found.mean_jumps,
        )

    def cumulative_hazard(self, fitted: Parameters) -> Floats:
        """At each event time; empty without a baseline hazard."""
        return core.cumulative_hazard(self._study, _parameters(fitted))

    def drift(self, fitted: Parameters) -> tuple[float, float]:
        """Return the drift statistic and how far the posteriors moved."""
        with _running(self._settings) as execution:
            found = core.drift_of(self._study, _parameters(fitted), execution)
        return found.statistic, found.moved

    def drift_from_covariates(self) -> float:
        with _running(self._settings) as execution:
            return core.drift_from_covariates(self._study, execution).statistic

    def posterior(self, fitted: Parameters) -> Floats:
        with _running(self._settings) as execution:
            return core.joint_posterior(self._study, _parameters(fitted), execution)


class Chain:
    """Transition models of one panel."""

    def __init__(self, panel: Panel, settings: Settings) -> None:
        self._panel = core.Panel(_sample(panel.stacked), panel.initial)
        self._settings = settings

    def search(
        self, shape: ChainParameters, starts: tuple[int, int] | None
    ) -> tuple[ChainParameters, Starts]:
        """Without `starts`, `shape` is the one start."""
        options = _search_options(
            Parameters(shape.initial, shape.item_probs[0]), starts or (1, 1), self._settings
        )
        with _running(self._settings, f"{shape.classes} classes") as execution:
            found = core.search_chains(
                self._panel, _chain(shape), starts is None, options, execution
            )
        values = found.parameters
        return ChainParameters(values.initial, values.moves, values.item_probs), _plain_starts(
            found
        )

    def estimates(self, values: ChainParameters) -> tuple[Floats, Covariance]:
        with _running(self._settings, "standard errors") as execution:
            estimates, covariance = core.chain_estimates(self._panel, _chain(values), execution)
        return estimates, _plain_covariance(covariance)

    def smoothed(self, values: ChainParameters) -> tuple[Floats, Floats]:
        """Return each stacked row's posterior, and the people expected to make each move."""
        with _running(self._settings) as execution:
            posterior, flows = core.smoothed(self._panel, _chain(values), execution)
        return posterior, np.array(flows)


def _chain(values: ChainParameters) -> "core.ChainParameters":
    return core.ChainParameters(values.initial, values.moves, values.item_probs)
