/* `_pickling`: the engines behind our module pickle. A Pickler or Unpickler keeps its memo in a list between calls. */
#include "lib/library.h"
#include "lib/modules/pickle/reader.h"
#include "lib/modules/pickle/writer.h"
#include "objects/core/argument.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { FIRST_STACK = 8, FIRST_MEMO = 32 };

static Object *given(const Call *call, size_t index)
{
    return is_absent(call->values[index]) ? NULL : call->values[index];
}

static int64_t length_of_memo(Vm *vm, const Object *memo)
{
    int64_t length = memo && is_list(memo) ? sequence_length(memo) : 0;
    charge(vm->heap, length);
    return length;
}

static void keep_memo(Vm *vm, Object *memo, const Buffer *objects)
{
    if (!memo || !is_list(memo))
        return;
    for (size_t index = (size_t)sequence_length(memo); index < BUFFER_COUNT(objects, Object *); index++) {
        Object *object = BUFFER_ITEMS(objects, Object *)[index];
        list_append(vm, memo, object ? object : vm->world->none);
    }
}

static Object *write_pickle(Vm *vm, UNUSED Object *self, const Call *call)
{
    Writer writer = {vm,
                     .fix_imports = given(call, 2),
                     .dispatch_table = call->values[3],
                     .write = given(call, 4),
                     .persistent_id = given(call, 6),
                     .reducer_override = given(call, 7)};
    Object *memo = given(call, 5);
    if (!argument_to_int(vm, call->values[1], &writer.protocol))
        return NULL;
    writer_open(&writer);
    for (int64_t index = 0, count = length_of_memo(vm, memo); index < count; index++)
        writer_memo_add(&writer, sequence_items(memo)[index]);
    if (writer.protocol >= 2)
        pickle_write_number(&writer, PICKLE_PROTO, (uint64_t)writer.protocol, 1);
    writer.framing = writer.protocol >= 4;
    bool saved = save_object(&writer, call->values[0]) && pickle_write_boundary(&writer) &&
                 pickle_write_code(&writer, PICKLE_STOP);
    Object *result = saved ? writer_finish(&writer) : NULL;
    keep_memo(vm, memo, &writer.memoized);
    writer_close(&writer);
    return result;
}

static Object *read_pickle(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *source = call->values[1], *memo = given(call, 2);
    Reader reader = {vm,
                     call->values[0],
                     is_bytes(source) ? NULL : source,
                     retain(vm, is_bytes(source) ? source : vm->world->empty_bytes),
                     .marks.heap = vm->heap,
                     .memo_count = length_of_memo(vm, memo)};
    pile_reserve(vm, &reader.stack, FIRST_STACK);
    pile_reserve(vm, &reader.memo, larger(FIRST_MEMO, reader.memo_count));
    for (int64_t index = 0; index < reader.memo_count; index++)
        *BUFFER_PUSH(&reader.memo.objects, Object *) = retain(vm, sequence_items(memo)[index]);
    Object *result = reader_run(&reader);
    keep_memo(vm, memo, &reader.memo.objects);
    pile_free(vm, &reader.stack);
    pile_free(vm, &reader.memo);
    buffer_free(&reader.marks);
    release(vm, reader.chunk);
    return result;
}

static const Method functions[] = {
    {"write", write_pickle, "object protocol fix_imports dispatch_table write? memo? persistent_id? override? /"},
    {"read", read_pickle, "helper source memo? /"},
    {0},
};

const ModuleSpec pickling_module = {"_pickling", functions};
