#include "core/code/script_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/script_result.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"

namespace segstep {
namespace {

// Plain pairs in several directions, which show whether a way of calling works. Half of them cross.
constexpr Pair probes[] = {
    {{{1, 2}, {9, 7}}, {{2, 8}, {7, 1}}},     {{{1, 2}, {4, 4}}, {{6, 9}, {11, 6}}},
    {{{12, 9}, {3, 2}}, {{9, 1}, {4, 11}}},   {{{13, 12}, {9, 9}}, {{7, 1}, {1, 5}}},
    {{{2, 11}, {14, 3}}, {{5, 2}, {12, 13}}}, {{{2, 3}, {13, 6}}, {{5, 8}, {7, 14}}},
    {{{15, 4}, {2, 9}}, {{10, 12}, {6, 1}}},  {{{9, 14}, {12, 8}}, {{8, 2}, {1, 6}}},
};

// As eight numbers, four points or two segments. Calling a function may have effects, so the likeliest are tried first.
constexpr std::array<std::size_t, 3> argument_counts{8, 4, 2};

using Json = simdjson::dom::element;
using Texts = std::vector<std::string>;

Texts texts_in(Json list) {
    Texts texts;
    for (const Json text : simdjson::dom::array(list)) texts.emplace_back(std::string_view(text));
    return texts;
}

std::string with_each(char mark, std::string_view form, const std::function<std::string_view()>& replacement) {
    std::string text;
    for (const char& c : form) text += c == mark ? replacement() : std::string_view(&c, 1);
    return text;
}

// Writes a form so many times, with x1 to v2 in turn for its numbers.
Texts arguments_in(const std::string& form, std::size_t count) {
    Texts arguments(count);
    std::size_t next = 0;
    for (std::string& argument : arguments) argument = with_each('#', form, [&] { return number_names[next++]; });
    return arguments;
}

class ScriptFile final : public LoadedFile {
public:
    ScriptFile(Dialect dialect, const Source& source, const Progress* progress)
        : dialect_(std::move(dialect)), progress_(progress) {
        write_scratch_file(source.folder / "source", source.text);
        const std::string members = fmt::format("{},{}", fmt::join(names_of_hit, ","), fmt::join(names_of_point, ","));
        harness_ =
            std::make_unique<Harness>(Texts{dialect_.interpreter, unpack_harness(dialect_.harness, source.folder),
                                            source.folder / "source", source.path, source.request.name, members},
                                      dialect_.package);
        file_ = parsed(description_parser_, harness_->describe(progress));
    }

    std::optional<FunctionGroup> function_group(std::size_t index) override {
        if (index == argument_counts.size()) return std::nullopt;
        FunctionGroup group{.signature_is_rare = argument_counts[index] > 2};
        for (const Json function : simdjson::dom::array(file_["functions"])) {
            if (!function["most"].is_null() && takes(function, argument_counts[index]))
                group.functions.push_back(described(function));
        }
        return group;
    }

    FileFunction function_named(const std::string& name) override {
        if (!file_["named"].is_null()) return described(file_["named"]);
        Texts names;
        for (const Json function : simdjson::dom::array(file_["functions"])) names.push_back(described(function).name);
        if (names.empty()) names = {"none"};
        throw UnclearCall(fmt::format("there is no function {}; there are {}", name, fmt::join(names, ", ")));
    }

    Call try_call(const std::string& expression) override { return tried({expression}).front(); }

    RunningCode start(const Call& call) override {
        const std::string point =
            call.point[0].empty() ? "" : fmt::format(fmt::runtime(dialect_.point), call.point[0], call.point[1]);
        const std::string order = fmt::format(R"({{"use":{},"is_hit":{},"point":{}}})", json_string(call.expression),
                                              json_string(call.is_hit), json_string(point));
        const Json reply = parsed(reply_parser_, harness_->order(order, true, progress_));
        return {.harness = std::move(harness_),
                .tests = dialect_.test_file(std::string(std::string_view(reply["test"]))),
                .files = texts_in(reply["files"])};
    }

private:
    static Json parsed(simdjson::dom::parser& parser, const std::string& text) {
        Json json;
        if (parser.parse(text).get(json) != simdjson::SUCCESS)
            throw Error("a name or a message of the file is not UTF-8");
        return json;
    }

