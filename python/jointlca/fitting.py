"""Fitting latent classes."""

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import MAX_CLASSES, MAX_PARAMETERS, Parameters, Settings, Starts
from jointlca.errors import FitError, InputError, listed, warn
from jointlca.executors import using
from jointlca.prepare.arguments import checked_settings, whole_number
from jointlca.prepare.design import DesignColumns
from jointlca.prepare.measurement import Measurement
from jointlca.prepare.starts import mean_levels, require_same_classes, start_values, with_normals
from jointlca.prepare.survey import Survey, prepare_survey
from jointlca.restrictions import Constraint, Dependence
from jointlca.results.class_notes import order_notes, unassigned_notes
from jointlca.results.classes import LatentClassModel

STARTS = 20
_MOST_STARTS = 200


def fit(
    data: object,
    items: Iterable[Hashable],
    classes: int,
    *,
    freq: Hashable | None = None,
    membership: str | None = None,
    dependent: Sequence[Dependence] | None = None,
    constraints: Sequence[Constraint] | None = None,
    missing: Sequence[object] | Mapping[Any, Sequence[object]] | None = None,
    levels: Mapping[Any, Sequence[Hashable]] | None = None,
    continuous: Iterable[Hashable] | None = None,
    variance: str | None = None,
    weights: Hashable | None = None,
    strata: Hashable | None = None,
    cluster: Hashable | None = None,
    starts: int | None = None,
    start: LatentClassModel | pd.DataFrame | dict[Any, Any] | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | None = None,
    tol: float = 1e-10,
    max_iter: int = 10_000,
    progress: bool = True,
) -> LatentClassModel:
    """Fit a latent class model to categorical items by maximum likelihood.

    Args:
        data: A pandas or polars data frame.
        items: The columns that measure the classes. Every row with an answer is used.
        classes: How many classes. They are labelled 1, 2, ... by falling share.
        freq: A column of counts, for a table of answer patterns.
        membership: Covariates that predict class, such as `"age + sex"`.
        dependent: Items that stay related within a class: each a tuple of items, which is fitted
            as one joint item, a `Loglinear` or a `SecondLatent`.
        constraints: Each a `Fixed`, an `Equal` or an `Ordered`.
        missing: Codes that mean missing: a list for the items, or lists by column, which may
            also name outcomes and covariates.
        levels: The order of the levels of some items.
        continuous: Columns that measure the classes too, and are normal within each. With these,
            `items` may be empty.
        variance: Of those: `"class"`, the default, for each class's own, or `"common"`.
        weights: A column of sampling weights. Their scale does not matter, and a row with 0 is left
            out but stays in the design, which is the right way to study a subgroup.
        strata: A column of strata.
        cluster: A column of primary sampling units. They may be numbered afresh in each stratum.
        starts: Exactly this many random starts. By default 20, and then more, some of them built
            from the best maxima so far, until a higher maximum is unlikely. A note says if it is
            still likely at the end.
        start: A model or item probabilities to start from, which fixes the order of the classes.
            It is the only start unless `starts` is given.
        seed: One seed gives one result, whatever `threads` is.
        threads: By default, all cores.
        executor: A `concurrent.futures.Executor` or a Dask client to run the starts on.
        tol: A start stops when it has less than this to gain, in log-likelihood per person.
        max_iter: The most passes over the data for one start.
        progress: Whether long work shows a progress bar.

    Raises:
        InputError: The data or an argument cannot be used.
        FitError: The items cannot identify this many classes.
    """
    classes = whole_number("classes", classes, 1, MAX_CLASSES)
    plan = Plan.of(
        data,
        items,
        freq=freq,
        membership=membership,
        dependent=dependent,
        constraints=constraints,
        missing=missing,
        levels=levels,
        continuous=continuous,
        variance=variance,
        weights=weights,
        strata=strata,
        cluster=cluster,
        starts=starts,
        seed=seed,
        threads=threads,
        tol=tol,
        max_iter=max_iter,
        progress=progress,
    )
    with using(executor):
        model = plan.fit(classes, start)
    warn(model.notes)
    return model


@dataclass(frozen=True)
class Plan:
    """Everything about a fit but its number of classes."""

    survey: Survey
    dependent: object
    constraints: object
    starts: int | None
    settings: Settings

    @classmethod
    def of(cls, data: object, items: object, **given: Any) -> "Plan":
        """Takes every keyword of `fit` but `start` and `executor`."""
        settings = checked_settings(
            *(given.pop(name) for name in ("seed", "tol", "max_iter", "threads", "progress"))
        )
        design = DesignColumns(given.pop("weights"), given.pop("strata"), given.pop("cluster"))
        dependent, constraints, starts = map(given.pop, ("dependent", "constraints", "starts"))
        survey = prepare_survey(data, items, design=design, **given)
        return cls(survey, dependent, constraints, starts, settings)

    def fit(self, classes: int, start: object = None) -> LatentClassModel:
        survey = self.survey.restricted(classes, self.dependent, self.constraints)
        return _search(survey, self.starts, start, self.settings)


def refitted(
    model: LatentClassModel,
    dependent: object,
    constraints: object,
    start: LatentClassModel | None = None,
) -> LatentClassModel:
    """A model of the same rows with other restrictions."""
    model._survey.require_rows()
    return Plan(model._survey, dependent, constraints, None, model._settings).fit(
        len(model.labels), start
    )


