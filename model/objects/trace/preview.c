#include "objects/trace/preview.h"

#include "objects/function/function.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/mapping/set.h"
#include "objects/number/slots.h"
#include "objects/sequence/deque/deque.h"
#include "objects/sequence/range.h"
#include "objects/text/unicode.h"

#include <inttypes.h>
#include <unistr.h>

enum { MOST_CHARACTERS = 32, MOST_ITEMS = 6, MOST_LEVELS = 2, ROOMY_BYTES = 60, MOST_BITS = 128, LONGEST_NAME = 100 };

typedef struct Preview {
    Vm *vm;
    Buffer *text;
    size_t end; /* once the text is this long, containers stop listing items */
} Preview;

static void add(const Preview *preview, const char *text)
{
    buffer_append_string(preview->text, text);
}

static void add_object(const Preview *preview, Object *object, int levels);

static void add_int(const Preview *preview, Object *number)
{
    if (is_exact(number, TYPE_BOOL)) {
        add(preview, int_value(number) ? "True" : "False");
    } else if (!(number->flags & INT_BIG)) {
        buffer_printf(preview->text, "%" PRId64, int_value(number));
    } else if (int_bit_length(number) <= MOST_BITS) {
        char digits[MOST_BITS / 3 + 3];
        add(preview, mpz_get_str(digits, 10, VIEW(number)));
    } else {
        buffer_printf(preview->text, "<%" PRId64 " bits>", int_bit_length(number));
    }
}

static void add_float(const Preview *preview, double value, const char *plus, bool marks_whole)
{
    add(preview, float_shows_minus(value) ? "-" : plus);
    float_append_magnitude(preview->vm, value, float_repr_style(preview->vm, marks_whole), preview->text);
}

static void add_complex(const Preview *preview, const Complex *number)
{
    add(preview, "(");
    add_float(preview, number->real, "", false);
    add_float(preview, number->imaginary, "+", false);
    add(preview, "j)");
}

static void add_character(const Preview *preview, uint32_t character, bool in_str)
{
    uint8_t encoded[4];
    if (character == '\n' || character == '\t')
        add(preview, character == '\n' ? "\\n" : "\\t");
    else if (character == '\'' || character == '\\')
        buffer_printf(preview->text, "\\%c", (char)character);
    else if ((in_str || character < 0x80) && is_printable(preview->vm, character))
        buffer_append(preview->text, encoded, (size_t)u8_uctomb(encoded, character, sizeof encoded));
    else if (character <= 0xFF)
        buffer_printf(preview->text, "\\x%02x", character);
    else
        buffer_printf(preview->text, character <= 0xFFFF ? "\\u%04x" : "\\U%08x", character);
}

static void add_characters(const Preview *preview, Object *text)
{
    for (int64_t index = 0; index < smaller(text_length(text), MOST_CHARACTERS); index++)
        add_character(preview, text_at(text, index), is_str(text));
    add(preview, text_length(text) > MOST_CHARACTERS ? "..." : "");
}

static void add_text(const Preview *preview, Object *text)
{
    if (text->kind != native_kind(preview->vm))
        add(preview, is_str(text) ? "u" : "b");
    add(preview, "'");
    add_characters(preview, text);
    add(preview, "'");
}

/* The key, or the item, at a position that this advances. NULL at the end. */
static Object *next_item(Object *container, int64_t *position, Object **value)
{
    Object *key = NULL;
    if (is_dict(container))
        return dict_next(container, position, &key, value) ? key : NULL;
    if (is_any_set(container))
        return set_next(container, position);
    if (is_exact(container, TYPE_DEQUE))
        return *position < as_deque(container)->shape.length ? *deque_place(as_deque(container), (*position)++) : NULL;
    return *position < sequence_length(container) ? sequence_items(container)[(*position)++] : NULL;
}

static void add_items(const Preview *preview, Object *container, const char *brackets, int levels)
{
    int64_t position = 0, count = 0;
    buffer_append(preview->text, brackets, 1);
    for (Object *item, *value = NULL; (item = next_item(container, &position, &value)); count++) {
        add(preview, count ? ", " : "");
        if (!levels || count == MOST_ITEMS || preview->text->length >= preview->end) {
            add(preview, "...");
            break;
        }
        add_object(preview, item, levels - 1);
        if (value) {
            add(preview, ": ");
            add_object(preview, value, levels - 1);
        }
    }
    charge(preview->vm->heap, position);
    add(preview, count == 1 && is_tuple(container) && sequence_length(container) == 1 ? "," : "");
    add(preview, brackets + 1);
}

