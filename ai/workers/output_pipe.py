"""The pipe that carries what a worker prints. It is a plain stream of bytes on every system.

Its ends are `Connection`s only so that `multiprocessing` can hand one to a new process.
"""

import multiprocessing
import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

_PIPE_BYTES = 2**16
_MORE_THAN_A_PIPE_HOLDS = 2**20

if sys.platform == "win32":
    import _winapi
    import msvcrt
    from multiprocessing.connection import PipeConnection

    def new_pipe() -> tuple[Connection, Connection]:
        """Returns the end to read from, and the end to write to."""
        # The pipe that `multiprocessing` makes carries messages, and a program cannot print to it.
        reading, writing = _winapi.CreatePipe(None, _PIPE_BYTES)
        return PipeConnection(reading, writable=False), PipeConnection(writing, readable=False)

    def descriptor_of(end: Connection) -> int:
        return msvcrt.open_osfhandle(end.fileno(), 0)

    def read_waiting(end: Connection) -> bytes:
        """Returns all that is in the pipe, without waiting for more."""
        with suppress(BrokenPipeError):
            if waiting := _winapi.PeekNamedPipe(end.fileno())[0]:
                return _winapi.ReadFile(end.fileno(), waiting)[0]
        return b""

else:

    def new_pipe() -> tuple[Connection, Connection]:
        """Returns the end to read from, and the end to write to."""
        return multiprocessing.Pipe(duplex=False)

    def descriptor_of(end: Connection) -> int:
        return end.fileno()

    def read_waiting(end: Connection) -> bytes:
        """Returns all that is in the pipe, without waiting for more."""
        return os.read(end.fileno(), _MORE_THAN_A_PIPE_HOLDS) if end.poll() else b""
