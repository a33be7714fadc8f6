/* csv.writer. */
#include "objects/csv/csv.h"

#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"

enum { ROOM_STEP = 32768 };

typedef struct Row {
    Csv *csv;
    int64_t field_count;
    bool last_was_none;
} Row;

static bool is_in(const Object *text, uint32_t character)
{
    for (int64_t index = 0; index < text_length(text); index++)
        if (text_at(text, index) == character)
            return true;
    return false;
}

static bool is_special(const Vm *vm, const Csv *csv, uint32_t character)
{
    return character == csv->delimiter || character == csv->escape || character == csv->quote ||
           is_in(csv->setting, character) ||
           ((character == '\n' || character == '\r') && vm->rules->csv_guards_every_break) ||
           (!character && vm->rules->csv_null_error);
}

/* Of a special character. One that needs no escape needs quotes around its field. */
static bool needs_escape(const Vm *vm, const Csv *csv, uint32_t character)
{
    if (csv->quoting == QUOTE_NONE)
        return true;
    return character == csv->quote ? !csv->doubles_quotes
                                   : character == csv->escape && vm->rules->csv_escapes_its_escape;
}

static bool text_needs_quotes(const Vm *vm, const Csv *csv, const Object *text)
{
    for (int64_t index = 0; index < text_length(text); index++)
        if (is_special(vm, csv, text_at(text, index)) && !needs_escape(vm, csv, text_at(text, index)))
            return true;
    return false;
}

static bool add_text(Vm *vm, Csv *csv, const Object *text)
{
    for (int64_t index = 0; index < text_length(text); index++) {
        uint32_t character = text_at(text, index);
        if (!character && vm->rules->csv_null_error)
            unsupported(vm->heap, "writing a null character as CSV");
        bool is_escaped = is_special(vm, csv, character) && needs_escape(vm, csv, character);
        if (is_escaped && csv->escape == NO_CHARACTER)
            return csv_fail(vm, csv, text_new(vm, "need to escape, but no escapechar set"));
        if (is_escaped || character == csv->quote)
            builder_add_character(&csv->text, is_escaped ? csv->escape : character);
        builder_add_character(&csv->text, character);
    }
    return true;
}

static bool is_number(Vm *vm, Object *value)
{
    static const char *const methods[] = {"__index__", "__int__", "__float__"};
    for (size_t index = 0; index < COUNT_OF(methods); index++) {
        HELD(name, name_new(vm, methods[index]));
        if (type_lookup(vm, value->type, name))
            return true;
    }
    return is_complex(value);
}

static bool value_needs_quotes(Vm *vm, const Csv *csv, Object *value)
{
    switch (csv->quoting) {
    case QUOTE_NONNUMERIC:
        return !is_number(vm, value);
    case QUOTE_STRINGS:
        return is_str(value);
    case QUOTE_NOTNULL:
        return !is_none(value);
    default:
        return csv->quoting == QUOTE_ALL;
    }
}

/* An empty field that would vanish unless it has quotes. */
static bool may_quote_empty(Vm *vm, Csv *csv, bool is_null, const char *complaint)
{
    return (csv->quoting != QUOTE_NONE && !(is_null && csv->quoting >= QUOTE_STRINGS)) ||
           csv_fail(vm, csv, text_new(vm, complaint));
}

static Object *text_of(Vm *vm, Object *value)
{
    if (is_none(value) || value->kind == native_kind(vm))
        return is_none(value) ? text_new(vm, "") : retain(vm, value);
    return is_float(value) && vm->rules->csv_writes_float_reprs ? object_repr(vm, value) : object_str(vm, value);
}

static bool add_field(Vm *vm, Object *value, void *context)
{
    Row *row = context;
    Csv *csv = row->csv;
    HELD(text, text_of(vm, value));
    if (!text)
        return false;
    charge(vm->heap, text_length(text) * (text_length(csv->setting) + 3) + 8);
    bool is_quoted = value_needs_quotes(vm, csv, value) || text_needs_quotes(vm, csv, text);
    if (!text_length(text) && csv->delimiter == ' ' && csv->skips_spaces && vm->rules->csv_guards_every_break &&
        !(is_quoted =
              may_quote_empty(vm, csv, is_none(value),
                              "empty field must be quoted if delimiter is a space and skipinitialspace is true")))
        return false;
    row->last_was_none = is_none(value);
    if (row->field_count++)
        builder_add_character(&csv->text, csv->delimiter);
    builder_add_repeated(&csv->text, csv->quote, is_quoted);
    if (!add_text(vm, csv, text))
        return false;
    builder_add_repeated(&csv->text, csv->quote, is_quoted);
    return true;
}

static Object *iterate_row(Vm *vm, Csv *csv, Object *values)
{
    if (!vm->rules->csv_rows_may_be_iterables && (!values->type->slots.get_item || is_dict(values)))
        return csv_fail(vm, csv, text_new(vm, "sequence expected"));
    Object *iterator = object_iterate(vm, values);
    if (!iterator && error_dismiss(vm, TYPE_TYPE_ERROR))
        return csv_fail(vm, csv, text_printf(vm, "iterable expected, not %s", type_name_of(values)));
    return iterator;
}

static Object *write_row(Vm *vm, Object *self, const Call *call)
{
    Csv *csv = as_csv(self);
    Row row = {csv};
    if (!csv->channel)
        unsupported(vm->heap, "a csv.writer that is being collected");
    HELD(iterator, iterate_row(vm, csv, call->values[0]));
    csv_forget_text(csv);
    if (!iterator || !for_each(vm, iterator, add_field, &row))
        return NULL;
    if (row.field_count && !csv->text.characters.length) {
        if (!may_quote_empty(vm, csv, row.last_was_none, "single empty field record must be quoted"))
            return NULL;
        builder_add_repeated(&csv->text, csv->quote, 2);
    }
    builder_add_text(&csv->text, csv->setting);
    Run line = builder_run(&csv->text);
    if (line.length * csv_unit_bytes(vm) > csv->storage.bytes)
        storage_resize(vm->heap, &csv->storage, (line.length / ROOM_STEP + 1) * ROOM_STEP * csv_unit_bytes(vm));
    HELD(text, text_from_run(vm, native_kind(vm), line));
    return call_object(vm, csv->channel, POSITIONAL(text));
}

static bool write_each(Vm *vm, Object *values, void *self)
{
    HELD(result, write_row(vm, self, POSITIONAL(values)));
    return result != NULL;
}

static Object *write_rows(Vm *vm, Object *self, const Call *call)
{
    HELD(rows, object_iterate(vm, call->values[0]));
    if (!rows && vm->rules->csv_rewords_iteration_errors)
        return raise_error(vm, TYPE_TYPE_ERROR, "writerows() argument must be iterable");
    return none_if(vm, rows && for_each(vm, rows, write_each, self));
}

Object *csv_writer_new(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (call->values[1]->kind != native_kind(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a string");
    return csv_new(vm, TYPE_CSV_WRITER, sizeof(Csv), call);
}

const TypeSpec csv_writer_spec = {
    .name = "_csv.writer",
    .layout = LAYOUT_CSV_WRITER,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = csv_clear, .traverse = csv_traverse, .measure = csv_measure},
    .methods = (const Method[]){{"writerow", write_row, "row /"}, {"writerows", write_rows, "rows /"}, {0}},
    .members = csv_members,
};
