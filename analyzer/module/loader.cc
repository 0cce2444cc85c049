#include "analyzer/module/loader.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "absl/numeric/bits.h"
#include "absl/strings/str_cat.h"
#include "analyzer/module/operands.h"

namespace spvfit {

// Decodes a module in one walk over its words, and then links what the walk recorded.
class Loader {
 public:
  explicit Loader(std::vector<uint32_t> words) { module_.words_ = std::move(words); }

  LoadResult Run() && {
    if (!ReadHeader() || !ReadInstructions()) return std::move(*fault_);
    IndexOpcodes();
    if (!LinkReferences() || !CheckNesting() || !CheckComplete()) return std::move(*fault_);
    for (const Instruction it : module_.All(Op::OpEntryPoint)) {
      const std::string_view name = it.string_arg(2);
      module_.entry_points_.push_back({it, it.arg<spv::ExecutionModel>(0), it.arg(1), name,
                                       it.args(2 + Instruction::WordsIn(name))});
    }
    module_.decorations_ = Decorations(module_);
    return std::move(module_);
  }

 private:
  // Keeps the first fault.
  template <typename... Parts>
  [[gnu::cold, gnu::noinline]] bool Fail(size_t word_offset, const Parts&... parts) {
    if (!fault_) fault_ = LoadFault{absl::StrCat(parts...), word_offset * sizeof(uint32_t)};
    return false;
  }

  bool ReadHeader() {
    std::vector<uint32_t>& words = module_.words_;
    if (words.size() < kHeaderWords)
      return Fail(words.size(), "the file ends inside the module's header");
    if (words[0] != spv::MagicNumber) {
      module_.byte_swapped_ = true;
      for (uint32_t& word : words) word = absl::byteswap(word);
    }
    if (words[0] != spv::MagicNumber) return Fail(0, "not SPIR-V: the magic number is wrong");
    constexpr uint32_t kMinorMask = 0xFF00;
    if ((words[1] & ~kMinorMask) != (spv::Version & ~kMinorMask) ||
        module_.version() == kNoVersion) {
      return Fail(1, "the version word, 0x", absl::Hex(words[1], absl::kZeroPad8),
                  ", is no SPIR-V version");
    }
    if (module_.version() > LatestVersion()) {
      module_.unknown_tokens_.push_back({Instruction(), "minor version", module_.version().minor});
    }
    bound_ = words[3];
    if (bound_ > kMaxIdBound)
      return Fail(3, "the id bound, ", bound_, ", is over the limit of ", kMaxIdBound);

    // A module has fewer ids than words, so an inflated id bound need not cost memory.
    Resize(std::clamp<size_t>(bound_, 1, words.size()));

    in_order_.reserve(words.size() / 3);
    constexpr size_t kTypicalCount = 128;
    module_.nodes_.reserve(kTypicalCount);
    module_.references_.reserve(4 * kTypicalCount);
    module_.enumerant_uses_.reserve(kTypicalCount);
    module_.opcodes_.reserve(kTypicalCount);
    return true;
  }

  void Resize(size_t id_limit) {
    id_limit_ = id_limit;
    module_.slots_.resize(id_limit);
    last_user_.resize(id_limit);
  }

  [[gnu::flatten]] bool ReadInstructions() {
    std::vector<uint32_t>& words = module_.words_;
    while (offset_ < words.size()) {
      const Instruction it(&words[offset_]);
      if (it.size() == 0 || it.size() > words.size() - offset_) [[unlikely]] {
        if (!DropPadding(it)) return false;
        break;
      }
      ReadInstruction(it);
      if (fault_) [[unlikely]]
        return false;
      offset_ += it.size();
    }
    return !in_function_ ||
           Fail(offset_, "the file is truncated: the last function has no OpFunctionEnd");
  }

  bool DropPadding(Instruction it) {
    std::vector<uint32_t>& words = module_.words_;
    if (it.size() != 0) {
      return Fail(offset_, "the file is truncated: ", NameOf(it.opcode()), " has ", it.size(),
                  " words, but ", words.size() - offset_, " remain");
    }
    if (std::any_of(words.begin() + offset_, words.end(),
                    [](uint32_t word) { return word != 0; })) {
      return Fail(offset_, "an instruction has a word count of zero");
    }
    words.resize(offset_);
    return true;
  }

  void ReadInstruction(Instruction it) {
    const size_t index = IndexOf(it.opcode());
    if (index == kOpcodeCount) [[unlikely]] {
      DecodeOperands(it);
      return;
    }
    const OpcodeInfo& info = AllOpcodes()[index];
    const std::span<const uint32_t> words = it.words();
    if (!in_function_) {
      unit_offset_ = offset_;
      unit_first_reference_ = module_.references_.size();
    }
    if (words.size() >= info.plain.min_words) ForEachPlainId(words, info, [&](Id id) { Use(id); });
    if (!info.plain.Covers(words) && !ReadLoneEnumerant(it, info)) DecodeOperands(it);
    if (info.has_result) Define(it.word(info.first_arg() - 1));
    if (info.shapes_module || (!in_function_ && info.has_result)) TrackStructure(it, info);
    const uint32_t rank = module_.opcode_ranges_[index].size++;
    if (rank == 0) module_.opcodes_.push_back(it.opcode());
    in_order_.push_back({offset_, static_cast<uint32_t>(index), rank});
  }

