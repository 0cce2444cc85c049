#!/usr/bin/env bash
# Prints a header with the versions that the grammar and vk.xml state.
# usage: source_versions.sh GRAMMAR VK_XML
set -euo pipefail

grammar() { grep -m1 "\"$2\"" "$1" | grep -oE '[0-9]+'; }
major=$(grammar "$1" major_version)
minor=$(grammar "$1" minor_version)
revision=$(grammar "$1" revision)
# Vulkan's own definitions come before Vulkan SC's.
api=$(grep -m1 '<name>VK_HEADER_VERSION_COMPLETE<' "$2" | grep -oE '[0-9]+, [0-9]+, VK')
patch=$(grep -m1 '<name>VK_HEADER_VERSION<' "$2" | grep -oE '[0-9]+')
api=${api%VK}

echo "#define SPVFIT_GRAMMAR_VERSION \"$major.$minor revision $revision\""
echo "#define SPVFIT_VK_XML_VERSION \"${api//, /.}$patch\""
