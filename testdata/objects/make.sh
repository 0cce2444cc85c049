#!/usr/bin/env bash
# Makes the files of this folder, with clang, lld, llvm-ar and llvm-lipo (LLVM 14).
set -euo pipefail
out=$(cd "$(dirname "$0")" && pwd)
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

cat >shaders.cc <<'END'
// A library with nothing in it, which declares Int64 to no purpose.
#define MODULE(bound) \
  0x07230203, 0x10000, 0, bound, 0, 0x20011, 1, 0x20011, 5, 0x20011, 11, 0x3000E, 0, 1, 0
#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif
extern "C" EXPORT const unsigned plain[] = {MODULE(1)};
namespace shaders {
EXPORT extern const unsigned blur[] = {MODULE(2)};
}
__attribute__((used)) static const unsigned code[] = {MODULE(3)};
#ifdef __ELF__
extern "C" const unsigned same[15] __attribute__((alias("plain")));
extern "C" const unsigned wrapped[] = {1, 2, MODULE(4)};
#endif
END

compile() { clang --target="$1" -fPIC -fno-ident -c shaders.cc -o "$2"; }
compile x86_64-linux-gnu "$out/elf64.bin"
compile armv7-linux-gnueabi "$out/elf32.bin"
compile powerpc64-linux-gnu "$out/elf_big_endian.bin"
compile arm64-apple-macos11 "$out/mach_o.bin"
compile x86_64-apple-macos11 x86_64.o
compile i686-windows-gnu "$out/coff32.bin"
clang --target=x86_64-windows-msvc -mno-incremental-linker-compatible -c shaders.cc -o "$out/coff64.bin"
ld.lld -shared --strip-all -z norelro "$out/elf64.bin" -o "$out/elf_stripped_library.bin"
lld-link /dll /noentry /brepro /implib:unused.lib "$out/coff64.bin" "/out:$out/pe.bin"
llvm-lipo-14 -create "$out/mach_o.bin" x86_64.o -segalign arm64 8 -segalign x86_64 8 -output "$out/universal.bin"
rm -f "$out"/archive_*.bin
llvm-ar --format=gnu rcD "$out/archive_gnu.bin" "$out/elf64.bin" "$out/coff32.bin"
llvm-ar --format=darwin rcD "$out/archive_bsd.bin" "$out/mach_o.bin"
chmod a-x "$out"/*.bin
