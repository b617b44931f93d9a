"""Priors for the Bayesian joint model."""

from dataclasses import dataclass

from jointlca.spec.checks import positive


@dataclass(frozen=True)
class Prior:
    """A prior that treats all classes alike.

    Attributes:
        shares: The Dirichlet concentration of each share; None for 1 / the number of classes. Much
            less than the default lets a class empty in a small sample, and its effect wander.
        items: The same for each level of an item; None for 1 / the number of its levels.
        coef_sd: The standard deviation of the normal prior, with mean 0, on each class's intercept,
            each slope, and each covariate's effect on the log odds between two classes. None
            gives the square root of 10, except that with `autoscale` the effects on an outcome's
            log odds, rate or hazard get a firmer prior.
        autoscale: Whether that applies to a centred and scaled outcome and covariates, which makes
            the prior free of their units.
    """

    shares: float | None = 4.0
    items: float | None = 1.0
    coef_sd: float | None = None
    autoscale: bool = True

    def __post_init__(self) -> None:
        for name in ("shares", "items", "coef_sd"):
            if getattr(self, name) is not None:
                positive(name, getattr(self, name))

    @classmethod
    def paper(cls) -> "Prior":
        """The prior of Elliott et al. (2020): sparse Dirichlets, and unscaled coefficients.

        Returns:
            A value for `prior=`.
        """
        return cls(shares=None, items=None, autoscale=False)
