"""docs/example-game, installed as anyone's game would be, and taken away again."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.live import Client, Process, until
from tests.party import NAMES

CHECKOUT = Path(__file__).parents[2]
EXAMPLE = CHECKOUT / "docs" / "example-game"
RIDDLES = [
    line.split(" | ") for line in (EXAMPLE / "what_am_i" / "riddles.txt").read_text("utf-8").splitlines()
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", folder, EXAMPLE], check=True)
    return folder


def with_path(*folders):
    return {"PYTHONPATH": os.pathsep.join(map(str, (CHECKOUT, *folders)))}


def another_game(folder, name, source):
    """A package that says it holds a game."""
    info = folder / f"{name}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[dinnerbell.games]\n{name} = {name}:Game\n")
    (folder / name).mkdir()
    (folder / name / "__init__.py").write_text(source)


def test_it_passes_the_conformance_suite_as_its_author_would_run_it(site, tmp_path):
    shutil.copy(EXAMPLE / "test_what_am_i.py", tmp_path)
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"],
        cwd=tmp_path,
        env=os.environ | with_path(site),
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout


def test_it_is_played_through_phones_the_bell_and_the_display(site, tmp_path, handsets):
    with Process(tmp_path / "table", env=with_path(site)) as table:
        zenta, mateo = (handsets(table.port).join(name) for name in NAMES[:2])
        heidi = Client(table.port).join("Heidi")
        key = {"X-Bell-Key": (tmp_path / "table/bell.key").read_text()}
        zenta.tap("What Am I?")
        for riddle in range(10):
            zenta.tap("Go!")
            until(lambda: heidi.view["game"]["clues"])
            if riddle == 0:
                heidi.post("/api/bell", **key)
                mateo.tap("It was me!")
                picture, url = tmp_path / "display.png", f"http://127.0.0.1:{table.port}"
                heidi.do("pause")
                command = [
                    sys.executable,
                    "-m",
                    "appliance",
                    "display",
                    "--url",
                    url,
                    "--screenshot",
                    picture,
                ]
                subprocess.run(command, check=True, env=os.environ | with_path(site))
                assert pygame.image.load(picture).size == (1280, 720)
                heidi.do("resume")
            else:
                mateo.tap("I know!")
            choices = mateo.page.locator('[data-move*="guess"]')
            expect(choices).to_have_count(4)
            mateo.tap(next(row[3] for row in RIDDLES if sorted(row[3:]) == choices.all_inner_texts()))
        expect(zenta.status).to_have_text("Mateo wins!", timeout=20_000)
        expect(zenta.page.locator(".awards")).to_contain_text("Mateo solved 10 riddles.")
        expect(zenta.page.locator(".race svg")).to_be_visible()
        assert heidi.view["memory"]["standings"][0]["name"] == "Mateo"
    assert "Traceback" not in table.log.read_text()


def test_taking_it_away_in_mid_match_loses_nothing_and_it_comes_back(site, tmp_path):
    data = tmp_path / "table"
    with Process(data, env=with_path(site)) as table:
        zenta, mateo = (Client(table.port).join(name) for name in NAMES[:2])
        zenta.post("/api/packs?name=Ours", b"volcano, penguin")
        zenta.do("start", game="what-am-i", options={"riddles": 1})
        zenta.do("go")
        for phone in (zenta, mateo):
            if phone.moves("ring"):
                phone.do("ring")
                phone.do("guess")
        zenta.do("start", game="what-am-i")
    with Process(data, env=with_path()) as table:
        zenta = Client(table.port, zenta.cookie)
        view = zenta.view
        assert (view["game"], len(view["players"]), view["you"]) == (None, 2, "p1")
        assert any("what-am-i" in notice for notice in view["box"]["notices"])
        assert [pack["name"] for pack in zenta.get("/api/packs").json["packs"]] == ["Ours"]
        assert b"What Am I?" in zenta.get("/sheet/results").body
        assert b"What Am I?" in zenta.get("/api/results.csv").body
        zenta.do("rename", "Zed")
    with Process(data, env=with_path(site)) as table:
        assert Client(table.port, zenta.cookie).view["game"]["riddles_left"] == 10


def test_broken_games_are_skipped_with_a_notice_and_the_lobby_holds_five(site, tmp_path, handsets):
    more = tmp_path / "more"
    another_game(more, "crashes", "raise RuntimeError('no tea')")
    another_game(more, "pretends", "class Game: pass")
    for name in ("fourth", "fifth", "unwritten"):
        source = f"""
from what_am_i.game import WhatAmI, rules
class Public(rules.Public, frozen=True, tag="{name}"): pass
class Game(WhatAmI):
    name, title, public_type = "{name}", "The {name}", Public
"""
        another_game(more, name, source)
        shutil.copytree(EXAMPLE / "what_am_i/phone", more / name / "phone")
    (more / "unwritten/phone/screen.html").write_text("{% macro status(p) %}")
    with Process(tmp_path / "table", env=with_path(site, more)) as table:
        mateo = Client(table.port).join("Mateo")
        until(lambda: "unwritten" in " ".join(mateo.view["box"]["notices"]))
        notices = " ".join(mateo.view["box"]["notices"])
        assert all(part in notices for part in ("“crashes” could not be loaded", "no tea", "“pretends”"))
        zenta = handsets(table.port, SMALL).join("Zenta")
        expect(zenta.page.locator(".tile")).to_have_count(5)
        assert zenta.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        zenta.tap("Just Chillin")
        expect(zenta.button("I dare")).to_be_visible()
