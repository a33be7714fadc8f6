/* An article, run on a second interpreter. A refusal spoils that one, so the article then starts again on a fresh one,
 * with the refused statement left out and whatever it touches in doubt. */
#include "query/check/doubts.h"
#include "query/check/judge.h"
#include "query/evaluate.h"

#include <string.h>

/* An eighth of the steps is kept for judging, and a statement leaves a quarter of the rest to those after it. */
enum { JUDGING_SHARE = 8, LATER_SHARE = 4, FEWEST_STEPS = 2000, STEPS_TO_OPEN = 1000, STEPS_A_STATEMENT = 100 };

/* The state of one interpreter's way through the article. Its buffers are that interpreter's. */
typedef struct Pass {
    Machine *machine;
    Doubts doubts;
    Buffer addresses; /* of ShownAddress */
} Pass;

typedef struct Check {
    Machine *machine;
    Plan plan;
    Judge judge;
    Pass pass;
    Claim *claims; /* one for each exchange */
    size_t judged; /* how many exchanges have their claims */
    bool met_limit;

    const Exchange *exchange; /* that is being run */
    Statement *statement;
    Effect effect;
} Check;

static size_t origin_of(const Check *check)
{
    return (size_t)(check->statement - check->plan.statements) + 1;
}

static void doubt_statement(Check *check, const char *reason)
{
    if (!check->statement->doubt)
        check->statement->doubt = keep_string(check->machine, reason);
}

/* The first doubt is the one reported. */
static void doubt_effect(Check *check, size_t origin)
{
    if (check->effect.doubt || check->exchange - check->plan.exchanges < (ptrdiff_t)check->judged)
        return;
    const Statement *cause = &check->plan.statements[origin - 1];
    check->effect.doubt = cause == check->statement ? cause->doubt
                                                    : keep_sentence(check->machine, "It may depend on line %d. %s",
                                                                    cause->source.first_line, cause->doubt);
}

static void spread_doubt(Check *check, const Mentions *mentions, size_t origin, bool ran)
{
    Pass *pass = &check->pass;
    doubt_effect(check, origin);
    doubts_add(pass->machine->vm, &pass->doubts, mentions, origin, ran);
    if (check->statement->source.mode == UNIT_TYPED) {
        pass->doubts.last_value = origin;
        if (!ran)
            doubts_hold_last_value(pass->machine->vm, &pass->doubts, origin);
    }
    check->effect.incomplete |= !ran;
}

static bool is_syntax_error(const Uncaught *raised)
{
    return raised->column || strcmp(raised->type, "SyntaxError") == 0 || strcmp(raised->type, "IndentationError") == 0;
}

/* Code with no prompt is often a fragment, so its failure is no verdict on what follows. */
static void doubt_exception(Check *check, const Mentions *mentions, const Uncaught *raised)
{
    const Exchange *exchange = check->exchange;
    if (!exchange->prompted && (exchange->block->kind == BLOCK_PYTHON || !is_syntax_error(raised)) &&
        !check->statement->doubt)
        check->statement->doubt = keep_sentence(check->machine, "The code there raises %s.", raised->type);
    if (exchange->ipython && mentions->traits & TRAIT_IPYTHON_NAMES && strcmp(raised->type, "NameError") == 0)
        doubt_statement(check, "IPython's own names are not simulated.");
}

/* IPython's `Out` keeps every value that it shows. */
static void keep_in_history(Check *check)
{
    Vm *vm = check->pass.machine->vm;
    vm_keep(vm, retain(vm, vm->last_shown));
    if (!check->statement->doubt)
        check->statement->doubt = "IPython holds references of its own to each value that it has shown.";
    doubts_hold_last_value(vm, &check->pass.doubts, origin_of(check));
}

static bool printed_its_addresses(Check *check, size_t first_shown, size_t printed, const Uncaught *raised)
{
    Vm *vm = check->pass.machine->vm;
    Matcher matcher = {vm->heap, &check->pass.addresses, first_shown};
    Line output = buffer_line(&vm->output);
    output.start += printed;
    return raised || shows_every_address(&matcher, output);
}

