"""The replay page, driven in the system's Chromium."""

import pytest

from fraglab.replay.episode import find_episode
from fraglab.replay.page import page as page_of
from fraglab.replay.recording import record

pytestmark = pytest.mark.slow

PICTURES = "[...document.querySelectorAll('.view canvas')].map((canvas) => canvas.toDataURL())"
AT_LEAST = "(decision) => Number(document.getElementById('scrubber').value) >= decision"


def opened(tab, path, fragment=""):
    tab.goto(path.as_uri() + fragment)
    tab.wait_for_selector("#scores td")


def decision(tab):
    return int(tab.input_value("#scrubber"))


def test_every_replay_of_the_gallery_plays_to_its_score(tab, tiny_study):
    index = (tiny_study / "replays/index.html").as_uri()
    tab.goto(index)
    links = tab.locator("#gallery a").count()
    assert links >= 5
    for link in range(links):
        tab.goto(index)
        tab.locator("#gallery a").nth(link).click()
        tab.wait_for_selector("#scores td")
        tab.select_option("#speed", "16")
        tab.click("#play")
        tab.wait_for_selector("#play:text-is('Again')", timeout=120_000)
        now, final = (tab.locator(f"#scores td:nth-child({n})").all_inner_texts() for n in (2, 3))
        assert list(map(float, now)) == pytest.approx(list(map(float, final)), rel=2e-3)


def test_the_controls_move_through_the_recording(tab, tiny_study, tmp_path):
    recording = record(find_episode("sarsa", study=tiny_study, labels={}))
    frames, path = recording.frames, tmp_path / "game.html"
    path.write_bytes(page_of(recording))
    opened(tab, path, "#2.5")
    assert decision(tab) == 10
    assert tab.inner_text("#doing") == frames[10]["doing"]
    assert frames[10]["doing"].startswith(tab.inner_text("#behaviours .active"))
    assert frames[10]["doing"].endswith(tab.inner_text("#outputs .chosen td"))

    for key, expected in [("ArrowRight", 11), ("Shift+ArrowLeft", 1), ("Home", 0)]:
        tab.keyboard.press(key)
        assert decision(tab) == expected
    first = tab.evaluate(PICTURES)
    tab.click("#zoom")
    assert [a == b for a, b in zip(first, tab.evaluate(PICTURES), strict=True)] == [False, True]

    tab.keyboard.press("Space")
    tab.wait_for_function(AT_LEAST, arg=3)
    tab.keyboard.press("Space")
    assert tab.inner_text("#play") == "Play"
    assert tab.is_checked("#zoom")

    tab.click("#scrubber")
    assert decision(tab) == pytest.approx(len(frames) / 2, rel=0.02, abs=1)
    assert int(tab.inner_text("#health")) == frames[decision(tab)]["pawns"][0]["health"]
    assert not set(first) & set(tab.evaluate(PICTURES))

    tab.keyboard.press("End")
    tab.keyboard.press("p")
    assert decision(tab) == len(frames) - 2 - 12  # three seconds before the last death


def test_the_page_fits_a_phone(tab, tiny_study):
    tab.set_viewport_size({"width": 360, "height": 740})
    opened(tab, tiny_study / "replays/deathmatch-hierarchical.html")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
