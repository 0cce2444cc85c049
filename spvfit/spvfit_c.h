/* Will these SPIR-V modules run on that device? spvfit's commands, in process, for any language.
 *
 *   spvfit_options* options = spvfit_options_new(NULL);
 *   spvfit_options_add(options, "profile", "android-2022");
 *   const spvfit_module module = {"blur.spv", words, size_in_bytes};
 *   const spvfit_result* result = spvfit_check(options, &module, 1);
 *   if (result->verdict != SPVFIT_FITS) puts(result->json);
 *   spvfit_result_free(result);
 *   spvfit_options_free(options);
 *
 * Text is UTF-8. Any function may be called from any number of threads at once, so long as no
 * thread changes options that another is using. Nothing is printed, and no file is written.
 *
 * Validation is done by SPIRV-Tools, which can crash on a damaged module and would take your
 * process with it. Only the command line outlives that, so give it the modules you do not trust. */
#ifndef SPVFIT_SPVFIT_C_H
#define SPVFIT_SPVFIT_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As the command line's exit status. */
enum { SPVFIT_CLEAN = 0, SPVFIT_FINDINGS = 1, SPVFIT_FAILED = 2 };
/* SPVFIT_UNKNOWN: nothing fails, but something could not be judged. */
enum { SPVFIT_FITS = 0, SPVFIT_UNKNOWN = 1, SPVFIT_DOES_NOT_FIT = 2 };
enum { SPVFIT_ERROR = 0, SPVFIT_WARNING = 1, SPVFIT_NOTE = 2 };

/* A binary module, assembly text or, if the name's suffix says so, a GLSL source. */
typedef struct spvfit_module {
  const char* name;
  const void* bytes;
  size_t size;
} spvfit_module;

/* Only the library makes these two, and a later release may add members at their ends. A text that
 * does not apply is empty, and never null. */

typedef struct spvfit_finding {
  /* As `spvfit explain` knows it. */
  const char* rule;
  int severity;
  /* The thing to change: a feature, a capability, an extension, a limit, "version"... */
  const char* subject;
  const char* message;
  const char* module;
  const char* profile;
  const char* entry_point;
  const char* vuid;
  const char* help;
  /* Ends with a null pointer. */
  const char* const* notes;
  /* For a limit: what the module asks, and what the device allows. Otherwise null. */
  const int64_t* needed;
  const int64_t* allowed;
  /* Of the instruction to blame, in bytes; null if there is none. */
  const size_t* offset;
  /* Its source, if the module says; the line is from 1, and zero if unknown. */
  const char* file;
  size_t line;
} spvfit_finding;

typedef struct spvfit_result {
  int status;
  /* The worst of every module on every profile. It is SPVFIT_UNKNOWN if no profile was judged, or
   * the call failed. */
  int verdict;
  /* What the command prints with --format json; empty if it could not run. */
  const char* json;
  /* Why the status is SPVFIT_FAILED. */
  const char* error;
  /* Each of these two ends with a null pointer. */
  const spvfit_finding* const* findings;
  /* From spvfit_fix(): every module that was not refused, changed or not. */
  const spvfit_module* const* modules;
} spvfit_result;

typedef struct spvfit_options spvfit_options;

/* A copy of `base`, which may be null. Gives null only if memory runs out. */
spvfit_options* spvfit_options_new(const spvfit_options* base);
void spvfit_options_free(spvfit_options* options);

/* These two give null, or else why they failed, which lasts until the options next change. */

/* As "--NAME VALUE" on the command line; `value` is null for a flag. A profile is loaded at once.
 */
const char* spvfit_options_add(spvfit_options* options, const char* name, const char* value);
/* A file that hides any of that name on the disk: a profile, a configuration or an include. */
const char* spvfit_options_add_file(spvfit_options* options, const char* name, const void* bytes,
                                    size_t size);

/* `options` may be null. The result is never null, and must be freed. */
const spvfit_result* spvfit_check(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count);
const spvfit_result* spvfit_needs(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count);
const spvfit_result* spvfit_fix(const spvfit_options* options, const spvfit_module* modules,
                                size_t count);
const spvfit_result* spvfit_reach(const spvfit_options* options, const spvfit_module* modules,
                                  size_t count);
void spvfit_result_free(const spvfit_result* result);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
