"""Hold Ctrl-C back while a process starts, when Python would answer it with a traceback.

A held Ctrl-C is not lost: it arrives as soon as it is released. A process inherits the hold from
the thread that starts it.
"""

import signal


def hold_ctrl_c() -> None:
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def release_ctrl_c() -> None:
    """Raises `KeyboardInterrupt` if Ctrl-C was pressed meanwhile."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
