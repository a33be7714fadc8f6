/* Instructions that load, store and delete variables. */
#include "lang/run/instructions.h"
#include "objects/class/exception.h"
#include "objects/function/callable.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/library/placeholder.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "profile/names.h"

static Object *variable_name(const Frame *frame, int32_t place)
{
    return as_tuple(frame->code->variable_names)->items[place];
}

static bool unbound(Vm *vm, const Frame *frame, int32_t place)
{
    const char *name = text_utf8(vm, variable_name(frame, place), NULL);
    bool is_free = frame->code->variable_kinds[place] == VARIABLE_FREE;
    TypeId type = is_free ? TYPE_NAME_ERROR : TYPE_UNBOUND_LOCAL_ERROR;
    const char *kind = is_free ? "free" : "local", *where = is_free ? " in enclosing scope" : "";
    if (vm->rules->unbound_says_cannot_access)
        raise_error(vm, type, "cannot access %s variable '%s' where it is not associated with a value%s", kind, name,
                    where);
    else
        raise_error(vm, type, "%s variable '%s' referenced before assignment%s", kind, name, where);
    if (is_free)
        error_add_detail(vm, ERROR_NAME, "name", variable_name(frame, place));
    return false;
}

static bool load_from(Vm *vm, Frame *frame, int32_t place, Object *value)
{
    return value ? push(frame, retain(vm, value)) : unbound(vm, frame, place);
}

static bool delete_from(Vm *vm, Frame *frame, int32_t place, Object **holder)
{
    if (!*holder)
        return unbound(vm, frame, place);
    replace(vm, holder, NULL);
    return true;
}

static Object **cell_value(const Frame *frame, int32_t place)
{
    return &((Cell *)frame->places[place])->value;
}

INSTRUCTION(load_local)
{
    return load_from(vm, frame, argument, frame->places[argument]);
}

INSTRUCTION(store_local)
{
    replace(vm, &frame->places[argument], pop(frame));
    return true;
}

INSTRUCTION(delete_local)
{
    return delete_from(vm, frame, argument, &frame->places[argument]);
}

INSTRUCTION(reset_place)
{
    bool is_cell = frame->code->variable_kinds[argument] == VARIABLE_CELL;
    replace(vm, &frame->places[argument], is_cell ? cell_new(vm, NULL) : NULL);
    return true;
}

INSTRUCTION(load_cell)
{
    return load_from(vm, frame, argument, *cell_value(frame, argument));
}

INSTRUCTION(store_cell)
{
    replace(vm, cell_value(frame, argument), pop(frame));
    return true;
}

INSTRUCTION(delete_cell)
{
    return delete_from(vm, frame, argument, cell_value(frame, argument));
}

static bool undefined(Vm *vm, Object *name, bool is_global)
{
    const char *qualifier = is_global && vm->rules->name_error_says_global ? "global " : "";
    raise_error(vm, TYPE_NAME_ERROR, "%sname '%s' is not defined", qualifier, text_utf8(vm, name, NULL));
    error_add_detail(vm, ERROR_NAME, "name", name);
    return false;
}

/* NULL with no exception if it is missing. A class or an `exec` may have any mapping for a namespace. */
static Object *namespace_get(Vm *vm, Object *namespace, Object *name)
{
    if (is_exact(namespace, TYPE_DICT))
        return retain_optional(vm, dict_get_name(vm, namespace, name));
    Object *value = object_get_item(vm, namespace, name);
    error_dismiss(vm, TYPE_KEY_ERROR);
    return value;
}

static bool namespace_set(Vm *vm, Object *namespace, Object *name, Object *value)
{
    return is_exact(namespace, TYPE_DICT) ? dict_set(vm, namespace, name, value)
                                          : object_set_item(vm, namespace, name, value);
}

