import json
import subprocess

from tests.macros.sites import VENEER, veneer
from veneer.macros.command.play import LONGEST_LINE

LINE = json.dumps(
    {"sheet": "thin-veneer/character", "state": {"name": "Zoë 龍"}}, ensure_ascii=False
).encode()


def test_a_bad_line_is_refused_and_the_next_one_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [
        b"\xef\xbb\xbf" + LINE + b"\r",
        b"{",
        b"\xff",
        b"",
        b"x" * (3 * LONGEST_LINE),
        b" " * LONGEST_LINE + LINE,
        LINE,
    ]
    result = veneer("play", input=b"\n".join(lines))
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert ["refused" in reply for reply in replies] == [False, True, True, True, True, False]
    assert replies[-1]["state"]["name"] == "Zoë 龍"
    assert "bundled" in result.stderr
    assert "veneer play ." in result.stderr


def test_each_line_is_answered_before_the_next_is_sent(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*VENEER, "play"], cwd=tmp_path, bufsize=0, **pipes) as process:
        for _ in range(2):
            process.stdin.write(LINE + b"\n")
            assert "state" in json.loads(process.stdout.readline())
    assert process.returncode == 0
