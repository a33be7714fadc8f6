/* The `class` statement. */
#include "objects/class/attribute/attribute.h"

#include "objects/class/exception.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

static Object *old_metaclass(Vm *vm, Object *namespace, Object *bases, Object *globals)
{
    Object *name = special_name(vm, SPECIAL_metaclass);
    Object *metaclass = dict_get_name(vm, namespace, name);
    if (!metaclass && sequence_length(bases))
        metaclass = &as_tuple(bases)->items[0]->type->object;
    if (!metaclass && globals)
        metaclass = dict_get_name(vm, globals, name);
    return retain(vm, metaclass ? metaclass : &builtin_type(vm, TYPE_OLD_CLASS)->object);
}

static void prefix_type_error(Vm *vm)
{
    if (!error_matches(vm, TYPE_TYPE_ERROR))
        return;
    Object *arguments = as_exception(vm->exception)->arguments;
    if (!arguments || sequence_length(arguments) != 1 || !is_bytes(as_tuple(arguments)->items[0]))
        return;
    HELD(original, take(&vm->exception));
    raise_error(vm, TYPE_TYPE_ERROR, "Error when calling the metaclass bases\n    %s",
                text_utf8(vm, as_tuple(arguments)->items[0], NULL));
}

static Object *build_after_body(Vm *vm, ClassBody *run, Object *body, Object *name, Object *bases, Object *globals)
{
    HELD(namespace, dict_new(vm));
    if (!run(vm, body, namespace))
        return NULL;
    HELD(metaclass, old_metaclass(vm, namespace, bases, globals));
    Object *class = call_object(vm, metaclass, POSITIONAL(name, bases, namespace));
    if (!class && is_shared(metaclass))
        prefix_type_error(vm);
    return class;
}

/* Lets a base that is no class, such as list[int], name its replacements. The same tuple if none does. */
static Object *resolve_bases(Vm *vm, Object *bases)
{
    HELD(resolved, list_new(vm, 0));
    bool changed = false;
    for (int64_t i = 0; i < sequence_length(bases); i++) {
        Object *base = as_tuple(bases)->items[i];
        HELD(hook, is_type(base) ? NULL : object_find_attribute(vm, base, special_name(vm, SPECIAL_mro_entries)));
        HELD(entries, hook ? call_object(vm, hook, POSITIONAL(bases)) : NULL);
        if (vm->exception)
            return NULL;
        if (entries && !is_tuple(entries))
            return raise_error(vm, TYPE_TYPE_ERROR, "__mro_entries__ must return a tuple");
        changed = changed || entries;
        if (!entries)
            list_append(vm, resolved, base);
        else if (!list_extend(vm, resolved, entries))
            return NULL;
    }
    return changed ? tuple_from_iterable(vm, resolved) : retain(vm, bases);
}

/* Moves the keywords other than `metaclass` into a dict. */
static Object *choose_metaclass(Vm *vm, Object *bases, const Call *call, Object *keywords)
{
    Object *metaclass = NULL;
    for (size_t i = 0; i < call->name_count; i++) {
        Object *value = call->values[call->count + i];
        if (text_is(call->names[i], "metaclass"))
            metaclass = value;
        else if (!dict_set(vm, keywords, call->names[i], value))
            return NULL;
    }
    if (!metaclass)
        metaclass = &(sequence_length(bases) ? as_tuple(bases)->items[0]->type : builtin_type(vm, TYPE_TYPE))->object;
    if (is_type(metaclass))
        metaclass = (Object *)most_derived_metaclass(vm, as_type(metaclass), bases);
    return retain_optional(vm, metaclass);
}

static Object *call_with_keywords(Vm *vm, Object *callable, const Call *positional, Object *keywords)
{
    if (!keywords)
        return call_object(vm, callable, positional);
    HELD(arguments, tuple_from_items(vm, positional->values, (int64_t)positional->count));
    return call_unpacked(vm, callable, arguments, keywords);
}

static Object *prepare_namespace(Vm *vm, Object *metaclass, Object *name, Object *bases, Object *keywords)
{
    HELD(hook, object_find_attribute(vm, metaclass, special_name(vm, SPECIAL_prepare)));
    if (!hook)
        return vm->exception ? NULL : dict_new(vm);
    HELD(namespace, call_with_keywords(vm, hook, POSITIONAL(name, bases), keywords));
    if (namespace && !namespace->type->slots.get_item)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__prepare__() must return a mapping, not %s",
                           is_type(metaclass) ? as_type(metaclass)->name : "<metaclass>", type_name_of(namespace));
    return take(&namespace);
}

static bool check_class_cell(Vm *vm, const Cell *cell, Object *name, Object *class)
{
    if (cell->value == class)
        return true;
    HELD(held, retain_optional(vm, cell->value));
    HELD(shown, object_repr(vm, class));
    HELD(other, shown && held ? object_repr(vm, held) : NULL);
    if (vm->exception)
        return false;
    if (held)
        return raise_error(vm, TYPE_TYPE_ERROR, "__class__ set to %s defining '%s' as %s", text_utf8(vm, other, NULL),
                           text_utf8(vm, name, NULL), text_utf8(vm, shown, NULL));
    if (!vm->rules->class_cell_must_be_passed_on)
        unsupported(vm->heap, "a metaclass that drops __classcell__");
    return raise_error(vm, TYPE_RUNTIME_ERROR,
                       "__class__ not set defining '%s' as %s. Was __classcell__ propagated to type.__new__?",
                       text_utf8(vm, name, NULL), text_utf8(vm, shown, NULL));
}

Object *class_build(Vm *vm, ClassBody *run, Object *body, Object *name, const Call *call, Object *globals)
{
    HELD(written, tuple_from_items(vm, call->values, (int64_t)call->count));
    if (!vm->rules->class_creation_hooks)
        return build_after_body(vm, run, body, name, written, globals);

    HELD(bases, resolve_bases(vm, written));
    HELD(keywords, call->name_count ? dict_new(vm) : NULL);
    HELD(metaclass, bases ? choose_metaclass(vm, bases, call, keywords) : NULL);
    HELD(namespace, metaclass ? prepare_namespace(vm, metaclass, name, bases, keywords) : NULL);
    if (!namespace || !run(vm, body, namespace))
        return NULL;
    if (bases != written) {
        HELD(key, name_new(vm, "__orig_bases__"));
        if (!object_set_item(vm, namespace, key, written))
            return NULL;
    }
    Object *found = is_dict(namespace) ? dict_get_name(vm, namespace, special_name(vm, SPECIAL_classcell)) : NULL;
    HELD(cell, found && is_exact(found, TYPE_CELL) && metaclass != &builtin_type(vm, TYPE_TYPE)->object
                   ? retain(vm, found)
                   : NULL);
    HELD(class, call_with_keywords(vm, metaclass, POSITIONAL(name, bases, namespace), keywords));
    return class && cell && is_type(class) && !check_class_cell(vm, (Cell *)cell, name, class) ? NULL : take(&class);
}

void class_join_library(Vm *vm, Object *class, Entrance entrance)
{
    if (!is_type(class) || !as_type(class)->class)
        return;
    Type *type = as_type(class);
    SCRATCH(name, vm->heap);
    buffer_printf(&name, "%s.%s", entrance.stand_in->module, type_short_name(type));
    type->names = names_of(vm->profile, OWNER_CLASS, buffer_string(&name));
    type->maker = stand_in_maker(vm, entrance);
    type->class->stand_in = entrance.stand_in;
}
