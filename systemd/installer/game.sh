#!/usr/bin/env bash
# `setup.sh add-game` and `remove-game`.
set -euo pipefail

if [[ ! -e /opt/dinnerbell/current ]]; then
    echo "This is for a box on which Dinner Bell is installed. On a laptop, run: .venv/bin/pip install FOLDER" >&2
    exit 1
fi
# shellcheck source=systemd/installer/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=systemd/installer/games.sh
source "$(dirname "$0")/games.sh"

# A wheel's file name spells its package in one way only.
plain_name() { tr '[:upper:]._' '[:lower:]--' <<<"$1"; }

restart() { ! booted || start; }

add_game() {
    local wheel name
    [[ -d $1 || ($1 == *.whl && -f $1) ]] || fail "'$1' is neither a game's folder nor a wheel."
    scratch=$(mktemp -d -p /var/tmp)
    trap 'rm -rf "$scratch"' EXIT
    # A copy, since a build leaves root's files in the folder.
    mkdir "$scratch/source"
    cp -R "$(realpath "$1")" "$scratch/source"
    logged "Could not build '$1'. Is it a Python package, and is the internet there?" \
        pip_of "$version" wheel --no-deps --wheel-dir "$scratch" "$scratch/source/$(basename "$(realpath "$1")")"
    wheel=$(echo "$scratch"/*.whl)
    name=${wheel##*/}
    name=$(plain_name "${name%%-*}")
    [[ $name != dinnerbell ]] || fail "That is Dinner Bell itself. To upgrade it, run: sudo ./setup.sh install"
    if ! { install_game "$version" "$name" "$wheel" && restart; } >>"$log" 2>&1 </dev/null 9>&-; then
        tail -n 12 "$log" | sed 's/^/    /' >&2
        drop_game "$version" "$name"
        for wheel in "$kept_games/$name"/*.whl; do
            [[ ! -e $wheel ]] || install_game "$version" "$name" "$wheel" &>>"$log" || true
        done
        ! booted || answers || restart || true
        fail "The game $name did not install, load or start, so it was not added. The whole log is $log."
    fi
    rm -rf "${kept_games:?}/$name"
    install -D -m 0644 -t "$kept_games/$name" "$wheel"
    echo "The game $name is in the lobby, and stays through upgrades. To take it away: sudo ./setup.sh remove-game $name"
}

remove_game() {
    local name added
    name=$(plain_name "$1")
    if [[ ! $name =~ ^[a-z0-9-]+$ || ! -d $kept_games/$name ]]; then
        added=$(find "$kept_games" -mindepth 1 -maxdepth 1 -printf ' %f' 2>/dev/null) || true
        fail "No game called '$1' was added. Added games:${added:- none}."
    fi
    drop_game "$version" "$name"
    rm -rf "${kept_games:?}/$name"
    restart || fail "The game is gone, but the box did not start again. Try 'sudo dinnerbell doctor'."
    echo "The game $name is gone. Its results stay."
}

(($# == 2)) || fail "add-game takes one folder or wheel, and remove-game one name."
become_the_only_installer "$*"
version=$(readlink "$home/current")
: >"$log"
case $1 in
add-game) add_game "$2" ;;
remove-game) remove_game "$2" ;;
esac
