#!/usr/bin/env bash
# The tarball and the conda package each work with no environment, and nothing of the build's. The
# library is used as docs/library.md shows: its examples are the programs that are built here.
set -euo pipefail

work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
fail() {
  echo "packages: $*" >&2
  exit 1
}

./dev package "$work/dist"
mkdir "$work/user"
for example in c:main.c cpp:main.cc cmake:CMakeLists.txt python:main.py; do
  sed -n "/^\`\`\`${example%:*}\$/,/^\`\`\`\$/{/^\`\`\`/!p}" docs/library.md >"$work/user/${example#*:}"
done
cd "$work"
for width in 128 129; do
  echo "#version 450
    layout(local_size_x = $width) in; void main() {}" >"$width.comp"
  glslang --quiet -V "$width.comp" -o "$width.spv"
done

# usage: gives_verdicts COMMAND...
gives_verdicts() {
  [[ $(env -i "$@" 128.spv) == fits ]] || fail "$* did not say that a module fits"
  [[ $(env -i "$@" 129.spv) == *maxComputeWorkGroupSize* ]] || fail "$* did not name the limit"
}

# With the system's compilers, whose C++ library is older than the one that spvfit was built with.
try_library() {
  local prefix=$1 flags
  ! nm -D --defined-only "$prefix/lib/libspvfit.so" | grep -v ' T spvfit_' || fail "these are exported"
  rm -rf user/build
  CC=/usr/bin/cc cmake -S user -B user/build -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
  cmake --build user/build >/dev/null
  gives_verdicts user/build/main
  # pkg-config escapes the space in the prefix with a backslash.
  # shellcheck disable=SC2162
  read -a flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs spvfit)
  PATH=/usr/bin cc -std=c99 -Wall -Wextra -Wpedantic -Werror user/main.c "${flags[@]}" -o user/c
  gives_verdicts user/c
  PATH=/usr/bin c++ -std=c++17 -Wall -Wextra -Werror user/main.cc "${flags[@]}" -o user/cpp
  gives_verdicts user/cpp
  gives_verdicts LD_LIBRARY_PATH="$prefix/lib" "$(type -P python3)" user/main.py
  [[ $(env -i user/c 129.comp) == *129.comp:2* ]] || fail "the library did not compile a source"
}

try() {
  local prefix=$1 program=$1/bin/spvfit status=0 loaded library
  env -i "$program" check --profile android-2022 128.spv
  env -i "$program" check --profile android-2022 129.spv >report || status=$?
  [[ $status == 1 ]] || fail "$program gave $status for a shader that does not fit"
  grep -qF maxComputeWorkGroupSize report || fail "$program did not name the limit"
  env -i LD_DEBUG=files "$program" check --profile android-2022 128.comp 2>loader.log
  grep -qF "calling init: $prefix/bin/../lib/spvfit/libspvfit-glslang.so" loader.log ||
    fail "$program did not compile with its own glslang"
  ! grep -F "$SPVFIT_PREFIX" loader.log || fail "these come from the build's environment"
  [[ $(env -i "$program" --version | grep -cE '^(spvfit|SPIRV-Tools|glslang|SPIR-V grammar|vk.xml) v?[0-9]') == 5 ]] ||
    fail "$program lacks a version"
  ! grep -rlF "$SPVFIT_PREFIX" "$program" "$prefix/lib" || fail "these name the build's environment"
  loaded=$(env -i LD_TRACE_LOADED_OBJECTS=1 "$program")
  ! grep -F '=>' <<<"$loaded" | grep -vF "=> $prefix/" | grep -vE 'lib(c|m|dl|rt|pthread)\.so' ||
    fail "these are neither bundled nor glibc's"
  [[ $loaded != *glslang* ]] || fail "$program loads glslang at every start"
  [[ -n $(ls "$prefix/share/licenses/spvfit/glslang") ]] || fail "$prefix lacks glslang's licence"
  for library in cereal libabseil spirv-tools utfcpp; do
    [[ -s $prefix/share/licenses/spvfit/$library/LICENSE ]] || fail "$prefix lacks $library's licence"
  done
  try_library "$prefix"
}

mkdir 'moved here'
tar -C 'moved here' --strip-components=1 -xf dist/spvfit-*.tar.gz
try "$work/moved here"

CONDA_PKGS_DIRS=$work/cache "$(type -P micromamba mamba conda | head -n1)" create --quiet --yes \
  --prefix "$work/conda" "$work"/dist/spvfit-*.conda
try "$work/conda"
echo "packages: ok"
