// The execution modes that the two tessellation stages state between them (Vulkan, "Tessellation"),
// and the primitives that they hand to a geometry stage.

#include "absl/strings/str_cat.h"
#include "analyzer/grammar/grammar.h"
#include "rules/pipeline/families.h"

namespace spvfit {
namespace {

using Model = spv::ExecutionModel;
using enum spv::ExecutionMode;
using Modes = std::initializer_list<spv::ExecutionMode>;

std::string Describe(const StageMode& it) {
  if (it.mode == OutputVertices) return absl::StrCat("OutputVertices ", it.operand);
  return std::string(NameOf(OperandKind::kExecutionMode, it.mode));
}

// A mode, and the stage that states it. Both are null if neither stage does.
struct Stated {
  const Member* member = nullptr;
  const StageMode* mode = nullptr;
};

class Checker {
 public:
  Checker(const Member& control, const Member& evaluation, GroupFaults& faults)
      : control_(control), evaluation_(evaluation), faults_(faults) {}

  void Check(const Member* geometry) {
    const Stated subdivision =
        Agree("the subdivision", {Triangles, Quads, Isolines}, "pStages-00732", "pStages-00733");
    Agree("the size of the patch", {OutputVertices}, "pStages-00734", "pStages-00735");
    Agree("the spacing", {SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd});

    const Stated points = Find({PointMode});
    const Stated primitive = points.mode != nullptr ? points : subdivision;
    const spv::ExecutionMode input = points.mode != nullptr             ? InputPoints
                                     : Find({Isolines}).mode != nullptr ? InputLines
                                                                        : Triangles;
    const Modes orders = {VertexOrderCw, VertexOrderCcw};
    Agree("the vertex order", orders);
    // Only triangles have an order, and HLSL has no way to state one for lines or points.
    if (input != Triangles && Find(orders).mode == nullptr) faults_.back().advisory = true;
    if (geometry != nullptr && primitive.mode != nullptr) CheckInput(*geometry, primitive, input);
  }

 private:
  Stated Find(Modes modes) const {
    for (const Member* member : {&evaluation_, &control_}) {
      if (const StageMode* mode = member->Mode(modes)) return {member, mode};
    }
    return {};
  }

  // At least one stage states one of `modes`, and they state the same. Gives that, if they do.
  Stated Agree(std::string_view what, Modes modes, std::string_view missing_rule = "",
               std::string_view differing_rule = "") {
    const StageMode* first = control_.Mode(modes);
    const StageMode* second = evaluation_.Mode(modes);
    if (first == nullptr && second == nullptr) {
      Add(absl::StrCat("neither tessellation stage states ", what), missing_rule,
          {evaluation_.Whole(), control_.Whole()});
    } else if (first != nullptr && second != nullptr &&
               (first->mode != second->mode || first->operand != second->operand)) {
      Add(absl::StrCat(evaluation_.name(), " states ", Describe(*second), "; ", control_.name(),
                       " states ", Describe(*first)),
          differing_rule,
          {evaluation_.SideAt(second->site, "mode"), control_.SideAt(first->site, "mode")});
      return {};
    }
    return Find(modes);
  }

  void CheckInput(const Member& geometry, Stated primitive, spv::ExecutionMode expected) {
    const StageMode* input = geometry.Mode(
        {InputPoints, InputLines, InputLinesAdjacency, Triangles, InputTrianglesAdjacency});
    if (input == nullptr || input->mode == expected) return;
    Add(absl::StrCat("geometry takes ", Describe(*input), "; ", primitive.member->name(),
                     " states ", Describe(*primitive.mode), ", which calls for ",
                     NameOf(OperandKind::kExecutionMode, expected)),
        "pStages-00739",
        {geometry.SideAt(input->site, "mode"),
         primitive.member->SideAt(primitive.mode->site, "mode")});
  }

  void Add(std::string message, std::string_view rule, std::vector<Side> sides) {
    faults_.push_back({GroupFault::kStages, std::move(message),
                       rule.empty() ? "" : GraphicsVuid(rule), std::move(sides)});
  }

  const Member& control_;
  const Member& evaluation_;
  GroupFaults& faults_;
};

}  // namespace

void CheckTessellationModes(Members members, GroupFaults& faults) {
  const Member* control = FindStage(members, {Model::TessellationControl});
  if (control == nullptr) return;
  Checker(*control, *FindStage(members, {Model::TessellationEvaluation}), faults)
      .Check(FindStage(members, {Model::Geometry}));
}

}  // namespace spvfit
