import sys
from types import SimpleNamespace

import psutil
import pytest

from golf_solitaire.engine import memory
from golf_solitaire.engine.memory import OutOfMemoryError, free_bytes, room_in_containers, zeros

V2 = "sys/fs/cgroup"
V1 = "sys/fs/cgroup/memory"


def version_2(folder, limit, used, cached=0):
    stat = f"anon 1\nfile 99\nactive_file {cached}\ninactive_file {cached}\n"
    files = {"memory.max": limit, "memory.current": used, "memory.stat": stat}
    return {f"{folder}/{name}": text for name, text in files.items()}


def version_1(folder, limit, used, cached=0):
    stat = f"active_file 7\ntotal_active_file {cached}\ntotal_inactive_file {cached}\n"
    files = {"memory.limit_in_bytes": limit, "memory.usage_in_bytes": used, "memory.stat": stat}
    return {f"{folder}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(
    ("groups", "files", "room"),
    [
        ("0::/", version_2(V2, 500, 200), [300]),
        ("0::/", version_2(V2, 500, 490, cached=100), [210]),
        ("0::/", version_2(V2, 500, 600), [0]),
        ("0::/", version_2(V2, "max", 200), []),
        ("0::/a/b", version_2(f"{V2}/a/b", 900, 50) | version_2(f"{V2}/a", 500, 200), [850, 300]),
        ("5:cpu:/x\n4:memory:/docker/f00\n0::/", version_1(V1, 500, 200, cached=10), [320]),
        ("4:hugetlb,memory:/job", version_1(f"{V1}/job", 500, 200), [300]),
        (None, {}, []),
    ],
    ids=[
        "a container",
        "full of cached files",
        "over its limit",
        "no limit",
        "within another's limit",
        "version 1, seen from inside",
        "version 1, with a shared controller",
        "not Linux",
    ],
)
def test_a_containers_room_is_its_limit_less_what_cannot_give_way(tmp_path, groups, files, room):
    for name, text in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n".replace("\n\n", "\n"))
    assert list(room_in_containers(tmp_path)) == room


@pytest.mark.parametrize(
    ("platform", "room", "free"),
    [("linux", [], 700), ("linux", [900, 300], 300), ("linux", [900], 700), ("darwin", [], 6000)],
)
def test_free_memory_is_the_least_of_all_limits(monkeypatch, platform, room, free):
    system = SimpleNamespace(total=8000, wired=2000, available=700)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: system)
    monkeypatch.setattr(memory, "room_in_containers", lambda _: room)
    monkeypatch.setattr(sys, "platform", platform)
    assert free_bytes() == free


def test_more_memory_than_there_is_is_a_clear_error():
    with pytest.raises(OutOfMemoryError, match="ran out of memory"):
        zeros(2**60)
