# %% [markdown]
# # Why are the bots weak?
#
# ## The question
#
# Two papers taught bots to play the shooter Unreal Tournament 2004. Van Hoorn, Togelius and
# Schmidhuber (2009) evolved neural networks that explore, follow a path and shoot, and joined the
# three in a *hierarchy* that fights. Glavin and Madden (2012) built *DRE-Bot*, which learns from
# rewards while it plays. We rebuilt both in a simulator, and wrote a script of a few lines for each
# task. Where a script beats a learned bot, what is the reason? We try three explanations:
#
# 1. **The comparison is unfair.** The simulator obeys a script more exactly than a game would.
# 2. **The bots decide too seldom.** Neither paper says how often, so we had to choose.
# 3. **The learners take steps that are too large,** and overshoot what would work.
#
# Each has its own sections below. If you are in a hurry, go to [the answer](#The-answer).

# %%
import sys
from functools import partial
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

sys.path.append("../../../src")  # finds fraglab in a checkout that was never installed
import fraglab

study = Path("..")  # the study's folder; change this if you move the notebook
table = partial(fraglab.load_table, study=study)

sns.set_theme("paper", "ticks", "colorblind", rc={"figure.figsize": (5, 3)})
# The first option keeps a $ in a name from being read as mathematics.
pd.set_option("display.html.use_mathjax", False, "display.max_colwidth", None)

# %% [markdown]
# ## The data
#
# Each task has two baselines: a floor, which stands still or acts at random, and a script with the
# same senses and actions as the learned bot. Wherever the script beats the floor, a bar shows how
# much of that way the learned bot gets. The *single network* is the first paper's rival to the
# hierarchy: one network that is evolved for the whole fight.

# %%
baselines = table("controls").query("headline").set_index(["experiment", "map"]).sort_index()
floor, script = (baselines["estimate"][baselines["kind"] == kind] for kind in ("floor", "script"))
bots = baselines.query("kind == 'paper'").join(pd.DataFrame({"floor": floor, "script": script}))
bots = bots.reset_index().query("script > floor")
bots["share"] = (bots["estimate"] - bots["floor"]) / (bots["script"] - bots["floor"])
task = bots["experiment"].str.replace("_", " ") + " on " + bots["map"].str.replace("$", r"\$")
bots.index = bots["name"].mask(bots["name"] == "evolved network", task).rename("Bot")

figure, ax = plt.subplots(figsize=(4, 2.5))
shares = bots["share"].sort_values()
ax.barh(shares.index, shares)
ax.axvline(1, color="grey", linewidth=0.8)
ax.set(xlabel="Share of the way from the floor (0) to the script (1)")
plt.show()

# %% [markdown] tags=["published"]
# In the published study only the explorer of the small map, TrainingDay, comes near its script. The
# gap is widest where a bot must aim: the shooter and both evolved fighters get less than a fifth of
# the way.

# %% tags=["published"]
assert shares.index[-1] == "exploration on trainingday" and shares.iloc[-2] < 0.7 < shares.iloc[-1]
assert {*shares.index[shares < 0.2]} == {"shooting on bigroom", "hierarchy", "single network"}

# %% [markdown]
# A *run* is one evolution from random weights. It ends with several fighters, and we take the one
# with the best *net score*: kills minus deaths in a match, with fractions for wounds. That fighter
# is picked on one set of matches and measured on another, so luck in the picking does not count.
# In the plots below a pale point is a run, and a bar is the mean with two standard errors each way.


# %%
def best_fighters(fronts, *labels):
    picked = fronts.eval("select_damage + select_survival")
    best = fronts.loc[picked.groupby([fronts[name] for name in (*labels, "run")]).idxmax()]
    names = {"hierarchical": "hierarchy", "monolithic": "single network"}
    best = best.assign(bot=best["controller"].map(names)).dropna(subset="bot")
    return best.eval("net_score = test_damage + test_survival")


def plot_runs(rows, x, y, hue=None, ax=None):
    shared = {"x": x, "y": y, "hue": hue, "orient": "h", "ax": ax}
    several = hue is not None and rows[hue].nunique() > 1
    sns.stripplot(rows, **shared, dodge=several, jitter=False, alpha=0.25, legend=False)
    means = {"errorbar": ("se", 2), "linestyle": "none", "marker": "|", "markersize": 10}
    ax = sns.pointplot(rows, **shared, **means, dodge=0.4 * several, linewidth=1.2)
    if ax.get_legend():
        ax.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
    return ax


