#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <optional>
#include <span>

#include "absl/numeric/bits.h"
#include "absl/strings/match.h"
#include "analyzer/input/parts.h"
#include "analyzer/input/source_tokens.h"
#include "analyzer/module/loader.h"

namespace spvfit {
namespace {

constexpr size_t kWord = sizeof(uint32_t);

std::string_view Spanning(std::string_view first, std::string_view last) {
  return {first.data(), static_cast<size_t>(last.data() + last.size() - first.data())};
}

bool Holds(std::string_view whole, std::string_view part) {
  return whole.data() <= part.data() && part.data() < whole.data() + whole.size();
}

bool FitsIn(size_t element_bytes, int64_t number) {
  const int64_t range = int64_t{1} << (8 * element_bytes);
  return number < range && number >= -range / 2;
}

std::string BytesOf(std::span<const int64_t> numbers, size_t element_bytes) {
  std::string bytes;
  for (const int64_t number : numbers)
    bytes.append(reinterpret_cast<const char*>(&number), element_bytes);
  return bytes;
}

// Whether the magic number is the first element, or the first four.
std::optional<size_t> ElementSize(std::span<const int64_t> numbers) {
  for (const size_t size : {kWord, size_t{1}}) {
    if (HasMagicNumber(BytesOf(numbers.first(std::min(numbers.size(), kWord / size)), size)))
      return size;
  }
  return std::nullopt;
}

// The header's last word, an OpCapability, and an instruction that may follow that (SPIR-V 2.4).
using Landmark = std::array<uint32_t, 4>;

bool IsLandmark(const Landmark& words) {
  const auto next = static_cast<Op>(words[3] & spv::OpCodeMask);
  return words[0] == 0 &&
         words[1] == (2 << spv::WordCountShift | static_cast<uint32_t>(Op::OpCapability)) &&
         words[3] >> spv::WordCountShift > 1 &&
         (next == Op::OpCapability || next == Op::OpExtension || next == Op::OpExtInstImport ||
          next == Op::OpMemoryModel);
}

struct Number {
  int64_t value;
  std::string_view token;
};

// Whether the last numbers, as elements of a size, are a landmark in either byte order.
bool EndsInLandmark(const std::deque<Number>& numbers, size_t element_bytes) {
  const size_t count = sizeof(Landmark) / element_bytes;
  if (numbers.size() < count || numbers[numbers.size() - count].value != 0) return false;
  Landmark words{};
  for (size_t i = 0; i < count; ++i) {
    const int64_t value = numbers[numbers.size() - count + i].value;
    if (!FitsIn(element_bytes, value)) return false;
    std::memcpy(reinterpret_cast<char*>(words.data()) + (i * element_bytes), &value, element_bytes);
  }
  if (IsLandmark(words)) return true;
  for (uint32_t& word : words) word = absl::byteswap(word);
  return IsLandmark(words);
}

// Code that handles SPIR-V spells the magic number too, but not the version's zero after it.
bool IsModuleInString(std::string_view token) {
  constexpr auto kOpenings = std::to_array<std::string_view>(
      {R"(\x03\x02\x23\x07\x00)", R"(\x03\x02#\x07\x00)", R"(\003\002\043\007\000)",
       R"(\003\002#\007\000)", R"(\x03\x02#\a\x00)", R"(\3\2#\7\0)"});
  return token.starts_with('"') && std::ranges::any_of(kOpenings, [&](std::string_view opening) {
           return absl::StrContains(token, opening);
         });
}

// The places that show a module to be there, whatever casts or macros surround its numbers.
Parts FindSigns(std::string_view text) {
  Parts signs;
  std::deque<Number> recent;
  SourceTokens tokens(text);
  for (std::string_view token = tokens.Next(); !token.empty(); token = tokens.Next()) {
    if (IsModuleInString(token)) signs.push_back(token);
    const std::optional<int64_t> value = NumberIn(token);
    if (!value) continue;
    if (recent.size() == sizeof(Landmark)) recent.pop_front();
    recent.push_back({*value, token});
    for (const size_t size : {1, 2, 4}) {
      if (!EndsInLandmark(recent, size)) continue;
      signs.push_back(Spanning(recent[recent.size() - (sizeof(Landmark) / size)].token, token));
      recent.clear();
    }
  }
  return signs;
}

// Numbers with commas between them.
struct List {
  std::vector<int64_t> numbers;
  std::string_view text;
  // The tokens on either side, less a final comma.
  std::string_view before;
  std::string_view after;

