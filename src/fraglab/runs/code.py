"""A source file without the parts that cannot change what it does.

One pattern serves Python and Cython. Python's own tokenizer would not do: it refuses some Cython,
and it splits f-strings differently from one version to the next, which would change the keys.
"""

import re
from pathlib import Path

_STRING = r""" " (?:\\.|[^"\\\n])* " | ' (?:\\.|[^'\\\n])* ' """
_LONG_STRING = r""" "{3} (?:\\.|[^\\])*? "{3} | '{3} (?:\\.|[^\\])*? '{3} """
_PYTHON = re.compile(
    rf"""
    (?P<alone> ^[ \t]* r? (?>{_LONG_STRING}) (?=[ \t]*(?:\#[^\n]*)?$) )
    | {_LONG_STRING} | {_STRING}
    | (?P<directive> ^\#[ ]*(?:cython|distutils): [^\n]* )
    | (?P<comment> \#[^\n]* )
    | (?P<open> [(\[{{] ) | (?P<close> [)\]}}] )
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
_C = re.compile(rf"{_STRING} | (?P<comment> //[^\n]* | /\*.*?\*/ )", re.VERBOSE | re.DOTALL)


def bare_code(path: Path) -> str:
    """The file's lines without comments, docstrings, blank lines and trailing spaces."""
    depth = 0

    def kept(token: re.Match[str]) -> str:
        nonlocal depth
        depth += (token.lastgroup == "open") - (token.lastgroup == "close")
        # Inside brackets, a string on lines of its own is a value and not a docstring.
        if token.lastgroup == "comment" or (token.lastgroup == "alone" and depth == 0):
            return " "
        return token[0].replace("\n", "\\n")  # so that a string keeps its own blank lines

    text = (_C if path.suffix == ".h" else _PYTHON).sub(kept, path.read_text(encoding="utf-8"))
    return "\n".join(filter(None, (line.rstrip() for line in text.splitlines())))
