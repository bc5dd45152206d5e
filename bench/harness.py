"""What the benchmarks share: measuring a command, and writing simple WARC records."""
import os
import subprocess
import sys
import tempfile
import time
import uuid
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WARCLINE = ROOT / "warcline"


@dataclass
class Cost:
    wall: float
    cpu: float
    peak_mib: float
    output: str = ""

    def __str__(self) -> str:
        return f"{self.wall:.1f} s wall, {self.cpu:.1f} s CPU, {self.peak_mib:.0f} MiB resident"


def measure(command: Sequence[object], environment: Mapping[str, str] | None = None, folder: Path | None = None) -> Cost:
    """Runs a command, and ends the benchmark if it fails. The peak is that of its largest process."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.monotonic()
        process = subprocess.Popen([str(part) for part in command], stdout=output, cwd=folder,
                                   env={**os.environ, **(environment or {})})
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if process.returncode:
            sys.exit(f"{command[0]} {command[1]} failed with exit code {process.returncode}\n{output.read()[-2000:]}")
        return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read())


def header(url: str, number: int, length: int) -> bytes:
    return (f"WARC/1.1\r\nWARC-Type: response\r\nWARC-Record-ID: <urn:uuid:{uuid.UUID(int=number)}>\r\n"
            f"WARC-Date: 2024-03-05T10:15:00Z\r\nWARC-Target-URI: {url}\r\n"
            f"Content-Type: application/http;msgtype=response\r\nContent-Length: {length}\r\n\r\n").encode()


def response(number: int, payload: int) -> bytes:
    """A small record with a URL of its own, just large enough to be deduplicated."""
    block = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n\r\n" + b"This is payload %12d.\n" % payload * 20
    return header(f"http://host{number % 997}.example.org/{number}", number, len(block)) + block + b"\r\n\r\n"


def member(record: bytes) -> bytes:
    return zlib.compress(record, 1, wbits=31)
