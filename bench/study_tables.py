"""Summarises the simulation study's estimates, beside the figures of Elliott et al. (2020)."""

import io
import re
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path

import pandas as pd

from timing import print_header, print_row

TRUTH = {"latent_class[2]": -0.5, "latent_class[3]": 0.5}
SLOPES = {"gaussian": {"x1": -0.5, "x2": 2.0}, "logistic": {"x1": -0.2, "x2": 1.0}}

#: Their Tables 3 to 6: for each class contrast, the bias, the MSE and the percentage missed.
PUBLISHED = {
    ("gaussian", "high", 500): {
        "modal": (0.060, 0.015, 5.5, 0.021, 0.012, 3.5),
        "imputation": (0.075, 0.017, 7.5, -0.025, 0.012, 4.0),
        "joint, bootstrap": (0.014, 0.013, 6.5, 0.007, 0.012, 4.5),
        "bayes": (0.012, 0.012, 5.0, 0.002, 0.012, 3.5),
    },
    ("gaussian", "high", 200): {
        "modal": (0.058, 0.034, 4.5, -0.007, 0.030, 4.0),
        "imputation": (0.073, 0.035, 7.0, 0.001, 0.030, 5.0),
        "joint, bootstrap": (0.011, 0.034, 6.5, -0.002, 0.031, 6.0),
        "bayes": (0.005, 0.035, 5.0, -0.005, 0.030, 3.0),
    },
    ("gaussian", "high", 100): {
        "modal": (0.12, 0.090, 12, 0.027, 0.063, 5.5),
        "imputation": (0.13, 0.094, 12, 0.031, 0.064, 4.0),
        "joint, bootstrap": (0.067, 0.098, 12, 0.016, 0.067, 6.0),
        "bayes": (-0.011, 0.070, 5.5, 0.024, 0.057, 5.5),
    },
    ("gaussian", "low", 500): {
        "modal": (0.015, 0.018, 10, -0.13, 0.047, 20),
        "imputation": (0.019, 0.018, 10, -0.16, 0.052, 27),
        "joint, bootstrap": (0.016, 0.022, 15, -0.067, 0.042, 16),
        "bayes": (0.013, 0.017, 8.0, 0.003, 0.018, 4.0),
    },
    ("gaussian", "low", 200): {
        "modal": (-0.003, 0.055, 11, -0.24, 0.15, 25),
        "imputation": (0.001, 0.055, 11, -0.24, 0.15, 26),
        "joint, bootstrap": (0.011, 0.074, 17, -0.19, 0.16, 28),
        "bayes": (0.021, 0.048, 6.0, -0.038, 0.067, 7.0),
    },
    ("gaussian", "low", 100): {
        "modal": (0.062, 0.13, 14, -0.35, 0.26, 34),
        "imputation": (0.058, 0.13, 14, -0.37, 0.29, 34),
        "joint, bootstrap": (0.057, 0.14, 18, -0.30, 0.27, 28),
        "bayes": (0.060, 0.16, 16, -0.16, 0.24, 14),
    },
    ("logistic", "high", 500): {
        "modal": (0.071, 0.060, 6.0, 0.021, 0.045, 5.5),
        "imputation": (0.094, 0.064, 6.5, -0.029, 0.045, 4.5),
        "joint, bootstrap": (-0.036, 0.068, 3.5, -0.003, 0.048, 5.0),
        "bayes": (0.014, 0.055, 5.0, -0.010, 0.042, 5.0),
    },
    ("logistic", "high", 200): {
        "modal": (0.099, 0.12, 4.0, 0.042, 0.16, 5.0),
        "imputation": (0.11, 0.12, 4.0, 0.049, 0.17, 4.5),
        "joint, bootstrap": (-0.021, 0.061, 1.0, 0.015, 0.074, 1.0),
        "bayes": (0.018, 0.078, 1.0, 0.029, 0.091, 1.5),
    },
    ("logistic", "high", 100): {
        "modal": (0.045, 0.29, 4.5, -0.042, 0.26, 2.5),
        "imputation": (0.055, 0.29, 5.0, -0.038, 0.26, 2.5),
        "joint, bootstrap": (-0.044, 0.086, 0.5, -0.004, 0.061, 0.5),
        "bayes": (-0.031, 0.12, 0.5, -0.002, 0.11, 0.5),
    },
    ("logistic", "low", 500): {
        "modal": (0.010, 0.062, 6.5, -0.138, 0.083, 12),
        "imputation": (0.012, 0.058, 5.0, -0.164, 0.092, 14),
        "joint, bootstrap": (-0.024, 0.044, 2.5, -0.062, 0.176, 18),
        "bayes": (-0.027, 0.061, 6.5, -0.041, 0.076, 4.0),
    },
    ("logistic", "low", 200): {
        "modal": (-0.014, 0.15, 6.0, -0.23, 0.26, 14),
        "imputation": (-0.013, 0.16, 6.0, -0.24, 0.26, 15),
        "joint, bootstrap": (0.004, 0.12, 2.5, -0.094, 0.40, 14),
        "bayes": (0.041, 0.11, 3.0, -0.067, 0.15, 4.0),
    },
    ("logistic", "low", 100): {
        "modal": (0.040, 0.31, 5.0, -0.40, 0.48, 14),
        "imputation": (0.035, 0.31, 5.0, -0.42, 0.49, 13),
        "joint, bootstrap": (0.034, 0.30, 2.5, -0.22, 0.67, 10),
        "bayes": (0.037, 0.22, 4.0, -0.26, 0.28, 3.0),
    },
}
#: Their Table 7, for high separation: the diagonal by true class, and by assigned class.
PUBLISHED_POSTERIORS = {
    500: ((0.94, 0.86, 0.90), (0.97, 0.92, 0.96)),
    200: ((0.93, 0.85, 0.91), (0.98, 0.95, 0.98)),
    100: ((0.92, 0.86, 0.90), (0.99, 0.97, 0.99)),
}


