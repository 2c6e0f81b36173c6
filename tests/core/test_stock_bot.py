"""The stock bot: what each skill allows, its aim, and a scene for each of its states."""

import math

import numpy as np
import pytest
from bot_scenes import encounter, quiet_shot, state
from pytest import approx
from scenes import (
    BODY,
    RULES,
    TICK,
    TOUGH,
    arena_and_floor,
    heading,
    load,
    now,
    pin,
    position,
    room,
    screened,
    seen,
    speed,
    stage,
    wait,
)

from fraglab.sim.game import Game
from fraglab.sim.rig import run
from fraglab.tasks.duel import duel

TRAVELS = ("roaming", "retreating", "falling_back", "hunting")


def first_in_state(wanted, scene):
    """Return the rigs of the first seed whose scene leaves the bot in a state."""
    for seed in range(100):
        rigs = scene(seed)
        wait(rigs[0], TICK)
        if state(rigs[0]) == wanted:
            return rigs
    pytest.fail(f"the bot is never {wanted}")


@pytest.mark.parametrize(("skill", "fraction"), list(enumerate([0.6, 0.7, 0.8, 0.9, 1, 1, 1, 1])))
def test_roaming_runs_to_a_pickup_at_the_skills_speed(skill, fraction):
    (bot,) = stage((skill, -1000, 0, 0), arena=room(items=(("minigun", (0, 0)),)))
    wait(bot, 1)
    assert state(bot) == "roaming"
    assert speed(bot) == approx(440 * fraction)
    wait(bot, 3)
    assert seen(bot)["weapon"] == "minigun"


def test_roaming_follows_a_route_round_a_wall():
    (bot,) = stage((7, 0, 0, 0), arena=screened(items=(("flak_cannon", (500, 0)),)))
    wait(bot, 4)
    assert seen(bot)["weapon"] == "flak_cannon"
    assert bot.state["wall_hits"] == 0


def test_resting_stands_for_a_while_when_there_is_nothing_to_fetch():
    (bot,) = first_in_state("resting", lambda seed: stage((0, 0, 0, 0), seed=seed))
    wait(bot, 0.75)
    assert state(bot) == "resting" and not position(bot).any()
    wait(bot, 3)
    assert state(bot) == "roaming" and position(bot).any()


@pytest.mark.parametrize(
    ("skill", "cosine"), list(enumerate([0.7, 0.7, 0.6, 0.4, 0.2, 0, -0.2, -0.2]))
)
def test_field_of_view(skill, cosine):
    for margin, enemy in [(-0.01, 1), (0.01, -1)]:
        angle = math.acos(cosine) + margin
        bot, _ = encounter(skill, 500 * math.cos(angle), 500 * math.sin(angle))
        wait(bot, TICK)
        assert bot.mind["enemy"] == enemy


@pytest.mark.parametrize(("skill", "rate"), [(0, 30000), (3, 42000), (4, 47000), (7, 77000)])
def test_yaw_rate_is_a_quarter_lower_while_acquiring(skill, rate):
    turn = rate * TICK * math.pi / 32768
    (bot,) = stage((skill, 0, 0, 0), arena=room(items=(("minigun", (-900, 9)),)))
    wait(bot, TICK)
    assert heading(bot) == approx(turn, rel=1e-4)
    bot, _ = encounter(skill, 500, 490)
    wait(bot, TICK)
    assert heading(bot) == approx(0.75 * turn, rel=1e-4)


def test_a_shot_in_the_back_turns_it_round_and_it_fires_once_it_faces_the_enemy():
    bot, enemy = encounter(0, -500)
    quiet_shot(enemy, bot)
    while bot.state["shots"] == 0:
        wait(bot, TICK)
    assert abs(math.degrees(heading(bot))) > 180 - 21.6
    assert now(bot) == approx((180 - 21.6) / 124, abs=0.25)


def test_standing_is_how_a_novice_fights():
    for seed in range(20):
        bot, _ = encounter(0, seed=seed)
        wait(bot, 0.25)
        assert state(bot) == "standing" and not position(bot).any()
        assert bot.state["shots"] > 0 and not seen(bot)["crouched"]


@pytest.mark.parametrize("skill", [1, 2, 4, 6, 7])
def test_the_chance_of_standing_falls_with_skill(skill):
    states = []
    for seed in range(400):
        bot, _ = encounter(skill, seed=seed)
        wait(bot, TICK)
        states.append(state(bot))
    assert set(states) <= {"standing", "strafing"}
    assert states.count("standing") / 400 == approx(max(0, 1 - 0.17 * (skill - 1)), abs=0.07)


