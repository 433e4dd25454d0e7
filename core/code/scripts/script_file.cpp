// A file in an interpreted language. Its harness evaluates calls that are written here, in its own spelling.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/json_reading.hpp"
#include "core/code/scripts/script_spellings.hpp"
#include "core/system/programs.hpp"
#include "core/system/surroundings.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"

namespace segstep {
namespace {

class ScriptFile final : public LoadedFile {
public:
    ScriptFile(Dialect dialect, const Source& source, const Progress* progress)
        : dialect_(std::move(dialect)), source_(source), progress_(progress) {
        write_scratch_file(source.folder / "source", source.text);
        for (const auto& [path, text] : source.edited) {
            if (path == source.path) continue;
            copies_.insert(copies_.end(), {path, source.folder / fmt::format("copy{}", copies_.size())});
            write_scratch_file(copies_.back(), text);
        }
        for (const std::string& name : dialect_.harness) unpack_harness(name, source.folder);
        harness_ = new_harness();
        if (parser_.parse(harness_->describe(progress)).get(file_) != simdjson::SUCCESS)
            throw Error("a name or a message of the file is not UTF-8");
    }

    std::vector<FileFunction> functions() override {
        const CodeRequest& request = source_.request;
        if (!request.call.empty()) return {written_call()};
        const auto such = [&](std::string_view list, const std::function<bool(Json)>& is_wanted) {
            std::vector<FileFunction> found;
            for (const Json function : simdjson::dom::array(file_[list])) {
                if (is_wanted(function)) found.push_back(described(function));
            }
            return found;
        };
        const auto is_in_file = [](Json function) { return std::uint64_t(function["line"]) > 0; };
        const auto any = [](Json) { return true; };
        std::vector<FileFunction> found = request.name.empty() ? such("functions", is_in_file) : such("named", any);
        if (found.empty()) {
            found = such("functions", [&](Json function) {
                return request.name.empty() || last_identifier(function["name"]) == last_identifier(request.name);
            });
        }
        if (!found.empty() || request.name.empty()) return found;
        constexpr std::size_t most_names = 30;
        Texts names;
        for (const FileFunction& function : such("functions", is_in_file)) names.push_back(function.name);
        if (names.size() > most_names) {
            names.resize(most_names);
            names.emplace_back("...");
        }
        throw UnclearCall(fmt::format("there is no function {}; there are {}{}", request.name,
                                      fmt::join(names.empty() ? Texts{"none"} : names, ", "), trouble_in_loading()));
    }

    std::vector<Outcome> outcomes(const Spelling& spelling, std::span<const Pair> slots, bool is_uninvited) override {
        harness_->order(fmt::format(R"({{"call":{},"scope":{}}})",
                                    json_string(layouts()[0].filled(spelling.expression)), spelling.place));
        return harness_->outcomes(slots, is_uninvited, progress_);
    }

    std::vector<Outcome> outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                  std::span<const ShapePair> pairs, bool is_uninvited) override {
        harness_->order(fmt::format(R"({{"call":{},"scope":{},"over":"a, b"}})",
                                    json_string(layout.filled(spelling.spelling.expression, dialect_.extremes)),
                                    spelling.spelling.place));
        return harness_->outcomes(lists_of(pairs), is_uninvited, progress_);
    }

    [[nodiscard]] ExtremeForms extreme_forms() const override { return dialect_.extremes; }
    [[nodiscard]] const TestForms& test_forms() const override { return dialect_.test_forms; }

    [[nodiscard]] int hangs() const override { return harness_ ? harness_->hangs() : 0; }

    [[nodiscard]] std::string trouble_in_loading() const override {
        for (const Json statement : simdjson::dom::array(file_["left_out"])) {
            if (text_in(statement["error"]).empty()) continue;
            return fmt::format("\nWhile loading, line {} of {} failed: {}", std::uint64_t(statement["line"]),
                               without_folders(statement["file"]), text_in(statement["error"]));
        }
        return "";
    }

