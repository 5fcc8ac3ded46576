// What Android's C library has and glibc lacks.

#include <errno.h>
#include <stdio.h>

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "%s: %s\n", tag, text);
}
