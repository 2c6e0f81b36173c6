"""The notebooks: their outputs, and that what they say follows the tables."""

import re
import shutil
import sys

import nbformat
import pytest
from nbclient.exceptions import CellExecutionError

from fraglab.report.notebooks import execute_notebooks
from fraglab.results.tables import load_table, study_folder
from fraglab.settings import EXPERIMENTS
from fraglab.support.paths import project_root
from workspaces import Workspace

NOTEBOOKS = [*EXPERIMENTS, "published_data"]
SECTIONS = ["The question", "The data", "The plots", "The test", "The check", "What it means"]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_an_executed_notebook_has_its_sections_and_pictures_and_no_path(tiny_study, name):
    path = tiny_study / "notebooks" / f"{name}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert [each for each in re.findall(r"## (.+)", prose) if each in SECTIONS] == SECTIONS
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert sum("image/png" in out.get("data", ()) for cell in code for out in cell.outputs) >= 2
    text = path.read_text("utf-8")
    assert "In the published study" not in text
    for private in (tiny_study.parent, project_root(), sys.prefix, " at 0x"):
        assert f"{private}" not in re.sub(r'"image/png": ".*"', "", text)


def test_a_notebook_fails_if_the_table_is_not_what_it_works_out(tiny_study, tmp_path):
    folder = shutil.copytree(tiny_study, tmp_path / "copy", ignore=shutil.ignore_patterns("runs"))
    claims = load_table("claims", folder)
    claims.loc[claims["id"] == "S2", "estimate"] += 0.01
    claims.to_csv(folder / "tables" / "claims.csv", index=False)
    with pytest.raises(CellExecutionError, match="S2"):
        execute_notebooks(folder, "shooting")


@pytest.mark.slow
def test_a_notebook_run_alone_without_run_files_has_the_same_bytes(tiny_study, tmp_path):
    """The workflow ran it after others in one kernel, so none of them may have leaked into it."""
    ignored = shutil.ignore_patterns("runs", "notebooks")
    shutil.copytree(tiny_study, tmp_path / "copy", ignore=ignored)
    Workspace(tmp_path).succeed("notebook", "copy", "sarsa")
    name = "notebooks/sarsa.ipynb"
    assert (tmp_path / "copy" / name).read_bytes() == (tiny_study / name).read_bytes()


def test_an_unknown_notebook_is_named(tmp_path):
    assert "nonsense.py" in Workspace(tmp_path).fail("notebook", ".", "nonsense")


@pytest.mark.slow
def test_the_published_notebooks_run_from_the_published_files(tmp_path):
    shutil.copytree(study_folder(), tmp_path / "copy", ignore=shutil.ignore_patterns("notebooks"))
    Workspace(tmp_path).succeed("notebook", "copy", *NOTEBOOKS)
    for name in NOTEBOOKS:
        again, shipped = (
            nbformat.read(folder / "notebooks" / f"{name}.ipynb", as_version=4)
            for folder in (tmp_path / "copy", study_folder())
        )
        assert _words(again) == _words(shipped), name


def _words(notebook):
    """Sources and text outputs. Pixels may differ on another processor."""
    return [
        (cell.source, out.get("text"), out.get("data", {}).get("text/markdown"))
        for cell in notebook.cells
        for out in cell.get("outputs") or [{}]
    ]
