#include "ui/state/verdict_mapper.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep::ui {
namespace {

constexpr int coarsest_grain = 9;  // pixels; each pass has a third of the one before

}  // namespace

void VerdictMapper::choose(std::optional<std::size_t> end) {
    job_.cancel();
    map_.reset();
    end_ = end;
}

// A coarse pass is left to finish, so that some map keeps arriving while the view or an end is dragged.
void VerdictMapper::refresh(const Pair& pair, const Settings& settings, const View& view, const Palette& palette) {
    if (!end_ || (busy() && !sharpening_)) return;
    const VerdictMap::Question question{pair, *end_, predicate_for(settings), view};
    if (!map_ || !map_->question().is_same_map(question) || &map_->palette() != &palette)
        start(question, coarsest_grain, palette);
}

void VerdictMapper::start(const VerdictMap::Question& question, int grain, const Palette& palette) {
    sharpening_ = grain < coarsest_grain;
    job_.start({}, [this, question, grain, &palette](Progress* progress) {
        return [this, map = std::make_shared<VerdictMap>(question, grain, palette, progress)] {
            map_ = map;
            if (map->grain() > 1) start(map->question(), map->grain() / 3, map->palette());
        };
    });
}

}  // namespace segstep::ui
