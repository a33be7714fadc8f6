/* How types are related: subtypes, the MRO, and which bases can be combined. */
#include "objects/class/special/special.h"

#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

bool type_is_subtype(const Type *type, const Type *base)
{
    if (type->mro && (type->class || type->id == TYPE_EXCEPTION_GROUP)) {
        for (int64_t i = 0; i < sequence_length(type->mro); i++)
            if (as_tuple(type->mro)->items[i] == &base->object)
                return true;
        if (!is_old_style(type))
            return false;
    }
    while (type && type != base)
        type = type->base;
    return type;
}

/* For the tests that a program can ask for by the thousand, with a tuple of classes. */
static bool descends_from(Vm *vm, const Type *type, const Type *base)
{
    charge(vm->heap, type->mro ? sequence_length(type->mro) / 8 : 0);
    return type_is_subtype(type, base);
}

Type *visible_type(const Vm *vm, const Object *object)
{
    return is_old_style(object->type) ? builtin_type(vm, TYPE_OLD_INSTANCE) : object->type;
}

Type *most_derived_metaclass(Vm *vm, Type *metatype, Object *bases)
{
    for (int64_t i = 0; i < sequence_length(bases); i++) {
        charge(vm->heap, 1);
        Type *candidate = as_tuple(bases)->items[i]->type;
        if (candidate->id == TYPE_OLD_CLASS || type_is_subtype(metatype, candidate))
            continue;
        if (!type_is_subtype(candidate, metatype))
            return raise_error(vm, TYPE_TYPE_ERROR,
                               "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass "
                               "of the metaclasses of all its bases");
        metatype = candidate;
    }
    return metatype;
}

static bool adds_fields(const Type *type)
{
    const Type *base = type->base;
    if (type->class)
        return class_slot_count(type) > 0;
    return !base || type->basic_size != base->basic_size || type->item_size != base->item_size ||
           type->instance_kind != base->instance_kind || type->slots.clear != base->slots.clear ||
           type->slots.create != base->slots.create;
}

static Type *solid_base(Vm *vm, Type *type)
{
    for (; !adds_fields(type); type = type->base)
        charge(vm->heap, 1);
    return type;
}

Type *best_base(Vm *vm, Object *bases)
{
    Type *best = NULL, *best_solid = NULL;
    for (int64_t i = 0; i < sequence_length(bases); i++) {
        Object *item = as_tuple(bases)->items[i];
        if (!is_type(item))
            return raise_error(vm, TYPE_TYPE_ERROR, "bases must be types");
        Type *base = as_type(item);
        if (is_old_style(base))
            continue;
        if (!(base->flags & TYPE_SUBCLASSABLE))
            return raise_error(vm, TYPE_TYPE_ERROR, "type '%s' is not an acceptable base type", base->name);
        Type *solid = solid_base(vm, base);
        if (best && type_is_subtype(best_solid, solid))
            continue;
        if (best && !type_is_subtype(solid, best_solid))
            return raise_error(vm, TYPE_TYPE_ERROR, "multiple bases have instance lay-out conflict");
        best = base;
        best_solid = solid;
    }
    return best ? best : raise_error(vm, TYPE_TYPE_ERROR, "a new-style class can't have only classic bases");
}

/* What is left of one of the lists that C3 merges. */
typedef struct Remainder {
    Object **next, **end;
} Remainder;

static Remainder whole_of(Object *tuple)
{
    return (Remainder){as_tuple(tuple)->items, as_tuple(tuple)->items + sequence_length(tuple)};
}

static bool is_among(Vm *vm, Object **first, Object **end, const Object *class)
{
    charge(vm->heap, (end - first) / 4 + 1);
    while (first < end && *first != class)
        first++;
    return first < end;
}

static bool buffer_holds(Vm *vm, Buffer *classes, const Object *class)
{
    Object **first = BUFFER_ITEMS(classes, Object *);
    return first && is_among(vm, first, first + BUFFER_COUNT(classes, Object *), class);
}

