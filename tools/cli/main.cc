// The command line's grammar. The engine does each command's work.

#include <exception>
#include <sstream>
#include <string>
#include <vector>

#include "CLI/CLI.hpp"
#include "absl/strings/str_cat.h"
#include "spvfit/jobs/job_workers.h"
#include "spvfit/report/format.h"
#include "spvfit/version/version.h"
#include "support/os/native_path.h"
#include "support/os/program.h"
#include "tools/cli/commands.h"
#include "tools/cli/reach_command.h"
#include "tools/cli/reference_commands.h"

namespace spvfit {
namespace {

bool TakesPath(const CLI::Option& option) {
  const std::string type = option.get_type_name();
  return option.get_name() == "PATH" || option.get_name() == "--output" || type == "FILE" ||
         type == "DIR";
}

class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(1);
    app_.set_version_flag("--version", VersionText, "Print the versions of spvfit and its sources");
    Add(check_, "check", "Validate modules and judge them against profiles",
        "check shaders/ --profile baseline", DescribeCheck);
    Add(reach_, "reach",
        "Print the share of real devices that runs a project, and what would win more",
        "reach shaders/ --fleet android", DescribeReach);
    Add(needs_, "needs", "Print the minimal version, extensions and capabilities",
        "needs blur.spv --per-op", DescribeNeeds);
    Add(enable_, "enable", "Print what an application must enable and query to create its device",
        "enable shaders/ --api 1.1 --format c", DescribeEnable);
    Add(fix_, "fix", "Mend declarations, or rewrite for another version or device",
        "fix shaders/ --in-place", DescribeFix);
    Add(profile_, "profile", "List, show, import, intersect or compare profiles",
        "profile diff vulkan-1.1 phone.yaml", DescribeProfile);
    Add(lock_, "lock", "Record today's needs, so that check fails when they rise",
        "lock shaders/ --lock-file spvfit.lock", DescribeLock);
    Add(explain_, "explain", "Print a rule's documentation, or list the rules",
        "explain limit-exceeded", DescribeExplain);
    Add(lsp_, "lsp", "Show the findings of check in an editor, as a language server", "lsp",
        DescribeLsp);
  }

  ExitStatus Run(int argc, char** argv) {
    try {
      app_.parse(argc, app_.ensure_utf8(argv));
    } catch (const CLI::Success& request) {
      std::ostringstream text;
      app_.exit(request, text);
      return Print(text.str());
    } catch (const CLI::ParseError& error) {
      return Fail(absl::StrCat(error.what(), "; see --help"));
    }
    return status_;
  }

 private:
  // A command's options are described only if it is the one named, which shortens every start.
  template <typename Command>
  void Add(Command& command, const char* name, const char* summary, const char* example,
           void (*describe)(CLI::App&, Command&)) {
    CLI::App* app = app_.add_subcommand(name, summary);
    app->footer(absl::StrCat("Example: spvfit ", example));
    app->preparse_callback([app, &command, describe](size_t) {
      describe(*app, command);
      for (CLI::Option* option : app->get_options()) {
        // An unset shell variable must not turn an option off.
        option->check(
            [](const std::string& value) { return value.empty() ? "the value is empty" : ""; });
        if (TakesPath(*option))
          option->transform([](const std::string& value) { return GenericPath(value); });
      }
    });
    app->callback([this, &command] { status_ = spvfit::Run(command); });
  }

  static void DescribeInputs(CLI::App& app, ModuleCommand& command, Selection& options) {
    app.add_option("PATH", options.paths,
                   "Files, directories, - or @LIST (default: as configured)");
    app.add_flag("--embedded", options.embedded, "Find modules inside any file, such as a library");
    app.add_option("-I,--include", options.include_directories,
                   "Also seek a source's includes here")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("-D,--define", options.defines, "Define a macro for every source")
        ->type_name("NAME[=VALUE]")
        ->allow_extra_args(false);
    app.add_flag("--run-compilers", options.run_compilers, "Let the configuration's commands run");
    CLI::Option* config = app.add_option("--config", options.config_file,
                                         "Use this file, not the nearest spvfit.yaml")
                              ->type_name("FILE");
    app.add_flag("--isolated", options.isolated, "Use no configuration file")->excludes(config);
    app.add_option("--spirv-version", options.spirv_version,
                   "The version of assembly text that states none")
        ->type_name("1.N");
    app.add_option("-j,--jobs", command.jobs,
                   "How many modules to work on at once (default: one for each core)")
        ->check(CLI::Range(1, 1 << 16).description(""));
    DescribeCache(app, command);
  }

