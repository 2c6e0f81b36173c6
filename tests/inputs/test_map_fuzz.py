"""No map may crash or hang the core: it is refused with a message, or every task can be played."""

import json
import os
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fraglab
from fraglab.maps import load_map, shock_only
from fraglab.portable.rng import Generator
from fraglab.settings import Study
from fraglab.settings.sections import Game
from fraglab.sim.arena import Arena
from fraglab.sim.items import ITEMS
from fraglab.study.games import RANDOM_POLICY
from fraglab.study.recipes import body_recipe, build_controller, elman, rules_recipe
from fraglab.support.errors import InputError
from fraglab.tasks.deathmatch import Deathmatch
from fraglab.tasks.dre import Dre
from fraglab.tasks.explore import Explore
from fraglab.tasks.follow_path import FollowPath
from fraglab.tasks.rules import Body, DreRules
from fraglab.tasks.shoot import Shoot

ROOT = Path(__file__).parents[2]
EXAMPLES = int(os.environ.get("FRAGLAB_FUZZ_EXAMPLES", "25"))

JUNK = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)


def _star(random, centre, radius, corners):
    """A simple polygon with spikes, slivers and now and then a tiny edge."""
    angles = np.sort(random.uniform(0, 1, corners) + np.arange(corners)) * 2 * np.pi / corners
    reach = radius * random.uniform(random.choice([0.05, 0.5, 0.7, 0.99]), 1, corners)
    points = centre + reach[:, None] * np.c_[np.cos(angles), np.sin(angles)]
    if random.random() < 0.2:
        step = (points[1] - points[0]) * random.choice([1e-12, 1e-6, 1e-3])
        points = np.insert(points, 1, points[0] + step, axis=0)
    return points


@st.composite
def maps(draw):
    """Mostly valid maps at the edges of what is allowed: tiny, huge, far away or crowded."""
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    radius = draw(st.sampled_from([400, 25, 60, 150, 700, 1500, 3000, 6000, 32768]))
    centre = np.array(draw(st.sampled_from([(0, 0), (1, -1), (-0.3, 1)]))) * (32768 - radius)
    corners = draw(st.sampled_from([0, 3, 0, 5, 12, 60, 400]))
    square = centre + radius * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    outline = _star(random, centre, radius, corners) if corners else square
    floor, obstacles = shapely.Polygon(outline).buffer(0), []
    tiny = draw(st.sampled_from([1e-3, 1e-4, 1e-5, 1e-7]))
    for _ in range(draw(st.sampled_from([0, 1, 5, 40]))):
        spot = centre + random.uniform(-radius, radius, 2)
        obstacle = _star(random, spot, radius * random.choice([tiny, 0.05, 0.3]), 4)
        if not corners and random.random() < 0.5:  # a tile, which may touch the outline or another
            obstacle = (
                (square - centre) / 8 + centre + radius * (random.integers(8, size=2) - 3.5) / 4
            )
        if shapely.Polygon(obstacle).is_valid and floor.contains(shapely.Polygon(obstacle)):
            floor -= shapely.Polygon(obstacle)
            obstacles.append(obstacle.tolist())
    spots = centre + random.uniform(-1, 1, (200, 2)) * min(radius, 900)
    spots = spots[shapely.contains_xy(floor.buffer(-25), *spots.T)].tolist()
    if draw(st.booleans()):
        spots += shapely.get_coordinates(floor.buffer(-25.001))[:50].tolist()
    spots = spots[: draw(st.sampled_from([999, 1, 3]))] or [centre.tolist()]

    def some(counts):
        return [spots[i] for i in random.integers(len(spots), size=draw(st.sampled_from(counts)))]

    data = {
        "outline": outline.tolist(),
        "obstacles": obstacles,
        "starts": some([2, 1, 9]),
        "path_nodes": some([6, 0, 70]),
        "items": [{"kind": random.choice(list(ITEMS)), "at": at} for at in some([4, 0, 1, 70])],
        "unreachable_nodes": draw(st.sampled_from([0, 100_000])),
    }
    if draw(st.integers(0, 2)) == 2:  # a chain through the nodes, which may well cross a wall
        nodes = [*data["starts"], *data["path_nodes"], *(item["at"] for item in data["items"])]
        data["links"] = [[a, b] for a, b in pairwise(nodes) if a != b]
    if draw(st.integers(0, 7)) == 7:
        data[draw(st.sampled_from(list(data)))] = draw(JUNK)
    return data


