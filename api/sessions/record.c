#include "api/sessions/record.h"

#include "api/queries/query.h"
#include "api/reply/values.h"
#include "api/scratch.h"

#include <string.h>

static const Route stored_queries[] = {
    {"run", .parameters = run_parameters, .query = &run_query},
    {"sizeof", .parameters = sizeof_parameters, .query = &sizeof_query},
    {"growth", .parameters = growth_parameters, .query = &growth_query},
    {"intern", .parameters = intern_parameters, .query = &intern_query},
    {0},
};

/* Both lists are part of the stored format. The other parameters only choose how an answer is shown. */
static const char *const kept_parameters[] = {"code", "mode", "expr", "setup", "type",  "start", "n",
                                              "op",   "keys", "a",    "b",     "files", "stdin", NULL};
static const char *const digested_fields[] = {"stdout", "exceptions", "exception", "size", "address", "final", NULL};

static json_t *only(const json_t *object, const char *const *keys)
{
    json_t *part = json_object();
    for (; *keys; keys++) {
        json_t *value = json_object_get(object, *keys);
        if (value)
            json_object_set_nocheck(part, *keys, value);
    }
    return part;
}

static Chars compact(const json_t *value)
{
    const char *text = json_dumps(value, JSON_COMPACT);
    return (Chars){text, text ? strlen(text) : 0};
}

Digest output_digest(const json_t *answer)
{
    return digest_of("", compact(only(answer, digested_fields)));
}

Chars record_write(const Call *call, Usage usage)
{
    json_t *record = json_object();
    put_text(record, "query", call->route->query->name);
    put(record, "parameters", only(call->given, kept_parameters));
    put_text(record, "release", PYMEMD_VERSION);
    put(record, "source_bytes", json_integer(usage.source_bytes));
    put(record, "steps", json_integer(usage.steps));
    put_text(record, "output", output_digest(call->answer).digits);
    Chars text = compact(record);
    return scratch_failed() ? (Chars){0} : text;
}

bool record_read(Chars text, Record *record)
{
    const char *query;
    json_int_t source_bytes, steps;
    if (json_unpack(json_loadb(text.data, text.length, JSON_ALLOW_NUL, NULL), "{s:s, s:o, s:s, s:I, s:I, s:s}", "query",
                    &query, "parameters", &record->parameters, "release", &record->release, "source_bytes",
                    &source_bytes, "steps", &steps, "output", &record->output) != 0)
        return false;
    record->usage = (Usage){source_bytes, steps};
    record->route = stored_queries;
    while (record->route->query && strcmp(record->route->query->name, query) != 0)
        record->route++;
    bool is_plausible = source_bytes >= 0 && source_bytes <= LARGEST_SETTING && steps >= 0 && steps <= LARGEST_SETTING;
    return record->route->query && is_plausible && !scratch_failed();
}
