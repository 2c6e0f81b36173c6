"""A test rig: sets up scenes in a game and reads its state, through the orders that bots use."""

from fraglab.sim.items import ITEMS
from fraglab.sim.weapons import WEAPONS

from fraglab.portable.vec cimport polar
from fraglab.sim.catalogue cimport CATALOGUE
from fraglab.sim.damage cimport hurt
from fraglab.sim.firing cimport start_firing, stop_firing, switch_to
from fraglab.sim.game cimport Game
from fraglab.sim.motion cimport dodge, go_ahead, jump, look_along, travel_to
from fraglab.sim.pickups cimport give, give_weapon
from fraglab.sim.state cimport (
    AT_TARGET, GROUND_SPEED, JUMP_SPEED, NOBODY, Pawn, Projectile, World, put_pawn
)


cdef class Rig:
    """One pawn of a game. Angles are radians in [-pi, pi], anticlockwise from +x."""

    cdef readonly Game game
    cdef World* world
    cdef Pawn* pawn

    def __init__(self, Game game not None, int index):
        if not 0 <= index < game.world.n_pawns:
            raise IndexError(f"the game has no pawn {index}")
        self.game, self.world, self.pawn = game, &game.world, &game.world.pawns[index]

    @property
    def state(self):
        """The pawn's struct (state.pxd) as a dict."""
        return self.pawn[0]

    @property
    def mind(self):
        """A stock bot's struct (mind.pxd) as a dict."""
        return self.game.minds[self.pawn.index]

    def edit(self, **fields):
        """Overwrite fields of the pawn's struct, unchecked."""
        self.pawn[0] = self.state | fields

    def place(self, float x, float y, float heading):
        """Put the pawn somewhere."""
        put_pawn(self.world, self.pawn, self.game.arena.on_floor(x, y))
        self.pawn.facing = self.pawn.look = polar(heading)

    def arm(self, weapon):
        """Put a weapon in its hand, with the ammunition that it comes with."""
        self.pawn.weapon = [known.name for known in WEAPONS].index(weapon)
        give_weapon(self.pawn, self.pawn.weapon)

    def switch(self, weapon):
        """Change to a weapon, which takes time."""
        switch_to(self.world, self.pawn, [known.name for known in WEAPONS].index(weapon))

    def give(self, kind):
        """Apply a pickup."""
        give(self.world, self.pawn, &CATALOGUE.kinds[<int>list(ITEMS).index(kind)])

    def hurt(self, Rig attacker not None, int damage):
        """Take a blow without knock-back."""
        hurt(self.world, self.pawn, attacker.pawn, damage, attacker.pawn.facing, 0)

    def go(self, float speed, float heading):
        """Turn to a heading while moving ahead."""
        go_ahead(self.pawn, speed)
        look_along(self.pawn, polar(heading))

    def travel(self, float x, float y):
        """Run to a point, over the navigation graph."""
        travel_to(self.world, self.pawn, self.game.arena.on_floor(x, y), GROUND_SPEED)

    def jump(self):
        """Jump at full strength."""
        jump(self.world, self.pawn, JUMP_SPEED)

    def dodge(self, float heading):
        """Dodge."""
        dodge(self.world, self.pawn, polar(heading))

    def fire(self, bint second_mode, Rig target=None):
        """Hold a trigger down: aimed at a target with the pawn's skill, or along its facing."""
        self.pawn.target = self.pawn.quarry = NOBODY if target is None else target.pawn.index
        if target is not None:
            self.pawn.gaze = AT_TARGET
        start_firing(self.world, self.pawn, second_mode)

    def release(self):
        """Let go of the trigger."""
        stop_firing(self.world, self.pawn)


def projectiles(Game game not None):
    """Return the place, height, level speed and upward speed of everything in flight."""
    cdef const Projectile* shot
    found = []
    for i in range(game.world.n_projectiles):
        shot = &game.world.projectiles[i]
        rise = shot.rise if shot.mode.fuse > 0 else shot.slope * shot.speed
        found.append(
            {"x": shot.at.x, "y": shot.at.y, "z": shot.height, "speed": shot.speed, "rise": rise}
        )
    return found


def restart(Game game not None, seed):
    """Start a game again."""
    game.restart(seed)


def run(Game game not None, int decisions):
    """Let some decision periods pass."""
    for _ in range(decisions):
        game.begin_decision()
        for _ in range(game.world.ticks_per_decision):
            game.tick()
        game.end_decision()
