#include "core/trace/taken_rows.hpp"

#include <fmt/format.h>

#include "core/exact/shape_outline.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/function.hpp"

namespace segstep {
namespace {

// A concave polygon is of another kind than `convex`. A shape that had a flaw as it was logged is kept, to be refused.
bool is_taken_as(const ShapePair& pair, ShapeKinds kinds) {
    if (pair.kinds() == kinds) return true;
    if (pair.kinds() == ShapeKinds{kinds[1], kinds[0]}) return false;
    const auto first = as_kind(pair.first, kinds[0]), second = as_kind(pair.second, kinds[1]);
    return first && second && (!has_flaw({*first, *second}) || has_flaw(pair));
}

}  // namespace

std::shared_ptr<const Log> rows_taken(std::shared_ptr<const Log> log, const Settings& settings) {
    if (settings.function == nullptr || log->rows.empty()) return log;
    const Function::Facts& function = settings.function->facts();
    if (!log->has_shapes && function.kinds == two_segments) return log;
    auto taken = std::make_shared<Log>(*log);
    taken->rows.clear();
    for (LogRow row : log->rows) {
        const ShapePair pair = log->shapes_of(row);
        const bool is_in_order = is_taken_as(pair, function.kinds);
        if (!is_in_order && !is_taken_as({pair.second, pair.first}, function.kinds)) {
            taken->set_aside.push_back(row);
            continue;
        }
        if (!is_in_order) {
            std::swap(row.seg1, row.seg2);
            std::swap(row.reversed1, row.reversed2);
        }
        taken->rows.push_back(row);
    }
    if (!taken->rows.empty()) return taken;
    throw Error(fmt::format("{} tests {}, and not {}{}", function.name, kinds_text(function.kinds),
                            kinds_text(log->shapes_of(log->rows.front()).kinds()),
                            log->rows.size() > 1 ? ", nor any other pair here" : ""));
}

}  // namespace segstep