def joined(values: Iterable[float], style: str) -> str:
    return ", ".join(format(value, f"z{style}") for value in values)


def performance(records: pd.DataFrame, truths: dict[str, float]) -> pd.DataFrame:
    """A row per term. A fit with no estimate counts as a miss, and is left out of bias and MSE."""
    rows = records[records["term"].isin(truths)]
    truth = rows["term"].map(truths)
    error = rows["estimate"] - truth
    measures = pd.DataFrame(
        {
            "bias": error,
            "mse": error**2,
            "missed": 100 * ~((rows["lower"] <= truth) & (truth <= rows["upper"])),
            "failed": 100 * error.isna(),
        }
    ).groupby(rows["term"])
    widths = (rows["upper"] - rows["lower"]).groupby(rows["term"]).median()
    return measures.mean().assign(mse_error=measures["mse"].sem(), width=widths)


def print_scenario(name: object, records: pd.DataFrame, published: dict[str, tuple]) -> None:
    for method, rows in records.groupby("method", sort=False):
        found = performance(rows, TRUTH)
        theirs = published.get(str(method))
        print_row(
            name,
            method,
            joined(found["bias"], ".2f"),
            joined(found["mse"], ".3f") + f" (±{found['mse_error'].max():.3f})",
            joined(found["missed"], ".1f"),
            joined(found["width"], ".2f"),
            joined(found["failed"], ".1f") if found["failed"].any() else "",
            "; ".join(joined(theirs[at::3], "g") for at in range(3)) if theirs else "",
        )
        name = ""


def print_tables(records: pd.DataFrame) -> None:
    fits = records[records["method"] != "classification"]
    is_paper = (fits["errors"] == "normal") & (fits["confounding"] == "paper")
    columns = (
        "method",
        "bias",
        "MSE",
        "% missed",
        "width",
        "% failed",
        "paper: bias; MSE; % missed",
    )
    for (family, separation), rows in fits[is_paper].groupby(["family", "separation"], sort=False):
        print(f"\n### {'Linear' if family == 'gaussian' else 'Logistic'}, {separation} separation")
        print_header("n", *columns)
        for n, sized in rows.groupby("n", sort=False):
            print_scenario(n, sized, PUBLISHED[family, separation, n])

    print("\n### Harder cases: linear, low separation, n = 500")
    print_header("case", *columns)
    for (errors, confounding), rows in fits[~is_paper].groupby(
        ["errors", "confounding"], sort=False
    ):
        print_scenario(
            f"{errors} errors" if confounding == "paper" else "strong confounding", rows, {}
        )

    print("\n### What the default chose, and its slopes")
    print_header("scenario", "% of samples", "slopes: bias", "slopes: % missed")
    keys = ["family", "separation", "n", "errors", "confounding"]
    for scenario, rows in fits[fits["method"] == "auto"].groupby(keys, sort=False):
        chosen = 100 * rows.drop_duplicates("seed")["fitted"].value_counts(normalize=True)
        slopes = performance(rows, SLOPES[scenario[0]])
        print_row(
            ", ".join(str(part) for part in scenario if part not in ("normal", "paper")),
            ", ".join(f"{method} {share:.0f}" for method, share in chosen.items()),
            joined(slopes["bias"], ".3f"),
            joined(slopes["missed"], ".1f"),
        )
    if not (fits["method"] == "bayes").any():
        return
    bayes = fits[(fits["method"] == "bayes") & fits["converged"].notna()].drop_duplicates("seed")
    print(f"\nBayes met its diagnostics in {bayes['converged'].sum():,} of {len(bayes):,} samples.")

    print("\n### Average posterior probability of each class")
    kinds = ["by true class", "by assigned class", "cross-validated"]
    print_header("separation", "n", *kinds, "paper: by true; by assigned")
    posteriors = records[
        (records["method"] == "classification") & (records["confounding"] == "paper")
    ]
    for (separation, n), rows in posteriors.groupby(["separation", "n"], sort=False):
        means = rows.groupby(["term", "class"])["estimate"].mean()
        theirs = PUBLISHED_POSTERIORS[n] if separation == "high" else ()
        print_row(
            separation,
            n,
            *(joined(means[kind], ".2f") for kind in kinds),
            "; ".join(joined(each, ".2f") for each in theirs),
        )


def rewrite_default(page: Path, records: pd.DataFrame) -> None:
    """Replace the page's rows for the default, which come in the order that they are printed in."""
    with redirect_stdout(io.StringIO()) as printed:
        print_tables(records[records["method"] == "auto"])
    text = page.read_text(encoding="utf-8")
    for pattern in (r"\| auto \|.*±.*", r"\| (?:gaussian|logistic), (?:high|low), .*"):
        between, rows = re.split(pattern, text), re.findall(pattern, printed.getvalue())
        text = "".join(before + row for before, row in zip(between, [*rows, ""], strict=True))
    page.write_text(text, encoding="utf-8")
