// A log, a list of pairs or a single pair: rows that each name two segments of a frame.
#include <algorithm>
#include <cmath>

#include "core/logs/untested.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/subjects/subject.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

Value logged_value(const Log& log, const LogRow& row, std::uint32_t value_name) {
    const std::span<const LogValue> values = log.values_of(row);
    const auto found = std::ranges::find(values, value_name, &LogValue::name);
    return found == values.end() ? Value() : found->text != 0 ? Value(log.texts[found->text]) : Value(found->value);
}

class LogSubject final : public Subject {
public:
    explicit LogSubject(std::shared_ptr<const Log> log) : shared_(std::move(log)), log_(*shared_) {}

    void catch_up() override {
        if (!objects_ || objects_->is_stale()) objects_.emplace(log_);
    }

    [[nodiscard]] Counts count_paths_and_segments() const override {
        Counts counts;
        for (const LogFrame& frame : log_.frames) {
            counts.paths += frame.paths.size();
            counts.segments += frame.segments.size();
        }
        return counts;
    }

    [[nodiscard]] Box bounds() const override {
        Box box;
        for (const LogFrame& frame : log_.frames) {
            for (const Segment& segment : frame.segments) {
                if (is_finite(segment.start) && is_finite(segment.end)) box.add(box_of(segment));
            }
        }
        return box;
    }

    [[nodiscard]] Segment segment(FrameIndex frame, SegmentIndex index) const override {
        return log_.segment(frame, index);
    }
    [[nodiscard]] Shape shape(FrameIndex frame, SegmentIndex index) const override { return log_.shape(frame, index); }

    [[nodiscard]] bool are_neighbours(FrameIndex frame, SegmentIndex older, SegmentIndex newer) const override {
        return newer == older + 1 && are_segments(frame, older, newer) &&
               relation_of(pair(frame, older, newer)) == Relation::touch;
    }

    [[nodiscard]] std::vector<Pair> close_pairs(Progress* /*progress*/) const override {
        std::vector<Pair> pairs;
        for (std::size_t row = 0; row < log_.rows.size(); row += thinning()) {
            if (log_.is_of_segments(log_.rows[row])) pairs.push_back(log_.pair_of(log_.rows[row]));
        }
        std::erase_if(pairs, std::not_fn(is_finite_pair));
        return pairs;
    }

    [[nodiscard]] std::vector<ShapePair> close_shapes() const override {
        std::vector<ShapePair> pairs;
        for (std::size_t i = 0; i < log_.rows.size(); i += thinning()) {
            const LogRow& row = log_.rows[i];
            if (!log_.is_of_segments(row) && is_finite_pair(log_.pair_of(row))) pairs.push_back(log_.shapes_of(row));
        }
        return pairs;
    }

    [[nodiscard]] std::vector<Untested> untested(const Settings& settings, Progress* progress) const override {
        return find_all_untested(log_, settings, progress);
    }

    [[nodiscard]] Log segments_as_log() const override {
        Log bare{.frames = log_.frames, .standing = log_.standing, .has_shapes = log_.has_shapes};
        for (LogFrame& frame : bare.frames) frame.paths.clear();
        return bare;
    }

    [[nodiscard]] std::optional<std::string> names_of(FrameIndex frame, SegmentIndex seg1,
                                                      SegmentIndex seg2) const override {
        if (!objects_) return std::nullopt;
        if (are_segments(frame, seg1, seg2) && objects_->names_of(frame, seg1, seg2) == std::array<std::string, 2>())
            return std::nullopt;
        const auto [first, second] = objects_->labels_of(frame, seg1, seg2);
        return first + " and " + second;
    }

    [[nodiscard]] std::string frame_text(FrameIndex frame) const override {
        const std::optional<double> number = log_.frames[frame].number;
        return number ? " of frame " + exact_text(*number) : "";
    }

    [[nodiscard]] std::string place_in_code(StepIndex step) const override { return log_.sources[log_.rows[step].at]; }

    [[nodiscard]] std::vector<Field> recorded_fields() const override {
        if (!log_.has_verdicts) return {};
        std::vector<Field> fields{
            {"frame", FieldGroup::logged,
             [this](const Step& s) { return frame_number(log_.frames[log_.rows[s.index].frame]); }},
            {"at", FieldGroup::logged, [this](const Step& s) { return text_of(place_in_code(s.index)); }, true},
            {"precision", FieldGroup::logged,
             [this](const Step& s) { return text_of(name(log_.rows[s.index].precision)); }, true, names(Precision{})},
        };

        for (std::uint32_t i = 0; i < log_.value_names.size(); ++i) {
            const auto read = [this, i](const Step& s) { return logged_value(log_, log_.rows[s.index], i); };
            fields.push_back({log_.value_names[i],
                              FieldGroup::logged,
                              read,
                              i < log_.value_is_text.size() && log_.value_is_text[i],
                              {},
                              true});
        }
        return fields;
    }

    [[nodiscard]] std::vector<Field> segment_fields() const override {
        const bool has_names = !log_.path_frames.empty() && log_.texts.size() > 1;  // the first text is the empty one
        if (!log_.has_verdicts || !has_names) return {};
        const auto name_of = [this](std::size_t which) {
            return [this, which](const Step& s) {
                return text_of(objects_->names_of(log_.rows[s.index].frame, s.seg1, s.seg2)[which]);
            };
        };
        return {{"name1", FieldGroup::logged, name_of(0), true}, {"name2", FieldGroup::logged, name_of(1), true}};
    }

    [[nodiscard]] bool has_frames() const override {
        return log_.frames.size() > 1 || (log_.frames.size() == 1 && log_.frames[0].number);
    }
    [[nodiscard]] bool has_shapes() const override { return log_.has_shapes; }
    [[nodiscard]] bool has_layers() const override { return !log_.layers.empty(); }
    [[nodiscard]] bool has_places_in_code() const override { return log_.sources.size() > 1; }
    [[nodiscard]] bool can_be_followed() const override { return true; }
    [[nodiscard]] bool may_hold_rays() const override { return true; }
    [[nodiscard]] bool chooses_its_pairs() const override { return true; }
    [[nodiscard]] bool holds_verdicts() const override { return log_.has_verdicts; }
    // Its rows have no frame and no path, and each brings on average more than one and a half new segments.
    [[nodiscard]] bool has_unrelated_pairs() const override {
        return log_.frames.size() == 1 && !has_frames() && log_.frames[0].paths.empty() &&
               2 * log_.frames[0].segments.size() > 3 * log_.rows.size();
    }
    [[nodiscard]] const Log* log() const override { return &log_; }
    [[nodiscard]] const LogObjects* objects() const override { return objects_ ? &*objects_ : nullptr; }

private:
    [[nodiscard]] std::size_t thinning() const {
        constexpr std::size_t most = 100'000;  // which keeps a hunt within a second or two
        return log_.rows.size() / most + 1;
    }

    [[nodiscard]] bool are_segments(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
        return !log_.has_shapes || shapes(frame, seg1, seg2).kinds() == two_segments;
    }

    std::shared_ptr<const Log> shared_;
    const Log& log_;
    std::optional<LogObjects> objects_;
};

}  // namespace

std::unique_ptr<Subject> subject_of(std::shared_ptr<const Log> log) {
    return std::make_unique<LogSubject>(std::move(log));
}

Value frame_number(const LogFrame& frame) {
    if (!frame.number) return {};
    const double number = *frame.number;
    const bool counts = number >= 0 && number < 0x1p64 && number == std::floor(number);
    return counts ? Value(static_cast<std::uint64_t>(number)) : Value(number);
}

}  // namespace segstep
