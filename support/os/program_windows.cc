#ifdef _WIN32

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <thread>

#include "support/os/descriptor.h"
#include "support/os/program.h"
#include "support/os/terminal.h"
#include "support/os/windows_api.h"

namespace spvfit {

HMODULE ThisModule() {
  static const char kAnchor = 0;
  HMODULE module = nullptr;
  GetModuleHandleExW(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      reinterpret_cast<const wchar_t*>(&kAnchor), &module);
  return module;
}

std::filesystem::path FileOfModule(HMODULE module) {
  constexpr DWORD kLongestPath = 1 << 15;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(module, path.data(), kLongestPath));
  return path;
}

void PrepareProgram() {
  for (const int stream : {kStandardInput, kStandardOutput, kStandardError})
    _setmode(stream, _O_BINARY);
  for (const int stream : {kStandardOutput, kStandardError}) {
    if (DWORD mode = 0; GetConsoleMode(HandleOf(stream), &mode))
      SetConsoleMode(HandleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  // The code page belongs to the console, which outlasts the program.
  static const UINT kCodePageBefore = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(kCodePageBefore); });
}

std::string ProgramPath() { return Narrow(FileOfModule(nullptr).native()); }

// PE Format, "Debug Directory": the CodeView record holds an id that is new for each build.
std::string BuildId() {
  const auto* base = reinterpret_cast<const char*>(ThisModule());
  const auto* headers = reinterpret_cast<const IMAGE_NT_HEADERS*>(
      base + reinterpret_cast<const IMAGE_DOS_HEADER*>(base)->e_lfanew);
  const IMAGE_DATA_DIRECTORY& debug =
      headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_DEBUG];
  for (const IMAGE_DEBUG_DIRECTORY& entry :
       std::span(reinterpret_cast<const IMAGE_DEBUG_DIRECTORY*>(base + debug.VirtualAddress),
                 debug.Size / sizeof(IMAGE_DEBUG_DIRECTORY))) {
    if (entry.Type == IMAGE_DEBUG_TYPE_CODEVIEW && entry.AddressOfRawData != 0)
      return {base + entry.AddressOfRawData, entry.SizeOfData};
  }
  return "";
}

std::optional<std::string> DefaultCacheDirectory() {
  const std::string base = EnvironmentVariable("LOCALAPPDATA");
  if (base.empty()) return std::nullopt;
  return PathText(NativePath(base) / "spvfit" / "cache");
}

size_t UsableCores() { return std::max(std::thread::hardware_concurrency(), 1U); }

void PreferSmallPages() {}

}  // namespace spvfit

#endif
