"""Decisions per CPU second on one core: the simulator beside ViZDoom and beside NumPy.

Our rates include the controller, and a study's evolved controllers drive. ViZDoom also draws a
160x120 picture at every decision, which we do not. docs/speed.md explains each row.
"""

import argparse
import contextlib
import importlib
import importlib.util
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fraglab import Hierarchy, Network
from fraglab.portable.rng import Generator
from fraglab.study import games
from fraglab.study.recipes import Recipe, build_task
from fraglab.study.stored import StoredController, load_controller
from fraglab.support.compiled import require_fresh_core
from fraglab.support.errors import InputError
from fraglab.tasks.episodes import evaluate
from large_map import enlarged
from numpy_explore import NumpyExplore
from timing import Work, rates

HERE = Path(__file__).resolve().parent
# The children in a generation of the evolution strategy and of NSGA-II, and the episodes of each.
POPULATION, NSGA_POPULATION, EPISODES = 25, 100, 3
MAPS = {"trainingday": "TrainingDay", "trite": "Trite"}
CONDITIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "Explore": ("exploration", {"map": "trainingday", "forget": 0.999}),
    "FollowPath": ("path_following", {"map": "trainingday"}),
    "Shoot": ("shooting", {}),
    "Deathmatch": ("deathmatch", {"controller": "hierarchical"}),
    "DRE": ("sarsa", {"gamma": 0.9, "lambda_": 0.9}),
}
DOOM_BOTS = {"Deathmatch": 1, "DRE": 2}


class Row(NamedTuple):
    """Two rates. The peer's is None if it is not installed."""

    work: str
    ours: float
    peer: float | None
    target: float

    @property
    def ratio(self) -> float | None:
        return None if self.peer is None else self.ours / self.peer


def evolved(name: str, study: str, **changes: Any) -> list[StoredController]:
    """The controllers of the first runs, up to a population of them."""
    experiment, labels = CONDITIONS[name]
    controllers = [load_controller(experiment, 0, study=study, **labels | changes)]
    with contextlib.suppress(InputError):  # a small study has fewer runs
        for run in range(1, POPULATION):
            controllers.append(load_controller(experiment, run, study=study, **labels | changes))
    return controllers


def population(controllers: list[StoredController], size: int = POPULATION) -> np.ndarray:
    return np.stack([controllers[i % len(controllers)].genome for i in range(size)])


def task_recipe(controller: StoredController, tenfold: bool) -> Recipe:
    larger = {"map": enlarged(controller.map).model_dump(mode="json")} if tenfold else {}
    return controller.task_recipe | larger


def generation(
    controllers: list[StoredController], size: int = POPULATION, tenfold: bool = False
) -> Callable[[], int]:
    """One generation's training episodes, through the call that the study makes."""
    task, agent = build_task(task_recipe(controllers[0], tenfold)), controllers[0].agent
    return scoring(task, agent, population(controllers, size))


def scoring(task: Any, agent: Any, genomes: np.ndarray) -> Callable[[], int]:
    size, stream = len(genomes), Generator(1)

    def work() -> int:
        seeds = stream.seeds(size * EPISODES).reshape(size, EPISODES)
        evaluate(task, agent, genomes, seeds)
        return seeds.size * task.n_decisions

    return work


def own_network(controllers: list[StoredController]) -> Callable[[], int]:
    """A generation through `Network.evaluate`, as an optimiser of one's own would score it."""
    network, each = Network(controllers[0].environment()), controllers[0].task().n_decisions
    genomes, stream = population(controllers).astype(float), Generator(1)

    def work() -> int:
        return len(network.evaluate(genomes, stream.seeds(EPISODES))) * EPISODES * each

    return work


def own_hierarchy(controllers: list[StoredController]) -> dict[str, Callable[[], int]]:
    """A generation of selectors on run 0's parts: through `Hierarchy`, and as in the study."""
    first = controllers[0]
    explorer, follower, shooter = first.parts.values()
    hierarchy = Hierarchy(first.environment(), explorer, follower, shooter)
    each = first.task().n_decisions
    selectors = population(controllers, NSGA_POPULATION)[:, : hierarchy.n_weights].astype(float)
    stream = Generator(1)

    def work() -> int:
        return len(hierarchy.evaluate(selectors, stream.seeds(EPISODES))) * EPISODES * each

    genomes = np.tile(first.genome, (NSGA_POPULATION, 1))
    genomes[:, : hierarchy.n_weights] = selectors
    return {"hierarchy": work, "selectors": scoring(first.task(), first.agent, genomes)}


def dre_game(controller: StoredController, tenfold: bool = False) -> Callable[[], int]:
    """One whole game with a new task and a new learner, through the call that the study makes."""
    recipe, stream = task_recipe(controller, tenfold), Generator(1)

    def work() -> int:
        played = games.play(recipe, controller.recipe, int(stream.seeds(1)[0]))
        return round(played["seconds"].item() / recipe["rules"]["decision_period"])

    return work


def in_numpy(controllers: list[StoredController]) -> Callable[[], int]:
    task, random = NumpyExplore(controllers[0].task_recipe), np.random.default_rng(1)
    genomes = population(controllers).repeat(EPISODES, axis=0)

    def work() -> int:
        task.play(genomes, *task.random_poses(len(genomes), random))
        return len(genomes) * task.n_decisions

    return work


