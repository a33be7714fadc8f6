/* Choosing a codec and a handler, and reporting their errors. */
#include "objects/text/codec/codec.h"
#include "objects/class/exception.h"
#include "objects/function/scope.h"
#include "objects/library/helper.h"
#include "objects/number/number.h"
#include "objects/text/methods/methods.h"

#include <ctype.h>
#include <string.h>

/* A UTF that has a byte order mark is followed by its little-endian and big-endian forms. */
static const Codec codecs[] = {
    {" utf_8 utf8 u8 utf ", "utf-8", LAST_CHARACTER, 1},
    {" ascii us_ascii us 646 ", "ascii", LAST_ASCII, 1},
    {" latin_1 latin1 latin l1 iso_8859_1 iso8859_1 8859 cp819 ", "latin-1", LAST_LATIN1, 1},
    {" utf_8_sig ", "utf-8", LAST_CHARACTER, 1, .marked = true},
    {" utf_16 utf16 u16 ", "utf-16", LAST_CHARACTER, 2, .marked = true},
    {" utf_16_le utf_16le ", "utf-16-le", LAST_CHARACTER, 2},
    {" utf_16_be utf_16be ", "utf-16-be", LAST_CHARACTER, 2, .big_endian = true},
    {" utf_32 utf32 u32 ", "utf-32", LAST_CHARACTER, 4, .marked = true},
    {" utf_32_le utf_32le ", "utf-32-le", LAST_CHARACTER, 4},
    {" utf_32_be utf_32be ", "utf-32-be", LAST_CHARACTER, 4, .big_endian = true},
};

static const char *const handler_names[HANDLER_UNKNOWN] = {
    "strict",      "ignore",          "replace",       "backslashreplace", "xmlcharrefreplace",
    "namereplace", "surrogateescape", "surrogatepass",
};

static bool is_spelled_among(const char *encoding, const char *spellings)
{
    enum { LONGEST_SPELLING = 16 };
    char spelling[LONGEST_SPELLING + sizeof "  "] = " ";
    size_t length = 0;
    for (; encoding[length] && length < LONGEST_SPELLING; length++)
        spelling[length + 1] = (char)(strchr("- ", encoding[length]) ? '_' : tolower((unsigned char)encoding[length]));
    spelling[length + 1] = ' ';
    return !encoding[length] && strstr(spellings, spelling);
}

/* NULL if it is not among these. */
static const Codec *codec_named(const char *encoding)
{
    for (size_t index = 0; index < COUNT_OF(codecs); index++)
        if (is_spelled_among(encoding, codecs[index].spellings))
            return &codecs[index];
    return NULL;
}

static Handler handler_named(const Vm *vm, const char *errors)
{
    Handler known = !vm->rules->has_surrogate_handlers ? HANDLER_NAME : HANDLER_UNKNOWN;
    for (Handler handler = HANDLER_STRICT; handler < known; handler++)
        if (strcmp(errors, handler_names[handler]) == 0)
            return handler;
    return HANDLER_UNKNOWN;
}

Coding coding_for(Vm *vm, Object *source, const char *encoding, const char *errors)
{
    const Codec *codec = encoding ? codec_named(encoding) : &codecs[vm->rules->default_encoding_is_ascii];
    if (!codec)
        unsupported(vm->heap, "the encoding '%.40s' here", encoding);
    return (Coding){codec, errors, errors ? handler_named(vm, errors) : HANDLER_STRICT, source};
}

bool coding_needs_library(const Vm *vm, const char *encoding, const char *errors)
{
    return (encoding && !codec_named(encoding)) || (errors && handler_named(vm, errors) == HANDLER_UNKNOWN);
}

/* The result may be of any type. */
static Object *ask_library(Vm *vm, const char *function, Object *source, const char *encoding, const char *errors,
                           bool is_encoding)
{
    HELD(codec, text_new(vm, encoding ? encoding : codecs[vm->rules->default_encoding_is_ascii].name));
    HELD(handler, text_new(vm, errors ? errors : handler_names[HANDLER_STRICT]));
    HELD(direction, boolean(vm, is_encoding));
    return library_call(vm, "codecs", function, POSITIONAL(source, codec, handler, direction));
}

Object *convert_in_library(Vm *vm, Object *source, const char *encoding, const char *errors, bool is_part)
{
    HELD(result,
         ask_library(vm, is_part ? "_convert_part" : "_convert_text", source, encoding, errors, is_str(source)));
    if (result && !(is_str(source) ? is_bytes(result) : is_str(result)))
        unsupported(vm->heap, "a codec that gives a %s here", type_name_of(result));
    return take(&result);
}