  static void DescribeCache(CLI::App& app, ModuleCommand& command) {
    app.add_flag("--no-cache", command.no_cache, "Neither read nor write stored results");
    app.add_option("--cache-dir", command.cache_directory,
                   "Where results are stored (default: $XDG_CACHE_HOME/spvfit)")
        ->type_name("DIR");
  }

  static void DescribeLsp(CLI::App& app, LspCommand& command) {
    app.add_flag("--run-compilers", command.run_compilers, "Let the configuration's commands run");
    app.add_flag("--stdio", "No effect; some editors pass it");
    DescribeCache(app, command);
  }

  static void DescribeSelection(CLI::App& app, Selection& options) {
    app.add_option("--spec", options.specs,
                   "Set a specialization constant; several values give a verdict each")
        ->type_name("NAME_OR_ID=VALUE[,VALUE...]")
        ->allow_extra_args(false);
    app.add_option("--entry-point", options.entry_point,
                   "Consider only the entry points of this name")
        ->type_name("NAME");
  }

  static void DescribeGroups(CLI::App& app, Selection& selection) {
    app.add_option("--pipeline", selection.pipelines,
                   "Also judge these stages together; may be repeated")
        ->type_name("A,B[,C]")
        ->allow_extra_args(false);
    app.add_option("--link", selection.links,
                   "Also judge these kernels and libraries as linked; may be repeated")
        ->type_name("A,B[,C]")
        ->allow_extra_args(false);
  }

  static void DescribeSubgroupSize(CLI::App& app, Selection& selection) {
    app.add_option("--subgroup-size", selection.subgroup_size,
                   "The subgroup size that the application will require")
        ->check(CLI::IsMember({1, 2, 4, 8, 16, 32, 64, 128}));
    app.add_flag("--full-subgroups", selection.full_subgroups,
                 "The application will require full subgroups");
  }

  static void DescribeApi(CLI::App& app, std::vector<std::string>& profiles) {
    app.add_option("-p,--profile", profiles,
                   "A profile whose API the modules must be valid for (default: as configured)")
        ->allow_extra_args(false);
  }

  static void DescribeOutputs(CLI::App& app, std::vector<std::string>& outputs,
                              std::string& color) {
    app.add_option("-o,--output", outputs, "Also write a report to a file; may be repeated")
        ->type_name("FORMAT=FILE")
        ->allow_extra_args(false);
    app.add_option("--color", color, "When to colour text")
        ->check(CLI::IsMember({"auto", "always", "never"}));
  }

  // So that one list of options serves every command.
  static void AcceptTargetOptions(CLI::App& app) {
    app.add_option("--subgroup-size", "No effect here, where no device is judged")->type_name("N");
    app.add_flag("--full-subgroups", "Likewise");
    app.add_flag("--allow-unknown", "Likewise");
  }

