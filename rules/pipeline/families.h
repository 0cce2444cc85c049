// The families of rules between stages. Each is defined in the file of its name.

#pragma once

#include <vector>

#include "rules/pipeline/members.h"

namespace spvfit {

using GroupFaults = std::vector<GroupFault>;

// False if the stages form no pipeline, so that none can be said to follow another.
bool CheckStageSet(Members members, GroupFaults& faults);

// Each of these takes stages that form a pipeline.
void CheckTessellationModes(Members members, GroupFaults& faults);
void CheckPayloads(Members members, GroupFaults& faults);
void AddSharedFeatures(Members members, DeviceNeeds& needs);

// Each of these takes two graphics stages, of which the consumer follows the producer.
void CheckUserVariables(const Member& producer, const Member& consumer, DeviceNeeds& needs,
                        GroupFaults& faults);
void CheckBuiltIns(const Member& producer, const Member& consumer, GroupFaults& faults);

// Each of these takes any stages.
void CheckDescriptors(Members members, DeviceNeeds& needs, GroupFaults& faults);
void CheckPushConstants(Members members, GroupFaults& faults);

}  // namespace spvfit
