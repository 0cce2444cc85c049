#include "spvfit/modules/modules.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "analyzer/input/part_names.h"
#include "analyzer/module/loader.h"
#include "rules/source/source.h"
#include "support/files/paths.h"
#include "support/os/threads.h"
#include "support/text/errors.h"

namespace spvfit {
namespace {

constexpr std::string_view kOrdinalPrefix = "module";

bool LooksLikeOrdinal(std::string_view name) {
  return absl::ConsumePrefix(&name, kOrdinalPrefix) && !name.empty() &&
         std::ranges::all_of(name, absl::ascii_isdigit);
}

std::vector<ModuleInput> ModulesIn(const FileSystem& files, const InputFile& file, bool embedded) {
  const auto bytes = file.piped
                         ? *file.piped
                         : files.Read(file.path, embedded ? kMaxContainerBytes : kMaxModuleBytes);
  if (!bytes.ok()) return {{.file = file, .status = bytes.status()}};

  const std::vector<std::string_view> views = SplitIntoModules(*bytes, embedded);
  std::vector<PartNames> names = NamesOfParts(*bytes, views);
  // A file that is named as a module must not be passed over for holding none.
  if (views.empty() ? HasModuleSuffix(file.path) : views.front().size() == bytes->size())
    return {{.file = file,
             .size = bytes->size(),
             .digest = DigestOf(*bytes),
             .is_binary = HasMagicNumber(*bytes),
             .symbols = names.empty() ? PartNames() : std::move(names.front())}};

  std::vector<ModuleInput> modules;
  Part part;
  for (const std::string_view view : views) {
    part.lines_before += std::count(bytes->data() + part.offset, view.data(), '\n');
    part.offset = view.data() - bytes->data();
    ++part.ordinal;
    modules.push_back({file, part, view.size(), DigestOf(view), HasMagicNumber(view)});
    modules.back().symbols = std::move(names[part.ordinal - 1]);
  }
  return modules;
}

}  // namespace

std::string ModuleInput::Name() const {
  return symbols.empty() ? Path() : absl::StrCat(file.path, "#", symbols.front());
}

std::string ModuleInput::Path() const {
  if (part) return absl::StrCat(file.path, "#", part->offset);
  const std::string permutation = compilation ? NameOfPermutation(compilation->permutation) : "";
  return permutation.empty() ? file.path : absl::StrCat(file.path, "#", permutation);
}

std::vector<std::string> ModuleInput::NamesInFile() const {
  std::vector<std::string> names = symbols;
  if (const std::string path = Path(); path != file.path)
    names.push_back(path.substr(file.path.size() + 1));
  return names;
}

std::vector<std::string> ModuleInput::Names() const {
  std::vector<std::string> names = {file.path};
  for (const std::string& name : NamesInFile()) names.push_back(absl::StrCat(file.path, "#", name));
  for (const std::string& symbol : symbols) names.push_back(JoinPath(file.path, symbol));
  return names;
}

std::string ModuleInput::StableName() const {
  return !part || symbols.empty() || LooksLikeOrdinal(symbols.front()) ? NameByOrdinal() : Name();
}

std::string ModuleInput::NameByOrdinal() const {
  return part ? absl::StrCat(file.path, "#", kOrdinalPrefix, part->ordinal) : Path();
}

absl::StatusOr<std::string> ModuleInput::Read(const FileSystem& files) const {
  SPVFIT_RETURN_IF_ERROR(status);
  if (compilation) return compilation->result->bytes;
  const size_t offset = part ? part->offset : 0;
  if (file.piped) return file.piped->substr(offset, size);
  SPVFIT_ASSIGN_OR_RETURN(std::string bytes, files.ReadRange(file.path, offset, size));
  if (DigestOf(bytes) != digest) return Failed(file.path, " changed while it was being read");
  return bytes;
}

std::vector<ModuleInput> FindModules(const FileSystem& files, std::span<const InputFile> inputs,
                                     absl::FunctionRef<bool(const InputFile&)> is_container,
                                     size_t jobs) {
  std::vector<std::vector<ModuleInput>> by_file(inputs.size());
  ParallelFor(inputs.size(), jobs,
              [&](size_t i) { by_file[i] = ModulesIn(files, inputs[i], is_container(inputs[i])); });
  std::vector<ModuleInput> modules;
  modules.reserve(inputs.size());
  for (std::vector<ModuleInput>& found : by_file)
    std::ranges::move(found, std::back_inserter(modules));
  // The files are sorted already.
  if (std::ranges::any_of(modules, [](const ModuleInput& it) { return it.part.has_value(); }))
    std::ranges::sort(modules, {}, &ModuleInput::Path);
  return modules;
}

}  // namespace spvfit
