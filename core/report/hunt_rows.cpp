#include "core/report/hunt_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/causes/verdict_words.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/predicate.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

constexpr std::size_t severity_width = 9, cause_width = 12;  // each holds the longest name and a space

std::string lettered_ends_text(const ShapePair& pair, Precision precision) {
    if (!pair.segments()) return pair_text(pair, precision);
    const auto [a, b, c, d] = pair.segments()->ends();
    return fmt::format("AB {}-{} and CD {}-{}", exact_text(a, precision), exact_text(b, precision),
                       exact_text(c, precision), exact_text(d, precision));
}

std::string marked_lines(const ChangedLines& changed, std::size_t indent) {
    std::string text;
    for (auto [mark, lines] : {std::pair<char, std::string_view>('-', changed.before), {'+', changed.after}}) {
        while (!lines.empty())
            text += fmt::format("{:{}}{} {}\n", "", indent, mark, printable_source(trimmed(take_line(lines))));
    }
    return text;
}

// A wrong value says more than all those that the line names.
std::string values_at(const RunLine& line) {
    const auto wrong = std::ranges::find_if(
        line.values, [](const Variable& each) { return each.meaning && !each.meaning->should_be.empty(); });
    return wrong != line.values.end() ? wrong->equation() : line.involving;
}

std::string text_in_full(const Failure& failure) {
    constexpr std::size_t indent = severity_width + cause_width;
    const Step& step = failure.step;
    const VerdictWords words = words_for(step);
    std::string text = wrapped(words.reason, indent);
    text.replace(0, indent,
                 fmt::format("{:<{}}{:<{}}", name(failure.severity), severity_width, name(step.cause), cause_width));
    const auto add_line = [&](const std::string& line) { text += std::string(indent, ' ') + printable(line) + '\n'; };
    add_line("The pair is " + lettered_ends_text(step.pair(), step.settings.precision) + '.');
    if (const auto twin = step.diagnosis->twin_pair())
        add_line("It gets a similar pair right: " + lettered_ends_text(*twin, step.settings.precision) + '.');
    for (const ChangedLines& changed : failure.fix) {
        add_line(fmt::format("{}:{}   is the line to change:", without_folders(changed.file), changed.line));
        text += marked_lines(changed, indent);
    }
    if (failure.line && failure.fix.empty()) {
        add_line(place_text(*failure.line) + "   " + failure.line->text);
        text += wrapped(values_at(*failure.line), indent + 2) + wrapped(as_sentence(failure.line->mark), indent + 2);
    }
    return text + wrapped(paragraph_of({words.details, step.diagnosis->advice}), indent);
}

