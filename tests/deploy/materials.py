"""What is slow to make. Each is made once, when a test first asks for it."""

import os
import platform
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from commands import new_folder, run, timed
from harness import ROOT

# Packaging is the same at every level, and this one compiles several times as fast.
OPTIMIZE = "OPTIMIZE=-O0"
# As in Debian's slim image, where a build must not count on documentation.
SLIM = ("--dpkgopt=path-exclude=/usr/share/doc/*", "--dpkgopt=path-include=/usr/share/doc/*/copyright",
        "--dpkgopt=path-exclude=/usr/share/man/*")
NSPAWN = ROOT / "tests/deploy/contain"
FIRST_USER = int(os.environ["FIRST_USER"])


def host_sources() -> str:
    """Debian's own archives, wherever this machine gets them."""
    lines = run("apt-get", "indextargets", "--format", "deb $(REPO_URI) $(RELEASE) main",
                "Identifier: Packages", "Origin: Debian", "Component: main")
    assert lines, "apt knows no Debian archive: run apt-get update"
    return "\n".join(dict.fromkeys(lines.splitlines())) + "\n"


@cache
def base_system() -> Path:
    """The host's release, with about what Debian's slim image holds."""
    with timed("base system: "):
        root = new_folder() / "root"
        settings = new_folder() / "apt.conf"
        settings.write_text(run("apt-config", "dump", "Acquire::http", "Acquire::https", "Acquire::Check-Date",
                                "Acquire::Check-Valid-Until") + '\nAcquire::Languages "none";\n')
        run("mmdebstrap", "--variant=apt", "--mode=root", "--skip=chroot/mount/dev", *SLIM, f"--aptopt={settings}",
            platform.freedesktop_os_release()["VERSION_CODENAME"], root, "-", feed=host_sources())
        return root


def copy_of(root: Path) -> Path:
    copy = new_folder() / "root"
    run("cp", "--archive", root, copy)
    return copy


def hand_to_container(root: Path) -> None:
    """Moves the owner of each file into the containers' range of users. Copies keep it."""
    run(NSPAWN, "--private-network", "--directory", root, "--private-users-ownership=chown", "true")


def clone() -> Path:
    """A clone of what a commit of the working tree would hold."""
    origin, checkout = new_folder(), new_folder()
    git = ("git", f"--git-dir={origin}", f"--work-tree={ROOT}", "-c", "user.name=test", "-c", "user.email=")
    run("git", "init", "--bare", origin)
    run(*git, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--message=test")
    run("git", "clone", origin, checkout)
    return checkout


@dataclass
class Built:
    package: Path
    staged: Path  # the DESTDIR of an installation to the default prefix
    prefix: Path  # of another one


@cache
def built() -> Built:
    """What `make install` and `make deb` give in a clone, which is then deleted."""
    with timed("make install and make deb: "):
        checkout, staged, prefix = clone(), new_folder(), new_folder() / "R&D tools"
        run("make", "-C", checkout, OPTIMIZE, "install", f"PREFIX={prefix}")
        run("make", "-C", checkout, OPTIMIZE, "install", f"DESTDIR={staged}")
        run("make", "-C", checkout, OPTIMIZE, "deb")
        [package] = checkout.glob("build/pymemd_*.deb")
        package = Path(shutil.copy(package, new_folder()))
        shutil.rmtree(checkout)
        return Built(package, staged, prefix)


@cache
def server_system() -> Path:
    """With systemd, and with nginx and Redis disabled. /pymemd.deb and what it needs are there, but not installed."""
    base, package = base_system(), built().package
    with timed("server system: "):
        root = copy_of(base)
        shutil.copy(package, root / "pymemd.deb")
        hand_to_container(root)
        run(NSPAWN, "--directory", root, "--setenv=DEBIAN_FRONTEND=noninteractive", "sh", "-ec", """
            printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
            chmod +x /usr/sbin/policy-rc.d
            rm /etc/dpkg/dpkg.cfg.d/99mmdebstrap
            apt-get update
            apt-get install -y --no-install-recommends systemd dbus nginx redis-server
            apt-get install -y --no-install-recommends --download-only /pymemd.deb
            echo 'appendonly yes' >>/etc/redis/redis.conf
            systemctl disable nginx redis-server
            rm /usr/sbin/policy-rc.d""")
        return root
