#include "core/query/untested_fields.hpp"
#include "core/trace/trace.hpp"

#include <algorithm>

namespace segstep {

namespace {

// Whether the one that was looking did hit something else: that tells a search that stops early from one that skips.
Field had_hit_field(const Trace& trace) {
    auto hits = std::make_shared<std::vector<std::pair<StepIndex, SegmentIndex>>>();
    for (const LogRow& row : trace.log()->rows) {
        if (row.hit) hits->insert(hits->end(), {{row.frame, row.seg1}, {row.frame, row.seg2}});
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

Step step_for(const Subject& subject, const Untested& untested) {
    const auto& [seg1, seg2, relation] = untested.crossing;
    const Pair pair = subject.pair(untested.frame, seg1, seg2);
    return {{pair, pair}, untested.frame, seg1, seg2, {}, relation, Verdict::missed};
}

std::vector<Field> untested_fields(const Trace& trace) {
    std::vector<Field> fields{
        {"frame", FieldGroup::logged, [&trace](const Step& s) { return frame_number(trace.log()->frames[s.index]); }}};
    for (const Field& field : step_fields(Method::exact)) {
        const bool of_pair = field.group == FieldGroup::position || field.group == FieldGroup::coordinate;
        if (of_pair ? field.name != "step" : field.name == "relation" || field.name == "ex" || field.name == "ey")
            fields.push_back(field);
    }
    for (const std::size_t which : {0, 1}) {
        const auto read = [&trace, which](const Step& s) {
            const std::string name =
                trace.subject().objects()->names_of(static_cast<FrameIndex>(s.index), s.seg1, s.seg2)[which];
            return name.empty() ? Value() : Value(name);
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
