#!/usr/bin/env bash
# Checks `spvfit lsp` in a real Neovim, which the lines in docs/editors.md set up.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work"/{bin,project}
ln -s "$(realpath "$1")" "$work/bin/spvfit"

# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```lua$/,/^```$/{/```/!p}' docs/editors.md >"$work/init.lua"
echo 'profiles: [vulkan-1.0]' >"$work/project/spvfit.yaml"

PATH=$work/bin:$PATH XDG_CACHE_HOME=$work XDG_STATE_HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work \
  nvim --headless -n -i NONE -u "$work/init.lua" -l tools/dev/interop/neovim_test.lua "$work/project"
