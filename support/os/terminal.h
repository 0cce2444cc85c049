// The surroundings that decide how output should look.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace spvfit {

enum class Stream : uint8_t { kOutput, kError };

bool IsTerminal(Stream stream);

// The columns of the terminal on standard output, if there is one.
std::optional<size_t> WindowWidth();

// What COLUMNS says, or else WindowWidth().
std::optional<size_t> TerminalWidth();

// Empty if it is not set.
std::string EnvironmentVariable(const char* name);

}  // namespace spvfit
