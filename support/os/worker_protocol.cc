#include "support/os/worker_protocol.h"

#include <cstring>
#include <iterator>

#include "support/os/descriptor.h"

namespace spvfit {

void MessageWriter::Add(std::string_view piece) {
  const uint64_t size = piece.size();
  bytes_.append(reinterpret_cast<const char*>(&size), sizeof size).append(piece);
}

void MessageWriter::Add(const Attempt& attempt) {
  Add(std::string_view(reinterpret_cast<const char*>(&attempt), sizeof attempt));
}

bool MessageWriter::Send(int pipe) {
  const uint64_t size = bytes_.size() - sizeof size;
  std::memcpy(bytes_.data(), &size, sizeof size);
  for (std::string_view rest = bytes_; !rest.empty();) {
    const int64_t count = WriteToPipe(pipe, rest);
    if (count < 0) return false;
    rest.remove_prefix(count);
  }
  return true;
}

std::optional<MessageReader> MessageReader::Receive(int pipe, size_t max_bytes) {
  uint64_t size = 0;
  if (ReadFully(pipe, {reinterpret_cast<char*>(&size), sizeof size}) != sizeof size ||
      size > max_bytes)
    return std::nullopt;
  MessageReader message;
  message.bytes_.resize(size);
  if (ReadFully(pipe, message.bytes_) != std::ssize(message.bytes_)) return std::nullopt;
  return message;
}

std::optional<std::string_view> MessageReader::Next() {
  const std::string_view rest = std::string_view(bytes_).substr(taken_);
  uint64_t size = 0;
  if (rest.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, rest.data(), sizeof size);
  if (size > rest.size() - sizeof size) return std::nullopt;
  taken_ += sizeof size + size;
  return rest.substr(sizeof size, size);
}

std::optional<Attempt> MessageReader::NextAttempt() {
  const std::optional<std::string_view> piece = Next();
  if (!piece || piece->size() != sizeof(Attempt)) return std::nullopt;
  Attempt attempt;
  std::memcpy(&attempt, piece->data(), sizeof attempt);
  return attempt;
}

}  // namespace spvfit
