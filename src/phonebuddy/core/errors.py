"""The kinds of trouble that callers tell apart."""


class InputError(Exception):
    """Something a user gave is unusable. The message names the cause and the remedy."""


class Fault(Exception):
    """The equipment failed. A fault is never a reward or a score."""


class Busy(Exception):
    """A phone can't take this task now, and has done nothing of it. It may be able to later."""


class Diverged(InputError):
    """A loss, a gradient or a model's output is not a finite number."""


def first_cause(error: BaseException) -> BaseException:
    """Such as "Connection refused", under a client's layers of retries."""
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    return error
