// The cache, with its file damaged. What passes its checksum is trusted, so that is the boundary.

#include "spvfit/cache/cache.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "tools/dev/fuzz/target.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

constexpr size_t kEntries = 12;

// Some values are long enough to spill out of SQLite's pages.
std::vector<Cache::Entry> Entries() {
  std::vector<Cache::Entry> entries;
  entries.reserve(kEntries);
  for (size_t i = 0; i < kEntries; ++i)
    entries.push_back(
        {DigestOf(absl::StrCat(i)), std::string(i * i * i * 10, static_cast<char>('a' + i))});
  return entries;
}

// Each four bytes of the input are a place and a new byte for it. A byte left over cuts the file.
std::string Damaged(std::string file, std::string_view input) {
  const auto byte = [&](size_t i) -> size_t { return static_cast<uint8_t>(input[i]); };
  for (; input.size() >= 4; input.remove_prefix(4))
    file[(byte(0) | byte(1) << 8 | byte(2) << 16) % file.size()] = input[3];
  if (input.size() == 1) file.resize(file.size() * byte(0) / UINT8_MAX);
  return file;
}

}  // namespace

void Fuzz(std::string_view input) {
  static const Scratch kScratch;
  static const std::vector<Cache::Entry> kStored = Entries();
  static const std::string kFile = [] {
    Cache((kScratch.path() / "whole").string()).Store(kStored);
    return kScratch.Read("whole/results.sqlite");
  }();
  std::filesystem::remove_all(kScratch.path() / "damaged");
  kScratch.Write("damaged/results.sqlite", Damaged(kFile, input));

  std::vector<Digest> keys;
  keys.reserve(kStored.size());
  for (const Cache::Entry& entry : kStored) keys.push_back(entry.key);
  Cache cache((kScratch.path() / "damaged").string());
  for (int round = 0; round < 2; ++round) {
    const std::vector<std::optional<std::string>> found = cache.Find(keys);
    for (size_t i = 0; i < keys.size(); ++i)
      Require(found[i].value_or(kStored[i].value) == kStored[i].value,
              "an entry is whole or absent");
    cache.Store(kStored);
  }
}

}  // namespace spvfit
