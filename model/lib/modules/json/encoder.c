/* The encoder that gives a whole document at once. */
#include "lib/modules/json/json.h"
#include "objects/class/class.h"
#include "objects/library/helper.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/intern.h"

#include <math.h>

/* The tuple that describes the encoding. */
typedef enum Option {
    OPTION_OPEN, /* a dict of the containers that are being encoded, by address, or None */
    OPTION_DEFAULT,
    OPTION_ASCII_ONLY,
    OPTION_INDENT, /* a string, or None */
    OPTION_KEY_SEPARATOR,
    OPTION_ITEM_SEPARATOR,
    OPTION_SORT_KEYS,
    OPTION_SKIP_KEYS,
    OPTION_ALLOW_NAN,
    OPTION_COUNT,
} Option;

typedef struct Encoder {
    Vm *vm;
    Object *const *options;
    JsonOutput *output;
    int64_t level;
} Encoder;

static bool put_value(Encoder *encoder, Object *value);

static bool is_chosen(const Encoder *encoder, Option option)
{
    return encoder->options[option] == encoder->vm->world->true_object;
}

static bool put(Encoder *encoder, Object *text)
{
    return json_output_take(encoder->output, retain(encoder->vm, text));
}

static bool put_mark(Encoder *encoder, char mark)
{
    return json_output_take(encoder->output, text_character(encoder->vm, native_kind(encoder->vm), (uint32_t)mark));
}

/* As one piece, after `separator` if there is one, since the size of each piece decides how the output grows. */
static bool put_line_break(Encoder *encoder, Object *separator)
{
    Vm *vm = encoder->vm;
    Object *indent = encoder->options[OPTION_INDENT];
    if (is_none(indent))
        return !separator || put(encoder, separator);
    TEXT_BUILDER(piece, KIND_STR);
    charge(vm->heap, 4 + encoder->level);
    if (separator)
        builder_add_text(&piece, separator);
    builder_add_character(&piece, '\n');
    for (int64_t level = 0; level < encoder->level; level++)
        builder_add_text(&piece, indent);
    return json_output_take(encoder->output, builder_finish(&piece));
}

static bool start_item(Encoder *encoder, bool is_first)
{
    return put_line_break(encoder, is_first ? NULL : encoder->options[OPTION_ITEM_SEPARATOR]);
}

static bool put_string(Encoder *encoder, Object *text)
{
    Vm *vm = encoder->vm;
    bool ascii_only = is_chosen(encoder, OPTION_ASCII_ONLY);
    if (vm->rules->json_writes_plain_strings && json_is_plain(vm, text, ascii_only))
        return put_mark(encoder, '"') && put(encoder, text) && put_mark(encoder, '"');
    return json_output_take(encoder->output, json_quote(vm, text, ascii_only));
}

