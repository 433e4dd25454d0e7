#include "core/methods/symbol.hpp"

#include <array>
#include <string_view>

namespace segstep {
namespace {

struct Spelling {
    std::string_view sign;
    int binding;
};

Spelling spelling_of(Symbol::Op op) {
    static constexpr std::array<Spelling, 16> all{{{"||", 0},
                                                   {"&&", 1},
                                                   {"==", 2},
                                                   {"!=", 2},
                                                   {"<=", 2},
                                                   {">=", 2},
                                                   {"+", 3},
                                                   {"-", 3},
                                                   {"*", 4},
                                                   {"/", 4},
                                                   {"-", 5},
                                                   {"abs", 6},
                                                   {"min", 6},
                                                   {"max", 6},
                                                   {"", 6},
                                                   {"", 6}}};
    return all[static_cast<std::size_t>(op)];
}

class Speller {
public:
    explicit Speller(const std::function<std::string(std::size_t)>& word) : word_(word) {}

    // In brackets unless it binds at least so tightly.
    void write(const Symbol& symbol, int binding) {
        const bool brackets = spelling_of(symbol.op()).binding < binding;
        if (brackets) text += '(';
        symbol.is_leaf() ? write_leaf(symbol) : write_operation(symbol);
        if (brackets) text += ')';
    }

    std::string text;

private:
    void write_leaf(const Symbol& leaf) {
        const std::string word =
            leaf.op() == Symbol::Op::variable ? word_(leaf.slot()) : std::to_string(leaf.constant());
        const std::size_t last = text.find_last_not_of(' ');
        const bool after_sign = last != std::string::npos && std::string_view("+-*/").find(text[last]) != text.npos;
        text += after_sign && word.starts_with('-') ? '(' + word + ')' : word;
    }

    void write_operation(const Symbol& symbol) {
        using enum Symbol::Op;
        const auto [sign, binding] = spelling_of(symbol.op());
        if (symbol.op() == negate) {
            text += sign;
            return write(symbol.left(), binding + 1);
        }
        if (symbol.op() > negate) {
            text.append(sign) += '(';
            write(symbol.left(), 0);
            if (symbol.op() != abs) {
                text += ',';
                write(symbol.right(), 0);
            }
            text += ')';
            return;
        }
        // Compilers ask for brackets around && within ||.
        write(symbol.left(), symbol.op() == either ? 2 : binding);
        const bool tight = binding == 4 || (binding == 3 && symbol.left().is_leaf() && symbol.right().is_leaf());
        text.append(tight ? "" : " ").append(sign).append(tight ? "" : " ");
        write(symbol.right(), symbol.op() == either ? 2 : binding + 1);
    }

    const std::function<std::string(std::size_t)>& word_;
};

}  // namespace

struct Symbol::Operands {
    Symbol left;
    Symbol right;
};

Symbol::Symbol(Op op, const Symbol& left, const Symbol& right)
    : op_(op), operands_(std::make_shared<Operands>(Operands{left, right})) {}

Symbol Symbol::variable(std::size_t slot) {
    Symbol symbol(static_cast<int>(slot));
    symbol.op_ = Op::variable;
    return symbol;
}

const Symbol& Symbol::left() const {
    return operands_->left;
}

const Symbol& Symbol::right() const {
    return operands_->right;
}

bool Symbol::any_part(const std::function<bool(const Symbol&)>& holds) const {
    return holds(*this) || (!is_leaf() && (left().any_part(holds) || right().any_part(holds)));
}

bool Symbol::reads(const std::function<bool(std::size_t)>& such) const {
    return any_part([&](const Symbol& part) { return part.op() == Op::variable && such(part.slot()); });
}

std::string Symbol::text(const std::function<std::string(std::size_t)>& word) const {
    Speller speller(word);
    speller.write(*this, 0);
    return speller.text;
}

}  // namespace segstep
