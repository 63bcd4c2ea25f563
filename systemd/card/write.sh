#!/bin/sh
# `setup.sh card`: leaves Dinner Bell on a card's boot partition, to install itself at first boot.
# Plain sh, and no GNU options, for macOS. Imager's files are only read: cloud-init takes ours from
# vendor-data, which Imager does not use.
set -eu

checkout=$(cd "$(dirname "$0")/../.." && pwd -P)
flash="In Raspberry Pi Imager 2.0 or later, flash Raspberry Pi OS Lite (64-bit), the Trixie release."
where="It is called bootfs: /Volumes/bootfs on a Mac, often /media/YOU/bootfs on Linux. If it is not there, take the card out and put it in again."
boot='' more_phones=''

refuse() {
    printf '%s\n' "$@" "Nothing was changed." >&2
    exit 1
}

# Whether a line of one of Imager's files, other than a comment, begins so.
sets() { grep -qsE "^[[:space:]]*($2)" "$boot/$1"; }

check_the_card() {
    [ -d "$boot" ] || refuse "There is no folder '$boot'. Give the card's boot partition." "$where"
    if [ ! -f "$boot/cmdline.txt" ] || [ ! -f "$boot/config.txt" ]; then
        refuse "'$boot' is not the boot partition of a Raspberry Pi's card." "$where"
    elif [ ! -f "$boot/user-data" ] || [ ! -f "$boot/meta-data" ]; then
        refuse "This card's system cannot install anything by itself: it may be Bookworm, or an early Trixie." \
            "$flash Or install over SSH, as docs/upkeep.md tells."
    elif [ -f "$boot/firstrun.sh" ]; then
        refuse "This card was written by Imager 1, whose settings Trixie ignores." "$flash"
    elif [ -f "$boot/vmlinuz" ] || { [ -f "$boot/issue.txt" ] && ! grep -q 'Raspberry Pi' "$boot/issue.txt"; }; then
        refuse "This card does not hold Raspberry Pi OS." "$flash"
    elif [ -f "$boot/kernel7.img" ] || [ -f "$boot/kernel7l.img" ] || [ -f "$boot/kernel.img" ]; then
        refuse "This card holds the 32-bit system, and the display needs 64 bits." "$flash"
    elif grep -qs 'stage[3-5]' "$boot/issue.txt"; then
        refuse "This card holds the system with a desktop, which would take the screen." "$flash"
    elif sets vendor-data '[^#[:space:]]' && ! grep -q '^# Dinner Bell' "$boot/vendor-data"; then
        refuse "This card already has a vendor-data file of someone else's, and Dinner Bell needs that name."
    elif [ ! -w "$boot" ]; then
        refuse "You may not write to '$boot'. Is the card's lock switch on, or is it mounted for another user?"
    fi
}

# The program comes last and whole, since the Pi takes it as the sign to start.
copy() {
    mkdir -p "$card" &&
        cp "$checkout/systemd/card/first-boot.sh" "$checkout/systemd/card/dinnerbell-setup.service" \
            "$checkout/systemd/getty.conf" "$card" &&
        cp "$checkout/systemd/card/vendor-data" "$boot/vendor-data" &&
        if [ "$more_phones" ]; then : >"$card/more-phones"; else rm -f "$card/more-phones"; fi &&
        COPYFILE_DISABLE=1 tar -czf "$card/program.new" -C "$checkout" --exclude __pycache__ --exclude .DS_Store \
            appliance docs hardware systemd web LICENSE README.md pyproject.toml requirements.lock setup.sh &&
        gzip -t <"$card/program.new" &&
        mv -f "$card/program.new" "$card/program.tar.gz"
}

for argument; do
    case $argument in
    --more-phones) more_phones=yes ;;
    -*) refuse "card does not know '$argument'. It takes a folder, and --more-phones." ;;
    *)
        [ -z "$boot" ] || refuse "card takes one folder. Put quotes round a name that has spaces."
        boot=$argument
        ;;
    esac
done
[ "$boot" ] || refuse "Give the card's boot partition: ./setup.sh card FOLDER" "$where"
check_the_card
card=$(cd "$boot" && pwd -P)/dinnerbell
if ! copy; then
    rm -f "$card/program.new"
    if [ ! -f "$card/program.tar.gz" ]; then rm -rf "$card" "$boot/vendor-data"; fi
    echo "Could not copy Dinner Bell to the card. Is it full, or was it pulled out? Imager's settings are as they were." >&2
    exit 1
fi
sync

echo "Dinner Bell is on the card. Eject it, put it in the Pi, connect a screen and plug the Pi in."
echo "It installs itself, which needs the internet once, and ends with a code to scan."
sets network-config 'access-points:' ||
    echo "Note: Imager was given no Wi-Fi, so the Pi needs a network cable until it is done."
sets user-data 'users?:' ||
    echo "Note: Imager was given no user, so you will not be able to log in. Playing needs no login."
grep -qw resize "$boot/cmdline.txt" ||
    echo "Note: this card seems to have been in a Pi already. Unless Dinner Bell was first put on it this way, flash it again first."
