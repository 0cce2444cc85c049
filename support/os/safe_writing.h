// What writing files safely asks of each system. It is for this folder's use only.
#pragma once

#include <string>

#include "absl/functional/function_ref.h"
#include "support/os/descriptor.h"
#include "support/text/errors.h"

namespace spvfit {

// An interrupt that comes meanwhile takes effect afterwards.
absl::Status WithoutInterrupts(absl::FunctionRef<absl::Status()> body);

// These set errno if they fail.

bool MayWrite(const std::string& path);

// Fails if the path is taken.
bool MakePrivateDirectory(const std::string& path);

// Waits until no other process holds the lock, which lasts while the descriptor is open.
Descriptor LockDirectory(const std::string& directory);

}  // namespace spvfit
