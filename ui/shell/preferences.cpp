#include "ui/shell/preferences.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/system/platform.hpp"
#include "core/system/surroundings.hpp"
#include "core/text/numbers.hpp"

namespace segstep::ui {
namespace {

constexpr std::size_t recent_count = 8;

constexpr std::pair<std::string_view, bool Preferences::*> switches[] = {
    {"light-theme", &Preferences::light_theme},   {"keep-pair-in-view", &Preferences::keep_pair_in_view},
    {"snap-to-grid", &Preferences::snap_to_grid}, {"recorded-pace", &Preferences::recorded_pace},
    {"pause-on-hit", &Preferences::pause_on_hit}, {"pause-at-wrong", &Preferences::pause_at_wrong},
    {"by-lines", &Preferences::by_lines},         {"timeline-in-seconds", &Preferences::timeline_in_seconds}};

constexpr std::pair<std::string_view, bool Layers::*> layer_switches[] = {{"show-extensions", &Layers::extensions},
                                                                          {"show-bands", &Layers::bands},
                                                                          {"show-vertices", &Layers::vertices},
                                                                          {"show-future", &Layers::future},
                                                                          {"show-markers", &Layers::markers}};

struct Number {
    std::string_view name;
    float Preferences::* member;
    Limits limits;
};

constexpr Number numbers[] = {{"text-scale", &Preferences::text_scale, text_scale_limits},
                              {"window-width", &Preferences::window_width, {320, 16000}},
                              {"window-height", &Preferences::window_height, {240, 16000}},
                              {"inspector-width", &Preferences::inspector_width, {0, 16000}},
                              {"tables-height", &Preferences::tables_height, {0, 16000}},
                              {"point-spacing", &Preferences::point_spacing, point_spacing_limits},
                              {"lines-a-second", &Preferences::lines_a_second, lines_a_second_limits},
                              {"speed", &Preferences::speed, speed_limits},
                              {"search-steps-a-second", &Preferences::search_steps_a_second, steps_a_second_limits},
                              {"steps-a-second", &Preferences::steps_a_second, steps_a_second_limits}};

}  // namespace

void Preferences::remember(const std::filesystem::path& file) {
    if (in_browser) return;  // a page cannot open a file again by its name
    const auto absolute = std::filesystem::absolute(file).lexically_normal();
    std::erase(recent_files, absolute);
    recent_files.insert(recent_files.begin(), absolute);
    recent_files.resize(std::min(recent_files.size(), recent_count));
}

Preferences read_preferences(const std::filesystem::path& file) {
    Preferences preferences;
    std::ifstream stream(file);
    for (std::string line; std::getline(stream, line);) {
        const std::string name = line.substr(0, line.find(' ')), value = line.substr(line.find(' ') + 1);
        if (name == "recent") preferences.recent_files.emplace_back(value);
        const auto read_switches = [&](auto& owner, const auto& table) {
            for (const auto& [known, member] : table) {
                if (name == known && (value == "true" || value == "false")) owner.*member = value == "true";
            }
        };
        read_switches(preferences, switches);
        read_switches(preferences.layers, layer_switches);
        for (const Number& number : numbers) {
            const auto read = static_cast<float>(parse_number(value).value_or(-1));
            if (name == number.name && read == number.limits.clamp(read)) preferences.*number.member = read;
        }
    }
    return preferences;
}

void write_preferences(const std::filesystem::path& file, const Preferences& preferences) {
    std::string text;
    for (const auto& [name, member] : switches) text += fmt::format("{} {}\n", name, preferences.*member);
    for (const auto& [name, member] : layer_switches) text += fmt::format("{} {}\n", name, preferences.layers.*member);
    for (const Number& number : numbers) text += fmt::format("{} {}\n", number.name, preferences.*number.member);
    for (const auto& recent : preferences.recent_files) text += fmt::format("recent {}\n", recent.string());
    make_private_folder(file.parent_path());
    write_file(file, text);
}

}  // namespace segstep::ui
