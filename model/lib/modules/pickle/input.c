/* The input, the stack and the memo of a pickle that is being read. */
#include "lib/modules/pickle/reader.h"

#include "objects/library/helper.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

void *raise_unpickling(Reader *reader, const char *message)
{
    return library_raise(reader->vm, "pickle", "UnpicklingError", "%s", message);
}

static const uint8_t *rest_of(const Reader *reader)
{
    return (const uint8_t *)as_text(reader->chunk)->data + reader->position;
}

static uint64_t length_left(const Reader *reader)
{
    return (uint64_t)(text_length(reader->chunk) - reader->position);
}

static bool refill(Reader *reader, const char *method, const Call *call)
{
    Vm *vm = reader->vm;
    HELD(chunk, call_method(vm, reader->file, method, call));
    if (chunk && !is_bytes(chunk))
        return raise_error(vm, TYPE_TYPE_ERROR, "a bytes-like object is required, not '%s'", type_name_of(chunk));
    if (!chunk)
        return false;
    reader->position = 0;
    replace(vm, &reader->chunk, take(&chunk));
    return true;
}

const uint8_t *pickle_read_bytes(Reader *reader, uint64_t count)
{
    Vm *vm = reader->vm;
    if (count > length_left(reader) && reader->file) {
        HELD(size, int_from_unsigned(vm, count));
        if (!refill(reader, "read", POSITIONAL(size)))
            return NULL;
    }
    if (count > length_left(reader))
        return raise_unpickling(reader, "pickle data was truncated");
    const uint8_t *start = rest_of(reader);
    reader->position += (int64_t)count;
    return start;
}

bool pickle_read_number(Reader *reader, int width, uint64_t *number)
{
    const uint8_t *bytes = pickle_read_bytes(reader, (uint64_t)width);
    for (*number = 0; bytes && width > 0; width--)
        *number = *number << 8 | bytes[width - 1];
    return bytes != NULL;
}

Object *pickle_read_line(Reader *reader)
{
    if (!length_left(reader) && reader->file && !refill(reader, "readline", NO_ARGUMENTS))
        return NULL;
    const uint8_t *start = rest_of(reader), *end = memchr(start, '\n', length_left(reader));
    charge_bytes(reader->vm->heap, end ? (size_t)(end - start) : length_left(reader));
    if (!end)
        return raise_unpickling(reader, "pickle data was truncated");
    reader->position += end - start + 1;
    return bytes_new(reader->vm, start, (size_t)(end - start));
}

static int64_t height(const Pile *pile)
{
    return (int64_t)BUFFER_COUNT(&pile->objects, Object *);
}

void pile_reserve(Vm *vm, Pile *pile, int64_t capacity)
{
    pile->objects.heap = vm->heap;
    pile->capacity = capacity;
    storage_resize(vm->heap, &pile->room, capacity * pointer_bytes(vm));
}

void pile_free(Vm *vm, Pile *pile)
{
    for (int64_t index = height(pile); index > 0; index--)
        release(vm, BUFFER_ITEMS(&pile->objects, Object *)[index - 1]);
    storage_free(vm->heap, &pile->room);
    buffer_free(&pile->objects);
}

bool reader_push(Reader *reader, Object *object)
{
    Pile *stack = &reader->stack;
    if (!object)
        return false;
    if (height(stack) == stack->capacity)
        pile_reserve(reader->vm, stack, stack->capacity + stack->capacity / 8 + 6);
    *BUFFER_PUSH(&stack->objects, Object *) = object;
    return true;
}

int64_t count_at_least(Reader *reader, int64_t least)
{
    size_t marks = BUFFER_COUNT(&reader->marks, int64_t);
    int64_t count = height(&reader->stack) - (marks ? BUFFER_ITEMS(&reader->marks, int64_t)[marks - 1] : 0);
    if (count >= least)
        return count;
    raise_unpickling(reader, marks ? "unexpected MARK found" : "unpickling stack underflow");
    return -1;
}

int64_t count_to_mark(Reader *reader)
{
    if (!reader->marks.length) {
        raise_unpickling(reader, "could not find MARK");
        return -1;
    }
    int64_t count = count_at_least(reader, 0);
    buffer_truncate(&reader->marks, reader->marks.length - sizeof(int64_t));
    return count;
}

Object **reader_top(Reader *reader, int64_t count)
{
    return count ? BUFFER_ITEMS(&reader->stack.objects, Object *) + height(&reader->stack) - count : NULL;
}

static void forget(Reader *reader, int64_t count)
{
    buffer_truncate(&reader->stack.objects, (size_t)(height(&reader->stack) - count) * sizeof(Object *));
}

void reader_drop(Reader *reader, int64_t count)
{
    for (; count > 0; count--) {
        Object *top = *reader_top(reader, 1);
        forget(reader, 1);
        release(reader->vm, top);
    }
}

static Object *pop_into(Reader *reader, int64_t count, Object *make(Vm *vm, Object *const *items, int64_t length))
{
    if (count < 0)
        return NULL;
    Object *made = make(reader->vm, reader_top(reader, count), count);
    forget(reader, count);
    return made;
}

Object *reader_pop_tuple(Reader *reader, int64_t count)
{
    return pop_into(reader, count, tuple_take_items);
}

Object *reader_pop_list(Reader *reader, int64_t count)
{
    return pop_into(reader, count, list_take_items);
}

bool reader_memo_put(Reader *reader, uint64_t place)
{
    Pile *memo = &reader->memo;
    if (count_at_least(reader, 1) < 0)
        return false;
    if (place > (uint64_t)height(memo) + UINT16_MAX)
        unsupported(reader->vm->heap, "a pickle whose memo has large gaps");
    size_t missing = (size_t)larger((int64_t)place + 1 - height(memo), 0) * sizeof(Object *);
    charge_bytes(reader->vm->heap, missing);
    if ((int64_t)place >= memo->capacity)
        pile_reserve(reader->vm, memo, 2 * (int64_t)place);
    buffer_extend(&memo->objects, missing);
    Object **slot = &BUFFER_ITEMS(&memo->objects, Object *)[place];
    reader->memo_count += !*slot;
    replace(reader->vm, slot, retain(reader->vm, *reader_top(reader, 1)));
    return true;
}

bool reader_memo_get(Reader *reader, uint64_t place)
{
    Vm *vm = reader->vm;
    Object *found =
        place < (uint64_t)height(&reader->memo) ? BUFFER_ITEMS(&reader->memo.objects, Object *)[place] : NULL;
    if (found)
        return reader_push(reader, retain(vm, found));
    if (vm->rules->missing_memo_is_unpickling_error)
        return library_raise(vm, "pickle", "UnpicklingError", "Memo value not found at index %llu",
                             (unsigned long long)place);
    HELD(key, int_from_unsigned(vm, place));
    return raise_with(vm, TYPE_KEY_ERROR, key);
}