# The ends of the ranges that a study may ask for.
GAMES = st.builds(
    Game,
    decision_period=st.sampled_from([0.25, 0.05, 2]),
    max_speed=st.sampled_from([880, 1]),
    turn_rate=st.sampled_from([330, None, 1]),
    slices=st.sampled_from([20, 6, 32]),
)


def _players(map_, game, opponents):
    study, arena, slices = Study(game=game), Arena(shock_only(map_)), game.slices
    body, rules = Body(**body_recipe(study)), DreRules(**rules_recipe(study))
    fight = Deathmatch(arena, body, seconds=10, forget=0, slices=slices, opponents=opponents)
    yield fight, {"kind": "hierarchy", "slices": slices, "switching": "random"}
    for task in (
        fight,
        Explore(arena, body, seconds=2, forget=1),
        FollowPath(arena, body, seconds=5),
        Shoot(arena, body, seconds=5, slices=slices),
    ):
        yield task, elman(task.n_observations, 32, task.n_actions)
    yield Dre(Arena(map_), rules, deaths=5, max_seconds=30, opponents=opponents), RANDOM_POLICY


def _play_every_task(map_, game, opponents, seed):
    solid = shapely.union_all([shapely.Polygon(corners) for corners in map_.obstacles])
    floor = shapely.Polygon(map_.outline) - solid
    for task, recipe in _players(map_, game, opponents):
        controller = build_controller(recipe)
        controller.load(Generator(seed).normal(controller.n_weights))
        task.reset(seed)
        controller.reset(seed)
        places, done = [], False
        while not done:
            assert np.isfinite(observation := task.observe()).all()
            done = task.step(controller.act(observation))
            places += [(pawn["x"], pawn["y"]) for pawn in task.snapshot()["pawns"]]
        assert shapely.contains_xy(floor, places).all(), type(task)
        assert np.isfinite(task.score()).all(), type(task)


def test_a_map_is_refused_or_playable(tmp_path):
    path, played = tmp_path / "fuzzed.yaml", []

    @settings(
        max_examples=EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(maps(), GAMES, st.lists(st.integers(0, 7), min_size=1, max_size=7), st.integers(0, 999))
    def try_map(data, game, opponents, seed):
        path.write_text(json.dumps(data))
        try:
            map_ = load_map(path)
        except InputError as error:
            assert str(error).startswith(str(path))
        else:
            _play_every_task(map_, game, opponents, seed)
            played.append(map_)

    try_map()
    assert len(played) >= EXAMPLES / 5


@pytest.mark.slow
def test_the_same_holds_in_a_bounds_checked_build(tmp_path):
    built = shutil.ignore_patterns("*.so", "__pycache__", "*.egg-info")
    shutil.copytree(Path(fraglab.__file__).parent, tmp_path / "src/fraglab", ignore=built)
    for name in ("setup.py", "pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    environment = os.environ | {"CC": "gcc", "FRAGLAB_CHECKED": "1", "PYTHONPATH": "src"}

    def python(*arguments):
        run = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            timeout=1800,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        return run.stdout

    python("setup.py", "build_ext", "--inplace")
    libraries = [
        subprocess.check_output(["gcc", f"-print-file-name={name}"], text=True).strip()
        # The sanitizer must find C++'s runtime at start-up, since shapely's GEOS uses it.
        for name in ("libasan.so", "libstdc++.so.6")
    ]
    environment |= {
        "LD_PRELOAD": " ".join(libraries),
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONMALLOC": "malloc",
        "FRAGLAB_FUZZ_EXAMPLES": "200",
    }
    assert str(tmp_path) in python("-c", "import fraglab.sim.arena as core; print(core.__file__)")
    # Inside `noexcept` code a failed bounds check cannot raise; pytest reports it as a warning.
    unraisable = "error::pytest.PytestUnraisableExceptionWarning"
    options = ("-s", "-n", "0", "-m", "not slow", "-W", unraisable)
    assert "1 passed" in python("-m", "pytest", *options, __file__)
