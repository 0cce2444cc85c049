#!/bin/sh
# What spvfit_test runs, from the root of its runfiles.
#
# usage: check.sh SPVFIT success|failure ARGUMENTS...
set -eu
program=$1 expected=$2
shift 2

junit=${XML_OUTPUT_FILE-}
outputs=${TEST_UNDECLARED_OUTPUTS_DIR-}
# A dashboard would show the expected findings as failed tests, so Bazel writes that result itself.
[ "$expected" = success ] || junit=${outputs:+$outputs/spvfit.xml}
[ -z "$junit" ] || set -- --output "junit=$junit" "$@"
[ -z "$outputs" ] || set -- --output "sarif=$outputs/spvfit.sarif" --output "html=$outputs/spvfit.html" "$@"

[ "$expected" = failure ] || exec "$program" check --no-cache --verbose "$@"

status=0
"$program" check --no-cache --verbose "$@" || status=$?
case $status in
  0) echo "spvfit_test: expect_failure is set, but the check passed" >&2 && exit 1 ;;
  1) echo "spvfit_test: the check failed, as expected" ;;
  *) echo "spvfit_test: expect_failure is set, but the check could not run" >&2 && exit "$status" ;;
esac
