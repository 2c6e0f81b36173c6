"""ViZDoom as a peer: headless, 160x120, one decision per 0.25 game seconds."""

import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import psutil
import vizdoom

from timing import Work

FRAME_SKIP = 9  # tics of 1/35 s: the nearest to our decision period


@contextlib.contextmanager
def running(bots: int) -> Iterator[Work]:
    """A game alone in a maze, or a deathmatch against built-in bots.

    The engine is a process of its own, whose time is counted with ours. Start-up is left out,
    and so is any controller: the buttons are random and drawn in advance.
    """
    # The engine writes its settings into the working directory.
    with tempfile.TemporaryDirectory() as folder:
        game, others = configure(bots), psutil.Process().children()
        with contextlib.chdir(folder):
            game.init()
        try:
            (engine,) = [child for child in psutil.Process().children() if child not in others]
            add_bots(game, bots)
            # Its CPU time is known only to a hundredth of a second, so it gets longer turns.
            yield Work(player(game, bots), lambda: cpu_time(engine), length=2)
        finally:
            game.close()


def configure(bots: int) -> vizdoom.DoomGame:
    game = vizdoom.DoomGame()
    game.load_config(str(Path(vizdoom.scenarios_path, "cig.cfg" if bots else "my_way_home.cfg")))
    game.set_mode(vizdoom.Mode.PLAYER)  # cig.cfg asks for real time
    game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
    game.set_window_visible(False)
    game.set_seed(1)
    if bots:
        # Without -host or -join, a deathmatch opens no socket.
        game.add_game_args("-deathmatch +sv_forcerespawn 1")
    return game


def add_bots(game: vizdoom.DoomGame, bots: int) -> None:
    for command in ["removebots", *["addbot"] * bots] if bots else []:
        game.send_game_command(command)


def cpu_time(engine: psutil.Process) -> float:
    spent = engine.cpu_times()
    return time.process_time() + spent.user + spent.system


def player(game: vizdoom.DoomGame, bots: int) -> Callable[[], int]:
    actions = np.random.default_rng(1).integers(2, size=(200, game.get_available_buttons_size()))

    def play() -> int:
        for action in actions.tolist():
            if game.is_episode_finished():
                game.new_episode()
                add_bots(game, bots)
            if game.is_player_dead():
                game.respawn_player()
            game.get_state()
            game.make_action(action, FRAME_SKIP)
        if game.get_game_variable(vizdoom.GameVariable.PLAYER_COUNT) != 1 + bots:
            raise RuntimeError("ViZDoom's bots did not join the game")
        return len(actions)

    return play
