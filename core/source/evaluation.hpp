// Works an expression out again from the values that the debugger showed. Where that might not give what the program
// got, it gives nothing.
#pragma once

#include "core/source/datum.hpp"
#include "core/source/source_file.hpp"

namespace segstep {

class Evaluator {
public:
    // `results` are those of the calls that the statement made to the user's own functions, in order. Each has the name
    // of its function.
    Evaluator(const SourceFile& file, const Datum& scope, std::span<const Datum> results = {})
        : file_(file), scope_(scope), results_(results) {}

    std::optional<Datum> value_of(const SourceTerm& term);

    // Gives the part of a condition that settled it, with its truth. If every part had its say, that is the whole.
    struct Decision {
        const SourceTerm* part = nullptr;
        bool is_true = false;
    };
    std::optional<Decision> decision_of(const SourceTerm& condition);

private:
    using Result = std::optional<Datum>;

    Result value_of_name(const SourceTerm& term);
    Result value_of_part(const SourceTerm& term);
    Result value_of_call(const SourceTerm& term);
    Result value_of_prefix(const SourceTerm& term);
    Result value_of_arithmetic(const SourceTerm& term);
    Result value_of_comparison(const SourceTerm& term, Result& right);
    Result value_of_choice(const SourceTerm& term);

    const SourceFile& file_;
    const Datum& scope_;
    std::span<const Datum> results_;
};

// Gives the number that a name is assigned, if the file assigns it just once and writes the number out.
std::optional<double> constant_named(std::string_view name, const SourceFile& file);

}  // namespace segstep
