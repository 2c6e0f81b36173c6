"""Every fire mode against the game's scripts. The expected values are typed in, not imported."""

import math

import numpy as np
import pytest
from pytest import approx
from ranges import FIRST, SECOND, firing_range, lost, one_shot
from scenes import TICK, load, now, screened, seen, speed, stage, wait

from fraglab.sim.rig import run

# weapon, mode, least and most damage of a shot that lands whole, seconds between shots, its cost
AUTOMATIC = [
    ("shock_rifle", FIRST, 45, 45, 0.7, 1),
    ("shock_rifle", SECOND, 45, 45, 0.6, 1),
    ("assault_rifle", FIRST, 7, 7, 0.16, 1),
    ("link_gun", FIRST, 30, 30, 0.2, 2),
    ("link_gun", SECOND, 9, 9, 0.12, 1),
    ("minigun", FIRST, 7, 8, 1 / 15, 1),
    ("minigun", SECOND, 14, 16, 0.2, 1),
    ("flak_cannon", FIRST, 9 * 13, 9 * 13, 0.8947, 1),
    ("flak_cannon", SECOND, 90, 90 + 6 * 13, 1.11, 1),
    ("rocket_launcher", FIRST, 90, 90, 0.9, 1),
    ("lightning_gun", FIRST, 70, 70, 1.6, 1),
]


def projectiles(rig):
    return np.array(rig.game.snapshot()["projectiles"])


@pytest.mark.parametrize(("weapon", "mode", "least", "most", "period", "cost"), AUTOMATIC)
def test_damage_rate_and_cost(weapon, mode, least, most, period, cost):
    damages = set()
    for seed in range(20):
        shooter, victim = firing_range(weapon, 200, seed=seed)
        one_shot(shooter, mode)
        wait(shooter, 0.5)
        damages.add(lost(victim))
    if (weapon, mode) == ("flak_cannon", SECOND):  # the chunks fly every way
        assert len(damages) > 1 and damages <= set(range(least, most + 1, 13))
    else:
        assert damages == set(range(least, most + 1))

    for role in ("robot", "gamebot"):  # the second game's tick is longer than some periods
        (shooter,) = stage((role, 0, 0, 0), period=0.25)
        shooter.arm(weapon)
        load(shooter, 5000)
        shooter.fire(mode)
        wait(shooter, 1, 0.25)
        early = shooter.state["shots"]
        wait(shooter, 100, 0.25)
        assert shooter.state["shots"] - early == approx(100 / period, abs=1)
        assert seen(shooter)["ammo"] == 5000 - cost * shooter.state["shots"]


@pytest.mark.parametrize(("weapon", "mode"), [row[:2] for row in AUTOMATIC])
def test_nothing_reaches_a_pawn_pressed_against_the_back_of_a_thin_wall(weapon, mode):
    shooter, victim = firing_range(weapon, 330, arena=screened())
    shooter.fire(mode)
    wait(shooter, 5)
    assert shooter.state["shots"] > 2
    assert lost(victim) == 0


def test_tapping_the_trigger_fires_no_faster():
    shooter, _ = firing_range("shock_rifle", -500)
    for _ in range(80):
        shooter.fire(FIRST)
        wait(shooter, TICK)
        shooter.release()
    assert shooter.state["shots"] == math.ceil(5 / 0.7)


@pytest.mark.parametrize(("mode", "wind_up"), [(FIRST, 0.27), (SECOND, 0.15)])
def test_the_minigun_winds_up(mode, wind_up):
    shooter, _ = firing_range("minigun", 200, period=0.01)
    one_shot(shooter, mode)
    assert shooter.state["last"]["fired"] == approx(wind_up, abs=0.011)


@pytest.mark.parametrize(
    ("weapon", "mode", "distance"),
    [
        ("shock_rifle", SECOND, 1150 / 2),
        ("rocket_launcher", FIRST, 1350 / 2),
        ("flak_cannon", FIRST, 2500 / 2),
        ("flak_cannon", SECOND, 1200 / 2),
        ("link_gun", FIRST, 1000 / 2 + 3000 / 8),
    ],
)
def test_distance_flown_in_half_a_second(weapon, mode, distance):
    shooter, _ = firing_range(weapon, -500, period=0.01)
    one_shot(shooter, mode)
    wait(shooter, 0.49, 0.01)
    assert np.hypot(*projectiles(shooter).T) == approx(distance, rel=0.01)


@pytest.mark.parametrize(
    ("weapon", "mode", "x", "y", "hits"),
    [
        ("shock_rifle", FIRST, 1900, 24, True),
        ("shock_rifle", FIRST, 1900, 26, False),
        ("shock_rifle", FIRST, -100, 0, False),
        ("shock_rifle", SECOND, 500, 34, True),  # the ball's radius is 10
        ("shock_rifle", SECOND, 500, 36, False),
        ("link_gun", SECOND, 1120, 0, True),  # the beam reaches 1100
        ("link_gun", SECOND, 1130, 0, False),
    ],
)
def test_what_a_shot_reaches(weapon, mode, x, y, hits):
    shooter, victim = firing_range(weapon, x, y)
    one_shot(shooter, mode)
    wait(shooter, 1)
    assert (lost(victim) > 0) == hits == shooter.state["hits"]


def test_a_beam_stops_at_the_first_pawn():
    shooter, far, near = stage(
        ("robot", 0, 0, 0), ("target", 600, 0, 0), ("target", 300, 0, 0), shock_only=True
    )
    one_shot(shooter, FIRST)
    assert (near.state["health"], far.state["health"]) == (55, 100)


