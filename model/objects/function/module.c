#include "objects/function/module.h"

#include "objects/class/annotations.h"
#include "objects/class/class.h"
#include "objects/core/argument.h"
#include "objects/function/function.h"
#include "objects/function/scope.h"
#include "objects/library/placeholder.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

Object *module_new(Vm *vm, Object *name, Object *dict)
{
    Module *module = object_new(vm, builtin_type(vm, TYPE_MODULE), sizeof(Module));
    module->name = retain(vm, name);
    module->dict = retain(vm, dict);
    return &module->object;
}

/* dir() lacks what a module's __getattr__ has yet to make, but __all__ has it. */
static bool really_has(Vm *vm, const Module *module, const char *name)
{
    if (module->opaque || !module->names || names_contain(vm->profile, module->names, name))
        return module->opaque || module->names;
    const NameList *exports = names_of(vm->profile, OWNER_EXPORTS, text_utf8(vm, module->name, NULL));
    return exports && names_contain(vm->profile, exports, name);
}

/* The real module has had the value since it was imported, so tracemalloc is not shown its making. */
static Object *define_late(Vm *vm, Module *module, Object *name)
{
    HELD(key, name_new(vm, "_define_late"));
    Object *function = module->names ? dict_get_name(vm, module->dict, key) : NULL;
    if (!function)
        return NULL;
    bool was_paused = vm->heap->tracing && vm->heap->tracing->paused;
    if (vm->heap->tracing)
        vm->heap->tracing->paused = true;
    Inside outside = vm->stand_ins.inside;
    vm->stand_ins.inside.entrance = (Entrance){as_function(function)->code->entrance.stand_in};
    vm->stand_ins.inside.maker = 0;
    trace_mute(vm, 1);
    HELD(made, call_object(vm, function, POSITIONAL(name)));
    trace_mute(vm, -1);
    vm->stand_ins.inside = outside;
    if (vm->heap->tracing)
        vm->heap->tracing->paused = was_paused;
    heap_unsettle(vm->heap);
    return made && !is_none(made) && dict_set(vm, module->dict, name, made) ? made : NULL;
}

/* Borrowed from the module's dict, where it stays. */
static Object *make_value(Vm *vm, Module *module, Object *name)
{
    for (const Property *value = module->values; value && value->name; value++)
        if (text_is(name, value->name)) {
            HELD(made, value->get(vm, &module->object));
            return made && dict_set(vm, module->dict, name, made) ? made : NULL;
        }
    return define_late(vm, module, name);
}

bool module_really_has(Vm *vm, const Module *module, Object *name)
{
    return really_has(vm, module, text_utf8(vm, name, NULL));
}

bool module_lost(Vm *vm, const Module *module, Object *name)
{
    return module->removed && dict_get(vm, module->removed, name) && module_edits_apply(vm, module, name);
}

Object *module_find(Vm *vm, Module *module, Object *name)
{
    Object *edit = module->edits ? dict_get(vm, module->edits, name) : NULL;
    if (edit && module_edits_apply(vm, module, name))
        return edit;
    bool is_private = module->names && !in_library(vm) && !module_really_has(vm, module, name);
    return is_private || module_lost(vm, module, name) ? NULL : module_original(vm, module, name);
}

Object *system_setting(Vm *vm, const char *name)
{
    if (!vm->standard.system)
        return NULL;
    const Module *system = as_module(vm->standard.system);
    HELD(key, name_new(vm, name));
    if (system->removed && dict_get_name(vm, system->removed, key))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "lost sys.%s", name);
    return retain_optional(vm, dict_get_name(vm, system->dict, key));
}

Object *module_original(Vm *vm, Module *module, Object *name)
{
    Object *found = dict_get(vm, module->dict, name);
    if (!found && module->shared)
        found = dict_get(vm, module->shared, name);
    return found || vm->exception ? found : make_value(vm, module, name);
}

void module_refuse_if_real(Vm *vm, const Module *module, const char *name)
{
    if (really_has(vm, module, name))
        unsupported(vm->heap, "%s.%s", text_utf8(vm, module->name, NULL), name);
}

