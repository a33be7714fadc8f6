/* What a large container would take: its items from a sample, and the container itself from the growth rules. */
#include "objects/class/lifetime.h"
#include "query/evaluate.h"
#include "query/growers.h"
#include "query/sample.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Container {
    const char *name, *opening, *closing;
    const char *grown_as;
    bool hashed; /* its whole table is written to, and rebuilt beside the old one */
} Container;

static const Container containers[] = {
    {"list", "[", "]", "list"},
    {"tuple", "tuple([", "])", "list"},
    {"set", "{", "}", "set", .hashed = true},
    {"dict", "{", "}", "dict", .hashed = true},
};

/* What temporaries may leave on the freelists. */
enum { FREELIST_SLACK = 16384 };

enum { LIST, TUPLE, SET, DICT };

/* A buffer that the container freed when it had `length` items. */
typedef struct Outgrown {
    int64_t bytes, length;
} Outgrown;

/* The container's own memory, and the most that it held while `length_at_peak` items existed. */
typedef struct Holding {
    int64_t bytes, resident;
    int64_t peak, length_at_peak;
    Outgrown last, before_last;
} Holding;

static const Container *container_named(const char *name)
{
    for (size_t index = 0; index < COUNT_OF(containers); index++)
        if (strcmp(containers[index].name, name) == 0)
            return &containers[index];
    return NULL;
}

/* A function of `i`. The expression is compiled by itself first, so that a syntax error has its own position. */
static Object *make_function(Machine *machine, const char *parameter, Chars expression)
{
    Vm *vm = machine->vm;
    working_on(machine, parameter);
    Source source = source_of(vm, expression, UNIT_EVAL);
    Unit unit;
    bool parsed = unit_open(vm, &source, "<string>", &unit);
    unit_close(&unit);
    if (!parsed) {
        fail_with_exception(machine, parameter);
        return NULL;
    }
    SCRATCH(text, vm->heap);
    buffer_printf(&text, "lambda i: (%s\n)", expression.data);
    return evaluate(machine, parameter, chars_of(&text));
}

/* Spare slots at the end of a large list take no RAM, except that a free-threaded build clears them. */
static int64_t touched_bytes(const Vm *vm, const Container *container, const Shape *shape)
{
    if (shape->bytes <= vm->rules->largest_small_request)
        return shape->bytes ? llround(resident_bytes(vm, shape->bytes)) : 0;
    return container->hashed || vm->rules->uses_mimalloc ? shape->bytes : shape->length * pointer_bytes(vm);
}

static void copy_into_tuple(Vm *vm, int64_t length, Holding *holding)
{
    const Type *tuple = builtin_type(vm, TYPE_TUPLE);
    holding->bytes = length ? tuple->header_bytes + tuple->basic_size + length * tuple->item_size : 0;
    holding->peak = holding->resident + holding->bytes;
    holding->length_at_peak = length;
    holding->before_last = holding->last;
    holding->last = (Outgrown){holding->resident, length};
    holding->resident = length ? llround(resident_bytes(vm, holding->bytes)) : 0;
}

/* A larger buffer does not fit where the last one was, so there are two holes by the time that the older can be given
 * back. The items made since have been put in them. */
static void keep_outgrown_buffers(Vm *vm, const Sample *sample, Holding *holding, Buffer *reasons)
{
    double item = sample_resident(sample) / sample->length;
    Outgrown older = holding->before_last, newer = holding->last;
    double holes = fmax((double)older.bytes - item * (double)(newer.length - older.length), 0);
    int64_t unfilled = llround(fmax(holes + (double)newer.bytes - item * (sample->length - (double)newer.length), 0));
    holding->resident += unfilled;
    add_reason(reasons, "outgrown_buffer", 0, NULL,
               "mimalloc does not give freed memory back at once, so `resident` includes %" PRId64
               " bytes of the buffers that the container outgrew, which later items have not filled.",
               unfilled);
    raise_caveat(vm->heap, "delayed_release",
                 "A free-threaded build gives freed memory back after a delay, so `resident` depends on timing.");
}

