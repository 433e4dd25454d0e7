#include "core/code/compiled/shape_trials.hpp"

#include "core/code/calls/shape_trial.hpp"
#include "core/code/compiled/c_program.hpp"

namespace segstep {

std::function<std::vector<ShapeSpelling>(const std::string&)> CShapeTrials::offer(std::vector<CShapeSpelling> calls) {
    const std::size_t first = calls_.size();
    for (CShapeSpelling& call : calls) {
        call.shapes.spelling.place = calls_.size();
        calls_.push_back(std::move(call));
    }
    return [this, first, end = calls_.size()](const std::string& /*more_reads*/) {
        if (first < end && !harness_) build();
        std::vector<ShapeSpelling> spellings;
        for (std::size_t i = first; i < end; ++i) {
            if (!pieces_[i].empty()) spellings.push_back(calls_[i].shapes);
        }
        return spellings;
    };
}

void CShapeTrials::build() {
    pieces_.reserve(calls_.size());
    for (const CShapeSpelling& call : calls_) pieces_.push_back({trial_piece(call, compiler_.is_c())});
    const auto ending = [&](const Compiler::Pieces& left) { return trial_entry_point(left, false, compiler_.is_c()); };
    harness_ = std::make_unique<Harness>(HarnessCommand{{compiler_.build_for_trials(pieces_, ending)}});
}

std::vector<Outcome> CShapeTrials::outcomes(const ShapeSpelling& spelling, const ShapeLayout& layout,
                                            std::span<const ShapePair> pairs, bool is_uninvited) {
    harness_->order(std::to_string(spelling.spelling.place));
    return harness_->outcomes(lists_for_trial(spelling, layout, pairs), is_uninvited, progress_);
}

}  // namespace segstep
