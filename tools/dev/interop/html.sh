#!/usr/bin/env bash
# Opens the HTML report in headless Chromium, and compares what it draws with what it should.
set -euo pipefail

spvfit=${1:?give the path of spvfit}
root=$PWD
chromium=$(type -P chromium) || { echo "html: put chromium on PATH" >&2 && exit 1; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$work/browser" --enable-logging=stderr
  --virtual-time-budget=2000)
((EUID != 0)) || flags+=(--no-sandbox)

report() { "$spvfit" check "${@:2}" --format html >"$1" || (($? == 1)); }

# Leaves the page, up to its data, in `dom`. Script errors and blocked requests reach the console.
visit() {
  page=$1
  timeout 60 "$chromium" "${flags[@]}" --dump-dom "file://$work/$page" 2>log >whole
  sed '/^<script id="data"/,$d' whole >dom
  expect "the console" "$(grep CONSOLE log)" ""
}

expect() {
  [[ $2 == "$3" ]] || { echo "html: $page: $1: expected '$3', got '$2'" >&2 && exit 1; }
}

# The first group of each match, on one line.
matches() { { grep -oE "$1" "${2:-dom}" || true; } | sed -E "s|$1|\\1|" | paste -sd' '; }
rows() { matches '<tr data-path="([^"]*)"'; }
findings() { matches '<code>([^<]*)</code>'; }
ranks() { grep "id=\"$1\"" dom | sed -E 's|</span><b>|=|g' | matches '<span>([^<]*)</b>' -; }

shows() {
  visit "few.html#$1"
  expect modules "$(rows)" "$2"
  expect findings "$(findings)" "$3"
}

# Writes a compute shader that has these capabilities and this workgroup width.
shader() {
  printf '; Version: 1.0\n'
  printf 'OpCapability %s\n' Shader "${@:2}"
  cat <<EOF
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize $1 1 1
%void = OpTypeVoid
%type = OpTypeFunction %void
%main = OpFunction %void None %type
%entry = OpLabel
OpReturn
OpFunctionEnd
EOF
}

shader 1 >good.spvasm
shader 1 Int64 >long.spvasm
shader 1 Int64 Float64 >wide.spvasm
echo '{extends: baseline, capabilities: [Int64]}' >longs.yaml
report few.html {good,long,wide}.spvasm -p baseline -p longs.yaml

shows "" "long.spvasm wide.spvasm good.spvasm" "Int64 Int64 Float64 Int64 Float64 Int64"
expect verdicts "$(matches 'class="verdict ([a-z-]*)"')" \
  "does-not-fit fits does-not-fit does-not-fit fits fits"
expect causes "$(ranks errors)" "Int64=2 Float64=1"
expect profiles "$(ranks profiles)" "baseline=1 longs=2"
expect snippet "$(grep -c '<pre><span>3</span>OpCapability Int64</pre>' dom)" 1
shows "text=GOOD" "good.spvasm" ""
shows "text=float64" "wide.spvasm" "Float64 Float64"
shows "verdict=fits" "good.spvasm" ""
shows "profile=longs&verdict=fits" "long.spvasm good.spvasm" "Int64"
shows "profile=longs&severity=error" "wide.spvasm" "Float64"
shows "cause=Float64&severity=warning" "wide.spvasm" "Float64"
shows "module=long.spvasm" "long.spvasm wide.spvasm good.spvasm" "Int64 Int64"

# Runs a script in a copy of a report, as a user's hands.
after() {
  sed "s|^</body>|<script>$2</script>&|" "$1" >used.html
  visit used.html
}
after few.html 'form.elements.verdict.value = "fits"; form.dispatchEvent(new Event("input"))'
expect "choosing a verdict" "$(rows)" "good.spvasm"
after few.html 'document.querySelector("#errors a:last-child").click()'
expect "clicking a cause" "$(rows)" "wide.spvasm"

mkdir many
long=$(<long.spvasm)
for i in {1000..2999}; do echo "$long" >"many/$i.spvasm"; done
profiles=()
for i in {1..50}; do
  echo '{extends: baseline}' >"p$i.yaml"
  profiles+=(-p "p$i.yaml")
done
report many.html many "${profiles[@]}"
after many.html 'document.querySelector("#matrix button").click()'
expect "two batches of rows" "$(rows)" "$(echo many/{1000..1199}.spvasm)"
expect causes "$(ranks errors)" "Int64=2,000"
visit "many.html#text=2999"
expect "the last module" "$(rows)" "many/2999.spvasm"

printf 'paths: [good.spvasm]\nexclude: [many]\nwaivers: [{subject: Gone, reason: stale}]\n' >project.yaml
report project.html --config project.yaml
visit project.html
expect "the configuration's findings" "$(rows): $(findings)" "good.spvasm: Gone"
report none.html --config project.yaml many
visit none.html
expect "no modules" "$(matches 'class="empty">([^<]*)<')" "No module to show. No finding to show."

hostile=$'"><img src=x onerror=alert(1)>\n\e[2J\xff.spvasm'
cp "$root/testdata/cli/hostile.spvasm" "$hostile"
report hostile.html "$hostile" -p baseline
visit hostile.html
expect "injected text" "$(grep -oE '&lt;img src=x onerror=alert\([0-9]' dom | sort -u | tr -dc 0-9)" 123456
after hostile.html 'document.title = document.querySelectorAll("img, script, [onerror]").length'
expect "elements, of which three are scripts" "$(matches '<title>([^<]*)<')" 3
echo "html: the page draws, filters and keeps text inert"
