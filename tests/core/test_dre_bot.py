"""DRE-Bot in staged scenes: each mode, state check, action and reward of the paper's tables."""

import math

import numpy as np
import pytest
from dre_scenes import ACTIONS, BEHIND, CHECKS, QUIET, SEES, Scene, exactly, rewards
from pytest import approx
from scenes import (
    RULES,
    TOUGH,
    heading,
    load,
    pin,
    position,
    room,
    scores,
    screened,
    seat,
    seen,
    speed,
    vector,
)
from scipy import stats

from fraglab.agents.modes import MODES
from fraglab.tasks.dre import Dre


def test_the_printed_tables_are_the_papers():
    assert [(mode.first_state, mode.n_states) for mode in MODES] == [(0, 32), (32, 64), (96, 6)]
    assert {mode.name: dict(mode.checks) for mode in MODES} == CHECKS
    assert {mode.name: " ".join(dict(mode.actions)) for mode in MODES} == ACTIONS


# Modes and states


@pytest.mark.parametrize(
    ("opponent", "health", "danger_first", "mode", "allowed"),
    [
        (BEHIND, 40, False, "explore", 0b111111),
        ((500, 0), 40, False, "danger", 0b11111111),
        (BEHIND, 39, False, "replenish", 0b1111100),
        ((500, 0), 39, False, "replenish", 0b1111111),
        ((500, 0), 39, True, "danger", 0b11111111),
        (BEHIND, 39, True, "replenish", 0b1111100),
    ],
)
def test_mode_precedence_and_the_actions_on_offer(opponent, health, danger_first, mode, allowed):
    scene = Scene(opponent, health=health, danger_first=danger_first)
    assert (scene["mode"], scene["allowed"]) == (mode, allowed)
    assert scene.task.observe()[0] == list(CHECKS).index(mode)


def test_an_opponent_is_seen_within_107_degrees_and_not_through_a_wall():
    for degrees, mode in [(107, "danger"), (-107, "danger"), (108, "explore")]:
        angle = math.radians(degrees)
        assert Scene((900 * math.cos(angle), 900 * math.sin(angle)))["mode"] == mode
    assert Scene((500, 0), arena=screened())["mode"] == "explore"


@pytest.mark.parametrize(
    ("x", "distance"), [(499, "short"), (500, "medium"), (1500, "medium"), (1501, "far")]
)
def test_distance(x, distance):
    scene = Scene((x, 0))
    checks = [scene[check] for check in CHECKS["danger"]]
    assert checks == ["False", "False", "False", distance]


@pytest.mark.parametrize(("flag_seconds", "decisions"), [(0.5, 2), (0, 1)])
def test_being_hit_from_behind_is_danger_without_shooting(flag_seconds, decisions):
    scene = Scene(flag_seconds=flag_seconds)
    scene.bot.hurt(scene.opponent, 5)
    for _ in range(decisions):
        scene.idle()
        assert (scene["BeingHit"], scene["Distance"], scene["allowed"]) == ("True", "no", 0xFC)
    assert scene.idle()["mode"] == "explore"


def test_bumping():
    scene = Scene((60, 0))
    scene.opponent.go(-440, 0)
    assert scene.idle()["Bumping"] == "True"
    scene.opponent.go(440, 0)
    assert scene.idle(3)["Bumping"] == "False"


def test_hearing_a_noise():
    scene = Scene((500, 0))
    scene.opponent.fire(False)
    assert [scene.idle()["HearingNoise"] for _ in range(3)] == ["True", "True", "False"]


@pytest.mark.parametrize(
    ("rounds", "health", "levels"),
    [
        (7, 40, "LA"),
        (8, 39, "LH"),
        (4, 20, "LA&LH"),
        (3, 100, "CA"),
        (20, 19, "CH"),
        (3, 19, "CA&CH"),
        (3, 39, "CA&LH"),
        (7, 1, "LA&CH"),
    ],
)
def test_levels_are_strictly_under_40_and_20_percent(rounds, health, levels):
    scene = Scene(health=health)
    scene.bot.arm("shock_rifle")  # which comes with 20 rounds
    load(scene.bot, rounds)
    assert scene.idle()["Levels"] == levels


def test_the_shield_gun_is_never_low():
    scene = Scene((500, 0), health=TOUGH)
    load(scene.bot, 0)
    scene.bot.arm("shield_gun")
    scene.do("ShootSecondary")
    for _ in range(3):
        scene.bot.hurt(scene.opponent, 100)
    assert scene.idle()["mode"] == "danger"


@pytest.mark.parametrize(
    ("at", "sees"),
    [((1000, 900), True), ((1000, 930), False), ((-290, 0), True), ((-310, 0), False)],
)
def test_a_pickup_is_seen_ahead_or_within_300_units(at, sees):
    scene = Scene(arena=room(items=(("vial", at),)), health=30)
    assert (scene["SeePickup"], scene["SeeEnemy"]) == (str(sees), "False")


