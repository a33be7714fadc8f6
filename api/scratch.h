/* Memory that lasts until the thread has answered its request. Every jansson value lives here, so nothing in api/
 * counts or frees one. */
#pragma once

#include "pymemd.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

typedef struct ScratchMark {
    struct ScratchBlock *block;
    char *next, *end;
    struct ScratchPiece *piece;
} ScratchMark;

/* Once, before any thread uses jansson. */
void scratch_serve_jansson(void);

/* A request's scratch memory, beyond a little, counts with that of the model's heaps. */
typedef struct ScratchBudget {
    Model *model;
    size_t own_bytes, total_bytes; /* the most for this request, and for all requests and heaps together */
} ScratchBudget;

/* Holds until scratch_reset. Set it before anything is allocated; after that, only the amounts may change. */
void scratch_limit(ScratchBudget limits);

/* NULL if there is no memory for it. */
void *scratch_allocate(size_t bytes);

/* Like realloc, for what was allocated with `old_bytes`. A large piece grows without leaving a copy behind. */
void *scratch_grow(void *memory, size_t old_bytes, size_t bytes);

/* The first `length` bytes of it, in memory that is the caller's to free. It stays counted until scratch_reset. */
void *scratch_take(void *memory, size_t length);

/* "" if there is no memory for it. */
const char *scratch_format(const char *format, ...) PRINTF_FORMAT(1);
const char *scratch_format_list(const char *format, va_list arguments);

/* Whether an allocation has failed since scratch_reset. jansson can hide a failure by dropping a key or a character,
 * so ask before trusting what it built. */
bool scratch_failed(void);

typedef enum ScratchFailure {
    SCRATCH_IS_SOUND,
    SCRATCH_LACKS_HOST_MEMORY,
    SCRATCH_IS_OVER_TOTAL,
    SCRATCH_IS_OVER_OWN
} ScratchFailure;

/* Why it failed. */
ScratchFailure scratch_failure(void);

/* scratch_rewind frees what was allocated after the mark, and scratch_reset frees everything. */
ScratchMark scratch_mark(void);
void scratch_rewind(ScratchMark mark);
void scratch_reset(void);
