// The source of the user's function, and edited copies of it. The copies run from a scratch folder.
#pragma once

#include "core/judge/trial.hpp"
#include "core/source/patch.hpp"
#include "segstep/error.hpp"

namespace segstep {

class Function;

// One copy can hold thousands of edits, each behind a call of `segstep_on(N)`. These are the numbers that are true.
using Switches = std::vector<std::uint32_t>;

// Gives, for each setting of the switches, an answer for each pair. A setting that dies or hangs costs only itself.
using AskSwitchedCopy = std::function<std::vector<std::vector<Answer>>(std::span<const Switches> settings,
                                                                       std::span<const ShapePair> pairs)>;

class EditableCode {
public:
    EditableCode() = default;
    EditableCode(const EditableCode&) = delete;
    EditableCode& operator=(const EditableCode&) = delete;
    virtual ~EditableCode() = default;

    // Gives a file as it was when the function was loaded, or null if it is not one of the user's.
    [[nodiscard]] virtual const SourceFile* file(const std::string& path, const Progress* progress) const = 0;

    // Both throw Error, with all the compiler's complaints, if the copy does not load.
    [[nodiscard]] virtual std::shared_ptr<const Function> edited(const FileTexts& texts,
                                                                 const Progress* progress) const = 0;
    [[nodiscard]] virtual AskSwitchedCopy switched(const FileTexts& texts, const Progress* progress) const = 0;
};

}  // namespace segstep