std::string causes_with(Severity severity, std::span<const std::pair<Severity, Cause>> causes) {
    std::vector<std::string_view> words;
    for (const auto& [own, cause] : causes) {
        if (own == severity && std::ranges::count(words, name(cause)) == 0) words.push_back(name(cause));
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

// The crash that ended a hunt is always given in full.
std::string table_of(const Hunt& hunt, bool in_full) {
    std::vector<std::string> parts;
    std::vector<std::pair<Severity, Cause>> folded;
    for (const Failure& failure : hunt.failures) {
        if (in_full || failure.severity == Severity::serious ||
            (!hunt.is_finished && failure.step.cause == Cause::crash)) {
            parts.push_back(text_in_full(failure));
        } else {
            folded.emplace_back(failure.severity, failure.step.cause);
        }
    }
    std::string text = fmt::format("{}", fmt::join(parts, "\n"));
    for (const Severity severity : {Severity::edge, Severity::slight}) {
        if (const std::string causes = causes_with(severity, folded); !causes.empty())
            text += fmt::format("{:<{}}{}\n", name(severity), severity_width, causes);
    }
    return text;
}

std::vector<Column> hunt_columns() {
    std::vector<Column> columns{{"cause"}, {"verdict"}, {"relation"}, {"sentence"}};
    for (const std::string_view number : number_names) columns.push_back({std::string(number)});
    columns.insert(columns.end(), {{"twin"},
                                   {"file"},
                                   {"line"},
                                   {"text"},
                                   {"function"},
                                   {"rate"},
                                   {"among"},
                                   {"severity"},
                                   {"code"},
                                   {"result"},
                                   {"fix"},
                                   {"shape1"},
                                   {"shape2"}});
    return columns;
}

Value twin_field(const Diagnosis& diagnosis) {
    if (const auto& twin = diagnosis.twin_shapes)
        return JsonText{fmt::format("[{},{}]", shape_json(twin->first), shape_json(twin->second))};
    if (!diagnosis.twin) return {};
    std::vector<std::string> numbers;
    for (const double number : numbers_of(*diagnosis.twin)) numbers.push_back(exact_text(number));
    return JsonText{fmt::format("[{}]", fmt::join(numbers, ","))};
}

Row fields_of(const Failure& failure, const std::string& code, const std::string& function) {
    const Step& step = failure.step;
    Row row{text_of(name(step.cause)), text_of(name(step.verdict)), text_of(name(step.relation)), failure.sentence};
    for (const double number : numbers_of(step.given)) row.push_back(step.shapes ? Value() : Value(number));
    row.push_back(twin_field(*step.diagnosis));
    std::string fix;
    for (const ChangedLines& changed : failure.fix) fix += marked_lines(changed, 0);
    const RunLine line = failure.line.value_or(RunLine{});
    row.insert(row.end(), {text_of(line.file), failure.line ? Value(std::uint64_t{line.number}) : Value(),
                           text_of(line.text), text_of(function), failure.rate.share(), failure.rate.among,
                           text_of(name(failure.severity)), text_of(code), Value(), text_of(fix)});
    const ShapePair pair = step.pair();
    for (const Shape& shape : {pair.first, pair.second}) row.push_back(shape_value(shape));
    return row;
}

// A file's row has the columns of the others, so that csv can hold both.
Row fields_of(const HuntedFile& file) {
    const std::vector<Column> columns = hunt_columns();
    Row row(columns.size());
    const auto set = [&](std::string_view column, std::string_view text) {
        row[std::ranges::find(columns, column, &Column::name) - columns.begin()] = text_of(text);
    };
    set("sentence", file.error);
    set("function", fmt::format("{}", fmt::join(file.functions, ", ")));
    if (!file.causes.empty()) set("severity", name(std::ranges::min(file.causes).first));
    set("code", file.code);
    set("result", name(file.result));
    return row;
}

}  // namespace

std::span<const std::string_view> names(HuntResult) {
    static constexpr std::array<std::string_view, 4> words{"passed", "failed", "unfinished", "error"};
    return words;
}

std::string ends_text(const Pair& pair, Precision precision) {
    const auto [a, b, c, d] = pair.ends();
    return fmt::format("{}-{} and {}-{}", exact_text(a, precision), exact_text(b, precision), exact_text(c, precision),
                       exact_text(d, precision));
}

HuntWriter::HuntWriter(Format format, Sink sink, bool in_full) : sink_(std::move(sink)), in_full_(in_full) {
    if (format != Format::table) rows_.emplace(hunt_columns(), format, sink_);
}

void HuntWriter::write_heading(std::string_view heading) {
    sink_(fmt::format("{}{}\n", std::exchange(has_heading_, true) ? "\n" : "", printable(heading)));
}

void HuntWriter::write(const Hunt& hunt, const std::string& code, const std::string& function) {
    if (!rows_) return sink_(table_of(hunt, in_full_));
    for (const Failure& failure : hunt.failures) rows_->write(fields_of(failure, code, function));
}

void HuntWriter::write_summary(std::span<const HuntedFile> files) {
    if (rows_) {
        for (const HuntedFile& file : files) rows_->write(fields_of(file));
        return;
    }
    if (has_heading_) sink_("\n");
    std::vector<Column> columns;
    for (const char* const column : {"code", "result", "serious", "edge", "slight"})
        columns.push_back({column, Column::Style::text});
    RowWriter table(columns, Format::table, sink_);
    for (const HuntedFile& file : files) {
        Row row{file.code, text_of(name(file.result))};
        for (const Severity severity : {Severity::serious, Severity::edge, Severity::slight})
            row.push_back(text_of(causes_with(severity, file.causes)));
        table.write(row);
    }
    table.finish();
}

void HuntWriter::finish() {
    if (rows_) rows_->finish();
}

void write_failures_as_tests(std::span<const Failure> failures, const Predicate& predicate, const Sink& sink) {
    TestWriter tests(predicate, sink);
    for (const Failure& failure : failures) tests.write(failure.step);
    if (!failures.empty()) tests.finish();
}

}  // namespace segstep
