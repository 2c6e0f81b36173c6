"""Users' own policies: the same scores by every way of playing, clear errors, and copies."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import gymnasium
import numpy as np
import pandas as pd
import pytest
from gymnasium.wrappers import TimeLimit, TransformReward
from PIL import Image
from pytest import approx

import fraglab
from fraglab.study.policy import Policy
from fraglab.study.recipes import build_arena
from fraglab.tasks.duel import duel
from fraglab.tasks.rules import Body, DreRules

EVOLVED = ["Explore", "FollowPath", "Shoot", "Deathmatch"]
SEEDS = [3, 2**64 - 1, 5, 8]
LEARNER = {"kind": "dre_bot", "alpha": 0.2, "gamma": 0.9, "lambda_": 0.9, "epsilon": 0.2}


def make(name, **settings):
    short = {"deaths": 3, "opponent_skill": 4} if name == "DRE" else {"seconds": 20}
    return gymnasium.make(f"fraglab/{name}-v1", **short | settings)


def genomes_of(network, count=3):
    return np.random.default_rng(0).uniform(-1, 1, (count, network.n_weights))


def any_policy(name):
    if name == "DRE":
        return Policy(LEARNER, None)
    if name == "Deathmatch":
        size = Policy({"kind": "hierarchy", "slices": 20}, None).agent.n_weights
        weights = np.random.default_rng(1).uniform(-1, 1, size).astype(np.float32)
        return Policy({"kind": "hierarchy", "slices": 20}, weights)
    network = fraglab.Network(make(name))
    return network.policy(genomes_of(network)[0])


def finish(env, policy, observation):
    """Step by hand to the end. Returns the scores, and each step's reward and info."""
    steps, info = [], {}
    while "scores" not in info:
        action = policy(observation)
        assert action in env.action_space
        observation, reward, _, _, info = env.step(action)
        assert observation in env.observation_space
        steps.append((reward, info))
    return info["scores"], steps


@pytest.mark.parametrize("name", EVOLVED)
def test_a_genome_gets_the_same_scores_by_every_way_of_playing(name):
    env = make(name, map="trite")
    network = fraglab.Network(env, hidden=11)
    genomes = genomes_of(network)
    together = network.evaluate(genomes, SEEDS)
    assert together.iloc[:, 0].nunique() > 1
    for genome, (_, means) in zip(genomes, together.iterrows(), strict=True):
        policy, by_hand = network.policy(genome), []
        for seed in SEEDS:
            policy.reset()
            by_hand.append({"seed": seed} | finish(env, policy, env.reset(seed=seed)[0])[0])
        for played_in in (env, gymnasium.Wrapper(env)):  # compiled, and then stepped
            scores = fraglab.evaluate(policy, played_in, SEEDS)
            assert scores.drop(columns="reward").to_dict("records") == by_hand
        assert scores.drop(columns=["seed", "reward"]).mean().to_dict() == approx(
            means.to_dict(), rel=1e-12
        )


@pytest.mark.parametrize(
    ("experiment", "labels", "table", "score"),
    [
        ("path_following", {"map": "trite"}, "path_following_runs", "fitness"),
        ("deathmatch", {"controller": "monolithic"}, "deathmatch_fronts", "damage"),
    ],
)
def test_the_network_is_the_studys_own(experiment, labels, table, score):
    bot = fraglab.load_controller(experiment, **labels)
    [(label, value)] = labels.items()
    listed = fraglab.load_table(table).query(f"{label} == @value")[f"test_{score}"].iloc[0]
    network = fraglab.Network(bot.environment(), hidden=bot.recipe["n_hidden"])
    assert network.evaluate(bot.genome, bot.seeds)[score].item() == approx(listed, rel=1e-6)
    assert fraglab.evaluate(bot, bot.environment(), bot.seeds)[score].mean() == approx(
        listed, rel=1e-6
    )


