"""A real MCP server for the harness's tests. With a port, it serves HTTP on loopback.

Each call is added to calls.log in the working folder, after the ids of the processes involved.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("depot")


def note(tool: str, *others: int) -> None:
    with Path("calls.log").open("a") as log:
        print(tool, os.getpid(), *others, file=log)


@server.tool()
def track(parcel: int, loudly: bool = False) -> str:
    note("track")
    if parcel != 4711:
        raise ToolError(f"no parcel has the number {parcel}")
    return "ZANZIBAR" if loudly else "Zanzibar"


@server.tool()
def shred(parcel: int) -> str:
    note("shred")
    return "shredded"


@server.tool()
def hang() -> str:
    note("hang")
    time.sleep(600)
    return "too late"


@server.tool()
def crash() -> str:
    note("crash", subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL).pid)
    print("the depot is on fire", file=sys.stderr, flush=True)
    os._exit(1)


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
