/* What first-year programs use of termios.h, which WASI lacks. The shim has the code. */
#ifndef HUNTER_TERMIOS_H
#define HUNTER_TERMIOS_H

typedef unsigned tcflag_t;
struct termios {
    tcflag_t c_iflag, c_oflag, c_cflag, c_lflag;
    unsigned char c_cc[32];
};

enum { ISIG = 1, ICANON = 2, ECHO = 8, ECHOE = 16, ECHONL = 64, IEXTEN = 1 << 15 };
enum { BRKINT = 2, INPCK = 16, ISTRIP = 32, ICRNL = 256, IXON = 1024, OPOST = 1, CS8 = 48 };
enum { VTIME = 5, VMIN, TCSANOW = 0, TCSADRAIN, TCSAFLUSH, TCIFLUSH = 0, TCOFLUSH, TCIOFLUSH };

#ifdef __cplusplus
extern "C" {
#endif

int tcgetattr(int file, struct termios *modes);
int tcsetattr(int file, int when, const struct termios *modes);
int tcflush(int file, int queue);

#ifdef __cplusplus
}
#endif

#define cfmakeraw(modes) ((modes)->c_lflag = 0)
#endif
