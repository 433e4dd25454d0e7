// Remembers the evidence about one function of shapes, and makes diagnoses from it. Any thread may call it.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/causes/shapes/shape_evidence.hpp"

namespace segstep {

class ShapeDiagnoses {
public:
    std::shared_ptr<const Diagnosis> diagnosis_of(const ShapeTrial& wrong, ShapeRunner& runner,
                                                  std::string_view function_name);

private:
    std::mutex mutex_;  // never held while the function is asked

    // The evidence is null if the function hangs or dies too often to be asked.
    std::map<std::tuple<Precision, Touch, Touch>, std::shared_ptr<const ShapeEvidence>> by_settings_;
};

}  // namespace segstep
