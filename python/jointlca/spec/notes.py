"""What a result tells its user. Code asks for a note's kind, and never reads its words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    """The values are part of the saved format."""

    #: From a file that did not say.
    UNKNOWN = ""
    #: How the data were read, or an argument that was not used.
    DATA = auto()
    NOT_CONVERGED = auto()
    UNSETTLED = auto()
    NOT_IDENTIFIED = auto()
    #: A class that is nobody's most probable.
    UNASSIGNED = auto()
    #: Neighbouring classes that an order constraint does not tell apart.
    UNORDERED = auto()
    #: Replicates or imputations that failed or had no bound.
    REPLICATES = auto()
    #: A reason to doubt some of a method's effects.
    CAUTION = auto()
    #: The method asked for did not hold. These head a summary, and go with every table from it.
    ALERT = auto()


@dataclass(frozen=True)
class Note:
    kind: Kind
    text: str
    #: The positions of the classes that it names, so that it can follow new labels.
    classes: tuple[int, ...] = ()


def noted(kind: Kind, said: Iterable[str]) -> tuple[Note, ...]:
    return tuple(Note(kind, text) for text in said)


def texts(notes: Iterable[Note]) -> tuple[str, ...]:
    return tuple(note.text for note in notes)
