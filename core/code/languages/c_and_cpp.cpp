// The file is compiled three times: alone, to learn its types; with every call that those allow, to try them; and with
// the call that was chosen.
#include <fmt/format.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/overloads.hpp"
#include "core/code/compiled/c_program.hpp"
#include "core/code/compiled/c_tokens.hpp"
#include "core/code/compiled/c_values.hpp"
#include "core/code/compiled/shape_trials.hpp"
#include "core/code/compiled/templates.hpp"
#include "core/code/source_run.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr TestForms c_test_forms{
    {"{0}", "1", "1", "__builtin_isfinite({0})", "{0} >= 0 && {0} <= 1", "{0} == {1}", "{0} != {1}"},
    " && ",
    " || ",
    "!"};

// "a::B<double>::f<int>" gives a, B and f.
std::vector<std::string> scopes_in(std::string_view name) {
    std::string bare;
    int open = 0;
    for (const char c : name) {
        open += c == '<' ? 1 : c == '>' ? -1 : 0;
        if (open == 0) bare += c;
    }
    return identifiers_in(bare);
}

// The user may leave out any of its namespaces and its class.
bool is_called(const CFunction& function, std::string_view name) {
    const std::vector<std::string> full = scopes_in(function.name), wanted = scopes_in(name);
    auto next = full.begin();
    return !wanted.empty() && !full.empty() && full.back() == wanted.back() &&
           std::ranges::all_of(wanted, [&](const std::string& scope) {
               next = std::find(next, full.end(), scope);
               return next != full.end();
           });
}

// On Windows the compiler's own headers lie wherever it was unpacked.
bool is_of_the_system(const std::filesystem::path& file) {
    const std::string name = file.generic_string();
    return name.starts_with("/usr/") || contains(name, "/include/c++/") || contains(name, "-mingw32/");
}

class CompiledFile final : public LoadedFile {
public:
    CompiledFile(const Source& source, bool is_c, const Progress* progress)
        : source_(source), progress_(progress), compiler_(source, is_c, progress), shape_trials_(compiler_, progress) {
        if (source.edited.empty()) survey();
    }

    std::vector<FileFunction> functions() override {
        if (program_.empty()) survey();
        const CodeRequest& request = source_.request;
        std::vector<FileFunction> found = request.call.empty() ? functions_of_file() : std::vector{written_call()};
        Compiler::Pieces pieces;
        for (const CSpelling& call : calls_) pieces.push_back({trial_piece(call, compiler_.is_c())});
        if (pieces.empty() || request.shapes.value_or(two_segments) != two_segments) return found;
        const auto ending = [&](const Compiler::Pieces& left) {
            return trial_entry_point(left, true, compiler_.is_c());
        };
        trials_ = std::make_unique<Harness>(HarnessCommand{{compiler_.build_for_trials(pieces, ending)}});
        for (const std::vector<std::string>& piece : pieces) compiles_.push_back(!piece.empty());
        return found;
    }

    std::vector<Outcome> outcomes(const Spelling& spelling, std::span<const Pair> slots, bool is_uninvited) override {
        trials_->order(std::to_string(spelling.place));
        std::vector<Outcome> outcomes = trials_->outcomes(slots, is_uninvited, progress_);
        // A call that dies may have reached a function that is defined nowhere. The linker then says which.
        if (std::ranges::none_of(outcomes, &std::string::empty, &Outcome::error) && link_complaint_.empty())
            link_complaint_ =
                compiler_.complaint_of_linker(entry_point({spelling.filled(layouts()[0]), "1"}, compiler_.is_c()));
        return outcomes;
    }

