// What every reader works with: the input, the user's options, and the document that it fills.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/formats/input/input.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "segstep/document.hpp"

namespace segstep {

struct Reading {
    Input input;
    ReadOptions options;
    Document document;

    // Adds to the document's one note.
    void note(std::string_view fact) { note_guess({std::string(fact)}); }
    void note_guess(const Remark& remark) {
        if (std::ranges::count(document.remarks, remark.fact, &Remark::fact) > 0) return;
        document.remarks.push_back(remark);
        document.note += (document.note.empty() ? "" : "; ") + remark.fact;
        if (!remark.advice.empty()) document.note += " (" + remark.condition + remark.advice + ')';
    }

    [[noreturn]] void fail_with_advice(LineNumber line, std::string_view fact, const std::string& advice) const {
        throw NeedsOptions(input.message(line, fact), advice);
    }

    // "skipped 3 rows with no position", or nothing if there were none.
    void note_count(std::string_view verb, std::uint64_t count, std::string_view noun, std::string_view tail = "") {
        if (count > 0) note(std::string(verb) + ' ' + counted(count, noun) + (tail.empty() ? "" : " ") += tail);
    }

    void set_geographic() { document.geographic = document.y_up = true; }
};

// Refuses a file with too many points before time or memory is spent on them. `marks_point` is true of two consecutive
// bytes that occur once a point.
template <class Predicate>
void refuse_too_many_points(Input& input, Predicate marks_point) {
    constexpr std::uint64_t shortest_point = 4;  // bytes, as in "1,2" and a line end
    if (input.size() < shortest_point * max_points) return;
    std::uint64_t count = 0;
    char before = '\n';
    input.look_ahead([&](std::string_view piece) {
        if (piece.empty()) return;
        std::uint32_t found = marks_point(before, piece.front());
        for (std::size_t i = 1; i < piece.size(); ++i) found += marks_point(piece[i - 1], piece[i]);
        before = piece.back();
        count += found;
        if (count > max_points) input.fail(0, too_many_points);
    });
}

}  // namespace segstep