static Object *spell_float(const Encoder *encoder, Object *number)
{
    Vm *vm = encoder->vm;
    double value = float_value(number);
    if (isfinite(value))
        return builtin_type(vm, TYPE_FLOAT)->slots.repr(vm, number);
    if (is_chosen(encoder, OPTION_ALLOW_NAN))
        return text_new(vm, isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity");
    HELD(shown, vm->rules->json_float_error_has_value ? object_repr(vm, number) : NULL);
    return vm->exception ? NULL
                         : raise_error(vm, TYPE_VALUE_ERROR, "Out of range float values are not JSON compliant%s%s",
                                       shown ? ": " : "", shown ? text_utf8(vm, shown, NULL) : "");
}

/* NULL with no exception if it is not None, a bool or a number. */
static Object *spell(const Encoder *encoder, Object *value)
{
    return is_float(value) ? spell_float(encoder, value) : json_spell_exact(encoder->vm, value);
}

/* Adds to the pending exception where it arose. `place` is NULL for an object that went through default(). */
static bool note_place(Vm *vm, Object *holder, Object *place)
{
    if (!vm->rules->json_adds_notes)
        return false;
    HELD(error, take(&vm->exception));
    HELD(result, library_call(vm, "_json_notes", "note_from_c",
                              place ? POSITIONAL(error, holder, place) : POSITIONAL(error, holder)));
    if (result)
        vm->exception = take(&error);
    return false;
}

static bool put_elements(Encoder *encoder, Object *holder, Object *items)
{
    Vm *vm = encoder->vm;
    for (int64_t index = 0; index < sequence_length(items); index++) {
        HELD(item, retain(vm, sequence_items(items)[index]));
        if (start_item(encoder, !index) && put_value(encoder, item))
            continue;
        HELD(place, int_new(vm, index));
        return note_place(vm, holder, place);
    }
    return true;
}

static Object *spell_key(const Encoder *encoder, Object *key)
{
    Vm *vm = encoder->vm;
    if (is_string(vm, key))
        return retain(vm, key);
    Object *name = is_int(key) && vm->rules->json_spells_keys_as_str ? object_str(vm, key) : spell(encoder, key);
    if (name || vm->exception || is_chosen(encoder, OPTION_SKIP_KEYS))
        return name;
    if (!vm->rules->json_errors_name_types)
        return raise_error(vm, TYPE_TYPE_ERROR, "keys must be a string");
    return raise_error(vm, TYPE_TYPE_ERROR, "keys must be str, int, float, bool or None, not %.100s",
                       type_name_of(key));
}

/* `count` is of the members that were not skipped. */
static bool put_member(Encoder *encoder, Object *holder, Object *const *pair, int64_t *count)
{
    Vm *vm = encoder->vm;
    HELD(key, retain(vm, pair[0]));
    HELD(value, retain(vm, pair[1]));
    charge(vm->heap, 4);
    HELD(name, spell_key(encoder, key));
    if (!name)
        return !vm->exception;
    if (!start_item(encoder, !(*count)++) || !put_string(encoder, name) ||
        !put(encoder, encoder->options[OPTION_KEY_SEPARATOR]))
        return false;
    replace(vm, &name, NULL);
    return put_value(encoder, value) || note_place(vm, holder, key);
}

static bool put_listed_members(Encoder *encoder, Object *dict, int64_t *count)
{
    Vm *vm = encoder->vm;
    HELD(view, call_method(vm, dict, "items", NO_ARGUMENTS));
    HELD(items, !view ? NULL : is_exact(view, TYPE_LIST) ? take(&view) : list_from_iterable(vm, view));
    if (!items || (is_chosen(encoder, OPTION_SORT_KEYS) && !list_sort(vm, items, NULL, false)))
        return false;
    for (int64_t index = 0; index < sequence_length(items); index++) {
        Object *item = sequence_items(items)[index];
        if (!is_tuple(item) || sequence_length(item) != 2)
            return raise_error(vm, TYPE_VALUE_ERROR, "items must return 2-tuples");
        if (!put_member(encoder, dict, sequence_items(item), count))
            return false;
    }
    return true;
}

static bool put_members(Encoder *encoder, Object *dict, int64_t *count)
{
    Vm *vm = encoder->vm;
    if (!vm->rules->json_walks_dicts || !is_exact(dict, TYPE_DICT) || is_chosen(encoder, OPTION_SORT_KEYS))
        return put_listed_members(encoder, dict, count);
    Object *pair[2];
    dict_charge_walk(vm, dict);
    for (int64_t position = 0; dict_next(dict, &position, &pair[0], &pair[1]);)
        if (!put_member(encoder, dict, pair, count))
            return false;
    return true;
}

/* Returns what close_holder needs. */
static Object *open_holder(Encoder *encoder, Object *holder)
{
    Vm *vm = encoder->vm;
    Object *open = encoder->options[OPTION_OPEN];
    if (!is_dict(open))
        return none(vm);
    charge(vm->heap, 12);
    HELD(address, int_from_address(vm, holder));
    if (dict_get(vm, open, address))
        return raise_error(vm, TYPE_VALUE_ERROR, "Circular reference detected");
    return !vm->exception && dict_set(vm, open, address, holder) ? take(&address) : NULL;
}

static bool close_holder(Encoder *encoder, Object *address)
{
    return is_none(address) || dict_delete(encoder->vm, encoder->options[OPTION_OPEN], address) != TRUTH_ERROR;
}

static bool put_container(Encoder *encoder, Object *holder)
{
    Vm *vm = encoder->vm;
    const char *brackets = is_dict(holder) ? "{}" : "[]";
    HELD(items, is_dict(holder) ? retain(vm, holder)
                                : sequence_from_iterable(vm, holder, "_iterencode_list needs a sequence"));
    if (!items)
        return false;
    if (!(is_dict(items) ? dict_length(items) : sequence_length(items)))
        return json_output_take(encoder->output, name_new(vm, brackets));
    HELD(address, open_holder(encoder, holder));
    if (!address || !put_mark(encoder, brackets[0]))
        return false;
    int64_t count = !is_dict(holder);
    encoder->level++;
    bool is_put = is_dict(holder) ? put_members(encoder, holder, &count) : put_elements(encoder, holder, items);
    encoder->level--;
    return is_put && close_holder(encoder, address) && (!count || put_line_break(encoder, NULL)) &&
           put_mark(encoder, brackets[1]);
}

static bool put_deeper(Encoder *encoder, bool (*action)(Encoder *, Object *), Object *value)
{
    if (!recursion_enter(encoder->vm, " while encoding a JSON object"))
        return false;
    bool is_put = action(encoder, value);
    recursion_leave(encoder->vm);
    return is_put;
}

static bool put_substitute(Encoder *encoder, Object *value)
{
    Vm *vm = encoder->vm;
    HELD(address, open_holder(encoder, value));
    HELD(substitute, address ? call_object(vm, encoder->options[OPTION_DEFAULT], POSITIONAL(value)) : NULL);
    if (!substitute)
        return false;
    return put_deeper(encoder, put_value, substitute) ? close_holder(encoder, address) : note_place(vm, value, NULL);
}

static bool put_value(Encoder *encoder, Object *value)
{
    Vm *vm = encoder->vm;
    charge(vm->heap, 6);
    if (is_string(vm, value))
        return put_string(encoder, value);
    if (is_list(value) || is_tuple(value) || is_dict(value))
        return put_deeper(encoder, put_container, value);
    Object *text = spell(encoder, value);
    return text || vm->exception ? json_output_take(encoder->output, text) : put_substitute(encoder, value);
}

static bool check_separator(Vm *vm, Object *const *options, Option option)
{
    if (!is_string(vm, options[option]) && vm->rules->json_options_are_positional)
        unsupported(vm->heap, "a separator that is not a string");
    return is_string(vm, options[option]) ||
           raise_error(vm, TYPE_TYPE_ERROR, "make_encoder() argument %d must be str, not %s", option + 1,
                       is_none(options[option]) ? "None" : type_name_of(options[option]));
}

Object *json_encode(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *tuple = call->values[1];
    if (!is_tuple(tuple) || sequence_length(tuple) != OPTION_COUNT)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a tuple of options");
    Object *const *options = sequence_items(tuple);
    if (!is_none(options[OPTION_INDENT]) && !is_string(vm, options[OPTION_INDENT]))
        unsupported(vm->heap, "a %s as an indent", type_name_of(options[OPTION_INDENT]));
    if (!check_separator(vm, options, OPTION_KEY_SEPARATOR) || !check_separator(vm, options, OPTION_ITEM_SEPARATOR))
        return NULL;
    JSON_OUTPUT(output);
    if (!recursion_enter(vm, " while calling a Python object"))
        return NULL;
    bool is_put = put_value(&(Encoder){vm, options, &output}, call->values[0]);
    recursion_leave(vm);
    return is_put ? json_output_finish(&output) : NULL;
}
