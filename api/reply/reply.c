#include "api/reply/reply.h"

#include "api/reply/hints.h"
#include "api/reply/problem.h"
#include "api/routes.h"

#include <string.h>

enum { INDENT = 2, REAL_DIGITS = 15, USUAL_BODY_BYTES = 4096 };

/* A picture that is opened as a page can load and run nothing. */
#define PICTURE_POLICY "default-src 'none'; sandbox"

static int add_json_piece(const char *text, size_t length, void *body)
{
    buffer_add_bytes(body, text, length);
    return 0;
}

/* Returns the content type, or NULL on failure. */
static const char *render(Call *call, Buffer *body)
{
    Response *response = call->response;
    bool refused = response->status >= FIRST_ERROR_STATUS;
    Format format = refused ? format_for_problem(call) : call->format;
    response->follows_accept |= refused || (call->route && call->route->renderers);
    if (format == FORMAT_SVG)
        response->security_policy = PICTURE_POLICY;
    add_hint(call);
    if (format != FORMAT_JSON) {
        (refused ? problem_renderers : call->route->renderers)[format](body, call->answer);
        return format_content_type(format);
    }
    size_t flags = JSON_REAL_PRECISION(REAL_DIGITS) | (call->arguments.pretty ? JSON_INDENT(INDENT) : JSON_COMPACT);
    if (json_dump_callback(call->answer, add_json_piece, body, flags) != 0)
        return NULL;
    buffer_add(body, "\n");
    return refused ? "application/problem+json" : format_content_type(format);
}

static bool write_body(Call *call)
{
    Response *response = call->response;
    Buffer body = {0};
    buffer_reserve(&body, USUAL_BODY_BYTES);
    if (call->text)
        buffer_add(&body, call->text);
    const char *content_type = call->text ? format_content_type(FORMAT_TEXT) : render(call, &body);
    response->body = content_type && !scratch_failed() ? scratch_take(body.data, body.length + 1) : NULL;
    if (!response->body)
        return false;
    response->length = body.length;
    response->content_type = content_type;
    return true;
}

static bool hold_body(Call *call)
{
    const Overseer *overseer = call->request ? &call->request->overseer : &(Overseer){0};
    return call->response->body_is_static || !overseer->holds_reply ||
           overseer->holds_reply(overseer->context, call->response->length) || refuse_shortage(call, REFUSAL_TRANSIT);
}

bool reply_prepare(Call *call)
{
    return call->response->body || write_body(call) ? hold_body(call) : refuse_for_memory(call);
}

void reply_write(Call *call)
{
    if (call->response->status == STATUS_NO_CONTENT || reply_prepare(call) || write_body(call))
        return;
    ScratchFailure failure = scratch_failure();
    scratch_reset();
    call->was_crowded_out = failure == SCRATCH_IS_OVER_TOTAL && !call->may_have_written;
    /* If even this cannot be written, the status goes out with no body. */
    Call refusal = {call->api, .response = call->response};
    refuse_for_scratch(&refusal, failure);
    write_body(&refusal);
}
