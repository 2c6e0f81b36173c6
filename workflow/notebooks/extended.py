# %% [markdown]
# # The worlds, and the papers' open questions
#
# ## The question
#
# The simulator is a stand-in, and where the papers are silent the study had to choose. Which
# verdicts depend on those choices? And what comes of the experiments that the papers proposed but
# did not run?

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

from fraglab.experiments.sarsa import published
from fraglab.report.extended.reader import ExtendedReader

study = ExtendedReader.here()
study.introduce("extended")

# %% [markdown]
# ## The data
#
# A world is one choice for every open reading, and a variation changes single settings. Both have
# fewer runs than the main study. `main-cut` is the main study with as few, so that a wider interval
# is not taken for a fragile claim. One row of the table is one claim in one world or variation.

# %%
robustness = study.table("robustness")
affected = robustness[robustness["outcome"] != "unaffected"]
affected.head(12).round(3)

# %% [markdown]
# ## The plots

# %%
study.show("worlds_claims")
study.show("robustness_estimates")
study.show("worlds_predictions")

# %% [markdown]
# ## The test
#
# The second paper prints its games, so its worlds must first *match* them. A world's
# implausibility in one score is the gap between its mean and the paper's, over the root of their
# summed squared standard errors. It passes if that is under 3 in both scores. Here is the first
# stage, which uses only random play. Each point is a world.

# %%
scores = ["kill_death_difference", "total_reward"]
worlds = study.table("worlds").set_index("world")
implausibility = pd.Series(dtype=float)
if (worlds["paper"] == "glavin").any():
    paper = published.games().query("policy == 'random'")[scores]
    games = study.table("variation_sarsa_games").query("stage == 1").set_index("variation")
    by_world = (games[scores] * 200 / study.settings.sarsa.deaths).groupby("variation")
    errors = np.sqrt(by_world.sem() ** 2 + paper.sem() ** 2)
    gaps = (by_world.mean() - paper.mean()).abs() / errors
    implausibility = gaps.max(axis=1)

    means = by_world.mean().assign(passes=implausibility < 3).sort_values("passes")
    ax = sns.scatterplot(means, x=scores[0], y=scores[1], hue="passes", s=8, linewidth=0)
    ax.plot(*paper.mean(), "k*", markersize=9)
    ax.set(xlabel="Kills minus deaths (star: the paper)", ylabel="Total reward")
    plt.show()
    print(f"{means['passes'].sum()} of {len(means):,} worlds pass")

# %% [markdown]
# In each world a claim is then judged by its own rule. It is *robust* if at least 90% of the
# worlds' estimates lie on its side of the threshold, and *fails throughout* if at most 10% do.

# %%
rules = study.table("claims").dropna(subset="threshold")[["id", "side", "threshold"]]
rows = robustness[robustness["variation"].isin(worlds.index)].merge(rules, on="id")
rows = rows[rows["verdict"] != "not run"]
lead = (rows["estimate"] - rows["threshold"]) * rows["side"].map({">": 1, "<": -1})
on_side = (lead > 0).groupby(rows["id"], sort=False).mean()
on_side.round(2).to_frame("share of worlds on the claim's side").T

# %% [markdown]
# ## What it means

# %%
study.table("claims_across_worlds").round(3)

# %%
study.conclude_robustness()

# %% [markdown]
# ## The open questions
#
# Each question's estimate and test were fixed before it was run. The estimates are in the table
# `answers`, and the runs behind them in the tables whose names start with `question_`.

# %%
study.question("fair_budget")

# %%
study.question("unfreezing")

# %%
study.question("switching")

# %%
study.question("generalisation")

# %%
study.question("harder_games")

# %%
study.question("parameters")

# %%
study.question("alpha_epsilon")

# %%
study.question("round_robin")

# %% [markdown]
# ## The check
#
# The numbers worked out above should be those of the study's table. This cell fails if one is not.

# %%
across = study.table("claims_across_worlds").set_index("id")
assert np.allclose(on_side.astype(float), across["share_on_side"][on_side.index].astype(float))
listed = worlds["implausibility"][implausibility.index].astype(float)
assert np.allclose(implausibility, listed, rtol=1e-4)
print(f"{len(on_side)} shares and {len(listed):,} implausibilities equal those of the tables.")
