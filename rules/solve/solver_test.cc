#include "rules/solve/solver.h"

#include <algorithm>
#include <bit>
#include <random>
#include <vector>

#include "gtest/gtest.h"

namespace spvfit {
namespace {

using enum Capability;
using Lists = std::vector<AnyOf<Capability>>;

bool Meets(const CapabilitySet& chosen, const Lists& lists) {
  const CapabilitySet closure = WithImplied(chosen);
  return std::ranges::all_of(
      lists, [&](const AnyOf<Capability>& list) { return closure.contains_any(list); });
}

// The fewest capabilities, beside those with no alternative, over every subset of the candidates.
size_t BruteForce(const Lists& lists) {
  CapabilitySet forced;
  for (const AnyOf<Capability>& list : lists) {
    if (list.size() == 1) forced.insert(list.front());
  }
  CapabilitySet pool;
  for (const AnyOf<Capability>& list : lists) {
    if (!Meets(forced, {list}))
      std::ranges::for_each(list, [&](Capability it) { pool.insert(it); });
  }
  const std::vector<Capability> candidates(pool.begin(), pool.end());
  int fewest = static_cast<int>(candidates.size());
  for (uint32_t subset = 0; subset < 1U << candidates.size(); ++subset) {
    if (std::popcount(subset) >= fewest) continue;
    CapabilitySet chosen = forced;
    for (size_t i = 0; i < candidates.size(); ++i) {
      if ((subset >> i & 1) != 0) chosen.insert(candidates[i]);
    }
    if (Meets(chosen, lists)) fewest = std::popcount(subset);
  }
  return forced.size() + fewest;
}

TEST(Solver, EqualsBruteForce) {
  // Chains and forks of implication, and some that imply nothing.
  std::vector pool = {Shader,     Geometry, GeometryPointSize, MultiViewport, Tessellation, Kernel,
                      ImageBasic, Int64,    Int64Atomics,      Float16,       Int8,         Groups};
  std::mt19937 random(1);
  for (int problem = 0; problem < 1000; ++problem) {
    Lists lists(1 + (random() % 8));
    for (AnyOf<Capability>& list : lists) {
      std::ranges::shuffle(pool, random);
      const size_t size = random() % 8 == 0 ? 1 : 2 + (random() % 3);
      for (size_t i = 0; i < size; ++i) list.push_back(pool[i]);
    }
    const CapabilitySet chosen = Solve(lists);
    ASSERT_TRUE(Meets(chosen, lists)) << "problem " << problem;
    ASSERT_EQ(chosen.size(), BruteForce(lists)) << "problem " << problem;
  }
}

TEST(Solver, IsNotGreedy) {
  // Int8 meets the most lists, but choosing it still leaves two.
  const Lists lists = {{Int8, Int16},   {Int8, Int16, Groups},
                       {Int8, Float16}, {Int8, Float16, Linkage},
                       {Int16, Int64},  {Float16, Float64}};
  EXPECT_EQ(Solve(lists), CapabilitySet({Int16, Float16}));
}

TEST(Solver, BreaksTiesByRedundancyThenImplicationThenOrder) {
  EXPECT_EQ(Solve(Lists{{Kernel}, {Float16, Float16Buffer}}),
            CapabilitySet({Kernel, Float16Buffer}));
  EXPECT_EQ(Solve(Lists{{MultiViewport, Geometry}}), CapabilitySet({Geometry}));
  EXPECT_EQ(Solve(Lists{{Int16, Int8}}), CapabilitySet({Int16}));
}

TEST(Solver, SolvesEveryListOfTheGrammarAtOnce) {
  Lists lists;
  for (const OpcodeInfo& info : AllOpcodes())
    lists.push_back(info.token.requirement().capabilities);
  for (const Token& token : InfoOf(OperandKind::kBuiltIn).enumerants())
    lists.push_back(token.requirement().capabilities);
  std::erase_if(lists, [](const AnyOf<Capability>& list) { return list.size() < 2; });
  EXPECT_TRUE(Meets(Solve(lists), lists));
}

}  // namespace
}  // namespace spvfit
