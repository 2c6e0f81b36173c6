"""Batches of episodes: equal to stepping, independent of each other, and open to Ctrl-C."""

import _thread
import threading

import numpy as np
import pytest
from scenes import BODY, MAPS, RULES, arena_and_floor, room

from fraglab.agents.dre_bot import DreBot
from fraglab.agents.elman import Elman
from fraglab.agents.hierarchy import Hierarchy
from fraglab.sim.rig import Rig
from fraglab.tasks.deathmatch import Deathmatch
from fraglab.tasks.dre import Dre
from fraglab.tasks.duel import duel
from fraglab.tasks.episodes import evaluate
from fraglab.tasks.explore import Explore
from fraglab.tasks.follow_path import FollowPath
from fraglab.tasks.rules import Body
from fraglab.tasks.shoot import Shoot

DUEL = {"body": BODY, "rules": RULES, "slices": 20, "seconds": 60}


def learner(gamma=0.9, lambda_=0.9):
    return DreBot(alpha=0.2, gamma=gamma, lambda_=lambda_, epsilon=0.2)


def build(kind):
    arena, _ = arena_and_floor("trite" if kind in ("hierarchy", "monolithic") else "trainingday")
    match = {"seconds": 60, "forget": 0.999, "slices": 20}
    return {
        "explore": lambda: (Explore(arena, BODY, seconds=30, forget=0.99), Elman(12, 8, 2)),
        "follow": lambda: (FollowPath(arena, BODY, seconds=30), Elman(14, 8, 2)),
        "shoot": lambda: (Shoot(room(), BODY, seconds=30, slices=20), Elman(20, 14, 3)),
        "hierarchy": lambda: (Deathmatch(arena, BODY, opponents=[0], **match), Hierarchy(20)),
        "monolithic": lambda: (
            Deathmatch(arena, BODY, opponents=[3, 7], **match),
            Elman(36, 15, 3),
        ),
        "dre": lambda: (Dre(arena, RULES, deaths=4, max_seconds=300, opponents=[2, 6]), learner()),
    }[kind]()


every_task = pytest.mark.parametrize(
    "kind", ["explore", "follow", "shoot", "hierarchy", "monolithic", "dre"]
)


def population(controller, size, episodes):
    random = np.random.default_rng(0)
    genomes = random.uniform(-1, 1, (size, controller.n_weights))
    return genomes, random.integers(2**63, size=(size, episodes), dtype=np.uint64)


@every_task
def test_stepping_gives_the_bits_of_a_batch(kind):
    task, controller = build(kind)
    genomes, seeds = population(controller, 3, 2)
    batch = evaluate(task, controller, genomes, seeds)
    for (member, episode), seed in np.ndenumerate(seeds):
        controller.load(genomes[member])
        task.reset(seed)
        controller.reset(seed)
        while not task.step(controller.act(task.observe())):
            task.score(), task.snapshot()  # looking changes nothing
        np.testing.assert_array_equal(task.score(), batch[member, episode])


@every_task
def test_an_episode_does_not_depend_on_those_before_it(kind):
    task, controller = build(kind)
    genomes, seeds = population(controller, 100, 1)
    batch = evaluate(task, controller, genomes, seeds)
    assert np.isfinite(batch).all() and len(np.unique(batch, axis=0)) > 50
    alone = [evaluate(*build(kind), [g], [s])[0] for g, s in zip(genomes, seeds, strict=True)]
    np.testing.assert_array_equal(batch, alone)


every_body = pytest.mark.parametrize(
    "body",
    [
        BODY,
        Body(0.25, 880, 330, friction=True, strafe=True),
        Body(0.1, 440, None, friction=True, stretch_outputs=False),
        Body(2, 880, 90, strafe=True),
    ],
    ids=["first plan", "second plan", "friction", "strafe"],
)


@pytest.mark.parametrize("name", MAPS)
@every_body
def test_episodes_played_side_by_side_are_those_played_one_by_one(name, body):
    arena, _ = arena_and_floor(name)

    def state(task, network):
        remembered = network.act(np.ones(network.n_observations))
        return (
            (task.decisions, task.total_decisions, task.snapshot(), Rig(task.game, 0).state),
            [values.tobytes() for values in (task.score(), task.observe(), remembered)],
        )

    for make in (
        lambda: (Explore(arena, body, seconds=20, forget=0.9), Elman(12, 8, 2)),
        lambda: (
            Explore(arena, body, seconds=20, forget=0.9, visits="at_decisions"),
            Elman(12, 8, 2),
        ),
        lambda: (FollowPath(arena, body=body, seconds=20), Elman(14, 11, 2, angle_input=12)),
    ):
        together, apart = make(), make()
        for size, episodes in [(1, 4), (8, 1), (7, 3)]:
            genomes, seeds = population(together[1], size, episodes)
            batch = evaluate(*together, genomes, seeds)
            for (member, episode), seed in np.ndenumerate(seeds):
                alone = evaluate(*apart, [genomes[member]], [[seed]])
                assert alone.tobytes() == batch[member, episode].tobytes()
            assert state(*together) == state(*apart)
        with pytest.raises(RuntimeError, match="call reset"):
            together[0].step([0, 0])


