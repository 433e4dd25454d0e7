#include "core/report/hunt_rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/predicates/predicate.hpp"
#include "core/report/rows.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

void write_as_text(const Failure& failure, const Sink& sink) {
    constexpr std::size_t indent = 13;
    const Step& step = failure.step;
    std::string text = wrapped(failure.sentence, indent);
    text.replace(0, name(step.cause).size(), name(step.cause));
    const auto add_line = [&](const std::string& line) { text += std::string(indent, ' ') + printable(line) + '\n'; };
    const std::string_view said = step.verdict == Verdict::right ? "its point is off" : name(step.verdict);
    add_line(fmt::format("{}: {}, {}", ends_text(step.given, step.settings.precision), name(step.relation), said));
    if (step.diagnosis->twin) add_line(ends_text(*step.diagnosis->twin, step.settings.precision) + ": its twin, right");
    if (failure.line) add_line(place_text(*failure.line) + "   " + failure.line->text);
    if (failure.line && !failure.line->involving.empty()) text += wrapped(failure.line->involving, indent + 2);
    sink(text);
}

Row fields_of(const Failure& failure) {
    const Step& step = failure.step;
    Row row{text_of(name(step.cause)), text_of(name(step.verdict)), text_of(name(step.relation)), failure.sentence};
    std::ranges::copy(numbers_of(step.given), std::back_inserter(row));
    std::vector<std::string> twin;
    for (const double number : numbers_of(step.diagnosis->twin.value_or(Pair{}))) twin.push_back(exact_text(number));
    row.push_back(step.diagnosis->twin ? Value(JsonText{fmt::format("[{}]", fmt::join(twin, ","))}) : Value());
    const RunLine line = failure.line.value_or(RunLine{});
    row.insert(row.end(),
               {text_of(line.file), failure.line ? Value(std::uint64_t{line.number}) : Value(), text_of(line.text)});
    return row;
}

}  // namespace

std::string ends_text(const Pair& pair, Precision precision) {
    const auto [a, b, c, d] = pair.ends();
    return fmt::format("{}-{} and {}-{}", exact_text(a, precision), exact_text(b, precision), exact_text(c, precision),
                       exact_text(d, precision));
}

std::string place_text(const RunLine& line) {
    return line.file.empty() ? fmt::format("line {}", line.number)
                             : fmt::format("{}:{}", std::filesystem::path(line.file).filename().string(), line.number);
}

void write_failures(std::span<const Failure> failures, const Predicate& predicate, Format format, const Sink& sink) {
    if (format == Format::doctest) {
        TestWriter tests(predicate, sink);
        for (const Failure& failure : failures) tests.write(failure.step);
        if (!failures.empty()) tests.finish();
    } else if (format == Format::table) {
        for (const Failure& failure : failures) {
            if (&failure != failures.data()) sink("\n");
            write_as_text(failure, sink);
        }
    } else {
        std::vector<Column> columns{{"cause"}, {"verdict"}, {"relation"}, {"sentence"}};
        for (const std::string_view number : number_names) columns.push_back({std::string(number)});
        columns.insert(columns.end(), {{"twin"}, {"file"}, {"line"}, {"text"}});
        RowWriter rows(columns, format, sink);
        for (const Failure& failure : failures) rows.write(fields_of(failure));
        rows.finish();
    }
}

}  // namespace segstep
