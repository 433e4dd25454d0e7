// Keeps the playground's verdict map up to date: coarse at once, and then sharper, in the background.
#pragma once

#include <memory>
#include <optional>

#include "ui/picture/verdict_map.hpp"
#include "ui/state/job.hpp"

namespace segstep::ui {

class VerdictMapper {
public:
    [[nodiscard]] std::optional<std::size_t> end() const { return end_; }  // that is mapped, if any
    void choose(std::optional<std::size_t> end);

    [[nodiscard]] const VerdictMap* map() const { return map_.get(); }  // the latest, which may be of another view
    void refresh(const Pair& pair, const Settings& settings, const View& view, const Palette& palette);
    void collect() { job_.collect(); }
    [[nodiscard]] bool busy() const { return job_.running(); }

private:
    void start(const VerdictMap::Question& question, int grain, const Palette& palette);

    std::optional<std::size_t> end_;
    std::shared_ptr<const VerdictMap> map_;
    bool sharpening_ = false;
    Job job_;
};

}  // namespace segstep::ui
