"""The classes and the regressions on them, which lead to each other."""

from collections.abc import Hashable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import pandas as pd

from jointlca.api.base import Readable, publish
from jointlca.api.classes import Classes
from jointlca.api.outcomes import Regression
from jointlca.estimation.outcomes.comparison import MethodFits, compare_methods
from jointlca.estimation.outcomes.regression import regress
from jointlca.spec.options import Options
from jointlca.spec.priors import Prior

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False, repr=False)
class LatentClassModel(Classes):
    """Latent classes, as `jointlca.fit` returns them."""

    def regress(
        self,
        formula: str,
        *,
        method: str = "auto",
        family: str | None = None,
        event: str | None = None,
        offset: str | None = None,
        membership: str | None = None,
        variance: str = "common",
        reference: Hashable | None = None,
        se: str | None = None,
        level: float = 0.95,
        replicates: int | None = None,
        imputations: int | None = None,
        prior: Prior | None = None,
        chains: int | None = None,
        draws: int | None = None,
        burn_in: int | None = None,
        thin: int | None = None,
        executor: Executor | None = None,
    ) -> "OutcomeModel":
        """Regress an outcome on the classes, allowing for the uncertainty in who is in which.

        Args:
            formula: Such as `"y ~ latent_class + bs(age, df=4) + sex"`, or with effects that
                differ by class, `"y ~ latent_class * treatment + age"`.
            method: `"joint"` and `"bayes"` fit classes and outcome together. `"bch"`, `"two_step"`
                and `"three_step"` keep the classes fixed and correct for classification error.
                `"modal"`, `"entropy"` and `"imputation"` do not, and are there for comparison.
                `"auto"` gives the joint fit unless it redefines the classes.
            family: `"gaussian"`, `"logistic"`, `"multinomial"`, `"poisson"`, `"negative_binomial"`,
                `"weibull"` or `"cox"`. By default logistic for a two-valued outcome, Cox if there
                is an `event`, Poisson if there is an `offset`, and otherwise gaussian.
            event: For a survival time: the column with 1 for an event and 0 if censored.
            offset: For a count: the log of the exposure, such as `"log(years)"`.
            membership: The covariates that predict class in the likelihood. By default those of
                the formula and of this model; `"1"` for none.
            variance: `"common"`, or `"class"` for a residual variance in each class.
            reference: The class that the others are compared with. By default the first.
            se: `"hessian"`, `"sandwich"` or `"bootstrap"`. By default the first, but the second
                for Poisson, and where `"auto"` finds the first too small for a joint fit.
            level: The coverage of the intervals.
            replicates: Of the bootstrap; by default 1,000.
            imputations: By default 1,000, pooled by Rubin's rules; 1 for single imputation.
            prior: For Bayes; by default `Prior()`.
            chains: By default 4.
            draws: How many each chain keeps; by default 1,500.
            burn_in: The sweeps dropped first; by default 300.
            thin: The sweeps per draw kept. Unless this or `draws` is given, a run that has not
                converged is repeated at up to 32 times the length.
            executor: A `concurrent.futures.Executor` or a Dask client for replicates or chains.

        Raises:
            InputError: The formula, its columns or an argument cannot be used.
            FitError: The method cannot estimate this model.
        """

        options = Options(
            family=family,
            event=event,
            offset=offset,
            membership=membership,
            variance=variance,
            reference=reference,
            se=se,
            level=level,
            replicates=replicates,
            imputations=imputations,
            prior=prior,
            chains=chains,
            draws=draws,
            burn_in=burn_in,
            thin=thin,
            executor=executor,
        )
        return publish(OutcomeModel, regress(self._record, formula, method, options))

    def compare_methods(
        self, formula: str, methods: Iterable[str] | None = None, **options: Any
    ) -> "MethodComparison":
        """Fit one formula by several methods, by default all, on the same rows and classes.

        `options` are those of `regress`, and each goes to the methods that it applies to.
        """

        return publish(MethodComparison, compare_methods(self._record, formula, methods, options))


@dataclass(frozen=True, eq=False, repr=False)
class OutcomeModel(Regression):
    """Class effects on an outcome, as `LatentClassModel.regress` returns them."""

    @property
    def measurement(self) -> LatentClassModel:
        """The classes of this fit: refitted by the joint method, and as given by the others."""
        return publish(LatentClassModel, self._record.measurement)


@dataclass(frozen=True, eq=False, repr=False)
class MethodComparison(Readable[MethodFits]):
    """What `compare_methods` returns. `comparison["bch"]` is one method's own result."""

    def __getitem__(self, method: str) -> OutcomeModel:
        return publish(OutcomeModel, self._record[method])

    @property
    def methods(self) -> tuple[str, ...]:
        """The methods compared, in order."""
        return self._record.methods

    @property
    def recommended(self) -> str | None:
        """The method that the default chooses for these data."""
        return self._record.recommended

    @property
    def table(self) -> pd.DataFrame:
        """A tidy table of the contrasts, by (method, class). NaN for a method that failed."""
        return self._record.table

    @property
    def notes(self) -> tuple[str, ...]:
        """Each method's warnings and failures, with repeats merged."""
        return self._record.notes

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """A forest plot of the contrasts, grouped by class."""
        from jointlca.reporting.plots import figures

        return figures.methods_compared(self._record, ax)
