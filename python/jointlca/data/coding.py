"""The rows, items and membership covariates that classes are fitted to."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from jointlca.data.arrays import MAX_ITEMS, MISSING, Codes, Floats, Mask, Positions, Sample
from jointlca.data.constraints import with_constraints
from jointlca.data.continuous import Continuous, read_continuous
from jointlca.data.covariates import Covariates, learn_covariates
from jointlca.data.dependence import effects_in_words, with_dependence
from jointlca.data.direct import (
    Direct,
    code_direct,
    direct_formulas,
    direct_in,
    direct_matrix,
    require_anchor,
    terms_in,
    with_effects,
)
from jointlca.data.dummies import dummy_notes
from jointlca.data.effects import Coded
from jointlca.data.formulas import Terms, parse_membership
from jointlca.data.frames import Rows, as_frame, counts_in, own_copy, rows_where, with_column
from jointlca.data.groups import Grouping, free_items, group_column
from jointlca.data.items import Codebook, code_items
from jointlca.data.measurement import Measurement
from jointlca.data.missing import missing_codes
from jointlca.data.survey_design import DesignColumns, read_design, weights_in, with_mean_one
from jointlca.data.values import MissingCodes, as_list
from jointlca.data.variables import check_numbers, read_variables
from jointlca.errors import InputError, listed
from jointlca.spec.notes import Kind, Note, noted
from jointlca.spec.options import DataOptions


@dataclass(frozen=True)
class Dataset:
    """The user's frame, how it was coded, and the arrays that came of that."""

    frame: pd.DataFrame
    rows: Rows
    missing: MissingCodes
    measurement: Measurement
    membership: Covariates
    sample: Sample
    notes: tuple[Note, ...]
    #: The columns of counts, weights, strata and clusters.
    design_columns: tuple[Hashable, ...] = ()
    grouping: Grouping | None = None

    @property
    def codebook(self) -> Codebook:
        return self.measurement.codebook

    @property
    def indicators(self) -> list[Hashable]:
        """The columns that define the classes."""
        continuous = self.measurement.continuous
        return [*self.codebook.levels, *(continuous.names if continuous else ())]

    @property
    def fitted_columns(self) -> list[Hashable]:
        """Every column that the fit of the classes read."""
        covariates = self.covariate_terms.variables(self.frame.columns)
        return [*self.indicators, *self.design_columns, *covariates]

    @property
    def loglik_shift(self) -> float:
        """What turns the core's log-likelihood of the indicators into that of the user's units."""
        continuous = self.measurement.continuous
        return continuous.loglik_shift(self.sample) if continuous else 0.0

    def restricted(self, classes: int, dependent: object, constraints: object) -> "Dataset":
        """The same rows, for a model with these classes and restrictions."""
        layout = with_dependence(self.codebook, classes, dependent, self.measurement.direct)
        layout = with_constraints(layout, constraints, self.sample.codes)
        layout = replace(layout, continuous=self.measurement.continuous)
        return replace(self, measurement=layout)

    @property
    def covariate_terms(self) -> Terms:
        """Those that predict class, and those that act on items."""
        return self.membership.terms | self.measurement.direct_terms

    @property
    def direct(self) -> list[Direct]:
        return direct_in(self.measurement, self.sample)

    def with_direct(self, direct: Sequence[Direct]) -> "Dataset":
        """With these direct effects in place of its own. `restricted` must follow."""
        layout, sample = with_effects(self.measurement, self.sample, direct)
        return replace(self, measurement=layout, sample=sample)

    def having(self, terms: Terms, role: str = "a covariate") -> tuple["Dataset", pd.DataFrame]:
        """Return the rows that have these covariates too, and their values."""
        self.require_rows()
        names = terms.variables(self.frame.columns)
        refuse_items(names, self.indicators, role)
        variables, said = read_variables(self.frame, self.rows, names, self.missing)
        rows, complete = complete_rows(self.rows, variables, self.missing)
        rows.require_some()
        notes = tuple(dict.fromkeys((*self.notes, *noted(Kind.DATA, said))))
        narrowed = replace(self, rows=rows, sample=self.sample.rows_at(complete), notes=notes)
        return narrowed, rows_where(variables, complete)

    def coded(self, terms: Terms, variables: pd.DataFrame, *, may_overlap: bool = False) -> Coded:
        people = self.sample.frequencies, self.sample.counts
        return Coded(*learn_covariates(terms, variables, *people, may_overlap=may_overlap))

    @property
    def groups(self) -> Grouping:
        if self.grouping is None:
            raise InputError("This model has no groups. Give fit group=.")
        return self.grouping

    @property
    def free_items(self) -> list[int]:
        """Those that differ between the groups."""
        return self.grouping.free_in(self.measurement) if self.grouping else []

    @property
    def frees_every_item(self) -> bool:
        return len(self.free_items) == len(self.indicators)

    @property
    def description(self) -> list[str]:
        """The restrictions and effects in words, apart from what the groups bring."""
        layout, grouping = self.measurement, self.grouping
        own = tuple(each for each in layout.direct if grouping and grouping.owns(each))
        said = effects_in_words(replace(layout, direct=own))
        return [each for each in layout.description if each not in said]

    @property
    def has_other_effects(self) -> bool:
        """Whether any covariate but the group acts on an item."""
        return not all(self.grouping and self.grouping.owns(e) for e in self.measurement.direct)

    def group_codes(self) -> Positions:
        self.require_rows()
        return self.groups.codes(self.frame, self.rows, self.missing)

    def coded_groups(self) -> Coded:
        if (terms := self.groups.terms) == self.membership.terms:
            return Coded(self.membership, self.sample.membership)
        return self.coded(terms, self.having(terms)[1])

    @property
    def has_rows(self) -> bool:
        return not self.frame.columns.empty

    def require_rows(self) -> None:
        if not self.has_rows:
            raise InputError(
                "This result was saved without its data, and that needs the rows. Save it with "
                "data=True, or use predict on new rows."
            )

    def code_new(self, data: object) -> tuple[Rows, Sample]:
        """Code other rows in the same way."""
        frame = as_frame(data)
        rows, variables, _ = _with_covariates(
            frame, Rows.all_of(frame), self.covariate_terms, self.missing
        )
        codes = self.codebook.encode(frame, rows, self.missing)
        continuous = self.measurement.continuous
        values, _ = read_continuous(
            frame, rows, continuous.names if continuous else (), self.missing
        )
        rows, codes, answered = _with_answers(rows, codes, values)
        variables = rows_where(variables, answered)
        predictors = variables[self.membership.terms.variables(frame.columns)]
        matrix = self.membership.model_matrix(predictors)
        direct = direct_matrix(self.measurement, variables)
        undefined = np.isnan(
            matrix[:, -1] if direct is None else matrix[:, -1] + direct.sum(axis=1)
        )
        sample = replace(
            self.sample,
            codes=codes,
            counts=np.ones(len(codes)),
            membership=matrix,
            design=None,
            continuous=continuous.standardised(values[answered]) if continuous else None,
            direct=direct,
        )
        return rows.without(undefined, "with an undefined term"), sample.rows_at(~undefined)


