/* The C part of `json`, which makes the objects that CPython's C part does. */
#pragma once

#include "objects/text/run.h"

/* What may follow a backslash, and what each stands for. */
#define JSON_ESCAPE_LETTERS "\"\\bfnrt/"
#define JSON_ESCAPED_CHARACTERS "\"\\\b\f\n\r\t/"

Native json_scan, json_scan_string, json_skip_spaces, json_encode;

/* False with TypeError unless it is a string. */
MUST_CHECK bool json_check_text(Vm *vm, Object *text);

Object *json_quote(Vm *vm, Object *given, bool ascii_only);

/* Whether quoting would only add the quotes. */
bool json_is_plain(Vm *vm, Object *text, bool ascii_only);

/* The text of None, a bool or an int. NULL with no exception for anything else. */
Object *json_spell_exact(Vm *vm, Object *value);

/* The encoder's text, which takes the memory that it does in CPython: a list of pieces, or one block that grows. */
typedef struct JsonOutput {
    Vm *vm;
    Object *pieces, *joined; /* `joined` lists what was made of earlier pieces */
    TextBuilder written;
    Storage block;
    int64_t room; /* in the block, for characters up to `ceiling` */
    uint32_t ceiling;
} JsonOutput;

#define JSON_OUTPUT(name) __attribute__((cleanup(json_output_close))) JsonOutput name = json_output_open(vm)

JsonOutput json_output_open(Vm *vm);
void json_output_close(JsonOutput *output);

/* Takes `piece`, which is NULL after an error. */
MUST_CHECK bool json_output_take(JsonOutput *output, Object *piece);

/* A list or a tuple of strings. */
Object *json_output_finish(JsonOutput *output);
