"""Markdown tables, and generated blocks inside a written page."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from fraglab.support.errors import InputError


def escape(text: object) -> str:
    """Text that no Markdown renderer, and no notebook's MathJax, takes for markup."""
    plain = re.sub(r"([\\`*_$~\[\]])", r"\\\1", " ".join(str(text).splitlines()))
    return plain.replace("&", "&amp;").replace("<", "&lt;")


def table(header: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    lines = (
        " | ".join(str(cell).replace("|", r"\|") for cell in row)
        for row in (header, ["---"] * len(header), *rows)
    )
    return "\n".join(f"| {line} |" for line in lines)


def with_block(page: str, name: str, block: str, source: Path) -> str:
    """The page with `block` between `<!-- NAME:start -->` and `<!-- NAME:end -->`."""
    start, end = f"<!-- {name}:start -->", f"<!-- {name}:end -->"
    before, _, rest = page.partition(start)
    _, found, after = rest.partition(end)
    if not found:
        raise InputError(f"{source} needs the lines {start} and {end}, in that order")
    return f"{before}{start}\n{block}\n{end}{after}"
