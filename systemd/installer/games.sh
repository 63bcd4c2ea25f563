# shellcheck shell=bash disable=SC2154  # common.sh sets the folders
# Other people's games. Each is kept as a wheel in $kept_games/NAME, and installed into every new version
# in a folder of its own, so that it replaces no file of Dinner Bell's and can be dropped whole.

drop_game() {
    local version=$1 name=$2
    rm -rf "$version/games/$name" "$version"/lib/python3*/site-packages/game-"$name".pth
}

# As the table's user, since it runs the game's code.
game_loads() {
    local version=$1 packages=$2
    (cd / && timeout 120 setpriv --reuid dinnerbell --regid dinnerbell --clear-groups \
        "$version/bin/python" -I - "$packages") <<'END'
import sys
from importlib.metadata import distributions

from appliance.kit import catalog

if not any(found.entry_points.select(group=catalog.GROUP) for found in distributions(path=sys.argv[1:])):
    sys.exit(f"This package has no entry point in the group {catalog.GROUP}.")
if catalog.notices():
    sys.exit(str(catalog.notices()[0]))
END
}

install_game() {
    local version=$1 name=$2 wheel=$3 site packages
    site=$(echo "$version"/lib/python3*/site-packages)
    packages=$version/games/$name${site#"$version"}
    drop_game "$version" "$name"
    # A game may bring libraries, but may not move Dinner Bell or any of its own to another version.
    pip_of "$version" list --format freeze --path "$site" >"$version/pins.txt" &&
        pip_of "$version" install --only-binary :all: --no-warn-script-location --constraint "$version/pins.txt" \
            --prefix "$version/games/$name" "$wheel" &&
        echo "$packages" >"$site/game-$name.pth" &&
        game_loads "$version" "$packages" && return
    drop_game "$version" "$name"
    return 1
}

install_kept_games() {
    local version=$1 wheel name
    for wheel in "$kept_games"/*/*.whl; do
        [[ -e $wheel ]] || continue
        name=$(basename "${wheel%/*}")
        install_game "$version" "$name" "$wheel" >>"$log" 2>&1 </dev/null 9>&- ||
            echo "      The game $name is left out: it did not install or load. $log says why."
    done
}

# Fails if the version has none.
drop_all_games() {
    compgen -G "$1/games/*" >/dev/null && rm -rf "$1/games" "$1"/lib/python3*/site-packages/game-*.pth
}
