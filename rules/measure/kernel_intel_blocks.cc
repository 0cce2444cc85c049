// The types and shapes of Intel's sub-group shuffles, block transfers and matrix products. Each
// table is from the extension that its comment names.

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "analyzer/query/kernel_types.h"
#include "profiles/opencl/options.h"
#include "rules/measure/kernel_code.h"

namespace spvfit {
namespace {

using enum Op;

constexpr std::string_view kChars = "cl_intel_subgroups_char";
constexpr std::string_view kShorts = "cl_intel_subgroups_short";

// cl_intel_spirv_subgroups, "Shuffle Instructions". Level Zero has chars and shorts outright, but
// no vectors of three.
void AddShuffle(const KernelCode& code, Instruction it) {
  const Instruction type = code.module.ResultType(it);
  const Instruction scalar = ScalarOf(code.module, type);
  const OptionNeed terms = {.refines = Capability::SubgroupShuffleINTEL, .binds_level_zero = false};
  if (IsVector(type) && (WidthOf(scalar) == 64 || IsHalf(scalar)))
    code.Forbid("a shuffle of halves or of 64 bits must work on a scalar", it);
  if (ComponentCount(type) == 3) {
    code.Require({"intel_shuffles_of_three"}, "a shuffle of three components", it,
                 {.refines = terms.refines});
  }
  if (!IsInteger(scalar)) return;
  if (WidthOf(scalar) == 8) code.Require({kChars}, "a shuffle of 8 bits", it, terms);
  if (WidthOf(scalar) == 16) code.Require({kShorts}, "a shuffle of 16 bits", it, terms);
}

// The type that a block instruction reads, or that it writes from its last operand.
Instruction DataOf(const Module& module, Instruction it) {
  return it.type_id() != 0 ? module.ResultType(it) : module.TypeOf(it.words().back());
}

// cl_intel_spirv_subgroups, "Block IO Instructions", and the extensions for other widths.
void AddBlockData(const KernelCode& code, Instruction it, Capability capability) {
  const Instruction type = DataOf(code.module, it);
  const Instruction scalar = ScalarOf(code.module, type);
  const uint32_t width = WidthOf(scalar);
  const uint32_t count = ComponentCount(type);
  if (!IsInteger(scalar) || !std::has_single_bit(count) || count > (width <= 16 ? 16 : 8)) {
    code.Forbid("a block must be 1, 2, 4 or 8 integers, or 16 of at most 16 bits", it);
  } else if (width == 8) {
    code.Require({kChars}, "a block of 8-bit integers", it, {.refines = capability});
  } else if (width == 16) {
    code.Require({kShorts}, "a block of 16-bit integers", it,
                 {.refines = capability, .binds_level_zero = count == 16});
  } else if (width == 64) {
    code.Require({"cl_intel_subgroups_long"}, "a block of 64-bit integers", it,
                 {.refines = capability});
  }
}

void AddBufferBlock(const KernelCode& code, Instruction it) {
  constexpr Capability kCapability = Capability::SubgroupBufferBlockIOINTEL;
  AddBlockData(code, it, kCapability);
  const spv::StorageClass storage = StorageClassOf(code.module.TypeOf(it.arg(0)));
  if (storage == spv::StorageClass::Workgroup) {
    code.Require({"cl_intel_subgroup_local_block_io"}, "a block in local memory", it,
                 {.refines = kCapability});
  } else if (!IsGlobalMemory(storage)) {
    code.Forbid("a block must lie in CrossWorkgroup or Workgroup memory", it);
  }
}

bool IsInt32(const Module& module, Id value, uint32_t count) {
  const Instruction type = module.TypeOf(value);
  const Instruction scalar = ScalarOf(module, type);
  return IsInteger(scalar) && WidthOf(scalar) == 32 && ComponentCount(type) == count;
}

void AddBlockImage(const KernelCode& code, Instruction it) {
  const ImageType image = ImageType::Of(code.module, code.module.TypeOf(it.arg(0)));
  if (image.dim() != spv::Dim::Dim2D || DepthOf(image) != 0 || image.arrayed() ||
      image.multisampled())
    code.Forbid("a block's image must be 2D, without depth, layers or samples", it);
  if (!IsInt32(code.module, it.arg(1), 2))
    code.Forbid("a block's coordinate must be two 32-bit integers", it);
}

// cl_intel_spirv_media_block_io.
void AddMediaBlock(const KernelCode& code, Instruction it) {
  AddBlockImage(code, it);
  const Instruction type = DataOf(code.module, it);
  const Instruction scalar = ScalarOf(code.module, type);
  if (!IsInteger(scalar) || WidthOf(scalar) > 32 || !std::has_single_bit(ComponentCount(type))) {
    code.Forbid("a media block must be 1, 2, 4, 8 or 16 integers of at most 32 bits", it);
    return;
  }
  const Scalar width = code.constants.Value(it.arg(2));
  const Scalar height = code.constants.Value(it.arg(3));
  if (!width || !height || !IsInt32(code.module, it.arg(2), 1) ||
      !IsInt32(code.module, it.arg(3), 1)) {
    code.Forbid("a media block's width and height must be 32-bit constants", it);
    return;
  }
  constexpr uint64_t kWidest = 32;
  constexpr uint64_t kLargest = 256;
  const uint64_t bytes = *width * WidthOf(scalar) / CHAR_BIT;
  if (bytes == 0 || bytes % 4 != 0 || bytes > kWidest) {
    code.Forbid("a media block's width must be a multiple of 4 bytes, up to 32", it);
  } else if (*height > kLargest / std::bit_ceil(bytes)) {
    code.Forbid("a media block is too high for its width", it);
  }
}

// A row of cl_intel_subgroup_2d_block_io's table. Every value there is a power of two, so each set
// of values is kept as their sum.
struct BlockShapes {
  Op opcode;
  // Element size, width, height and count, as the instruction's first operands have them.
  std::array<uint32_t, 4> allowed;
};

constexpr uint32_t kUpTo8 = 1 + 2 + 4 + 8;
constexpr uint32_t kUpTo32 = kUpTo8 + 16 + 32;
constexpr auto kBlockShapes = std::to_array<BlockShapes>({
    {OpSubgroup2DBlockLoadINTEL, {1, 32, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockLoadINTEL, {1, 16, 8 + 16 + 32, 4}},
    {OpSubgroup2DBlockLoadINTEL, {2, 16, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockLoadINTEL, {4, 8, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockLoadINTEL, {4, 16, kUpTo32, 1}},
    {OpSubgroup2DBlockLoadTransformINTEL, {1, 16, 32, 1 + 2 + 4}},
    {OpSubgroup2DBlockLoadTransformINTEL, {2, 16, 16 + 32, 1 + 2}},
    {OpSubgroup2DBlockLoadTransposeINTEL, {4, 8, 16 + 32, 1}},
    {OpSubgroup2DBlockStoreINTEL, {1, 16 + 32, kUpTo8, 1}},
    {OpSubgroup2DBlockStoreINTEL, {2 + 4, 16, kUpTo8, 1}},
    {OpSubgroup2DBlockPrefetchINTEL, {1, 32, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockPrefetchINTEL, {1, 16, 32, 1 + 2}},
    {OpSubgroup2DBlockPrefetchINTEL, {1, 16, 8 + 16 + 32, 4}},
    {OpSubgroup2DBlockPrefetchINTEL, {2, 16, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockPrefetchINTEL, {4, 8, kUpTo32, 1 + 2}},
    {OpSubgroup2DBlockPrefetchINTEL, {4, 16, kUpTo32, 1}},
});

void Add2dBlock(const KernelCode& code, Instruction it) {
  const bool is_listed = std::ranges::any_of(kBlockShapes, [&](const BlockShapes& row) {
    return it.is(row.opcode) &&
           std::ranges::equal(row.allowed, it.args().first(row.allowed.size()),
                              [&](uint32_t allowed, Id operand) {
                                const uint64_t value = code.constants.Value(operand).value_or(0);
                                return std::has_single_bit(value) && (value & allowed) != 0;
                              });
  });
  if (!is_listed) {
    code.Forbid(
        "cl_intel_subgroup_2d_block_io has no block of this element size, width, height "
        "and count",
        it);
  }
  // The memory's width, height and pitch follow its pointer, which a store has second.
  const size_t first = it.is(OpSubgroup2DBlockStoreINTEL) ? 6 : 5;
  const Module& module = code.module;
  if (!IsInt32(module, it.arg(first), 1) || !IsInt32(module, it.arg(first + 1), 1) ||
      !IsInt32(module, it.arg(first + 2), 1) || !IsInt32(module, it.arg(first + 3), 2))
    code.Forbid("a 2D block's memory sizes and coordinate must be 32-bit integers", it);
}

// A scalar type, by its opcode and width.
using Element = std::pair<Op, uint32_t>;
constexpr Element kI16 = {OpTypeInt, 16};
constexpr Element kI32 = {OpTypeInt, 32};
constexpr Element kF16 = {OpTypeFloat, 16};
constexpr Element kF32 = {OpTypeFloat, 32};

// The rows of cl_intel_subgroup_matrix_multiply_accumulate and of its sibling for TF32.
struct Product {
  spv::MatrixMultiplyAccumulateOperandsMask operands;
  uint64_t k;
  Element result;
};

using enum spv::MatrixMultiplyAccumulateOperandsMask;
constexpr auto kTf32 = MatrixATF32INTEL | MatrixBTF32INTEL;
constexpr auto kFloat16 = MatrixAPackedFloat16INTEL | MatrixBPackedFloat16INTEL;
constexpr auto kBFloat16 = MatrixAPackedBFloat16INTEL | MatrixBPackedBFloat16INTEL;
constexpr auto kProducts = std::to_array<Product>({
    {MatrixAPackedInt8INTEL | MatrixBPackedInt8INTEL, 32, kI32},
    {MatrixAPackedInt4INTEL | MatrixBPackedInt4INTEL, 64, kI32},
    {kFloat16, 16, kF32},
    {kFloat16, 16, kF16},
    {kBFloat16, 16, kF32},
    {kBFloat16 | MatrixCBFloat16INTEL | MatrixResultBFloat16INTEL, 16, kI16},
    {kTf32, 8, kF32},
});

void AddProduct(const KernelCode& code, Instruction it) {
  const Module& module = code.module;
  const auto is = [&](Instruction type, uint32_t count, Element element) {
    const Instruction scalar = ScalarOf(module, type);
    return ComponentCount(type) == count && Element(scalar.opcode(), WidthOf(scalar)) == element;
  };
  const Instruction result = module.ResultType(it);
  const Instruction a = module.TypeOf(it.arg(1));
  const Instruction b = module.TypeOf(it.arg(2));
  const uint32_t m = ComponentCount(result);
  auto operands = it.arg<spv::MatrixMultiplyAccumulateOperandsMask>(4);
  if (is(result, m, kI32))
    operands = operands & ~(MatrixASignedComponentsINTEL | MatrixBSignedComponentsINTEL);

  // Sub-groups of 8 pack A into 32 bits, and have only accumulators of that width.
  const bool has_sources =
      operands == kTf32
          ? is(a, (m + 1) / 2, kF32) && is(b, 8, kF32)
          : is(b, 8, kI32) &&
                (is(a, m, kI16) || (is(a, m, kI32) && WidthOf(ScalarOf(module, result)) == 32));
  const bool has_row = std::ranges::any_of(kProducts, [&](const Product& row) {
    return row.operands == operands && code.constants.Value(it.arg(0)) == row.k &&
           is(result, m, row.result);
  });
  if (!has_sources || !has_row || (m & kUpTo8) != m || !std::has_single_bit(m) ||
      module.TypeOf(it.arg(3)) != result) {
    code.Forbid("Intel's extensions have no matrix product of these dimensions and types", it);
    return;
  }
  code.Require({operands == kTf32 ? "cl_intel_subgroup_matrix_multiply_accumulate_tf32"
                                  : "cl_intel_subgroup_matrix_multiply_accumulate"},
               "a matrix product of these types", it,
               {.refines = Capability::SubgroupMatrixMultiplyAccumulateINTEL});
}

}  // namespace

void AddKernelIntelBlocks(const KernelCode& code) {
  code.ForEach({OpSubgroupShuffleINTEL, OpSubgroupShuffleDownINTEL, OpSubgroupShuffleUpINTEL,
                OpSubgroupShuffleXorINTEL},
               [&](Instruction it) { AddShuffle(code, it); });
  code.ForEach({OpSubgroupBlockReadINTEL, OpSubgroupBlockWriteINTEL},
               [&](Instruction it) { AddBufferBlock(code, it); });
  code.ForEach({OpSubgroupImageBlockReadINTEL, OpSubgroupImageBlockWriteINTEL},
               [&](Instruction it) {
                 AddBlockData(code, it, Capability::SubgroupImageBlockIOINTEL);
                 AddBlockImage(code, it);
               });
  code.ForEach({OpSubgroupImageMediaBlockReadINTEL, OpSubgroupImageMediaBlockWriteINTEL},
               [&](Instruction it) { AddMediaBlock(code, it); });
  code.ForEach({OpSubgroup2DBlockLoadINTEL, OpSubgroup2DBlockLoadTransformINTEL,
                OpSubgroup2DBlockLoadTransposeINTEL, OpSubgroup2DBlockPrefetchINTEL,
                OpSubgroup2DBlockStoreINTEL},
               [&](Instruction it) { Add2dBlock(code, it); });
  code.ForEach({OpSubgroupMatrixMultiplyAccumulateINTEL},
               [&](Instruction it) { AddProduct(code, it); });
}

}  // namespace spvfit
