"""`setup.sh play` and `test` in a copy, with a pretend Python so that nothing is downloaded."""

import shutil
import subprocess
from pathlib import Path

import pytest

# It suits if its name is in $GOOD, and notes what it is asked to do.
PYTHON = """#!/bin/sh
case "$*" in
*"sys.exit(not"*) case " $GOOD python " in *" ${0##*/} "*) exit 0 ;; *) exit 1 ;; esac ;;
*"import ensurepip") [ -z "$NO_VENV" ] ;;
*"-venv"*) echo python3.12-venv ;;
"-m venv "*) for venv; do :; done; mkdir -p "$venv/bin"; cp "$0" "$venv/bin/python"; echo "venv ${0##*/}" ;;
"-m pip "*)
    for what; do :; done; echo "pip $what"; [ -z "$OFFLINE" ] || exit 1
    printf '#!/bin/sh\\nprintf "[%%s]" "$@"\\n' >"${0%/*}/dinnerbell"; chmod +x "${0%/*}/dinnerbell" ;;
"-m pytest "*) echo "$*" ;;
esac
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(Path(__file__).parents[2] / "setup.sh", folder)
    (folder / "pyproject.toml").write_text("one")
    return folder


@pytest.fixture
def setup(tmp_path, checkout):
    tools = tmp_path / "bin"
    tools.mkdir()
    for tool in ("cat", "chmod", "cksum", "cp", "dirname", "grep", "mkdir", "uname"):
        (tools / tool).symlink_to(shutil.which(tool))
    for name in ("python3", "python3.12"):
        (tools / name).write_text(PYTHON)
        (tools / name).chmod(0o755)

    def setup(*arguments, **world):
        done = subprocess.run(
            [shutil.which("bash"), checkout / "setup.sh", *arguments],
            env={"PATH": str(tools), "GOOD": "python3.12", **world},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return done.returncode, done.stdout

    return setup


def test_play_finds_a_python_that_suits_and_passes_its_options_on(setup):
    status, said = setup("play", "--data", "a b")
    assert status == 0
    assert said.endswith("venv python3.12\npip .\n[run][--data][a b]")


def test_play_installs_again_only_when_the_project_changes(setup, checkout):
    setup("play")
    assert setup("play", OFFLINE="1") == (0, "[run]")
    (checkout / "pyproject.toml").write_text("two")
    assert setup("play")[1].endswith("two.\npip .\n[run]")


def test_a_failed_download_is_explained_and_tried_again(setup):
    status, said = setup("play", OFFLINE="1")
    assert (status, "internet connection" in said) == (1, True)
    assert setup("play")[1].endswith("pip .\n[run]")


def test_the_tests_get_their_own_libraries_which_serve_play_too(setup):
    status, said = setup("test", "-k", "bell")
    assert (status, "pip .[test]\n" in said) == (0, True)
    assert said.endswith("-m pytest -n 3 -k bell\n")
    assert setup("play") == (0, "[run]")


@pytest.mark.parametrize(
    ("world", "cure"),
    [({"GOOD": ""}, "Python 3.11 or later"), ({"NO_VENV": "1"}, "apt install python3.12-venv")],
)
def test_what_is_missing_is_named_with_its_cure(setup, checkout, world, cure):
    status, said = setup("play", **world)
    assert (status, cure in said, (checkout / ".venv").exists()) == (1, True, False)


@pytest.mark.parametrize("arguments", [(), ("paly",)])
def test_anything_else_gets_the_usage(setup, arguments):
    status, said = setup(*arguments)
    assert (status, said.startswith("Usage:")) == (2, True)


@pytest.mark.parametrize("command", ["install", "uninstall", "card", "add-game", "remove-game"])
@pytest.mark.parametrize("flag", ["--help", "-h"])
def test_help_needs_no_sudo_and_no_pi(setup, command, flag):
    status, said = setup(command, flag)
    assert (status, said.startswith("Usage:")) == (0, True)
