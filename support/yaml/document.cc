#include "support/yaml/document.h"

#include <algorithm>
#include <optional>
#include <sstream>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "support/text/encoding.h"
#include "support/text/text.h"
#include "yaml-cpp/depthguard.h"
#include "yaml-cpp/eventhandler.h"
#include "yaml-cpp/yaml.h"

namespace spvfit {
namespace {

constexpr size_t kBytesPerValue = 64;
constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kUnclosedQuote = "not valid YAML: a quote is not closed";

// Thrown, since nothing else stops yaml-cpp's parser.
struct Refusal {
  int line;
  std::string message;
};

int LineOf(const YAML::Mark& mark) { return std::max(mark.line, 0) + 1; }

int LineAt(std::string_view text, size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string TooManyValues(size_t limit) {
  return absl::StrCat("over the limit of ", Grouped(limit), " values, with aliases expanded");
}

// What yaml-cpp's message does not name, and an editor may not show.
std::string_view LikelyCause(std::string_view text, const YAML::Exception& error) {
  if (error.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR) ||
      error.msg == YAML::ErrorMsg::CHAR_IN_ALIAS || error.msg == YAML::ErrorMsg::ALIAS_NOT_FOUND)
    return "; put quotes around text that starts with *";
  if (absl::StrContains(text, "```")) return "; remove the ``` lines of Markdown";
  if (absl::StrContains(text, "\n\t"))
    return "; a line is indented with a tab, and YAML takes only spaces";
  if (absl::StrContains(text, "\xC2\xA0"))
    return "; the file has a no-break space, as text copied from a web page may";
  return "";
}

// Refuses what yaml-cpp would pass over, or spend its memory on before it reports any value.
void Screen(std::string_view text, size_t max_values) {
  // yaml-cpp takes the first for an escape and the second for the end of the file.
  for (const char control : {'\0', '\x04'}) {
    if (const size_t at = text.find(control); at != kNowhere)
      throw Refusal{LineAt(text, at), "not valid YAML: a control character; is the file text?"};
  }
  for (size_t at = text.find('%'); at != kNowhere; at = text.find('%', at + 1)) {
    const std::string_view rest = text.substr(at);
    if ((at == 0 || text[at - 1] == '\n') && !rest.starts_with("%YAML") &&
        !rest.starts_with("%TAG"))
      throw Refusal{LineAt(text, at), "not valid YAML: a line starts with %; comments take #"};
  }
  const auto starts_value = [](char c) { return c == ',' || c == '[' || c == '{'; };
  if (std::cmp_greater(std::ranges::count_if(text, starts_value), max_values))
    throw Refusal{1, TooManyValues(max_values)};
}

// What lies between the quotes of a scalar; empty if the scalar has none.
std::string_view QuotedPart(std::string_view scalar) {
  while (scalar.starts_with('&') || scalar.starts_with('!')) {
    scalar = absl::StripLeadingAsciiWhitespace(
        scalar.substr(std::min(scalar.find_first_of(" \t\n"), scalar.size())));
  }
  if (!scalar.starts_with('"') && !scalar.starts_with('\'')) return "";
  const char quote = scalar.front();
  for (size_t at = 1; at < scalar.size(); ++at) {
    if (scalar.substr(at).starts_with(quote == '"' ? "\\" : "''")) {
      ++at;
    } else if (scalar[at] == quote) {
      return scalar.substr(1, at - 1);
    }
  }
  return "";
}

// Whether quoted text runs on over an entry of its own collection, or of an outer one. YAML forbids
// that, but yaml-cpp pairs an unclosed quote with any later one.
bool SwallowsAnEntry(std::string_view quoted, int indent) {
  const size_t first_break = quoted.find('\n');
  if (first_break == kNowhere) return false;
  return std::ranges::any_of(
      std::vector<std::string_view>(absl::StrSplit(quoted.substr(first_break + 1), '\n')),
      [&](std::string_view line) {
        const std::string_view content = absl::StripLeadingAsciiWhitespace(line);
        return std::cmp_less_equal(line.size() - content.size(), indent) &&
               (content.starts_with("- ") || content.ends_with(':') ||
                absl::StrContains(content, ": "));
      });
}

class Builder : public YAML::EventHandler {
 public:
  Builder(std::string_view text, size_t max_values) : text_(text), max_values_(max_values) {}

