// The user's own code, loaded and running in another process. core/code makes one for each language.
#pragma once

#include <map>
#include <memory>

#include "core/judge/run.hpp"
#include "core/judge/trial.hpp"
#include "core/predicates/editable_code.hpp"
#include "segstep/error.hpp"

namespace segstep {

// Says where a series of answers may stop: at its end, after the first hit, or after the first that killed a process.
enum class Until : std::uint8_t { end, hit, process_dies };

// A file of tests that expect the right answers, in the language of the code under study.
struct TestFile {
    std::string opening;
    std::function<std::string(const Step&, std::size_t number)> test;  // the number counts from 1
    std::string closing;
    std::string if_empty;  // the whole file, if there is no test
};

class DiagnosisCache;
class RunNotes;
class ShapeDiagnoses;

// Any thread may call it, and may then have to wait for the other process.
class Function : public std::enable_shared_from_this<Function> {
public:
    struct Facts {
        std::string name;  // "collide.py:intersection"
        std::string note;  // which call is made
        std::string call;  // as --call takes it. A program has none.
        NumberType numbers;
        std::map<std::string, std::vector<std::string>> sources;  // the lines of its files, as they were loaded
        std::string short_name;  // "intersection". A program has none, and a call that was written out may have none.
        ShapeKinds kinds = two_segments;    // in the order of its arguments
        bool tests_outlines = false;        // it lists the points at which two outlines cross
        std::vector<std::string> left_out;  // notes on other functions of its file that may be tests
    };

    Function();
    virtual ~Function();
    Function(const Function&) = delete;
    Function& operator=(const Function&) = delete;

    [[nodiscard]] virtual const Facts& facts() const = 0;
    [[nodiscard]] virtual std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until,
                                                  const Progress* progress) const = 0;
    [[nodiscard]] std::vector<Answer> ask(std::span<const Pair> pairs, Until until, const Progress* progress) const {
        return ask(std::vector<ShapePair>(pairs.begin(), pairs.end()), until, progress);
    }
    // Throws Error if its lines cannot be had, and says why.
    [[nodiscard]] virtual Run run_on(const ShapePair& pair, const Progress* progress) const = 0;
    [[nodiscard]] virtual TestFile test_file() const = 0;
    [[nodiscard]] virtual const EditableCode* editable() const { return nullptr; }  // a program has no source

    [[nodiscard]] DiagnosisCache& diagnoses() const { return *diagnoses_; }
    [[nodiscard]] ShapeDiagnoses& shape_diagnoses() const { return *shape_diagnoses_; }
    [[nodiscard]] RunNotes& notes() const { return *notes_; }

private:
    std::unique_ptr<DiagnosisCache> diagnoses_;
    std::unique_ptr<ShapeDiagnoses> shape_diagnoses_;
    std::unique_ptr<RunNotes> notes_;
};

// Says whether the user's function has the right verdict on a clear crossing, and a point that is visibly off.
bool gives_wrong_point(const Step& step);

// Gives the settings with this function as their method, or with none.
Settings with_function(Settings settings, const Function* function);

}  // namespace segstep
