#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem */
#include "tests/fuzz/targets/client.h"

#include "api/scratch.h"
#include "daemon/stores/stores.h"

#include <jansson.h>
#include <string.h>
#include <unistr.h>

enum { MOST_EVENTS = 300, MOST_OBJECTS = 60, TARGET_BYTES = 100 };

Store *the_store(void)
{
    static Store *store;
    const ApiSettings *settings = &api_default_settings;
    return store ? store
                 : (store =
                        store_open("memory", (StoreTotals){settings->sessions, settings->store_bytes}, &(bool){false}));
}

static Api *the_api(void)
{
    static Api *api;
    if (api)
        return api;
    ApiSettings settings = api_default_settings;
    settings.steps = settings.replay_steps = FUZZ_STEPS;
    settings.heap_bytes = FUZZ_HEAP_BYTES;
    settings.output_bytes = FUZZ_OUTPUT_BYTES;
    settings.events = MOST_EVENTS;
    settings.objects = MOST_OBJECTS;
    return api = api_new(&settings, the_store(), &(Problem){0});
}

static bool body_has(const Response *response, const char *text)
{
    return response->body && memmem(response->body, response->length, text, strlen(text));
}

/* In scratch memory, which the next request frees. */
static json_t *body_as_json(const Response *response)
{
    return json_loadb(response->body, response->length, JSON_ALLOW_NUL, NULL);
}

/* XML allows almost none of them, and a terminal would obey them. */
static bool has_control_character(const char *text, size_t length)
{
    for (size_t index = 0; index < length; index++)
        if ((unsigned char)text[index] < ' ' && !(text[index] && strchr("\t\n\r", text[index])))
            return true;
    return false;
}

static const char *fault_in_body(const Response *response)
{
    if (u8_check((const uint8_t *)response->body, response->length))
        return "is not UTF-8";
    if (strstr(response->content_type, "json"))
        return body_as_json(response) ? NULL : "is not JSON";
    if (strstr(response->content_type, "svg") && body_has(response, "<script"))
        return "has a script";
    return has_control_character(response->body, response->length) ? "has a control character" : NULL;
}

static const char *fault_in(const Response *response)
{
    if (response->status >= 500 && !body_has(response, "stored history of this session is damaged"))
        return "blames the server";
    if ((response->status >= 400) != (response->problem_code != NULL))
        return "has a status that disagrees with its problem";
    if (response->header && strpbrk(response->header_value, "\r\n"))
        return "has a line break in a header";
    return response->body && !response->body_is_static ? fault_in_body(response) : NULL;
}

Response send_request(const Request *request)
{
    Response response;
    Lane lane = LANE_HTTP;
    for (Lane later; (later = api_respond(the_api(), lane, request, &response)) != lane; lane = later)
        if (later < lane || later >= LANE_COUNT)
            finding("a request moved from lane %d to lane %d", lane, later);
    const char *fault = fault_in(&response);
    if (fault)
        finding("the response %s: %d %.*s", fault, response.status, (int)response.length, response.body);
    scratch_reset();
    return response;
}

Response send_to_session(const char *method, const Digest *id, const char *path, const char *body)
{
    char target[TARGET_BYTES];
    snprintf(target, sizeof target, "/sessions/%s%s", id->digits, path);
    return send_request(&(Request){method, target, "text/plain", {body ? body : "", body ? strlen(body) : 0}});
}

bool created_session(const Response *response, Digest *id)
{
    return response->status == 201 &&
           digest_parse((Chars){strrchr(response->header_value, '/') + 1, DIGEST_DIGITS}, id);
}

static json_t *timeless(const Response *response)
{
    json_t *answer = body_as_json(response);
    json_object_del(answer, "expires_at");
    return answer;
}

static void compare_sessions(const Digest *id, const Digest *copy, const char *path)
{
    Response live = send_to_session("GET", id, path, NULL), replayed = send_to_session("GET", copy, path, NULL);
    if (live.status == 200 && replayed.status == 200 && !json_equal(timeless(&live), timeless(&replayed)))
        finding("a fork differs. Live:\n%.*s\nReplayed:\n%.*s", (int)live.length, live.body, (int)replayed.length,
                replayed.body);
    scratch_reset();
    response_release(&live);
    response_release(&replayed);
}

void check_fork(const Digest *id)
{
    Response forked = send_to_session("POST", id, "/fork", NULL);
    Digest copy;
    if (created_session(&forked, &copy)) {
        compare_sessions(id, &copy, "/heap");
        compare_sessions(id, &copy, "/freelists");
        delete_session(&copy);
    }
    response_release(&forked);
}

void delete_session(const Digest *id)
{
    Response response = send_to_session("DELETE", id, "", NULL);
    response_release(&response);
}
