"""Finding the people and their values in a file: none is lost, added or changed."""

import csv
import io
import json
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
import rdata

import jointlca as jl
from jointlca.data.values import codes_behind

QUESTIONS = ["q1", "q2", "q3", "q4"]


def survey(n=60, seed=0):
    rng = np.random.default_rng(seed)
    answers = pd.DataFrame(rng.integers(0, 2, (n, 4)), columns=QUESTIONS)
    answers.insert(0, "id", range(1, n + 1))
    return answers.assign(age=rng.integers(18, 80, n), bmi=rng.normal(26, 4, n).round(1))


@pytest.fixture
def read(tmp_path):
    def run(content, name="a.csv", **options):
        if isinstance(content, pd.DataFrame):
            write = content.to_excel if name.endswith("xlsx") else content.to_csv
            write(tmp_path / name, index=False)
        else:
            (tmp_path / name).write_text(content, encoding="utf-8")
        return jl.read(tmp_path / name, **options)

    return run


def with_rows(frame, at, *rows):
    extra = pd.DataFrame(list(rows), columns=frame.columns, dtype=object)
    return pd.concat([frame[:at].astype(object), extra, frame[at:].astype(object)])


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize("label", ["Yhteensä", "合計", None])
@pytest.mark.parametrize("statistic", ["sum", "mean", "count", "std"])
@pytest.mark.parametrize("at", [0, 60])
def test_a_row_of_statistics_is_refused_until_skipped(read, name, label, statistic, at):
    clean = survey()
    untidy = with_rows(clean, at, [label, *clean.iloc[:, 1:].agg(statistic).round(2)])
    with pytest.raises(jl.InputError, match=f"row {at + 2} .*skip"):
        read(untidy, name)
    pd.testing.assert_frame_equal(read(untidy, name, skip=at + 2), clean)
    assert len(read(untidy, name, check_rows=False)) == 61


@pytest.mark.parametrize("ids", [lambda d: d.id, lambda d: "P" + d.id.astype(str)])
@pytest.mark.parametrize("statistic", ["sum", "mean"])
def test_totals_are_found_beside_text_items(read, ids, statistic):
    clean = survey().assign(id=ids).replace({q: {0: "nie", 1: "tak"} for q in QUESTIONS})
    row = ["Razem", *[None] * 4, *clean[["age", "bmi"]].agg(statistic).round(3)]
    with pytest.raises(jl.InputError, match="row 62"):
        read(with_rows(clean, 60, row))


def test_subtotals_and_footnotes_are_refused(read):
    clean = survey()
    with pytest.raises(jl.InputError, match="row 32"):
        read(with_rows(clean, 30, ["Nord", *clean.iloc[:30, 1:].sum()]))
    with pytest.raises(jl.InputError, match="row 62"):
        read(with_rows(clean, 60, ["Quelle: Umfrage", *[None] * 6]))


def test_people_are_not_taken_for_totals_or_headings(read):
    for seed in range(150):
        rng = np.random.default_rng(seed)
        clean = survey(int(rng.choice([12, 30, 300])), seed)
        clean["visits"] = rng.poisson(1.5, len(clean))
        if seed % 2:
            clean["id"] = "P" + clean.id.astype(str)
        if seed % 3 == 0:
            clean = clean.replace({q: {0: "no", 1: "yes"} for q in QUESTIONS})
        clean = clean.mask(rng.random(clean.shape) < 0.05)
        assert len(read(clean)) == len(clean)


@pytest.mark.parametrize("at", [1, 30, 60])
@pytest.mark.parametrize("answer", ["Refused", -99])
def test_one_person_may_decline_every_question(read, at, answer):
    assert len(read(with_rows(survey(), at, [99, *[answer] * 4, 40, 22.5]))) == 61


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize("n", [3, 40, 500])
@pytest.mark.parametrize("words", [False, True])
def test_question_texts_under_the_header_are_skipped(read, name, n, words):
    clean = survey(n)
    if words:
        clean = pd.DataFrame({q: np.resize(["Ja", "Nein"], n) for q in QUESTIONS})
    texts = [f"What about\n{q}?" for q in clean], [json.dumps({"ImportId": q}) for q in clean]
    with pytest.warns(jl.JointLCAWarning, match="skipped: 2, 3"):
        pd.testing.assert_frame_equal(read(with_rows(clean, 0, *texts), name), clean)


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("Who,When,Rate,,,Age\n,,x,y,z,Years", ["Who", "When", "Rate x", "Rate y", "Rate z"]),
        ("Who,When,Rate,,Pick,Age\n,,x,y,z,Years", ["Who", "When", "Rate x", "Rate y", "Pick z"]),
        ("Who,Rate,,,,Age\n,w,x,y,z,Years", None),
    ],
)
def test_a_header_in_two_rows(read, head, names):
    content = head + "".join(f"\n{i},{i % 3},{i % 2},{i % 4},{i % 5},{20 + i}" for i in range(30))
    found = read(content, header=[1, 2])
    assert len(found) == 30
    if names:
        assert list(found) == [*names, "Age Years"]
        with pytest.raises(jl.InputError, match="Give header"):
            read(content)
    else:
        assert len(read(content)) == 30


