/* What each comparison can be grouped by. */
#include "api/compare/compare.h"
#include "api/queries/query.h"
#include "api/render/fields.h"

#define COMPARING(parameters, ...)                                                                                     \
    {                                                                                                                  \
        {PYTHONS_PARAMETER}, {NAMED(by), CHOICES(__VA_ARGS__)},                                                        \
        {                                                                                                              \
            .more = (parameters) + 1                                                                                   \
        }                                                                                                              \
    }

const Parameter compare_sizeof_parameters[] = COMPARING(sizeof_parameters, "size", "deep_size", "allocated",
                                                        "deep_allocated", "length", "capacity", "origin", "type");
const Parameter compare_growth_parameters[] = COMPARING(growth_parameters, "steps", "capacity", "final");
const Parameter compare_intern_parameters[] =
    COMPARING(intern_parameters, "same", "script", "repl", "line", "functions");
const Parameter compare_run_parameters[] = COMPARING(run_parameters, "stdout", "stderr", "exceptions", "exit_code");
const Parameter compare_estimate_parameters[] = COMPARING(estimate_parameters, "resident", "per_item", "peak", "bytes");

static void add_field(json_t *key, const json_t *object, const char *name)
{
    json_t *value = json_object_get(object, name);
    json_array_append(key, value ? value : json_null());
}

static void add_verdicts(json_t *key, json_t *contexts, const char *by)
{
    const char *name;
    json_t *context;
    json_object_foreach (contexts, name, context) {
        if (chose(by, "same") || chose(by, name))
            add_field(key, context, "same");
    }
}

json_t *result_key(const json_t *result, const char *by)
{
    json_t *key = json_array();
    add_field(key, result, by);
    add_verdicts(key, json_object_get(result, "contexts"), by);
    if (chose(by, "steps"))
        add_field(key, result, "final");
    if (chose(by, "stdout"))
        EACH_ITEM (exception, json_object_get(result, "exceptions"))
            add_field(key, exception, "type");
    if (chose(by, "capacity"))
        EACH_ITEM (step, json_object_get(result, "steps")) {
            add_field(key, step, "length");
            add_field(key, step, "capacity");
        }
    return key;
}

json_t *problem_key(const json_t *problem)
{
    static const char *const names[] = {"code", "detail", "parameter", "line", "stdout", NULL};
    json_t *key = json_array();
    for (const char *const *name = names; *name; name++)
        add_field(key, problem, *name);
    return key;
}
