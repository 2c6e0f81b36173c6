"""Fill the templates in `web/`, which build on those of the replays."""

from pathlib import Path
from typing import Any

import jinja2

from fraglab.render.look import COLOURS
from fraglab.report.study_kind import SMOKE_NOTICE, study_kind
from fraglab.settings import Study
from fraglab.support.files import write_text

_TEMPLATES = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [jinja2.PackageLoader(f"fraglab.{name}", "web") for name in ("report", "replay")]
    ),
    autoescape=True,
)


def write_page(path: Path, template: str, study: Study, **content: Any) -> None:
    """Write a page about a study. It needs no other file to be shown."""
    notice = SMOKE_NOTICE if study_kind(study) == "smoke" else ""
    page = _TEMPLATES.get_template(template)
    write_text(path, page.render(name=study.name, notice=notice, colours=COLOURS, **content))
