#include "core/mend/mend.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/mend/mend_words.hpp"
#include "core/report/hunt_rows.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

// A file under the current folder is named from there, so that `patch -p0` finds it.
std::string name_in_diff(const std::string& path) {
    const std::string relative = std::filesystem::proximate(path).generic_string();
    return relative.starts_with("..") ? path : relative;
}

class MendCommand {
public:
    MendCommand(const Arguments& arguments, Console& console)
        : arguments_(arguments),
          console_(console),
          format_(chosen_format(arguments)),
          options_(hunt_options(arguments)),
          chosen_(arguments, console) {
        settings_overrides(arguments)(settings_);
        options_.lines = HuntOptions::Lines::none;
        const std::span causes = names(Cause{}).subspan(1);
        if (const auto cause = arguments.text("--cause"); cause && std::ranges::count(causes, *cause) == 0)
            arguments.refuse("--cause", alternatives(causes));
    }

    int run() {
        const std::optional<CodeRequest> request = code_request(arguments_);
        if (!request || request->file.empty())
            throw Error("mend edits your source, so give it with --code FILE[:NAME]");
        try {
            return mend_first_faulty(load_functions(*request, nullptr));
        } catch (const NoFittingCall& error) {
            const auto* unclear = dynamic_cast<const UnclearCall*>(&error);
            const bool asks_for_a_name =
                unclear != nullptr && !unclear->choices().empty() && unclear->choices()[0].call.empty();
            const auto broken = asks_for_a_name || arguments_.has("--cause")
                                    ? std::nullopt
                                    : load_broken_function(*request, settings_, console_.begin("mending"));
            if (!broken) throw Error(unclear != nullptr ? with_advice(*unclear, *request) : error.what());
            chosen_.introduce(*broken->function);
            return offer(broken->fix);
        }
    }

private:
    struct Hunted {
        std::shared_ptr<const Function> function;
        Hunt found;
    };

    Hunted hunted(const std::shared_ptr<const Function>& function) {
        return {function, hunt(with_function(settings_, function.get()), options_, console_.begin("hunting"))};
    }

    [[nodiscard]] std::span<const Failure> aims_in(const Hunt& found) const {
        const auto cause = arguments_.text("--cause");
        if (!cause) return gravest_of(found);
        const auto row =
            std::ranges::find(found.failures, *cause, [](const Failure& each) { return name(each.step.cause); });
        return {row, row + (row != found.failures.end() ? 1 : 0)};
    }

    Mending search(const Hunted& each) {
        return mend(with_function(settings_, each.function.get()), options_, each.found, aims_in(each.found),
                    Effort::two_mistakes, console_.begin("mending"));
    }

    // Of several tests in a file, it takes the first of those with the gravest fault.
    int mend_first_faulty(const std::vector<std::shared_ptr<const Function>>& functions) {
        std::vector<Hunted> all;
        all.reserve(functions.size());
        for (const auto& function : functions) all.push_back(hunted(function));
        const Hunted& worst = *std::ranges::min_element(all, {}, [&](const Hunted& each) {
            const auto aims = aims_in(each.found);
            return aims.empty() ? names(Severity{}).size() : static_cast<std::size_t>(aims[0].severity);
        });
        chosen_.introduce(*worst.function);
        const std::span<const Failure> aims = aims_in(worst.found);
        if (aims.empty()) return finish(nullptr, nothing_to_fix(worst), success);
        const Mending mending = search(worst);
        if (mending.fix) return offer(*mending.fix);
        const std::string advice = what_to_do_without_a_fix(mending, aims[0], console_.begin("mending"));
        const bool is_minor = aims[0].severity != Severity::serious && !arguments_.has("--cause");
        return finish(
            nullptr,
            (is_minor ? "It is right on all clear pairs of ordinary size. " : "No small fix was found. ") + advice,
            found_faults);
    }

    [[nodiscard]] std::string nothing_to_fix(const Hunted& each) const {
        if (each.found.failures.empty())
            return fmt::format("There is nothing to fix: it passes all {} that were tried.",
                               counted(each.found.pairs_tried, "pair"));
        std::vector<std::string_view> causes;
        causes.reserve(each.found.failures.size());
        for (const Failure& failure : each.found.failures) causes.push_back(name(failure.step.cause));
        return fmt::format("There is nothing to fix: the hunt does not find the cause {}. It finds {}.",
                           *arguments_.text("--cause"), fmt::join(causes, ", "));
    }

    int offer(const Fix& fix) {
        const bool writes = arguments_.has("--write");
        if (writes) fix.patch.write();
        finish(&fix, what_a_fix_passes(fix), success);
        console_.note(writes ? "wrote the change" : "nothing was written; --write applies the change");
        return success;
    }

    // Only a table has the sentence with the diff, where `patch` passes over it.
    int finish(const Fix* fix, const std::string& sentence, int status) {
        if (format_ == Format::table) {
            if (fix != nullptr) console_.write(diff_for_output(fix->patch.unified_diff(name_in_diff)));
            console_.write(wrapped(sentence));
            return status;
        }
        RowWriter rows({{"file"}, {"line"}, {"before"}, {"after"}, {"cause"}}, format_, console_.sink());
        for (const ChangedLines& changed : fix != nullptr ? fix->patch.lines() : std::vector<ChangedLines>())
            rows.write(
                {changed.file, std::uint64_t{changed.line}, changed.before, changed.after, text_of(name(fix->cause))});
        rows.finish();
        console_.note(sentence);
        return status;
    }

    // A file or a pipe gets the very bytes, so that the diff applies. A terminal must not obey any of them.
    static std::string diff_for_output(std::string_view diff) {
        if (!is_terminal(stdout)) return std::string(diff);
        std::string text;
        while (!diff.empty()) text += printable_source(take_line(diff)) + '\n';
        return text;
    }

    const Arguments& arguments_;
    Console& console_;
    Format format_;
    HuntOptions options_;
    ChosenSettings chosen_;
    Settings settings_;
};

int run_mend(const Arguments& arguments, Console& console) {
    return MendCommand(arguments, console).run();
}

}  // namespace

Command mend_command() {
    Options settings = settings_flags();
    std::erase_if(settings, [](const Option& flag) {
        return !is_one_of(flag.name,
                          {"--code", "--call", "--shapes", "--cflags", "--precision", "--touch", "--line1", "--line2"});
    });
    std::ranges::find(settings, "--code", &Option::name)->help = fmt::format("Your {} function", language_names());
    return {.name = "mend",
            .summary = "Find a small fix for a function of yours",
            .details =
                "It hunts the function, tries small edits of the lines that ran, and prints a diff if a hunt on new "
                "pairs no longer finds the fault. The exit status is 0 with a fix or with nothing to fix, and 1 if it "
                "finds none.",
            .examples = {"segstep mend --code collide.js",
                         "segstep mend --code walls.cpp:crosses --cause endpoint --write"},
            .options = {{{"--write", "", "Apply the fix to the source"},
                         {"--cause", "NAME", "The fault to mend (the gravest that the hunt finds)"}},
                        hunt_flags(),
                        {format_flag()},
                        settings},
            .run = run_mend};
}

}  // namespace segstep::app
