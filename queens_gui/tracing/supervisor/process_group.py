"""Ending a program together with all that it started."""

import contextlib
import sys

from queens_gui.tracing.supervisor.processes import Child
from queens_gui.tracing.task import Limits

if sys.platform == "win32":
    import ctypes
    import struct

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = ctypes.c_void_p
    _LIMIT_TIME, _LIMIT_MEMORY, _KILL_ON_CLOSE = 0x2, 0x200, 0x2000
    _EXTENDED_LIMITS, _QUOTA_AND_END, _TICKS_A_SECOND = 9, 0x101, 10_000_000

    OUT_OF_TIME = 0xC0000044  # STATUS_QUOTA_EXCEEDED
    """The exit status of a process that the system ends for its processor time."""

    class ProcessGroup:
        """A job object, which Windows empties even if this process is killed."""

        def __init__(self, limits: Limits) -> None:
            self._job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
            flags = _LIMIT_TIME | _LIMIT_MEMORY | _KILL_ON_CLOSE
            ticks = int((limits.seconds + 1) * _TICKS_A_SECOND)
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION: basic limits, I/O counters, memory limits.
            basic = struct.pack("qqINNINII0q", ticks, 0, flags, 0, 0, 0, 0, 0, 0)
            extended = basic + bytes(48) + struct.pack("NNNN", 0, limits.memory, 0, 0)
            _kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, extended, len(extended))

        def add(self, process: Child) -> None:
            handle = ctypes.c_void_p(_kernel.OpenProcess(_QUOTA_AND_END, False, process.pid))
            _kernel.AssignProcessToJobObject(self._job, handle)
            _kernel.CloseHandle(handle)

        def kill_all(self, process: Child) -> None:
            _kernel.TerminateJobObject(self._job, 1)
            process.kill()
            process.wait()

else:
    import os
    import signal
    from pathlib import Path

    _ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER

    OUT_OF_TIME = -signal.SIGXCPU

    class ProcessGroup:
        """A process group. On Linux, whatever leaves the group is adopted, and so found."""

        def __init__(self, limits: Limits) -> None:
            if sys.platform == "linux":
                with contextlib.suppress(ImportError, OSError, AttributeError):
                    import ctypes

                    ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)

        def add(self, process: Child) -> None:
            """`start` has given it a group of its own, and it sets its own limits."""

        def kill_all(self, process: Child) -> None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            with contextlib.suppress(ChildProcessError, PermissionError):
                while sys.platform == "linux":  # until no child is left
                    if os.waitpid(-1, os.WNOHANG)[0] == 0:
                        for orphan in _children():
                            os.kill(orphan, signal.SIGKILL)

    def _children() -> list[int]:
        children = []
        for status in Path("/proc").glob("[0-9]*/stat"):
            with contextlib.suppress(OSError, IndexError):
                if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                    children.append(int(status.parent.name))
        if not children:
            raise ChildProcessError
        return children
