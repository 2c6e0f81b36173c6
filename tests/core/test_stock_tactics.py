"""The stock bot in a fight: fire modes (T1), aggression (T2), retreat (T3) and projectiles (T4).

Expected values come from the game's scripts: the class Bot, and each weapon's class.
"""

import math

import numpy as np
import pytest
from bot_scenes import (
    NO_MODE,
    NOBODY,
    about,
    armed,
    encounter,
    first_decisions,
    hold,
    quiet_shot,
    share,
    state,
)
from pytest import approx
from scenes import (
    TICK,
    now,
    pin,
    position,
    room,
    screened,
    speed,
    stage,
    vector,
    wait,
)

from fraglab.sim.weapons import WEAPONS

RATINGS = {weapon.name: weapon.rating for weapon in WEAPONS}


def first_mode(bot):
    while bot.state["trigger"] == NO_MODE:
        assert now(bot) < 3
        hold(bot, TICK)
    return bot.state["trigger"]


@pytest.mark.parametrize(
    ("weapon", "gap", "chance"),
    [
        ("assault_rifle", 500, 0.1),
        ("link_gun", 1090, 1),
        ("link_gun", 1110, 0),
        ("minigun", 1990, 0),
        ("minigun", 2010, 1),
        ("flak_cannon", 390, 0),
        ("flak_cannon", 410, 0.65),
        ("flak_cannon", 740, 0.65),
        ("flak_cannon", 760, 0),
        ("shock_rifle", 140, 0),
        ("shock_rifle", 160, 0.3),
        ("shock_rifle", 2600, 0.15),
        ("shock_rifle", 3460, 0),
        ("rocket_launcher", 1000, 0.3),
        ("lightning_gun", 1000, 0),
    ],
)
def test_the_chance_of_the_second_fire_mode(weapon, gap, chance):
    """T1: BestMode in each weapon's class."""
    trials = 300 if 0 < chance < 1 else 20
    modes = (first_mode(armed(0, weapon, gap, seed=seed)[0]) for seed in range(trials))
    assert share(modes) == about(chance, trials)


def test_no_flak_shell_against_a_melee_weapon_and_no_rocket_volley_while_strafing():
    """T1: FlakCannon.BestMode and RocketLauncher.BestMode."""
    for seed in range(20):
        assert first_mode(armed(0, "flak_cannon", 600, "shield_gun", seed=seed)[0]) == 0
        bot, _ = armed(7, "rocket_launcher", 400, seed=seed)
        assert first_mode(bot) == 0 and state(bot) == "strafing"


@pytest.mark.parametrize(("skill", "chance"), [(2, 0), (3, 0.25), (5, 0.75)])
def test_a_standing_bot_opens_with_a_combo_as_often_as_it_is_proficient(skill, chance):
    """T1: ShockRifle.BestMode, with Bot.ProficientWithWeapon: s > 2 + 4u."""
    bots = first_decisions(lambda seed: encounter(skill, seed=seed), 400)
    minds = [(b.mind["plans_combo"], b.state["trigger"]) for b in bots if state(b) == "standing"]
    assert share(plans for plans, _ in minds) == about(chance, len(minds))
    assert all(mode == 1 for plans, mode in minds if plans)


@pytest.mark.parametrize(("weapon", "near", "first"), [("link_gun", 1000, 1), ("minigun", 1900, 0)])
def test_the_timer_changes_the_link_guns_mode_in_a_burst_but_not_the_miniguns(weapon, near, first):
    """T1: Weapon.BotFire asks BestMode again, and the minigun's answers with the mode in use."""
    bot, enemy = armed(0, weapon, near)
    bot.edit(ready_at=99)  # no shot, so no shot ends the burst
    assert first_mode(bot) == first
    enemy.place(near + 200 - 1900, 0, 0)
    hold(bot, 1.25)
    assert bot.state["trigger"] == 0


