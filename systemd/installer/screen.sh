#!/usr/bin/env bash
# Keeps a 4K TV at 1080p, through the kernel's command line. A fixed line there would blank a smaller
# screen, so this runs at each boot, and restarts the box once when it meets the other kind of screen.
# In each function ROOT is "" but in tests.

full_hd=1920x1080@60

# Replaces the words of cmdline.txt. A Pi does not boot from half a line, so the old file stays until then.
write_cmdline() {
    local file=$1/boot/firmware/cmdline.txt
    shift
    echo "$*" >"$file.new" && sync "$file.new" && mv "$file.new" "$file" && sync "$file"
}

# Succeeds if it changed cmdline.txt. A port with no screen, or with its owner's own mode, is left alone.
fit_screens() {
    local root=$1 port name best ours line before
    [[ -f $root/boot/firmware/cmdline.txt ]] || return 1
    line=" $(head -n 1 "$root/boot/firmware/cmdline.txt" | tr -d '\r') "
    before=$line
    for port in "$root"/sys/class/drm/card*-*; do
        best=$(head -n 1 "$port/modes" 2>/dev/null) || continue
        [[ $best ]] || continue
        name=${port##*/}
        name=${name#*-}
        ours="video=$name:$full_hd"
        if ((${best%%x*} <= 1920)) || ! grep -qx 1920x1080 "$port/modes"; then
            line=${line/ $ours / }
        elif [[ $line != *" video=$name:"* ]]; then
            line+="$ours "
        fi
    done
    [[ $line != "$before" ]] && write_cmdline "$root" "${line:1:-1}"
}

free_screens() {
    local file=$1/boot/firmware/cmdline.txt
    grep -qsE " video=[^ :]+:$full_hd( |$)" "$file" || return 0
    write_cmdline "$1" "$(sed -E ":again; s/ video=[^ :]+:$full_hd( |$)/\1/; t again" "$file")"
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
    restarted=/opt/dinnerbell/restarted-for-screen
    # The graphics driver may still be loading.
    for _ in {1..20}; do
        grep -qs . /sys/class/drm/card*-*/modes && break
        sleep 1
    done
    # Never at two boots running, whatever a screen answers.
    if fit_screens "" && [[ ! -e $restarted ]]; then
        touch "$restarted" && sync && systemctl reboot
    else
        rm -f "$restarted"
    fi
fi
