// SARIF 2.1.0. Section numbers are those of the OASIS standard.

#include <map>
#include <set>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "spvfit/report/json.h"
#include "spvfit/report/wording.h"

namespace spvfit {
namespace {

// How each result starts.
constexpr std::string_view kRuleId = R"({"ruleId":")";

std::string PercentEncoded(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const unsigned char c : text) {
    if (absl::ascii_isalnum(c) || std::string_view("-._~/").find(c) != std::string_view::npos) {
      encoded += c;
    } else {
      encoded += {'%', kDigits[c / kDigits.size()], kDigits[c % kDigits.size()]};
    }
  }
  return encoded;
}

std::string UriOf(std::string_view path) {
  const std::string uri = PercentEncoded(CheckoutPath(path));
  return uri.starts_with('/') ? "file://" + uri : uri;
}

// Braces would make a placeholder (3.11.5), and "[text](target)" a link (3.11.6).
std::string PlainText(std::string_view text) {
  return absl::StrReplaceAll(text, {{"{", "{{"}, {"}", "}}"}, {"](", "] ("}});
}

// `region` is a dumped object, or empty for the whole file.
std::string LocationJson(std::string_view uri, std::string_view region) {
  return absl::StrCat(R"([{"physicalLocation":{"artifactLocation":{"uri":")", uri, R"("})",
                      region.empty() ? "" : R"(,"region":)", region, "}}]");
}

std::string LineRegion(const Location& location) {
  std::string region = absl::StrCat(R"({"startLine":)", location.line);
  if (!location.snippet.empty())
    absl::StrAppend(&region, R"(,"snippet":{"text":)", Quoted(location.snippet), "}");
  return region + "}";
}

std::string ByteRegion(const Origin& origin, const Finding& finding) {
  if (!origin.start || !finding.location.offset) return "";
  std::string region = absl::StrCat(R"({"byteOffset":)", *origin.start + *finding.location.offset);
  if (finding.site)
    absl::StrAppend(&region, R"(,"byteLength":)", finding.site.words().size_bytes());
  return region + "}";
}

// GitHub reads only the first location, and only its lines, so the source comes first.
std::string LocationMembers(const Origin& origin, std::string_view module_uri,
                            const Finding& finding) {
  const Location& location = finding.location;
  if (location.line == 0)
    return R"("locations":)" + LocationJson(module_uri, ByteRegion(origin, finding));
  if (location.file.empty())
    return R"("locations":)" + LocationJson(module_uri, LineRegion(location));
  return absl::StrCat(R"("locations":)", LocationJson(UriOf(location.file), LineRegion(location)),
                      R"(,"relatedLocations":)",
                      LocationJson(module_uri, ByteRegion(origin, finding)));
}

std::string PropertiesJson(std::string_view path, std::string_view profile,
                           const Finding& finding) {
  std::string json =
      absl::StrCat(R"({"module":)", Quoted(path), R"(,"subject":)", Quoted(finding.subject));
  const auto add = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) absl::StrAppend(&json, ",\"", key, "\":", Quoted(text));
  };
  add("profile", profile);
  add("entry_point", finding.entry_point);
  add("vuid", finding.vuid);
  if (finding.needed) absl::StrAppend(&json, R"(,"needed":)", *finding.needed);
  if (finding.allowed) absl::StrAppend(&json, R"(,"allowed":)", *finding.allowed);
  return json + "}";
}

// One result to a line. They are written directly, since a Json that nests so deep is slow.
std::string Render(const ReportContext& context, Reported module, const CheckResult& result) {
  if (result.findings.empty()) return "";
  const std::string module_uri = UriOf(module.origin.file);
  std::map<std::string, int> repeats;
  std::string out;
  for (const Finding& finding : result.findings) {
    const std::string_view profile =
        finding.target ? context.targets[*finding.target].name() : std::string_view();
    // No id, offset or line, so that it outlasts an edit.
    const std::string identity =
        absl::StrCat(finding.rule->name, ":", module_uri, ":", PercentEncoded(finding.entry_point),
                     ":", PercentEncoded(profile), ":", PercentEncoded(finding.subject));
    // If one result has the list of suppressions then all must (3.27.23).
    const std::string suppression = finding.waiver.empty()
                                        ? ""
                                        : Dump({{"kind", "external"},
                                                {"status", "accepted"},
                                                {"justification", finding.waiver}});
    absl::StrAppend(&out, kRuleId, finding.rule->name, R"(","level":")", NameOf(finding.severity),
                    R"(","message":{"text":)",
                    Quoted(PlainText(FullMessage(context, module.path, Alone(finding)))), "},",
                    LocationMembers(module.origin, module_uri, finding),
                    R"(,"partialFingerprints":{"spvfitFinding/v1":")", identity, ":",
                    ++repeats[identity], R"("},"suppressions":[)", suppression,
                    R"(],"properties":)", PropertiesJson(module.path, profile, finding), "}\n");
  }
  return out;
}

Json RuleJson(const Rule& rule) {
  const std::string_view explanation = absl::StripAsciiWhitespace(rule.explanation);
  const std::string text = PlainText(explanation);
  Json json;
  json["id"] = rule.name;
  json["shortDescription"]["text"] = PlainText(rule.summary);
  json["fullDescription"]["text"] =
      absl::StrReplaceAll(text.substr(0, text.find("\n\n")), {{"\n", " "}});
  json["help"] = {{"text", text}, {"markdown", explanation}};
  json["defaultConfiguration"]["level"] = NameOf(rule.severity);
  return json;
}

Rope Assemble(const ReportContext& /*context*/, std::span<const Outcome> outcomes, size_t piece) {
  std::vector<std::string_view> results;
  std::set<std::string_view> reported;
  for (const Outcome& outcome : outcomes) {
    for (std::string_view line : absl::StrSplit(outcome.pieces[piece], '\n', absl::SkipEmpty())) {
      results.push_back(line);
      line.remove_prefix(kRuleId.size());
      reported.insert(line.substr(0, line.find('"')));
    }
  }
  Json run;
  Json& driver = run["tool"]["driver"] = {{"name", "spvfit"}, {"rules", Json::array()}};
  for (const Rule* rule : AllRules()) {
    if (reported.contains(rule->name)) driver["rules"].push_back(RuleJson(*rule));
  }
  Rope rope;
  rope.Refer(R"({"$schema":"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/)"
             R"(sarif-schema-2.1.0.json","version":"2.1.0","runs":[)");
  AppendWithList(Dump(run), "results", results, rope);
  rope.Refer("]}\n");
  return rope;
}

}  // namespace

const Format formats::kSarif = {"sarif", Render, Assemble};

}  // namespace spvfit
