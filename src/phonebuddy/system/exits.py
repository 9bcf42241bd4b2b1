"""How a command ends: refusals without a traceback, and clean-up on every signal."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.disks import full_disk


def exit_code(work: Callable[[], int | None]) -> int:
    """0 for success, 2 for refused input, 3 for broken equipment and 130 for an interruption."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # nohup's choice stands
            signal.signal(number, signal.default_int_handler)
    try:
        return work() or 0
    except Exception as error:
        if full := full_disk(error):
            with suppress(OSError):  # the log may be on that disk
                print(f"error: {full}", file=sys.stderr)
            return 3
        if isinstance(error, InputError):
            print(f"error: {error}", file=sys.stderr)
            return 2
        if isinstance(error, Fault):
            print(f"error: the equipment failed: {error}", file=sys.stderr)
            return 3
        raise
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return 130
