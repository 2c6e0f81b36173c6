"""DRE-Bot's actions as orders to its pawn.

Movement goes on until it is replaced. With keep_firing the trigger stays down through every action
but a change of weapon or of fire mode (B2); without it, any other action releases it. An action
that is impossible, such as going to a pickup when none is in sight, gives no order.
"""

from libc.math cimport INFINITY, M_PI

from fraglab.portable.rng cimport any_direction, between, pick, uniform
from fraglab.portable.vec cimport distance2, minus, polar, rotate, unit
from fraglab.sim.catalogue cimport N_WEAPONS, SHIELD_GUN
from fraglab.sim.firing cimport best_weapon, start_firing, stop_firing, switch_to, usable
from fraglab.sim.gamebot cimport halt
from fraglab.sim.level cimport RADIUS
from fraglab.sim.motion cimport dodge, go_ahead, jump, look_along, travel_to
from fraglab.sim.pickups cimport taken_already
from fraglab.sim.routes cimport nearest_node, route_length
from fraglab.sim.state cimport (
    AT_TARGET, AT_TRAVEL, GROUND_SPEED, JUMP_SPEED, NOBODY, item_position
)

cdef enum:
    SHOOT_PRIMARY
    SHOOT_SECONDARY
    LAST_SEEN_OPPONENT
    STOP_MOVEMENT
    DODGE
    JUMP
    FACE_PLAYER_OR_TURN
    CHANGE_WEAPON
    RUN
    WALK
    GO_TO_PICKUP
    RECORD_ITEM
    GO_TO_KNOWN_ITEM
    ESCAPE_OPPONENT
    TURN_LEFT
    TURN_RIGHT
    CROUCH


cdef int action_code(str name) except -1:
    return {
        "ShootPrimary": SHOOT_PRIMARY,
        "ShootSecondary": SHOOT_SECONDARY,
        "LastSeenOpponent": LAST_SEEN_OPPONENT,
        "StopMovement": STOP_MOVEMENT,
        "Dodge": DODGE,
        "Jump": JUMP,
        "FacePlayerOrTurn": FACE_PLAYER_OR_TURN,
        "ChangeWeapon": CHANGE_WEAPON,
        "Move": RUN,
        "GoToPickup": GO_TO_PICKUP,
        "RecordItem": RECORD_ITEM,
        "GoToKnownItem": GO_TO_KNOWN_ITEM,
        "EscapeOpponent": ESCAPE_OPPONENT,
        "RunAround": RUN,
        "WalkAround": WALK,
        "TurnLeft": TURN_LEFT,
        "TurnRight": TURN_RIGHT,
        "Crouch": CROUCH,
    }[name]


cdef inline void face_opponent(DreBody* body) noexcept nogil:
    body.pawn.target, body.pawn.gaze = body.opponent, AT_TARGET


cdef void shoot(DreBody* body, int mode) noexcept nogil:
    if body.opponent != NOBODY:
        face_opponent(body)
        body.pawn.quarry = body.opponent  # B2: until the next order to shoot
        start_firing(body.world, body.pawn, mode)


cdef void run_to(DreBody* body, Vec goal) noexcept nogil:
    body.pawn.walking = False
    travel_to(body.world, body.pawn, goal, GROUND_SPEED)
    body.pawn.gaze = AT_TRAVEL  # B3


cdef void keep_going(Pawn* pawn, bint walking) noexcept nogil:
    pawn.walking = walking
    go_ahead(pawn, GROUND_SPEED)
    look_along(pawn, unit(pawn.facing))  # B3: this ends a locked gaze, and a turn under way


cdef void turn_at_random(DreBody* body, float low, float high) noexcept nogil:
    cdef Vec turn = polar(between(&body.world.rng, low, high))
    look_along(body.pawn, unit(rotate(body.pawn.facing, turn)))


cdef void change_weapon(World* world, Pawn* pawn, int choice) noexcept nogil:
    if choice == BEST_WEAPON:
        stop_firing(world, pawn)  # B2: even if the best is the one in hand
        switch_to(world, pawn, best_weapon(pawn))
        return
    cdef int others[N_WEAPONS]
    cdef int weapon, count = 0
    for weapon in range(N_WEAPONS):
        if weapon != pawn.weapon and usable(pawn, weapon):
            others[count] = weapon
            count += choice == ANY_WEAPON or weapon != SHIELD_GUN
    if count:
        stop_firing(world, pawn)  # B2
        switch_to(world, pawn, others[pick(&world.rng, count)])


cdef void go_to_known_item(DreBody* body) noexcept nogil:
    cdef const World* world = body.world
    cdef int item, best = NOBODY, here = nearest_node(world.level, body.pawn.at)
    cdef float length, shortest = INFINITY
    for item in range(world.level.n_items):
        if taken_already(world, body.pawn, world.level.kinds[item]):
            continue
        length = route_length(world.level, world.level.first_item + item, here)
        if body.recorded[item] and length < shortest:
            if distance2(body.pawn.at, item_position(world, item)) > 4 * RADIUS * RADIUS:
                best, shortest = item, length
    if best != NOBODY:
        run_to(body, item_position(world, best))


cdef void perform(DreBody* body, int code) noexcept nogil:
    cdef World* world = body.world
    cdef Pawn* pawn = body.pawn
    if code == SHOOT_PRIMARY or code == SHOOT_SECONDARY:
        shoot(body, code == SHOOT_SECONDARY)
        return
    if not body.keep_firing:
        stop_firing(world, pawn)
    if code == LAST_SEEN_OPPONENT:
        if body.has_seen_opponent:
            run_to(body, body.opponent_seen_at)
    elif code == STOP_MOVEMENT:
        halt(world, pawn)
    elif code == DODGE:
        if world.time - body.dodged_at > 1 - 1e-6:  # B3: once a second, even if it fails in the air
            body.dodged_at = world.time
            dodge(world, pawn, any_direction(&world.rng))
    elif code == JUMP:
        jump(world, pawn, JUMP_SPEED * uniform(&world.rng))
    elif code == FACE_PLAYER_OR_TURN:
        if body.opponent != NOBODY:
            face_opponent(body)
        else:
            turn_at_random(body, -M_PI, M_PI)
    elif code == CHANGE_WEAPON:
        change_weapon(world, pawn, body.weapon_choice)
    elif code == RUN or code == WALK:
        keep_going(pawn, code == WALK)
    elif code == GO_TO_PICKUP:
        if body.pickup != NOBODY:
            run_to(body, item_position(world, body.pickup))
    elif code == RECORD_ITEM:
        if body.pickup != NOBODY:
            body.recorded[body.pickup] = True
    elif code == GO_TO_KNOWN_ITEM:
        go_to_known_item(body)
    elif code == ESCAPE_OPPONENT:
        if body.opponent != NOBODY:
            keep_going(pawn, False)
            look_along(pawn, unit(minus(pawn.at, world.pawns[body.opponent].at)))
    elif code == TURN_LEFT:
        turn_at_random(body, 0, M_PI)
    elif code == TURN_RIGHT:
        turn_at_random(body, -M_PI, 0)
    elif code == CROUCH:
        pawn.crouched = not pawn.crouched
