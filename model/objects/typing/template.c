/* What a t-string makes. */
#include "objects/typing/typing.h"

#include "objects/sequence/sequence.h"

enum { VALUE, EXPRESSION, CONVERSION, FORMAT, FIELD_COUNT };

typedef struct Interpolation {
    Object object;
    Object *fields[FIELD_COUNT];
} Interpolation;

typedef struct Template {
    Object object;
    Object *strings, *interpolations; /* tuples, with one string more */
} Template;

typedef struct TemplateIterator {
    Object object;
    Object *sources[2]; /* iterators of the strings and the interpolations */
    int turn;
} TemplateIterator;

ALL_FIELDS_HELD(interpolation, Interpolation)
ALL_FIELDS_HELD(template, Template)

static Object **fields_of(Object *interpolation)
{
    return ((Interpolation *)interpolation)->fields;
}

static Template *as_template(Object *object)
{
    return (Template *)object;
}

Object *interpolation_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    Interpolation *made = object_new(vm, builtin_type(vm, TYPE_INTERPOLATION), sizeof *made);
    for (int index = 0; index < FIELD_COUNT; index++)
        made->fields[index] = retain(vm, call->values[index]);
    return &made->object;
}

static Object *interpolation_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    static const char *const names[] = {"value", "expression", "conversion", "format_spec"};
    Object *given[FIELD_COUNT];
    if (!bind_arguments(vm, "Interpolation", "value expression? conversion? format_spec?", call, given))
        return NULL;
    for (int index = EXPRESSION; index < FIELD_COUNT; index++) {
        if (!given[index])
            given[index] = index == CONVERSION ? vm->world->none : vm->world->empty_str;
        if (!is_str(given[index]) && !(index == CONVERSION && is_none(given[index])))
            return raise_error(vm, TYPE_TYPE_ERROR, "Interpolation() argument '%s' must be str, not %s", names[index],
                               is_none(given[index]) ? "None" : type_name_of(given[index]));
    }
    Object *conversion = given[CONVERSION];
    if (!is_none(conversion) && !text_is(conversion, "s") && !text_is(conversion, "a") && !text_is(conversion, "r"))
        return raise_error(vm, TYPE_VALUE_ERROR,
                           "Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'");
    return interpolation_from_syntax(vm, NULL, &(Call){given, FIELD_COUNT});
}

static Object *interpolation_repr(Vm *vm, Object *self)
{
    HELD(fields, tuple_from_items(vm, fields_of(self), FIELD_COUNT));
    HELD(text, object_repr(vm, fields));
    return text ? text_printf(vm, "Interpolation%s", text_utf8(vm, text, NULL)) : NULL;
}

static Object *interpolation_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return tuple_take_pair(vm, retain(vm, &self->type->object), tuple_from_items(vm, fields_of(self), FIELD_COUNT));
}

#define FIELD_MEMBER(name, index)                                                                                      \
    {                                                                                                                  \
        name, offsetof(Interpolation, fields[index]), MEMBER_READ_ONLY                                                 \
    }

static const Member interpolation_members[] = {FIELD_MEMBER("value", VALUE),
                                               FIELD_MEMBER("expression", EXPRESSION),
                                               FIELD_MEMBER("conversion", CONVERSION),
                                               FIELD_MEMBER("format_spec", FORMAT),
                                               {0}};

const TypeSpec interpolation_spec = {
    .name = "string.templatelib.Interpolation",
    .layout = LAYOUT_INTERPOLATION,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = interpolation_clear,
              .traverse = interpolation_traverse,
              .create = interpolation_create,
              .repr = interpolation_repr},
    .methods = (const Method[]){{"__reduce__", interpolation_reduce, ""}, {0}},
    .members = interpolation_members,
    .matches_members = true,
};

Object *template_from_syntax(Vm *vm, UNUSED Object *self, const Call *call)
{
    Template *made = object_new(vm, builtin_type(vm, TYPE_TEMPLATE), sizeof *made);
    made->strings = retain(vm, call->values[0]);
    made->interpolations = retain(vm, call->values[1]);
    return &made->object;
}

