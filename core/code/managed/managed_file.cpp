// A C# or Java file. It is compiled alone, to learn its types; with every call that those allow, to try them; with the
// call that was chosen; and once more if its lines are wanted.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/overloads.hpp"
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

// A lone name in small letters is a variable. If it is unknown, that is a slip, or follows from a type that is.
bool lacks_a_type(const CodeGap& gap) {
    return std::ranges::any_of(identifiers_in(gap.lacks), [](const std::string& name) { return is_upper(name[0]); });
}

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
        const auto lacks_a_name = std::ranges::find_if(survey_->gaps, lacks_a_type);
        const CodeGap& gap = lacks_a_name != survey_->gaps.end() ? *lacks_a_name : survey_->gaps.front();
        const std::string advice =
            !survey_->stand_in.empty()
                ? "The engine is not running, so give your test its positions and sizes as parameters. For a type or a "
                  "member that the stand-in lacks, give the engine's own assembly."
                : std::string(dialect_.how_to_add_a_library);
        return fmt::format("\nLine {} of {} does not compile, and was left out: {}{}", gap.line,
                           without_folders(gap.file), gap.error,
                           lacks_a_type(gap) || !survey_->stand_in.empty() ? '\n' + advice : "");
    }

    RunningCode start(const Call& call, const std::string& function) override {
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
            managed_test_file(test_of(call, function), call.spelling.numbers, dialect_),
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
    // Where no type is lacking, an error is the user's own. It may be in the very function that they mean.
    void survey() {
        const std::vector<CodeGap>& gaps = survey_.emplace(project_.ask({}, progress_)).gaps;
        const bool is_any_meant = source_.request.name.empty() && source_.request.call.empty();
        if (is_any_meant && !gaps.empty() && gaps[0].file == source_.path && survey_->stand_in.empty() &&
            std::ranges::none_of(gaps, lacks_a_type))
            throw Error(
                fmt::format("{} does not compile:\nline {}: {}\nMend that, or name a function that does not need it.",
                            source_.request.file.string(), gaps[0].line, gaps[0].error));
    }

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
        const std::string standing_in =
            survey_->stand_in.empty() ? "" : fmt::format(". A stand-in plays {}'s types", survey_->stand_in);
        return names.empty() ? standing_in : fmt::format("{}. Code is left out for lack of {}", standing_in, names);
    }

    // The test calls the function itself if code in another file can.
    [[nodiscard]] ManagedTest test_of(const Call& call, const std::string& function) const {
        const std::string method = verdict_method(call, Purpose::copied_test, dialect_);
        ManagedTest test{.path = path_for_a_test(source_.path), .members = method + helpers_for(method, dialect_)};
        simdjson::dom::parser parser;
        if (source_.edited.empty()) {
            const JsonMember imports = parser.parse(project_.ask({{"test", test.members}}, progress_))["imports"];
            test.imports = text_in(imports);
            if (imports.is_string()) return test;
        }
        const CodeRequest& request = source_.request;
        const bool is_by_call = call.kinds == two_segments || call.spelling.is_written;
        std::vector<std::string> flags{"--format", "json", "--code",
                                       is_by_call ? test.path : test.path + ':' + function};
        if (is_by_call) flags.insert(flags.end(), {"--call", call.spelling.shown});
        if (!request.cflags.empty()) flags.push_back("--cflags=" + request.cflags);
        if (call.kinds != two_segments) {
            flags.insert(flags.end(), {"--shapes", fmt::format("{},{}", name(call.kinds[0]), name(call.kinds[1]))});
            test.pair_words = {json_string(name(call.kinds[0])), json_string(name(call.kinds[1]))};
        }
        std::ranges::transform(flags, flags.begin(), [](const std::string& flag) { return json_string(flag); });
        test.pair_words[2] = fmt::to_string(fmt::join(flags, ", "));
        return test;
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

    // The user may leave out a function's class.
    std::vector<FileFunction> functions_of_file() {
        const std::string wanted(without_parameters(source_.request.name));
        std::vector<Overload> all;
        for (const ManagedFunction& function : survey_->functions) {
            if (!wanted.empty() && !('.' + function.name).ends_with('.' + wanted) &&
                !wanted.ends_with('.' + function.name))
                continue;
            for (const ManagedFunction& each : with_concrete_types(function)) {
                std::vector<Spelling> of_segments = spellings_of(each, dialect_);
                std::vector<ShapeSpelling> of_shapes = shape_spellings_of(each, dialect_);
                if (wanted.empty() && of_segments.empty() && of_shapes.empty()) continue;
                all.push_back(
                    {offered({each.name, each.line, each.mentions}, std::move(of_segments), std::move(of_shapes))});
                for (const ManagedPart& parameter : each.parameters)
                    all.back().types.push_back(parameter.type->spelling);
                if (function.is_member && function.parameters[0].type->kinds.empty())
                    all.back().types.erase(all.back().types.begin());
            }
        }
        if (all.empty() && !wanted.empty()) throw UnclearCall("there is no function " + wanted + trouble_in_loading());
        return told_apart(std::move(all), source_.request.name);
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
            std::vector<Spelling> known;
            for (const ManagedFunction& each : with_concrete_types(*function))
                std::ranges::move(spellings_of(each, dialect_), std::back_inserter(known));
            for (const Spelling& spelling : known) {
                const auto is_meant = [&](const Layout& each) {
                    return each.filled(spelling.shown) == text.substr(is_negated ? 1 : 0);
                };
                if (const auto layout = std::ranges::find_if(layouts(), is_meant); layout != layouts().end())
                    ways.push_back(spelling.filled(*layout));
                numbers.push_back(spelling.numbers);
            }
        }
        for (Spelling& way : ways) way.expression.insert(0, is_negated ? "!" : "");
        if (contains(text, "(int)")) numbers.insert(numbers.begin(), numbers_named("int"));
        if (contains(text, "(float)")) numbers.insert(numbers.begin(), numbers_named("float"));
        for (const char* type : {"double", "float", "int"}) numbers.push_back(numbers_named(type));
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
        of_shapes.spelling.numbers = {};
        for (const char* type : {"float", "long", "int", "short"}) {  // its casts say what the function receives
            if (contains(text, fmt::format("({})", type))) of_shapes.spelling.numbers = numbers_named(type);
        }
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
