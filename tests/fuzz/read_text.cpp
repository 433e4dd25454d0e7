// Any bytes give an error that names the file, or a sound document.
#include <algorithm>
#include <cstdint>
#include <string>

#include "core/crossings/contacts.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/model/segment_key.hpp"
#include "segstep/search.hpp"
#include "tests/fuzz/require.hpp"

using namespace segstep;
using test::require;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Document document;
    try {
        document = read_text(std::string(data, data + size), "input");
    } catch (const Error& error) {
        require(std::string_view(error.what()).starts_with("input"), "an error names its file");
        return 0;
    }
    require(!document.scene != !document.log, "a document is a scene or a log");
    if (document.log) {
        std::uint64_t invalid_rows = 0;
        for (const LogRow& row : document.log->rows) {
            const Pair pair = document.log->pair_of(row);
            invalid_rows += is_finite_pair(pair) ? 0 : 1;
            if (!document.log->is_of_segments(row) && is_finite_pair(pair)) {
                const ShapePair shapes = document.log->shapes_of(row);
                require(relation_of(shapes) == relation_of(ShapePair(shapes.second, shapes.first)),
                        "two shapes have one relation in either order");
            }
            for (const LogValue& value : document.log->values_of(row)) {
                require(value.name < document.log->value_names.size(), "a value has a name");
            }
        }
        require(invalid_rows == document.log->invalid_rows, "rows that are not finite are counted");
        require(invalid_rows == 0 || document.log->has_verdicts, "a list of pairs is finite");
        for (const auto& [frame, pair] : find_all_untested(*document.log, Touch::hit)) {
            const ShapePair shapes(document.log->shape(frame, pair.seg1), document.log->shape(frame, pair.seg2));
            require(relation_of(shapes) == pair.relation, "an untested pair meets");
        }
        return 0;
    }
    for_each_contact(*document.scene, Among::all_paths, ContactRows::faults, [&](const Contact& fault) {
        require(!fault_sentence(*document.scene, fault).empty(), "a fault can be put in words");
        return true;
    });
    std::string saved;
    write_segstep(document, [&](std::string_view piece) { saved += piece; });
    const Document again = read_text(saved, "saved");
    require(std::ranges::equal(again.scene->points(), document.scene->points()) && again.settings == document.settings,
            "what was read can be saved and opened");
    return 0;
}
