"""The functions that fit models."""

import inspect
from collections.abc import Hashable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import pandas as pd

from jointlca._engine.executors import using
from jointlca.api.base import publish, record_of
from jointlca.api.classes import Classes
from jointlca.api.models import LatentClassModel
from jointlca.api.search import ClassSearch
from jointlca.api.transitions import TransitionModel
from jointlca.data.arrays import MAX_CLASSES
from jointlca.data.formulas import parse_regression
from jointlca.data.frames import Column
from jointlca.data.values import as_list
from jointlca.errors import InputError, warn
from jointlca.estimation.class_counts import fit_candidates
from jointlca.estimation.classes.search import Plan
from jointlca.estimation.transitions.search import fit_panel
from jointlca.spec.checks import choice, whole_number
from jointlca.spec.options import Options
from jointlca.spec.restrictions import Constraint, Dependence

_REPLICATES = 99

_FOR_THE_OUTCOME = ("family", "event", "offset")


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
        model = plan.fit(classes, record_of(start) if isinstance(start, Classes) else start)
    warn(model.notes)
    return publish(LatentClassModel, model)


def compare_classes(
    data: object,
    items: Iterable[Hashable],
    classes: Iterable[int] = range(1, 7),
    blrt: bool | int = False,
    outcome: str | None = None,
    outcome_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> ClassSearch:
    """Fit several numbers of classes to the same rows, and tabulate how well each does.

    A number that cannot be fitted is marked, and the rest go on.

    Args:
        data: A pandas or polars data frame.
        items: The columns that measure the classes.
        classes: The numbers of classes, such as `range(1, 7)`.
        blrt: Whether to test each against one class fewer by the bootstrap likelihood-ratio test.
            True takes 99 replicates, and a number takes that many.
        outcome: A formula as for `regress`, to compare joint models of the items and that outcome.
        outcome_options: Those of `regress` for the joint models, such as `{"variance": "class"}`.
        options: Those of `fit` but `start`; and with `outcome`, its `family`, `event` and `offset`.
            `membership` applies to the joint models too.
    """
    counts = sorted({whole_number("classes", k, 1, MAX_CLASSES) for k in as_list(classes)})
    if not counts:
        raise InputError("classes is empty. Give some numbers, such as range(1, 7).")
    replicates = _REPLICATES if blrt is True else blrt and whole_number("blrt", blrt, 19, 10**6)
    known = {
        name: parameter.default
        for name, parameter in inspect.signature(fit).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY and name != "start"
    }
    for name in options:
        choice("Each option", name, [*known, *(_FOR_THE_OUTCOME if outcome else ())])
    if outcome_options and not outcome:
        raise InputError("outcome_options needs an outcome.")
    shared = {name: options.pop(name, None) for name in _FOR_THE_OUTCOME}
    regression = Options.of(
        {**shared, "membership": options.get("membership"), **(outcome_options or {})}
    )
    if outcome is not None:
        parse_regression(outcome)
    options = known | options
    executor = options.pop("executor")
    plan = Plan.of(data, items, **options)
    if replicates and plan.dataset.sample.design:
        raise InputError(
            "The likelihood-ratio test simulates independent people, so it is not valid under a "
            "survey design. Compare BIC instead."
        )

    with using(executor):
        search = fit_candidates(plan, counts, int(replicates or 0), outcome, regression)
    marks = (f"With {count} classes: {problem}." for count, problem in search.problems.items())
    warn([*search.notes, *marks])
    return publish(ClassSearch, search)


def fit_transitions(
    data: object,
    items: Iterable[Hashable],
    classes: int,
    *,
    id: Column,
    time: Column,
    stationary: bool = True,
    invariant: bool = True,
    membership: str | None = None,
    transitions: str | None = None,
    missing: Sequence[object] | Mapping[Any, Sequence[object]] | None = None,
    levels: Mapping[Any, Sequence[Hashable]] | None = None,
    starts: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    executor: Executor | None = None,
    tol: float = 1e-10,
    max_iter: int = 10_000,
    progress: bool = True,
) -> TransitionModel:
    """Fit a latent transition model to panel data, with a row for each person and wave.

    People may miss waves, join late and leave early. The arguments not listed are those of `fit`.

    Args:
        data: A pandas or polars data frame.
        items: The columns that measure the class in each wave.
        classes: How many. They are labelled 1, 2, ... by falling share in the first wave, as
            the model with invariant items has them.
        id: The column that names the person.
        time: The column that names the wave: numbers, dates or an ordered category.
        stationary: Whether one transition matrix serves every step, or each has its own.
        invariant: Whether the item probabilities are the same in every wave.
        membership: Covariates that predict the first class, such as `"age + sex"`.
        transitions: Covariates that predict each move, as they stood in the wave before it.

    Raises:
        InputError: The data or an argument cannot be used.
        FitError: The model cannot be estimated.
    """
    return publish(
        TransitionModel,
        fit_panel(
            data,
            items,
            classes,
            id=id,
            time=time,
            stationary=stationary,
            invariant=invariant,
            membership=membership,
            transitions=transitions,
            missing=missing,
            levels=levels,
            starts=starts,
            seed=seed,
            threads=threads,
            executor=executor,
            tol=tol,
            max_iter=max_iter,
            progress=progress,
        ),
    )
