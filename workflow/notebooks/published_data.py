# %% [markdown]
# # What the published games show
#
# ## The question
#
# Glavin and Madden (2012) print the result of every game that DRE-Bot played, in their tables VIII
# to X, but no test. What do those 37 games support on their own, with no simulator of ours? And how
# large an effect of the discount γ or the trace decay λ could they have missed?
#
# (The other paper, by van Hoorn et al., gives its results only as figures.)

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns

import fraglab
from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.analysis import anova
from fraglab.report.reader import Reader

study = Reader.here()

# %% [markdown]
# ## The data
#
# Two runs of a grid of 16 cells, one game a cell, and five games with random actions. Each game
# ended at the 200th death. This is their table IX, kills minus deaths:

# %%
games = published.games()
learning, random = games[games["policy"] == "sarsa"], games[games["policy"] == "random"]
learning.pivot(index=["gamma", "run"], columns="lambda", values="kill_death_difference")

# %% [markdown]
# The means should be those of their table XI, which checks the transcription. That table gives both
# runs the same kills minus deaths. It looks like a slip, but the games do add up to it.

# %%
games.groupby(["policy", games["run"].where(games["policy"] == "sarsa", "all")])[
    ["total_reward", "kill_death_difference"]
].mean().round(4)

# %% [markdown]
# ## The plots
#
# On the left is every game. On the right, each point is a cell: if γ and λ decided the reward, the
# second run would repeat the first, and the points would lie along the diagonal.

# %%
by_run = learning.pivot(index=["gamma", "lambda"], columns="run", values="total_reward")

figure, (left, right) = plt.subplots(1, 2, layout="constrained")
sns.scatterplot(
    games, x="kill_death_difference", y="total_reward", hue="policy", style="policy", ax=left
)
left.set(xlabel="Kills minus deaths (per game)", ylabel="Total reward (per game)")
sns.scatterplot(x=by_run[1], y=by_run[2], ax=right)
right.axline((400, 400), slope=1, color="grey", linewidth=0.6)
right.set(xlabel="Total reward in run 1", ylabel="Total reward in run 2")
plt.show()

print(f"correlation between the runs: {by_run[1].corr(by_run[2]):.3f}")

# %% [markdown]
# ## The test
#
# The same statistics as for our own games: learning against random play, then a two-way analysis of
# variance over the grid.

# %%
for score in ("kill_death_difference", "total_reward"):
    gain = fraglab.compare(learning[score], random[score], seed=study.settings.seed)
    p_values = ", ".join(f"{term} {p:.3f}" for term, p in anova(learning, score).items())
    print(score)
    print(f"  learning minus random: {gain.difference:.1f} [{gain.ci_low:.1f}, {gain.ci_high:.1f}]")
    print(f"  p-values: {p_values}")

# %% [markdown]
# A large p-value says little unless the test could have found something. Its *power* follows from
# the design and from the spread between the two games of a cell.

# %%
study.show("sarsa_power")

# %% [markdown]
# ## What it means

# %%
analysis = study.table("sarsa_analysis").set_index(["source", "score", "quantity"])
kills = analysis["estimate"].xs(("published", "kill_death_difference"), level=["source", "score"])
span = kills["detectable_gamma"]
study.say(
    f"Learning gains {kills['gain']:.0f} kills a game over random play. Games of one cell scatter "
    f"with a standard deviation of {kills['sd_within_cells']:.0f} kills. So the levels of γ, or of "
    f"λ, must span **{span:.0f} kills** to be found four times in five, however they lie. That is "
    f"{span / kills['gain']:.0%} of the whole gain from learning."
)

# %% [markdown]
# So the published games support "learning helps", although five random games make that interval
# rough. They show no effect of γ or λ, but they are too few to show that there is none. That takes
# more games, and an equivalence test: see the notebook `sarsa`.

# %% [markdown]
# ## The check
#
# The numbers worked out above should be those of the study's table. This cell fails if one is not.

# %%
means = games.groupby("policy")["kill_death_difference"].mean()
variances = learning.groupby(["gamma", "lambda"])["kill_death_difference"].var()
assert np.isclose(means["sarsa"] - means["random"], kills["gain"])
assert np.isclose(np.sqrt(variances.mean()), kills["sd_within_cells"])
print("The gain from learning and the spread within a cell equal those of the table.")
