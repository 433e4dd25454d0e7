// A C# or Java file. It is compiled alone, to learn its types; with every call that those allow, to try them; with the
// call that was chosen; and once more if its lines are wanted.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/shape_trial.hpp"
#include "core/code/json_reading.hpp"
#include "core/code/managed/build_server.hpp"
#include "core/code/managed/managed_program.hpp"
#include "core/code/managed/managed_spellings.hpp"
#include "core/system/programs.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// The user's code as the builder is told of it. It outlasts the file, since lines are built only when they are wanted.
struct ManagedProject {
    struct Piece {
        std::size_t scope = 0;
        std::string text;
    };
    struct Built {
        HarnessCommand command;
        std::vector<std::string> complaints;  // of each piece, which is empty if it compiles
        std::vector<std::string> files;
    };

    const ManagedDialect& dialect;
    std::shared_ptr<BuildServer> server;
    BuildServer::Request files_and_flags;

    [[nodiscard]] std::string ask(BuildServer::Request request, const Progress* progress) const {
        request.insert(request.end(), files_and_flags.begin(), files_and_flags.end());
        return server->ask(request, progress);
    }

    [[nodiscard]] Built build(std::vector<Piece> pieces, const std::string& folder, bool has_lines,
                              const Progress* progress) const {
        std::map<std::size_t, std::string> code_of_scopes;
        for (const Piece& piece : pieces) code_of_scopes[piece.scope] += piece.text;
        for (const auto& [scope, code] : code_of_scopes) pieces.push_back({scope, helpers_for(code, dialect)});
        BuildServer::Request request{{"output", folder}};
        if (has_lines) request.emplace_back("lines", "");
        for (const Piece& piece : pieces)
            request.insert(request.end(), {{"scope", std::to_string(piece.scope)}, {"piece", piece.text}});
        make_private_folder(folder);
        simdjson::dom::parser parser;
        const Json reply = parser.parse(ask(std::move(request), progress));
        return {server->command_to_run(texts_in(reply["program"])), texts_in(reply["complaints"]),
                texts_in(reply["files"])};
    }
};

class ManagedFile final : public LoadedFile {
public:
    ManagedFile(const ManagedDialect& dialect, const Source& source, const Progress* progress)
        : dialect_(dialect),
          source_(source),
          progress_(progress),
          project_{dialect, BuildServer::of(dialect, progress)} {
        BuildServer::Request& facts = project_.files_and_flags;
        facts = {{"key", source.folder / ""}, {"path", source.path}, {"text", source.text}};
        for (const auto& [path, text] : source.edited) {
            if (path != source.path) facts.insert(facts.end(), {{"path", path}, {"text", text}});
        }
        for (const std::string& flag : shell_words(source.request.cflags)) facts.emplace_back("flag", flag);
        if (source.edited.empty()) survey();
    }

    std::vector<FileFunction> functions() override {
        if (!survey_) survey();
        const bool is_written = !source_.request.call.empty();
        std::vector<FileFunction> found = is_written ? std::vector{written_call()} : functions_of_file();
        if (pieces_.empty()) return found;
        ManagedProject::Built built = project_.build(pieces_, next_folder(), false, progress_);
        complaints_ = std::move(built.complaints);
        trials_ = std::make_unique<Harness>(std::move(built.command));
        if (is_written && std::none_of(complaints_.begin(), complaints_.begin() + std::ssize(pieces_),
                                       std::mem_fn(&std::string::empty)))
            throw UnclearCall("the call does not compile: " + complaints_[0] + trouble_in_loading());
        return found;
    }

    std::vector<Outcome> outcomes(const Spelling& spelling, std::span<const Pair> slots, bool is_uninvited) override {
        trials_->order(std::to_string(numbers_of_pieces_.at(trial_method(spelling, 0, dialect_))));
        return trials_->outcomes(slots, is_uninvited, progress_);
    }

