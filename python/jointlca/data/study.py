"""A formula's outcome and covariates, lined up with the rows that the classes were fitted to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from jointlca.data.arrays import Blocks, Design, Floats, Mask, Study
from jointlca.data.coding import Dataset, complete_rows, refuse_items
from jointlca.data.covariates import Covariates, learn_covariates
from jointlca.data.families import FAMILIES
from jointlca.data.families.base import Family, Outcome
from jointlca.data.formulas import Terms, parse_membership, parse_regression
from jointlca.data.frames import Rows, rows_where, with_column
from jointlca.data.outcomes import OutcomeColumns, code_outcome, require_taken
from jointlca.data.survey_design import require_degrees_of_freedom
from jointlca.data.variables import read_variables
from jointlca.errors import InputError, listed
from jointlca.spec.checks import choice
from jointlca.spec.notes import Kind, Note, noted
from jointlca.spec.options import OutcomeOptions

# As a standard deviation of the share of the items that were answered.
_SYSTEMATIC_GAPS = 0.03


@dataclass(frozen=True)
class PreparedStudy:
    """The arrays for the core, and what is needed to report on them."""

    formula: str
    study: Study
    outcome: Outcome
    covariates: Covariates
    #: The rows that have every covariate, with the membership covariates now in use.
    dataset: Dataset
    #: Those of them that also have the outcome.
    outcome_rows: Rows
    notes: tuple[Note, ...]
    offset: Terms = field(default_factory=Terms)

    @property
    def distribution(self) -> Family:
        return FAMILIES[self.outcome.family]

    @property
    def people(self) -> int:
        """The number of people with an outcome."""
        return self.design.people if self.design else int(self.weight)

    @property
    def weight(self) -> float:
        """Their total weight."""
        return float(self.study.sample.counts[self.study.observed].sum())

    @cached_property
    def design(self) -> Design | None:
        """The survey design of the rows with an outcome."""
        design = self.study.sample.design
        return design and design.rows_at(self.study.observed)

    def numeric_covariates(self) -> pd.DataFrame:
        """In the user's own units, for the rows of `survey`."""
        dataset = self.dataset
        names = self.covariates.terms.variables(dataset.frame.columns)
        numeric = [name for name in names if name not in self.covariates.categories]
        return read_variables(dataset.frame, dataset.rows, numeric, dataset.missing)[0]

    def mean_row_with(self, values: Mapping[str, Any]) -> Floats:
        """The mean row of the core's matrix, if everyone had these values of some covariates."""
        dataset = self.dataset
        dataset.require_rows()
        names = self.covariates.terms.variables(dataset.frame.columns)
        if not isinstance(values, Mapping) or not all(map(np.isscalar, values.values())):
            raise InputError(f"at must be like {{'sex': 'Male'}}, not {values!r}.")
        changed = dataset.frame[names].assign(
            **{choice("Each name in at", name, names): value for name, value in values.items()}
        )
        variables, _ = read_variables(changed, self.outcome_rows, names, dataset.missing)
        if variables.isna().any(axis=None):
            raise InputError(f"at cannot hold a missing value, as {values!r} does.")
        weights = self.study.sample.counts[self.study.observed] / self.weight
        return weights @ self.covariates.model_matrix(variables, all_or_none=True)

    @cached_property
    def gaps_are_systematic(self) -> bool:
        return gaps_are_systematic(self.study)


def gaps_are_systematic(study: Study) -> bool:
    """Whether how much people answered goes with the outcome or covariates, enough to matter.

    Their classification errors then do too, which one error matrix for everyone cannot undo.
    """
    used = study.observed
    answered = study.sample.answered().mean(axis=1)[used]
    if answered.std() < _SYSTEMATIC_GAPS:
        return False
    frequencies = study.sample.frequencies[used]
    roots = np.sqrt(frequencies / frequencies.sum())
    matrix = np.column_stack([np.ones(len(roots)), study.y[used], study.covariates[used]])
    centred = roots * (answered - roots**2 @ answered)
    matrix *= roots[:, None]
    explained = np.sum((matrix @ np.linalg.lstsq(matrix, centred)[0]) ** 2)
    by_chance = centred @ centred * (2 * matrix.shape[1] + 6) / frequencies.sum()
    return bool(explained - by_chance > _SYSTEMATIC_GAPS**2)


