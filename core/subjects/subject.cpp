#include "core/subjects/subject.hpp"

#include <fmt/format.h>

namespace segstep {

std::string Subject::label_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2, std::string_view noun) const {
    return names_of(frame, seg1, seg2).value_or(fmt::format("{} {} and {}", noun, seg1 + 1, seg2 + 1));
}

std::unique_ptr<Subject> subject_of(const Document& document) {
    return document.log ? subject_of(document.log) : subject_of(document.scene);
}

}  // namespace segstep
