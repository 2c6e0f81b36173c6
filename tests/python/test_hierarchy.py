"""A user's own hierarchy: it is the study's, whatever its parts and its selector are written in."""

import base64
import copy
import gzip
import json
import pickle
import re

import gymnasium
import numpy as np
import pytest
from pytest import approx

import fraglab
from fraglab.study.policy import Policy


@pytest.fixture(scope="module")
def bot():
    return fraglab.load_controller("deathmatch", 1, controller="hierarchical")


def as_function(policy):
    return lambda observation: policy.act(observation)


def frames_of(page):
    packed = re.search('application/gzip">(.*?)<', page.read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))["frames"]


@pytest.mark.parametrize("in_python", [(), ("shooter",), ("explorer", "follower", "shooter")])
def test_a_stored_bots_own_parts_and_selector_get_its_scores_exactly(bot, in_python):
    env, seeds = bot.environment(), bot.seeds[:4]
    parts = bot.parts | {role: as_function(bot.parts[role]) for role in in_python}
    hierarchy, expected = fraglab.Hierarchy(env, **parts), fraglab.evaluate(bot, env, seeds)
    assert fraglab.evaluate(hierarchy.policy(bot.selector), env, seeds).equals(expected)
    [means] = hierarchy.evaluate(bot.selector, seeds).to_dict("records")
    assert means == approx(expected[list(means)].mean().to_dict(), rel=1e-12)


def test_the_parts_are_the_controllers_that_the_run_was_built_on(bot):
    sources = {
        "follower": fraglab.load_controller("path_following", 1, map="trite"),
        "shooter": fraglab.load_controller("shooting", 1),
    }
    for role, source in sources.items():
        play = (source.environment(), source.seeds[:3])
        assert fraglab.evaluate(bot.parts[role], *play).equals(fraglab.evaluate(source, *play))


def test_networks_of_any_size_give_the_same_scores_in_the_core_and_in_python():
    draw = np.random.default_rng(0).normal
    networks = {
        "explorer": fraglab.Network("fraglab/Explore-v1", 3),
        "follower": fraglab.Network("fraglab/FollowPath-v1", 17),
        "shooter": fraglab.Network(gymnasium.make("fraglab/Shoot-v1", slices=12), 40),
    }
    parts = {role: net.policy(draw(size=net.n_weights)) for role, net in networks.items()}
    env = gymnasium.make("fraglab/Deathmatch-v1", slices=12, seconds=15)
    in_core = fraglab.Hierarchy(env, **parts, hidden=9)
    in_python = fraglab.Hierarchy(env, *map(as_function, parts.values()), hidden=9)
    genomes = draw(size=(4, in_core.n_weights))
    assert isinstance(in_core.policy(genomes[0]), Policy)
    assert in_core.evaluate(genomes, [1, 2]).equals(in_python.evaluate(genomes, [1, 2]))
    assert in_core.evaluate(genomes, [1, 2])["speed"].nunique() > 1


def test_a_function_selects_as_the_cores_rule_does(bot):
    def rule(seen):
        return 2 if seen[14:34].any() else int(seen[34] < 0.5 and seen[13] > 0)

    env, compiled = bot.environment(), Policy(bot.recipe | {"switching": "rule"}, bot.genome)
    mine = fraglab.Hierarchy(env, **bot.parts).policy(rule)
    assert fraglab.evaluate(mine, env, range(4)).equals(fraglab.evaluate(compiled, env, range(4)))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_has_its_own_memory(bot, duplicate):
    hierarchy = duplicate(fraglab.Hierarchy(bot.environment(), **bot.parts))
    policy = hierarchy.policy(np.argmin)
    observations = np.random.default_rng(0).random((6, 36)) + (np.arange(36) > 2)
    for seen in observations:
        policy(seen)
    twin = duplicate(policy)
    np.testing.assert_equal([twin(o) for o in observations], [policy(o) for o in observations])


def test_a_replay_shows_the_active_part_from_its_start(bot, tmp_path):
    env, shown = bot.environment(), []
    in_python = fraglab.Hierarchy(env, *map(as_function, bot.parts.values())).policy(bot.selector)
    for policy, played_in in ((bot, env), (bot, gymnasium.Wrapper(env)), (in_python, env)):
        frames = frames_of(fraglab.save_replay(policy, played_in, 3, tmp_path / "a.html", start=5))
        assert frames[0]["time"] == 5
        shown.append([frame["doing"] for frame in frames[:-1]])
    assert shown[0] == shown[1] == shown[2] and len(set(shown[0])) > 1


@pytest.mark.parametrize(
    ("changes", "selector", "message"),
    [
        ({"env": "fraglab/Shoot-v1"}, None, "plays a deathmatch"),
        ({"shooter": "explorer"}, None, r"shooter takes 12 .* parts\['shooter'\]"),
        ({"follower": None}, None, "the follower must be"),
        ({"follower": list(range(300))}, None, r"`policy\(genome\)` .* not .{1,60}$"),
        ({"hidden": 33}, None, "hidden is a whole number from 1 to 32"),
        ({}, [0.0], "must be 210 numbers"),
        ({}, lambda seen: 3, "gave 3; it must give 0 for the explorer"),
        ({"explorer": lambda seen: [0, 0, 0]}, lambda seen: 2, "explorer must act as in Explore"),
        ({"shooter": lambda seen: 1 / 0}, lambda seen: 0, "^the shooter raised ZeroDiv.*seed 5"),
    ],
)
def test_a_wrong_part_or_selector_is_named(bot, changes, selector, message):
    arguments = {"env": bot.environment(), **bot.parts}
    arguments |= {
        name: arguments[new] if new == "explorer" else new for name, new in changes.items()
    }
    with pytest.raises(ValueError, match=message):
        fraglab.evaluate(fraglab.Hierarchy(**arguments).policy(selector), bot.environment(), [5])


def test_only_a_hierarchy_has_parts():
    with pytest.raises(ValueError, match="only a hierarchy has parts"):
        _ = fraglab.load_controller("deathmatch", controller="monolithic").parts
