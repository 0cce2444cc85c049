#include "profiles/mlir/parser.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "support/text/columns.h"
#include "support/text/text.h"

namespace spvfit::mlir {
namespace {

// Only a dialect's name has a dot, or is followed by `<` (the Language Reference, "Attribute Value
// Aliases").
bool AtAlias(const Lexer& at) {
  return (at.next().IsName('#') || at.next().IsName('!')) &&
         !absl::StrContains(at.next().text, '.') && !at.Touches('<');
}

std::string Quote(const Lexeme& lexeme) {
  constexpr size_t kWidth = 80;
  if (lexeme.kind == Lexeme::kEnd) return "the end of the file";
  return absl::StrCat("'", KeepingStart(Printable(lexeme.text.substr(0, 2 * kWidth)), kWidth), "'");
}

template <typename Table>
std::vector<std::string_view> NamesIn(const Table& table) {
  std::vector<std::string_view> names;
  names.reserve(table.size());
  for (const auto& it : table) names.push_back(it.name);
  return names;
}

// The largest value that an integer type, such as i32 or ui8, holds; empty for another word.
std::optional<int64_t> MostOf(std::string_view type) {
  constexpr uint32_t kWidest = 63;
  if (type == "index") return INT64_MAX;
  const bool is_unsigned = absl::ConsumePrefix(&type, "u");
  if (!is_unsigned) absl::ConsumePrefix(&type, "s");
  uint32_t width = 0;
  if (!absl::ConsumePrefix(&type, "i") || !absl::SimpleAtoi(type, &width) || width == 0)
    return std::nullopt;
  // MLIR reads the top bit of a signless integer as a sign.
  return INT64_MAX >> (kWidest - std::min(width - (is_unsigned ? 0 : 1), kWidest));
}

}  // namespace

void Parser::Fail(const Lexeme& where, std::string_view cause) {
  if (status_.ok()) {
    const auto line = 1 + std::count(text_.data(), where.text.data(), '\n');
    status_ = Invalid(file_, ":", line, ": ", cause);
  }
  at_ = Lexer(text_.substr(text_.size()));
}

void Parser::FailExpecting(std::string_view what) {
  Fail(at_.next(), absl::StrCat("expected ", what, ", but found ", Quote(at_.next())));
}

void Parser::Expect(std::string_view mark) {
  if (!at_.TakeIf(mark)) FailExpecting(absl::StrCat("'", mark, "'"));
}

void Parser::DefineAlias(std::string_view name) {
  // An alias of an alias is resolved now, so that no chain is ever followed.
  const auto other = AtAlias(at_) ? aliases_.find(at_.next().text) : aliases_.end();
  const Lexer value = other != aliases_.end() ? other->second : at_;
  aliases_.insert_or_assign(name, value);
}

void Parser::ThroughAlias(Body read) {
  if (!AtAlias(at_)) return read();
  const Lexeme name = at_.Take();
  const auto definition = aliases_.find(name.text);
  if (definition == aliases_.end())
    return Fail(name, absl::StrCat("the alias ", Quote(name), " is not defined before this"));
  const Lexer after = std::exchange(at_, definition->second);
  read();
  if (!status_.ok()) return;
  aliased_bytes_ += at_.next().text.data() - definition->second.next().text.data();
  at_ = after;
  if (aliased_bytes_ > kMaxAliasedBytes)
    Fail(name, absl::StrCat("aliases expand to over the limit of ", kMaxAliasedBytes, " bytes"));
}

void Parser::Attribute(std::string_view kind, Body body) {
  ThroughAlias([&] {
    const std::string name = absl::StrCat("#spirv.", kind);
    const bool is_long_form = at_.next().text == "#spirv";
    if (!is_long_form && at_.next().text != name) return FailExpecting(name);
    if (!at_.Touches('<'))
      return Fail(at_.next(), absl::StrCat("'<' must follow ", at_.next().text, " at once"));
    at_.Take();
    Expect("<");
    if (is_long_form) {
      Expect(kind);
      Expect("<");
    }
    body();
    Expect(">");
    if (is_long_form) Expect(">");
  });
}

void Parser::List(Body item) {
  Expect("[");
  if (at_.TakeIf("]")) return;
  do {
    item();
  } while (at_.TakeIf(","));
  if (!at_.TakeIf("]")) FailExpecting("',' or ']'");
}

void Parser::Parameters(std::span<const std::string_view> keys, bool all_required,
                        absl::FunctionRef<void(size_t)> value) {
  std::vector<bool> seen(keys.size());
  for (bool more = at_.next().text != ">"; more; more = at_.TakeIf(",")) {
    const Lexeme key = at_.next();
    const size_t index = Word("parameter", keys);
    if (seen[index]) Fail(key, absl::StrCat(key.text, " is given twice"));
    seen[index] = true;
    Expect("=");
    value(index);
  }
  if (at_.next().text != ">") FailExpecting("',' or '>'");
  for (size_t i = 0; all_required && i < keys.size(); ++i) {
    if (!seen[i]) Fail(at_.next(), absl::StrCat("the parameter ", keys[i], " is missing"));
  }
}

size_t Parser::Word(std::string_view what, std::span<const std::string_view> names) {
  if (at_.next().kind != Lexeme::kWord) {
    FailExpecting(absl::StrCat("the ", what));
    return 0;
  }
  const Lexeme word = at_.Take();
  const auto found = std::ranges::find(names, word.text);
  if (found != names.end()) return found - names.begin();
  Fail(word, absl::StrCat("unknown ", what, " ", Quote(word), Suggestion(word.text, names)));
  return 0;
}

template <typename Table>
auto Parser::Named(std::string_view what, const Table& table) {
  const auto found =
      std::ranges::find_if(table, [&](const auto& it) { return it.name == at_.next().text; });
  if (found == table.end()) return table[Word(what, NamesIn(table))].value;
  at_.Take();
  return found->value;
}

int64_t Parser::Integer(std::string_view what, int64_t least, int64_t most) {
  const Lexeme& next = at_.next();
  const bool is_number = next.kind == Lexeme::kNumber && !next.text.starts_with("0X");
  const std::optional<int64_t> value = is_number ? ParseInteger(next.text) : std::nullopt;
  if (!value || *value < least || *value > most) {
    FailExpecting(absl::StrCat("a number from ", least, " to ", most, " for ", what));
    return least;
  }
  at_.Take();
  return *value;
}

int64_t Parser::TypedInteger(std::string_view what) {
  int64_t value = 0;
  ThroughAlias([&] {
    value = Integer(what, 0, INT64_MAX);
    if (!at_.TakeIf(":")) return;
    ThroughAlias([&] {
      if (MostOf(at_.next().text) < value)
        FailExpecting(absl::StrCat("an integer type that holds ", value));
      at_.Take();
    });
  });
  return value;
}

bool Parser::AtTargetEnv() const {
  Lexer ahead = at_;
  return at_.next().text == "#spirv.target_env" ||
         (ahead.TakeIf("#spirv") && ahead.TakeIf("<") && ahead.TakeIf("target_env"));
}

TargetEnv Parser::ParseTargetEnv() {
  TargetEnv env;
  Attribute("target_env", [&] {
    Attribute("vce", [&] { Triple(env.plain); });
    Expect(",");
    if (at_.TakeIf("api")) {
      Expect("=");
      env.client = Named("client API", kClients);
      Expect(",");
    }
    if (at_.next().kind == Lexeme::kWord) {
      Device(env.plain);
      Expect(",");
    }
    Attribute("resource_limits", [&] { Limits(env); });
  });
  return env;
}

void Parser::Triple(Profile& profile) {
  std::string_view version = at_.next().text;
  if (absl::ConsumePrefix(&version, "v")) profile.version = ParseVersion(version);
  if (!profile.version)
    FailExpecting(absl::StrCat("a version from v1.0 to v", ToString(LatestVersion())));
  at_.Take();
  Expect(",");
  List([&] {
    const uint32_t number = Named("capability", Capabilities());
    // No module that spvfit reads can declare a capability that the grammar lacks.
    if (FindEnumerant(OperandKind::kCapability, number) != nullptr)
      profile.capabilities.insert(static_cast<Capability>(number));
  });
  Expect(",");
  List([&] {
    const std::string_view name = Extensions()[Word("extension", Extensions())];
    if (const auto known = FindExtension(name)) {
      profile.extensions.insert(*known);
    } else {
      profile.private_extensions.emplace(name);
    }
  });
}

// VENDOR[:TYPE[:ID]]
void Parser::Device(Profile& profile) {
  profile.vendor_id = Named("vendor", kVendors);
  if (!at_.TakeIf(":")) return;
  profile.device_type = Named("device type", kDeviceTypes);
  if (!at_.TakeIf(":")) return;
  if (const int64_t id = Integer("the device's id", 0, UINT32_MAX); id != kUnknownDeviceId)
    profile.device_id = id;
}

void Parser::Limits(TargetEnv& env) {
  for (const ResourceLimit& limit : kResourceLimits) {
    for (size_t axis = 0; limit.defaults && axis < limit.axes(); ++axis)
      env.plain.limits[vk::OnAxis(limit.property, axis)] = (*limit.defaults)[axis];
  }
  std::vector<std::string_view> keys = NamesIn(kResourceLimits);
  keys.insert(keys.end(),
              {"cooperative_matrix_properties_khr", "cooperative_matrix_properties_nv"});
  Parameters(keys, /*all_required=*/false, [&](size_t key) {
    if (key < kResourceLimits.size()) return Limit(kResourceLimits[key], env.plain);
    if (!env.matrices) env.matrices.emplace();
    ThroughAlias([&] { List([&] { env.matrices->insert(Matrix(keys[key].ends_with("khr"))); }); });
  });
}

void Parser::Limit(const ResourceLimit& limit, Profile& profile) {
  if (limit.axes() == 1) {
    // An optional parameter may be named and given no value.
    if (limit.defaults || (at_.next().text != "," && at_.next().text != ">"))
      profile.limits[limit.property] = Integer(limit.name, 0, INT32_MAX);
    return;
  }
  const Lexeme start = at_.next();
  std::vector<int64_t> axes;
  ThroughAlias([&] { List([&] { axes.push_back(TypedInteger(limit.name)); }); });
  if (axes.size() != limit.axes())
    return Fail(start, absl::StrCat(limit.name, " must be a list of ", limit.axes(), " numbers"));
  for (size_t axis = 0; axis < axes.size(); ++axis)
    profile.limits[vk::OnAxis(limit.property, axis)] = axes[axis];
}

CooperativeMatrix Parser::Matrix(bool is_khr) {
  // NVIDIA's rows lack the last.
  static constexpr auto kKeys =
      std::to_array<std::string_view>({"m_size", "n_size", "k_size", "a_type", "b_type", "c_type",
                                       "result_type", "scope", "acc_sat"});
  CooperativeMatrix row;
  const std::array sizes = {&row.m, &row.n, &row.k};
  const std::array types = {&row.a, &row.b, &row.c, &row.result};
  const auto value = [&](size_t key) {
    if (key < sizes.size()) {
      *sizes[key] = Integer(kKeys[key], 1, is_khr ? UINT32_MAX : INT32_MAX);
    } else if (const size_t type = key - sizes.size(); type < types.size()) {
      ThroughAlias([&] { *types[type] = Named("component type", kComponentTypes); });
    } else if (kKeys[key] == "scope") {
      row.scope = Scope();
    } else if (at_.next().kind == Lexeme::kNumber) {
      row.saturating = Integer(kKeys[key], 0, 1) == 1;
    } else {
      row.saturating = Word("Boolean", std::to_array<std::string_view>({"false", "true"})) == 1;
    }
  };
  Attribute(is_khr ? "coop_matrix_props_khr" : "coop_matrix_props_nv", [&] {
    Parameters(std::span(kKeys).first(kKeys.size() - (is_khr ? 0 : 1)), /*all_required=*/true,
               value);
  });
  return row;
}

spv::Scope Parser::Scope() {
  spv::Scope scope{};
  const auto read = [&] { scope = Named("matrix scope", kScopes); };
  if (at_.TakeIf("<")) {
    read();
    Expect(">");
  } else {
    Attribute("scope", read);
  }
  return scope;
}

}  // namespace spvfit::mlir
