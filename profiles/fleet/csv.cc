#include "profiles/fleet/csv.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

class CsvSplitter {
 public:
  CsvSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  absl::StatusOr<std::vector<CsvRow>> Split(std::string_view file) && {
    std::vector<CsvRow> rows;
    while (!rest_.empty()) {
      CsvRow row = {.line = line_};
      if (rest_.starts_with('#')) {
        while (!rest_.empty() && !TakeLineEnd()) rest_.remove_prefix(1);
        continue;
      }
      while (TakeCell(row.cells.emplace_back())) {
      }
      if (quoted_) return Invalid(file, ":", row.line, ": a quotation mark is never closed");
      for (std::string& cell : row.cells) absl::StripAsciiWhitespace(&cell);
      while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
      if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    return rows;
  }

 private:
  bool Take(std::string_view text) { return absl::ConsumePrefix(&rest_, text); }

  bool TakeLineEnd() {
    const bool found = Take("\r\n") || Take("\n") || Take("\r");
    if (found) ++line_;
    return found;
  }

  // Says whether the row has another cell.
  bool TakeCell(std::string& cell) {
    while (Take(" ")) {
    }
    quoted_ = Take("\"");
    while (!rest_.empty()) {
      if (TakeLineEnd()) {
        if (!quoted_) return false;
        cell += '\n';
      } else if (quoted_ && Take("\"")) {
        quoted_ = Take("\"");
        if (quoted_) cell += '"';
      } else if (!quoted_ && Take({&separator_, 1})) {
        return true;
      } else {
        cell += rest_.front();
        rest_.remove_prefix(1);
      }
    }
    return false;
  }

  std::string_view rest_;
  char separator_;
  size_t line_ = 1;
  bool quoted_ = false;
};

}  // namespace

absl::StatusOr<std::vector<CsvRow>> SplitCsv(std::string_view text, char separator,
                                             std::string_view file) {
  return CsvSplitter(text, separator).Split(file);
}

}  // namespace spvfit
