"""Threads may share an arena. A task or a controller that is playing refuses everyone else."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest
from scenes import BODY, RULES, arena_and_floor, room

from fraglab.agents.callback import Callback
from fraglab.agents.dre_bot import DreBot
from fraglab.agents.elman import Elman
from fraglab.agents.hierarchy import Hierarchy
from fraglab.tasks.deathmatch import Deathmatch
from fraglab.tasks.dre import Dre
from fraglab.tasks.duel import duel
from fraglab.tasks.episodes import evaluate

MATCH = {"forget": 0.99, "slices": 20, "opponents": [3]}


def play(task, controller, episodes=1):
    genomes = np.random.default_rng(0).uniform(-1, 1, (1, controller.n_weights))
    return evaluate(task, controller, genomes, [range(episodes)]).tobytes()


def test_threads_that_share_an_arena_get_the_scores_of_one_thread():
    arena, _ = arena_and_floor("trainingday")

    def job(number):
        if number % 2:
            return play(Deathmatch(arena, BODY, seconds=60 + number, **MATCH), Hierarchy(20), 8)
        game = Dre(arena, RULES, deaths=20 + number, max_seconds=9000, opponents=[2, 6])
        return play(game, DreBot(alpha=0.2, gamma=0.9, lambda_=0.9, epsilon=0.2))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(job, range(16))) == [job(number) for number in range(16)]


def fight(rival=None):
    return Deathmatch(room(), BODY, seconds=0.25, rival=rival, **MATCH)


USES = {
    "the task in a batch": lambda task, net, rival: play(task, Elman(36, 2, 3)),
    "the network in a batch": lambda task, net, rival: play(fight(), net),
    "the rival in another task": lambda task, net, rival: fight(rival).step([0, 0, 0]),
    "the network in a duel": lambda task, net, rival: duel(
        room(), net, 0, [0], body=BODY, rules=RULES, slices=20, seconds=1
    ),
    "step": lambda task, net, rival: task.step([0, 0, 0]),
    "reset": lambda task, net, rival: task.reset(0),
    "score": lambda task, net, rival: task.score(),
    "load": lambda task, net, rival: net.load(np.zeros(net.n_weights)),
    "act": lambda task, net, rival: net.act(np.zeros(36)),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_what_is_playing_is_refused_to_another_thread_and_is_free_afterwards(use):
    """The rival's turn comes in the middle of the batch, so the other thread's timing is sure."""
    refusals = []

    def act(observation):
        with ThreadPoolExecutor(1) as other:
            refusals.append(other.submit(use, task, net, rival).exception())
        return [0, 0, 0]

    player = SimpleNamespace(reset=lambda seed: None, act=act)
    rival = Callback(player, 36, 3)
    task, net = fight(rival), Elman(36, 2, 3)
    disturbed = play(task, net)
    (refusal,) = refusals
    assert isinstance(refusal, RuntimeError) and "is playing already" in str(refusal)
    player.act = lambda observation: [0, 0, 0]
    assert play(task, net) == disturbed
