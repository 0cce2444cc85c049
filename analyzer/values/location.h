#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace spvfit {

// Where an instruction came from, as a report shows it.
struct Location {
  // In bytes, from the start of the binary module.
  std::optional<size_t> offset;
  // Of the instruction, in bytes; zero if there is none.
  size_t size = 0;
  // Empty for a line of the input's own assembly text.
  std::string file;
  // From 1; zero if unknown.
  size_t line = 0;
  // The line's text, if the input holds it.
  std::string snippet;
  // Where there is no snippet: the instruction, and the function that it lies in.
  std::string instruction;
  std::string function;
};

}  // namespace spvfit
