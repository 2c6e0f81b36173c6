"""Play DRE-Bot's game by tabular Q-learning, and compare it with a study's Sarsa games."""

import argparse

import numpy as np

import fraglab

ALPHA, EPSILON, GAMMA = 0.2, 0.2, 0.9
STATES, ACTIONS = 102, 8


class QLearner:
    """One table over all three modes. Like DRE-Bot, it starts each game knowing nothing."""

    def reset(self, seed: int) -> None:
        self.rng, self.q = np.random.default_rng(seed), np.zeros((STATES, ACTIONS))
        self.last: tuple[int, int] | None = None

    def act(self, observation: np.ndarray) -> int:
        _, state, offered, reward, died = observation.tolist()
        actions = [action for action in range(ACTIONS) if int(offered) >> action & 1]
        values = self.q[int(state), actions].tolist()
        if self.last:
            target = reward + (0 if died else GAMMA * max(values))
            self.q[self.last] += ALPHA * (target - self.q[self.last])
        if self.rng.random() >= EPSILON:
            actions = [a for a, value in zip(actions, values, strict=True) if value == max(values)]
        self.last = int(state), actions[self.rng.integers(len(actions))]
        return self.last[1]


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=30)
parser.add_argument("--study", default="published")
args = parser.parse_args()

# `DRE-v1` with the study's map, opponents and length of a game.
env = fraglab.load_controller("sarsa", study=args.study, policy="random").environment()
games = fraglab.evaluate(QLearner(), env, seeds=range(args.games))
ours = games["kills"] - games["deaths"]

# Without traces, the study's Sarsa is the nearest relative of this learner.
sarsa = fraglab.load_table("sarsa_games", args.study).query("gamma == @GAMMA and `lambda` == 0")
result = fraglab.compare(ours, sarsa["kill_death_difference"])
print(f"Q-learning {ours.mean():.1f}, Sarsa {sarsa['kill_death_difference'].mean():.1f}")
print(
    f"{result.outcome}: difference {result.difference:+.1f} "
    f"[{result.ci_low:+.1f}, {result.ci_high:+.1f}] in kills minus deaths"
)
print("Watch", fraglab.save_replay(QLearner(), env, seed=0, path="q_learning.html"))
