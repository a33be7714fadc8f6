/* BaseExceptionGroup and ExceptionGroup, and how `except*` takes one apart and puts it together again. */
#include "objects/class/exception/group.h"

#include "objects/class/class.h"
#include "objects/class/exception/family.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <inttypes.h>

static bool is_group(const Vm *vm, const Object *object)
{
    return is_a(vm, object, TYPE_BASE_EXCEPTION_GROUP);
}

Object *group_members(const Vm *vm, Object *exception)
{
    return is_group(vm, exception) ? as_exception(exception)->details[GROUP_MEMBERS] : NULL;
}

/* Whether all are instances of Exception. */
static Truth check_members(Vm *vm, Object *members)
{
    bool ordinary = true;
    if (!sequence_length(members))
        raise_error(vm, TYPE_VALUE_ERROR, "second argument (exceptions) must be a non-empty sequence");
    charge(vm->heap, sequence_length(members));
    for (int64_t index = 0; index < sequence_length(members) && !vm->exception; index++) {
        Object *member = sequence_items(members)[index];
        if (!is_exception(member))
            raise_error(vm, TYPE_VALUE_ERROR, "Item %" PRId64 " of second argument (exceptions) is not an exception",
                        index);
        ordinary = ordinary && is_a(vm, member, TYPE_EXCEPTION);
    }
    return vm->exception ? TRUTH_ERROR : ordinary;
}

static Type *type_for_members(Vm *vm, Type *asked, bool ordinary)
{
    if (asked->id == TYPE_BASE_EXCEPTION_GROUP)
        return ordinary ? builtin_type(vm, TYPE_EXCEPTION_GROUP) : asked;
    if (ordinary || !type_is_subtype(asked, builtin_type(vm, TYPE_EXCEPTION)))
        return asked;
    if (asked->id == TYPE_EXCEPTION_GROUP)
        return raise_error(vm, TYPE_TYPE_ERROR, "Cannot nest BaseExceptions in an ExceptionGroup");
    return raise_error(vm, TYPE_TYPE_ERROR, "Cannot nest BaseExceptions in '%s'", asked->name);
}

static Object *group_create(Vm *vm, Type *type, const Call *call)
{
    if (call->count != 2)
        return raise_error(vm, TYPE_TYPE_ERROR, "BaseExceptionGroup.__new__() takes exactly 2 arguments (%zu given)",
                           call->count);
    Object *message = call->values[0], *given = call->values[1];
    if (!is_str(message))
        return raise_error(vm, TYPE_TYPE_ERROR, "BaseExceptionGroup.__new__() argument 1 must be str, not %s",
                           is_none(message) ? "None" : type_name_of(message));
    if (!given->type->slots.get_item || given->kind == KIND_DICT)
        return raise_error(vm, TYPE_TYPE_ERROR, "second argument (exceptions) must be a sequence");
    HELD(members, tuple_from_iterable(vm, given));
    Truth ordinary = members ? check_members(vm, members) : TRUTH_ERROR;
    Type *chosen = ordinary == TRUTH_ERROR ? NULL : type_for_members(vm, type, ordinary);
    if (!chosen)
        return NULL;
    Object *group = exception_create(vm, chosen, call);
    as_exception(group)->details[GROUP_MESSAGE] = retain(vm, message);
    as_exception(group)->details[GROUP_MEMBERS] = take(&members);
    return group;
}

static Object *group_of(Vm *vm, Object *message, Object *members)
{
    return group_create(vm, builtin_type(vm, TYPE_BASE_EXCEPTION_GROUP), POSITIONAL(message, members));
}

/* Borrowed. */
static Object *detail_of(Vm *vm, Object *group, int index)
{
    if (!as_exception(group)->details[index])
        unsupported(vm->heap, "an exception group that has not been made, or that the collector has cleared");
    return as_exception(group)->details[index];
}

static Object *group_str(Vm *vm, Object *self)
{
    int64_t count = sequence_length(detail_of(vm, self, GROUP_MEMBERS));
    HELD(message, object_str(vm, detail_of(vm, self, GROUP_MESSAGE)));
    return message ? text_printf(vm, "%s (%" PRId64 " sub-exception%s)", text_utf8(vm, message, NULL), count,
                                 count > 1 ? "s" : "")
                   : NULL;
}

/* It shows the members that it took, though the list that it was given may have changed since. */
static Object *group_repr(Vm *vm, Object *self)
{
    Object *arguments = as_exception(self)->arguments, *members = detail_of(vm, self, GROUP_MEMBERS);
    Object *given = arguments && sequence_length(arguments) == 2 ? sequence_items(arguments)[1] : members;
    HELD(shown, is_list(given) ? list_from_iterable(vm, members) : retain(vm, is_tuple(given) ? members : given));
    TEXT_BUILDER(builder, KIND_STR);
    builder_add(&builder, type_short_name(self->type));
    builder_add(&builder, "(");
    if (!builder_add_repr(&builder, detail_of(vm, self, GROUP_MESSAGE)))
        return NULL;
    builder_add(&builder, ", ");
    if (!builder_add_repr(&builder, shown))
        return NULL;
    builder_add(&builder, ")");
    return builder_finish(&builder);
}

