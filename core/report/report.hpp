// Results as text, for the command line and the window's exports.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/find/contacts.hpp"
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

// Likewise. Returns how many.
std::uint64_t write_crossings(const Scene& scene, const ContactSelection& selection, Format format, const Sink& sink,
                              Progress* progress = nullptr);

// A test that compiles, with this step's numbers bit for bit and the right answer. It needs nothing but doctest: until
// the user calls their own function, the step's method stands in for it; or for a logged step, a failure. Of a
// function, it is a test in its language.
std::string as_doctest(const Step& step);
std::string doctest_case(const Step& step);  // one more, to follow that

}  // namespace segstep
