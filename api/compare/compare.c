#include "api/compare/compare.h"

#include "api/queries/query.h"
#include "api/render/fields.h"
#include "api/reply/problem.h"
#include "api/reply/values.h"
#include "api/request/words.h"

typedef struct Comparison {
    const char *by;
    json_t *groups, *caveats;
    json_t *keys; /* one for each group */
} Comparison;

/* A chart or a table gives every profile its own steps, so it can merge only those that are equal. */
static const char *grouping_of(const Call *call)
{
    bool merges_steps = call->format == FORMAT_SVG || call->format == FORMAT_CSV;
    if (call->arguments.by && !merges_steps)
        return call->arguments.by;
    return parameter_named(call, (Chars){"by", sizeof "by" - 1})->choices[0];
}

static void copy_field(json_t *to, const json_t *from, const char *name)
{
    json_object_set(to, name, json_object_get(from, name));
}

/* /intern gives its reasons by context, and /run has none. */
static void put_reasons(json_t *member, const json_t *result)
{
    json_t *reasons = put_array(member, "why"), *context;
    json_array_extend(reasons, json_object_get(result, "why"));
    const char *name;
    json_object_foreach (json_object_get(result, "contexts"), name, context) {
        EACH_ITEM (because, json_object_get(context, "why")) {
            json_t *reason = json_deep_copy(because);
            put_text(reason, "context", name);
            json_array_append_new(reasons, reason);
        }
    }
}

static void add_member(json_t *group, const json_t *result)
{
    json_t *member = append_object(json_object_get(group, "members"));
    copy_field(member, result, "python");
    copy_field(member, result, "release");
    copy_field(member, result, "basis");
    copy_field(member, result, "caveats");
    put_reasons(member, result);
}

static json_t *find_group(Comparison *comparison, json_t *answer, bool refused)
{
    const char *kind = refused ? "problem" : "result";
    json_t *key = refused ? problem_key(answer) : result_key(answer, comparison->by);
    EACH_ITEM (known, comparison->keys) {
        json_t *group = json_array_get(comparison->groups, known_index);
        if (json_object_get(group, kind) && json_equal(known, key))
            return group;
    }
    json_array_append_new(comparison->keys, key);
    json_t *group = append_object(comparison->groups);
    put_array(group, "pythons");
    put(group, kind, answer);
    if (!refused)
        put_array(group, "members");
    return group;
}

static bool agree_on(const json_t *first, const json_t *second, const char *name)
{
    return json_equal(json_object_get(first, name), json_object_get(second, name));
}

/* The comparison's own list has each caveat once, with the profiles that raised it. */
static json_t *find_caveat(Comparison *comparison, const json_t *caveat)
{
    EACH_ITEM (known, comparison->caveats)
        if (agree_on(known, caveat, "text") && agree_on(known, caveat, "line"))
            return json_array_get(comparison->caveats, known_index);
    json_t *copy = json_deep_copy(caveat);
    put_array(copy, "pythons");
    return json_array_append_new(comparison->caveats, copy) == 0 ? copy : NULL;
}

static void add_answer(Comparison *comparison, json_t *answer, bool refused)
{
    json_t *name = json_object_get(answer, "python"), *group = find_group(comparison, answer, refused);
    json_array_append(json_object_get(group, "pythons"), name);
    if (!refused)
        add_member(group, answer);
    EACH_ITEM (caveat, json_object_get(answer, "caveats"))
        json_array_append(json_object_get(find_caveat(comparison, caveat), "pythons"), name);
}

/* False if the whole call must be deferred or refused. */
static bool ask_member(Call *call, Comparison *comparison, const Profile *profile)
{
    enum { FIRST_SERVER_STATUS = 500 };
    call->arguments.python = profile;
    call->answer = json_object();
    serve_query(call);
    if (call_is_deferred(call) || call->halt || call->response->status >= FIRST_SERVER_STATUS || scratch_failed())
        return false;
    add_answer(comparison, call->answer, call->response->status >= FIRST_ERROR_STATUS);
    *call->response = (Response){.status = STATUS_OK};
    return true;
}

/* A mistake in the request is no difference between versions. */
static bool refuse_shared_mistake(Call *call, const json_t *groups)
{
    json_t *problem = json_object_get(json_array_get(groups, 0), "problem");
    if (json_array_size(groups) > 1 || !chars_equal(answer_chars(problem, "code"), "bad_request"))
        return false;
    call->answer = problem;
    *call->response =
        (Response){.status = (int)answer_number(problem, "status"), .problem_code = fault_code(FAULT_BAD_REQUEST)};
    return true;
}

void serve_comparison(Call *call)
{
    Comparison comparison = {grouping_of(call), json_array(), json_array(), json_array()};
    for (size_t index = 0; index < call->arguments.pythons.count; index++)
        if (!ask_member(call, &comparison, call->arguments.pythons.items[index]))
            return;
    if (refuse_shared_mistake(call, comparison.groups))
        return;
    call->answer = json_object();
    put_text(call->answer, "by", comparison.by);
    put(call->answer, "groups", comparison.groups);
    put(call->answer, "caveats", comparison.caveats);
}
