"""The one adapter over formulaic."""

import ast
import re
import warnings
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from jointlca.arrays import Floats
from jointlca.errors import InputError

if TYPE_CHECKING:
    from formulaic import ModelSpec
    from formulaic.parser.types import Factor, Term

CLASS_TERM = "latent_class"


@dataclass(frozen=True)
class Terms:
    """The terms of one side of a formula, without the intercept."""

    terms: tuple["Term", ...] = ()

    def __or__(self, other: "Terms") -> "Terms":
        return Terms(tuple(dict.fromkeys(self.terms + other.terms)))

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __str__(self) -> str:
        return " + ".join(map(str, self.terms)) or "1"

    @property
    def are_plain(self) -> bool:
        """Whether they are made of columns as they stand, with no transform."""
        return all(_is_column(factor) for term in self.terms for factor in term.factors)

    def variables(self, columns: Collection[object] = ()) -> list[str]:
        """The columns used. A column hides a transform of the same name."""
        factors = (factor for term in self.terms for factor in term.factors)
        return list(dict.fromkeys(name for f in factors for name in _variables(f, columns)))

    def declared_categorical(self) -> set[str]:
        """The columns wrapped in C()."""
        factors = (factor for term in self.terms for factor in term.factors)
        return {found[1] for f in factors if (found := re.match(r"C\(`?([^`(),]+)`?[,)]", f.expr))}

    def learn(self, frame: pd.DataFrame, *, intercept: bool = True) -> tuple["Recipe", Floats]:
        """Fix categories, knots and the like on these rows. Also return their design."""
        from formulaic import Formula, ModelSpec

        formula = Formula(["1", *self.terms] if intercept else list(self.terms))
        spec = ModelSpec(formula=formula, output="numpy", na_action="ignore")
        matrix = _materialise(spec, frame)
        return Recipe(matrix.model_spec), np.asarray(matrix, dtype=float)


@dataclass(frozen=True)
class Recipe:
    """How to build the same design from other rows."""

    spec: "ModelSpec"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.spec.column_names)

    def apply(self, frame: pd.DataFrame) -> Floats:
        return np.asarray(_materialise(self.spec, frame), dtype=float)


def parse_membership(text: object) -> Terms:
    if text is None or (isinstance(text, str) and text.strip() == "1"):
        return Terms()
    formula = _parse(text, "membership", "age + sex")
    if hasattr(formula, "lhs"):
        raise InputError(f"membership lists covariates alone, such as 'age + sex', not {text!r}.")
    terms = _terms(formula, text)
    if CLASS_TERM in terms.variables():
        raise InputError(f"membership cannot use {CLASS_TERM}: the class is what it predicts.")
    return terms


def parse_regression(text: object) -> tuple[Terms, Terms]:
    """Return the outcome, and the covariates beside the class."""
    example = f"y ~ {CLASS_TERM} + age"
    formula = _parse(text, "The formula", example)
    outcome = _terms(formula.lhs, text) if hasattr(formula, "lhs") else Terms()
    if len(outcome.terms) != 1:
        raise InputError(f"The formula {text!r} needs one outcome, as in {example!r}.")
    terms = _terms(formula.rhs, text).terms
    covariates = Terms(tuple(t for t in terms if str(t) not in (CLASS_TERM, f"C({CLASS_TERM})")))
    if CLASS_TERM in (covariates | outcome).variables():
        raise InputError(
            f"In {text!r}, {CLASS_TERM} must be a term by itself, not in an interaction or a "
            "function. To choose the class that the others are compared with, give reference=."
        )
    if len(covariates.terms) == len(terms):
        raise InputError(
            f"The formula {text!r} does not use the classes. Add {CLASS_TERM}, as in {example!r}."
        )
    return outcome, covariates


def _parse(text: object, role: str, example: str) -> Any:
    from formulaic import Formula
    from formulaic.errors import FormulaicError

    if not isinstance(text, str):
        raise InputError(f"{role} must be text such as {example!r}, not {text!r}.")
    # formulaic would quietly read y - x as y, and x^2 as x.
    bare = re.sub(r"`[^`]*`|\{[^}]*\}", "x", text)
    while (shorter := re.sub(r"(?<=\w)\((?:[^()]|\([^()]*\))*\)", "", bare)) != bare:
        bare = shorter
    if re.search(r"[-+:*/^].*~|\w\s*(\^|\*\*)", bare):
        raise InputError(
            f"In a formula such as {text!r}, signs combine terms and do no arithmetic. Put "
            "arithmetic inside I(), as in I(after - before) or I(age ** 2)."
        )
    try:
        return Formula(text)
    except (FormulaicError, SyntaxError) as error:
        raise InputError(
            f"Cannot read the formula {text!r}: {str(error).splitlines()[0]} Put a column name "
            "with spaces or signs in backticks."
        ) from None


def _terms(side: Any, text: object) -> Terms:
    from formulaic import SimpleFormula

    if not isinstance(side, SimpleFormula):
        raise InputError(f"The formula {text!r} has parts split by '|', which are not supported.")
    return Terms(tuple(term for term in side if str(term) != "1"))


def _is_column(factor: "Factor") -> bool:
    return bool(factor.eval_method.value == "lookup")


def _variables(factor: "Factor", columns: Collection[object]) -> list[str]:
    # formulaic's own required_variables misses the x in bs(x).
    from formulaic.transforms import TRANSFORMS
    from formulaic.utils.code import sanitize_variable_names

    if _is_column(factor):
        return [factor.expr]
    aliases: dict[str, str] = {}
    try:
        nodes = list(ast.walk(ast.parse(sanitize_variable_names(factor.expr, {}, aliases))))
    except SyntaxError:
        raise InputError(
            f"Cannot read {factor.expr!r} in the formula. Rename the column."
        ) from None
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    names = [aliases.get(n.id, n.id) for n in nodes if isinstance(n, ast.Name) and n not in called]
    return [name for name in names if name in columns or name not in TRANSFORMS]


def _materialise(spec: "ModelSpec", frame: pd.DataFrame) -> Any:
    from formulaic.errors import DataMismatchWarning

    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            # Otherwise a level that C() has not seen would become the reference level.
            warnings.simplefilter("error", DataMismatchWarning)
            return spec.get_model_matrix(frame, context={})
    except Exception as error:  # a formula is the user's own code, and can raise anything
        raise InputError(f"Cannot compute the formula: {error}") from None
