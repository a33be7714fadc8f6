#include "lang/run/specialized.h"

#include "lang/run/instructions.h"
#include "objects/class/attribute/attribute.h"
#include "objects/function/function.h"

#include <string.h>

enum { ANY_COUNT = -1 };

bool is_specialized(Vm *vm, Frame *frame)
{
    Code *code = frame->code;
    if (!vm->rules->specializes || code->warmth < vm->rules->code_warm_up)
        return false;
    if (is_shared(&code->object))
        return true;
    if (!code->runs)
        code->runs = host_allocate_array(vm->heap, (size_t)code->instruction_count, sizeof *code->runs);
    uint8_t *runs = &code->runs[frame->next - code->instructions - 1];
    if (*runs >= vm->rules->instruction_warm_up)
        return true;
    ++*runs;
    return false;
}

/* `found` if it is a function with only positional parameters, and `count` of them unless that is ANY_COUNT. */
static Object *simple_function(Object *found, int32_t count)
{
    if (!found || !is_function(found) || !as_function(found)->globals)
        return NULL;
    const Code *code = as_function(found)->code;
    bool suits = count == ANY_COUNT || count == code->positional_count;
    return suits && code_parameter_count(code) == code->positional_count ? found : NULL;
}

Object *specialized_initializer(Vm *vm, Frame *frame, int32_t count)
{
    Object *callable = peek(frame, count + 2);
    if (!is_exact(callable, TYPE_TYPE) || !vm->rules->specializes_class_calls || peek(frame, count + 1))
        return NULL;
    Type *class = as_type(callable);
    if (!class->class || class->slots.create != builtin_type(vm, TYPE_OBJECT)->slots.create)
        return NULL;
    bool any = vm->rules->specializes_any_class_call;
    if (!is_specialized(vm, frame) ||
        !(any || (class->flags & TYPE_HAS_DICT && class->basic_size == layout_bytes(vm, LAYOUT_OBJECT))))
        return NULL;
    return simple_function(type_lookup(vm, class, special_name(vm, SPECIAL_init)), any ? ANY_COUNT : count + 1);
}

Object *specialized_item_getter(Vm *vm, Frame *frame)
{
    Type *class = peek(frame, 2)->type;
    if (!class->class || !is_specialized(vm, frame))
        return NULL;
    return simple_function(type_lookup(vm, class, special_name(vm, SPECIAL_getitem)), 2);
}

Object *specialized_property_getter(Vm *vm, Frame *frame, Object *name)
{
    Type *class = peek(frame, 1)->type;
    if (!class->class || !vm->rules->specializes_properties || class->slots.get_attribute != generic_get_attribute)
        return NULL;
    Object *found = type_lookup(vm, class, name);
    if (!found || !is_exact(found, TYPE_PROPERTY) || !is_specialized(vm, frame))
        return NULL;
    return simple_function(getter_of_property(found), 1);
}

/* Opens a place under the top `count` of the items that end at `top`. */
static void insert_under(Object **top, int32_t count, Object *item)
{
    memmove(top - count + 1, top - count, (size_t)count * sizeof(Object *));
    top[-count] = item;
}

bool call_inline(Vm *vm, Frame *frame, int32_t count, Object *function)
{
    if (frame->loans)
        insert_under(frame->loans->borrowed + (frame->top - frame->places), count, NULL);
    insert_under(frame->top++, count, retain(vm, function));
    return call_from_stack(vm, frame, count - 1, NULL);
}

bool instantiate_inline(Vm *vm, Frame *frame, int32_t count, Object *initializer)
{
    Object **slots = frame->top - count - 2;
    HELD(instance, as_type(slots[0])->slots.create(vm, as_type(slots[0]), NO_ARGUMENTS));
    if (!instance)
        return false;
    slots[1] = retain(vm, instance);
    replace(vm, &slots[0], retain(vm, initializer));
    return call_within_instruction(vm, frame, count) && check_initialized(vm, instance, peek(frame, 1)) &&
           replace_top(vm, frame, 1, take(&instance));
}
