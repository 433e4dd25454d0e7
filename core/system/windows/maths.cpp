// Functions whose results the standard fixes, and that MinGW gets wrong. The linker takes these in their place. The
// audit needs fma to round once, and round would take the double just under a half to 1.
#include <bit>
#include <cmath>

namespace segstep {
namespace {

[[gnu::target("fma")]] double fma_by_processor(double a, double b, double c) {
    return __builtin_fma(a, b, c);
}

// The product is exact in 113 bits. A sum that is not is rounded to an odd last bit, so that rounding it again is
// right.
double fma_by_wider_numbers(double a, double b, double c) {
    __extension__ using Wide = __float128;
    __extension__ using Bits = unsigned __int128;
    const Wide product = static_cast<Wide>(a) * b, sum = product + c;
    const Wide share_of_c = sum - product, lost = (product - (sum - share_of_c)) + (c - share_of_c);
    Bits bits = std::bit_cast<Bits>(sum);
    if ((lost > 0 || lost < 0) && bits % 2 == 0) bits = (lost > 0) == (sum > 0) ? bits + 1 : bits - 1;
    return static_cast<double>(std::bit_cast<Wide>(bits));
}

}  // namespace
}  // namespace segstep

extern "C" double fma(double a, double b, double c) {
    return __builtin_cpu_supports("fma") ? segstep::fma_by_processor(a, b, c) : segstep::fma_by_wider_numbers(a, b, c);
}

extern "C" double round(double x) {
    const double whole = std::trunc(x);
    return std::abs(x - whole) >= 0.5 ? whole + std::copysign(1, x) : whole;
}