Object *find_builtin(Vm *vm, const Frame *frame, Object *name)
{
    HELD(own, retain_optional(vm, own_builtins(vm, frame->globals)));
    if (own)
        return namespace_get(vm, own, name);
    Module *edited = vm->standard.builtins ? as_module(vm->standard.builtins) : NULL;
    Object *value = edited ? module_find(vm, edited, name) : dict_get_name(vm, vm->world->builtins, name);
    if (!value && text_is(name, "_"))
        value = vm->last_shown;
    if (value)
        return retain(vm, value);
    const char *text = text_utf8(vm, name, NULL);
    if (names_contain(vm->profile, names_of(vm->profile, OWNER_MODULE, "builtins"), text) &&
        !(edited && module_lost(vm, edited, name)))
        unsupported(vm->heap, "the built-in name '%s'", text);
    return NULL;
}

/* Only a global variable's lookup heeds a subclass of dict. */
static bool load_outer(Vm *vm, Frame *frame, Object *name, bool is_global)
{
    bool asks = !is_exact(frame->globals, TYPE_DICT) && is_global && vm->rules->globals_may_override_lookup;
    Object *value =
        asks ? namespace_get(vm, frame->globals, name) : retain_optional(vm, dict_get_name(vm, frame->globals, name));
    if (value && is_exact(value, TYPE_PLACEHOLDER)) {
        if (frame->globals != vm->globals || !text_equals(name, special_name(vm, SPECIAL_builtins)))
            placeholder_refuse(vm, value);
        replace(vm, &value, retain_optional(vm, vm_import(vm, vm->rules->builtins_module)));
    }
    if (!value && !vm->exception) {
        bool is_usual = !vm->standard.builtins && !vm->standard.has_own_builtins;
        value = is_usual ? dict_get_name(vm, vm->world->builtins, name) : NULL;
        value = value ? retain(vm, value) : find_builtin(vm, frame, name);
    }
    return value || vm->exception ? push(frame, value) : undefined(vm, name, is_global);
}

INSTRUCTION(load_global)
{
    return load_outer(vm, frame, name_at(frame, argument), true);
}

INSTRUCTION(store_global)
{
    HELD(value, pop(frame));
    return dict_set(vm, frame->globals, name_at(frame, argument), value);
}

INSTRUCTION(delete_global)
{
    Truth deleted = dict_delete(vm, frame->globals, name_at(frame, argument));
    return deleted == TRUTH_NO ? undefined(vm, name_at(frame, argument), true) : deleted == TRUTH_YES;
}

INSTRUCTION(load_name)
{
    Object *name = name_at(frame, argument);
    bool is_globals = frame->namespace == frame->globals && is_exact(frame->globals, TYPE_DICT);
    Object *value = is_globals ? NULL : namespace_get(vm, frame->namespace, name);
    return value || vm->exception ? push(frame, value) : load_outer(vm, frame, name, false);
}

INSTRUCTION(load_class_cell)
{
    Object *value = namespace_get(vm, frame->namespace, variable_name(frame, argument));
    return value || vm->exception ? push(frame, value) : execute_load_cell(vm, frame, argument);
}

INSTRUCTION(load_namespace)
{
    return push(frame, retain(vm, frame->namespace));
}

INSTRUCTION(load_seen_or_cell)
{
    HELD(namespace, pop(frame));
    Object *value = namespace_get(vm, namespace, variable_name(frame, argument));
    return value || vm->exception ? push(frame, value) : execute_load_cell(vm, frame, argument);
}

INSTRUCTION(load_seen_or_global)
{
    HELD(namespace, pop(frame));
    Object *value = namespace_get(vm, namespace, name_at(frame, argument));
    return value || vm->exception ? push(frame, value) : execute_load_global(vm, frame, argument);
}

INSTRUCTION(store_name)
{
    HELD(value, pop(frame));
    return namespace_set(vm, frame->namespace, name_at(frame, argument), value);
}

INSTRUCTION(delete_name)
{
    Object *name = name_at(frame, argument);
    return object_set_item(vm, frame->namespace, name, NULL) ||
           (error_dismiss(vm, TYPE_KEY_ERROR) && undefined(vm, name, false));
}

INSTRUCTION(setup_annotations)
{
    Object *name = special_name(vm, SPECIAL_annotations);
    HELD(annotations, namespace_get(vm, frame->namespace, name));
    if (annotations || vm->exception)
        return annotations != NULL;
    annotations = dict_new(vm);
    return namespace_set(vm, frame->namespace, name, annotations);
}
