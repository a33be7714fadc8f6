#include "query/machine.h"
#include "lang/run/run.h"
#include "lib/library.h"
#include "objects/trace/overhead.h"
#include "query/story.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(Warning) == sizeof(Caveat) && offsetof(Warning, line) == offsetof(Caveat, line),
               "the heap's caveats are handed out as they are");

static Budget budget_for(const Limits *limits)
{
    return (Budget){.steps = limits->steps,
                    .memory_bytes = limits->memory_bytes,
                    .total_bytes = limits->total_bytes,
                    .output_bytes = limits->output_bytes,
                    .stack_bytes = limits->stack_bytes,
                    .nesting = limits->nesting,
                    .interrupts = limits->interrupts,
                    .context = limits->context};
}

Machine *machine_open(Model *model, const Profile *profile, const Limits *limits)
{
    const World *world = model_world(model, profile);
    Budget budget = budget_for(limits);
    Vm *vm = world ? vm_new(world, profile, &budget) : NULL;
    if (!vm)
        return NULL;
    vm->heap->total_used = model_memory_counter(model);
    Machine *machine = malloc(sizeof *machine);
    if (machine)
        *machine = (Machine){
            .model = model, .vm = vm, .most_answer_bytes = limits->answer_bytes, .answer_memory = {.heap = vm->heap}};
    else
        vm_free(vm);
    return machine;
}

void machine_close(Machine *machine)
{
    if (!machine)
        return;
    machine_close(machine->helper);
    vm_free(machine->vm);
    free(machine);
}

void machine_set_limits(Machine *machine, const Limits *limits)
{
    machine->vm->heap->budget = budget_for(limits);
    machine->most_answer_bytes = limits->answer_bytes;
}

typedef struct Asking {
    Machine *machine;
    Answerer *answerer;
    const void *query;
    void *answer;
    bool answered;
} Asking;

static void forget_last_query(Machine *machine)
{
    Vm *vm = machine->vm;
    story_forget(machine);
    for (size_t index = 0; index < BUFFER_COUNT(&machine->answer_memory, void *); index++)
        host_free(vm->heap, BUFFER_ITEMS(&machine->answer_memory, void *)[index]);
    Buffer *buffers[] = {&machine->answer_memory, &vm->output, &vm->error_output, &vm->heap->caveats};
    for (size_t index = 0; index < COUNT_OF(buffers); index++)
        buffer_free(buffers[index]);
}

/* The first query of a session may be one that only looks, and is not replayed. */
static void make_ready(Machine *machine)
{
    Vm *vm = machine->vm;
    vm->overhead_steps = vm->clock_steps = 0;
    OVERHEAD;
    if (machine->started)
        forget_last_query(machine);
    else
        vm_start(vm);
    machine->started = true;
}

static void answer_under_guard(void *context)
{
    Asking *asking = context;
    make_ready(asking->machine);
    asking->answered = asking->answerer(asking->machine, asking->query, asking->answer);
}

bool machine_ask(Machine *machine, Answerer *answerer, const void *query, void *answer)
{
    if (machine_is_spoiled(machine))
        return false;
    Heap *heap = machine->vm->heap;
    Asking asking = {machine, answerer, query, answer};
    machine->problem = (Problem){0};
    machine->answer_bytes = 0;
    if (!heap_guard(heap, answer_under_guard, &asking))
        problem_from_refusal(&machine->problem, &heap->refusal);
    machine->problem.output = chars_of(&machine->vm->output);
    machine->steps_used = heap->budget.steps - (heap->refusal.kind == REFUSED_STEPS ? 0 : heap->steps_left);
    return asking.answered;
}

static Limits limits_left(const Machine *machine)
{
    const Heap *heap = machine->vm->heap;
    const Budget *budget = &heap->budget;
    return (Limits){.steps = heap->steps_left,
                    .memory_bytes = budget->memory_bytes - (size_t)smaller(heap->host.used, budget->memory_bytes),
                    .total_bytes = budget->total_bytes,
                    .output_bytes = budget->output_bytes,
                    .answer_bytes = machine->most_answer_bytes,
                    .stack_bytes = budget->stack_bytes,
                    .nesting = budget->nesting,
                    .interrupts = budget->interrupts,
                    .context = budget->context};
}

