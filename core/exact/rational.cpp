#include "core/exact/rational.hpp"

#include <mpfr.h>

namespace segstep {

Rational rational_side(const RationalSegment& line, const RationalPoint& p) {
    return (line.end.x - line.start.x) * (p.y - line.start.y) - (line.end.y - line.start.y) * (p.x - line.start.x);
}

RationalPoint point_along(const RationalSegment& s, const Rational& share) {
    return {s.start.x + share * (s.end.x - s.start.x), s.start.y + share * (s.end.y - s.start.y)};
}

RationalPoint rational_crossing(const Pair& pair) {
    const RationalSegment a = rational(pair.line1), b = rational(pair.line2);
    const Rational from = rational_side(b, a.start);
    return point_along(a, from / (from - rational_side(b, a.end)));
}

// mpq_get_d truncates, and rounding first to 53 bits and then to a subnormal would round twice. MPFR's exponent range
// belongs to the thread.
double nearest_double(const Rational& value) {
    const mpfr_exp_t old_minimum = mpfr_get_emin();
    mpfr_set_emin(-1073);  // the least double is 2^-1074, which MPFR writes as 0.5 * 2^-1073
    mpfr_t number;
    mpfr_init2(number, 53);
    mpfr_subnormalize(number, mpfr_set_q(number, value.get_mpq_t(), MPFR_RNDN), MPFR_RNDN);
    const double nearest = mpfr_get_d(number, MPFR_RNDN);
    mpfr_clear(number);
    mpfr_set_emin(old_minimum);
    return nearest;
}

}  // namespace segstep
