#pragma once

#include <cstdint>
#include <ostream>
#include <string_view>
#include <utility>

#include "absl/functional/function_ref.h"
#include "support/json/writer.h"
#include "tools/lsp/message.h"
#include "tools/lsp/workspace.h"

namespace spvfit::lsp {

// The server's side of a conversation with an editor. It neither reads nor waits.
class Session {
 public:
  Session(Checker checker, std::ostream& out) : workspace_(std::move(checker)), out_(out) {}

  // A request is answered only after the diagnostics of all earlier edits have been sent.
  void Handle(Message message);
  bool was_shut_down() const { return phase_ == kShutDown; }

  void LookForChanges();
  bool HasWork() const { return phase_ == kRunning && workspace_.HasWork(); }
  // Checks one file, and sends the diagnostics that are ready.
  void Step();

 private:
  enum Phase : uint8_t { kUninitialized, kRunning, kShutDown };
  using Members = absl::FunctionRef<void(JsonWriter&)>;

  void Answer(const Message& request);
  void Notice(Message notification);

  void Send(Members members);
  void Respond(const Id& id, Members members);
  void Refuse(const Id& id, const Error& error);
  void Notify(std::string_view method, Members params);
  void Log(std::string_view problem);
  void Write(JsonWriter& json, const Diagnostic& diagnostic) const;

  Workspace workspace_;
  std::ostream& out_;
  Phase phase_ = kUninitialized;
};

}  // namespace spvfit::lsp
