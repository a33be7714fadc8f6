/* operator.itemgetter, attrgetter and methodcaller. */
#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

typedef struct Getter {
    Object object;
    Object *first;    /* the only key or name, or the method's name; NULL if there are several */
    Object *others;   /* a tuple of the keys or names, or of the method's arguments; NULL if there is one */
    Object *keywords; /* a dict, or NULL */
} Getter;

static void getter_clear(Vm *vm, Object *self)
{
    Getter *getter = (Getter *)self;
    replace(vm, &getter->first, NULL);
    replace(vm, &getter->others, NULL);
    replace(vm, &getter->keywords, NULL);
}

static void getter_traverse(Object *self, Visitor *visitor)
{
    if (!visitor->as_cpython || !is_exact(self, TYPE_METHOD_CALLER) || visitor->vm->rules->method_caller_shows_name)
        visit(visitor, ((Getter *)self)->first);
    visit(visitor, ((Getter *)self)->others);
    visit(visitor, ((Getter *)self)->keywords);
}

static const char *short_name(const Type *type)
{
    return strchr(type->name, '.') + 1;
}

/* The names in a dotted one as a tuple, or else the name itself. */
static Object *split_path(Vm *vm, Object *path)
{
    HELD(names, list_new(vm, 0));
    charge(vm->heap, text_length(path));
    for (int64_t start = 0, end = 0; end <= text_length(path); end++) {
        if (end < text_length(path) ? text_at(path, end) != '.' : start == 0)
            continue;
        HELD(name, text_slice(vm, path, start, end));
        if (is_exact(name, native_str_type(vm)))
            name = text_intern(vm, name);
        list_append(vm, names, name);
        start = end + 1;
    }
    return sequence_length(names) ? tuple_from_iterable(vm, names) : retain(vm, path);
}

static Object *split_paths(Vm *vm, const Call *call)
{
    Object *paths = tuple_new(vm, (int64_t)call->count);
    for (size_t index = 0; index < call->count; index++)
        as_tuple(paths)->items[index] = split_path(vm, call->values[index]);
    return paths;
}

static Object *getter_create(Vm *vm, Type *type, const Call *call)
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no keyword arguments", short_name(type));
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s expected 1 argument, got 0", short_name(type));
    for (size_t index = 0; type->id == TYPE_ATTRIBUTE_GETTER && index < call->count; index++)
        if (!is_string(vm, call->values[index]))
            return raise_error(vm, TYPE_TYPE_ERROR, "attribute name must be a string");
    static const StandIn module = STAND_IN("operator");
    note_arguments_copied(vm, &module, call->count);
    Getter *getter = object_new(vm, type, sizeof(Getter));
    if (type->id == TYPE_ATTRIBUTE_GETTER && vm->rules->attribute_getters_split_names)
        getter->others = split_paths(vm, call);
    else if (call->count == 1)
        getter->first = retain(vm, call->values[0]);
    else
        getter->others = tuple_from_items(vm, call->values, (int64_t)call->count);
    return &getter->object;
}

static Object *method_caller_create(Vm *vm, Type *type, const Call *call)
{
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "methodcaller needs at least one argument, the method name");
    if (!is_string(vm, call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "method name must be a string");
    Getter *caller = object_new(vm, type, sizeof(Getter));
    caller->first = retain(vm, call->values[0]);
    int64_t skipped = !vm->rules->method_caller_keeps_all_arguments;
    caller->others = tuple_from_items(vm, call->values + skipped, (int64_t)call->count - skipped);
    caller->keywords = call->name_count ? dict_from_keywords(vm, call) : NULL;
    return &caller->object;
}

static Object *get_dotted(Vm *vm, Object *object, Object *path)
{
    HELD(names, vm->rules->attribute_getters_split_names ? retain(vm, path) : split_path(vm, path));
    if (!is_tuple(names))
        return object_get_attribute(vm, object, names);
    Object *found = retain(vm, object);
    charge(vm->heap, sequence_length(names));
    for (int64_t index = 0; found && index < sequence_length(names); index++)
        replace(vm, &found, object_get_attribute(vm, found, sequence_items(names)[index]));
    return found;
}

