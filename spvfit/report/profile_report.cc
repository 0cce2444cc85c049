#include "spvfit/report/profile_report.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "profiles/compare/diff.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using Row = std::vector<std::string>;

// Rows of equal length, in columns. A very long cell moves only its own row's later cells.
std::string Table(std::vector<Row> rows) {
  constexpr size_t kWidest = 56;
  if (rows.empty()) return "";
  std::vector<size_t> widths(rows.front().size());
  for (Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      row[i] = Printable(row[i]);
      if (Columns(row[i]) <= kWidest) widths[i] = std::max(widths[i], Columns(row[i]));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.size(); ++i) absl::StrAppend(&line, Padded(row[i], widths[i]), "  ");
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return text;
}

}  // namespace

std::string ProfileListText(std::span<const Profile> profiles) {
  std::vector<Row> rows;
  for (const Profile& profile : profiles) rows.push_back({profile.name, profile.description});
  std::ranges::sort(rows);
  return Table(std::move(rows));
}

std::string FoundDevicesText(std::span<const FoundDevice> devices) {
  std::vector<Row> rows;
  for (const auto& [fleet, device] : devices) {
    const std::string what =
        device.model == device.gpu ? device.gpu : absl::StrCat(device.model, ", ", device.gpu);
    rows.push_back({device.name, std::string(fleet), what, "driver " + device.driver});
  }
  return Table(std::move(rows));
}

std::string DiffText(const Target& left, const Target& right) {
  std::vector<Row> rows = {{"", "", left.name(), right.name()}};
  for (const Difference& it : Diff(left, right))
    rows.push_back({std::string(it.kind), it.name, it.left, it.right});
  if (rows.size() > 1) return Table(std::move(rows));
  return Printable(absl::StrCat(left.name(), " and ", right.name(), " offer the same")) + "\n";
}

}  // namespace spvfit
