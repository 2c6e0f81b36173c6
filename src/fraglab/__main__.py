"""``python -m fraglab`` is the ``fraglab`` command."""

import sys

from fraglab.cli import main
from fraglab.support.interrupts import hold_ctrl_c

status = main()
hold_ctrl_c()  # The work is done, and Python's own clean-up would end in a traceback.
sys.exit(status)
