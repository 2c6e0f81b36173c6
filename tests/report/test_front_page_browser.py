"""The published study's front page, written afresh and driven in the system's Chromium."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from fraglab import load_table
from fraglab.report.front_page import write_front_page
from fraglab.results.tables import study_folder
from fraglab.stats.verdicts import in_words

pytestmark = pytest.mark.slow

KINDS = ["replicated", "not replicated", "inconclusive"]
PHONE = {"width": 360, "height": 640}
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    copy = shutil.copytree(study_folder(), tmp_path_factory.mktemp("page") / "a study #1")
    write_front_page(copy, "extended", *sorted(p.stem for p in copy.glob("notebooks/*.html")))
    return copy


@pytest.fixture
def cards(tab, folder):
    """Each claim's part of the opened page, by its id."""
    tab.goto((folder / "index.html").as_uri())
    names = load_table("claims", folder).query("verdict != 'not run'")["id"]
    return {name: tab.locator(f'.claim[data-id="{name}"]') for name in names}


def verdict(card):
    return card.locator(".verdict").inner_text()


def counts(card):
    """The worlds for a claim, against it, and neither."""
    return [*map(int, re.findall(r"\d+", card.locator(".count").text_content())[-3:])]


def type_threshold(card, value):
    card.evaluate("(card) => { card.open = true; }")
    card.locator("[type=text]").fill(value if isinstance(value, str) else repr(float(value)))


def test_the_page_judges_and_counts_as_the_tables_do(cards, folder):
    assert (folder / "index.html").stat().st_size < 3_000_000
    for claim in load_table("claims", folder).itertuples():
        assert verdict(cards[claim.id]) == in_words(claim.verdict, claim.source), claim.id
    for claim in load_table("claims_across_worlds", folder).itertuples():
        listed = [claim.replicated, claim.not_replicated, claim.inconclusive]
        assert counts(cards[claim.id]) == (listed if any(listed) else []), claim.id
    assert cards["E3-trite"].locator(".count").inner_text() == "too few runs in a world"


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
    walls.locator("button").click()
    assert "E3-trite is your own" in walls.locator("output").inner_text()


def test_a_decimal_comma_is_read_and_what_is_no_number_is_refused(cards):
    card = cards["H1"]  # Its interval lies between 0.5 and 5.
    for typed, said in [("0,5", "holds"), ("5", "does not hold"), (" \N{MINUS SIGN}5,0", "holds")]:
        type_threshold(card, typed)
        assert verdict(card) == said, typed
    for typed in ("1,000", "5 kills", "0x10", "1e999"):
        type_threshold(card, typed)
        assert verdict(card) == "replicated", typed
        assert "Type a number" in card.locator("output").inner_text()


def test_the_page_alone_shows_table_ix_and_the_citation_at_one_click(tab, folder, tmp_path):
    tab.set_viewport_size(PHONE)
    alone = Path(shutil.copy(folder / "index.html", tmp_path))
    for link, wanted in [
        ("van Hoorn et al.", "#vanhoorn .main .verdict"),
        ("Glavin and Madden", "#glavin .main .verdict"),
        ("table IX", "#glavin_table_9 + figure tr:has-text('Ours')"),
        ("Cite", "#cite li"),
    ]:
        tab.goto(alone.as_uri())
        tab.locator("header nav").get_by_text(link).click()
        expect(tab.locator(wanted).first).to_be_in_viewport(ratio=0.99)


def test_a_phone_s_first_screen_has_the_title_the_findings_and_the_figure(tab, folder):
    tab.set_viewport_size(PHONE)
    tab.goto((folder / "index.html").as_uri())
    parts = tab.locator("h1, #findings summary, #findings img").all()
    assert len(parts) == 6
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_controls_work_by_keyboard(tab, cards, folder):
    name, card = next(iter(cards.items()))
    before = verdict(card), counts(card), counts(cards["D1"])
    card.locator("summary").focus()
    for key in ("Enter", "Tab", "End"):
        tab.keyboard.press(key)
    assert verdict(card) == "does not hold" and counts(card)[0] == 0
    assert card.locator(".threshold.moved").count() == 1
    for key in ("Tab", "Tab", "Enter"):
        tab.keyboard.press(key)
    assert (verdict(card), counts(card)) == before[:2]
    assert card.locator(".threshold.moved").count() == tab.locator(".own").count() == 0

    tab.locator("#vanhoorn .filter summary").focus()
    for key in ("Enter", "Tab"):
        tab.keyboard.press(key)
    tab.keyboard.press("ArrowDown")
    label = tab.locator("#vanhoorn .filter :checked").inner_text().rpartition(": ")[2]
    worlds = load_table("worlds", folder)
    chosen = worlds.loc[worlds.iloc[:, 3] == label, "world"]
    rows = load_table("robustness", folder).query("id == @name")
    verdicts = rows.loc[rows["variation"].isin(chosen), "verdict"]
    assert 0 < len(verdicts) < sum(before[1])
    assert counts(card) == [(verdicts == kind).sum() for kind in KINDS]
    assert counts(cards["D1"]) == before[2]


def test_every_link_resolves_and_every_page_fits_a_phone(tab, folder):
    tab.set_viewport_size(PHONE)
    for page in [folder / "index.html", *folder.glob("notebooks/*.html")]:
        tab.goto(page.as_uri())
        tab.locator("details").evaluate_all("(all) => all.forEach((each) => { each.open = true; })")
        assert tab.evaluate(FITS), page.name
        targets = tab.locator("a, img").evaluate_all("(all) => all.map((e) => e.href ?? e.src)")
        for target in (urlparse(each) for each in targets if each.startswith("file:")):
            assert Path(url2pathname(target.path)).is_file(), target
            assert not target.fragment or tab.locator(f'[id="{target.fragment}"]').count(), target