  static void DescribeCheck(CLI::App& app, CheckCommand& command) {
    DescribeInputs(app, command, command.request.selection);
    DescribeSelection(app, command.request.selection);
    DescribeGroups(app, command.request.selection);
    std::vector<std::string> formats;
    for (const Format* format : AllFormats()) formats.emplace_back(format->name);
    app.add_option("-p,--profile", command.request.profiles,
                   "A built-in name or a file; may be repeated")
        ->allow_extra_args(false);
    app.add_option("--format", command.format, "How to write the report")
        ->check(CLI::IsMember(formats));
    DescribeSubgroupSize(app, command.request.selection);
    DescribeOutputs(app, command.outputs, command.color);
    app.add_flag("-v,--verbose", command.verbose,
                 "Print every finding, waived ones too, however many modules there are");
    app.add_option("--cause", command.cause, "Print only the findings with this subject or rule")
        ->type_name("NAME");
    app.add_option("--lock-file", command.request.lock_file,
                   "Fail if needs rose above what this file records")
        ->type_name("FILE");
    app.add_option("--select", command.request.rules.select, "Report only these rules")
        ->type_name("RULE,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--ignore", command.request.rules.ignore, "Do not report these rules")
        ->type_name("RULE,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_flag("--staged", command.request.selection.staged,
                 "Judge what git has staged, not what is on disk");
    app.add_flag("--changed", command.request.selection.changed,
                 "The PATHs are changed files: also check the sources that include them");
    app.add_flag("--allow-unknown", command.request.selection.allow_unknown,
                 "Let an unknown verdict pass");
    app.add_flag("--advice", command.request.advice, "Also report advice that decides no verdict");
  }

  static void DescribeReach(CLI::App& app, ReachCommand& command) {
    ReachRequest& request = command.request;
    DescribeInputs(app, command, request.selection);
    DescribeSelection(app, request.selection);
    DescribeGroups(app, request.selection);
    DescribeSubgroupSize(app, request.selection);
    app.add_option("--fleet", request.fleets,
                   "android, windows, linux, macos, ios or a folder of dumps; may be repeated")
        ->type_name("FLEET")
        ->allow_extra_args(false);
    app.add_option("--weights", request.weights,
                   "A table of devices or models, and of numbers such as installs")
        ->type_name("CSV");
    app.add_option("--min", request.least_shares, "Fail if less of a fleet, in per cent, runs it")
        ->type_name("[FLEET=]N")
        ->allow_extra_args(false);
    app.add_flag("--gated", request.only_gated, "Judge only the fleets that have a least share");
    app.add_option("--format", command.format, "How to write the report")
        ->check(CLI::IsMember({"text", "json", "html"}));
    DescribeOutputs(app, command.outputs, command.color);
    app.add_flag("-v,--verbose", command.verbose, "Print every step, and each device's verdict");
    app.add_flag("--staged", request.selection.staged,
                 "Judge the whole project as git has it staged, not as it is on disk");
    app.add_flag("--allow-unknown", "No effect here, where unknown never counts as running");
    app.add_flag("--advice", "No effect here, where no finding is reported");
    for (const char* name : {"--select", "--ignore", "--cause"})
      app.add_option(name, "Likewise")->type_name("NAME")->take_all();
  }

  static void DescribeNeeds(CLI::App& app, NeedsCommand& command) {
    DescribeInputs(app, command, command.request.selection);
    DescribeSelection(app, command.request.selection);
    app.add_option("--format", command.format, "How to write the report")
        ->check(CLI::IsMember({"text", "concise", "json", "mlir"}));
    app.add_option("--why", command.request.why,
                   "Trace a capability, extension, feature, limit or `version` to its instruction")
        ->type_name("NAME");
    app.add_flag("--per-op", command.request.per_op, "Also print the needs of each instruction");
    AcceptTargetOptions(app);
  }

  static void DescribeEnable(CLI::App& app, EnableCommand& command) {
    DescribeInputs(app, command, command.request.selection);
    DescribeSelection(app, command.request.selection);
    DescribeGroups(app, command.request.selection);
    app.add_option("--api", command.request.api,
                   "The version of Vulkan that the application asks for")
        ->type_name("1.N")
        ->required();
    app.add_option("--format", command.format, "How to write the report")
        ->check(CLI::IsMember({"text", "json", "c", "profile"}));
    DescribeSubgroupSize(app, command.request.selection);
    app.add_flag("--allow-unknown", command.request.selection.allow_unknown,
                 "Count a module that holds instructions which spvfit does not know");
  }

  static void DescribeLock(CLI::App& app, LockCommand& command) {
    DescribeInputs(app, command, command.request.selection);
    DescribeSelection(app, command.request.selection);
    DescribeGroups(app, command.request.selection);
    app.add_option("--lock-file", command.request.lock_file,
                   "The file to write (default: as configured)")
        ->type_name("FILE");
    DescribeApi(app, command.request.profiles);
    app.add_option("--subgroup-size", "No effect here, where no device is judged")->type_name("N");
    app.add_flag("--allow-unknown", command.request.selection.allow_unknown,
                 "Record a module that holds instructions which spvfit does not know");
  }

