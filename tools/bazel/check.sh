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

# Each of these two drops the arguments that are only for the other.
check() {
  for word; do
    shift
    case $word in --min=*) ;; *) set -- "$@" "$word" ;; esac
  done
  [ -z "$junit" ] || set -- --output "junit=$junit" "$@"
  [ -z "$outputs" ] || set -- --output "sarif=$outputs/spvfit.sarif" --output "html=$outputs/spvfit.html" "$@"
  "$program" check --no-cache --verbose "$@"
}

reach() {
  for word; do
    shift
    case $word in --profile=* | --lock-file=*) ;; *) set -- "$@" "$word" ;; esac
  done
  [ -z "$outputs" ] || set -- --output "html=$outputs/spvfit-reach.html" "$@"
  "$program" reach --no-cache --gated "$@"
}

# Only `reach` or a configuration can set a gate.
may_have_gate() {
  previous=
  for word; do
    case $word in --min=*) return 0 ;; esac
    [ "$previous" != --config ] || ! grep -qi reach "$word" || return 0
    previous=$word
  done
  return 1
}

status=0 of_reach=0
check "$@" || status=$?
if may_have_gate "$@"; then reach "$@" || of_reach=$?; fi
[ "$of_reach" -le "$status" ] || status=$of_reach

[ "$expected" = failure ] || exit "$status"
case $status in
  0) echo "spvfit_test: expect_failure is set, but the check passed" >&2 && exit 1 ;;
  1) echo "spvfit_test: the check failed, as expected" ;;
  *) echo "spvfit_test: expect_failure is set, but the check could not run" >&2 && exit "$status" ;;
esac
