/* Comes before every source. It declares nothing, so it clashes with nothing. These calls go to the
   shim, which passes on those that it does not stand in for. */
#ifdef __APPLE__
#pragma redefine_extname fflush _hunter_fflush
#pragma redefine_extname rewind _hunter_rewind
#pragma redefine_extname fseek _hunter_fseek
#pragma redefine_extname setbuf _hunter_setbuf
#pragma redefine_extname getpid _hunter_getpid
#pragma redefine_extname setlocale _hunter_setlocale
#else
#pragma redefine_extname fflush hunter_fflush
#pragma redefine_extname rewind hunter_rewind
#pragma redefine_extname fseek hunter_fseek
#pragma redefine_extname setbuf hunter_setbuf
#pragma redefine_extname getpid hunter_getpid
#pragma redefine_extname setlocale hunter_setlocale
#pragma redefine_extname freopen hunter_freopen
#pragma redefine_extname __fpurge hunter_fpurge
#endif
/* There the C library is linked in, and would call a student's function of this name. */
#ifdef __wasi__
#pragma redefine_extname read hunter_read
#endif
