"""Rays, sight, slices and routes against shapely and SciPy, on the shipped and on random maps."""

import json
import math
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
import yaml
from scenes import BODY, MAPS, arena_and_floor, plan, points_on, position, seat, stage, wait
from scipy.optimize import brentq
from scipy.sparse.csgraph import shortest_path

from fraglab.maps import load_map, shock_only
from fraglab.sim.arena import Arena
from fraglab.sim.sensors import slice_edges
from fraglab.tasks.deathmatch import Deathmatch
from fraglab.tasks.explore import Explore

every_map = pytest.mark.parametrize("name", MAPS)
game_maps = pytest.mark.parametrize("name", ["trainingday", "trite"])
SQUARE = [(0, 0), (900, 0), (900, 900), (0, 900)]


def first_walls(floor, eye, angles, reach):
    ends = eye + reach * np.c_[np.cos(angles), np.sin(angles)]
    rays = shapely.linestrings([[eye, end] for end in ends])
    hits = shapely.intersection(rays, floor.boundary)
    return np.nan_to_num(shapely.distance(shapely.Point(eye), hits), nan=reach)


@every_map
def test_clearance(name):
    arena, floor = arena_and_floor(name)
    points = np.random.default_rng(0).uniform(floor.bounds[:2], floor.bounds[2:], (500, 2))
    sign = np.where(shapely.contains_xy(floor, *points.T), 1, -1)
    expected = sign * shapely.distance(shapely.points(points), floor.boundary)
    np.testing.assert_allclose([arena.clearance(*p) for p in points], expected, atol=0.01)


@every_map
def test_a_cast_ends_at_the_first_wall(name):
    arena, floor = arena_and_floor(name)
    random = np.random.default_rng(1)
    for eye in points_on(floor, 100, 1, random):
        angles = random.uniform(-7, 7, 12)
        expected = first_walls(floor, eye, angles, 9000)
        np.testing.assert_allclose(arena.cast(*eye, angles), expected, rtol=1e-3, atol=0.05)


def test_no_ray_slips_through_a_corner():
    arena, floor = arena_and_floor("bigroom")
    for eye in points_on(floor, 300, 1, np.random.default_rng(2)):
        offsets = np.array(floor.exterior.coords) - eye
        distances = arena.cast(*eye, np.arctan2(offsets[:, 1], offsets[:, 0]))
        np.testing.assert_allclose(distances, np.hypot(*offsets.T), rtol=1e-3)


@every_map
def test_line_of_sight(name):
    arena, floor = arena_and_floor(name)
    pairs = points_on(floor, 8000, 1, np.random.default_rng(3)).reshape(-1, 2, 2)
    expected = shapely.contains(floor, shapely.linestrings(pairs))
    assert [arena.sight(*a, *b) for a, b in pairs] == expected.tolist()


@game_maps
def test_sight_is_the_games_except_across_the_pit(name):
    arena, _ = arena_and_floor(name)
    facts = yaml.safe_load(Path(__file__).with_name("sight_lines.yaml").read_text("utf-8"))[name]
    ours = {
        answer: [arena.sight(*eye, *point) for eye, *points in rows for point in points]
        for answer, rows in facts.items()
    }
    assert sum(map(len, ours.values())) == 200
    assert all(ours["seen"])
    assert not any(ours["hidden"])
    assert ours.get("seen_across_the_pit", []) == [False] * (5 if name == "trainingday" else 0)


@every_map
def test_twelve_wall_rays_go_round_from_straight_ahead_and_reach_1000(name):
    arena, floor = arena_and_floor(name)
    random = np.random.default_rng(4)
    task = Explore(arena, BODY, seconds=100, forget=1)
    for eye in points_on(floor, 100, 26, random):
        facing = random.uniform(-math.pi, math.pi)
        seat(task.game, (*eye, facing))
        task.step([0, 0])
        expected = first_walls(floor, eye, facing + np.radians(30 * np.arange(12)), 1000) / 1000
        np.testing.assert_allclose(task.observe(), expected, atol=1e-3)