    RunningCode start(const Call& call, const std::string& /*function*/) override {
        const bool reads_parts =
            contains(call.is_hit, "result.") || contains(call.is_hit, "result[") || contains(call.is_hit, "len(");
        ScriptTest test{.call = call,
                        .is_hit = reads_parts && !call.spelling.has_output
                                      ? fmt::format(fmt::runtime(dialect_.unless_bare), call.is_hit)
                                      : call.is_hit,
                        .point = call.point[0].empty()
                                     ? ""
                                     : fmt::format(fmt::runtime(dialect_.point), call.point[0], call.point[1]),
                        .path = path_for_a_test(source_.path),
                        .root = path_for_a_test(text_in(file_["root"])),
                        .module = text_in(file_["module"]),
                        .exports = texts_in(file_["exports"])};
        if (simdjson::dom::array(file_["left_out"]).size() > 0 || call.spelling.place > 0 || test.module.empty())
            test.pair_flags = {"--code", test.path, "--call", call.spelling.expression};
        if (!test.pair_flags.empty() && call.kinds != two_segments)
            test.pair_flags.insert(test.pair_flags.end(),
                                   {"--shapes", fmt::format("{},{}", name(call.kinds[0]), name(call.kinds[1]))});
        // Other functions may have changed the file's state, and the chosen call then gets a process of its own.
        const bool is_fresh = functions_tried_ > 1 || !harness_;
        RunningCode code{
            .harness = is_fresh ? new_harness() : std::move(harness_),
            .tests = dialect_.test_file(test),
            .files = in_browser ? Texts{} : texts_in(file_["files"]),  // nothing in a page is theirs to read
            .grammar = dialect_.grammar};
        code.tokens_of = std::bind_front(&Harness::tokens_of, code.harness.get());
        const std::string order = fmt::format(R"({{"call":{},"scope":{},"is_hit":{},"point":{},"over":"{}"}})",
                                              json_string(call.spelling.expression), call.spelling.place,
                                              json_string(test.is_hit), json_string(test.point), call.parameters());
        code.harness->order(order);
        if (!dialect_.for_lines.empty()) {
            code.debugger = new_harness({dialect_.for_lines});
            code.debugger->order(order);
        }
        if (is_fresh) code.harness->describe(progress_);
        return code;
    }

private:
    [[nodiscard]] std::unique_ptr<Harness> new_harness(Texts command = {}) const {
        command.insert(command.begin(),
                       {command_for_program(dialect_.interpreter), source_.folder / dialect_.harness[0]});
        command.insert(command.end(), {source_.folder / "source", source_.path, source_.request.name});
        command.insert(command.end(), copies_.begin(), copies_.end());
        return std::make_unique<Harness>(
            HarnessCommand{.words = command, .starts_slowly = true, .settings = dialect_.settings});
    }

    // It is evaluated in the innermost scope that has a function which it mentions.
    [[nodiscard]] FileFunction written_call() const {
        Spelling spelling{.expression = source_.request.call, .shown = source_.request.call, .is_written = true};
        const Texts words = identifiers_in(spelling.expression);
        for (const Json function : simdjson::dom::array(file_["functions"])) {
            if (std::ranges::count(words, last_identifier(function["callee"])) +
                    std::ranges::count(words, last_identifier(function["name"])) >
                0)
                spelling.place = std::max<std::size_t>(spelling.place, std::uint64_t(function["scope"]));
        }
        return {.name = source_.request.name,
                .spellings = [spelling] { return std::vector{spelling}; },
                .shape_spellings = [spelling](const std::string&) { return std::vector{ShapeSpelling{spelling}}; }};
    }

    FileFunction described(Json json) {
        ScriptFunction function{text_in(json["callee"]),      text_in(json["owner"]),     count_in(json["scope"]),
                                texts_in(json["parameters"]), count_in(json["required"]), bool(json["takes_more"])};
        return {text_in(json["name"]),
                static_cast<std::uint32_t>(std::uint64_t(json["line"])),
                texts_in(json["mentions"]),
                [this, function] {
                    std::vector<Spelling> spellings =
                        speller_for(function.scope).spellings_of(function, !source_.request.name.empty());
                    functions_tried_ += spellings.empty() ? 0 : 1;
                    return spellings;
                },
                [this, function](const std::string& more_reads) {
                    functions_tried_ += 2;  // watching it may have changed the file's state
                    return speller_for(function.scope).shape_spellings(function, more_reads);
                },
                text_in(json["own_name"])};
    }

    ScriptSpeller& speller_for(std::size_t scope) {
        if (spellers_.contains(scope)) return spellers_.at(scope);
        std::vector<Maker> makers;
        for (const Json maker : simdjson::dom::array(file_["scopes"].at(scope)))
            makers.push_back({text_in(maker["name"]), bool(maker["is_class"]), bool(maker["own"]),
                              texts_in(maker["parameters"]), count_in(maker["required"]), texts_in(maker["computed"])});
        const auto evaluate = [this, scope](const std::string& expression) {
            auto [known, is_new] = evaluated_.try_emplace({scope, expression});
            if (is_new)
                known->second =
                    outcomes({.expression = expression, .place = scope}, {&ScriptSpeller::sample_slots, 1}, true).at(0);
            return known->second;
        };
        return spellers_.try_emplace(scope, dialect_, makers, evaluate).first->second;
    }

    Dialect dialect_;
    const Source& source_;
    const Progress* progress_;
    Texts copies_;  // the path of each other file that is edited, and then that of its copy
    std::unique_ptr<Harness> harness_;
    simdjson::dom::parser parser_;
    Json file_;
    std::map<std::size_t, ScriptSpeller> spellers_;
    std::map<std::pair<std::size_t, std::string>, Outcome> evaluated_;
    std::size_t functions_tried_ = 0;
};

}  // namespace

std::unique_ptr<LoadedFile> load_script(Dialect dialect, const Source& source, const Progress* progress) {
    return std::make_unique<ScriptFile>(std::move(dialect), source, progress);
}

}  // namespace segstep