static Object *group_derive(Vm *vm, Object *self, const Call *call)
{
    return group_of(vm, detail_of(vm, self, GROUP_MESSAGE), call->values[0]);
}

static bool copy_history(Vm *vm, Object *part, Object *whole)
{
    Exception *to = as_exception(part), *from = as_exception(whole);
    if (from->traceback)
        replace(vm, &to->traceback, retain(vm, from->traceback));
    replace(vm, &to->context, retain_optional(vm, from->context));
    exception_set_cause(vm, part, retain_optional(vm, from->cause));
    HELD(name, name_new(vm, "__notes__"));
    HELD(notes, object_find_attribute(vm, whole, name));
    HELD(copy, notes && notes->type->slots.get_item ? list_from_iterable(vm, notes) : NULL);
    return copy ? object_set_attribute(vm, part, name, copy) : !vm->exception;
}

/* A group like `whole` with just these members. NULL with no exception if there are none. */
static Object *part_of(Vm *vm, Object *whole, Object *members)
{
    HELD(part, members && sequence_length(members) ? call_method(vm, whole, "derive", POSITIONAL(members)) : NULL);
    if (part && !is_group(vm, part))
        return raise_error(vm, TYPE_TYPE_ERROR, "derive must return an instance of BaseExceptionGroup");
    return part && copy_history(vm, part, whole) ? take(&part) : NULL;
}

/* Exceptions are chosen by their class or by a function, or else as members of a set. */
typedef struct Sieve {
    Object *condition;
    const Map *leaves;
    bool keeps_rest;
} Sieve;

static bool is_exception_class(Object *object)
{
    return is_type(object) && as_type(object)->instance_kind == KIND_EXCEPTION;
}

static Truth is_chosen(Vm *vm, const Sieve *sieve, Object *exception)
{
    if (sieve->leaves)
        return map_find(sieve->leaves, (uintptr_t)exception) != NULL;
    if (is_type(sieve->condition) || is_tuple(sieve->condition))
        return exception_matches(vm, exception, sieve->condition);
    HELD(verdict, call_object(vm, sieve->condition, POSITIONAL(exception)));
    return verdict ? object_truth(vm, verdict) : TRUTH_ERROR;
}

static bool sift(Vm *vm, const Sieve *sieve, Object *exception, Object **match, Object **rest);

static bool sift_members(Vm *vm, const Sieve *sieve, Object *members, Object *matches, Object *others)
{
    for (int64_t index = 0; index < sequence_length(members); index++) {
        HELD(match, NULL);
        HELD(rest, NULL);
        if (!recursion_enter(vm, " in exceptiongroup_split_recursive"))
            return false;
        bool sifted = sift(vm, sieve, sequence_items(members)[index], &match, &rest);
        recursion_leave(vm);
        if (!sifted)
            return false;
        if (match)
            list_append(vm, matches, match);
        if (rest && others)
            list_append(vm, others, rest);
    }
    return true;
}

/* Leaves NULL for a part that is empty. */
static bool sift(Vm *vm, const Sieve *sieve, Object *exception, Object **match, Object **rest)
{
    charge(vm->heap, 4);
    Truth chosen = is_chosen(vm, sieve, exception);
    if (chosen == TRUTH_ERROR)
        return false;
    if (chosen || !is_group(vm, exception)) {
        *(chosen ? match : rest) = retain(vm, exception);
        return true;
    }
    HELD(members, retain(vm, detail_of(vm, exception, GROUP_MEMBERS)));
    HELD(matches, list_new(vm, 0));
    HELD(others, sieve->keeps_rest ? list_new(vm, 0) : NULL);
    if (!sift_members(vm, sieve, members, matches, others))
        return false;
    *match = part_of(vm, exception, matches);
    *rest = vm->exception ? NULL : part_of(vm, exception, others);
    return !vm->exception;
}

static bool check_condition(Vm *vm, Object *condition)
{
    bool any_callable = vm->rules->groups_split_by_any_callable;
    bool suits = is_exact(condition, TYPE_TUPLE) || is_exception_class(condition) ||
                 (any_callable ? condition->type->slots.call && !is_type(condition) : condition->kind == KIND_FUNCTION);
    for (int64_t index = 0; is_tuple(condition) && index < sequence_length(condition); index++)
        suits = suits && is_exception_class(sequence_items(condition)[index]);
    return suits ||
           raise_error(
               vm, TYPE_TYPE_ERROR, "%s",
               any_callable
                   ? "expected an exception type, a tuple of exception types, or a callable (other than a class)"
                   : "expected a function, exception type or tuple of exception types");
}

/* Takes `part`. */
static Object *or_none(Vm *vm, Object *part)
{
    return part ? part : none(vm);
}

static Object *split_by(Vm *vm, Object *self, Object *condition, bool keeps_rest)
{
    HELD(match, NULL);
    HELD(rest, NULL);
    if (!check_condition(vm, condition) || !sift(vm, &(Sieve){condition, NULL, keeps_rest}, self, &match, &rest))
        return NULL;
    return keeps_rest ? tuple_take_pair(vm, or_none(vm, take(&match)), or_none(vm, take(&rest)))
                      : or_none(vm, take(&match));
}

