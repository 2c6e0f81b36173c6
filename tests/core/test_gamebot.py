"""DRE-Bot's body against GameBots and Pogamut (B1 to B8), and the readings that are settings."""

import math

import numpy as np
import pytest
from dre_scenes import BEHIND, QUIET, Scene, exactly, rewards
from pytest import approx
from ranges import FIRST, SECOND, firing_range, lost, one_shot
from scenes import (
    RULES,
    TICK,
    TOUGH,
    heading,
    load,
    pin,
    position,
    room,
    screened,
    seen,
    speed,
    stage,
    wait,
)

from fraglab.sim.rig import projectiles
from fraglab.tasks.dre import Dre

RELEASED = -1


def fight(opponent=(1500, 0), second=None, **options):
    """A scene with the trigger held, and opponents that outlast it."""
    scene = Scene(opponent, second, **{"keep_firing": True, "flag_seconds": 0} | options)
    for rig in scene.opponents:
        rig.edit(health=TOUGH)
    return scene


def trigger(scene):
    return scene.bot.state["trigger"]


# B1: SquadAI.RemoveEnemy, Bot.ExecuteWhatToDoNext and RemoteBot's state Roaming


@pytest.mark.parametrize("killer", ["itself", "another"])
def test_when_its_quarry_dies_it_stops_firing_halts_and_takes_its_best_loaded_weapon(killer):
    scene = fight((1500, 0), (1800, 600))
    scene.bot.give("rocket_launcher")
    scene.bot.edit(ammo=[100, 100, 4, 0, 0, 0, 0, 0, 0])
    scene.bot.give("shock_rifle")
    scene.bot.give("link_gun")
    scene.do("ShootPrimary").do("LastSeenOpponent")
    assert trigger(scene) == 0 and speed(scene.bot) > 0
    scene.opponent.hurt(scene.bot if killer == "itself" else scene.opponents[1], TOUGH)
    scene.idle()
    assert (trigger(scene), speed(scene.bot), seen(scene.bot)["weapon"]) == (
        RELEASED,
        0,
        "link_gun",
    )


def test_it_reacts_after_it_has_stopped_firing_but_only_once():
    scene = fight(keep_firing=False, arena=room(starts=((1500, 0),)))
    scene.do("ShootPrimary")
    for expected in (0, 440):
        scene.do("LastSeenOpponent")
        scene.opponent.hurt(scene.opponent, TOUGH)
        assert speed(scene.idle().bot) == approx(expected)


def test_another_players_death_changes_nothing():
    scene = fight((1500, 0), BEHIND)
    scene.bot.give("link_gun")
    scene.do("ShootPrimary").do("LastSeenOpponent")
    scene.opponents[1].hurt(scene.opponent, TOUGH)
    scene.idle()
    assert (trigger(scene), seen(scene.bot)["weapon"]) == (0, "assault_rifle")
    assert speed(scene.bot) == approx(440)


def test_the_evolved_bot_fires_on_when_its_victim_dies():
    robot, victim = firing_range("shock_rifle", 500)
    victim.edit(health=1)
    robot.fire(FIRST, victim)
    wait(robot, TICK)
    assert (robot.state["kills"], robot.state["trigger"]) == (1, 0)


# B2: BotConnection's orders and RemoteBot.RemoteFireWeapon


@pytest.mark.parametrize("keep_firing", [True, False])
@pytest.mark.parametrize(
    ("health", "action"),
    [
        *[(100, name) for name in ("LastSeenOpponent", "StopMovement", "Dodge", "Jump")],
        (100, "FacePlayerOrTurn"),
        *[(30, name) for name in ("Move", "GoToPickup", "RecordItem", "EscapeOpponent")],
    ],
)
def test_other_actions_leave_the_trigger_down_if_it_is_kept(health, action, keep_firing):
    scene = fight(health=health, keep_firing=keep_firing).do("ShootPrimary").do(action)
    assert scene.bot.state["shots"] == (4 if keep_firing else 2)  # one every 0.16 s


def test_a_change_of_weapon_the_other_mode_no_ammunition_and_death_end_firing():
    assert trigger(fight().do("ShootPrimary").do("ChangeWeapon")) == RELEASED
    scene = fight().do("ShootPrimary").do("ShootSecondary").idle(2)
    assert (trigger(scene), scene.bot.state["shots"]) == (1, 2)
    scene = fight().do("ShootPrimary")
    load(scene.bot, 1)
    assert trigger(scene.idle()) == RELEASED
    scene = fight().do("ShootPrimary")
    scene.bot.hurt(scene.opponent, 100)
    assert trigger(scene.idle()) == RELEASED


