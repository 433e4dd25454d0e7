#include "core/judge/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "core/exact/number.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

using LineKind = Listing::Line::Kind;

// Reads a method's listing aloud, with the numbers that the step holds, and the same lines in rationals beside them.
class MethodRunBuilder {
public:
    MethodRunBuilder(const Step& step, ExactValues exact)
        : step_(step),
          listing_(listing_of(step.settings)),
          now_(listing_.start<double>(step.given, step.settings)),
          final_(final_variables(step)) {
        if (exact == ExactValues::with) exact_ = listing_.start<ExactNumber>(step.given, step.settings);
    }

    Run run() && {
        for (const Listing::Line& line : listing_.lines) {
            if (line.kind == LineKind::move && !line.condition.holds<double>(now_)) continue;
            RunLine said{.number = static_cast<std::uint32_t>(run_.lines.size() + 1),
                         .stage = line.stage,
                         .meaning = line.note.meaning,
                         .figure = line.note.figure};
            if (line.assignment) assign(line, said);
            if (line.kind == LineKind::test) test(line, said);
            run_.lines.push_back(std::move(said));
        }
        run_.verdict_line = run_.lines.size() - 1;
        return std::move(run_);
    }

private:
    // A value gets enough digits to tell it from what it is subtracted from or compared with.
    [[nodiscard]] std::string shown(std::size_t slot) const {
        if (slot == Listing::nudge_slot) return short_text(now_[slot]);
        if (slot < Listing::first_value_slot) {
            const bool is_x = slot == Listing::xi_slot || (slot < Listing::nudge_slot && slot % 2 == 0);
            return distinct_text(now_[slot], is_x ? Axis::x : Axis::y, step_);
        }
        std::vector<double> others;
        const auto collect = [&](const Symbol& part) {
            using enum Symbol::Op;
            const bool tells = part.op() == subtract || part.op() == at_most || part.op() == at_least;
            if (!tells || !part.left().is_leaf() || !part.right().is_leaf()) return false;
            if (part.reads([&](std::size_t read) { return read == slot; }))
                others.insert(others.end(), {part.left().value<double>(final_), part.right().value<double>(final_)});
            return false;
        };
        for (const Listing::Line& line : listing_.lines) {
            (void)line.condition.any_part(collect);
            if (line.assignment) (void)line.assignment->formula.any_part(collect);
        }
        return distinct_text(now_[slot], others, step_.settings.precision);
    }

    [[nodiscard]] std::string filled(const Symbol& symbol) const {
        return symbol.text([&](std::size_t slot) { return shown(slot); });
    }

    // Why a value is inf or NaN although all that went into it was finite.
    [[nodiscard]] std::string origin_of_non_finite(const Listing::Line& line, double value) const {
        const Symbol& formula = line.assignment->formula;
        if (std::isfinite(value) || formula.reads([&](std::size_t slot) { return !std::isfinite(now_[slot]); }))
            return {};
        if (formula.op() != Symbol::Op::divide || formula.right().value<double>(now_) != 0)
            return fmt::format("overflow: too large for a {}", plain_name(step_.settings.precision));
        if (std::isnan(value) && !line.note.if_undefined.empty())
            return fmt::format("0 divided by 0: {}", line.note.if_undefined);
        return fmt::format("division by zero: {}", line.note.if_infinite);
    }

    void assign(const Listing::Line& line, RunLine& said) {
        const auto& [slot, formula] = *line.assignment;
        const std::string_view variable = listing_.names[slot];
        said.formula = listing_.text(formula);
        said.text = fmt::format("{} = {}", variable, said.formula);
        said.filled = filled(formula);
        said.remark = origin_of_non_finite(line, final_[slot]);
        if (step_.verdict != Verdict::right && !said.remark.empty()) mark(said, "the verdict goes wrong here");
        if (line.kind == LineKind::move) {
            said.remark = fmt::format(
                "{} is {}, so the nudge moves {} by {} in {}.", letters_of(said.figure.line),
                said.figure.axis == Axis::x ? "vertical" : "horizontal", letter_of(said.figure.line, true),
                std::isfinite(final_[slot]) ? short_text(final_[slot] - now_[slot]) : "an infinite distance",
                letter_of(said.figure.axis));
            if (step_.cause == Cause::nudge && decides(said.figure.line))
                mark(said, step_.hit ? "this move makes the segments meet" : "this move pulls the segments apart");
        }
        now_[slot] = final_[slot];
        said.values.push_back({std::string(variable), now_[slot], shown(slot)});
        if (exact_.empty()) return;
        Listing::execute(line, exact_);
        if (const auto nearest = exact_[slot].nearest()) said.values.back().exact = *nearest;
    }

