"""The ways to estimate class effects, as the Python layer needs to know them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Method:
    name: str
    description: str
    #: Whether its likelihood includes the membership model, and so the rows without an outcome.
    models_membership: bool
    #: What its standard errors are by default, and with se="sandwich".
    errors: str
    robust_errors: str = "sandwich"


METHODS = {
    "joint": Method("joint", "classes and outcome in one likelihood", True, "observed information"),
    "bch": Method(
        "BCH",
        "classes fixed, weighted to undo classification error",
        False,
        "sandwich, with the uncertainty in the classes",
        "sandwich, taking the weights as known",
    ),
    "two_step": Method(
        "two-step",
        "classes fixed, in one likelihood with the outcome",
        True,
        "observed information, with the uncertainty in the classes",
        "sandwich, with the uncertainty in the classes",
    ),
    "modal": Method(
        "modal",
        "each person's most probable class taken as known, which biases the effects",
        False,
        "ordinary, ignoring classification error",
        "sandwich, ignoring classification error",
    ),
}
