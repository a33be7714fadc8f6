#include "api/queries/lacking.h"

#include "api/render/fields.h"
#include "api/reply/problem.h"
#include "api/reply/values.h"

#include <string.h>

static bool ends_with_name(const char *detail, const char *name)
{
    const char *space = strrchr(detail, ' ');
    return space && strcmp(space + 1, name) == 0;
}

/* Gives them in words too. */
static const char *put_names(json_t *problem, const LackingAnswer *found)
{
    json_t *entries = put_array(problem, "also_unsupported");
    const char *listed = "";
    for (const Lacking *lack = found->items; lack && lack < found->items + found->count; lack++) {
        if (ends_with_name(answer_text(problem, "detail"), lack->name))
            continue;
        json_t *entry = append_object(entries);
        put_text(entry, "name", lack->name);
        put_number(entry, "line", lack->line);
        listed = list_with(listed, scratch_format("%s (line %d)", lack->name, lack->line));
    }
    return listed;
}

void add_other_lacks(Call *call, const Profile *profile, const Limits *limits)
{
    const Arguments *arguments = &call->arguments;
    bool typed = arguments->mode ? chose(arguments->mode, "repl") : arguments->in_session;
    RunQuery query = {arguments->code.data ? arguments->code : arguments->setup, typed ? RUN_REPL : RUN_SCRIPT};
    Machine *machine = query.code.data ? machine_open(call->api->model, profile, limits) : NULL;
    LackingAnswer found = {0};
    if (machine && !machine_lacking(machine, &query, &found) &&
        machine_problem(machine)->code == PROBLEM_LIMIT_EXCEEDED)
        call_defers(call);
    const char *listed = put_names(call->answer, &found);
    machine_close(machine);
    const char *link = scratch_format("%s/assets/supported.txt", call->api->settings.base_path);
    put_text(call->answer, "supported", link);
    with_hint(call, scratch_format("%s%s%s%s %s lists what it does model.", answer_text(call->answer, "hint"),
                                   *listed ? " Nor does it model " : "", listed, *listed ? "." : "", link));
}
