"""The dictionary of every table and column. Tables are written with these columns, in order."""

from typing import NamedTuple


class Column(NamedTuple):
    """A column's meaning. The unit is empty for labels and pure numbers."""

    name: str
    unit: str
    description: str


class Table(NamedTuple):
    """A table of `tables/`. `experiment` is the module whose runs it lists, if any."""

    experiment: str | None
    description: str
    columns: tuple[Column, ...]

    @property
    def names(self) -> list[str]:
        """The columns' names."""
        return [column.name for column in self.columns]


# What an episode is scored on. Equation numbers are those of van Hoorn et al.
_SCORES = {
    "fitness": ("", "Exploration fitness (equation 1)"),
    "reachable_fitness": ("", "Exploration fitness if only reachable nodes counted"),
    "coverage": ("share", "Reachable nodes visited"),
    "coverage_per_life": ("share", "Reachable nodes visited in one life"),
    "wall_hits": ("hits", "Wall hits"),
    "items": ("items", "Items reached"),
    "damage": ("kills", "Kills plus damage to the living opponent (equation 3)"),
    "hit_ratio": ("share", "Shots that hit, 0 without a shot (equation 4)"),
    "survival": ("lives", "Minus deaths, minus the share of health lost (equation 5)"),
    "exploration": ("", "Exploration fitness (equation 1)"),
    "kills": ("kills", "Kills"),
    "deaths": ("deaths", "Deaths"),
    "shots": ("shots", "Shots fired"),
    "speed": ("units/s", "Speed"),
    "turn_rate": ("deg/s", "Rate of turning"),
    "shot_distance": ("units", "Distance to the target when firing, empty without a shot"),
    "enemy_share": ("share", "Decisions with an enemy in sight"),
    "speed_with_enemy": ("units/s", "Speed with an enemy in sight, empty if never"),
    "turn_rate_with_enemy": ("deg/s", "Rate of turning with an enemy in sight, empty if never"),
}
_PATH_SCORES = {**_SCORES, "fitness": ("units", "Progress along the path (equation 2)")}

# Whose score a column holds, and on which episodes. The leader has a generation's best training
# score; the champion is picked on selection seeds from the generation that met the stopping rule.
_FORMS = {
    "train_{}": "mean on its training episodes, which flatters",
    "select_{}": "mean on selection episodes",
    "test_{}": "mean on test episodes",
    "select_{}_sd": "standard deviation over selection episodes",
    "test_{}_sd": "standard deviation over test episodes",
    "initial_test_{}": "mean on test episodes of the best in training at generation 0",
    "still_test_{}": "mean on test episodes of a bot that stands still",
    "best_train_{}": "the population's best training score",
    "mean_train_{}": "the population's mean training score",
    "leader_test_{}": "mean on test episodes of the best in training",
}


def _scores(forms: str, names: str, scores: dict[str, tuple[str, str]] = _SCORES) -> list[Column]:
    return [
        Column(form.format(name), scores[name][0], f"{scores[name][1]}: {_FORMS[form]}")
        for form in forms.split()
        for name in names.split()
    ]


_ALL_STREAMS = "train_{} select_{} test_{}"
_BASELINES = "initial_test_{} still_test_{}"
_TRAINING_CURVE = "best_train_{} mean_train_{}"
_THREE_OBJECTIVES = "damage survival exploration"

MAP = Column("map", "", "Name of the map")
FORGET = Column("forget", "", "Forget factor f of equation 1")
RUN = Column("run", "", "Number of the run, from 0")
MEMBER = Column("member", "", "Number of the member in its run's front, from 0")
GENERATION = Column("generation", "", "Generation; 0 is the random first population")
CONTROLLER = Column("controller", "", "hierarchical, monolithic or two_objectives")
POLICY = Column("policy", "", "sarsa or random")
GAMMA = Column("gamma", "", "Discount; empty for the random policy")
LAMBDA = Column("lambda", "", "Trace decay; empty for the random policy")
FRONT_SIZE = Column("front_size", "members", "Distinct non-dominated points on selection seeds")
TRAIN_FRONT_SIZE = Column("train_front_size", "members", "Distinct points on the training front")

