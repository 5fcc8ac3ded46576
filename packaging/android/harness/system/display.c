// Android's windows and EGL, on Mesa with no display server. Functions of EGL that are not here are Mesa's own.

#include "hardware.h"
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES2/gl2.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum { LONGEST_SIDE = 1280, REFRESH_NANOSECONDS = 1000000000 / 60 };

#define MESA(name) ((__typeof__(name) *)dlsym(dlopen("libEGL.so.1", RTLD_NOW), #name))

// A window is a number, and only the newest that has not been destroyed shows anything.
static atomic_intptr_t live_window = 1;
static intptr_t drawn_window;
static atomic_int windows_held;
static atomic_int swaps;

static pthread_mutex_t screen_lock = PTHREAD_MUTEX_INITIALIZER;
static int width, height;
static jint screen[LONGEST_SIDE * LONGEST_SIDE];
static int frames_shown;

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
    windows_held++;
    return (void *)live_window;
}

void ANativeWindow_release(void *window) { windows_held--; }

EGLDisplay eglGetDisplay(EGLNativeDisplayType unused) {
    return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wishes, EGLConfig *configs, EGLint room, EGLint *count) {
    EGLint changed[64];
    int at = 0;
    for (; wishes[at] != EGL_NONE; at += 2) {
        changed[at] = wishes[at];
        changed[at + 1] = wishes[at] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wishes[at + 1];
    }
    changed[at] = EGL_NONE;
    return MESA(eglChooseConfig)(display, changed, configs, room, count);
}

// The buffer is square, so that it serves however the phone is turned.
EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType window, const EGLint *_) {
    drawn_window = (intptr_t)window;
    const EGLint size[] = {EGL_WIDTH, LONGEST_SIDE, EGL_HEIGHT, LONGEST_SIDE, EGL_NONE};
    return eglCreatePbufferSurface(display, config, size);
}

static void await_refresh(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    nanosleep(&(struct timespec){.tv_nsec = REFRESH_NANOSECONDS - now.tv_nsec % REFRESH_NANOSECONDS}, NULL);
}

// As on Android, it waits for the display, but fails at once if the window has gone.
EGLBoolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
    swaps++;
    if (drawn_window != live_window) {
        return EGL_FALSE;
    }
    pthread_mutex_lock(&screen_lock);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, screen);
    frames_shown++;
    pthread_mutex_unlock(&screen_lock);
    await_refresh();
    return EGL_TRUE;
}

HARDWARE(void, resizeWindow, jint new_width, jint new_height) {
    pthread_mutex_lock(&screen_lock);
    width = new_width;
    height = new_height;
    frames_shown = 0;
    pthread_mutex_unlock(&screen_lock);
}

HARDWARE(void, destroyWindow) { live_window++; }

HARDWARE(jint, windowsHeld) { return windows_held; }

HARDWARE(jint, swaps) { return swaps; }

HARDWARE(jboolean, readScreen, jintArray pixels) {
    pthread_mutex_lock(&screen_lock);
    bool shown = frames_shown > 0;
    (*env)->SetIntArrayRegion(env, pixels, 0, width * height, screen);
    pthread_mutex_unlock(&screen_lock);
    return shown;
}
