"""Ground friction (M1), strafing (M2) and the evolved bot's other open readings.

The friction rule is that of SurrealEngine's UActor::ApplyMovementAcceleration, with the game's
friction of 8, its acceleration of 2,048 and its server's tick of 0.04 s.
"""

import math
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from scenes import BODY, heading, position, room, seat, speed, stage, vector, wait

from fraglab.agents.elman import Elman
from fraglab.agents.hierarchy import Hierarchy
from fraglab.tasks.shoot import Shoot

SERVER_TICK = 0.04
CORRECTED = replace(BODY, friction=True, strafe=True)


def runner(velocity, period):
    (pawn,) = stage(("gamebot", 0, 0, math.pi / 2), period=period, friction=True)
    pawn.edit(velocity={"x": velocity, "y": 0})
    return pawn


def shooter(body, target=(0, 900, 0)):
    task = Shoot(room(), body, seconds=30, slices=20)
    return task, seat(task.game, (0, 0, 0), target)[0]


def course(rig):
    x, y = vector(rig, "velocity")
    return math.degrees(math.atan2(y, x))


@pytest.mark.parametrize(("tick", "blend"), [(SERVER_TICK, 0.32), (0.0625, 0.45), (0.125, 0.70)])
def test_m1_a_tick_swings_the_velocity_and_then_accelerates(tick, blend):
    pawn = runner(100, tick)
    pawn.go(440, math.pi / 2)
    wait(pawn, tick, tick)
    assert vector(pawn, "velocity") == approx(
        [100 - 100 * blend, 100 * blend + 2048 * tick], abs=0.5
    )


def test_m1_the_speed_is_cut_to_the_present_cap_at_once():
    pawn = runner(440, SERVER_TICK)
    pawn.edit(crouched=True)
    pawn.go(440, math.pi / 2)
    wait(pawn, SERVER_TICK, SERVER_TICK)
    assert speed(pawn) == approx(0.4 * 440)


def test_m1_without_a_wanted_direction_the_speed_decays_at_twice_the_friction():
    pawn = runner(440, SERVER_TICK)
    wait(pawn, 2 * SERVER_TICK, SERVER_TICK)
    assert speed(pawn) == approx(440 * (1 - 2 * 8 * SERVER_TICK) ** 2)
    wait(pawn, 0.2, SERVER_TICK)
    assert speed(pawn) == 0


def test_m1_friction_does_not_act_in_the_air():
    pawn = runner(440, SERVER_TICK)
    pawn.jump()
    wait(pawn, 0.4, SERVER_TICK)
    assert vector(pawn, "velocity") == approx([440, 0])


@pytest.mark.parametrize("friction", [True, False])
def test_m1_only_friction_allows_the_turn_of_a_recorded_player(friction):
    """In MM-NEAT's recordings a player turns by 124 degrees in 0.24 s, at about 410 units/s."""
    body = replace(CORRECTED, decision_period=0.24, friction=friction)
    task, agent = shooter(body)
    agent.edit(velocity={"x": 410, "y": 0})
    task.step([410 / 880, 135 / 180, 0])
    assert (course(agent) >= 124 and speed(agent) > 400) == friction


@pytest.mark.parametrize(("strafe", "degrees"), [(True, 162), (False, 82.5)])
def test_m2_the_turn_limit_binds_the_gaze_alone(strafe, degrees):
    """GameBots' Strafe runs to a point whatever the facing, which turns at 330 degrees a second."""
    task, agent = shooter(replace(CORRECTED, strafe=strafe))
    task.step([0.5, 0.9, 0])
    assert math.degrees(heading(agent)) == approx(82.5, abs=0.01)
    assert course(agent) == approx(162, abs=0.01) if strafe else 0 < course(agent) < degrees


@pytest.mark.parametrize(("move", "velocity"), [(1, 880), (-0.25, -220), (0, 0)])
def test_with_friction_the_move_output_still_sets_the_speed(move, velocity):
    task, agent = shooter(CORRECTED)
    task.step([move, 0, 0])
    task.step([move, 0, 0])
    assert vector(agent, "velocity") == approx([velocity, 0], abs=0.01)
    assert np.isfinite(position(agent)).all()


def test_outputs_as_they_are_ask_for_one_radian_and_normal_speed():
    task, agent = shooter(replace(CORRECTED, stretch_outputs=False))
    task.step([1, 1, 0])
    assert (heading(agent), speed(agent)) == approx((1, 440), abs=1e-3)


@pytest.mark.parametrize(
    ("view", "degrees", "sensed"),
    [(107, 106, True), (107, -106, True), (107, 108, False), (107, 180, False), (180, 180, True)],
)
def test_enemies_are_sensed_within_the_view(view, degrees, sensed):
    angle = math.radians(degrees)
    target = (900 * math.cos(angle), 900 * math.sin(angle), 0)
    task, _ = shooter(replace(CORRECTED, enemy_view=view), target)
    task.step([0, 0, 0])
    assert task.observe().sum() == approx(0.7 * sensed, abs=1e-4)


@pytest.mark.parametrize(
    ("in_radians", "plain"),
    [
        (Elman(14, 8, 2, angle_input=12), Elman(14, 8, 2)),
        (Elman(36, 15, 3, angle_input=12), Elman(36, 15, 3)),
        (Hierarchy(20, "follow", radians=True), Hierarchy(20, "follow")),
    ],
)
def test_r14_a_network_gets_the_waypoints_angle_in_radians(in_radians, plain):
    random = np.random.default_rng(0)
    genome = random.uniform(-0.3, 0.3, plain.n_weights)
    in_radians.load(genome)
    plain.load(genome)
    for observation in random.uniform(0, 1, (5, plain.n_observations)):
        action = in_radians.act(observation)
        observation[12] *= math.pi
        assert action == approx(plain.act(observation), abs=1e-5)
