#!/usr/bin/env bash
# Builds the guest's disk. As root, on Debian:
#   image.sh base RELEASE FOLDER        a system much like Raspberry Pi OS Lite, kept in FOLDER/base
#   image.sh installed RELEASE FOLDER   a copy of it with this checkout installed, as FOLDER/disk.img
#   image.sh card RELEASE FOLDER        the same disk as Imager and `setup.sh card` would leave it
set -euo pipefail

step=$1 release=$2 folder=$3
mirror_url=http://10.0.2.100
checkout=$(cd "$(dirname "$0")/../../.." && pwd)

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
    inside "$root" useradd --create-home --shell /bin/bash pi
    chmod 700 "$root/home/pi"
    touch "$folder/base.done"
}

# All that the installer downloads. The booted guest has no way out, and gets this folder at $mirror_url.
make_mirror() {
    local mirror=$folder/mirror wanted python deb
    # shellcheck disable=SC2016  # for the inner shell
    wanted=$(bash -c 'source "$1"; echo "${packages[@]}"' - "$checkout/systemd/installer/common.sh")
    python=$(inside "$root" python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')
    rm -rf "$mirror"
    mkdir -p "$mirror/debs"
    inside "$root" apt-get update
    # shellcheck disable=SC2086  # a list
    inside "$root" apt-get install -y --download-only --no-install-recommends $wanted
    for deb in "$root"/var/cache/apt/archives/*.deb; do cp "$deb" "$mirror/debs/$(basename "$deb" | tr -d %)"; done
    (cd "$mirror/debs" && dpkg-scanpackages . >Packages)
    python3 -m pip download --quiet --only-binary :all: --python-version "$python" --dest "$mirror/wheels" \
        --requirement "$checkout/requirements.lock"
    find "$mirror/wheels" -name '*.whl' -printf '<a href="%f">%f</a>\n' >"$mirror/wheels/index.html"
}

use_mirror() {
    inside "$root" apt-get clean
    rm -rf "$root"/var/lib/apt/lists/* "$root/usr/sbin/policy-rc.d" "$root/etc/dpkg/dpkg.cfg.d/quick"
    echo "deb [trusted=yes] $mirror_url/debs ./" >"$root/etc/apt/sources.list"
    printf '[global]\nno-index = true\nfind-links = %s/wheels/\ntrusted-host = %s\n' \
        "$mirror_url" "${mirror_url#http://}" >"$root/etc/pip.conf"
    : >"$root/etc/resolv.conf"
}

# What Pi OS has and Debian lacks: a boot partition, a radio that starts off, and a choice of Wi-Fi firmware.
imitate_pi_os() {
    local firmware=/lib/firmware/cypress/cyfmac43455-sdio
    [[ $release == bookworm ]] || firmware=/usr$firmware
    mkdir -p "$boot" "$root/var/lib/NetworkManager" "$root${firmware%/*}"
    printf '%s\n' '/dev/vda2 / ext4 defaults,noatime 0 1' '/dev/vda1 /boot/firmware vfat defaults 0 2' >"$root/etc/fstab"
    # With norandmaps the emulator translates each program once, rather than at every start.
    echo 'root=/dev/vda2 rw console=ttyS0 mitigations=off norandmaps fsck.repair=yes resize' \
        'ds=nocloud;i=rpi-imager-1 cfg80211.ieee80211_regdom=GB' >"$boot/cmdline.txt"
    echo dtoverlay=vc4-kms-v3d >"$boot/config.txt"
    printf '[main]\nWirelessEnabled=false\n' >"$root/var/lib/NetworkManager/NetworkManager.state"
    touch "$root$firmware-standard.bin" "$root$firmware-minimal.bin"
    inside "$root" update-alternatives --install $firmware.bin cyfmac43455-sdio.bin $firmware-standard.bin 50
    inside "$root" update-alternatives --install $firmware.bin cyfmac43455-sdio.bin $firmware-minimal.bin 10
}

# As Pi OS sets cloud-init up, and Imager 2 its files. The card is the only source, so it asks no server.
imitate_imager() {
    inside "$root" apt-get install -y --no-install-recommends cloud-init kbd console-setup-linux
    cat >"$root/etc/cloud/cloud.cfg.d/99_raspberry-pi.cfg" <<'END'
datasource_list: [ NoCloud ]
datasource:
  NoCloud:
    seedfrom: file:///boot/firmware
network: {config: disabled}
ssh_deletekeys: false
ssh_genkeytypes: []
END
    mkdir -p "$root/etc/systemd/system/cloud-init-main.service.d"
    printf '[Unit]\nRequiresMountsFor=/boot/firmware\n' >"$root/etc/systemd/system/cloud-init-main.service.d/card.conf"
    cp "$checkout"/tests/install/imager/* "$boot"
}

# One disk with a FAT partition at 1 MiB and the system at 65 MiB.
write_disk() {
    local disk=$folder/disk.img
    truncate -s 5G "$disk"
    printf '1MiB,64MiB,c\n65MiB,,L\n' | sfdisk --quiet "$disk"
    mkfs.vfat -F 32 -s 1 -n bootfs --offset 2048 "$disk" 65536
    mcopy -s -i "$disk@@1M" "$boot"/* ::
    rm -r "${boot:?}"/*
    mke2fs -q -t ext4 -E offset=$((65 << 20)) -d "$root" "$disk" 4G
}

disk() {
    local root=$folder/root source=/home/pi/dinnerbell
    local boot=$root/boot/firmware
    rm -rf "$root" "$folder/disk.img"
    cp -a "$folder/base" "$root"
    cp -L /etc/resolv.conf "$root/etc/resolv.conf"
    cp -L "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/etc/host-certificates.crt"
    mkdir "$root$source"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -c | tar -C "$root$source" -x
    inside "$root" chown -R pi: "$source"
    inside "$root" apt-get install -y --no-install-recommends dosfstools
    imitate_pi_os
    if [[ $step == card ]]; then
        imitate_imager
        # These would take the emulator ten minutes to unpack. The rest are left for the card to install.
        inside "$root" apt-get install -y --no-install-recommends libgl1-mesa-dri \
            fonts-noto-core fonts-noto-color-emoji fonts-nanum
        make_mirror
        "$root$source/setup.sh" card "$boot" --more-phones
    else
        make_mirror
        inside "$root" "$source/setup.sh" install --more-phones </dev/null
    fi
    use_mirror
    write_disk
    rm -rf "$root"
}

case $step in
base) base ;;
installed | card) disk ;;
esac
