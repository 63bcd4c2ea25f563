# shellcheck shell=bash disable=SC2034  # used by the scripts that source this one
# What the installer's scripts share.

# shellcheck source=systemd/installer/radio.sh
source "$(dirname "${BASH_SOURCE[0]}")/radio.sh"
# shellcheck source=systemd/installer/screen.sh
source "$(dirname "${BASH_SOURCE[0]}")/screen.sh"
# shellcheck source=systemd/installer/versions.sh
source "$(dirname "${BASH_SOURCE[0]}")/versions.sh"

home=/opt/dinnerbell
data=/var/lib/dinnerbell
data_before=/var/lib/dinnerbell.before-upgrade
kept_games=/var/lib/dinnerbell-games
# Until a first install has come up, there is no old version to upgrade or to go back to.
unfinished=$home/unfinished
# A link to the new version, from just before an upgrade switches to it until it has been seen to run.
on_trial=$home/on-trial
needs_restart=/run/dinnerbell-needs-restart
log=/var/log/dinnerbell-install.log
units=(dinnerbell.service dinnerbell-display.service)
helpers=(dinnerbell-screen.service dinnerbell-wifi.service dinnerbell-roll-back.service)

packages=(
    python3-venv python3-pip ca-certificates
    # Without libgl1 the screen stays black, with no error.
    libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri libudev1
    fonts-noto-color-emoji fonts-dejavu-core fonts-droid-fallback fonts-noto-core fonts-nanum
    # SDL is silent without the system's libasound. This brings it, under whichever name the release uses.
    alsa-utils
    network-manager wpasupplicant dnsmasq-base iw polkitd avahi-daemon avahi-utils
)

# Each file of systemd/, and where it goes.
declare -A placed=(
    [dinnerbell.service]=/etc/systemd/system/dinnerbell.service
    [dinnerbell-display.service]=/etc/systemd/system/dinnerbell-display.service
    [dinnerbell-screen.service]=/etc/systemd/system/dinnerbell-screen.service
    [dinnerbell-wifi.service]=/etc/systemd/system/dinnerbell-wifi.service
    [dinnerbell-roll-back.service]=/etc/systemd/system/dinnerbell-roll-back.service
    [getty.conf]=/etc/systemd/system/getty@tty1.service.d/dinnerbell.conf
    [journald.conf]=/etc/systemd/journald.conf.d/dinnerbell.conf
    [polkit.rules]=/etc/polkit-1/rules.d/50-dinnerbell.rules
    [networkmanager.conf]=/etc/NetworkManager/conf.d/dinnerbell.conf
    [dnsmasq.conf]=/etc/NetworkManager/dnsmasq-shared.d/dinnerbell.conf
    [dinnerbell.sh]=/usr/local/bin/dinnerbell
)

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# False while an image is being prepared in a chroot.
booted() { [[ -d /run/systemd/system ]] && ! systemd-detect-virt --quiet --chroot; }

become_the_only_installer() {
    [[ $(id -u) == 0 ]] || fail "This changes the system, so it needs sudo: sudo ./setup.sh $1"
    umask 022
    PATH=/usr/sbin:/usr/bin:/sbin:/bin
    exec 9>/run/dinnerbell-install.lock
    flock --nonblock 9 || fail "Another install or uninstall is running. Wait for it to end."
}

# Keeps a command's output in the log, and shows the end of it if the command fails.
logged() {
    local sentence=$1
    shift
    "$@" >>"$log" 2>&1 </dev/null 9>&- && return
    tail -n 12 "$log" | sed 's/^/    /' >&2
    fail "$sentence The whole log is $log."
}

# /tmp may be in memory, and a Zero 2 W has little.
pip_of() { TMPDIR=/var/tmp "$1/bin/python" -I -m pip --no-cache-dir --disable-pip-version-check "${@:2}"; }

reload_system() {
    systemctl daemon-reload
    systemctl try-restart systemd-journald.service
    # A reload, since a restart would drop an SSH session on Wi-Fi.
    nmcli general reload conf 2>/dev/null || true
}

answers() {
    python3 - <<'END' 2>>"$log"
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
    systemctl stop getty@tty1.service
    systemctl restart "${units[@]}" 2>>"$log" || return
    started=$(systemctl show --value -p InvocationID "${units[@]}")
    sleep 10
    # A small Pi is at its busiest now, and may miss a question.
    { answers || answers || answers; } && systemctl --quiet is-active "${units[0]}" && systemctl --quiet is-active "${units[1]}" &&
        [[ $(systemctl show --value -p InvocationID "${units[@]}") == "$started" ]]
}
