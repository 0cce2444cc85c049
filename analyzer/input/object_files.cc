#include "analyzer/input/object_files.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"

namespace spvfit {
namespace {

// Part of a file. Whatever lies past its end reads as zero, or as empty.
class Region {
 public:
  Region() = default;
  explicit Region(std::string_view bytes, bool is_big_endian = false)
      : bytes_(bytes), is_big_endian_(is_big_endian) {}

  std::string_view bytes() const { return bytes_; }
  uint64_t size() const { return bytes_.size(); }

  Region Slice(uint64_t at, uint64_t length = UINT64_MAX) const {
    at = std::min(at, size());
    return Region(bytes_.substr(at, std::min(length, size() - at)), is_big_endian_);
  }
  uint64_t Number(uint64_t at, size_t width) const {
    const std::string_view field = Slice(at, width).bytes_;
    uint64_t number = 0;
    for (size_t i = 0; i < width && field.size() == width; ++i)
      number = number << 8 | static_cast<uint8_t>(field[is_big_endian_ ? i : width - 1 - i]);
    return number;
  }
  // Ends at a zero byte, or with the region.
  std::string_view Text(uint64_t at) const {
    const std::string_view text = Slice(at, kLongestSymbol + 1).bytes_;
    return text.substr(0, text.find('\0'));
  }
  // As many of a table's entries as are there.
  std::vector<Region> Table(uint64_t at, uint64_t entry_size, uint64_t count = UINT64_MAX) const {
    const Region table = Slice(at);
    std::vector<Region> entries;
    for (uint64_t i = 0; i < std::min(count, table.size() / entry_size); ++i)
      entries.push_back(table.Slice(i * entry_size, entry_size));
    return entries;
  }

 private:
  std::string_view bytes_;
  bool is_big_endian_ = false;
};

struct Section {
  // Of its first byte, as symbols count.
  uint64_t address = 0;
  Region content;
};

class SymbolReader {
 public:
  explicit SymbolReader(std::string_view file) : file_(file) {}

  std::vector<ObjectSymbol> Read() && {
    if (file_.starts_with(kArchiveMagic)) {
      ReadArchive();
    } else if (file_.starts_with("\xCA\xFE\xBA\xBE")) {
      ReadUniversalBinary();
    } else {
      ReadObject(file_);
    }
    return std::move(symbols_);
  }

 private:
  static constexpr std::string_view kArchiveMagic = "!<arch>\n";

  // `symbol.offset` is still an address.
  void Add(const Section& section, ObjectSymbol symbol) {
    const uint64_t within = symbol.offset - section.address;
    if (within >= section.content.size() || symbol.name.size() > kLongestSymbol) return;
    symbol.offset = (section.content.bytes().data() - file_.data()) + within;
    symbols_.push_back(symbol);
  }

  void ReadArchive() {
    constexpr size_t kHeader = 60;
    for (Region rest = Region(file_).Slice(kArchiveMagic.size()); rest.size() >= kHeader;) {
      uint64_t size = 0;
      if (!absl::SimpleAtoi(rest.Slice(48, 10).bytes(), &size)) return;
      // BSD puts a long name before the content.
      std::string_view name = rest.Slice(0, 16).bytes();
      uint64_t name_size = 0;
      if (absl::ConsumePrefix(&name, "#1/") && !absl::SimpleAtoi(name, &name_size)) return;
      ReadObject(rest.Slice(kHeader, size).Slice(name_size).bytes());
      rest = rest.Slice(kHeader + size + (size % 2));
    }
  }

  void ReadUniversalBinary() {
    const Region file(file_, /*is_big_endian=*/true);
    uint64_t end = 0;
    // Each is a fat_arch. Slices that overlap are passed over, so that no byte is read twice.
    for (const Region& slice : file.Table(8, 20, file.Number(4, 4))) {
      if (slice.Number(8, 4) < end) continue;
      ReadObject(file.Slice(slice.Number(8, 4), slice.Number(12, 4)).bytes());
      end = slice.Number(8, 4) + slice.Number(12, 4);
    }
  }

