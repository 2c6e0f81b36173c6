"""Repeat the pilots that the article mentions in words, on the published bots.

Each pilot tries a rival to one of the article's explanations. The pilots came after the study's
results, and are no part of its plan. docs/extended.md has their results.
"""

import argparse
import itertools
from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
import pandas as pd

import fraglab
from fraglab.experiments.controls.handicaps import late_actions
from fraglab.experiments.controls.scripts import Script, fighter

STEPS = ("paper", "small")
SHOOTER = 2  # the selector's number for that part
GRID = (0.0, 0.3, 0.6, 0.9)  # the values of both gamma and lambda
LONG_GAME = 10  # times the usual number of deaths

Result = tuple[str, float]  # an arm's name, and one run's score in it


def net_score(policy: Any, env: gymnasium.Env, seeds: Any) -> float:
    scores = fraglab.evaluate(policy, env, seeds)
    return float((scores["damage"] + scores["survival"]).mean())


def best_fighter(steps: str, run: int) -> Any:
    """The hierarchy that the question `step_size` scores in this run."""
    runs = fraglab.load_table("step_runs").query("bot == 'hierarchy'")
    member = int(runs.set_index(["steps", "run"])["member"][steps, run])
    cell = {"steps": steps}
    return fraglab.load_controller("deathmatch", run, member, cell=cell, controller="hierarchical")


def swapped_shooters(run: int) -> Iterator[Result]:
    """Does the hierarchy's gain go with its shooter, and how much of it has the shooter alone?"""
    bots = {steps: best_fighter(steps, run) for steps in STEPS}
    for rest, shooter in itertools.product(STEPS, STEPS):
        bot, env = bots[rest], bots[rest].environment()
        parts = bot.parts | {"shooter": bots[shooter].parts["shooter"]}
        policy = fraglab.Hierarchy(env, **parts).policy(bot.selector)
        yield f"{shooter} shooter in a {rest} hierarchy", net_score(policy, env, bot.seeds)
    bot, env = bots["small"], bots["small"].environment()
    alone = fraglab.Hierarchy(env, **bot.parts).policy(lambda observation: SHOOTER)
    yield "small shooter alone", net_score(alone, env, bot.seeds)


def waiting(policy: Script) -> Script:
    """Ask for no turn in the decision after a turn, since that turn has not arrived yet."""
    turned = False

    def act(observation: np.ndarray) -> tuple[float, float, float]:
        nonlocal turned
        move, turn, shoot = policy(observation)
        turn = 0.0 if turned else turn
        turned = turn != 0
        return move, turn, shoot

    return act


def late_scripts(run: int) -> Iterator[Result]:
    """Do late actions break any script, or only a script that was not made for them?"""
    bot = best_fighter("paper", run)
    env = bot.environment()
    task = env.unwrapped.task_recipe
    for name, wrap in (("script", lambda policy: policy), ("script that waits", waiting)):
        scores = [
            net_score(late_actions(wrap(fighter(task)), task, seed), env, [seed])
            for seed in bot.seeds
        ]
        yield f"{name}, with late actions", float(np.mean(scores))


def kills_minus_deaths(policy: Any, seeds: Any, **settings: Any) -> float:
    scores = fraglab.evaluate(policy, gymnasium.make("fraglab/DRE-v1", **settings), seeds)
    return float((scores["kills"] - scores["deaths"]).mean())


def learners(run: int, alpha: float) -> Iterator[Any]:
    """DRE-Bot in each cell of the grid."""
    for gamma, decay in itertools.product(GRID, GRID):
        yield fraglab.load_controller(
            "sarsa", run, cell={"alpha": alpha}, gamma=gamma, lambda_=decay
        )


def death_penalties(run: int, deaths: int) -> Iterator[Result]:
    """Is the learning rate too large for any rewards, or for the paper's?"""
    for alpha, penalty in itertools.product((0.2, 0.02), (-1, 0)):
        rewards = {"killedByOpponent": penalty}
        scores = [
            kills_minus_deaths(bot, bot.seeds, deaths=deaths, rewards=rewards)
            for bot in learners(run, alpha)
        ]
        yield f"alpha {alpha}, reward {penalty} for a death", float(np.mean(scores))


def long_games(run: int, deaths: int) -> Iterator[Result]:
    """Does the gap to the script remain if DRE-Bot learns for longer?"""
    end, start = LONG_GAME * deaths, (LONG_GAME - 1) * deaths
    # A seed repeats its game, so the shorter game is the beginning of the longer one.
    scores = [
        kills_minus_deaths(bot, bot.seeds, deaths=end)
        - kills_minus_deaths(bot, bot.seeds, deaths=start)
        for bot in learners(run, 0.02)
    ]
    yield f"alpha 0.02, lives {start + 1} to {end}", float(np.mean(scores))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, choices=range(1, 11), metavar="1 to 10")
    parser.add_argument("--deaths", type=int, default=200, help="of a game of DRE-Bot")
    args = parser.parse_args()
    rows = []
    for run in range(args.runs):
        fights = [*swapped_shooters(run), *late_scripts(run)]
        games = [*death_penalties(run, args.deaths), *long_games(run, args.deaths)]
        rows += [("net score", *each) for each in fights]
        rows += [("kills minus deaths", *each) for each in games]
    scores = pd.DataFrame(rows, columns=["score", "arm", "value"])
    means = scores.groupby(["score", "arm"], sort=False)["value"].agg(["mean", "sem"])
    print(means.rename(columns={"sem": "standard error"}).to_string(float_format="{:.2f}".format))


if __name__ == "__main__":
    main()