static Object *next_in_order(Vm *vm, const Remainder *lists, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool ready = lists[i].next < lists[i].end;
        for (size_t j = 0; ready && j < count; j++)
            ready = lists[j].next == lists[j].end || !is_among(vm, lists[j].next + 1, lists[j].end, *lists[i].next);
        if (ready)
            return *lists[i].next;
    }
    return NULL;
}

static bool check_merged(Vm *vm, const Remainder *lists, size_t count)
{
    SCRATCH(stuck, vm->heap);
    SCRATCH(names, vm->heap);
    for (size_t i = 0; i < count; i++) {
        if (lists[i].next == lists[i].end || buffer_holds(vm, &stuck, *lists[i].next))
            continue;
        *BUFFER_PUSH(&stuck, Object *) = *lists[i].next;
        buffer_printf(&names, "%s%s", names.length ? ", " : "", type_short_name(as_type(*lists[i].next)));
    }
    return !stuck.length ||
           raise_error(vm, TYPE_TYPE_ERROR, "Cannot create a consistent method resolution%sorder (MRO) for bases %s",
                       vm->rules->order_error_is_one_line ? " " : "\n", buffer_string(&names));
}

static bool merge_c3(Vm *vm, Object *bases, Buffer *order)
{
    SCRATCH(remainders, vm->heap);
    Remainder listed = whole_of(bases);
    for (Object **base = listed.next; base < listed.end; base++) {
        if (is_among(vm, base + 1, listed.end, *base))
            return raise_error(vm, TYPE_TYPE_ERROR, "duplicate base class %s", type_short_name(as_type(*base)));
        *BUFFER_PUSH(&remainders, Remainder) = whole_of(as_type(*base)->mro);
    }
    *BUFFER_PUSH(&remainders, Remainder) = listed;
    Remainder *lists = BUFFER_ITEMS(&remainders, Remainder);
    size_t count = BUFFER_COUNT(&remainders, Remainder);
    for (Object *next; (next = next_in_order(vm, lists, count));) {
        *BUFFER_PUSH(order, Object *) = next;
        for (size_t i = 0; i < count; i++)
            lists[i].next += lists[i].next < lists[i].end && *lists[i].next == next;
    }
    return check_merged(vm, lists, count);
}

static void merge_depth_first(Vm *vm, Object *bases, Buffer *order)
{
    for (int64_t i = 0; i < sequence_length(bases); i++)
        for (Remainder rest = whole_of(as_type(as_tuple(bases)->items[i])->mro); rest.next < rest.end; rest.next++)
            if (!buffer_holds(vm, order, *rest.next))
                *BUFFER_PUSH(order, Object *) = *rest.next;
}

/* type_is_subtype cannot charge for its search, so the length of what it searches is bounded. */
enum { MOST_ANCESTORS = 250 };

Object *linearize(Vm *vm, Type *type)
{
    SCRATCH(order, vm->heap);
    *BUFFER_PUSH(&order, Object *) = &type->object;
    if (is_old_style(type))
        merge_depth_first(vm, type->bases, &order);
    else if (!merge_c3(vm, type->bases, &order))
        return NULL;
    if (BUFFER_COUNT(&order, Object *) > MOST_ANCESTORS)
        unsupported(vm->heap, "a class with more than %d ancestors", MOST_ANCESTORS);
    return tuple_from_items(vm, BUFFER_ITEMS(&order, Object *), (int64_t)BUFFER_COUNT(&order, Object *));
}

/* Anything with a tuple of __bases__ passes for a class. NULL for what has none. */
static Object *claimed_bases(Vm *vm, Object *class)
{
    if (is_type(class))
        return retain(vm, as_type(class)->bases);
    HELD(name, name_new(vm, "__bases__"));
    HELD(bases, class->type->class ? object_find_attribute(vm, class, name) : NULL);
    return bases && is_tuple(bases) ? take(&bases) : NULL;
}

