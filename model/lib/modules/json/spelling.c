/* The text of strings and of other values that hold nothing. */
#include "lib/modules/json/json.h"
#include "objects/number/number.h"
#include "objects/text/intern.h"

#include <stdio.h>
#include <string.h>

bool json_check_text(Vm *vm, Object *text)
{
    return is_string(vm, text) ||
           raise_error(vm, TYPE_TYPE_ERROR, "first argument must be a string, not %s", type_name_of(text));
}

static bool needs_escape(uint32_t character, bool ascii_only)
{
    return character < ' ' || character == '"' || character == '\\' || (ascii_only && character >= LAST_ASCII);
}

/* Where the first character that needs an escape is, from `start` on. */
static int64_t plain_until(Object *text, int64_t start, bool ascii_only)
{
    while (start < text_length(text) && !needs_escape(text_at(text, start), ascii_only))
        start++;
    return start;
}

bool json_is_plain(Vm *vm, Object *text, bool ascii_only)
{
    charge(vm->heap, text_length(text) / 2);
    return plain_until(text, 0, ascii_only) == text_length(text);
}

static void add_code_unit(TextBuilder *builder, uint32_t unit)
{
    char escape[sizeof "\\u0000"];
    charge(builder->vm->heap, 10);
    (void)snprintf(escape, sizeof escape, "\\u%04x", unit & 0xFFFF);
    builder_add(builder, escape);
}

static void add_escape(TextBuilder *builder, uint32_t character)
{
    static const char characters[] = JSON_ESCAPED_CHARACTERS;
    const char *found = character && character < LAST_ASCII ? strchr(characters, (int)character) : NULL;
    charge(builder->vm->heap, 3);
    if (found) {
        builder_add(builder, (char[]){'\\', JSON_ESCAPE_LETTERS[found - characters], 0});
    } else if (character > LAST_BMP) {
        add_code_unit(builder, 0xD800 | (character - 0x10000) >> 10);
        add_code_unit(builder, 0xDC00 | (character & 0x3FF));
    } else {
        add_code_unit(builder, character);
    }
}

Object *json_quote(Vm *vm, Object *given, bool ascii_only)
{
    bool is_decoded = ascii_only && is_old_str(vm, given) && run_ceiling(run_of(given)) > LAST_ASCII;
    HELD(text, is_decoded ? text_decode(vm, given, "utf-8", NULL) : retain(vm, given));
    if (!text || !json_check_text(vm, text))
        return NULL;
    charge(vm->heap, 4 + text_length(text) / 2);
    TEXT_BUILDER(builder, ascii_only ? native_kind(vm) : text->kind);
    builder_add_character(&builder, '"');
    for (int64_t start = 0, stop; start < text_length(text); start = stop + 1) {
        stop = plain_until(text, start, ascii_only);
        builder_add_run(&builder, run_between(text, start, stop));
        if (stop < text_length(text))
            add_escape(&builder, text_at(text, stop));
    }
    builder_add_character(&builder, '"');
    return builder_finish(&builder);
}

Object *json_spell_exact(Vm *vm, Object *value)
{
    if (is_none(value) || is_exact(value, TYPE_BOOL))
        return name_new(vm, is_none(value) ? "null" : int_value(value) ? "true" : "false");
    if (!is_int(value))
        return NULL;
    return vm->rules->json_asks_int_subclasses ? object_str(vm, value)
                                               : builtin_type(vm, TYPE_INT)->slots.repr(vm, value);
}
