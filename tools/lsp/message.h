// What an editor sends, as values: JSON-RPC 2.0, with the Language Server Protocol's methods.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <variant>

namespace spvfit::lsp {

enum class ErrorCode : int16_t {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kServerNotInitialized = -32002,
};

struct Error {
  ErrorCode code;
  std::string message;
};

// Null where a message is too damaged to have one.
using Id = std::variant<std::monostate, int64_t, std::string>;

struct Message {
  enum Method : uint8_t {
    // A method that the server lacks, or a response.
    kOther,
    kInitialize,
    kShutdown,
    kExit,
    kDidOpen,
    kDidChange,
    kDidSave,
    kDidClose,
    kDidChangeWatchedFiles,
  };

  Method method = kOther;
  // Empty unless the message is owed a response.
  std::optional<Id> id;
  std::optional<Error> error;

  // The document's; for kInitialize, the workspace's.
  std::string uri;
  // The whole document; empty if a change lists no edit.
  std::optional<std::string> text;
  std::optional<int64_t> version;
};

// Empty at the end of the input. Whatever is wrong with a message is its `error`.
std::optional<Message> ReadMessage(std::istream& in);

}  // namespace spvfit::lsp
