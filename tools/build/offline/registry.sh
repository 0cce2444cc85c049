#!/usr/bin/env bash
# Makes a Bzlmod registry of stand-ins for the modules that Bazel and spvfit depend on.
#
# usage: registry.sh PREFIX_OF_BAZEL NEW_DIRECTORY
set -euo pipefail
installs=("$1"/share/bazel/install/*/embedded_tools)
tools=${installs[0]} registry=$2 offline=$(dirname "$0")

mkdir -p "$registry/sources"
echo '{"module_base_path": "sources"}' >"$registry/bazel_registry.json"
{
  sed -n 's/^bazel_dep(name = "\([^"]*\)", version = "\([^"]*\)".*/\1 \2/p' \
    "$tools/MODULE.bazel" "$offline/../../../MODULE.bazel"
  # Bazel 7 asks for this one from inside its program.
  echo platforms 0.0.7
} | while read -r name version; do
  entry=$registry/modules/$name/$version source=$registry/sources/$name
  mkdir -p "$entry" "$source"
  echo "{\"type\": \"local_path\", \"path\": \"$name\"}" >"$entry/source.json"
  echo "module(name = \"$name\", version = \"$version\")" >"$entry/MODULE.bazel"
  if [[ $name == platforms ]]; then
    cp -R "$tools/../platforms/." "$source"
    echo 'use_repo(use_extension("//host:extension.bzl", "host_platform"), "host_platform")' \
      >>"$entry/MODULE.bazel"
  elif [[ -d $offline/$name ]]; then
    cp -R "$offline/$name/." "$source"
  fi
  cp "$entry/MODULE.bazel" "$source"
done
