"""Installs the tutor into `.venv` beside this file, then runs it or its tests. Needs only Python.

python run.py                    start the tutor
python run.py COMMAND ...        any `yahtzee-tutor` command
python run.py test [ARGUMENTS]   install what the tests need, and run pytest
python run.py setup              only install what the tests need
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def install(target: str) -> None:
    """Again only when pyproject.toml has changed, so a later start needs no network."""
    stamp, wanted = VENV / f"installed{target[1:]}", (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing. This takes a minute, the first time only.", flush=True)
    if not stamp.with_name("installed").exists() and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    if not succeeds(PYTHON, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "-e", target):
        sys.exit("The install failed. Check the network connection, and try again.")
    succeeds(PYTHON, "-m", "compileall", "-q", "tutor")
    for done in (stamp, stamp.with_name("installed")):
        done.write_bytes(wanted)


def system_install(package: str) -> bool:
    """With Debian's or Homebrew's package manager, where there is one."""
    if sys.platform != "win32" and shutil.which("apt-get"):
        apt = [*(["sudo"] if os.getuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        if shutil.which(apt[0]):
            return succeeds(*apt, "update") and succeeds(*apt, "install", "--no-install-recommends", package)
    return package == "nginx" and bool(shutil.which("brew")) and succeeds("brew", "install", package)


def install_test_programs() -> None:
    if not (os.environ.get("CHROMIUM") or any(map(shutil.which, CHROMIUM_NAMES))):
        playwright = (PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
        if not (any(map(system_install, CHROMIUM_NAMES[:2])) or succeeds(*playwright)):
            sys.exit("No browser could be installed. Install Chromium, or name one in CHROMIUM.")
    if os.name != "nt" and not (
        shutil.which("nginx") or Path("/usr/sbin/nginx").exists() or system_install("nginx")
    ):
        sys.exit("The proxy test needs nginx. Install it, and try again.")


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Yahtzee Tutor needs Python 3.11 or later.")
    if arguments[:1] in (["test"], ["setup"]):
        install(".[dev]")
        install_test_programs()
        return (
            0
            if arguments[0] == "setup"
            or succeeds(PYTHON, "-m", "pytest", "-n2", "--dist=worksteal", *arguments[1:])
            else 1
        )
    install(".")
    command = [str(PYTHON), "-m", "tutor", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
