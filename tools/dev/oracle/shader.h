#pragma once

#include <string>

#include "rules/needs/module_needs.h"

namespace spvfit {

// A valid shader of the corpus.
struct Shader {
  std::string name;
  std::string binary_path;
  ModuleNeeds needs;
};

}  // namespace spvfit