def test_strafing_runs_sideways_legs_on_alternate_sides_facing_the_enemy():
    for seed in range(10):
        bot, enemy = encounter(7, 1000, seed=seed)
        bot.edit(ready_at=99)  # holds its fire
        goals = {}
        while len(goals) < 3:
            start = position(bot)
            wait(bot, TICK)
            assert state(bot) == "strafing"
            goals.setdefault(tuple(bot.state["goal"].values()), start)
        sides = []
        for goal, start in goals.items():
            leg = complex(*(goal - start))
            turned = leg / complex(*(position(enemy) - start))
            along, across = abs(turned.real), abs(turned.imag)
            assert 300 <= (along + across) * abs(leg / turned) <= 700
            assert along / (along + across) <= 0.7001
            sides.append(turned.imag > 0)
        assert sides[0] != sides[1] != sides[2]
        assert heading(bot) == approx(
            math.atan2(*(position(enemy) - position(bot))[::-1]), abs=0.05
        )


def test_charging_carries_a_melee_weapon_to_the_enemy():
    bot, enemy = stage((4, 0, 0, 0), ("target", 900, 0, math.pi))
    load(bot, 0)
    bot.arm("shield_gun")
    wait(bot, 1)
    assert state(bot) == "charging" and position(bot)[0] > 350
    wait(bot, 5)
    assert enemy.state["deaths"] == 1


@pytest.mark.parametrize(("health", "retreats"), [(24, True), (26, False)])
def test_retreating_begins_when_the_enemy_is_much_stronger(health, retreats):
    bot, _ = encounter(0, 500, 300, seed=1)
    bot.edit(health=health, ready_at=99)
    wait(bot, 1.5)
    assert (state(bot) == "retreating") == retreats
    assert position(bot).any() == retreats


@pytest.mark.parametrize(("skill", "falls_back"), [(2, False), (3, True)])
def test_falling_back_to_a_near_pickup_needs_skill_3(skill, falls_back):
    arena = room(items=(("rocket_launcher", (0, 400)),), nodes=((0, 0),))
    bot, _ = encounter(skill, arena=arena)
    wait(bot, TICK)
    assert (state(bot) == "falling_back") == falls_back
    wait(bot, 1)
    assert (seen(bot)["weapon"] == "rocket_launcher") == falls_back


def volley(skill, seed, seconds):
    """Return a bot's shots and hits, by decision, at a still target 500 away."""
    bot, enemy = encounter(skill, seed=seed, period=0.25, range_rules=True)
    for _ in range(int(4 * seconds)):
        pin(enemy, 500, 0, health=100)
        run(bot.game, 1)
        yield now(bot), bot.game.snapshot()["shots"]


def test_a_novices_beam_hits_12_to_17_percent_at_first_and_then_26_to_37():
    def rate(seeds, after, until):
        hits = [
            shot["hit"]
            for seed in seeds
            for time, shots in volley(0, seed, until)
            for shot in shots
            if time > after
        ]
        assert len(hits) > 1000
        return np.mean(hits), 3 * np.std(hits) / math.sqrt(len(hits))

    early, noise = rate(range(300), 0, 4)
    assert 0.12 - noise < early < 0.17 + noise
    late, noise = rate(range(10), 4.25, 150)
    assert 0.26 - noise < late < 0.37 + noise


@pytest.mark.parametrize(("mode", "again"), [(0, 0.7), (1, 0.35)])
def test_a_burst_goes_on_after_a_shot_with_its_modes_chance(mode, again):
    goes_on = []
    for seed in range(1000):
        bot, _ = encounter(0, seed=seed)
        wait(bot, TICK)
        if bot.state["trigger"] == mode:
            wait(bot, TICK)
            goes_on.append(bot.state["trigger"] == mode)
    assert np.mean(goes_on) == approx(again, abs=0.07)


def miss_angles(shooter, enemy, shots):
    shooter.fire(False, enemy)
    angles = []
    while len(angles) < shots:
        pin(enemy, 1500, 0, health=TOUGH)
        run(shooter.game, 1)
        angles += [math.atan2(s["y1"], s["x1"]) for s in shooter.game.snapshot()["shots"]]
    return np.abs(angles)


def test_a_gamebot_errs_by_under_a_degree_and_a_bad_shot_passes_within_125():
    cast = ("gamebot", 0, 0, 0), ("target", 1500, 0, 0)
    shooter, enemy = stage(*cast, period=0.7, shock_only=True, range_rules=True)
    assert 0 < np.degrees(miss_angles(shooter, enemy, 200).max()) < 1
    shooter.edit(skill=0)
    assert 1500 * np.tan(miss_angles(shooter, enemy, 200).max()) == approx(125, abs=0.1)


