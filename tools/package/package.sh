#!/usr/bin/env bash
# Makes the tarball and the conda package, which hold the same files, and prints their paths.
# usage: package.sh PROGRAM DIRECTORY
set -euo pipefail

program=$1
mkdir -p "$2"
out=$(realpath "$2")
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

version=$("$program" --version | sed -n 's/^spvfit //p')
name=spvfit-$version-linux-$(uname -m)
"$here/install.sh" "$program" "$work/$name"
tar -C "$work" --sort=name --owner=0 --group=0 -czf "$work/$name.tar.gz" "$name"

glibc=$(readelf --version-info "$work/$name"/{bin/*,lib/spvfit/*,lib/libspvfit.so.1} | grep -oP 'GLIBC_\K[0-9.]+' |
  sort -V | tail -n1)
SPVFIT_VERSION=$version SPVFIT_FILES=$work/$name SPVFIT_GLIBC=$glibc \
  rattler-build build --quiet --recipe "$here/recipe.yaml" --output-dir "$work/conda" \
  --package-format conda:9 --no-include-recipe --test skip >&2

for file in "$work/$name.tar.gz" "$work"/conda/linux-*/spvfit-*.conda; do
  install -m644 "$file" "$out"
  echo "$out/${file##*/}"
done
