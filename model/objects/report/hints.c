#include "objects/report/hints.h"

#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/class/type/type.h"
#include "objects/function/module.h"
#include "objects/function/traceback.h"
#include "objects/mapping/dict.h"
#include "objects/report/spelling.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

#include <string.h>

enum { MOST_OUTER_ATTRIBUTES = 20 };

static Frame *innermost_frame(Vm *vm, Object *traceback)
{
    const Traceback *at = as_traceback(traceback);
    for (; at && as_traceback(at->next); at = as_traceback(at->next))
        charge(vm->heap, 1);
    return at && at->frame ? frame_of_object(at->frame) : NULL;
}

/* Borrowed, or NULL. */
static Object *self_of(const Frame *frame)
{
    for (int32_t place = 0; frame && place < frame->code->variable_count; place++)
        if (text_is(sequence_items(frame->code->variable_names)[place], "self"))
            return frame_variable(frame, place);
    return NULL;
}

static void offer_text(Spelling *spelling, Object *name)
{
    if (is_str(name))
        spelling_offer(spelling, text_utf8(spelling->vm, name, NULL));
}

static void offer_keys(Spelling *spelling, Object *dict)
{
    Object *key, *value;
    for (int64_t position = 0; dict && is_dict(dict) && dict_next(dict, &position, &key, &value);)
        offer_text(spelling, key);
}

static void offer_recorded(Spelling *spelling, const NameList *names)
{
    size_t position = 0;
    for (const char *name; (name = names_next(spelling->vm->profile, names, &position));)
        spelling_offer(spelling, name);
}

/* The `traceback` module takes the nearest of all the scopes. The interpreter's own code stops at the first. */
static bool is_settled(Spelling *spelling, bool by_module)
{
    if (!by_module && !spelling_best(spelling))
        spelling_reset(spelling);
    return !by_module && spelling_best(spelling);
}

static void offer_variables(Spelling *spelling, const Frame *frame, bool by_module)
{
    for (int32_t place = 0; place < frame->code->variable_count; place++)
        if (!by_module || frame_variable(frame, place))
            offer_text(spelling, sequence_items(frame->code->variable_names)[place]);
    if (by_module && !frame->code->is_function)
        offer_keys(spelling, frame->namespace);
    if (is_settled(spelling, by_module))
        return;
    offer_keys(spelling, frame->globals);
    if (!is_settled(spelling, by_module))
        offer_recorded(spelling, names_of(spelling->vm->profile, OWNER_MODULE, "builtins"));
}

static bool has_attribute(Vm *vm, Object *object, Object *name)
{
    HELD(value, object ? object_find_attribute(vm, object, name) : NULL);
    return value != NULL;
}

static void hint_at_name(Vm *vm, Object *name, const Frame *frame, bool by_module, Buffer *text)
{
    SPELLING(spelling, text_utf8(vm, name, NULL));
    if (vm->rules->suggests_imports && has_attribute(vm, self_of(frame), name))
        buffer_printf(&spelling.best, "self.%s", spelling.wrong);
    else if (frame)
        offer_variables(&spelling, frame, by_module);
    const char *best = spelling_best(&spelling);
    if (best)
        buffer_printf(text, ". Did you mean: '%s'?", best);
    if (vm->rules->suggests_imports && names_of(vm->profile, OWNER_MODULE, spelling.wrong))
        buffer_printf(text, "%s you forget to import '%s'?", best ? " Or did" : ". Did", spelling.wrong);
}

/* A sorted list, or NULL. That of a standard module is as recorded. */
static Object *attribute_names(Vm *vm, Object *object)
{
    const NameList *recorded = is_exact(object, TYPE_MODULE) ? as_module(object)->names : NULL;
    if (!recorded)
        return object->type->class || object->type->names ? object_dir(vm, object) : NULL;
    HELD(names, list_new(vm, 0));
    size_t position = 0;
    for (const char *name; (name = names_next(vm->profile, recorded, &position));) {
        HELD(text, text_new(vm, name));
        list_append(vm, names, text);
    }
    return take(&names);
}

static void offer_all(Spelling *spelling, Object *names)
{
    for (int64_t index = 0; names && index < sequence_length(names); index++)
        offer_text(spelling, sequence_items(names)[index]);
}

static const char *foreign_hint(Vm *vm, Object *object, Object *name)
{
#define FOREIGN(foreign, type, hint)                                                                                   \
    if (text_is(name, foreign) && is_a(vm, object, type))                                                              \
        return hint;
#include "objects/report/foreign_names.def"
    return NULL;
}