def gains(rows, measure, setting, base):
    """Each setting's mean, and its difference from the base setting with a 95% interval."""
    groups = dict(iter(rows.groupby(setting, sort=False)[measure]))
    found = {
        name: (runs.mean(), *([] if name == base else fraglab.compare(runs, groups[base])[:3]))
        for name, runs in groups.items()
    }
    columns = dict(enumerate(["mean", "gain", "ci_low", "ci_high"]))
    found = pd.DataFrame(found.values(), found.keys()).reindex(columns=columns)
    return found.rename(columns=columns)


# %% [markdown] needs="deathmatch_fronts"
# ## Is the comparison unfair?
#
# In the simulator a bot turns exactly as far as it asks, and at once. A bot in the real game is
# steered over a network connection. So we give the script and the hierarchy two handicaps, one at a
# time: random errors of about 5 degrees in each turn, and actions that arrive one decision late.
# Right of the grey line, a bot beats the game's built-in opponent.

# %%
played = table("control_runs").query("experiment == 'deathmatch'")
played = played.eval("net_score = test_damage + test_survival")
played[["bot", "handicap"]] = played["control"].str.partition(" with ")[[0, 2]]
evolved = best_fighters(table("deathmatch_fronts"), "controller").assign(handicap="")
played = pd.concat([evolved, played], ignore_index=True).replace({"handicap": {"": "none"}})
played = played[played["bot"].isin(["hierarchy", "script"])]

ax = plot_runs(played, "net_score", "handicap", "bot")
ax.axvline(0, color="grey", linewidth=0.8)
ax.set(xlabel="Net score (lives a match)", ylabel="Handicap")
plt.show()

handicapped = played.pivot_table("net_score", "handicap", "bot", sort=False)
handicapped.round(2)

# %% [markdown] tags=["published"]
# The script's large lead over the hierarchy is a best case. Noisy turns cut that lead from over 6
# lives a match to about 1, and with late actions the script does worse than the hierarchy. Neither
# bot was made for these handicaps, and in a pilot a script that waited for each late turn still
# won. The hierarchy loses without any handicap too, which leaves open why evolution does not find
# what the simulator allows.

# %% tags=["published"]
lead = handicapped["script"] - handicapped["hierarchy"]
assert 6 < lead["none"] < 7 and round(lead["noisy turns"]) == 1 and lead["late actions"] < 0
assert handicapped["hierarchy"]["none"] < 0

# %% [markdown] needs="period_deathmatch_fronts"
# ## Do the evolved bots decide too seldom?
#
# The *decision period* is the game time between two actions of a bot. Here the fighters are evolved
# and tested again at other periods, with all other settings the same.

# %%
by_period = best_fighters(table("period_deathmatch_fronts"), "decision_period", "controller")
ax = plot_runs(by_period, "net_score", "decision_period", "bot")
ax.axvline(0, color="grey", linewidth=0.8)
ax.set(xlabel="Net score (lives a match)", ylabel="Decision period (s)")
plt.show()

# %% [markdown] tags=["published"]
# The period matters: the hierarchy loses at the main study's 0.25 s, and wins at 0.1 s. The single
# network loses at every period. But the script wins while it decides only every 0.25 s, so that
# period does not rule out good play, and cannot be the whole reason.

# %% tags=["published"]
period = table("answers").query("question == 'decision_period' and contrast == 'net_score'")
period = period.set_index(["subject", "case"])["answer"]
assert period["hierarchical"][["0.25 s", "0.1 s"]].tolist() == ["lower", "higher"]
assert (period["monolithic"] == "lower").all() and handicapped["script"]["none"] > 0

# %% [markdown] needs="period_sarsa_games"
# ## Does DRE-Bot decide too seldom?
#
# DRE-Bot is measured by its kills minus its deaths in a game. A point for DRE-Bot is the mean of
# one game with each setting of its two parameters γ and λ. At each period, the opponents' skill is
# set so that random play comes nearest to the paper's, so the skill may change with the period.

# %%
games = table("period_sarsa_games").replace({"policy": {"sarsa": "DRE-Bot"}})
labels = ["decision_period", "opponent_skill", "policy", "run"]
games = games.groupby(labels, as_index=False)["kill_death_difference"].mean()
games["case"] = games["decision_period"].astype(str) + " s, skill "
games["case"] += games["opponent_skill"].astype(str)
ax = plot_runs(games, "kill_death_difference", "case", "policy")
ax.set(xlabel="Kills minus deaths (a game)", ylabel="Decision period and opponents' skill")
plt.show()