Object *module_import_name(Vm *vm, Module *module, Object *name)
{
    Object *found = module_find(vm, module, name);
    const char *text = text_utf8(vm, name, NULL);
    if (found || vm->exception || !really_has(vm, module, text) || module_lost(vm, module, name))
        return retain_optional(vm, found);
    return placeholder_new(vm, text_printf(vm, "%s.%s", text_utf8(vm, module->name, NULL), text));
}

/* One that the program has made or written, whose dict is the whole of it. */
static bool is_plain(const Module *module)
{
    return !module->names && !module->shared && !module->values;
}

/* Borrowed, or NULL. */
static Object *entry(Vm *vm, const Module *module, SpecialName name)
{
    return dict_get_name(vm, module->dict, special_name(vm, name));
}

static Object *plain_get_attribute(Vm *vm, Object *self, Object *name)
{
    Object *found = generic_get_attribute(vm, self, name);
    if (found || !error_dismiss(vm, TYPE_ATTRIBUTE_ERROR))
        return found;
    HELD(hook, vm->rules->modules_have_hooks ? retain_optional(vm, entry(vm, as_module(self), SPECIAL_getattr)) : NULL);
    return hook ? call_object(vm, hook, POSITIONAL(name))
                : raise_module_lacks(vm, as_module(self), text_utf8(vm, name, NULL));
}

static Object *module_get_attribute(Vm *vm, Object *self, Object *name)
{
    Module *module = as_module(self);
    if (is_plain(module))
        return plain_get_attribute(vm, self, name);
    Object *found = module_find(vm, module, name);
    if (found || vm->exception)
        return retain_optional(vm, found);
    const char *text = text_utf8(vm, name, NULL);
    /* module_find has had its say on the dict, whose private names the generic lookup would give away. */
    if (type_lookup(vm, self->type, name) &&
        (text_is(name, "__class__") || text_is(name, "__dict__") || !really_has(vm, module, text)))
        found = generic_get_attribute(vm, self, name);
    if (found || (vm->exception && !error_dismiss(vm, TYPE_ATTRIBUTE_ERROR)))
        return found;
    if (!module_lost(vm, module, name))
        module_refuse_if_real(vm, module, text);
    return raise_module_lacks(vm, module, text);
}

static bool module_set_attribute(Vm *vm, Object *self, Object *name, Object *value)
{
    Module *module = as_module(self);
    if (!module->names)
        return generic_set_attribute(vm, self, name, value);
    if (text_is(name, "__class__") || text_is(name, "__dict__") || text_is(name, "__getattr__"))
        unsupported(vm->heap, "changing %s.%s", text_utf8(vm, module->name, NULL), text_utf8(vm, name, NULL));
    if (value || module_find(vm, module, name) ||
        (module_really_has(vm, module, name) && !module_lost(vm, module, name)))
        return module_edit(vm, module, name, value);
    if (vm->rules->failed_delete_names_class)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'module' object has no attribute '%s'",
                           text_utf8(vm, name, NULL));
    return raise_with(vm, TYPE_ATTRIBUTE_ERROR, name);
}

static void module_clear(Vm *vm, Object *self)
{
    replace(vm, &as_module(self)->dict, NULL);
    replace(vm, &as_module(self)->edits, NULL);
    replace(vm, &as_module(self)->removed, NULL);
    replace(vm, &as_module(self)->name, NULL);
    replace(vm, &as_module(self)->itself, NULL);
}

static void module_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_module(self)->dict);
    visit(visitor, as_module(self)->edits);
    visit(visitor, as_module(self)->removed);
    visit(visitor, as_module(self)->name);
    if (!visitor->as_cpython)
        visit(visitor, as_module(self)->itself);
}

static Object *plain_repr(Vm *vm, Module *module)
{
    HELD(key, name_new(vm, "__file__"));
    HELD(file, object_find_attribute(vm, &module->object, key));
    if (vm->exception)
        return NULL;
    Object *given = entry(vm, module, SPECIAL_name);
    HELD(name, given ? retain(vm, given) : text_new(vm, "?"));
    HELD(shown_name, object_repr(vm, name));
    HELD(shown_file, shown_name && file ? object_repr(vm, file) : NULL);
    if (vm->exception)
        return NULL;
    if (file)
        return text_printf(vm, "<module %s from %s>", text_utf8(vm, shown_name, NULL), text_utf8(vm, shown_file, NULL));
    return text_printf(vm, "<module %s%s>", text_utf8(vm, shown_name, NULL),
                       vm->rules->main_has_spec ? "" : " (built-in)");
}

