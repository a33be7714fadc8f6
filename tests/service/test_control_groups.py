"""The defaults that follow the host's limits, under control groups that exist only as files in a mount namespace."""

import os
import re
import subprocess
import unittest

from harness import BINARY, ENVIRONMENT

MIB = 1024 * 1024


def defaults(groups: str, files: dict[str, object], *launcher: str) -> dict[str, str]:
    script = "mount -t tmpfs fake /sys/fs/cgroup; mount -t tmpfs fake /proc\n"
    contents = {"/proc/self/cgroup": groups} | {f"/sys/fs/cgroup/{path}": text for path, text in files.items()}
    for path, text in contents.items():
        script += f"mkdir -p $(dirname {path}); echo '{text}' >{path}\n"
    command = ["unshare", "--map-root-user", "--mount", "sh", "-ec", f'{script}exec "$0" --help', str(BINARY)]
    usage = subprocess.check_output([*launcher, *command], env=ENVIRONMENT, text=True)
    return dict(re.findall(r"--(\S+) .*\[(.*)\]", usage))


def default_total(groups: str, files: dict[str, object]) -> str:
    return defaults(groups, files)["max-total-memory"]


def default_threads(groups: str, files: dict[str, object], *launcher: str) -> tuple[int, int]:
    found = defaults(groups, files, *launcher)
    return int(found["threads"]), int(found["workers"])


class ControlGroups(unittest.TestCase):
    def test_the_lowest_limit_on_the_way_to_the_root_counts(self) -> None:
        for own, parent in ((400 * MIB, "max"), ("max", 400 * MIB), (800 * MIB, 400 * MIB)):
            files = {"system.slice/pymemd.service/memory.max": own, "system.slice/memory.max": parent}
            self.assertEqual(default_total("0::/system.slice/pymemd.service", files), "300M")

    def test_version_1_in_a_container_that_sees_its_group_as_the_root(self) -> None:
        self.assertEqual(default_total("4:memory:/docker/1\n0::/", {"memory/memory.limit_in_bytes": 400 * MIB}), "300M")

    def test_a_high_limit_or_none_changes_nothing(self) -> None:
        for files in ({"memory.max": 8192 * MIB}, {"memory.max": "max"}, {}):
            self.assertEqual(default_total("0::/", files), "2G")


class Processors(unittest.TestCase):
    allowed = os.sched_getaffinity(0)

    def test_affinity(self) -> None:
        self.assertEqual(default_threads("0::/", {}, "taskset", "--cpu-list", str(min(self.allowed))), (1, 1))

    def test_a_quota_here_or_above(self) -> None:
        for own, parent in (("100000 100000", "max 100000"), ("max 100000", "5000 20000")):
            self.assertEqual(default_threads("0::/a/b", {"a/b/cpu.max": own, "a/cpu.max": parent}), (1, 1))

    def test_a_quota_in_version_1(self) -> None:
        files = {"cpu/cpu.cfs_quota_us": 50000, "cpu/cpu.cfs_period_us": 100000}
        self.assertEqual(default_threads("5:cpuset:/\n4:cpu,cpuacct:/docker/1\n0::/", files), (1, 1))

    def test_a_quota_is_rounded_up_and_adds_nothing(self) -> None:
        count = len(self.allowed)
        for quota in (count * 1000 - 500, count * 9000, "max"):
            self.assertEqual(default_threads("0::/", {"cpu.max": f"{quota} 1000"}), (count, min(count, 4)))