# %% [markdown] tags=["published"]
# DRE-Bot beats random play at every period, and gains least at the shortest. But its opponents are
# also strongest there. Two things change at once, so this plot cannot say what the period alone
# does.

# %% tags=["published"]
means = games.pivot_table("kill_death_difference", "decision_period", "policy")
learned = means["DRE-Bot"] - means["random"]
assert (learned > 0).all() and learned.idxmin() == 0.125
assert games.groupby("decision_period")["opponent_skill"].max().diff().max() < 0

# %% [markdown] needs="step_shooting_fronts"
# ## Are the shooter's steps too large?
#
# Evolution starts from random weights, and *mutates* them by adding random numbers. The paper draws
# the initial weights from −1 to 1, and mutates with a standard deviation of 0.1. We try initial
# weights within ±0.1 and mutations of 0.03, apart and together; `small` means both. We also try
# `rescored` parents, which play again in each generation so that luck cannot keep them alive.
#
# These settings depart from the paper, and we picked them after pilot runs. So the runs below have
# fresh random seeds, and they diagnose the paper's method without replicating it.

# %%
shooters = table("step_runs").query("experiment == 'shooting'")
figure, axes = plt.subplots(1, 2, figsize=(5, 3), sharey=True)
plot_runs(shooters, "test_kills", "steps", ax=axes[0]).set(xlabel="Kills (an episode)", ylabel="")
plot_runs(shooters, "test_turn_rate", "steps", ax=axes[1]).set(xlabel="Turning (degrees a second)")
plt.show()

shooting = gains(shooters, "test_kills", "steps", "paper")
shooting.round(2)

# %% [markdown] tags=["published"]
# With the paper's steps the shooters spin near the turning limit of 330 degrees a second. With both
# changes together they stop spinning, and kill about twice as often. Neither change gains kills
# alone, and small mutations alone lose some. The paper's own shooter stopped turning once it saw
# its target, so its steps may be too large only in our simulator.

# %% tags=["published"]
turning, kills = shooters.groupby("steps")["test_turn_rate"].mean(), shooting["mean"]
assert turning["paper"] > 300 and turning[["small", "small_rescored"]].max() < 60
assert shooting["ci_low"]["small"] > 0 and round(kills["small"] / kills["paper"]) == 2
assert shooting["gain"]["small_weights"] < 0.1 and shooting["ci_high"]["small_mutations"] < 0

# %% [markdown] needs="step_runs"
# ## Do small steps help in every task?
#
# Each number is the share of the gap from the paper's bot to the script that a setting closes. So 0
# is no better than the paper's steps, and 1 is as good as the script. A star marks a share whose
# 95% interval excludes 0. Where the script's lead is itself in doubt, a share has no interval and
# means little. The fighters were evolved with only two of the settings.

# %%
closed = table("step_scores").query("headline and kind != 'paper' and experiment != 'sarsa'")
task = closed["experiment"].str.replace("_", " ") + " on " + closed["map"].str.replace("$", r"\$")
closed["task"] = closed["bot"].mask(closed["bot"] == "evolved network", task)
closed["star"] = np.where(closed["gap_ci_low"] * closed["gap_ci_high"] > 0, "*", "")
closed = closed.dropna(subset="gap_closed").set_index(["task", "steps"])
if len(closed):
    order = {"index": closed.index.unique("task"), "columns": closed.index.unique("steps")}
    share = closed["gap_closed"].unstack().reindex(**order)
    text = (closed["gap_closed"].map("{:.2f}".format) + closed["star"]).unstack().reindex(**order)
    figure, ax = plt.subplots(figsize=(4.2, 2.5))
    sns.heatmap(share, annot=text, fmt="", cmap="vlag_r", vmin=-1, vmax=1, cbar=False)
    ax.set(xlabel="", ylabel="")
    plt.show()

# %% [markdown] tags=["published"]
# No one setting helps everywhere. Small initial weights alone help both path followers and the
# explorer of Trite, while `small` steps show no clear gain for those three. Small mutations alone
# help in no task. The large shares for the explorer of TrainingDay are shares of a tiny gap.

# %% tags=["published"]
helps = (closed["gap_ci_low"] > 0).unstack(fill_value=False)
three = ["path following on trainingday", "path following on trite", "exploration on trite"]
assert helps["small_weights"][three].all() and not helps["small"][three].any()
assert not helps["small_mutations"].any() and not helps.loc["exploration on trainingday"].any()

