#include "tools/lsp/session.h"

#include <optional>
#include <sstream>
#include <string>
#include <variant>

#include "absl/strings/str_cat.h"
#include "support/text/text.h"
#include "tools/lsp/frames.h"
#include "tools/lsp/uri.h"

namespace spvfit::lsp {
namespace {

// TextDocumentSyncKind.Full and MessageType.Error.
constexpr int kWholeDocuments = 1;
constexpr int kErrorMessage = 1;

void WriteCapabilities(JsonWriter& json) {
  json.Key("capabilities").Object([&] {
    json.Member("positionEncoding", "utf-16");
    json.Key("textDocumentSync").Object([&] {
      json.Member("openClose", true);
      json.Member("change", kWholeDocuments);
      json.Member("save", true);
    });
  });
  json.Key("serverInfo").Object([&] { json.Member("name", "spvfit"); });
}

void WriteRange(JsonWriter& json, const Span& span) {
  const auto position = [&](std::string_view key, size_t column) {
    json.Key(key).Object([&] {
      json.Member("line", span.line);
      json.Member("character", column);
    });
  };
  json.Key("range").Object([&] {
    position("start", span.start);
    position("end", span.end);
  });
}

}  // namespace

void Session::Handle(Message message) {
  if (message.id) {
    while (HasWork()) Step();
    Answer(message);
  } else if (phase_ == kRunning) {
    Notice(std::move(message));
  }
}

// The Language Server Protocol, "Lifecycle Messages".
void Session::Answer(const Message& request) {
  const Id& id = *request.id;
  if (request.error) return Refuse(id, *request.error);
  if (phase_ == kShutDown)
    return Refuse(id, {ErrorCode::kInvalidRequest, "the server has shut down"});
  if (request.method == Message::kInitialize) {
    if (phase_ == kRunning)
      return Refuse(id, {ErrorCode::kInvalidRequest, "the server is already initialized"});
    phase_ = kRunning;
    workspace_.SetFolder(PathOfUri(request.uri).value_or(""));
    return Respond(
        id, [](JsonWriter& json) { json.Key("result").Object([&] { WriteCapabilities(json); }); });
  }
  if (phase_ == kUninitialized)
    return Refuse(id, {ErrorCode::kServerNotInitialized, "initialize must come first"});
  if (request.method != Message::kShutdown)
    return Refuse(id, {ErrorCode::kMethodNotFound, "the server has no such method"});
  phase_ = kShutDown;
  Respond(id, [](JsonWriter& json) { json.Member("result", std::nullopt); });
}

void Session::Notice(Message notification) {
  if (notification.error) return Log(notification.error->message);
  if (notification.method == Message::kDidClose) return workspace_.Close(notification.uri);
  if (notification.method == Message::kDidSave ||
      notification.method == Message::kDidChangeWatchedFiles)
    return workspace_.LookForChanges();
  if (!notification.text) return;
  const std::optional<std::string> path = PathOfUri(notification.uri);
  if (!path) return Log(absl::StrCat(notification.uri, " is not a file, so it is not checked"));
  workspace_.Edit(notification.uri, *path, *std::move(notification.text), notification.version);
}

void Session::LookForChanges() {
  if (phase_ == kRunning) workspace_.LookForChanges();
}

void Session::Step() {
  for (const Publication& publication : workspace_.Step()) {
    Notify("textDocument/publishDiagnostics", [&](JsonWriter& json) {
      json.Member("uri", publication.uri);
      if (publication.version) json.Member("version", *publication.version);
      json.Key("diagnostics").Array(publication.diagnostics, [&](const Diagnostic& it) {
        json.Object([&] { Write(json, it); });
      });
    });
  }
}

void Session::Write(JsonWriter& json, const Diagnostic& diagnostic) const {
  WriteRange(json, diagnostic.span);
  // DiagnosticSeverity has the same order, from 1.
  json.Member("severity", static_cast<int>(diagnostic.severity) + 1);
  json.MemberUnlessEmpty("code", diagnostic.rule);
  json.Member("source", "spvfit");
  json.Member("message", diagnostic.message);
  if (diagnostic.related.empty()) return;
  json.Key("relatedInformation").Array(diagnostic.related, [&](const Related& it) {
    json.Object([&] {
      json.Key("location").Object([&] {
        json.Member("uri", workspace_.UriOf(it.span.file));
        WriteRange(json, it.span);
      });
      json.Member("message", it.message);
    });
  });
}

void Session::Send(Members members) {
  std::ostringstream body;
  JsonWriter json(body);
  json.Object([&] {
    json.Member("jsonrpc", "2.0");
    members(json);
  });
  out_ << Framed(body.view()) << std::flush;
}

void Session::Respond(const Id& id, Members members) {
  Send([&](JsonWriter& json) {
    if (const auto* number = std::get_if<int64_t>(&id)) {
      json.Member("id", *number);
    } else if (const auto* text = std::get_if<std::string>(&id)) {
      json.Member("id", *text);
    } else {
      json.Member("id", std::nullopt);
    }
    members(json);
  });
}

void Session::Refuse(const Id& id, const Error& error) {
  Respond(id, [&](JsonWriter& json) {
    json.Key("error").Object([&] {
      json.Member("code", static_cast<int>(error.code));
      json.Member("message", Printable(error.message));
    });
  });
}

void Session::Notify(std::string_view method, Members params) {
  Send([&](JsonWriter& json) {
    json.Member("method", method);
    json.Key("params").Object([&] { params(json); });
  });
}

// A notification gets no response, not even an error.
void Session::Log(std::string_view problem) {
  Notify("window/logMessage", [&](JsonWriter& json) {
    json.Member("type", kErrorMessage);
    json.Member("message", Printable(problem));
  });
}

}  // namespace spvfit::lsp
