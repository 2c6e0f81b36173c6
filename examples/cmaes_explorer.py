"""Train the paper's explorer with CMA-ES, on as many episodes as the study's evolution strategy."""

import argparse

import numpy as np
from cmaes import CMA

import fraglab

MAP, FORGET = "trainingday", 0.999
POPULATION = 25
EPISODES = 3  # that score a genome, as in the study
DECISIONS = 132  # in an episode of 30 s


def train(network: fraglab.Network, generations: int, seed: int) -> np.ndarray:
    """One run of CMA-ES, which minimises. Each generation meets new episodes."""
    rng = np.random.default_rng(seed)
    optimiser = CMA(np.zeros(network.n_weights), sigma=0.5, seed=seed, population_size=POPULATION)
    for _ in range(generations):
        genomes = [optimiser.ask() for _ in range(POPULATION)]
        scores = network.evaluate(genomes, rng.integers(2**63, size=EPISODES))
        optimiser.tell(list(zip(genomes, -scores["fitness"], strict=True)))
    return optimiser.mean


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--runs", type=int, default=10)
parser.add_argument("--generations", type=int, help="default: what the study's episodes pay for")
parser.add_argument("--study", default="published")
args = parser.parse_args()

theirs = fraglab.load_table("exploration_runs", args.study)
theirs = theirs.query("map == @MAP and forget == @FORGET")
episodes = (theirs["train_decisions"] + theirs["select_decisions"]).mean() / DECISIONS
generations = args.generations or int(episodes // (POPULATION * EPISODES))

ours = []
for run in range(args.runs):
    rival = fraglab.load_controller(
        "exploration", run % len(theirs), study=args.study, map=MAP, forget=FORGET
    )
    env = rival.environment()
    network = fraglab.Network(env)
    policy = network.policy(train(network, generations, run))
    ours.append(fraglab.evaluate(policy, env, rival.seeds)["fitness"].mean())
    print(f"run {run}: test fitness {ours[-1]:.3f} after {generations} generations")

result = fraglab.compare(ours, theirs["test_fitness"])
print(f"CMA-ES {np.mean(ours):.3f}, the study's ES {theirs['test_fitness'].mean():.3f}")
print(
    f"{result.outcome}: difference {result.difference:+.3f} "
    f"[{result.ci_low:+.3f}, {result.ci_high:+.3f}] in fitness"
)
print("Watch", fraglab.save_replay(policy, env, rival.seeds[0], "cmaes_explorer.html"))
