"""A bot's process: lines of JSON in and out, within the limits."""

from __future__ import annotations

import json
import os
import re
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from letterduel.arena.bots.entrants import Entrant
from letterduel.arena.bots.installations import PACKAGE
from letterduel.arena.bots.languages import command_for, telling_line
from letterduel.arena.bots.protocol import OUT_OF_MEMORY
from letterduel.arena.bots.sandbox import STRATEGY_FOLDERS, check_can_run, sandboxed
from letterduel.arena.packing import as_json
from letterduel.arena.settings import Limits
from letterduel.base.text import printable
from letterduel.errors import LetterduelError

_CHUNK, _REMARK_BYTES, _LONGEST_REASON = 1 << 16, 8_000, 200
_SECONDS_TO_CLEAN_UP, _MOST_FALSE_STARTS = 5, 20
_JAVA_S_NOTICE = re.compile(rb"Picked up JAVA_TOOL_OPTIONS: .*\n")


class Fault(LetterduelError):
    """The message is the reason. Unless `is_fatal`, the process can go on."""

    def __init__(self, reason: str, is_fatal: bool = True) -> None:
        super().__init__(printable(" ".join(reason.split()))[:_LONGEST_REASON])
        self.is_fatal = is_fatal


def _environment(limits: Limits) -> dict[str, str]:
    names = [name for name in os.environ if not name.startswith("OPENAI_")]
    if limits.sandbox:
        names = [name for name in names if name in ("PATH", "LD_LIBRARY_PATH", "JAVA_HOME")]
    return {name: os.environ[name] for name in names} | {
        "LANG": "C.UTF-8",
        "PYTHONHASHSEED": "0",  # or the order of a set would change from run to run
        "PYTHONPATH": str(PACKAGE.parent),
        "PYTHONDONTWRITEBYTECODE": "1",
        "OPENBLAS_NUM_THREADS": "1",
        # Java sizes its heap by the machine, and on a large one would start over the limit.
        "JAVA_TOOL_OPTIONS": f"-XX:MaxRAM={limits.memory} -XX:MaxRAMPercentage=60",
    }


class BotProcess:
    def __init__(self, entrant: Entrant, limits: Limits) -> None:
        check_can_run(limits.sandbox)
        self._limits, command = limits, command_for(entrant, limits)
        self._unsent, self._unread, self._remarks = bytearray(), b"", b""
        self._unreported = 0
        folder = Path(tempfile.mkdtemp(prefix="letterduel-bot-"))
        for name, content in entrant.files.items():
            with suppress(OSError, ValueError):  # a zip may hold a name that no disk takes
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
                (folder / name).chmod(0o700)
        if limits.sandbox:
            hidden = [*limits.private, *STRATEGY_FOLDERS * limits.no_strategies]
            command = sandboxed(command, folder, sum(map(len, entrant.files.values())), hidden)
        watched, self._lifeline = os.pipe()
        supervisor = [sys.executable, "-I", "-S", str(Path(__file__).with_name("supervisor.py"))]
        self._process = subprocess.Popen(
            [
                *supervisor,
                str(watched),
                str(limits.memory),
                str(OUT_OF_MEMORY),
                str(folder),
                *command,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=_environment(limits),
            pass_fds=[watched],
            start_new_session=True,
        )
        os.close(watched)
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._streams = self._process.stdin, self._process.stdout, self._process.stderr
        self._input, self._output, self._errors = (stream.fileno() for stream in self._streams)
        os.set_blocking(self._input, False)
        os.set_blocking(self._errors, False)
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._poll.register(self._errors, select.POLLIN)

    def tell(self, message: dict[str, Any]) -> None:
        """It is sent with the next question, or on closing."""
        self._unsent += as_json(message, ensure_ascii=False) + b"\n"

    def ask(self, message: dict[str, Any], key: str, seconds: float) -> dict[str, Any]:
        """The first line that is an object with this key; other output is skipped. Raises Fault."""
        self.tell(message)
        deadline, allowance = time.monotonic() + seconds, self._limits.output
        while True:
            self._send()
            while b"\n" in self._unread:
                line, _, self._unread = self._unread.partition(b"\n")
                if reply := self._reply_in(line, key):
                    return reply
            left = deadline - time.monotonic()
            if left <= 0 or not (events := self._poll.poll(min(left, 3600) * 1000)):
                if time.monotonic() < deadline:
                    continue
                raise Fault(f"time: no {key!r} in {seconds:g} s{self._last_remark()}")
            for stream, _ in events:
                allowance -= self._receive(stream) if stream != self._input else 0
            if allowance < 0:
                raise Fault(f"output: it printed over {self._limits.output:,} bytes in one move")

    def _send(self) -> None:
        if not self._unsent:
            return
        try:
            del self._unsent[: os.write(self._input, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()  # the end of its output will tell why
        if self._unsent:
            self._poll.register(self._input, select.POLLOUT)
        else:
            with suppress(KeyError):
                self._poll.unregister(self._input)

    def _receive(self, stream: int) -> int:
        data = os.read(stream, _CHUNK)
        if stream == self._output and not data:
            raise Fault(self._cause_of_death())
        if stream == self._output:
            self._unread += data
        elif data:
            self._note(data)
        else:
            self._poll.unregister(stream)
        return len(data)

    def _reply_in(self, line: bytes, key: str) -> dict[str, Any] | None:
        # A print without a line end leaves its text in front of the reply.
        for start in islice(re.finditer(rb'\{\s*"', line), _MOST_FALSE_STARTS):
            with suppress(ValueError, RecursionError):
                reply: dict[str, Any] = json.loads(line[start.start() :])
                if "error" in reply:
                    raise Fault(str(reply["error"]), is_fatal=False)
                if key in reply:
                    return reply
        self._note(line + b"\n")
        return None

    def _note(self, data: bytes) -> None:
        data = _JAVA_S_NOTICE.sub(b"", data)
        self._remarks = (self._remarks + data)[-_REMARK_BYTES:]
        self._unreported += len(data)

    def printed(self) -> str:
        """Since this was last asked; of a long text, the end."""
        with suppress(BlockingIOError):
            self._note(os.read(self._errors, _CHUNK))
        size, self._unreported = self._unreported, 0
        text = self._remarks[-size:].decode(errors="replace") if size else ""
        return "…" * (size > _REMARK_BYTES) + text

    def _cause_of_death(self) -> str:
        status = self._process.wait()  # the supervisor holds the pipe, so it has gone too
        with suppress(BlockingIOError):
            self._note(os.read(self._errors, _CHUNK))
        if status == OUT_OF_MEMORY:
            return "memory: it went over its limit"
        if status == 1 and (error := telling_line(self._remarks.decode(errors="replace"))):
            return f"crash: {error}"
        how = f"exited with status {status}"
        if status - 128 in list(signal.Signals):
            how = f"was ended by {signal.Signals(status - 128).name}"
        return f"crash: it {how}{self._last_remark()}"

    def _last_remark(self) -> str:
        lines = self._remarks.decode(errors="replace").strip().splitlines()
        return f"; it last printed: {lines[-1]}" if lines else ""

    def close(self, seconds: float = 0) -> None:
        """Give it so long to read what is left and exit; then end it, and all that it started."""
        try:
            if seconds:
                self._send()
                self._streams[0].close()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(seconds)
        finally:
            os.close(self._lifeline)
            for stream in self._streams:
                stream.close()
            try:
                self._process.wait(_SECONDS_TO_CLEAN_UP)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
