// Paths in JSON that is not GeoJSON: Quick, Draw! strokes, arrays of [x, y] or {x, y, t}, and lists of x and of y.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/json/json_tree.hpp"
#include "core/formats/samples/samples.hpp"

namespace segstep {

// Finds paths at any depth, and feeds them to Samples as a table would.
class JsonPaths {
public:
    JsonPaths(Reading& reading, Samples& samples) : reading_(reading), samples_(samples) {}

    // One of a file's values. Those that are single points make a path together.
    void add(Json value);

private:
    // The points of one array.
    struct Run {
        PathOrigin origin;
        std::optional<Heading> heading;
        std::uint32_t vertex = 0;
        std::uint64_t number = 0;  // among all runs; it is interrupted when another starts
        bool of_records = false;
    };

    void visit(Json value, const std::string& name);
    void visit_array(Json array, const std::string& name, const std::vector<std::string>& columns = {});
    void find_heading(Json value, Run& run) const;
    bool add_point(Json value, Run& run);
    bool add_record(Json record, Run& run);
    void add_cells(Json point, Run& run);
    bool add_lists(Json object, const std::string& name);
    void add_strokes(Json strokes, const std::string& name);
    void use(const Heading& heading);
    PathOrigin next_origin(Json start, const std::string& name);

    Reading& reading_;
    Samples& samples_;
    Run top_run_;
    std::optional<std::vector<std::string>> names_in_use_;
    std::vector<std::string_view> cells_;
    std::uint64_t runs_ = 0;
    std::uint32_t feature_ = 0;
    std::uint32_t ring_ = 0;
};

// A table's cell that holds an array of {x, y}.
bool holds_json_points(std::string_view cell);

void read_json_paths(Reading& reading);

}  // namespace segstep