static Object *module_repr(Vm *vm, Object *self)
{
    if (as_module(self)->is_own && !module_file(vm, as_module(self)))
        unsupported(vm->heap, "the repr of a namespace package");
    if (is_plain(as_module(self)) && as_module(self)->dict != vm->globals)
        return plain_repr(vm, as_module(self));
    const char *name = text_utf8(vm, as_module(self)->name, NULL);
    if (!text_is(as_module(self)->name, "sys"))
        raise_caveat(vm->heap, "installation", "Where a module was loaded from depends on how Python was installed.");
    return text_printf(vm, "<module '%s' (built-in)>", name);
}

static Object *get_dict(Vm *vm, Object *self)
{
    if (as_module(self)->names && !in_library(vm))
        unsupported(vm->heap, "the __dict__ of a standard module");
    return retain(vm, as_module(self)->dict);
}

Object *module_dir(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Module *module = as_module(self);
    if (module->opaque)
        module_refuse_if_real(vm, module, "__dir__");
    HELD(hook, is_plain(module) && vm->rules->modules_have_hooks ? retain_optional(vm, entry(vm, module, SPECIAL_dir))
                                                                 : NULL);
    if (hook)
        return call_object(vm, hook, NO_ARGUMENTS);
    if (!module->names)
        return list_from_iterable(vm, module->dict);
    Object *list = list_new(vm, 0);
    size_t position = 0;
    for (const char *text; (text = names_next(vm->profile, module->names, &position));) {
        HELD(name, text_new(vm, text));
        if (!module_lost(vm, module, name))
            list_append(vm, list, name);
    }
    Object *added;
    for (int64_t place = 0; module->edits && dict_next(module->edits, &place, &added, NULL);) {
        charge(vm->heap, 1);
        if (!module_really_has(vm, module, added))
            list_append(vm, list, added);
    }
    return list;
}

static Object *module_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    HELD(dict, dict_new(vm));
    Module *module = object_new(vm, type, sizeof(Module));
    module->name = text_new(vm, "");
    module->dict = take(&dict);
    if (vm->rules->defers_outer_functions) {
        module->itself = retain(vm, &module->object);
        dict_keep_tracked(vm, module->dict);
    }
    return &module->object;
}

static bool module_initialize(Vm *vm, Object *self, const Call *call)
{
    static const char *const unset[] = {"__package__", "__loader__", "__spec__"};
    Module *module = as_module(self);
    Object *given[2];
    if (!bind_parsed(vm, "module", "name doc?", call, given))
        return false;
    if (given[0]->kind != native_kind(vm))
        return raise_argument_type(vm, "module", vm->rules->argument_errors_name_parameters ? "'name'" : "1", "str",
                                   given[0]);
    if (!is_plain(module))
        unsupported(vm->heap, "initializing a standard module again");
    replace(vm, &module->name, retain(vm, given[0]));
    dict_define(vm, module->dict, "__name__", retain(vm, given[0]));
    dict_define(vm, module->dict, "__doc__", given[1] ? retain(vm, given[1]) : none(vm));
    for (size_t index = 0; vm->rules->main_has_spec && index < COUNT_OF(unset); index++)
        dict_define(vm, module->dict, unset[index], none(vm));
    return true;
}

static const Method methods[] = {{"__dir__", module_dir, ""}, {0}};
static const Property properties[] = {
    {"__dict__", get_dict},
    {"__annotations__", module_annotations, module_set_annotations},
    {"__annotate__", module_annotate, module_set_annotate},
    {0},
};

const TypeSpec module_spec = {
    .name = "module",
    .layout = LAYOUT_MODULE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .dict_offset = offsetof(Module, dict),
    .slots = {.create = module_create,
              .initialize = module_initialize,
              .clear = module_clear,
              .traverse = module_traverse,
              .repr = module_repr,
              .get_attribute = module_get_attribute,
              .set_attribute = module_set_attribute},
    .methods = methods,
    .properties = properties,
};
