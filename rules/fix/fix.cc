#include "rules/fix/fix.h"

#include <algorithm>
#include <span>
#include <utility>
#include <variant>

#include "absl/numeric/bits.h"
#include "absl/strings/str_cat.h"
#include "profiles/vulkan/versions.h"
#include "rules/edit/patch_text.h"
#include "rules/fix/draft.h"
#include "rules/validate/validation.h"

namespace spvfit {
namespace {

std::string BinaryOf(const Module& module, std::vector<uint32_t> words) {
  if (module.byte_swapped()) std::ranges::transform(words, words.begin(), absl::byteswap<uint32_t>);
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
}

std::optional<std::string> TextOf(const Draft& draft, std::string_view original,
                                  std::vector<uint32_t> words) {
  Patch declarations(draft.rewritten());
  AddToPatch(draft.edit(), declarations);
  std::optional<std::string> text = ApplyToText(draft.patch(), original);
  if (text) text = ApplyToText(declarations, *text);
  const LoadResult loaded = Load(std::move(words));
  const auto* expected = std::get_if<Module>(&loaded);
  return text && expected != nullptr && AssemblesTo(*text, *expected) ? text : std::nullopt;
}

// Vulkan's rules, less those that some device lifts.
ValidationOptions LaxestVulkan() {
  return {.vulkan_minor = vk::LatestApiMinor(),
          .scalar_block_layout = true,
          .workgroup_scalar_block_layout = true,
          .local_size_id = true,
          .offset_texture_operand = true,
          .any_width_bitwise = true};
}

Fixed Refused(Fault fault) { return {.refusal = std::move(fault), .is_refused = true}; }
Fixed Blocked(Fault fault) { return {.obstacle = std::move(fault), .is_refused = true}; }

class Fixer {
 public:
  Fixer(const Source& source, std::string_view bytes, const FixGoal& goal, Trust trust)
      : source_(source),
        module_(source.module),
        declared_(DeclaredBy(module_)),
        bytes_(bytes),
        goal_(goal),
        trust_(trust),
        rules_(SpirvRules(goal.for_vulkan && !declared_.is_kernel)) {}

  Fixed Run() const {
    std::optional<Version> required = goal_.version;
    std::vector<Version> wanted = goal_.lower_versions;
    if (goal_.needed_version) {
      const Version needed = Analysis(module_).needed.version;
      wanted = {needed};
      // Its own version is no way out for a module that is invalid there.
      if (needed >= module_.version()) required = needed;
    }
    if (required) wanted = {*required};

    std::optional<Fault> obstacle;
    Fixed fixed = {.is_refused = true};
    for (const Version version : wanted) {
      fixed = Attempt(version);
      if (!obstacle) obstacle = fixed.obstacle;
      if (!fixed.obstacle) break;
    }
    if (fixed.is_refused && !fixed.refusal && !required) fixed = Attempt(std::nullopt);
    if (obstacle) fixed.obstacle = obstacle;
    fixed.missed_version = wanted.empty() ? module_.version() : wanted.front();
    return fixed;
  }

 private:
  Fixed Attempt(std::optional<Version> version) const {
    const Draft draft(module_, version, goal_.devices);
    if (draft.obstacle()) return Blocked(*draft.obstacle());
    std::vector<uint32_t> words = draft.Words();
    Fixed fixed = {.change = ChangeOf(draft), .is_validated = !IsTrusted(draft)};
    // The validator cannot read an unknown instruction; such a module only gains declarations.
    if (fixed.is_validated && module_.unknown_tokens().empty()) {
      if (std::optional<Fixed> refused = Verify(draft, words)) return *std::move(refused);
    }
    if (fixed.change.empty()) {
      fixed.bytes = bytes_;
    } else if (source_.form == Form::kBinary) {
      fixed.bytes = BinaryOf(module_, std::move(words));
    } else if (source_.form == Form::kAssembly) {
      const std::optional<std::string> text = TextOf(draft, source_.text, std::move(words));
      if (!text) return Refused({"its text is written in a way that cannot be edited safely"});
      const std::string_view byte_order_mark =
          bytes_.substr(0, source_.text.data() - bytes_.data());
      fixed.bytes = absl::StrCat(byte_order_mark, *text);
    }
    return fixed;
  }

  ModuleChange ChangeOf(const Draft& draft) const {
    const Edit edit = draft.NetEdit();
    ModuleChange change = {.from = module_.version(),
                           .to = draft.patch().version(),
                           .added = edit.add,
                           .removed = edit.remove,
                           .trimmed = source_.trailing_bytes};
    for (const Rewrite* it : draft.rewrites())
      (it->kind == Rewrite::kDrops ? change.dropped : change.rewritten).emplace_back(it->what);
    return change;
  }

  bool IsTrusted(const Draft& draft) const {
    const Version to = draft.patch().version();
    // Vulkan 1.0 has stricter layouts than its successors.
    return trust_ == Trust::kValidModule && to <= module_.version() &&
           (to > k1_0 || to == module_.version()) &&
           std::ranges::all_of(draft.rewrites(),
                               [](const Rewrite* it) { return it->kind == Rewrite::kDrops; });
  }

  // Refuses a result that is invalid, or that Vulkan does not allow although it allowed the module.
  // For most modules that takes one run of the validator.
  std::optional<Fixed> Verify(const Draft& draft, std::span<const uint32_t> words) const {
    const ValidationOptions vulkan = LaxestVulkan();
    const bool try_vulkan = !draft.patch().empty() && !declared_.is_kernel;
    const bool suits_vulkan = try_vulkan && !Validate(words, vulkan);
    // Vulkan's rules include the others, but for the layout behind a physical pointer.
    if (suits_vulkan &&
        (goal_.for_vulkan || declared_.addressing_model == spv::AddressingModel::Logical))
      return std::nullopt;
    if (Validate(words, rules_)) {
      const Fault fault = FaultIn(draft, rules_);
      return draft.patch().empty() || Validate(module_.words(), rules_) ? Refused(fault)
                                                                        : Blocked(fault);
    }
    if (try_vulkan && !suits_vulkan && !Validate(module_.words(), vulkan))
      return Blocked(FaultIn(draft, vulkan));
    return std::nullopt;
  }

  static Fault FaultIn(const Draft& draft, const ValidationOptions& options) {
    std::optional<Fault> fault = FindFault(draft.rewritten(), draft.edit().add, options);
    // Only what the edit removes can have hidden the fault.
    if (!fault) return {Validate(draft.Words(), options).value_or(ValidatorFault()).message};
    fault->site = draft.patch().OriginOf(fault->site);
    return *std::move(fault);
  }

  const Source& source_;
  const Module& module_;
  Declared declared_;
  std::string_view bytes_;
  const FixGoal& goal_;
  Trust trust_;
  ValidationOptions rules_;
};

}  // namespace

Fixed Fix(const Source& source, std::string_view bytes, const FixGoal& goal, Trust trust) {
  return Fixer(source, bytes, goal, trust).Run();
}

}  // namespace spvfit
