"""The steps of the transitions command."""

from collections.abc import Iterator

import pandas as pd

from jointlca.api.fitting import fit_transitions
from jointlca.cli.arguments import (
    Given,
    for_any_fit,
    for_formula,
    label_named,
    parsed_outcomes,
    parsed_predictors,
    renaming,
)
from jointlca.cli.files import read_data
from jointlca.cli.generated import split, values_of
from jointlca.cli.output import Step, check_outputs, run
from jointlca.errors import InputError
from jointlca.spec.options import TransitionOptions, WaveOptions


def transitions(given: Given) -> None:
    check_outputs(given)
    if bool(given["outcome"]) != bool(given["wave"]):
        raise InputError("--outcome and --wave need each other.")
    parsed_outcomes(given)
    parsed_predictors(given)
    frame = read_data(given)
    run(given, frame, _steps(given, frame), is_long=False)


def _steps(given: Given, frame: pd.DataFrame) -> Iterator[Step]:
    model = fit_transitions(
        frame, split(given["items"]), given["classes"], **for_any_fit(TransitionOptions, given)
    )
    model = model.rename(renaming(given["names"], model.labels))
    yield None, "model", model
    options = values_of(WaveOptions, given)
    options["reference"] = label_named(given["reference"], model.labels)
    for at, formula in enumerate(given["outcome"]):
        yield at, "regression", model.regress(formula, **for_formula(given, formula, options))