def test_a_row_of_units_is_no_person(read):
    with pytest.raises(jl.InputError, match="row 2"):
        read(with_rows(survey(), 0, [*[None] * 5, "years", "kg/m2"]))


@pytest.mark.parametrize("comment", ["a\nb, c, d, e, f, g, h, i", 'said "no"\n\nthen left', "1\n2"])
def test_a_quoted_cell_may_span_lines(read, comment):
    clean = survey().assign(comment=["fine"] * 59 + [comment])
    pd.testing.assert_frame_equal(read(clean), clean)


@pytest.mark.parametrize("content", ["a,b,c\n1,2,3\n1,3\n2,2,2\n", "a;b;c\n1;2;3\n2;2"])
def test_a_short_row_is_refused_unless_allowed(read, content):
    with pytest.raises(jl.InputError, match="row 3 has 2 fields, not 3"):
        read(content)
    assert read(content, check_rows=False).c.isna().sum() == 1


@pytest.mark.parametrize("error", ["#DIV/0!", "#VALUE!", "#NAME?", "#WERT!", "#¡REF!", "#NV"])
def test_spreadsheet_errors_are_missing(read, error):
    clean = survey()
    with pytest.warns(jl.JointLCAWarning, match="'bmi'"):
        found = read(clean.assign(bmi=clean.bmi.astype(object).mask(clean.id == 4, error)))
    pd.testing.assert_series_equal(found.bmi, clean.bmi.mask(clean.id == 4))


def test_a_workbooks_errors_are_missing_and_its_dates_stay(read):
    frame = pd.DataFrame({"a": [1, "#DIV/0!", 3], "b": pd.date_range("2020", periods=3)})
    found = read(frame, "a.xlsx")
    np.testing.assert_array_equal(found.a, [1, np.nan, 3])
    assert found.b.dt.day.tolist() == [1, 2, 3]


@pytest.mark.parametrize("name", ["a.csv.gz", "a.csv.bz2", "a.CSV.XZ", "a.zip"])
def test_compressed_text(read, name):
    pd.testing.assert_frame_equal(read(survey(), name), survey())


@pytest.mark.parametrize(
    "content",
    [
        "1 .500 *\n2 -1.25 3\n",
        "   1.000    0.500        *\r\n   2.000   -1.250    3.000  \r\n\x1a",
        "1\t0.5\t*\n2\t-0.125E+01\t3",
        "1 0.5\t*\n\n2\t-1.25 3\n",
        "1\t0.5\t\n2\t-1.25\t3\n",
        "1,0.5,*\n2,-1.25,3\n",
    ],
)
def test_mplus_files(read, content):
    found = read(content, "a.dat", names=["u", "x", "y"])
    np.testing.assert_array_equal(found[["u", "x", "y"]], [[1, 0.5, np.nan], [2, -1.25, 3]])
    with pytest.raises(jl.InputError, match="names="):
        read(content, "a.dat")
    for names in ("u x", "u x y z"):
        with pytest.raises(jl.InputError, match="row"):
            read(content, "a.dat", names=names)


@pytest.mark.parametrize(
    "cells",
    [
        ["1,2", "1", "2,10", "2,1"],
        ["1,2,3", "1,2", "3", "2,3"],
        ["1.1", "1.10", "1.2", "2.1"],
        ["007", "7", "12", "13"],
        ["008", "250.1", "12", "13"],
        ["9007199254740993", "9007199254740992", "", "1"],
        ["123456789012345678901", "123456789012345678902", "5", "6"],
    ],
)
def test_lists_and_identifiers_stay_as_written(read, cells):
    content = "a\tb\n" + "3\t0.5\n" * 300 + "".join(f"{cell}\t1.5\n" for cell in cells)
    assert read(content, "a.tsv").a.fillna("").tolist()[300:] == cells


