"""The `dinnerbell` command, as an owner runs it."""

import os
import pty
import select
import socket
import subprocess
import sys

import pytest
from click.testing import CliRunner

from appliance.cli import main
from tests.live import Client, Process, free_port, until

COMMAND = [sys.executable, "-m", "appliance"]


def dinnerbell(*arguments, **more):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], **more)


def fails_in_one_line(*arguments):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def test_the_version():
    assert dinnerbell("--version").output.startswith("dinnerbell 1.")


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = fails_in_one_line("run", "--bind", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert f"Port {port} is already in use" in line


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"Cannot keep games in {folder}" in fails_in_one_line(
        "run", "--bind", "127.0.0.1", "--port", 0, "--data", folder
    )


def test_with_no_screen_the_terminal_has_the_address_and_the_code(tmp_path):
    env = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": ""}
    with Process(tmp_path / "table", "--key-file", str(tmp_path / "key"), env=env) as table:
        until(lambda: "Ctrl+C" in table.log.read_text())
        assert Client(table.port).join("Zenta").id == "p1"
    said = table.log.read_text()
    assert f"http://127.0.0.1:{table.port}" in said
    assert "▄▄▄▄▄" in said
    assert "Traceback" not in said
    assert table.process.returncode == 0


def test_the_display_runs_beside_the_table_and_goes_when_the_table_is_killed(tmp_path):
    with Process(
        tmp_path / "table", "--key-file", str(tmp_path / "key"), env={"SDL_VIDEODRIVER": "dummy"}
    ) as table:
        client = Client(table.port)
        until(lambda: client.get("/api/health").json["display"], 30)
        [child] = subprocess.check_output(["pgrep", "-P", str(table.process.pid)], text=True).split()
        table.kill()
    until(
        lambda: (
            subprocess.run(["ps", "-o", "stat=", "-p", child], capture_output=True).stdout.strip()[:1] in b"Z"
        )
    )


def test_enter_in_the_terminal_stands_in_for_the_bell(tmp_path):
    port = free_port()
    ours, theirs = pty.openpty()
    # Opening the terminal in a new session makes it that session's own, as a shell would.
    attach = f'exec "$@" <>{os.ttyname(theirs)} >&0 2>&0'
    run = ["run", "--no-display", "--bind", "127.0.0.1", "--port", str(port), "--data", str(tmp_path)]
    table = subprocess.Popen(["sh", "-c", attach, "sh", *COMMAND, *run], start_new_session=True)
    said = bytearray()

    def has_said(text):
        if select.select([ours], [], [], 0.1)[0]:
            said.extend(os.read(ours, 4096))
        return text in said

    try:
        until(lambda: has_said(b"Enter rings the bell"), 60)
        Client(port).join("Zenta")
        again = Client(port)
        again.post("/api/join", {"seat": "p1"})
        until(lambda: has_said(b"Press Enter for yes"))
        os.write(ours, b"\n")
        until(lambda: again.view["you"] == "p1")
    finally:
        table.kill()
        table.wait()
        os.close(ours)
        os.close(theirs)


def test_words_check_prints_the_words_and_says_what_it_skipped(tmp_path):
    (tmp_path / "list").write_bytes("café\r\n ice cream \r\nCAFÉ\r\n".encode("cp1252"))
    done = dinnerbell("words", "check", tmp_path / "list")
    assert (done.exit_code, done.stdout) == (0, "café\nice cream\n")
    assert "repeat" in done.stderr


@pytest.mark.parametrize("name", ["blank", "missing", "."])
def test_words_check_names_the_cause_when_nothing_is_usable(tmp_path, name):
    (tmp_path / "blank").write_text(" , ,\n")
    done = dinnerbell("words", "check", tmp_path / name)
    assert (done.exit_code, done.stdout) == (1, "")
    assert len(done.stderr.splitlines()) == 1


def test_words_add_reaches_a_running_table(served, tmp_path):
    (tmp_path / "Our trip.txt").write_text("sauna\nkayak")
    assert dinnerbell("words", "add", tmp_path / "Our trip.txt", "--data", served.folder).exit_code == 0
    assert (
        dinnerbell("words", "add", "-", "--name", "Piped", "--data", served.folder, input="tent").exit_code
        == 0
    )
    assert [(pack.name, pack.size) for pack in served.packs.shelf()] == [
        ("Our trip", 2),
        ("Piped", 1),
    ]