def prepare_dataset(
    data: object,
    items: object,
    options: DataOptions,
) -> Dataset:
    """The rows as one class would see them. `Dataset.restricted` adds the rest."""
    frame = data if isinstance(data, pd.DataFrame) else as_frame(data)  # copied below
    continuous, variance = options["continuous"], options["variance"]
    design = DesignColumns(options["weights"], options["strata"], options["cluster"])
    normals = (
        [] if continuous is None else _column_names("continuous", continuous, may_be_empty=True)
    )
    items = _column_names("items", items, may_be_empty=bool(normals))
    refuse_items(normals, items, "a continuous indicator")
    if variance is not None and not normals:
        raise InputError("variance is for continuous indicators. Name them in continuous=.")
    by_class = variance != "common"
    names = [*items, *normals]
    frame, freq = with_column(own_copy(frame, items), "freq", options["freq"])
    for role, given in design.given.items():
        frame, name = with_column(frame, role, given)
        design = replace(design, **{role: name})
    group, invariant = options.get("group"), options.get("invariant", True)
    if group is not None:
        refuse_items([group] if isinstance(group, Hashable) else [], names, "the group")
        frame, group = group_column(frame, group)
    elif invariant is not True:
        raise InputError("invariant says which items are the same in every group. Give group= too.")
    absent, code_notes = missing_codes(options["missing"], items, frame)
    terms = parse_membership(options["membership"])
    refuse_items(terms.variables(frame.columns), names, "a membership covariate")
    direct = direct_formulas(options.get("direct"), normals)
    refuse_items(terms_in(direct).variables(frame.columns), names, "a covariate in direct")
    if group in terms_in(direct).variables(frame.columns):
        raise InputError(
            f"{group!r} is the group, so it cannot be in direct too. Name the items that it does "
            "not act on in invariant=, or give it in membership= in place of group=."
        )
    refuse_items([freq], names, "the count")

    for role, name in design.given.items():
        refuse_items([name], names, f"the {role}")
    if freq is not None and design.given:
        raise InputError("A survey design needs a row for each person, so freq= cannot go with it.")

    counts, weights = counts_in(frame, freq, absent), weights_in(frame, design.weights, absent)
    rows = Rows.all_of(frame).without(counts == 0, "with a count of 0")
    rows = rows.without(weights[rows.used] == 0, "with a weight of 0")
    grouping = None if group is None else Grouping.of(frame, rows, group, absent)
    terms = grouping.predicting_with(terms) if grouping else terms
    rows, variables, notes = _with_covariates(frame, rows, terms | terms_in(direct), absent)
    rows.require_some()
    codebook, codes, item_notes = code_items(
        frame,
        rows,
        counts[rows.used],
        items=items,
        missing=absent,
        orders=_orders(options["levels"], items),
    )
    values, normal_notes = read_continuous(frame, rows, normals, absent)
    rows, codes, answered = _with_answers(rows, codes, values)
    frequencies = counts[rows.used]
    counts = with_mean_one(weights[rows.used]) if design.given else frequencies
    variables = rows_where(variables, answered)
    grouping = grouping and grouping.counted(frame, rows, absent, frequencies)
    covariates, predictors = learn_covariates(terms, variables, frequencies, counts)
    layout = with_dependence(codebook, 1, None)
    clusters, design_notes = (
        read_design(frame, design, rows, absent) if design.given else (None, [])
    )
    sample = Sample(codes, codebook.sizes, counts, predictors, clusters)
    if normals:
        units = Continuous.learn(normals, values[answered], frequencies, by_class=by_class)
        layout = replace(layout, continuous=units)
        sample = replace(sample, continuous=units.standardised(values[answered]))
    if direct:
        effects = code_direct(direct, codebook, variables, sample)
        layout, sample = with_effects(layout, sample, effects)
        require_anchor(layout, terms, frame.columns)
    item_notes += dummy_notes(codebook, codes, frequencies)
    said = (*item_notes, *normal_notes, *notes, *code_notes, *design_notes)
    sizes = tuple(design.given.values()) if freq is None else (freq,)
    dataset = Dataset(
        frame, rows, absent, layout, covariates, sample, noted(Kind.DATA, said), sizes, grouping
    )
    if not (grouping and (free := free_items(invariant, codebook, normals))):
        return dataset
    coded = dataset.coded_groups()
    return dataset.with_direct([*dataset.direct, *(Direct.by_class(item, coded) for item in free)])


