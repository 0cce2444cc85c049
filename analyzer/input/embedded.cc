#include <algorithm>
#include <array>
#include <cstring>

#include "absl/numeric/bits.h"
#include "analyzer/input/parts.h"
#include "analyzer/module/loader.h"

namespace spvfit {
namespace {

constexpr size_t kWord = sizeof(uint32_t);

// The words that follow a magic number, whatever their alignment and order.
class Words {
 public:
  Words(std::string_view bytes, bool swapped) : bytes_(bytes), swapped_(swapped) {}

  size_t size() const { return bytes_.size() / kWord; }
  uint32_t operator[](size_t index) const {
    uint32_t word = 0;
    if (index < size()) std::memcpy(&word, bytes_.data() + (index * kWord), kWord);
    return swapped_ ? absl::byteswap(word) : word;
  }

 private:
  std::string_view bytes_;
  bool swapped_;
};

// Code that handles SPIR-V holds the magic number too, but not a whole header and a capability.
bool StartsModule(const Words& words) {
  constexpr uint32_t kCapabilityHead =
      2 << spv::WordCountShift | static_cast<uint32_t>(Op::OpCapability);
  return (words[1] & 0xFFFF00FF) == (spv::Version & 0xFFFF00FF) && words[3] != 0 && words[4] == 0 &&
         words[kHeaderWords] == kCapabilityHead;
}

// SPIR-V 2.4, SPV_KHR_non_semantic_info and SPV_ARM_graph.
bool MayFollowFunction(Op opcode) {
  return opcode == Op::OpFunction || opcode == Op::OpLine || opcode == Op::OpNoLine ||
         opcode == Op::OpExtInst || FindOpcode(opcode)->opcode_class == OpcodeClass::kGraph;
}

// No module states its length, so it ends where the bytes stop being instructions in their place.
size_t LengthInWords(const Words& words) {
  size_t end = kHeaderWords;
  bool in_function = false;
  bool had_function = false;
  for (size_t at = end; at < words.size();) {
    const size_t size = words[at] >> spv::WordCountShift;
    const auto opcode = static_cast<Op>(words[at] & spv::OpCodeMask);
    const OpcodeInfo* info = FindOpcode(opcode);
    if (size == 0 || size > words.size() - at || words[at] == spv::MagicNumber) break;
    // Once functions have begun, an opcode that is newer than the grammar can only lie inside a
    // function.
    if (had_function && !in_function &&
        (info == nullptr || size < info->plain.min_words || !MayFollowFunction(opcode)))
      break;
    if (!in_function && info != nullptr && info->has_result) {
      const Id result = words[at + info->first_arg() - 1];
      if (result == 0 || result >= words[3]) break;
    }
    in_function = opcode == Op::OpFunction || (in_function && opcode != Op::OpFunctionEnd);
    had_function |= in_function;
    at += size;
    if (info != nullptr && opcode != Op::OpNop &&
        (in_function || (opcode != Op::OpLine && opcode != Op::OpNoLine)))
      end = at;
  }
  return end;
}

}  // namespace

Parts FindEmbedded(std::string_view bytes) {
  constexpr std::array<std::string_view, 2> kMagic = {"\x03\x02\x23\x07", "\x07\x23\x02\x03"};
  const auto find = [&](size_t order, size_t from) -> size_t {
    // Of the four bytes this is the rarest in binaries, and so the quickest to seek.
    const size_t rare = kMagic[order].find('\x23');
    for (size_t at = from + rare; (at = bytes.find('\x23', at)) != std::string_view::npos; ++at) {
      if (bytes.substr(at - rare).starts_with(kMagic[order])) return at - rare;
    }
    return bytes.size();
  };
  Parts parts;
  for (std::array next = {find(0, 0), find(1, 0)}; std::ranges::min(next) < bytes.size();) {
    const size_t start = std::ranges::min(next);
    const Words words(bytes.substr(start), start == next[1]);
    const size_t length = StartsModule(words) ? LengthInWords(words) * kWord : 1;
    if (length > 1) parts.push_back(bytes.substr(start, length));
    for (size_t order = 0; order < next.size(); ++order) {
      if (next[order] < start + length) next[order] = find(order, start + length);
    }
  }
  return parts;
}

}  // namespace spvfit