@pytest.mark.parametrize(
    ("skill", "weapon", "against", "gap", "attack", "defence", "bonus"),
    [
        (4, "assault_rifle", "minigun", 1400, 0, 0, 0),
        (3, "minigun", "link_gun", 1290, 0, -0.4, 0),
        (3, "minigun", "flak_cannon", 1310, 0, -0.4, 0.5),
        (3, "shock_rifle", "shield_gun", 2010, -0.4, -0.8, 1),
        (4, "link_gun", "shock_rifle", 2010, 0.8, 0, 0.5),
        (4, "shield_gun", "rocket_launcher", 1990, 0.8, 0, 0),
        (2, "flak_cannon", "assault_rifle", 500, 0.4, 0, 0),
        (3, "flak_cannon", "lightning_gun", 500, 0.8, 0.2, 0),
        (4, "lightning_gun", "minigun", 500, -0.4, 0, 0),
        (4, "rocket_launcher", "minigun", 490, -1.5, 0, 0),
        (4, "rocket_launcher", "minigun", 740, -0.7, 0, 0),
        (4, "rocket_launcher", "minigun", 1590, -0.1, 0, 0),
        (4, "rocket_launcher", "minigun", 1610, 0.5, 0, 0),
    ],
)
def test_each_term_of_aggression(skill, weapon, against, gap, attack, defence, bonus):
    """T2: Bot.FightEnemy, with each weapon's SuggestAttackStyle and SuggestDefenseStyle."""
    strength = 0.01 * (100 - 199) + 0.5 * (RATINGS[against] - RATINGS[weapon])
    strength += 0.6 * (RATINGS[weapon] < 0.5)
    least = -0.8 + 2 * (0.2 + attack) - 0.5 * strength + 2 * defence + bonus
    bots = first_decisions(lambda seed: armed(skill, weapon, gap, against, seed=seed), 150)
    drawn = [bot.mind["aggression"] for bot in bots]
    assert (min(drawn), max(drawn)) == approx((least, least + 1.5), abs=0.06)


@pytest.mark.parametrize(("x", "y", "mean"), [(440, 0, 0.5), (-440, 0, -0.5), (0, 440, 0)])
def test_an_enemy_that_runs_away_raises_aggression(x, y, mean):
    """T2: Bot.FightEnemy adds u times a cosine. The same seed draws the same first term."""

    def aggressions(x, y):
        def scene(seed):
            bot, enemy = encounter(0, seed=seed)
            enemy.edit(velocity={"x": x, "y": y})
            return bot, enemy

        return np.array([bot.mind["aggression"] for bot in first_decisions(scene, 200)])

    assert np.mean(aggressions(x, y) - aggressions(0, 0)) == approx(mean, abs=0.06)


@pytest.mark.parametrize(
    ("skill", "weapon", "gap", "charges", "stands"),
    [
        (0, "shield_gun", 500, 1, 0),
        (0, "link_gun", 1290, 0, 1),  # the link gun's aggression is always over 1 here
        (0, "link_gun", 1310, 0.5, 0.5),
        (3, "link_gun", 1310, 0.5 + 0.5 * 0.34, 0.5 * 0.66),
        (4, "link_gun", 1310, 0.51, 0.49),
        (7, "link_gun", 500, 1, 0),
        (7, "rocket_launcher", 400, 0, 0),  # and this one's never
        (7, "minigun", 500, 0.6175 / 1.5, 0),  # uniform from 0.1175 to 1.6175
        (7, "lightning_gun", 3000, 0.5 * 0.3125 / 1.5, 0.5),  # stands beyond 2000 (1 + u)
    ],
)
def test_the_choice_between_charging_standing_and_strafing(skill, weapon, gap, charges, stands):
    """T2: the order of Bot.FightEnemy's tests, and SniperRifle.RecommendRangedAttack."""
    bots = first_decisions(lambda seed: armed(skill, weapon, gap, seed=seed), 300)
    states = [state(bot) for bot in bots]
    assert set(states) <= {"charging", "standing", "strafing"}
    assert states.count("charging") / 300 == about(charges, 300)
    assert states.count("standing") / 300 == about(stands, 300)


@pytest.mark.parametrize(("skill", "fraction"), [(0, 0.4), (3, 0.64), (4, 1)])
def test_under_skill_4_it_strafes_slowly(skill, fraction):
    """T2: Bot's state TacticalMove. Against a melee weapon even a novice strafes."""
    bot, enemy = encounter(skill, friction=True)
    enemy.arm("shield_gun")
    wait(bot, TICK)
    bot.edit(lands_at=0)  # it may have jumped
    wait(bot, 0.25)
    assert state(bot) == "strafing" and speed(bot) == approx(440 * fraction, rel=0.01)


def test_a_timid_bot_strafes_backwards():
    """T2: TacticalMove.PickDestination goes forward by (2 aggression + 1) u - 0.65, held to 0.7."""
    for bot in first_decisions(lambda seed: armed(7, "rocket_launcher", 400, seed=seed), 20):
        assert bot.mind["aggression"] < -0.5
        x, y = vector(bot, "goal") - (-1900, 0)
        assert 0.65 / 0.35 - 1e-3 < -x / abs(y) < 0.7 / 0.3 + 1e-3


