#!/usr/bin/env bash
# Undoes install.sh. The data stays unless --purge is given.
set -euo pipefail

if [[ $(uname -s) != Linux ]]; then
    echo "The appliance runs on Raspberry Pi OS, so there is nothing to uninstall here." >&2
    exit 1
fi
# shellcheck source=systemd/installer/common.sh
source "$(dirname "$0")/common.sh"

[[ $* == "" || $* == --purge ]] || fail "uninstall does not know '$*'. It takes only --purge."
become_the_only_installer uninstall
# Ending the hotspot ends any SSH session on it.
trap '' HUP PIPE

for unit in "${units[@]}" "${helpers[@]}"; do
    [[ -e ${placed[$unit]} ]] || continue
    if booted; then systemctl stop "$unit"; fi
    systemctl --quiet disable "$unit"
done
free_screens ""
if [[ -e $home/chose-firmware ]]; then restore_firmware; fi
rm -rf "${placed[@]}" "$home" "$data_before" "$log" "$needs_restart" /run/dinnerbell /run/dinnerbell-doctor
# It holds only the display's cookie.
rm -rf /var/lib/dinnerbell-display

if [[ $* == --purge ]]; then
    rm -rf "$data" "$kept_games"
    outcome="Its games, packs and settings are deleted."
elif [[ -d $data ]]; then
    # The next user to be added may get the table's number.
    chown -R root: "$data"
    outcome="Its games, packs and settings are still in $data; --purge deletes them."
else
    outcome="It had no data."
fi
for user in dinnerbell-display dinnerbell; do
    if id "$user" &>/dev/null; then userdel --force "$user" 2>/dev/null; fi
done
if getent group dinnerbell >/dev/null; then groupdel dinnerbell; fi

if booted; then
    reload_system
    systemctl reset-failed "${units[@]}" 2>/dev/null || true
    systemctl start getty@tty1.service || true
    nmcli connection delete id dinnerbell-hotspot &>/dev/null || true
fi
echo "Dinner Bell is uninstalled. $outcome"
echo "System packages and saved Wi-Fi networks stay, since other programs may use them."