/* A traceback is judged by its last line alone. */
static const char *first_doubt(Warnings caveats, bool has_raised)
{
    for (size_t index = 0; index < caveats.count; index++) {
        const char *code = caveats.items[index].code;
        if (!has_raised || (strcmp(code, "library_frames") != 0 && strcmp(code, "error_place") != 0))
            return caveats.items[index].text;
    }
    return NULL;
}

/* True if its outcome is sure. */
static bool simulate(Check *check, const Mentions *mentions, const Uncaught **raised)
{
    Machine *machine = check->pass.machine;
    Vm *vm = machine->vm;
    size_t first_shown = BUFFER_COUNT(&check->pass.addresses, ShownAddress), printed = vm->output.length;
    Source source = check->statement->source;
    source.futures = vm->futures;
    SCRATCH(exceptions, vm->heap);
    buffer_truncate(&vm->heap->caveats, 0);
    check->statement->doubt = NULL;
    run_reporting(machine, &source, &exceptions);
    *raised = exceptions.length ? (const Uncaught *)(const void *)keep_buffer(machine, &exceptions).data : NULL;
    if (!printed_its_addresses(check, first_shown, printed, *raised))
        note_address_used(vm->heap);
    const char *doubt = first_doubt(machine_caveats(machine), *raised != NULL);
    if (doubt)
        doubt_statement(check, doubt);
    if (*raised)
        doubt_exception(check, mentions, *raised);
    return !check->statement->doubt;
}

static void run_statement(Check *check, const Mentions *mentions, Dependence dependence)
{
    Vm *vm = check->pass.machine->vm;
    Doubts *doubts = &check->pass.doubts;
    uintptr_t last_shown = (uintptr_t)vm->last_shown;
    const Uncaught *raised;
    bool sure = simulate(check, mentions, &raised);
    if (raised && !dependence.origin && strcmp(raised->type, "NameError") == 0)
        dependence.origin = doubts->namespace;
    if (raised)
        check->effect.raised = raised;
    if (dependence.origin)
        doubt_effect(check, dependence.origin);
    if (!sure || (dependence.origin && (raised || dependence.degree == DEPENDS_FOR_VALUE))) {
        spread_doubt(check, mentions, sure ? dependence.origin : origin_of(check), true);
    } else if (!raised) {
        doubts_settle(vm, doubts, mentions);
        doubts->last_value = (uintptr_t)vm->last_shown == last_shown ? doubts->last_value : 0;
    }
    if (check->exchange->ipython && (uintptr_t)vm->last_shown != last_shown)
        keep_in_history(check);
}

static void take_statement(Check *check)
{
    Vm *vm = check->pass.machine->vm;
    charge(vm->heap, STEPS_A_STATEMENT);
    Mentions mentions = {{vm->heap}};
    mentions_read(&mentions, source_line(&check->statement->source));
    Dependence dependence = {origin_of(check), DEPENDS_WHOLLY};
    if (!check->statement->refused)
        dependence = doubts_about(vm, &check->pass.doubts, &mentions);
    if (dependence.origin && dependence.degree == DEPENDS_WHOLLY)
        spread_doubt(check, &mentions, dependence.origin, false);
    else
        run_statement(check, &mentions, dependence);
    buffer_free(&mentions.names);
}

static bool answer_exchange(Machine *machine, UNUSED const void *query, void *context)
{
    Check *check = context;
    const Exchange *exchange = check->exchange;
    Vm *vm = machine->vm;
    uint64_t seed_sightings = vm->seed_sightings;
    if (exchange->ipython) /* it does much of its own between two cells */
        heap_unsettle(vm->heap);
    for (size_t index = 0; index < exchange->statement_count; index++) {
        check->statement = &check->plan.statements[exchange->first_statement + index];
        take_statement(check);
        if (exchange->ipython && check->effect.raised)
            break;
    }
    check->effect.seed_seen_now = vm->seed_sightings != seed_sightings;
    check->effect.seed_seen = vm->seed_sightings != 0;
    check->effect.output = buffer_line(&vm->output);
    check->effect.error_output = check->effect.raised ? (Line){"", ""} : buffer_line(&vm->error_output);
    return true;
}

static int64_t steps_to_spare(const Check *check)
{
    const Heap *heap = check->machine->vm->heap;
    return heap->steps_left - heap->budget.steps / JUDGING_SHARE;
}

