"""Characteristics of the classes, corrected for classification error."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from jointlca import _engine
from jointlca.arrays import Floats, Study
from jointlca.errors import InputError, listed, warn
from jointlca.prepare.study import gaps_are_systematic
from jointlca.prepare.values import as_list
from jointlca.prepare.variables import check_numbers, read_variables
from jointlca.results.classes import LatentClassModel
from jointlca.results.coefficients import Coefficients
from jointlca.results.tables import Characteristics

_MOST_LEVELS = 50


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
        survey.sample, model._search.parameters, everyone, survey.sample.membership, "gaussian",
        False, np.zeros(len(everyone)), everyone, np.empty((len(everyone), 0)),
        given_items=model._given_items,
    )  # fmt: skip
    estimation = _engine.Estimation(study, model._settings)
    tables = {}
    for name, values in variables.items():
        check_numbers(values, survey.missing)
        observed = values.notna().to_numpy()
        if values.nunique() < 2:
            raise InputError(f"The column {name!r} does not vary among the people used.")
        if lacking := int(survey.sample.heads[~observed].sum()):
            notes.append(f"{lacking:,} people lack {name!r}, and are left out of its rows.")
        for label, y in _parts(values):
            centre, scale = y[observed].mean(), y[observed].std()
            part = replace(study, y=np.where(observed, (y - centre) / scale, 0), observed=observed)
            if gaps_are_systematic(part):
                notes.append(
                    f"How many items people answered goes with {name!r}, which biases its values."
                )
            table = _by_class(model, estimation.with_outcome(part), part, centre, scale, level)
            if isinstance(values.dtype, pd.CategoricalDtype):
                bounded = ["estimate", "lower", "upper"]
                if not table["estimate"].between(-0.005, 1.005).all():
                    notes.append(f"A corrected share of {name!r} fell outside 0 to 1, and was cut.")
                table[bounded] = table[bounded].clip(0, 1)
            tables[name, label] = table
    notes = list(dict.fromkeys(notes))
    warn(notes)
    whole = pd.concat(tables, names=["variable", "level"])
    return Characteristics.titled(whole, "Characteristics of the classes", level, notes=notes)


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
    centre: float,
    scale: float,
    level: float,
) -> pd.DataFrame:
    estimate = estimation.estimate("bch", robust=False)
    design = study.sample.design and study.sample.design.rows_at(study.observed)
    coefs = Coefficients(estimate.parameters.outcome, estimate.covariance).under(design)
    means = scale * np.eye(len(model.labels), len(coefs.values))
    table = coefs.table(means, model._class_index, level, centre)
    return table.assign(p_value=coefs.test(means[1:] - means[0]).p_value)