  // Decorations, variables and pointer types end in one enumerant with at most a number after it.
  bool ReadLoneEnumerant(Instruction it, const OpcodeInfo& info) {
    const size_t word = info.plain.max_words;
    const std::span<const OperandSpec> specs = info.token.operands();
    if (word >= it.size() || word > specs.size() || word + 1 < info.plain.min_words) return false;
    const OperandKind kind = specs[word - 1].kind;
    const Token* token = FindEnumerant(kind, it.word(word));
    if (token == nullptr || it.size() != word + 1 + token->operand_count) return false;
    for (const OperandSpec& parameter : token->operands()) {
      if (parameter.kind != OperandKind::kLiteralInteger) return false;
    }
    NoteEnumerant(it, kind, *token);
    return true;
  }

  void NoteEnumerant(Instruction it, OperandKind kind, const Token& token) {
    if (token.requires_anything()) module_.enumerant_uses_.push_back({it, kind, &token});
  }

  [[gnu::flatten, gnu::noinline]] void DecodeOperands(Instruction it) {
    const auto on_operand = [&](const Operand& operand) {
      if (!operand.is_use()) return;
      Use(operand.words[0]);
      if (operand.spec.constant_kind != OperandKind::kNone) {
        module_.constant_operands_.push_back({it, operand.spec.constant_kind, operand.words[0]});
      }
    };
    const auto on_enumerant = [&](OperandKind kind, const Token& token) {
      NoteEnumerant(it, kind, token);
    };
    const DecodeResult result =
        OperandDecoder(module_, it, on_operand, on_enumerant).Decode(/*skip_plain_ids=*/true);
    switch (result.fault) {
      case DecodeFault::kNone:
        break;
      case DecodeFault::kUnknownToken:
        module_.unknown_tokens_.push_back({it, result.what, result.value});
        break;
      case DecodeFault::kTooShort:
        Fail(offset_, NameOf(it.opcode()), " ends before its last operand");
        break;
      case DecodeFault::kTooLong:
        Fail(offset_, NameOf(it.opcode()), " has words after its last operand");
        break;
      case DecodeFault::kUnterminatedString:
        Fail(offset_, NameOf(it.opcode()), " has a string with no terminating zero");
        break;
      case DecodeFault::kNotAnImport:
        Fail(offset_, NameOf(it.opcode()), " names %", it.word(3),
             ", which is no imported instruction set");
        break;
    }
  }

  bool InRange(Id id) { return id - 1 < id_limit_ - 1 || Grow(id); }

  [[gnu::cold, gnu::noinline]] bool Grow(Id id) {
    if (id == 0 || id >= bound_)
      return Fail(offset_, "id %", id, " is out of range: the bound is ", bound_);
    Resize(std::min<size_t>(bound_, size_t{2} * id));
    return true;
  }

  // Records, once for each function or global instruction, the ids that it has not itself defined.
  void Use(Id id) {
    if (!InRange(id) || last_user_[id] == unit_offset_) return;
    last_user_[id] = unit_offset_;
    module_.references_.push_back(id);
  }

  void Define(Id id) {
    if (!InRange(id)) return;
    Module::Slot& slot = module_.slots_[id];
    if (slot.offset != 0) Fail(offset_, "id %", id, " is defined twice");
    last_user_[id] = unit_offset_;
    slot.offset = offset_;
  }

  void TrackStructure(Instruction it, const OpcodeInfo& info) {
    if (fault_) return;
    if (in_function_ != it.is(Op::OpFunctionEnd)) {
      Fail(offset_, NameOf(it.opcode()), " cannot appear ", in_function_ ? "inside" : "outside",
           " a function");
      return;
    }
    if (it.is(Op::OpExtInstImport)) {
      const std::string_view name = it.string_arg(0);
      module_.imports_.push_back({it, FindExtendedSet(name), name.starts_with("NonSemantic.")});
    }
    if (info.has_result) module_.slots_[it.word(info.first_arg() - 1)].node = module_.nodes_.size();
    in_function_ = it.is(Op::OpFunction);
    if (!in_function_) {
      const auto count = static_cast<uint32_t>(module_.references_.size() - unit_first_reference_);
      module_.nodes_.push_back({unit_offset_, offset_ + it.size(), {unit_first_reference_, count}});
    }
  }

  void IndexOpcodes() {
    uint32_t total = 0;
    for (const Op opcode : module_.opcodes_) {
      Module::Range& range = module_.opcode_ranges_[IndexOf(opcode)];
      range.begin = total;
      total += range.size;
    }
    module_.by_opcode_.resize(total);
    for (const Entry& entry : in_order_) {
      module_.by_opcode_[module_.opcode_ranges_[entry.opcode_index].begin + entry.rank] =
          Instruction(&module_.words_[entry.offset]);
    }
  }

