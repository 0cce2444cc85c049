#include "profiles/mlir/reader.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "profiles/mlir/parser.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

using mlir::Lexeme;

// The name of the attribute, and also the key that an operation holds it under.
constexpr std::string_view kKey = "spirv.target_env";

struct Occurrence {
  // Empty if the attribute has no alias and belongs to no symbol.
  std::string_view name;
  const char* position;
  mlir::TargetEnv env;
};

std::string_view Unquoted(std::string_view name) {
  return absl::StripSuffix(absl::StripPrefix(name, "\""), "\"");
}

// Finds the attributes in a text. Each dialect has a syntax of its own, so this follows only what
// all share: brackets, aliases, and an operation's name followed by its symbol.
class Scanner {
 public:
  Scanner(std::string_view file, std::string_view text) : parser_(file, text), at_(parser_.at()) {}

  absl::StatusOr<std::vector<Occurrence>> Scan() && {
    while (at_.next().kind != Lexeme::kEnd) {
      if (parser_.AtTargetEnv() || targets_.contains(at_.next().text)) {
        ReadUse();
      } else {
        Pass(at_.Take());
      }
    }
    if (!parser_.status().ok()) return parser_.status();
    return std::move(found_);
  }

 private:
  // A pair of brackets, or the file.
  struct Level {
    bool holds_operations = true;
    // That of the operation that is being read at this level.
    std::string_view symbol;
    // Angle brackets make no level, since an operator may look like one.
    size_t open_angles = 0;
  };

  bool AtTop() const { return levels_.size() == 1; }

  void Pass(const Lexeme& token) {
    const bool is_key = at_.next().text == "=";
    if (token.kind == Lexeme::kOpenString) {
      parser_.Fail(token, "the string has no closing quote");
    } else if (token.kind == Lexeme::kMark) {
      Nest(token);
    } else if (is_key && AtTop() && (token.IsName('#') || token.IsName('!'))) {
      ReadDefinition(token);
    } else if (is_key) {
      at_.Take();
      if (Unquoted(token.text) == kKey) Read(Symbol());
      // The generic form of an operation has its symbol in a dictionary.
      if (token.text == "sym_name" && !AtTop())
        levels_[levels_.size() - 2].symbol = Unquoted(at_.next().text);
    } else if (Level& level = levels_.back(); level.holds_operations) {
      if (token.IsName('@') && level.symbol.empty()) level.symbol = Unquoted(token.text.substr(1));
      if (StartsOperation(token)) level.symbol = "";
    }
  }

  bool StartsOperation(const Lexeme& token) const {
    if (token.kind == Lexeme::kString) return at_.next().text == "(";
    return token.kind == Lexeme::kWord &&
           (token.text == "module" || absl::StrContains(token.text, '.'));
  }

  void Nest(const Lexeme& mark) {
    size_t& angles = levels_.back().open_angles;
    if (mark.text == "-") at_.TakeIf(">");
    if (mark.text == "<") ++angles;
    if (mark.text == ">" && angles != 0) --angles;
    if (absl::StrContains("([{", mark.text)) levels_.push_back({mark.text == "{"});
    if (absl::StrContains(")]}", mark.text) && !AtTop()) levels_.pop_back();
    if (levels_.size() > kMaxMlirDepth + 1)
      parser_.Fail(mark, absl::StrCat("brackets nest deeper than the limit of ", kMaxMlirDepth));
  }

  std::string_view Symbol() const {
    const auto named = std::find_if(levels_.rbegin(), levels_.rend(),
                                    [](const Level& it) { return !it.symbol.empty(); });
    return named != levels_.rend() ? named->symbol : "";
  }

  // `#name = value`. A file that MLIR's tools split may define a name again.
  void ReadDefinition(const Lexeme& name) {
    at_.Take();
    levels_.back().symbol = name.text.substr(1);
    parser_.DefineAlias(name.text);
    if (parser_.AtTargetEnv() || targets_.contains(at_.next().text)) {
      targets_.insert(name.text);
      Read(Symbol());
    } else {
      targets_.erase(name.text);
    }
  }

  void ReadUse() {
    mlir::Lexer ahead = at_;
    ahead.Take();
    if (ahead.next().text == "=" && !parser_.AtTargetEnv()) return Pass(at_.Take());
    Read(AtTop() ? "" : Symbol());
  }

