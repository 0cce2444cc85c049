// The alignment of descriptors within a struct (VK_EXT_descriptor_heap).

#include <optional>
#include <span>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "analyzer/values/fold.h"
#include "rules/joint/kinds.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

// Empty where neither the module nor the profile gives enough to fold it.
using Value = std::optional<uint64_t>;

// `values` are those of the earlier steps.
Value FoldOperation(const ConstantStep& step, std::span<const ConstantStep> steps,
                    std::span<const Value> values) {
  const auto operand = [&](size_t index) -> std::optional<Bits> {
    if (index >= step.operands.size()) return std::nullopt;
    const uint32_t position = step.operands[index];
    const Value value = values[position];
    return value ? std::optional(Bits{*value, steps[position].width}) : std::nullopt;
  };
  const std::optional<Bits> left = operand(0);
  if (!left) return std::nullopt;
  if (step.operation == Op::OpSelect) {
    const std::optional<Bits> picked = operand(left->value != 0 ? 1 : 2);
    return picked ? Value(picked->value) : std::nullopt;
  }
  const std::optional<Bits> right = step.operands.size() > 1 ? operand(1) : Bits{0, 1};
  const Value result = right ? FoldScalar(step.operation, *left, *right) : std::nullopt;
  return result ? Value(LowBits(*result, step.width)) : std::nullopt;
}

Value OffsetOn(const Target& target, const DescriptorOffsetNeed& need) {
  std::vector<Value> values;
  for (const ConstantStep& step : need.offset) {
    if (step.operation == Op::OpConstant) {
      values.emplace_back(step.value);
    } else if (step.operation == Op::OpConstantSizeOfEXT) {
      const PropertyValue size = target.ValueOf(step.size);
      values.push_back(size.exact ? Value(size.guaranteed) : std::nullopt);
    } else {
      values.push_back(FoldOperation(step, need.offset, values));
    }
  }
  return values.empty() ? std::nullopt : values.back();
}

Offer OfferOf(const Target& target, const DescriptorOffsetNeed& need) {
  if (target.Meets(vk::Feature::descriptorHeap) == Offer::kNo) return Offer::kYes;
  const Value offset = OffsetOn(target, need);
  if (!offset) return Offer::kUnknown;
  // Alignments are powers of two, so a multiple of the largest allowed suits every device.
  const PropertyValue alignment = target.ValueOf(need.alignment);
  const int64_t bytes = alignment.guaranteed.value_or(0);
  if (*offset == 0 || (bytes > 0 && *offset % bytes == 0)) return Offer::kYes;
  return bytes > 0 && alignment.exact ? Offer::kNo : Offer::kUnknown;
}

void Judge(const DescriptorOffsetNeed& need, const Judgement& judgement) {
  const Target& target = judgement.target;
  const Offer offer = OfferOf(target, need);
  judgement.AddUnless(offer, [&] {
    const std::string subject = vk::NameOf(need.alignment);
    const Value offset = OffsetOn(target, need);
    if (!offset)
      return Finding{.message =
                         "a descriptor's offset depends on a value that neither the module nor the "
                         "profile gives",
                     .subject = subject};
    const int64_t bytes = target.ValueOf(need.alignment).guaranteed.value_or(0);
    return Finding{
        .message = absl::StrCat("a descriptor at offset ", Grouped(Amount(*offset).value()),
                                " must be at a multiple of ", subject, ", which is ",
                                offer == Offer::kUnknown ? "not in the profile" : Grouped(bytes)),
        .subject = subject};
  });
}

// Such as "OpIMul(imageDescriptorSize, 2)". An operand that is itself an operation is named, as in
// "t2", and not spelled out, which for shared operands would take exponential space.
std::string Describe(std::span<const ConstantStep> steps) {
  const auto name = [&](size_t position) -> std::string {
    const ConstantStep& step = steps[position];
    if (step.operation == Op::OpConstant) return absl::StrCat(step.value);
    if (step.operation == Op::OpConstantSizeOfEXT) return vk::NameOf(step.size);
    return step.operands.empty() ? "?" : absl::StrCat("t", position);
  };
  const auto spell = [&](size_t position) {
    const ConstantStep& step = steps[position];
    if (step.operands.empty()) return name(position);
    const auto append = [&](std::string* out, uint32_t operand) { *out += name(operand); };
    return absl::StrCat(NameOf(step.operation), "(", absl::StrJoin(step.operands, ", ", append),
                        ")");
  };
  if (steps.empty()) return "?";
  std::string text = spell(steps.size() - 1);
  for (size_t i = 0; i + 1 < steps.size(); ++i) {
    if (!steps[i].operands.empty()) absl::StrAppend(&text, ", ", name(i), " = ", spell(i));
  }
  return text;
}

JointSummary Summary(const DescriptorOffsetNeed& need) {
  return {.subject = vk::NameOf(need.alignment),
          .text = absl::StrCat("descriptor at offset ", Describe(need.offset))};
}

JointPlanNeeds PlanNeeds(const DescriptorOffsetNeed& need, const Target& least) {
  if (OfferOf(least, need) == Offer::kYes) return {};
  return {.unsettled = vk::NameOf(need.alignment)};
}

}  // namespace

JointKind<DescriptorOffsetNeed> KindOf(const DescriptorOffsetNeed& /*need*/) {
  return {Judge, Summary, NoOtherSubjects<DescriptorOffsetNeed>, PlanNeeds};
}

}  // namespace spvfit
