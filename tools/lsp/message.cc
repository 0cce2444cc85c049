#include "tools/lsp/message.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "nlohmann/json.hpp"
#include "support/json/reader.h"
#include "tools/lsp/frames.h"

namespace spvfit::lsp {
namespace {

using Value = JsonReader::Value;

struct MethodName {
  std::string_view name;
  Message::Method method;
  bool is_request = false;
};

constexpr auto kMethods = std::to_array<MethodName>({
    {"initialize", Message::kInitialize, true},
    {"shutdown", Message::kShutdown, true},
    {"exit", Message::kExit},
    {"textDocument/didOpen", Message::kDidOpen},
    {"textDocument/didChange", Message::kDidChange},
    {"textDocument/didSave", Message::kDidSave},
    {"textDocument/didClose", Message::kDidClose},
    {"workspace/didChangeWatchedFiles", Message::kDidChangeWatchedFiles},
});

Message Refused(Id id, ErrorCode code, const absl::Status& cause) {
  return {.id = std::move(id), .error = Error{code, std::string(cause.message())}};
}

std::optional<Id> IdOf(JsonReader& json) {
  const Value id = json.Find(json.root(), "id");
  if (id.is_text()) return json.Text(id);
  if (id.present()) {
    if (id.node->is_number_integer()) return json.Integer(id, INT64_MIN);
    json.Fail(id, "must be an integer or text");
  }
  return std::nullopt;
}

void ReadDocument(JsonReader& json, const Value& params, Message& message) {
  const Value document = json.Require(params, "textDocument");
  message.uri = json.Text(json.Require(document, "uri"));
  if (const Value version = json.Find(document, "version"); version.present())
    message.version = json.Integer(version, INT64_MIN);
  if (message.method == Message::kDidOpen) message.text = json.Text(json.Require(document, "text"));
  if (message.method != Message::kDidChange) return;
  for (const Value& change : json.Items(json.Require(params, "contentChanges"))) {
    if (const Value range = json.Find(change, "range"); range.present())
      json.Fail(range, "is not taken: the server asks for whole documents");
    message.text = json.Text(json.Require(change, "text"));
  }
}

void ReadParams(JsonReader& json, Message& message) {
  const Value params = json.Find(json.root(), "params");
  switch (message.method) {
    case Message::kInitialize:
      message.uri = json.Text(json.Find(params, "rootUri"));
      break;
    case Message::kDidOpen:
    case Message::kDidChange:
    case Message::kDidSave:
    case Message::kDidClose:
      ReadDocument(json, params, message);
      break;
    default:
      break;
  }
}

Message Decode(std::string_view body) {
  JsonReader json("the message", body);
  if (!json.status().ok()) return Refused({}, ErrorCode::kParseError, json.status());
  const Value root = json.root();
  if (root.is_object() && !root.node->contains("method") &&
      (root.node->contains("result") || root.node->contains("error")))
    return {};

  Message message = {.id = IdOf(json)};
  if (const Value version = json.Require(root, "jsonrpc"); json.Text(version) != "2.0")
    json.Fail(version, "must be \"2.0\"");
  const std::string name = json.Text(json.Require(root, "method"));
  if (!json.status().ok())
    return Refused(message.id.value_or(Id()), ErrorCode::kInvalidRequest, json.status());

  const auto* known = std::ranges::find(kMethods, name, &MethodName::name);
  if (known != kMethods.end() && known->is_request == message.id.has_value())
    message.method = known->method;
  ReadParams(json, message);
  if (!json.status().ok())
    message.error = {ErrorCode::kInvalidParams, std::string(json.status().message())};
  return message;
}

}  // namespace

std::optional<Message> ReadMessage(std::istream& in) {
  const std::optional<absl::StatusOr<std::string>> body = ReadFrame(in);
  if (!body) return std::nullopt;
  return body->ok() ? Decode(**body) : Refused({}, ErrorCode::kParseError, body->status());
}

}  // namespace spvfit::lsp
