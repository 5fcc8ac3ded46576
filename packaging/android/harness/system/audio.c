// AAudio, with one device that measures what it is given. Misuse that AAudio forbids aborts.

#include "hardware.h"
#include <assert.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

enum { OK = 0, ERROR_DISCONNECTED = -899, FORMAT_FLOAT = 2, BURST_FRAMES = 480, MOST_CHANNELS = 2 };

typedef struct Stream Stream;
typedef int32_t DataCallback(Stream *stream, void *context, void *samples, int32_t frames);
typedef void ErrorCallback(Stream *stream, void *context, int32_t error);

typedef struct {
    int32_t channels, format, sample_rate;
    DataCallback *data;
    ErrorCallback *error;
    void *data_context, *error_context;
} Builder;

struct Stream {
    Builder asked;
    int device;
    atomic_bool playing;
    pthread_t thread;
};

// A number that changes when headphones are plugged in or out.
static atomic_int device;
static atomic_int bursts;
static _Atomic float peak;

int32_t AAudio_createStreamBuilder(Builder **builder) {
    *builder = calloc(1, sizeof **builder);
    return OK;
}

int32_t AAudioStreamBuilder_delete(Builder *builder) {
    free(builder);
    return OK;
}

void AAudioStreamBuilder_setChannelCount(Builder *builder, int32_t channels) { builder->channels = channels; }

void AAudioStreamBuilder_setFormat(Builder *builder, int32_t format) { builder->format = format; }

void AAudioStreamBuilder_setSampleRate(Builder *builder, int32_t rate) { builder->sample_rate = rate; }

void AAudioStreamBuilder_setPerformanceMode(Builder *builder, int32_t mode) {}

void AAudioStreamBuilder_setUsage(Builder *builder, int32_t usage) {}

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback *callback, void *context) {
    builder->data = callback;
    builder->data_context = context;
}

void AAudioStreamBuilder_setErrorCallback(Builder *builder, ErrorCallback *callback, void *context) {
    builder->error = callback;
    builder->error_context = context;
}

int32_t AAudioStreamBuilder_openStream(Builder *builder, Stream **stream) {
    assert(builder->format == FORMAT_FLOAT && builder->channels == MOST_CHANNELS && builder->sample_rate > 0);
    *stream = calloc(1, sizeof **stream);
    (*stream)->asked = *builder;
    (*stream)->device = device;
    return OK;
}

static void *play(void *argument) {
    Stream *stream = argument;
    float samples[BURST_FRAMES * MOST_CHANNELS];
    while (stream->playing) {
        if (stream->device != device) {
            stream->asked.error(stream, stream->asked.error_context, ERROR_DISCONNECTED);
            break;
        }
        stream->asked.data(stream, stream->asked.data_context, samples, BURST_FRAMES);
        for (int at = 0; at < BURST_FRAMES * MOST_CHANNELS; at++) {
            assert(fabsf(samples[at]) <= 1);
            if (fabsf(samples[at]) > peak) {
                peak = fabsf(samples[at]);
            }
        }
        bursts++;
        usleep(BURST_FRAMES * 1000000 / stream->asked.sample_rate);
    }
    return NULL;
}

int32_t AAudioStream_requestStart(Stream *stream) {
    if (stream->device != device) {
        return ERROR_DISCONNECTED;
    }
    assert(!stream->playing);
    stream->playing = true;
    return pthread_create(&stream->thread, NULL, play, stream);
}

int32_t AAudioStream_requestStop(Stream *stream) {
    if (atomic_exchange(&stream->playing, false)) {
        assert(!pthread_equal(stream->thread, pthread_self()));
        pthread_join(stream->thread, NULL);
    }
    return OK;
}

int32_t AAudioStream_close(Stream *stream) {
    AAudioStream_requestStop(stream);
    free(stream);
    return OK;
}

int32_t AAudioStream_getFramesPerBurst(Stream *stream) { return BURST_FRAMES; }

int32_t AAudioStream_setBufferSizeInFrames(Stream *stream, int32_t frames) { return frames; }

const char *AAudio_convertResultToText(int32_t result) { return "AAudio error"; }

HARDWARE(void, changeAudioDevice) { device++; }

HARDWARE(jint, audioBursts) { return bursts; }

HARDWARE(jfloat, takeAudioPeak) { return atomic_exchange(&peak, 0); }
