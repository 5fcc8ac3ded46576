#include <jni.h>

// Defines a method of Hardware.java.
#define HARDWARE(result, name, ...) \
    JNIEXPORT result Java_games_quadcade_Hardware_##name(JNIEnv *env, jclass class __VA_OPT__(, ) __VA_ARGS__)
