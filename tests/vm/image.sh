#!/usr/bin/env bash
# Builds the guest's disk. As root, on Debian:
#   image.sh base RELEASE FOLDER   a system much like Raspberry Pi OS Lite, kept in FOLDER/base
#   image.sh disk RELEASE FOLDER   a copy of it with this checkout installed, as FOLDER/disk.img
set -euo pipefail

step=$1 release=$2 folder=$3
checkout=$(cd "$(dirname "$0")/../.." && pwd)

# Runs a command in a guest's folder. The namespaces end its mounts and processes with it.
inside() {
    local root=$1
    shift
    unshare --mount --pid --uts --fork --root="$root" --mount-proc \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        PIP_CERT=/etc/host-certificates.crt ${index:+"PIP_INDEX_URL=$index"} "$@"
}

index=${PIP_INDEX_URL:-$(python3 -m pip config get global.index-url 2>/dev/null || true)}

base() {
    local root=$folder/base mirror
    # shellcheck disable=SC2016  # apt fills in $(REPO_URI)
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | head -n 1)
    rm -rf "$root"
    mkdir -p "$root/etc/dpkg/dpkg.cfg.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    debootstrap --variant=minbase "$release" "$root" "$mirror"
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    mkdir -p "$root/etc/initramfs-tools/conf.d"
    echo MODULES=list >"$root/etc/initramfs-tools/conf.d/small"
    printf '%s\n' virtio_pci virtio_blk ext4 crc32c_generic >"$root/etc/initramfs-tools/modules"
    inside "$root" apt-get install -y --no-install-recommends -o Dpkg::Options::=--force-confold \
        systemd-sysv udev dbus kmod linux-image-amd64 e2fsprogs ca-certificates python3 sudo procps \
        network-manager wpasupplicant dnsmasq-base wireless-regdb iw iproute2 curl busybox qemu-guest-agent
    inside "$root" apt-get clean
    echo raspberrypi >"$root/etc/hostname"
    printf '127.0.0.1 localhost\n127.0.1.1 raspberrypi\n' >"$root/etc/hosts"
    echo '/dev/vda / ext4 defaults,noatime 0 1' >"$root/etc/fstab"
    inside "$root" useradd --create-home --shell /bin/bash pi
    chmod 700 "$root/home/pi"
    touch "$folder/base.done"
}

disk() {
    local root=$folder/root source=/home/pi/dinnerbell
    rm -rf "$root" "$folder/disk.img"
    cp -a "$folder/base" "$root"
    cp -L /etc/resolv.conf "$root/etc/resolv.conf"
    cp -L "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-certificates.crt"
    mkdir "$root$source"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$root$source" -x
    inside "$root" chown -R pi: "$source"
    inside "$root" "$source/setup.sh" install </dev/null
    # The booted guest has no way out, so its upgrades download from a folder.
    inside "$root" /opt/dinnerbell/current/bin/python -m pip download --quiet --dest /srv/wheels "$source" hatchling
    printf '[global]\nno-index = true\nfind-links = /srv/wheels\n' >"$root/etc/pip.conf"
    rm "$root/usr/sbin/policy-rc.d"
    : >"$root/etc/resolv.conf"
    mke2fs -q -t ext4 -d "$root" "$folder/disk.img" 4G
    rm -rf "$root"
}

case $step in
base) base ;;
disk) disk ;;
esac
