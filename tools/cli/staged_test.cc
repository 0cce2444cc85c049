#include <filesystem>
#include <string>

#include "gmock/gmock.h"
#include "tools/dev/testing/cli_fixture.h"

namespace spvfit {
namespace {

// `shader N` prints a module whose workgroup is N deep, where Vulkan promises 64. `check` prints
// each module's path and verdict, any complaint, and the exit status.
constexpr std::string_view kPrelude = R"sh(
set -e
export HOME=$PWD GIT_CONFIG_NOSYSTEM=1 GIT_CEILING_DIRECTORIES=$PWD TMPDIR=$PWD/tmp SPVFIT=$0
mkdir tmp repo && cd repo && git init -q 2>/dev/null
git config user.name test && git config user.email test@example.com
shader() {
  printf '%s\n' '; Version: 1.0' 'OpCapability Shader' 'OpMemoryModel Logical GLSL450' \
    'OpEntryPoint GLCompute %1 "main"' "OpExecutionMode %1 LocalSize 1 1 $1" '%2 = OpTypeVoid' \
    '%3 = OpTypeFunction %2' '%1 = OpFunction %2 None %3' '%4 = OpLabel' OpReturn OpFunctionEnd
}
check() {
  status=0
  "$SPVFIT" check --staged --format json "$@" 2>&1 >"$HOME/out" || status=$?
  grep -oE '"path": ?"[^"]*"|"(fits|does-not-fit)"' "$HOME/out" | sed 's/"path": *//' | tr '"\n' '\0 ' | tr -d '\0'
  echo "exit $status"
}
commit() { git add -A && git commit -qm change; }
)sh";

class StagedTest : public CliTest {
 protected:
  std::string Shell(std::string_view script) const {
    const ProcessResult result =
        RunProcess({"bash", "-c", absl::StrCat(kPrelude, script), Program()}, {scratch.path()});
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path() / "tmp"));
    return result.out + result.err;
  }
};

TEST_F(StagedTest, JudgesTheIndexAndOnlyWhatChanged) {
  EXPECT_EQ(Shell(R"(
    echo text >notes; git add .; check --embedded
    shader 65 >a.spvasm; echo text >README; git add .; shader 64 >a.spvasm; check -p vulkan-1.1
    git add .; shader 65 >a.spvasm; check -p vulkan-1.1
    commit; shader 1 >b.spvasm; git add .; rm b.spvasm; check -p vulkan-1.1
    git commit -qm b; git rm -q a.spvasm; check -p vulkan-1.1; check a.spvasm; check typo
  )"),
            "exit 0\na.spvasm does-not-fit exit 1\na.spvasm fits exit 0\nb.spvasm fits exit 0\n"
            "exit 0\nexit 0\nspvfit: cannot open typo: No such file or directory\nexit 2\n");
}

TEST_F(StagedTest, AStagedSettingChecksEveryModuleAgain) {
  EXPECT_EQ(Shell(R"(
    mkdir s p; shader 65 >s/a.spvasm; shader 65 >other.spvasm
    depth() { echo "{extends: vulkan-1.1, limits: {max_compute_workgroup_size: [128, 128, $1]}}"; }
    depth 65 >base; echo 'extends: ../base' >p/phone.yaml
    echo '{paths: [s], profiles: [p/phone.yaml], lock_file: needs}' >spvfit.yaml
    "$SPVFIT" lock >/dev/null; commit; check
    shader 1 >s/announced.spvasm; git add -N s/announced.spvasm
    depth 64 >base; check; git add base; depth 65 >base; check; git add base
    for file in p/phone.yaml spvfit.yaml needs; do
      echo >>$file; git add $file; echo '[' >$file; check; git checkout -q HEAD $file
    done
  )"),
            "exit 0\nexit 0\ns/a.spvasm does-not-fit exit 1\n"
            "s/a.spvasm fits exit 0\ns/a.spvasm fits exit 0\ns/a.spvasm fits exit 0\n");
}

TEST_F(StagedTest, ReportsThePathsThatTheUserKnows) {
  EXPECT_EQ(Shell(R"(
    mkdir sub; echo 'profiles: [../outside.yaml]' >spvfit.yaml
    echo 'extends: vulkan-1.1' >../outside.yaml
    shader 65 >top.spvasm; shader 1 >$'sub/-é *\n.spvasm'; ln -s ../top.spvasm sub/link.spvasm
    git add .; shader 1 >top.spvasm; cd sub
    check; check ./link.spvasm -o json=report; ls report; check "$PWD/../top.spvasm"
  )"),
            "-\\u00e9 *\\n.spvasm fits ../top.spvasm does-not-fit link.spvasm does-not-fit exit 1\n"
            "./link.spvasm does-not-fit exit 1\nreport\n../top.spvasm does-not-fit exit 1\n");
}

TEST_F(StagedTest, SeesTheIndexThatCommitAllMakes) {
  EXPECT_EQ(Shell(R"(
    shader 64 >a.spvasm; commit; mkdir -p .git/hooks
    printf '#!/bin/sh\n"$SPVFIT" check --staged -p vulkan-1.1 >/dev/null' >.git/hooks/pre-commit
    chmod +x .git/hooks/pre-commit
    shader 65 >a.spvasm; git commit -qam bad || echo blocked
    shader 63 >a.spvasm; git commit -qam good && echo allowed
  )"),
            "blocked\nallowed\n");
}

TEST_F(StagedTest, ReadsWhatALargeFilePointerStandsFor) {
  EXPECT_EQ(Shell(R"(
    git config filter.lfs.clean 'cat >"$HOME/stored"; echo version https://git-lfs'
    git config filter.lfs.smudge 'cat >/dev/null; cat "$HOME/stored"'
    echo '*.spvasm filter=lfs' >.gitattributes; shader 64 >a.spvasm; git add .; check -p vulkan-1.1
  )"),
            "a.spvasm fits exit 0\n");
}

TEST_F(StagedTest, AMistypedConfiguredPathLetsNoModuleThrough) {
  EXPECT_EQ(Shell(R"(
    echo 'paths: [shadres]' >spvfit.yaml; git add .; check
    mkdir shaders; shader 65 >shaders/a.spvasm; git add .; check
  )"),
            "exit 0\nspvfit: cannot open shadres: No such file or directory\nexit 2\n");
}

TEST_F(StagedTest, SaysWhyItCannotRun) {
  EXPECT_THAT(Shell(R"(
    echo 'extends: vulkan-1.1' >phone.yaml; check -p phone.yaml; check ../tmp; cd ../tmp; check
  )"),
              testing::MatchesRegex(
                  "spvfit: --staged: phone.yaml is not in git's index; `git add` it\nexit 2\n"
                  "spvfit: --staged: ../tmp is outside the repository\nexit 2\n"
                  "spvfit: --staged: git failed: fatal: not a git repository.*\nexit 2\n"));
}

}  // namespace
}  // namespace spvfit
