#include "query/snapshot/links.h"

#include "objects/class/exception.h"
#include "objects/class/instance/instance.h"
#include "objects/function/callable.h"
#include "objects/function/function.h"
#include "objects/mapping/dict/table.h"
#include "objects/mapping/ordered/ordered.h"
#include "objects/mapping/set.h"
#include "objects/sequence/deque/deque.h"
#include "objects/text/text.h"

enum { STEPS_A_LINK = 6 };

typedef struct Linker {
    Visitor visitor;
    LinkTaker *taker;
    void *context;
    Object *holder; /* set if `traverse` may find more than has a label */
    Map labelled;   /* then: from a target to how many of its references had one */
} Linker;

static void add(Linker *linker, Link link)
{
    Heap *heap = linker->visitor.vm->heap;
    if (!link.target)
        return;
    charge(heap, linker->holder ? 3 * STEPS_A_LINK : STEPS_A_LINK);
    if (linker->holder)
        map_place(heap, &linker->labelled, (uintptr_t)link.target)->number++;
    linker->taker(linker->context, &link);
}

static void add_field(Linker *linker, const char *field, Object *target)
{
    add(linker, (Link){target, LINK_ATTRIBUTE, .field = field});
}

static bool is_dunder(const Object *name)
{
    int64_t length = text_length(name);
    return length > 4 && text_at(name, 0) == '_' && text_at(name, 1) == '_' && text_at(name, length - 2) == '_' &&
           text_at(name, length - 1) == '_';
}

static bool is_program_function(Object *object)
{
    return is_function(object) && as_function(object)->code && !as_function(object)->code->library;
}

/* What the interpreter, and not the program, puts into a namespace. */
static bool is_plumbing(const Object *name, Object *value)
{
    if (is_dunder(name))
        return !is_program_function(value) || text_is(name, "__annotate__") || text_is(name, "__annotate_func__");
    return is_exact(value, TYPE_MEMBER_DESCRIPTOR) || is_exact(value, TYPE_TUPLE_GETTER);
}

bool is_program_class(Vm *vm, Object *object)
{
    if (!is_type(object) || is_shared(object) || !as_type(object)->dict)
        return false;
    Object *name, *value;
    dict_charge_walk(vm, as_type(object)->dict);
    for (int64_t position = 0; dict_next(as_type(object)->dict, &position, &name, &value);)
        if (name->kind == native_kind(vm) && text_is(name, "__module__"))
            return value->kind == native_kind(vm) && text_is(value, "__main__");
    return false;
}

static void add_namespace(Linker *linker, Object *dict, LinkKind kind, bool hidden)
{
    Vm *vm = linker->visitor.vm;
    Object *name, *value;
    dict_charge_walk(vm, dict);
    for (int64_t position = 0; dict_next(dict, &position, &name, &value);) {
        bool is_name = name->kind == native_kind(vm);
        add(linker,
            (Link){value, is_name ? kind : LINK_VALUE, hidden || !is_name || is_plumbing(name, value), .name = name});
    }
}

/* The keys of an instance's dict may belong to its class. */
static void add_pair(Linker *linker, Object *dict, Object *key, Object *value)
{
    Vm *vm = linker->visitor.vm;
    bool hidden = dict == vm->globals && key->kind == native_kind(vm) && is_plumbing(key, value);
    if (!as_dict(dict)->values)
        add(linker, (Link){key, LINK_KEY, hidden});
    add(linker, (Link){value, LINK_VALUE, hidden, .name = key});
}

/* In the order of its nodes. Looking a key up could run Python code, so values are found by the key's identity. */
static void add_ordered_pairs(Linker *linker, Object *dict)
{
    Heap *heap = linker->visitor.vm->heap;
    Map values = {0};
    Object *key, *value;
    for (int64_t position = 0; dict_next(dict, &position, &key, &value);)
        map_place(heap, &values, (uintptr_t)key)->pointer = value;
    for (OrderedNode *node = as_ordered(dict)->ends[END_FIRST]; node; node = node->neighbours[END_LAST]) {
        MapEntry *entry = map_find(&values, (uintptr_t)node->key);
        if (entry)
            add_pair(linker, dict, node->key, entry->pointer);
    }
    map_free(heap, &values);
}

