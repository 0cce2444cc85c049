// Reads the table of weights, as spreadsheets and app stores save it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "profiles/builtin/device_words.h"
#include "profiles/fleet/csv.h"
#include "profiles/fleet/weights.h"
#include "support/text/encoding.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// Sums of such weights stay finite.
constexpr double kMaxWeight = 1e15;

// What the columns may be called in a table that has others too, best first. Google Play's
// statistics have the last of each.
constexpr auto kNameHeadings = std::to_array<std::string_view>(
    {"model", "device model", "model name", "name", "device name", "gpu", "device"});
constexpr auto kWeightHeadings = std::to_array<std::string_view>(
    {"weight", "installs", "users", "count", "active device installs"});

// Whether the whole part of a number has no marks, or has them as in 1,234,567 or 12,34,567.
bool IsGroupedWell(std::string_view whole, char mark) {
  const std::vector<std::string_view> groups = absl::StrSplit(whole, mark);
  if (groups.size() == 1) return true;
  const auto is_middle = [](std::string_view it) { return it.size() == 2 || it.size() == 3; };
  return !groups.front().empty() && groups.front().size() <= 3 && !whole.starts_with('0') &&
         groups.back().size() == 3 && std::all_of(groups.begin() + 1, groups.end(), is_middle);
}

// `decimal_mark` is a point or a comma, and the other of the two may separate thousands.
std::optional<double> ParseNumber(std::string_view cell, char decimal_mark) {
  const char group_mark = decimal_mark == '.' ? ',' : '.';
  cell = absl::StripSuffix(cell, "%");
  // So may a space, which can be a no-break one, and an apostrophe.
  std::string text = absl::StrReplaceAll(
      cell, {{"\xC2\xA0", " "}, {"\xE2\x80\xAF", " "}, {"\xE2\x80\x99", " "}, {"'", " "}});
  absl::StripAsciiWhitespace(&text);
  std::ranges::replace(text, ' ', group_mark);
  const size_t point = std::min(text.find(decimal_mark), text.size());
  if (text.find_first_not_of("0123456789.,eE+-") != std::string::npos ||
      text.find(group_mark, point) != std::string::npos ||
      !IsGroupedWell(std::string_view(text).substr(0, point), group_mark))
    return std::nullopt;
  std::erase(text, group_mark);
  std::ranges::replace(text, decimal_mark, '.');
  double number = 0;
  return absl::SimpleAtod(text, &number) ? std::optional(number) : std::nullopt;
}

bool IsNumber(std::string_view cell) { return ParseNumber(cell, '.') || ParseNumber(cell, ','); }

bool IsData(const CsvRow& row) {
  return row.cells.size() > 1 && std::ranges::any_of(row.cells, IsNumber);
}

// The separator under which most of the first lines hold data. A comma comes last, since it may
// also be within a number.
char SeparatorOf(std::string_view text) {
  constexpr size_t kEnoughBytes = 1 << 16;
  std::string sample(text.substr(0, kEnoughBytes));
  char best = ',';
  std::ptrdiff_t most = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    auto rows = SplitCsv(sample, separator, "");
    // The sample may end within quotation marks.
    if (!rows.ok()) rows = SplitCsv(sample + '"', separator, "");
    const std::ptrdiff_t count = rows.ok() ? std::ranges::count_if(*rows, IsData) : 0;
    if (count > most) best = separator;
    most = std::max(most, count);
  }
  return best;
}

class WeightsReader {
 public:
  WeightsReader(std::string_view file, char separator) : file_(file), separator_(separator) {}

  absl::StatusOr<std::vector<WeightRow>> Read(std::span<const CsvRow> rows) && {
    SPVFIT_RETURN_IF_ERROR(FindHeader(rows));
    SPVFIT_RETURN_IF_ERROR(FindColumns());
    SPVFIT_ASSIGN_OR_RETURN(const char decimal_mark, FindDecimalMark());
    std::vector<WeightRow> weights;
    weights.reserve(data_.size());
    for (const CsvRow& row : data_) {
      const std::string_view cell = row.cell(weight_column_);
      const std::optional<double> weight = ParseNumber(cell, decimal_mark);
      if (!weight && IsNumber(cell))
        return At(row, "'", cell, "' has another decimal mark than the other numbers");
      if (!weight || *weight < 0 || *weight > kMaxWeight)
        return At(row, "the weight '", Printable(cell), "' is not a number from 0 to 1e15");
      if (cell.ends_with('%') != data_.front().cell(weight_column_).ends_with('%'))
        return At(row, "some weights are percentages and some are not");
      weights.push_back({std::string(row.cell(name_column_)), *weight, row.line});
    }
    if (std::ranges::all_of(weights, [](const WeightRow& it) { return it.weight == 0; }))
      return Invalid(file_, ": every weight is zero");
    return weights;
  }

 private:
  template <typename... Parts>
  absl::Status At(const CsvRow& row, const Parts&... parts) const {
    return Invalid(file_, ":", row.line, ": ", parts...);
  }