/* 2.x leaves the hyphen and the byte order out of a UTF's name. */
static const char *reported_name(const Vm *vm, const Codec *codec)
{
    if (!vm->rules->codec_errors_drop_hyphen || codec->ceiling != LAST_CHARACTER)
        return codec->name;
    return codec->unit == 1 ? "utf8" : codec->unit == 2 ? "utf16" : "utf32";
}

bool coding_fail(Vm *vm, const Coding *coding, int64_t start, int64_t stop, const char *reason)
{
    if (coding->handler == HANDLER_UNKNOWN)
        unsupported(vm->heap, "the error handler '%.40s' here", coding->errors);
    Object *source = coding->source;
    Type *type = builtin_type(vm, is_str(source) ? TYPE_UNICODE_ENCODE_ERROR : TYPE_UNICODE_DECODE_ERROR);
    HELD(name, text_new(vm, reported_name(vm, coding->codec)));
    HELD(subject, is_str(source) ? retain(vm, source) : text_from_run(vm, KIND_BYTES, run_of(source)));
    HELD(first, int_new(vm, start));
    HELD(end, int_new(vm, stop));
    HELD(explanation, text_new(vm, reason));
    HELD(error, call_object(vm, &type->object, POSITIONAL(name, subject, first, end, explanation)));
    return error && raise_instance(vm, error);
}

static bool read_name(Vm *vm, const char *function, const char *parameter, Object *name, const char **string)
{
    *string = NULL;
    if (!name)
        return true;
    if (!is_string(vm, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument '%s' must be str, not %s", function, parameter,
                           is_none(name) ? "None" : type_name_of(name));
    size_t length;
    *string = text_utf8_kept(vm, name, &length);
    if (strlen(*string) < length && vm->rules->errors_speak_of_unicode)
        unsupported(vm->heap, "a NUL in the name of a codec");
    return strlen(*string) == length || raise_error(vm, TYPE_VALUE_ERROR, "embedded null character");
}

bool codec_arguments(Vm *vm, const char *function, Object *const *names, const char **encoding, const char **errors)
{
    return read_name(vm, function, "encoding", names[0], encoding) &&
           read_name(vm, function, "errors", names[1], errors);
}

/* CPython looks up all but the commonest codecs, and then names the codec on an error. */
static Object *blame_codec(Vm *vm, Object *result, const char *action, const char *encoding, const char *errors)
{
    static const char *const unsought =
        " utf_8 utf8 utf_16 utf16 utf_32 utf32 ascii us_ascii latin1 latin_1 iso_8859_1 iso8859_1 ";
    if (result || !encoding || in_library(vm) || is_spelled_among(encoding, unsought) ||
        coding_needs_library(vm, encoding, errors))
        return result;
    HELD(error, take(&vm->exception));
    HELD(context, text_printf(vm, "%s with '%s' codec failed", action, encoding));
    HELD(blamed, library_call(vm, "codecs", "_blamed", POSITIONAL(error, context)));
    if (blamed)
        vm->exception = is_exception(blamed) ? take(&blamed) : take(&error);
    return NULL;
}

/* On 2.x either kind of string has both methods, and goes through ASCII to become what the codec takes. */

Object *method_encode(Vm *vm, Object *self, const Call *call)
{
    const char *encoding, *errors;
    if (!codec_arguments(vm, "encode", call->values, &encoding, &errors))
        return NULL;
    if (!vm->rules->text_methods_check_codecs && coding_needs_library(vm, encoding, errors))
        return ask_library(vm, "_convert_text", self, encoding, errors, true);
    HELD(text, is_str(self) ? retain(vm, self) : text_decode(vm, self, NULL, NULL));
    return text ? blame_codec(vm, text_encode(vm, text, encoding, errors), "encoding", encoding, errors) : NULL;
}

Object *method_decode(Vm *vm, Object *self, const Call *call)
{
    const char *encoding, *errors;
    if (!codec_arguments(vm, "decode", call->values, &encoding, &errors))
        return NULL;
    if (!vm->rules->text_methods_check_codecs && coding_needs_library(vm, encoding, errors))
        return ask_library(vm, "_convert_text", self, encoding, errors, false);
    HELD(bytes, is_str(self) ? text_encode(vm, self, NULL, NULL) : retain(vm, self));
    return bytes ? blame_codec(vm, text_decode(vm, bytes, encoding, errors), "decoding", encoding, errors) : NULL;
}