  // A bracket opens the list, but something other than a number comes before its end.
  bool IsInterrupted() const {
    const auto is_one_of = [](std::string_view token, std::string_view marks) {
      return token.size() == 1 && absl::StrContains(marks, token[0]);
    };
    return is_one_of(before, "{[(") && !is_one_of(after, "}])") && !after.empty();
  }
};

// Gives each list of two or more numbers to `visit`.
template <typename Visit>
void ForEachList(std::string_view text, const Visit& visit) {
  SourceTokens tokens(text);
  List list;
  for (std::string_view token = tokens.Next(); !token.empty();) {
    const std::string_view first = token;
    list.numbers.clear();
    for (bool continues = true; continues;) {
      const std::optional<int64_t> number = NumberIn(token);
      if (!number) break;
      list.numbers.push_back(*number);
      list.text = Spanning(first, token);
      token = tokens.Next();
      continues = token == ",";
      if (continues) token = tokens.Next();
    }
    list.after = token;
    if (list.numbers.size() > 1) visit(list);
    list.before = first;
    if (list.numbers.empty()) token = tokens.Next();
  }
}

// The modules among a list's other data, such as an engine's own header.
Parts FindWrapped(const List& list) {
  const bool is_bytes = std::ranges::all_of(list.numbers, [](int64_t it) { return FitsIn(1, it); });
  const size_t size = is_bytes ? 1 : kWord;
  const std::string bytes = BytesOf(list.numbers, size);
  SourceTokens tokens(list.text);
  size_t taken = 0;
  const auto token_at = [&](const char* byte) {
    std::string_view token = list.text;
    for (const size_t position = 2 * ((byte - bytes.data()) / size); taken <= position; ++taken)
      token = tokens.Next();
    return token;
  };
  Parts parts;
  for (const std::string_view module : FindEmbedded(bytes)) {
    if ((module.data() - bytes.data()) % size != 0) continue;
    const std::string_view first = token_at(&module.front());
    parts.push_back(Spanning(first, token_at(&module.back())));
  }
  return parts;
}

// `signs` is how many lie in the list.
Parts ModulesIn(const List& list, size_t signs) {
  const bool starts_as_module = ElementSize(list.numbers).has_value();
  if (!starts_as_module && signs == 0) return {};
  if (list.IsInterrupted()) return {Spanning(list.before, list.after)};
  if (starts_as_module && signs <= 1) return {list.text};
  Parts wrapped = FindWrapped(list);
  return wrapped.empty() ? Parts{list.text} : wrapped;
}

// Where a comma is missing, the number that ends one list also starts the next.
Parts WithoutOverlaps(const Parts& sorted) {
  Parts parts;
  for (const std::string_view part : sorted) {
    if (parts.empty() || !Holds(parts.back(), part.substr(0, 1))) {
      parts.push_back(part);
    } else if (!Holds(parts.back(), part.substr(part.size() - 1))) {
      parts.back() = Spanning(parts.back(), part);
    }
  }
  return parts;
}

}  // namespace

Parts FindArrays(std::string_view text) {
  const Parts signs = FindSigns(text);
  Parts parts;
  auto sign = signs.begin();
  ForEachList(text, [&](const List& list) {
    for (; sign != signs.end() && sign->data() < list.text.data(); ++sign) parts.push_back(*sign);
    const auto inside = sign;
    while (sign != signs.end() && Holds(list.text, sign->substr(sign->size() - 1))) ++sign;
    const Parts modules = ModulesIn(list, sign - inside);
    parts.insert(parts.end(), modules.begin(), modules.end());
    // A sign that only starts in a module's list is reported with that list.
    if (!modules.empty() && sign != signs.end() && Holds(list.text, *sign)) ++sign;
  });
  parts.insert(parts.end(), sign, signs.end());
  std::ranges::sort(parts, {}, [](std::string_view part) { return part.data(); });
  return WithoutOverlaps(parts);
}

absl::StatusOr<std::string> DecodeArray(std::string_view list) {
  constexpr size_t kLongestQuotation = 40;
  std::vector<int64_t> numbers;
  SourceTokens tokens(list);
  std::string_view token = tokens.Next();
  if (!NumberIn(token) && token.size() == 1) token = tokens.Next();
  for (bool wants_number = true; !token.empty(); token = tokens.Next()) {
    const std::optional<int64_t> number = NumberIn(token);
    if (wants_number ? !number : token != ",") {
      return Invalid("the array holds SPIR-V, but has '", token.substr(0, kLongestQuotation),
                     "' where only plain numbers and commas can be read");
    }
    if (number) numbers.push_back(*number);
    wants_number = !wants_number;
  }
  const std::optional<size_t> size = ElementSize(numbers);
  if (!size)
    return Invalid(
        "the array holds SPIR-V, but not after a header of plain numbers that starts "
        "with the magic number, as words or bytes");
  if (!std::ranges::all_of(numbers, [&](int64_t number) { return FitsIn(*size, number); }))
    return Invalid("the array has a number that is too large for its elements");
  return BytesOf(numbers, *size);
}

}  // namespace spvfit
