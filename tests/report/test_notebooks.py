"""The notebooks: their outputs, and that what they say follows the tables."""

import re
import shutil
import sys
from itertools import pairwise

import jupytext
import nbformat
import pytest
from nbclient.exceptions import CellExecutionError

from checkouts import copy_checkout, succeed
from fraglab.experiments.registry import TABLES
from fraglab.report.notebooks import execute_notebooks
from fraglab.results.tables import load_table, study_folder
from fraglab.settings import EXPERIMENTS
from fraglab.support.paths import project_root
from workspaces import Workspace

NOTEBOOKS = [*EXPERIMENTS, "published_data"]
EXTENDED = ["weak_bots", "dre_bot", "readings"]
# What Windows lacks, and what the manual's short install does not bring.
ABSENT = ["fcntl", "resource", "moocore", "pydantic", "shapely", "snakemake", "statsmodels", "yaml"]


def _source(name):
    return jupytext.read(project_root() / f"workflow/notebooks/{name}.py").cells


def _is_published(cell):
    return "published" in cell.metadata.get("tags", [])


@pytest.mark.parametrize("name", NOTEBOOKS + EXTENDED)
def test_a_notebook_comments_on_each_plot_and_asserts_each_conclusion(name):
    cells = _source(name)
    for cell, following in pairwise(cells):
        if "plt.show()" in cell.source:
            assert following.cell_type == "markdown", cell.source
            # The paper's own games are the same in every study, and so is what they show.
            assert _is_published(following) or name == "published_data", cell.source
        if cell.cell_type == "markdown" and _is_published(cell):
            assert _is_published(following) and "assert " in following.source, cell.source


@pytest.mark.parametrize("name", NOTEBOOKS + EXTENDED)
def test_only_a_section_needs_a_table_and_the_table_is_a_real_one(name):
    for cell in _source(name):
        if "needs" in cell.metadata:
            assert cell.source.startswith("## ") and cell.metadata["needs"] in TABLES


@pytest.mark.parametrize("name", NOTEBOOKS + EXTENDED)
def test_an_executed_notebook_has_its_sections_and_pictures_and_no_path(tiny_study, name):
    path = tiny_study / "notebooks" / f"{name}.ipynb"
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    sections = re.findall(r"## (.+)", prose)
    assert [*sections[:2], sections[-1]] == ["The question", "The data", "The answer"]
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
    claims.loc[claims["id"] == "S3", "estimate"] += 0.01
    claims.to_csv(folder / "tables" / "claims.csv", index=False)
    with pytest.raises(CellExecutionError, match="S3"):
        execute_notebooks(folder, "shooting")


def test_a_section_is_left_out_if_its_table_is_missing_or_empty(tiny_study, tmp_path):
    folder = shutil.copytree(tiny_study, tmp_path / "copy", ignore=shutil.ignore_patterns("runs"))
    (folder / "tables/switches_sarsa_games.csv").unlink()
    empty = load_table("gains_by_tie_rule", folder).head(0)
    empty.to_csv(folder / "tables/gains_by_tie_rule.csv", index=False)
    execute_notebooks(folder, "dre_bot")
    page = (folder / "notebooks/dre_bot.html").read_text("utf-8")
    lacking = re.findall(r"no rows of <code>(\w+)", page)
    assert lacking == ["switches_sarsa_games", "gains_by_tie_rule", "switches_sarsa_games"]
    assert page.count("data:image/png") == 1 and "The answer" in page


@pytest.mark.slow
def test_a_notebook_run_alone_without_run_files_has_the_same_bytes(tiny_study, tmp_path):
    """The workflow ran it after others in one kernel, so none of them may have leaked into it."""
    ignored = shutil.ignore_patterns("runs", "notebooks")
    shutil.copytree(tiny_study, tmp_path / "copy", ignore=ignored)
    Workspace(tmp_path).succeed("run_notebooks", "copy", "sarsa")
    name = "notebooks/sarsa.ipynb"
    assert (tmp_path / "copy" / name).read_bytes() == (tiny_study / name).read_bytes()


@pytest.mark.parametrize("name", [*EXPERIMENTS, *EXTENDED])
def test_a_published_notebook_states_its_conclusions(name):
    assert "In the published study" in (study_folder() / f"notebooks/{name}.html").read_text(
        "utf-8"
    )


def test_a_champion_played_again_gets_its_score(tiny_study):
    text = (tiny_study / "notebooks/path_following.html").read_text("utf-8")
    again, listed = re.search(r"played again: (\S+)\nin the table: (\S+)", text).groups()
    assert again == listed


def test_a_notebook_needs_no_core_and_nothing_that_only_linux_has(tiny_study, tmp_path):
    uncompiled = shutil.ignore_patterns("*.so", "*.c", "*.stamp", "__pycache__")
    shutil.copytree(project_root() / "src", tmp_path / "src", ignore=uncompiled)
    program = f"""
import json, sys
sys.modules.update(dict.fromkeys({ABSENT}))
for cell in json.load(open("path_following.ipynb", "rb"))["cells"]:
    exec("".join(cell["source"]) if cell["cell_type"] == "code" else "")
import fraglab
print(fraglab.compare([3, 5], [1, 2]).difference)
"""
    command = (sys.executable, "-c", program)
    changes = {"PYTHONPATH": str(tmp_path / "src"), "MPLBACKEND": "agg"}
    printed = succeed(*command, cwd=tiny_study / "notebooks", **changes)
    assert printed.startswith("Skipped: this cell needs the compiled simulator")
    assert printed.endswith("2.5\n")


@pytest.mark.slow
def test_the_manual_s_short_install_runs_every_published_notebook(tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    manual = (checkout / "docs/reading.md").read_text("utf-8")
    libraries = re.search(r"^pip install (.+)", manual, re.MULTILINE)[1].split()
    succeed(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    succeed(tmp_path / "venv/bin/pip", "install", *libraries, cwd=tmp_path)
    notebooks = sorted(checkout.glob("results/published/notebooks/*.ipynb"))
    assert len(notebooks) == len(NOTEBOOKS + EXTENDED)
    succeed(tmp_path / "venv/bin/jupyter", "execute", *notebooks, cwd=checkout)


def test_an_unknown_notebook_is_named(tmp_path):
    assert "nonsense.py" in Workspace(tmp_path).fail("run_notebooks", ".", "nonsense")


@pytest.mark.slow
def test_the_published_notebooks_run_from_the_published_files(tmp_path):
    shutil.copytree(study_folder(), tmp_path / "copy", ignore=shutil.ignore_patterns("notebooks"))
    Workspace(tmp_path).succeed("run_notebooks", "copy", *NOTEBOOKS, *EXTENDED)
    for name in NOTEBOOKS + EXTENDED:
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
