#!/usr/bin/env bash
# Installs the program with the libraries that it takes from $SPVFIT_PREFIX. The result needs only
# glibc and can be moved. The libraries go in a folder of their own, so that they replace nobody's.
# usage: install.sh PROGRAM PREFIX
set -euo pipefail

program=$1
prefix=$2
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
licenses=$stage/share/licenses/spvfit
mkdir -p "$stage/bin" "$stage/lib/spvfit" "$licenses"

# usage: copy_binary FROM TO RUN_PATH
copy_binary() {
  strip --strip-unneeded -o "$2" "$1"
  chmod 755 "$2"
  patchelf --force-rpath --set-rpath "$3" "$2"
}

# usage: copy_licenses PACKAGE_RECORD
copy_licenses() {
  local name package
  name=$(basename "$1" | sed -E 's/(-[^-]+){2}$//')
  if [[ $name == libgcc || $name == libstdcxx ]]; then
    # Their packages hold only the exception to the GPL.
    install -Dm644 "$SPVFIT_PREFIX/share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION" -t "$licenses/$name"
    install -m644 "$root/tools/package/GPL-3.txt" "$licenses/$name"
    install -m644 "$root/tools/package/gcc-runtime.txt" "$licenses/$name/NOTICE"
  elif [[ $name == libsqlite ]]; then
    # SQLite is in the public domain, so its package has no licence; its header opens by saying so.
    mkdir -p "$licenses/$name"
    sed '/^\*\*\*/,$d' "$SPVFIT_PREFIX/include/sqlite3.h" >"$licenses/$name/NOTICE"
  elif [[ $name == utfcpp ]]; then
    # Its package has the licence only at the top of each header.
    mkdir -p "$licenses/$name"
    sed '/^\*\//q' "$SPVFIT_PREFIX/include/utf8.h" >"$licenses/$name/LICENSE"
  else
    package=$(grep -oP '"extracted_package_dir": "\K[^"]+' "$1")
    cp -RT "$package/info/licenses" "$licenses/$name"
  fi
}

copy_binary "$program" "$stage/bin/spvfit" "\$ORIGIN/../lib/spvfit"
# The program loads this only once it meets a source, so ldd does not list it.
bridge=$(dirname "$program")/../spvfit/sources/bridge/libspvfit_glslang.so
copy_binary "$bridge" "$stage/lib/spvfit/${bridge##*/}" "\$ORIGIN"
libraries=$(ldd "$program" "$bridge" | grep -F "=> $SPVFIT_PREFIX/" | awk '{print $1}' | sort -u)
for library in $libraries; do
  copy_binary "$SPVFIT_PREFIX/lib/$library" "$stage/lib/spvfit/$library" "\$ORIGIN"
  file=$(basename "$(realpath "$SPVFIT_PREFIX/lib/$library")")
  copy_licenses "$(grep -lF "\"lib/$file\"" "$SPVFIT_PREFIX"/conda-meta/*.json | head -n1)"
done
# These are compiled in.
for name in cereal cli11 libboost-headers libvulkan-headers nlohmann_json spirv-headers utfcpp; do
  copy_licenses "$SPVFIT_PREFIX/conda-meta/$name"-[0-9]*.json
done
install -m644 "$root/LICENSE" "$root/tools/package/device-data.txt" "$licenses"
install -Dm644 "$root/CHANGELOG.md" -t "$stage/share/doc/spvfit"

mkdir -p "$prefix"
tar -C "$stage" -c bin lib share |
  tar -C "$prefix" -x --keep-directory-symlink --no-same-owner