@pytest.mark.parametrize("choice", ["any", "best"])
def test_a_change_of_weapon_lets_a_held_grenade_go(choice):
    scene = fight(change_weapon=choice).do("ShootSecondary").do("Jump").idle(6)
    assert scene.bot.state["shots"] == 0
    assert scene.do("ChangeWeapon").bot.state["shots"] == 1


def test_the_target_stays_until_the_next_order_to_shoot():
    scene = fight((600, 0), (900, 300))
    first, second = scene.opponents
    scene.do("ShootPrimary")
    pin(second, 300, 150)
    scene.idle().do("FacePlayerOrTurn")
    before = lost(first)
    scene.idle(3)
    assert heading(scene.bot) == approx(math.atan(0.5), abs=1e-3)
    assert lost(first) > before and lost(second) == 0
    before = lost(first)
    scene.do("ShootPrimary", 3)
    assert lost(first) == before and lost(second) > 0


def test_firing_ends_when_the_quarry_is_hidden_though_another_is_in_sight():
    scene = fight((200, 0), (100, 900), arena=screened()).do("ShootPrimary")
    pin(scene.opponent, 500, 0)
    assert trigger(scene.idle()) == RELEASED and scene["Distance"] == "medium"


# B3: BotConnection.ReceivedMove, ReceivedCMove, ReceivedRotate and ReceivedDodge


@pytest.mark.parametrize("keep_firing", [True, False])
@pytest.mark.parametrize(
    ("health", "action", "follows"),
    [
        (100, "Jump", True),
        (100, "Dodge", True),
        (100, "StopMovement", True),
        (100, "LastSeenOpponent", False),
        (30, "Move", False),
    ],
)
def test_an_order_to_move_ends_the_locked_gaze(health, action, follows, keep_firing):
    scene = fight(health=health, keep_firing=keep_firing).do("ShootPrimary").do(action)
    pin(scene.opponent, 1500, 1200)
    x, y = position(scene.idle(4).opponent) - position(scene.bot)
    assert heading(scene.bot) == approx(math.atan2(y, x) if follows else 0, abs=0.02)


@pytest.mark.parametrize(("degrees", "shot"), [(30, 30), (-44, -44), (80, 45), (-80, -45)])
def test_shots_still_go_at_the_target_within_45_degrees_of_the_facing(degrees, shot):
    """ScriptedController.SetFireYaw sets the limit."""
    scene = fight(health=30)
    scene.bot.arm("shock_rifle")
    scene.do("ShootPrimary").do("Move")
    scene.bot.go(0, 0)
    pin(scene.bot, 0, 0)
    angle = math.radians(degrees)
    pin(scene.opponent, 900 * math.cos(angle), 900 * math.sin(angle))
    (fired,) = scene.idle().task.snapshot()["shots"]
    assert math.degrees(math.atan2(fired["y1"], fired["x1"])) == approx(shot, abs=0.5)


def test_an_order_to_run_on_ends_a_turn_that_is_under_way():
    scene = Scene((0, -1500), health=30)
    scene.bot.go(0, 3)
    part_way = heading(scene.idle().bot)
    assert heading(scene.do("Move").idle().bot) == approx(part_way) and part_way < 2


def test_it_dodges_once_a_second():
    scene = fight()
    dodged = []
    for _ in range(9):
        pin(scene.bot, 0, 0)
        dodged.append(speed(scene.do("Dodge").bot) > 600)
    assert np.flatnonzero(dodged).tolist() == [0, 4, 8]


# B4: Bot.AdjustAimError and RemoteBot.AdjustAim


def aim_error(role, seed=0, acquired=-1000):
    shooter, enemy = stage((role, 0, 0, 0), ("target", 1500, 0, 0), shock_only=True, seed=seed)
    shooter.edit(last=shooter.state["last"] | {"acquired": acquired})
    one_shot(shooter, FIRST, target=enemy)
    (shot,) = shooter.game.snapshot()["shots"]
    return math.atan2(shot["y1"], shot["x1"]) * 32768 / math.pi


@pytest.mark.parametrize(("role", "factor"), [("gamebot", 1), ("robot", 2.25)])
def test_it_has_no_penalty_for_a_new_target(role, factor):
    """Only SquadAI.SetEnemy sets AcquireTime, and an order to shoot bypasses it."""
    assert aim_error(role, acquired=0) / aim_error(role) == approx(factor, rel=1e-2)


