from collections.abc import Callable, Sequence

from jointlca.arrays import Codes, Floats, Positions
from jointlca.executors import Delegate

class FitError(Exception): ...

class Execution:
    def __init__(
        self, threads: int, progress: Callable[[int, int], None] | None, delegate: Delegate | None
    ) -> None: ...

class EmOptions:
    def __init__(self, tolerance: float, max_iterations: int) -> None: ...

class Structures:
    def __init__(self, pieces: Sequence[object], class_kinds: Sequence[int], /) -> None: ...

class Parameters:
    membership: Floats
    item_probs: Floats
    intercepts: Floats
    slopes: Floats
    log_dispersions: Floats
    structured: Floats
    means: Floats
    log_spreads: Floats
    baseline: Floats
    def reported_items(self) -> Floats: ...
    def __init__(
        self,
        membership: Floats,
        item_probs: Floats,
        intercepts: Floats,
        slopes: Floats,
        log_dispersions: Floats,
        structures: Structures,
        structured: Floats,
        means: Floats,
        log_spreads: Floats,
        baseline: Floats,
    ) -> None: ...

class Design:
    def __init__(self, cluster_of_row: Positions, stratum_of_cluster: Positions, /) -> None: ...

class Sample:
    def variance_of_totals(self, values: Floats) -> Floats: ...
    def __init__(
        self,
        codes: Codes,
        levels: Sequence[int],
        tables: Sequence[Sequence[int]],
        counts: Floats,
        membership: Floats,
        design: Design | None,
        readings: Floats | None,
    ) -> None: ...

class OutcomeData:
    def __init__(
        self,
        family: str,
        dispersion_by_class: bool,
        y: Floats,
        observed: Floats,
        covariates: Floats,
        varying: int,
        offset: Floats,
        predictors: int,
    ) -> None: ...

class Study:
    def with_outcome(self, outcome: OutcomeData) -> Study: ...
    def __init__(
        self,
        sample: Sample,
        classes: Parameters,
        complete: Floats,
        membership: Floats,
        outcome: OutcomeData,
        em: EmOptions,
        seed: int,
        imputations: int,
        given_items: Floats,
    ) -> None: ...

class Climb:
    loglik: float
    iterations: int
    converged: bool

class Starts:
    best: Climb
    starts: list[Climb]
    reached_best: list[bool]
    settled: bool

class Search(Starts):
    parameters: Parameters

class SearchOptions:
    def __init__(
        self,
        classes: int,
        starts: int,
        most_starts: int,
        seed: int,
        em: EmOptions,
        start: Parameters | None,
        structures: Structures,
        spreads_by_class: bool,
        /,
    ) -> None: ...

class Panel:
    def __init__(self, stacked: Sample, initial: Floats, /) -> None: ...

class ChainParameters:
    initial: Floats
    moves: list[Floats]
    item_probs: list[Floats]
    def __init__(
        self, initial: Floats, moves: Sequence[Floats], item_probs: Sequence[Floats], /
    ) -> None: ...

class ChainSearch(Starts):
    parameters: ChainParameters

class Covariance:
    matrix: Floats
    flat: Floats

class PatternFit:
    g2: float
    x2: float
    people: float

class Estimate:
    parameters: Parameters
    loglik: float
    covariance: Covariance
    df: float
    pooled: int
    between: Floats

class Replicates:
    values: Floats
    flat: dict[int, Floats]
    escapes: dict[int, Floats]

class Bootstrap:
    by_estimator: list[Replicates]
    drift: Floats

class ClassificationTables:
    by_assigned: Floats
    by_true: Floats

class NormalPrior:
    def __init__(self, mean: Floats, precision: Floats) -> None: ...

class Prior:
    def __init__(
        self,
        shares: float,
        items: Floats,
        membership: NormalPrior,
        outcome: NormalPrior,
        precision_shape: float,
        precision_rate: float,
    ) -> None: ...

class ChainOptions:
    def __init__(
        self, start_orders: Sequence[Sequence[int]], burn_in: int, draws: int, thin: int
    ) -> None: ...

class Draws:
    values: Floats
    switched: int
    mean_jumps: Floats

class Drift:
    statistic: float
    moved: float
    shares: Floats
    share_changes: Floats

def search_classes(sample: Sample, options: SearchOptions, execution: Execution) -> Search: ...
def loglik(sample: Sample, parameters: Parameters, execution: Execution) -> float: ...
def shares(sample: Sample, parameters: Parameters, execution: Execution) -> Floats: ...
def posterior(sample: Sample, parameters: Parameters, execution: Execution) -> Floats: ...
def total_entropy(sample: Sample, parameters: Parameters, execution: Execution) -> float: ...
def pattern_fit(sample: Sample, parameters: Parameters, execution: Execution) -> PatternFit: ...
def covariance(sample: Sample, parameters: Parameters, execution: Execution) -> Covariance: ...
def estimate(study: Study, method: str, robust: bool, execution: Execution) -> Estimate: ...
def drift_of(study: Study, fitted: Parameters, execution: Execution) -> Drift: ...
def drift_from_covariates(study: Study, execution: Execution) -> Drift: ...
def dropout_statistic(study: Study, execution: Execution) -> float: ...
def has_own_shares(study: Study, execution: Execution) -> bool: ...
def joint_posterior(study: Study, fitted: Parameters, execution: Execution) -> Floats: ...
def classification_tables(
    sample: Sample,
    parameters: Parameters,
    execution: Execution,
    folds: int,
    seed: int,
    em: EmOptions,
) -> ClassificationTables: ...
def bootstrap(
    study: Study,
    methods: Sequence[str],
    replicates: int,
    joint_fit: Parameters | None,
    execution: Execution,
) -> Bootstrap: ...
def sample_posterior(
    study: Study, prior: Prior, options: ChainOptions, execution: Execution
) -> Draws: ...
def pair_fits(
    sample: Sample, parameters: Parameters, execution: Execution
) -> tuple[Floats, ...]: ...
def pair_scores(
    sample: Sample, parameters: Parameters, execution: Execution, seed: int
) -> tuple[Floats, Floats]: ...
def bootstrap_pairs(
    sample: Sample,
    parameters: Parameters,
    execution: Execution,
    replicates: int,
    seed: int,
    em: EmOptions,
) -> tuple[Floats, int]: ...
def simulate(
    sample: Sample, parameters: Parameters, execution: Execution, people: int, seed: int
) -> tuple[list[int], list[int], Codes, Floats]: ...
def design_effect(sample: Sample, parameters: Parameters, execution: Execution) -> float: ...
def null_likelihood_ratios(
    sample: Sample,
    parameters: Parameters,
    execution: Execution,
    larger: SearchOptions,
    replicates: int,
) -> Floats: ...
def refit_shares(
    sample: Sample, parameters: Parameters, execution: Execution, em: EmOptions
) -> tuple[Parameters, float]: ...
def cumulative_hazard(study: Study, fitted: Parameters) -> Floats: ...
def search_chains(
    panel: Panel,
    shape: ChainParameters,
    is_start: bool,
    options: SearchOptions,
    execution: Execution,
) -> ChainSearch: ...
def chain_estimates(
    panel: Panel, values: ChainParameters, execution: Execution
) -> tuple[Floats, Covariance]: ...
def smoothed(
    panel: Panel, values: ChainParameters, execution: Execution
) -> tuple[Floats, list[Floats]]: ...
