"""Comparing numbers of classes."""

import inspect
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np

from jointlca import fitting
from jointlca.arrays import MAX_CLASSES
from jointlca.errors import FitError, InputError, warn
from jointlca.executors import using
from jointlca.options import Options
from jointlca.prepare.arguments import choice, whole_number
from jointlca.prepare.formulas import parse_regression
from jointlca.prepare.values import as_list
from jointlca.regression import outcome_model, prepare_fits
from jointlca.results.classes import LatentClassModel
from jointlca.results.outcome import OutcomeModel
from jointlca.results.search import ClassSearch

_REPLICATES = 99
_FOR_THE_OUTCOME = ("family", "event", "offset")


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
        for name, parameter in inspect.signature(fitting.fit).parameters.items()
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
    plan = fitting.Plan.of(data, items, **options)
    if replicates and plan.survey.sample.design:
        raise InputError(
            "The likelihood-ratio test simulates independent people, so it is not valid under a "
            "survey design. Compare BIC instead."
        )

    with using(executor):
        search = _search(plan, counts, int(replicates or 0), outcome, regression)
    marks = (f"With {count} classes: {problem}." for count, problem in search._problems.items())
    warn([*search.notes, *marks])
    return search


def _search(
    plan: fitting.Plan, counts: list[int], replicates: int, outcome: str | None, regression: Options
) -> ClassSearch:
    models, problems = _fit_each(plan, counts)
    notes = list(plan.survey.notes)
    # A higher maximum would only favour such a model, so it can still be the best.
    if unsettled := [
        k for k, model in models.items() if k not in problems and _is_unsettled(model)
    ]:
        notes.append(
            f"With {', '.join(map(str, unsettled))} classes the search is not settled, so a higher "
            "maximum, with lower information criteria, is likely to exist."
        )
    joint = {}
    for count, model in models.items() if outcome else ():
        try:
            joint[count] = _joint_fit(model, str(outcome), regression)
        except FitError as error:
            problems[count] = str(error).rstrip(".")
            continue
        notes += joint[count]._effects.prepared.notes
        if (drift := joint[count].drift) and drift.cause:
            problems.setdefault(count, f"the {drift.cause} redefined the classes")
    p_values = {}
    for count in models if replicates else ():
        p_values[count], remarks = _test_against_one_fewer(plan, models, count, replicates)
        notes += remarks
    problems, said = dict(sorted(problems.items())), tuple(dict.fromkeys(notes))
    has_design = plan.survey.sample.design is not None
    design_effect = next(iter(models.values()))._association_effect if has_design else None
    return ClassSearch(
        tuple(counts), models, outcome, replicates, said, joint, p_values, problems, design_effect
    )


def _fit_each(
    plan: fitting.Plan, counts: list[int]
) -> tuple[dict[int, LatentClassModel], dict[int, str]]:
    models, problems, errors = {}, {}, []
    for count in counts:
        try:
            models[count] = model = plan.fit(count)
        except (FitError, InputError) as error:  # a constraint may name a class that is not there
            errors.append(error)
            problems[count] = str(error).rstrip(".")
            continue
        if problem := _problem(model):
            problems[count] = problem
    if not models:
        raise errors[0]
    return models, problems


def _is_unsettled(model: LatentClassModel) -> bool:
    notes = fitting.search_notes(model._search, searched=True)
    return model.converged and any(note in model.notes for note in notes)


def _problem(model: LatentClassModel) -> str:
    if not model.converged:
        return "not converged"
    if _is_unsettled(model) and sum(model._search.starts["reached_best"]) == 1:
        return "only one start reached the best value"
    if fitting.has_few_items(model._survey.measurement) and not model.identified:
        return "not identified"
    return ""


def _joint_fit(model: LatentClassModel, formula: str, options: Options) -> OutcomeModel:
    return outcome_model(prepare_fits(model, formula, ["joint"], options), "joint")


def _test_against_one_fewer(
    plan: fitting.Plan, models: dict[int, LatentClassModel], count: int, replicates: int
) -> tuple[float, list[str]]:
    if count == 1:
        return np.nan, []
    larger = models[count]
    try:
        smaller = models.get(count - 1) or plan.fit(count - 1)
    except (FitError, InputError):
        return np.nan, []
    ratios = smaller._core().null_likelihood_ratios(
        larger._search.parameters, plan.starts or fitting.STARTS, replicates
    )
    found = ratios[~np.isnan(ratios)]
    exceeded = (found >= 2 * (larger.loglik - smaller.loglik) - 1e-3).sum()
    failed = replicates - len(found)
    note = f"In the test of {count} classes, {failed:,} replicates failed and are left out."
    return (1 + exceeded) / (1 + len(found)) if len(found) else np.nan, [note] * bool(failed)
