// SARIF 2.1.0. Section numbers are those of the OASIS standard.

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/judge/registry.h"
#include "spvfit/report/wording.h"
#include "support/json/writer.h"

namespace spvfit {
namespace {

constexpr std::string_view kSchema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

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

void AddText(JsonWriter& json, std::string_view key, std::string_view text) {
  json.Key(key).Object([&] { json.Member("text", text); });
}

// A list of one location. `add_region` adds nothing for the whole file.
void WriteLocations(JsonWriter& json, std::string_view uri, const auto& add_region) {
  json.Array([&] {
    json.Object([&] {
      json.Key("physicalLocation").Object([&] {
        json.Key("artifactLocation").Object([&] { json.Member("uri", uri); });
        add_region();
      });
    });
  });
}

void AddLineRegion(JsonWriter& json, const Location& location) {
  json.Key("region").Object([&] {
    json.Member("startLine", location.line);
    if (!location.snippet.empty()) AddText(json, "snippet", location.snippet);
  });
}

void AddByteRegion(JsonWriter& json, const Origin& origin, const Location& location) {
  if (!origin.start || !location.offset) return;
  json.Key("region").Object([&] {
    json.Member("byteOffset", *origin.start + *location.offset);
    if (location.size != 0) json.Member("byteLength", location.size);
  });
}

// GitHub reads only the first location, and only its lines, so the source comes first.
void AddLocations(JsonWriter& json, const Origin& origin, std::string_view module_uri,
                  const Location& location) {
  const auto add_lines = [&] { AddLineRegion(json, location); };
  const auto add_bytes = [&] { AddByteRegion(json, origin, location); };
  json.Key("locations");
  if (location.line == 0) return WriteLocations(json, module_uri, add_bytes);
  if (location.file.empty()) return WriteLocations(json, module_uri, add_lines);
  WriteLocations(json, UriOf(location.file), add_lines);
  WriteLocations(json.Key("relatedLocations"), module_uri, add_bytes);
}

// If one result has the list of suppressions then all must (3.27.23).
void AddSuppressions(JsonWriter& json, const Finding& finding) {
  json.Key("suppressions").Array([&] {
    if (finding.waiver.empty()) return;
    json.Object([&] {
      json.Member("kind", "external");
      json.Member("status", "accepted");
      json.Member("justification", finding.waiver);
    });
  });
}

void AddProperties(JsonWriter& json, std::string_view path, std::string_view profile,
                   const Finding& finding) {
  json.Key("properties").Object([&] {
    json.Member("module", path);
    json.Member("subject", finding.subject);
    json.MemberUnlessEmpty("profile", profile);
    json.MemberUnlessEmpty("entry_point", finding.entry_point);
    json.MemberUnlessEmpty("vuid", finding.vuid);
    if (finding.needed) json.Member("needed", finding.needed);
    if (finding.allowed) json.Member("allowed", finding.allowed);
  });
}

void WriteResults(JsonWriter& json, const ReportContext& context, const ModuleResult& module) {
  if (module.findings.empty()) return;
  const std::string module_uri = UriOf(module.origin.file);
  absl::flat_hash_map<std::string, int> repeats;
  for (const Finding& finding : module.findings) {
    const std::string_view profile =
        finding.target ? context.targets[*finding.target].name() : std::string_view();
    // No id, offset or line, so that the fingerprint outlasts an edit.
    const std::string identity =
        absl::StrCat(finding.rule->name, ":", module_uri, ":", PercentEncoded(finding.entry_point),
                     ":", PercentEncoded(profile), ":", PercentEncoded(finding.subject));
    json.Object([&] {
      json.Member("ruleId", finding.rule->name);
      json.Member("level", NameOf(finding.severity));
      AddText(json, "message", PlainText(FullMessage(context, module.path, Alone(finding))));
      AddLocations(json, module.origin, module_uri, finding.location);
      json.Key("partialFingerprints").Object([&] {
        json.Member("spvfitFinding/v1", absl::StrCat(identity, ":", ++repeats[identity]));
      });
      AddSuppressions(json, finding);
      AddProperties(json, module.path, profile, finding);
    });
  }
}

void WriteRule(JsonWriter& json, const Rule& rule) {
  const std::string_view explanation = absl::StripAsciiWhitespace(rule.explanation);
  const std::string text = PlainText(explanation);
  json.Object([&] {
    json.Member("id", rule.name);
    AddText(json, "shortDescription", PlainText(rule.summary));
    AddText(json, "fullDescription",
            absl::StrReplaceAll(text.substr(0, text.find("\n\n")), {{"\n", " "}}));
    json.Key("help").Object([&] {
      json.Member("text", text);
      json.Member("markdown", explanation);
    });
    json.Key("defaultConfiguration").Object([&] { json.Member("level", NameOf(rule.severity)); });
  });
}

void AddDriver(JsonWriter& json, std::span<const ModuleResult* const> results) {
  absl::flat_hash_set<const Rule*> reported;
  for (const ModuleResult* module : results) {
    for (const Finding& finding : module->findings) reported.insert(finding.rule);
  }
  json.Key("driver").Object([&] {
    json.Member("name", "spvfit");
    json.Key("rules").Array(AllRules(), [&](const Rule* rule) {
      if (reported.contains(rule)) WriteRule(json, *rule);
    });
  });
}

void AddRun(JsonWriter& json, const CheckRun& run, const WriteOptions& options) {
  const ReportContext context = {run.targets, options};
  const std::vector<const ModuleResult*> results = ResultsOf(run);
  json.Key("tool").Object([&] { AddDriver(json, results); });
  json.Key("results").Lines([&] {
    for (const ModuleResult* module : results) WriteResults(json, context, *module);
  });
}

void Write(const CheckRun& run, const WriteOptions& options, std::ostream& out) {
  JsonWriter json(out);
  json.Object([&] {
    json.Member("$schema", kSchema);
    json.Member("version", "2.1.0");
    json.Key("runs").Array([&] { json.Object([&] { AddRun(json, run, options); }); });
  });
  out << '\n';
}

}  // namespace

const Format formats::kSarif = {"sarif", Write};

}  // namespace spvfit
