/* csv.reader: takes lines a character at a time, until a row is whole. */
#include "objects/csv/csv.h"

#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

#include <inttypes.h>

enum { FIRST_FIELD_ROOM = 4096 };

typedef enum Place {
    BEFORE_ROW,
    BEFORE_FIELD,
    IN_PLAIN,
    IN_PLAIN_ESCAPE,
    PAST_ESCAPED_BREAK, /* where the end of the line does not end the row */
    IN_QUOTES,
    IN_QUOTES_ESCAPE,
    PAST_QUOTE, /* which closes the field, unless another follows */
    PAST_ROW,
} Place;

typedef struct Reader {
    Csv csv;
    Object *row; /* NULL once it is handed out */
    Place place;
    bool is_quoted, is_running;
    bool starts_escaped;
    int64_t line_count;
} Reader;

static bool is_break(uint32_t character)
{
    return character == '\n' || character == '\r';
}

static bool ends_row(uint32_t character)
{
    return is_break(character) || character == END_OF_LINE;
}

static bool add_character(Vm *vm, Reader *reader, uint32_t character, Place next)
{
    Csv *csv = &reader->csv;
    Object *setting = sequence_length(csv->setting) ? sequence_items(csv->setting)[0] : NULL;
    int64_t length = builder_run(&csv->text).length,
            limit = setting && is_plain_int(setting) ? int_value(setting) : INT64_MAX;
    if (length >= limit)
        return csv_fail(vm, csv, text_printf(vm, "field larger than field limit (%" PRId64 ")", limit));
    if (length * csv_unit_bytes(vm) == csv->storage.bytes)
        storage_resize(vm->heap, &csv->storage, larger(2 * length, FIRST_FIELD_ROOM) * csv_unit_bytes(vm));
    builder_add_character(&csv->text, character == END_OF_LINE ? '\n' : character);
    reader->place = next;
    return true;
}

static Object *field_value(Vm *vm, const Reader *reader)
{
    Run text = builder_run(&reader->csv.text);
    Quoting quoting = reader->is_quoted ? QUOTE_ALL : reader->csv.quoting;
    if (quoting >= QUOTE_STRINGS && !vm->rules->csv_reads_nulls)
        quoting = QUOTE_ALL;
    if (!text.length && quoting >= QUOTE_STRINGS)
        return none(vm);
    HELD(field, text_from_run(vm, native_kind(vm), text));
    bool is_number = text.length && (quoting == QUOTE_NONNUMERIC || quoting == QUOTE_STRINGS) &&
                     (!reader->starts_escaped || vm->rules->csv_numbers_may_start_escaped);
    return is_number ? call_object(vm, &builtin_type(vm, TYPE_FLOAT)->object, POSITIONAL(field)) : take(&field);
}

/* `character` is the delimiter, or what ends the row. */
static bool finish_field(Vm *vm, Reader *reader, uint32_t character)
{
    Object *value = field_value(vm, reader);
    if (!value)
        return false;
    charge(vm->heap, 8);
    list_append_taken(vm, reader->row, value);
    csv_forget_text(&reader->csv);
    reader->is_quoted = reader->starts_escaped = false;
    reader->place = character == END_OF_LINE ? BEFORE_ROW : is_break(character) ? PAST_ROW : BEFORE_FIELD;
    return true;
}

static bool move(Reader *reader, Place next)
{
    reader->place = next;
    return true;
}

static bool is_quote(const Csv *csv, uint32_t character)
{
    return character == csv->quote && csv->quoting != QUOTE_NONE;
}

static bool take_plain(Vm *vm, Reader *reader, uint32_t character, Place next)
{
    if (character == reader->csv.escape && !ends_row(character))
        return move(reader, IN_PLAIN_ESCAPE);
    return ends_row(character) || character == reader->csv.delimiter ? finish_field(vm, reader, character)
                                                                     : add_character(vm, reader, character, next);
}

static bool take_first(Vm *vm, Reader *reader, uint32_t character)
{
    const Csv *csv = &reader->csv;
    if (is_quote(csv, character))
        return reader->is_quoted = move(reader, IN_QUOTES);
    reader->starts_escaped = character == csv->escape;
    return character == ' ' && csv->skips_spaces ? move(reader, BEFORE_FIELD)
                                                 : take_plain(vm, reader, character, IN_PLAIN);
}

static bool take_quoted(Vm *vm, Reader *reader, uint32_t character)
{
    if (character == reader->csv.escape)
        return move(reader, IN_QUOTES_ESCAPE);
    if (is_quote(&reader->csv, character))
        return move(reader, reader->csv.doubles_quotes ? PAST_QUOTE : IN_PLAIN);
    return character == END_OF_LINE || add_character(vm, reader, character, IN_QUOTES);
}

static bool take_past_quote(Vm *vm, Reader *reader, uint32_t character)
{
    Csv *csv = &reader->csv;
    if (character == csv->quote)
        return add_character(vm, reader, character, IN_QUOTES);
    if (character == csv->delimiter || ends_row(character))
        return finish_field(vm, reader, character);
    if (!csv->is_strict)
        return add_character(vm, reader, character, IN_PLAIN);
    HELD(delimiter, text_character(vm, native_kind(vm), csv->delimiter));
    HELD(quote, text_character(vm, native_kind(vm), csv->quote));
    return csv_fail(
        vm, csv,
        text_printf(vm, "'%s' expected after '%s'", text_utf8(vm, delimiter, NULL), text_utf8(vm, quote, NULL)));
}

