// Reads what our own harnesses describe. A key that they leave out gives an empty value.
#pragma once

#include <simdjson.h>

#include <string>
#include <vector>

namespace segstep {

using Json = simdjson::dom::element;
using JsonMember = simdjson::simdjson_result<Json>;

inline std::string text_in(JsonMember json) {
    std::string_view text;
    return std::string(json.get(text) == simdjson::SUCCESS ? text : "");
}

inline std::size_t count_in(JsonMember json) {
    return static_cast<std::size_t>(std::uint64_t(json.value()));
}

inline bool is_true_in(JsonMember json) {
    bool value = false;
    return json.get(value) == simdjson::SUCCESS && value;
}

inline std::vector<Json> items_in(JsonMember json) {
    std::vector<Json> items;
    if (simdjson::dom::array list; json.get(list) == simdjson::SUCCESS) {
        for (const Json item : list) items.push_back(item);
    }
    return items;
}

inline std::vector<std::string> texts_in(JsonMember json) {
    std::vector<std::string> texts;
    for (const Json text : items_in(json)) texts.emplace_back(std::string_view(text));
    return texts;
}

}  // namespace segstep
