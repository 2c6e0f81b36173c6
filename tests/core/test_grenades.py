"""Grenades (W1, W2) against the game's AssaultGrenade, Grenade and Controller.AdjustToss."""

import math

import pytest
from pytest import approx
from ranges import SECOND, firing_range, lost, one_shot
from scenes import TICK, TOUGH, now, pin, screened, stage, wait

from fraglab.sim.rig import projectiles, run

FINE = 0.01  # a tick short enough to watch a bounce
FALL = math.sqrt(2 * (38 - 7 + 44) / 950)  # seconds from the muzzle to the floor, thrown level


def throw(x=-500, y=0, aimed=False, **options):
    shooter, victim = firing_range("assault_rifle", x, y, **options)
    one_shot(shooter, SECOND, 0.25, victim if aimed else None)
    return shooter, victim


def grenade(rig):
    (found,) = projectiles(rig.game)
    return found


@pytest.mark.parametrize("hold", [TICK, 2])
@pytest.mark.parametrize(
    ("velocity", "speed"), [((0, 0), 1600), ((400, 300), 2000), ((-440, 0), 1160)]
)
def test_a_bot_throws_at_1600_plus_its_forward_speed_however_long_it_holds(hold, velocity, speed):
    """W1, AssaultGrenade.SpawnProjectile."""
    shooter, _ = firing_range("assault_rifle", -500, role="gamebot")
    shooter.fire(SECOND)
    wait(shooter, hold)
    assert shooter.state["shots"] == 0  # the class sets no MaxHoldTime
    shooter.edit(velocity=dict(zip("xy", velocity, strict=True)))
    shooter.release()
    assert grenade(shooter)["speed"] == approx(speed)


def test_four_grenades_leave_0_8125_seconds_apart_at_best():
    """W1, AssaultGrenade.PostBeginPlay: 0.5 s and an eighth of a turn at 0.4 turns a second."""
    (shooter,) = stage(("gamebot", 0, 0, 0), period=FINE)
    shooter.edit(health=TOUGH)
    thrown = set()
    for _ in range(500):
        shooter.fire(SECOND)
        run(shooter.game, 1)
        shooter.release()
        thrown.add(shooter.state["last"]["fired"])
    assert sorted(thrown) == approx([FINE + i * 0.83 for i in range(4)])  # 0.82, and a tick held


def test_it_bursts_on_another_pawn():
    """W1, Grenade.ProcessTouch."""
    shooter, victim = throw(400)
    wait(shooter, 0.25)
    assert lost(victim) == 70 and not projectiles(shooter.game)


@pytest.mark.parametrize("thrower", [True, False])
def test_at_rest_it_bursts_under_anyone_but_its_thrower(thrower):
    """W1, Grenade.ProcessTouch: bCanHitOwner is never set."""
    shooter, victim = throw(arena=screened())
    wait(shooter, 0.25)
    shooter.place(0, 500, 0)
    wait(shooter, 1.75)
    at = grenade(shooter)
    pin(shooter if thrower else victim, at["x"], at["y"] + 10)
    wait(shooter, TICK)
    assert (len(projectiles(shooter.game)), lost(victim)) == ((1, 0) if thrower else (0, 70))


@pytest.mark.parametrize(("arena", "bounce"), [(None, FALL), (screened(), 293 / 1600)])
def test_it_bursts_2_seconds_after_its_first_bounce_on_the_floor_or_a_wall(arena, bounce):
    """W1, Grenade.HitWall."""
    shooter, victim = throw(0, 1500, arena=arena, period=FINE)
    thrown = now(shooter)
    shooter.place(0, -1500, 0)
    wait(shooter, 1.99 + bounce - FINE, FINE)
    at = grenade(shooter)
    victim.place(at["x"], at["y"] + 25 + 220 / 2, 0)
    while projectiles(shooter.game):
        run(shooter.game, 1)
    assert now(shooter) - thrown == approx(2 + bounce, abs=1.1 * FINE)
    assert lost(victim) == approx(70 / 2, abs=1)


def test_the_floor_leaves_it_half_its_fall_and_0_8_of_its_run():
    """W1, Grenade.HitWall."""
    shooter, _ = throw(period=FINE)
    wait(shooter, 0.4, FINE)
    assert grenade(shooter)["speed"] == approx(0.8 * 1600)
    assert grenade(shooter)["rise"] == approx(0.5 * 950 * FALL - 950 * (0.4 - FALL), abs=0.1)


def test_a_wall_leaves_it_half_its_speed_across_and_0_8_along():
    """W1, Grenade.HitWall."""
    shooter, _ = firing_range("assault_rifle", -500, arena=screened())
    shooter.place(195, -100, math.pi / 4)
    one_shot(shooter, SECOND, 0.25)
    wait(shooter, 0.125)
    before = grenade(shooter)
    wait(shooter, 0.125)
    velocity = [(grenade(shooter)[axis] - before[axis]) / 0.125 for axis in "xy"]
    assert velocity == approx([-0.5 * 1600 / math.sqrt(2), 0.8 * 1600 / math.sqrt(2)], rel=1e-3)


@pytest.mark.parametrize("clear", [True, False])
@pytest.mark.parametrize(
    ("skill", "x", "too_far"),
    [(7, 500, False), (7, 580, True), (7, 900, True), (3, 360, False), (3, 420, True)],
)
def test_it_passes_over_a_pawn_beyond_540_if_aimed_at_the_feet_or_else_390(
    skill, x, too_far, clear
):
    """W2, AdjustAim in Bot and RemoteBot. Below skill 4 a bot aims at the centre."""
    hits = 0
    for seed in range(10):
        shooter, victim = firing_range(
            "assault_rifle", x, role="gamebot", grenades_clear=clear, seed=seed
        )
        shooter.edit(skill=skill)
        one_shot(shooter, SECOND, 0.25, victim)
        wait(shooter, 0.75)
        hits += lost(victim) == 70
    assert hits == 0 if clear and too_far else hits >= 8


def test_at_its_target_it_is_0_00029_d_squared_too_high():
    """W2: half of gravity, times 1 / 1000**2 - 1 / 1600**2. The feet are 41 under the centre."""
    shooter, _ = throw(700, aimed=True, role="gamebot", grenades_clear=True, period=FINE)
    while grenade(shooter)["x"] < 700:
        run(shooter.game, 1)
    assert grenade(shooter)["z"] + 41 == approx(0.00029 * 700**2, rel=0.06)


def test_a_stock_bot_lets_go_by_itself_and_throws_as_high():
    """W2: Bot.AdjustAim solves the same arc as RemoteBot.AdjustAim."""
    bot, enemy = stage((0, 0, 0, 0), ("target", 800, 0, math.pi), grenades_clear=True)
    bot.edit(ammo=[100, 0, 4, 0, 0, 0, 0, 0, 0])
    for _ in range(200):
        pin(bot, 0, 0)
        bot.place(0, 0, 0)
        bot.fire(SECOND, enemy)
        run(bot.game, 1)
        if projectiles(bot.game):
            break
    slope = (grenade(bot)["rise"] + 950 * TICK) / grenade(bot)["speed"]
    assert slope == approx(-31 / 800 + 950 * 800 / (2 * 1000**2), rel=0.01)
