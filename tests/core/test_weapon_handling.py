"""Two rifles, momentum, the shield, reloads and warnings (W3 to W6), from the game's scripts."""

import math

import pytest
from pytest import approx
from ranges import FIRST, SECOND, firing_range, lost, one_shot
from scenes import TICK, TOUGH, now, pin, position, seen, speed, stage, wait

from fraglab.sim.rig import projectiles, run

FINE = 0.01


def bullets_in_8_seconds(rig):
    before = rig.state["shots"]
    rig.fire(FIRST)
    wait(rig, 8)
    rig.release()
    return rig.state["shots"] - before


def test_a_dropped_assault_rifle_shortens_the_period_to_0_55_until_death():
    """W3, AssaultRifle.HandlePickupQuery. WeaponPickup keeps both kinds of ammunition."""
    bot, victim = stage(("gamebot", 0, 0, math.pi / 2), ("target", 500, 0, 0))
    victim.hurt(bot, 100)
    wait(bot, TICK)
    assert bullets_in_8_seconds(bot) == approx(8 / 0.16, abs=1)
    pin(bot, 500, 0)
    wait(bot, 1)
    assert bot.state["ammo"][2] == 8
    assert bullets_in_8_seconds(bot) == approx(8 / (0.16 * 0.55), abs=1)
    bot.hurt(victim, 100)
    wait(bot, TICK)
    pin(victim, 0, 0)
    assert bullets_in_8_seconds(bot) == approx(8 / 0.16, abs=1)


@pytest.mark.parametrize(("seconds", "lies"), [(15.75, True), (16, False)])
def test_a_dropped_weapon_lies_for_16_seconds(seconds, lies):
    """W6, Pickup.InitDroppedPickupFor."""
    bot, victim = stage(("gamebot", 0, 0, 0), ("target", 500, 0, 0))
    victim.hurt(bot, 100)
    wait(bot, seconds)
    assert bool(bot.game.snapshot()["drops"]) == lies


@pytest.mark.parametrize(
    ("weapon", "mode", "hold", "momentum"),
    [
        ("assault_rifle", SECOND, 0.25, 75000),  # Grenade
        ("flak_cannon", SECOND, 0, 75000),  # FlakShell
        ("flak_cannon", FIRST, 0, 9 * 10000),  # FlakChunk
        ("link_gun", SECOND, 0, 2000),  # LinkFire
        ("shield_gun", FIRST, 0.25, 65000),  # ShieldFire
        ("shield_gun", FIRST, 3, 100000),
        ("assault_rifle", FIRST, 0, 0),
    ],
)
def test_momentum(weapon, mode, hold, momentum):
    """W4. A pawn weighs 100."""
    shooter, victim = firing_range(weapon, 120)
    one_shot(shooter, mode, hold)
    while projectiles(shooter.game) and not lost(victim):
        wait(shooter, TICK)
    assert lost(victim) and speed(victim) == approx(momentum / 100, rel=0.01)


def test_the_momentum_of_a_combo():
    """W4, ShockProjectile: 150000, of which half arrives at half the radius."""
    shooter, victim = firing_range("shock_rifle", 0, 1500)
    one_shot(shooter, SECOND)
    wait(shooter, 1)
    (ball,) = projectiles(shooter.game)
    victim.place(ball["x"], ball["y"] + 25 + 275 / 2, 0)
    one_shot(shooter, FIRST)
    assert speed(victim) == approx(1500 / 2, rel=0.01)


def guarded():
    attacker, victim = firing_range("shock_rifle", 500)
    victim.arm("shield_gun")
    victim.fire(SECOND)
    return attacker, victim


def blocked(attacker, victim, damage):
    victim.edit(health=TOUGH)
    victim.hurt(attacker, damage)
    return damage - lost(victim)


@pytest.mark.parametrize(("degrees", "covered"), [(0, 1), (68, 1), (-68, 1), (69, 0), (180, 0)])
def test_the_shield_covers_68_degrees_to_each_side(degrees, covered):
    """W5, ShieldGun.CheckReflect: a cosine of 0.37."""
    attacker, victim = guarded()
    victim.place(*position(victim), math.remainder(math.pi + math.radians(degrees), math.tau))
    assert blocked(attacker, victim, 50) == 50 * covered


@pytest.mark.parametrize(("seconds", "points"), [(0, 85), (10, 35), (17, 0), (60, 0)])
def test_the_shield_costs_15_points_to_raise_and_one_every_0_2_seconds(seconds, points):
    """W5, ShieldAltFire. A point stops 2 damage, and a blow loses at most 100 (ShieldGun)."""
    attacker, victim = guarded()
    wait(victim, seconds)
    first = blocked(attacker, victim, 130)
    assert first == min(2 * points, 100)
    assert first + blocked(attacker, victim, 130) == 2 * points