/* Neighbouring strings are joined, and neighbouring interpolations get an empty string between them. */
static Object *template_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "Template.__new__ only accepts *args arguments");
    int64_t count = 0;
    charge(vm->heap, (int64_t)call->count);
    for (size_t index = 0; index < call->count; index++) {
        if (!is_str(call->values[index]) && !is_exact(call->values[index], TYPE_INTERPOLATION))
            return raise_error(vm, TYPE_TYPE_ERROR,
                               "Template.__new__ *args need to be of type 'str' or 'Interpolation', got %s",
                               type_name_of(call->values[index]));
        count += !is_str(call->values[index]);
    }
    HELD(strings, tuple_new(vm, count + 1));
    HELD(interpolations, tuple_new(vm, count));
    size_t start = 0;
    for (int64_t index = 0; index <= count; index++) {
        size_t end = start;
        while (end < call->count && is_str(call->values[end]))
            end++;
        sequence_items(strings)[index] = end == start + 1 ? retain(vm, call->values[start])
                                         : end == start   ? retain(vm, vm->world->empty_str)
                                                          : text_concatenate(vm, call->values + start, end - start);
        if (index < count)
            sequence_items(interpolations)[index] = retain(vm, call->values[end]);
        start = end + 1;
    }
    return template_from_syntax(vm, NULL, POSITIONAL(strings, interpolations));
}

static Object *template_concatenate(Vm *vm, Object *self, Object *other, UNUSED bool in_place)
{
    if (!is_exact(other, TYPE_TEMPLATE))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "can only concatenate string.templatelib.Template (not \"%s\") to "
                           "string.templatelib.Template",
                           type_name_of(other));
    HELD(parts, list_new(vm, 0));
    if (!list_extend(vm, parts, self) || !list_extend(vm, parts, other))
        return NULL;
    return template_create(vm, self->type, &(Call){sequence_items(parts), (size_t)sequence_length(parts)});
}

static Object *template_repr(Vm *vm, Object *self)
{
    HELD(strings, object_repr(vm, as_template(self)->strings));
    HELD(interpolations, strings ? object_repr(vm, as_template(self)->interpolations) : NULL);
    return interpolations ? text_printf(vm, "Template(strings=%s, interpolations=%s)", text_utf8(vm, strings, NULL),
                                        text_utf8(vm, interpolations, NULL))
                          : NULL;
}

static Object *get_values(Vm *vm, Object *self)
{
    Object *interpolations = as_template(self)->interpolations;
    charge(vm->heap, sequence_length(interpolations));
    Object *values = tuple_new(vm, sequence_length(interpolations));
    for (int64_t index = 0; index < sequence_length(interpolations); index++)
        sequence_items(values)[index] = retain(vm, fields_of(sequence_items(interpolations)[index])[VALUE]);
    return values;
}

static Object *template_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    Object *module = vm_import(vm, "string.templatelib");
    Object *parts[] = {as_template(self)->strings, as_template(self)->interpolations};
    return module ? tuple_take_pair(vm, object_get_named(vm, module, "_template_unpickle"),
                                    tuple_from_items(vm, parts, COUNT_OF(parts)))
                  : NULL;
}

static Object *template_iterate(Vm *vm, Object *self)
{
    TemplateIterator *iterator = object_new(vm, builtin_type(vm, TYPE_TEMPLATE_ITERATOR), sizeof *iterator);
    iterator->sources[0] = object_iterate(vm, as_template(self)->strings);
    iterator->sources[1] = object_iterate(vm, as_template(self)->interpolations);
    return &iterator->object;
}

const TypeSpec template_spec = {
    .name = "string.templatelib.Template",
    .layout = LAYOUT_TEMPLATE,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = template_clear,
              .traverse = template_traverse,
              .create = template_create,
              .repr = template_repr,
              .concatenate = template_concatenate,
              .iterate = template_iterate},
    .methods = (const Method[]){{"__reduce__", template_reduce, ""}, {0}},
    .properties = (const Property[]){{"values", get_values}, {0}},
    .members = (const Member[]){{"strings", offsetof(Template, strings), MEMBER_READ_ONLY},
                                {"interpolations", offsetof(Template, interpolations), MEMBER_READ_ONLY},
                                {0}},
};

static void iterator_clear(Vm *vm, Object *self)
{
    for (int turn = 0; turn < 2; turn++)
        replace(vm, &((TemplateIterator *)self)->sources[turn], NULL);
}

static void iterator_traverse(Object *self, Visitor *visitor)
{
    for (int turn = 0; turn < 2; turn++)
        visit(visitor, ((TemplateIterator *)self)->sources[turn]);
}

static Object *next_part(Vm *vm, Object *self)
{
    TemplateIterator *iterator = (TemplateIterator *)self;
    for (;;) {
        HELD(part, iterator_next(vm, iterator->sources[iterator->turn]));
        iterator->turn = !iterator->turn;
        if (!part || !is_str(part) || text_length(part))
            return take(&part);
    }
}

const TypeSpec template_iterator_spec = {
    .name = "string.templatelib.TemplateIter",
    .layout = LAYOUT_TEMPLATE_ITERATOR,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = iterator_clear,
              .traverse = iterator_traverse,
              .create = refuse_creation,
              .iterate = iterate_self,
              .next = next_part},
};
