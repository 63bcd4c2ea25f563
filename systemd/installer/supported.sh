# shellcheck shell=bash
# Prints why this system cannot be the appliance, or nothing if it can. ROOT is "" but in tests.

why_unsupported() {
    local root=$1 release architecture room
    local flash="Flash Raspberry Pi OS Lite (64-bit), Bookworm or Trixie."
    local play="To play on this computer as it is, run ./setup.sh play"
    if ! command -v dpkg >/dev/null || [[ ! -r $root/etc/os-release ]]; then
        echo "The appliance needs Raspberry Pi OS. $play"
        return
    fi
    # Not uname: 32-bit Raspberry Pi OS runs a 64-bit kernel on newer boards.
    architecture=$(dpkg --print-architecture)
    release=$(sed -n 's/^VERSION_CODENAME=//p' "$root/etc/os-release" | tr -d '"')
    room=$(df --output=avail -m "$root/opt" | tail -n 1)
    if [[ $architecture == armhf || $architecture == armel || $architecture == i386 ]]; then
        echo "This system is 32-bit ($architecture), and the display needs 64 bits. $flash"
    elif [[ $architecture != arm64 && $architecture != amd64 ]]; then
        echo "The appliance does not run on $architecture. It needs a Raspberry Pi Zero 2 W, 3, 4 or 5."
    elif [[ $release != bookworm && $release != trixie ]]; then
        echo "This system is ${release:-of an unknown release}, which the appliance does not support. $flash $play"
    elif [[ ! -x $root/lib/systemd/systemd ]]; then
        echo "This system has no systemd, which the appliance needs. $play"
    elif [[ -e $root/etc/systemd/system/display-manager.service ]] && boots_to_desktop "$root"; then
        echo "This system starts a desktop, which would hold the screen. Run 'sudo systemctl set-default" \
            "multi-user.target' and reboot, then try again. $play"
    elif ((room < 1000)); then
        echo "The card has $((room)) MB free, and installing needs 1000 MB. Make room, then try again."
    fi
}

boots_to_desktop() { [[ $(readlink "$1/etc/systemd/system/default.target") != */multi-user.target ]]; }
