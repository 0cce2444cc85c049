// Every rewrite, in the order that they run and are reported.

// These only refuse.
SPVFIT_REWRITE(kUnknownWords)
SPVFIT_REWRITE(kSubgroupSize)
SPVFIT_REWRITE(kSubgroupScope)
SPVFIT_REWRITE(kHelperInvocation)
SPVFIT_REWRITE(kPointerCasts)

// For a lower version.
SPVFIT_REWRITE(kNarrowInterface)
SPVFIT_REWRITE(kCopyLogical)
SPVFIT_REWRITE(kSelect)
SPVFIT_REWRITE(kCopyMemory)
SPVFIT_REWRITE(kSpecConversion)
SPVFIT_REWRITE(kModeIds)
SPVFIT_REWRITE(kViewportLayer)
SPVFIT_REWRITE(kImageOperands)
SPVFIT_REWRITE(kLoopControls)
SPVFIT_REWRITE(kPromises)
SPVFIT_REWRITE(kModuleProcessed)

// For a higher version.
SPVFIT_REWRITE(kFullInterface)
SPVFIT_REWRITE(kBufferBlock)
SPVFIT_REWRITE(kRemovedOpcodes)
SPVFIT_REWRITE(kEqualTargets)
SPVFIT_REWRITE(kSampledBuffer)

// For a device.
SPVFIT_REWRITE(kStorageBuffer)
SPVFIT_REWRITE(kDebugInformation)
SPVFIT_REWRITE(kReflection)
SPVFIT_REWRITE(kTwins)
SPVFIT_REWRITE(kResourceAccess)
