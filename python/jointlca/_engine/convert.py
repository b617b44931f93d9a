"""Plain values as the core's types, and back."""

import numpy as np

from jointlca._engine.native import core
from jointlca.data.arrays import Covariance, Parameters, Sample, Starts, Structures, Study
from jointlca.spec.settings import Settings


def core_em(settings: Settings) -> "core.EmOptions":
    return core.EmOptions(settings.tolerance, settings.max_iterations)


def core_sample(sample: Sample) -> "core.Sample":
    given = sample.design
    design = core.Design(given.cluster_of_row, given.stratum_of_cluster) if given else None
    return core.Sample(
        sample.codes,
        sample.levels,
        sample.tables,
        sample.counts,
        sample.membership,
        design,
        sample.continuous,
    )


def core_parameters(values: Parameters) -> "core.Parameters":
    return core.Parameters(
        values.membership,
        values.item_probs,
        values.intercepts,
        values.slopes,
        values.log_dispersions,
        core_structures(values.structures),
        values.structured,
        values.means,
        values.log_spreads,
        values.baseline,
    )


def core_structures(structures: Structures) -> "core.Structures":
    pieces = [getattr(core, piece.kind)(*piece.arguments) for piece in structures.pieces]
    return core.Structures(pieces, structures.class_kinds)


def core_outcome(study: Study) -> "core.OutcomeData":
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


def core_study(study: Study, settings: Settings, imputations: int) -> "core.Study":
    return core.Study(
        core_sample(study.sample),
        core_parameters(study.classes),
        study.complete * 1.0,
        study.membership,
        core_outcome(study),
        core_em(settings),
        settings.seed,
        imputations,
        np.empty((0, 0)) if study.given_items is None else study.given_items,
    )


def plain_parameters(values: "core.Parameters", structures: Structures) -> Parameters:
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


def plain_covariance(covariance: "core.Covariance") -> Covariance:
    return Covariance(covariance.matrix, covariance.flat)


def core_search_options(
    shape: Parameters, starts: tuple[int, int], settings: Settings, *, is_start: bool = False
) -> "core.SearchOptions":
    """For a model with the classes, structures and kind of spreads that `shape` has."""
    return core.SearchOptions(
        shape.classes,
        *starts,
        settings.seed,
        core_em(settings),
        core_parameters(shape) if is_start else None,
        core_structures(shape.structures),
        shape.log_spreads.shape[1] > 1,
    )


def plain_starts(found: "core.Starts") -> Starts:
    columns = {
        name: [getattr(climb, name) for climb in found.starts]
        for name in ("loglik", "iterations", "converged")
    }
    columns["reached_best"] = found.reached_best
    return Starts(found.best.loglik, found.best.converged, columns, settled=found.settled)
