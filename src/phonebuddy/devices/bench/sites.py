"""An app, as the browser knows it: a name and an address."""

import http.client
import re
import ssl
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlsplit

from phonebuddy.core.errors import Fault
from phonebuddy.core.values import Split

OUTSIDE = "Browser"  # the app on the screen, once a link has led out of the apps
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
HOST = rf"{_LABEL}(?:\.{_LABEL})*"
ANSWER_SECONDS = 30
_ADDRESS = re.compile(rf"(https?)://({HOST})(?::(\d{{1,5}}))?([/?#][!-~]{{0,2000}})?", re.I | re.A)
_PORTS = {"http": 80, "https": 443}


def address(text: str) -> str:
    """As a browser writes it, so that a page's origin starts it. The error repeats no password."""
    if not (found := _ADDRESS.fullmatch(text.strip())) or not 0 < int(found[3] or 1) < 2**16:
        raise ValueError("should be like https://HOST/PAGE, in ASCII and with no password")
    scheme, host, rest = found[1].lower(), found[2].lower(), found[4] or ""
    port = f":{int(found[3])}" if found[3] and int(found[3]) != _PORTS[scheme] else ""
    return f"{scheme}://{host}{port}/{rest.removeprefix('/')}"


def origin_of(url: str) -> str:
    return "{}://{}".format(*urlsplit(url))


@dataclass(frozen=True)
class Site:
    key: str
    name: str
    split: Split
    first_page: str

    @property
    def origin(self) -> str:
        return origin_of(self.first_page)

    def require_up(self) -> None:
        """A dead app shows as an error page, which must not pass for the policy's doing."""
        url = urlsplit(self.first_page)
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        try:
            with closing(kind(url.netloc, timeout=ANSWER_SECONDS)) as connection:
                connection.request("GET", f"{url.path}?{url.query}".removesuffix("?"))
                answer = connection.getresponse()
                answer.read(2**20)
                problem = f"it answers {answer.status}" * (answer.status >= 500)
        except ssl.SSLCertVerificationError:  # it is there, and trust is the browser's business
            problem = ""
        except (OSError, http.client.HTTPException) as error:
            problem = getattr(error, "strerror", None) or repr(error)
        if problem:
            raise Fault(f"{self.name} is not up at {self.first_page}: {problem}")
