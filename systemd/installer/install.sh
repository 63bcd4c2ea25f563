#!/usr/bin/env bash
# Makes this Pi the appliance, or upgrades it. Each version gets a folder of its own, and
# /opt/dinnerbell/current moves to it only once it is whole, and moves back if it does not run.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd -P)
# shellcheck source=systemd/installer/supported.sh
source "$checkout/systemd/installer/supported.sh"
why_not=$(why_unsupported "")
if [[ $why_not ]]; then
    printf '%s\nNothing was changed.\n' "$why_not" >&2
    exit 1
fi
# shellcheck source=systemd/installer/common.sh
source "$checkout/systemd/installer/common.sh"
# shellcheck source=systemd/installer/games.sh
source "$checkout/systemd/installer/games.sh"

country='' agreed='' more_phones='' old='' new='' stage=preparing steps=0

read_options() {
    while (($#)); do
        case $1 in
        --yes) agreed=yes ;;
        --more-phones) more_phones=yes ;;
        --country)
            country=${2:-}
            [[ $country =~ ^[A-Za-z]{2}$ ]] || fail "--country takes two letters, such as GB or US."
            shift
            ;;
        *) fail "install does not know '$1'. It takes --country XX, --more-phones and --yes." ;;
        esac
        shift
    done
}

on_a_pi() { command -v raspi-config >/dev/null; }

lacks_country() { on_a_pi && ! has_country; }

say_the_plan() {
    if [[ $old ]]; then
        echo "This upgrades Dinner Bell. Games, packs and settings stay, and so does the old version if the new one fails."
        return
    fi
    cat <<END
This makes $(uname -n) a Dinner Bell box. It will:
  - install system packages for the screen, fonts, pins and Wi-Fi
  - put the program in $home, its data in $data, and 'dinnerbell' on the PATH
  - add two users, dinnerbell and dinnerbell-display, and a service for each that starts at boot
  - take port 80, the name dinnerbell.local, and the screen (in place of its login prompt)
  - let the box choose the Wi-Fi, start a hotspot and shut down
  - keep a 4K TV at 1080p, by a word in /boot/firmware/cmdline.txt
  - switch Wi-Fi on and its power saving off, and keep system logs in memory to spare the SD card
'sudo ./setup.sh uninstall' undoes it.
END
    [[ -t 0 && ! $agreed ]] || return 0
    read -r -p "Go on? [Y/n] " answer
    [[ ${answer:-y} == [Yy]* ]] || fail "Nothing was changed."
    while [[ ! $country ]] && lacks_country; do
        read -r -p "Wi-Fi stays off until it has a country. Two letters, such as GB or US: " answer
        if [[ $answer =~ ^[A-Za-z]{2}$ ]]; then country=$answer; fi
    done
    if [[ ! $more_phones ]] && could_hold_more_phones && ! holds_more_phones; then
        echo "The box's hotspot holds about 8 phones. Other firmware holds 19, but roams less well on mesh Wi-Fi."
        read -r -p "Use it? [y/N] " answer
        if [[ $answer == [Yy]* ]]; then more_phones=yes; fi
    fi
}

step() { printf '[%d/5] %s\n' $((++steps)) "$1"; }

add_packages() {
    local package missing=()
    # Finishes what a power cut interrupted. What it cannot, apt mends below.
    dpkg --configure -a >>"$log" 2>&1 </dev/null 9>&- || true
    # lgpio has no wheel for every Python, and only Raspberry Pi OS packages it.
    if on_a_pi; then packages+=(python3-lgpio); fi
    for package in "${packages[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "      ${missing[*]}" | fmt -w 100
    logged "Could not fetch the list of packages. Is the internet there?" apt-get update
    logged "Could not install the system packages. Is the internet there?" env DEBIAN_FRONTEND=noninteractive \
        apt-get -y -o DPkg::Lock::Timeout=300 install --fix-broken --no-install-recommends "${missing[@]}"
}

build() {
    drop_other_versions
    new=$(mktemp -d "$home/version-XXXXXX")
    chmod 755 "$new"
    # The system's packages are there for pip and lgpio alone, so everything else is installed afresh.
    logged "Could not make a Python environment." python3 -m venv --system-site-packages --without-pip "$new"
    logged "Could not download the program's libraries. Is the internet there?" pip_of "$new" install \
        --ignore-installed --only-binary :all: --require-hashes --requirement "$checkout/requirements.lock"
    logged "Could not build the program." pip_of "$new" install \
        --ignore-installed --no-index --no-deps --no-build-isolation "$checkout"
    logged "The new version does not run." "$new/bin/python" -I -c \
        'import appliance.wiring.running, appliance.display.app, web.pages.templating as it; it.compile_all()'
    # Kept with the version, so that going back to it brings back its units too.
    cp -R "$checkout/systemd" "$new/systemd"
}