    static bool takes(Json function, std::size_t count) {
        return function["most"].is_null() ||
               (std::uint64_t(function["least"]) <= count && count <= std::uint64_t(function["most"]));
    }

    FileFunction described(Json function) {
        return {std::string(std::string_view(function["name"])), texts_in(function["mentions"]),
                [this, function] { return calls_to(function); }};
    }

    // Gives a list for each expression, with its outcome for each pair. It is valid until the next order.
    simdjson::dom::array evaluate(Texts expressions, std::span<const Pair> pairs) {
        Texts lists;
        for (std::string& expression : expressions) expression = json_string(expression);
        for (const Pair& pair : pairs) lists.push_back(fmt::format("[{}]", fmt::join(numbers_of(pair), ",")));
        const std::string order =
            fmt::format(R"({{"try":[{}],"pairs":[{}]}})", fmt::join(expressions, ","), fmt::join(lists, ","));
        return parsed(reply_parser_, harness_->order(order, false, progress_));
    }

    // Keeps the forms that make a value which passes a test.
    Texts forms_that_make(const Texts& forms, const std::function<bool(Json)>& is_wanted) {
        Texts expressions, kept;
        for (const std::string& form : forms) expressions.push_back(arguments_in(form, 1).front());
        for (auto form = forms.begin(); const Json outcomes : evaluate(expressions, {probes, 1})) {
            if (Json value; outcomes.at(0)["value"].get(value) == simdjson::SUCCESS && is_wanted(value))
                kept.push_back(*form);
            ++form;
        }
        return kept;
    }

    // Writes these arguments for each class that may be geometry. Making an object of any other might do harm.
    [[nodiscard]] Texts constructions(const Texts& argument_lists) const {
        Texts forms;
        for (const Json each : simdjson::dom::array(file_["classes"])) {
            const std::string_view name = each["name"];
            const auto suggests = [&](std::string_view word) { return contains(lowered(name), word); };
            if (!bool(each["own"]) && std::ranges::none_of(std::array{"point", "vec", "seg", "line", "edge"}, suggests))
                continue;
            for (const std::string& list : argument_lists)
                forms.push_back(fmt::format("{}{}({})", dialect_.before_constructor, name, list));
        }
        return forms;
    }

    const Texts& point_forms() {
        if (!points_.empty()) return points_;
        points_ = forms_that_make(constructions({"#, #"}),
                                  [](Json value) { return read_script_result(value).point == probes[0].line1.start; });
        points_.insert(points_.end(), dialect_.points.begin(), dialect_.points.end());
        for (const std::string& maker : texts_in(file_["array_makers"])) points_.push_back(maker + "([#, #])");
        return points_;
    }

    const Texts& segment_forms() {
        if (!segments_.empty()) return segments_;
        const auto with_each_point_form = [&](const Texts& patterns) {
            Texts forms;
            for (const std::string& pattern : patterns) {
                for (const std::string& point : contains(pattern, '@') ? point_forms() : Texts{""})
                    forms.push_back(with_each('@', pattern, [&] { return std::string_view(point); }));
            }
            return forms;
        };
        segments_ = forms_that_make(constructions(with_each_point_form({"@, @", "#, #, #, #"})),
                                    [](Json value) { return !value.is_null(); });
        std::ranges::move(with_each_point_form(dialect_.segments), std::back_inserter(segments_));
        return segments_;
    }

