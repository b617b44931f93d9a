"""Characteristics of the classes, corrected for classification error."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats, Study
from jointlca.errors import InputError, listed, warn
from jointlca.families import FAMILIES
from jointlca.prepare.study import gaps_are_systematic
from jointlca.prepare.values import as_list
from jointlca.prepare.variables import centre_and_scale, check_numbers, read_variables
from jointlca.results.characteristics import Beside, Characteristics
from jointlca.results.classes import LatentClassModel
from jointlca.results.coefficients import Coefficients

_MOST_LEVELS = 50
_BY_TWO_STEP = (
    "How many items people answered goes with {name}, which would bias BCH, so its values are by "
    "the two-step method."
)
_CUT = "A corrected share of {name} fell outside 0 to 1, and was cut."


def describe(model: LatentClassModel, columns: object, level: float) -> Characteristics:
    model._require_regressable()
    survey, names = model._survey, list(dict.fromkeys(as_list(columns)))
    if not names:
        raise InputError("describe needs some columns, such as ['age', 'sex'].")
    if items := [name for name in names if name in survey.indicators]:
        raise InputError(f"{listed(items)} define the classes. See item_probs for those.")
    variables, notes = read_variables(survey.frame, survey.rows, names, survey.missing)
    everyone = np.ones(len(variables), bool)
    study = Study(
        sample=survey.sample,
        classes=model._search.parameters,
        complete=everyone,
        membership=np.ones((len(everyone), 1)),
        family="gaussian",
        dispersion_by_class=False,
        y=np.zeros(len(everyone)),
        observed=everyone,
        covariates=np.empty((len(everyone), 0)),
        given_items=model._given_items,
    )
    estimation = _engine.Estimation(study, model._settings)
    tables, overall, shares = {}, {}, set()
    for name, values in variables.items():
        check_numbers(values, survey.missing)
        observed = values.notna().to_numpy()
        if values.nunique() < 2:
            raise InputError(f"The column {name!r} does not vary among the people used.")
        if lacking := int(survey.sample.heads[~observed].sum()):
            notes.append(f"{lacking:,} people lack {name!r}, and are left out of its rows.")
        is_share = isinstance(values.dtype, pd.CategoricalDtype) or bool(
            values[observed].isin([0, 1]).all()
        )
        weights = survey.sample.counts[observed]
        shares |= {name} if is_share else set()
        for label, y in _parts(values):
            overall[name, label] = float(np.average(y[observed], weights=weights))
            part = replace(study, y=np.where(observed, y, 0), observed=observed)
            table, remark = _by_class(model, estimation, part, level, is_share=is_share)
            notes += [remark.format(name=repr(name))] * bool(remark)
            tables[name, label] = table
    notes = list(dict.fromkeys(notes))
    warn(notes)
    whole = pd.concat(tables, names=["variable", "level"])
    result = Characteristics._titled(whole, "Characteristics of the classes", level, notes=notes)
    result._beside = Beside(model.shares, overall, shares, survey.sample.design is not None)
    return result


def _parts(values: pd.Series) -> Iterator[tuple[Hashable, Floats]]:
    if not isinstance(values.dtype, pd.CategoricalDtype):
        yield "", values.to_numpy()
        return
    if len(levels := values.cat.categories) > _MOST_LEVELS:
        raise InputError(
            f"The column {values.name!r} has {len(levels):,} categories, and describe takes at "
            f"most {_MOST_LEVELS}. Group them."
        )
    for code, label in enumerate(levels):
        yield label, 1.0 * (values.cat.codes.to_numpy() == code)


def _by_class(
    model: LatentClassModel,
    estimation: _engine.Estimation,
    study: Study,
    level: float,
    *,
    is_share: bool,
) -> tuple[pd.DataFrame, str]:
    """A tidy table of the means of `study.y`, and perhaps a note."""
    is_biased = gaps_are_systematic(study)
    centre, scale = 0.0, 1.0
    if is_biased and is_share:
        study = replace(study, family="logistic")
    else:
        centre, scale = centre_and_scale(
            study.y[study.observed], study.sample.heads[study.observed]
        )
        study = replace(
            study, y=study.observed * (study.y - centre) / scale, dispersion_by_class=is_biased
        )
    estimate = estimation.with_outcome(study).estimate(
        "two_step" if is_biased else "bch", robust=is_biased
    )
    design = study.sample.design and study.sample.design.rows_at(study.observed)
    coefs = Coefficients(estimate.parameters.outcome, estimate.covariance).under(design)
    means = scale * np.eye(len(model.labels), len(coefs.values))
    table = coefs.table(means, model._class_index, level, centre)
    note, bounded = _BY_TWO_STEP * is_biased, ["estimate", "lower", "upper"]
    if study.family == "logistic":
        table[bounded] = FAMILIES["logistic"].inverse_link(table[bounded].to_numpy())
        table["se"] *= table["estimate"] * (1 - table["estimate"])
    elif is_share:
        note = "" if table["estimate"].between(-0.005, 1.005).all() else _CUT
        table[bounded] = table[bounded].clip(0, 1)
    return table.assign(p_value=coefs.test(means[1:] - means[0]).p_value), note
