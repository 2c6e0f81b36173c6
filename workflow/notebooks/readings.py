# %% [markdown]
# # How far do the verdicts depend on our readings?
#
# ## The question
#
# We rebuilt the bots of van Hoorn, Togelius and Schmidhuber (2009) and of Glavin and Madden (2012)
# in a simulator, and gave each of the papers' claims a verdict. But no paper gives every detail.
# A *reading* is one way to settle a point that a paper leaves open, and a *world* is one choice for
# every such point. The main study is one world. Would someone who had read the papers differently
# have reached other verdicts? To find out, we judge the claims again in many worlds, which is known
# as a multiverse analysis.

# %%
import sys
from functools import partial
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns

sys.path.append("../../../src")  # finds fraglab in a checkout that was never installed
import fraglab

study = Path("..")  # the study's folder; change this if you move the notebook
table = partial(fraglab.load_table, study=study)

sns.set_theme("paper", "ticks", "colorblind", rc={"figure.figsize": (5, 3)})
# The first option keeps a $ in a name from being read as mathematics.
pd.set_option("display.html.use_mathjax", False, "display.max_colwidth", None)

# %% [markdown] needs="robustness"
# ## The data
#
# These are the open points, with the readings that the worlds give them.

# %%
values = table("reading_effects").drop_duplicates(["reading", "value"])
values.groupby("reading", sort=False).agg(point=("point", "first"), readings=("value", "; ".join))

# %% [markdown]
# The first paper gives no number to match, so its worlds are a balanced design in which all
# readings vary together. The second paper prints its games, so we keep only worlds that come near
# them. One row below is one claim in one world. A world decides *for* a claim if its whole 95%
# interval lies on the claim's side of a threshold, and *against* the claim if the whole interval
# lies on the other side.

# %%
claims = table("claims").dropna(subset="threshold").set_index("id")
rows = table("robustness").query("counted and verdict != 'not run' and id in @claims.index")
rows[["id", "variation", "estimate", "ci_low", "ci_high", "runs", "verdict"]].head(3).round(2)

# %% [markdown] needs="robustness"
# ## Do the two main claims survive?
#
# The first paper's main claim, H1, is that a hierarchy of evolved networks beats a single network.
# Its measure, the *hypervolume*, sums up how well a run's bots do damage, survive and explore. The
# second paper's main claim, D1, is that its learning bot, DRE-Bot, beats random play. Each point is
# one world's estimate of the lead, with its interval. The dashed line is the main study's estimate,
# and a claim needs the points to lie above zero.

# %%
units = {"H1": "Lead (hypervolume)", "D1": "Lead (kills a game)"}
main = {name: own for name, own in rows.groupby("id") if name in units}
for name, own in sorted(main.items(), reverse=True):
    own = own.sort_values("estimate").reset_index()
    figure, ax = plt.subplots(figsize=(5, 2.2))
    ax.vlines(own.index + 1, own["ci_low"], own["ci_high"], linewidth=0.6)
    ax.plot(own.index + 1, own["estimate"], ".")
    ax.axhline(0, color="black", linewidth=0.8)
    ax.axhline(claims["estimate"][name], color="grey", linestyle="--")
    ax.set(title=name, xlabel="Worlds, in order of their estimates", ylabel=units[name])
    ax.locator_params("x", integer=True)
    plt.show()

# %% [markdown] tags=["published"]
# In the published study both leads are above zero in every world. Their size is another matter: for
# each claim, the largest estimate is more than twice the smallest.

# %% tags=["published"]
for own in (main["H1"], main["D1"]):
    assert (own["ci_low"] > 0).all() and own["estimate"].max() > 2 * own["estimate"].min()

# %% [markdown] needs="robustness"
# ## And the smaller claims?
#
# Each bar splits one claim's worlds by how they decide. The letter of a claim is its experiment:
# **E**xploration, **P**ath following, **S**hooting, the **H**ierarchy's fights or **D**RE-Bot. The
# last table of this notebook says what each claim states. A claim without a bar has too few runs in
# a world for a verdict.

# %%
sides = {"replicated": "for", "inconclusive": "neither", "not replicated": "against"}
counts = pd.crosstab(rows["id"], rows["verdict"].map(sides))
counts = counts.reindex(rows["id"].unique(), columns=sides.values(), fill_value=0)

across = table("claims_across_worlds").set_index("id").loc[counts.index]
assert (counts.values == across[["replicated", "inconclusive", "not_replicated"]].values).all()

