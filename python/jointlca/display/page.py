"""Several results as one self-contained HTML page."""

import base64
import io
from html import escape
from typing import Any

import matplotlib.pyplot as plt

from jointlca.display.document import Tabular
from jointlca.display.export import html_page
from jointlca.display.narrative import methods_and_references
from jointlca.errors import InputError
from jointlca.writing import FilePath, require_writable, write_file

# A figure with more points than this is smaller, and quicker to draw, as pixels.
_MOST_VECTOR_POINTS = 20_000


def report(path: FilePath, *results: Tabular, title: str = "Latent class analysis") -> None:
    """Write one HTML page of results, with their plots, a methods paragraph and its references.

    The page needs no other file and no network.

    Args:
        path: The file to write.
        results: Anything that has `to_table`, in the order to show them.
        title: The page's heading.
    """
    if isinstance(path, Tabular) or not results:
        raise InputError("report needs a path and then some results: report('out.html', model).")
    if strangers := [each for each in results if not isinstance(each, Tabular)]:
        raise InputError(f"report takes jointlca's results, not a {type(strangers[0]).__name__}.")
    require_writable(path, ".html")
    sections = []
    for result in results:
        document = result.summary()
        sections.append((document.title, document.body_html() + _figures(result)))
    paragraphs, references = methods_and_references(results)
    sections.append(("Methods", "".join(f"<p>{escape(text)}</p>" for text in paragraphs)))
    if references:
        entries = "".join(f"<li>{escape(text)}</li>" for text in sorted(references))
        sections.append(("References", f"<ul>{entries}</ul>"))
    contents = "".join(
        f'<li><a href="#part{at}">{escape(heading)}</a></li>'
        for at, (heading, _) in enumerate(sections)
    )
    body = "\n".join(
        f'<section id="part{at}"><h2>{escape(heading)}</h2>{content}</section>'
        for at, (heading, content) in enumerate(sections)
    )
    page = html_page(title, f"<h1>{escape(title)}</h1><nav><ol>{contents}</ol></nav>\n{body}")
    write_file(path, page, ".html")


def _figures(result: Tabular) -> str:
    with plt.ioff():
        return "".join(_image(draw().figure, name) for name, draw in result._plots().items())


def _image(figure: Any, description: str) -> str:
    points = sum(len(line.get_xdata()) for ax in figure.axes for line in ax.lines)
    kind, media = ("svg", "svg+xml") if points < _MOST_VECTOR_POINTS else ("png", "png")
    content = io.BytesIO()
    figure.savefig(content, format=kind, dpi=150)
    plt.close(figure)
    source = f"data:image/{media};base64,{base64.b64encode(content.getvalue()).decode()}"
    width = round(96 * figure.get_figwidth())
    return f'<figure><img alt="{escape(description)}" width="{width}" src="{source}"></figure>'
