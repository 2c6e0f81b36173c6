"""The server option "weapons stay" (W7), against the game's WeaponPickup and Weapon classes."""

from dataclasses import replace

import pytest
from dre_scenes import Scene, rewards
from scenes import (
    BODY,
    RULES,
    TICK,
    arena_and_floor,
    load,
    pin,
    position,
    room,
    seen,
    speed,
    stage,
    wait,
)

from fraglab.tasks.duel import duel

FLAK = (("flak_cannon", (0, 0)),)
either_rule = pytest.mark.parametrize("stay", [False, True])


def flak_rounds(rig):
    return rig.state["ammo"][6]


def step_on(rig, x=0, y=0):
    rig.place(x, y, 0)
    wait(rig, TICK)
    rig.place(900, 900 - 300 * rig.state["index"], 0)


def two_bots(items=FLAK, stay=True):
    cast = ("gamebot", 900, 900, 0), ("gamebot", 900, 600, 0)
    return stage(*cast, arena=room(items=items), weapons_stay=stay)


@either_rule
def test_a_weapon_that_stays_is_there_for_the_next_pawn(stay):
    first, second = two_bots(stay=stay)
    step_on(first)
    assert first.game.snapshot()["items"] == [stay]
    step_on(second)
    assert (flak_rounds(first), flak_rounds(second)) == (15, 15 * stay)


@either_rule
def test_its_owner_gets_nothing_from_it_even_with_no_rounds_left(stay):
    owner, _ = two_bots(stay=stay)
    owner.give("flak_cannon")
    load(owner, 0)
    wait(owner, 1)
    step_on(owner)
    assert flak_rounds(owner) == (0 if stay else 15)
    assert owner.state["last"]["picked_up"] == (0 if stay else 1)


def test_it_can_be_taken_again_in_the_next_life():
    killer, victim = two_bots()
    step_on(victim)
    victim.hurt(killer, 100)
    wait(victim, TICK)
    assert flak_rounds(victim) == 0
    step_on(victim)
    assert flak_rounds(victim) == 15


def test_a_dropped_weapon_and_ammunition_still_go_to_an_owner_and_disappear():
    owner, victim = two_bots(items=(("flak_ammo", (0, 0)),))
    owner.give("flak_cannon")
    load(owner, 0)
    victim.arm("flak_cannon")
    victim.hurt(owner, 100)
    wait(owner, TICK)
    step_on(owner, 900, 600)
    assert flak_rounds(owner) == 15 and owner.game.snapshot()["drops"] == []
    step_on(owner)
    assert flak_rounds(owner) == 25 and owner.game.snapshot()["items"] == [False]


@either_rule
def test_a_stock_bot_does_not_go_for_a_staying_weapon_that_it_owns(stay):
    """Without the rule the near flak cannon always appeals more than the far vial."""
    arena = room(items=(*FLAK, ("vial", (-1900, 0))), nodes=((-100, 0),))
    (bot,) = stage((7, -100, 0, 0), arena=arena, weapons_stay=stay)
    bot.arm("flak_cannon")
    wait(bot, 0.25)
    assert seen(bot)["state"] == "roaming"
    assert (position(bot)[0] < -100) == stay


@either_rule
def test_dre_bot_neither_notices_nor_returns_to_a_staying_weapon_that_it_owns(stay):
    scene = Scene(arena=room(items=(("flak_cannon", (500, 0)),)), health=30, weapons_stay=stay)
    assert scene["SeePickup"] == "True"
    scene.do("RecordItem").bot.give("flak_cannon")
    assert scene.idle()["SeePickup"] == str(not stay)
    assert (speed(scene.do("GoToKnownItem").bot) == 0) == stay


def test_dre_bot_is_paid_once_for_standing_on_a_staying_weapon():
    scene = Scene(arena=room(items=(("flak_cannon", (500, 0)),)), weapons_stay=True, flag_seconds=0)
    pin(scene.bot, 500, 0)
    assert rewards(scene, 4).round(2).tolist() == [0.1, 0, 0, 0]


@pytest.mark.parametrize("shock_only", [False, True])
def test_the_rule_holds_in_duels_but_never_in_the_first_papers_game(shock_only):
    arena, _ = arena_and_floor(1)
    match = {"body": BODY, "slices": 20, "seconds": 300, "shock_only": shock_only}
    off, on = (
        duel(arena, 4, 4, range(5), rules=replace(RULES, weapons_stay=stay), **match).tolist()
        for stay in (False, True)
    )
    assert (off == on) == shock_only