@pytest.mark.parametrize(("seconds", "points"), [(2, 0), (5, 10)])
def test_a_lowered_shield_regains_a_point_every_0_2_seconds_and_needs_15(seconds, points):
    """W5, ShieldAltFire.Timer."""
    attacker, victim = guarded()
    wait(victim, 30)
    victim.release()
    wait(victim, seconds)
    victim.fire(SECOND)
    assert (victim.state["trigger"] == 1) == (points > 0)
    assert blocked(attacker, victim, 100) == 2 * points


def test_a_blow_on_the_shield_pushes_a_quarter_harder():
    """ShieldGun.AdjustPlayerDamage."""
    attacker, victim = guarded()
    one_shot(attacker, FIRST)
    assert (lost(victim), speed(victim)) == (0, approx(1.25 * 600))


@pytest.mark.parametrize(
    ("role", "old", "new", "pause", "ready"),
    [
        ("gamebot", "shock_rifle", "link_gun", 0, 0.7 / 2 + 0.66),
        (3, "shock_rifle", "link_gun", 0, 0.7 / 2 + 0.66),
        ("gamebot", "shock_rifle", "link_gun", 0.5, 0.51 + 0.66),
        ("gamebot", "lightning_gun", "link_gun", 0, 1.6 / 4 + 0.66),
        ("gamebot", "shock_rifle", "lightning_gun", 0, 0.7 / 2 + 0.33 + 0.36),
        ("robot", "shock_rifle", "link_gun", 0, 0.7),
    ],
)
def test_a_change_of_weapon_waits_out_part_of_the_reload(role, old, new, pause, ready):
    """W6, Weapon.PutDown. MinReloadPct is 0.5, and 0.25 in SniperRifle."""
    shooter, _ = firing_range(old, 1500, role=role, period=FINE)
    one_shot(shooter, FIRST)
    wait(shooter, pause, FINE)
    shooter.switch(new)
    assert shooter.state["ready_at"] == approx(ready)


@pytest.mark.parametrize(
    ("role", "mode", "pause", "fires_at"),
    [
        ("gamebot", FIRST, 0.68, None),
        ("gamebot", FIRST, 0.69, 0.7),
        ("gamebot", SECOND, 0.2, 0.7),
        ("robot", FIRST, 0.2, 0.7),
    ],
)
def test_an_order_is_refused_during_its_own_modes_reload(role, mode, pause, fires_at):
    """W6, Weapon.ReadyToFire. StartFire lets the other mode wait, and the evolved bot is exempt."""
    shooter, _ = firing_range("shock_rifle", -500, role=role, period=FINE)
    one_shot(shooter, FIRST)
    wait(shooter, pause, FINE)
    shooter.fire(mode)
    wait(shooter, 1 - now(shooter), FINE)
    assert shooter.state["last"]["fired"] == approx(fires_at or 0)


@pytest.mark.parametrize(("pause", "shots"), [(0.25, 0), (0.375, 1)])
def test_an_order_is_lost_while_the_old_weapon_is_put_away(pause, shots):
    """W6, RemoteBot.RemoteFireWeapon: the order goes to the weapon in hand."""
    shooter, _ = firing_range("assault_rifle", -500, role="gamebot")
    shooter.give("shock_rifle")
    shooter.switch("shock_rifle")
    wait(shooter, pause)
    shooter.fire(FIRST)
    wait(shooter, 0.75)
    assert (seen(shooter)["weapon"], shooter.state["shots"]) == ("shock_rifle", shots)


def test_the_minigun_takes_no_order_until_it_has_wound_down():
    """W6, Minigun.StartFire."""
    shooter, _ = firing_range("minigun", -500, role="gamebot")
    shooter.fire(FIRST)
    wait(shooter, 1)
    triggers = []
    for _ in range(3):
        shooter.fire(SECOND)
        triggers.append(shooter.state["trigger"])
        wait(shooter, 0.25)
    assert triggers == [-1, -1, 1]


def test_bullets_follow_a_released_grenade_at_once():
    """Weapon.StartFire looks at the grenade's reload before the grenade has begun it."""
    (shooter,) = stage(("gamebot", 0, 0, 0))
    shooter.edit(spread=0.12)  # left over from an earlier burst
    shooter.fire(SECOND)
    wait(shooter, 0.25)
    shooter.fire(FIRST)
    wait(shooter, TICK)
    assert (len(projectiles(shooter.game)), seen(shooter)["ammo"]) == (1, 99)
    assert shooter.state["spread"] == approx(0.02)


def test_only_the_target_is_warned_of_a_projectile():
    """Projectile.PostBeginPlay warns the shooter's ShotTarget."""
    shooter, target, bystander = stage(("gamebot", 0, 0, 0), (7, 1350, 0, 0), (7, 700, 80, 0))
    shooter.arm("rocket_launcher")
    shooter.fire(FIRST, target)
    run(shooter.game, 1)
    assert (target.state["shelled_by"], bystander.state["shelled_by"]) == (0, -1)
    assert target.state["shell_flight"] == approx(1, abs=0.02)
