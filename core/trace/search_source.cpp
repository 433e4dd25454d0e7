#include "core/trace/search_source.hpp"

#include <algorithm>

namespace segstep {
namespace {

class SearchSource final : public SceneSource {
public:
    using SceneSource::SceneSource;

    [[nodiscard]] const SearchRun* run() const { return run_.get(); }

    [[nodiscard]] StepIndex size() const override { return pairs().size(); }
    [[nodiscard]] SegmentIndex head_count() const override { return static_cast<SegmentIndex>(first_steps_.size()); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const override { return pairs()[step].newer; }

    [[nodiscard]] StepRange steps_of(SegmentIndex head) const override {
        StepRange steps{first_steps_[head], first_steps_[head]};
        while (steps.end < size() && head_of(steps.end) == head) ++steps.end;
        return steps;
    }

    [[nodiscard]] Candidate segments_at(StepIndex step) const override {
        return {step, pairs()[step].older, pairs()[step].newer};
    }

    [[nodiscard]] std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const override {
        const auto found = std::ranges::find(pairs().subspan(first_steps_[newer]), ComparedPair{older, newer});
        return found == pairs().end() ? std::nullopt : std::optional<StepIndex>(found - pairs().begin());
    }

    void take_batches(StepRange& range, std::size_t limit, std::vector<Batch>& batches) const override {
        for (batches.clear(); !range.empty() && batches.size() < limit; ++range.begin) {
            const auto [older, newer] = pairs()[range.begin];
            batches.push_back({newer, {older, older + 1}, range.begin});
        }
    }

private:
    [[nodiscard]] std::span<const ComparedPair> pairs() const {
        return run_ ? run_->pairs() : std::span<const ComparedPair>();
    }

    // A new segment can change any step, so the search is run afresh.
    StepIndex add_heads(Progress* progress) override {
        const Search search = settings().search;
        run_ = (search == Search::boxes  ? run_boxes
                : search == Search::grid ? run_grid
                                         : run_sweep)(*scene(), settings(), progress);
        first_steps_.assign(scene()->segment_count(), 0);
        for (auto step = static_cast<std::uint32_t>(size()); step-- > 0;) first_steps_[head_of(step)] = step;
        if (AnswerSheet* sheet = answers())
            sheet->ask({0, size()}, [&](StepIndex step) { return pair_at(step); }, progress);
        return 0;
    }

    std::unique_ptr<SearchRun> run_;
    std::vector<std::uint32_t> first_steps_;  // of each head; 0 if it has none
};

}  // namespace

std::unique_ptr<SceneSource> search_source(std::shared_ptr<const Scene> scene, const Settings& settings) {
    return std::make_unique<SearchSource>(std::move(scene), settings);
}

const SearchRun* search_run_of(const Trace& trace) {
    const auto* source = dynamic_cast<const SearchSource*>(&trace.source());
    return source != nullptr ? source->run() : nullptr;
}

}  // namespace segstep
