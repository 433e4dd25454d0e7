#include "core/report/catches.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/causes/function.hpp"
#include "core/report/rows.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

void write_for_people(const Catch& caught, const Sink& sink) {
    constexpr std::size_t indent = 13;
    const Step& step = caught.step;
    std::string text = wrapped(caught.sentence, indent);
    text.replace(0, name(step.cause).size(), name(step.cause));
    const auto add_line = [&](const std::string& line) { text += std::string(indent, ' ') + printable(line) + '\n'; };
    const std::string_view said = step.verdict == Verdict::right ? "its point is off" : name(step.verdict);
    add_line(fmt::format("{}: {}, {}", ends_text(step.given, step.settings.precision), name(step.relation), said));
    if (step.diagnosis->twin) add_line(ends_text(*step.diagnosis->twin, step.settings.precision) + ": its twin, right");
    if (caught.line) add_line(place_text(*caught.line) + "   " + caught.line->text);
    if (caught.line && !caught.line->involving.empty()) text += wrapped(caught.line->involving, indent + 2);
    sink(text);
}

Row fields_of(const Catch& caught) {
    const Step& step = caught.step;
    Row row{text_of(name(step.cause)), text_of(name(step.verdict)), text_of(name(step.relation)), caught.sentence};
    for (const Point end : step.given.ends()) row.insert(row.end(), {end.x, end.y});
    std::vector<std::string> twin;
    for (const Point end : step.diagnosis->twin.value_or(Pair{}).ends())
        twin.insert(twin.end(), {exact_text(end.x), exact_text(end.y)});
    row.push_back(step.diagnosis->twin ? Value(JsonText{fmt::format("[{}]", fmt::join(twin, ","))}) : Value());
    const RunLine line = caught.line.value_or(RunLine{});
    row.insert(row.end(),
               {text_of(line.file), caught.line ? Value(std::uint64_t{line.number}) : Value(), text_of(line.text)});
    return row;
}

}  // namespace

std::string ends_text(const Pair& pair, Precision precision) {
    const auto point = [&](Point p) {
        return fmt::format("({}, {})", exact_text(p.x, precision), exact_text(p.y, precision));
    };
    return fmt::format("{}-{} and {}-{}", point(pair.line1.start), point(pair.line1.end), point(pair.line2.start),
                       point(pair.line2.end));
}

std::string place_text(const RunLine& line) {
    return line.file.empty() ? fmt::format("line {}", line.number)
                             : fmt::format("{}:{}", std::filesystem::path(line.file).filename().string(), line.number);
}

void write_catches(std::span<const Catch> catches, Format format, const Sink& sink) {
    if (format == Format::doctest) {
        std::vector<Step> steps;
        for (const Catch& caught : catches) steps.push_back(caught.step);
        if (!steps.empty() && steps[0].settings.function != nullptr)
            return sink(steps[0].settings.function->tests_for(steps));
        for (const Step& step : steps) sink(&step == steps.data() ? as_doctest(step) : doctest_case(step));
    } else if (format == Format::table) {
        for (const Catch& caught : catches) {
            if (&caught != catches.data()) sink("\n");
            write_for_people(caught, sink);
        }
    } else {
        RowWriter rows({{"cause"},
                        {"verdict"},
                        {"relation"},
                        {"sentence"},
                        {"x1"},
                        {"y1"},
                        {"x2"},
                        {"y2"},
                        {"u1"},
                        {"v1"},
                        {"u2"},
                        {"v2"},
                        {"twin"},
                        {"file"},
                        {"line"},
                        {"text"}},
                       format, sink);
        for (const Catch& caught : catches) rows.write(fields_of(caught));
        rows.finish();
    }
}

}  // namespace segstep
