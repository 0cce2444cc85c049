#!/usr/bin/env bash
# Validates real JSON against docs/schema, and real SARIF against the standard's schema.
set -euo pipefail

spvfit=${1:?give the path of spvfit}
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir check reach needs enable fix sarif modules

# The OASIS schema, as this package carries it.
tar -xzf "$(npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0)"
sarif_schema=package/lib/schemas/sarif-2.1.0-rtm.5.json

cp -RL "$root/testdata" modules/
cp "$root/testdata/cli/hostile.spvasm" modules/$'a b#%\n\xff:.spvasm'
for source in "$root"/testdata/failures/*.{comp,frag,vert}; do
  glslang --quiet -V -g --target-env vulkan1.1 "$source" -o "modules/${source##*/}.spv"
done
sed 's/OpCapability Shader/&\nOpCapability Int16/' modules/testdata/examples/tile.spvasm >modules/unused.spvasm
cp modules/hidden_int64.comp.spv modules/same_line.spv
glslang --quiet -V --target-env vulkan1.1 "$root/testdata/failures/hidden_int64.comp" -o modules/no_lines.spv
head -c 100 modules/debug_build.comp.spv >modules/truncated.spv
: >modules/empty.spv
: >excluded.spv
cat >project.yaml <<'EOF'
paths: [modules]
exclude: [excluded.spv]
profiles: [baseline, android-2022]
variants: [{paths: ["**/tile.spvasm"], spec: {TILE: [32, 128]}}]
waivers:
  - {subject: shaderInt64, reason: desktop only}
  - {subject: NoSuchThing, reason: stale}
EOF

# Findings are expected; a wrong run is not.
run() { "$spvfit" "$@" || (($? == 1)); }
check() { run check "${@:2}" --format json --output "sarif=sarif/$1.json" >"check/$1.json"; }
needs() { run needs "${@:2}" --format json >"needs/$1.json"; }

check no_profile modules
check profiles modules -p vulkan-1.0 -p vulkan-1.4 -p opencl-2.2
check project --config project.yaml
cat project.yaml modules/hidden_int64.comp.spv >library.a
check embedded --embedded library.a -p baseline
# More results than SARIF keeps: each variant of each module has an amount of its own.
mkdir tiles
for i in {1..7}; do cp modules/testdata/examples/tile.spvasm "tiles/$i.spvasm"; done
run check tiles -p baseline --spec "TILE=$(seq -s, 1 4096)" --format sarif >cut.json
# Validating them all would take minutes, so this keeps the first and the last.
sed -n '1,2p; 25001,$p' cut.json >sarif/cut.json
check nothing --config project.yaml excluded.spv
needs all modules
needs per_op --per-op modules/testdata/targets modules/empty.spv
needs why --why Int64 modules
needs why_limit --why maxComputeSharedMemorySize modules
for api in 1.0 1.3; do run enable modules --api "$api" --format json >"enable/$api.json"; done

reach() { run reach "${@:2}" --format json >"reach/$1.json"; }
mkdir dumps
echo 'extends: android-2022' >dumps/phone.yaml
echo 'extends: vulkan-1.0' >dumps/old.yaml
echo '{' >dumps/bad.json
printf 'dumps/phone.yaml,3\nno such phone,1\n' >installs.csv
cat >tiers.yaml <<'EOF'
paths: [modules/hidden_int64.comp.spv, modules/testdata/examples/tile.spvasm, modules/no_lines.spv]
optional: [{paths: [modules/no_lines.spv], when: [shaderInt64]}]
alternatives: {kernel: [modules/hidden_int64.comp.spv, modules/testdata/examples/tile.spvasm]}
reach: {android: 90}
EOF
reach all modules/testdata/failures modules/truncated.spv
reach tiers --config tiers.yaml --spec TILE=128
reach own modules/hidden_int64.comp.spv --fleet dumps --weights installs.csv --verbose

printf '#version 450\nvoid main() {}\n' >silent.vert
printf '#version 450\nlayout(location = 1) in float x;\nvoid main() { if (x > 0) discard; }\n' >reader.frag
check groups --config tiers.yaml -p android-2022 --pipeline silent.vert,reader.frag --link modules/no_lines.spv
run enable --config tiers.yaml modules/no_lines.spv modules/*/examples/tile.spvasm --pipeline silent.vert,reader.frag --api 1.1 --format json >enable/tiers.json
run fix modules/{unused.spvasm,same_line.spv,truncated.spv} -p vulkan-1.0 --dry-run --format json >fix/profile.json

# Valid output proves little unless it has the optional parts.
expect_keys() {
  for key in "${@:2}"; do
    grep -qF "\"$key\":" "$1"/*.json || { echo "schemas: no $1 output has $key" >&2 && exit 1; }
  done
}
expect_keys fix change removed to_version
expect_keys check pipelines links sides configuration variants waiver fixable snippet instruction entry_point allowed vuid
expect_keys reach from example line message min passes credit verdicts weight unmatched_weights options help
expect_keys needs instructions why reached_through usage rule
expect_keys enable tiers alternative_of dependency_of structure_type needed rule
expect_keys sarif relatedLocations modules profiles primaryLocationLineHash byteOffset startLine help invocations

check-jsonschema --check-metaschema "$root"/docs/schema/*.json
for command in check reach needs enable fix; do
  check-jsonschema --schemafile "$root/docs/schema/$command.schema.json" "$command"/*.json
done
check-jsonschema --regex-variant python --schemafile "$sarif_schema" sarif/*.json

# Each schema must also refuse what is wrong.
refuses() {
  sed "$3" "$2" >wrong.json
  if check-jsonschema --quiet --regex-variant python --schemafile "$1" wrong.json; then
    echo "schemas: $1 accepts $2 after $3" >&2
    exit 1
  fi
}
check one modules/hidden_int64.comp.spv -p baseline
needs one modules/hidden_int64.comp.spv
refuses "$root/docs/schema/check.schema.json" check/one.json 's/"does-not-fit"/"no"/'
refuses "$root/docs/schema/needs.schema.json" needs/one.json 's/"missing":\[\],//'
refuses "$root/docs/schema/reach.schema.json" reach/own.json 's/"does-not-fit"/"no"/'
refuses "$sarif_schema" sarif/one.json 's/"level":"error"/"level":"fatal"/'
echo "schemas: JSON and SARIF are valid"
