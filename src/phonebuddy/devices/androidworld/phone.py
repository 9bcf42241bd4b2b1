"""The emulator's screen and its input."""

from functools import cached_property

from phonebuddy.core.action import Action
from phonebuddy.core.screen import Screen
from phonebuddy.devices.androidworld import actions
from phonebuddy.devices.androidworld.client import Client, Raised


class AndroidWorldPhone:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._size: tuple[int, int] | None = None

    def observe(self) -> Screen:
        """The server tells neither the elements nor the app in front."""
        jpeg, self._size = self._client.screenshot()
        return Screen("", (), lambda: jpeg)

    def act(self, action: Action) -> None:
        size = self._size or self._client.screenshot().size
        paths = len(action.points) == 2 and self._takes_paths
        for translated in actions.translate(action, size, paths):
            self._client.execute(translated)

    @cached_property
    def _takes_paths(self) -> bool:
        """The PhoneBuddy authors' copy of the server does, and the original does not."""
        try:
            self._client.execute(actions.PATH_PROBE)
        except Raised:
            return False
        return True
