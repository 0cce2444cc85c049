#!/usr/bin/env bash
# The real glslc as a project's own compiler, and as the model for built-in compiling.
set -euo pipefail

spvfit=${1:?give the path of spvfit}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  cat log >&2
  echo "glslc: $*" >&2
  exit 1
}

# usage: gives STATUS TEXT ARGUMENTS...
gives() {
  local status=0
  "$spvfit" "${@:3}" --no-cache &>log || status=$?
  [[ $status == "$1" ]] || fail "${*:3} gave status $status"
  grep -qF -- "$2" log || fail "${*:3} did not say: $2"
}

mkdir inc 'my shaders'
cat >inc/real.glsl <<'EOF'
#ifdef WIDE
double Half(float x) { return x / 2.0lf; }
#else
float Half(float x) { return x / 2.0; }
#endif
EOF
cat >'my shaders/a.comp' <<'EOF'
#version 450
#include <real.glsl>
layout(local_size_x = SIZE) in;
layout(binding = 0) buffer Data { float value; };
void main() { value = float(Half(value)); }
EOF
cat >built-in.yaml <<'EOF'
paths: [my shaders]
profiles: [android-2022]
sources:
  - paths: ["*.comp"]
    include: [inc]
    defines: {SIZE: [64, 128], WIDE: [null, 1]}
EOF
cp built-in.yaml spvfit.yaml
echo '    command: [glslc, -g, "{includes}", "{defines}", "{input}", -o, "{output}"]' >>spvfit.yaml

gives 2 'add --run-compilers' check
gives 1 'with WIDE=1' check --run-compilers
grep -qF 'my shaders/a.comp:5' log || fail "the finding is not at its line"
diff <("$spvfit" needs --no-cache --format concise --run-compilers) \
  <("$spvfit" needs --no-cache --format concise --config built-in.yaml) >log ||
  fail "glslc and built-in compiling give other needs"

echo 'oops' >>inc/real.glsl
gives 1 'glslc failed with exit status 1' check --run-compilers
grep -qF 'syntax error' log || fail "glslc's message is missing"
echo "glslc: ok"
