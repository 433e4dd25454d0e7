#include "core/query/fields.hpp"

#include <algorithm>
#include <set>

#include "core/exact/distance.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/measures.hpp"
#include "core/model/shape_text.hpp"
#include "core/query/expression.hpp"
#include "core/query/tokens.hpp"
#include "core/trace/trace.hpp"

namespace segstep {
namespace {

using Fields = std::vector<Field>;

Value coordinate(const std::optional<Point>& point, double Point::* axis) {
    return point ? Value((*point).*axis) : Value();
}

Fields position_fields() {
    return {
        {"step", FieldGroup::position, [](const Step& s) { return number_of(s.index); }},
        {"seg1", FieldGroup::position, [](const Step& s) { return number_of(s.seg1); }},
        {"seg2", FieldGroup::position, [](const Step& s) { return number_of(s.seg2); }},
    };
}

Fields leading_fields() {
    Fields fields = position_fields();
    for (std::size_t i = 0; i < number_names.size(); ++i) {
        fields.push_back({std::string(number_names[i]), FieldGroup::coordinate,
                          [i](const Step& s) { return s.shapes ? Value() : Value(numbers_of(s.given)[i]); }});
    }
    return fields;
}

Fields leading_fields_of_shapes() {
    Fields fields = position_fields();
    fields.push_back(
        {"shape1", FieldGroup::coordinate, [](const Step& s) { return shape_value(s.pair().first); }, true});
    fields.push_back(
        {"shape2", FieldGroup::coordinate, [](const Step& s) { return shape_value(s.pair().second); }, true});
    return fields;
}

Fields leading_fields(const Subject& subject) {
    return subject.has_shapes() ? leading_fields_of_shapes() : leading_fields();
}

Fields kind_fields(const Subject& subject) {
    if (!subject.has_shapes()) return {};
    const auto kind = [](std::size_t which) {
        return [which](const Step& s) { return text_of(name((s.shapes ? s.shapes->kinds() : two_segments)[which])); };
    };
    return {{"kind1", FieldGroup::measure, kind(0), true, names(ShapeKind{})},
            {"kind2", FieldGroup::measure, kind(1), true, names(ShapeKind{})}};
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
    static constexpr std::array<std::string_view, 5> relations_of_steps{"apart", "cross", "touch", "overlap", "inside"};
    return {
        {"hit", FieldGroup::hit, [](const Step& s) { return Value(s.hit); }},
        {"relation", FieldGroup::audit, [](const Step& s) { return text_of(name(s.relation)); }, true,
         relations_of_steps},
        {"ex", FieldGroup::audit, [](const Step& s) { return coordinate(true_point(s), &Point::x); }},
        {"ey", FieldGroup::audit, [](const Step& s) { return coordinate(true_point(s), &Point::y); }},
        {"verdict", FieldGroup::audit, [](const Step& s) { return text_of(name(s.verdict)); }, true, names(Verdict{})},
        {"cause", FieldGroup::audit, [](const Step& s) { return text_of(name(s.cause)); }, true, names(Cause{})},
        {"sentence", FieldGroup::audit, [](const Step& s) { return text_of(sentence(s)); }, true},
    };
}

// Doubles are good to ten digits unless the gap is tiny beside the coordinates.
Value clearance(const Step& step) {
    if (step.verdict == Verdict::invalid) return {};
    if (step.shapes) {
        if (step.relation == Relation::apart) return gap_of(*step.shapes).distance;
        return step.relation == Relation::touch ? Value(0.0) : Value();
    }
    const Measures m(step.given);
    const bool is_sure = m.clearance > m.magnitude * 0x1p-16 && m.magnitude < 1e100 && m.magnitude > 1e-100;
    return is_sure ? m.clearance : clearance_of(step.given).distance;
}

Value point_error_of(const Step& step) {
    if (step.hit && step.point && !is_finite(*step.point)) return infinity;
    const auto distance = step.shapes ? std::nullopt : point_distance(step);  // areas share no one point
    return distance ? Value(*distance) : Value();
}

Fields measure_fields() {
    return {{"clearance", FieldGroup::measure, clearance}, {"error", FieldGroup::measure, point_error_of}};
}

Fields joined(std::initializer_list<Fields> parts) {
    Fields fields;
    for (const Fields& part : parts) fields.insert(fields.end(), part.begin(), part.end());
    return fields;
}

// Whether the path that was searching for hits did hit something else in that frame. This tells a search that stopped
// at its first hit from one that skipped the pair.
Field had_hit_field(const Trace& trace) {
    auto hits = std::make_shared<std::vector<std::pair<StepIndex, SegmentIndex>>>();
    for (const auto* rows : {&trace.log()->rows, &trace.log()->set_aside}) {
        for (const LogRow& row : *rows) {
            if (row.hit) hits->insert(hits->end(), {{row.frame, row.seg1}, {row.frame, row.seg2}});
        }
    }
    std::ranges::sort(*hits);
    return {"had_hit", FieldGroup::logged, [&trace, hits](const Step& s) {
                const auto looked_and_hit = [&](SegmentIndex segment, const LogPath* path) {
                    return path != nullptr && (path->layer == 0 || path->against != 0) &&
                           std::ranges::binary_search(*hits, std::pair(s.index, segment));
                };
                const auto [first, second] =
                    trace.subject().objects()->parts_of(static_cast<FrameIndex>(s.index), s.seg1, s.seg2);
                return Value(looked_and_hit(s.seg1, first.path) || looked_and_hit(s.seg2, second.path));
            }};
}

}  // namespace

std::vector<Field> step_fields(Method method) {
    return joined(
        {leading_fields(), value_fields(method), point_fields(), test_fields(), trailing_fields(), measure_fields()});
}

std::vector<Field> step_fields(const Predicate& predicate, ShapeKinds kinds) {
    if (kinds != two_segments)
        return joined({leading_fields_of_shapes(), point_fields(), trailing_fields(), measure_fields()});
    if (predicate.formulas() != nullptr) return step_fields(predicate.settings().method);
    return joined({leading_fields(), point_fields(), trailing_fields(), measure_fields()});
}

std::vector<Field> step_fields(const Trace& trace) {
    std::set<std::string> taken{"wrong", "missed", "phantom", "true", "false"};  // expressions have these
    const Subject& subject = trace.subject();
    const Fields leading = leading_fields(subject);
    for (const Field& field : joined({leading, point_fields(), trailing_fields()})) taken.insert(field.name);
    Fields recorded = subject.recorded_fields();
    for (Field& field : recorded) {
        while (field.name.empty() || !taken.insert(as_identifier(field.name)).second) field.name.insert(0, "values_");
    }
    Fields fields = recorded.empty() && !subject.has_shapes()
                        ? step_fields(trace.predicate())
                        : joined({leading, recorded, point_fields(), trailing_fields()});
    for (const Field& field : joined({measure_fields(), kind_fields(subject), subject.segment_fields()})) {
        if (std::ranges::count(fields, field.name, &Field::name) == 0) fields.push_back(field);
    }
    return fields;
}

Step step_for(const Subject& subject, const Untested& untested) {
    const auto& [seg1, seg2, relation] = untested.crossing;
    const Pair pair = subject.pair(untested.frame, seg1, seg2);
    Step step{{pair, pair}, untested.frame, seg1, seg2, {}, relation, Verdict::missed};
    if (ShapePair shapes = subject.shapes(untested.frame, seg1, seg2); !shapes.segments())
        step.shapes = std::make_shared<const ShapePair>(std::move(shapes));
    return step;
}

std::vector<Field> untested_fields(const Trace& trace) {
    std::vector<Field> fields{
        {"frame", FieldGroup::logged, [&trace](const Step& s) { return frame_number(trace.log()->frames[s.index]); }}};
    for (const Field& field : joined({leading_fields(trace.subject()), trailing_fields()})) {
        const bool of_pair = field.group == FieldGroup::position || field.group == FieldGroup::coordinate;
        if (of_pair ? field.name != "step" : field.name == "relation" || field.name == "ex" || field.name == "ey")
            fields.push_back(field);
    }
    for (const std::size_t which : {0, 1}) {
        const auto read = [&trace, which](const Step& s) {
            return text_of(
                trace.subject().objects()->names_of(static_cast<FrameIndex>(s.index), s.seg1, s.seg2)[which]);
        };
        fields.push_back({which == 0 ? "name1" : "name2", FieldGroup::logged, read, true});
    }
    fields.push_back(had_hit_field(trace));
    return fields;
}

Expression untested_condition(std::string_view text, const Trace& trace) {
    std::vector<Field> fields = untested_fields(trace);
    for (Field field : step_fields(trace)) {
        if (std::ranges::count(fields, field.name, &Field::name) > 0) continue;
        const bool is_computed = field.group == FieldGroup::value || field.group == FieldGroup::test;
        if (is_computed || field.group == FieldGroup::logged || field.name == "step" || field.name == "sentence")
            field.read = [](const Step&) { return Value(); };
        fields.push_back(std::move(field));
    }
    return {text, std::move(fields)};
}

}  // namespace segstep