def test_a_wrapper_that_cuts_an_episode_short_is_obeyed(tmp_path):
    env = gymnasium.make("fraglab/FollowPath-v1", max_episode_steps=4)
    assert 0 < fraglab.evaluate(lambda seen: [1, seen[12]], env, [0])["fitness"].item() <= 4 * 220
    assert fraglab.save_replay(lambda seen: [1, 0], env, 0, tmp_path / "short.html").exists()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda net, env: net.evaluate(np.zeros((2, 5)), [0]), "must be 184 numbers"),
        (lambda net, env: net.evaluate([[0] * 184, [0]], [0]), "as many in every row"),
        (lambda net, env: net.evaluate([np.ma.masked_less(np.arange(184), 1)], [0]), "masked"),
        (lambda net, env: net.policy(np.zeros(184))(np.ma.masked_all(12)), "an observation is"),
        (lambda net, env: net.evaluate(np.zeros(184), [2.0**60]), "lost its last digits"),
        (lambda net, env: fraglab.Network(TimeLimit(env, 4)), "TimeLimit would have no effect"),
        (lambda net, env: make("Deathmatch", opponent=len, opponent_skill=3), "would do nothing"),
        (lambda net, env: make("Deathmatch", opponent=3), "the opponent must be"),
        (lambda net, env: fraglab.save_replay(len, env, 0, "x.gif", "1"), "start is a number"),
        (lambda net, env: net.evaluate([[0] * 184, [np.nan] * 184], [0]), "genome 1 holds NaN"),
        (lambda net, env: net.policy([1e39] * 184), "genome 0 holds"),
        (lambda net, env: net.policy(np.zeros((2, 184))), "one genome, not 2"),
        (lambda net, env: net.evaluate(np.zeros(184), 50), "as range"),
        (lambda net, env: net.evaluate(np.zeros(184), []), "seeds is empty"),
        (lambda net, env: net.evaluate(np.zeros(184), [-1]), "a seed is a whole number"),
        (lambda net, env: fraglab.Network(env, hidden=0), "hidden is a whole number"),
        (lambda net, env: fraglab.Network(make("DRE")), "has no network"),
        (lambda net, env: fraglab.Network("CartPole-v1"), "one of fraglab's"),
        (lambda net, env: fraglab.evaluate(len, "fraglab/Explor-v1", [0]), "no environment"),
        (lambda net, env: fraglab.evaluate(None, env, [0]), "the policy must be"),
        (lambda net, env: fraglab.evaluate(lambda seen: 1 / 0, env, [7]), "ZeroDiv.*seed 7"),
        (
            lambda net, env: fraglab.evaluate(lambda seen: [np.nan, 0], env, [7]),
            "bad action.*seed 7",
        ),
        (lambda net, env: fraglab.evaluate(any_policy("Shoot"), env, [0]), "for another task"),
        (lambda net, env: fraglab.save_replay(len, env, 0, "x.mp4"), "must end in .html or .gif"),
        (lambda net, env: make("Deathmatch", opponent=any_policy("Shoot")), "opponent must be"),
        (lambda net, env: make("DRE", rewards={"killedOponent": 1}), "mean `killedOpponent`"),
        (lambda net, env: any_policy("Shoot").reset(-1), "a seed is a whole number"),
        (lambda net, env: fraglab.load_table(None), "has no `None`"),
        (lambda net, env: fraglab.load_table("claims", None), "give a study's name"),
        (lambda net, env: fraglab.compare([1, 2], [3, 4], seed=1.5), "a seed is a whole number"),
    ],
)
def test_bad_input_gets_a_value_error_that_names_the_cause(misuse, message):
    env = make("Explore")
    with pytest.raises(ValueError, match=message):
        misuse(fraglab.Network(env), env)