    // A method is called on its first segment, which must be of its own class.
    std::vector<Call> calls_to(Json function) {
        const std::string_view callee = function["callee"], owner = function["owner"];
        Texts plain, filling;
        for (const std::size_t count : argument_counts) {
            if (!takes(function, count)) continue;
            for (const std::string& form : count == 8 ? Texts{"#"} : count == 4 ? point_forms() : segment_forms()) {
                if (!owner.empty() && !form.starts_with(fmt::format("{}{}(", dialect_.before_constructor, owner)))
                    continue;
                const Texts all = arguments_in(form, count);
                const std::string head = owner.empty() ? std::string(callee) : fmt::format("{}.{}", all[0], callee);
                const std::string list =
                    fmt::format("{}", fmt::join(std::span(all).subspan(owner.empty() ? 0 : 1), ", "));
                plain.push_back(fmt::format("{}({})", head, list));
                for (const std::string& call :
                     {fmt::format("{}({}, out)", head, list), fmt::format("{}(out, {})", head, list)}) {
                    for (const std::string& out : dialect_.outputs)
                        filling.push_back(fmt::format(fmt::runtime(dialect_.with_output), call, out));
                }
            }
        }
        std::vector<Call> calls = tried(plain);
        // An argument that was not filled with a point may have been taken for an option, or for a coordinate.
        std::ranges::copy_if(tried(filling), std::back_inserter(calls),
                             [](const Call& call) { return !call.point[0].empty(); });
        const std::string with_numbers = fmt::format("{}({})", callee, fmt::join(number_names, ", "));
        for (Call& call : calls)
            call.may_misread_arguments = !dialect_.wrong_arguments_throw && call.expression != with_numbers;
        return calls;
    }

    std::vector<Call> tried(const Texts& expressions) {
        std::vector<Call> calls;
        for (const Json outcomes : evaluate(expressions, probes))
            calls.push_back(call_with(expressions[calls.size()], outcomes));
        return calls;
    }

    [[nodiscard]] Call call_with(const std::string& expression, Json outcomes) const {
        Call call{.expression = expression, .shown = expression};
        Fit& fit = call.fit;
        std::vector<std::pair<ResultReading, std::string_view>> results;
        for (const Pair* probe = probes; const Json outcome : simdjson::dom::array(outcomes)) {
            const bool meet = relation_of(*probe++) != Relation::apart;
            if (std::string_view error; outcome["threw"].get(error) == simdjson::SUCCESS) {
                fit.error = error;
            } else {
                results.emplace_back(read_script_result(outcome["value"]), outcome["shown"]);
                fit.right += results.back().first.hit == meet ? 1 : 0;
            }
        }
        if (results.empty()) return call;
        fit.answered = results.size();
        for (const auto& [reading, shown] : results) {
            fit.says_yes_and_no = fit.says_yes_and_no || reading.hit != results[0].first.hit;
            fit.notices_arguments =
                fit.notices_arguments || shown != results[0].second || dialect_.wrong_arguments_throw;
        }
        for (const auto& [reading, shown] : results) {
            if (!fit.odd_result && (reading.is_odd || (reading.is_odd_if_always && !fit.says_yes_and_no)))
                fit.odd_result = shown;
        }
        const auto tells = [](const auto& result) {
            return std::pair(result.first.hit, result.first.point.has_value());
        };
        const ResultReading& fullest = std::ranges::max_element(results, {}, tells)->first;
        call.is_hit =
            fmt::format(fmt::runtime(dialect_.is_hit[static_cast<std::size_t>(fullest.by)]), fullest.hit_path);
        if (fullest.point) call.point = {"result" + fullest.point_paths[0], "result" + fullest.point_paths[1]};
        fit.gives_point = fullest.point && std::isfinite(fullest.point->x);
        return call;
    }

    Dialect dialect_;
    const Progress* progress_;
    std::unique_ptr<Harness> harness_;
    simdjson::dom::parser description_parser_, reply_parser_;
    Json file_;
    Texts points_, segments_;
};

}  // namespace

std::unique_ptr<LoadedFile> load_script(Dialect dialect, const Source& source, const Progress* progress) {
    return std::make_unique<ScriptFile>(std::move(dialect), source, progress);
}

}  // namespace segstep
