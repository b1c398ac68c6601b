"""Running `veneer serve` for a test."""

import re
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection


@dataclass(frozen=True)
class Served:
    process: subprocess.Popen
    port: int

    def get(self, path):
        """The status, headers and body. The path is sent just as it is given."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request("GET", path)
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read().decode(errors="replace")
        finally:
            connection.close()

    def prints(self, pattern):
        return printed(self.process, pattern)


def printed(process, pattern):
    """Wait for a line of output that matches."""
    seen = ""
    for line in process.stdout:
        if found := re.search(pattern, line):
            return found
        seen += line
    raise AssertionError(f"It ended without printing {pattern}:\n{seen}")


@contextmanager
def serving(*command, **options):
    """Run a serve command on a free port."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen([*command, "--port", "0"], **output, **options) as process:
        try:
            yield Served(process, int(printed(process, r"http://127\.0\.0\.1:(\d+)/")[1]))
        finally:
            process.terminate()