def test_a_pickup_is_not_seen_through_a_wall():
    assert Scene(arena=screened(items=(("vial", (500, 0)),)), health=30)["SeePickup"] == "False"


def test_a_pickup_that_an_opponent_takes_is_heard_and_no_longer_seen():
    scene = Scene((400, 300), arena=room(items=(("vial", (400, 0)),)), health=30)
    checks = ("SeeEnemy", "SeePickup", "HearPickup")
    assert [scene[check] for check in checks] == ["True", "True", "False"]
    pin(scene.opponent, 400, 0)
    scene.idle()
    assert [scene[check] for check in checks] == ["True", "False", "True"]


# Explore's actions, with its states


def test_run_walk_stop_and_crouch():
    scene = Scene()
    for action, movement, crouched, expected in [
        ("RunAround", "Run", "False", 440),
        ("WalkAround", "Walk", "False", 176),
        ("RunAround", "Run", "False", 440),
        ("Crouch", "Run", "True", 176),
        ("StopMovement", "Stop", "True", 0),
        ("Crouch", "Stop", "False", 0),
    ]:
        scene.do(action).idle()
        assert (scene["Movement"], scene["Crouched"]) == (movement, crouched)
        assert vector(scene.bot, "velocity") == approx([expected, 0], abs=0.01)


@pytest.mark.parametrize(("action", "side"), [("TurnLeft", 1), ("TurnRight", -1)])
def test_turns_are_uniform_up_to_180_degrees(action, side):
    turns = [side * heading(Scene(seed=seed).do(action).idle(2).bot) for seed in range(150)]
    assert stats.kstest(turns, stats.uniform(0, math.pi).cdf).pvalue > 0.001


def test_movement_goes_on_across_modes_until_death():
    scene = Scene().do("RunAround")
    scene.bot.hurt(scene.opponent, 70)
    assert scene.idle(2)["mode"] == "replenish" and speed(scene.bot) == approx(440)
    scene.bot.hurt(scene.opponent, 70)
    assert speed(scene.idle(2).bot) == 0


# Danger's actions


@pytest.mark.parametrize("health", [100, 30], ids=["danger", "replenish"])
@pytest.mark.parametrize(("action", "balls"), [("ShootPrimary", 0), ("ShootSecondary", 1)])
def test_shooting_aims_at_the_opponent(action, balls, health):
    scene = Scene((600, 300), health=health)
    scene.bot.arm("shock_rifle")
    scene.do(action)
    assert len(scene.task.snapshot()["projectiles"]) == balls
    assert scene.opponent.state["health"] == (100 if balls else 55)
    scene.bot.release()
    scene.idle()
    assert scene.idle().opponent.state["health"] == 55


@pytest.mark.parametrize("keep_firing", [False, True])
def test_firing_lasts_until_another_action_or_in_the_variation_until_sight_is_lost(keep_firing):
    scene = Scene((200, 0), arena=screened(), keep_firing=keep_firing)
    scene.do("ShootPrimary", 2)
    assert scene.bot.state["shots"] == 4  # at 0, 0.16, 0.32 and 0.48 s
    assert (scene.do("StopMovement").bot.state["shots"] > 4) == keep_firing
    scene.do("ShootPrimary")
    pin(scene.opponent, 500, 0)
    shots = scene.idle().bot.state["shots"]
    assert scene.idle(4).bot.state["shots"] == shots


def test_a_charged_grenade_leaves_at_the_next_other_action():
    scene = Scene((500, 0)).do("ShootSecondary", 2)
    assert scene.bot.state["shots"] == 0
    assert scene.do("StopMovement", 2).opponent.state["health"] == 30


def test_last_seen_opponent_runs_round_a_wall_to_the_spot():
    scene = Scene((600, 0), arena=screened(), health=TOUGH)
    for pose, opponent in [((600, -300, math.pi / 2), (600, 0)), ((0, 0, 0), (1500, 0))]:
        seat(scene.task.game, pose, (*opponent, 0))
        scene.bot.hurt(scene.opponent, 1)
        scene.idle()
    scene.do("LastSeenOpponent")
    pin(scene.opponent, -1900, 0)
    scene.idle(20)
    assert math.dist(position(scene.bot), (600, 0)) < 50 and speed(scene.bot) == 0


def test_stop_movement_stops_at_once():
    scene = Scene((1500, 0)).do("LastSeenOpponent", 2)
    before = position(scene.bot)
    assert before[0] > 150
    assert position(scene.do("StopMovement").bot) == approx(before)


