/* str, bytes and bytearray. They are one struct, so that one implementation of each method serves all three.
 * A "native" string is whichever of the first two the release calls `str`. */
#pragma once

#include "objects/core/protocol.h"

typedef struct Text {
    Object object;
    int64_t length;
    void *data;        /* `width` bytes a character, then a NUL */
    int64_t hash;      /* -1 until computed */
    uint8_t width;     /* 1, 2 or 4: the narrowest that fits */
    bool ascii;        /* of a str */
    uint8_t room_bits; /* once it has grown in place, `data` has 2 ** room_bits bytes of host memory */
    struct TextCopies *copies;
} Text;

static inline Text *as_text(Object *object)
{
    return (Text *)object;
}

static inline bool is_str(const Object *object)
{
    return object->kind == KIND_STR;
}

static inline bool is_bytes(const Object *object)
{
    return object->kind == KIND_BYTES;
}

static inline bool is_bytearray(const Object *object)
{
    return object->kind == KIND_BYTEARRAY;
}

static inline Kind native_kind(const Vm *vm)
{
    return vm->rules->str_is_bytes ? KIND_BYTES : KIND_STR;
}

static inline TypeId native_str_type(const Vm *vm)
{
    return vm->rules->str_is_bytes ? TYPE_BYTES : TYPE_STR;
}

/* A str, or on 2.x either str or unicode. */
static inline bool is_string(const Vm *vm, const Object *object)
{
    return is_str(object) || object->kind == native_kind(vm);
}

static inline int64_t text_length(const Object *text)
{
    return ((const Text *)text)->length;
}

static inline uint32_t text_at(const Object *object, int64_t index)
{
    const Text *text = (const Text *)object;
    if (text->width == 1)
        return ((const uint8_t *)text->data)[index];
    return text->width == 2 ? ((const uint16_t *)text->data)[index] : ((const uint32_t *)text->data)[index];
}

/* Fills in the World's empty and one-character strings. */
void texts_start(Vm *vm, World *world);

/* Computes all that a string would otherwise cache later, so that it can be shared between threads. */
void text_settle(Vm *vm, Object *text);

/* Constructors return the cached empty and one-character strings, as CPython's do. */
Object *text_new(Vm *vm, const char *utf8);
Object *text_from_utf8(Vm *vm, const char *utf8, size_t length);
Object *text_printf(Vm *vm, const char *format, ...) PRINTF_LIKE(2);
Object *str_from_characters(Vm *vm, const uint32_t *characters, size_t length);
Object *bytes_new(Vm *vm, const void *bytes, size_t length);

/* A native string that is new even if it has one character, as str(1) is on 3.x. */
Object *text_from_utf8_uncached(Vm *vm, const char *utf8, size_t length);
Object *bytearray_new(Vm *vm, const void *bytes, size_t length);

/* The characters from `start` up to `stop`, in the exact built-in type: the text itself if that is all of it. */
Object *text_slice(Vm *vm, Object *text, int64_t start, int64_t stop);

/* str.encode and bytes.decode. NULL stands for the default encoding, and for "strict". */
Object *text_encode(Vm *vm, Object *text, const char *encoding, const char *errors);
Object *text_decode(Vm *vm, Object *source, const char *encoding, const char *errors);

/* chr(): a one-character KIND_STR or KIND_BYTES. */
Object *text_character(Vm *vm, Kind kind, uint32_t character);

/* The bytes, or a str's UTF-8, followed by a NUL and valid while it lives. Its simulated size does not change, and a
 * lone surrogate is encoded like any other character. `length` may be NULL. */
const char *text_utf8(Vm *vm, Object *text, size_t *length);

/* The same where CPython keeps a UTF-8 copy, which a non-ASCII str's size includes from then on. */
const char *text_utf8_kept(Vm *vm, Object *text, size_t *length);

/* PyUnicode_AsUnicode, as array("u") calls it: on some releases a str keeps a copy in wchar_t from then on. */
void text_keep_wide_copy(Vm *vm, Object *text);

/* Of a str or bytes. Cannot fail. */
int64_t text_hash(Vm *vm, Object *text);

/* Whether two strings have the same characters. */
bool text_equals(const Object *left, const Object *right);
bool text_is(const Object *text, const char *ascii);

/* `left + right` for exact strings of one kind. Takes `left`, and grows it in place if nothing else holds it. */
Object *text_append(Vm *vm, Object *left, Object *right);

/* Joins the pieces of an f-string. */
Object *text_concatenate(Vm *vm, Object *const *pieces, size_t count);

/* ascii(). */
Object *object_ascii(Vm *vm, Object *object);

/* Adds a string to the answer's stdout or stderr, as UTF-8. Raises UnicodeEncodeError where CPython would. */
MUST_CHECK bool text_emit(Vm *vm, Object *text, bool to_errors);

/* Collects characters in host memory, and makes one string at the end. */
typedef struct TextBuilder {
    Vm *vm;
    Kind kind;
    uint8_t width;
    Buffer characters;
} TextBuilder;

/* Declares a builder that is freed when its scope ends. Needs `vm` in scope. */
#define TEXT_BUILDER(name, text_kind)                                                                                  \
    __attribute__((cleanup(builder_free))) TextBuilder name = {vm, (text_kind), 1, {.heap = vm->heap}}

void builder_add(TextBuilder *builder, const char *utf8);
void builder_add_character(TextBuilder *builder, uint32_t character);
void builder_add_text(TextBuilder *builder, Object *text);
MUST_CHECK bool builder_add_repr(TextBuilder *builder, Object *object);
Object *builder_finish(TextBuilder *builder);
void builder_free(TextBuilder *builder);