static Object *group_split(Vm *vm, Object *self, const Call *call)
{
    return split_by(vm, self, call->values[0], true);
}

static Object *group_subgroup(Vm *vm, Object *self, const Call *call)
{
    return split_by(vm, self, call->values[0], false);
}

const Method group_methods[] = {
    {"derive", group_derive, "excs /"},
    {"split", group_split, "condition /"},
    {"subgroup", group_subgroup, "condition /"},
    {0},
};

void group_adjust(const Profile *profile, Type *type)
{
    static const Member members[] = {
        {"message", offsetof(Exception, details[GROUP_MESSAGE]), MEMBER_READ_ONLY},
        {"exceptions", offsetof(Exception, details[GROUP_MEMBERS]), MEMBER_READ_ONLY},
        {0},
    };
    if (type->id == TYPE_EXCEPTION_GROUP) { /* CPython makes it as a class, which adds a list of weak references */
        type->flags |= TYPE_WEAKLY_REFERABLE | (profile->rules.all_pointers_in_preheader ? TYPE_PREHEADER : 0);
        type->layout = LAYOUT_EXCEPTION_GROUP;
        return;
    }
    type->layout = LAYOUT_BASE_EXCEPTION_GROUP;
    type->members = members;
    type->slots.create = group_create;
    type->slots.str = group_str;
    type->slots.repr = profile->rules.group_repr_shows_members ? group_repr : NULL;
}

static bool check_caught_classes(Vm *vm, Object *classes)
{
    Object *const *listed = is_tuple(classes) ? sequence_items(classes) : &classes;
    for (int64_t index = 0; index < (is_tuple(classes) ? sequence_length(classes) : 1); index++)
        if (type_is_subtype(as_type(listed[index]), builtin_type(vm, TYPE_BASE_EXCEPTION_GROUP)))
            return raise_error(vm, TYPE_TYPE_ERROR,
                               "catching ExceptionGroup with except* is not allowed. Use except instead.");
    return true;
}

Object *group_match(Vm *vm, Object *exception, Object *classes)
{
    Truth whole = exception_matches(vm, exception, classes);
    if (whole == TRUTH_ERROR || !check_caught_classes(vm, classes))
        return NULL;
    if (whole && is_group(vm, exception))
        return tuple_take_pair(vm, retain(vm, exception), none(vm));
    if (whole) {
        HELD(members, tuple_from_items(vm, &exception, 1));
        Object *wrapped = group_of(vm, vm->world->empty_str, members);
        return tuple_take_pair(vm, wrapped, none(vm));
    }
    if (!is_group(vm, exception))
        return tuple_take_pair(vm, none(vm), retain(vm, exception));
    HELD(pair, call_method(vm, exception, "split", POSITIONAL(classes)));
    if (pair && !(is_exact(pair, TYPE_TUPLE) && sequence_length(pair) == 2 &&
                  (is_none(sequence_items(pair)[0]) || is_exception(sequence_items(pair)[0])) &&
                  (is_none(sequence_items(pair)[1]) || is_exception(sequence_items(pair)[1]))))
        unsupported(vm->heap, "a split() that gives anything but two exceptions or None");
    return take(&pair);
}

static void collect_leaves(Vm *vm, Object *exception, Map *leaves)
{
    Object *members = group_members(vm, exception);
    check_stack(vm->heap);
    charge(vm->heap, 4);
    if (!members)
        map_place(vm->heap, leaves, (uintptr_t)exception);
    for (int64_t index = 0; members && index < sequence_length(members); index++)
        collect_leaves(vm, sequence_items(members)[index], leaves);
}

/* A part that was raised again, or never matched, has the history that split() gave it. */
static bool is_part_of(Object *exception, Object *original)
{
    const Exception *part = as_exception(exception), *whole = as_exception(original);
    return part->traceback == whole->traceback && part->cause == whole->cause && part->context == whole->context;
}

Object *group_recombine(Vm *vm, Object *original, Object *left_over)
{
    if (!is_group(vm, original))
        return retain(vm, sequence_items(left_over)[0]);
    Map leaves = {0};
    HELD(raised, list_new(vm, 0));
    for (int64_t index = 0; index < sequence_length(left_over); index++) {
        Object *exception = sequence_items(left_over)[index];
        if (!is_none(exception) && is_part_of(exception, original))
            collect_leaves(vm, exception, &leaves);
        else if (!is_none(exception))
            list_append(vm, raised, exception);
    }
    HELD(kept, NULL);
    HELD(handled, NULL);
    bool sifted = sift(vm, &(Sieve){.leaves = &leaves}, original, &kept, &handled);
    map_free(vm->heap, &leaves);
    if (!sifted || !sequence_length(raised))
        return sifted ? or_none(vm, take(&kept)) : NULL;
    if (kept)
        list_append(vm, raised, kept);
    bool alone = sequence_length(raised) == 1 && vm->rules->lone_exception_leaves_group;
    return alone ? retain(vm, sequence_items(raised)[0]) : group_of(vm, vm->world->empty_str, raised);
}
