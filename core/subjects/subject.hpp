// A subject is the geometry that is being debugged. It says what is there, what its parts are called, and what can be
// done with it. A recording and a map are paths in a scene. A log, a list of pairs and a single pair are rows in a log.
#pragma once

#include <memory>

#include "core/logs/log_objects.hpp"
#include "core/subjects/field.hpp"
#include "segstep/document.hpp"
#include "segstep/search.hpp"

namespace segstep {

class Subject {
public:
    Subject() = default;
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    // Takes in what has been added to the scene or the log. No other thread may read meanwhile.
    virtual void catch_up() = 0;

    // What is there. A subject without frames takes any frame's index.
    [[nodiscard]] virtual Counts count_paths_and_segments() const = 0;
    [[nodiscard]] virtual Box bounds() const = 0;
    [[nodiscard]] virtual Segment segment(FrameIndex frame, SegmentIndex index) const = 0;
    [[nodiscard]] Pair pair(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
        return {segment(frame, seg1), segment(frame, seg2)};
    }
    [[nodiscard]] virtual Shape shape(FrameIndex frame, SegmentIndex index) const {
        return Shape(segment(frame, index));
    }
    [[nodiscard]] ShapePair shapes(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
        return {shape(frame, seg1), shape(frame, seg2)};
    }
    [[nodiscard]] virtual bool are_neighbours(FrameIndex frame, SegmentIndex older, SegmentIndex newer) const = 0;
    // Gives pairs that meet or lie close, evenly thinned to at most some hundred thousand.
    [[nodiscard]] virtual std::vector<Pair> close_pairs(Progress* progress) const = 0;
    // The same for the valid pairs that are not two segments.
    [[nodiscard]] virtual std::vector<ShapePair> close_shapes() const { return {}; }
    // Gives the pairs that it says were due to be compared, and that never were.
    [[nodiscard]] virtual std::vector<Untested> untested(const Settings&, Progress*) const { return {}; }
    // Gives a log with no rows and no paths, in which its segments have the same numbers.
    [[nodiscard]] virtual Log segments_as_log() const = 0;

    // What its parts are called, as of the last catch_up().
    [[nodiscard]] virtual std::optional<std::string> names_of(FrameIndex, SegmentIndex, SegmentIndex) const {
        return {};
    }
    [[nodiscard]] virtual std::string frame_text(FrameIndex) const { return {}; }  // " of frame 7"
    [[nodiscard]] virtual std::string place_in_code(StepIndex) const { return {}; }
    // "wall 3 and bullet 1", or else "segments 2 and 5".
    [[nodiscard]] std::string label_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2,
                                       std::string_view noun = "segments") const;
    // What it has recorded with each step, which stands in for a method's values.
    [[nodiscard]] virtual std::vector<Field> recorded_fields() const { return {}; }
    // What it knows of a step's segments. All fields refer to the subject, which must outlive them.
    [[nodiscard]] virtual std::vector<Field> segment_fields() const = 0;

    // What it can do.
    [[nodiscard]] virtual bool has_paths() const { return false; }        // that can cross each other
    [[nodiscard]] virtual bool can_be_edited() const { return false; }    // and saved
    [[nodiscard]] virtual bool can_be_followed() const { return false; }  // while its program is writing it
    [[nodiscard]] virtual bool may_hold_rays() const { return false; }
    [[nodiscard]] virtual bool has_shapes() const { return false; }  // other than segments, which segment() only places
    [[nodiscard]] virtual bool has_polygons() const { return false; }
    [[nodiscard]] virtual bool has_times() const { return false; }
    [[nodiscard]] virtual double time_of_end(SegmentIndex) const { return no_time; }
    [[nodiscard]] virtual bool has_frames() const { return false; }
    [[nodiscard]] virtual bool has_layers() const { return false; }
    [[nodiscard]] virtual bool has_places_in_code() const { return false; }
    [[nodiscard]] virtual bool chooses_its_pairs() const { return false; }  // so that no mode or search applies
    [[nodiscard]] virtual bool holds_verdicts() const { return false; }
    [[nodiscard]] virtual bool has_unrelated_pairs() const { return false; }  // so that each is shown alone

    // Its data, for the code that draws or edits it. Each is null if it has none.
    [[nodiscard]] virtual const Scene* scene() const { return nullptr; }
    [[nodiscard]] virtual const Log* log() const { return nullptr; }
    [[nodiscard]] virtual const LogObjects* objects() const { return nullptr; }  // after catch_up()
};

std::unique_ptr<Subject> subject_of(std::shared_ptr<const Scene> scene);
std::unique_ptr<Subject> subject_of(std::shared_ptr<const Log> log);
std::unique_ptr<Subject> subject_of(const Document& document);

Value frame_number(const LogFrame& frame);

}  // namespace segstep
