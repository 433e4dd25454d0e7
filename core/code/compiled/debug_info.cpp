#include "core/code/compiled/debug_info.hpp"

#include <dwarf.h>

#include <map>
#include <set>

#include "core/code/compiled/program_format.hpp"

namespace segstep {
namespace {

struct Die {
    const DebugEntries* all = nullptr;
    DebugEntries::Entry offset = 0;

    [[nodiscard]] int tag() const { return all->tag(offset); }
    [[nodiscard]] bool has(unsigned attribute) const { return all->has(offset, attribute); }

    // An entry may leave an attribute to the declaration that it completes.
    [[nodiscard]] Die holder_of(unsigned attribute) const {
        if (has(attribute)) return *this;
        const auto origin =
            all->linked(offset, has(DW_AT_abstract_origin) ? DW_AT_abstract_origin : DW_AT_specification);
        return origin ? Die{all, *origin}.holder_of(attribute) : *this;
    }
};

template <class Visit>
void for_each_child(Die parent, const Visit& visit) {
    for (const DebugEntries::Entry child : parent.all->children(parent.offset))
        visit(Die{parent.all, child}, parent.all->tag(child));
}

std::optional<Die> linked(Die die, unsigned attribute) {
    const auto target = die.all->linked(die.holder_of(attribute).offset, attribute);
    return target ? std::optional(Die{die.all, *target}) : std::nullopt;
}

std::uint64_t number_in(Die die, unsigned attribute) {
    return die.all->number(die.holder_of(attribute).offset, attribute);
}

std::string name_in(Die die) {
    return die.all->name(die.holder_of(DW_AT_name).offset);
}

bool is_artificial(Die die) {
    return die.holder_of(DW_AT_artificial).has(DW_AT_artificial);
}

bool is_record(int tag) {
    return tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type;
}

CType base_type(Die die) {
    const std::uint64_t encoding = number_in(die, DW_AT_encoding);
    const int bits = 8 * static_cast<int>(number_in(die, DW_AT_byte_size));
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
    explicit UnitReader(Die unit) {
        const std::uint64_t language = number_in(unit, DW_AT_language);
        is_c_ = language == DW_LANG_C || language == DW_LANG_C89 || language == DW_LANG_C99 || language == DW_LANG_C11;
        survey(unit, "");
    }

    void add_functions(std::vector<CFunction>& functions, const FunctionFilter& is_wanted) const {
        std::set<DebugEntries::Entry> declarations;
        for (const std::vector<Die>* list : {&definitions_, &methods_of_templates_}) {
            for (Die die : *list) {
                Die origin = linked(die, DW_AT_abstract_origin).value_or(die);
                Die declaration = linked(origin, DW_AT_specification).value_or(origin);
                const std::string file = die.all->file(die.holder_of(DW_AT_decl_file).offset);
                if (file.empty() || !declarations.insert(declaration.offset).second) continue;
                CFunction function{qualified(declaration), std::filesystem::absolute(file).lexically_normal().string(),
                                   static_cast<std::uint32_t>(number_in(die, DW_AT_decl_line))};
                if (!is_wanted(function)) continue;
                function.result = type_of(die, 0);
                for_each_child(die, [&](Die child, int tag) {
                    if (tag != DW_TAG_formal_parameter && tag != DW_TAG_variable) return;
                    function.is_member = function.is_member || (tag != DW_TAG_variable && is_artificial(child));
                    (tag == DW_TAG_variable ? function.locals : function.parameters).push_back(type_of(child, 0));
                });
                functions.push_back(std::move(function));
            }
        }
    }

private:
    void survey(Die scope, const std::string& prefix) {
        for_each_child(scope, [&](Die child, int tag) {
            const std::string name = name_in(child);
            if (!prefix.empty()) prefixes_[child.offset] = prefix;
            if (tag == DW_TAG_subprogram && child.has(DW_AT_low_pc)) definitions_.push_back(child);
            if (tag == DW_TAG_subprogram && prefix.ends_with(">::") && !prefix.starts_with("std::"))
                methods_of_templates_.push_back(child);
            if (tag == DW_TAG_namespace || is_record(tag)) survey(child, name.empty() ? prefix : prefix + name + "::");
        });
    }

    [[nodiscard]] std::string qualified(Die die) const {
        const auto prefix = prefixes_.find(die.offset);
        return (prefix != prefixes_.end() && !is_c_ ? prefix->second : "") + name_in(die);
    }

    // Of a function, parameter, member or variable.
    [[nodiscard]] CType type_of(Die owner, int depth) const {
        const auto die = linked(owner, DW_AT_type);
        CType type = die ? described(*die, depth) : CType{};
        type.name = name_in(owner);
        return type;
    }

    [[nodiscard]] CType described(Die die, int depth) const {
        using enum CType::Kind;
        const int tag = die.tag();
        if (depth > 6) return {other};
        if (is_record(tag)) {
            const std::pair key{die.offset, depth};
            return records_.contains(key) ? records_[key] : records_[key] = record_of(die, depth);
        }
        switch (tag) {
            case DW_TAG_base_type: return base_type(die);
            case DW_TAG_enumeration_type: return enumeration_of(die);
            case DW_TAG_pointer_type: return {.kind = pointer, .parts = {type_of(die, depth + 1)}};
            case DW_TAG_reference_type: return {.kind = reference, .parts = {type_of(die, depth + 1)}};
            case DW_TAG_array_type: {
                std::uint64_t count = 1;
                for_each_child(die, [&](Die range, int) {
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

    [[nodiscard]] CType enumeration_of(Die die) const {
        CType type{CType::Kind::enumeration, (is_c_ ? "enum " : "") + qualified(die)};
        const std::string scope = is_c_ ? "" : qualified(die) + (name_in(die).empty() ? "" : "::");
        for_each_child(die, [&](Die child, int tag) {
            if (tag == DW_TAG_enumerator) type.enumerators.push_back(scope + name_in(child));
        });
        return type;
    }

    void add_constructor(Die die, int depth, CType& type) const {
        constexpr int deepest = 2;  // a point, in a segment that is passed by reference
        type.has_constructor = true;
        if (type.is_in_std || depth > deepest) return;
        std::vector<CType>& parameters = type.constructors.emplace_back();
        for_each_child(die, [&](Die child, int tag) {
            if (tag != DW_TAG_formal_parameter || is_artificial(child)) return;
            // A reference is taken as what it refers to.
            Die holder = child;
            for (auto next = linked(holder, DW_AT_type); next && next->tag() == DW_TAG_reference_type;
                 next = linked(holder, DW_AT_type))
                holder = *next;
            parameters.push_back(type_of(holder, depth + 1));
            parameters.back().name = name_in(child);
            if (parameters.back().bare == type.bare) parameters.back() = {CType::Kind::other};
        });
    }

    // Bases and anonymous members add theirs. Of a union, only the first counts.
    [[nodiscard]] CType record_of(Die die, int depth) const {
        const bool is_union = die.tag() == DW_TAG_union_type;
        CType type{CType::Kind::record, (is_c_ ? (is_union ? "union " : "struct ") : "") + qualified(die),
                   name_in(die)};
        type.is_in_std = type.spelling.starts_with("std::");
        const auto add_argument = [&](Die argument, int tag) {
            if (tag == DW_TAG_template_type_parameter) type.arguments.push_back(type_of(argument, depth + 1));
        };
        for_each_child(die, [&](Die child, int tag) {
            add_argument(child, tag);
            if (tag == DW_TAG_GNU_template_parameter_pack) for_each_child(child, add_argument);
            const bool is_constructor =
                tag == DW_TAG_subprogram && name_in(child) == type.bare.substr(0, type.bare.find('<'));
            if (is_constructor && !is_artificial(child)) add_constructor(child, depth, type);
            const bool holds_data =
                tag == DW_TAG_inheritance ||
                (tag == DW_TAG_member && !child.has(DW_AT_declaration) && !child.has(DW_AT_artificial));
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
    std::map<DebugEntries::Entry, std::string> prefixes_;
    std::vector<Die> definitions_, methods_of_templates_;
    mutable std::map<std::pair<DebugEntries::Entry, int>, CType>
        records_;  // by depth too, since that limits what is read
};

}  // namespace

std::vector<CFunction> functions_in(const std::filesystem::path& program, const FunctionFilter& is_wanted) {
    const DebugEntries entries(program.string());
    std::vector<CFunction> functions;
    for (const DebugEntries::Entry unit : entries.units())
        UnitReader({&entries, unit}).add_functions(functions, is_wanted);
    return functions;
}

}  // namespace segstep
