"""Traces and projectiles. A projectile's distance to its wall is found once, when it sets off."""

from libc.math cimport fabsf

from fraglab.portable.lanes cimport lowest_lane
from fraglab.portable.rng cimport any_direction
from fraglab.portable.vec cimport along, dot
from fraglab.sim.catalogue cimport CATALOGUE
from fraglab.sim.damage cimport hurt, splash
from fraglab.sim.grenades cimport advance_grenade, throw_grenade
from fraglab.sim.level cimport RADIUS
from fraglab.sim.paths cimport entry, near_path, on_a_wall, set_off, wall_normal
from fraglab.sim.sensors cimport has_line_to, in_sight
from fraglab.sim.state cimport (
    GRAVITY, HALF_HEIGHT, PROJECTILE_SLOTS, SHOT_SLOTS, Projectile, Shot, half_height
)

cdef enum:
    COMBO_DAMAGE = 200
    COMBO_RADIUS = 275
    COMBO_MOMENTUM = 150000  # W4
    COMBO_COST = 3
    FRAGMENT_RANGE = 500  # ours
    LEAST_PELLET_DAMAGE = 5


cdef Pawn* first_among(World* world, const Projectile* path, float* reach, int near) noexcept nogil:
    cdef Pawn* struck = NULL
    cdef Pawn* pawn
    cdef float t
    while near:
        pawn = &world.pawns[lowest_lane(near)]
        near &= near - 1
        t = entry(path.at, path.direction, reach[0], pawn.at, RADIUS + path.mode.radius)
        if t <= reach[0] and fabsf(path.height + path.slope * t) <= half_height(pawn):
            # A ball is wide enough to reach a pawn through a thin wall.
            if path.mode.radius == 0 or has_line_to(
                world, pawn, along(path.at, path.direction, t)
            ):
                struck, reach[0] = pawn, t
    return struck


cdef inline Pawn* first_struck(World* world, const Projectile* path, float* reach) noexcept nogil:
    """Return the first pawn within reach along a path, and shorten the reach to that pawn."""
    cdef int near = near_path(world, path, reach[0], RADIUS + path.mode.radius)
    return first_among(world, path, reach, near) if near else NULL


cdef inline void remove(World* world, int index) noexcept nogil:
    world.n_projectiles -= 1
    world.projectiles[index] = world.projectiles[world.n_projectiles]


cdef int first_ball(const World* world, Vec start, Vec direction, float* reach) noexcept nogil:
    cdef const Projectile* ball
    cdef int i, first = -1
    cdef float t
    for i in range(world.n_projectiles):
        ball = &world.projectiles[i]
        t = entry(start, direction, reach[0], ball.at, ball.mode.radius)
        if ball.mode.combo and t < reach[0]:
            first, reach[0] = i, t
    return first


cdef void trace(
    World* world, Pawn* shooter, const FireMode* mode, int damage, float momentum, Vec direction,
    float slope
) noexcept nogil:
    cdef Projectile path
    path.mode, path.owner, path.at, path.direction = mode, shooter.index, shooter.at, direction
    path.height, path.slope = 0, slope
    cdef float reach = mode.reach
    cdef Pawn* struck = first_struck(world, &path, &reach)
    cdef bint hit = struck != NULL
    cdef int ball = -1
    cdef Projectile blast
    if mode.combo and shooter.ammo[mode.ammo] >= COMBO_COST:
        ball = first_ball(world, shooter.at, direction, &reach)
    # Walls matter only if something lies on the line.
    if (hit or ball >= 0) and not in_sight(world.level, path.at, along(path.at, direction, reach)):
        hit = False
    elif ball >= 0:
        blast = world.projectiles[ball]
        remove(world, ball)
        shooter.ammo[mode.ammo] -= COMBO_COST
        hit = splash(world, shooter, blast.at, COMBO_DAMAGE, COMBO_RADIUS, COMBO_MOMENTUM, NULL)
    elif hit:
        hurt(world, struck, shooter, damage, direction, momentum)
    shooter.hits += hit
    if world.n_shots < SHOT_SLOTS:
        world.shots[world.n_shots] = Shot(path.at, direction, reach, path.owner, hit)
        world.n_shots += 1


