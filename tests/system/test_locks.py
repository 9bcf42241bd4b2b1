from threading import Timer

import pytest
from filelock import FileLock

from phonebuddy.core.errors import InputError
from phonebuddy.system.locks import alone


def test_a_holder_that_is_ending_is_waited_for(tmp_path):
    (holder := FileLock(tmp_path / "lock", thread_local=False)).acquire()
    with pytest.raises(InputError, match="busy"), alone(tmp_path / "lock", "busy"):
        pass
    Timer(0.2, holder.release).start()
    with alone(tmp_path / "lock", "busy", 30):
        assert not holder.is_locked
