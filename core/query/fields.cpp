#include "core/query/fields.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/causes/measures.hpp"
#include "core/exact/distance.hpp"
#include "core/judge/margin.hpp"
#include "core/query/tokens.hpp"
#include "core/trace/stage.hpp"

namespace segstep {
namespace {

using Fields = std::vector<Field>;

Value counted_from_one(std::uint64_t index) {
    return index + 1;
}

Value coordinate(const std::optional<Point>& point, double Point::* axis) {
    return point ? Value((*point).*axis) : Value();
}

Value text(std::string_view words) {
    return words.empty() ? Value() : Value(std::string(words));
}

Fields leading_fields() {
    Fields fields{
        {"step", FieldGroup::position, [](const Step& s) { return counted_from_one(s.index); }},
        {"seg1", FieldGroup::position, [](const Step& s) { return counted_from_one(s.seg1); }},
        {"seg2", FieldGroup::position, [](const Step& s) { return counted_from_one(s.seg2); }},
    };
    const auto add_end = [&](const char* x, const char* y, Segment Pair::* line, Point Segment::* end) {
        fields.push_back({x, FieldGroup::coordinate, [=](const Step& s) { return Value((s.given.*line.*end).x); }});
        fields.push_back({y, FieldGroup::coordinate, [=](const Step& s) { return Value((s.given.*line.*end).y); }});
    };
    add_end("x1", "y1", &Pair::line1, &Segment::start);
    add_end("x2", "y2", &Pair::line1, &Segment::end);
    add_end("u1", "v1", &Pair::line2, &Segment::start);
    add_end("u2", "v2", &Pair::line2, &Segment::end);
    return fields;
}

Fields value_fields(Method method) {
    Fields fields;
    for (const std::string_view value : value_names(method)) {
        fields.push_back(
            {std::string(value), FieldGroup::value, [i = fields.size()](const Step& s) { return Value(s.values[i]); }});
    }
    return fields;
}

Fields point_fields() {
    return {{"xi", FieldGroup::point, [](const Step& s) { return coordinate(s.point, &Point::x); }},
            {"yi", FieldGroup::point, [](const Step& s) { return coordinate(s.point, &Point::y); }}};
}

Fields test_fields() {
    Fields fields;
    for (const char* test : {"test1", "test2", "test3", "test4"}) {
        fields.push_back({test, FieldGroup::test, [i = fields.size()](const Step& s) { return Value(s.tests[i]); }});
    }
    return fields;
}

Fields trailing_fields() {
    return {
        {"hit", FieldGroup::hit, [](const Step& s) { return Value(s.hit); }},
        {"relation", FieldGroup::audit, [](const Step& s) { return text(name(s.relation)); }, true,
         names(Relation{}).first(static_cast<std::size_t>(Relation::spike))},
        {"ex", FieldGroup::audit, [](const Step& s) { return coordinate(true_point(s), &Point::x); }},
        {"ey", FieldGroup::audit, [](const Step& s) { return coordinate(true_point(s), &Point::y); }},
        {"verdict", FieldGroup::audit, [](const Step& s) { return text(name(s.verdict)); }, true, names(Verdict{})},
        {"cause", FieldGroup::audit, [](const Step& s) { return text(name(s.cause)); }, true, names(Cause{})},
        {"sentence", FieldGroup::audit, [](const Step& s) { return text(sentence(s)); }, true},
    };
}

// Doubles are good to ten digits unless the gap is tiny beside the coordinates.
Value clearance(const Step& step) {
    if (step.verdict == Verdict::invalid) return {};
    const Measures m(step.given);
    const bool is_sure = m.clearance > m.magnitude * 0x1p-16 && m.magnitude < 1e100 && m.magnitude > 1e-100;
    return is_sure ? m.clearance : clearance_of(step.given).distance;
}

Value point_error_of(const Step& step) {
    if (step.hit && step.point && !is_finite(*step.point)) return infinity;
    const auto distance = point_distance(step);
    return distance ? Value(*distance) : Value();
}

Fields measure_fields() {
    return {{"clearance", FieldGroup::measure, clearance}, {"error", FieldGroup::measure, point_error_of}};
}

Fields name_fields(const Trace& trace) {
    const auto name_of = [&trace](std::size_t which) {
        return [&trace, which](const Step& s) {
            return text(stage_of(trace).names_of(trace.log()->rows[s.index].frame, s.seg1, s.seg2)[which]);
        };
    };
    if (trace.log()->path_frames.empty() || trace.log()->texts.size() == 1) return {};
    return {{"name1", FieldGroup::logged, name_of(0), true}, {"name2", FieldGroup::logged, name_of(1), true}};
}

Fields joined(std::initializer_list<Fields> parts) {
    Fields fields;
    for (const Fields& part : parts) fields.insert(fields.end(), part.begin(), part.end());
    return fields;
}

Value logged_value(const Log& log, const LogRow& row, std::uint32_t value_name) {
    const std::span<const LogValue> values = log.values_of(row);
    const auto found = std::ranges::find(values, value_name, &LogValue::name);
    return found == values.end() ? Value() : found->text != 0 ? Value(log.texts[found->text]) : Value(found->value);
}

Fields logged_fields(const Log& log) {
    Fields fields{
        {"frame", FieldGroup::logged,
         [&log](const Step& s) { return frame_number(log.frames[log.rows[s.index].frame]); }},
        {"at", FieldGroup::logged, [&log](const Step& s) { return text(log.sources[log.rows[s.index].at]); }, true},
        {"precision", FieldGroup::logged, [&log](const Step& s) { return text(name(log.rows[s.index].precision)); },
         true, names(Precision{})},
    };
    std::set<std::string> taken{"wrong", "missed", "phantom", "true", "false"};  // expressions have these
    for (const Field& field : joined({leading_fields(), fields, point_fields(), trailing_fields()}))
        taken.insert(field.name);
    for (std::uint32_t i = 0; i < log.value_names.size(); ++i) {
        std::string spelling = log.value_names[i];
        while (spelling.empty() || !taken.insert(as_identifier(spelling)).second) spelling.insert(0, "values_");

        fields.push_back({spelling,
                          FieldGroup::logged,
                          [&log, i](const Step& s) { return logged_value(log, log.rows[s.index], i); },
                          i < log.value_is_text.size() && log.value_is_text[i],
                          {},
                          true});
    }
    return fields;
}

}  // namespace

Value frame_number(const LogFrame& frame) {
    if (!frame.number) return {};
    const double number = *frame.number;
    const bool counts = number >= 0 && number < 0x1p64 && number == std::floor(number);
    return counts ? Value(static_cast<std::uint64_t>(number)) : Value(number);
}

std::vector<Field> step_fields(Method method) {
    return joined(
        {leading_fields(), value_fields(method), point_fields(), test_fields(), trailing_fields(), measure_fields()});
}

std::vector<Field> step_fields(const Settings& settings) {
    if (settings.function == nullptr) return step_fields(settings.method);
    return joined({leading_fields(), point_fields(), trailing_fields(), measure_fields()});
}

std::vector<Field> step_fields(const Trace& trace) {
    const Log* log = trace.log();
    if (const Scene* scene = trace.scene()) {
        const auto time = [scene](const Step& s) {
            const double ms = scene->time_of(scene->start_of(s.seg2) + 1);
            return std::isnan(ms) ? Value() : Value(ms);
        };
        return joined({step_fields(trace.settings()), {{"time", FieldGroup::measure, time}}});
    }
    if (!log->has_verdicts) return step_fields(trace.settings());
    Fields fields = joined({leading_fields(), logged_fields(*log), point_fields(), trailing_fields()});
    for (const Field& field :
         joined({measure_fields(), name_fields(trace)})) {  // the log's own values keep their names
        if (std::ranges::count(fields, field.name, &Field::name) == 0) fields.push_back(field);
    }
    return fields;
}

}  // namespace segstep
