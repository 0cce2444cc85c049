#pragma once

#include <span>
#include <string>

namespace spvfit {

// Times every command on the middle one of some files and on them all, through the command line
// and, where it has the command, the library.
void BenchInterfaces(const std::string& program, const std::string& library_timer,
                     std::span<const std::string> files);

}  // namespace spvfit
