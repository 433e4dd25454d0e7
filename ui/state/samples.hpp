// The built-in samples. A sample of one pair opens in the playground.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "segstep/document.hpp"
#include "segstep/step.hpp"

namespace segstep::ui {

inline constexpr Pair worked_example{{{412, 303}, {427, 319}}, {{431, 298}, {408, 322}}};

struct Sample {
    std::string_view name;
    std::string_view lesson;
    std::function<Document()> make;
    Cause shows = Cause::none;
    std::optional<std::size_t> mapped_end;
};

std::span<const Sample> samples();

std::shared_ptr<Log> list_of(const Pair& pair);

}  // namespace segstep::ui
