// The functions of a compiled C or C++ file and their types, as the compiler itself has described them in DWARF.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>
#include "core/predicates/predicate.hpp"

namespace segstep {

struct CType {
    enum class Kind : std::uint8_t {
        other,
        nothing,
        truth,
        number,
        enumeration,
        record,
        array,
        long_array,
        pointer,
        reference
    };

    Kind kind = Kind::nothing;
    std::string spelling;  // as code at the end of the file can name it
    std::string bare;      // the record's own name, such as "optional<Point>"
    std::string name;      // of the member or parameter that has this type
    bool is_const = false;
    bool is_in_std = false;
    bool has_constructor = false;  // or is for some other reason no plain list of members
    NumberType number;
    std::size_t length = 0;                        // of an array of more than four, which has just one part
    std::vector<CType> parts;                      // members, elements, or what is pointed to
    std::vector<CType> arguments;                  // of a template
    std::vector<std::vector<CType>> constructors;  // the parameters of each
    std::vector<std::string> enumerators;

    [[nodiscard]] bool is_indirect() const { return kind == Kind::pointer || kind == Kind::reference; }
    [[nodiscard]] const CType& pointed_to() const { return is_indirect() ? parts[0] : *this; }
    [[nodiscard]] bool is_standard(std::string_view class_template) const {
        return bare.starts_with(class_template) && bare[class_template.size()] == '<' && is_in_std;
    }
};

struct CFunction {
    std::string name;  // with its namespaces and class
    std::string file;
    std::uint32_t line = 0;
    bool is_member = false;  // its first parameter is `this`
    CType result;
    std::vector<CType> parameters;
    std::vector<CType> locals;
};

// Gives those that the program defines, and the methods of its class templates, whether they are used or not.
using FunctionFilter = std::function<bool(const CFunction& without_types)>;
std::vector<CFunction> functions_in(const std::filesystem::path& program, const FunctionFilter& is_wanted);

}  // namespace segstep
