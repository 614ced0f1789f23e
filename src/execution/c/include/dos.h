/* What first-year programs use of Borland's dos.h. The shim has the code. */
#ifdef __cplusplus
extern "C" {
#endif

void delay(unsigned milliseconds), sound(unsigned pitch), nosound(void), randomize(void);
unsigned sleep(unsigned seconds);

#ifdef __cplusplus
}
#endif