def planned_edges(count):
    """R8: widths grow geometrically from pi/128 to fill a quarter turn; the last is pi/2."""
    powers = np.arange(count // 2 - 1)
    growth = brentq(lambda g: (g**powers).sum() - 64, 1, 64)
    left = np.r_[np.cumsum(math.pi / 128 * growth**powers), math.pi]
    return np.r_[-left[::-1], 0, left]


@pytest.mark.parametrize("count", [6, 12, 20, 48])
def test_slice_edges(count):
    np.testing.assert_allclose(slice_edges(count), planned_edges(count), atol=1e-6)


@every_map
@pytest.mark.parametrize("count", [12, 20])
def test_a_slice_holds_the_nearest_enemy_in_sight(name, count):
    arena, floor = arena_and_floor(name)
    random = np.random.default_rng(5)
    task = Deathmatch(arena, BODY, seconds=100, forget=1, slices=count, opponents=["target"] * 5)
    edges, marked = planned_edges(count), 0
    for eye, *enemies in points_on(floor, 360, 26, random).reshape(-1, 6, 2):
        towards = math.atan2(*(enemies[0] - eye)[::-1])
        facing = math.remainder(towards + random.normal(0, 0.2), math.tau)  # into the thin slices
        agent, *_ = seat(task.game, (*eye, facing), *[(*enemy, 0) for enemy in enemies])
        task.step([0, 0, 0])
        expected, eye = np.zeros(count), position(agent)  # an enemy may have nudged it
        for enemy in enemies:
            line = shapely.LineString([eye, enemy])
            if floor.contains(line):
                angle = math.remainder(math.atan2(*(enemy - eye)[::-1]) - facing, math.tau)
                index = np.searchsorted(edges, angle) - 1
                expected[index] = max(expected[index], 1 - line.length / 3000)
        np.testing.assert_allclose(task.observe()[14:-2], expected, atol=1e-5)
        marked += np.count_nonzero(expected)
    assert marked > 20


@every_map
def test_derived_routes_are_the_shortest_over_straight_walks(name):
    arena, floor = arena_and_floor(name)
    if isinstance(name, str):
        arena = Arena(load_map(name).model_copy(update={"links": ()}))
    nodes = arena.nodes.astype(float)
    lines = shapely.linestrings([[[a, b] for b in nodes] for a in nodes])
    lengths = shapely.length(lines)
    walks = np.where(shapely.distance(lines, floor.boundary) >= 24.98, lengths, 0)
    short = np.where(lengths <= 1200, walks, 0)
    apart = np.isinf(shortest_path(short))  # only these may be joined by a longer link
    expected = shortest_path(np.where(apart, walks, short))
    np.testing.assert_allclose(arena.route_lengths, expected, atol=0.5)
    assert len(arena.links) and walks[*arena.links.T].all()


def assert_routes_use_just(arena, links):
    index = {tuple(node): i for i, node in enumerate(arena.nodes.tolist())}
    lengths = np.zeros((len(index), len(index)))
    for a, b in links:
        lengths[index[a], index[b]] = lengths[index[b], index[a]] = math.dist(a, b)
    np.testing.assert_allclose(arena.route_lengths, shortest_path(lengths), atol=0.5)
    assert sorted(arena.links.tolist()) == np.argwhere(np.triu(lengths)).tolist()


@game_maps
def test_a_shipped_maps_routes_are_the_shortest_over_its_links(name):
    for map_ in (load_map(name), shock_only(load_map(name))):
        stored = json.loads(map_.model_dump_json(), object_hook=lambda f: SimpleNamespace(**f))
        assert_routes_use_just(Arena(stored), map_.links)


@pytest.mark.parametrize("count", [1, 20, 60, 400])
def test_routes_are_the_shortest_over_any_list_in_any_order(count):
    random = np.random.default_rng(count)
    nodes = random.uniform(30, 870, (40, 2)).astype(np.float32).tolist()
    pairs = (random.choice(40, 2, replace=False) for _ in range(count))
    links = [(tuple(nodes[a]), tuple(nodes[b])) for a, b in pairs]
    drawn = vars(plan(SQUARE, [], nodes))
    arena = Arena(SimpleNamespace(**drawn, links=links))
    assert_routes_use_just(arena, links)
    again = Arena(SimpleNamespace(**drawn, links=[link[::-1] for link in links[::-1] * 2]))
    np.testing.assert_array_equal(again.route_lengths, arena.route_lengths)


def test_nodes_on_one_spot_share_their_links():
    here, there = (100, 100), (400, 500)
    drawn = plan(SQUARE, [], [here, there], [here], [("vial", there)])
    drawn.links = [(here, there)]
    assert Arena(drawn).route_lengths.tolist() == [[0, 500, 0, 500], [500, 0, 500, 0]] * 2


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ([[(99, 450), (99, 99)]], "must end at nodes"),
        ([[(99, 450), (800, 450)]], "not 25 clear"),
        ([[(99, 450), (800, 450)]] * 2001, "2000 links at most"),
    ],
)
def test_a_bad_link_is_refused(links, message):
    drawn = plan(SQUARE, [[(400, 400), (500, 400), (450, 500)]], [(99, 450), (800, 450)])
    drawn.links = links
    with pytest.raises(ValueError, match=message):
        Arena(drawn)


