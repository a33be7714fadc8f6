/* From bytes to characters. */
#include "objects/text/bytearray.h"
#include "objects/text/codec/codec.h"
#include "objects/text/methods/methods.h"

/* One character, or the bytes that fail to be one. */
typedef struct Reading {
    int64_t length;
    uint32_t character;
    const char *problem;
} Reading;

typedef struct Decoder {
    const uint8_t *next, *end;
    int unit;
    bool big_endian, allows_surrogates;
} Decoder;

static Reading read_utf8(const Decoder *decoder)
{
    uint8_t lead = *decoder->next;
    if (lead < 0xC2 || lead > 0xF4)
        return (Reading){1, lead, lead > LAST_ASCII ? "invalid start byte" : NULL};
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t character = lead & (0x7Fu >> length);

    /* The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF. */
    uint8_t low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t high = lead == 0xED && !decoder->allows_surrogates ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (int index = 1; index < length; index++, low = 0x80, high = 0xBF) {
        if (decoder->next + index == decoder->end)
            return (Reading){index, 0, "unexpected end of data"};
        if (decoder->next[index] < low || decoder->next[index] > high)
            return (Reading){index, 0, "invalid continuation byte"};
        character = character << 6 | (decoder->next[index] & 0x3F);
    }
    return (Reading){length, character};
}

static uint32_t unit_at(const Decoder *decoder, int offset)
{
    uint32_t unit = 0;
    for (int index = 0; index < decoder->unit; index++)
        unit = unit << 8 | decoder->next[offset + (decoder->big_endian ? index : decoder->unit - 1 - index)];
    return unit;
}

static Reading read_utf16(const Decoder *decoder)
{
    int64_t left = decoder->end - decoder->next;
    uint32_t first = unit_at(decoder, 0), second = left >= 4 ? unit_at(decoder, 2) : 0;
    if (first >> 10 == 0xD800 >> 10 && second >> 10 == 0xDC00 >> 10)
        return (Reading){4, 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF))};
    if (!is_surrogate(first) || decoder->allows_surrogates)
        return (Reading){2, first};
    if (first >= 0xDC00)
        return (Reading){2, 0, "illegal encoding"};
    return left < 4 ? (Reading){left, 0, "unexpected end of data"} : (Reading){2, 0, "illegal UTF-16 surrogate"};
}

static Reading read_utf32(const Decoder *decoder)
{
    uint32_t character = unit_at(decoder, 0);
    if (is_surrogate(character) && !decoder->allows_surrogates)
        return (Reading){4, 0, "code point in surrogate code point range(0xd800, 0xe000)"};
    return (Reading){4, character, character > LAST_CHARACTER ? "code point not in range(0x110000)" : NULL};
}

static Reading read_character(const Decoder *decoder, const Codec *codec)
{
    if (codec->ceiling == LAST_ASCII)
        return (Reading){1, *decoder->next, *decoder->next > LAST_ASCII ? "ordinal not in range(128)" : NULL};
    if (decoder->end - decoder->next < decoder->unit)
        return (Reading){decoder->end - decoder->next, 0, "truncated data"};
    return (decoder->unit == 1 ? read_utf8 : decoder->unit == 2 ? read_utf16 : read_utf32)(decoder);
}

static void skip_mark(Decoder *decoder, const Codec *codec)
{
    for (int turn = 0; turn < 2 && decoder->next < decoder->end; turn++) {
        Reading reading = read_character(decoder, codec);
        if (!reading.problem && reading.character == BYTE_ORDER_MARK) {
            decoder->next += reading.length;
            return;
        }
        decoder->big_endian = !decoder->big_endian;
    }
}

/* False if the handler has no way to stand in for these bytes. */
static bool add_replacement(TextBuilder *builder, Handler handler, const uint8_t *bytes, int64_t count)
{
    if (handler == HANDLER_REPLACE)
        builder_add_character(builder, REPLACEMENT_CHARACTER);
    for (int64_t index = 0; index < count; index++) {
        if (handler == HANDLER_BACKSLASH)
            builder_add_escape(builder, bytes[index]);
        else if (handler == HANDLER_SURROGATE_ESCAPE && bytes[index] > LAST_ASCII)
            builder_add_character(builder, ESCAPED_BYTES + bytes[index]);
        else if (handler != HANDLER_REPLACE && handler != HANDLER_IGNORE)
            return false;
    }
    return true;
}

static bool recover(TextBuilder *builder, Coding coding, const Decoder *decoder, Reading reading)
{
    Vm *vm = builder->vm;
    if (coding.handler == HANDLER_XML || coding.handler == HANDLER_NAME ||
        (coding.handler == HANDLER_BACKSLASH && !vm->rules->backslash_handler_decodes))
        return raise_error(vm, TYPE_TYPE_ERROR, "don't know how to handle UnicodeDecodeError in error callback");
    if (add_replacement(builder, coding.handler, decoder->next, reading.length))
        return true;
    if (coding.codec->marked && decoder->unit > 1)
        coding.codec += 1 + decoder->big_endian; /* the error names the byte order that was found */
    int64_t start = decoder->next - bytes_of(coding.source);
    return coding_fail(vm, &coding, start, start + reading.length, reading.problem);
}

Object *text_decode(Vm *vm, Object *source, const char *encoding, const char *errors)
{
    HELD(bytes, text_operand(vm, vm->world->empty_bytes, source, ""));
    if (!bytes)
        return NULL;
    if (!text_length(bytes) && vm->rules->empty_bytes_need_no_codec)
        return retain(vm, vm->world->empty_str);
    if (coding_needs_library(vm, encoding, errors))
        return convert_in_library(vm, bytes, encoding, errors, false);
    Coding coding = coding_for(vm, bytes, encoding, errors);
    const Codec *codec = coding.codec;
    Run run = run_of(bytes);
    if (codec->ceiling == LAST_LATIN1 || (codec->unit == 1 && run_ceiling(run) == LAST_ASCII)) {
        bool is_cached = vm->rules->has_text_writers || codec->ceiling != LAST_CHARACTER;
        return (is_cached ? text_from_run : text_from_run_uncached)(vm, KIND_STR, run);
    }

    tracing_omit(vm->heap, OMITS_COPIES, 0, 5 * run.length);
    bool allows_surrogates =
        coding.handler == HANDLER_SURROGATE_PASS || (!vm->rules->codecs_reject_surrogates && codec->unit != 2);
    Decoder decoder = {run.data, bytes_of(bytes) + run.length, codec->unit, codec->big_endian, allows_surrogates};
    TEXT_BUILDER(builder, KIND_STR);
    charge(vm->heap, run.length);
    if (codec->marked)
        skip_mark(&decoder, codec);
    while (decoder.next < decoder.end) {
        Reading reading = read_character(&decoder, codec);
        if (!reading.problem)
            builder_add_character(&builder, reading.character);
        else if (!recover(&builder, coding, &decoder, reading))
            return NULL;
        decoder.next += reading.length;
    }
    return builder_finish_written(&builder);
}