static bool check_class(Vm *vm, Object *class, const char *complaint)
{
    HELD(bases, claimed_bases(vm, class));
    return bases || (!vm->exception && raise_error(vm, TYPE_TYPE_ERROR, "%s", complaint));
}

static Truth claims_descent(Vm *vm, Object *derived, Object *class)
{
    check_stack(vm->heap);
    charge(vm->heap, 4);
    if (derived == class)
        return TRUTH_YES;
    HELD(bases, claimed_bases(vm, derived));
    Truth found = vm->exception ? TRUTH_ERROR : TRUTH_NO;
    for (int64_t index = 0; bases && index < sequence_length(bases) && found == TRUTH_NO; index++)
        found = claims_descent(vm, sequence_items(bases)[index], class);
    return found;
}

static Truth is_instance_of_pretender(Vm *vm, Object *object, Object *class)
{
    if (!check_class(vm, class, vm->rules->isinstance_message))
        return TRUTH_ERROR;
    HELD(claimed, object_find_attribute(vm, object, special_name(vm, SPECIAL_class)));
    return claimed ? claims_descent(vm, claimed, class) : vm->exception ? TRUTH_ERROR : TRUTH_NO;
}

Truth is_plain_instance(Vm *vm, Object *object, Object *class)
{
    if (!is_type(class))
        return is_instance_of_pretender(vm, object, class);
    if (descends_from(vm, object->type, as_type(class)))
        return TRUTH_YES;
    if (!object->type->class && object->type->slots.get_attribute == generic_get_attribute)
        return TRUTH_NO;
    /* A proxy may claim another class. */
    HELD(claimed, object_find_attribute(vm, object, special_name(vm, SPECIAL_class)));
    if (!claimed)
        return vm->exception ? TRUTH_ERROR : TRUTH_NO;
    return is_type(claimed) && descends_from(vm, as_type(claimed), as_type(class));
}

Truth is_plain_subclass(Vm *vm, Object *derived, Object *class)
{
    if (!is_type(derived) || !is_type(class))
        return check_class(vm, derived, "issubclass() arg 1 must be a class") &&
                       check_class(vm, class, vm->rules->issubclass_message)
                   ? claims_descent(vm, derived, class)
                   : TRUTH_ERROR;
    if (is_old_style(as_type(derived)) && !is_old_style(as_type(class)))
        return TRUTH_NO;
    return descends_from(vm, as_type(derived), as_type(class));
}

typedef Truth ClassTest(Vm *vm, Object *subject, Object *class);

static Truth test_classes(Vm *vm, Object *subject, Object *classes, SpecialName hook, ClassTest *plain_test)
{
    check_stack(vm->heap);
    charge(vm->heap, 1);
    if (is_exact(classes, TYPE_TYPE))
        return plain_test(vm, subject, classes);
    if (hook == SPECIAL_instancecheck && classes == &subject->type->object)
        return TRUTH_YES;
    if (is_exact(classes, TYPE_UNION))
        classes = union_members_to_test(vm, classes, hook == SPECIAL_instancecheck ? "isinstance" : "issubclass");
    if (!classes)
        return TRUTH_ERROR;
    if (is_tuple(classes)) {
        Truth found = TRUTH_NO;
        for (int64_t i = 0; i < sequence_length(classes) && found == TRUTH_NO; i++)
            found = test_classes(vm, subject, as_tuple(classes)->items[i], hook, plain_test);
        return found;
    }
    Object *method = type_lookup(vm, classes->type, special_name(vm, hook));
    if (!method)
        return plain_test(vm, subject, classes);
    HELD(answer, call_found(vm, method, classes, POSITIONAL(subject)));
    return answer ? object_truth(vm, answer) : TRUTH_ERROR;
}

Truth object_is_instance(Vm *vm, Object *object, Object *classes)
{
    return test_classes(vm, object, classes, SPECIAL_instancecheck, is_plain_instance);
}

Truth object_is_subclass(Vm *vm, Object *class, Object *classes)
{
    return test_classes(vm, class, classes, SPECIAL_subclasscheck, is_plain_subclass);
}