def wounded(skill, arena, seed=0, x=500):
    bot, enemy = encounter(skill, x, arena=arena, seed=seed)
    bot.edit(health=10)
    return bot, enemy


def with_adrenaline(angle, gap=900):
    """A room with the least of pickups, at an angle to the line from the bot to its enemy."""
    at = gap * math.cos(angle), gap * math.sin(angle)
    return room(items=(("adrenaline", at),), nodes=((0, 0),))


def test_it_retreats_to_any_pickup_that_it_wants():
    """T3: Bot.PickRetreatDestination takes a pickup of any worth, even beyond the enemy."""
    for bot in first_decisions(lambda seed: wounded(0, with_adrenaline(0.5), seed), 10):
        assert state(bot) == "retreating"
        assert vector(bot, "goal") == approx([900 * math.cos(0.5), 900 * math.sin(0.5)])


def test_with_nothing_to_fetch_it_retreats_to_a_random_node_and_keeps_to_it():
    """T3: Bot.PickRetreatDestination. One of the room's three nodes lies behind the enemy."""
    arena = room(nodes=((1900, 0),))
    goals = []
    for bot in first_decisions(lambda seed: wounded(0, arena, seed), 90):
        goals.append(tuple(vector(bot, "goal")))
        bot.edit(ready_at=99)
        wait(bot, 2.5)
        assert state(bot) == "retreating" and tuple(vector(bot, "goal")) == goals[-1]
    assert goals.count((1900, 0)) / 90 == about(1 / 3, 90)


@pytest.mark.parametrize("hurt", [False, True])
def test_once_hurt_while_hunting_it_does_not_retreat_from_that_enemy(hurt):
    """T3: NotifyTakeHit in Bot's state Hunting, and Bot.ChooseAttackMode."""
    bot, enemy = encounter(0, 200, arena=screened(starts=((1500, 1500),)))
    bot.edit(ready_at=99)
    hold(bot, 0.25)
    enemy.place(1000, 0, 0)
    hold(bot, 0.25)
    assert state(bot) == "hunting"
    if hurt:
        quiet_shot(enemy, bot)
    bot.edit(health=10)
    enemy.place(200, 0, 0)
    hold(bot, 0.25)
    assert state(bot) == ("standing" if hurt else "retreating")
    enemy.hurt(bot, 100)
    enemy.place(1000, 0, 0)
    hold(bot, 0.25)
    assert bot.mind["enemy"] == NOBODY and not bot.mind["frustrated"]


@pytest.mark.parametrize(
    ("skill", "cosine", "gap", "chance"),
    [
        (5, -1, 900, 1),
        (0, -1, 90, 1),
        (0, 0.86, 900, 1),
        (1, 0.84, 900, 0),
        (2, 0.6, 900, 3 / 7),
        (4, 0.6, 900, 5 / 7),
        (4, -1, 900, 5 / 7 * 0.4),
    ],
)
def test_the_chance_that_it_faces_the_enemy_in_retreat(skill, cosine, gap, chance):
    """T3: Bot.FaceActor, with a strafing ability of 1."""
    arena = with_adrenaline(math.acos(cosine), gap)
    bots = first_decisions(lambda seed: wounded(skill, arena, seed), 400)
    assert share(bot.mind["faces_enemy"] for bot in bots) == about(chance, 400)


def test_it_faces_the_enemy_more_often_when_only_falling_back():
    """T3: Bot.FaceActor draws up to 6 here, not 7."""
    arena = room(items=(("rocket_launcher", (300, 400)),), nodes=((0, 0),))
    bots = list(first_decisions(lambda seed: encounter(4, arena=arena, seed=seed), 400))
    assert {state(bot) for bot in bots} == {"falling_back"}
    assert share(bot.mind["faces_enemy"] for bot in bots) == about(5 / 6, 400)


