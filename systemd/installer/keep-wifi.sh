#!/usr/bin/env bash
# On Trixie, NetworkManager saves through netplan, which rewrites its files without flushing them, and makes
# a keyfile from each under /run at every boot. So each saved network gets a copy on the card, under the same
# UUID. NetworkManager prefers the one under /run, and uses the copy once that is gone.
# This runs at boot and after a phone has joined a network. ROOT is "" but in tests.

keep_wifi() {
    local root=$1 profiles kind automatic uuid file copy text
    local kept=$root/etc/NetworkManager/system-connections
    profiles=$(LC_ALL=C.UTF-8 nmcli --escape no -g TYPE,AUTOCONNECT,UUID,FILENAME connection show)
    umask 077
    while IFS=: read -r kind automatic uuid file; do
        [[ $kind == 802-11-wireless && $automatic == yes && $file == "$root"/run/* ]] || continue
        copy=$kept/dinnerbell-copy-$uuid.nmconnection
        text=$(sed -e '/^uuid=/d' -e "s/^\[connection\]$/&\nuuid=$uuid/" "$file")
        [[ -f $copy && $(<"$copy") == "$text" ]] && continue
        # NetworkManager ignores a hidden file.
        printf '%s\n' "$text" >"$kept/.draft"
        sync "$kept/.draft"
        mv "$kept/.draft" "$copy"
    done <<<"$profiles"
    # A network that was forgotten must not come back.
    for copy in "$kept"/dinnerbell-copy-*.nmconnection; do
        uuid=${copy##*/dinnerbell-copy-}
        [[ $profiles == *":${uuid%.nmconnection}:"* ]] || rm -f "$copy"
    done
    sync
}

if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
    set -euo pipefail
    # Until it has started up, its list may be short.
    nm-online --quiet --wait-for-startup --timeout 30
    keep_wifi ""
fi
