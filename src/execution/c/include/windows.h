/* What first-year programs use of windows.h. The shim has the code. */
#ifndef HUNTER_WINDOWS_H
#define HUNTER_WINDOWS_H
/* The real one brings these along, and programs rely on it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void VOID, *HANDLE, *HWND, *LPVOID;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef unsigned char BYTE, BOOLEAN;
typedef short SHORT;
typedef unsigned short WORD;
typedef int BOOL, INT, LONG;
typedef unsigned UINT, DWORD, *LPDWORD;
typedef unsigned long long ULONGLONG;

typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#if !defined __cplusplus && !defined NOMINMAX && !defined max
#define max(one, other) ((one) > (other) ? (one) : (other))
#define min(one, other) ((one) < (other) ? (one) : (other))
#endif
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

enum { STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12, CP_UTF8 = 65001 };
enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128
};
enum { ENABLE_PROCESSED_OUTPUT = 1, ENABLE_LINE_INPUT = 2, ENABLE_ECHO_INPUT = 4 };
enum { VK_RETURN = 13, VK_ESCAPE = 27, VK_SPACE = 32, VK_LEFT = 37, VK_UP, VK_RIGHT, VK_DOWN };
enum { MB_OK = 0, MB_ICONERROR = 16, MB_ICONWARNING = 48, MB_ICONINFORMATION = 64, SW_MAXIMIZE = 3 };
enum { SND_SYNC = 0, SND_ASYNC = 1, SND_LOOP = 8, SND_FILENAME = 0x20000 };

#ifdef __cplusplus
extern "C" {
#endif

void Sleep(DWORD milliseconds);
DWORD GetTickCount(void), GetCurrentProcessId(void), GetLastError(void);
ULONGLONG GetTickCount64(void);
BOOL Beep(DWORD pitch, DWORD milliseconds), MessageBeep(UINT kind);
BOOL PlaySound(const void *sound, void *module, DWORD flags);
int MessageBox(HWND owner, const void *text, const void *title, UINT kind);
HANDLE GetStdHandle(DWORD which);
HWND GetConsoleWindow(void);
BOOL CloseHandle(HANDLE handle), ShowWindow(HWND window, int how);
BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL repaints);
BOOL SetConsoleCP(UINT page), SetConsoleOutputCP(UINT page), SetConsoleTitle(const void *title);
UINT GetConsoleCP(void), GetConsoleOutputCP(void);
BOOL GetConsoleMode(HANDLE console, void *mode), SetConsoleMode(HANDLE console, DWORD mode);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colours), FlushConsoleInputBuffer(HANDLE console);
BOOL SetConsoleCursorPosition(HANDLE console, COORD to);
BOOL GetConsoleCursorInfo(HANDLE console, CONSOLE_CURSOR_INFO *cursor);
BOOL SetConsoleCursorInfo(HANDLE console, const CONSOLE_CURSOR_INFO *cursor);
BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *facts);
BOOL SetConsoleScreenBufferSize(HANDLE console, COORD size);
BOOL SetConsoleWindowInfo(HANDLE console, BOOL is_absolute, const SMALL_RECT *window);
BOOL FillConsoleOutputCharacter(HANDLE console, CHAR filler, DWORD count, COORD from, void *done);
BOOL FillConsoleOutputAttribute(HANDLE console, WORD colours, DWORD count, COORD from, void *done);

#ifdef __cplusplus
}
#endif

#define SetConsoleTitleA SetConsoleTitle
#define SetConsoleTitleW SetConsoleTitle
#define MessageBoxA MessageBox
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#endif