    std::vector<Outcome> outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                  std::span<const ShapePair> pairs, bool is_uninvited) override {
        trials_->order(std::to_string(numbers_of_pieces_.at(trial_method(spelling, 0, dialect_))));
        return trials_->outcomes(lists_for_trial(spelling, layout, pairs), is_uninvited, progress_);
    }

    [[nodiscard]] ExtremeForms extreme_forms() const override { return {"segstep_least", "segstep_greatest"}; }
    [[nodiscard]] const TestForms& test_forms() const override { return dialect_.test_forms; }

    // Neither language takes a number for a truth value, and a long run of digits is no double in them.
    [[nodiscard]] std::string spelled(const PartTest& test) const override {
        using enum PartTest::Kind;
        const ResultPart& part = test.part;
        if (part.kind == ResultPart::Kind::number && test.kind == is_true) return part.path + " != 0";
        if (test.kind != equals && test.kind != differs) return LoadedFile::spelled(test);
        if (part.kind == ResultPart::Kind::text)
            return (test.kind == equals ? "" : "!") +
                   fmt::format(fmt::runtime(dialect_.is_word), part.path, json_string(part.text));
        return LoadedFile::spelled(test) + (std::abs(part.number) > 1e9 ? "d" : "");
    }

    [[nodiscard]] std::string trouble_in_loading() const override {
        if (!survey_ || survey_->gaps.empty()) return "";
        const CodeGap& gap = survey_->gaps.front();
        return fmt::format("\nLine {} of {} does not compile, and was left out: {}{}", gap.line,
                           without_folders(gap.file), gap.error,
                           gap.lacks.empty() ? "" : "\nGive the library or the source that has it with --cflags.");
    }

    RunningCode start(const Call& call) override {
        const std::vector<ManagedProject::Piece> pieces{
            {call.spelling.place, verdict_method(call, Purpose::harness, dialect_)}};
        ManagedProject::Built built = project_.build(pieces, next_folder(), false, progress_);
        if (!built.complaints[0].empty()) throw Error("the call does not compile: " + built.complaints[0]);
        const auto with_lines = [project = project_, pieces, folder = next_folder()](const Progress* progress) {
            return project.build(pieces, folder, true, progress).command;
        };
        RunningCode code{
            std::make_unique<Harness>(std::move(built.command)),
            std::make_unique<Harness>(with_lines),
            managed_test_file(test_of(call), call.spelling.numbers, dialect_),
            std::move(built.files),
            dialect_.grammar,
            [server = project_.server](const std::string&, const std::string& text, const Progress* progress) {
                return server->tokens_of(text, progress);
            },
            remark()};
        code.harness->describe(progress_);
        return code;
    }

