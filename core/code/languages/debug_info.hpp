// The functions of a compiled C or C++ file and their types, as the compiler itself has described them in DWARF.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>
#include "core/predicates/predicate.hpp"

namespace segstep {

struct CType {
    enum class Kind : std::uint8_t { other, nothing, truth, number, record, array, pointer, reference };

    Kind kind = Kind::nothing;
    std::string spelling;  // as code at the end of the file can name it
    std::string bare;      // the record's own name, such as "optional<Point>"
    std::string name;      // of the member or parameter that has this type
    bool is_const = false;
    bool has_constructor = false;  // or is for some other reason no plain list of members
    NumberType number;
    std::vector<CType> parts;      // members, elements, or what is pointed to
    std::vector<CType> arguments;  // of a template
};

struct CFunction {
    std::string name;  // with its namespaces and class
    std::string file;
    bool is_member = false;  // its first parameter is `this`
    CType result;
    std::vector<CType> parameters;
    std::vector<CType> locals;
};

std::vector<CFunction> functions_in(const std::filesystem::path& object_file);  // those that it defines

}  // namespace segstep
