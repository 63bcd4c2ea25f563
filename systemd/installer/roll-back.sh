#!/usr/bin/env bash
# At boot: an upgrade lost its power before the new version was seen to run, so the old one comes back.
set -euo pipefail

# shellcheck source=systemd/installer/common.sh
source "$(dirname "$0")/common.sh"

become_the_only_installer install
roll_back
drop_other_versions
echo "An upgrade was cut short. The old version is back, with its data."
