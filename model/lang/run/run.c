#include "lang/run/run.h"

#include "lang/compile/compile.h"
#include "lang/run/borrowing.h"
#include "objects/function/function.h"
#include "objects/function/traceback.h"
#include "objects/report/report.h"
#include "objects/trace/trace.h"

/* The compiler borrows and returns short tuples for every unit. */
enum { LONGEST_COMPILER_TUPLE = 4 };

/* About what CPython's compiler needs for any source, what it leaves, and what the first call of compile() sets up. */
enum { COMPILER_BYTES = 50000, CODE_BYTES = 500, AST_TYPES_BYTES = 300000 };

static void unsettle_ints(Heap *heap)
{
    if (heap->profile->rules.int_freelist != FREELIST_UNLIMITED)
        freelist_unsettle(heap, FREELIST_INT);
}

/* CPython's own compiler has used the allocator and some freelists (docs/caveats.md). */
static void unsettle_after_compiling(Heap *heap)
{
    allocator_unsettle(heap);
    freelist_age(heap, FREELIST_LIST);
    freelist_age(heap, FREELIST_DICT);
    for (int length = 1; length <= LONGEST_COMPILER_TUPLE; length++)
        freelist_unsettle(heap, (FreelistId)(FREELIST_TUPLE + length - 1));
    for (int id = FREELIST_DICT_KEYS; id < FREELIST_TUPLE; id++)
        freelist_unsettle(heap, (FreelistId)id);
    unsettle_ints(heap);
}

static Object *open_and_compile(Vm *vm, const Source *source, Unit *unit, const char *filename)
{
    allocator_unsettle(vm->heap); /* the parser's own allocations come before the literals */
    unsettle_ints(vm->heap);
    borrowing_consider(vm, source);
    vm->classes.collector.awaits_code |= source->dynamic && vm->rules->defers_outer_functions;
    if (!source->library)
        tracing_omit(vm->heap, OMITS_COMPILER,
                     source->only_compiled ? AST_TYPES_BYTES : CODE_BYTES + 10 * (int64_t)source->length,
                     COMPILER_BYTES + 300 * (int64_t)source->length);
    trace_compiling(vm, 1);
    Object *code = unit_open(vm, source, filename, unit) ? compile_unit(unit) : NULL;
    if (code)
        unit_compiled(unit);
    trace_compiling(vm, -1);
    unsettle_after_compiling(vm->heap);
    return code;
}

static void close_unit(Vm *vm, Unit *unit)
{
    trace_compiling(vm, 1);
    unit_close(unit);
    trace_compiling(vm, -1);
}

Object *run_code(Vm *vm, Object *code, Object *globals, Object *namespace)
{
    if (code_parameter_count(as_code(code)) || as_code(code)->free_count || as_code(code)->is_generator)
        unsupported(vm->heap, "running a function's code object");
    return function_start(vm, frame_new(vm, as_code(code), NULL, globals, namespace ? namespace : globals));
}

Object *compile_source(Vm *vm, const Source *source, const char *filename)
{
    Source not_run = *source;
    not_run.only_compiled = true;
    Unit unit = {0};
    Object *code = open_and_compile(vm, &not_run, &unit, filename);
    close_unit(vm, &unit);
    return code;
}

static Object *run_traced(Vm *vm, const Unit *unit, Object *code, Object *globals, Object *namespace)
{
    Trace *trace = vm->trace;
    trace->tree = &unit->held;
    Object *result = code ? run_code(vm, code, globals, namespace) : NULL;
    if (trace->after_code)
        trace->after_code(vm, trace->context);
    trace->tree = NULL;
    return result;
}

Object *run_unit(Vm *vm, const Source *source, Object *globals, Object *namespace)
{
    const char *filename = source->mode == UNIT_TYPED ? "<stdin>" : "<script>";
    Source with_futures = *source;
    with_futures.futures |= vm->futures;
    vm->source_line = source->mode == UNIT_TYPED && !source->dynamic ? source->first_line : vm->source_line;
    Unit unit = {0};
    Object *code = open_and_compile(vm, &with_futures, &unit, source->dynamic ? "<string>" : filename);
    if (code && !source->dynamic)
        vm->futures = unit.futures;
    Object *result = NULL;
    if (vm->trace && !source->dynamic)
        result = run_traced(vm, &unit, code, globals, namespace);
    else if (code)
        result = run_code(vm, code, globals, namespace);
    release(vm, code);
    close_unit(vm, &unit);
    vm->source_line = source->dynamic ? vm->source_line : 0;
    return result;
}

int exception_line(Object *exception)
{
    return traceback_line(exception);
}

void report_uncaught(Vm *vm, Object *exception)
{
    run_finish_line(vm);
    replace(vm, &vm->last_error, retain(vm, exception));
    report_to_stderr(vm, exception);
    heap_unsettle(vm->heap);
}
