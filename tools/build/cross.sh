#!/usr/bin/env bash
# Compiles the product's sources for Windows and macOS, with warnings as errors. It stops after
# semantic analysis: nothing is linked or run. A source is skipped if it passed before and nothing
# that it includes has changed. Run it from the top of the checkout.
# usage: cross.sh GENERATED_HEADERS CACHE [SOURCE...], with the headers and sources as relative paths
set -euo pipefail

generated=$1
cache=$2
shift 2

# usage: compile TARGET ARGUMENT...
compile() {
  zig c++ -target "$1" -std=c++20 -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers \
    -Wno-missing-designated-field-initializers -Wno-unused-command-line-argument \
    -iquote . -iquote "$generated" -isystem "$SPVFIT_PREFIX/include" "${@:2}"
}

# A source that passes leaves the checksums of the project's files that it read.
# usage: check TARGET SOURCE
# shellcheck disable=SC2317,SC2329 # xargs calls it
check() {
  local passed=$cache/$1/$2.sha256 scratch=$work/$1/$2
  sha256sum --check --status "$passed" 2>/dev/null && return
  mkdir -p "${passed%/*}" "${scratch%/*}"
  # Without -S, zig would go on to link, and build a C++ library to do so.
  if ! compile "$1" -include-pch "$work/$1.pch" -S -Xclang -fsyntax-only -o "$scratch.s" \
    -MMD -MF "$scratch.d" "$2"; then
    echo "cross: $2 does not compile for $1" >&2
    return 1
  fi
  tr -s ' \\\n' '\n' <"$scratch.d" | grep -vE '^/|:$' | xargs sha256sum >"$scratch.sha256"
  mv "$scratch.sha256" "$passed"
}

product_sources() {
  git ls-files --cached --others --exclude-standard -- \
    {support,analyzer,profiles,rules,spvfit,tools/cli,tools/lsp}/'*.cc' ':!*_test.cc' ':!*/generate.cc'
}

# The libraries' headers are fixed by the environment, whose name holds a checksum.
cache+=/$({ zig version && echo "$SPVFIT_PREFIX" && cat "$0" tools/build/cross_common.inc; } | cksum | cut -d' ' -f1)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export -f compile check
export generated cache work ZIG_GLOBAL_CACHE_DIR=$work/zig ZIG_LOCAL_CACHE_DIR=$work/zig

status=0
for target in x86_64-windows-gnu aarch64-macos; do
  compile "$target" -x c++-header -fpch-instantiate-templates -c tools/build/cross_common.inc -o "$work/$target.pch"
  if (($#)); then printf '%s\n' "$@"; else product_sources; fi |
    xargs -P "$(nproc)" -n 1 bash -euo pipefail -c 'check "$@"' - "$target" || status=1
done
exit "$status"
