/* What first-year programs use of the conio.h of Microsoft and Borland. The shim has the code. */
#ifndef HUNTER_CONIO_H
#define HUNTER_CONIO_H
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, LIGHTBLUE, LIGHTGREEN,
    LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE, BLINK = 128
};
enum { _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR };

int getch(void), getche(void), _getch(void), _getche(void), kbhit(void), _kbhit(void);
int ungetch(int key);
void clrscr(void), clreol(void), highvideo(void), lowvideo(void), normvideo(void);
void gotoxy(int column, int row);
int wherex(void), wherey(void);
void textcolor(int colour), textbackground(int colour), textattr(int colours), _setcursortype(int shape);

#ifdef __cplusplus
}
#endif

#define cprintf printf
#define _cprintf printf
#define cscanf scanf
#define putch putchar
#define _putch putchar
#define cputs(text) fputs(text, stdout)
#endif
