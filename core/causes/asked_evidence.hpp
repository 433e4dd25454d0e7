// Evidence about a function, which is got by asking it about plain and special pairs.
#pragma once

#include <mutex>
#include <tuple>

#include "core/causes/cause_table.hpp"
#include "core/generator/pair_generator.hpp"

namespace segstep {

class AskedEvidence final : public Evidence {
public:
    AskedEvidence(TrialRunner& runner, std::uint64_t seed, const PairLimits& limits);  // throws TrialRunner::GaveUp

    [[nodiscard]] Explained fails_on(const PairKind& kind, const Trial& trial) const override;
    [[nodiscard]] std::string why_unexplained() const override;

private:
    void look_for_cuts_in_small_pairs(TrialRunner& runner, const PairLimits& limits);
};

// Remembers the evidence about one function and the diagnoses that were made from it. Any thread may call it.
class DiagnosisCache {
public:
    std::shared_ptr<const Diagnosis> diagnosis_of(const Trial& wrong, TrialRunner& runner,
                                                  std::string_view function_name);

private:
    struct Known {
        std::optional<AskedEvidence> evidence;  // none if the function hangs too often to be asked
        std::map<std::array<std::uint64_t, std::tuple_size_v<PairNumbers>>, std::shared_ptr<const Diagnosis>> by_bits;
    };

    std::mutex mutex_;  // never held while the function is asked
    std::map<std::tuple<Precision, Touch, Extent, Extent>, std::shared_ptr<Known>> by_settings_;
};

}  // namespace segstep
