// Why a function is wrong about one pair. A cause is a claim about someone's code, so each rests on what the function
// says about other pairs, and with too little of that there is none.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/causes/profile.hpp"

namespace segstep {

// It has a twin only if the evidence came with one. Throws Examiner::GaveUp.
Diagnosis diagnose(Examiner& examiner, const Profile& profile, const Trial& trial);

inline void explain(Step& step, std::shared_ptr<const Diagnosis> diagnosis) {
    step.cause = diagnosis->cause;
    step.diagnosis = std::move(diagnosis);
}

// Remembers what has been found out about one function.
class Casebook {
public:
    std::shared_ptr<const Diagnosis> diagnose(const Pair& given, const Answer& answer, const Settings& settings,
                                              const Progress* progress);

private:
    struct File {
        std::optional<Profile> profile;  // none if the function hangs too often to be asked
        std::map<std::array<std::uint64_t, 8>, std::shared_ptr<const Diagnosis>> cases;
    };
    using Terms = std::tuple<Precision, Touch, Extent, Extent>;  // all of the settings that a verdict depends on

    std::mutex mutex_;  // never held while the function is asked
    std::map<Terms, std::shared_ptr<File>> files_;
};

}  // namespace segstep