/* A collection runs each time the objects have grown by a quarter, so the last saw about nine tenths of them. */
static void keep_marking_stack(Vm *vm, const Sample *sample, Holding *holding, Buffer *reasons)
{
    if (sample->tracked <= vm->rules->young_threshold)
        return;
    int64_t stack = llround(0.9 * sample->tracked) * pointer_bytes(vm);
    holding->resident += stack;
    add_reason(reasons, "marking_stack", 0, NULL,
               "The collector puts every tracked item on a stack while it marks them. `resident` includes the %" PRId64
               " bytes that this leaves with malloc.",
               stack);
}

static bool grow_container(Machine *machine, const Container *container, const Sample *sample, Holding *holding,
                           Buffer *reasons)
{
    Vm *vm = machine->vm;
    const Grower *grower = grower_named(container->grown_as);
    HELD(empty, grower->make(vm));
    Shape shape;
    if (!empty || !grower_for(vm, empty, &shape))
        return fail_with_exception(machine, "setup");
    int64_t fixed = object_size(vm, empty) - shape.bytes, length = llround(sample->length);
    shape.string_keys = !sample->other_keys;
    for (Shape before = shape; grow_until_resized(vm, grower, &shape, length, NULL); before = shape)
        *holding = (Holding){.peak = shape.bytes + (container->hashed ? before.bytes : 0),
                             .length_at_peak = container->hashed ? shape.length : 0,
                             .last = {before.bytes, shape.length},
                             .before_last = holding->last};
    add_reason(reasons, "container_growth", 0, NULL,
               "Grown one item at a time to a length of %" PRId64 ", a %s has room for %" PRId64 " and takes %" PRId64
               " bytes.%s",
               length, grower->name, shape.capacity, fixed + shape.bytes,
               container == &containers[TUPLE] ? " The tuple is then made from it, with no spare room." : "");
    holding->bytes = fixed + shape.bytes;
    holding->resident = llround(resident_bytes(vm, fixed)) + touched_bytes(vm, container, &shape);
    if (container == &containers[TUPLE])
        copy_into_tuple(vm, length, holding);
    if (vm->rules->uses_mimalloc && holding->last.bytes > vm->rules->largest_small_request)
        keep_outgrown_buffers(vm, sample, holding, reasons);
    if (vm->rules->collector_stacks_items && !collector_of(vm)->disabled)
        keep_marking_stack(vm, sample, holding, reasons);
    return true;
}

static int compare_shares(const void *left, const void *right)
{
    const TypeShare *first = left, *second = right;
    if (first->resident != second->resident)
        return first->resident < second->resident ? 1 : -1;
    return strcmp(first->type, second->type);
}

/* Adds to the share of that type, and to the totals. */
static void add_share(Vm *vm, TypeShare *shares, TypeShare share, EstimateAnswer *answer)
{
    size_t index = 0;
    charge(vm->heap, (int64_t)answer->type_count);
    while (index < answer->type_count && strcmp(shares[index].type, share.type) != 0)
        index++;
    answer->type_count += index == answer->type_count;
    shares[index] = (TypeShare){share.type, shares[index].count + share.count, shares[index].bytes + share.bytes,
                                shares[index].resident + share.resident};
    answer->bytes += share.bytes;
    answer->resident += share.resident;
}

static void add_up(Machine *machine, const Container *container, const Sample *sample, const Holding *holding,
                   EstimateAnswer *answer)
{
    Vm *vm = machine->vm;
    const Tally *tallies = BUFFER_ITEMS(&sample->tallies, Tally);
    size_t count = BUFFER_COUNT(&sample->tallies, Tally);
    double items = sample_resident(sample);
    check_addressable(vm, items + (double)larger(holding->peak, holding->bytes));

    TypeShare *shares = keep_memory(machine, host_allocate_array(vm->heap, count + 1, sizeof *shares));
    add_share(vm, shares, (TypeShare){container->name, 1, holding->bytes, holding->resident}, answer);
    for (const Tally *tally = tallies; tally < tallies + count; tally++)
        add_share(vm, shares,
                  (TypeShare){keep_type_name(machine, tally->example), llround(tally->count), llround(tally->bytes),
                              llround(tally->resident)},
                  answer);
    qsort(shares, answer->type_count, sizeof *shares, compare_shares);
    answer->by_type = shares;
    double items_at_peak = sample->length ? items * (double)holding->length_at_peak / sample->length : 0;
    answer->peak = larger(answer->resident, llround(items_at_peak) + holding->peak);
}