    // Whether the segments meet or not as the method will say, once this line has been nudged.
    [[nodiscard]] bool decides(Which line) const {
        const Pair so_far{step_.used.line1, line == Which::line1 ? step_.given.line2 : step_.used.line2};
        return (relation_of(so_far) == Relation::apart) == (relation_of(step_.used) == Relation::apart);
    }

    void test(const Listing::Line& line, RunLine& said) {
        const std::size_t index = tests_++;
        const bool passed = step_.tests[index];
        said.passed = passed;
        said.test_number = index + 1;
        said.condition = listing_.text(line.condition);
        said.text = line.assignment ? said.formula + said.condition.substr(said.values[0].name.size()) : said.condition;
        if (!line.assignment) said.filled = filled(line.condition);
        if (said.remark.empty()) said.remark = failure_text(step_, index);
        said.values.push_back({fmt::format("test{}", index + 1), passed, passed ? "true" : "false"});
        if (exact_.empty() || line.condition.reads([&](std::size_t slot) { return !exact_[slot].defined(); })) return;
        const bool exactly = line.condition.holds<ExactNumber>(exact_);
        said.values.back().exact = exactly;
        if (exactly != passed && !std::exchange(flipped_, true))
            said.mark = exactly ? "with no rounding, this test passes" : "with no rounding, this test fails";
    }

    void mark(RunLine& said, std::string_view words) {
        if (!std::exchange(blamed_, true)) said.mark = words;
    }

    const Step& step_;
    const Listing& listing_;
    std::vector<double> now_, final_;
    std::vector<ExactNumber> exact_;
    Run run_;
    std::size_t tests_ = 0;
    bool flipped_ = false;
    bool blamed_ = false;
};

}  // namespace

std::optional<double> RunLine::number_set() const {
    const double* set = values.empty() ? nullptr : std::get_if<double>(&values.front().value);
    return set != nullptr ? std::optional(*set) : std::nullopt;
}

std::string Variable::equation() const {
    const std::string text = name == "return" ? "returns " + shown : fmt::format("{} = {}", name, shown);
    return meaning && !meaning->should_be.empty() ? fmt::format("{}, should be {}", text, meaning->should_be) : text;
}

std::string place_text(const RunLine& line) {
    return line.file.empty() ? fmt::format("line {}", line.number)
                             : fmt::format("{}:{}", std::filesystem::path(line.file).filename().string(), line.number);
}

std::vector<double> final_variables(const Step& step) {
    std::vector<double> slots = listing_of(step.settings).start<double>(step.used, step.settings);
    slots[Listing::xi_slot] = step.point.value_or(Point{}).x;
    slots[Listing::yi_slot] = step.point.value_or(Point{}).y;
    std::copy_n(step.values.begin(), slots.size() - Listing::first_value_slot, &slots[Listing::first_value_slot]);
    return slots;
}

std::string values_in_a_row(const RunLine& line) {
    std::string text;
    for (const Variable& variable : line.values) text.append(text.empty() ? "" : ", ") += variable.equation();
    return text;
}

Run run_of(const Step& step, ExactValues exact) {
    return MethodRunBuilder(step, exact).run();
}

std::optional<Rounding> rounding_in(const RunLine& line, Precision precision) {
    const std::optional<double> value = line.number_set();
    const double* exact = value ? std::get_if<double>(&line.values.front().exact) : nullptr;
    if (exact == nullptr || *value == *exact || *value == rounded(*exact, precision)) return std::nullopt;

    // Two numbers that all but agree can still round to different last digits, if they lie on either side of a half.
    constexpr double least_visible_share = 1e-12;
    const bool visible = short_text(*value) != short_text(*exact) &&
                         !(std::abs(*exact - *value) < least_visible_share * std::abs(*exact));
    const std::string should_be =
        std::isfinite(*exact) ? distinct_text(*exact, std::array{*value}, Precision::f64) : "too large to show";
    return Rounding{visible ? "should be " + should_be : fmt::format("off by {:.1g}", std::abs(*exact - *value)),
                    fmt::format("{} came out {}; with no rounding it is {}.", line.values.front().name,
                                exact_text(*value, precision), exact_text(*exact)),
                    visible};
}

}  // namespace segstep
