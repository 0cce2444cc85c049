#!/bin/sh
# What NAME.update_lock runs, from the root of its runfiles.
#
# usage: update_lock.sh SPVFIT LOCK_FILE ARGUMENTS...
set -eu
program=$PWD/$1 lock=$2
shift 2
destination=${BUILD_WORKSPACE_DIRECTORY:?start this with bazel run}/$lock

# Keys are paths from the lock file, so it is made where the test will see it: among the runfiles.
# Those are Bazel's own, hence the copy, which holds only links.
copy=$(mktemp -d)
trap 'rm -rf "$copy" "$destination.$$"' EXIT
cp -RP ../. "$copy"
cd "$copy/${PWD##*/}"
mkdir -p "$(dirname "./$lock")" "$(dirname "$destination")"
"$program" lock --no-cache --lock-file="$lock" "$@"
cp "./$lock" "$destination.$$"
mv "$destination.$$" "$destination"
