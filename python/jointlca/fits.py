"""One study, fitted by whichever methods are asked for."""

from jointlca import _engine
from jointlca.prepare.study import PreparedStudy
from jointlca.results.classes import LatentClassModel
from jointlca.results.effects import Effects


class Fits:
    """Remembers each fit, since choosing a method and reporting it may need the same one."""

    def __init__(self, model: LatentClassModel, prepared: PreparedStudy) -> None:
        self.model = model
        self.prepared = prepared
        self.estimation = _engine.Estimation(prepared.study, model._settings)
        self._done: dict[tuple[str, bool], Effects] = {}

    def by(self, method: str, *, robust: bool = False) -> Effects:
        if (method, robust) not in self._done:
            estimate = self.estimation.estimate(method, robust=robust)
            self._done[method, robust] = Effects(method, estimate, self.prepared, self.model.labels)
        return self._done[method, robust]
