#include "core/exact/portable.hpp"

#include <mpfr.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace segstep::portable {
namespace {

// MPFR keeps constants such as log 2 for each thread, and does not free them when the thread ends.
struct ThreadCaches {
    ~ThreadCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

template <class Apply>
double by_mpfr(double x, Apply apply) {
    thread_local const ThreadCaches caches;
    MPFR_DECL_INIT(number, DBL_MANT_DIG);
    mpfr_set_d(number, x, MPFR_RNDN);
    apply(number, number, MPFR_RNDN);
    return mpfr_get_d(number, MPFR_RNDN);
}

}  // namespace

// It uses only operations that IEEE 754 fixes: a square root, corrected by what the squares lost to rounding.
double hypot(double x, double y) {
    if (std::isinf(x) || std::isinf(y)) return INFINITY;
    if (std::isnan(x) || std::isnan(y)) return NAN;
    const double longer = std::max(std::abs(x), std::abs(y)), shorter = std::min(std::abs(x), std::abs(y));
    if (shorter == 0 || longer > shorter * 0x1p54) return longer;
    const double scale = longer > 0x1p400 ? 0x1p-600 : longer < 0x1p-400 ? 0x1p600 : 1;
    const double a = longer * scale, b = shorter * scale;
    const double root = std::sqrt(std::fma(a, a, b * b));
    const double excess =
        std::fma(-b, b, root * root - a * a) + std::fma(root, root, -(root * root)) - std::fma(a, a, -(a * a));
    return (root - excess / (2 * root)) / scale;
}

double pow(double base, double exponent) {
    return by_mpfr(base, [exponent](mpfr_ptr result, mpfr_srcptr of, mpfr_rnd_t rounding) {
        MPFR_DECL_INIT(power, DBL_MANT_DIG);
        mpfr_set_d(power, exponent, rounding);
        mpfr_pow(result, of, power, rounding);
    });
}

double exp2(double x) {
    return by_mpfr(x, mpfr_exp2);
}

double log2(double x) {
    return by_mpfr(x, mpfr_log2);
}

double log10(double x) {
    return by_mpfr(x, mpfr_log10);
}

double sin(double x) {
    return by_mpfr(x, mpfr_sin);
}

double atan(double x) {
    return by_mpfr(x, mpfr_atan);
}

}  // namespace segstep::portable
