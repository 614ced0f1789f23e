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
#endif