def test_dodges_go_every_way_at_660():
    angles = []
    for seed in range(150):
        bot = Scene((900, 0), seed=seed).do("Dodge").bot
        assert speed(bot) == approx(660, rel=1e-5) and seen(bot)["airborne"]
        angles.append(math.atan2(*position(bot)))
    assert stats.kstest(angles, stats.uniform(-math.pi, math.tau).cdf).pvalue > 0.001


def test_jumps_have_a_random_strength():
    scenes = [Scene((900, 0), seed=seed).do("Jump") for seed in range(150)]
    flights = [scene.bot.state["lands_at"] - 0.25 for scene in scenes]
    assert stats.kstest(flights, stats.uniform(0, 0.72).cdf).pvalue > 0.001


def test_face_player_or_turn():
    scene = Scene((300, -300)).do("FacePlayerOrTurn")
    assert heading(scene.bot) == approx(-math.pi / 4) and scene.bot.state["shots"] == 0
    turns = []
    for seed in range(150):
        scene = Scene((500, 0), arena=screened(), seed=seed)
        scene.bot.hurt(scene.opponent, 1)
        turns.append(heading(scene.idle().do("FacePlayerOrTurn").idle(2).bot))
    assert stats.kstest(turns, stats.uniform(-math.pi, math.tau).cdf).pvalue > 0.001


def test_change_weapon_takes_another_loaded_one_and_needs_time():
    chosen = set()
    for seed in range(20):
        scene = Scene((500, 0), seed=seed)
        scene.bot.give("minigun")
        load(scene.bot, 0)
        scene.bot.give("link_gun")
        scene.bot.arm("shock_rifle")
        chosen.add(seen(scene.do("ChangeWeapon").bot)["weapon"])
        assert scene.do("ShootPrimary").bot.state["shots"] == 0
    assert chosen == {"shield_gun", "link_gun"}


# Replenish's actions


def test_move_runs_straight_ahead():
    scene = Scene(health=30).do("Move").idle(3)
    assert vector(scene.bot, "velocity") == approx([440, 0], abs=0.01)


def test_go_to_pickup_takes_the_nearest_in_sight():
    items = (("vial", (900, 0)), ("health_pack", (500, 200)), ("vial", (-400, 0)))
    scene = Scene(arena=room(items=items), health=30).do("GoToPickup").idle(8)
    assert scene.task.snapshot()["items"] == [True, False, True]
    assert scene.bot.state["health"] == 55 and speed(scene.bot) == 0


def test_a_recorded_item_is_found_again_from_behind_a_wall_in_a_later_life():
    scene = Scene(arena=screened(items=(("health_pack", (-200, 0)),)), health=30).do("RecordItem")
    assert speed(scene.bot) == 0
    scene.bot.hurt(scene.opponent, 30)
    scene.idle()
    pin(scene.bot, 600, 0, health=30)
    scene.idle().do("GoToKnownItem").idle(20)
    assert scene.bot.state["health"] == 55


def test_escape_opponent_turns_away_and_runs():
    scene = Scene((300, 300), health=30).do("EscapeOpponent").idle(3)
    assert heading(scene.bot) == approx(-3 * math.pi / 4)
    assert vector(scene.bot, "velocity") == approx([-440 / math.sqrt(2)] * 2, abs=0.01)


@pytest.mark.parametrize(
    ("health", "action"),
    [
        (100, "ShootPrimary"),
        (100, "LastSeenOpponent"),
        (30, "ShootSecondary"),
        (30, "GoToPickup"),
        (30, "GoToKnownItem"),
        (30, "EscapeOpponent"),
    ],
)
def test_an_impossible_action_does_nothing(health, action):
    arena = screened(items=(("vial", (-900, 0)),), starts=((100, 0), (500, 0)))
    scene = Scene(arena=arena, health=health)  # it has never seen the opponent
    scene.bot.hurt(scene.opponent, 1)
    scene.idle().do(action).idle(2)
    assert (speed(scene.bot), heading(scene.bot), scene.bot.state["shots"]) == (0, 0, 0)


# Rewards


def test_rewards_for_health_movement_and_sight():
    assert [Scene()["reward"], Scene(health=99)["reward"]] == exactly(QUIET, QUIET - 0.0002)
    assert [Scene().do("RunAround")["reward"]] == exactly(QUIET + 0.00002)
    assert [Scene((500, 0))["reward"]] == exactly(QUIET + SEES)


def test_reward_for_colliding():
    scene = Scene()
    scene.bot.place(1970, 0, 0)
    scene.do("RunAround").do("StopMovement")
    assert [scene["reward"], *rewards(scene, 1)] == exactly(QUIET - 0.00002, QUIET)


