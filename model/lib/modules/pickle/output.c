/* A pickle's bytes, its frames and its memo. */
#include "lib/modules/pickle/writer.h"

#include "objects/text/text.h"

#include <string.h>

enum { FIRST_CAPACITY = 4096, FRAME_HEADER = 9, SHORTEST_FRAME = 4, FULL_FRAME = 64 * 1024 };
enum { FIRST_TABLE_SLOTS = 8, LARGE_TABLE = 50000 };

static void reserve(Writer *writer, int64_t capacity)
{
    writer->capacity = capacity;
    storage_resize(writer->vm->heap, &writer->room, builtin_type(writer->vm, TYPE_BYTES)->basic_size + capacity);
}

static void replace_table(Writer *writer, int64_t slots)
{
    Storage old = writer->table;
    writer->table = (Storage){0};
    writer->table_slots = slots;
    storage_resize(writer->vm->heap, &writer->table, 2 * slots * pointer_bytes(writer->vm));
    storage_free(writer->vm->heap, &old);
}

void writer_open(Writer *writer)
{
    writer->output.heap = writer->memoized.heap = writer->vm->heap;
    writer->frame_start = -1;
    replace_table(writer, FIRST_TABLE_SLOTS);
    reserve(writer, FIRST_CAPACITY);
}

void writer_close(Writer *writer)
{
    Heap *heap = writer->vm->heap;
    storage_free(heap, &writer->room);
    for (size_t index = 0; index < BUFFER_COUNT(&writer->memoized, Object *); index++)
        release(writer->vm, BUFFER_ITEMS(&writer->memoized, Object *)[index]);
    storage_free(heap, &writer->table);
    map_free(heap, &writer->places);
    buffer_free(&writer->memoized);
    buffer_free(&writer->output);
}

void pickle_write_bytes(Writer *writer, const void *bytes, size_t count)
{
    charge_bytes(writer->vm->heap, count);
    if (writer->framing && writer->frame_start < 0) {
        writer->frame_start = (int64_t)writer->output.length;
        buffer_extend(&writer->output, FRAME_HEADER);
    }
    int64_t needed = (int64_t)(writer->output.length + count);
    if (needed > writer->capacity)
        reserve(writer, needed / 2 * 3);
    buffer_append(&writer->output, bytes, count);
}

static void spell_number(uint8_t *place, PickleCode code, uint64_t number, int width)
{
    place[0] = (uint8_t)code;
    for (int index = 0; index < width; index++)
        place[index + 1] = (uint8_t)(number >> 8 * index);
}

void pickle_write_number(Writer *writer, PickleCode code, uint64_t number, int width)
{
    uint8_t bytes[1 + sizeof number];
    spell_number(bytes, code, number, width);
    pickle_write_bytes(writer, bytes, 1 + (size_t)width);
}

static int64_t frame_length(const Writer *writer)
{
    return writer->frame_start < 0 ? -1 : (int64_t)writer->output.length - writer->frame_start - FRAME_HEADER;
}

static void end_frame(Writer *writer)
{
    int64_t length = frame_length(writer);
    if (length < 0)
        return;
    uint8_t *header = (uint8_t *)writer->output.data + writer->frame_start;
    writer->frame_start = -1;
    if (length >= SHORTEST_FRAME) {
        spell_number(header, PICKLE_FRAME, (uint64_t)length, FRAME_HEADER - 1);
        return;
    }
    memmove(header, header + FRAME_HEADER, (size_t)length);
    buffer_truncate(&writer->output, writer->output.length - FRAME_HEADER);
}

static bool give_to_file(Writer *writer, Object *bytes)
{
    Vm *vm = writer->vm;
    HELD(result, call_object(vm, writer->write, POSITIONAL(bytes)));
    return result != NULL;
}

Object *writer_finish(Writer *writer)
{
    Vm *vm = writer->vm;
    end_frame(writer);
    storage_free(vm->heap, &writer->room);
    HELD(bytes, bytes_new(vm, buffer_string(&writer->output), writer->output.length));
    buffer_truncate(&writer->output, 0);
    return writer->write ? none_if(vm, give_to_file(writer, bytes)) : take(&bytes);
}

static bool flush(Writer *writer)
{
    Vm *vm = writer->vm;
    HELD(result, writer_finish(writer));
    return result != NULL;
}

bool pickle_write_boundary(Writer *writer)
{
    if (frame_length(writer) < FULL_FRAME)
        return true;
    end_frame(writer);
    if (writer->write && !flush(writer))
        return false;
    reserve(writer, writer->capacity);
    return true;
}

static bool write_past_buffer(Writer *writer, const void *bytes, size_t count, Object *owner)
{
    Vm *vm = writer->vm;
    if (!flush(writer))
        return false;
    HELD(payload, owner ? retain(vm, owner) : bytes_new(vm, bytes, count));
    if (!give_to_file(writer, payload))
        return false;
    replace(vm, &payload, NULL);
    reserve(writer, writer->capacity);
    return true;
}

bool pickle_write_payload(Writer *writer, PickleCode code, int width, const void *bytes, size_t count, Object *owner)
{
    bool framing = writer->framing, large = count >= FULL_FRAME, written = true;
    if (large) {
        end_frame(writer);
        writer->framing = false;
    }
    pickle_write_number(writer, code, count, width);
    if (large && writer->write)
        written = write_past_buffer(writer, bytes, count, owner);
    else
        pickle_write_bytes(writer, bytes, count);
    writer->framing = framing;
    return written;
}

void writer_memo_add(Writer *writer, Object *object)
{
    int64_t count = (int64_t)BUFFER_COUNT(&writer->memoized, Object *) + 1, slots = FIRST_TABLE_SLOTS;
    charge(writer->vm->heap, 4);
    map_place(writer->vm->heap, &writer->places, (uintptr_t)object)->number = count - 1;
    *BUFFER_PUSH(&writer->memoized, Object *) = retain(writer->vm, object);
    if (count * 3 < writer->table_slots * 2)
        return;
    while (slots < count * (count > LARGE_TABLE ? 2 : 4))
        slots *= 2;
    replace_table(writer, slots);
}

/* `codes` are for text, for one byte and for four. */
static void write_place(Writer *writer, const PickleCode codes[3], int64_t place)
{
    if (writer->protocol > 0) {
        pickle_write_number(writer, codes[place > UINT8_MAX ? 2 : 1], (uint64_t)place, place > UINT8_MAX ? 4 : 1);
        return;
    }
    SCRATCH(line, writer->vm->heap);
    buffer_printf(&line, "%c%lld\n", codes[0], (long long)place);
    pickle_write_bytes(writer, line.data, line.length);
}

bool pickle_write_put(Writer *writer, Object *object)
{
    int64_t place = (int64_t)BUFFER_COUNT(&writer->memoized, Object *);
    writer_memo_add(writer, object);
    if (writer->protocol >= 4)
        return pickle_write_code(writer, PICKLE_MEMOIZE);
    write_place(writer, (PickleCode[]){PICKLE_PUT, PICKLE_BINPUT, PICKLE_LONG_BINPUT}, place);
    return true;
}

bool is_memoized(const Writer *writer, const Object *object)
{
    return map_find(&writer->places, (uintptr_t)object) != NULL;
}

bool pickle_write_get(Writer *writer, Object *object)
{
    const MapEntry *entry = map_find(&writer->places, (uintptr_t)object);
    if (entry)
        write_place(writer, (PickleCode[]){PICKLE_GET, PICKLE_BINGET, PICKLE_LONG_BINGET}, entry->number);
    return entry != NULL;
}
