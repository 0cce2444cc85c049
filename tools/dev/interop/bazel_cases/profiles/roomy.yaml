extends: android-2022
limits:
  max_compute_shared_memory_size: 32768
