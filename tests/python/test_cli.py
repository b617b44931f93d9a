"""The command line."""

import pytest
from click.testing import CliRunner

from jointlca.cli import main
from simulated import ITEMS

FORMULA = "y ~ latent_class + age + sex"


@pytest.fixture
def analyze(tmp_path):
    def run(text, *options):
        path = tmp_path / "survey.csv"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        arguments = ["analyze", str(path), "--items", ",".join(ITEMS), "--classes", "3", *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(",", ", "),
        lambda text: text.replace("\n", "\n\n"),
    ],
)
def test_it_prints_what_python_prints(analyze, data, model, resave):
    result = analyze(resave(data.to_csv(index=False)), "--outcome", FORMULA)
    assert result.output == f"{model}\n\n{model.regress(FORMULA)}\n"


def test_none_is_an_answer_and_missing_codes_can_be_declared(analyze, data):
    data["q1"] = data.q1.map({1: "None", 2: "Some", 3: "Many"}).mask(data.index < 9, ".")
    data.loc[:4, ["q2", "age"]] = -9
    options = ["--outcome", FORMULA, "--missing", "-9", "--missing", "age=-9"]
    output = analyze(data.to_csv(index=False), *options).output
    assert [line[5:14].strip() for line in output.splitlines() if "(0.0" in line][1:4] == [
        "Many",
        "None",
        "Some",
    ]
    assert "5 missing age" in output


@pytest.mark.parametrize(
    ("resave", "message"),
    [
        (lambda text: text.encode("utf-16"), "UTF-8"),
        (lambda text: "", "holds no table"),
        (lambda text: text.replace("q3", "q2", 1), "More than one column is named 'q2'"),
        (lambda text: text.replace("q3", "q_3", 1), "Did you mean"),
        (lambda text: text.replace("age,", "", 1), "Give each column a name"),
    ],
)
def test_a_bad_file_gets_one_line_and_a_failing_exit(analyze, data, resave, message):
    result = analyze(resave(data.to_csv(index=False)))
    assert result.exit_code == 1
    assert message in result.output
    assert len(result.output.splitlines()) == 1
