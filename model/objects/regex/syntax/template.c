/* The replacement of sub() and expand(). */
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/regex/syntax/tree.h"
#include "objects/sequence/sequence.h"

typedef struct Template {
    Reader reader[1];
    int64_t groups;
    Object *names; /* may be NULL */
    Object *pieces;
    TextBuilder *text;
} Template;

static void end_text(Template *template)
{
    Vm *vm = template->reader->vm;
    list_append_taken(vm, template->pieces, text_from_run(vm, template->text->kind, builder_run(template->text)));
    buffer_truncate(&template->text->characters, 0);
}

static void add_group(Template *template, int64_t group, int64_t place)
{
    if (group > template->groups)
        reader_fail_number(template->reader, FAULT_UNKNOWN_GROUP, place, group);
    end_text(template);
    list_append_taken(template->reader->vm, template->pieces, int_new(template->reader->vm, group));
}

static void fail_name(Reader *reader, Object *name)
{
    Vm *vm = reader->vm;
    if (!vm->rules->pattern_errors_have_places)
        unsupported(vm->heap, "this release's error for this replacement");
    HELD(shown, object_repr(vm, name));
    raise_error(vm, TYPE_INDEX_ERROR, "unknown group name %s", text_utf8(vm, shown, NULL));
    reader->failed = true;
}

/* '\g' '<' (name | number) '>' */
static void parse_group(Template *template)
{
    Reader *reader = template->reader;
    Vm *vm = reader->vm;
    if (!reader_accept(reader, '<'))
        reader_fail(reader, FAULT_NO_ANGLE, reader->at);
    int64_t place = reader->at;
    HELD(name, reader_name(reader, '>', FAULT_NO_GROUP_NAME));
    int64_t number = name ? reader_name_as_number(reader, name) : -1;
    if (number >= 0)
        return add_group(template, number, place);
    if (!name || !reader_check_name(reader, name, place))
        return;
    Object *found = template->names ? dict_get(vm, template->names, name) : NULL;
    if (found)
        add_group(template, int_value(found), place);
    else
        fail_name(reader, name);
}

static void parse_escape(Template *template, int64_t start)
{
    Reader *reader = template->reader;
    int32_t letter = (int32_t)text_at(reader->source, start + 1);
    if (letter == 'g')
        return parse_group(template);
    if (is_one_of(letter, "0123456789")) {
        int64_t number = reader_numeric_escape(reader, start);
        return number < 0 ? add_group(template, -number, start + 1)
                          : builder_add_character(template->text, (uint32_t)number);
    }
    if (control_character(letter) >= 0)
        return builder_add_character(template->text, (uint32_t)control_character(letter));
    if (is_ascii_letter(letter) && reader->vm->rules->patterns_check_escapes)
        reader_fail_quoting(reader, FAULT_BAD_ESCAPE, start, start);
    builder_add_run(template->text, run_between(reader->source, start, start + 2));
}

Object *template_parse(Vm *vm, Object *source, int64_t groups, Object *names)
{
    HELD(pieces, list_new(vm, 0));
    TEXT_BUILDER(text, is_str(source) ? KIND_STR : KIND_BYTES);
    Template template = {{reader_open(vm, source)}, groups, names, pieces, &text};
    Reader *reader = template.reader;
    while (reader_peek(reader) != END_OF_SOURCE) {
        int64_t start = reader->at;
        int32_t character = reader_take(reader);
        if (character == '\\')
            parse_escape(&template, start);
        else
            builder_add_character(&text, (uint32_t)character);
    }
    end_text(&template);
    return reader->failed ? NULL : tuple_from_iterable(vm, pieces);
}
