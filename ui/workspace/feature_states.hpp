// What the features keep, each as a type of its own that its owner does not know. It is made when first asked for.
#pragma once

#include <map>
#include <memory>
#include <typeindex>

namespace segstep::ui {

class FeatureStates {
public:
    template <class State>
    [[nodiscard]] const State& of() const {
        std::shared_ptr<void>& state = states_[typeid(State)];
        if (!state) state = std::make_shared<State>();
        return *static_cast<State*>(state.get());
    }
    template <class State>
    State& to_change() {
        return const_cast<State&>(of<State>());
    }

private:
    mutable std::map<std::type_index, std::shared_ptr<void>> states_;
};

}  // namespace segstep::ui