def stepped(controller: StoredController) -> Callable[[], int]:
    """An episode through `gymnasium.make` and its default wrappers."""
    environment, stream = controller.environment(), Generator(1)

    def work() -> int:
        seed = int(stream.seeds(1)[0])
        controller.reset(seed)
        observation, _ = environment.reset(seed=seed)
        decisions, ended, cut = 0, False, False
        while not (ended or cut):
            observation, _, ended, cut, _ = environment.step(controller.act(observation))
            decisions += 1
        return decisions

    return work


def vizdoom_is_installed() -> bool:
    """Whether it is, after adding its pinned version if this is the environment of ./run."""
    venv = HERE.parent / ".venv"
    if not importlib.util.find_spec("vizdoom") and Path(sys.prefix).resolve() == venv.resolve():
        print("Adding ViZDoom to .venv/ (once).", file=sys.stderr)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--require-hashes"]
        subprocess.run([*install, "-r", HERE / "requirements.txt"], stdout=sys.stderr)
        importlib.invalidate_caches()
    return importlib.util.find_spec("vizdoom") is not None


@contextlib.contextmanager
def doom_games() -> Iterator[dict[str, Work]]:
    """ViZDoom with each number of bots, or nothing if it is not installed."""
    if not vizdoom_is_installed():
        print("ViZDoom is not installed, so its rates are left out.", file=sys.stderr)
        yield {}
        return
    import doom

    with contextlib.ExitStack() as stack:
        yield {f"doom {bots}": stack.enter_context(doom.running(bots)) for bots in (0, 1, 2)}


def comparisons() -> Iterator[tuple[str, str, str, float]]:
    """Each row's title, our work, the peer's work and the target."""
    for map_, title in MAPS.items():
        yield f"Exploration on {title} / ViZDoom alone", map_, "doom 0", 1000
        yield f"Exploration on {title} / NumPy", map_, f"numpy {map_}", 40
    for name, title, target in [
        ("Deathmatch", "Hierarchical deathmatch", 800),
        ("DRE", "DRE-Bot's game", 600),
    ]:
        yield f"{title} / ViZDoom with bots", name, f"doom {DOOM_BOTS[name]}", target
    for name in CONDITIONS:
        peer = f"doom {DOOM_BOTS.get(name, 0)}"
        yield f"Gymnasium {name}-v1 / ViZDoom", f"gymnasium {name}", peer, 30
    yield "Network.evaluate / the study's own call", "network", "trainingday", 0.8
    yield "Hierarchy.evaluate / the study's own call", "hierarchy", "selectors", 0.8
    for name, title, usual in [
        ("Explore", "Exploration", "trainingday"),
        ("DRE", "DRE-Bot", "DRE"),
    ]:
        yield f"{title} on ten times the map / TrainingDay", f"tenfold {name}", usual, 0.5


def measure(study: str, seconds: float, doom: dict[str, Work]) -> list[Row]:
    explorers = {map_: evolved("Explore", study, map=map_) for map_ in MAPS}
    drivers = {name: evolved(name, study) for name in CONDITIONS}
    plays = {
        **{map_: generation(explorers[map_]) for map_ in MAPS},
        "Deathmatch": generation(drivers["Deathmatch"], NSGA_POPULATION),
        "DRE": dre_game(drivers["DRE"][0]),
        "network": own_network(explorers["trainingday"]),
        **own_hierarchy(drivers["Deathmatch"]),
        "tenfold Explore": generation(drivers["Explore"], tenfold=True),
        "tenfold DRE": dre_game(drivers["DRE"][0], tenfold=True),
        **{f"numpy {map_}": in_numpy(explorers[map_]) for map_ in MAPS},
        **{f"gymnasium {name}": stepped(drivers[name][0]) for name in CONDITIONS},
    }
    rate = rates(doom | {name: Work(play) for name, play in plays.items()}, seconds)
    return [Row(work, rate[ours], rate.get(peer), bar) for work, ours, peer, bar in comparisons()]


def print_table(rows: list[Row]) -> None:
    print(f"{'Decisions per CPU second':50}{'ours':>12}{'peer':>12}{'ratio':>10}{'target':>8}")
    for row in rows:
        peer = "-" if row.peer is None else f"{row.peer:,.0f}"
        ratio = "-" if row.ratio is None else f"{row.ratio:,.{2 if row.ratio < 10 else 0}f}"
        short = "  missed" if row.ratio is not None and row.ratio < row.target else ""
        print(f"{row.work:50}{row.ours:12,.0f}{peer:>12}{ratio:>10}{row.target:8g}{short}")
    print("ViZDoom also draws a 160x120 picture at every decision; we draw none.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the rows as a JSON list")
    parser.add_argument("--study", default="published", help="whose controllers drive")
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each of our rates")
    args = parser.parse_args()
    if not 0 < args.seconds <= 600:
        parser.error("--seconds must be over 0 and at most 600")
    if hasattr(os, "sched_setaffinity"):
        # One core for everything. ViZDoom's two processes are faster so than on two.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    try:
        require_fresh_core()
        with doom_games() as doom:
            rows = measure(args.study, args.seconds, doom)
    except InputError as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    if args.json:
        print(json.dumps([row._asdict() | {"ratio": row.ratio} for row in rows], indent=2))
    else:
        print_table(rows)


if __name__ == "__main__":
    main()