_COSTS = (
    Column("train_decisions", "decisions", "Simulated to evolve it, up to the stopping rule"),
    Column("select_decisions", "decisions", "Simulated to pick the champion or front"),
)
_STOP = (
    Column("generations", "", "The generation that met the stopping rule and gave the champion"),
    Column("capped", "", "Whether the limit on generations ended the run before the rule did"),
)
_GAME = (
    Column("total_reward", "", "Sum of all rewards of the game"),
    Column("kills", "kills", "Opponents that DRE-Bot killed"),
    Column("deaths", "deaths", "DRE-Bot's deaths, suicides included"),
    Column("kill_death_difference", "kills", "Kills minus deaths"),
)
_CAPPED = Column("capped", "", "Whether the time limit ended the game before the last death")
_ESTIMATE = (
    Column("estimate", "that of the measure", "Its value; empty if the runs leave it undefined"),
    Column("ci_low", "that of the measure", "Lower end of the 95% interval, if there is one"),
    Column("ci_high", "that of the measure", "Upper end of the 95% interval, if there is one"),
)
_RUNS = Column("runs", "runs", "Runs behind it, in the condition that has fewest")
_NOTE = Column("note", "", "Why a claim is not run, has no interval, or needs care")
_SUPERIORITY = Column("superiority", "probability", "That a run of first beats one of second")