def shot_angles(shooter, seconds):
    angles = []
    for _ in range(round(seconds / TICK)):
        run(shooter.game, 1)
        angles += [math.atan2(shot["y1"], shot["x1"]) for shot in shooter.game.snapshot()["shots"]]
    return np.array(angles)


@pytest.mark.parametrize(
    ("weapon", "mode", "spread"),
    [("assault_rifle", FIRST, 0.12), ("minigun", FIRST, 0.08), ("minigun", SECOND, 0.03)],
)
def test_spread_of_sustained_fire(weapon, mode, spread):
    shooter, _ = firing_range(weapon, -500, range_rules=True)
    shooter.fire(mode)
    angles = shot_angles(shooter, 200)
    assert np.abs(angles).max() < 1.01 * spread
    # One component of a unit vector, times a uniform draw: each has a mean square of 1/3.
    assert angles.std() == approx(spread / 3, rel=0.1)


def test_the_assault_rifle_steadies_after_a_pause():
    shooter, _ = firing_range("assault_rifle", -500)
    shooter.fire(FIRST)
    wait(shooter, 0.375)
    assert shooter.state["spread"] == approx(0.06)
    shooter.release()
    wait(shooter, 0.5)
    one_shot(shooter, FIRST)
    assert shooter.state["spread"] == approx(0.02)


def test_flak_scatters_by_700_rotator_units_and_bounces():
    yaws = []
    for seed in range(20):
        shooter, _ = firing_range("flak_cannon", -1500, seed=seed, arena=screened())
        one_shot(shooter, FIRST)
        x, y = projectiles(shooter).T
        yaws += list(np.arctan2(y, x) * 32768 / math.pi)
    assert len(yaws) == 20 * 9
    assert -701 < min(yaws) < -650 and 650 < max(yaws) < 701
    wait(shooter, 3 * TICK)
    assert len(projectiles(shooter)) == 9 and (projectiles(shooter)[:, 0] < 0).all()


@pytest.mark.parametrize("share", [0.75, 0.5, 0.25, -0.05])
@pytest.mark.parametrize(
    ("weapon", "mode", "damage", "radius"),
    [("shock_rifle", SECOND, 45, 150), ("rocket_launcher", FIRST, 90, 220)],
)
def test_splash_falls_off_from_the_victims_surface(weapon, mode, damage, radius, share):
    gap = 25 + (1 - share) * radius  # from the spot where the shot meets the wall
    shooter, victim = firing_range(weapon, 270, math.sqrt(gap**2 - 25**2), arena=screened())
    one_shot(shooter, mode)
    wait(shooter, 1)
    assert lost(victim) == approx(max(share, 0) * damage, abs=1)


def test_a_rocket_hurts_its_owner_and_throws_it_at_60_percent_of_the_momentum():
    shooter, _ = firing_range("rocket_launcher", -500)
    shooter.place(1975, 0, 0)
    one_shot(shooter, FIRST)
    assert lost(shooter) == 90
    assert speed(shooter) == approx(300)


def test_the_shock_combo():
    shooter, victim = firing_range("shock_rifle", 0, 1500)
    one_shot(shooter, SECOND)
    wait(shooter, 1)
    ((x, y),) = projectiles(shooter)
    victim.place(x, y + 25 + 275 / 2, 0)
    one_shot(shooter, FIRST)
    assert lost(victim) == approx(200 / 2, abs=1)
    assert seen(shooter)["ammo"] == 20 - 1 - 1 - 3
    assert len(projectiles(shooter)) == 0


@pytest.mark.parametrize(("hold", "yaws"), [(0.5, [0]), (1, [-500, 500]), (2, [-1000, 0, 1000])])
def test_rockets_load_one_by_one_and_leave_in_a_fan(hold, yaws):
    shooter, _ = firing_range("rocket_launcher", -500)
    one_shot(shooter, SECOND, hold)
    wait(shooter, 0.5)
    x, y = projectiles(shooter).T
    assert sorted(np.arctan2(y, x) * 32768 / math.pi) == approx(yaws, abs=1)
    assert seen(shooter)["ammo"] == 12 - len(yaws)


def test_a_full_load_of_rockets_leaves_by_itself():
    shooter, victim = firing_range("rocket_launcher", 200)
    one_shot(shooter, SECOND)
    assert shooter.state["last"]["fired"] == approx(2.3, abs=TICK)
    wait(shooter, 0.5)
    assert lost(victim) == 3 * 90


@pytest.mark.parametrize(
    ("hold", "x", "damage"), [(0.4, 130, 40), (1.45, 130, 95), (4, 130, 150), (4, 140, 0)]
)
def test_the_shield_gun_strikes_on_release_within_112(hold, x, damage):
    shooter, victim = firing_range("shield_gun", x, period=0.05)
    shooter.fire(FIRST)
    wait(shooter, hold, 0.05)
    assert lost(victim) == 0
    shooter.release()
    assert lost(victim) == approx(damage, abs=1)


def test_the_lightning_guns_zoom_fires_nothing():
    shooter, victim = firing_range("lightning_gun", 200)
    one_shot(shooter, SECOND, 3)
    assert (lost(victim), seen(shooter)["ammo"]) == (0, 15)


def test_an_empty_weapon_gives_way_to_the_best_other_after_the_time_of_a_switch():
    shooter, _ = firing_range("shock_rifle", -500, period=0.01)
    shooter.give("link_gun")
    shooter.give("minigun")
    shooter.arm("assault_rifle")
    shooter.edit(ammo=[100, 1, 0, 20, 70, 0, 0, 0, 0])  # the minigun is empty too
    one_shot(shooter, FIRST)
    emptied = now(shooter)
    one_shot(shooter, FIRST)
    assert seen(shooter)["weapon"] == "link_gun"
    assert now(shooter) - emptied == approx(0.66, abs=0.011)