/* False if it was refused. */
static bool run_exchange(Check *check, const Exchange *exchange)
{
    Pass *pass = &check->pass;
    Budget *budget = &pass->machine->vm->heap->budget;
    budget->steps = steps_to_spare(check) - steps_to_spare(check) / LATER_SHARE;
    check->exchange = exchange;
    check->statement = &check->plan.statements[exchange->first_statement];
    check->effect = (Effect){0};
    check->judge.matcher.first_shown = BUFFER_COUNT(&pass->addresses, ShownAddress);
    bool ran = machine_ask(pass->machine, answer_exchange, NULL, check);
    charge(check->machine->vm->heap, machine_steps_used(pass->machine));
    budget->output_bytes -= pass->machine->vm->output.length + pass->machine->vm->error_output.length;
    return ran;
}

/* Such a problem says nothing about the article. */
static bool is_from_outside(const Problem *problem)
{
    return problem->code == PROBLEM_HOST_MEMORY || problem->code == PROBLEM_INTERRUPTED;
}

/* False if leaving the statement out would not help. */
static bool note_refusal(Check *check)
{
    const Problem *problem = machine_problem(check->pass.machine);
    RefusalKind kind = check->pass.machine->vm->heap->refusal.kind;
    check->met_limit |= kind == REFUSED_STEPS || kind == REFUSED_MEMORY;
    if (is_from_outside(problem) || check->statement->refused ||
        check->exchange - check->plan.exchanges < (ptrdiff_t)check->judged)
        return false;
    check->statement->refused = true;
    check->statement->doubt = kind == REFUSED_STEPS ? "It takes more work than a check may."
                                                    : keep_sentence(check->machine, "Refused: %s.", problem->detail);
    return true;
}

static bool open_pass(Check *check)
{
    charge(check->machine->vm->heap, STEPS_TO_OPEN);
    Machine *machine = machine_open_helper(check->machine);
    if (!machine)
        return false;
    Heap *heap = machine->vm->heap;
    check->pass = (Pass){machine, {.lost_code = {heap}}, {heap}};
    heap->certainty.shown = &check->pass.addresses;
    return true;
}

/* True if there should be another. */
static bool run_pass(Check *check)
{
    for (size_t index = 0; index < check->plan.exchange_count; index++) {
        const Exchange *exchange = &check->plan.exchanges[index];
        if (steps_to_spare(check) < FEWEST_STEPS) {
            check->met_limit = true;
            return false;
        }
        if (!run_exchange(check, exchange))
            return note_refusal(check);
        if (index < check->judged)
            continue;
        if (exchange->prompted)
            check->claims[index] = judge_exchange(&check->judge, exchange, &check->effect);
        check->judged++;
    }
    return false;
}

static void give_up(Check *check)
{
    Effect effect = {{"", ""}, {"", ""}, NULL, "The check ran out of work or memory before this.", true};
    for (size_t index = check->judged; index < check->plan.exchange_count; index++)
        if (check->plan.exchanges[index].prompted)
            check->claims[index] = judge_exchange(&check->judge, &check->plan.exchanges[index], &effect);
}

static bool answer_check(Machine *machine, const void *query, void *answer)
{
    Heap *heap = machine->vm->heap;
    Check check = {machine, plan_check(machine, query)};
    check.judge = (Judge){machine, &check.plan, {heap, &check.pass.addresses, 0, {heap}}, {heap}};
    check.claims = keep_memory(machine, host_allocate_array(heap, check.plan.exchange_count, sizeof(Claim)));
    do {
        if (!open_pass(&check))
            return false;
    } while (run_pass(&check));
    const Problem *problem = machine_problem(machine->helper);
    if (is_from_outside(problem))
        return problem_set(&machine->problem, problem->code, "%s", problem->detail);
    give_up(&check);
    machine_close(machine->helper);
    machine->helper = NULL;
    buffer_free(&check.judge.pairs);
    buffer_free(&check.judge.matcher.pairs);
    *(CheckAnswer *)answer = (CheckAnswer){check.claims, check.plan.exchange_count, check.met_limit};
    return true;
}

bool machine_check(Machine *machine, const CheckQuery *query, CheckAnswer *answer)
{
    return machine_ask(machine, answer_check, query, answer);
}
