"""The published study's front page, written afresh and driven in the system's Chromium."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from fraglab import load_table
from fraglab.report.front_page import write_front_page
from fraglab.results.tables import study_folder
from fraglab.settings import EXPERIMENTS
from fraglab.stats.verdicts import in_words

pytestmark = pytest.mark.slow

KINDS = ["replicated", "not replicated", "inconclusive"]
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    copy = shutil.copytree(study_folder(), tmp_path_factory.mktemp("page") / "a study #1")
    write_front_page(copy, "extended", *EXPERIMENTS, "published_data", "extended")
    return copy


@pytest.fixture
def cards(tab, folder):
    """Each claim's part of the opened page, by its id."""
    tab.goto((folder / "index.html").as_uri())
    names = load_table("claims", folder).query("verdict != 'not run'")["id"]
    return dict(zip(names, tab.locator(".claim").all(), strict=True))


def verdict(card):
    return card.locator(".verdict").inner_text()


def counts(card):
    """The worlds for a claim, against it, and neither."""
    return [*map(int, re.findall(r"\d+", card.locator(".count").inner_text())[-3:])]


def type_threshold(card, value):
    card.evaluate("(card) => { card.open = true; }")
    card.locator("[type=number]").fill(repr(float(value)))


def test_the_page_judges_and_counts_as_the_tables_do(cards, folder):
    assert (folder / "index.html").stat().st_size < 2_000_000
    for claim in load_table("claims", folder).itertuples():
        assert verdict(cards[claim.id]) == in_words(claim.verdict, claim.source), claim.id
    for claim in load_table("claims_across_worlds", folder).itertuples():
        listed = [claim.replicated, claim.not_replicated, claim.inconclusive]
        assert counts(cards[claim.id]) == listed, claim.id


@pytest.mark.parametrize("name", ["H1", "H3", "D1", "D3"])
def test_a_moved_threshold_moves_the_verdict_and_the_count(cards, folder, name):
    claim, card = load_table("claims", folder).set_index("id").loc[name], cards[name]
    worlds = load_table("robustness", folder).query("id == @name and counted")
    order = 1 if claim["side"] == ">" else -1
    places = [claim["ci_low"] - 1e-3, claim["estimate"], claim["ci_high"] + 1e-3]
    expected = ["holds", "inconclusive", "does not hold"][::order]
    for threshold, said in zip(places, expected, strict=True):
        type_threshold(card, threshold)
        assert verdict(card) == said
        assert "your own" in card.locator("output").inner_text()
        above, below = (worlds["ci_low"] > threshold).sum(), (worlds["ci_high"] < threshold).sum()
        assert counts(card) == [*[above, below][::order], len(worlds) - above - below]


def test_a_claim_follows_the_threshold_of_the_one_that_it_needs(cards):
    walls, coverage = cards["E4-trite"], cards["E3-trite"]
    type_threshold(walls, 1000)
    for threshold, said in [(2, "does not hold"), (-1, "holds")]:
        type_threshold(coverage, threshold)
        assert verdict(walls) == said
        assert counts(walls) == counts(coverage)
    walls.locator("button").click()
    assert "E3-trite is your own" in walls.locator("output").inner_text()


def test_the_controls_work_by_keyboard(tab, cards, folder):
    name, card = next(iter(cards.items()))
    before = verdict(card), counts(card), counts(cards["D1"])
    tab.locator("nav a").last.focus()
    for key in ("Tab", "Tab", "Enter", "Tab", "End"):
        tab.keyboard.press(key)
    assert verdict(card) == "does not hold" and counts(card)[0] == 0
    assert card.locator(".threshold.moved").count() == 1
    for key in ("Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    assert (verdict(card), counts(card)) == before[:2]
    assert card.locator(".threshold.moved").count() == tab.locator(".own").count() == 0

    tab.focus("#reading")
    tab.keyboard.press("ArrowDown")
    label = tab.locator("#reading :checked").inner_text().rpartition(": ")[2]
    worlds = load_table("worlds", folder)
    chosen = worlds.loc[worlds.iloc[:, 3] == label, "world"]
    rows = load_table("robustness", folder).query("id == @name")
    verdicts = rows.loc[rows["variation"].isin(chosen), "verdict"]
    assert 0 < len(verdicts) < sum(before[1])
    assert counts(card) == [(verdicts == kind).sum() for kind in KINDS]
    assert counts(cards["D1"]) == before[2]


def test_every_link_resolves_and_every_page_fits_a_phone(tab, folder):
    tab.set_viewport_size({"width": 360, "height": 700})
    for page in [folder / "index.html", *folder.glob("notebooks/*.html")]:
        tab.goto(page.as_uri())
        tab.locator("details").evaluate_all("(all) => all.forEach((each) => { each.open = true; })")
        assert tab.evaluate(FITS), page.name
        targets = tab.locator("a, img").evaluate_all("(all) => all.map((e) => e.href ?? e.src)")
        for target in (urlparse(each) for each in targets if not each.startswith("data:")):
            assert target.scheme == "file" and Path(url2pathname(target.path)).is_file(), target
            assert not target.fragment or tab.locator(f'[id="{target.fragment}"]').count(), target
