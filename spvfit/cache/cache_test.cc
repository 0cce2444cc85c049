#include "spvfit/cache/cache.h"

#include <array>
#include <filesystem>
#include <random>
#include <thread>

#include "gtest/gtest.h"
#include "tools/dev/testing/scratch.h"

namespace spvfit {
namespace {

using Values = std::vector<std::optional<std::string>>;

Cache::Entry EntryNumbered(size_t number, size_t size = 300) {
  const std::string name = std::to_string(number);
  return {DigestOf(name), name + std::string(size - name.size(), '.')};
}

class CacheTest : public testing::Test {
 protected:
  CacheTest() {
    for (size_t i = 0; i < 200; ++i) {
      keys.push_back(entries.emplace_back(EntryNumbered(i)).key);
      values.emplace_back(entries.back().value);
    }
  }

  Scratch scratch;
  const std::string directory = scratch.path() / "cache";
  const std::string file = directory + "/results.sqlite";
  std::vector<Cache::Entry> entries;
  std::vector<Digest> keys;
  Values values;
};

TEST_F(CacheTest, GivesALaterRunWhatWasStored) {
  EXPECT_EQ(Cache(directory).Find(keys), Values(keys.size()));
  EXPECT_FALSE(std::filesystem::exists(directory)) << "reading makes nothing";
  Cache(directory).Store(entries);
  EXPECT_EQ(Cache(directory).Find(keys), values);
}

TEST_F(CacheTest, TellsApartKeysThatShareARow) {
  Cache(directory).Store({{{{1, 2}, "value"}}});
  EXPECT_EQ(Cache(directory).Find({{{1, 2}, {1, 3}}}), (Values{"value", std::nullopt}));
}

TEST_F(CacheTest, GivesNoWrongValueHoweverItsFileIsDamaged) {
  Cache(directory).Store(entries);
  const std::string whole = Contents(file);
  std::mt19937 random(1);
  size_t lost = 0;
  for (int round = 0; round < 100; ++round) {
    std::string damaged = whole;
    // Pages start with their structure, where damage does the most.
    for (int i = 0; i < 20; ++i)
      damaged[round % 2 == 0 ? random() % whole.size()
                             : ((random() % whole.size()) & ~0x3FFFU) + (random() % 128)] =
          static_cast<char>(random());
    if (round % 10 == 0) damaged.resize(random() % whole.size());
    scratch.Write("cache/results.sqlite", damaged);
    Cache cache(directory);
    const Values found = cache.Find(keys);
    for (size_t i = 0; i < found.size(); ++i) ASSERT_EQ(found[i].value_or(*values[i]), values[i]);
    lost += found != values ? 1 : 0;
    cache.Store(entries);
  }
  EXPECT_GT(lost, 50);
}

TEST_F(CacheTest, ReplacesAFileThatIsNoDatabase) {
  scratch.Write("cache/results.sqlite", std::string(5000, 'x'));
  Cache cache(directory);
  EXPECT_EQ(cache.Find(keys), Values(keys.size()));
  cache.Store(entries);
  EXPECT_EQ(Cache(directory).Find(keys), values);
}

TEST_F(CacheTest, DoesWithoutADirectoryThatCannotBeMade) {
  Cache cache(scratch.Write("file", "") + "/cache");
  cache.Store(entries);
  EXPECT_EQ(cache.Find(keys), Values(keys.size()));
}

TEST_F(CacheTest, StaysWithinItsBoundAndStillTakesMore) {
  constexpr size_t kBound = size_t{1} << 20;
  for (size_t run = 0; run < 12; ++run) {
    std::vector<Cache::Entry> batch;
    batch.reserve(100);
    for (size_t i = 0; i < 100; ++i) batch.push_back(EntryNumbered((run * 100) + i, 4000));
    Cache(directory, kBound).Store(batch);
    EXPECT_LE(std::filesystem::file_size(file), kBound);
    EXPECT_EQ(Cache(directory, kBound).Find({{batch.back().key}}), Values{batch.back().value})
        << run;
  }
}

TEST_F(CacheTest, TakesNoEntryOverASixteenthOfItsBound) {
  const std::vector both = {EntryNumbered(1, 1 << 16), EntryNumbered(2, (1 << 16) + 1)};
  Cache cache(directory, 1 << 20);
  cache.Store(both);
  EXPECT_EQ(cache.Find({{both[0].key, both[1].key}}), (Values{both[0].value, std::nullopt}));
}

TEST_F(CacheTest, IsSharedByRunsAtOnce) {
  const auto run = [&] {
    for (size_t i = 0; i < 20; ++i) {
      Cache cache(directory);
      cache.Store(std::span(entries).subspan(i * 10, 10));
      const Values found = cache.Find(keys);
      for (size_t key = 0; key < keys.size(); ++key)
        EXPECT_EQ(found[key].value_or(*values[key]), values[key]);
    }
  };
  const std::array<std::jthread, 3> threads = {std::jthread(run), std::jthread(run),
                                               std::jthread(run)};
}

}  // namespace

}  // namespace spvfit
