// Every feature. One that comes later has the last word on the layout and on a key.
#include "ui/shell/feature.hpp"

namespace segstep::ui {

Feature replay_feature();
Feature searches_feature();
Feature logs_feature();
Feature maps_feature();
Feature playground_feature();
Feature editor_feature();
Feature functions_feature();
Feature comparing_feature();
Feature breakpoints_feature();
Feature sharing_feature();
Feature samples_feature();

std::span<const Feature> features() {
    static const Feature all[] = {replay_feature(),      searches_feature(), logs_feature(),      maps_feature(),
                                  playground_feature(),  editor_feature(),   functions_feature(), comparing_feature(),
                                  breakpoints_feature(), sharing_feature(),  samples_feature()};
    return all;
}

}  // namespace segstep::ui
