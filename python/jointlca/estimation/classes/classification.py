"""Assigning people to classes, in the sample or by cross-validation."""

from jointlca.errors import InputError
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.results.classification import ClassificationTables
from jointlca.spec.checks import whole_number

# Below this many people, the fit flatters its own posteriors (Elliott et al. 2020).
_SMALL_SAMPLE = 1000

_FOLDS = 10


def classify(model: ClassFit, cv: int | bool | None = None) -> ClassificationTables:
    design = model.dataset.sample.design
    if cv is None:
        cv = model.n_obs < _SMALL_SAMPLE and model.is_own_fit and not design
    if cv and design:
        raise InputError("Folds of people would split a survey's clusters. Leave out cv.")
    folds = 0
    if cv:
        most = min(model.n_obs, 1000)
        folds = min(_FOLDS, most) if cv is True else whole_number("cv", cv, 2, most)
        model.require_own_fit()
    return ClassificationTables(
        folds, model.class_index, *model.engine().classification(folds or 1)
    )