def refuse_items(names: Sequence[Hashable], items: Sequence[Hashable], role: str) -> None:
    if both := [name for name in names if name in items]:
        raise InputError(
            f"{listed(both)} cannot be both an item and {role}: the classes are defined by the "
            "items, so the model would explain it by itself. Use it as one or the other."
        )


def _column_names(role: str, given: object, *, may_be_empty: bool) -> list[Hashable]:
    names = [] if given is None else as_list(given)
    if isinstance(given, str) or not (names or may_be_empty):
        raise InputError(f"{role} must be a list of column names, not {given!r}.")
    if len(names) > MAX_ITEMS:
        raise InputError(f"There are {len(names):,} items, and the limit is {MAX_ITEMS:,}.")
    if not all(isinstance(name, Hashable) for name in names):
        raise InputError(f"{role} must be a flat list of column names, not {given!r}.")
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(f"{role} lists {listed(repeated)} more than once.")
    return names


def _orders(levels: object, items: Sequence[Hashable]) -> dict[Hashable, Sequence[Hashable]]:
    if levels is None:
        return {}
    if not isinstance(levels, Mapping):
        raise InputError(f"levels must map each item to a list of its levels, not {levels!r}.")
    if strangers := [name for name in levels if name not in items]:
        raise InputError(f"levels names {listed(strangers)}, which is not among the items.")
    return {item: as_list(order) for item, order in levels.items()}


def _with_covariates(
    frame: pd.DataFrame, rows: Rows, terms: Terms, missing: MissingCodes
) -> tuple[Rows, pd.DataFrame, list[str]]:
    variables, notes = read_variables(frame, rows, terms.variables(frame.columns), missing)
    rows, complete = complete_rows(rows, variables, missing)
    return rows, rows_where(variables, complete), notes


def complete_rows(rows: Rows, variables: pd.DataFrame, missing: MissingCodes) -> tuple[Rows, Mask]:
    """Leave out the rows that lack a covariate, counting each under the first that it lacks."""
    complete = np.ones(len(variables), bool)
    for name, values in variables.items():
        check_numbers(values, missing)
        lacking = values.isna().to_numpy()
        rows = rows.without(lacking[complete], f"missing {name}")
        complete &= ~lacking
    return rows, complete


def _with_answers(rows: Rows, codes: Codes, continuous: Floats) -> tuple[Rows, Codes, Mask]:
    answered = (codes.min(axis=1, initial=MISSING) != MISSING) | ~np.isnan(continuous).all(axis=1)
    if not answered.all():
        codes = np.asfortranarray(codes[answered])
    return rows.without(~answered, "with no item answered"), codes, answered
