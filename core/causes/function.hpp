// The user's own code, as a method. It can only be asked.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/judge/run.hpp"
#include "segstep/error.hpp"
#include "segstep/step.hpp"

namespace segstep {

struct Answer {
    bool hit = false;
    std::optional<Point> point;
    std::shared_ptr<const std::string> crash;  // "threw ZeroDivisionError: ...", if it did not return
    bool fatal = false;                        // its process died, or had to be killed
};

// The numbers that a function takes, where its types say so.
struct NumberType {
    std::string name;  // empty if they do not
    Precision precision = Precision::f64;
    bool whole = false;
    double least = -infinity;
    double most = infinity;
};

class Casebook;

// Any thread may call it, and may then have to wait for another process.
class Function : public std::enable_shared_from_this<Function> {
public:
    struct Facts {
        std::string name;  // "collide.py:intersection"
        std::string note;  // which call is made
        NumberType numbers;
        std::map<std::string, std::vector<std::string>> sources;  // the lines of its files, as they were loaded
    };
    enum class Until : std::uint8_t { end, hit, death };

    Function();
    virtual ~Function();
    Function(const Function&) = delete;
    Function& operator=(const Function&) = delete;

    [[nodiscard]] virtual const Facts& facts() const = 0;

    // An answer for each pair in turn, up to and with the first of the kind that `until` names.
    [[nodiscard]] virtual std::vector<Answer> ask(std::span<const Pair> pairs, Until until,
                                                  const Progress* progress) const = 0;

    // Throws Error if its lines cannot be had, and says why.
    [[nodiscard]] virtual Run run_on(const Pair& pair, const Progress* progress) const = 0;

    // Tests in its own language that call it, and expect the right answers.
    [[nodiscard]] virtual std::string tests_for(std::span<const Step> steps) const = 0;

    [[nodiscard]] Casebook& casebook() const { return *casebook_; }

private:
    std::unique_ptr<Casebook> casebook_;
};

// The settings, with this function as their method, or with none.
Settings with_function(Settings settings, const Function* function);

// The coordinates as the settings' function or method receives them, or nothing if its numbers cannot hold them.
std::optional<Pair> try_to_receive(const Pair& pair, const Settings& settings);
Pair received(const Pair& pair, const Settings& settings);  // throws Error instead

// A step with its verdict, and no cause yet.
Step judged(const Pair& given, const Answer& answer, const Settings& settings);

// compare(), which can be cancelled.
Step compare(const Pair& pair, const Settings& settings, const Progress* progress);

std::string method_name(const Settings& settings);  // the function's, or the built-in method's

}  // namespace segstep
