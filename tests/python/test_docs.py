"""The examples in the README and the docs run as written."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from jointlca.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = {}
    exec("\n".join(blocks(page, "python")), names)
    assert names["model"].converged


def test_command_line_example(monkeypatch):
    monkeypatch.chdir(ROOT)
    (command,) = (block for block in blocks(PAGES[0], "sh") if block.startswith("jointlca"))
    result = CliRunner().invoke(main, shlex.split(command.replace("\\\n", " "))[1:])
    assert result.exit_code == 0
    assert "latent_class[3]" in result.output


def test_first_example_prints_profiles_and_joint_fits(capsys):
    runpy.run_path(ROOT / "docs/example.py")
    printed = capsys.readouterr().out
    assert "Class profiles" in printed
    assert printed.count("Method: joint") == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
