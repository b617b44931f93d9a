"""The command line."""

import warnings
from pathlib import Path

import click

from jointlca import __version__
from jointlca.errors import FitError, InputError, JointLCAWarning
from jointlca.methods import METHODS


@click.group()
@click.version_option(__version__)
def main() -> None:
    """Latent classes and an outcome regression, fitted jointly."""


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--items", required=True, help="The item columns, separated by commas.")
@click.option("--classes", required=True, type=int, help="How many classes.")
@click.option("--outcome", help='A formula, such as "y ~ latent_class + age".')
@click.option("--method", type=click.Choice(["auto", *METHODS]), default="auto", show_default=True)
@click.option("--family", help="gaussian or logistic. By default, logistic for two values.")
@click.option("--se", type=click.Choice(["hessian", "sandwich", "bootstrap"]))
@click.option("--freq", help="A column of counts.")
@click.option(
    "--missing",
    multiple=True,
    metavar="[COLUMN=]CODES",
    help="Codes that mean missing, separated by commas, in the items or in one column. "
    "COLUMN= alone says that all its values are real. May be repeated.",
)
@click.option(
    "--dependent",
    multiple=True,
    metavar="ITEMS",
    help="Items to fit as one joint item. May be repeated.",
)
@click.option(
    "--levels",
    multiple=True,
    metavar="ITEM=LEVELS",
    help="An item's levels in order, separated by commas. May be repeated.",
)
@click.option("--encoding", help="Of the file's text. By default UTF-8.")
@click.option("--decimal", type=click.Choice([".", ","]), help="Where the file leaves it unclear.")
@click.option("--sheet", help="Which sheet of a workbook.")
@click.option("--starts", type=int, help="By default 20, and more until the best is replicated.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--threads", type=int, help="By default, all cores.")
def analyze(
    *,
    file: Path,
    items: str,
    classes: int,
    outcome: str | None,
    method: str,
    family: str | None,
    se: str | None,
    freq: str | None,
    missing: tuple[str, ...],
    dependent: tuple[str, ...],
    levels: tuple[str, ...],
    encoding: str | None,
    decimal: str | None,
    sheet: str | None,
    starts: int | None,
    seed: int,
    threads: int | None,
) -> None:
    """Fit classes to the items of a data file, and regress an outcome on them."""
    from jointlca.fitting import fit
    from jointlca.reading import read

    names = _split(items)
    try:
        with warnings.catch_warnings(record=True) as remarks:
            frame = read(file, encoding=encoding, decimal=decimal, sheet=sheet)
        for remark in remarks:
            if remark.category is JointLCAWarning:
                click.echo(f"Note: {remark.message}", err=True)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", JointLCAWarning)  # the summaries show every note
            model = fit(
                frame,
                names,
                classes,
                freq=freq,
                dependent=[_split(group) for group in dependent],
                missing=_by_column(missing, names),
                levels=_by_column(levels, names),
                starts=starts,
                seed=seed,
                threads=threads,
            )
            click.echo(model)
            if outcome is not None:
                click.echo(f"\n{model.regress(outcome, method=method, family=family, se=se)}")
    except (InputError, FitError) as error:
        raise click.ClickException(str(error)) from None


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _by_column(options: tuple[str, ...], items: list[str]) -> dict[str, list[str]]:
    codes: dict[str, list[str]] = {}
    for option in options:
        name, _, values = option.rpartition("=")
        for column in [name] if name else items:
            codes.setdefault(column, []).extend(_split(values))
    return codes
