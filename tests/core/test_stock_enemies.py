"""Whom the stock bot fights, and how it follows an enemy that it cannot see (T5).

Expected values come from the game's scripts: the classes Bot, SquadAI and DMSquad.
"""

import math

import pytest
from bot_scenes import NOBODY, encounter, hold, quiet_shot, state
from pytest import approx
from scenes import TICK, heading, now, pin, position, room, screened, stage, vector, wait

from fraglab.sim.rig import restart

HIDDEN = (1000, 0, 0)  # behind the screen, for a bot at the origin
BEHIND = (-1900, 0, 0)  # out of its view


def trio(first, second, skill=0, arena=None):
    """A bot at the origin that never fires, and two harmless pawns."""
    cast = (skill, 0, 0, 0), ("target", *first), ("target", *second)
    bot, *others = stage(*cast, shock_only=True, arena=arena)
    bot.edit(ready_at=99)
    return bot, *others


def listed(bot):
    return {pawn for pawn in range(8) if bot.mind["listed"] >> pawn & 1}


def make_noise(pawn):
    pawn.fire(False)
    wait(pawn, TICK)
    pawn.release()


def test_it_lists_whom_it_sees_hears_or_is_hurt_by():
    """T5: Bot.SeePlayer, HearNoise and DamageAttitudeTo."""
    for notice in (lambda bot, other: other.place(100, 0, 0), lambda _, other: make_noise(other)):
        bot, other, _ = trio(HIDDEN, (1500, 0, 0), arena=screened())
        hold(bot, TICK)
        bot.place(0, 0, 0)
        assert not listed(bot)
        notice(bot, other)
        for _ in range(4):
            bot.place(0, 0, 0)
            hold(bot, TICK)
        assert listed(bot) == {1}
    bot, other, _ = trio(HIDDEN, (1500, 0, 0), arena=screened())
    quiet_shot(other, bot)
    wait(bot, TICK)
    assert listed(bot) == {1} and bot.mind["enemy"] == 1


@pytest.mark.parametrize(
    ("skill", "weapon", "health", "doing", "notices"),
    [
        (0, "shock_rifle", 100, "standing", False),
        (7, "link_gun", 100, "charging", False),
        (7, "shock_rifle", 100, "strafing", False),
        (7, "shock_rifle", 10, "retreating", True),
    ],
)
def test_while_it_attacks_only_a_blow_adds_to_the_list(skill, weapon, health, doing, notices):
    """T5: Bot's states RangedAttack, Charging and TacticalMove ignore sights and sounds."""
    bot, _, rival = trio((900, 0, 0), BEHIND, skill)
    bot.arm(weapon)
    bot.edit(health=health)
    hold(bot, TICK)
    rival.place(400, 100, 0)
    rival.edit(health=199)
    make_noise(rival)
    hold(bot, 0.5)
    assert state(bot) == doing and (2 in listed(bot)) == notices
    quiet_shot(rival, bot)
    hold(bot, 0.25)
    assert bot.mind["enemy"] == 2


@pytest.mark.parametrize("edge", [500, 1000, 1500, 2000])
def test_each_step_nearer_adds_a_fifth_to_a_threat(edge):
    """T5: SquadAI.AssessThreat. Two points of health add 0.01 to the farther pawn's strength."""
    for health, chosen in [(138, 1), (142, 2)]:
        cast = ("target", edge - 510, 30, 0), ("target", edge - 490, -30, 0)
        bot, _, farther = stage((0, -500, 0, 0), *cast, shock_only=True)
        farther.edit(health=health)
        wait(bot, TICK)
        assert bot.mind["enemy"] == chosen


@pytest.mark.parametrize(
    ("own", "near", "far", "chosen"),
    [(199, 1, 199, 1), (1, 110, 199, 1), (100, 100, 199, 2)],
)
def test_strength_counts_only_between_0_and_1(own, near, far, chosen):
    """T5: SquadAI.AssessThreat. The nearer pawn is a fifth ahead."""
    bot, first, second = trio((450, 50, 0), (550, -50, 0))
    for pawn, health in [(bot, own), (first, near), (second, far)]:
        pawn.edit(health=health)
    wait(bot, TICK)
    assert bot.mind["enemy"] == chosen


def test_a_pawn_in_sight_is_worth_1_more():
    """T5: SquadAI.AssessThreat. The hidden pawn has 0.8 for nearness, and then its strength."""
    for health, chosen in [(138, 2), (142, 1)]:
        bot, hidden, _ = trio((400, 0, 0), (1200, 1900, 0), arena=screened())
        bot.place(0, 0, 1)
        hidden.edit(health=health)
        quiet_shot(hidden, bot)
        bot.edit(health=100)
        wait(bot, TICK)
        assert bot.mind["enemy"] == chosen


@pytest.mark.parametrize(
    ("gap", "health", "changes"),
    [(620, 138, False), (620, 142, True), (640, 188, False), (640, 192, True)],
)
def test_a_rival_has_to_beat_the_enemy_by_a_margin(gap, health, changes):
    """T5: SquadAI.AssessThreat: by 0.2, or by 0.45 beyond 0.7 of the enemy's distance."""
    bot, _, rival = trio((900, 0, 0), BEHIND)
    hold(bot, 0.5)
    rival.place(-gap, 0, 0)
    rival.edit(health=health)
    quiet_shot(rival, bot)
    bot.edit(health=100)
    hold(bot, TICK)
    assert bot.mind["enemy"] == (2 if changes else 1)
    assert bot.state["last"]["acquired"] == (0.5 if changes else 0)