private:
    // An edited copy seldom needs this, since its call is known.
    void survey() { survey_.emplace(project_.ask({}, progress_)); }

    std::string next_folder() { return source_.folder / fmt::format("program{}", ++programs_); }

    [[nodiscard]] std::string remark() const {
        constexpr std::size_t most_names = 6;
        if (!survey_) return "";
        std::vector<std::string> lacking;
        for (const CodeGap& gap : survey_->gaps) {
            if (!gap.lacks.empty() && std::ranges::count(lacking, gap.lacks) == 0) lacking.push_back(gap.lacks);
        }
        if (lacking.size() > most_names) {
            lacking.resize(most_names);
            lacking.emplace_back("and more");
        }
        const std::string names = fmt::to_string(fmt::join(lacking, ", "));
        const std::string standing_in = survey_->stand_in.empty() ? "" : fmt::format(". A stand-in plays {}'s types", survey_->stand_in);
        return names.empty() ? standing_in : fmt::format("{}. Code is left out for lack of {}", standing_in, names);
    }

    // The test calls the function itself if code in another file can.
    [[nodiscard]] ManagedTest test_of(const Call& call) const {
        const std::string method = verdict_method(call, Purpose::copied_test, dialect_);
        ManagedTest test{.path = path_for_a_test(source_.path), .members = method + helpers_for(method, dialect_)};
        simdjson::dom::parser parser;
        if (source_.edited.empty()) {
            const JsonMember imports = parser.parse(project_.ask({{"test", test.members}}, progress_))["imports"];
            test.imports = text_in(imports);
            if (imports.is_string()) return test;
        }
        const CodeRequest& request = source_.request;
        std::vector<std::string> flags{"--format", "json", "--code", test.path, "--cflags=" + request.cflags};
        if (call.kinds == two_segments || call.spelling.is_written)
            flags.insert(flags.end(), {"--call", call.spelling.shown});
        else
            flags[3] += ':' + function_making(call);
        if (request.cflags.empty()) flags.erase(flags.begin() + 4);
        if (call.kinds != two_segments) {
            flags.insert(flags.end(), {"--shapes", fmt::format("{},{}", name(call.kinds[0]), name(call.kinds[1]))});
            test.pair_words = {json_string(name(call.kinds[0])), json_string(name(call.kinds[1]))};
        }
        std::ranges::transform(flags, flags.begin(), [](const std::string& flag) { return json_string(flag); });
        test.pair_words[2] = fmt::to_string(fmt::join(flags, ", "));
        return test;
    }

    [[nodiscard]] std::string function_making(const Call& call) const {
        const std::vector<const ManagedFunction*> mentioned =
            survey_ ? mentioned_in(call.spelling.shown) : std::vector<const ManagedFunction*>{};
        return mentioned.empty() ? source_.request.name : mentioned[0]->name;
    }

    // Adds calls to those that are tried, and gives a way to get the ones that compile.
    template <class Way>
    std::function<std::vector<Way>()> offer(std::vector<Way> ways) {
        std::vector<std::size_t> numbers;
        for (const Way& way : ways) {
            const auto [known, is_new] = numbers_of_pieces_.try_emplace(trial_method(way, 0, dialect_), pieces_.size());
            if (is_new) pieces_.push_back({scope_of(way), trial_method(way, pieces_.size(), dialect_)});
            numbers.push_back(known->second);
        }
        return [this, ways = std::move(ways), numbers] {
            std::vector<Way> left;
            for (std::size_t i = 0; i < ways.size(); ++i) {
                if (complaints_[numbers[i]].empty()) left.push_back(ways[i]);
            }
            if (!source_.request.call.empty() && left.size() > 1) left.resize(1);
            return left;
        };
    }

    static std::size_t scope_of(const Spelling& spelling) { return spelling.place; }
    static std::size_t scope_of(const ShapeSpelling& shapes) { return shapes.spelling.place; }

    FileFunction offered(FileFunction function, std::vector<Spelling> of_segments,
                         std::vector<ShapeSpelling> of_shapes) {
        function.spellings = offer(std::move(of_segments));
        function.shape_spellings = [left = offer(std::move(of_shapes))](const std::string&) { return left(); };
        return function;
    }

    // Overloads are one function. The user may leave out its class.
    std::vector<FileFunction> functions_of_file() {
        const std::string& wanted = source_.request.name;
        std::map<std::string, std::vector<const ManagedFunction*>> by_name;
        for (const ManagedFunction& function : survey_->functions) {
            if (wanted.empty() || ('.' + function.name).ends_with('.' + wanted) ||
                wanted.ends_with('.' + function.name))
                by_name[function.name].push_back(&function);
        }
        if (by_name.empty() && !wanted.empty())
            throw UnclearCall("there is no function " + wanted + trouble_in_loading());
        std::vector<FileFunction> functions;
        for (const auto& [name, overloads] : by_name) {
            FileFunction function{name, overloads[0]->line};
            std::vector<Spelling> of_segments;
            std::vector<ShapeSpelling> of_shapes;
            for (const ManagedFunction* each : overloads) {
                std::ranges::copy(each->mentions, std::back_inserter(function.mentions));
                std::ranges::move(spellings_of(*each, dialect_), std::back_inserter(of_segments));
                std::ranges::move(shape_spellings_of(*each, dialect_), std::back_inserter(of_shapes));
            }
            if (!wanted.empty() || !of_segments.empty() || !of_shapes.empty())
                functions.push_back(offered(std::move(function), std::move(of_segments), std::move(of_shapes)));
        }
        return functions;
    }

    [[nodiscard]] std::vector<const ManagedFunction*> mentioned_in(const std::string& call) const {
        std::vector<const ManagedFunction*> mentioned;
        for (const std::string& word : identifiers_in(call)) {
            for (const ManagedFunction& function : survey_->functions) {
                if (last_identifier(function.name) == word) mentioned.push_back(&function);
            }
        }
        return mentioned;
    }

    // A call as we show it may need declarations, so it is looked up. Any other is tried with each likely type of
    // number.
    FileFunction written_call() {
        const std::string& text = source_.request.call;
        const bool is_negated = text.starts_with('!');
        const std::vector<const ManagedFunction*> mentioned = mentioned_in(text);
        std::vector<Spelling> ways;
        std::vector<NumberType> numbers;
        for (const ManagedFunction* function : mentioned) {
            for (const Spelling& spelling : spellings_of(*function, dialect_)) {
                const auto is_meant = [&](const Layout& each) {
                    return each.filled(spelling.shown) == text.substr(is_negated ? 1 : 0);
                };
                if (const auto layout = std::ranges::find_if(layouts(), is_meant); layout != layouts().end())
                    ways.push_back(spelling.filled(*layout));
                numbers.push_back(spelling.numbers);
            }
        }
        for (Spelling& way : ways) way.expression.insert(0, is_negated ? "!" : "");
        numbers.insert(numbers.end(),
                       {{"double"}, {"float", Precision::f32}, {"int", Precision::f64, true, -INT32_MAX, INT32_MAX}});
        const std::size_t scope = mentioned.empty() ? 0 : mentioned[0]->scope;
        for (const NumberType& type : numbers)
            ways.push_back({.expression = '(' + text + ')', .numbers = type, .place = scope});
        for (Spelling& way : ways) {
            way.shown = text;
            way.is_written = true;
        }
        if (source_.request.shapes.value_or(two_segments) == two_segments)
            return offered({source_.request.name}, ways, {});
        ShapeSpelling of_shapes{ways.back()};
        of_shapes.spelling.numbers = contains(text, "(float)") ? NumberType{"float", Precision::f32} : NumberType{};
        return offered({source_.request.name}, {}, {of_shapes});
    }

    const ManagedDialect& dialect_;
    const Source& source_;
    const Progress* progress_;
    ManagedProject project_;
    std::optional<ManagedSurvey> survey_;
    int programs_ = 0;

    std::vector<ManagedProject::Piece> pieces_;
    std::map<std::string, std::size_t> numbers_of_pieces_;  // by their text, with 0 for that number
    std::vector<std::string> complaints_;
    std::unique_ptr<Harness> trials_;
};

}  // namespace

std::unique_ptr<LoadedFile> load_managed(const ManagedDialect& dialect, const Source& source,
                                         const Progress* progress) {
    return std::make_unique<ManagedFile>(dialect, source, progress);
}

}  // namespace segstep
