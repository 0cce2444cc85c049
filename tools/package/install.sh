#!/usr/bin/env bash
# Installs the program and the library, with the libraries that they take from $SPVFIT_PREFIX. The
# result needs only glibc and can be moved. Those libraries get a folder and names of their own, so
# that they replace nobody's, and nobody's stands in for them in a process that loads libspvfit.
# usage: install.sh PROGRAM PREFIX
set -euo pipefail

program=$1
prefix=$2
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
licenses=$stage/share/licenses/spvfit
mkdir -p "$stage/bin" "$stage/lib/spvfit" "$licenses"

outputs=$(dirname "$program")/..
# It is loaded only once there is a source to compile, so ldd does not list it.
bridge=$outputs/spvfit/sources/bridge/libspvfit_glslang.so
libraries=$(ldd "$program" "$bridge" | grep -F "=> $SPVFIT_PREFIX/" | awk '{print $1}' | sort -u)
renames=()
for library in $libraries; do renames+=(--replace-needed "$library" "libspvfit-${library#lib}"); done

# usage: copy_binary FROM TO RUN_PATH
copy_binary() {
  strip --strip-unneeded -o "$2" "$1"
  chmod 755 "$2"
  patchelf --force-rpath --set-rpath "$3" "$2"
  patchelf "${renames[@]}" "$2"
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
copy_binary "$outputs/spvfit/libspvfit.so" "$stage/lib/libspvfit.so.1" "\$ORIGIN/spvfit"
ln -s libspvfit.so.1 "$stage/lib/libspvfit.so"
copy_binary "$bridge" "$stage/lib/spvfit/${bridge##*/}" "\$ORIGIN"
for library in $libraries; do
  copy=$stage/lib/spvfit/libspvfit-${library#lib}
  copy_binary "$SPVFIT_PREFIX/lib/$library" "$copy" "\$ORIGIN"
  patchelf --set-soname "${copy##*/}" "$copy"
  file=$(basename "$(realpath "$SPVFIT_PREFIX/lib/$library")")
  copy_licenses "$(grep -lF "\"lib/$file\"" "$SPVFIT_PREFIX"/conda-meta/*.json | head -n1)"
done
# These are compiled in.
for name in cereal cli11 libboost-headers libvulkan-headers nlohmann_json spirv-headers utfcpp; do
  copy_licenses "$SPVFIT_PREFIX/conda-meta/$name"-[0-9]*.json
done
install -m644 "$root/LICENSE" "$root/tools/package/device-data.txt" "$licenses"
install -Dm644 "$root/CHANGELOG.md" -t "$stage/share/doc/spvfit"
install -Dm644 "$root"/spvfit/spvfit{,_c}.h -t "$stage/include/spvfit"
version=$("$program" --version | sed -n 's/^spvfit //p')
for file in pkgconfig/spvfit.pc cmake/spvfit/spvfitConfig{,Version}.cmake; do
  sed "s/@VERSION@/$version/" "$root/tools/package/${file##*/}" | install -Dm644 /dev/stdin "$stage/lib/$file"
done

mkdir -p "$prefix"
tar -C "$stage" -c bin include lib share |
  tar -C "$prefix" -x --keep-directory-symlink --no-same-owner
