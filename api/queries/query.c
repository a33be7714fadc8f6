#include "api/queries/query.h"

#include "api/halting.h"
#include "api/queries/lacking.h"
#include "api/reply/problem.h"
#include "api/reply/values.h"
#include "api/routes.h"

#include <stdio.h>

/* For the frames of the daemon and of api/, and those between two of the model's checks. */
enum { SPARE_STACK_BYTES = 1024 * 1024 };

#ifdef PYMEMD_AUDIT
enum { AUDITS = true };
#else
enum { AUDITS = false };
#endif

/* Long work leaves this part of all memory to short queries. */
enum { QUICK_SHARE = 8 };

Limits full_limits(const Api *api)
{
    return (Limits){
        .steps = api->settings.steps,
        .memory_bytes = (size_t)api->settings.heap_bytes,
        .total_bytes = (size_t)(api->settings.total_bytes - api->settings.total_bytes / QUICK_SHARE),
        .output_bytes = (size_t)api->settings.output_bytes,
        .answer_bytes = (size_t)api->settings.answer_bytes,
        .stack_bytes = API_STACK_BYTES - SPARE_STACK_BYTES,
        .nesting = (int)api->settings.nesting,
    };
}

Limits call_limits(Call *call)
{
    Limits limits = full_limits(call->api);
    limits.interrupts = halting_interrupts;
    limits.context = call;
    if (call_is_quick(call) && limits.steps > QUICK_STEPS)
        limits.steps = QUICK_STEPS;
    if (call_is_quick(call) && limits.memory_bytes > QUICK_HEAP_BYTES)
        limits.memory_bytes = QUICK_HEAP_BYTES;
    if (call_is_quick(call))
        limits.total_bytes = (size_t)call->api->settings.total_bytes;
    return limits;
}

static int64_t share_of(const Call *call, int64_t allowance)
{
    return allowance * SHARED_BUDGETS / (int64_t)call->arguments.pythons.count;
}

/* What goes into the answer is also held to the limit of a single request. */
static int64_t answer_share(const Call *call, int64_t allowance)
{
    return call->arguments.pythons.count > SHARED_BUDGETS ? (share_of(call, allowance - 1) + 1) : allowance;
}

Limits shared_limits(Call *call)
{
    Limits limits = call_limits(call);
    limits.steps = share_of(call, limits.steps);
    limits.output_bytes = (size_t)answer_share(call, (int64_t)limits.output_bytes);
    limits.answer_bytes = (size_t)answer_share(call, (int64_t)limits.answer_bytes);
    return limits;
}

static Ending ending_of(const Problem *problem)
{
    if (problem->code == PROBLEM_SYNTAX_ERROR || problem->code == PROBLEM_PYTHON_ERROR)
        return ENDING_RAN;
    return chose(problem->limit, "steps") ? ENDING_OUT_OF_STEPS : ENDING_REFUSED;
}

/* The audit is not the client's work, so it has no budget to run out of. */
static bool passes_audit(Call *call, Machine *machine)
{
    Limits limits = full_limits(call->api);
    limits.steps = INT64_MAX / 2;
    limits.memory_bytes = SIZE_MAX / 2;
    machine_set_limits(machine, &limits);
    const char *miscounts = machine_audit(machine);
    if (!miscounts)
        return true;
    fprintf(stderr, "pymemd: the reference audit failed after %s:\n%s\n", call->route->path, miscounts);
    return refuse(call, FAULT_INTERNAL_ERROR, "The reference audit failed: %s", miscounts);
}

Outcome query_ask(Call *call, Machine *machine, const Profile *profile, Limits limits)
{
    machine_set_limits(machine, &limits);
    put_profile(call->answer, profile);
    call->arguments.most_events = answer_share(call, call->api->settings.events);
    call->arguments.most_objects = answer_share(call, call->api->settings.objects);
    call->arguments.for_picture = call->format == FORMAT_SVG;
    call->arguments.for_graph = call->format == FORMAT_DOT;
    Ending ending = ENDING_RAN;
    if (!call->route->query->ask(machine, &call->arguments, call->answer)) {
        const Problem *problem = machine_problem(machine);
        bool needs_more = chose(problem->limit, "steps") || chose(problem->limit, "memory");
        if (needs_more ? call_defers(call) : call_is_deferred(call))
            return (Outcome){ENDING_REFUSED};
        ending = ending_of(problem);
        refuse_problem(call, problem);
        put_profile(call->answer, profile);
        if (problem->code == PROBLEM_UNSUPPORTED)
            add_other_lacks(call, profile, &limits);
        if (call_is_deferred(call))
            return (Outcome){ENDING_REFUSED};
    }
    put_caveats(call->answer, machine_caveats(machine));
    Outcome outcome = {ending, machine_program_steps(machine)};
    if (AUDITS && !passes_audit(call, machine))
        outcome.ending = ENDING_REFUSED;
    return outcome;
}

void serve_query(Call *call)
{
    const Profile *profile = call->arguments.python ? call->arguments.python : call->api->default_profile;
    Limits limits = call->arguments.pythons.count ? shared_limits(call) : call_limits(call);
    Machine *machine = machine_open(call->api->model, profile, &limits);
    if (!machine) {
        refuse_for_memory(call);
        return;
    }
    query_ask(call, machine, profile, limits);
    machine_close(machine);
}
