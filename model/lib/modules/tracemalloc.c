/* tracemalloc's tracing. Snapshots and their statistics are in python/tracemalloc.py. */
#include "lib/library.h"
#include "lib/modules/sys_values.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

enum { MOST_FRAMES = 65535 };

#define HIGHER ", which pymemd leaves out, so the real figures may be higher by any amount."
static const char *const omission_texts[OMISSION_COUNT] = {
    [OMITS_COMPILER] = "Source was compiled while tracing. That takes CPython tens or hundreds of kB" HIGHER,
    [OMITS_CLASSES] = "CPython lists each new class with its bases, in some 250 bytes" HIGHER,
    [OMITS_FRAMES] = "On this release each running call has a frame on the heap, and finished ones are kept" HIGHER,
    [OMITS_COPIES] = "CPython builds a large string, int or list with working copies" HIGHER,
    [OMITS_INTERN_TABLE] = "Interning strings makes CPython's own table of them grow" HIGHER,
};

/* Half of what the plain caveat allows, since several omissions may add up. */
static bool is_beyond_margin(int64_t excess, int64_t figure)
{
    return excess > 1000 + figure / 100;
}

static void note_totals_read(Vm *vm, bool with_peak)
{
    const Tracing *tracing = vm->heap->tracing;
    bool warned = stand_ins_warn(vm, ASPECT_TEMPORARIES);
    for (Omission omission = 0; tracing && omission < OMISSION_COUNT; omission++) {
        const Omitted *omitted = &tracing->omitted[omission];
        if (is_beyond_margin(omitted->kept, tracing->bytes) ||
            (with_peak && is_beyond_margin(omitted->peak - tracing->peak, tracing->peak))) {
            raise_caveat(vm->heap, "traced_total", omission_texts[omission]);
            warned = true;
        }
    }
    if (!warned)
        raise_caveat(vm->heap, "traced_total",
                     "tracemalloc also counts the interpreter's own small allocations and what its freelists keep, so "
                     "a real total may differ by up to 2 kB and 2%.");
}

static Object *spare_for(Vm *vm, FreelistId id)
{
    if (id == FREELIST_FLOAT)
        return float_new(vm, 0);
    if (id == FREELIST_LIST || id == FREELIST_DICT)
        return id == FREELIST_LIST ? list_new(vm, 0) : dict_new(vm);
    Object *nothing[] = {vm->world->none, vm->world->none, vm->world->none};
    return tuple_from_items(vm, nothing, id - FREELIST_TUPLE + 1);
}

/* Until a full collection, start-up's leftovers serve the first few floats, lists, dicts and short tuples, untraced. */
static void stock_freelists(Vm *vm)
{
    static const FreelistId stocked[] = {FREELIST_FLOAT, FREELIST_LIST,      FREELIST_DICT,
                                         FREELIST_TUPLE, FREELIST_TUPLE + 1, FREELIST_TUPLE + 2};
    trace_mute(vm, 1);
    for (size_t index = 0; index < COUNT_OF(stocked); index++) {
        const Freelist *freelist = &vm->heap->freelists[stocked[index]];
        if (freelist->unknown <= freelist->count || freelist->count >= 2)
            continue;
        HELD(first, spare_for(vm, stocked[index]));
        HELD(second, spare_for(vm, stocked[index]));
    }
    trace_mute(vm, -1);
}

static Object *start(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t frames = 1;
    if (call->values[0] && !object_to_int64(vm, call->values[0], &frames))
        return NULL;
    if (frames < 1 || frames > MOST_FRAMES)
        return raise_error(vm, TYPE_VALUE_ERROR, "the number of frames must be in range [1; %d]", MOST_FRAMES);
    if (!vm->heap->tracing) {
        stock_freelists(vm);
        stand_ins_forget(vm, ASPECT_TEMPORARIES);
        tracing_start(vm->heap);
        vm->heap->tracing->frame_limit = (int)frames;
    }
    return none(vm);
}

static Object *stop(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    tracing_stop(vm->heap);
    return none(vm);
}

static Object *is_tracing(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return boolean(vm, vm->heap->tracing != NULL);
}

static Object *get_traceback_limit(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, vm->heap->tracing ? vm->heap->tracing->frame_limit : 1);
}

static Object *clear_traces(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    if (vm->heap->tracing) {
        int frames = vm->heap->tracing->frame_limit;
        stand_ins_forget(vm, ASPECT_TEMPORARIES);
        tracing_stop(vm->heap);
        tracing_start(vm->heap);
        vm->heap->tracing->frame_limit = frames;
    }
    return none(vm);
}

static Object *reset_peak(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    Tracing *tracing = vm->heap->tracing;
    if (!tracing)
        return none(vm);
    tracing->peak = tracing->bytes;
    for (Omission omission = 0; omission < OMISSION_COUNT; omission++)
        tracing->omitted[omission].peak = 0;
    return none(vm);
}

static Object *int_pair(Vm *vm, int64_t first, int64_t second)
{
    Object *first_int = int_new(vm, first);
    return tuple_take_pair(vm, first_int, int_new(vm, second));
}

static Object *get_traced_memory(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    const Tracing *tracing = vm->heap->tracing;
    if (!tracing)
        return int_pair(vm, 0, 0);
    note_totals_read(vm, true);
    return int_pair(vm, tracing->bytes, tracing->peak);
}

static void doubt_lines_of_modules(Vm *vm)
{
    Object *module;
    dict_charge_walk(vm, vm->modules);
    for (int64_t position = 0; dict_next(vm->modules, &position, NULL, &module);)
        if (is_exact(module, TYPE_MODULE) && as_module(module)->is_own)
            raise_caveat(vm->heap, "traced_total",
                         "What an imported file allocates is counted under the script's line that called it, so the "
                         "figures for each file and line may differ by any amount.");
}

/* A list of (line, (bytes, blocks)). */
static Object *line_totals(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    doubt_lines_of_modules(vm);
    note_totals_read(vm, false);
    Object *rows = list_new(vm, 0);
    size_t count = vm->heap->tracing ? BUFFER_COUNT(&vm->heap->tracing->lines, LineTotal) : 0;
    charge(vm->heap, (int64_t)count);
    for (size_t line = 1; line < count; line++) {
        LineTotal total = BUFFER_ITEMS(&vm->heap->tracing->lines, LineTotal)[line];
        if (total.blocks)
            list_append_taken(vm, rows,
                              tuple_take_pair(vm, int_new(vm, (int64_t)line), int_pair(vm, total.bytes, total.blocks)));
    }
    return rows;
}

/* CPython charges the module's own objects to its file, where they do not disturb the program's lines. */
static Object *pause(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (vm->heap->tracing)
        vm->heap->tracing->paused = call->values[0] == vm->world->true_object;
    return none(vm);
}

static const Method functions[] = {
    {"start", start, "nframe? /"},
    {"stop", stop, ""},
    {"is_tracing", is_tracing, ""},
    {"get_traceback_limit", get_traceback_limit, ""},
    {"clear_traces", clear_traces, ""},
    {"reset_peak", reset_peak, ""},
    {"get_traced_memory", get_traced_memory, ""},
    {"_line_totals", line_totals, ""},
    {"_pause", pause, "paused /"},
    {0},
};

static bool define_filename(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "_FILENAME", text_new(vm, program_filename(vm)));
    return true;
}

const ModuleSpec tracemalloc_module = {"_tracing", functions, .start = define_filename};
