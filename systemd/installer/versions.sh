# shellcheck shell=bash disable=SC2154  # common.sh sets the folders
# Moving from one installed version to another, and back. The power may go between any two commands.

place() {
    local version=$1 file=$2 mode=0644
    if [[ $file == *.sh ]]; then mode=0755; fi
    install -D -m "$mode" "$version/systemd/$file" "${placed[$file]}"
}

point_at() {
    local file
    for file in "${!placed[@]}"; do
        if [[ -e $1/systemd/$file ]]; then place "$1" "$file"; fi
    done
    # The version is on the card before the link is.
    sync
    ln -sfn "$1" "$home/next"
    mv -T "$home/next" "$home/current"
    systemctl --quiet enable "${units[@]}" "${helpers[@]}"
    sync
}

# From here until end_trial, the next boot would go back to the old version.
begin_trial() {
    local old=$1 new=$2 file
    # The new version may convert the data into something that the old one cannot read.
    rm -rf "$data_before"
    cp -a "$data" "$data_before"
    ln -sfn "$old" "$new/previous"
    # The old version may be from before these existed.
    for file in "${helpers[@]}"; do [[ -s ${placed[$file]} ]] || place "$new" "$file"; done
    systemctl --quiet enable dinnerbell-roll-back.service
    sync
    ln -sfn "$new" "$on_trial"
    sync
}

end_trial() {
    rm -f "$on_trial"
    sync
    rm -rf "$data_before"
}

# Safe to begin again from the top, wherever it was cut short.
roll_back() {
    [[ -L $on_trial ]] || return 0
    if [[ -d $data_before ]]; then
        rm -rf "$data"
        mv "$data_before" "$data"
    fi
    point_at "$(readlink "$on_trial/previous")"
    end_trial
}

# All but the current one, whether replaced or left by a failed try or a power cut.
drop_other_versions() {
    find "$home" -mindepth 1 -maxdepth 1 -name 'version-*' ! -path "$(readlink "$home/current")" -exec rm -rf {} +
}
