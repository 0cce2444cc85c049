// Finds the parts of a configuration that match nothing. Only a run over all that a part covers
// can tell.

#pragma once

#include <set>

#include "spvfit/engine/module_run.h"

namespace spvfit {

// An error, at its line of the configuration, for each constant, pattern and profile of `spec`,
// `variants` and `sources` that matches nothing. A misspelt one would leave the defaults to be
// judged instead.
Findings FindUnmatchedValues(const Project& project, const ModuleRun& run);

// Whether a run's arguments take in all of the configuration's `paths`.
bool CoversAll(const Project& project);

// Only those of `sources`.
Findings FindUnmatchedSources(const Project& project, const ModuleRun& run);

// For a run that has no place for findings about the configuration. Warnings become notices.
void AddAsFailures(const Project& project, const Findings& findings, RunResult& result);

// A warning for each waiver whose position is not in `matched`.
Findings FindStaleWaivers(const Project& project, const std::set<size_t>& matched);

}  // namespace spvfit