  static void DescribeExplain(CLI::App& app, ExplainCommand& command) {
    app.add_option("RULE", command.rule, "A rule's name");
  }

  static void DescribeFix(CLI::App& app, FixCommand& command) {
    DescribeInputs(app, command, command.request.selection);
    app.add_option("-p,--profile", command.request.profiles,
                   "Do all that is safe to make the modules fit this profile")
        ->allow_extra_args(false);
    app.add_option("--to-version", command.request.to_version,
                   "Rewrite for this SPIR-V version, or for the lowest that a module allows")
        ->type_name("1.N|needed");
    app.add_option("--format", command.format, "How to write the report")
        ->check(CLI::IsMember({"text", "json"}));
    CLI::Option* output =
        app.add_option("-o,--output", command.request.output,
                       "Write to this file, to - or, for several modules, to this directory");
    CLI::Option* in_place =
        app.add_flag("--in-place", command.request.in_place, "Replace each module that changes")
            ->excludes(output);
    app.add_flag("--dry-run", command.dry_run, "Only print what would change")
        ->excludes(output, in_place);
  }

  static void DescribeProfile(CLI::App& app, ProfileCommand& command) {
    app.require_subcommand(1);
    const auto add = [&](ProfileCommand::Action action, const char* name, const char* summary) {
      return app.add_subcommand(name, summary)->callback([&command, action] {
        command.action = action;
      });
    };
    const auto takes = [&](CLI::App* action, const char* name, int count) {
      action->add_option(name, command.profiles, "A built-in name, a YAML file or a device dump")
          ->required()
          ->expected(count);
      action
          ->add_option_function<std::string>(
              "--kind",
              [&command](const std::string& kind) {
                command.kind = kind == "device" ? DumpKind::kDevice : DumpKind::kRequirements;
              },
              "Whether what a Vulkan dump omits is unknown (device) or not offered (requirements)")
          ->check(CLI::IsMember({"device", "requirements"}));
    };
    constexpr int kOneOrMore = -1;
    add(ProfileCommand::kList, "list", "List the built-in profiles");
    add(ProfileCommand::kFind, "find", "List the built-in fleets' devices that match")
        ->add_option("WORD", command.words, "A word of a model, a GPU, a vendor or a fleet")
        ->required();
    CLI::App* show =
        add(ProfileCommand::kShow, "show", "Print a profile with every limit in force");
    takes(show, "PROFILE", 1);
    show->add_option("--format", command.format, "How to write the profile")
        ->check(CLI::IsMember({"yaml", "mlir"}));
    takes(add(ProfileCommand::kImport, "import", "Print a device dump as YAML"), "FILE", 1);
    takes(add(ProfileCommand::kIntersect, "intersect", "Print what all of the profiles offer"),
          "PROFILE", kOneOrMore);
    takes(add(ProfileCommand::kDiff, "diff", "Print where two profiles differ"), "PROFILE", 2);
  }

  CLI::App app_{"Is this SPIR-V valid, what does it need, and will it run on that device?",
                "spvfit"};
  CheckCommand check_;
  ReachCommand reach_;
  NeedsCommand needs_;
  EnableCommand enable_;
  FixCommand fix_;
  ProfileCommand profile_;
  LockCommand lock_;
  ExplainCommand explain_;
  LspCommand lsp_;
  ExitStatus status_ = ExitStatus::kClean;
};

}  // namespace
}  // namespace spvfit

int main(int argc, char** argv) try {
  spvfit::PrepareProgram();
  if (argc == 2 && argv[1] == spvfit::kWorkerArgument) spvfit::ServeJobs();
  return static_cast<int>(spvfit::CommandLine().Run(argc, argv));
} catch (const std::exception& error) {
  return static_cast<int>(spvfit::Fail(error.what()));
}
