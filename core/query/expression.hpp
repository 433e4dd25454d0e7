// Conditions on a step, such as `hit && abs(m1) > 100`: the text of --where, of a filter and of a breakpoint.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/query/fields.hpp"
#include "segstep/search.hpp"

namespace segstep {

// what() gives the cause, the text with a caret under the fault, and the list of fields, on several lines.
class ExpressionError : public Error {
public:
    ExpressionError(const std::string& message, std::size_t position) : Error(message), position_(position) {}
    [[nodiscard]] std::size_t position() const { return position_; }

private:
    std::size_t position_;
};

// Cheap to copy, and usable from several threads. It is valid for the trace it was made for.
class Expression {
public:
    Expression(std::string_view text, const Trace& trace);         // throws ExpressionError
    Expression(std::string_view text, std::vector<Field> fields);  // only for matches()

    [[nodiscard]] bool matches(const Step& step) const;

    struct Program;
    [[nodiscard]] const Program& program() const { return *program_; }

private:
    std::shared_ptr<const Program> program_;
};

// A condition on untested pairs. It may use untested_fields(), and any field of the trace's steps; one that only a
// comparison has is empty.
Expression untested_condition(std::string_view text, const Trace& trace);

// Like for_each_finding, for the steps that match.
void for_each_match(const Trace& trace, const Expression& expression, StepRange range, Direction direction,
                    const std::function<bool(StepIndex)>& visit, Progress* progress = nullptr);

// Whether for_each_match can skip pairs that are far apart, as it can when a match must be a hit or a pair that meets.
bool is_indexed(const Trace& trace, const Expression& expression);

}  // namespace segstep