static void add_contents(Linker *linker, Object *holder)
{
    Vm *vm = linker->visitor.vm;
    int64_t position = 0;
    Object *key, *value;
    if (is_dict(holder))
        dict_charge_walk(vm, holder);
    if (is_list(holder) || is_tuple(holder)) {
        for (; position < sequence_length(holder); position++)
            add(linker, (Link){sequence_items(holder)[position], LINK_ITEM, .index = position});
    } else if (is_a(vm, holder, TYPE_DEQUE)) {
        for (; position < as_deque(holder)->shape.length; position++)
            add(linker, (Link){*deque_place(as_deque(holder), position), LINK_ITEM, .index = position});
    } else if (is_a(vm, holder, TYPE_ORDERED_DICT)) {
        add_ordered_pairs(linker, holder);
    } else if (is_dict(holder)) {
        while (dict_next(holder, &position, &key, &value))
            add_pair(linker, holder, key, value);
    } else if (is_any_set(holder)) {
        while ((key = set_next(holder, &position)))
            add(linker, (Link){key, LINK_MEMBER});
        charge(vm->heap, position);
    }
}

static void add_instance_fields(Linker *linker, Object *instance)
{
    for (const Type *type = instance->type; type->class; type = type->base)
        for (int64_t index = 0; index < class_slot_count(type); index++)
            add(linker, (Link){field_at(instance, type->class->slots_offset)[index], LINK_ATTRIBUTE,
                               .name = sequence_items(type->class->slot_names)[index]});
    const Attributes *attributes = attributes_of(instance);
    const Values *values = attributes ? attributes->values : NULL;
    for (int index = 0; values && values->table && index < values->count; index++) {
        int entry = values_order(values)[index];
        add(linker, (Link){values->items[entry], LINK_ATTRIBUTE, .name = values->table->entries[entry].key});
    }
    if (attributes)
        add_field(linker, "__dict__", attributes->dict);
    else if (instance->type->dict_offset)
        add_field(linker, "__dict__", *field_at(instance, (ptrdiff_t)instance->type->dict_offset));
}

static void add_variables(Linker *linker, Frame *frame)
{
    const Code *code = frame->code;
    for (int32_t place = 0; place < code->variable_count; place++) {
        Object *name = sequence_items(code->variable_names)[place];
        bool is_implicit = text_at(name, 0) == '.' || is_dunder(name);
        add(linker, (Link){frame->places[place], LINK_VARIABLE, code->library || is_implicit, place, name});
    }
}

static void add_function_fields(Linker *linker, const Function *function)
{
    add_field(linker, "__defaults__", function->defaults);
    add_field(linker, "__kwdefaults__", function->keyword_defaults);
    add_field(linker, "__closure__", function->closure);
    add_field(linker, "__dict__", function->dict);
    if (function->globals != linker->visitor.vm->globals)
        add_field(linker, "__globals__", function->globals);
}

static void add_exception_fields(Linker *linker, const Exception *exception)
{
    add_field(linker, "args", exception->arguments);
    add_field(linker, "message", exception->message);
    add_field(linker, "__traceback__", exception->traceback);
    add_field(linker, "__context__", exception->context);
    add_field(linker, "__cause__", exception->cause);
}

/* A frame that is neither running nor disposed of. */
static Frame *resting_frame(Object *holder)
{
    if (is_resumable(holder))
        return generator_suspended_frame(holder);
    Frame *frame = is_exact(holder, TYPE_FRAME) ? frame_of_object(holder) : NULL;
    return frame && frame->object != holder ? frame : NULL;
}