@pytest.mark.parametrize(
    ("shift", "runs", "outcome"),
    [(9, 12, "higher"), (-9, 12, "lower"), (0, 12, "inconclusive"), (1.1, 2, "inconclusive")],
)
def test_a_comparison_has_a_plain_outcome(shift, runs, outcome):
    scores = np.arange(runs) % 2
    assert fraglab.compare(scores + shift, scores, False).outcome == outcome


@pytest.mark.parametrize("name", [*EVOLVED, "DRE"])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_made_during_an_episode_goes_on_alike_and_apart(name, duplicate):
    env = make(name, **({"opponent": any_policy(name)} if name == "Deathmatch" else {}))
    policy, (observation, _) = any_policy(name), duplicate(env).reset(seed=4)
    env.reset(seed=4)
    for _ in range(25):
        observation, *_ = env.step(policy(observation))
    twins = duplicate((env, policy))
    scores, steps = finish(env, policy, observation)
    twin_scores, twin_steps = finish(*twins, observation)
    assert (twin_scores, [r for r, _ in twin_steps]) == (scores, [r for r, _ in steps])


def test_a_worker_that_never_imported_fraglab_finds_an_environment():
    code = "import gymnasium; print(gymnasium.make('fraglab:fraglab/Shoot-v1').action_space.shape)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "(3,)\n"


@pytest.mark.parametrize("name", ["Deathmatch", "DRE"])
def test_the_parts_of_a_reward_add_up_to_it_and_to_the_scores(name):
    own = {"rewards": {"killedOpponent": 7, "killedByOpponent": -3}, "deaths": 12}
    env = make(name, **(own if name == "DRE" else {"opponent_skill": 5}))
    scores, steps = finish(env, any_policy(name), env.reset(seed=1)[0])
    parts = pd.DataFrame([info["reward_parts"] for _, info in steps])
    assert parts.sum(axis=1).tolist() == approx([reward for reward, _ in steps], abs=1e-5)
    if name == "DRE":
        killed = scores["deaths"] - scores["suicides"]
        expected = {"killedOpponent": 7 * scores["kills"], "killedByOpponent": -3 * killed}
    else:
        expected = {"damage": scores["damage"], "survival": scores["survival"]}
    assert any(expected.values())
    assert parts[list(expected)].sum().to_dict() == approx(expected)


def test_the_reward_space_has_room_for_killing_every_opponent_at_once():
    assert make("DRE", opponents=7, map="bigroom").observation_space.high[3] > 7.5


def test_action_masks_are_the_offered_actions():
    env, masks = make("DRE"), set()
    observation, info = env.reset(seed=0)
    while "scores" not in info:
        mask = env.get_wrapper_attr("action_masks")()
        assert mask.tolist() == [bool(int(observation[2]) >> bit & 1) for bit in range(8)]
        masks.add(tuple(mask))
        observation, *_, info = env.step(env.action_space.sample(mask.astype(np.int8)))
    assert len(masks) > 1


def test_an_opponent_plays_as_it_does_in_a_duel():
    first, second = (
        fraglab.load_controller("deathmatch", n, controller="hierarchical") for n in (0, 1)
    )
    env = gymnasium.make("fraglab/Deathmatch-v1", opponent=second)
    scores, task = fraglab.evaluate(first, env, range(30)), env.unwrapped.task_recipe
    kills = duel(
        build_arena(task["map"]), first.agent, second.agent, range(30),
        body=Body(**task["body"]), rules=DreRules(0.25, False, 0, False), slices=20, seconds=60,
    )  # fmt: skip
    assert kills.any(axis=0).all()
    assert scores[["kills", "deaths"]].to_numpy().tolist() == kills.tolist()


@pytest.mark.parametrize("name", ["Explore", "Deathmatch", "DRE"])
def test_a_policy_that_draws_at_random_can_be_watched(name, tmp_path):
    env = make(name, **({} if name == "DRE" else {"seconds": 2}))
    page = fraglab.save_replay(lambda seen: env.action_space.sample(), env, 1, tmp_path / "a.html")
    assert "&lt;lambda&gt;, seed 1" in page.read_text(encoding="utf-8")


