#!/bin/sh
# Dinner Bell's command on the appliance. Under sudo it runs as the table's own user, on the
# table's data, so that it leaves no file there that the table cannot write.
set -eu
program=/opt/dinnerbell/current/bin/dinnerbell

if [ "$(id -u)" != 0 ]; then
    case "$* " in
    *" --help "* | *" -h "* | "words " | "words check "*) ;;
    "doctor "* | "words "*)
        echo "This needs the box's own data. Put sudo in front: sudo dinnerbell $*" >&2
        exit 1
        ;;
    esac
    exec "$program" "$@"
fi

export DINNERBELL_DATA=/var/lib/dinnerbell HOME=/var/lib/dinnerbell
# The groups of both services, since the doctor checks for both.
groups=$({ id -G dinnerbell && id -G dinnerbell-display; } | tr ' ' '\n' | sort -u | paste -s -d ,)
as_table="setpriv --reuid dinnerbell --regid dinnerbell --groups $groups"

case ${1:-} in
words)
    # A word list is usually in a home folder that the table's user may not read.
    exec $as_table --securebits +no_setuid_fixup --inh-caps +dac_read_search --ambient-caps +dac_read_search \
        "$program" "$@"
    ;;
doctor)
    # lgpio needs a working directory that it can write to, and not the running table's.
    install -d -o dinnerbell -g dinnerbell -m 0700 /run/dinnerbell-doctor
    cd /run/dinnerbell-doctor
    ;;
esac
exec $as_table "$program" "$@"
