/* From characters to bytes. */
#include "objects/text/codec/codec.h"
#include "objects/text/unicode.h"

typedef struct Encoder {
    Vm *vm;
    Coding coding;
    Buffer *bytes;
} Encoder;

static void put_unit(Encoder *encoder, uint32_t unit)
{
    const Codec *codec = encoder->coding.codec;
    uint8_t *bytes = buffer_extend(encoder->bytes, (size_t)codec->unit);
    for (int index = 0; index < codec->unit; index++, unit >>= 8)
        bytes[codec->big_endian ? codec->unit - 1 - index : index] = (uint8_t)unit;
}

static void put_character(Encoder *encoder, uint32_t character)
{
    const Codec *codec = encoder->coding.codec;
    if (codec->unit == 1 && codec->ceiling == LAST_CHARACTER) {
        utf8_append(encoder->bytes, character);
    } else if (codec->unit == 2 && character > LAST_BMP) {
        put_unit(encoder, 0xD800 | (character - 0x10000) >> 10);
        put_unit(encoder, 0xDC00 | (character & 0x3FF));
    } else {
        put_unit(encoder, character);
    }
}

static bool can_encode(const Encoder *encoder, uint32_t character)
{
    if (character > encoder->coding.codec->ceiling)
        return false;
    return !is_surrogate(character) || !encoder->vm->rules->codecs_reject_surrogates ||
           encoder->coding.handler == HANDLER_SURROGATE_PASS;
}

static void add_replacement(TextBuilder *builder, Handler handler, uint32_t character)
{
    char name[CHARACTER_NAME_BYTES];
    if (handler == HANDLER_REPLACE)
        builder_add(builder, "?");
    else if (handler == HANDLER_XML)
        buffer_printf(&builder->characters, "&#%u;", character);
    else if (handler == HANDLER_NAME && character_name(builder->vm->profile, character, name))
        buffer_printf(&builder->characters, "\\N{%s}", name);
    else if (handler != HANDLER_IGNORE)
        builder_add_escape(builder, character);
}

/* False if the handler has no way to stand in for this character. */
static bool put_replacement(Encoder *encoder, uint32_t character)
{
    Vm *vm = encoder->vm;
    Handler handler = encoder->coding.handler;
    if (handler == HANDLER_SURROGATE_ESCAPE && encoder->coding.codec->unit == 1 &&
        character - ESCAPED_BYTES - 0x80 < 0x80) {
        put_unit(encoder, character - ESCAPED_BYTES);
        return true;
    }
    if (handler == HANDLER_STRICT || handler >= HANDLER_SURROGATE_ESCAPE)
        return false;
    TEXT_BUILDER(replacement, KIND_BYTES);
    charge(vm->heap, 40);
    add_replacement(&replacement, handler, character);
    for (size_t index = 0; index < replacement.characters.length; index++)
        put_character(encoder, (uint8_t)replacement.characters.data[index]);
    return true;
}

static bool fail_at(Encoder *encoder, int64_t start)
{
    const Codec *codec = encoder->coding.codec;
    Object *text = encoder->coding.source;
    int64_t stop = start + 1;
    while (codec->unit == 1 && stop < text_length(text) && !can_encode(encoder, text_at(text, stop)))
        stop++;
    const char *reason = codec->ceiling == LAST_ASCII    ? "ordinal not in range(128)"
                         : codec->ceiling == LAST_LATIN1 ? "ordinal not in range(256)"
                                                         : "surrogates not allowed";
    return coding_fail(encoder->vm, &encoder->coding, start, stop, reason);
}

Object *text_encode(Vm *vm, Object *text, const char *encoding, const char *errors)
{
    if (coding_needs_library(vm, encoding, errors))
        return convert_in_library(vm, text, encoding, errors, false);
    SCRATCH(bytes, vm->heap);
    Encoder encoder = {vm, coding_for(vm, text, encoding, errors), &bytes};
    const Codec *codec = encoder.coding.codec;
    bool is_cached = vm->rules->has_text_writers || codec->ceiling == LAST_CHARACTER;
    __auto_type make = is_cached ? text_from_run : text_from_run_uncached;
    if (as_text(text)->ascii && codec->unit == 1 && !codec->marked)
        return make(vm, KIND_BYTES, run_of(text));

    charge(vm->heap, 2 * text_length(text));
    tracing_omit(vm->heap, OMITS_COPIES, 0, 4 * text_length(text));
    if (codec->marked)
        put_character(&encoder, BYTE_ORDER_MARK);
    for (int64_t index = 0; index < text_length(text); index++) {
        uint32_t character = text_at(text, index);
        if (can_encode(&encoder, character))
            put_character(&encoder, character);
        else if (!put_replacement(&encoder, character) && !fail_at(&encoder, index))
            return NULL;
    }
    return make(vm, KIND_BYTES, run_of_buffer(&bytes));
}
