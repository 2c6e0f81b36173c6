"""Replays show the episode that was scored, where it happened."""

import base64
import dataclasses
import gzip
import json
import math
import re
import shlex
import shutil
from html import unescape
from pathlib import Path

import gymnasium
import numpy as np
import pytest
import shapely
from PIL import Image, ImageColor

import fraglab
from fraglab import cli, load_table
from fraglab.maps import Map
from fraglab.render.first_person import first_person
from fraglab.render.frames import FRAME_HEIGHT, FRAME_WIDTH
from fraglab.render.look import COLOURS
from fraglab.render.overhead import overhead
from fraglab.replay.episode import SCORED, find_episode
from fraglab.replay.page import page
from fraglab.replay.recording import record
from fraglab.results.tables import study_folder
from fraglab.sim.sensors import RAY_ANGLES, RAY_RANGE
from fraglab.support.paths import project_root

ROOM = Map(
    name="room",
    outline=[(0, 0), (1000, 0), (1000, 1000), (0, 1000)],
    obstacles=[[(400, 100), (450, 100), (450, 300), (400, 300)]],
    starts=[(100, 500)],
)


def scene(*places):
    pawn = {"heading": 0.0, "health": 100, "alive": True, "crouched": False, "airborne": False}
    pawns = [pawn | {"x": x, "y": y} for x, y in places]
    return {"pawns": pawns, "items": [], "drops": [], "projectiles": [], "shots": []}


def pixels_of(image, name):
    """The rows and the columns that have a colour."""
    return np.nonzero((np.array(image) == ImageColor.getrgb(COLOURS[name])).all(axis=2))


