"""Closes the ways out that Landlock leaves open on Linux, with a seccomp filter.

Through these system calls a bot could reach the network or a local service, keep data in the
kernel or in a file's attributes until its next game, or slow down and end another process.
"""

import ctypes
import errno
import os
import socket
from functools import cache
from importlib import import_module
from typing import Any

_REFUSED = (
    *("socket", "connect", "bind", "io_uring_setup"),
    *("shmget", "shmat", "shmctl", "msgget", "msgsnd", "msgrcv", "msgctl"),
    *("semget", "semop", "semtimedop", "semctl", "mq_open", "add_key", "request_key", "keyctl"),
    *("setpriority", "ioprio_set", "truncate", "fanotify_init"),
)
_REFUSED_FOR_OTHERS = (
    *("prlimit64", "sched_setaffinity", "sched_setattr", "sched_setparam", "sched_setscheduler"),
    *("migrate_pages", "move_pages"),
)
"""The calls whose first argument is a process, which may only be 0 for the caller itself."""
_IGNORED = (
    *("chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat"),
    *("utime", "utimes", "futimesat", "utimensat"),
    *("setxattr", "lsetxattr", "fsetxattr", "removexattr", "lremovexattr", "fremovexattr"),
)
"""The calls that report success and do nothing, since even copying a file makes them."""
_UNKNOWN = ("memfd_create", 437, 452, 463, 466, 469)
"""The calls that seem not to exist, so that a caller uses older ones. The first would hold memory
that is not counted. The numbers are those of openat2, fchmodat2, setxattrat, removexattrat and
file_setattr, which an older libseccomp has no names for."""
_FLAG_SETTING_IOCTLS = (0x40086602, 0x40087602, 0x401C5820)
"""FS_IOC_SETFLAGS, FS_IOC_SETVERSION and FS_IOC_FSSETXATTR."""
_INT_BITS = 0xFFFFFFFF
_SOCKET_TYPE_BITS = 0xF
_CAPABILITIES_VERSION = 0x20080522
_READ_ANY_FILE = 0b110
"""The capabilities CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH, which Landlock still limits."""


@cache
def can_filter() -> bool:
    """Tells whether the system has libseccomp, and a kernel that can filter system calls."""
    try:
        return bool(_seccomp().get_api() >= 2)
    except (RuntimeError, OSError):
        return False


def refuse_ways_out() -> None:
    """Makes the dangerous system calls fail, in this process and in all that it starts."""
    seccomp = _seccomp()
    rules, refuse = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EACCES)
    for call in _REFUSED:
        rules.add_rule(refuse, call)
    for call in _REFUSED_FOR_OTHERS:
        rules.add_rule(refuse, call, seccomp.Arg(0, seccomp.NE, 0))
    for call in _IGNORED:
        rules.add_rule(seccomp.ERRNO(0), call)
    for unknown in _UNKNOWN:
        rules.add_rule(seccomp.ERRNO(errno.ENOSYS), unknown)

    def refuse_where(call: str, argument: int, mask: int, value: int) -> None:
        rules.add_rule(refuse, call, seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value))

    # A pair of stream sockets is only a pipe, but a datagram socket can send to any address.
    for kind in (socket.SOCK_DGRAM, socket.SOCK_RAW):
        refuse_where("socketpair", 1, _SOCKET_TYPE_BITS, kind)
    for request in _FLAG_SETTING_IOCTLS:
        refuse_where("ioctl", 1, _INT_BITS, request)
    # Before its version 3, Landlock lets a process empty any file that it may read.
    for call, flags in (("open", 1), ("openat", 2)):
        refuse_where(call, flags, os.O_TRUNC | os.O_ACCMODE, os.O_TRUNC | os.O_RDONLY)
    rules.load()


def stay_in_process_group() -> None:
    """Keeps all that this process starts in its group, so that one signal reaches all of it."""
    seccomp = _seccomp()
    rules = seccomp.SyscallFilter(seccomp.ALLOW)
    for call in ("setsid", "setpgid"):
        rules.add_rule(seccomp.ERRNO(0), call)
    rules.load()


def drop_privileges() -> None:
    """Gives up the powers of root, such as setting the clock, if the process has them."""
    libc = ctypes.CDLL(None, use_errno=True)
    header = (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION, 0)
    held = (ctypes.c_uint32 * 6)()
    libc.capget(header, held)
    kept = (ctypes.c_uint32 * 6)(held[0] & _READ_ANY_FILE, held[1] & _READ_ANY_FILE)
    if libc.capset(header, kept):
        raise OSError(ctypes.get_errno(), "capset failed")


def _seccomp() -> Any:
    return import_module("pyseccomp")  # it is installed only on Linux, and needs libseccomp
