#include "tools/lsp/workspace.h"

#include <algorithm>
#include <tuple>

#include "absl/strings/str_replace.h"
#include "spvfit/sources/glsl.h"
#include "tools/lsp/roots.h"
#include "tools/lsp/uri.h"

namespace spvfit::lsp {
namespace {

// Several shaders may find the same in a file that they all include.
void MergeRepeats(std::vector<Diagnostic>& diagnostics) {
  const auto gist = [](const Diagnostic& it) {
    return std::tie(it.span, it.severity, it.rule, it.message);
  };
  std::ranges::sort(diagnostics);
  std::vector<Diagnostic> merged;
  for (Diagnostic& it : diagnostics) {
    if (merged.empty() || gist(merged.back()) != gist(it)) {
      merged.push_back(std::move(it));
      continue;
    }
    for (Related& related : it.related) {
      if (std::ranges::count(merged.back().related, related) == 0)
        merged.back().related.push_back(std::move(related));
    }
  }
  diagnostics = std::move(merged);
}

}  // namespace

void Workspace::Edit(const std::string& uri, const std::string& path, std::string text,
                     std::optional<int64_t> version) {
  const std::string file = Disk().Resolve(path).value_or(path);
  const auto [entry, is_new] = documents_.try_emplace(file, Document{uri, path});
  Document& document = entry->second;
  // The protocol counts a lone carriage return as a line's end, and the engine does not.
  absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &text);
  // An edit seldom changes which shaders include a file, and the search is slow. So it is left to
  // LookForChanges(), unless the document has become a shader or ceased to be one.
  if (StatesVersion(text) != StatesVersion(document.text)) document.roots.reset();
  document.text = std::move(text);
  document.version = version;
  document.is_edited = has_work_ = true;
  files_.reset();
  if (is_new) return LookForChanges();
  for (auto& [root_file, root] : roots_)
    root.is_stale |= !root.checked.is_of_disk && root.checked.footprint.HasRead(file);
}

void Workspace::Close(const std::string& uri) {
  std::erase_if(documents_, [&](const auto& it) { return it.second.uri == uri; });
  has_work_ = true;
  files_.reset();
  LookForChanges();
}

void Workspace::LookForChanges() {
  for (auto& [file, document] : documents_) {
    if (document.roots && document.footprint.HasChangedIn(Files())) document.roots.reset();
    has_work_ |= !document.roots;
  }
  for (auto& [file, root] : roots_) {
    const Checked& last = root.checked;
    root.is_stale =
        root.is_stale || last.footprint.HasChangedIn(last.is_of_disk ? Disk() : Files());
    has_work_ |= root.is_stale;
  }
}

const FileSystem& Workspace::Files() {
  if (files_) return *files_;
  std::map<std::string, std::string> buffers;
  for (const auto& [file, document] : documents_) buffers[file] = document.text;
  return files_.emplace(std::move(buffers), Disk());
}

void Workspace::FindRoots(const std::string& file, Document& document) {
  document.footprint = {};
  const auto paths = RootsOf(document.path, folder_, TracedFileSystem(Files(), document.footprint));
  document.failure =
      paths.ok() ? Diagnostics() : FailureOf(paths.status().message(), file, Files());
  document.roots.emplace();
  for (const std::string& path : paths.value_or(std::vector<std::string>()))
    document.roots->emplace(Files().Resolve(path).value_or(path), path);
}

void Workspace::UpdateRoots() {
  std::map<std::string, Root> wanted;
  for (auto& [file, document] : documents_) {
    if (!document.roots) FindRoots(file, document);
    for (const auto& [root_file, path] : *document.roots) {
      wanted.insert(roots_.extract(root_file));
      wanted.try_emplace(root_file, Root{path});
    }
  }
  roots_ = std::move(wanted);
}

bool Workspace::IsEdited(const std::string& file) const {
  const auto document = documents_.find(file);
  return document != documents_.end() && document->second.is_edited;
}

std::vector<Publication> Workspace::Step() {
  UpdateRoots();
  const auto is_stale = [](const auto& it) { return it.second.is_stale; };
  // What is being typed in comes first, and does not wait for the rest.
  auto next = std::ranges::find_if(
      roots_, [&](const auto& it) { return is_stale(it) && IsEdited(it.first); });
  const bool is_urgent = next != roots_.end();
  if (!is_urgent) next = std::ranges::find_if(roots_, is_stale);
  if (next != roots_.end()) {
    Root& root = next->second;
    root.checked = checker_.Check(root.path, Files());
    root.is_stale = false;
  }
  has_work_ = std::ranges::any_of(roots_, is_stale);
  if (has_work_ && !is_urgent) return {};
  return Publish(/*only_edited_roots=*/has_work_);
}

std::map<std::string, std::vector<Diagnostic>> Workspace::Gather() const {
  std::map<std::string, std::vector<Diagnostic>> by_file;
  const auto add = [&](const Diagnostics& diagnostics, const std::string& checked) {
    for (const auto& [owner, those] : diagnostics) {
      // A run also reports on the other stages of a pipeline, but a root's own check is fresher.
      if (owner != checked && roots_.contains(owner) && !IsConfiguration(owner)) continue;
      for (const Diagnostic& it : those) by_file[it.span.file].push_back(it);
    }
  };
  for (const auto& [file, root] : roots_) add(root.checked.diagnostics, file);
  for (const auto& [file, document] : documents_) add(document.failure, file);
  return by_file;
}

std::vector<Publication> Workspace::Publish(bool only_edited_roots) {
  std::map<std::string, std::vector<Diagnostic>> current = Gather();
  for (const auto& [file, last] : published_) current.try_emplace(file);
  for (const auto& [file, document] : documents_) current.try_emplace(file);

  std::vector<Publication> publications;
  for (auto& [file, diagnostics] : current) {
    const auto root = roots_.find(file);
    if (only_edited_roots &&
        (!IsEdited(file) || root == roots_.end() || root->second.is_stale || IsConfiguration(file)))
      continue;
    MergeRepeats(diagnostics);
    Publication now = {UriOf(file), std::nullopt, std::move(diagnostics)};
    Publication last = std::move(published_[file]);
    bool is_news = now.diagnostics != last.diagnostics;
    if (const auto open = documents_.find(file); open != documents_.end()) {
      now.version = open->second.version;
      is_news |= std::exchange(open->second.is_edited, false);
    } else if (!last.uri.empty()) {
      now.uri = last.uri;
    }
    // To the editor, another spelling may be another file.
    if (!last.diagnostics.empty() && last.uri != now.uri) publications.push_back({last.uri});
    if (is_news) publications.push_back(now);
    published_[file] = std::move(now);
  }
  std::erase_if(published_, [](const auto& it) { return it.second.diagnostics.empty(); });
  return publications;
}

std::string Workspace::UriOf(const std::string& file) const {
  const auto open = documents_.find(file);
  return open != documents_.end() ? open->second.uri : UriOfPath(file);
}

}  // namespace spvfit::lsp
