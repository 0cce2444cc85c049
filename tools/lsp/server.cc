#include "tools/lsp/server.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "tools/lsp/message.h"
#include "tools/lsp/session.h"

namespace spvfit::lsp {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

// A pause this long ends a burst of edits.
constexpr Clock::duration kPause = 3ms;
// Editors seldom report changes on disk unasked, and some cannot. So the server looks for itself,
// but for no more than a small share of the time.
constexpr Clock::duration kLookInterval = 500ms;
constexpr int kIdleShare = 50;

// Reads ahead, so that edits which arrive during a check are judged together.
class Inbox {
 public:
  explicit Inbox(std::istream& in) : reader_([this, &in] { Fill(in); }) {}
  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;
  ~Inbox() { reader_.join(); }

  // The last message is always kExit.
  std::optional<Message> Take(Clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    if (!arrival_.wait_until(lock, deadline, [&] { return !messages_.empty(); }))
      return std::nullopt;
    Message first = std::move(messages_.front());
    messages_.pop_front();
    return first;
  }

 private:
  void Fill(std::istream& in) {
    for (bool is_last = false; !is_last; arrival_.notify_one()) {
      Message message = ReadMessage(in).value_or(Message{.method = Message::kExit});
      is_last = message.method == Message::kExit;
      const std::scoped_lock lock(mutex_);
      messages_.push_back(std::move(message));
    }
  }

  std::mutex mutex_;
  std::condition_variable arrival_;
  std::deque<Message> messages_;
  std::thread reader_;
};

// An exception ends the program, since ~Inbox() would wait for an editor that is waiting too.
void Converse(Inbox& inbox, Session& session) noexcept {
  Clock::time_point next_step = Clock::now();
  Clock::time_point next_look = next_step + kLookInterval;
  for (;;) {
    if (std::optional<Message> message = inbox.Take(session.HasWork() ? next_step : next_look)) {
      if (message->method == Message::kExit) return;
      session.Handle(*std::move(message));
      next_step = Clock::now() + kPause;
    } else if (session.HasWork()) {
      session.Step();
    } else {
      const Clock::time_point start = Clock::now();
      session.LookForChanges();
      next_look = Clock::now() + std::max(kLookInterval, kIdleShare * (Clock::now() - start));
    }
  }
}

}  // namespace

bool Serve(const Checker& checker, std::istream& in, std::ostream& out) {
  Session session(checker, out);
  Inbox inbox(in);
  Converse(inbox, session);
  return session.was_shut_down();
}

}  // namespace spvfit::lsp
