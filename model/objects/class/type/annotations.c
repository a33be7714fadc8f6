#include "objects/class/annotations.h"

#include "objects/class/attribute/attribute.h"
#include "objects/class/type/type.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"

Object *evaluate_annotations(Vm *vm, Object *annotate)
{
    if (!annotate || !annotate->type->slots.call)
        return dict_new(vm);
    HELD(function, retain(vm, annotate));
    HELD(plain, int_new(vm, 1));
    HELD(annotations, call_object(vm, function, POSITIONAL(plain)));
    if (annotations && !is_dict(annotations))
        return raise_error(vm, TYPE_TYPE_ERROR, vm->rules->bad_annotations_error, type_name_of(annotations));
    return take(&annotations);
}

bool check_annotate(Vm *vm, Object *value, const char *deletion_error)
{
    if (!value)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s", deletion_error);
    return is_none(value) || value->type->slots.call ||
           raise_error(vm, TYPE_TYPE_ERROR, "__annotate__ must be callable or None");
}

/* Borrowed, or NULL. */
static Object *own(Vm *vm, Object *class, SpecialName name)
{
    return dict_get_name(vm, as_type(class)->dict, special_name(vm, name));
}

/* A NULL value deletes the entry, if there is one. */
static bool store(Vm *vm, Object *class, SpecialName name, Object *value)
{
    return (!value && !own(vm, class, name)) || class_store(vm, as_type(class), special_name(vm, name), value);
}

static bool check_is_class(Vm *vm, Object *self, const char *attribute)
{
    return as_type(self)->class || raise_error(vm, TYPE_ATTRIBUTE_ERROR, "type object '%s' has no attribute '%s'",
                                               as_type(self)->name, attribute);
}

/* Lazy annotations are kept under another name, unless the class body itself made __annotations__. */
static SpecialName annotations_key(Vm *vm, Object *class)
{
    return vm->rules->defers_annotations && !own(vm, class, SPECIAL_annotations) ? SPECIAL_annotations_cache
                                                                                 : SPECIAL_annotations;
}

Object *class_annotations(Vm *vm, Object *self)
{
    if (!check_is_class(vm, self, "__annotations__"))
        return NULL;
    Object *found = own(vm, self, annotations_key(vm, self));
    if (found)
        return attribute_bind(vm, found, NULL, as_type(self));
    HELD(annotate,
         vm->rules->defers_annotations ? object_get_attribute(vm, self, special_name(vm, SPECIAL_annotate)) : NULL);
    HELD(made, vm->exception ? NULL : evaluate_annotations(vm, annotate));
    return made && store(vm, self, annotations_key(vm, self), made) ? take(&made) : NULL;
}

bool class_set_annotations(Vm *vm, Object *self, Object *value)
{
    if (!value && !own(vm, self, annotations_key(vm, self)))
        return raise_with(vm, TYPE_ATTRIBUTE_ERROR, special_name(vm, SPECIAL_annotations));
    return store(vm, self, annotations_key(vm, self), value) &&
           (!vm->rules->defers_annotations ||
            (store(vm, self, SPECIAL_annotate_func, NULL) && store(vm, self, SPECIAL_annotate, NULL)));
}

Object *class_annotate(Vm *vm, Object *self)
{
    if (!check_is_class(vm, self, "__annotate__"))
        return NULL;
    Object *found = own(vm, self, own(vm, self, SPECIAL_annotate) ? SPECIAL_annotate : SPECIAL_annotate_func);
    if (found)
        return attribute_bind(vm, found, NULL, as_type(self));
    return none_if(vm, store(vm, self, SPECIAL_annotate_func, vm->world->none));
}

bool class_set_annotate(Vm *vm, Object *self, Object *value)
{
    return check_annotate(vm, value, "cannot delete __annotate__ attribute") &&
           store(vm, self, SPECIAL_annotate_func, value) &&
           (is_none(value) || store(vm, self, SPECIAL_annotations_cache, NULL));
}

Object *module_annotations(Vm *vm, Object *self)
{
    Object *globals = as_module(self)->dict;
    Object *name = special_name(vm, SPECIAL_annotations), *found = dict_get_name(vm, globals, name);
    if (found)
        return retain(vm, found);
    Object *annotate =
        vm->rules->defers_annotations ? dict_get_name(vm, globals, special_name(vm, SPECIAL_annotate)) : NULL;
    HELD(made, evaluate_annotations(vm, annotate));
    return made && dict_set(vm, globals, name, made) ? take(&made) : NULL;
}

bool module_set_annotations(Vm *vm, Object *self, Object *value)
{
    Object *globals = as_module(self)->dict, *name = special_name(vm, SPECIAL_annotations);
    if (!value && !dict_get_name(vm, globals, name))
        return raise_with(vm, TYPE_ATTRIBUTE_ERROR, name);
    return (value ? dict_set(vm, globals, name, value) : dict_delete(vm, globals, name) != TRUTH_ERROR) &&
           (!vm->rules->defers_annotations ||
            dict_delete(vm, globals, special_name(vm, SPECIAL_annotate)) != TRUTH_ERROR);
}

/* Reached only if its dict has none. */
Object *module_annotate(Vm *vm, Object *self)
{
    return none_if(vm, dict_set(vm, as_module(self)->dict, special_name(vm, SPECIAL_annotate), vm->world->none));
}

bool module_set_annotate(Vm *vm, Object *self, Object *value)
{
    Object *globals = as_module(self)->dict;
    return check_annotate(vm, value, "cannot delete __annotate__ attribute") &&
           dict_set(vm, globals, special_name(vm, SPECIAL_annotate), value) &&
           (is_none(value) || dict_delete(vm, globals, special_name(vm, SPECIAL_annotations)) != TRUTH_ERROR);
}
