#!/usr/bin/env bash
# Sets up Dinner Bell. `play`, `test` and `card` keep to bash 3.2, which is what macOS has.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
venv=$checkout/.venv
test_packages="chromium-headless-shell webkit2gtk-driver xvfb xauth systemd eatmydata openscad wamerican wbritish
    fonts-noto-color-emoji fonts-dejavu-core fonts-droid-fallback fonts-noto-core fonts-nanum"

usage() {
    cat <<'END'
Usage:
  ./setup.sh play [run options]        play on this computer (Linux or macOS)
  ./setup.sh test [pytest options]     run the tests
  ./setup.sh card FOLDER [--more-phones]
                                       put Dinner Bell on a card that Raspberry Pi Imager has just
                                       flashed; FOLDER is its boot partition, such as /Volumes/bootfs
  sudo ./setup.sh install [--country XX] [--more-phones] [--yes]
                                       make this Raspberry Pi the appliance, or upgrade it
  sudo ./setup.sh uninstall [--purge]  undo that; --purge also deletes games, packs and settings
  sudo ./setup.sh add-game FOLDER      add someone's game to the appliance, from its folder or wheel
  sudo ./setup.sh remove-game NAME     take it away again

  --country XX   the Wi-Fi country, such as GB or US; without one the radio stays off
  --more-phones  Wi-Fi firmware whose hotspot holds 19 phones rather than about 8 (Pi 3B+, 4 or 5)
  --yes          ask nothing
END
}

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$*"
    exit 1
}

suits() { "$1" -c 'import sys; sys.exit(not sys.version_info >= (3, 11))' 2>/dev/null; }

find_python() {
    local python
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11; do
        if suits "$python"; then
            echo "$python"
            return
        fi
    done
    say "Dinner Bell needs Python 3.11 or later, and this computer has none."
    if [ "$(uname -s)" = Darwin ]; then
        fail "Install one with 'brew install python' or from python.org, then run this again."
    fi
    fail "Install your system's python3 package (or run 'uv python install'), then run this again."
}

apt_install() {
    local sudo=
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || return 1
        # With nobody at the keyboard, sudo must not wait for a password.
        if [ -t 0 ]; then sudo=sudo; else sudo="sudo -n"; fi
    fi
    say "Installing system packages: $*"
    $sudo apt-get -qq update >&2 || true
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends "$@" >/dev/null
}

make_venv() {
    local python package shared=
    python=$(find_python)
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        apt_install "$package" ||
            fail "Python's venv module is missing. Run 'sudo apt install $package', then run this again."
    fi
    # On a Pi the pin library comes from the system.
    if grep -qs "Raspberry Pi" /proc/device-tree/model; then shared=--system-site-packages; fi
    "$python" -m venv --clear ${shared:+"$shared"} "$venv" ||
        fail "Could not make $venv. Is this folder writable, and is there room on the disk?"
}

# Installs the project for `play` or `test`, unless that was done for this folder and this pyproject.toml.
set_up() {
    local stamp=$venv/.set-up-for-$1 extras=$2 wanted
    case $(uname -s) in MINGW* | MSYS* | CYGWIN*) fail "Dinner Bell needs Linux or macOS." ;; esac
    wanted="$checkout $(cksum <"$checkout/pyproject.toml")"
    if [ -x "$venv/bin/dinnerbell" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && suits "$venv/bin/python"; then
        return
    fi
    say "Setting up in $venv. This needs the internet once, and takes a minute or two."
    suits "$venv/bin/python" || make_venv
    "$venv/bin/python" -c 'import pip' 2>/dev/null || "$venv/bin/python" -m ensurepip >/dev/null 2>&1 || make_venv
    (cd "$checkout" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --editable ".$extras" >&2) ||
        fail "Could not install Dinner Bell's libraries: see above. Check the internet connection, then run this again."
    echo "$wanted" >"$stamp"
    echo "$wanted" >"$venv/.set-up-for-play"
}

add_test_packages() {
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        command -v chromium >/dev/null || say "The browser tests need Chromium on the PATH, and skip without it."
        return
    fi
    for package in $test_packages; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}" ||
        say "Could not install ${missing[*]}. The tests that need them will skip."
}

command=${1:-}
[ $# = 0 ] || shift
# `play` and `test` hand --help on to the programs that they run.
case "$command ${*:-} " in
play\ * | test\ *) ;;
*" --help "* | *" -h "*) command=help ;;
esac
case $command in
play)
    set_up play ""
    exec "$venv/bin/dinnerbell" run "$@"
    ;;
test)
    set_up test "[test]"
    add_test_packages
    cd "$checkout"
    # The tests start the program many times, and PYTHONDONTWRITEBYTECODE would have each compile it anew.
    unset PYTHONDONTWRITEBYTECODE
    # Three, even on two cores: a browser test spends much of its time waiting.
    tests=("$venv/bin/python" -m pytest -n 3)
    # No test cuts the power, so none need wait for the disk. This makes fsync return at once.
    if command -v eatmydata >/dev/null; then tests=(eatmydata "${tests[@]}"); fi
    PATH=$venv/bin:$PATH exec "${tests[@]}" "$@"
    ;;
install | uninstall)
    exec "$BASH" "$checkout/systemd/installer/$command.sh" "$@"
    ;;
add-game | remove-game)
    exec "$BASH" "$checkout/systemd/installer/game.sh" "$command" "$@"
    ;;
card)
    exec sh "$checkout/systemd/card/write.sh" "$@"
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
