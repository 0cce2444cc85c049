// Windows' own interface, for this folder's *_windows.cc files.
#pragma once

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>
// This needs windows.h first.
#include <psapi.h>

#include <string>
#include <string_view>
#include <system_error>

#include "support/os/native_path.h"

namespace spvfit {

inline std::wstring Wide(std::string_view text) { return NativePath(text).native(); }

inline std::string Narrow(std::wstring_view text) {
  const int count = static_cast<int>(text.size());
  // No unit of UTF-16 takes more than three bytes.
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), count, bytes.data(), 3 * count, nullptr,
                                   nullptr));
  return bytes;
}

inline HANDLE HandleOf(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

inline std::error_code LastError() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

// The program or the library that holds this code.
HMODULE ThisModule();

// Of the program, if `module` is null.
std::filesystem::path FileOfModule(HMODULE module);

}  // namespace spvfit

#endif