cdef void launch(
    World* world, const Pawn* shooter, const FireMode* mode, Vec direction, float slope, Mark mark
) noexcept nogil:
    if world.n_projectiles == PROJECTILE_SLOTS:
        return
    cdef Projectile* shot = &world.projectiles[world.n_projectiles]
    world.n_projectiles += 1
    shot.mode, shot.owner, shot.weapon = mode, shooter.index, shooter.weapon
    shot.at, shot.speed, shot.slope, shot.height = shooter.at, mode.speed, slope, 0
    shot.bounces, shot.fired_at = mode.bounces, world.time
    set_off(world, shot, direction)
    if mode.fuse > 0:
        throw_grenade(world, shooter, shot, mark)
        return
    if mode.lobbed:
        shot.to_ground = mode.speed * mode.speed / GRAVITY
    else:
        shot.to_ground = HALF_HEIGHT / max(fabsf(slope), <float>1e-3)
    if mark.at_feet:  # B4: a miss bursts on the floor beside the target
        shot.to_ground = min(shot.to_ground, mark.gap)


cdef bint bounce(const World* world, Projectile* shot) noexcept nogil:
    if shot.bounces == 0 or on_a_wall(world, shot.at):
        return False
    cdef Vec normal = wall_normal(world, shot.at)
    set_off(world, shot, along(shot.direction, normal, -2 * dot(shot.direction, normal)))
    shot.bounces -= 1
    return True


cdef void scatter_fragments(World* world, const Projectile* shell) noexcept nogil:
    cdef Projectile* fragment
    if on_a_wall(world, shell.at):
        return
    for _ in range(min(shell.mode.fragments, PROJECTILE_SLOTS - world.n_projectiles)):
        fragment = &world.projectiles[world.n_projectiles]
        world.n_projectiles += 1
        fragment[0] = shell[0]
        fragment.mode = &CATALOGUE.weapons[shell.weapon].modes[0]
        fragment.speed, fragment.to_ground = fragment.mode.speed, FRAGMENT_RANGE
        fragment.fired_at = world.time
        set_off(world, fragment, any_direction(&world.rng))


cdef void land(World* world, const Projectile* shot, Pawn* struck) noexcept nogil:
    cdef const FireMode* mode = shot.mode
    cdef Pawn* owner = &world.pawns[shot.owner]
    cdef int damage = mode.damage
    cdef double age = world.time - shot.fired_at
    if mode.pellets > 1 and age > 1:
        damage = max(<int>(damage - 5 * (age - 1)), LEAST_PELLET_DAMAGE)
    cdef bint hit = struck != NULL
    if hit:
        hurt(world, struck, owner, damage, shot.direction, mode.momentum)
    if mode.splash > 0:
        hit |= splash(world, owner, shot.at, damage, mode.splash, mode.momentum, struck)
    owner.hits += hit
    if mode.fragments:
        scatter_fragments(world, shot)


cdef bint advance(World* world, Projectile* shot, Pawn** struck) noexcept nogil:
    """Fly for a tick, and tell whether the flight is over."""
    cdef const FireMode* mode = shot.mode
    if mode.fuse > 0:
        return advance_grenade(world, shot, struck)
    if mode.acceleration > 0:
        shot.speed = min(shot.speed + mode.acceleration * <float>world.tick, mode.max_speed)
    cdef float stretch = min(shot.speed * <float>world.tick, shot.to_wall, shot.to_ground)
    struck[0] = first_struck(world, shot, &stretch)
    shot.at = along(shot.at, shot.direction, stretch)
    shot.height += shot.slope * stretch
    shot.to_wall -= stretch
    shot.to_ground -= stretch
    if struck[0] != NULL:
        return True
    if shot.to_wall <= 0 and not bounce(world, shot):
        shot.to_ground = 0
    return shot.to_ground <= 0


cdef void fly(World* world) noexcept nogil:
    cdef Projectile spent
    cdef Pawn* struck
    cdef int i
    for i in range(world.n_projectiles - 1, -1, -1):
        if advance(world, &world.projectiles[i], &struck):
            spent = world.projectiles[i]
            remove(world, i)
            land(world, &spent, struck)
