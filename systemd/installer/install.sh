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

packages=(
    python3-venv python3-pip ca-certificates
    # Without libgl1 the screen stays black, with no error.
    libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri libudev1
    fonts-noto-color-emoji fonts-dejavu-core fonts-droid-fallback
    network-manager wpasupplicant dnsmasq-base iw polkitd avahi-daemon avahi-utils
)
country='' agreed='' old='' new='' stage=preparing steps=0

read_options() {
    while (($#)); do
        case $1 in
        --yes) agreed=yes ;;
        --country)
            country=${2:-}
            [[ $country =~ ^[A-Za-z]{2}$ ]] || fail "--country takes two letters, such as GB or US."
            shift
            ;;
        *) fail "install does not know '$1'. It takes --country XX and --yes." ;;
        esac
        shift
    done
}

on_a_pi() { command -v raspi-config >/dev/null; }

lacks_country() { on_a_pi && ! grep -qs ieee80211_regdom= /proc/cmdline /boot/firmware/cmdline.txt; }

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
  - turn Wi-Fi power saving off, and keep system logs in memory to spare the SD card
'sudo ./setup.sh uninstall' undoes it.
END
    [[ -t 0 && ! $agreed ]] || return 0
    read -r -p "Go on? [Y/n] " answer
    [[ ${answer:-y} == [Yy]* ]] || fail "Nothing was changed."
    while [[ ! $country ]] && lacks_country; do
        read -r -p "Wi-Fi stays off until it has a country. Two letters, such as GB or US: " answer
        if [[ $answer =~ ^[A-Za-z]{2}$ ]]; then country=$answer; fi
    done
}

step() { printf '[%d/5] %s\n' $((++steps)) "$1"; }

# Keeps a command's output in the log, and shows the end of it if the command fails.
logged() {
    local sentence=$1
    shift
    "$@" >>"$log" 2>&1 </dev/null 9>&- && return
    tail -n 12 "$log" | sed 's/^/    /' >&2
    fail "$sentence The whole log is $log."
}

add_packages() {
    local package missing=()
    # lgpio has no wheel for every Python, and only Raspberry Pi OS packages it.
    if on_a_pi; then packages+=(python3-lgpio); fi
    for package in "${packages[@]}"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "      ${missing[*]}" | fmt -w 100
    logged "Could not fetch the list of packages. Is the internet there?" apt-get update
    logged "Could not install the system packages. Is the internet there?" env DEBIAN_FRONTEND=noninteractive \
        apt-get -y -o DPkg::Lock::Timeout=300 install --no-install-recommends "${missing[@]}"
}

build() {
    mkdir -p "$home"
    new=$(mktemp -d "$home/version-XXXXXX")
    chmod 755 "$new"
    # The system's packages are there for pip and lgpio alone, so everything else is installed afresh.
    logged "Could not make a Python environment." python3 -m venv --system-site-packages --without-pip "$new"
    # /tmp may be in memory, and a Zero 2 W has little.
    logged "Could not download or build the program. Is the internet there?" env TMPDIR=/var/tmp \
        "$new/bin/python" -m pip install --ignore-installed --only-binary :all: --no-cache-dir \
        --disable-pip-version-check "$checkout"
    logged "The new version does not run." "$new/bin/python" -I -c 'import appliance.wiring.running, appliance.display.app'
    # Kept with the version, so that going back to it brings back its units too.
    cp -r "$checkout/systemd" "$new/systemd"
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
}

point_at() {
    local file mode
    for file in "${!placed[@]}"; do
        [[ -e $1/systemd/$file ]] || continue
        if [[ $file == *.sh ]]; then mode=0755; else mode=0644; fi
        install -D -m "$mode" "$1/systemd/$file" "${placed[$file]}"
    done
    # The version is on the card before the link is, in case the power goes.
    sync
    ln -sfn "$1" "$home/next"
    mv -T "$home/next" "$home/current"
    systemctl --quiet enable "${units[@]}"
    sync
}

switch_over() {
    if [[ $old ]]; then
        stage=stopped
        if booted; then systemctl stop "${units[@]}"; fi
        # The new version may convert the data into something that the old one cannot read.
        rm -rf "$data_before"
        cp -a "$data" "$data_before"
    fi
    stage=switched
    point_at "$new"
}

answers() {
    python3 - <<'END' 2>/dev/null
import http.client, json
table = http.client.HTTPConnection("127.0.0.1", timeout=20)
for path in ("/", "/api/view", "/api/health"):
    table.request("GET", path)
    answer = table.getresponse()
    body = answer.read()
    assert answer.status == 200
assert json.loads(body)["ok"]
END
}

# Both services start, and are still the same processes a little later, with the table answering.
start() {
    local started
    reload_system
    systemctl restart "${units[@]}" 2>>"$log" || return
    started=$(systemctl show --value -p InvocationID "${units[@]}")
    sleep 10
    answers && systemctl --quiet is-active "${units[0]}" && systemctl --quiet is-active "${units[1]}" &&
        [[ $(systemctl show --value -p InvocationID "${units[@]}") == "$started" ]]
}

start_new() {
    local radio since
    since=$(date +@%s)
    if ! start; then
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
        echo "It is installed, and keeps trying to start. 'sudo dinnerbell doctor' may say what is wrong." >&2
        return
    fi
    if [[ $stage == switched ]]; then
        booted && systemctl stop "${units[@]}"
        rm -rf "$data"
        mv "$data_before" "$data"
        point_at "$old"
    fi
    [[ ! $new ]] || rm -rf "$new"
    [[ $old ]] || return
    if [[ $stage == preparing ]] || ! booted || start; then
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
    if lacks_country; then
        echo "Wi-Fi has no country yet, so there can be no hotspot: sudo raspi-config nonint do_wifi_country XX"
    fi
}

read_options "$@"
become_the_only_installer install
if [[ -e $home/current ]]; then old=$(readlink "$home/current"); fi
if [[ ! $old ]] && booted && [[ $(ss -Hltn 'sport = :80') ]]; then
    fail "Another program has port 80; 'sudo ss -ltnp' names it. Stop it, then try again." "Nothing was changed."
fi
say_the_plan
: >"$log"
trap put_things_back EXIT
step "System packages"
add_packages
step "The program and its libraries (some minutes on a small Pi)"
build
step "Users and folders"
prepare_system
step "Services"
switch_over
step "Starting"
if booted; then start_new; fi
trap - EXIT
rm -rf "$data_before"
find "$home" -mindepth 1 -maxdepth 1 -name 'version-*' ! -path "$new" -exec rm -rf {} +
say_done