# %% [markdown] needs="step_deathmatch_fronts"
# ## Do small steps win the fight?
#
# The hierarchy's three parts now evolve with small steps, and so does the single network. The
# decision period stays the main study's.

# %%
fighters = best_fighters(table("step_deathmatch_fronts"), "steps", "controller")
ax = plot_runs(fighters, "net_score", "steps", "bot")
ax.axvline(0, color="grey", linewidth=0.8)
ax.set(xlabel="Net score (lives a match)", ylabel="Steps")
plt.show()

fights = pd.concat(
    {bot: gains(own, "net_score", "steps", "paper") for bot, own in fighters.groupby("bot")}
)
listed = table("step_scores").query("score == 'net_score'").set_index(["bot", "steps"])
assert np.allclose(fights["mean"], listed["estimate"][fights.index], atol=1e-5)
fights.round(2)

# %% [markdown] tags=["published"]
# With small steps the hierarchy's net score rises above zero, and with rescoring its mean rises
# further. The single network shows no clear gain, so the hierarchy's lead grows. This is a draw:
# counted in whole kills and deaths, without wounds, there is no clear win. The hierarchies played
# more while they evolved, 1.3 and 2.5 times as much as with the paper's steps.

# %% tags=["published"]
tuned, hierarchy = ["small", "small_rescored"], listed.loc["hierarchy"]
assert hierarchy["ci_high"]["paper"] < 0 < hierarchy["ci_low"][tuned].min()
assert hierarchy["estimate"]["small_rescored"] > hierarchy["estimate"]["small"]
assert fights["ci_low"]["single network"][tuned].max() < 0
cost = table("step_runs").query("bot == 'hierarchy'").groupby("steps")["decisions"].mean()
assert np.allclose(cost[tuned] / cost["paper"], [1.3, 2.5], atol=0.1)
whole = table("step_scores").query("bot == 'hierarchy' and score == 'kill_death_difference'")
assert (whole["ci_low"] < 0).all()

# %% [markdown] needs="step_sarsa_games"
# ## Are DRE-Bot's steps too large?
#
# DRE-Bot keeps an estimate of what each action is worth in each situation. After each decision it
# moves the estimate a share α of the way to what it has just seen. This *learning rate* is its step
# size, and the paper fixes it at 0.2. We change α alone. The dashed line is the script.

# %%
rates = table("step_sarsa_games").groupby(["alpha", "run"], as_index=False)
rates = rates["kill_death_difference"].mean()
ax = plot_runs(rates, "kill_death_difference", "alpha")
ax.axvline(script["sarsa"].item(), color="grey", linestyle="--")
ax.set(xlabel="Kills minus deaths (a game)", ylabel="Learning rate α")
plt.show()

alphas = gains(rates, "kill_death_difference", "alpha", 0.2)
alphas.round(1)

# %% [markdown] tags=["published"]
# A tenth of the paper's rate lifts DRE-Bot from about 120 kills minus deaths to about 180, and a
# larger rate does harm. Going lower still gains nothing, and the script stays far ahead.

# %% tags=["published"]
assert alphas["mean"][[0.2, 0.02]].round(-1).tolist() == [120, 180] and alphas["ci_high"][0.6] < 0
assert alphas["mean"].idxmax() == 0.02 and script["sarsa"].item() > 1.5 * alphas["mean"].max()

# %% [markdown]
# ## The answer
#
# An explanation gains support if changing that one thing narrows the gap to the script. More than
# one can be true, and the study does not combine them, so their shares cannot be added up.

# %% [markdown] tags=["published"]
# In the published study each explanation accounts for a part. The fighting script's lead is a best
# case, which shrinks or vanishes under a handicap. The hierarchy wins if it decides more often. And
# both learners do better with smaller steps, which close about a fifth of the gap for the shooter,
# a sixth for the hierarchy and a third for DRE-Bot. So step size is one cause, but most of the gap
# to the scripts remains within the papers' budgets, and these runs do not explain it.

# %% tags=["published"]
closes = table("step_scores").query("headline").set_index("name")["gap_closed"]
closes = [*share["small"][["shooting on bigroom", "hierarchy"]], closes["DRE-Bot, α = 0.02"]]
assert np.allclose(closes, [1 / 5, 1 / 6, 1 / 3], atol=0.025)
