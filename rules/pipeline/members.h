// A pipeline under one choice of variants: what the families of rules read.

#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "rules/needs/module_needs.h"

namespace spvfit {

// One stage, under one variant.
struct Member {
  bool Is(std::initializer_list<spv::ExecutionModel> models) const;
  bool traces_rays() const;
  // "vertex", "tessellation control", "closest-hit".
  std::string_view name() const;

  // The first of its execution modes that is among these; null if none is.
  const StageMode* Mode(std::initializer_list<spv::ExecutionMode> modes) const;

  // One of the module's own sites, as a site of the pipeline.
  Site At(Site site) const;
  // `what` follows the stage's name: "output".
  Side SideAt(Site site, std::string_view what) const;
  // At its entry point.
  Side Whole() const { return SideAt(needs.site, "stage"); }

  uint32_t position;
  spv::ExecutionModel model;
  const ModuleNeeds& module;
  const DeviceNeeds& device;
  const StageNeeds& needs;
};

using Members = std::span<const Member>;

// The first member of one of these stages; null if there is none.
const Member* FindStage(Members members, std::initializer_list<spv::ExecutionModel> models);

// The VUID of a rule of VkGraphicsPipelineCreateInfo, such as "pStages-00729".
std::string GraphicsVuid(std::string_view rule);

}  // namespace spvfit
