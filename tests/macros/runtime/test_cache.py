from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from veneer.macros.problems import ProblemsError
from veneer.macros.runtime import node
from veneer.macros.runtime.cache import cached
from veneer.macros.runtime.files import digest, read, write


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VENEER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def filling(content):
    return lambda folder: write(folder, {"made": content})


def test_a_folder_is_filled_once_for_the_same_inputs():
    cached("thing", {"a": b"1"}, filling(b"first"))
    assert read(cached("thing", {"a": b"1"}, filling(b"second")), "*") == {"made": b"first"}
    assert read(cached("thing", {"a": b"2"}, filling(b"third")), "*") == {"made": b"third"}


def test_moving_bytes_between_files_changes_the_digest():
    assert len({digest({"a": b"12", "b": b""}), digest({"a": b"1", "b": b"2"}), digest({"a1": b"2"})}) == 3


def test_an_interrupted_build_leaves_nothing_behind(cache):
    def interrupted(folder):
        write(folder, {"made": b"half"})
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", {}, interrupted)
    assert list(cache.iterdir()) == []


def test_builds_at_the_same_time_all_get_the_whole_folder(cache):
    together = Barrier(4)

    def fill(folder):
        together.wait()
        write(folder, {"made": b"whole"})

    with ThreadPoolExecutor(4) as builds:
        seen = list(builds.map(lambda _: read(cached("thing", {}, fill), "*"), range(4)))
    assert seen == [{"made": b"whole"}] * 4
    assert len(list(cache.iterdir())) == 1


def test_a_cache_that_cannot_be_written_names_the_way_out(cache):
    cache.write_text("a file in the way")
    with pytest.raises(ProblemsError, match="VENEER_CACHE"):
        cached("thing", {}, filling(b""))


def test_with_no_network_and_no_cache_the_message_says_what_is_missing(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    with pytest.raises(ProblemsError, match=r"lacks .*pyodide 314\.0\.7.*only the first build"):
        node.packages()
    assert list(cache.iterdir()) == []
