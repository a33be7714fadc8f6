/* The encodings and error handlers that str.encode and bytes.decode know. */
#pragma once

#include "objects/text/exported.h"
#include "objects/text/run.h"

typedef struct Codec {
    const char *spellings; /* lower case, with _ for punctuation, each between spaces */
    const char *name;      /* in error messages */
    uint32_t ceiling;      /* the last character it has; a UTF if that is LAST_CHARACTER */
    int unit;              /* in bytes */
    bool big_endian;
    bool marked; /* starts with a byte order mark */
} Codec;

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD, ESCAPED_BYTES = 0xDC00 };

typedef enum Handler {
    HANDLER_STRICT,
    HANDLER_IGNORE,
    HANDLER_REPLACE,
    HANDLER_BACKSLASH,
    HANDLER_XML,
    HANDLER_NAME,
    HANDLER_SURROGATE_ESCAPE,
    HANDLER_SURROGATE_PASS,
    HANDLER_UNKNOWN,
} Handler;

/* One call of a codec. */
typedef struct Coding {
    const Codec *codec;
    const char *errors;
    Handler handler;
    Object *source;
} Coding;

/* NULL stands for the default encoding, and for "strict". Any other codec than ours is refused as unsupported. */
Coding coding_for(Vm *vm, Object *source, const char *encoding, const char *errors);

/* Whether the codec or the handler is one that only the module `codecs` can know. */
bool coding_needs_library(const Vm *vm, const char *encoding, const char *errors);

/* Encodes a str, or decodes bytes, with that module. An error in a part of a stream does not name the codec. */
Object *convert_in_library(Vm *vm, Object *source, const char *encoding, const char *errors, bool is_part);

/* Raises UnicodeEncodeError or UnicodeDecodeError. Returns false. */
bool coding_fail(Vm *vm, const Coding *coding, int64_t start, int64_t stop, const char *reason);

/* Reads `names`, the encoding and errors arguments, either of which may be NULL. */
MUST_CHECK bool codec_arguments(Vm *vm, const char *function, Object *const *names, const char **encoding,
                                const char **errors);
