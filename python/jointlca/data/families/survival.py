"""Right-censored times, with proportional hazards."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

import numpy as np

from jointlca.data.arrays import Floats
from jointlca.data.families.base import Coded, Family, Outcome, Response
from jointlca.data.families.levels import two_values
from jointlca.data.values import key_of
from jointlca.errors import InputError, listed

# Stands for the log of a time of 0, at which someone can only have been censored.
_LOG_OF_ZERO = -100


class Survival(Family):
    name: ClassVar[str]
    effect = "log hazard ratios"
    ratio = "hazard ratio"
    takes = ("event",)

    def code(self, response: Response) -> Coded:
        if response.event is None:
            raise InputError(
                "A survival model needs event=, a column with 1 for an event and 0 if censored."
            )
        times, column = response.numbers("times"), str(response.event.name)
        distinct = response.event.unique().tolist()
        if len(distinct) == 2:
            event, y, notes = two_values(column, response.event, is_status=True)
        elif len(distinct) == 1 and key_of(distinct[0]) in (1, "yes"):
            event, y, notes = distinct[0], np.ones(len(times)), ()
        else:
            problem = "so there are no events" if len(distinct) == 1 else "not two values"
            raise InputError(
                f"The event column {column!r} holds {listed(distinct, 4)}, {problem}. It needs 1 "
                "for an event and 0 if censored."
            )
        outcome = Outcome(
            response.name,
            self.name,
            event,
            event_column=column,
            longest_time=float(times.max()),
        )
        return replace(self._code_times(outcome, times, y, response), notes=notes)

    @abstractmethod
    def _code_times(
        self, outcome: Outcome, times: Floats, y: Floats, response: Response
    ) -> Coded: ...

    @abstractmethod
    def offsets(self, outcome: Outcome, times: Floats) -> Floats:
        """Times as the core takes them."""


class Weibull(Survival):
    name, title = "weibull", "Weibull"
    dispersion_name = "shape"

    def _code_times(self, outcome: Outcome, times: Floats, y: Floats, response: Response) -> Coded:
        if at_once := int(response.frequencies @ (y * (times == 0))):
            raise InputError(
                f"{at_once:,} people have an event at {outcome.name} = 0, which a Weibull model "
                "cannot have. Give them a short time, or use family='cox'."
            )
        logs = np.log(times, out=np.full(len(times), np.nan), where=times > 0)
        events = response.weights * y
        # The core's intercepts are then 0 at the overall rate.
        centre = float(np.log(response.weights @ times / events.sum()))
        outcome = replace(
            outcome, time_centre=centre, constant=-float(events @ np.nan_to_num(logs))
        )
        return Coded(outcome, y, np.nan_to_num(logs - centre, nan=_LOG_OF_ZERO))

    def offsets(self, outcome: Outcome, times: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(times) - outcome.time_centre

    def intercept_shift(self, outcome: Outcome, log_dispersion: float) -> tuple[float, float]:
        shift = -outcome.time_centre * float(np.exp(log_dispersion))
        return shift, shift


class Cox(Survival):
    name, title = "cox", "Cox"
    assumes_shape = False
    has_intercept = False
    unsound: ClassVar[Mapping[str, str]] = {
        "bch": "BCH weights can be negative, and then so can the small risk sets late in "
        "follow-up, where Cox's likelihood has no value. Use method='two_step' or 'three_step'."
    }

    def _code_times(self, outcome: Outcome, times: Floats, y: Floats, response: Response) -> Coded:
        event_times, which = np.unique(times[y > 0], return_inverse=True)
        weights, frequencies = (
            np.bincount(which, each[y > 0]) for each in (response.weights, response.frequencies)
        )
        # What the jumps add at their maximum, so that known classes leave the partial likelihood.
        constant = float(weights @ (1 - np.log(weights / frequencies)))
        outcome = replace(outcome, event_times=event_times, constant=constant)
        return Coded(outcome, y, self.offsets(outcome, times))

    def offsets(self, outcome: Outcome, times: Floats) -> Floats:
        return 1.0 * np.searchsorted(outcome.event_times, times, "right")
