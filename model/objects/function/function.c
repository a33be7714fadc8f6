#include "objects/function/function.h"

#include "objects/class/annotations.h"
#include "objects/function/callable.h"
#include "objects/function/fields.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

Object *function_new(Vm *vm, Code *code, Object *globals)
{
    Function *function = object_new(vm, builtin_type(vm, TYPE_FUNCTION), sizeof(Function));
    function->code = as_code(retain(vm, &code->object));
    function->globals = retain(vm, globals);
    function->name = retain(vm, code->name);
    function->qualified_name = retain(vm, code->qualified_name);
    function->doc = retain_optional(vm, code->doc);
    function->module = retain_optional(vm, dict_get_name(vm, globals, special_name(vm, SPECIAL_name)));
    function->itself = code->deferred ? retain(vm, &function->object) : NULL;
    return &function->object;
}

Object *function_start(Vm *vm, Frame *frame)
{
    /* Such a generator is made by its own frame, which therefore counts. */
    if (frame->code->is_generator && vm->rules->generator_holds_frame && vm->depth >= vm->recursion_limit &&
        !frame->code->in_c) {
        frame_free(vm, frame);
        return raise_too_deep(vm, "");
    }
    if (frame->code->has_cells || frame->code->free_count)
        frame_make_cells(vm, frame);
    return frame->code->is_generator ? generator_new(vm, frame) : frame_run(vm, frame);
}

static Object *function_call(Vm *vm, Object *self, const Call *call)
{
    Function *function = as_function(self);
    if (!function->globals)
        unsupported(vm->heap, "calling a function that the collector has cleared");
    if (!function->code->is_function)
        unsupported(vm->heap, "calling the body of a class");
    Frame *frame = frame_new(vm, function->code, retain(vm, self), function->globals, NULL);
    frame->direct = take(&vm->threads.calling) == self;
    if (bind_parameters(vm, frame, call))
        return function_start(vm, frame);
    frame_free(vm, frame);
    return NULL;
}

/* Where each reference is, in the order that CPython releases them. */
static const size_t held_fields[] = {
    offsetof(Function, globals),          offsetof(Function, module),      offsetof(Function, defaults),
    offsetof(Function, keyword_defaults), offsetof(Function, doc),         offsetof(Function, dict),
    offsetof(Function, closure),          offsetof(Function, annotations), offsetof(Function, annotate),
    offsetof(Function, type_parameters),  offsetof(Function, code),        offsetof(Function, name),
    offsetof(Function, qualified_name),
};

static Object **held_field(Object *self, size_t index)
{
    return (Object **)((char *)self + held_fields[index]);
}

static void function_clear(Vm *vm, Object *self)
{
    for (size_t index = 0; index < COUNT_OF(held_fields); index++)
        replace(vm, held_field(self, index), NULL);
    replace(vm, &as_function(self)->itself, NULL);
}

static void function_traverse(Object *self, Visitor *visitor)
{
    for (size_t index = 0; index < COUNT_OF(held_fields); index++)
        visit(visitor, *held_field(self, index));
    if (!visitor->as_cpython)
        visit(visitor, as_function(self)->itself);
}

static void function_explain(UNUSED Vm *vm, UNUSED Object *self, Buffer *reasons)
{
    add_reason(reasons, "function_is_fixed", 0, "PyFunction_New",
               "A function is a fixed set of pointers. Its code, defaults and closure are separate objects.");
}

static Object *function_repr(Vm *vm, Object *self)
{
    Object *name = vm->rules->has_qualified_names ? as_function(self)->qualified_name : as_function(self)->name;
    return text_printf(vm, "<function %s at %#llx>", text_utf8(vm, name, NULL), shown_address(vm, self));
}

Object *function_bind(Vm *vm, Object *self, Object *instance, Type *owner)
{
    if (vm->rules->old_style_classes)
        return bound_method_new(vm, self, instance, (Object *)owner);
    return instance ? bound_method_new(vm, self, instance, NULL) : retain(vm, self);
}

/* Sets a field that holds one kind of object; None and deletion empty it if it is `optional`. */
static bool set_checked(Vm *vm, Object **field, Object *value, Kind kind, bool optional, const char *complaint)
{
    bool emptied = optional && is_absent(value);
    if (!emptied && (!value || value->kind != kind))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s", complaint);
    replace(vm, field, emptied ? NULL : retain(vm, value));
    return true;
}

static bool set_name(Vm *vm, Object *self, Object *value)
{
    return set_checked(vm, &as_function(self)->name, value, native_kind(vm), false,
                       "__name__ must be set to a string object");
}

static bool set_qualified_name(Vm *vm, Object *self, Object *value)
{
    return set_checked(vm, &as_function(self)->qualified_name, value, native_kind(vm), false,
                       "__qualname__ must be set to a string object");
}

static bool set_defaults(Vm *vm, Object *self, Object *value)
{
    return set_checked(vm, &as_function(self)->defaults, value, KIND_TUPLE, true,
                       "__defaults__ must be set to a tuple object");
}

