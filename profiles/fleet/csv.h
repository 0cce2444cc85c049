#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/errors.h"

namespace spvfit {

struct CsvRow {
  // Where the row starts.
  size_t line = 0;
  // Without surrounding space. The last is not empty.
  std::vector<std::string> cells;

  std::string_view cell(size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
};

// Splits text as RFC 4180 says, with any line ends. Leaves out empty rows, and lines that start
// with '#'. `file` is for errors.
absl::StatusOr<std::vector<CsvRow>> SplitCsv(std::string_view text, char separator,
                                             std::string_view file);

}  // namespace spvfit