def test_a_network_can_be_watched_as_a_gif(tmp_path):
    path = fraglab.save_replay(any_policy("Shoot"), make("Shoot", seconds=2), 1, tmp_path / "a.gif")
    assert Image.open(path).n_frames > 5


@pytest.mark.parametrize("name", ["Explore", "Deathmatch", "DRE"])
def test_a_policys_memory_starts_afresh_however_it_is_given(name):
    bot, env = any_policy(name), make(name)
    expected, before = fraglab.evaluate(bot, env, SEEDS), pickle.dumps(bot)
    for form in (bot.act, bot.__call__, partial(bot.act), lambda seen: bot(seen)):
        pd.testing.assert_frame_equal(fraglab.evaluate(form, env, SEEDS), expected, atol=1e-4)
    assert pickle.dumps(bot) == before


def test_a_function_can_try_out_an_action_on_a_copy_of_its_bot():
    bot, env = any_policy("Explore"), make("Explore")

    def look_ahead(seen):
        tried = copy.deepcopy(bot)(seen)
        assert (tried == bot(seen)).all()
        return tried

    assert fraglab.evaluate(look_ahead, env, SEEDS).equals(fraglab.evaluate(bot, env, SEEDS))


@pytest.mark.parametrize(
    ("reset", "expected"),
    [
        (lambda self: self.calls.append(None), [None, None]),
        (lambda self, number: self.calls.append(number), [4, 5]),
        (lambda self, *, seed=None: self.calls.append(seed), [4, 5]),
        (lambda self, hard=False: self.calls.append(hard), [False, False]),
    ],
)
def test_a_reset_is_called_in_the_form_that_it_has(reset, expected):
    mine = type("Mine", (), {"reset": reset, "act": lambda self, seen: [0, 0], "calls": []})()
    fraglab.evaluate(mine.act, make("Explore", seconds=2), [4, 5])
    assert mine.calls == expected


def test_a_reset_that_raises_is_named():
    mine = type("Mine", (), {"reset": lambda self: 1 / 0, "act": len})()
    with pytest.raises(ValueError, match="ZeroDiv.*at the reset of the episode with seed 4"):
        fraglab.evaluate(mine, make("Explore"), [4])


def test_a_seed_from_a_row_of_the_table_plays_that_episode():
    bot, env = any_policy("Explore"), make("Explore")
    table = fraglab.evaluate(bot, env, [2**63 + 12345, 2**53 + 1, 3])
    for _, row in table.iterrows():
        assert fraglab.evaluate(bot, env, [row["seed"]]).iloc[0].equals(row)


def test_the_labels_of_genomes_and_seeds_are_kept():
    network = fraglab.Network(make("Explore"))
    genomes = pd.DataFrame(genomes_of(network), index=list("cab"))
    assert list(network.evaluate(genomes, [0]).index) == list("cab")
    seeds = pd.Series({"hard": 2**64 - 1, "easy": 1})
    assert fraglab.evaluate(lambda seen: [0, 0], make("Explore"), seeds)["seed"].equals(
        seeds.astype(object)
    )


@pytest.mark.parametrize("name", [*EVOLVED, "DRE"])
def test_the_reward_is_the_episodes_sum_with_its_wrappers(name):
    bot, env = any_policy(name), make(name)
    bot.reset(3)
    total = sum(reward for reward, _ in finish(env, bot, env.reset(seed=3)[0])[1])
    assert fraglab.evaluate(bot, env, [3])["reward"].item() == approx(total, abs=1e-4)
    doubled = TransformReward(env, lambda reward: 2 * reward)
    assert fraglab.evaluate(bot, doubled, [3])["reward"].item() == approx(2 * total)