static void add_fields(Linker *linker, Object *holder)
{
    Vm *vm = linker->visitor.vm;
    if (is_type(holder)) {
        if (as_type(holder)->dict)
            add_namespace(linker, as_type(holder)->dict, LINK_ATTRIBUTE, !is_program_class(vm, holder));
    } else if (is_function(holder)) {
        if (is_program_function(holder))
            add_function_fields(linker, as_function(holder));
    } else if (resting_frame(holder)) {
        add_variables(linker, resting_frame(holder));
    } else if (is_exact(holder, TYPE_CELL)) {
        add_field(linker, "cell_contents", ((Cell *)holder)->value);
    } else if (is_exact(holder, TYPE_BOUND_METHOD)) {
        add_field(linker, "__self__", ((BoundMethod *)holder)->self);
        add_field(linker, "__func__", ((BoundMethod *)holder)->function);
    } else if (!is_a(vm, holder, TYPE_MODULE)) {
        if (is_exception(holder))
            add_exception_fields(linker, as_exception(holder));
        add_instance_fields(linker, holder);
    }
}

/* Whether the references that have no label are plumbing. Those of an iterator or a view lead to the program's data. */
static bool hides_the_rest(const Vm *vm, const Object *holder)
{
    static const TypeId types[] = {TYPE_FUNCTION,        TYPE_MODULE, TYPE_CODE,  TYPE_GENERATOR,   TYPE_COROUTINE,
                                   TYPE_ASYNC_GENERATOR, TYPE_FRAME,  TYPE_RANGE, TYPE_PLACEHOLDER, TYPE_DICT};
    for (size_t index = 0; index < COUNT_OF(types); index++)
        if (is_a(vm, holder, types[index]))
            return true;
    return is_type(holder);
}

static void add_if_unlabelled(Visitor *visitor, Object *target)
{
    Linker *linker = (Linker *)visitor;
    const Object *holder = linker->holder;
    charge(visitor->vm->heap, STEPS_A_LINK);
    MapEntry *labelled = map_find(&linker->labelled, (uintptr_t)target);
    if (labelled && labelled->number-- > 0)
        return;
    Link link = {target, LINK_INTERNAL, hides_the_rest(visitor->vm, holder)};
    if (target == &holder->type->object)
        link = (Link){target, LINK_ATTRIBUTE, true, .field = "__class__"};
    else if (is_exact(holder, TYPE_TRACEBACK))
        link = (Link){target, LINK_ATTRIBUTE, .field = is_exact(target, TYPE_FRAME) ? "tb_frame" : "tb_next"};
    linker->taker(linker->context, &link);
}

static bool is_plain_container(const Object *object)
{
    return is_exact(object, TYPE_LIST) || is_exact(object, TYPE_TUPLE) || is_exact(object, TYPE_DICT) ||
           is_exact(object, TYPE_SET) || is_exact(object, TYPE_FROZENSET) || is_exact(object, TYPE_DEQUE);
}

void links_of_object(Vm *vm, Object *holder, LinkTaker *taker, void *context)
{
    if (!has_links(holder))
        return;
    Linker linker = {{add_if_unlabelled, vm}, taker, context, is_plain_container(holder) ? NULL : holder};
    add_contents(&linker, holder);
    if (!linker.holder)
        return;
    add_fields(&linker, holder);
    if (is_type(holder)) /* those references were its dict's */
        map_free(vm->heap, &linker.labelled);
    object_traverse(holder, &linker.visitor);
    map_free(vm->heap, &linker.labelled);
}

void links_of_main(Vm *vm, LinkTaker *taker, void *context)
{
    Linker linker = {{.vm = vm}, taker, context};
    add_namespace(&linker, vm->globals, LINK_VARIABLE, false);
    add(&linker, (Link){vm->last_shown, LINK_VARIABLE, .field = "_"});
    add(&linker, (Link){vm->last_error, LINK_VARIABLE, .field = "sys.last_value"});
}

Object *own_namespace(const Vm *vm, const Frame *frame)
{
    Object *namespace = frame->namespace;
    return !frame->code->is_function && namespace && namespace != vm->globals && is_dict(namespace) ? namespace : NULL;
}

void links_of_frame(Vm *vm, Frame *frame, LinkTaker *taker, void *context)
{
    Linker linker = {{.vm = vm}, taker, context};
    add_variables(&linker, frame);
    if (own_namespace(vm, frame))
        add_namespace(&linker, frame->namespace, LINK_VARIABLE, frame->code->library);
}
