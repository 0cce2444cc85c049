# find_package(spvfit) gives the target spvfit::spvfit.
if(NOT TARGET spvfit::spvfit)
  get_filename_component(_spvfit_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(spvfit::spvfit SHARED IMPORTED)
  set_target_properties(spvfit::spvfit PROPERTIES
    IMPORTED_LOCATION "${_spvfit_prefix}/lib/libspvfit.so.1"
    IMPORTED_SONAME libspvfit.so.1
    INTERFACE_INCLUDE_DIRECTORIES "${_spvfit_prefix}/include")
  unset(_spvfit_prefix)
endif()
