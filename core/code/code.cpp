#include "core/code/code.hpp"

#include <fmt/format.h>

#include <array>

#include "core/code/exec.hpp"
#include "core/code/harness.hpp"
#include "core/code/source_run.hpp"
#include "core/code/test_cases.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

const Language* language_of(const std::filesystem::path& file) {
    static const std::array languages{python(), javascript(), c_and_cpp()};
    const auto kind = source_kind(file);
    return kind ? &languages.at(static_cast<std::size_t>(*kind)) : nullptr;
}

class SourceFunction final : public Function {
public:
    SourceFunction(const CodeRequest& request, const Language& language, const Progress* progress)
        : language_(language) {
        const Source source{request, std::filesystem::absolute(request.file).lexically_normal(),
                            text_of_file(request.file), folder_};
        program_ = language.prepare(source, progress);
        harness_.emplace(program_.command);
        harness_->greet(program_, progress);
        if (!program_.lines_command.empty()) debugger_.emplace(program_.lines_command);

        facts_.name = request.file.filename().string() + (program_.name.empty() ? "" : ':' + program_.name);
        facts_.numbers = program_.numbers;
        facts_.note = fmt::format("calling {}{}", program_.call,
                                  facts_.numbers.name.empty() ? "" : ", in " + facts_.numbers.name);
        for (const std::string& file : program_.files) {
            if (std::filesystem::is_regular_file(file)) facts_.sources[file] = lines_in(text_of_file(file));
        }
        facts_.sources[source.path] = lines_in(source.text);
    }

    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] std::vector<Answer> ask(std::span<const Pair> pairs, Until until,
                                          const Progress* progress) const override {
        return harness_->ask(pairs, until, progress);
    }
    [[nodiscard]] Run run_on(const Pair& pair, const Progress* progress) const override try {
        return run_from((debugger_ ? debugger_ : harness_)->events_for(pair, progress), facts_);
    } catch (const Error& error) {
        throw Error(std::string("there are no lines: ") + error.what());
    }
    [[nodiscard]] std::string tests_for(std::span<const Step> steps) const override {
        return language_.write_tests(program_.test_preamble, test_cases(steps));
    }

private:
    const Language& language_;
    WorkFolder folder_{cache_folder()};
    Program program_;
    Facts facts_;
    mutable std::optional<Harness> harness_, debugger_;
};

}  // namespace

std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress) {
    if (!request.command.empty()) return load_program(request.command, progress);
    const Language* language = language_of(request.file);
    if (language == nullptr) {
        throw Error(request.file.string() +
                    " is not named as a Python, JavaScript, C or C++ file; for another language, "
                    "run a small adapter with --exec");
    }
    return std::make_shared<SourceFunction>(request, *language, progress);
}

}  // namespace segstep
