"""Showing, saving and exporting a result fit no model."""

import pytest
from click.testing import CliRunner

import jointlca as jl
from jointlca._engine import core
from jointlca.cli import main

ITEMS = ["A", "B", "C", "D"]
FITTERS = ("search", "estimate", "bootstrap", "sample_posterior", "refit_shares")


def count_fits(monkeypatch):
    calls = []
    for name in FITTERS:

        def counted(*arguments, name=name, fitter=getattr(core, name)):  # noqa: B008
            calls.append(name)
            return fitter(*arguments)

        monkeypatch.setattr(core, name, counted)
    return calls


def test_results_with_dependent_items_are_shown_without_a_fit(tmp_path, monkeypatch):
    data = jl.simulate.paper_design(300, "high")
    items, options = ["z1", "z2", "z3", "z4", "z5"], {"dependent": [("z1", "z2")]}
    search = jl.compare_classes(data, items, [1, 2], **options)
    model = search[2]
    result = model.regress("y ~ latent_class", method="two_step")
    results = [search, model, result, model.local_dependence(), model.classification()]
    calls = count_fits(monkeypatch)
    for each in results:
        repr(each.summary())
        each.save(tmp_path / "result.json")
        each.to_table(tmp_path / "table.html")
    jl.report(tmp_path / "report.html", *results)
    assert calls == []
    assert "lr_test()" in repr(model)
    model.lr_test()
    assert calls == ["search"]


def test_the_command_line_runs_the_test_against_independence(tmp_path):
    data, path = jl.datasets.hiv(), tmp_path / "hiv.csv"
    data.to_csv(path, index=False)
    free, tied = (jl.fit(data, ITEMS, 2, freq="freq", dependent=d) for d in ([("B", "C")], None))
    options = "--items A,B,C,D --classes 2 --freq freq --dependent B,C --details"
    printed = CliRunner().invoke(main, ["analyze", str(path), *options.split()]).output
    statistic = 2 * (free.loglik - tied.loglik)
    assert float(printed.split("independent items: ")[1].split()[0]) == pytest.approx(
        statistic, abs=0.01
    )


@pytest.mark.parametrize("options", [{}, {"se": "sandwich"}])
def test_the_default_climbs_the_joint_likelihood_once(monkeypatch, options):
    data = jl.simulate.paper_design(400, "high")
    model = jl.fit(data, [f"z{item}" for item in range(1, 11)], 3)
    methods, estimate = [], core.estimate

    def counted(study, method, *rest):
        methods.append(method)
        return estimate(study, method, *rest)

    monkeypatch.setattr(core, "estimate", counted)
    model.regress("y ~ latent_class + x1 + x2", **options)
    assert methods.count("joint") == 1
