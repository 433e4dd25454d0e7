// Results as text, for the command line and the window's exports.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/crossings/contacts.hpp"
#include "core/find/difference.hpp"
#include "core/formats/literal/message.hpp"
#include "core/query/expression.hpp"
#include "core/system/platform.hpp"
#include "segstep/search.hpp"

namespace segstep {

enum class Format : std::uint8_t { table, csv, json, geojson, wkt, doctest };
std::span<const std::string_view> names(Format);

struct StepSelection {
    StepIndex from = 0;
    std::optional<std::uint64_t> limit;  // of rows written
    std::optional<Expression> where;
    std::vector<std::string> fields;  // if empty, all of them; or in a table, the few that fit a terminal
};

// As table, csv, json or doctest. Returns how many.
std::uint64_t write_steps(const Trace& trace, const StepSelection& selection, Format format, const Sink& sink,
                          Progress* progress = nullptr);

// As table, csv or json.
void write_untested(const Trace& trace, std::span<const Untested> untested, Format format, const Sink& sink);
void write_differences(const Trace& before, const Trace& after, std::span<const Difference> differences, Format format,
                       const Sink& sink);

// As table, csv, json, geojson or wkt. `crs` is a document's, for GeoJSON.
void write_loops(const Trace& trace, Format format, const Sink& sink, std::string_view crs = "");

struct ContactSelection {
    Among among = Among::all_paths;
    ContactRows rows = ContactRows::contacts;
    std::optional<NamedPlace> near;
    std::function<bool(const Contact&)> where;  // may be empty
    bool places_in_words = false;               // in a table
    std::string crs;

    void for_each(const Scene& scene, const std::function<void(const Contact&)>& visit, Progress* progress) const;
};

// As table, csv, json, geojson or wkt. Returns the number of rows.
std::uint64_t write_crossings(const Scene& scene, const ContactSelection& selection, Format format, const Sink& sink,
                              Progress* progress = nullptr);

// Writes a test for each step that it is given, which expects the right answer.
class TestWriter {
public:
    TestWriter(const Predicate& predicate, Sink sink) : file_(predicate.test_file()), sink_(std::move(sink)) {}
    void write(const Step& step) {
        if (count_ == 0) sink_(file_.opening);
        sink_(file_.test(step, ++count_));
    }
    void finish() { sink_(count_ > 0 ? file_.closing : file_.if_empty); }

private:
    TestFile file_;
    Sink sink_;
    std::size_t count_ = 0;
};

inline std::string as_test(const Step& step, const Predicate& predicate) {
    const TestFile file = predicate.test_file();
    return file.opening + file.test(step, 1) + file.closing;
}

}  // namespace segstep
