#include "query/sameness.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "query/evaluate.h"

#include <math.h>
#include <string.h>

bool read_written(Machine *machine, const char *parameter, Chars text, Written *written)
{
    *written = (Written){parameter};
    if (!clean_expression(machine, parameter, text, &written->text))
        return false;
    working_on(machine, parameter);
    Source source = source_of(machine->vm, written->text, UNIT_EVAL);
    Unit unit;
    bool parsed = unit_open(machine->vm, &source, "<string>", &unit);
    if (parsed) {
        const Node *node = unit.module->body.items[0]->left;
        written->constant = node->kind == NODE_CONSTANT;
        written->folded = written->constant && node->folded;
        written->unfolded = node->unfolded;
        written->is_name = node->kind == NODE_NAME;
    }
    unit_close(&unit);
    return parsed || fail_with_exception(machine, parameter);
}

static int largest_cached_int(const Vm *vm)
{
    int count = MOST_CACHED_INTS;
    while (!vm->world->small_ints[count - 1])
        count--;
    return SMALLEST_CACHED_INT + count - 1;
}

static bool is_native_int(const Vm *vm, const Object *object)
{
    return is_exact(object, native_int_type(vm));
}

static bool is_text(const Object *object)
{
    return is_exact(object, TYPE_STR) || is_exact(object, TYPE_BYTES);
}

static bool is_interned(Vm *vm, Object *object)
{
    return is_exact(object, native_str_type(vm)) && text_is_interned(vm, object);
}

static bool is_cached_character(const World *world, const Object *object)
{
    if (!is_text(object) || text_length(object) != 1 || text_at(object, 0) >= CACHED_CHARACTERS)
        return false;
    return object == (is_str(object) ? world->characters : world->single_bytes)[text_at(object, 0)];
}

/* For an object that was there before the program. False if none of these rules is behind it. */
static bool explain_preallocated(Vm *vm, Object *object, Buffer *reasons)
{
    const World *world = vm->world;
    if (is_native_int(vm, object) && int_value(object) <= largest_cached_int(vm))
        add_reason(reasons, "small_int_cache", 0, vm->rules->has_machine_int ? "PyInt_FromLong" : "get_small_int",
                   "The ints from %d to %d are made at start-up, and every use of one is that object.",
                   SMALLEST_CACHED_INT, largest_cached_int(vm));
    else if (object == world->empty_tuple || object == world->empty_frozenset || object == world->empty_str ||
             object == world->empty_bytes)
        add_reason(reasons, "empty_singleton", 0, NULL, "The interpreter keeps one empty %s, for every use.",
                   type_name_of(object));
    else if (is_cached_character(world, object))
        add_reason(reasons, "character_cache", 0, NULL,
                   "The interpreter keeps one string for each single character up to 255, and both came from there.");
    else if (is_none(object) || is_exact(object, TYPE_BOOL) || object == world->ellipsis || is_not_implemented(object))
        add_reason(reasons, "singleton", 0, NULL, "There is only ever one object with this value.");
    else
        return false;
    return true;
}

static void explain_interned(Vm *vm, const Operand operands[2], Buffer *reasons)
{
    const char *how = "the table of interned strings keeps one object for each text";
    if (!operands[0].written->constant || !operands[1].written->constant)
        add_reason(reasons, "interned", 0, NULL, "The string is interned, and %s.", how);
    else
        add_reason(reasons, "interned", 0, NULL, "%s, and %s.",
                   vm->rules->interns_every_constant
                       ? "This build interns every string constant"
                       : "A string constant made only of ASCII letters, digits and underscores is interned",
                   how);
}

static void explain_same(Vm *vm, Context context, const Operand operands[2], Buffer *reasons)
{
    Object *object = operands[0].object;
    const Written *first = operands[0].written, *second = operands[1].written;
    if (is_shared(object) && explain_preallocated(vm, object, reasons))
        return;
    bool from_constant = first->constant || second->constant || (!first->is_name && !second->is_name);
    if (is_interned(vm, object))
        explain_interned(vm, operands, reasons);
    else if (!from_constant || !(object->flags & FLAG_CONSTANT))
        add_reason(reasons, "same_reference", 0, NULL,
                   "Both expressions lead to one object that already existed. Assignment never copies.");
    else if (object_is_immortal(vm, object))
        add_reason(reasons, "immortal_constant", 0, "intern_constants",
                   "A free-threaded build makes its constants immortal, and shares equal ones across all code.");
    else if (context == CONTEXT_FUNCTIONS)
        add_reason(reasons, "merged_constants", 0, "merge_consts_recursive",
                   "The file is compiled at once, and this release merges equal constants across its functions.");
    else if (context == CONTEXT_REPL)
        add_reason(reasons, "same_reference", 0, NULL, "Both expressions lead to one constant that already existed.");
    else
        add_reason(reasons, "merged_constants", 0, NULL,
                   "%s is compiled at once, and the compiler keeps one copy of equal constants.",
                   context == CONTEXT_LINE ? "A typed line" : "A script");
}

