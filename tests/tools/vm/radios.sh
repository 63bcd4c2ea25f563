#!/usr/bin/env bash
# Simulated Wi-Fi, inside the guest only. The box keeps wlan0; the other radios each get a namespace.
#   radios.sh fit                           add the radios
#   radios.sh router PLACE NAME [PASSWORD]  start the network at home or cafe
#   radios.sh phone NAME PASSWORD           put the phone on a network, with an address
#   radios.sh off PLACE                     switch home, cafe or phone off
set -euo pipefail

declare -A number=([phone]=1 [home]=2 [cafe]=3)

off() {
    ip netns pids "$1" | xargs -r kill
    while [[ $(ip netns pids "$1") ]]; do sleep 0.3; done
    ip -n "$1" address flush dev "wlan${number[$1]}"
}

# In hex, so that any name and password get through.
supplicant() {
    python3 - "$2" "$3" "$4" >"/run/$1.conf" <<'END'
import hashlib, sys
name, password, extra = sys.argv[1].encode(), sys.argv[2].encode(), sys.argv[3].split()
key = hashlib.pbkdf2_hmac("sha1", password, name, 4096, 32).hex()
lock = ["key_mgmt=WPA-PSK", "proto=RSN", "pairwise=CCMP", "group=CCMP", f"psk={key}"]
print("network={", f"ssid={name.hex()}", *(lock if password else ["key_mgmt=NONE"]), *extra, "}", sep="\n")
END
    ip netns exec "$1" wpa_supplicant -B -i "wlan${number[$1]}" -c "/run/$1.conf" &>/dev/null
}

case $1 in
fit)
    printf '[keyfile]\nunmanaged-devices=interface-name:wlan1;interface-name:wlan2;interface-name:wlan3\n' \
        >/etc/NetworkManager/conf.d/radios.conf
    nmcli general reload conf
    modprobe mac80211_hwsim radios=4
    udevadm settle
    for place in "${!number[@]}"; do
        ip netns add "$place"
        iw phy "$(<"/sys/class/net/wlan${number[$place]}/phy80211/name")" set netns name "$place"
    done
    ;;
router)
    off "$2"
    n=${number[$2]}
    supplicant "$2" "$3" "${4:-}" "mode=2 frequency=2412"
    ip -n "$2" address add "192.168.$n.1/24" dev "wlan$n"
    ip netns exec "$2" dnsmasq --conf-file=/dev/null --port=0 --no-ping --dhcp-range="192.168.$n.50,192.168.$n.99" \
        --dhcp-leasefile="/run/$2.leases" --pid-file="/run/$2.pid" &>/dev/null
    ;;
phone)
    off phone
    supplicant phone "$2" "$3" ""
    # shellcheck disable=SC2016  # udhcpc sets these
    printf '#!/bin/sh\n[ "$1" != bound ] || ip address add "$ip/24" dev "$interface"\n' >/root/lease.sh
    chmod +x /root/lease.sh
    ip netns exec phone busybox udhcpc -i wlan1 -s /root/lease.sh -q -n -t 30 -T 2
    ;;
off) off "$2" ;;
esac
