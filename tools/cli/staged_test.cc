#include <filesystem>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "nlohmann/json.hpp"
#include "tools/dev/testing/cli_fixture.h"

namespace spvfit {
namespace {

// `shader N` prints a module whose workgroup is N deep, where Vulkan promises 64. `check` prints
// each module's path and verdict, any complaint, and the exit status.
constexpr std::string_view kPrelude = R"sh(
set -e
export HOME=$PWD GIT_CONFIG_NOSYSTEM=1 GIT_CEILING_DIRECTORIES=$PWD TMPDIR=$PWD/tmp SPVFIT=$0
mkdir tmp repo && cd repo && git init -q 2>/dev/null
git config --global user.name test && git config --global user.email test@example.com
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

TEST_F(StagedTest, AHookMayMoveToAFolderOfALinkedWorkTree) {
  EXPECT_EQ(Shell(R"(
    mkdir engine; echo 'profiles: [vulkan-1.1]' >engine/spvfit.yaml; commit; mkdir -p .git/hooks
    printf '#!/bin/sh\ncd engine && "$SPVFIT" check --staged >/dev/null' >.git/hooks/pre-commit
    chmod +x .git/hooks/pre-commit; git worktree add -q ../linked -b other; cd ../linked
    shader 65 >engine/a.spvasm; commit || echo blocked
    shader 64 >engine/a.spvasm; commit && echo allowed
  )"),
            "blocked\nallowed\n");
}

TEST_F(StagedTest, ChecksASubmoduleAtItsStagedCommitOrNamesIt) {
  EXPECT_EQ(Shell(R"(
    echo 'profiles: [vulkan-1.1]' >spvfit.yaml; commit; git config diff.ignoreSubmodules all
    git init -q third; (cd third; shader 65 >a.spvasm; commit); git add third 2>/dev/null
    (cd third; shader 64 >a.spvasm; commit); check; check third
    mv third/.git ../moved; check; git init -q third; check | sed 's/fatal: [^;]*/.../'
  )"),
            "third/a.spvasm does-not-fit exit 1\nthird/a.spvasm does-not-fit exit 1\n"
            "spvfit: warning: the submodule third is not checked out, so is not checked\nexit 0\n"
            "spvfit: --staged: git failed: ...; run `git submodule update` for the submodule "
            "third\nexit 2\n");
}

TEST_F(StagedTest, AnnotatesTheSourceThatCheckDoes) {
  EXPECT_EQ(Shell(R"(
    shader 1 | sed -e 's/^OpMemoryModel/OpCapability Int64\n&/' \
      -e "s|^%2 =|%f = OpString \"$(pwd -P)/a.comp\"\nOpLine %f 4 1\n%l = OpTypeInt 64 0\n&|" >a.spvasm
    git add .; "$SPVFIT" check --staged -p vulkan-1.0 --format github | grep -o 'error file=[^,]*'
  )"),
            "error file=a.comp\n");
}

TEST_F(StagedTest, NamesWhatIsNotStaged) {
  EXPECT_EQ(Shell(R"(
    shader 65 >a.spvasm; git add .; echo 'profiles: [vulkan-1.1]' >spvfit.yaml; check
    git add -N spvfit.yaml; check; git add .; shader 1 >b.spvasm; check b.spvasm
  )"),
            "spvfit: --staged: spvfit.yaml is not in git's index; `git add` it\nexit 2\n"
            "spvfit: --staged: spvfit.yaml is not in git's index; `git add` it\nexit 2\n"
            "spvfit: warning: b.spvasm is not in git's index, so is not checked\nexit 0\n");
}

// `step ARGUMENT...` commits through a hook, with other content on disk, and then checks the
// commit. Each of the two runs leaves its report in a numbered file.
constexpr std::string_view kProject = R"sh(
mkdir -p "$folder" .git/hooks; : >"$folder/notes"; commit
echo '#!/bin/sh
cd "$folder"; "$SPVFIT" check --staged $arguments >"$HOME/staged$count"; true' >.git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
if $linked; then git worktree add -q ../linked -b other; cd ../linked; fi
cd "$folder"; mkdir -p s/deep x y; git init -q s/third
for place in s s/deep s/third x y; do shader 64 >$place/kept.spvasm; done
(cd s/third; commit); echo s >list; echo 'extends: vulkan-1.1' >base; echo 'extends: base' >phone
echo '{paths: [s], profiles: [phone]}' >spvfit.yaml
export count=0 folder arguments
step() {
  git add -A 2>/dev/null
  spoil() { find . -name .git -prune -o -type f -exec sh -c 'for f; do echo [ >>$f; done' - {} +; }
  spoil; git commit -q --allow-empty -m step; git checkout -q .; git -C s/third checkout -q .
  "$SPVFIT" check $arguments >"$HOME/whole$count" || true
  count=$((count + 1))
}
exec 2>/dev/null
step
)sh";

std::string RandomEdit(std::mt19937& random) {
  const auto any = [&](std::vector<std::string> choices) {
    return choices[random() % choices.size()];
  };
  const std::string depth = any({"64", "65", "66"});
  const std::string name = any({"/a.spvasm", "/B.SPVASM"});
  const std::string module = any({"s", "s/deep", "x", "y"}) + name;
  const std::string link = any({"s/first", "s/second"});
  const std::string target = any({"../x", "../y", "deep", "third", ".."});
  const std::string listed = any({"x", "y/kept.spvasm", "s/third", "s/deep"});
  const std::string rule = any({"exclude: [s/deep]", "exclude: [s/first]", "exclude: []"});
  return any({
      absl::StrCat("shader ", depth, " >", module),
      absl::StrCat("shader ", depth, " >", module),
      absl::StrCat("rm -f ", module),
      absl::StrCat("ln -sfn ../", module, " s/link.spvasm"),
      absl::StrCat("ln -sfn ", target, " ", link),
      absl::StrCat("ln -sfn ", target, " ", link),
      absl::StrCat("rm -f ", link),
      absl::StrCat("printf '%s\\n' s ", listed, " >list"),
      absl::StrCat("(cd s/third; shader ", depth, " >.", name, "; commit >&2 || true)"),
      absl::StrCat("echo '{extends: vulkan-1.1, limits: {maxComputeWorkGroupSize: [128, 128, ",
                   depth, "]}}' >base"),
      absl::StrCat("echo '{paths: [s], profiles: [phone], ", rule, "}' >spvfit.yaml"),
  });
}

class StagedAgreementTest : public StagedTest, public testing::WithParamInterface<int> {
 protected:
  // All that a report says of each module.
  std::set<std::string> Modules(std::string_view run, int step) const {
    const auto report = nlohmann::json::parse(scratch.Read(absl::StrCat(run, step)));
    std::set<std::string> modules;
    for (const nlohmann::json& module : report.at("modules")) modules.insert(module.dump());
    return modules;
  }
};

TEST_P(StagedAgreementTest, SaysOfEachAffectedModuleWhatCheckSaysOfTheCommit) {
  constexpr int kSteps = 8;
  const int seed = GetParam();
  std::mt19937 random(seed);
  std::string script = absl::StrCat(
      "linked=", seed % 2 == 0 ? "true" : "false", " folder=", seed % 4 < 2 ? "engine" : ".",
      " arguments='--format=json", seed % 3 == 0 ? " @list" : "", "'", kProject);
  for (int step = 1; step <= kSteps; ++step) {
    for (size_t edits = 1 + (random() % 3); edits > 0; --edits) script += RandomEdit(random) + "\n";
    script += "step\n";
  }
  SCOPED_TRACE(script);
  ASSERT_EQ(Shell(script + "echo done"), "done\n");
  std::set<std::string> before;
  for (int step = 0; step <= kSteps; ++step) {
    const std::set<std::string> staged = Modules("staged", step);
    const std::set<std::string> after = Modules("whole", step);
    for (const std::string& module : staged)
      EXPECT_TRUE(after.contains(module)) << "step " << step << " misjudges " << module;
    for (const std::string& module : after) {
      EXPECT_TRUE(before.contains(module) || staged.contains(module))
          << "step " << step << " misses " << module;
    }
    before = after;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, StagedAgreementTest, testing::Range(0, 4));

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