/* Of the types whose objects can be shared. */
static bool is_immutable(const Object *object)
{
    return object->type->id != TYPE_CLASS &&
           (is_int(object) || is_float(object) || is_text(object) || is_tuple(object) || is_none(object) ||
            object->kind == KIND_COMPLEX || object->kind == KIND_FROZENSET);
}

/* As constants: two NaNs are alike, and the two zeros are not. */
static bool floats_differ(double first, double second)
{
    return !(first == second || (isnan(first) && isnan(second))) || !signbit(first) != !signbit(second);
}

/* Only where comparing runs no Python code. */
static bool surely_unequal(Vm *vm, const Operand operands[2])
{
    Object *first = operands[0].object, *second = operands[1].object;
    if (is_float(first))
        return floats_differ(float_value(first), float_value(second));
    bool has_items = is_tuple(first) || first->kind == KIND_FROZENSET;
    if (has_items && !(operands[0].written->constant && operands[1].written->constant))
        return false;
    return object_equals(vm, first, second) == TRUTH_NO;
}

static void explain_separate_constants(Context context, const Operand operands[2], Buffer *reasons)
{
    if (context == CONTEXT_REPL)
        add_reason(reasons, "separate_units", 0, NULL,
                   "Each typed statement is compiled by itself, so each makes its own constant.");
    else if (context == CONTEXT_FUNCTIONS)
        add_reason(reasons, "separate_code_objects", 0, NULL,
                   "On this release each function has its own constants, even within one file.");
    else if (operands[0].written->folded || operands[1].written->folded)
        add_reason(reasons, "folded_not_merged", 0, "PyCode_Optimize",
                   "This release folds after it has merged equal constants, so each folded result is separate.");
    else
        add_reason(reasons, "constants_not_merged", 0, NULL, "The compiler did not merge these two constants.");
}

/* The cache that a reader might have expected to apply. */
static void explain_missed_cache(Vm *vm, const Operand operands[2], Buffer *reasons)
{
    Object *object = is_shared(operands[0].object) ? operands[1].object : operands[0].object;
    if (is_native_int(vm, object)) {
        if (!is_plain_int(object) || int_value(object) < SMALLEST_CACHED_INT ||
            int_value(object) > largest_cached_int(vm))
            add_reason(reasons, "outside_small_int_cache", 0, NULL, "Only the ints from %d to %d are cached.",
                       SMALLEST_CACHED_INT, largest_cached_int(vm));
    } else if (is_exact(object, native_str_type(vm))) {
        bool constants = operands[0].written->constant && operands[1].written->constant;
        add_reason(reasons, "not_interned", 0, NULL, "%s",
                   constants ? "The compiler interns a string constant only if it is made of ASCII letters, digits and "
                               "underscores."
                             : "A string that is built at run time is not interned, unless it is given to intern().");
    }
}

static void explain_different(Vm *vm, Context context, const Operand operands[2], Buffer *reasons)
{
    Object *first = operands[0].object, *second = operands[1].object;
    const Written *computed = operands[operands[0].written->constant].written;
    if (first->type != second->type) {
        add_reason(reasons, "different_types", 0, NULL, "One has the type %s and the other %s.", type_name_of(first),
                   type_name_of(second));
    } else if (!is_immutable(first)) {
        add_reason(reasons, "separate_objects", 0, NULL,
                   "Each %s was made by itself. Only numbers, strings, bytes and tuples are ever cached or merged.",
                   type_name_of(first));
    } else if (surely_unequal(vm, operands)) {
        add_reason(reasons, "different_values", 0, NULL, "The two values differ, so they cannot be one object.");
    } else {
        if (computed->constant)
            explain_separate_constants(context, operands, reasons);
        else if (computed->is_name)
            add_reason(reasons, "made_separately", 0, NULL,
                       "`%s` refers to an object that was made apart from the other.", computed->parameter);
        else
            add_reason(reasons, "built_at_run_time", 0, NULL,
                       "`%s` is not a constant, so its value is computed when the code runs.", computed->parameter);
        explain_missed_cache(vm, operands, reasons);
    }
}

static void explain_folding(const Written *written, Buffer *reasons)
{
    if (written->folded)
        add_reason(reasons, "folded", 0, NULL, "The compiler folds `%s` into one constant.", written->parameter);
    else if (written->unfolded)
        add_reason(reasons, "not_folded", 0, NULL, "The compiler does not fold `%s`: %s", written->parameter,
                   written->unfolded);
}

void explain_sameness(Vm *vm, Context context, const Operand operands[2], Buffer *reasons)
{
    if (operands[0].object == operands[1].object)
        explain_same(vm, context, operands, reasons);
    else
        explain_different(vm, context, operands, reasons);
    const Written *first = operands[0].written, *second = operands[1].written;
    explain_folding(first, reasons);
    if (strcmp(first->text.data, second->text.data) != 0)
        explain_folding(second, reasons);
}
