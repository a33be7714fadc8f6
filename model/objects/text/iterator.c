/* Iterators over str, bytes and bytearray. They differ only in name. */
#include "objects/sequence/sequence.h"
#include "objects/text/slots.h"

#include <inttypes.h>

typedef struct TextIterator {
    Object object;
    Object *text; /* NULL once exhausted */
    int64_t index;
} TextIterator;

static TypeId iterator_type(const Vm *vm, Object *text)
{
    if (!is_str(text))
        return is_bytes(text) ? TYPE_BYTES_ITERATOR : TYPE_BYTEARRAY_ITERATOR;
    bool is_compact_ascii = as_text(text)->ascii && is_exact(text, TYPE_STR);
    return is_compact_ascii && vm->rules->has_ascii_iterator ? TYPE_STR_ASCII_ITERATOR : TYPE_STR_ITERATOR;
}

Object *text_iterate(Vm *vm, Object *self)
{
    if (!vm->rules->strings_have_iterators && !is_bytearray(self))
        return sequence_iterator_new(vm, self);
    TextIterator *iterator = object_new(vm, builtin_type(vm, iterator_type(vm, self)), sizeof(TextIterator));
    iterator->text = retain(vm, self);
    return &iterator->object;
}

static void iterator_clear(Vm *vm, Object *self)
{
    replace(vm, &((TextIterator *)self)->text, NULL);
}

static void iterator_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((TextIterator *)self)->text);
}

static void iterator_measure(Measure *measure, Object *self)
{
    measure_struct(measure, LAYOUT_TEXT_ITERATOR);
    measure_field(measure, "it_index", "%" PRId64, ((TextIterator *)self)->index);
}

static int64_t iterator_remaining(Vm *vm UNUSED, Object *self)
{
    TextIterator *iterator = (TextIterator *)self;
    return iterator->text ? larger(text_length(iterator->text) - iterator->index, 0) : 0;
}

static Object *iterator_advance(Vm *vm, Object *self)
{
    TextIterator *iterator = (TextIterator *)self;
    if (iterator_remaining(vm, self))
        return text_item(vm, iterator->text, iterator->index++);
    iterator_clear(vm, self);
    return NULL;
}

#define ITERATOR_SPEC(type_name)                                                                                       \
    {                                                                                                                  \
        .name = (type_name), .layout = LAYOUT_TEXT_ITERATOR, .flags = TYPE_COLLECTABLE,                                \
        .slots = {.clear = iterator_clear,                                                                             \
                  .traverse = iterator_traverse,                                                                       \
                  .measure = iterator_measure,                                                                         \
                  .iterate = iterate_self,                                                                             \
                  .next = iterator_advance,                                                                            \
                  .length_hint = iterator_remaining},                                                                  \
    }

const TypeSpec str_iterator_spec = ITERATOR_SPEC("str_iterator");
const TypeSpec str_ascii_iterator_spec = ITERATOR_SPEC("str_ascii_iterator");
const TypeSpec bytes_iterator_spec = ITERATOR_SPEC("bytes_iterator");
const TypeSpec bytearray_iterator_spec = ITERATOR_SPEC("bytearray_iterator");