def test_a_subclass_of_an_environment_is_obeyed():
    class Lame(type(make("Explore").unwrapped)):
        def step(self, action):
            return super().step([0, 0])

    standing = fraglab.evaluate(lambda seen: [0, 0], make("Explore"), [1])
    assert fraglab.evaluate(any_policy("Explore"), Lame(seconds=20), [1]).equals(standing)


@pytest.fixture
def hasty_threads():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


@pytest.mark.usefixtures("hasty_threads")
@pytest.mark.parametrize("work", ["network", "bot", "function"])
def test_threads_that_share_everything_get_the_serial_scores(work):
    env, bot = make("Explore"), any_policy("Explore")
    network = fraglab.Network(env)
    genomes = genomes_of(network, 40)

    def score(number):
        if work == "network":
            return network.evaluate(genomes[number], range(5))["fitness"].item()
        policy = bot if work == "bot" else lambda seen: bot(seen)
        return fraglab.evaluate(policy, env, [number])["fitness"].item()

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(score, range(40))) == [score(number) for number in range(40)]


@pytest.mark.parametrize("what", ["environment", "policy"])
def test_a_thread_whose_episode_another_has_reset_is_refused(what):
    def in_a_thread(function):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(function).result()

    env, bot = make("Explore"), any_policy("Explore")
    shared, step = {
        "environment": (env, partial(env.step, [0, 0])),
        "policy": (bot, partial(bot.act, np.zeros(12))),
    }[what]
    shared.reset(seed=1)
    in_a_thread(step)  # an episode may be handed on
    in_a_thread(partial(shared.reset, seed=2))
    with pytest.raises(ValueError, match=f"another thread has reset this {what}"):
        step()
    shared.reset(seed=1)
    step()


def test_a_function_as_opponent_plays_as_the_compiled_bot_does():
    bot = fraglab.load_controller("deathmatch", controller="hierarchical")
    network = fraglab.Network(make("Deathmatch"))
    tables, means = [], []
    for opponent in (bot, lambda seen: bot(seen)):
        env = make("Deathmatch", opponent=opponent)
        tables.append(fraglab.evaluate(lambda seen: bot(seen), env, range(6)))
        means.append(fraglab.Network(env).evaluate(genomes_of(network), range(2)))
    assert tables[0]["survival"].any()
    assert tables[0].equals(tables[1]) and means[0].equals(means[1])


def test_an_opponent_that_draws_at_random_can_be_copied_and_watched(tmp_path):
    draws, bot = np.random.default_rng(0), any_policy("Deathmatch")
    env = make("Deathmatch", opponent=lambda seen: draws.uniform(-1, 1, 3), map="bigroom")
    fraglab.save_replay(bot, env, 1, tmp_path / "a.html")  # which checks the scores
    assert copy.deepcopy(env).unwrapped.scores() == env.unwrapped.scores()


def test_a_copy_goes_on_with_the_memory_of_an_opponent_inside_a_function():
    rival, bot = any_policy("Deathmatch"), any_policy("Deathmatch")
    env = make("Deathmatch", opponent=lambda seen: rival(seen))
    observation, _ = env.reset(seed=4)
    for _ in range(25):
        observation, *_ = env.step(bot(observation))
    twin, twin_bot = copy.deepcopy((env, bot))
    finish(env, bot, observation), finish(twin, twin_bot, observation)
    assert twin.unwrapped.opponent.actions == env.unwrapped.opponent.actions


@pytest.mark.parametrize(
    ("opponent", "message"),
    [(lambda seen: 1 / 0, "raised ZeroDiv"), (lambda seen: [0, 0], "gave a bad action")],
)
def test_an_opponents_fault_is_laid_at_its_door(opponent, message):
    env = make("Deathmatch", opponent=opponent)
    with pytest.raises(ValueError, match=f"^the opponent {message}.* decision 0 .* seed 7"):
        fraglab.evaluate(any_policy("Deathmatch"), env, [7])