static bool take_character(Vm *vm, Reader *reader, uint32_t character)
{
    switch (reader->place) {
    case BEFORE_ROW:
        return ends_row(character) ? move(reader, is_break(character) ? PAST_ROW : BEFORE_ROW)
                                   : take_first(vm, reader, character);
    case BEFORE_FIELD:
        return take_first(vm, reader, character);
    case IN_PLAIN:
        return take_plain(vm, reader, character, IN_PLAIN);
    case IN_PLAIN_ESCAPE:
        return add_character(vm, reader, character,
                             is_break(character) && vm->rules->csv_escapes_line_breaks ? PAST_ESCAPED_BREAK : IN_PLAIN);
    case PAST_ESCAPED_BREAK:
        return character == END_OF_LINE || take_plain(vm, reader, character, PAST_ESCAPED_BREAK);
    case IN_QUOTES:
        return take_quoted(vm, reader, character);
    case IN_QUOTES_ESCAPE:
        return add_character(vm, reader, character, IN_QUOTES);
    case PAST_QUOTE:
        return take_past_quote(vm, reader, character);
    case PAST_ROW:
        break;
    }
    if (ends_row(character))
        return move(reader, is_break(character) ? PAST_ROW : BEFORE_ROW);
    return csv_fail(vm, &reader->csv,
                    text_printf(vm, "new-line character seen in unquoted field - do you need to open the file %s?",
                                vm->rules->csv_newline_advice));
}

static bool take_line(Vm *vm, Reader *reader, Object *line)
{
    if (line->kind != native_kind(vm) && !vm->rules->csv_text_advice)
        unsupported(vm->heap, "CSV from a %s", type_name_of(line));
    if (line->kind != native_kind(vm))
        return csv_fail(vm, &reader->csv,
                        text_printf(vm, "iterator should return strings, not %s (%s)", type_name_of(line),
                                    vm->rules->csv_text_advice));
    reader->line_count++;
    charge(vm->heap, 2 * text_length(line));
    for (int64_t index = 0; index < text_length(line); index++) {
        if (!text_at(line, index) && vm->rules->csv_null_error)
            return csv_fail(vm, &reader->csv, text_new(vm, vm->rules->csv_null_error));
        if (!take_character(vm, reader, text_at(line, index)))
            return false;
    }
    return take_character(vm, reader, END_OF_LINE);
}

/* The lines have run out, perhaps inside a field. */
static Object *finish_input(Vm *vm, Reader *reader)
{
    if (vm->exception || (!reader->csv.text.characters.length && reader->place != IN_QUOTES))
        return NULL;
    if (!vm->rules->csv_keeps_unfinished_rows)
        unsupported(vm->heap, "CSV that ends inside a field");
    if (reader->csv.is_strict)
        return csv_fail(vm, &reader->csv, text_new(vm, "unexpected end of data"));
    return finish_field(vm, reader, END_OF_LINE) ? take(&reader->row) : NULL;
}

static Object *read_row(Vm *vm, Reader *reader)
{
    replace(vm, &reader->row, list_new(vm, 0));
    csv_forget_text(&reader->csv);
    reader->place = BEFORE_ROW;
    reader->is_quoted = false;
    do {
        HELD(line, iterator_next(vm, reader->csv.channel));
        if (!line)
            return finish_input(vm, reader);
        if (!take_line(vm, reader, line))
            return NULL;
    } while (reader->place != BEFORE_ROW);
    return take(&reader->row);
}

static Object *next_row(Vm *vm, Object *self)
{
    Reader *reader = (Reader *)self;
    if (reader->is_running || !reader->csv.channel)
        unsupported(vm->heap, "a csv.reader whose lines read from it");
    reader->is_running = true;
    Object *row = read_row(vm, reader);
    reader->is_running = false;
    return row;
}

static Object *get_line_count(Vm *vm, Object *self)
{
    return int_from_size(vm, ((Reader *)self)->line_count);
}

Object *csv_reader_new(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(reader, csv_new(vm, TYPE_CSV_READER, sizeof(Reader), call));
    if (!reader || !is_list(as_csv(reader)->setting))
        return reader ? raise_error(vm, TYPE_TYPE_ERROR, "expected a list") : NULL;
    ((Reader *)reader)->row = list_new(vm, 0);
    return take(&reader);
}

static void clear(Vm *vm, Object *self)
{
    csv_clear(vm, self);
    replace(vm, &((Reader *)self)->row, NULL);
}

static void traverse(Object *self, Visitor *visitor)
{
    csv_traverse(self, visitor);
    visit(visitor, ((Reader *)self)->row);
}

const TypeSpec csv_reader_spec = {
    .name = "_csv.reader",
    .layout = LAYOUT_CSV_READER,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = clear, .traverse = traverse, .measure = csv_measure, .iterate = iterate_self, .next = next_row},
    .properties = (const Property[]){{"line_num", get_line_count}, {0}},
    .members = csv_members,
};
