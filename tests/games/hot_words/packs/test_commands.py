import pytest
from click.testing import CliRunner

from appliance.cli import main

TABLE = "id,term,definition\n1,otter,it swims\n2,fig,a fruit\n"


@pytest.fixture
def run(tmp_path):
    def run(*arguments, input=None, status=0):
        done = CliRunner().invoke(main, ["words", *arguments, "--data", str(tmp_path)], input=input)
        assert done.exit_code == status, done.output
        return done

    return run


def test_check_says_which_column_on_standard_error_and_takes_another():
    done = CliRunner().invoke(main, ["words", "check", "-"], input=TABLE)
    assert done.stdout == "otter\nfig\n"
    assert "Took the words from “term”. --column can choose:" in done.stderr
    done = CliRunner().invoke(main, ["words", "check", "-", "--column", "definition"], input=TABLE)
    assert done.stdout == "it swims\na fruit\n"


def test_a_pack_is_added_to_replaced_renamed_and_exported(run):
    run("add", "-", "--column", "3", input=TABLE)
    assert "--replace" in run("add", "-", input="plum").stderr
    run("add", "-", "--append", input="plum")
    assert run("list").stdout == "1\t3\tOur words\n2\t1\tOur words 2\n"
    run("rename", "our words", "Mine")
    run("add", "-", "--name", "Our words 2", "--replace", input=run("export", "Mine").stdout_bytes)
    assert run("export", "Our words 2").stdout == run("export", "Mine").stdout
    assert "no pack called" in run("export", "Theirs", status=1).stderr


def test_words_are_banned_and_allowed(run):
    run("ban", "fig", "plum")
    run("unban", "Fig")
    assert run("ban").stdout == "plum\n"
    assert "is not banned" in run("unban", "fig", status=1).stderr


def test_jalapenos_are_brought_in_switched_and_exported(run):
    run("jalapenos", "add", "-", input="hot: No verbs")
    run("jalapenos", "off", "en-um", "fr-um")
    run("jalapenos", "on", "fr-um")
    listing = run("jalapenos", "list").stdout
    assert "\ton\thot\tNo verbs\n" in listing
    assert "en-um\toff\t" in listing
    assert len(run("jalapenos", "export").stdout.splitlines()) == 3
    assert "needs a heat" in run("jalapenos", "add", "-", input="No nouns", status=1).stderr
    assert "no Jalapeño" in run("jalapenos", "off", "nothing", status=1).stderr