  YamlDocument Take() { return nodes_.empty() ? YamlDocument(1) : std::move(nodes_); }
  // The line of the last value that was read.
  int line() const { return line_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (nodes_.empty()) return;
    const std::string_view before = text_.substr(0, mark.pos);
    if (text_.substr(before.size()).starts_with("---")) {
      later_document_ = LineOf(mark);
      return;
    }
    if (const size_t end = before.rfind("\n..."); end != kNowhere)
      RefuseSecondDocument(LineAt(text_, end + 1));
    throw Refusal{LineOf(mark),
                  absl::StrCat("not valid YAML: this lies outside what starts on line ",
                               nodes_.front().line, "; check the indentation and brackets")};
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    // An empty document loses nothing.
    if (!later_document_) Close(Add(YamlNode::kNull, mark, "?", anchor));
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    line_ = LineOf(mark);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end() || open_.empty())
      throw Refusal{line_, "an alias lies within the value that it stands for"};
    open_.back().node->children.push_back(found->second.node);
    Count(found->second.values);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const Unfinished scalar = Add(YamlNode::kScalar, mark, tag, anchor);
    if (SwallowsAnEntry(QuotedPart(text_.substr(std::min<size_t>(mark.pos, text_.size()))),
                        scalar.indent))
      throw Refusal{line_, std::string(kUnclosedQuote)};
    Count(value.size() / kBytesPerValue);
    scalar.node->text = value;
    Close(scalar);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    Open(Add(YamlNode::kList, mark, tag, anchor), mark, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    Open(Add(YamlNode::kMapping, mark, tag, anchor), mark, style);
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    Close(open_.back());
    open_.pop_back();
  }

 private:
  struct Unfinished {
    YamlNode* node;
    YAML::anchor_t anchor;
    size_t values_before;
    // The column of the innermost block collection.
    int indent;
  };
  struct Anchored {
    const YamlNode* node;
    size_t values;
  };

  [[noreturn]] static void RefuseSecondDocument(int line) {
    throw Refusal{line, "a second YAML document starts here; a file holds one"};
  }

  Unfinished Add(YamlNode::Kind kind, const YAML::Mark& mark, const std::string& tag,
                 YAML::anchor_t anchor) {
    if (later_document_) RefuseSecondDocument(*later_document_);
    line_ = LineOf(mark);
    if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:")) {
      throw Refusal{line_, absl::StrCat("unknown YAML tag '", tag,
                                        "'; put quotes around text that starts with !")};
    }
    YamlNode& node = nodes_.emplace_back(YamlNode{kind, line_});
    if (!open_.empty()) open_.back().node->children.push_back(&node);
    Count(1);
    return {&node, anchor, values_ - 1, open_.empty() ? -1 : open_.back().indent};
  }

  void Open(Unfinished collection, const YAML::Mark& mark, YAML::EmitterStyle::value style) {
    // The mark of a collection that has an anchor is the anchor's, which may lie further right.
    if (style == YAML::EmitterStyle::Block)
      collection.indent =
          collection.anchor == YAML::NullAnchor ? mark.column : collection.indent + 1;
    open_.push_back(collection);
  }

  void Close(const Unfinished& value) {
    if (value.anchor != YAML::NullAnchor)
      anchors_[value.anchor] = {value.node, values_ - value.values_before};
  }

  void Count(size_t values) {
    values_ += values;
    if (values_ > max_values_) throw Refusal{line_, TooManyValues(max_values_)};
  }

  std::string_view text_;
  size_t max_values_;
  size_t values_ = 0;
  int line_ = 1;
  // The line of the "---" that ended the first document.
  std::optional<int> later_document_;
  YamlDocument nodes_;
  std::vector<Unfinished> open_;
  absl::flat_hash_map<YAML::anchor_t, Anchored> anchors_;
};

YamlDocument Parse(const std::string& text, size_t max_values) {
  Screen(text, max_values);
  // yaml-cpp notices an unclosed quote only if the last line is not empty.
  std::istringstream stream(absl::StrCat(text, text.ends_with('\n') ? "#" : "\n#"));
  Builder builder(text, max_values);
  const auto line_of = [&](const YAML::Exception& error) {
    return std::min(LineOf(error.mark), LineAt(text, text.size()));
  };
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::DeepRecursion& error) {
    throw Refusal{std::min(line_of(error), builder.line()),
                  absl::StrCat("nested ", error.depth(), " levels deep, which is past the limit")};
  } catch (const YAML::Exception& error) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR || error.msg == YAML::ErrorMsg::DOC_IN_SCALAR)
      throw Refusal{builder.line(), std::string(kUnclosedQuote)};
    throw Refusal{line_of(error),
                  absl::StrCat("not valid YAML: ", error.msg, LikelyCause(text, error))};
  }
  return builder.Take();
}

}  // namespace

absl::StatusOr<YamlDocument> ParseYaml(std::string_view bytes, const std::string& file,
                                       size_t max_values) {
  SPVFIT_ASSIGN_OR_RETURN(std::string text, DecodeText(bytes, file));
  // To yaml-cpp a lone CR ends no line, and so no comment.
  if (absl::StrContains(text, '\r')) absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &text);
  try {
    return Parse(text, max_values);
  } catch (const Refusal& refusal) {
    return Invalid(file, ":", refusal.line, ": ", refusal.message);
  }
}

}  // namespace spvfit