  // A header may have titles above it, each a single cell. Anything else above the first number
  // is data that has gone wrong.
  absl::Status FindHeader(std::span<const CsvRow> rows) {
    if (std::ranges::none_of(rows, IsData))
      return Invalid(file_, ": no row has a name and a number, as in `Pixel 8,1200`");
    const auto first =
        std::ranges::find_if(rows, [](const CsvRow& it) { return it.cells.size() > 1; });
    const auto starts_as_number = [](const std::string& it) {
      return !it.empty() && absl::ascii_isdigit(it.front());
    };
    const bool is_header = !IsData(*first) && !starts_as_number(first->cells.back());
    if (is_header) header_ = &*first;
    data_ = is_header ? std::span(first + 1, rows.end()) : rows;
    const size_t width = first->cells.size();
    const auto longer =
        std::ranges::find_if(data_, [&](const CsvRow& it) { return it.cells.size() > width; });
    if (longer == data_.end()) return absl::OkStatus();
    return At(*longer, "this row has more cells than line ", first->line,
              "; put a name or a number that holds '", std::string(1, separator_),
              "' in quotation marks");
  }

  absl::Status FindColumns() {
    // For each column, how many more of its cells are numbers than are text.
    std::vector<std::optional<std::ptrdiff_t>> leads;
    for (const CsvRow& row : data_) {
      leads.resize(std::max(leads.size(), row.cells.size()));
      for (size_t i = 0; i < row.cells.size(); ++i) {
        if (!row.cells[i].empty())
          leads[i] = leads[i].value_or(0) + (IsNumber(row.cells[i]) ? 1 : -1);
      }
    }
    std::vector<size_t> names;
    std::vector<size_t> numbers;
    for (size_t i = 0; i < leads.size(); ++i) {
      if (leads[i]) (*leads[i] >= 0 ? numbers : names).push_back(i);
    }
    // Of two columns that look alike, the first has the names: a report's number is one.
    if (names.size() + numbers.size() == 2 && names.size() != 1) {
      const std::vector<size_t> both = names.empty() ? numbers : names;
      names = {both[0]};
      numbers = {both[1]};
    }
    SPVFIT_ASSIGN_OR_RETURN(name_column_, Choose(names, kNameHeadings, "names"));
    SPVFIT_ASSIGN_OR_RETURN(weight_column_, Choose(numbers, kWeightHeadings, "weights"));
    return absl::OkStatus();
  }

  absl::StatusOr<size_t> Choose(std::span<const size_t> columns,
                                std::span<const std::string_view> headings,
                                std::string_view what) const {
    if (columns.size() == 1) return columns.front();
    for (const std::string_view heading : headings) {
      for (const size_t column : columns) {
        if (header_ != nullptr && DeviceWords(header_->cell(column)) == heading) return column;
      }
    }
    return At(header_ != nullptr ? *header_ : data_.front(), "cannot tell which column has the ",
              what, "; keep only a name and a number, or head the column `", headings.front(), "`");
  }

  // The mark that the first number with only one reading has.
  absl::StatusOr<char> FindDecimalMark() const {
    const CsvRow* ambiguous = nullptr;
    for (const CsvRow& row : data_) {
      const std::optional<double> with_point = ParseNumber(row.cell(weight_column_), '.');
      const std::optional<double> with_comma = ParseNumber(row.cell(weight_column_), ',');
      if (with_point.has_value() != with_comma.has_value()) return with_point ? '.' : ',';
      if (with_point != with_comma && ambiguous == nullptr) ambiguous = &row;
    }
    // Where the comma is the decimal mark, it does not separate cells.
    if (ambiguous == nullptr || separator_ == ',') return '.';
    return At(*ambiguous, "'", ambiguous->cell(weight_column_),
              "' may be thousands or a fraction; save the numbers with no thousands separator, or "
              "with other than three decimals");
  }

  std::string_view file_;
  char separator_;
  const CsvRow* header_ = nullptr;
  std::span<const CsvRow> data_;
  size_t name_column_ = 0;
  size_t weight_column_ = 0;
};

}  // namespace

absl::StatusOr<std::vector<WeightRow>> ParseWeights(std::string_view bytes, std::string_view file) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string text, DecodeText(bytes, file));
  const char separator = SeparatorOf(text);
  SPVFIT_ASSIGN_OR_RETURN(std::vector<CsvRow> rows, SplitCsv(text, separator, file));
  // Excel's way to state the separator.
  if (!rows.empty() && rows.front().cell(0) == "sep=") rows.erase(rows.begin());
  return WeightsReader(file, separator).Read(rows);
}

absl::StatusOr<std::vector<WeightRow>> LoadWeights(const std::string& file,
                                                   const FileSystem& files) {
  SPVFIT_ASSIGN_OR_RETURN(const std::string bytes, files.Read(file, kMaxWeightsBytes));
  return ParseWeights(bytes, file);
}

}  // namespace spvfit
