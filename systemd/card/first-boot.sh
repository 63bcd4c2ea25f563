#!/usr/bin/env bash
# On the Pi: installs the program that `setup.sh card` left on the boot partition, and shows how it goes.
# The card's files are removed last, so after a power cut the next boot starts this again.
set -uo pipefail

boot=/boot/firmware
card=$boot/dinnerbell
home=/opt/dinnerbell
program=$home/source
begun=$home/setup-begun
said=/run/dinnerbell-setup/said
log=/var/log/dinnerbell-install.log
lock=/run/dinnerbell-install.lock
screen=/dev/tty1
uptime=/proc/uptime
steps=("Join the network" "Fetch system packages" "Install the games" "Get ready" "Start")
dots='' columns=80

# Whole seconds since power-on. The wall clock, and bash's SECONDS with it, jumps when the network sets it.
now() { cut -d . -f 1 "$uptime"; }

# Draws the steps, of which number $1 is under way, over a sentence in colour $2.
show() {
    local under_way=$1 colour=$2 words=$3 step line
    dots=${dots#....}.
    {
        printf '\e[?25l\e[H\e[K\n   \e[1;33mDinner Bell\e[0m is setting itself up\e[K\n\e[K\n'
        for step in "${!steps[@]}"; do
            if ((step < under_way)); then
                printf '   \e[1;32mdone\e[0m  %s\e[K\n' "${steps[step]}"
            elif ((step == under_way)); then
                printf '   \e[1m%-4s  %s\e[0m\e[K\n' "$dots" "${steps[step]}"
            else
                printf '         %s\e[K\n' "${steps[step]}"
            fi
        done
        printf '\e[K\n\e[%sm' "$colour"
        while read -r line; do printf '   %s\e[K\n' "$line"; done < <(fold -s -w $((columns - 6)) <<<"$words")
        printf '\e[0m\e[J'
    } 2>/dev/null >$screen
}

progress() { show "$1" 0 "This can take a while, and ends with a code to scan."$'\n'"Minutes so far: $(($(now) / 60))"; }

trouble() { show "$1" '1;31' "$2"; }

take_the_screen() {
    local width
    systemctl stop getty@tty1.service dinnerbell-display.service 2>/dev/null
    # Keeps systemd's own lines off it.
    kill -s RTMIN+21 1
    read -r _ width < <(stty -F $screen size 2>/dev/null)
    if ((${width:-0} >= 160)); then setfont -C $screen Lat15-TerminusBold32x16 2>/dev/null; fi
    if ((${width:-80} < 80)); then columns=$width; fi
    progress 0
}

unpack() { rm -rf $program && mkdir -p $program && tar -xzf $card/program.tar.gz --no-same-owner -C $program; }

installed() { [[ -e $home/current && ! -e $home/unfinished ]]; }

# Waits for any installer that is running.
installed_by_hand() { flock $lock true && installed; }

online() { grep -qv ' 10\.42\.42\.1/' < <(ip -o address show scope global); }

# Fails only on a box that already works, which has better things to do than wait.
wait_for_network() {
    local since advice
    since=$(now)
    until online; do
        switch_radio_on
        if (($(now) - since < 60)); then
            progress 0
        elif [[ $upgrade ]]; then
            return 1
        else
            advice="Check the Wi-Fi name and password that you gave Imager, and flash the card again."
            has_country || advice="Wi-Fi is off, since Imager was given no Wi-Fi and no country."
            trouble 0 "The box is not on a network, and needs the internet once. $advice Or plug in a network cable: it goes on by itself."
        fi
        sleep 5
    done
}

# The last of the installer's "[n/5]" lines, as one of our steps.
step_reached() {
    case $(<$said) in
    *"[5/5]"*) echo 4 ;;
    *"[3/5]"*) echo 3 ;;
    *"[2/5]"*) echo 2 ;;
    *) echo 1 ;;
    esac
}

try_once() {
    local options=() installer
    if [[ -e $card/more-phones ]]; then options+=(--more-phones); fi
    : >$said
    # Imager's own settings may be installing packages.
    { timeout 600 cloud-init status --wait &>/dev/null; bash $program/setup.sh install --yes "${options[@]}"; } &>$said &
    installer=$!
    while kill -0 $installer 2>/dev/null; do
        progress "$(step_reached)"
        sleep 5
    done
    wait $installer
}

# The installer's first sentence of complaint. What it quotes from its log is indented.
fault() { sed -n '/^\[1\/5\]/,$p' $said | grep -vE '^(\[| |$)' | head -n 1 | sed 's/ The whole log is .*//' | grep . || head -n 1 $said; }

# On the boot partition, where a laptop can read it.
leave_a_note() { cat $said $log >$boot/dinnerbell-log.txt 2>/dev/null; sync; }

count_down() {
    local until=$(($(now) + $1))
    while (($(now) < until)); do
        trouble "$2" "${3//SECONDS/$((until - $(now)))}"
        sleep 5
    done
}

# Its owner may log in meanwhile and install by hand, and that install must not be stopped or undone.
install_at_all_costs() {
    local pause=15 noted='' why
    until wait_for_network && { installed_by_hand || try_once; }; do
        installed_by_hand && break
        why=$(fault)
        [[ $why == "$noted" ]] || leave_a_note
        noted=$why
        # A table that came up badly holds the screen, and may start its hotspot.
        systemctl stop dinnerbell.service dinnerbell-display.service 2>/dev/null
        nmcli connection delete id dinnerbell-hotspot &>/dev/null
        count_down $pause "$(step_reached)" "$why Trying again in SECONDS seconds. The details are on the card, in dinnerbell-log.txt."
        pause=$((pause < 120 ? pause * 2 : pause))
    done
}

upgrade_or_carry_on() {
    echo "The box was not on a network." >$said
    wait_for_network && try_once && return
    leave_a_note
    systemctl stop dinnerbell-display.service
    count_down 30 "$(step_reached)" "$(fault) The old version stays, and starts in SECONDS seconds."
    return 1
}

finish() {
    rm -f $card/program.tar.gz $boot/vendor-data $begun
    rm -rf $card
    sync
    printf '\e[H\e[J' 2>/dev/null >$screen
    if [[ -e /run/dinnerbell-needs-restart ]]; then
        systemctl reboot
    else
        # A failure here would have this script run again, and call the missing files damaged.
        systemctl start dinnerbell.service dinnerbell-display.service || true
    fi
}

# Tests want only the functions.
[[ ${BASH_SOURCE[0]} == "$0" ]] || return 0

upgrade=''
if installed; then upgrade=yes; fi
take_the_screen
if ! unpack; then
    damaged="Dinner Bell's files on this card are damaged, or the card is full. Put it in your computer and run ./setup.sh card again."
    until count_down 30 0 "$damaged" && [[ $upgrade ]]; do :; done
    finish
    exit
fi
# shellcheck source=systemd/installer/common.sh
source $program/systemd/installer/common.sh
switch_radio_on
# A power cut may have left apt with half of what it fetched.
if [[ -e $begun ]]; then rm -rf /var/lib/apt/lists/* /var/cache/apt/*.bin /var/cache/apt/archives/*.deb; fi
touch $begun
sync
if [[ $upgrade ]]; then upgrade_or_carry_on; else install_at_all_costs; fi && rm -f $boot/dinnerbell-log.txt
finish