def prepare_study(
    dataset: Dataset,
    classes: Blocks,
    formula: str,
    options: OutcomeOptions,
) -> PreparedStudy:
    membership = options["membership"]
    frame, event = with_column(dataset.frame, "event", options["event"])
    counts, weights = dataset.sample.frequencies, dataset.sample.counts
    parsed = parse_regression(formula, options["offset"], event)
    terms, columns = parsed.covariates, OutcomeColumns(parsed.outcome, parsed.offset, parsed.event)
    predictors = (
        dataset.membership.terms | terms if membership is None else parse_membership(membership)
    )
    response_names = columns.names(frame.columns)
    names = (terms | predictors).variables(frame.columns)
    _check_roles(dataset, replace(columns, offset=Terms()).names(frame.columns), names)

    variables, notes = read_variables(frame, dataset.rows, names, dataset.missing)
    rows, complete = complete_rows(dataset.rows, variables, dataset.missing)
    responses, response_notes = read_variables(frame, dataset.rows, response_names, dataset.missing)
    observed = complete & responses.notna().all(axis=1).to_numpy()
    outcome_rows = rows.without(~observed[complete], f"missing {', '.join(response_names)}")
    outcome_rows.require_some()
    if dataset.sample.design:
        require_degrees_of_freedom(dataset.sample.design.rows_at(observed))

    coded = code_outcome(
        columns,
        rows_where(responses, observed),
        counts[observed],
        weights[observed],
        family=options["family"],
        missing=dataset.missing,
    )
    outcome = coded.outcome
    if by_class := options["variance"] == "class":
        require_taken("variance", outcome.family)
    covariates, matrix = learn_covariates(
        terms,
        rows_where(variables, observed),
        counts[observed],
        weights[observed],
        first=parsed.varying,
    )
    varying = sum(
        len(at) for name, at in covariates.columns_by_term().items() if name in parsed.varying.names
    )
    size = dataset.measurement.classes * (1 + varying) + matrix.shape[1] - 1 - varying
    if (people := counts[observed].sum()) <= size:
        raise InputError(
            f"Only {people:.0f} people have {outcome.name!r} and every covariate, which is too "
            f"few for {size} coefficients."
        )
    predicting, membership_matrix = (
        (covariates, matrix)
        if predictors == terms and np.array_equal(observed, complete)
        else learn_covariates(
            predictors,
            rows_where(variables, complete),
            counts[complete],
            weights[complete],
            may_overlap=membership is None,
        )
    )

    study = Study(
        sample=dataset.sample,
        classes=classes,
        complete=complete,
        membership=_padded(membership_matrix, complete, 1.0),
        family=outcome.family,
        dispersion_by_class=by_class,
        y=_padded(coded.y, observed, 0.0),
        observed=observed,
        covariates=_padded(matrix[:, 1:], observed, 0.0),
        varying=varying,
        offset=_padded(coded.offset, observed, 0.0) if len(coded.offset) else coded.offset,
        predictors=max(1, len(outcome.levels) - 1),
    )
    sample = replace(dataset.sample.rows_at(complete), membership=membership_matrix)
    narrowed = replace(dataset, rows=rows, membership=predicting, sample=sample)
    notes += response_notes + list(coded.notes) + _unused_categories(frame, covariates)
    return PreparedStudy(
        formula,
        study,
        outcome,
        covariates,
        narrowed,
        outcome_rows,
        noted(Kind.DATA, notes),
        parsed.offset,
    )


def _check_roles(dataset: Dataset, responses: list[str], covariates: list[str]) -> None:
    items = dataset.indicators
    refuse_items(responses, items, "the outcome")
    refuse_items(covariates, items, "a covariate")
    own = dataset.membership.terms.variables(dataset.frame.columns)
    if both := [name for name in responses if name in covariates or name in own]:
        raise InputError(f"{listed(both)} cannot be both the outcome and a covariate.")


def _padded(values: Floats, present: Mask, filler: float) -> Floats:
    if present.all():
        return values
    whole = np.full((len(present), *values.shape[1:]), filler, order="F")
    whole[present] = values
    return whole


def _unused_categories(frame: pd.DataFrame, covariates: Covariates) -> list[str]:
    notes = []
    for name, used in covariates.categories.items():
        kind = frame[name].dtype
        if isinstance(kind, pd.CategoricalDtype) and len(kind.categories) > len(used):
            unused = [level for level in kind.categories.tolist() if level not in used]
            notes.append(f"No row used has {listed(unused)} for {name!r}, so it has no term.")
    return notes
