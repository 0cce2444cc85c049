// The syntax of `#spirv.target_env`, after MLIR's SPIRVAttributes.cpp and SPIRVAttributes.td.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "absl/container/flat_hash_map.h"
#include "absl/functional/function_ref.h"
#include "profiles/mlir/lexer.h"
#include "profiles/mlir/target_env.h"
#include "support/text/errors.h"

namespace spvfit::mlir {

// An alias is read again at each use, so a short file could otherwise take long.
inline constexpr size_t kMaxAliasedBytes = size_t{64} << 20;

// Reads attributes at a position that the caller moves through a file. The first fault is kept,
// and the text then seems to have ended. The grammar has no recursion, so nesting is bounded.
class Parser {
 public:
  Parser(std::string_view file, std::string_view text) : file_(file), text_(text), at_(text) {}

  Lexer& at() { return at_; }
  const absl::Status& status() const { return status_; }
  void Fail(const Lexeme& where, std::string_view cause);
  // Fails at the next token.
  void FailExpecting(std::string_view what);

  // Makes `name`, with its `#` or `!`, stand for what comes next.
  void DefineAlias(std::string_view name);

  // Whether a `#spirv.target_env` is spelled out next.
  bool AtTargetEnv() const;
  TargetEnv ParseTargetEnv();

 private:
  using Body = absl::FunctionRef<void()>;

  void Expect(std::string_view mark);
  // Runs `read` on the next value, or on the definition of the alias that comes next.
  void ThroughAlias(Body read);
  // `#spirv.KIND<body>` or `#spirv<KIND<body>>`.
  void Attribute(std::string_view kind, Body body);
  // `[item, ...]`
  void List(Body item);
  // `key = value, ...`. `value` is given each key's position in `keys`.
  void Parameters(std::span<const std::string_view> keys, bool all_required,
                  absl::FunctionRef<void(size_t)> value);
  // The position of the next word in `names`; zero after a fault.
  size_t Word(std::string_view what, std::span<const std::string_view> names);
  template <typename Table>
  auto Named(std::string_view what, const Table& table);
  int64_t Integer(std::string_view what, int64_t least, int64_t most);
  // An integer attribute, such as `64 : i32`.
  int64_t TypedInteger(std::string_view what);

  void Triple(Profile& profile);
  void Device(Profile& profile);
  void Limits(TargetEnv& env);
  void Limit(const ResourceLimit& limit, Profile& profile);
  CooperativeMatrix Matrix(bool is_khr);
  spv::Scope Scope();

  std::string_view file_;
  std::string_view text_;
  Lexer at_;
  // Where each alias's value starts.
  absl::flat_hash_map<std::string_view, Lexer> aliases_;
  size_t aliased_bytes_ = 0;
  absl::Status status_;
};

}  // namespace spvfit::mlir
