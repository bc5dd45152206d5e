"""What the benchmarks share: measuring a command, running a server, and writing simple WARC records."""
import contextlib
import functools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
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


def warc_files(folder: str) -> list[Path]:
    files = sorted(path.resolve() for path in Path(folder).rglob("*") if path.name.endswith((".warc", ".warc.gz")))
    return files or sys.exit(f"{folder} holds no .warc or .warc.gz file")


def ingest_cold(files: Sequence[Path], data: Path, *options: str, exact: bool = True) -> Cost:
    """Into a new data folder, for which the command has to start and format a broker."""
    if not exact:
        measure([WARCLINE, "collections", "--no-exact", "--data", data])
        shutil.rmtree(data / "work")
    return measure([WARCLINE, "ingest", "--json", *options, *files, "--data", data])


@functools.cache
def class_path(project: Path, *goals: str) -> str:
    """Of a peer in bench/, whose libraries Maven fetches."""
    measure(["./mvnw", "--batch-mode", "-Dquick", "--file", project / "pom.xml", *goals, "dependency:build-classpath",
             "-DincludeScope=runtime", "-Dmdep.outputFile=target/classpath"], folder=ROOT)
    return f"{project}/target/classes:{(project / 'target/classpath').read_text()}"


def get(url: str, body: bytes | None = None) -> bytes:
    with urllib.request.urlopen(url, body) as reply:
        return reply.read()


def until(condition: Callable[[], object]) -> None:
    for _ in range(18_000):
        with contextlib.suppress(OSError):
            if condition():
                return
        time.sleep(0.2)
    sys.exit("Something has not finished in an hour")


class Server:
    """`warcline serve` on a free port. Its CPU time and memory are read from /proc, so this needs Linux."""

    def __init__(self, data: Path) -> None:
        self.process = subprocess.Popen([WARCLINE, "serve", "--port", "0", "--data", data], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        self.url = (self.process.stdout.readline().split() or sys.exit("The server did not start"))[-1]

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()

    def cpu(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def memory_mib(self, measure_name: str) -> float:
        return int(Path(f"/proc/{self.process.pid}/status").read_text().partition(measure_name + ":")[2].split()[0]) / 1024

    def ingest(self, files: Sequence[Path], collection: str) -> Cost:
        """The CPU time is that of client and server together, and the peak is the server's since its start."""
        before = self.cpu()
        client = measure([WARCLINE, "ingest", "--no-derive", "--json", *files, "--server", self.url, "--collection", collection])
        return Cost(client.wall, client.cpu + self.cpu() - before, self.memory_mib("VmHWM"), client.output)


@contextlib.contextmanager
def minio(folder: Path) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "archive").mkdir(parents=True)
    settings = {"MINIO_ROOT_USER": "bench-user", "MINIO_ROOT_PASSWORD": "bench-password", "MINIO_BROWSER": "off",
                "MINIO_UPDATE": "off", "HOME": str(folder.parent)}
    command = ["minio", "server", "--quiet", "--address", f"127.0.0.1:{port}", folder]
    with subprocess.Popen(command, env={**os.environ, **settings}, stdout=subprocess.DEVNULL) as process:
        try:
            until(lambda: get(f"http://127.0.0.1:{port}/minio/health/cluster") == b"")
            yield port
        finally:
            process.terminate()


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


def index_bytes(data: Path) -> int:
    """Of a data folder whose pipeline has stopped, so that RocksDB has written everything out."""
    return sum(file.stat().st_size for file in data.glob("work/state-*/*/*/*/rocksdb/cdx/*.sst"))
