# shellcheck shell=bash disable=SC2154  # common.sh sets the folders
# The Wi-Fi radio: its country, its switch and its firmware.

firmware=cyfmac43455-sdio.bin

# update-alternatives takes a path only as it was registered, under /lib or /usr/lib.
roomy_firmware() { update-alternatives --list "$firmware" 2>/dev/null | grep -e '-minimal\.bin$'; }

has_country() {
    grep -qsE 'ieee80211_regdom=[A-Z]|^ *regulatory-domain:' /proc/cmdline /boot/firmware/{cmdline.txt,network-config}
}

# Pi OS ships NetworkManager with the radio off, and a country that Imager sets can leave it so.
switch_radio_on() {
    local state=/var/lib/NetworkManager/NetworkManager.state
    has_country || return 0
    if booted && nmcli radio wifi on 2>/dev/null; then return; fi
    if [[ -f $state ]]; then sed -i 's/^WirelessEnabled=false/WirelessEnabled=true/' "$state"; fi
}

# Every card has the file, but a Zero 2 W and a Pi 3 Model B have another chip.
could_hold_more_phones() {
    [[ $(roomy_firmware) ]] && ! grep -qsaE 'Zero|Pi 3 Model B Rev' /proc/device-tree/model
}

holds_more_phones() { [[ $(readlink "/etc/alternatives/$firmware") == *-minimal.bin ]]; }

hold_more_phones() { update-alternatives --set "$firmware" "$(roomy_firmware)"; }

restore_firmware() { update-alternatives --quiet --auto "$firmware"; }

# The box works without it, so a failure does not stop an install.
choose_roomy_firmware() {
    if holds_more_phones; then return; fi
    if ! could_hold_more_phones; then
        echo "      --more-phones is left out: it needs the Wi-Fi chip of a Pi 3B+, 4 or 5."
    elif hold_more_phones >>"$log" 2>&1; then
        touch "$home/chose-firmware" "$needs_restart"
    else
        echo "      --more-phones is left out: the firmware could not be chosen. $log says why."
    fi
}