def test_what_may_be_lists_or_decimals_needs_the_mark(read):
    content = "a;b\n1,2;1\n2,5;2\n3;1\n"
    with pytest.raises(jl.InputError, match="Give decimal"):
        read(content)
    assert read(content, decimal=".").a.tolist() == ["1,2", "2,5", "3"]
    assert read(content, decimal=",").a.tolist() == [1.2, 2.5, 3]


@pytest.mark.parametrize("options", [{}, {"decimal": ","}])
@pytest.mark.parametrize("word", ["k.A.", "ne sait pas", "-"])
def test_decimal_commas_beside_a_word(read, word, options):
    found = read(f"a;b\n0,5;1\n{word};2\n-12,25;1\n3;2\n", **options)
    assert found.a.tolist() == ["0.5", word, "-12.25", "3"]


def test_text_keeps_a_column_exactly(read):
    assert read("a,b\n1.50,1\nNA,2\n1e3,1\n", text=["a"]).a.tolist() == ["1.50", "NA", "1e3"]


def test_r_files_keep_the_order_of_levels(tmp_path):
    health = pd.Categorical(["poor", None, "good", "fair"], ["poor", "fair", "good"])
    frame = pd.DataFrame({"health": health, "x": [0.5, np.nan, 2, 3]})
    rdata.write_rds(tmp_path / "a.rds", frame)
    rdata.write_rda(tmp_path / "a.RData", {"main": frame, "k": np.arange(3.0)})
    rdata.write_rda(tmp_path / "b.rda", {"pilot": frame[["x"]], "main": frame})
    for name, options in (("a.rds", {}), ("a.RData", {}), ("b.rda", {"sheet": "main"})):
        found = jl.read(tmp_path / name, **options)
        assert found.health.cat.categories.tolist() == ["poor", "fair", "good"]
        assert found.health.cat.codes.tolist() == [0, -1, 2, 1]
        pd.testing.assert_series_equal(found.x, frame.x)
    with pytest.raises(jl.InputError, match="'pilot', 'main'"):
        jl.read(tmp_path / "b.rda")
    rdata.write_rds(tmp_path / "c.rds", np.arange(3.0))
    with pytest.raises(jl.InputError, match="no table"):
        jl.read(tmp_path / "c.rds")


def test_only_a_factor_of_two_words_has_codes(tmp_path):
    frame = pd.DataFrame({"ill": ["free", "relapse"] * 5, "flag": list("01") * 5})
    rdata.write_rds(tmp_path / "a.rds", frame.assign(town=list("abcdefghij")).astype("category"))
    found = jl.read(tmp_path / "a.rds")
    assert [list(codes_behind(found[name]).values()) for name in found] == [[1, 2], [], []]


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_threads_leave_the_warning_filters_alone(tmp_path, read, name):
    read(survey(500), name)
    before = list(warnings.filters)
    with ThreadPoolExecutor(4) as pool:
        assert set(map(len, pool.map(jl.read, [tmp_path / name] * 40))) == {500}
    assert warnings.filters == before


@pytest.mark.parametrize(
    "content",
    ['a,b,\n"48,279.5",1,\n950,2,\n', "a;b\n48\xa0279,5;1\n950;2", "a;b\n48'279.5;1\n950;2"],
)
def test_grouped_thousands_and_a_trailing_separator(read, content):
    assert read(content).to_dict("list") == {"a": [48279.5, 950], "b": [1, 2]}


