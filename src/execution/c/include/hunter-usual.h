/* Comes before a source that uses a header which it does not include. */
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <unistd.h>
#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include "conio.h"

/* GCC's library still has this, and draws in this order. */
#ifdef _LIBCPP_VERSION
namespace std {
template <class Place> void random_shuffle(Place first, Place last) {
    for (Place at = first == last ? last : first + 1; at != last; ++at) iter_swap(at, first + rand() % (at - first + 1));
}
}
#endif
#endif