@pytest.mark.parametrize(("flag_seconds", "again"), [(0.5, 1), (0, 0)])
@pytest.mark.parametrize(
    ("event", "value"),
    [
        (lambda scene: scene.opponent.hurt(scene.bot, 5), 0.1),
        (lambda scene: scene.bot.hurt(scene.opponent, 5), -0.1),
        (lambda scene: scene.bot.give("link_ammo"), 0.1),
        (lambda scene: scene.bot.give("adrenaline"), 0.1 + 0.2),
    ],
    ids=["causing damage", "being damaged", "picking up", "gaining adrenaline"],
)
def test_rewards_that_last_as_long_as_their_flag(event, value, flag_seconds, again):
    scene = Scene(health=150, flag_seconds=flag_seconds)
    event(scene)
    assert list(rewards(scene, 3) - QUIET) == exactly(value, again * value, 0)


@pytest.mark.parametrize(("adrenaline", "gained"), [(0, 0.2), (100, 0)])
def test_a_kill_is_rewarded_once(adrenaline, gained):
    scene = Scene(arena=room(starts=(BEHIND,)))
    scene.bot.edit(adrenaline=adrenaline)
    scene.opponent.hurt(scene.bot, 100)
    assert list(rewards(scene, 3) - QUIET) == exactly(1 + gained, gained, 0)


@pytest.mark.parametrize(("suicide", "penalty"), [(False, -1), (True, 0.1)])
def test_a_death_costs_1_once_unless_it_is_a_suicide(suicide, penalty):
    """A suicide counts as a hit (B6), and the new life begins with a pickup (B5)."""
    scene = Scene((500, 0), arena=screened(starts=((100, 0),)))
    scene.bot.hurt(scene.bot if suicide else scene.opponent, 100)
    assert [scene.idle()["reward"]] == exactly(penalty - 0.1 + QUIET - 0.0002)
    assert scene["died"] and seen(scene.bot)["health"] == 100
    assert [scene.idle()["reward"]] == exactly(QUIET + 0.1) and not scene["died"]
    assert (scores(scene.task)["deaths"], scores(scene.task)["suicides"]) == (1, suicide)


def test_a_running_reward_is_the_games_total_and_outlasts_a_death():
    """The scene's first decision counts too, and the life after a death begins with a pickup."""
    arena = screened(starts=((100, 0),))
    scene = Scene((500, 0), arena=arena, running_reward=True)
    assert list(rewards(scene, 2)) == exactly(2 * QUIET, 3 * QUIET)
    scene.bot.hurt(scene.opponent, 100)
    after_death = 4 * QUIET - 1 - 0.1 - 0.0002
    assert list(rewards(scene, 2)) == exactly(after_death, after_death + QUIET + 0.1)
    assert scores(scene.task)["total_reward"] == scene["reward"]
    scene.task.reset(0)
    assert scene["reward"] == 0


@pytest.mark.parametrize(("health", "actions"), [(100, 8), (30, 7)], ids=["danger", "replenish"])
@pytest.mark.parametrize("shot", ["ShootPrimary", "ShootSecondary"])
def test_a_blind_shot_is_offered_and_does_nothing(health, actions, shot):
    shooting, idle = (Scene(health=health, blind_shots=True) for _ in range(2))
    for scene in (shooting, idle):
        scene.bot.hurt(scene.opponent, 1)
        assert scene.idle()["allowed"] == 2**actions - 1
    assert shooting.do(shot).bot.state == idle.idle().bot.state


# The game


def test_a_game_ends_at_its_last_death_and_reports_each_life():
    task = Dre(room(), RULES, deaths=5, max_seconds=9000, opponents=[0, 0])
    random = np.random.default_rng(0)
    modes, lives, life, over = [], [], np.zeros(3), False
    while not over:
        modes.append(int(task.observe()[0]))
        kills = task.snapshot()["pawns"][0]["kills"]
        over = task.step([random.integers(6)])
        *_, reward, died = task.observe()
        life += task.snapshot()["pawns"][0]["kills"] - kills, reward, 0.25
        if died:
            lives.append(life)
            life = np.zeros(3)
    np.testing.assert_allclose(task.lives, lives, atol=1e-4)
    kills, reward, seconds = np.sum(lives, axis=0)
    found = scores(task)
    assert [found[name] for name in ("kills", "total_reward", "seconds")] == approx(
        [kills, reward, seconds], abs=1e-3
    )
    assert (found["deaths"], found["capped"]) == (5, 0)
    assert [found[f"{mode}_share"] for mode in CHECKS] == approx(np.bincount(modes) / len(modes))


def test_a_game_that_reaches_its_cap_says_so():
    scene = Scene().idle(398)
    assert not scores(scene.task)["capped"]
    assert scene.task.step([4]) and scores(scene.task)["capped"]
    assert scene.task.lives.shape == (0, 3)
