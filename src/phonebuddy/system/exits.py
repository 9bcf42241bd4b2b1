"""How a command ends: refusals without a traceback, and clean-up on every signal."""

import os
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.disks import full_disk


def exit_code(work: Callable[[], int | None]) -> int:
    """2 is refused input, 3 broken equipment, 130 an interruption and 141 a closed output."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:  # nohup's choice stands
            signal.signal(number, signal.default_int_handler)
    try:
        code = work() or 0
        print(end="", flush=True)  # a closed pipe may show only now
        return code
    except Exception as error:
        if isinstance(error, BrokenPipeError) and _reader_left():
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python flushes again as it exits
            return 141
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


def _reader_left() -> bool:
    """As `head` does. Any other broken pipe is a bug."""
    output = select.poll()
    output.register(1, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in output.poll(0))