def test_it_picks_its_gaze_at_each_node_and_holds_its_fire_while_it_faces_its_way():
    """T3: Bot.FaceMoveTarget, and its state Fallback. The way leads round the end of a wall."""
    arena = room(
        obstacles=(((295, -1900), (305, -1900), (305, 400), (295, 400)),),
        nodes=((0, 0), (300, 500)),
        items=(("adrenaline", (700, 0)),),
    )
    bot, enemy = stage((0, 0, 0, 0), ("target", 200, -100, 0), arena=arena, shock_only=True)
    bot.edit(health=10)
    wait(bot, 1.75)
    assert state(bot) == "retreating" and bot.mind["enemy_in_sight"]
    assert not bot.mind["faces_enemy"] and bot.state["shots"] == 0
    bot, enemy = stage((0, 150, 250, 0), ("target", 250, 250, 0), arena=arena, shock_only=True)
    bot.edit(health=10)
    wait(bot, 0.5)
    assert not bot.mind["faces_enemy"]
    enemy.place(900, -250, 0)
    wait(bot, 1)  # it has passed the node, and its move has not timed out
    assert bot.mind["faces_enemy"]


@pytest.mark.parametrize(
    ("skill", "against", "health", "doing", "fires_at"),
    [
        (0, "shock_rifle", 100, "standing", 0),
        (0, "shield_gun", 100, "strafing", 1.2),
        (7, "shock_rifle", 100, "strafing", 0.57),
        (5, "shock_rifle", 10, "retreating", 0.75),
    ],
)
def test_on_the_move_it_opens_fire_only_when_its_timer_runs_out(
    skill, against, health, doing, fires_at
):
    """T3: Bot.SetCombatTimer gives 1.2 - 0.09 s, from the spawn on."""
    bot, enemy = encounter(skill)
    bot.edit(health=health)
    enemy.arm(against)
    first_mode(bot)
    assert state(bot) == doing
    assert now(bot) - TICK == approx(math.ceil(fires_at / TICK) * TICK)


def shelled(skill, flight, seed, aside=0):
    """A bot that has chosen its enemy, and is told of a projectile that this one just fired."""
    bot, enemy = encounter(skill, seed=seed)
    bot.edit(ready_at=99)
    wait(bot, TICK)
    bot.place(*position(bot), aside)
    enemy.edit(last=enemy.state["last"] | {"fired": now(bot)})
    bot.edit(shelled_by=1, aimed_at_by=1, shell_flight=flight)
    wait(bot, TICK)
    return bot.mind["ducks_at"] < math.inf


@pytest.mark.parametrize(
    ("skill", "flight", "chance"),
    [
        (1, 3, 0),
        (2, 1.06, 0),
        (2, 1.27, 0.5),
        (2, 1.48, 1),
        (4, 0.34, 0.25),
        (7, 0.13, 0),
        (7, 0.15, 1),
    ],
)
def test_it_reacts_only_to_a_projectile_that_flies_long_enough(skill, flight, chance):
    """T4: Bot.ReceiveProjectileWarning."""
    assert share(shelled(skill, flight, seed) for seed in range(200)) == about(chance, 200)


@pytest.mark.parametrize(("flight", "reacts"), [(1.1, False), (1.3, True)])
def test_a_projectile_of_under_1_2_seconds_has_to_come_from_in_front(flight, reacts):
    """T4: Bot.ReceiveProjectileWarning."""
    assert shelled(7, flight, 0, aside=1) == reacts


def rocket_scene(skill, seed):
    """A bot that holds its fire, and a rocket that will fly at it for 2 seconds."""
    bot, enemy = armed(skill, "shock_rifle", 2700, "rocket_launcher", seed=seed)
    bot.edit(ready_at=99, health=100)
    hold(bot, TICK)
    enemy.fire(False)
    hold(bot, TICK)
    enemy.release()
    return bot


def test_it_ducks_when_the_projectile_is_0_65_seconds_away():
    """T4: Bot.DelayedWarning and TryToDuck. At skill 2 a stand turns to strafing, with no dodge."""
    tried = 0
    for seed in range(40):
        bot = rocket_scene(2, seed)
        hold(bot, 1.3125)
        assert bot.mind["ducks_at"] == approx(TICK + 1.35, abs=0.01)
        if state(bot) == "standing" and bot.mind["state_ends_at"] > 1.75:
            wait(bot, TICK)
            assert state(bot) == "strafing" and speed(bot) < 300
            tried += 1
    assert tried


@pytest.mark.parametrize(("aside", "dodges"), [(0, True), (130, True), (400, False)])
def test_a_skilled_bot_dodges_a_projectile_that_is_still_on_its_way_to_it(aside, dodges):
    """T4: Bot.DelayedWarning."""
    bot = rocket_scene(7, 0)
    while now(bot) < TICK + 1.35:
        wait(bot, TICK)
        pin(bot, -1900, aside)
    wait(bot, TICK)
    assert (speed(bot) > 600) == dodges
