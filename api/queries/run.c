/* /run: what a program prints. */
#include "api/queries/heap.h"
#include "api/queries/query.h"
#include "api/queries/story.h"
#include "api/reply/values.h"

const Parameter run_parameters[] = {
    {PYTHON_PARAMETER},
    {NAMED(code), PARAMETER_SOURCE, .required = true, .takes_body = true},
    {NAMED(mode), CHOICES("script", "repl")},
    {FILES_PARAMETER},
    {STDIN_PARAMETER},
    {NAMED(trace), PARAMETER_FLAG},
    {NAMED(heap), PARAMETER_FLAG},
    {NAMED(step), PARAMETER_COUNT},
    {NAMED(object), PARAMETER_ADDRESS},
    {NAMED(definitions), PARAMETER_FLAG},
    {NAMED(picture), CHOICES("heap", "freelists", "layout")},
    {0},
};

static void put_exception(json_t *entry, const Uncaught *exception)
{
    put_text(entry, "type", exception->type);
    put_chars(entry, "message", exception->message);
    put_position(entry, "line", exception->line);
    if (exception->column)
        put_number(entry, "column", exception->column);
}

static void put_heap(json_t *answer, const RunAnswer *found, const Arguments *arguments)
{
    put_number(answer, "step_count", found->story.total_steps);
    json_t *heap = put_object(answer, "heap");
    put_number(heap, "step", found->snapshot->step);
    put_position(heap, "line", found->snapshot->line);
    put_chars(heap, "stdout", found->snapshot->output);
    put_snapshot(heap, found->snapshot, arguments);
}

static bool ask_run(Machine *machine, const Arguments *arguments, json_t *answer)
{
    bool typed = arguments->mode ? chose(arguments->mode, "repl") : arguments->in_session;
    RunQuery query = {.code = arguments->code, .mode = typed ? RUN_REPL : RUN_SCRIPT, .exits = !arguments->in_session};
    query.files = arguments->files.items;
    query.file_count = arguments->files.count;
    query.input = arguments->input;
    query.most_events = arguments->trace ? (size_t)arguments->most_events : 0;
    SnapshotQuery snapshot = snapshot_query_for(arguments);
    if (arguments->heap || arguments->step.given || arguments->object || arguments->for_picture || arguments->for_graph)
        query.snapshot = &snapshot;
    RunAnswer found;
    if (!machine_run(machine, &query, &found))
        return false;
    put_text(answer, "mode", found.mode == RUN_REPL ? "repl" : "script");
    put_chars(answer, "stdout", found.output);
    put_chars(answer, "stderr", found.error_output);
    put_number(answer, "exit_code", found.exit_code);
    json_t *exceptions = put_array(answer, "exceptions");
    for (size_t index = 0; index < found.exception_count; index++)
        put_exception(append_object(exceptions), &found.exceptions[index]);
    if (arguments->trace)
        put_story(answer, &found.story);
    if (found.snapshot)
        put_heap(answer, &found, arguments);
    return true;
}

const Query run_query = {"run", ask_run};