/* NULL for an object that has no name of its own. */
static Object *own_name(Object *object)
{
    if (is_function(object))
        return as_function(object)->name;
    return is_exact(object, TYPE_MODULE) ? as_module(object)->name : NULL;
}

static const char *constant_name(const Object *object)
{
    if (is_none(object) || is_not_implemented(object))
        return is_none(object) ? "None" : "NotImplemented";
    return is_exact(object, TYPE_ELLIPSIS) ? "Ellipsis" : NULL;
}

static void add_range(const Preview *preview, const Range *range)
{
    Object *bounds[] = {range->start, range->stop, range->step};
    bool steps_by_one = !(range->step->flags & INT_BIG) && int_value(range->step) == 1;
    for (size_t index = 0; index < COUNT_OF(bounds) - steps_by_one; index++) {
        add(preview, index ? ", " : "range(");
        add_int(preview, bounds[index]);
    }
    add(preview, ")");
}

static void add_other(const Preview *preview, Object *object, int levels)
{
    if (constant_name(object)) {
        add(preview, constant_name(object));
    } else if (is_exact(object, TYPE_RANGE) && ((Range *)object)->step) {
        add_range(preview, (Range *)object);
    } else if (is_exact(object, TYPE_DEQUE)) {
        add(preview, "deque(");
        add_items(preview, object, "[]", levels);
        add(preview, ")");
    } else if (is_type(object)) {
        buffer_printf(preview->text, "<class '%s'>", as_type(object)->name);
    } else if (own_name(object)) {
        buffer_printf(preview->text, "<%s ", type_name_of(object));
        add_characters(preview, own_name(object));
        add(preview, ">");
    } else {
        buffer_printf(preview->text, "<%s object>", type_name_of(object));
    }
}

static bool has_value(const Object *object)
{
    return object->kind >= KIND_INT && object->kind <= KIND_FROZENSET;
}

static void add_object(const Preview *preview, Object *object, int levels)
{
    if (!has_value(object))
        add_other(preview, object, levels);
    else if (is_int(object))
        add_int(preview, object);
    else if (is_float(object))
        add_float(preview, float_value(object), "", true);
    else if (object->kind == KIND_COMPLEX)
        add_complex(preview, (const Complex *)object);
    else if (object->kind <= KIND_BYTEARRAY)
        add_text(preview, object);
    else if (is_tuple(object) || is_list(object))
        add_items(preview, object, is_tuple(object) ? "()" : "[]", levels);
    else if (is_any_set(object) && set_length(object) == 0)
        add(preview, object->kind == KIND_SET ? "set()" : "frozenset()");
    else
        add_items(preview, object, "{}", levels);
}

void object_preview(Vm *vm, Object *object, Buffer *text)
{
    add_object(&(Preview){vm, text, text->length + ROOMY_BYTES}, object, MOST_LEVELS);
}

void name_preview(Vm *vm, Object *name, Buffer *text)
{
    for (int64_t index = 0; index < smaller(text_length(name), LONGEST_NAME); index++)
        add_character(&(Preview){vm, text}, text_at(name, index), is_str(name));
    buffer_append_string(text, text_length(name) > LONGEST_NAME ? "..." : "");
}

void object_mention(Vm *vm, Object *object, Buffer *text)
{
    if (is_type(object)) {
        buffer_printf(text, "the class %s", as_type(object)->name);
    } else if (own_name(object)) {
        buffer_printf(text, "the %s ", type_name_of(object));
        add_characters(&(Preview){vm, text}, own_name(object));
    } else if (has_value(object) || constant_name(object)) {
        if (has_value(object) && !is_exact(object, TYPE_BOOL))
            buffer_printf(text, "the %s ", type_name_of(object));
        object_preview(vm, object, text);
    } else {
        buffer_printf(text, object->type->id == TYPE_OBJECT ? "the %s" : "the %s object", type_name_of(object));
    }
}
