// Lets a test write only the instructions that it is about.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analyzer/module/module.h"

namespace spvfit {

// Makes a whole module, as assembly text, of instructions in any order. Each goes to its section of
// the module, or into the body of the entry point %main; functions written out in full stay whole.
//
// What the snippet lacks is added: `; Version: 1.3`, the Shader or Kernel capability, the memory
// model, the entry point with its interface and the modes that its stage must have. A comment such
// as `; Stage: Fragment` chooses the stage (GLCompute otherwise; `none` for no entry point).
//
// Ids with these names are declared on first use:
//   %void %bool %u8 %i32 %f16 ...   scalars     %v4f32      a vector
//   %u32_7 %i32_n8 %f32_1           constants   %true %false
//   %null_T %undef_T                values      %a4_T %ra_T %s_T   array, runtime array, struct
//   %p_Workgroup_T                  a pointer   %glsl %opencl      instruction sets
//   %Device %Workgroup %Subgroup %QueueFamily   scopes
std::string Snippet(std::string_view instructions);

// Assembles text at its stated version. Throws if it is malformed.
Module LoadText(std::string_view text);

std::string BytesOf(const Module& module);

// One of the cases in a fixture file. Each starts with a line `;; NAME`.
struct Fixture {
  std::string name;
  std::string text;

  // What follows `; KEY:` on each comment line that has it.
  std::vector<std::string> Values(std::string_view key) const;
};

std::vector<Fixture> ReadFixtures(const std::string& path);

}  // namespace spvfit