def _search(
    survey: Survey, starts: int | None, start: object, settings: Settings
) -> LatentClassModel:
    layout = survey.measurement
    classes = layout.classes
    _require_identifiable(layout)
    is_one_enough = start is not None or (classes == 1 and not layout.restrictions)
    counts = start_counts(starts, is_one_enough=is_one_enough)
    first = _start(survey, start)
    free = _free_fit(survey, settings) if start is None and layout.ordered_items else None
    if free:
        order = np.argsort(mean_levels(layout, free.item_probs.to_numpy()))
        first = _start(survey, free.item_probs.iloc[:, order].clip(0, 1))
    shape = first or layout.blank_parameters(1)
    search = _engine.Rows(survey.sample).search(shape, counts, settings, is_start=bool(first))
    search = search.shifted(survey.loglik_shift)
    # The sorted free fit is itself the best of many starts.
    is_backed = start is None and first is not None and search.starts["reached_best"][0]
    notes = (
        *survey.notes,
        *search_notes(
            search, searched=(start is None or counts[0] > 1) and classes > 1 and not is_backed
        ),
    )
    labels = start.labels if isinstance(start, LatentClassModel) else tuple(range(1, classes + 1))
    model = LatentClassModel(labels, notes, survey, search, settings)
    if start is not None and first is not None and layout.class_kinds:
        require_same_classes(layout, first, search.parameters)
    if _may_be_unidentified(layout) and model.converged and model._errors_are_cheap:
        _require_identified(model)
    of_classes = [*unassigned_notes(model), *(order_notes(model, free) if free else ())]
    return replace(model, notes=(*notes, *of_classes)) if of_classes else model


def start_counts(starts: object, *, is_one_enough: bool) -> tuple[int, int]:
    """How many starts to run at a time, and at most, unless they are cheap."""
    if starts is not None:
        return (whole_number("starts", starts, 1, 1_000_000),) * 2
    return (1, 1) if is_one_enough else (STARTS, _MOST_STARTS)


def _free_fit(survey: Survey, settings: Settings) -> LatentClassModel:
    """Every order of the classes is a local maximum, so random starts alone often miss the best."""
    survey = survey.restricted(survey.measurement.classes, survey.measurement.dependent, None)
    layout = survey.measurement
    starts = start_counts(None, is_one_enough=False)
    free = _engine.Rows(survey.sample).search(
        layout.blank_parameters(1), starts, settings, is_start=False
    )
    return LatentClassModel(tuple(range(1, layout.classes + 1)), (), survey, free, settings)


def _require_identifiable(layout: Measurement) -> None:
    classes = layout.classes
    parameters, cells = layout.n_params + classes - 1, math.prod(layout.codebook.sizes)
    if parameters > MAX_PARAMETERS:
        raise InputError(
            f"The model has {parameters:,} parameters, and the limit is {MAX_PARAMETERS:,}."
        )
    if parameters >= cells and not layout.continuous:
        having = f", with {'; '.join(layout.description)}," if layout.description else ""
        raise FitError(
            f"{classes} classes{having} need {parameters} parameters, but the items have only "
            f"{cells} answer patterns, which can identify at most {cells - 1}. Use fewer classes "
            "or more items."
        )


def _may_be_unidentified(layout: Measurement) -> bool:
    """Restrictions can use up what identifies the classes, which no count of parameters shows.

    The check costs as much as the fit, so it is skipped where there are plenty of items.
    """
    if any(each.piece.kind in ("SecondLatent", "Tied") for each in layout.restrictions):
        return True
    return layout.has_dependence and has_few_items(layout)


def has_few_items(layout: Measurement) -> bool:
    """Whether Kruskal's condition fails, that the tables split into three groups with enough cells
    to identify the classes (Allman, Matias and Rhodes 2009)."""
    if layout.continuous:
        return False
    groups = [1, 1, 1]
    for cells in sorted(layout.table_sizes, reverse=True):
        groups[groups.index(min(groups))] *= cells
    return sum(min(cells, layout.classes) for cells in groups) < 2 * layout.classes + 2


def _require_identified(model: LatentClassModel) -> None:
    if not model.identified:
        items = model._items.unidentified(model._items_covariance) or list(
            model._survey.codebook.levels
        )
        raise FitError(
            f"With {'; '.join(model._survey.measurement.description)}, the model is not "
            f"identified: other values for {listed(items)} fit equally well. Use fewer classes, "
            "less dependence or other constraints."
        )


def _start(survey: Survey, start: object) -> Parameters | None:
    if start is None:
        return None
    if isinstance(start, LatentClassModel):
        values = start_values(survey, start.item_probs, start.shares.to_numpy())
        units = survey.measurement.continuous
        if units and start._survey.measurement.continuous:
            return with_normals(values, units, start.means, start.sds)
        return values
    return start_values(survey, start, np.ones(survey.measurement.classes))


def search_notes(search: Starts, *, searched: bool) -> list[str]:
    if not search.converged:
        return [
            "The best start had not converged when it ran out of iterations, so these are not "
            "maximum likelihood estimates. Raise max_iter."
        ]
    reached = search.starts["reached_best"]
    if searched and not search.settled:
        return [
            "The search is not settled, so a higher maximum is likely to exist: "
            f"{sum(reached):,} of {len(reached):,} starts reached the best log-likelihood. "
            "Try other seeds, more starts or fewer classes."
        ]
    return []
