// Two extensions are twins if the grammar gives both one capability: the later has only renamed the
// earlier's tokens. Two capabilities are twins where it lets either enable a built-in.

#include "rules/rewrite/twins.h"

#include <algorithm>
#include <array>
#include <optional>

#include "analyzer/query/types.h"
#include "rules/edit/edit.h"
#include "rules/rewrite/rewrite.h"
#include "rules/solve/analysis.h"

namespace spvfit {
namespace {

using enum Capability;
using enum Extension;

// Each of these shares a capability with an extension that means something else.
constexpr ExtensionSet kFalseTwins = {
    // It counts by pixel, where SPV_EXT_fragment_invocation_density counts by fragment.
    SPV_NV_shading_rate, SPV_EXT_fragment_invocation_density, SPV_KHR_ray_query,
    SPV_KHR_ray_tracing};

// SPIR-V 3.2.20, "BuiltIn". Those that bring a stage of their own, as ray tracing does, are left
// out.
const std::array<CapabilitySet, 3>& CapabilityFamilies() {
  static const std::array<CapabilitySet, 3> kFamilies = {{
      {ShaderViewportIndexLayerEXT, ShaderLayer, ShaderViewportIndex, MultiViewport, Geometry},
      {Geometry, Tessellation},
      {SubgroupBallotKHR, GroupNonUniform, GroupNonUniformBallot},
  }};
  return kFamilies;
}

// Whether the module does what only the earlier extension allows.
bool OutgrowsTwin(const Analysis& analysis, Extension extension) {
  const Module& module = analysis.module;
  if (extension == SPV_NV_fragment_shader_barycentric) {
    return std::ranges::any_of(
        module.decorations().All(spv::Decoration::PerVertexKHR), [&](const Decorations::Entry& it) {
          return StorageClassOf(module.TypeOf(it.target)) != spv::StorageClass::Input;
        });
  }
  // A need that names only this extension, be it a token's or a pass's.
  const auto is_sole = [&](const Requirement& it) {
    return it.extensions.size() == 1 && it.extensions.front() == extension &&
           it.min_version == kNoVersion;
  };
  return std::ranges::any_of(analysis.needs,
                             [&](const SitedNeed& it) { return is_sole(it.need->requirement); });
}

// Empty if the module does not rest on the extension at the version, or no twin will do.
ExtensionSet TwinsFor(const RewriteContext& context, const Analysis& analysis,
                      Extension extension) {
  ExtensionSet twins = context.devices.twins.extensions - ExtensionSet{extension};
  bool is_used = false;
  for (const Capability capability :
       WithImplied(analysis.needed.chosen) | analysis.comparison.undecided.capabilities) {
    const Requirement availability = AvailabilityOf(capability);
    if (availability.min_version <= context.to || !availability.extensions.contains(extension))
      continue;
    is_used = true;
    ExtensionSet listed;
    for (const Extension it : availability.extensions) listed.insert(it);
    twins = twins & listed;
  }
  return is_used && !OutgrowsTwin(analysis, extension) ? twins : ExtensionSet();
}

// What would meet every need that rests on a capability; empty if nothing would.
std::optional<CapabilitySet> TwinsFor(const RewriteContext& context, const Analysis& analysis,
                                      Capability capability) {
  const CapabilitySet staying =
      WithImplied(context.declared.capabilities - context.devices.lacking.capabilities);
  const CapabilitySet offered = context.devices.twins.capabilities |
                                (ImpliedBy(capability) - context.devices.lacking.capabilities);
  const CapabilitySet brought = WithImplied({capability});
  CapabilitySet twins;
  for (const SitedNeed& it : analysis.needs) {
    const AnyOf<Capability>& list = it.need->requirement.capabilities;
    if (!brought.contains_any(list) || (staying | twins).contains_any(list)) continue;
    const auto* twin = std::ranges::find_if(list, [&](Capability other) {
      const Requirement availability = AvailabilityOf(other);
      return offered.contains(other) &&
             (availability.min_version <= context.to || !availability.extensions.empty());
    });
    if (twin == list.end()) return std::nullopt;
    twins.insert(*twin);
  }
  return twins.empty() ? std::nullopt : std::optional(twins);
}

Obstacle Run(const RewriteContext& context, Patch& patch) {
  const Names& lacking = context.devices.lacking;
  if (context.devices.twins.empty()) return {};
  const Analysis analysis(context.module);
  Edit edit;
  for (const Capability capability : lacking.capabilities & context.declared.capabilities) {
    if (TwinsOf({.capabilities = {capability}}).empty()) continue;
    if (const std::optional<CapabilitySet> twins = TwinsFor(context, analysis, capability)) {
      edit.remove.capabilities.insert(capability);
      edit.add.capabilities |= *twins;
    }
  }
  for (const Extension extension : lacking.extensions - kFalseTwins) {
    if (const ExtensionSet twins = TwinsFor(context, analysis, extension); !twins.empty()) {
      edit.remove.extensions.insert(extension);
      edit.add.extensions.insert(*twins.begin());
    }
  }
  edit.add = edit.add - context.declared;
  AddToPatch(edit, patch);
  return {};
}

}  // namespace

Names TwinsOf(const Names& names) {
  Names twins;
  for (const CapabilitySet& family : CapabilityFamilies()) {
    if (!(family & names.capabilities).empty()) twins.capabilities |= family;
  }
  const ExtensionSet extensions = names.extensions - kFalseTwins;
  if (extensions.empty()) return twins - names;
  for (const Token& capability : AllCapabilities()) {
    if (!extensions.contains_any(capability.requirement().extensions)) continue;
    for (const Extension it : capability.requirement().extensions) twins.extensions.insert(it);
  }
  return twins - names;
}

const Rewrite rewrites::kTwins = {"declarations as the twins that the devices have",
                                  Rewrite::kRestates, Run};

}  // namespace spvfit