@game_maps
@pytest.mark.parametrize("friction", [False, True])
def test_a_pawn_runs_from_every_node_to_every_other_without_sticking(name, friction):
    arena, _ = arena_and_floor(name)
    nodes, lengths = arena.nodes.tolist(), arena.route_lengths
    for a, b in permutations(range(len(nodes)), 2):
        (pawn,) = stage(("gamebot", *nodes[a], 0), arena=arena, period=0.25, friction=friction)
        pawn.travel(*nodes[b])
        wait(pawn, lengths[a, b] / 440 + 1, 0.25)  # at full speed, and a second to start and turn
        assert math.dist(position(pawn), nodes[b]) < 32 + 47, (nodes[a], nodes[b])


@game_maps
@pytest.mark.parametrize("friction", [False, True])
def test_a_pawn_can_travel_between_any_two_points(name, friction):
    arena, floor = arena_and_floor(name)
    for start, goal in points_on(floor, 400, 26, np.random.default_rng(6)).reshape(-1, 2, 2):
        (pawn,) = stage(("gamebot", *start, 0), arena=arena, period=0.25, friction=friction)
        pawn.travel(*goal)
        wait(pawn, 15, 0.25)
        assert math.dist(position(pawn), goal) < 32 + 47, (start, goal)  # arrival, then the skid


def test_a_polygon_may_be_written_in_either_direction_from_any_corner():
    pillar = [(400, 400), (500, 400), (450, 500)]
    first = Arena(plan(SQUARE, [pillar], [(99, 99)]))
    second = Arena(plan(SQUARE[::-1] + SQUARE[-1:], [pillar[::-1]], [(99, 99)]))
    np.testing.assert_array_equal(first.walls, second.walls)


@pytest.mark.parametrize(
    ("outline", "starts", "message"),
    [
        (SQUARE[:2], [(99, 99)], "three corners"),
        (SQUARE, [], "needs a start"),
        (SQUARE, [(20, 99)], r"\(20, 99\) is not 25 clear"),
        (SQUARE, [(99, 99)] * 1001, "1000 nodes at most"),
        ([*SQUARE, (-40000, 0)], [(99, 99)], "within 32768"),
        (SQUARE, [(math.nan, 99)], "within 32768"),
    ],
)
def test_a_bad_map_is_refused(outline, starts, message):
    with pytest.raises(ValueError, match=message):
        Arena(plan(outline, [], starts))


def test_a_query_from_off_the_floor_is_refused():
    arena, _ = arena_and_floor("bigroom")
    with pytest.raises(ValueError, match="not on the floor"):
        arena.sight(-5000, 0, 500, 500)
