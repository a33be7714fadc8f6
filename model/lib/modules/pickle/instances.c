/* Pickling classes, functions and instances. _pickle_recipes.py has the names, the rarer forms and the errors. */
#include "lib/modules/pickle/writer.h"

#include "objects/class/class.h"
#include "objects/library/helper.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

enum { MAKER, ARGUMENTS, STATE, ITEMS, PAIRS, STATE_SETTER, PART_COUNT };

static Object *ask_recipes(Writer *writer, const char *function, Object *object, Object *detail)
{
    Vm *vm = writer->vm;
    HELD(protocol, int_new(vm, writer->protocol));
    Object *absent = vm->world->none;
    return library_call(
        vm, "_pickle_recipes", function,
        POSITIONAL(object, detail ? detail : absent, protocol, writer->fix_imports ? writer->fix_imports : absent));
}

/* An object that its own arguments lead back to has been written meanwhile, and that one counts. */
static bool remember(Writer *writer, Object *object)
{
    if (!is_memoized(writer, object))
        return pickle_write_put(writer, object);
    return pickle_write_code(writer, PICKLE_POP) && pickle_write_get(writer, object);
}

/* A recipe is a tuple of steps: bytes to write, or a tuple of one object to save. */
static bool follow_recipe(Writer *writer, Object *recipe)
{
    if (!is_tuple(recipe))
        unsupported(writer->vm->heap, "pickle with other recipes");
    for (int64_t index = 0; index < sequence_length(recipe); index++) {
        Object *step = as_tuple(recipe)->items[index];
        if (is_bytes(step))
            pickle_write_bytes(writer, as_text(step)->data, (size_t)text_length(step));
        else if (is_tuple(step) && sequence_length(step) && !save_object(writer, as_tuple(step)->items[0]))
            return false;
    }
    return true;
}

bool save_by_recipe(Writer *writer, const char *function, Object *object, Object *detail)
{
    Vm *vm = writer->vm;
    HELD(recipe, ask_recipes(writer, function, object, detail));
    bool is_number = is_exact(object, TYPE_INT) || is_exact(object, TYPE_BOOL) || is_exact(object, TYPE_FLOAT);
    return recipe && follow_recipe(writer, recipe) && (is_number || remember(writer, object));
}

static bool save_part(Writer *writer, Object *object, Object *part, const char *role)
{
    return save_object(writer, part) || note_serializing(writer, object, role, NULL);
}

static bool is_named(Vm *vm, Object *function, const char *wanted)
{
    HELD(name, object_find_attribute(vm, function, special_name(vm, SPECIAL_name)));
    return name && is_str(name) && text_is(name, wanted);
}

/* Has _pickle_recipes raise the error. */
static bool complain(Writer *writer, Object *object, Object *reduced)
{
    release(writer->vm, ask_recipes(writer, "check_reduced", object, reduced));
    if (!writer->vm->exception)
        unsupported(writer->vm->heap, "this result of __reduce__");
    return false;
}

static bool save_creation(Writer *writer, Object *object, Object *reduced)
{
    Vm *vm = writer->vm;
    Object *maker = as_tuple(reduced)->items[MAKER], *arguments = as_tuple(reduced)->items[ARGUMENTS];
    if (writer->protocol >= 2 && is_named(vm, maker, "__newobj_ex__")) {
        HELD(recipe, ask_recipes(writer, "spell_new_with_keywords", object, arguments));
        return recipe && follow_recipe(writer, recipe);
    }
    if (writer->protocol < 2 || !is_named(vm, maker, "__newobj__"))
        return !vm->exception && save_part(writer, object, maker, "reconstructor") &&
               save_part(writer, object, arguments, "reconstructor arguments") &&
               pickle_write_code(writer, PICKLE_REDUCE);
    HELD(class, object_get_named(vm, object, "__class__"));
    if (!class || !sequence_length(arguments) || as_tuple(arguments)->items[0] != class)
        return class && complain(writer, object, reduced);
    HELD(rest, tuple_from_slice(vm, arguments, 1, sequence_length(arguments)));
    return save_part(writer, object, class, "class") && save_part(writer, object, rest, "__new__ arguments") &&
           pickle_write_code(writer, PICKLE_NEWOBJ);
}

