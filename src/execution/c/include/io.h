/* What first-year programs use of Microsoft's io.h, process.h, direct.h and tchar.h. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C"
#endif
int _setmode(int file, int mode);

typedef char _TCHAR;

#define _T(text) text
#define _tprintf printf
#define _fileno fileno
#define _getpid getpid
#define _isatty isatty
#define _O_TEXT 0x4000
#define _O_U16TEXT 0x20000
#define _O_U8TEXT 0x40000
