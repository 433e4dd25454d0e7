#include "core/causes/diagnosis.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/causes/experiments.hpp"
#include "core/causes/kinds.hpp"
#include "core/causes/measures.hpp"
#include "core/causes/wording.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

Diagnosis of_crash(const Trial& trial) {
    return {Cause::crash, fmt::format("It {}.", *trial.answer.crash)};
}

}  // namespace

Diagnosis diagnose(Examiner& examiner, const Profile& profile, const Trial& trial) {
    const Inquest inquest{examiner, profile, trial};
    if (trial.verdict == Verdict::crashed) {
        Diagnosis crash = of_crash(trial);
        if (profile.plain_fault && profile.plain_fault->cause == Cause::crash)
            crash.evidence += ' ' + profile.plain_fault->evidence;
        if (const auto kind = inquest.by_kind()) crash.evidence += ' ' + kind->evidence;
        return crash;
    }
    const std::string facts = facts_of(trial, examiner.settings().precision);
    if (const auto& fault = profile.plain_fault) {
        if (fault->covers(trial)) return {fault->cause, fault->evidence};
        return {Cause::unexplained,
                fmt::format(
                    "{} Its fault on plain pairs ({}) does not account for this, and hides what does: mend that first.",
                    facts, name(fault->cause))};
    }
    if (examiner.examine({&trial.pair, 1}).front().verdict != trial.verdict)
        return {Cause::unstable, "It gives two answers for this pair: asked again, it changed its mind."};
    for (const auto rule :
         {&Inquest::by_kind, &Inquest::by_scale, &Inquest::by_overflow, &Inquest::by_band, &Inquest::by_rounding}) {
        if (auto found = (inquest.*rule)()) return std::move(*found);
    }
    if (is_plain(trial.pair) && !examiner.numbers().whole)
        return {Cause::logic, fmt::format("It is wrong on this plain pair at any size, though right on {} others.",
                                          grouped(profile.plain.size()))};
    return {Cause::unexplained, facts + " No size, shape or rounding that was tried accounts for the answer."};
}

std::shared_ptr<const Diagnosis> Casebook::diagnose(const Pair& given, const Answer& answer, const Settings& settings,
                                                    const Progress* progress) {
    constexpr std::size_t most_cases = 100'000;
    const Terms terms{settings.precision, settings.touch, settings.line1, settings.line2};
    const auto key = std::bit_cast<std::array<std::uint64_t, 8>>(given);
    std::unique_lock lock(mutex_);
    std::shared_ptr<File> file = files_[terms];
    if (file && file->cases.contains(key)) return file->cases[key];
    lock.unlock();

    const Trial trial = trial_of(given, answer, settings);
    Examiner examiner(settings, progress);
    const bool is_new = !file;
    if (is_new) file = std::make_shared<File>();
    Diagnosis found = answer.crash ? of_crash(trial)
                                   : Diagnosis{Cause::unexplained,
                                               facts_of(trial, settings.precision) +
                                                   " It dies or hangs on other pairs, so it could not be asked more."};
    try {
        if (is_new) file->profile.emplace(examiner, 1);
        if (file->profile) found = segstep::diagnose(examiner, *file->profile, trial);
    } catch (const Examiner::GaveUp&) {  // NOLINT(bugprone-empty-catch)
        // What is known without asking will have to do.
    }
    lock.lock();
    files_[terms] = file;
    if (file->cases.size() >= most_cases) file->cases.clear();
    return file->cases[key] = std::make_shared<const Diagnosis>(std::move(found));
}

}  // namespace segstep