def test_it_has_no_bonus_for_standing():
    """Stopped() is false in RemoteBot's states. The bonus would be 0.75 x 0.7."""
    errors = np.array([aim_error("gamebot", seed) for seed in range(300)])
    width = 700 * 0.2 * (3.3 - 0.38 * (8 + 0.5 * 0.5))  # on average, for a still target
    assert np.abs(errors).mean() == approx(width / 2, rel=0.12)


@pytest.mark.parametrize(
    ("weapon", "mode", "skill", "in_the_air", "at_feet"),
    [
        ("rocket_launcher", FIRST, 7, False, True),
        ("flak_cannon", SECOND, 7, False, True),
        ("rocket_launcher", FIRST, 7, True, False),
        ("rocket_launcher", FIRST, 3, False, False),
        ("shock_rifle", SECOND, 7, False, False),  # ShockProjFire has no bRecommendSplashDamage
    ],
)
def test_a_shot_at_the_feet_bursts_beside_a_target_that_steps_aside(
    weapon, mode, skill, in_the_air, at_feet
):
    shooter, victim = firing_range(weapon, 800, role="gamebot")
    shooter.edit(skill=skill)
    victim.edit(lands_at=9 if in_the_air else -1)
    one_shot(shooter, mode, target=victim)
    pin(victim, 800, 25 + 220 / 2)
    while len(projectiles(shooter.game)) == 1:
        wait(shooter, TICK)
    assert lost(victim) == approx(90 / 2 * at_feet, abs=2)


# B5 to B8: the flags


def test_each_spawn_counts_as_a_pickup():
    """B5, GBxPawn.CreateInventory."""
    task = Dre(screened(starts=((100, 0), (500, 0))), RULES, deaths=3, max_seconds=9, opponents=[])
    task.step([8])
    assert [task.observe()[3]] == exactly(QUIET + 0.1)
    scene = Scene((500, 0), arena=screened(starts=((100, 0),)), flag_seconds=0)
    scene.bot.hurt(scene.opponent, 100)
    assert list(rewards(scene.idle(), 2) - QUIET) == exactly(0.1, 0)


def test_a_hit_without_damage_is_reported_to_both_sides():
    """B6, Pawn.TakeDamage and NotifyTakeHit in RemoteBot and GBxBot."""
    scene = Scene(flag_seconds=0)
    scene.opponent.edit(protected_until=9)
    scene.opponent.hurt(scene.bot, 50)
    assert list(rewards(scene, 1) - QUIET) == exactly(0.1)
    assert scene.opponent.state["health"] == 100
    scene.bot.edit(armour=150)
    scene.bot.hurt(scene.opponent, 10)
    assert list(rewards(scene, 1) - QUIET) == exactly(-0.1) and scene["BeingHit"] == "True"
    # What the evolved bot senses, and what spoils a bot's aim, is a wound.
    assert scene.bot.state["last"]["hurt"] < 0


def test_hurting_itself_raises_both_flags():
    """B6, RemoteBot.NotifyTakeHit."""
    scene = Scene(health=150, flag_seconds=0)
    scene.bot.hurt(scene.bot, 5)
    assert list(rewards(scene, 1) - QUIET) == exactly(0.1 - 0.1) and scene["BeingHit"] == "True"


@pytest.mark.parametrize(("role", "reported"), [(0, False), ("gamebot", True)])
def test_the_shot_that_kills_a_stock_bot_is_not_reported(role, reported):
    """B6: Pawn.TakeDamage skips NotifyTakeHit at a death, and GBxPawn.TakeDamage does not."""
    bot, victim = stage(("gamebot", 0, 0, 0), (role, 500, 0, 0))
    victim.edit(protected_until=0)
    victim.hurt(bot, 100)
    assert bot.state["kills"] == 1 and (bot.state["last"]["landed_hit"] == 0) == reported


@pytest.mark.parametrize(("flag_seconds", "decisions"), [(0, 1), (0.5, 2)])
@pytest.mark.parametrize(
    ("event", "health", "check", "is_sound"),
    [
        ("took_hit", 100, "BeingHit", False),
        ("bumped", 100, "Bumping", False),
        ("heard_noise", 100, "HearingNoise", True),
        ("heard_pickup", 30, "HearPickup", True),
    ],
)
def test_sounds_hold_for_two_decisions(event, health, check, is_sound, flag_seconds, decisions):
    """B7, Pogamut's Senses: under 0.5 s since the batch whose time the event bears."""
    scene = Scene((500, 0), health=health, flag_seconds=flag_seconds)
    scene.bot.edit(last=scene.bot.state["last"] | {event: 0.25})
    raised = [scene.idle()[check] for _ in range(4)].count("True")
    assert raised == (2 if is_sound else decisions)


