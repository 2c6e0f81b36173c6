"""The front page as a file: its data, its links and its bytes."""

import json
import re
import shutil
from urllib.parse import unquote

import numpy as np
import pytest

from fraglab import load_table
from fraglab.experiments.summary.verdicts import judge
from fraglab.report.claim_cards import page_data
from fraglab.report.front_page import write_front_page
from fraglab.settings import Study
from fraglab.support.paths import project_root
from planted import planted_tables


def data_of(folder):
    text = (folder / "index.html").read_text("utf-8")
    return json.loads(re.search(r"^const study = (.+);$", text, re.MULTILINE)[1])


@pytest.fixture
def copy(tiny_study, tmp_path):
    return shutil.copytree(tiny_study, tmp_path / "copy", ignore=shutil.ignore_patterns("runs"))


def test_the_page_has_the_claims_that_were_run_with_their_worlds(tiny_study):
    claims = load_table("claims", tiny_study).query("verdict != 'not run'")
    worlds = load_table("robustness", tiny_study).query("variation != 'main'")
    worlds = worlds.query("verdict != 'not run'")
    shown = data_of(tiny_study)["claims"]
    listed = claims[["id", "verdict"]].to_numpy().tolist()
    assert [[each["id"], each["verdict"]] for each in shown] == listed
    assert any(each["worlds"] for each in shown)
    for each in shown:
        listed = worlds.loc[worlds["id"] == each["id"], "variation"]
        assert sorted(row["world"] for row in each["worlds"]) == sorted(listed)


def test_the_dots_are_the_runs_behind_each_estimate(monkeypatch):
    monkeypatch.setattr("fraglab.stats.intervals.RESAMPLES", 40)  # no interval is read here
    tables = planted_tables(holds=True)
    claims = page_data(Study(), tables | {"claims": judge(tables)})["claims"]
    means = {each["id"]: [np.mean(values) for _, values in each["samples"]] for each in claims}
    estimates = {each["id"]: each["estimate"] for each in claims}
    assert all(means.values())
    for names, measure in [
        ("E2-trite E3-trite E4-trite S2 H2 H3 H7 D6", lambda first, *rest: first),
        ("E1-trite E5 E6 S3 H1 H1b H1c D1 D2 D3", np.subtract),
        ("P1-trite H6", np.divide),
        ("S1 H4 H5", min),
    ]:
        for name in names.split():
            assert measure(*means[name]) == pytest.approx(estimates[name], 0.01, 0.01), name


def test_every_link_leads_to_a_file_and_every_result_has_a_link(tiny_study):
    linked = set()
    for page in [tiny_study / "index.html", *tiny_study.glob("*/*.html")]:
        for link in re.findall(r' (?:href|src)="(?!#|data:|https:)(.+?)"', page.read_text("utf-8")):
            linked.add((page.parent / unquote(link)).resolve(strict=True))
    made = {
        path.resolve()
        for pattern in ("*.pdf", "*.md", "tables/*.csv", "figures/*", "notebooks/*", "replays/*")
        for path in tiny_study.glob(pattern)
    }
    assert [path.name for path in made - linked] == ["README.md"]


def test_the_same_tables_give_the_same_bytes_in_another_folder(tiny_study, copy):
    notebooks = re.findall(r'notebooks/(\w+)\.ipynb"', (copy / "index.html").read_text("utf-8"))
    write_front_page(copy, "extended", *notebooks)
    assert (copy / "index.html").read_bytes() == (tiny_study / "index.html").read_bytes()


def test_a_user_s_words_stay_text_and_a_main_study_has_no_worlds(copy):
    markup = "</script><b id=mine>"
    claims = load_table("claims", copy).assign(statement=markup, note=markup, measure=markup)
    claims.to_csv(copy / "tables/claims.csv", index=False)
    write_front_page(copy, "main")
    text = (copy / "index.html").read_text("utf-8")
    assert "<b id=mine>" not in text and "robustness" not in text
    assert {(each["statement"], *each["worlds"]) for each in data_of(copy)["claims"]} == {(markup,)}


def test_a_user_s_study_gets_no_findings_but_says_that_the_simulator_was_fitted(tiny_study):
    text = (tiny_study / "index.html").read_text("utf-8")
    assert '<section id="findings"' not in text and "citation_title" not in text
    assert "was fitted" in text and "@misc{fraglab," in text


def test_every_claim_has_one_card_and_table_ix_is_a_table(tiny_study):
    text = (tiny_study / "index.html").read_text("utf-8")
    cards = re.findall(r'<details class="claim( main)?" data-id="(.+?)"', text)
    assert sorted(name for _, name in cards) == sorted(
        c["id"] for c in data_of(tiny_study)["claims"]
    )
    assert [name for main, name in cards if main] == ["H1", "D1"]
    table = text.partition('<h3 id="glavin_table_9">')[2].partition("</table>")[0]
    table = table.replace("\N{NO-BREAK SPACE}", " ")
    assert "<td>Paper, run 1</td><td>162</td>" in table and "<td>Ours, run 0</td>" in table


def test_every_replay_and_notebook_has_a_way_back(tiny_study):
    pages = list(tiny_study.glob("*/*.html"))
    assert {page.parent.name for page in pages} == {"notebooks", "replays"}
    assert [p.name for p in pages if 'href="../index.html"' not in p.read_text("utf-8")] == []


def test_the_credits_lie_beside_the_data_and_cover_every_source_of_the_maps(tiny_study):
    manual = (project_root() / "docs/maps.md").read_text("utf-8")
    sources = re.findall(r"\]\((https:.+?)\)", manual)
    assert sources
    for name in ("CREDITS.md", "index.html"):
        text = (tiny_study / name).read_text("utf-8")
        assert "MIT licence" in text and [each for each in sources if each not in text] == []


def test_no_page_has_an_id_twice(tiny_study):
    for page in [tiny_study / "index.html", *tiny_study.glob("replays/*.html")]:
        ids = re.findall(r' id="(.+?)"', page.read_text("utf-8"))
        assert len(ids) == len(set(ids)), page.name
