#include "core/code/compiled/debug_info.hpp"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include <map>
#include <set>

namespace segstep {
namespace {

template <class Visit>
void for_each_child(Dwarf_Die parent, const Visit& visit) {
    Dwarf_Die child;
    for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child))
        visit(child, dwarf_tag(&child));
}

std::optional<Dwarf_Die> linked(Dwarf_Die die, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Die target;
    return dwarf_formref_die(dwarf_attr_integrate(&die, attribute, &found), &target) != nullptr ? std::optional(target)
                                                                                                : std::nullopt;
}

Dwarf_Word number_in(Dwarf_Die die, unsigned attribute) {
    Dwarf_Attribute found;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr_integrate(&die, attribute, &found), &value);
    return value;
}

std::string name_in(Dwarf_Die die) {
    const char* name = dwarf_diename(&die);
    return name != nullptr ? name : "";
}

bool is_artificial(Dwarf_Die die) {
    return dwarf_hasattr_integrate(&die, DW_AT_artificial) != 0;
}

bool is_record(int tag) {
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

CType base_type(Dwarf_Die die) {
    const Dwarf_Word encoding = number_in(die, DW_AT_encoding);
    const int bits = 8 * dwarf_bytesize(&die);
    CType type{.kind = CType::Kind::number, .spelling = name_in(die), .number = {name_in(die)}};
    if (encoding == DW_ATE_float) {
        type.number.precision = bits == 32 ? Precision::f32 : Precision::f64;
    } else if (encoding == DW_ATE_boolean) {
        type.kind = CType::Kind::truth;
    } else {
        const bool has_sign = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
        const double most = std::ldexp(1, std::min(bits - (has_sign ? 1 : 0), 53)) - 1;
        type.number = {type.spelling, Precision::f64, true, has_sign ? -most : 0, most};
    }
    return type;
}

class UnitReader {
public:
    explicit UnitReader(Dwarf_Die unit) {
        const int language = dwarf_srclang(&unit);
        is_c_ = language == DW_LANG_C || language == DW_LANG_C89 || language == DW_LANG_C99 || language == DW_LANG_C11;
        survey(unit, "");
    }

    void add_functions(std::vector<CFunction>& functions, const FunctionFilter& is_wanted) const {
        std::set<Dwarf_Off> declarations;
        for (const std::vector<Dwarf_Die>* list : {&definitions_, &methods_of_templates_}) {
            for (Dwarf_Die die : *list) {
                Dwarf_Die origin = linked(die, DW_AT_abstract_origin).value_or(die);
                Dwarf_Die declaration = linked(origin, DW_AT_specification).value_or(origin);
                const char* file = dwarf_decl_file(&die);
                if (file == nullptr || !declarations.insert(dwarf_dieoffset(&declaration)).second) continue;
                CFunction function{qualified(declaration), std::filesystem::absolute(file).lexically_normal(),
                                   static_cast<std::uint32_t>(number_in(die, DW_AT_decl_line))};
                if (!is_wanted(function)) continue;
                function.result = type_of(die, 0);
                for_each_child(die, [&](Dwarf_Die child, int tag) {
                    if (tag != DW_TAG_formal_parameter && tag != DW_TAG_variable) return;
                    function.is_member = function.is_member || (tag != DW_TAG_variable && is_artificial(child));
                    (tag == DW_TAG_variable ? function.locals : function.parameters).push_back(type_of(child, 0));
                });
                functions.push_back(std::move(function));
            }
        }
    }

private:
    void survey(Dwarf_Die scope, const std::string& prefix) {
        for_each_child(scope, [&](Dwarf_Die child, int tag) {
            const std::string name = name_in(child);
            if (!prefix.empty()) prefixes_[dwarf_dieoffset(&child)] = prefix;
            if (tag == DW_TAG_subprogram && dwarf_hasattr(&child, DW_AT_low_pc) != 0) definitions_.push_back(child);
            if (tag == DW_TAG_subprogram && prefix.ends_with(">::") && !prefix.starts_with("std::"))
                methods_of_templates_.push_back(child);
            if (tag == DW_TAG_namespace || is_record(tag)) survey(child, name.empty() ? prefix : prefix + name + "::");
        });
    }

    [[nodiscard]] std::string qualified(Dwarf_Die die) const {
        const auto prefix = prefixes_.find(dwarf_dieoffset(&die));
        return (prefix != prefixes_.end() && !is_c_ ? prefix->second : "") + name_in(die);
    }

    // Of a function, parameter, member or variable.
    [[nodiscard]] CType type_of(Dwarf_Die owner, int depth) const {
        const auto die = linked(owner, DW_AT_type);
        CType type = die ? described(*die, depth) : CType{};
        type.name = name_in(owner);
        return type;
    }

    [[nodiscard]] CType described(Dwarf_Die die, int depth) const {
        using enum CType::Kind;
        const int tag = dwarf_tag(&die);
        if (depth > 6) return {other};
        if (is_record(tag)) {
            const std::pair key{dwarf_dieoffset(&die), depth};
            return records_.contains(key) ? records_[key] : records_[key] = record_of(die, depth);
        }
        switch (tag) {
            case DW_TAG_base_type: return base_type(die);
            case DW_TAG_enumeration_type: return enumeration_of(die);
            case DW_TAG_pointer_type: return {.kind = pointer, .parts = {type_of(die, depth + 1)}};
            case DW_TAG_reference_type: return {.kind = reference, .parts = {type_of(die, depth + 1)}};
            case DW_TAG_array_type: {
                Dwarf_Word count = 1;
                for_each_child(die, [&](Dwarf_Die range, int) {
                    count *= std::max(number_in(range, DW_AT_upper_bound) + 1, number_in(range, DW_AT_count));
                });
                CType element = type_of(die, depth + 1);
                element.name.clear();
                return count > 4
                           ? CType{.kind = long_array, .length = static_cast<std::size_t>(count), .parts = {element}}
                           : CType{.kind = array, .is_const = element.is_const, .parts = std::vector(count, element)};
            }
            case DW_TAG_typedef:
            case DW_TAG_const_type:
            case DW_TAG_volatile_type:
            case DW_TAG_restrict_type: {
                CType type = type_of(die, depth);
                type.is_const = type.is_const || tag == DW_TAG_const_type;
                if (tag == DW_TAG_typedef && type.kind != number) type.spelling = qualified(die);
                return type;
            }
            default: return {other};
        }
    }

    [[nodiscard]] CType enumeration_of(Dwarf_Die die) const {
        CType type{CType::Kind::enumeration, (is_c_ ? "enum " : "") + qualified(die)};
        const std::string scope = is_c_ ? "" : qualified(die) + (name_in(die).empty() ? "" : "::");
        for_each_child(die, [&](Dwarf_Die child, int tag) {
            if (tag == DW_TAG_enumerator) type.enumerators.push_back(scope + name_in(child));
        });
        return type;
    }

    void add_constructor(Dwarf_Die die, int depth, CType& type) const {
        constexpr int deepest = 2;  // a point, in a segment that is passed by reference
        type.has_constructor = true;
        if (type.is_in_std || depth > deepest) return;
        std::vector<CType>& parameters = type.constructors.emplace_back();
        for_each_child(die, [&](Dwarf_Die child, int tag) {
            if (tag != DW_TAG_formal_parameter || is_artificial(child)) return;
            // A reference is taken as what it refers to.
            Dwarf_Die holder = child;
            for (auto next = linked(holder, DW_AT_type); next && dwarf_tag(&*next) == DW_TAG_reference_type;
                 next = linked(holder, DW_AT_type))
                holder = *next;
            parameters.push_back(type_of(holder, depth + 1));
            parameters.back().name = name_in(child);
            if (parameters.back().bare == type.bare) parameters.back() = {CType::Kind::other};
        });
    }

    // Bases and anonymous members add theirs. Of a union, only the first counts.
    [[nodiscard]] CType record_of(Dwarf_Die die, int depth) const {
        const bool is_union = dwarf_tag(&die) == DW_TAG_union_type;
        CType type{CType::Kind::record, (is_c_ ? (is_union ? "union " : "struct ") : "") + qualified(die),
                   name_in(die)};
        type.is_in_std = type.spelling.starts_with("std::");
        const auto add_argument = [&](Dwarf_Die argument, int tag) {
            if (tag == DW_TAG_template_type_parameter) type.arguments.push_back(type_of(argument, depth + 1));
        };
        for_each_child(die, [&](Dwarf_Die child, int tag) {
            add_argument(child, tag);
            if (tag == DW_TAG_GNU_template_parameter_pack) for_each_child(child, add_argument);
            const bool is_constructor =
                tag == DW_TAG_subprogram && name_in(child) == type.bare.substr(0, type.bare.find('<'));
            if (is_constructor && !is_artificial(child)) add_constructor(child, depth, type);
            const bool holds_data =
                tag == DW_TAG_inheritance || (tag == DW_TAG_member && dwarf_hasattr(&child, DW_AT_declaration) == 0 &&
                                              dwarf_hasattr(&child, DW_AT_artificial) == 0);
            if (!holds_data || (is_union && !type.parts.empty())) return;
            CType part = type_of(child, depth + 1);
            if (part.name.empty() && part.kind == CType::Kind::record) {
                type.has_constructor = type.has_constructor || !is_c_;
                type.parts.insert(type.parts.end(), part.parts.begin(), part.parts.end());
            } else {
                type.parts.push_back(std::move(part));
            }
        });
        return type;
    }

    bool is_c_ = false;
    std::map<Dwarf_Off, std::string> prefixes_;
    std::vector<Dwarf_Die> definitions_, methods_of_templates_;
    mutable std::map<std::pair<Dwarf_Off, int>, CType> records_;  // by depth too, since that limits what is read
};

}  // namespace

std::vector<CFunction> functions_in(const std::filesystem::path& program, const FunctionFilter& is_wanted) {
    // It is to look for no other file, on this machine or any other.
    static const Dwfl_Callbacks callbacks{.find_debuginfo = [](auto...) { return -1; },
                                          .section_address = dwfl_offline_section_address};
    const std::unique_ptr<Dwfl, void (*)(Dwfl*)> session(dwfl_begin(&callbacks), dwfl_end);
    if (!session || dwfl_report_offline(session.get(), "code", program.c_str(), -1) == nullptr)
        throw Error(std::string("cannot read what the compiler wrote: ") + dwfl_errmsg(-1));
    dwfl_report_end(session.get(), nullptr, nullptr);
    std::vector<CFunction> functions;
    Dwarf_Addr bias = 0;
    for (Dwarf_Die* unit = nullptr; (unit = dwfl_nextcu(session.get(), unit, &bias)) != nullptr;)
        UnitReader(*unit).add_functions(functions, is_wanted);
    return functions;
}

}  // namespace segstep