@pytest.mark.parametrize(("flag_seconds", "again"), [(0, 0), (0.5, 1)])
def test_a_wall_holds_for_one_decision(flag_seconds, again):
    """B7. The tests of the rewards cover hits and pickups."""
    scene = Scene(flag_seconds=flag_seconds)
    scene.bot.edit(last=scene.bot.state["last"] | {"hit_wall": 0.25})
    assert list(rewards(scene, 3) - QUIET) == exactly(-0.00002, -0.00002 * again, 0)


@pytest.mark.parametrize(
    ("reading", "below_cap", "at_cap"),
    [("never", 0, 0), ("until_cap", 0.2, 0), ("every_award", 0.2, 0.2)],
)
def test_the_adrenaline_reward(reading, below_cap, at_cap):
    """B8, RemoteBot.AwardAdrenaline."""
    scene = Scene(flag_seconds=0, adrenaline_reward=reading)
    scene.bot.edit(adrenaline=98)
    for expected in (below_cap, at_cap):
        scene.bot.give("adrenaline")
        assert list(rewards(scene, 2) - QUIET) == exactly(0.1 + expected, 0)


@pytest.mark.parametrize(("reading", "paid"), [("until_cap", 0), ("every_award", 0.2)])
def test_a_suicides_loss_of_adrenaline_is_an_award_too(reading, paid):
    """B8, DeathMatch.NotifyKilled: it calls AwardAdrenaline with -2."""
    scene = Scene((500, 0), arena=screened(starts=((100, 0),)), adrenaline_reward=reading)
    scene.bot.hurt(scene.bot, 100)
    assert list(rewards(scene, 1) - QUIET) == exactly(paid - 0.0002)


# The other readings


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("any", {"shield_gun", "shock_rifle", "link_gun"}),
        ("ranged", {"shock_rifle", "link_gun"}),
        ("best", {"link_gun"}),
    ],
)
def test_what_change_weapon_chooses_among(choice, expected):
    chosen = set()
    for seed in range(20):
        scene = fight(seed=seed, change_weapon=choice)
        scene.bot.give("minigun")
        scene.bot.edit(ammo=[100, 100, 4, 0, 0, 0, 0, 0, 0])
        scene.bot.give("shock_rifle")
        scene.bot.give("link_gun")
        chosen.add(seen(scene.do("ChangeWeapon").bot)["weapon"])
    assert chosen == expected


def test_with_no_other_ranged_weapon_it_fires_on():
    scene = fight(change_weapon="ranged").do("ShootPrimary").do("ChangeWeapon")
    assert (trigger(scene), seen(scene.bot)["weapon"]) == (0, "assault_rifle")


@pytest.mark.parametrize(("reading", "full"), [("initial", 20), ("maximum", 50)])
def test_what_low_ammunition_is_a_share_of(reading, full):
    """ShockAmmo's InitialAmount and MaxAmmo."""
    scene = Scene(low_ammo_of=reading)
    scene.bot.arm("shock_rifle")
    load(scene.bot, full * 2 // 5)
    assert scene.idle()["mode"] == "explore"
    for rounds, level in [(full * 2 // 5 - 1, "LA"), (full // 5, "LA"), (full // 5 - 1, "CA")]:
        load(scene.bot, rounds)
        assert scene.idle()["Levels"] == level


@pytest.mark.parametrize(
    ("x", "distance"), [(299, "short"), (300, "medium"), (900, "medium"), (901, "far")]
)
def test_other_distances(x, distance):
    assert Scene((x, 0), short_distance=300, far_distance=900)["Distance"] == distance


@pytest.mark.parametrize(("clear", "damage"), [(True, 0), (False, 70)])
def test_whether_its_grenades_clear_a_far_opponent(clear, damage):
    scene = fight((800, 0), keep_firing=False, grenades_clear=clear)
    assert lost(scene.do("ShootSecondary").do("StopMovement", 3).opponent) == damage


@pytest.mark.parametrize("name", ["change_weapon", "adrenaline_reward", "low_ammo_of"])
def test_an_unknown_reading_is_refused(name):
    with pytest.raises(ValueError, match=f"{name} must be one of .*, not 'other'"):
        Scene(**{name: "other"})