TABLES: dict[str, Table] = {
    "exploration_runs": Table(
        "exploration",
        "One row a run: its champion, and two baselines on the same test episodes.",
        (
            *(MAP, FORGET, RUN, *_STOP),
            *_scores(_ALL_STREAMS, "fitness"),
            *_scores("test_{}", "coverage wall_hits reachable_fitness"),
            *_scores(_BASELINES, "fitness coverage"),
            *_COSTS,
        ),
    ),
    "exploration_curves": Table(
        "exploration",
        "One row a generation of each run, also past the stopping rule. Test scores are those "
        "of the generation's best in training.",
        (
            *(MAP, FORGET, RUN, GENERATION),
            *_scores(_TRAINING_CURVE, "fitness"),
            *_scores("test_{}", "fitness coverage"),
        ),
    ),
    "path_following_runs": Table(
        "path_following",
        "One row a run: its champion, and two baselines on the same test episodes.",
        (
            *(MAP, RUN, *_STOP),
            *_scores(_ALL_STREAMS, "fitness", _PATH_SCORES),
            *_scores("test_{}", "items wall_hits"),
            *_scores(_BASELINES, "fitness", _PATH_SCORES),
            *_COSTS,
        ),
    ),
    "path_following_curves": Table(
        "path_following",
        "One row a generation of each run, also past the stopping rule. Test scores are those "
        "of the generation's best in training.",
        (MAP, RUN, GENERATION, *_scores(_TRAINING_CURVE + " test_{}", "fitness", _PATH_SCORES)),
    ),
    "shooting_runs": Table(
        "shooting",
        "One row a run. Its champion is the front's most damaging member on selection seeds.",
        (
            *(RUN, FRONT_SIZE, TRAIN_FRONT_SIZE),
            Column("noisy_front_size", "members", "Last population's front on 3 fresh episodes"),
            Column("steady_front_size", "members", "Last population's front on 50 fresh episodes"),
            *_scores("test_{} " + _BASELINES, "damage"),
            *_COSTS,
        ),
    ),
    "shooting_fronts": Table(
        "shooting",
        "One row a member of each run's front, the most damaging on selection seeds first.",
        (
            *(RUN, MEMBER),
            *_scores(_ALL_STREAMS + " test_{}_sd", "damage hit_ratio"),
            *_scores("test_{}", "kills shots speed turn_rate shot_distance"),
        ),
    ),
    "shooting_training_fronts": Table(
        "shooting",
        "The distinct points of each run's last front by training scores, as the paper plots it.",
        (RUN, *_scores("train_{}", "damage hit_ratio")),
    ),
    "shooting_curves": Table(
        "shooting",
        "One row a generation of each run; test scores every 20th generation and at the last.",
        (
            *(RUN, GENERATION, TRAIN_FRONT_SIZE),
            *_scores(_TRAINING_CURVE + " leader_test_{}", "damage hit_ratio"),
        ),
    ),
    "deathmatch_runs": Table(
        "deathmatch",
        "One row a run, with a bot that stands still on its test episodes.",
        (
            *(CONTROLLER, RUN, FRONT_SIZE, TRAIN_FRONT_SIZE),
            *_scores("still_test_{}", _THREE_OBJECTIVES + " coverage_per_life"),
            *_COSTS,
            Column("upstream_decisions", "decisions", "Simulated to evolve and pick its parts"),
        ),
    ),
    "deathmatch_fronts": Table(
        "deathmatch",
        "One row a member of each run's front, the most damaging on selection seeds first.",
        (
            *(CONTROLLER, RUN, MEMBER),
            *_scores(_ALL_STREAMS + " select_{}_sd test_{}_sd", _THREE_OBJECTIVES),
            Column("test_damage_survival_corr", "", "Their correlation over test episodes, or 0"),
            Column("test_kill_share", "share", "Test matches with at least one kill"),
            *_scores("test_{}", "coverage coverage_per_life kills deaths hit_ratio enemy_share"),
            *_scores("test_{}", "speed turn_rate speed_with_enemy turn_rate_with_enemy"),
            *(
                Column(f"{name}_share", "share", f"Test decisions given to the {part}, if any")
                for name, part in [
                    ("explore", "explorer"),
                    ("follow", "path follower"),
                    ("shoot", "shooter"),
                ]
            ),
        ),
    ),
    "deathmatch_training_fronts": Table(
        "deathmatch",
        "The distinct points of each run's last front by training scores.",
        (CONTROLLER, RUN, *_scores("train_{}", _THREE_OBJECTIVES)),
    ),
    "deathmatch_initial_fronts": Table(
        "deathmatch",
        "One row a member of the front of each run's random first population, picked and tested "
        "like the last front.",
        (CONTROLLER, RUN, MEMBER, *_scores("select_{} test_{}", _THREE_OBJECTIVES)),
    ),
    "deathmatch_curves": Table(
        "deathmatch",
        "One row a generation of each run; test scores every 20th generation and at the last.",
        (
            *(CONTROLLER, RUN, GENERATION, TRAIN_FRONT_SIZE),
            *_scores(_TRAINING_CURVE + " leader_test_{}", _THREE_OBJECTIVES),
        ),
    ),
    "deathmatch_usage": Table(
        "deathmatch",
        "When the selectors of each run's front used which behaviour, in test episodes.",
        (
            *(CONTROLLER, RUN),
            Column("enemy_in_sight", "", "Whether an enemy was in the slices"),
            Column("being_damaged", "", "Whether the bot was taking damage"),
            Column("low_health", "", "Whether its health was under 50"),
            Column("behaviour", "", "explore, follow or shoot"),
            Column("decisions", "decisions", "How often, summed over the front"),
        ),
    ),
    "deathmatch_explorers": Table(
        "best_explorer",
        "The explorers among which each run of the selector got its own, one row a candidate.",
        (
            RUN,
            Column("candidate", "", "Number of the candidate, from 0"),
            Column("chosen", "", "Whether it has the run's best fitness on selection episodes"),
            *_scores("select_{} test_{}", "fitness"),
            *_scores("test_{}", "coverage wall_hits"),
        ),
    ),
    "control_runs": Table(
        "controls",
        "The positive controls, one row a run. Scores that a control's task lacks are empty.",
        (
            Column("experiment", "", "The experiment whose task it plays"),
            *(MAP, RUN),
            Column("test_fitness", "", "Equation 1 or 2: mean on test episodes"),
            *_scores("test_{}", "coverage wall_hits items damage hit_ratio"),
        ),
    ),
    "sarsa_games": Table(
        "sarsa",
        "One row a game.",
        (
            *(POLICY, RUN, GAMMA, LAMBDA, *_GAME),
            Column("suicides", "deaths", "Deaths by its own weapon"),
            Column("opponent_skill", "", "Skill of the stock bots, 0 to 7"),
            Column("seconds", "game s", "Length of the game"),
            Column("life_length", "game s", "Mean length of a finished life, empty if none"),
            _CAPPED,
            *(
                Column(f"{mode}_share", "share", f"Decisions made in {mode} mode")
                for mode in ("danger", "replenish", "explore")
            ),
        ),
    ),
    "sarsa_curves": Table(
        "sarsa",
        "Learning curves: one row a life of each cell, over its games.",
        (
            *(POLICY, GAMMA, LAMBDA),
            Column("life", "", "Number of the life, from 1"),
            Column("games", "games", "Games in which this life was finished"),
            *(
                Column(name + suffix, unit, f"{statistic} of the life's {what} over these games")
                for name, unit, what in [
                    ("kills", "kills", "kills"),
                    ("reward", "", "reward"),
                    ("seconds", "game s", "length"),
                ]
                for suffix, statistic in [("", "Mean"), ("_sd", "Standard deviation")]
            ),
        ),
    ),
    "sarsa_policies": Table(
        "sarsa",
        "What was learned: one row a state and action of each cell, over its games.",
        (
            *(GAMMA, LAMBDA),
            Column("mode", "", "danger, replenish or explore"),
            Column("state", "", "Number of the state in its mode, from 0"),
            Column("action", "", "Name of the action"),
            Column("games", "games", "Games that visited the state; unvisited ones are left out"),
            Column("q", "", "Mean final action value in these games"),
            Column("visits", "decisions", "Mean times that the action was taken, over all games"),
            Column("greedy_share", "share", "These games in which it ends best of those taken"),
        ),
    ),
    "sarsa_calibration": Table(
        "calibration",
        "The random-policy games that set the opponents' skill, one row a game.",
        (
            Column("skill", "", "Skill of the stock bots, 0 to 7"),
            *(RUN, *_GAME, _CAPPED),
            Column("chosen", "", "Whether this is the skill that came nearest the paper"),
        ),
    ),
    "sarsa_lambda_check": Table(
        "lambda_check",
        "Games at gamma = 0 with one seed for every lambda; those of a run must be identical.",
        (RUN, LAMBDA, *_GAME, _CAPPED),
    ),
    "skill_ladder": Table(
        "skill_ladder",
        "Duels of each stock skill against the one two below, one row a duel.",
        (
            Column("skill", "", "Skill of the stronger stock bot"),
            Column("opponent_skill", "", "Skill of the weaker one"),
            RUN,
            Column("kills", "kills", "Kills by the stronger bot"),
            Column("opponent_kills", "kills", "Kills by the weaker bot"),
        ),
    ),
    "claims": Table(
        None,
        "One row a claim of the papers, or a claim and map, with its verdict.",
        (
            Column("id", "", "The claim's id, with the map's name if it is judged per map"),
            Column("claim", "", "The id without the map"),
            Column("experiment", "", "The experiment that it rests on"),
            Column("map", "", "The map, if it is judged per map"),
            Column("statement", "", "What the paper claims, in our words"),
            Column("published", "", "The paper's own value or evidence"),
            *_ESTIMATE,
            Column("side", "", "> or <: the side of the threshold on which the claim holds"),
            Column("threshold", "that of the measure", "Empty for a claim that is not judged"),
            _RUNS,
            Column("verdict", "", "One of the plan's verdicts"),
            Column("first", "", "The first of two means or gaps that the measure compares"),
            Column("second", "", "The second of them"),
            Column("p_value", "probability", "Of the comparison's test"),
            Column("p_holm", "probability", "The same, Holm-adjusted over this table's tests"),
            _SUPERIORITY,
            _NOTE,
        ),
    ),
    "learning_checks": Table(
        None,
        "Evolved bots against their baselines, and stock bots against those two skills below. "
        "The estimate is the mean difference within a run.",
        (
            Column("experiment", "", "The experiment, or skill_ladder"),
            Column("subject", "", "Who should be better"),
            Column("baseline", "", "Than whom"),
            Column("score", "", "In what: fitness, damage or kills"),
            Column("first", "that of the score", "The subject's mean on test episodes"),
            Column("second", "that of the score", "The baseline's mean on the same episodes"),
            *(*_ESTIMATE, _SUPERIORITY, _RUNS),
            Column("outcome", "", "better, not better, inconclusive or too few runs"),
        ),
    ),
    "controls": Table(
        None,
        "Each positive control beside the evolved champions of the same task. The estimate is the "
        "control's mean test score. Explorers are those of the highest forget factor.",
        (
            Column("control", "", "scripted tour, scripted path follower or constructed shooter"),
            Column("experiment", "", "The experiment whose task it plays"),
            MAP,
            Column("score", "", "A test score of that experiment's tables"),
            *(*_ESTIMATE, _RUNS),
            Column("evolved", "that of the score", "The mean of the evolved champions"),
            Column("best_evolved", "that of the score", "That of the best run on selection seeds"),
        ),
    ),
    "validation": Table(
        None,
        "How near DRE-Bot's games come to the 37 published ones. The estimate is ours. It has no "
        "rows unless the study's games last 200 deaths, as those did.",
        (
            Column("policy", "", "random or sarsa"),
            Column("statistic", "", "mean, deviation, or share of games near random play"),
            Column("score", "", "total_reward or kill_death_difference"),
            *_ESTIMATE,
            Column("games", "games", "Our games behind it"),
            Column("published", "that of the measure", "The same statistic of the paper's games"),
            Column("published_ci_low", "that of the measure", "Lower end of its 95% interval"),
            Column("published_ci_high", "that of the measure", "Upper end of its 95% interval"),
            Column("published_games", "games", "The paper's games behind it"),
            Column("implausibility", "", "For a mean: the gap over its standard error"),
            Column(
                "outcome",
                "",
                "higher or lower if the 95% interval of ours minus the paper's excludes 0, else "
                "compatible; or too few runs",
            ),
        ),
    ),
    "descriptions": Table(
        None,
        "Means over runs for what the papers only describe. No verdict rests on them.",
        (
            Column("topic", "", "jump, styles, spread, survivors, circling or play"),
            Column("subject", "", "The map, front member, controller or policy"),
            Column(
                "quantity",
                "",
                "A column of a run table; for jump, the share_of_runs whose leader passes 0.8 "
                "coverage, the generation in which it first does, and that generation's rise",
            ),
            *(*_ESTIMATE, _RUNS),
        ),
    ),
    "sarsa_cells": Table(
        None,
        "The mean of each cell of the gamma-lambda grid.",
        (GAMMA, LAMBDA, Column("score", "", "A column of sarsa_games"), *_ESTIMATE, _RUNS),
    ),
    "sarsa_analysis": Table(
        None,
        "The published games and ours, analysed alike: means, ANOVA, power, the gamma = 0 check.",
        (
            Column("source", "", "published or ours"),
            Column("score", "", "total_reward or kill_death_difference"),
            Column("quantity", "", "What is measured; docs/results.md lists them"),
            *_ESTIMATE,
        ),
    ),
    "robustness": Table(
        None,
        "Each claim in the main study, in that study cut to size, and under each variation.",
        (
            Column("id", "", "The claim's id in the table claims"),
            Column("variation", "", "main, main-cut or the name of a variation"),
            *_ESTIMATE,
            Column("verdict", "", "One of the plan's verdicts"),
            _RUNS,
            Column(
                "outcome",
                "",
                "Against the main verdict: same, reversed, inconclusive (just one of the two is) "
                "or not judged. An unaffected claim has the cut study's runs and values",
            ),
            _NOTE,
        ),
    ),
    "answers": Table(
        None,
        "The estimates that answer the open questions.",
        (
            Column("question", "", "The open question's name"),
            Column("contrast", "", "What is compared; docs/extended.md lists them with units"),
            Column("subject", "", "For which controller or player, if there are several"),
            Column("case", "", "In which game, map or mode, or against whom"),
            Column("first", "that of the measure", "The first of the two means compared"),
            Column("second", "that of the measure", "The second of them"),
            *_ESTIMATE,
            Column("threshold", "that of the measure", "The value that means no difference"),
            _RUNS,
            Column("answer", "", "higher, lower, inconclusive or too few runs"),
            Column("p_value", "probability", "Of the comparison's test, if it has one"),
            Column("p_holm", "probability", "The same, Holm-adjusted within the question"),
        ),
    ),
    "question_fronts": Table(
        None,
        "Deathmatch fronts after more evolution, and the main study's first; one row a member.",
        (
            Column("controller", "", "hierarchical, monolithic, fair_monolithic, frozen, unfrozen"),
            *(RUN, MEMBER),
            Column("generations", "", "Length of the run; for frozen and unfrozen, the extra part"),
            Column("decisions", "decisions", "To train and select it; hierarchical: parts too"),
            *_scores("test_{}", _THREE_OBJECTIVES + " coverage_per_life"),
        ),
    ),
    "question_retests": Table(
        None,
        "Each run's champion or most damaging member with one thing changed, on its own test "
        "seeds. Scores that its task lacks are empty.",
        (
            Column("controller", "", "hierarchical, monolithic, explorer or path follower"),
            Column("trained_on", "", "The map on which it evolved"),
            Column("changed", "", "switching, game or map"),
            Column("case", "", "The switching, game or map of this test"),
            RUN,
            *_scores("test_{}", _THREE_OBJECTIVES + " kills deaths coverage"),
            Column("test_fitness", "", "Equation 1 or 2: mean on test episodes"),
        ),
    ),
    "question_games": Table(
        None,
        "DRE-Bot's grid with one thing changed, and the main study's first games; one row a game.",
        (
            Column("changed", "", "nothing, map, opponents, deaths or learner"),
            Column("game", "", "The change in words"),
            *(POLICY, RUN, GAMMA, LAMBDA, *_GAME[:3], _CAPPED),
            *(
                Column(f"{name}_kills_per_life", "kills", f"In the {end} tenth of a changed game")
                for name, end in [("early", "first"), ("late", "last")]
            ),
        ),
    ),
    "question_agreement": Table(
        None,
        "How far learned policies agree, for each disjoint pair of the grid's runs. Agreement is "
        "the share of decisions, in states that both games visited, with the same best action.",
        (
            Column("mode", "", "danger, replenish or explore"),
            Column("pair", "", "Number of the pair of runs, from 0"),
            Column("within", "share", "Mean agreement of two games of one cell"),
            Column("between", "share", "Mean agreement of two games of different cells"),
        ),
    ),
    "question_duels": Table(
        None,
        "The round robin: one row for each run and ordered pair of players.",
        (
            Column("player", "", "hierarchical, monolithic, DRE-Bot or a stock skill"),
            Column("opponent", "", "The other player"),
            RUN,
            Column("kills", "kills", "By the player, in the run's duels of this pair"),
            Column("opponent_kills", "kills", "By the opponent, in the same duels"),
        ),
    ),
}