    std::vector<Outcome> outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                  std::span<const ShapePair> pairs, bool is_uninvited) override {
        return shape_trials_.outcomes(spelling, layout, pairs, is_uninvited);
    }

    [[nodiscard]] const TestForms& test_forms() const override { return c_test_forms; }
    [[nodiscard]] std::string trouble_in_loading() const override { return link_complaint_; }

    [[nodiscard]] std::string spelled(const PartTest& test) const override {
        const ResultPart& part = test.part;
        if (part.kind != ResultPart::Kind::text || test.kind < PartTest::Kind::equals) return LoadedFile::spelled(test);
        const std::string_view sign = test.kind == PartTest::Kind::equals ? "==" : "!=";
        if (!part.text.starts_with('"')) return fmt::format("{} {} {}", part.path, sign, part.text);
        return fmt::format("__builtin_strcmp({0} ? {0} : \"\", {1}) {2} 0", part.path, part.text, sign);
    }

    RunningCode start(const Call& call, const std::string& /*function*/) override {
        const std::string program = compiler_.build_for_use(entry_point(call, compiler_.is_c()));
        const std::vector<std::string> gdb{"gdb",
                                           "-nx",
                                           "-batch",
                                           "-iex",
                                           "set debuginfod enabled off",
                                           "-x",
                                           unpack_harness("segstep_gdb.py", source_.folder),
                                           program};
        RunningCode code{
            std::make_unique<Harness>(HarnessCommand{{program}}),
            std::make_unique<Harness>(HarnessCommand{gdb}),
            c_test_file(call, compiler_, source_.path),
            files_,
            {.label = "\n#line 1 \"{}\"\n", .has_types = true},
            [](const std::string&, const std::string& text, const Progress*) { return tokens_of_c(text); }};
        code.harness->describe(progress_);
        return code;
    }

