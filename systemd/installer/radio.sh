# shellcheck shell=bash
# The Wi-Fi radio: its country, its switch and its firmware.

firmware=cyfmac43455-sdio.bin
roomy_firmware=/lib/firmware/cypress/cyfmac43455-sdio-minimal.bin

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
    [[ -e $roomy_firmware ]] && ! grep -qsaE 'Zero|Pi 3 Model B Rev' /proc/device-tree/model
}

holds_more_phones() { [[ $(readlink "/etc/alternatives/$firmware") == *-minimal.bin ]]; }

hold_more_phones() { update-alternatives --set "$firmware" "$roomy_firmware"; }

restore_firmware() { update-alternatives --quiet --auto "$firmware"; }