  void ReadObject(std::string_view bytes) {
    const Region object(bytes);
    if (bytes.starts_with("\177ELF")) {
      ReadElf(Region(bytes, object.Number(5, 1) == 2), object.Number(4, 1) == 2 ? 8 : 4);
    } else if (bytes.starts_with("\xCF\xFA\xED\xFE")) {
      ReadMachO(object);
    } else if (bytes.starts_with("MZ")) {
      const Region signature = object.Slice(object.Number(0x3C, 4));
      if (signature.Text(0) == "PE") ReadCoff(object, signature.Slice(4));
    } else {
      ReadCoff(object, object);
    }
  }

  // `word` is the size of an address.
  void ReadElf(const Region& file, size_t word) {
    constexpr uint64_t kRelocatable = 1;
    constexpr uint64_t kSymbolTable = 2;
    constexpr uint64_t kNoBits = 8;
    constexpr uint64_t kDynamicSymbols = 11;
    const uint64_t start = file.Number(24 + (2 * word), word);
    const uint64_t stated_count = file.Number(36 + (3 * word), 2);
    // A count that does not fit in the file's header is the first section's size.
    const std::vector<Region> headers = file.Table(
        start, 16 + (6 * word),
        stated_count != 0 ? stated_count : file.Slice(start).Number(8 + (3 * word), word));
    const auto type = [](const Region& header) { return header.Number(4, 4); };
    std::vector<Section> sections;
    sections.reserve(headers.size());
    for (const Region& header : headers) {
      const uint64_t size = type(header) == kNoBits ? 0 : header.Number(8 + (3 * word), word);
      sections.push_back({file.Number(16, 2) == kRelocatable ? 0 : header.Number(8 + word, word),
                          file.Slice(header.Number(8 + (2 * word), word), size)});
    }
    for (const uint64_t wanted : {kSymbolTable, kDynamicSymbols}) {
      const auto table = std::ranges::find(headers, wanted, type);
      if (table == headers.end()) continue;
      if (const uint64_t names = table->Number(8 + (4 * word), 4); names < sections.size())
        ReadElfSymbols(sections[table - headers.begin()].content, sections[names].content, sections,
                       word);
    }
  }

  void ReadElfSymbols(const Region& table, const Region& names,
                      const std::vector<Section>& sections, size_t word) {
    constexpr uint64_t kFirstReservedSection = 0xFF00;
    // The types before it are STT_NOTYPE and STT_OBJECT.
    constexpr uint64_t kFunction = 2;
    const size_t info_at = word == 8 ? 4 : 12;
    for (const Region& entry : table.Table(0, 8 + (2 * word))) {
      const uint64_t info = entry.Number(info_at, 1);
      const uint64_t section = entry.Number(info_at + 2, 2);
      if ((info & 0xF) >= kFunction || section == 0 ||
          section >= std::min<uint64_t>(sections.size(), kFirstReservedSection))
        continue;
      Add(sections[section], {names.Text(entry.Number(0, 4)), entry.Number(word, word),
                              entry.Number(2 * word, word), info >> 4 != 0});
    }
  }

  // Of 64 bits, little-endian: all that Apple still builds.
  void ReadMachO(const Region& file) {
    constexpr uint64_t kSymbolTable = 0x2;
    constexpr uint64_t kSegment = 0x19;
    std::vector<Section> sections;
    Region symbol_table;
    for (Region rest = file.Slice(32, file.Number(20, 4)); rest.Number(4, 4) >= 8;
         rest = rest.Slice(rest.Number(4, 4))) {
      const Region command = rest.Slice(0, rest.Number(4, 4));
      if (command.Number(0, 4) == kSymbolTable) symbol_table = command;
      if (command.Number(0, 4) != kSegment) continue;
      for (const Region& header : command.Table(72, 80, command.Number(64, 4))) {
        // A section that is filled with zeros has no offset.
        const uint64_t offset = header.Number(48, 4);
        sections.push_back(
            {header.Number(32, 8), file.Slice(offset, offset == 0 ? 0 : header.Number(40, 8))});
      }
    }
    const Region names = file.Slice(symbol_table.Number(16, 4), symbol_table.Number(20, 4));
    for (const Region& entry :
         file.Table(symbol_table.Number(8, 4), 16, symbol_table.Number(12, 4))) {
      constexpr uint64_t kInSection = 0xE;
      constexpr uint64_t kDebugOrType = 0xEE;
      const uint64_t type = entry.Number(4, 1);
      const uint64_t section = entry.Number(5, 1) - 1;
      std::string_view name = names.Text(entry.Number(0, 4));
      // The assembler's own labels have no underscore.
      if ((type & kDebugOrType) == kInSection && section < sections.size() &&
          absl::ConsumePrefix(&name, "_"))
        Add(sections[section], {name, entry.Number(8, 8), 0, (type & 1) != 0});
    }
  }

