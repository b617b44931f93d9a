"""Whether fewer classes, with their misfit repaired, beat the winner of a class search."""

from collections.abc import Mapping
from contextlib import suppress

from jointlca.data.formulas import Terms
from jointlca.errors import FitError
from jointlca.estimation.classes.fitted import ClassFit
from jointlca.estimation.refinement.refining import Refinement, Refiner, obstacle
from jointlca.spec.notes import Kind, Note

# Every class search pays for this one, so it is much shorter than that of `refine`.
_MOST_STEPS = 3


def fewer_classes(models: Mapping[int, ClassFit], best: int) -> tuple[Note, ...]:
    """A note on the best such model, if there is one."""
    winner, rivals = models[best], {}
    for count in sorted((count for count in models if count < best), reverse=True):
        if (found := _beating(models[count], winner)) is None:
            break
        rivals[count] = found
    if not rivals:
        return ()
    effect = winner.association_effect
    count = min(rivals, key=lambda count: rivals[count].model.bic_under(effect))
    criterion = "design-based BIC" if winner.dataset.sample.design else "BIC"
    said = (
        f"Misfit may have made some of the {best} classes. A model with {count} "
        f"class{'es' * (count > 1)} that allows for {'; '.join(rivals[count].freed)} has a lower "
        f"{criterion}: {rivals[count].model.bic_under(effect):,.1f} against "
        f"{winner.bic_under(effect):,.1f}. Try refine() on the model with {count}."
    )
    return (Note(Kind.CAUTION, said),)


def _beating(model: ClassFit, winner: ClassFit) -> Refinement | None:
    """The model refined, if that has fewer parameters than the winner and a lower BIC."""
    if obstacle(model) or not model.converged:
        return None
    with suppress(FitError):
        refiner = Refiner.of(model, Terms())
        search = refiner.search()
        trials, target = [search.start], winner.bic_under(search.design_effect)
        for left in range(_MOST_STEPS, 0, -1):
            found = search.candidates(trials[-1])
            if not found or found[0].gain * left < trials[-1].bic - target:
                break
            step = search.forward(trials[-1], found)
            if step is None or step.model.n_params >= winner.n_params:
                break
            trials.append(step)
        if trials[-1].bic < target:
            refined = refiner.finished(search, trials)
            if refined.freed and refined.model.bic_under(search.design_effect) < target:
                return refined
    return None