static void explain_sample(Vm *vm, const Sample *sample, int64_t count, int64_t bytes, Buffer *reasons)
{
    if (sample->exact == count)
        add_reason(reasons, "all_built", 0, NULL, "All %" PRId64 " items were built and measured.", count);
    else
        add_reason(reasons, "sampled", 0, NULL,
                   "The first %" PRId64 " items were built, and %" PRId64 " more from all over the range. The others "
                   "are taken to be like them, and to repeat no more often.",
                   sample->exact, sample->built - sample->exact);
    if (sample->shared)
        add_reason(reasons, "shared_once", 0, NULL, "Objects that the items share are counted once: %" PRId64 " here.",
                   sample->shared);
    add_reason(reasons, "allocator_overhead", 0, NULL,
               "`bytes` adds up what is requested. `resident` rounds each request up to the allocator's block, adds "
               "the headers of its pools, and leaves out spare list slots that are never touched.");
    if (sample->interns || sample->missed > sample->counted / 20 + FREELIST_SLACK)
        raise_caveat(vm->heap, "held_elsewhere",
                     "Making the items also fills something that they do not refer to, such as a cache or the table of "
                     "interned strings. That memory is not included.");
    if (sqrt(sample->variance) > (double)bytes / 200)
        raise_caveat(vm->heap, "uneven_sample", "The items vary so much in size that the total may be off by over 1%.");
}

static Chars keep_comprehension(Machine *machine, const Container *container, Chars key, Chars item, int64_t count)
{
    SCRATCH(text, machine->vm->heap);
    bool keyed = container == &containers[DICT];
    buffer_printf(&text, "%s%s%s%s for i in range(%" PRId64 ")%s", container->opening, keyed ? key.data : "",
                  keyed ? ": " : "", item.data, count, container->closing);
    return keep_buffer(machine, &text);
}

static bool estimate(Machine *machine, const Container *container, Makers makers, int64_t count, EstimateAnswer *answer)
{
    Vm *vm = machine->vm;
    SCRATCH(reasons, vm->heap);
    Sample sample;
    Holding holding = {0};
    working_on(machine, "item");
    bool estimated = (sample_items(vm, makers, count, &sample) || fail_with_exception(machine, "item")) &&
                     grow_container(machine, container, &sample, &holding, &reasons);
    if (estimated) {
        add_up(machine, container, &sample, &holding, answer);
        explain_sample(vm, &sample, count, answer->bytes, &reasons);
        answer->per_item = count ? (double)answer->resident / (double)count : 0;
        answer->sampled = sample.built;
        answer->why = keep_reasons(machine, &reasons);
    }
    sample_close(vm, &sample);
    return estimated;
}

static bool answer_estimate(Machine *machine, const void *asked, void *answered)
{
    const EstimateQuery *query = asked;
    EstimateAnswer *answer = answered;
    Vm *vm = machine->vm;
    const Container *container = container_named(query->container ? query->container : "list");
    if (!container)
        return bad_parameter(machine, "container", "`container` must be list, tuple, set or dict.");
    if (query->key.data && container != &containers[DICT])
        return bad_parameter(machine, "key", "`key` is only for container=dict.");
    if (query->count < 0 || query->count > LARGEST_COUNT)
        return bad_parameter(machine, "count", "`count` must be from 0 to %" PRId64 ".", LARGEST_COUNT);
    Chars item, key;
    if (!clean_expression(machine, "item", query->item, &item) ||
        !clean_expression(machine, "key", query->key.data ? query->key : (Chars){"i", 1}, &key) ||
        !run_setup(machine, query->setup))
        return false;
    *answer = (EstimateAnswer){.expression = keep_comprehension(machine, container, key, item, query->count)};

    HELD(make_item, make_function(machine, "item", item));
    HELD(make_key, make_item && container == &containers[DICT] ? make_function(machine, "key", key) : NULL);
    Makers makers = container == &containers[SET] ? (Makers){.key = make_item} : (Makers){make_key, make_item};
    return !machine->problem.code && estimate(machine, container, makers, query->count, answer);
}

bool machine_estimate(Machine *machine, const EstimateQuery *query, EstimateAnswer *answer)
{
    return machine_ask(machine, answer_estimate, query, answer);
}
