"""`help()` is complete for everything that a user can reach, and its examples run."""

import dataclasses
import doctest
import inspect
import re
import typing

import pytest

import jointlca as jl
from jointlca.api.significance import ScaledRatioTest


def is_ours(value):
    return getattr(value, "__module__", "").startswith("jointlca")


def types_in(hint):
    yield hint
    for each in typing.get_args(hint):
        yield from types_in(each)


def public_surface():
    """By name: what `__all__` lists, those classes' members, and the classes that they return."""
    found, waiting = {}, [ScaledRatioTest, *(getattr(jl, name) for name in jl.__all__)]
    while waiting:
        value = waiting.pop()
        if inspect.ismodule(value):
            waiting += [getattr(value, name) for name in value.__all__]
            continue
        function = getattr(value, "fget", value)
        if not is_ours(function) or function.__qualname__ in found:
            continue
        found[function.__qualname__] = value
        if inspect.isclass(value):
            waiting += [
                getattr(member, "__func__", member)
                for base in filter(is_ours, value.__mro__)
                for name, member in vars(base).items()
                if name[0] != "_" and isinstance(member, property | classmethod | type(is_ours))
            ]
        else:
            waiting += filter(inspect.isclass, types_in(function.__annotations__["return"]))
    return dict(sorted(found.items()))


SURFACE = public_surface()
WITH_EXAMPLES = [name for name, value in SURFACE.items() if ">>>" in (value.__doc__ or "")]


def section(value, heading):
    found = re.search(rf"^{heading}:\n((?: {{4}}.*\n?)+)", inspect.getdoc(value) or "", re.M)
    return found[1] if found else ""


def entries(value, heading):
    return sorted(re.findall(r"^ {4}(\w+): \S", section(value, heading), re.M))


def faults_of(value):
    if not value.__doc__:
        yield "has no docstring"
    if inspect.isfunction(value):
        signature = inspect.signature(value)
        if entries(value, "Args") != sorted(signature.parameters.keys() - {"self", "cls"}):
            yield "Args does not list its arguments"
        if signature.return_annotation is not None and not section(value, "Returns"):
            yield "has no Returns"
    elif dataclasses.is_dataclass(value) and value.__name__ in jl.__all__:
        fields = sorted(each.name for each in dataclasses.fields(value) if each.name[0] != "_")
        if entries(value, "Attributes") != fields:
            yield "Attributes does not list its fields"


def test_the_walk_reaches_what_results_return():
    assert {"Document.html", "WaldTest", "LocalDependence.plot", "hiv"} <= SURFACE.keys()


def test_every_argument_and_result_is_documented():
    assert [(name, fault) for name, value in SURFACE.items() for fault in faults_of(value)] == []


def test_the_main_functions_have_examples():
    main = "fit compare_classes fit_transitions read load save report regress compare_methods"
    main += " describe local_dependence predict simulate tidy adjusted_means"
    assert set(main.split()) <= {name.rpartition(".")[2] for name in WITH_EXAMPLES}


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_example(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(SURFACE[name].__doc__, {}, name, None, None)
    result = doctest.DocTestRunner(verbose=False).run(example)
    assert result.attempted > 0
    assert result.failed == 0
