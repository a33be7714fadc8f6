#include "lib/modules/json/json.h"
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"

JsonOutput json_output_open(Vm *vm)
{
    return (JsonOutput){vm, vm->rules->json_has_writer ? NULL : list_new(vm, 0), NULL,
                        (TextBuilder){vm, KIND_STR, 1, {.heap = vm->heap}}, .ceiling = LAST_ASCII};
}

void json_output_close(JsonOutput *output)
{
    replace(output->vm, &output->pieces, NULL);
    replace(output->vm, &output->joined, NULL);
    storage_free(output->vm->heap, &output->block);
    builder_free(&output->written);
}

/* The block grows with a quarter to spare. For wider characters it is copied, and both exist for a moment. */
static void make_room(JsonOutput *output, int64_t length, uint32_t ceiling)
{
    Vm *vm = output->vm;
    Storage narrow = {0};
    if (length > output->room)
        output->room = length + length / 4;
    if (ceiling > output->ceiling) {
        narrow = output->block;
        output->block = (Storage){0};
        output->ceiling = ceiling;
    }
    storage_resize(vm->heap, &output->block, text_block_bytes(vm, KIND_STR, output->room, output->ceiling));
    storage_free(vm->heap, &narrow);
}

static bool join_pieces(JsonOutput *output)
{
    Vm *vm = output->vm;
    if (!output->joined)
        output->joined = list_new(vm, 0);
    HELD(separator, text_new(vm, ""));
    HELD(text, method_join(vm, separator, POSITIONAL(output->pieces)));
    if (text)
        list_append(vm, output->joined, text);
    return text && list_assign_slice(vm, output->pieces, 0, sequence_length(output->pieces), NULL);
}

bool json_output_take(JsonOutput *output, Object *piece)
{
    Vm *vm = output->vm;
    HELD(text, piece);
    if (!text)
        return false;
    charge(vm->heap, 2);
    if (output->pieces) {
        list_append(vm, output->pieces, text);
        return sequence_length(output->pieces) != vm->rules->json_pieces_per_join || join_pieces(output);
    }
    int64_t length = builder_run(&output->written).length + text_length(text);
    if (length > output->room || text_ceiling(text) > output->ceiling)
        make_room(output, length, text_ceiling(text));
    builder_add_run(&output->written, run_of(text));
    return true;
}

Object *json_output_finish(JsonOutput *output)
{
    Vm *vm = output->vm;
    if (output->pieces && !vm->rules->json_pieces_per_join)
        return take(&output->pieces);
    if (output->pieces)
        return !sequence_length(output->pieces) || join_pieces(output) ? take(&output->joined) : NULL;
    storage_free(vm->heap, &output->block); /* CPython cuts it to size, and it becomes the result */
    Object *text = builder_finish(&output->written);
    return tuple_take_items(vm, &text, 1);
}
