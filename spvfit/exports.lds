/* The shared library shows only the C interface. */
{
  global: spvfit_*;
  local: *;
};
