# shellcheck shell=bash disable=SC2034  # used by the scripts that source this one
# What install.sh and uninstall.sh share.

home=/opt/dinnerbell
data=/var/lib/dinnerbell
data_before=/var/lib/dinnerbell.before-upgrade
log=/var/log/dinnerbell-install.log
units=(dinnerbell.service dinnerbell-display.service)

# Each file of systemd/, and where it goes.
declare -A placed=(
    [dinnerbell.service]=/etc/systemd/system/dinnerbell.service
    [dinnerbell-display.service]=/etc/systemd/system/dinnerbell-display.service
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

reload_system() {
    systemctl daemon-reload
    systemctl try-restart systemd-journald.service
    # A reload, since a restart would drop an SSH session on Wi-Fi.
    nmcli general reload conf 2>/dev/null || true
}