static bool set_keyword_defaults(Vm *vm, Object *self, Object *value)
{
    return set_checked(vm, &as_function(self)->keyword_defaults, value, KIND_DICT, true,
                       "__kwdefaults__ must be set to a dict object");
}

static bool set_annotations(Vm *vm, Object *self, Object *value)
{
    if (!set_checked(vm, &as_function(self)->annotations, value, KIND_DICT, true,
                     "__annotations__ must be set to a dict object"))
        return false;
    replace(vm, &as_function(self)->annotate, NULL);
    return true;
}

static bool set_annotate(Vm *vm, Object *self, Object *value)
{
    if (!check_annotate(vm, value, "__annotate__ cannot be deleted"))
        return false;
    replace(vm, &as_function(self)->annotate, retain(vm, value));
    if (!is_none(value))
        replace(vm, &as_function(self)->annotations, NULL);
    return true;
}

static bool set_type_parameters(Vm *vm, Object *self, Object *value)
{
    return set_checked(vm, &as_function(self)->type_parameters, value, KIND_TUPLE, false,
                       "__type_params__ must be set to a tuple");
}

static Object *get_type_parameters(Vm *vm, Object *self)
{
    return retain(vm, as_function(self)->type_parameters ? as_function(self)->type_parameters : vm->world->empty_tuple);
}

static bool set_dict(Vm *vm, Object *self, Object *value)
{
    if (!value)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot delete __dict__");
    if (!is_dict(value))
        return raise_error(vm, TYPE_TYPE_ERROR, "__dict__ must be set to a dictionary, not a '%s'",
                           type_name_of(value));
    replace(vm, &as_function(self)->dict, retain(vm, value));
    return true;
}

static bool set_doc(Vm *vm, Object *self, Object *value)
{
    replace(vm, &as_function(self)->doc, retain_optional(vm, value));
    return true;
}

static bool set_module(Vm *vm, Object *self, Object *value)
{
    replace(vm, &as_function(self)->module, retain_optional(vm, value));
    return true;
}

static Object *get_dict(Vm *vm, Object *self)
{
    if (!as_function(self)->dict)
        as_function(self)->dict = dict_new(vm);
    return retain(vm, as_function(self)->dict);
}

static Object *get_annotations(Vm *vm, Object *self)
{
    Object **annotations = &as_function(self)->annotations;
    if (!*annotations)
        replace(vm, annotations, evaluate_annotations(vm, as_function(self)->annotate));
    else if (is_tuple(*annotations))
        replace(vm, annotations, dict_from_pairs(vm, sequence_items(*annotations), sequence_length(*annotations) / 2));
    return retain_optional(vm, *annotations);
}

FIELD_GETTER(get_annotate, Function, annotate)
FIELD_GETTER(get_code, Function, code)
FIELD_GETTER(get_globals, Function, globals)
FIELD_GETTER(get_name, Function, name)
FIELD_GETTER(get_qualified_name, Function, qualified_name)
FIELD_GETTER(get_module, Function, module)
FIELD_GETTER(get_doc, Function, doc)
FIELD_GETTER(get_defaults, Function, defaults)
FIELD_GETTER(get_keyword_defaults, Function, keyword_defaults)
FIELD_GETTER(get_closure, Function, closure)

static const Property properties[] = {
    {"__code__", get_code, function_set_code},
    {"func_code", get_code, function_set_code},
    {"__globals__", get_globals},
    {"func_globals", get_globals},
    {"__name__", get_name, set_name},
    {"func_name", get_name, set_name},
    {"__doc__", get_doc, set_doc},
    {"func_doc", get_doc, set_doc},
    {"__defaults__", get_defaults, set_defaults},
    {"func_defaults", get_defaults, set_defaults},
    {"__closure__", get_closure},
    {"func_closure", get_closure},
    {"__dict__", get_dict, set_dict},
    {"func_dict", get_dict, set_dict},
    {"__qualname__", get_qualified_name, set_qualified_name},
    {"__module__", get_module, set_module},
    {"__kwdefaults__", get_keyword_defaults, set_keyword_defaults},
    {"__annotations__", get_annotations, set_annotations},
    {"__annotate__", get_annotate, set_annotate},
    {"__type_params__", get_type_parameters, set_type_parameters},
    {0},
};

const TypeSpec function_spec = {
    .name = "function",
    .kind = KIND_FUNCTION,
    .layout = LAYOUT_FUNCTION,
    .flags = TYPE_COLLECTABLE | TYPE_WEAKLY_REFERABLE | TYPE_BINDS_SELF,
    .dict_offset = offsetof(Function, dict),
    .slots = {.clear = function_clear,
              .traverse = function_traverse,
              .explain = function_explain,
              .create = function_create,
              .call = function_call,
              .repr = function_repr,
              .descriptor_get = function_bind},
    .properties = properties,
};