def test_a_tibble_with_dates_and_declared_missing_codes(tmp_path):
    # R's serialisation as text: a type, with 768 added if it has a class, and then a length.
    def vector(values, **attributes):
        is_text = isinstance(values[0], str)
        kind = 16 if is_text else 19 if isinstance(values[0], list) else 14
        words = [kind + 768 * bool(attributes), len(values)]
        for value in values:
            words += [262153, len(value), value] if is_text else value if kind == 19 else [value]
        for name, value in attributes.items():
            words += [1026, 1, 262153, len(name), name, *named(value)]
        return words + [254] * bool(attributes)

    def named(value):
        return vector([*value.values()], names=[*value]) if type(value) is dict else vector(value)

    columns = [
        vector([0, 365], **{"class": ["Date"]}),
        vector([0, 3600], **{"class": ["POSIXct", "POSIXt"]}),
        vector([1, 9], **{"class": ["haven_labelled_spss", "haven_labelled"], "na_values": [9]}),
        vector([5, 2], **{"class": ["haven_labelled"], "labels": {"Low": 2, "High": 5}}),
    ]
    about = {"class": ["tbl_df", "tbl", "data.frame"], "row.names": ["1", "2"]}
    words = [
        "A",
        2,
        262144,
        131840,
        *vector(columns, names=["day", "time", "code", "pain"], **about),
    ]
    (tmp_path / "a.rds").write_bytes("".join(f"{word}\n" for word in words).encode())
    found = jl.read(tmp_path / "a.rds")
    assert (found.day.dt.year.tolist(), found.time.dt.hour.tolist()) == ([1970, 1971], [0, 1])
    np.testing.assert_array_equal(found.code, [1, np.nan])
    assert found.pain.tolist() == ["High", "Low"]
    assert list(codes_behind(found.pain).values()) == [2, 5]


@pytest.mark.parametrize("label", ["Nord", None])
def test_subtotals_are_found_among_measurements(read, label):
    clean = pd.DataFrame(np.random.default_rng(1).uniform(1, 9, (60, 3)).round(3)).add_prefix("x")
    clean.insert(0, "id", [f"P{i}" for i in range(60)])
    with pytest.raises(jl.InputError, match="row 22"):
        read(with_rows(clean, 20, [label, *clean.iloc[:20, 1:].sum()]))


def test_a_header_in_three_rows(read):
    content = "Who,Before,,After,\n,Pain,,Pain,\n,am,pm,am,pm\n"
    content += "\n".join(f"{i},{i % 2},{i % 3},{i % 4},{i % 5}" for i in range(30))
    with pytest.raises(jl.InputError, match="Give header"):
        read(content)
    found = read(content, header=[1, 2, 3])
    assert (found.shape, found.columns[-1]) == ((30, 5), "After Pain pm")


def test_a_header_of_years(read):
    rows = "\n".join(f"{i},{i % 2},{i % 3}" for i in range(30))
    assert read(f"id,2019,2020\n{rows}").shape == (30, 3)
    with pytest.raises(jl.InputError, match="Give header"):
        read(f"2018,2019,2020\n{rows}")
    assert list(read(f"2018,2019,2020\n{rows}", header=1)) == ["2018", "2019", "2020"]


def test_a_nul_does_not_cut_a_number_short(read):
    with pytest.raises(jl.InputError, match="NUL"):
        read("a,b\n1,2\x005\n2,3\n")


def test_a_record_that_spans_lines_is_refused(read):
    with pytest.raises(jl.InputError, match=r"row 1 has 3 fields, not 5.* one line"):
        read("1 0 1\n0 1\n" * 20, "a.dat", names="a b c d e")


def test_quotes_split_rows_as_the_csv_module_does(read):
    cells = ["5'11\"", '"a,b"', '"a\nb"', '"say ""x"""', ' "c,"', 'x"y"z', '"d"e', "f", '""""']
    for seed in range(30):
        rng = np.random.default_rng(seed)
        rows = rng.choice(rng.choice(cells, 3), (8, 2))
        content = "a,b,n\n" + "\n".join(f"{a},{b},{n}" for n, (a, b) in enumerate(rows))
        _, *right = csv.reader(io.StringIO(content), skipinitialspace=True)
        assert read(content, check_rows=False).astype(str).to_numpy().tolist() == right


@pytest.mark.parametrize("cell", ["007", '"007"', " 007"])
def test_one_padded_cell_changes_only_its_column(read, cell):
    found = read("a,b,c\n" + "7,1,1e-07\n8,2,0.5\n" * 200 + f"{cell},1,0.5")
    assert found.a.tolist()[-3:] == ["7", "8", "007"]
    assert (found.b.dtype.kind, found.c.dtype.kind) == ("i", "f")


def test_decimal_commas_that_start_late(read):
    found = read("a;b\n" + "1;2\n3;4\n" * 200 + "0,5;2\n")
    assert found.a.tolist()[-2:] == [3, 0.5]
    with pytest.raises(jl.InputError, match="Give decimal"):
        read("a;b\n" + "1;2\n3;4\n" * 200 + "1.000;2\n")


def test_nested_names_stay_apart_beside_a_missing_value(read):
    assert read("a,b\n" + "2.1,1\n2.10,2\nNA,1\n" * 3).a.nunique() == 2
