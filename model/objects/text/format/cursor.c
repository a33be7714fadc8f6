#include "objects/text/format/cursor.h"
#include "objects/text/unicode.h"

#include <string.h>

enum { SPARE_CHARACTERS = 100 };

static bool is_among(uint32_t character, const char *choices)
{
    return character && character <= LAST_ASCII && strchr(choices, (int)character);
}

char accept_any(Cursor *cursor, const char *choices)
{
    return is_among(peek(cursor), choices) ? (char)text_at(cursor->text, cursor->index++) : 0;
}

Cursor read_until(Cursor *cursor, const char *stops)
{
    int64_t start = cursor->index;
    while (!at_end(cursor) && !is_among(peek(cursor), stops))
        cursor->index++;
    return (Cursor){cursor->text, start, cursor->index};
}

bool read_number(Vm *vm, Cursor *cursor, int64_t most, const char *too_big, int64_t *number)
{
    *number = -1;
    for (int digit; (digit = decimal_value(vm, peek(cursor))) >= 0; cursor->index++) {
        *number = larger(*number, 0);
        if (*number > (most - digit) / 10)
            return raise_error(vm, TYPE_VALUE_ERROR, "%s", too_big);
        *number = *number * 10 + digit;
    }
    return true;
}

bool add_padded(TextBuilder *builder, Object *text, const FormatSpecification *format)
{
    int64_t length = format->precision < 0 ? text_length(text) : smaller(format->precision, text_length(text));
    int64_t margin = larger(format->width - length, 0);
    int64_t left = format->align == '<' ? 0 : format->align == '^' ? margin / 2 : margin;
    uint32_t fill = format->fill ? format->fill : ' ';
    if (margin && !text_fits(builder->vm, format->width, width_for(fill)))
        return false;
    builder_add_repeated(builder, fill, left);
    builder_add_run(builder, run_between(text, 0, length));
    builder_add_repeated(builder, fill, margin - left);
    return true;
}

void output_add(Output *output, Object *piece, bool is_last)
{
    TextBuilder *builder = output->builder;
    if (is_last && !builder->characters.length && is_exact(piece, TYPE_STR) && builder->vm->rules->has_text_writers)
        *output->whole = retain(builder->vm, piece);
    else
        builder_add_run(builder, run_of(piece));
}

void output_add_literal(Output *output, Cursor literal)
{
    if (literal.stop - literal.index == text_length(literal.text))
        output_add(output, literal.text, true);
    else
        builder_add_run(output->builder, run_between(literal.text, literal.index, literal.stop));
}

void output_reserve(Output *output, const Cursor *format)
{
    int64_t length = builder_run(output->builder).length, unread = format->stop - format->index;
    if (!output->reserved)
        output->reserved = unread + SPARE_CHARACTERS;
    if (length <= output->reserved)
        return;
    if (output->builder->vm->rules->has_text_writers)
        output->reserved = length + (unread ? length / output->builder->vm->rules->writer_growth_divisor : 0);
    else
        output->reserved = length + unread + SPARE_CHARACTERS;
}

/* A result that fills most of the room reserved for it stays in that larger block when it is cut to size. */
static Object *cut_from_reserve(Vm *vm, Object *result, int64_t reserved)
{
    int64_t length = text_length(result);
    if (result->kind == native_kind(vm) && length < reserved && length > reserved / 2) {
        object_resize_block(vm, result, text_block_bytes(vm, result->kind, reserved, text_ceiling(result)));
        object_resize_block(vm, result, text_block_bytes(vm, result->kind, length, text_ceiling(result)));
    }
    return result;
}

Object *output_finish(Output *output)
{
    TextBuilder *builder = output->builder;
    Vm *vm = builder->vm;
    if (*output->whole)
        return take(output->whole);
    if (builder->characters.length || vm->rules->has_text_writers)
        return cut_from_reserve(vm, builder_finish_written(builder), output->reserved);
    /* Without a writer the new string is kept even when it is cut down to nothing. */
    return text_allocate(vm, text_type(vm, builder->kind), 0, LAST_ASCII);
}