@pytest.mark.parametrize(
    ("event", "of_shooter", "of_enemy", "factor"),
    [
        ("hurt", {}, {}, 1.3),
        (None, {"lands_at": 9}, {}, 1.6 - 0.04 * 6),
        (None, {}, {"lands_at": 9}, 1.6 - 0.04 * 6),
        (None, {}, {"velocity": {"x": 440, "y": 0}}, 0.8 / 0.4),
        # It brakes to 312 and moves 19.5 in the tick: 12 - 11 cos t is then 1.326.
        (None, {}, {"velocity": {"x": 0, "y": 440}}, 1.326 * 0.8 / 0.4),
    ],
)
def test_each_factor_of_the_aim_error(event, of_shooter, of_enemy, factor):
    """A gamebot of skill 5 has k = 6. The same seed draws the same share of the error."""

    def error(event, of_shooter, of_enemy):
        shooter, enemy = stage(("gamebot", 0, 0, 0), ("target", 1500, 0, 0), shock_only=True)
        last = shooter.state["last"] | ({event: 0} if event else {})
        shooter.edit(skill=5, last=last, **of_shooter)
        enemy.edit(**of_enemy)
        shooter.fire(False, enemy)
        wait(shooter, TICK)
        (shot,) = shooter.game.snapshot()["shots"]
        return math.atan2(shot["y1"], shot["x1"]) - math.atan2(*position(enemy)[::-1])

    assert error(event, of_shooter, of_enemy) / error(None, {}, {}) == approx(factor, rel=2e-3)


@pytest.mark.parametrize(
    ("skill", "weapon", "chance"),
    [
        (3, "lightning_gun", 0),
        (4, "lightning_gun", 0.5 * 0.235),
        (7, "lightning_gun", 0.5 * 7 / 11),
        (7, "shock_rifle", 0),
    ],
)
def test_from_skill_4_it_dodges_a_shot_that_warns_it(skill, weapon, chance):
    """Controller.InstantWarnTarget, with SniperFire's WarnTargetPct of 0.5 and the beam's of 0."""
    dodges = 0
    for seed in range(300):
        bot, enemy = encounter(skill, seed=seed)
        bot.edit(ready_at=99)
        enemy.arm(weapon)
        enemy.fire(False, bot)
        wait(bot, 0.25)
        bot.edit(lands_at=0, crouched=False)  # either would keep it from dodging
        wait(bot, TICK)
        dodges += speed(bot) > 600
    assert dodges / 300 == approx(chance, abs=0.06 if chance else 0)


@pytest.mark.parametrize(("skill", "leads"), [(3, False), (4, True)])
def test_from_skill_4_it_leads_a_running_target(skill, leads):
    angles = []
    for seed in range(100):
        bot, enemy = encounter(skill, 1200, seed=seed)
        bot.arm("rocket_launcher")
        enemy.edit(velocity={"x": 0, "y": 440}, lands_at=9)
        wait(bot, TICK)  # only a bot that stands fires at once
        start = position(bot)
        angles += [
            math.atan2(y - start[1], x - start[0]) for x, y in bot.game.snapshot()["projectiles"]
        ]
    assert np.mean(angles) == approx(math.atan(440 / 1350) * leads, abs=0.1)


@pytest.mark.parametrize("friction", [False, True])
@pytest.mark.parametrize("name", ["trainingday", "trite"])
@pytest.mark.parametrize("skill", [0, 7])
def test_a_bot_on_its_way_somewhere_is_seldom_stuck(skill, name, friction):
    """It is stuck if two seconds of running leave it within its own width of where it was."""
    game = Game(arena_and_floor(name)[0], [skill] * 3, 0.25, friction=friction)
    frames = []
    for _ in range(2400):
        run(game, 1)
        frames.append([(p["x"], p["y"], p["state"] in TRAVELS) for p in game.snapshot()["pawns"]])
    windows = np.array(frames).reshape(-1, 8, 3, 3)
    spans = np.ptp(windows[..., :2], axis=1).max(axis=-1)[windows[..., 2].all(axis=1)]
    assert len(spans) > 50 and np.mean(spans < 50) < 0.02


@pytest.mark.parametrize(("skill", "combos"), [(2, False), (7, True)])
def test_only_a_skilled_bot_sets_up_combos(skill, combos):
    bot, enemy = encounter(skill, 1200, range_rules=True)
    planned_blasts = 0
    for _ in range(1000):
        pin(enemy, 1200, 0, health=100)
        pin(bot, 0, 0)
        waiting, balls = bot.mind["awaits_combo"], len(bot.game.snapshot()["projectiles"])
        wait(bot, TICK)
        after = bot.game.snapshot()
        planned_blasts += waiting and bool(after["shots"]) and len(after["projectiles"]) < balls
    assert (planned_blasts > 0) == combos


@pytest.mark.parametrize("shock_only", [True, False])
@pytest.mark.parametrize("skill", range(2, 8))
def test_each_skill_beats_the_one_two_below(skill, shock_only):
    arena, _ = arena_and_floor("trainingday")
    setup = {"body": BODY, "rules": RULES, "slices": 20, "seconds": 120, "shock_only": shock_only}
    lead = np.diff(duel(arena, skill - 2, skill, range(30), **setup))
    assert lead.mean() > 2 * lead.std() / math.sqrt(len(lead))