  void Read(std::string_view name) {
    const Lexeme start = at_.next();
    found_.push_back({name, start.text.data(), parser_.ParseTargetEnv()});
    if (found_.size() > kMaxMlirTargets)
      parser_.Fail(start,
                   absl::StrCat("the file is over the limit of ", kMaxMlirTargets, " targets"));
    // A slip in the brackets can end an attribute early, and lose what follows.
    if (!MayFollowAttribute(at_.next())) parser_.FailExpecting("the end of the attribute");
  }

  bool MayFollowAttribute(const Lexeme& next) const {
    if (levels_.back().open_angles != 0) return next.text == "," || next.text == ">";
    // `{-#` opens a file's resources.
    if (AtTop()) return next.kind != Lexeme::kMark || next.text == "{";
    return next.kind == Lexeme::kMark && absl::StrContains(",)]}", next.text);
  }

  mlir::Parser parser_;
  mlir::Lexer& at_;
  std::vector<Level> levels_ = {{}};
  // The aliases that stand for a `#spirv.target_env`.
  absl::flat_hash_set<std::string_view> targets_;
  std::vector<Occurrence> found_;
};

struct Choices {
  std::vector<std::string> names;
  std::vector<const mlir::TargetEnv*> envs;
};

// Gives each name one meaning: a different attribute under a name that is taken gets a number.
Choices ChoicesOf(const std::vector<Occurrence>& found, std::string_view text) {
  Choices choices;
  absl::flat_hash_map<std::string, const mlir::TargetEnv*> taken;
  absl::flat_hash_map<std::string, int> repeats;
  const char* counted = text.data();
  int64_t line = 1;
  for (const Occurrence& it : found) {
    line += std::count(std::exchange(counted, it.position), it.position, '\n');
    const std::string plain = it.name.empty() ? absl::StrCat("line-", line) : Printable(it.name);
    const auto first = taken.find(Folded(plain));
    if (first != taken.end() && *first->second == it.env) continue;
    std::string name = plain;
    while (!taken.emplace(Folded(name), &it.env).second)
      name = absl::StrCat(plain, "-", ++repeats[Folded(plain)] + 1);
    choices.names.push_back(std::move(name));
    choices.envs.push_back(&it.env);
  }
  return choices;
}

// Such as "extends: x" or "limits:", which MLIR's text does not begin a line with.
bool IsYamlEntry(std::string_view line) {
  line = absl::StripAsciiWhitespace(line);
  const size_t colon = line.find(':');
  return colon != std::string_view::npos && (colon + 1 == line.size() || line[colon + 1] == ' ') &&
         std::ranges::all_of(line.substr(0, colon),
                             [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '"'; });
}

}  // namespace

bool IsMlir(std::string_view file, std::string_view text) {
  if (absl::EndsWithIgnoreCase(file, ".mlir")) return true;
  // To YAML and to a dump an attribute is a comment, which a profile may well hold.
  if (!absl::StrContains(text, kKey)) return false;
  const std::vector<std::string_view> lines = absl::StrSplit(text, '\n');
  return std::ranges::none_of(
      lines, [](std::string_view it) { return it.starts_with('{') || IsYamlEntry(it); });
}

absl::StatusOr<Profile> ImportMlir(const Dump& dump) {
  if (dump.text.starts_with("ML\xEFR"))
    return Invalid(dump.file, " is MLIR's bytecode; turn it into text with mlir-opt");
  SPVFIT_ASSIGN_OR_RETURN(const std::vector<Occurrence> found,
                          Scanner(dump.file, dump.text).Scan());
  const auto is_like_first = [&](const Occurrence& it) { return it.env == found.front().env; };
  if (!dump.choice && !found.empty() && std::ranges::all_of(found, is_like_first))
    return ToProfile(found.front().env);
  const Choices choices = ChoicesOf(found, dump.text);
  SPVFIT_ASSIGN_OR_RETURN(const size_t chosen, Choose(dump, "#spirv.target_env", choices.names));
  Profile profile = ToProfile(*choices.envs[chosen]);
  profile.name = choices.names[chosen];
  return profile;
}

}  // namespace spvfit