  void ReadCoff(const Region& file, const Region& header) {
    constexpr uint64_t kX86 = 0x14C;
    constexpr auto kMachines = std::to_array<uint64_t>({kX86, 0x1C4, 0x8664, 0xA641, 0xAA64});
    constexpr uint64_t kExternal = 2;
    constexpr uint64_t kStatic = 3;
    constexpr uint64_t kEntry = 18;
    const uint64_t machine = header.Number(0, 2);
    if (std::ranges::count(kMachines, machine) == 0) return;
    const Region optional_header = header.Slice(20, header.Number(16, 2));
    std::vector<Section> sections;
    for (const Region& it : header.Table(20 + optional_header.size(), 40, header.Number(2, 2))) {
      const uint64_t offset = it.Number(20, 4);
      sections.push_back(
          {it.Number(12, 4), file.Slice(offset, offset == 0 ? 0 : it.Number(16, 4))});
    }
    const uint64_t count = header.Number(12, 4);
    const std::vector<Region> entries = file.Table(header.Number(8, 4), kEntry, count);
    const Region names = file.Slice(header.Number(8, 4) + (count * kEntry));
    // An entry may be followed by auxiliary ones.
    for (size_t i = 0; i < entries.size(); i += 1 + entries[i].Number(17, 1)) {
      const Region& entry = entries[i];
      const uint64_t section = entry.Number(12, 2) - 1;
      const uint64_t storage = entry.Number(16, 1);
      if (section >= sections.size() || (storage != kExternal && storage != kStatic)) continue;
      std::string_view name =
          entry.Number(0, 4) == 0 ? names.Text(entry.Number(4, 4)) : entry.Slice(0, 8).Text(0);
      if (machine == kX86) absl::ConsumePrefix(&name, "_");
      Add({0, sections[section].content}, {name, entry.Number(8, 4), 0, storage == kExternal});
    }
    ReadExports(optional_header, std::move(sections));
  }

  // A linked PE file seldom has other symbols.
  void ReadExports(const Region& optional_header, std::vector<Section> sections) {
    constexpr uint64_t kPe32Plus = 0x20B;
    const uint64_t address =
        optional_header.Number(optional_header.Number(0, 2) == kPe32Plus ? 112 : 96, 4);
    if (address == 0) return;
    std::ranges::stable_sort(sections, {}, &Section::address);
    const auto section_of = [&](uint64_t it) {
      const auto next = std::ranges::upper_bound(sections, it, {}, &Section::address);
      return next == sections.begin() ? Section() : *std::prev(next);
    };
    const auto at = [&](uint64_t it) {
      const Section section = section_of(it);
      return section.content.Slice(it - section.address);
    };
    const Region directory = at(address);
    const Region addresses = at(directory.Number(28, 4));
    const Region ordinals = at(directory.Number(36, 4));
    const std::vector<Region> names =
        at(directory.Number(32, 4)).Table(0, 4, directory.Number(24, 4));
    for (size_t i = 0; i < names.size(); ++i) {
      const uint64_t target = addresses.Number(4 * ordinals.Number(2 * i, 2), 4);
      Add(section_of(target), {at(names[i].Number(0, 4)).Text(0), target, 0, true});
    }
  }

  std::string_view file_;
  std::vector<ObjectSymbol> symbols_;
};

}  // namespace

std::vector<ObjectSymbol> ObjectSymbolsOf(std::string_view file) {
  return SymbolReader(file).Read();
}

}  // namespace spvfit
