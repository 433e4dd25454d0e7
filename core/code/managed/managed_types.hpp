// The functions of a C# or Java file, and the types that they take, as the language's own compiler describes them.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/judge/trial.hpp"

namespace segstep {

struct ManagedType;

// A parameter or a member. Its value is written between `before` and `after`, as in "out " or "x = ".
struct ManagedPart {
    std::string name;
    const ManagedType* type = nullptr;
    std::string before, after;
    bool is_optional = false;
};

// One way to write a value: by a constructor, by setting members, or as a list.
struct WayToMake {
    std::string opening, separator, closing;
    std::vector<ManagedPart> parts;
    bool sets_members = false;  // and so may leave some out

    // Is given a text for each part, which is empty for those that hold no geometry.
    [[nodiscard]] std::string written(const std::vector<std::string>& values) const;
};

struct ManagedType {
    enum class Kind : std::uint8_t { other, truth, number, record, list };

    Kind kind = Kind::other;
    std::string spelling;
    std::string nothing;        // what is passed where no value matters
    std::string empty;          // a new one, if one can be made. A list has room for COUNT items.
    bool is_reference = false;  // so that a function can fill it
    NumberType number;
    std::vector<WayToMake> ways;  // constructors with few parameters come first. A list has one, with no parts.
    const ManagedType* item = nullptr;
    std::string filling;                    // a statement that puts ITEM at the place i of the list NAME
    std::vector<const ManagedType*> kinds;  // of an interface or an abstract class: the user's classes that are one
};

struct ManagedFunction {
    std::string name;  // with its class
    std::size_t scope = 0;
    std::uint32_t line = 0;
    bool is_member = false;  // its first parameter is its object
    bool gives_nothing = false;
    std::vector<ManagedPart> parameters;
    std::vector<std::string> mentions;
    std::string hollow_object;  // one that no constructor has run for, if it needs nothing of its object
};

// Gives the function once for each choice of classes for its abstract parameters, or else just once.
std::vector<ManagedFunction> with_concrete_types(const ManagedFunction& function);

NumberType numbers_named(const std::string& name);

// A part of the user's code that does not compile here, and so was left out.
struct CodeGap {
    std::string file;
    std::uint64_t line = 0;
    std::string error;
    std::string lacks;  // the name that is unknown, if that is why
};

struct ManagedSurvey {
    explicit ManagedSurvey(const std::string& json);
    ManagedSurvey(const ManagedSurvey&) = delete;
    ManagedSurvey& operator=(const ManagedSurvey&) = delete;

    std::deque<ManagedType> types;
    std::vector<ManagedFunction> functions;
    std::vector<CodeGap> gaps;
    std::string stand_in;  // the engine whose types are stood in for, if any
};

}  // namespace segstep
