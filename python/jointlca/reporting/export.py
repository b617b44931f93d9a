"""A table as a file. Labels stay text in every format."""

import io
import re
from html import escape
from importlib.resources import files
from pathlib import Path

import pandas as pd

from jointlca.errors import InputError, listed
from jointlca.reporting.document import Table
from jointlca.reporting.files import FilePath, write_file

_ROWS_ON_A_PAGE = 40
_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
    | {"\u2265": r"$\geq$", "\u2264": r"$\leq$", "`": r"\textasciigrave{}"}
)


def table_format(path: FilePath) -> str:
    kind, known = Path(path).suffix.lower(), [*_WRITERS, ".csv"]
    if kind not in known:
        raise InputError(f"Cannot tell the format of {path}. End it in one of {listed(known)}.")
    return kind


def write_table(path: FilePath, table: Table, numbers: pd.DataFrame) -> None:
    """CSV gets the numbers in full, and the other formats get the table as people read it."""
    kind = table_format(path)
    write_file(
        path,
        csv_bytes(numbers.reset_index(allow_duplicates=True))
        if kind == ".csv"
        else _WRITERS[kind](table),
        kind,
    )


def csv_bytes(frame: pd.DataFrame) -> bytes:
    def inert(cell: object) -> object:
        # Spreadsheets run a cell that begins like a formula, unless an apostrophe comes first.
        is_formula = isinstance(cell, str) and re.match(r"\s*[=+\-@](?![\d.]+$)", cell)
        return f"'{cell}" if is_formula else cell

    safe = frame.apply(lambda values: values if values.dtype.kind in "biuf" else values.map(inert))
    # The byte-order mark tells Excel the encoding.
    return str(safe.rename(columns=inert).to_csv(index=False)).encode("utf-8-sig")


def html_page(title: str, body: str) -> bytes:
    style = (files(__package__) / "page.css").read_text(encoding="utf-8")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n<body>{body}</body></html>\n"
    ).encode()


def _html(table: Table) -> bytes:
    return html_page(table.title, table.html())


def _printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\ufffe\uffff]+", " ", text).strip()


def _latex(table: Table) -> bytes:
    def text(cell: str) -> str:
        return re.sub("-(?=-)", "-{}", _printable(cell).translate(_LATEX))

    def row(cells: list[str]) -> str:
        values = [re.sub(r"(?<!\w)-(?=\d)", "$-$", cell) for cell in cells[table.labels :]]
        return " & ".join(cells[: table.labels] + values) + r" \\"

    sides = "l" * table.labels + "r" * (len(table.header) - table.labels)
    head = [r"\toprule", row(list(map(text, table.header))), r"\midrule"]
    body = [*(row(list(map(text, cells))) for cells in table.rows), r"\bottomrule"]
    caption = rf"\caption{{{text(table.title)}}}"
    note = (
        [rf"\par\smallskip\noindent{{\footnotesize {text(table.note)}\par}}"] if table.note else []
    )
    if len(table.rows) > _ROWS_ON_A_PAGE:
        lines = [r"% Needs \usepackage{booktabs,longtable}", rf"\begin{{longtable}}{{{sides}}}"]
        lines += [caption + r" \\", *head, r"\endhead", *body, r"\end{longtable}", *note]
    else:
        grid = [rf"\begin{{tabular}}{{{sides}}}", *head, *body, r"\end{tabular}%"]
        lines = [r"% Needs \usepackage{booktabs,graphicx}", r"\begin{table}[htbp]", r"\centering"]
        lines += [caption, r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"]
        lines += [*grid, "}", *note, r"\end{table}"]
    return "\n".join([*lines, ""]).encode()


def _word(table: Table) -> bytes:
    import docx
    from docx.enum.text import WD_ALIGN_PARAGRAPH
    from docx.shared import Inches, Pt

    document = docx.Document()
    document.styles["Normal"].font.size = Pt(9)
    document.sections[0].left_margin = document.sections[0].right_margin = Inches(0.9)
    document.add_paragraph().add_run(_printable(table.title)).bold = True
    grid = document.add_table(0, len(table.header), style="Table Grid")
    lines = [table.header, *table.rows]
    widths = [min(36, 3 + max(map(len, cells))) for cells in zip(*lines, strict=True)]
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = Inches(6.7 * width / sum(widths))
    for cells in lines:
        for at, (cell, text) in enumerate(zip(grid.add_row().cells, cells, strict=True)):
            cell.paragraphs[0].add_run(_printable(text)).bold = cells is table.header
            if at >= table.labels:
                cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.RIGHT
    document.add_paragraph(_printable(table.note))
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


_WRITERS = {".html": _html, ".tex": _latex, ".docx": _word}
