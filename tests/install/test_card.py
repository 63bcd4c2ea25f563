"""`setup.sh card`, on a folder as Imager leaves it. tests/tools/vm boots such a card."""

import re
import shutil
import subprocess
import tarfile
import tomllib
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def card(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("imager"), tmp_path / "boot fs")
    (folder / "cmdline.txt").write_text("console=tty1 rootwait resize ds=nocloud;i=rpi-imager-1\n")
    (folder / "config.txt").write_text("dtoverlay=vc4-kms-v3d\n")
    return folder


def write(*arguments, **how):
    done = subprocess.run([CHECKOUT / "setup.sh", "card", *arguments], capture_output=True, text=True, **how)
    return done.returncode, done.stdout + done.stderr


def files(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_imagers_files_stay_as_they_were_and_twice_is_as_once(card):
    before = files(card)
    status, said = write(card.name, cwd=card.parent)
    assert (status, "Note:" in said) == (0, False)
    once = files(card)
    assert write(card)[0] == 0
    assert files(card).keys() == once.keys()
    assert before.items() < files(card).items()


def test_the_card_has_all_that_cloud_init_and_the_installer_ask_for(card):
    write(card)
    hook = (card / "vendor-data").read_text()
    assert hook.startswith("#cloud-boothook\n")
    assert set(re.findall(r"\$card/(\S+)", hook)) == set(files(card / "dinnerbell"))
    with tarfile.open(card / "dinnerbell/program.tar.gz") as program:
        names = set(program.getnames())
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {*packages, project["project"]["readme"], "requirements.lock", "setup.sh", "systemd"} <= names
    assert not [name for name in names if "__pycache__" in name]


def test_the_last_choice_of_firmware_counts(card):
    write("--more-phones", card)
    assert (card / "dinnerbell/more-phones").exists()
    write(card)
    assert not (card / "dinnerbell/more-phones").exists()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("cmdline.txt", None, "not the boot partition"),
        ("user-data", None, "Bookworm"),
        ("firstrun.sh", "#!/bin/sh\n", "Imager 1"),
        ("vmlinuz", "", "does not hold Raspberry Pi OS"),
        ("kernel7.img", "", "32-bit"),
        ("issue.txt", "Raspberry Pi reference 2025-12-04\nGenerated using pi-gen, stage4\n", "desktop"),
        ("vendor-data", "#cloud-config\npackages: [vim]\n", "someone else's"),
    ],
)
def test_any_other_card_is_refused_untouched(card, name, content, words):
    if content is None:
        (card / name).unlink()
    else:
        (card / name).write_text(content)
    before = files(card)
    status, said = write(card)
    assert (status, words in said, files(card)) == (1, True, before)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [((), "Give the card"), (("nowhere",), "no folder"), (("boot", "fs"), "quotes"), (("-f",), "'-f'")],
)
def test_a_slip_on_the_command_line_is_explained(card, arguments, words):
    status, said = write(*arguments, cwd=card.parent)
    assert (status, words in said) == (1, True)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("network-config", "#  access-points:\n", "network cable"),
        ("user-data", "#cloud-config\n#users:\n", "no user"),
        ("cmdline.txt", "console=tty1 rootwait\n", "in a Pi already"),
    ],
)
def test_a_card_that_may_surprise_its_owner_gets_a_note(card, name, content, words):
    (card / name).write_text(content)
    status, said = write(card)
    assert (status, words in said) == (0, True)


def test_a_full_card_is_left_as_imager_made_it(card):
    before = files(card)
    cramped = ["sh", "-c", 'ulimit -f 100; exec "$@"', "-", CHECKOUT / "setup.sh", "card", card]
    done = subprocess.run(cramped, capture_output=True, text=True)
    assert (done.returncode, "Is it full" in done.stderr, files(card)) == (1, True, before)