@pytest.mark.parametrize("name", MAPS)
@every_body
def test_fights_played_side_by_side_are_those_played_one_by_one(name, body):
    """Stock bots follow routes, watch, crouch, dodge and rest, so every rule of motion is met."""
    arena, _ = arena_and_floor(name)
    match = {"seconds": 40, "forget": 0.99, "slices": 20}
    motion = ("at", "cell", "velocity", "facing", "look", "gait", "last", "wall_hits")

    def state(task, network):
        pawns = [Rig(task.game, i).state for i in range(len(task.snapshot()["pawns"]))]
        return (
            (task.decisions, task.total_decisions, task.snapshot(), task.observe().tobytes()),
            repr([pawn[field] for pawn in pawns for field in motion]),  # tells -0.0 from 0.0
            [bytes(view) for view in network.memory()],
            network.usage.tolist() if isinstance(network, Hierarchy) else None,
        )

    for make in (
        lambda: (Shoot(arena, body, seconds=20, slices=20), Elman(20, 14, 3)),
        lambda: (Deathmatch(arena, body, opponents=[0], **match), Hierarchy(20)),
        lambda: (
            Deathmatch(arena, body, opponents=[7], visits="at_decisions", **match),
            Hierarchy(20),
        ),
        lambda: (Deathmatch(arena, body, opponents=[2, 4, 7], **match), Elman(36, 15, 3)),
    ):
        together, apart = make(), make()
        for size, episodes in [(1, 4), (7, 3)]:
            genomes, seeds = population(together[1], size, episodes)
            genomes[:4, -532:] = genomes[0, -532:]  # a frozen shooter, whose weights are shared
            batch = evaluate(*together, genomes, seeds)
            for (member, episode), seed in np.ndenumerate(seeds):
                alone = evaluate(*apart, [genomes[member]], [[seed]])
                assert alone.tobytes() == batch[member, episode].tobytes()
            assert state(*together) == state(*apart)


def test_a_rival_has_one_memory_so_its_fights_are_played_one_by_one():
    arena, _ = arena_and_floor("trainingday")
    network, rival = Elman(36, 15, 3), Elman(36, 15, 3)
    genomes, seeds = population(network, 1, 9)
    rival.load(-genomes[0])
    task = Deathmatch(arena, BODY, seconds=20, forget=1, slices=20, opponents=[0], rival=rival)
    alone = [evaluate(task, network, genomes, [[seed]])[0, 0] for seed in seeds[0]]
    np.testing.assert_array_equal(evaluate(task, network, genomes, seeds)[0], alone)


def test_at_gamma_0_lambda_changes_nothing_and_otherwise_it_does():
    task, _ = build("dre")

    def learned(gamma, lambda_):
        bot = learner(gamma, lambda_)
        evaluate(task, bot, np.zeros((1, 816)), [[5]])
        return bot.q.tobytes()

    assert learned(0, 0) == learned(0, 0.9)
    assert learned(0.6, 0) != learned(0.6, 0.9)


def test_a_duel_is_the_game_that_the_tasks_play():
    arena, _ = arena_and_floor("trainingday")
    seeds, network = list(range(20)), Elman(36, 15, 3)
    genomes, _ = population(network, 1, 1)
    match = Deathmatch(arena, BODY, seconds=60, forget=1, slices=20, opponents=[4])
    game = Dre(arena, RULES, deaths=999, max_seconds=66, opponents=[4])
    for task, player, genome in [(match, network, genomes), (game, learner(), np.zeros((1, 816)))]:
        (found,) = evaluate(task, player, genome, [seeds])
        found = dict(zip(task.score_names, found.T, strict=True))
        kills = duel(arena, player, 4, seeds, shock_only=task is match, **DUEL)
        assert kills.any()
        np.testing.assert_array_equal(kills[:, 0], found["kills"])
        np.testing.assert_array_equal(kills[:, 1], found["deaths"] - found.get("suicides", 0))


@pytest.mark.parametrize("player", [lambda: 0, lambda: 7, learner], ids=["0", "7", "dre"])
def test_neither_seat_of_a_duel_is_better(player):
    arena, _ = arena_and_floor("trainingday")
    lead = np.diff(duel(arena, player(), player(), range(400), **DUEL))
    assert abs(lead.mean()) < 3.3 * lead.std() / 20


@pytest.mark.parametrize("side_by_side", [False, True])
def test_ctrl_c_stops_a_long_game(side_by_side):
    seconds = 10**7
    if side_by_side:
        task, controller = FollowPath(room(), BODY, seconds=seconds), Elman(14, 8, 2)
    else:
        task = Dre(room(), RULES, deaths=1, max_seconds=seconds, opponents=[])
        controller = learner()

    def interrupt_once_it_runs():
        while task.decisions == 0:
            pass
        _thread.interrupt_main()

    with pytest.raises(KeyboardInterrupt):
        threading.Thread(target=interrupt_once_it_runs, daemon=True).start()
        evaluate(task, controller, np.zeros((1, controller.n_weights)), [range(8)])
    assert task.decisions < task.n_decisions


def test_bad_input_is_refused():
    task, network = build("explore")
    with pytest.raises(ValueError, match="the task has 12 observations and 2 actions"):
        evaluate(task, Elman(14, 8, 2), np.zeros((1, 200)), [[0]])
    with pytest.raises(ValueError, match=r"genomes of shape \(2, 184\)"):
        evaluate(task, network, np.zeros((1, 184)), [[0], [1]])
    with pytest.raises(ValueError, match="a duel gives 36 observations"):
        duel(room(), network, 0, [0], **DUEL)
    with pytest.raises(ValueError, match="cannot play against itself"):
        duel(room(), network, network, [0], **DUEL)
    with pytest.raises(ValueError, match="has 2 values"):
        task.step([0])
    with pytest.raises(ValueError, match="NaN"):
        task.step([0, np.nan])
    while not task.step([0, 0]):
        pass
    with pytest.raises(RuntimeError, match="call reset"):
        task.step([0, 0])
