#include "objects/io/memory_streams.h"

#include "objects/mapping/dict.h"

Object *stream_state(Vm *vm, Object *self)
{
    Object *dict = ((Stream *)self)->dict;
    return dict ? dict_copy(vm, dict) : none(vm);
}

bool stream_restore(Vm *vm, Object *self, Object *state, int64_t count, int64_t *position)
{
    Object **items = is_tuple(state) && sequence_length(state) >= count ? sequence_items(state) : NULL;
    Object *place = items ? items[count - 2] : NULL, *attributes = items ? items[count - 1] : NULL;
    if (!items || !is_plain_int(place) || int_value(place) < 0 || !(is_none(attributes) || is_dict(attributes)))
        unsupported(vm->heap, "%s.__setstate__ with what __getstate__ does not give", type_name_of(self));
    *position = int_value(place);
    Stream *stream = (Stream *)self;
    if (is_none(attributes) || stream->dict)
        return is_none(attributes) || dict_merge(vm, stream->dict, attributes);
    stream->dict = retain(vm, attributes);
    return true;
}
