/* Choosing a codec and a handler, and reporting their errors. */
#include "objects/text/codec/codec.h"
#include "objects/number/number.h"
#include "objects/text/methods/methods.h"

#include <ctype.h>
#include <string.h>

/* A UTF that has a byte order mark is followed by its little-endian and big-endian forms. */
static const Codec codecs[] = {
    {" utf8 u8 utf ", "utf-8", LAST_CHARACTER, 1},
    {" ascii usascii us 646 ", "ascii", LAST_ASCII, 1},
    {" latin1 latin l1 iso88591 8859 cp819 ", "latin-1", LAST_LATIN1, 1},
    {" utf8sig ", "utf-8", LAST_CHARACTER, 1, .marked = true},
    {" utf16 u16 ", "utf-16", LAST_CHARACTER, 2, .marked = true},
    {" utf16le ", "utf-16-le", LAST_CHARACTER, 2},
    {" utf16be ", "utf-16-be", LAST_CHARACTER, 2, .big_endian = true},
    {" utf32 u32 ", "utf-32", LAST_CHARACTER, 4, .marked = true},
    {" utf32le ", "utf-32-le", LAST_CHARACTER, 4},
    {" utf32be ", "utf-32-be", LAST_CHARACTER, 4, .big_endian = true},
};

static const char *const handler_names[HANDLER_UNKNOWN] = {
    "strict",      "ignore",          "replace",       "backslashreplace", "xmlcharrefreplace",
    "namereplace", "surrogateescape", "surrogatepass",
};

static const Codec *codec_named(Vm *vm, const char *encoding)
{
    enum { LONGEST_SPELLING = 16 };
    char spelling[LONGEST_SPELLING + sizeof "  "] = " ";
    size_t length = 1, read = 0;
    for (; encoding[read] && read < LONGEST_SPELLING; read++)
        if (!strchr("-_ ", encoding[read]))
            spelling[length++] = (char)tolower((unsigned char)encoding[read]);
    spelling[length] = ' ';
    for (size_t index = 0; index < COUNT_OF(codecs) && !encoding[read]; index++)
        if (strstr(codecs[index].spellings, spelling))
            return &codecs[index];
    unsupported(vm->heap, "the encoding '%.40s'", encoding);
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
    const Codec *codec = encoding ? codec_named(vm, encoding) : &codecs[vm->rules->default_encoding_is_ascii];
    return (Coding){codec, errors, errors ? handler_named(vm, errors) : HANDLER_STRICT, source};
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
        return raise_error(vm, TYPE_LOOKUP_ERROR, "unknown error handler name '%.400s'", coding->errors);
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
    *string = text_utf8_kept(vm, name, NULL);
    return true;
}

bool codec_arguments(Vm *vm, const char *function, Object *const *names, const char **encoding, const char **errors)
{
    return read_name(vm, function, "encoding", names[0], encoding) &&
           read_name(vm, function, "errors", names[1], errors);
}

/* On 2.x either kind of string has both methods, and goes through ASCII to become what the codec takes. */

Object *method_encode(Vm *vm, Object *self, const Call *call)
{
    const char *encoding, *errors;
    if (!codec_arguments(vm, "encode", call->values, &encoding, &errors))
        return NULL;
    coding_for(vm, self, encoding, errors); /* a codec such as 'hex' would take the bytes as they are */
    HELD(text, is_str(self) ? retain(vm, self) : text_decode(vm, self, NULL, NULL));
    return text ? text_encode(vm, text, encoding, errors) : NULL;
}

Object *method_decode(Vm *vm, Object *self, const Call *call)
{
    const char *encoding, *errors;
    if (!codec_arguments(vm, "decode", call->values, &encoding, &errors))
        return NULL;
    HELD(bytes, is_str(self) ? text_encode(vm, self, NULL, NULL) : retain(vm, self));
    return bytes ? text_decode(vm, bytes, encoding, errors) : NULL;
}
