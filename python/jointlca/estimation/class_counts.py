"""Comparing numbers of classes."""

from dataclasses import replace

import numpy as np

from jointlca.data.factors import class_spec
from jointlca.errors import FitError, InputError
from jointlca.estimation.candidates import Candidates
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.classes.search import STARTS, Plan, has_few_items
from jointlca.estimation.outcomes.fitted import OutcomeFit
from jointlca.estimation.outcomes.regression import outcome_model, prepare_fits
from jointlca.estimation.refinement.fewer_classes import fewer_classes
from jointlca.spec.notes import Kind, Note, noted
from jointlca.spec.options import OutcomeOptions


def fit_candidates(
    plan: Plan, counts: list[int], replicates: int, outcome: str | None, regression: OutcomeOptions
) -> Candidates:
    if replicates and plan.dataset.sample.design:
        raise InputError(
            "The likelihood-ratio test simulates independent people, so it is not valid under a "
            "survey design. Compare BIC instead."
        )
    models, problems = _fit_each(plan, counts)
    notes = list(plan.dataset.notes)
    # A higher maximum would only favour such a model, so it can still be the best.
    if unsettled := [
        k for k, model in models.items() if k not in problems and _is_unsettled(model)
    ]:
        note = (
            f"With {', '.join(map(str, unsettled))} classes the search is not settled, so a higher "
            "maximum, with lower information criteria, is likely to exist."
        )
        notes.append(Note(Kind.UNSETTLED, note))
    joint = {}
    for count, model in models.items() if outcome else ():
        try:
            joint[count] = _joint_fit(model, str(outcome), regression)
        except FitError as error:
            problems[count] = str(error).rstrip(".")
            continue
        notes += joint[count].effects.prepared.notes
        if (drift := joint[count].drift) and drift.cause:
            problems.setdefault(count, f"the {drift.cause} redefined the classes")
    p_values = {}
    for count in models if replicates else ():
        p_values[count], remarks = _test_against_one_fewer(plan, models, count, replicates)
        notes += noted(Kind.REPLICATES, remarks)
    problems, said = dict(sorted(problems.items())), tuple(dict.fromkeys(notes))
    has_design = plan.dataset.sample.design is not None
    design_effect = next(iter(models.values())).association_effect if has_design else None
    search = Candidates(
        tuple(counts), models, outcome, replicates, said, joint, p_values, problems, design_effect
    )
    if outcome or search.best is None:  # a joint model's BIC cannot be compared with the items'
        return search
    return replace(search, notes=(*said, *fewer_classes(models, search.best)))


def _fit_each(plan: Plan, counts: list[int]) -> tuple[dict[int, ClassFit], dict[int, str]]:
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


def _is_unsettled(model: ClassFit) -> bool:
    return model.converged and not model.search.settled


def _problem(model: ClassFit) -> str:
    if not model.converged:
        return "not converged"
    if _is_unsettled(model) and sum(model.search.starts["reached_best"]) == 1:
        return "only one start reached the best value"
    if has_few_items(model.dataset.measurement) and not model.identified:
        return "not identified"
    return ""


def _joint_fit(model: ClassFit, formula: str, options: OutcomeOptions) -> OutcomeFit:
    return outcome_model(prepare_fits(model, formula, ["joint"], options), "joint")


def _test_against_one_fewer(
    plan: Plan, models: dict[int, ClassFit], count: int, replicates: int
) -> tuple[float, list[str]]:
    if count == 1:
        return np.nan, []
    larger = models[count]
    try:
        smaller = models.get(count - 1) or plan.fit(count - 1)
    except (FitError, InputError):
        return np.nan, []
    ratios = smaller.engine().null_likelihood_ratios(
        class_spec(larger.dataset.measurement, larger.dataset.sample),
        plan.starts or STARTS,
        replicates,
    )
    found = ratios[~np.isnan(ratios)]
    exceeded = (found >= 2 * (larger.loglik - smaller.loglik) - 1e-3).sum()
    failed = replicates - len(found)
    note = f"In the test of {count} classes, {failed:,} replicates failed and are left out."
    return (1 + exceeded) / (1 + len(found)) if len(found) else np.nan, [note] if failed else []