def test_a_hidden_rival_never_displaces_the_enemy():
    """T5: SquadAI.AssessThreat takes 5 from it, however near and strong it is."""
    bot, enemy, rival = trio((200, 0, 0), (400, 0, 0), arena=screened())
    hold(bot, 0.25)
    enemy.place(1900, 0, 0)
    rival.edit(health=199)
    quiet_shot(rival, bot)
    hold(bot, 0.25)
    assert listed(bot) == {1, 2} and bot.mind["enemy"] == 1


@pytest.mark.parametrize(("unseen", "chosen"), [(1.75, 1), (2.25, 2)])
def test_a_rival_in_sight_gains_1_once_the_enemy_is_unseen_for_2_seconds(unseen, chosen):
    """T5: SquadAI.AssessThreat. The enemy has 0.8, and the rival 1 + 0.4 - 0.45 - 0.3 at first."""
    bot, enemy, rival = trio((200, 0, 0), HIDDEN, arena=screened())
    hold(bot, TICK)
    enemy.place(400, 0, 0)
    hold(bot, unseen - TICK)
    rival.place(-1400, 0, 0)
    quiet_shot(rival, bot)
    hold(bot, TICK)
    assert bot.mind["enemy"] == chosen


def two_in_sight(health=100):
    """The nearer is the enemy, and both are on the list."""
    bot, enemy, rival = trio((100, 0, 0), (250, 100, 0), arena=screened(starts=((1500, 0),)))
    bot.edit(health=health)
    hold(bot, 0.25)
    assert listed(bot) == {1, 2} and bot.mind["enemy"] == 1
    return bot, enemy, rival


def test_when_its_enemy_dies_it_takes_the_next_on_the_list():
    """T5: SquadAI.RemoveEnemy."""
    bot, enemy, rival = two_in_sight()
    rival.place(*HIDDEN)
    quiet_shot(enemy, bot)  # a last shot must not give away where it respawns
    enemy.hurt(bot, 100)
    hold(bot, 0.25)
    assert listed(bot) == {2} and bot.mind["enemy"] == 2 and state(bot) == "hunting"


@pytest.mark.parametrize(("health", "chosen"), [(100, 1), (10, 2)])
def test_only_in_retreat_does_it_choose_again_on_losing_sight(health, chosen):
    """T5: EnemyNotVisible in Bot's state Fallback."""
    bot, enemy, _ = two_in_sight(health)
    enemy.place(*HIDDEN)
    hold(bot, 0.25)
    assert bot.mind["enemy"] == chosen


def lose_sight(arena=None):
    bot, enemy = encounter(0, 200, arena=arena or screened())
    bot.edit(ready_at=99)
    hold(bot, 0.25)
    enemy.place(*HIDDEN)
    hold(bot, 0.25)
    return bot, enemy


def test_it_drops_an_enemy_at_its_first_decision_after_7_seconds_unseen():
    """T5: Bot.LostContact. Hearing a listed enemy does not count as contact."""
    bot, enemy = lose_sight()
    hold(bot, 4)
    make_noise(enemy)
    while bot.mind["enemy"] != NOBODY:
        assert now(bot) < 9.25
        hold(bot, TICK)
    assert now(bot) > 7 and not listed(bot)


def test_seeing_the_same_enemy_again_does_not_spoil_its_aim():
    """T5: Bot.SetEnemyInfo runs only at a change of enemy."""
    bot, enemy = lose_sight()
    hold(bot, 3)
    enemy.place(200, 0, 0)
    hold(bot, 0.25)
    assert bot.mind["enemy_in_sight"] and bot.state["last"]["acquired"] == 0


def test_it_hunts_at_once_and_by_a_route_to_where_the_enemy_really_is():
    """T5: Bot's state Hunting. CanStakeOut never holds, because ClearShot never does."""
    bot, _ = lose_sight()
    assert state(bot) == "hunting" and vector(bot, "goal") == approx(HIDDEN[:2])
    bot.edit(ready_at=0)
    wait(bot, 6)
    assert bot.state["shots"] > 0


def test_it_stakes_out_an_enemy_to_which_no_route_leads():
    """T3 and T5: Bot's state StakeOut, in which a blow from the enemy counts as contact."""
    wall = (295, -1990), (305, -1990), (305, 1990), (295, 1990)
    bot, enemy = lose_sight(room(obstacles=(wall,), nodes=((0, 0), (1000, 0))))
    wait(bot, 3)
    assert state(bot) == "staking_out" and not position(bot).any() and heading(bot) == 0
    quiet_shot(enemy, bot)
    bot.edit(health=10)
    wait(bot, 6.5)
    assert state(bot) == "staking_out"


def test_its_list_outlives_it_but_not_the_game():
    """T5: Bot's state Dead forgets the enemy, but the list belongs to its DMSquad."""
    bot, enemy = encounter(0, 200, arena=screened(starts=((-1000, 0),)))
    bot.edit(ready_at=99, protected_until=0)
    wait(bot, TICK)
    bot.hurt(enemy, 100)
    pin(enemy, *HIDDEN[:2])
    while not bot.state["alive"]:
        wait(bot, TICK)
    assert bot.mind["enemy"] == 1 and state(bot) == "hunting"
    assert math.dist(position(bot), (-1000, 0)) < 50
    restart(bot.game, 0)
    assert not listed(bot)
