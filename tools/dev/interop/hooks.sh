#!/usr/bin/env bash
# pre-commit and a plain git hook each block a bad commit and allow a good one.
set -euo pipefail

checkout=$PWD
revision=$(git rev-parse HEAD)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin"
ln -s "$1" "$work/bin/spvfit"
export PATH=$work/bin:$PATH PRE_COMMIT_HOME=$work/pre-commit
cd "$work"

fail() {
  cat "$work/log" >&2
  echo "hooks: ${PWD##*/}: $*" >&2
  exit 1
}

for width in 1 128 129; do
  echo "#version 450
    layout(local_size_x = $width) in; void main() {}" >"$width.comp"
  glslang --quiet -V "$width.comp" -o "$width.spv"
done

new_repository() {
  git -c init.defaultBranch=main init --quiet "$work/$1"
  cd "$work/$1"
  git config user.name test
  git config user.email test@example.com
  git config commit.gpgSign false
  echo 'profiles: [android-2022]' >spvfit.yaml
  git add .
}

# usage: use_pre_commit NAME HOOK
use_pre_commit() {
  new_repository "$1"
  echo "repos: [{repo: 'file://$checkout', rev: '$revision', hooks: [$2]}]" >.pre-commit-config.yaml
  git add .
  git commit --quiet --message start
  pre-commit install >/dev/null
}

# usage: stage STAGED ON_DISK
stage() {
  cp "$work/$1.spv" 'a shader.SPV'
  git add 'a shader.SPV'
  cp "$work/$2.spv" 'a shader.SPV'
}
allowed() { git commit --message change &>"$work/log" || fail "blocked $1"; }
blocked() {
  ! git commit --message change &>"$work/log" || fail "allowed $1"
  grep -qF "$2" "$work/log" || fail "blocked $1 without a word of $2"
}

try_modules() {
  stage 129 129
  blocked 'a bad module' maxComputeWorkGroupSize
  stage 129 128
  blocked 'a bad staged copy' maxComputeWorkGroupSize
  stage 1 129
  allowed 'a good staged copy'
  stage 128 128
  allowed 'a good module'
}

try_include() {
  cp "$checkout/testdata/examples/blur.comp" .
  sed s/double/float/ "$checkout/testdata/examples/weights.glsl" >weights.glsl
  # A binary that will be stale must not hide its source.
  cp "$work/1.spv" blur.comp.spv
  git add blur.comp blur.comp.spv weights.glsl
  allowed 'a good source'
  cp "$checkout/testdata/examples/weights.glsl" .
  git add weights.glsl
  blocked 'a bad include' 'weights.glsl:2'
  sed -i 's/double spread = 2.0/float spread = 3.0/' weights.glsl
  git add weights.glsl
  allowed 'the mended include'
}

try_configuration() {
  echo '{extends: android-2022, limits: {max_compute_workgroup_size: [64, 128, 64]}}' >small.yaml
  echo 'profiles: [small.yaml]' >spvfit.yaml
  git add .
  blocked 'a profile that a committed module does not fit' maxComputeWorkGroupSize
}

new_repository plain
mkdir -p .git/hooks
printf '#!/bin/sh\nexec spvfit check --staged\n' >.git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
try_modules
try_include
try_configuration

use_pre_commit system '{id: spvfit-system}'
try_modules
try_include

use_pre_commit staged \
  '{id: spvfit-system, args: [--staged], pass_filenames: false, always_run: true}'
try_modules
try_include
try_configuration

use_pre_commit reach '{id: spvfit-reach-system}'
echo 'reach: {android: 100}' >spvfit.yaml
git add .
stage 128 129
allowed 'a module that every phone runs'
echo '#version 450
  layout(local_size_x = 1024) in; void main() {}' >wide.comp
git add wide.comp
blocked 'a source that some phones cannot run' 'below the least share'

use_pre_commit script '{id: spvfit}'
try_modules
try_include

use_pre_commit fix '{id: spvfit-fix}'
spirv-dis "$work/1.spv" | sed 's/OpCapability Shader/&\nOpCapability Float64/' |
  spirv-as --target-env spv1.0 -o "$work/unused.spv" -
stage unused unused
blocked 'a module that needs fixing' 'files were modified'
git add .
allowed 'the fixed module'
spvfit check >"$work/log" 'a shader.SPV' || fail 'the fixed module does not fit'
# Bazel keeps the output of pre-commit's clone outside it.
"$(dirname "$(find "$PRE_COMMIT_HOME" -maxdepth 2 -name dev)")/dev" bazel clean --expunge 2>/dev/null
echo "hooks: ok"
