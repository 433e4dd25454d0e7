#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/mend/mend.hpp"
#include "core/report/hunt_rows.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

// The name that a function has in its own file.
std::string function_name(const Function& function, const CodeRequest& request) {
    const std::string& full = function.facts().name;
    const std::string file = request.file.filename().string();
    return !file.empty() && full.starts_with(file) ? full.substr(std::min(file.size() + 1, full.size())) : full;
}

class HuntCommand {
public:
    HuntCommand(const Arguments& arguments, Console& console)
        : arguments_(arguments),
          console_(console),
          format_(chosen_format(arguments, {Format::doctest})),
          allowed_(allowed_causes(arguments)),
          options_(hunt_options(arguments)),
          chosen_(arguments, console),
          codes_(arguments.several("--code")) {
        settings_overrides(arguments)(settings_);
        if (format_ == Format::table && !arguments.has("--all")) options_.lines = HuntOptions::Lines::serious;
        std::optional<std::string> file = arguments.text("FILE");
        // --code takes all the words that follow it, and FILE may be the last of them.
        if (!file && codes_.size() > 1 && !is_source_file(request_for(codes_.back()).file)) {
            file = codes_.back();
            codes_.pop_back();
        }
        if (format_ == Format::doctest && codes_.size() > 1)
            throw Error("--format doctest writes the tests of one function: give one --code");
        if (file) take_own_pairs(*file);
    }

    int run() {
        const bool has_several = codes_.size() > 1;
        if (codes_.empty()) codes_.emplace_back();
        std::vector<HuntedFile> files;
        for (const std::string& code : codes_) {
            HuntedFile& file = files.emplace_back(HuntedFile{code});
            try {
                hunt_file(file);
            } catch (const Error& error) {
                if (!has_several) throw;
                console_.flush();  // if it was the output that failed, that does end the command
                file.result = HuntResult::error;
                file.error = error.what();
                console_.note(file.error.starts_with(code) ? file.error : code + ": " + file.error);
            }
        }
        if (has_several) writer().write_summary(files);
        if (writer_) writer_->finish();
        const HuntResult worst = std::ranges::max(files, {}, &HuntedFile::result).result;
        return worst == HuntResult::passed ? success : worst == HuntResult::error ? failure : found_faults;
    }

private:
    void take_own_pairs(const std::string& file) {
        if (is_source_file(file)) throw Error("FILE holds more pairs to try; for a function, write --code " + file);
        const Document document = read_file(file, read_options(arguments_), console_.begin("reading"));
        if (!document.note.empty()) console_.note(document.name + ": " + document.note);
        options_.own_pairs = subject_of(document)->close_pairs(console_.begin("searching"));
        options_.own_shapes = subject_of(document)->close_shapes();
    }

    // It is made late, so that a function which does not load leaves no header behind.
    HuntWriter& writer() {
        if (!writer_) writer_.emplace(format_, console_.sink(), arguments_.has("--all"));
        return *writer_;
    }

    void hunt_file(HuntedFile& file) {
        Arguments of_this_file = arguments_;
        if (arguments_.has("--code")) of_this_file.set("--code", file.code);
        const std::optional<CodeRequest> request = code_request(of_this_file);
        if (!request) return hunt_one(settings_, method_name(settings_), file);
        std::vector<std::shared_ptr<const Function>> functions;
        try {
            functions = format_ == Format::doctest ? std::vector{load_function(*request, nullptr)}
                                                   : load_functions(*request, nullptr);
        } catch (const UnclearCall& error) {
            const bool has_run = !contains(error.problem(), " does not compile");
            throw Error(with_advice(error, *request) +
                        (has_run ? "\nIf a slip may have broken it, try segstep mend." : ""));
        }
        for (const auto& function : functions) {
            const std::string called = function_name(*function, *request);
            if (codes_.size() > 1 || functions.size() > 1)
                say_whose_turn(request->file.string() + (called.empty() ? "" : ':' + called));
            chosen_.introduce(*function);
            hunt_one(with_function(settings_, function.get()), called, file);
        }
        for (const auto& function : functions) {
            for (const std::string& note : function->facts().left_out) console_.note(note);
        }
    }

    // The notes that follow, such as that a call is unconfirmed, do not name the file themselves.
    void say_whose_turn(const std::string& function) {
        if (format_ == Format::table) return writer().write_heading(function);
        console_.note("hunting " + function);
    }

    void hunt_one(const Settings& settings, const std::string& called, HuntedFile& file) {
        Hunt found = hunt(settings, options_, console_.begin("hunting"));
        if (format_ != Format::doctest) add_quick_fix(found, settings, options_, console_.begin("looking for a fix"));
        if (!found.note.empty()) console_.note(found.note);
        if (format_ == Format::doctest) {
            write_failures_as_tests(found.failures, *predicate_for(settings), console_.sink());
        } else {
            writer().write(found, file.code, called);
        }
        if (found.pairs_left_out > 0)
            console_.note(fmt::format("left out {} like those that kill it", counted(found.pairs_left_out, "pair")));
        if (!found.is_finished) {
            console_.note(
                fmt::format("the hunt of {} could not finish, so it fails whatever is allowed", method_name(settings)));
            file.result = HuntResult::unfinished;
        } else if (found.failures.empty()) {
            console_.note(fmt::format("{} is right on all {} that were tried", method_name(settings),
                                      counted(found.pairs_tried, "pair")));
        }
        file.functions.push_back(called);
        for (const Failure& row : found.failures) {
            file.causes.emplace_back(row.severity, row.step.cause);
            if (!allows(name(row.step.cause)) && !allows(name(row.severity)))
                file.result = std::max(file.result, HuntResult::failed);
        }
    }

    [[nodiscard]] bool allows(std::string_view word) const { return std::ranges::count(allowed_, word) > 0; }

    const Arguments& arguments_;
    Console& console_;
    Format format_;
    std::vector<std::string> allowed_;
    HuntOptions options_;
    ChosenSettings chosen_;
    std::vector<std::string> codes_;
    Settings settings_;
    std::optional<HuntWriter> writer_;
};

int run_hunt(const Arguments& arguments, Console& console) {
    return HuntCommand(arguments, console).run();
}

}  // namespace

Command hunt_command() {
    Option file = positional("FILE", "Points or a log, whose own pairs are tried too");
    file.required = false;
    Options settings = settings_flags();
    std::ranges::find(settings, "--code", &Option::name)->takes_several = true;
    return {
        .name = "hunt",
        .summary = "Find out how a function of yours goes wrong, and where",
        .details =
            "It tries plain pairs, every special shape, near misses, and every size and offset. For each serious cause "
            "it prints a small failing pair, a similar pair that the function gets right, the line to change, and the "
            "fix if one small edit will do. The causes that are only edge or slight are named. Given several files "
            "with --code, it ends with a row for each. The exit status is 1 unless every cause or its severity is "
            "allowed.",
        .examples = {"segstep hunt --code collide.py",
                     "segstep hunt trail.csv --code geometry.cpp:crosses --allow edge,slight",
                     "segstep hunt --code submissions/*.py"},
        .options = {{file, allow_flag(), {"--all", "", "Print every cause in full, not only the serious ones"}},
                    hunt_flags(),
                    {format_flag({Format::doctest})},
                    settings,
                    read_flags()},
        .run = run_hunt};
}

}  // namespace segstep::app
