#include "core/code/code.hpp"

#include <fmt/format.h>

#include "core/code/exec.hpp"
#include "core/code/languages/language_table.hpp"
#include "core/code/loaded_file.hpp"
#include "core/code/source_run.hpp"

namespace segstep {
namespace {

class SourceFunction final : public Function {
public:
    SourceFunction(const CodeRequest& request, const Language& language, const Progress* progress) {
        const Source source{request, std::filesystem::absolute(request.file).lexically_normal(),
                            text_of_file(request.file), folder_};
        const std::unique_ptr<LoadedFile> file = language.load(source, progress);
        const auto [name, call] = choose_call(*file, request);
        code_ = file->start(call);

        facts_.name = request.file.filename().string() + (name.empty() ? "" : ':' + name);
        facts_.numbers = call.numbers;
        facts_.note =
            fmt::format("calling {}{}", call.shown, call.numbers.name.empty() ? "" : ", in " + call.numbers.name);
        for (const std::string& path : code_.files) {
            if (std::filesystem::is_regular_file(path)) facts_.sources[path] = lines_in(text_of_file(path));
        }
        facts_.sources[source.path] = lines_in(source.text);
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
    WorkFolder folder_{cache_folder()};
    RunningCode code_;
    Facts facts_;
};

}  // namespace

std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return load_program(request.command, progress);
    if (const auto row = language_row_of(request.file))
        return std::make_shared<SourceFunction>(request, languages[*row], progress);
    throw Error(fmt::format("{} is not named as a {} file; for another language, run a small adapter with --exec",
                            request.file.string(), language_names()));
}

std::vector<std::shared_ptr<const Function>> load_functions(const CodeRequest& request, const Progress* progress) {
    return {load_function(request, progress)};
}

}  // namespace segstep
