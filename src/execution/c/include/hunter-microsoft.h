/* Comes before a source that uses what Windows and DOS add to the standard headers. */
#ifndef HUNTER_MICROSOFT_H
#define HUNTER_MICROSOFT_H
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int scanf_s(const char *format, ...);
int fscanf_s(FILE *from, const char *format, ...);
int sscanf_s(const char *from, const char *format, ...);
char *gets(char *line);
char *gets_s(char *line, size_t size);
int strcpy_s(char *to, size_t size, const char *from);
int strcat_s(char *to, size_t size, const char *from);
int fopen_s(FILE **file, const char *path, const char *mode);
char *strlwr(char *text);
char *strupr(char *text);
int stricmp(const char *one, const char *other);
int strcmpi(const char *one, const char *other);
char *itoa(int number, char *text, int base);
int fpurge(FILE *stream);
void randomize(void);
int hunter_random(int count);
int flushall(void);
int _flushall(void);
void _sleep(unsigned milliseconds);
int _beep(unsigned pitch, unsigned milliseconds);

#ifdef __cplusplus
}
template <size_t size> char *gets_s(char (&line)[size]) { return gets_s(line, size); }
template <size_t size> int strcpy_s(char (&to)[size], const char *from) { return strcpy_s(to, size, from); }
#endif

#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s snprintf
#define _strlwr strlwr
#define _strupr strupr
#define _stricmp stricmp
#define _strcmpi strcmpi
#define _itoa itoa
#define _countof(array) (sizeof(array) / sizeof *(array))
#endif
