"""The article, which is written for the published study alone."""

import re
import shutil

import pypdf
import pytest
import typst

from fraglab import cli, load_table, plan
from fraglab.experiments import registry
from fraglab.experiments.registry import derived_tables, exhibits
from fraglab.report import article
from fraglab.settings import SETTINGS_FILE, Study, vary
from fraglab.study.results import Results
from fraglab.support.paths import published_folder

BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="10"/>'


def run_tables(stage):
    return [name for each in registry.run_tables(Study(), stage) for name in each.tables]


def pages(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


@pytest.fixture
def twin(tmp_path, monkeypatch):
    """A study with the same made-up run tables as a made-up published one beside it."""
    for folder in (tmp_path / "published", tmp_path / "twin"):
        (folder / "tables").mkdir(parents=True)
        (folder / SETTINGS_FILE).write_text(Study(name="mine").model_dump_json(), "utf-8")
        for name in run_tables("main") + run_tables("extended"):
            (folder / "tables" / f"{name}.csv").write_text("run,score\n0,1\n")
    monkeypatch.setattr(article, "published_folder", lambda: tmp_path / "published")
    return tmp_path / "twin"


def gets_the_article(folder):
    """Without its extended study, and with it."""
    return [article.gets_the_article(Results(folder), extended=on) for on in (False, True)]


def test_only_the_published_runs_get_the_article(twin):
    assert gets_the_article(twin) == [True, True]
    (twin / "tables" / "question_games.csv").write_text("run,score\n0,2\n")
    assert gets_the_article(twin) == [True, False]
    (twin / "tables" / "sarsa_games.csv").write_text("run,score\n0,2\n")
    assert gets_the_article(twin) == [False, False]


def test_an_edited_threshold_gets_no_article(twin, monkeypatch):
    (claim,) = (each for each in plan.section("claims") if each["id"] == "D3")
    monkeypatch.setitem(claim, "threshold", 60)
    assert gets_the_article(twin) == [False, False]


def test_a_study_with_a_sweep_gets_no_article(twin):
    study = vary(Study(), {"sweep": {"sarsa.alpha": [0.1, 0.2]}}, "test")
    (twin / SETTINGS_FILE).write_text(study.model_dump_json(), "utf-8")
    assert gets_the_article(twin) == [False, False]


def test_there_is_no_article_without_a_published_extended_study(twin):
    (twin.with_name("published") / "tables" / "question_games.csv").unlink()
    assert gets_the_article(twin) == [False, False]
    assert article.has_published_results(Results(twin), extended=False)


def test_the_published_supplement_is_the_article_and_is_short():
    text = pages(published_folder() / "supplement.pdf")
    assert "Abstract." in text[0], "New results get a report. Run `snakemake redraw publish`."
    appendix = next(number for number, page in enumerate(text) if page.startswith("Appendix"))
    assert appendix <= 10 and len(text) <= 22
    abstract = text[0].partition("Abstract.")[2].partition("1 Introduction")[0]
    assert len(abstract.split()) <= 200


def test_the_article_has_the_papers_results_under_their_numbers_and_ours_under_others():
    whole = " ".join(pages(published_folder() / "supplement.pdf")).replace("’", "'")
    results = [each for each in exhibits(Study(), "main") if each.label and each.tables]
    assert len(results) == 10  # the first paper's figures 4 to 9, and the second's last four tables
    for each in results:
        assert whole.count(f"After {each.label.replace(', ', chr(39) + 's ')}.") == 1, each.label
        assert f"figures/{each.files[1]}" in whole
    assert "Figure 1.1." in whole
    assert not re.search(r"(Figure|Table) \d+(?![.\d]*\d)", whole)


@pytest.fixture
def copy(tmp_path):
    """The published tables, with blank figures."""
    shutil.copytree(published_folder() / "tables", tmp_path / "tables")
    shutil.copyfile(published_folder() / SETTINGS_FILE, tmp_path / SETTINGS_FILE)
    (tmp_path / "figures").mkdir()
    for each in exhibits(Study(), "main", "sweep") + exhibits(Study(), "extended"):
        blank = BLANK if each.kind == "figure" else "a,b\n1,2\n"
        (tmp_path / "figures" / each.files[1]).write_text(blank)
    return tmp_path


def test_the_article_reads_its_numbers_and_stops_if_a_conclusion_fails(copy):
    claims = load_table("claims", copy).set_index("id")
    claims.loc["H1", "first"] = 1234.56
    claims.to_csv(copy / "tables" / "claims.csv")
    assert cli.main(["typeset", str(copy), "extended"]) == 0
    assert "mean hypervolume of 1,234.56" in " ".join(pages(copy / "supplement.pdf"))
    claims.loc["H1", "verdict"] = "inconclusive"
    claims.to_csv(copy / "tables" / "claims.csv")
    with pytest.raises(typst.TypstError, match="no longer bear the text out"):
        article.article(Results(copy), extended=True)


@pytest.mark.slow
def test_the_main_study_alone_quotes_the_published_worlds_and_questions(copy):
    for name in [*run_tables("extended"), *derived_tables(Study(), "extended")]:
        (copy / "tables" / f"{name}.csv").unlink()
    for each in exhibits(Study(), "extended"):
        (copy / "figures" / each.files[1]).unlink()
    assert cli.main(["typeset", str(copy), "main"]) == 0
    assert "are quoted from the published study" in " ".join(pages(copy / "supplement.pdf"))