  // Turns the recorded ids into nodes, now that every definition is known.
  bool LinkReferences() {
    std::vector<uint32_t>& references = module_.references_;

    if (module_.unknown_tokens_.empty()) {
      for (const Id id : references) {
        if (!module_.Def(id)) return FailUndefined(id);
      }
    }
    uint32_t kept = 0;
    for (NodeIndex index = 0; index < module_.nodes_.size(); ++index) {
      Module::Node& node = module_.nodes_[index];
      const uint32_t first = kept;
      for (const Id id :
           std::span(references).subspan(node.references.begin, node.references.size)) {
        if (module_.slots_[id].offset >= node.begin &&
            !MayReferForward(module_.NodeHead(index), id)) {
          return Fail(node.begin, NameOf(module_.NodeHead(index).opcode()), " uses %", id,
                      " before its definition");
        }
        if (const NodeIndex target = module_.slots_[id].node; target != kNoNode)
          references[kept++] = target;
      }
      node.references = {first, kept - first};
    }
    references.resize(kept);
    return true;
  }

  // SPIR-V 2.4, "Logical Layout of a Module", and SPV_INTEL_function_pointers.
  bool MayReferForward(Instruction user, Id id) const {
    if (!user.info().declares_type && !user.info().declares_constant) return true;
    const Instruction target = module_.Def(id);
    return target.is(Op::OpTypePointer) || target.is(Op::OpTypeUntypedPointerKHR) ||
           target.is(Op::OpFunction);
  }

  bool FailUndefined(Id undefined) {
    for (Instruction it = module_.First(); it && !fault_; it = module_.Next(it)) {
      ForEachUsedId(module_, it, [&](Id id) {
        if (id != undefined) return;
        Fail(module_.ByteOffset(it) / sizeof(uint32_t), NameOf(it.opcode()), " uses %", id,
             ", which is never defined");
      });
    }
    return Fail(0, "%", undefined, " is never defined");
  }

  bool CheckNesting() {
    if (module_.node_count() <= kMaxNesting) return true;
    std::vector<uint16_t> depths(module_.node_count());
    for (NodeIndex node = 0; node < depths.size(); ++node) {
      const Instruction head = module_.NodeHead(node);
      const bool is_type = head.info().declares_type;
      if (!is_type && !head.info().declares_constant) continue;
      uint16_t deepest = 0;
      for (const NodeIndex part : module_.References(node)) {
        if (module_.NodeHead(part).info().declares_type == is_type)
          deepest = std::max(deepest, depths[part]);
      }
      depths[node] = deepest + 1;
      if (depths[node] > kMaxNesting) {
        return Fail(module_.nodes_[node].begin, is_type ? "types" : "constant expressions",
                    " nest deeper than the limit of ", kMaxNesting);
      }
    }
    return true;
  }

  bool CheckComplete() {
    return module_.Has(Op::OpMemoryModel) ||
           Fail(offset_, "the module is incomplete: it has no OpMemoryModel");
  }

  struct Entry {
    uint32_t offset;
    uint32_t opcode_index;
    // How many earlier instructions have the same opcode.
    uint32_t rank;
  };

  Module module_;
  std::vector<Entry> in_order_;
  std::optional<LoadFault> fault_;
  uint32_t bound_ = 0;
  uint32_t id_limit_ = 0;
  uint32_t offset_ = kHeaderWords;
  // The unit is the function or global instruction being read.
  uint32_t unit_offset_ = kHeaderWords;
  uint32_t unit_first_reference_ = 0;

  bool in_function_ = false;
  std::vector<uint32_t> last_user_;
};

bool HasMagicNumber(std::string_view bytes) {
  uint32_t first = 0;
  if (bytes.size() >= sizeof first) std::memcpy(&first, bytes.data(), sizeof first);
  return first == spv::MagicNumber || absl::byteswap(first) == spv::MagicNumber;
}

LoadResult Load(std::string_view bytes) {
  if (bytes.empty()) return LoadFault{"the file is empty", 0};
  if (!HasMagicNumber(bytes)) return LoadFault{"not SPIR-V: the magic number is wrong", 0};
  if (bytes.size() > kMaxModuleBytes) {
    return LoadFault{absl::StrCat("the module is over the limit of ", kMaxModuleBytes, " bytes"),
                     kMaxModuleBytes};
  }
  const size_t whole = bytes.size() - (bytes.size() % sizeof(uint32_t));
  if (bytes.find_first_not_of('\0', whole) != std::string_view::npos) {
    return LoadFault{
        absl::StrCat("the length, ", bytes.size(),
                     " bytes, is not a multiple of four: the file is truncated or damaged"),
        whole};
  }
  std::vector<uint32_t> words(whole / sizeof(uint32_t));
  std::memcpy(words.data(), bytes.data(), whole);
  return Load(std::move(words));
}

LoadResult Load(std::vector<uint32_t> words) { return Loader(std::move(words)).Run(); }

}  // namespace spvfit