static bool save_state(Writer *writer, Object *object, Object *state, Object *setter)
{
    if (!setter)
        return save_part(writer, object, state, "state") && pickle_write_code(writer, PICKLE_BUILD);
    if (!save_part(writer, object, setter, "state setter") || !save_object(writer, object) ||
        !save_part(writer, object, state, "state"))
        return false;
    pickle_write_bytes(writer, (uint8_t[]){PICKLE_TUPLE2, PICKLE_REDUCE, PICKLE_POP}, 3);
    return true;
}

/* Those that are None stay NULL. False if they are not what the protocol asks for. */
static bool read_parts(const Vm *vm, Object *reduced, Object *parts[PART_COUNT])
{
    if (!is_tuple(reduced) || sequence_length(reduced) > vm->rules->most_reduce_parts)
        return false;
    for (int64_t index = 0; index < sequence_length(reduced); index++)
        parts[index] = is_none(as_tuple(reduced)->items[index]) ? NULL : as_tuple(reduced)->items[index];
    return parts[MAKER] && parts[MAKER]->type->slots.call && parts[ARGUMENTS] && is_tuple(parts[ARGUMENTS]) &&
           (!parts[ITEMS] || parts[ITEMS]->type->slots.next) && (!parts[PAIRS] || parts[PAIRS]->type->slots.next) &&
           (!parts[STATE_SETTER] || parts[STATE_SETTER]->type->slots.call);
}

static bool save_reduced(Writer *writer, Object *object, Object *reduced)
{
    Object *parts[PART_COUNT] = {0};
    if (!read_parts(writer->vm, reduced, parts))
        return complain(writer, object, reduced);
    return save_creation(writer, object, reduced) && remember(writer, object) &&
           (!parts[ITEMS] || save_items(writer, object, parts[ITEMS], PICKLE_APPEND, PICKLE_APPENDS)) &&
           (!parts[PAIRS] || save_items(writer, object, parts[PAIRS], PICKLE_SETITEM, PICKLE_SETITEMS)) &&
           (!parts[STATE] || save_state(writer, object, parts[STATE], parts[STATE_SETTER]));
}

/* None for an object that is pickled by its name. */
static Object *take_apart(Writer *writer, Object *object)
{
    Vm *vm = writer->vm;
    HELD(chosen, writer->reducer_override ? call_object(vm, writer->reducer_override, POSITIONAL(object)) : NULL);
    if (vm->exception || (chosen && !is_not_implemented(chosen)))
        return take(&chosen);
    if (is_exact(object, TYPE_TYPE) || is_exact(object, TYPE_FUNCTION))
        return none(vm);
    HELD(reducer, call_method(vm, writer->dispatch_table, "get", POSITIONAL(&object->type->object)));
    if (!is_absent(reducer))
        return call_object(vm, reducer, POSITIONAL(object));
    if (vm->exception || is_type(object))
        return none_if(vm, !vm->exception);
    HELD(protocol, int_new(vm, writer->protocol));
    return call_method(vm, object, "__reduce_ex__", POSITIONAL(protocol));
}

bool save_other(Writer *writer, Object *object)
{
    Vm *vm = writer->vm;
    HELD(reduced, take_apart(writer, object));
    if (!reduced)
        return false;
    if (is_str(reduced) || (is_none(reduced) && (is_type(object) || is_exact(object, TYPE_FUNCTION))))
        return save_by_recipe(writer, "spell_global", object, reduced);
    return save_reduced(writer, object, reduced) || note_serializing(writer, object, "object", NULL);
}