def data_of(html):
    packed = re.search(r'type="application/gzip">(.*?)</script>', html)[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


@pytest.fixture
def replay(tiny_study, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def replay(*words):
        return cli.main(["replay", "--study", str(tiny_study), *words]), *capsys.readouterr()

    return replay


def test_an_enemy_is_drawn_where_a_pinhole_camera_would_see_it():
    # 400 ahead and 200 to the left, in a view whose focal length is 200 pixels.
    rows, columns = pixels_of(
        first_person(ROOM, scene((100, 500), (500, 700)), (400, 300)), "enemy"
    )
    assert columns.mean() == pytest.approx(200 - 200 * 200 / 400, abs=1.5)
    assert rows.min() == pytest.approx(150 - (88 - 82) * 200 / 400, abs=1.5)


@pytest.mark.parametrize(
    "enemy", [(700, 200), (30, 200)], ids=["behind a wall", "behind the agent"]
)
def test_an_enemy_out_of_sight_is_not_drawn(enemy):
    assert not pixels_of(first_person(ROOM, scene((100, 200), enemy)), "enemy")[0].size


def test_from_above_y_points_up():
    rows, columns = pixels_of(overhead(ROOM, scene((100, 500), (800, 900)), 200), "enemy")
    assert (columns.mean(), rows.mean()) == pytest.approx((100 + 57, 100 - 76), abs=2)


@pytest.mark.parametrize("experiment", SCORED)
def test_the_replayed_episodes_average_to_the_tables_score(tiny_study, experiment):
    table, (score, *_) = SCORED[experiment]
    row = load_table(table, tiny_study).iloc[-1].dropna()
    labels = row.filter(["map", "forget", "controller", "policy"]).to_dict()
    place = {key: int(row.get(key, 0)) for key in ("run", "member")}

    def replayed(episode):
        return find_episode(experiment, study=tiny_study, labels=labels, episode=episode, **place)

    finals = [
        record(episode).frames[-1]["scores"][list(episode.scores).index(score)]
        for episode in map(replayed, range(1 if experiment == "sarsa" else 3))
    ]
    listed = row.get(f"test_{score}", row.get(score))
    assert np.mean(finals) == pytest.approx(listed, rel=1e-4, abs=1e-5)
    assert replayed("best").scores[score] == pytest.approx(max(finals), rel=1e-5)


def test_the_rays_shown_end_on_the_walls(tiny_study):
    episode = find_episode("deathmatch", study=tiny_study, labels={})
    map_ = episode.map
    walls = shapely.Polygon(map_.outline, map_.obstacles).boundary
    ends = [
        (pawn["x"] + reach * math.cos(angle), pawn["y"] + reach * math.sin(angle))
        for frame in record(episode).frames
        for pawn in frame["pawns"][:1]
        for angle, reach in zip(pawn["heading"] + np.array(RAY_ANGLES), frame["rays"], strict=True)
        if reach < RAY_RANGE
    ]
    assert shapely.distance(shapely.points(ends), walls).max() < 2


def test_a_clip_is_a_slice_of_the_whole_and_no_pawn_glides_through_a_wall(tiny_study):
    episode = find_episode("sarsa", study=tiny_study, labels={})
    whole, clip = record(episode), record(episode, start=-3, seconds=2)
    for key in ("time", "doing", "outputs", "scores"):
        assert [f[key] for f in clip.frames] == [f[key] for f in whole.frames[-13:-4]]
    map_ = episode.map
    floor = shapely.Polygon(map_.outline, map_.obstacles).buffer(0.5)
    scenes = map(whole.between, np.arange(0, len(whole.frames) - 1, 0.3))
    assert shapely.contains_xy(floor, [(p["x"], p["y"]) for s in scenes for p in s["pawns"]]).all()


def test_the_page_is_one_file_and_its_command_writes_it_again(replay, tmp_path, tiny_study):
    assert replay("exploration", "--map", "trite", "--episode", "worst")[0] == 0
    html = (tmp_path / "exploration.html").read_text("utf-8")
    assert re.findall(r'(?:src|href)="([^"]*)"|url\(|https?:', html) == ["data:,"]
    assert data_of(html)["frames"][0]["time"] == 0
    _, _, _, *words = shlex.split(unescape(re.search("<code>(.*?)</code>", html)[1]))
    assert replay(*words, "--study", str(tiny_study), "-o", "again.html")[0] == 0
    assert (tmp_path / "again.html").read_text("utf-8") == html


def test_the_full_studys_pages_name_no_folder_that_their_reader_lacks(tiny_study):
    command = find_episode("shooting", study=tiny_study, labels={}, name="full").command
    assert command == "./run fraglab replay shooting --run 0 --member 0 --episode 0"


@pytest.mark.parametrize(
    ("experiment", "labels", "env", "score"),
    [
        ("exploration", {"map": "trite", "forget": 0.999}, "Explore", "fitness"),
        ("deathmatch", {"controller": "monolithic"}, "Deathmatch", "exploration"),
    ],
)
def test_a_stored_bot_plays_on_a_users_map(
    replay, tmp_path, tiny_study, experiment, labels, env, score
):
    room = tmp_path / "room.yaml"
    room.write_text(
        re.search(
            "```yaml\n(.*?)```", (project_root() / "docs/maps.md").read_text("utf-8"), re.DOTALL
        )[1]
    )
    options = [f"--{name}={value}" for name, value in labels.items()]
    assert replay(experiment, *options, "--play-on", str(room), "-o", "a.html")[0] == 0
    html = (tmp_path / "a.html").read_text("utf-8")
    assert "--play-on room.yaml" in html and str(tmp_path) not in html
    bot = fraglab.load_controller(experiment, study=tiny_study, **labels)
    there = gymnasium.make(f"fraglab/{env}-v1", map=room, seconds=bot.task_recipe["seconds"])
    expected = fraglab.evaluate(bot, there, bot.seeds[:1])[score].item()
    assert data_of(html)["scores"][score] == expected > 0


def test_the_manuals_examples_run(replay, tmp_path, tiny_study):
    manual = (Path(__file__).parents[2] / "docs/replays.md").read_text("utf-8")
    for example in re.findall(r"^\./run fraglab replay (.*)", manual, re.MULTILINE):
        assert replay(*shlex.split(example, comments=True), "--study", str(tiny_study))[0] == 0
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {"deathmatch.html", "exploration.html", "shooter.html", "late.gif"}


def test_a_name_is_text_in_the_page(tiny_study):
    episode = find_episode("shooting", study=tiny_study, labels={})
    named = dataclasses.replace(episode, title="<b>R&D {{ 1 }}")
    assert "<h1>&lt;b&gt;R&amp;D {{ 1 }}</h1>" in page(record(named, seconds=1)).decode()


def test_a_gif_lasts_as_long_as_the_real_game_would(replay, tmp_path):
    assert replay("sarsa", "--start", "2", "--seconds", "1", "-o", "clip.gif")[0] == 0
    with Image.open(tmp_path / "clip.gif") as gif:
        assert gif.size == (FRAME_WIDTH, FRAME_HEIGHT)
        durations = [gif.seek(index) or gif.info["duration"] for index in range(gif.n_frames)]
    assert sum(durations) == pytest.approx(1000 / 1.1, abs=120)


def test_the_gallerys_index_links_every_replay(tiny_study):
    folder = tiny_study / "replays"
    linked = set(re.findall(r'href="\./(.*?)"', (folder / "index.html").read_text("utf-8")))
    assert linked == {path.name for path in folder.iterdir()} - {"index.html"}
    stems = {name.removesuffix(".html") for name in linked}
    assert {stem.partition("-")[0] for stem in stems} == {*SCORED, "script"}
    assert {f"script-{experiment}" for experiment in SCORED} <= stems


def test_the_published_gallery_names_its_study_and_not_the_folder_it_was_drawn_in():
    html = (study_folder() / "replays/shooting.html").read_text("utf-8")
    assert "<p>full study, run 0" in html
    assert "<code>./run fraglab replay shooting --run 0" in html


def test_a_table_that_the_controller_does_not_match_is_refused(replay, tiny_study, tmp_path):
    for part in ("tables", "controllers"):
        shutil.copytree(tiny_study / part, tmp_path / "edited" / part)
    games = load_table("sarsa_games", tiny_study)
    games.assign(kills=games.kills + 1).to_csv(tmp_path / "edited/tables/sarsa_games.csv")
    status, _, error = replay("sarsa", "--study", "edited")
    assert status == 2
    assert "sarsa_games.csv lists kills" in error


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("sarsa --gamma 0.123", "not run with --gamma 0.123; it has --gamma 0.0, "),
        ("shooting --map trite", "it has no labels"),
        ("shooting --run 99", "no run 99"),
        ("shooting --episode 99", "no episode 99"),
        ("shooting --episode nice", "worst, median, best"),
        ("shooting --start 1e6", "the episode lasts"),
        ("shooting --start nan", "the episode lasts"),
        ("shooting --seconds 0", "more than 0"),
        ("shooting --seconds 500 -o long.gif", "at most 120"),
        ("shooting -o film.mp4", ".html or .gif"),
    ],
)
def test_a_wrong_option_is_named(replay, tmp_path, words, message):
    status, _, error = replay(*words.split())
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert message in error
