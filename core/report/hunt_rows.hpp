// What hunts have found.
#pragma once

#include "core/hunt/hunt.hpp"
#include "core/report/rows.hpp"

namespace segstep {

std::string ends_text(const Pair& pair, Precision precision);  // (0, 0)-(1, 1) and (0, 1)-(1, 0)

// Says how the hunts of one file ended. The worst comes last.
enum class HuntResult : std::uint8_t { passed, failed, unfinished, error };
std::span<const std::string_view> names(HuntResult);

struct HuntedFile {
    std::string code;  // as it was given
    std::vector<std::string> functions;
    std::vector<std::pair<Severity, Cause>> causes;  // of all its functions
    HuntResult result = HuntResult::passed;
    std::string error;  // why it did not load
};

// Writes the rows of one hunt after another, as a table, csv or json.
class HuntWriter {
public:
    // Unless `in_full`, a table gives only the names of the causes that are not serious.
    HuntWriter(Format format, Sink sink, bool in_full);

    void write_heading(std::string_view heading);  // only for a table
    void write(const Hunt& hunt, const std::string& code, const std::string& function);
    void write_summary(std::span<const HuntedFile> files);
    void finish();

private:
    Sink sink_;
    bool in_full_;
    bool has_heading_ = false;
    std::optional<RowWriter> rows_;  // for csv and json
};

// Writes tests that fail until the function is mended.
void write_failures_as_tests(std::span<const Failure> failures, const Predicate& predicate, const Sink& sink);

}  // namespace segstep
