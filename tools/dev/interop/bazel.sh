#!/usr/bin/env bash
# Uses spvfit_test as another project would: in a copy of examples/ that takes spvfit from git.
set -euo pipefail
program=$1 root=$PWD
origin="remote = \"file://$root\", commit = \"$(git rev-parse HEAD)\","
work=$(mktemp -d)
log=$work/log prefix=

fail() {
  cat "$log" >&2
  echo "bazel.sh: $*" >&2
  exit 1
}

bazel() {
  JAVA_HOME=$prefix/lib/jvm "$prefix/bin/bazel-real" --nohome_rc --nosystem_rc \
    --output_user_root="$prefix/share/bazel" --output_base="$PWD.out" "$@" >"$log" 2>&1
}

stop() { [[ -z $prefix ]] || bazel shutdown; }
trap 'stop; chmod -R u+w "$work"; rm -rf "$work"' EXIT

passes() { bazel "$@" || fail "bazel $* failed"; }
holds() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"; }

# The test runs and fails, which is Bazel's status 3, and its log holds the text.
fails_with() {
  local status=0
  bazel test "$1" || status=$?
  [[ $status == 3 ]] || fail "bazel test $1 gave status $status"
  holds "bazel-testlogs/${1/://}/test.log" "$2"
}

# Enters a new copy of examples/, for the Bazel in a prefix.
enter() {
  stop
  mkdir "$work/$1"
  git -C "$root" archive HEAD:examples | tar -xC "$work/$1"
  cd "$work/$1"
  prefix=$2
  sed -i "s/^local_path_override/git_override/; s|path = \"..\",|$origin|" MODULE.bazel
  sed -i "s/^local_repository/git_repository/; s|path = \"..\",|$origin|
    1i load(\"@bazel_tools//tools/build_defs/repo:git.bzl\", \"git_repository\")" WORKSPACE
  flags --experimental_repository_disable_download --test_output=errors --nozip_undeclared_test_outputs
  # The sandbox has a /tmp of its own, which would hide a program or an environment kept there.
  flags --sandbox_add_mount_pair=/tmp
}

flags() { printf 'common "%s"\n' "$@" >>.bazelrc; }

use_stand_in_registry() {
  "$root/tools/build/offline/registry.sh" "$prefix" "$PWD.registry"
  flags --registry="file://$PWD.registry" --lockfile_mode=off
}

check_examples() {
  passes test //...
  fails_with :square_test 'square.comp does not fit android-2022'
  holds bazel-testlogs/square_test/test.log 'square.comp:'
  local report
  for report in test.xml test.outputs/spvfit.sarif test.outputs/spvfit.html; do
    holds "bazel-testlogs/square_test/$report" shaderFloat64
  done
  holds bazel-testlogs/square_test/test.xml '<failure'

  mv reverse.lock "$work/committed.lock"
  passes run //:reverse_test.update_lock
  cmp reverse.lock "$work/committed.lock" || fail "examples/reverse.lock is out of date"
}

check_attributes() {
  cp -R "$root/tools/dev/interop/bazel_cases" cases
  mv cases/BUILD.in cases/BUILD.bazel
  local name tile
  tile=$(<"$root/testdata/examples/tile.spvasm")
  mkdir cases/many
  for name in 'a b' "it's \$(exit 9);*" {1..2000}; do echo "$tile" >"cases/many/$name.spvasm"; done
  cp "$root/testdata/examples/tile.spvasm" cases
  cp "$root/testdata/examples/blur.comp" cases
  install -D "$root/testdata/examples/weights.glsl" -t cases/inc

  passes run //cases:locked.update_lock
  passes run //cases:source.update_lock
  passes test //cases:all
  holds bazel-testlogs/cases/many/test.xml 'exit 9'
  holds bazel-testlogs/cases/many/test.log '2,002 modules'
  [[ $(grep -c '^started$' bazel-testlogs/cases/many/test.log) == 1 ]] || fail "not one start"
  fails_with cases:not_configured 'error[limit-exceeded]'
  fails_with cases:source_with_doubles 'cases/inc/weights.glsl:2'
  fails_with cases:expected_but_passes 'but the check passed'
  fails_with cases:expected_but_broken 'but the check could not run'

  sed -i 's/OpSpecConstant %uint 64/OpSpecConstant %uint 65/' cases/tile.spvasm
  fails_with cases:locked 'error[need-rose]'
  passes run //cases:locked.update_lock
  passes test //cases:locked
}

enter installed "$SPVFIT_BAZEL9_PREFIX"
use_stand_in_registry
mkdir "$work/bin"
printf '#!/usr/bin/env bash\necho started >&2\nexec %q "$@"\n' "$program" >"$work/bin/spvfit"
chmod +x "$work/bin/spvfit"
PATH=$work/bin:$PATH check_examples
flags --repo_env=SPVFIT_PROGRAM="$work/bin/spvfit"
check_attributes
echo "bazel.sh: Bazel 9, Bzlmod, an installed program: passed"

enter source "$SPVFIT_PREFIX"
flags --noenable_bzlmod --incompatible_strict_action_env --disk_cache="$SPVFIT_CACHE/bazel"
for name in bazel_skylib rules_cc rules_python; do
  flags --override_repository="$name=$root/tools/build/offline/$name"
done
# Optimizing would take most of this script's time, and the main build covers it.
flags '--per_file_copt=.*@-O0,-U_FORTIFY_SOURCE'
check_examples
passes test //... --extra_toolchains=@spvfit//:installed_toolchain --repo_env=SPVFIT_PROGRAM="$work/bin/spvfit"
holds bazel-testlogs/reverse_test/test.log started
echo "bazel.sh: Bazel 7, WORKSPACE, from source and installed: passed"

# Under Bzlmod the sources have other paths, so no object is cached; this stops before compiling.
enter bzlmod "$SPVFIT_PREFIX"
use_stand_in_registry
sed -i /^register_toolchains/d MODULE.bazel
passes cquery 'somepath(//:reverse_test, @spvfit//tools/cli:main)'
holds "$log" '//tools/bazel:from_source'
echo "bazel.sh: Bazel 7, Bzlmod, from source by default: analysed"
