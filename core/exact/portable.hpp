// Functions of <cmath> whose last bit differs between C libraries. These give the same bits on every system, so that
// the page and the desktop print the same numbers.
#pragma once

namespace segstep::portable {

double hypot(double x, double y);

// These are correctly rounded, and take a few microseconds.
double pow(double base, double exponent);
double exp2(double x);
double log2(double x);
double log10(double x);
double atan(double x);
double sin(double x);

}  // namespace segstep::portable
