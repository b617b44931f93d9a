"""A normal outcome."""

from jointlca.data.families.base import Coded, Family, Outcome, Response
from jointlca.data.families.levels import two_values
from jointlca.data.variables import centre_and_scale


class Gaussian(Family):
    title = "Linear"
    effect = "differences in means"
    dispersion_name = "sigma"
    takes = ("variance",)

    def code(self, response: Response) -> Coded:
        if response.values.dtype.kind == "f":
            event, y, notes = None, response.values.to_numpy(), ()
        else:
            event, y, notes = two_values(response.name, response.values)  # type: ignore[assignment]
        centre, scale = centre_and_scale(y, response.frequencies)
        outcome = Outcome(response.name, "gaussian", event, centre, scale)
        return Coded(outcome, (y - centre) / scale, notes=notes)