private:
    // An edited copy seldom needs this, since its call is known.
    void survey() {
        program_ =
            compiler_.build_for_survey(compiler_.is_c() ? Compiler::Pieces{} : uses_of_templates(source_.text), "");
    }

    [[nodiscard]] bool is_users(const CFunction& function) const {
        return function.file == source_.path || !is_of_the_system(function.file);
    }

    std::vector<CFunction> functions_such(const std::string& program, const FunctionFilter& is_wanted) {
        return functions_in(program, [&](const CFunction& function) {
            if (is_users(function) && std::ranges::count(files_, function.file) == 0) files_.push_back(function.file);
            return is_wanted(function);
        });
    }

    // Adds calls to those that are tried, and gives a way to get the ones that compile.
    std::function<std::vector<Spelling>()> offer(std::vector<CSpelling> calls) {
        const std::size_t first = calls_.size();
        for (CSpelling& call : calls) {
            call.spelling.place = calls_.size();
            calls_.push_back(std::move(call));
        }
        return [this, first, end = calls_.size()] {
            std::vector<Spelling> spellings;
            for (std::size_t i = first; i < end; ++i) {
                if (compiles_[i]) spellings.push_back(calls_[i].spelling);
            }
            return spellings;
        };
    }

    // A function's body is taken to reach to where the next one starts.
    std::vector<FileFunction> functions_of_file() {
        const std::string name(without_parameters(source_.request.name));
        std::vector<CFunction> all = functions_such(program_, [&](const CFunction& function) {
            return name.empty() ? function.file == source_.path : is_users(function) && is_called(function, name);
        });
        if (all.empty() && !name.empty()) throw UnclearCall("there is no function " + name);
        sort_stably(all, &CFunction::line);
        const std::vector<std::string> lines = lines_in(source_.text);
        std::vector<Overload> overloads;
        for (const CFunction& function : all) {
            std::vector<CSpelling> calls =
                is_plain_function(function) ? spellings_of(function, compiler_.is_c()) : std::vector<CSpelling>{};
            std::vector<CShapeSpelling> of_shapes = is_plain_function(function)
                                                        ? shape_spellings_of(function, compiler_.is_c())
                                                        : std::vector<CShapeSpelling>{};
            if (calls.empty() && of_shapes.empty() && name.empty()) continue;
            auto& [described, types] = overloads.emplace_back(Overload{{function.name, function.line}});
            described.spellings = offer(std::move(calls));
            described.shape_spellings = shape_trials_.offer(std::move(of_shapes));
            for (const CType& type : std::span(function.parameters).subspan(function.is_member ? 1 : 0))
                types.push_back(type.pointed_to().spelling + (type.kind == CType::Kind::pointer ? "*" : ""));
            const auto next = std::ranges::upper_bound(all, function.line, {}, &CFunction::line);
            const std::size_t end =
                std::min<std::size_t>(next == all.end() ? lines.size() : next->line - 1, lines.size());
            for (std::size_t i = function.line - 1; name.empty() && i < end; ++i)
                std::ranges::move(identifiers_in(lines[i].substr(0, lines[i].find("//"))),
                                  std::back_inserter(described.mentions));
        }
        sort_stably(overloads, [](const Overload& each) { return each.function.name; });
        return told_apart(std::move(overloads), source_.request.name);
    }

    static bool is_plain_function(const CFunction& function) {
        const std::vector<std::string> scopes = scopes_in(function.name);
        const bool is_constructor = scopes.size() > 1 && scopes.back() == scopes.end()[-2] && function.is_member;
        return !is_constructor && std::ranges::count(scopes, "operator") == 0;
    }

    // A call as we show it is no valid expression if it takes addresses or has outputs. So it is looked up.
    std::optional<CSpelling> shown_call(const std::vector<CFunction>& mentioned) const {
        const std::string& text = source_.request.call;
        for (const CFunction& function : mentioned) {
            for (CSpelling& call : spellings_of(function, compiler_.is_c())) {
                Spelling& spelling = call.spelling;
                const auto layout = std::ranges::find_if(layouts(), [&](const Layout& each) {
                    return each.filled(spelling.shown) == text.substr(text.starts_with('!') ? 1 : 0);
                });
                if (layout == layouts().end()) continue;
                spelling = spelling.filled(*layout);
                if (text.starts_with('!')) spelling.expression.insert(0, "!");
                return call;
            }
        }
        return std::nullopt;
    }

    FileFunction written_call() {
        const std::string& text = source_.request.call;
        const std::vector<std::string> words = identifiers_in(text);
        const auto place_in_call = [&](const CFunction& function) {
            return std::ranges::find(words, last_identifier(function.name)) - words.begin();
        };
        const auto is_mentioned = [&](const CFunction& function) {
            return place_in_call(function) < std::ssize(words) && is_plain_function(function);
        };
        const bool is_for_segments = source_.request.shapes.value_or(two_segments) == two_segments;
        std::optional<CSpelling> call =
            is_for_segments ? shown_call(functions_such(program_, is_mentioned)) : std::nullopt;
        if (!call) {
            call = CSpelling{{.expression = '(' + text + ')'}};
            const std::string program = compiler_.build_for_survey(
                {}, type_probe(call->spelling.expression, is_for_segments, compiler_.is_c()));
            std::vector<CFunction> found = functions_such(program, [&](const CFunction& function) {
                return function.name == "segstep_probe" || is_mentioned(function);
            });
            sort_stably(found, place_in_call);
            for (const CFunction& function : found) {
                if (function.name == "segstep_probe")
                    call->reports = reports_of(function.locals.at(0), "result");
                else if (call->spelling.numbers.name.empty())
                    call->spelling.numbers = numbers_taken_by(function).value_or(NumberType{});
            }
        }
        call->spelling.shown = text;
        call->spelling.is_written = true;
        return {.name = source_.request.name,
                .spellings = offer({*call}),
                .shape_spellings = shape_trials_.offer({{{call->spelling}, call->reports}})};
    }

    const Source& source_;
    const Progress* progress_;
    Compiler compiler_;
    CShapeTrials shape_trials_;
    std::string program_;  // that describes the file
    std::vector<std::string> files_;

    std::vector<CSpelling> calls_;
    std::vector<bool> compiles_;
    std::unique_ptr<Harness> trials_;
    std::string link_complaint_;
};

}  // namespace

// A header, or a file that ends in a capital C, may be of either language. If it is neither, the complaint is that of
// C++. For an edited copy, the file itself decides.
std::unique_ptr<LoadedFile> load_c_or_cpp(const Source& source, const Progress* progress) {
    const std::filesystem::path ending = source.request.file.extension();
    if (ending != ".h" && ending != ".H" && ending != ".C")
        return std::make_unique<CompiledFile>(source, ending == ".c", progress);
    const auto load_as = [&](bool is_c) {
        if (!source.edited.empty())
            Compiler({source.request, source.path, source.text, source.folder}, is_c, progress)
                .build_for_survey({}, "");
        return std::make_unique<CompiledFile>(source, is_c, progress);
    };
    try {
        return load_as(false);
    } catch (const Error&) {
        const std::exception_ptr first = std::current_exception();
        try {
            return load_as(true);
        } catch (const Error&) {
            std::rethrow_exception(first);
        }
    }
}

}  // namespace segstep
