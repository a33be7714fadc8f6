/* Collecting characters in host memory, and UTF-8 as the host uses it. */
#include "objects/text/run.h"

#include <stdio.h>
#include <string.h>
#include <unistr.h>

enum { LONGEST_UTF8 = 4 };

void utf8_append(Buffer *buffer, uint32_t character)
{
    uint8_t bytes[LONGEST_UTF8] = {0xED, 0x80 | (character >> 6 & 0x3F), 0x80 | (character & 0x3F)};
    int count = is_surrogate(character) ? 3 : u8_uctomb(bytes, character, sizeof bytes);
    buffer_append(buffer, bytes, (size_t)count);
}

/* The inverse of utf8_append; anything malformed is U+FFFD. Returns the bytes used. */
static size_t utf8_read(const uint8_t *bytes, size_t length, uint32_t *character)
{
    if (length < 3 || bytes[0] != 0xED)
        return (size_t)u8_mbtouc(character, bytes, length);
    *character = 0xD000 | (bytes[1] & 0x3Fu) << 6 | (bytes[2] & 0x3Fu);
    return 3;
}

static void widen(TextBuilder *builder, uint8_t width)
{
    Run narrow = builder_run(builder);
    Buffer wide = {.heap = builder->vm->heap};
    if (narrow.length)
        run_copy(buffer_extend(&wide, (size_t)narrow.length * width), width, 0, narrow);
    buffer_free(&builder->characters);
    builder->characters = wide;
    builder->width = width;
}

/* Adds room for `count` characters of up to `width` bytes, and returns the first. */
static void *extend(TextBuilder *builder, int64_t count, uint8_t width)
{
    if (width > builder->width)
        widen(builder, width);
    size_t bytes = (size_t)count * builder->width;
    charge_bytes(builder->vm->heap, bytes);
    return buffer_extend(&builder->characters, bytes);
}

void builder_add_character(TextBuilder *builder, uint32_t character)
{
    void *place = extend(builder, 1, width_for(character));
    character_store(place, builder->width, 0, character);
}

void builder_add_repeated(TextBuilder *builder, uint32_t character, int64_t count)
{
    if (count <= 0)
        return;
    void *place = extend(builder, count, width_for(character));
    for (int64_t index = 0; index < count; index++)
        character_store(place, builder->width, index, character);
}

void builder_add_run(TextBuilder *builder, Run run)
{
    if (run.length == 0)
        return;
    void *place = extend(builder, run.length, run.width);
    run_copy(place, builder->width, 0, run);
}

void builder_add_utf8(TextBuilder *builder, const char *utf8, size_t length)
{
    Run run = {utf8, (int64_t)length, 1};
    if (builder->kind != KIND_STR || run_ceiling(run) == LAST_ASCII) {
        builder_add_run(builder, run);
        return;
    }
    for (size_t index = 0; index < length;) {
        uint32_t character;
        index += utf8_read((const uint8_t *)utf8 + index, length - index, &character);
        builder_add_character(builder, character);
    }
}

void builder_add(TextBuilder *builder, const char *utf8)
{
    builder_add_utf8(builder, utf8, strlen(utf8));
}

void builder_add_text(TextBuilder *builder, Object *text)
{
    if (builder->kind == KIND_STR) {
        builder_add_run(builder, run_of(text));
        return;
    }
    size_t length;
    const char *bytes = text_utf8(builder->vm, text, &length);
    builder_add_utf8(builder, bytes, length);
}

void builder_add_escape(TextBuilder *builder, uint32_t character)
{
    charge(builder->vm->heap, 12);
    char escape[sizeof "\\U00000000"];
    int width = width_for(character);
    snprintf(escape, sizeof escape, "\\%c%0*x", "xuU"[width / 2], 2 * width, character);
    builder_add(builder, escape);
}

bool builder_add_repr(TextBuilder *builder, Object *object)
{
    Vm *vm = builder->vm;
    HELD(repr, object_repr(vm, object));
    if (repr)
        builder_add_text(builder, repr);
    return repr;
}

Object *builder_finish(TextBuilder *builder)
{
    tracing_omit(builder->vm->heap, OMITS_COPIES, 0,
                 2 * (int64_t)builder->characters.length); /* a writer overallocates */
    return text_from_run(builder->vm, builder->kind, builder_run(builder));
}

Object *builder_finish_uncached(TextBuilder *builder)
{
    return text_from_run_uncached(builder->vm, builder->kind, builder_run(builder));
}

Object *builder_finish_written(TextBuilder *builder)
{
    return builder->vm->rules->has_text_writers ? builder_finish(builder) : builder_finish_uncached(builder);
}

void builder_free(TextBuilder *builder)
{
    buffer_free(&builder->characters);
}