static bool holds_without_running(Vm *vm, Object *object, Object *name)
{
    Type *type = is_type(object) ? as_type(object) : object->type;
    if (type_lookup(vm, type, name) ||
        (type->names && names_contain(vm->profile, type->names, text_utf8(vm, name, NULL))))
        return true;
    HELD(own, type->class && !is_type(object) && type->flags & TYPE_HAS_DICT ? object_get_named(vm, object, "__dict__")
                                                                             : NULL);
    return own && is_dict(own) && dict_get(vm, own, name);
}

/* Looks for it in each attribute of an instance that is plain data. */
static void offer_nested(Spelling *spelling, Object *object, Object *names, Object *name)
{
    Vm *vm = spelling->vm;
    int tried = 0;
    for (int64_t index = 0; object->type->class && index < sequence_length(names) && tried < MOST_OUTER_ATTRIBUTES;
         index++) {
        Object *outer = sequence_items(names)[index];
        if (!is_exact(outer, TYPE_STR) || *text_utf8(vm, outer, NULL) == '_')
            continue;
        tried++;
        Object *in_class = type_lookup(vm, object->type, outer);
        HELD(inner, in_class && in_class->type->slots.descriptor_get ? NULL : object_find_attribute(vm, object, outer));
        if (inner && holds_without_running(vm, inner, name)) {
            buffer_printf(&spelling->best, "%s.%s", text_utf8(vm, outer, NULL), spelling->wrong);
            return;
        }
    }
}

static void hint_at_attribute(Vm *vm, Object *object, Object *name, const Frame *frame, Buffer *text)
{
    bool goes_further = vm->rules->suggests_other_spellings;
    if (goes_further && foreign_hint(vm, object, name)) {
        buffer_printf(text, ". %s", foreign_hint(vm, object, name));
        return;
    }
    SPELLING(spelling, text_utf8(vm, name, NULL));
    spelling.hides_private =
        vm->rules->suggestions_hide_private_names && *spelling.wrong != '_' && self_of(frame) != object;
    HELD(names, attribute_names(vm, object));
    offer_all(&spelling, names);
    if (goes_further && names && !spelling.best.length)
        offer_nested(&spelling, object, names, name);
    if (spelling_best(&spelling) && goes_further)
        buffer_printf(text, ". Did you mean '.%s' instead of '.%s'?", spelling_best(&spelling), spelling.wrong);
    else if (spelling_best(&spelling))
        buffer_printf(text, ". Did you mean: '%s'?", spelling_best(&spelling));
}

static void hint_at_import(Vm *vm, Object *module_name, Object *name, Buffer *text)
{
    SPELLING(spelling, text_utf8(vm, name, NULL));
    spelling.hides_private = vm->rules->suggestions_hide_private_names && *spelling.wrong != '_';
    HELD(module, vm->world->import(vm, module_name));
    HELD(names, module ? attribute_names(vm, module) : NULL);
    offer_all(&spelling, names);
    if (spelling_best(&spelling))
        buffer_printf(text, ". Did you mean: '%s'?", spelling_best(&spelling));
}

/* A new reference to a detail that is a str, or NULL. */
static Object *text_detail(Vm *vm, Object *exception, int index)
{
    Object *detail = as_exception(exception)->details[index];
    return detail && is_exact(detail, TYPE_STR) ? retain(vm, detail) : NULL;
}

void append_hint(Vm *vm, Object *exception, Object *traceback, bool by_module, Buffer *text)
{
    if (!(by_module ? vm->rules->traceback_module_suggests : vm->rules->suggests_names))
        return;
    HELD(name, text_detail(vm, exception, ERROR_NAME));
    if (name && is_a(vm, exception, TYPE_NAME_ERROR)) {
        hint_at_name(vm, name, innermost_frame(vm, traceback), by_module, text);
    } else if (name && is_a(vm, exception, TYPE_ATTRIBUTE_ERROR)) {
        HELD(object, retain_optional(vm, as_exception(exception)->details[ATTRIBUTE_ERROR_OBJECT]));
        if (object)
            hint_at_attribute(vm, object, name, innermost_frame(vm, traceback), text);
    } else if (name && is_a(vm, exception, TYPE_IMPORT_ERROR)) {
        HELD(wanted, text_detail(vm, exception, IMPORT_NAME_FROM));
        if (wanted)
            hint_at_import(vm, name, wanted, text);
    }
    replace(vm, &vm->exception, NULL);
}
