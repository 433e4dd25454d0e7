#include "core/code/code.hpp"

#include <fmt/format.h>

#include "core/code/calls/choose_calls.hpp"
#include "core/code/exec.hpp"
#include "core/code/languages/language_table.hpp"
#include "core/code/source_run.hpp"

namespace segstep {
namespace {

// The file, with the folder that holds what is made from it. That folder lasts as long as any of its functions.
struct OpenFile {
    OpenFile(const CodeRequest& request, const Progress* progress)
        : source{request, std::filesystem::weakly_canonical(std::filesystem::absolute(request.file)), {}, *folder} {
        const auto row = language_row_of(request.file);
        if (!row) {
            throw Error(
                fmt::format("{} is not named as a {} file; for another language, run a small adapter with --exec",
                            request.file.string(), language_names()));
        }
        source.text = text_of_file(request.file);
        loaded = languages[*row].load(source, progress);
    }

    std::shared_ptr<const WorkFolder> folder = std::make_shared<WorkFolder>(cache_folder());
    Source source;
    std::unique_ptr<LoadedFile> loaded;
};

class SourceFunction final : public Function {
public:
    SourceFunction(OpenFile& file, const ChosenCall& chosen)
        : folder_(file.folder), code_(file.loaded->start(chosen.call)) {
        facts_.name =
            file.source.request.file.filename().string() + (chosen.function.empty() ? "" : ':' + chosen.function);
        facts_.short_name = chosen.function;
        facts_.numbers = chosen.call.spelling.numbers;
        facts_.note = chosen.note;
        facts_.call = chosen.call.spelling.shown;
        for (const std::string& path : code_.files) {
            if (std::filesystem::is_regular_file(path)) facts_.sources[path] = lines_in(text_of_file(path));
        }
        facts_.sources[file.source.path] = lines_in(file.source.text);
    }

    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] TestFile test_file() const override { return code_.tests; }
    [[nodiscard]] std::vector<Answer> ask(std::span<const Pair> pairs, Until until,
                                          const Progress* progress) const override {
        return code_.harness->ask(pairs, until, progress);
    }
    [[nodiscard]] Run run_on(const Pair& pair, const Progress* progress) const override try {
        return run_from((code_.debugger ? code_.debugger : code_.harness)->events_for(pair, progress), facts_);
    } catch (const Error& error) {
        throw Error(std::string("there are no lines: ") + error.what());
    }

private:
    std::shared_ptr<const WorkFolder> folder_;
    RunningCode code_;
    Facts facts_;
};

}  // namespace

std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return load_program(request.command, progress);
    OpenFile file(request, progress);
    std::vector<ChosenCall> chosen = choose_calls(*file.loaded, request);
    std::erase_if(chosen, std::mem_fn(&ChosenCall::is_a_helper));
    if (chosen.size() > 1) refuse_as_several(chosen);
    return std::make_shared<SourceFunction>(file, chosen[0]);
}

std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return {load_program(request.command, progress)};
    OpenFile file(request, progress);
    std::vector<std::shared_ptr<const Function>> functions;
    for (const ChosenCall& chosen : choose_calls(*file.loaded, request))
        functions.push_back(std::make_shared<SourceFunction>(file, chosen));
    return functions;
}

std::vector<CallChoice> list_tests(const CodeRequest& request, const Progress* progress) {
    const OpenFile file(request, progress);
    std::vector<CallChoice> choices;
    const FoundTests found = find_tests(*file.loaded, request);
    for (const FoundTest& test : found.tests) {
        for (const MeasuredCall& each : test.calls)
            choices.push_back({test.function.name, each.call.spelling.shown, each.fit, test.function.line});
    }
    return choices;
}

}  // namespace segstep
