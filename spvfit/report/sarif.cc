// SARIF 2.1.0. Section numbers are those of the OASIS standard.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "rules/judge/registry.h"
#include "spvfit/report/wording.h"
#include "support/bytes/digest.h"
#include "support/files/paths.h"
#include "support/json/writer.h"
#include "support/text/text.h"

namespace spvfit {
namespace {

constexpr std::string_view kSchema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

// GitHub refuses a file with more results, and shows no more of a result's locations
// (docs.github.com, "SARIF results exceed one or more limits").
constexpr size_t kMostResults = 25'000;
constexpr size_t kMostRelatedLocations = 99;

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
  const std::string spelt = CheckoutPath(path);
  const std::string root = RootOf(spelt);
  std::string rest = PercentEncoded(spelt.substr(root.size()));
  if (root.empty()) return rest;
  // RFC 8089, E.2 and E.3: "file:///C:/a" for a drive, and "file://host/share" for a share.
  const std::string_view slashes = root.starts_with("//") ? "" : root == "/" ? "//" : "///";
  return absl::StrCat("file:", slashes, root, rest);
}

// Braces would make a placeholder (3.11.5), and "[text](target)" a link (3.11.6).
std::string PlainText(std::string_view text) {
  return absl::StrReplaceAll(text, {{"{", "{{"}, {"}", "}}"}, {"](", "] ("}});
}

void AddText(JsonWriter& json, std::string_view key, std::string_view text) {
  json.Key(key).Object([&] { json.Member("text", text); });
}

// `add_region` adds nothing for the whole file.
void WriteLocation(JsonWriter& json, std::string_view uri, const auto& add_region) {
  json.Object([&] {
    json.Key("physicalLocation").Object([&] {
      json.Key("artifactLocation").Object([&] { json.Member("uri", uri); });
      add_region();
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

void AddOtherSides(JsonWriter& json, const Entry& entry) {
  // A list has no repeats (3.27.22).
  absl::flat_hash_set<std::string> places;
  json.Key("relatedLocations")
      .Array(std::span(entry.finding->sides).subspan(1), [&](const FindingSide& side) {
        const ModuleName& member = entry.module().MemberOf(side);
        if (!places.insert(PlaceOf(member.path, side.location)).second) return;
        WriteLocation(json, UriOf(FileOf(member.origin, side.location)), [&] {
          side.location.line != 0 ? AddLineRegion(json, side.location)
                                  : AddByteRegion(json, member.origin, side.location);
        });
      });
}

// GitHub reads only the first location, and only its lines, so the source comes first.
void AddLocations(JsonWriter& json, const Entry& entry, std::string_view uri) {
  const Location& location = entry.finding->location;
  const auto add_bytes = [&] { AddByteRegion(json, entry.owner().origin, location); };
  json.Key("locations").Array([&] {
    if (location.line == 0) return WriteLocation(json, uri, add_bytes);
    WriteLocation(json, uri, [&] { AddLineRegion(json, location); });
  });
  if (!entry.finding->sides.empty()) return AddOtherSides(json, entry);
  if (location.line == 0 || location.file.empty()) return;
  json.Key("relatedLocations").Array([&] {
    // The entry has the instruction's bytes in its first module only. A list has no repeats
    // (3.27.22).
    absl::flat_hash_set<std::string> uris = {UriOf(entry.module().origin.file)};
    WriteLocation(json, *uris.begin(), add_bytes);
    for (const ModuleResult* module : std::span(entry.modules).subspan(1)) {
      if (uris.size() == kMostRelatedLocations) break;
      const auto [other, is_new] = uris.insert(UriOf(module->origin.file));
      if (is_new) WriteLocation(json, *other, [] {});
    }
  });
}

void AddProperties(JsonWriter& json, const ReportContext& context, const Entry& entry) {
  const Finding& finding = *entry.finding;
  json.Key("properties").Object([&] {
    json.Member("module", entry.module().path);
    if (entry.modules.size() > 1) json.Member("modules", ModulePaths(entry));
    json.Member("subject", finding.subject);
    json.MemberUnlessEmpty("profiles", TargetNames(context, entry));
    json.MemberUnlessEmpty("entry_point", finding.entry_point);
    json.MemberUnlessEmpty("vuid", finding.vuid);
    if (finding.needed) json.Member("needed", finding.needed);
    if (finding.allowed) json.Member("allowed", finding.allowed);
  });
}

// Of no id, offset, line or profile, so that an alert outlasts an edit and a new device.
uint64_t Fingerprint(const Finding& finding, std::string_view uri) {
  const std::string identity = absl::StrCat(
      finding.rule->name, ":", uri, ":", PercentEncoded(finding.entry_point), ":", finding.subject);
  return DigestOf(identity).low;
}

void WriteResults(JsonWriter& json, const ReportContext& context, std::span<const Entry> entries) {
  absl::flat_hash_map<std::string_view, std::string> uris;
  absl::flat_hash_map<uint64_t, int> repeats;
  for (const Entry& entry : entries) {
    const Finding& finding = *entry.finding;
    const std::string_view file = FileOf(entry.owner().origin, finding.location);
    std::string& uri = uris[file];
    if (uri.empty()) uri = UriOf(file);
    const uint64_t hash = Fingerprint(finding, uri);
    json.Object([&] {
      json.Member("ruleId", finding.rule->name);
      json.Member("level", NameOf(finding.severity));
      AddText(json, "message", PlainText(FullMessage(context, entry)));
      AddLocations(json, entry, uri);
      // The only fingerprint that GitHub reads, in the shape that its own tools give it.
      json.Key("partialFingerprints").Object([&] {
        json.Member("primaryLocationLineHash",
                    absl::StrCat(absl::Hex(hash, absl::kZeroPad16), ":", ++repeats[hash]));
      });
      AddProperties(json, context, entry);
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

void AddDriver(JsonWriter& json, std::span<const Entry> entries) {
  absl::flat_hash_set<const Rule*> reported;
  for (const Entry& entry : entries) reported.insert(entry.finding->rule);
  json.Key("driver").Object([&] {
    json.Member("name", "spvfit");
    json.Key("rules").Array(AllRules(), [&](const Rule* rule) {
      if (reported.contains(rule)) WriteRule(json, *rule);
    });
  });
}

// The run's one invocation (3.20), with a notification (3.58) of what was cut.
void WriteInvocation(JsonWriter& json, size_t left_out) {
  json.Object([&] {
    json.Member("executionSuccessful", true);
    json.Key("toolExecutionNotifications").Array([&] {
      json.Object([&] {
        json.Member("level", "warning");
        AddText(json, "message",
                absl::StrCat("Left out ", Counted(left_out, "result"), " after the gravest ",
                             Grouped(kMostResults), ". The JSON report has every finding."));
      });
    });
  });
}

void AddRun(JsonWriter& json, const CheckRun& run, WriteOptions options) {
  // GitHub ignores suppressions, so a waived finding would open an alert.
  options.verbose = false;
  const ReportContext context(run, std::move(options));
  std::vector<Entry> entries = EntriesOf(context, run);
  const size_t left_out = entries.size() - std::min(entries.size(), kMostResults);
  if (left_out != 0) {
    std::ranges::stable_sort(entries, {}, [](const Entry& it) { return it.finding->severity; });
    entries.resize(kMostResults);
  }
  json.Key("tool").Object([&] { AddDriver(json, entries); });
  if (left_out != 0) json.Key("invocations").Array([&] { WriteInvocation(json, left_out); });
  json.Key("results").Lines([&] { WriteResults(json, context, entries); });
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