static Object *get_each(Vm *vm, const Getter *getter, Object *object, Object *(*get)(Vm *, Object *, Object *))
{
    if (getter->first)
        return get(vm, object, getter->first);
    if (sequence_length(getter->others) == 1)
        return get(vm, object, sequence_items(getter->others)[0]);
    charge(vm->heap, 4 * sequence_length(getter->others));
    HELD(found, tuple_new(vm, sequence_length(getter->others)));
    for (int64_t index = 0; index < sequence_length(found); index++)
        if (!(as_tuple(found)->items[index] = get(vm, object, as_tuple(getter->others)->items[index])))
            return NULL;
    return take(&found);
}

static Object *getter_call(Vm *vm, Object *self, const Call *call)
{
    const Getter *getter = (Getter *)self;
    if (call->count != 1 || call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s expected 1 argument, got %zu", short_name(self->type), call->count);
    if (!is_exact(self, TYPE_METHOD_CALLER))
        return get_each(vm, getter, call->values[0], is_exact(self, TYPE_ITEM_GETTER) ? object_get_item : get_dotted);
    HELD(method, object_get_attribute(vm, call->values[0], getter->first));
    int64_t skipped = vm->rules->method_caller_keeps_all_arguments, count = sequence_length(getter->others) - skipped;
    HELD(arguments,
         skipped ? tuple_from_items(vm, sequence_items(getter->others) + 1, count) : retain(vm, getter->others));
    return method ? call_unpacked(vm, method, arguments, getter->keywords) : NULL;
}

static bool add_argument(TextBuilder *text, const Getter *getter, Object *argument)
{
    if (!is_exact(&getter->object, TYPE_ATTRIBUTE_GETTER) || !is_tuple(argument))
        return builder_add_repr(text, argument);
    Vm *vm = text->vm;
    TEXT_BUILDER(dotted, native_kind(vm));
    for (int64_t index = 0; index < sequence_length(argument); index++) {
        builder_add(&dotted, index ? "." : "");
        builder_add_text(&dotted, sequence_items(argument)[index]);
    }
    HELD(path, builder_finish(&dotted));
    return builder_add_repr(text, path);
}

static bool add_arguments(TextBuilder *text, const Getter *getter)
{
    if (getter->first && !builder_add_repr(text, getter->first))
        return false;
    int64_t skipped =
        is_exact(&getter->object, TYPE_METHOD_CALLER) && text->vm->rules->method_caller_keeps_all_arguments;
    for (int64_t index = skipped; getter->others && index < sequence_length(getter->others); index++) {
        builder_add(text, index || getter->first ? ", " : "");
        if (!add_argument(text, getter, as_tuple(getter->others)->items[index]))
            return false;
    }
    Object *name, *value;
    for (int64_t position = 0; getter->keywords && dict_next(getter->keywords, &position, &name, &value);) {
        builder_add(text, ", ");
        builder_add_text(text, name);
        builder_add(text, "=");
        if (!builder_add_repr(text, value))
            return false;
    }
    return true;
}

static Object *getter_repr(Vm *vm, Object *self)
{
    if (!vm->rules->getters_have_reprs)
        return self->type->base->slots.repr(vm, self);
    TEXT_BUILDER(text, native_kind(vm));
    builder_add(&text, type_name_of(self));
    builder_add(&text, "(");
    if (!add_arguments(&text, (Getter *)self))
        return NULL;
    builder_add(&text, ")");
    return builder_finish(&text);
}

#define GETTER_SPEC(type_name, type_layout, creator)                                                                   \
    {                                                                                                                  \
        .name = "operator." type_name, .layout = (type_layout), .flags = TYPE_COLLECTABLE,                             \
        .slots = {.clear = getter_clear,                                                                               \
                  .traverse = getter_traverse,                                                                         \
                  .create = (creator),                                                                                 \
                  .call = getter_call,                                                                                 \
                  .repr = getter_repr},                                                                                \
    }

const TypeSpec item_getter_spec = GETTER_SPEC("itemgetter", LAYOUT_ITEM_GETTER, getter_create);
const TypeSpec attribute_getter_spec = GETTER_SPEC("attrgetter", LAYOUT_ATTRIBUTE_GETTER, getter_create);
const TypeSpec method_caller_spec = GETTER_SPEC("methodcaller", LAYOUT_METHOD_CALLER, method_caller_create);
