# %% [markdown]
# # DRE-Bot and Sarsa(λ)
#
# ## The question
#
# Does a bot made of three small Sarsa(λ) learners learn to fight within one game, and does it
# matter how they are tuned? Glavin and Madden (2012) report that learning beats random play by
# about 116 kills over 200 deaths, and that the discount γ and the trace decay λ make no clear
# difference. They played two games in each of 16 cells, and five with random actions.

# %%
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns
from scipy import stats

import fraglab
from fraglab.experiments.sarsa.analysis import anova
from fraglab.report.reader import Reader

study = Reader.here()
study.introduce("sarsa")
study.show("glavin_figure_1")

# %% [markdown]
# ## The data
#
# One row is one game, which starts with nothing learned and ends at a set number of deaths.
# `capped` is the share of games that a time limit ended first.

# %%
games = study.table("sarsa_games")
scores = ["total_reward", "kills", "deaths", "kill_death_difference", "life_length", "capped"]
games.groupby("policy")[scores].mean().round(2)

# %% [markdown]
# The paper does not give its opponents' skill. It is the study plan's one calibrated setting: the
# level at which the *random* policy comes nearest the paper's. No learning game has a say in it.

# %%
study.show("sarsa_calibration")

# %% [markdown]
# The paper printed all 37 of its games, so the simulator itself can be checked against them.

# %%
study.show("validation")

# %% [markdown]
# ## The plots
#
# First the outcomes, and the paper's tables with our games beside its own.

# %%
study.show("sarsa_rewards")
study.show("glavin_table_9")
study.show("glavin_table_10")
study.show("glavin_table_11")

# %% [markdown]
# Totals hide when the learning happens and what is learned. The paper shows neither.

# %%
study.show("sarsa_learning")
study.show("sarsa_policies")
study.show("sarsa_modes")

# %% [markdown]
# ## The test
#
# Learning against random play (claim D1) is a difference of two means over games.

# %%
learning = games[games["policy"] == "sarsa"].sort_values(["run", "gamma", "lambda"])
random = games[games["policy"] == "random"]
result = fraglab.compare(
    learning["kill_death_difference"], random["kill_death_difference"], seed=study.settings.seed
)
print(
    f"learning minus random: {result.difference:.1f} [{result.ci_low:.1f}, {result.ci_high:.1f}] "
    f"kills a game, superiority {result.superiority:.2f}"
)

# %% [markdown]
# "Insensitive" (D3) is harder, since finding no effect does not show that there is none. We ask
# whether every two cells lie within 29 kills of each other, a quarter of the published gain from
# learning. The grid shows the cells' means; the boxes below show how far single games scatter
# around them, which is what two games a cell have to contend with.

# %%
study.show("sarsa_grid")

cells = learning.astype({"lambda": str}).rename(columns={"lambda": "λ"})
ax = sns.boxplot(
    cells, x="gamma", y="kill_death_difference", hue="λ", fill=False, legend=True, whis=(0, 100)
)
ax.set(xlabel="Discount γ", ylabel="Kills minus deaths (per game)")
sns.move_legend(ax, "upper left", bbox_to_anchor=(1, 1))
plt.show()

# %% [markdown]
# This is the equivalence test. For each pair of cells, Welch's t gives a one-sided 95% limit on how
# far apart their true means can be. The largest of these limits is the smallest margin within which
# all cells are equivalent, and D3 holds if it is under 29.

# %%
by_cell = [each for _, each in learning.groupby(["gamma", "lambda"])["kill_death_difference"]]
limits = []
for pair in combinations(by_cell, 2):
    better, worse = sorted(pair, key=np.mean, reverse=True)
    if len(better) > 1 and better.var() + worse.var() > 0:
        test = stats.ttest_ind(better, worse, equal_var=False, alternative="less")
        limits.append(test.confidence_interval(0.95).high)
margin = max(limits, default=np.nan)
means = [each.mean() for each in by_cell]
worked = {"D1": result.difference, "D3": max(means) - min(means)}
print(f"the cells' means span {worked['D3']:.1f} kills, and are equivalent within {margin:.1f}")

# %% [markdown]
# A trace fades by γ × λ at each step. If only that product matters, the cells fall on one curve.

# %%
traces = learning.assign(
    product=learning["gamma"] * learning["lambda"], γ=learning["gamma"].astype(str)
)
ax = sns.lineplot(
    traces,
    x="product",
    y="kill_death_difference",
    hue="γ",
    errorbar=("se", 2),
    err_style="bars",
    marker="o",
)
ax.set(xlabel="γ × λ", ylabel="Kills minus deaths (per game)")
plt.show()

# %%
study.claims("sarsa")

# %% [markdown]
# ## What it means

# %%
study.conclude("sarsa")

# %% [markdown]
# Lying within the margin is not the same as having no effect. This is how far apart the levels of
# each setting are, with the p-value of an analysis of variance:

# %%
p_values = anova(learning, "kill_death_difference")
for factor in ("gamma", "lambda"):
    means = learning.groupby(factor)["kill_death_difference"].mean()
    test = f", p = {p_values[factor]:.2g}" if factor in p_values else ""
    print(f"{factor}: its levels' means span {means.max() - means.min():.1f} kills{test}")

# %% [markdown]
# The calibration can only choose among the stock skills, so compare D6 with the paper's 12.6 before
# comparing any other score. DRE-Bot's shooting actions aim for it, so what it can learn is when to
# shoot, not how. How much that gains depends on points that the paper leaves
# open, and which the extended study varies. The notebook `published_data` asks what the paper's own
# games can show.

# %% [markdown]
# ## The check
#
# The numbers worked out above should be those of the study's table. This cell fails if one is not.

# %%
limit = study.table("claims").set_index("id").loc["D3", "ci_high"]
assert np.isnan(limit + margin) or np.isclose(margin, limit)
table = study.table("claims").set_index("id")["estimate"].dropna()
checked = [name for name in worked if name in table]
for name in checked:
    assert np.isclose(worked[name], table[name], rtol=1e-5, atol=1e-6), name
print("Equal to the table of claims:", ", ".join(checked) or "none of these was run")
