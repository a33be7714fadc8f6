#include "objects/io/transcoder.h"

#include "objects/library/helper.h"
#include "objects/text/codec/codec.h"
#include "objects/trace/untraced.h"

#include <string.h>

bool pass_through_codec(Vm *vm, int calls)
{
    return vm->depth + calls <= vm->recursion_limit || raise_too_deep(vm, "");
}

bool transcoder_open(Vm *vm, Transcoder *transcoder, Object *encoding, Object *errors)
{
    HELD(model, coding_needs_library(vm, text_utf8(vm, encoding, NULL), NULL)
                    ? library_call(vm, "codecs", "_codec_shaped_like", POSITIONAL(encoding))
                    : retain(vm, encoding));
    if (!model)
        return false;
    const Codec *codec = coding_for(vm, vm->world->empty_str, text_utf8(vm, model, NULL), NULL).codec;
    Transcoder old = *transcoder;
    *transcoder = (Transcoder){retain(vm, encoding), retain(vm, errors), codec->unit, codec->ceiling == LAST_CHARACTER,
                               codec->marked,        codec->big_endian};
    transcoder_reset(transcoder, true);
    transcoder_clear(vm, &old);
    return true;
}

void transcoder_clear(Vm *vm, Transcoder *transcoder)
{
    replace(vm, &transcoder->encoding, NULL);
    replace(vm, &transcoder->errors, NULL);
}

void transcoder_reset(Transcoder *transcoder, bool is_at_start)
{
    transcoder->partial_count = 0;
    transcoder->expects_mark = transcoder->owes_mark = transcoder->is_marked && is_at_start;
    transcoder->is_big_endian &= !transcoder->is_marked;
}

static const char *unmarked_name(Vm *vm, const Transcoder *transcoder)
{
    static const char *const names[][2] = {{"utf-8", "utf-8"}, {"utf-16-le", "utf-16-be"}, {"utf-32-le", "utf-32-be"}};
    return transcoder->is_marked ? names[transcoder->unit / 2][transcoder->is_big_endian]
                                 : text_utf8(vm, transcoder->encoding, NULL);
}

static Object *convert(Vm *vm, Object *part, const char *encoding, const char *errors)
{
    if (coding_needs_library(vm, encoding, errors))
        return convert_in_library(vm, part, encoding, errors, true);
    return (is_str(part) ? text_encode : text_decode)(vm, part, encoding, errors);
}

Object *transcoder_encode(Vm *vm, Transcoder *transcoder, Object *text)
{
    const char *name =
        transcoder->owes_mark ? text_utf8(vm, transcoder->encoding, NULL) : unmarked_name(vm, transcoder);
    Object *bytes = convert(vm, text, name, text_utf8(vm, transcoder->errors, NULL));
    transcoder->owes_mark &= !bytes;
    return bytes;
}

uint32_t transcoder_unit_at(const Transcoder *transcoder, Run bytes, int64_t place)
{
    uint32_t unit = 0;
    for (int index = 0; index < transcoder->unit && place + transcoder->unit <= bytes.length; index++)
        unit = unit << 8 | run_at(bytes, place + (transcoder->is_big_endian ? index : transcoder->unit - 1 - index));
    return unit;
}

int transcoder_length_at(const Transcoder *transcoder, Run bytes, int64_t place)
{
    uint32_t unit = transcoder_unit_at(transcoder, bytes, place);
    if (transcoder->unit == 1 && transcoder->is_utf)
        return unit < 0xC2 || unit > 0xF4 ? 1 : unit < 0xE0 ? 2 : unit < 0xF0 ? 3 : 4;
    return transcoder->unit == 2 && unit >> 10 == 0xD800 >> 10 ? 4 : transcoder->unit;
}

/* Without a character that is cut short at the end. */
static int64_t whole_length(const Transcoder *transcoder, Run bytes)
{
    int64_t end = round_down(bytes.length, transcoder->unit), last = end - transcoder->unit;
    while (transcoder->unit == 1 && last > 0 && last > end - 3 && run_at(bytes, last) >> 6 == 2)
        last--;
    return last >= 0 && last + transcoder_length_at(transcoder, bytes, last) > end ? last : end;
}

static int mark_length(Vm *vm, Transcoder *transcoder, Run bytes)
{
    if (!transcoder->expects_mark || !bytes.length)
        return 0;
    transcoder->expects_mark = false;
    if (transcoder->unit == 1)
        return bytes.length >= 3 && memcmp(bytes.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (int turn = 0; turn < 2; turn++, transcoder->is_big_endian ^= true)
        if (transcoder_unit_at(transcoder, bytes, 0) == BYTE_ORDER_MARK)
            return transcoder->unit;
    unsupported(vm->heap, "reading %s with no byte order mark", text_utf8(vm, transcoder->encoding, NULL));
}

Object *transcoder_complete(Vm *vm, Transcoder *transcoder, Object *bytes)
{
    HELD(partial, bytes_new(vm, transcoder->partial, (size_t)transcoder->partial_count));
    transcoder->partial_count = 0;
    return object_binary(vm, partial, bytes, BINARY_ADD);
}

static Object *untraced_slice(Vm *vm, Object *bytes, int64_t start, int64_t stop)
{
    UNTRACED;
    return text_slice(vm, bytes, start, stop);
}

/* CPython starts with a character of room for each byte, and copies that when it meets a wider one. */
static void pass_through_writer(Vm *vm, int64_t count, Object *text)
{
    if (vm->rules->has_text_writers && !as_text(text)->ascii)
        pass_through_block(vm, count + (count - text_length(text)) * as_text(text)->width);
}

Object *transcoder_decode(Vm *vm, Transcoder *transcoder, Object *bytes, bool is_final)
{
    if (!pass_through_codec(vm, 1))
        return NULL;
    Run all = run_of(bytes);
    transcoder->skipped =
        mark_length(vm, transcoder, (Run){all.data, is_final ? all.length : whole_length(transcoder, all), 1});
    int64_t end = is_final ? all.length : whole_length(transcoder, all);
    transcoder->partial_count = (int)(all.length - end);
    memcpy(transcoder->partial, (const char *)all.data + end, (size_t)transcoder->partial_count);
    HELD(whole, untraced_slice(vm, bytes, smaller(transcoder->skipped, end), end));
    Object *text = convert(vm, whole, unmarked_name(vm, transcoder), text_utf8(vm, transcoder->errors, NULL));
    if (text && transcoder->is_utf && transcoder->unit == 1)
        pass_through_writer(vm, end, text);
    return text;
}

bool transcoder_accepts(Vm *vm, const Transcoder *transcoder, Run bytes)
{
    UNTRACED;
    HELD(whole, bytes_new(vm, bytes.data, (size_t)whole_length(transcoder, bytes)));
    HELD(text, convert(vm, whole, unmarked_name(vm, transcoder), NULL));
    replace(vm, &vm->exception, NULL);
    return text != NULL;
}
