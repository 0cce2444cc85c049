#include "profiles/mlir/names.h"

namespace spvfit::mlir {
namespace {

constexpr auto kCapabilities = std::to_array<Spelling<uint32_t>>({
#include "profiles/mlir/capabilities.inc"
});

constexpr auto kExtensions = std::to_array<std::string_view>({
#include "profiles/mlir/extensions.inc"
});

}  // namespace

std::span<const Spelling<uint32_t>> Capabilities() { return kCapabilities; }
std::span<const std::string_view> Extensions() { return kExtensions; }

std::string_view SpellingOf(Capability capability) {
  return NameIn(kCapabilities, static_cast<uint32_t>(capability));
}

bool HasExtension(std::string_view name) { return std::ranges::binary_search(kExtensions, name); }

}  // namespace spvfit::mlir