if counts.any(axis=None):
    shares = counts.div(counts.sum(axis=1), axis=0).iloc[::-1]
    shares.index = shares.index.str.replace("$", r"\$")  # or it is taken for mathematics
    colours, size = ["C0", "lightgrey", "C3"], (4.5, 1 + len(shares) / 6)
    ax = shares.plot.barh(stacked=True, color=colours, width=0.8, figsize=size)
    ax.legend(ncols=3, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
    ax.set(xlabel="Share of the worlds", ylabel="", xlim=(0, 1))
    plt.show()

# %% [markdown] tags=["published"]
# Most claims have worlds on one side only, so a change of reading seldom reverses a verdict. It
# more often leaves the verdict open, and a world has fewer runs than the main study to close it
# with. Two claims do have worlds on both sides: E2 on TrainingDay, that a short memory for visits
# gives only local exploration, and H3, that single networks stay in the room where they start.

# %% tags=["published"]
split = (counts["for"] > 0) & (counts["against"] > 0)
assert [*counts.index[split]] == ["E2-trainingday", "H3"] and (counts["neither"] > 0).sum() > 2

# %% [markdown] needs="reading_effects"
# ## Which readings matter?
#
# A claim's estimate varies from world to world. Each bar is the share of that variance which the
# claim's strongest reading explains. With few worlds and many readings, some reading always looks
# strong by chance. So the study shuffles the estimates among the worlds 9,999 times, and names a
# reading only if under 5% of the shuffles give one as strong.

# %%
strongest = across.dropna(subset="explained").iloc[::-1]
figure, ax = plt.subplots(figsize=(4.5, 1 + len(strongest) / 6))
colours = ["C0" if named else "lightgrey" for named in strongest["reading"].notna()]
labels = [name.replace("$", r"\$") for name in strongest.index]
bars = ax.barh(labels, strongest["explained"], color=colours)
ax.bar_label(bars, strongest["reading"].fillna(""), padding=3, parse_math=False)
ax.set(xlabel="Share of the variance; grey bars could be chance", xlim=(0, 1))
ax.margins(y=0.01)
sns.despine()
plt.show()

# %% [markdown] tags=["published"]
# For most claims no reading stands out from chance, which with so few worlds does not show that
# none matters. DRE-Bot's lead goes most with `weapons_stay`: whether a weapon stays on the map when
# a player picks it up. Those worlds were kept for matching the paper's games, so they also differ
# in other readings, and the bar alone shows no cause.

# %% tags=["published"]
assert strongest["reading"].isna().mean() > 0.5 and strongest["reading"]["D1"] == "weapons_stay"

# %% [markdown] needs="world_predictions"
# ## Is any world like the real game?
#
# Worlds can agree with each other and all be wrong. The second paper's worlds were kept for
# matching its *random* games, so do they also predict its *learning* games? This test is not quite
# blind, since we added the reading `weapons_stay` because it fits the paper.
#
# `low` and `high` hold the middle 95% of the worlds. `learner_contrast` is what the bot gains from
# long traces, which pass a reward back to earlier actions. The notebook [`sarsa`](sarsa.html)
# explains them.

# %%
predictions = table("world_predictions").set_index("statistic")
predictions[["published", "low", "median", "high", "outcome"]].round(2)

# %% [markdown] tags=["published"]
# The paper's mean result lies well inside the worlds' range, though that range is wide. But the
# worlds miss on long traces, which help in the typical world and hurt in the paper's few games.

# %% tags=["published"]
traces = predictions.loc["learner_contrast"]
assert 0.2 < predictions["share_below"]["learner_kill_death_difference"] < 0.8
assert traces["outcome"] == "missed" and traces["published"] < 0 < traces["median"]

# %% [markdown] needs="robustness"
# ## The answer
#
# A claim is *robust* if nine in ten of the worlds' estimates lie on its side, at least half of the
# worlds decide for it, and none decides against it. It *fails throughout* if the reverse is true.
# Otherwise it *depends on the reading* if a reading is named above, and is *undecided* if none is.
# The main study counts as one more world in these rules.

# %%
claims[["statement"]].join(across["conclusion"], how="right")

# %% [markdown] tags=["published"]
# In the published study the direction of both main results does not depend on our readings, and
# their size does. Several smaller claims fail throughout, so none of the readings that we tried
# rescues them. For several others the worlds give no one verdict, and the main study's verdict
# should be quoted with that warning.

# %% tags=["published"]
conclusions = across["conclusion"]
assert (conclusions[["H1", "D1"]] == "robust").all()
assert (conclusions == "fails throughout").sum() >= 3
assert conclusions.isin(["depends on the reading", "undecided"]).sum() >= 3

# %% [markdown]
# The worlds are a sample of our own guesses, so a share of them is no probability. They all use one
# simulator, and they hold fixed how often a bot decides, a network's initial weights and DRE-Bot's
# learning rate. The notebook [`weak_bots`](weak_bots.html) varies those three.
