#include "profiles/fleet/weights.h"

#include <map>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "profiles/builtin/device_words.h"
#include "support/files/paths.h"

namespace spvfit {
namespace {

// All that a row may call a device. A dump also goes by its file's name, with or without the
// suffix.
absl::flat_hash_set<std::string> NamesOf(const Device& device) {
  absl::flat_hash_set<std::string> names;
  for (const std::string& name : {device.name, device.model, device.product, device.gpu,
                                  device.source, FileNameOf(device.source), StemOf(device.source)})
    names.insert(DeviceWords(name));
  names.erase("");
  return names;
}

}  // namespace

std::vector<WeightRow> ApplyWeights(std::span<const WeightRow> rows, std::span<Fleet> fleets) {
  struct Named {
    double weight = 0;
    bool is_matched = false;
  };
  absl::flat_hash_map<std::string, Named> by_name;
  for (const WeightRow& row : rows) by_name[DeviceWords(row.name)].weight += row.weight;

  for (Fleet& fleet : fleets) {
    // Ordered, so that a device's shares are added up alike in every run.
    std::map<std::string, std::vector<Device*>> matches;
    for (Device& device : fleet.devices) {
      device.weight = 0;
      for (const std::string& name : NamesOf(device)) {
        if (by_name.contains(name)) matches[name].push_back(&device);
      }
    }
    for (const auto& [name, devices] : matches) {
      Named& named = by_name[name];
      named.is_matched = true;
      for (Device* device : devices)
        device->weight += named.weight / static_cast<double>(devices.size());
    }
  }

  std::vector<WeightRow> unmatched;
  for (const WeightRow& row : rows) {
    if (!by_name[DeviceWords(row.name)].is_matched) unmatched.push_back(row);
  }
  return unmatched;
}

}  // namespace spvfit
