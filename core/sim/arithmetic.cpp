// Stops a build whose doubles would round otherwise than JavaScript's. rules.hpp refuses fast-math as a whole, in other
// projects' code too; these are the parts of it that can be asked for alone, and x87's wider registers.

#include <cfloat>

#if defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__) || \
    FLT_EVAL_METHOD == 2
#error "Courselab must match JavaScript to the bit, which this floating-point mode breaks. Remove the flag."
#endif