Machine *machine_open_helper(Machine *machine)
{
    Heap *heap = machine->vm->heap;
    Limits limits = limits_left(machine);
    machine_close(machine->helper);
    machine->helper = machine_open(machine->model, heap->profile, &limits);
    if (!machine->helper)
        problem_set(&machine->problem, PROBLEM_HOST_MEMORY, "The host is out of memory.");
    return machine->helper;
}

bool machine_ask_afresh(Machine *machine, Answerer *answerer, const void *query, void *answer)
{
    Heap *heap = machine->vm->heap;
    Machine *helper = machine_open_helper(machine);
    if (!helper)
        return false;
    bool answered = machine_ask(helper, answerer, query, answer);
    machine->problem = helper->problem;
    charge(heap, helper->steps_used);
    if (helper->vm->heap->refusal.kind == REFUSED_STEPS)
        refuse_steps(heap);
    Warnings caveats = machine_caveats(helper);
    for (size_t index = 0; index < caveats.count; index++)
        raise_caveat(heap, caveats.items[index].code, caveats.items[index].text);
    return answered;
}

const Problem *machine_problem(const Machine *machine)
{
    return &machine->problem;
}

Warnings machine_caveats(const Machine *machine)
{
    const Buffer *caveats = &machine->vm->heap->caveats;
    return (Warnings){BUFFER_ITEMS(caveats, Warning), BUFFER_COUNT(caveats, Warning)};
}

int64_t machine_steps_used(const Machine *machine)
{
    return machine->steps_used;
}

int64_t machine_program_steps(const Machine *machine)
{
    return machine->steps_used - machine->vm->overhead_steps;
}

size_t machine_memory_used(const Machine *machine)
{
    const Vm *vm = machine->vm;
    size_t fixed_bytes = sizeof *machine + sizeof *vm + (size_t)vm->world->counted * sizeof *vm->shared_counts;
    return fixed_bytes + vm->heap->host.used + (machine->helper ? machine_memory_used(machine->helper) : 0);
}

bool machine_is_spoiled(const Machine *machine)
{
    return machine->vm->heap->refusal.kind != 0;
}

static bool answer_audit(Machine *machine, UNUSED const void *query, void *answer)
{
    SCRATCH(report, machine->vm->heap);
    if (vm_audit(machine->vm, &report) > 0)
        *(const char **)answer = keep_buffer(machine, &report).data;
    return true;
}

const char *machine_audit(Machine *machine)
{
    const char *report = NULL;
    machine_ask(machine, answer_audit, NULL, &report);
    return report;
}

void *keep_memory(Machine *machine, void *memory)
{
    return *BUFFER_PUSH(&machine->answer_memory, void *) = memory;
}

Chars keep_buffer(Machine *machine, Buffer *buffer)
{
    Chars chars = chars_of(buffer);
    if (buffer->data)
        keep_memory(machine, buffer->data);
    *buffer = (Buffer){.heap = buffer->heap};
    return chars;
}

/* The caller copies an answer outside any heap's budget, and one long name can stand in it thousands of times. */
void count_answer_text(Machine *machine, size_t length)
{
    machine->answer_bytes += length;
    if (machine->most_answer_bytes && machine->answer_bytes > machine->most_answer_bytes)
        heap_refuse(machine->vm->heap, REFUSED_ANSWER,
                    "the answer would hold more than the %zu bytes of names and messages that one may",
                    machine->most_answer_bytes);
}

Chars keep_chars(Machine *machine, const char *data, size_t length)
{
    count_answer_text(machine, length);
    charge_bytes(machine->vm->heap, length);
    char *copy = keep_memory(machine, host_allocate(machine->vm->heap, length + 1));
    memcpy(copy, data, length);
    copy[length] = '\0';
    return (Chars){copy, length};
}

const char *keep_string(Machine *machine, const char *string)
{
    return keep_chars(machine, string, strlen(string)).data;
}

Why keep_reasons(Machine *machine, Buffer *reasons)
{
    size_t count = BUFFER_COUNT(reasons, Reason);
    Because *items = keep_memory(machine, host_allocate_array(machine->vm->heap, count, sizeof *items));
    for (size_t index = 0; index < count; index++) {
        const Reason *reason = &BUFFER_ITEMS(reasons, Reason)[index];
        count_answer_text(machine, strlen(reason->text));
        items[index] = (Because){.rule = reason->rule,
                                 .text = keep_memory(machine, reason->text),
                                 .opcode = operation_name(machine->vm, reason->operation),
                                 .function = reason->function};
    }
    buffer_free(reasons);
    return (Why){items, count};
}
