// A number that is never rounded, for code that should not know GMP.
#pragma once

#include <array>
#include <compare>
#include <memory>
#include <optional>
#include <string>

namespace segstep {

// Division by zero makes it undefined. So is all that is computed from it, and it compares as a NaN does.
class ExactNumber {
public:
    explicit ExactNumber(double finite);

    [[nodiscard]] bool defined() const { return value_ != nullptr; }
    [[nodiscard]] std::optional<double> nearest() const;

    ExactNumber operator-() const;
    ExactNumber operator+(const ExactNumber& other) const;
    ExactNumber operator-(const ExactNumber& other) const;
    ExactNumber operator*(const ExactNumber& other) const;
    ExactNumber operator/(const ExactNumber& other) const;
    std::partial_ordering operator<=>(const ExactNumber& other) const;

private:
    struct Fraction;
    ExactNumber() = default;
    template <class Operation>
    [[nodiscard]] ExactNumber with(const ExactNumber& other, Operation operation) const;

    std::shared_ptr<const Fraction> value_;
};

// Whether two segments meet, when x1 to v2 are taken as the decimals they are written as. Nothing if one is no number.
std::optional<bool> decimals_meet(const std::array<std::string, 8>& decimals);

}  // namespace segstep