add_user() {
    local user=$1 group
    shift
    id "$user" &>/dev/null ||
        useradd --system --gid dinnerbell --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin "$user"
    # Here rather than in the units, where a group that does not exist stops the service.
    for group in "$@"; do
        if getent group "$group" >/dev/null; then usermod --append --groups "$group" "$user"; fi
    done
}

prepare_system() {
    groupadd --system --force dinnerbell
    add_user dinnerbell gpio
    add_user dinnerbell-display video render input audio
    install -d -m 0700 "$data"
    chown -R dinnerbell: "$data"
    if [[ $country ]] && on_a_pi; then
        logged "Could not set the Wi-Fi country to $country." raspi-config nonint do_wifi_country "${country^^}"
    fi
    switch_radio_on
}

switch_over() {
    if [[ $old ]]; then
        stage=stopped
        if booted; then systemctl stop "${units[@]}"; fi
        begin_trial "$old" "$new"
    fi
    stage=switched
    point_at "$new"
}

start_without_added_games() {
    drop_all_games "$new" && start &&
        echo "      The added games are left out: the box does not start with them. Add each again to find which."
}

start_new() {
    local radio since
    since=$(date +@%s)
    # The display ends a login on the Pi's own screen, and the install must outlive that.
    trap '' HUP
    reload_system
    if ! start && ! start_without_added_games; then
        journalctl --no-pager -o cat --since "$since" -n 20 -t dinnerbell -t dinnerbell-display |
            tee -a "$log" | sed 's/^/    /' >&2
        fail "The new version did not come up."
    fi
    # NetworkManager's setting counts from the next connection; this is for the present one.
    for radio in /sys/class/net/*/wireless; do
        iw dev "$(basename "${radio%/*}")" set power_save off 2>/dev/null || true
    done
}

# Runs however the script ends: an error, Ctrl-C or a lost SSH session.
put_things_back() {
    set +e
    trap '' HUP INT TERM PIPE
    if [[ $stage == switched && ! $old ]]; then
        echo "It keeps trying to start. 'sudo dinnerbell doctor' may say what is wrong; then install again." >&2
        return
    fi
    if [[ $stage == switched ]] && booted; then systemctl stop "${units[@]}"; fi
    roll_back
    [[ ! $new ]] || rm -rf "$new"
    [[ $old ]] || return
    if [[ $stage == preparing ]] || ! booted || { reload_system && start; }; then
        echo "The old version stays, with its games, packs and settings." >&2
    else
        echo "The old version is back with its data, but did not start. Try 'sudo dinnerbell doctor'." >&2
    fi
}

say_done() {
    if ! booted; then
        echo "Installed. Dinner Bell starts when this system boots."
        return
    fi
    echo "Dinner Bell is running, and starts whenever the box is plugged in."
    echo "Scan the code on its screen, or open http://dinnerbell.local on a phone."
    echo "To check the bell and the buzzer: sudo dinnerbell doctor"
    if [[ -e $needs_restart ]]; then echo "Restart it once, for the screen's size or the Wi-Fi firmware: sudo reboot"; fi
    if lacks_country; then
        echo "Wi-Fi has no country yet, so there can be no hotspot: sudo ./setup.sh install --country XX"
    fi
}

read_options "$@"
become_the_only_installer install
# An installer that was killed may have left its version on trial.
if [[ -L $on_trial ]]; then
    if booted; then systemctl stop "${units[@]}"; fi
    roll_back
    if booted; then systemctl --no-block start "${units[@]}"; fi
fi
if [[ -e $home/current && ! -e $unfinished ]]; then old=$(readlink "$home/current"); fi
if [[ ! -e $home/current ]] && booted && [[ $(ss -Hltn 'sport = :80') ]]; then
    fail "Another program has port 80; 'sudo ss -ltnp' names it. Stop it, then try again." "Nothing was changed."
fi
say_the_plan
: >"$log"
mkdir -p "$home"
[[ $old ]] || touch "$unfinished"
trap put_things_back EXIT
step "System packages"
add_packages
step "The program and its libraries (some minutes on a small Pi)"
build
step "Users, Wi-Fi and added games"
prepare_system
if [[ $more_phones ]]; then choose_roomy_firmware; fi
install_kept_games "$new"
step "Services"
switch_over
step "Starting"
if booted; then start_new; fi
trap - EXIT
end_trial
rm -f "$unfinished"
# The copy that a card brought is out of date once another has been installed.
[[ $checkout == "$home/source" ]] || rm -rf "$home/source"
if booted && fit_screens ""; then touch "$needs_restart"; fi
drop_other_versions
sync
say_done
