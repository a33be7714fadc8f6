#include "api/reply/problem.h"

#include "api/halting.h"
#include "api/reply/values.h"

#include <stdio.h>

/* Seconds: about as long as the longest request. */
#define RETRY_AFTER "5"

/* With the type about:blank, RFC 9457 wants the status's own phrase as the title. */
static const struct {
    const char *code;
    int status;
    const char *title;
} faults[] = {
    [FAULT_BAD_REQUEST] = {"bad_request", 400, "Bad Request"},
    [FAULT_ABANDONED] = {"abandoned", 400, "Bad Request"},
    [FAULT_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [FAULT_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [FAULT_CONFLICT] = {"conflict", 409, "Conflict"},
    [FAULT_TOO_LARGE] = {"too_large", 413, "Content Too Large"},
    [FAULT_URL_TOO_LONG] = {"too_large", 414, "URI Too Long"},
    [FAULT_HEADERS_TOO_LARGE] = {"too_large", 431, "Request Header Fields Too Large"},
    [FAULT_UNSUPPORTED] = {"unsupported", 422, "Unprocessable Content"},
    [FAULT_LIMIT_EXCEEDED] = {"limit_exceeded", 422, "Unprocessable Content"},
    [FAULT_SESSION_FULL] = {"session_full", 422, "Unprocessable Content"},
    [FAULT_SYNTAX_ERROR] = {"syntax_error", 422, "Unprocessable Content"},
    [FAULT_PYTHON_ERROR] = {"python_error", 422, "Unprocessable Content"},
    [FAULT_NO_CLAIMS] = {"no_claims", 422, "Unprocessable Content"},
    [FAULT_CLAIM_FAILED] = {"claim_failed", 422, "Unprocessable Content"},
    [FAULT_INTERNAL_ERROR] = {"internal_error", 500, "Internal Server Error"},
    [FAULT_BUSY] = {"busy", 503, "Service Unavailable"},
};

static const Fault fault_of_problem[] = {
    [PROBLEM_NONE] = FAULT_INTERNAL_ERROR,       [PROBLEM_BAD_REQUEST] = FAULT_BAD_REQUEST,
    [PROBLEM_UNSUPPORTED] = FAULT_UNSUPPORTED,   [PROBLEM_LIMIT_EXCEEDED] = FAULT_LIMIT_EXCEEDED,
    [PROBLEM_SYNTAX_ERROR] = FAULT_SYNTAX_ERROR, [PROBLEM_PYTHON_ERROR] = FAULT_PYTHON_ERROR,
    [PROBLEM_HOST_MEMORY] = FAULT_BUSY,
};

const char *fault_code(Fault fault)
{
    return faults[fault].code;
}

bool refuse(Call *call, Fault fault, const char *format, ...)
{
    response_release(call->response);
    *call->response = (Response){.status = faults[fault].status, .problem_code = faults[fault].code};
    if (fault == FAULT_BUSY)
        set_header(call->response, "Retry-After", RETRY_AFTER);

    call->answer = json_object();
    put_text(call->answer, "type", "about:blank");
    put_text(call->answer, "title", faults[fault].title);
    put_number(call->answer, "status", faults[fault].status);
    put_text(call->answer, "code", faults[fault].code);
    va_list arguments;
    va_start(arguments, format);
    put_text(call->answer, "detail", scratch_format_list(format, arguments));
    va_end(arguments);
    return false;
}

bool refuse_parameter(Call *call, Fault fault, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    refuse(call, fault, "Parameter '%s' %s", name, scratch_format_list(format, arguments));
    va_end(arguments);
    put_text(call->answer, "parameter", name);
    return false;
}

bool refuse_problem(Call *call, const Problem *problem)
{
    if (problem->code == PROBLEM_INTERRUPTED)
        refuse_halted(call);
    else
        refuse(call, fault_of_problem[problem->code], "%s", problem->detail);
    put_text_if_any(call->answer, "hint", problem->hint);
    put_text_if_any(call->answer, "limit", problem->limit);
    put_text_if_any(call->answer, "exception", problem->exception);
    put_text_if_any(call->answer, "parameter", problem->parameter);
    if (problem->line)
        put_number(call->answer, "line", problem->line);
    if (problem->column)
        put_number(call->answer, "column", problem->column);
    if (problem->output.data)
        put_chars(call->answer, "stdout", problem->output);
    return false;
}

bool refuse_for_memory(Call *call)
{
    return refuse(call, FAULT_BUSY, "The server is out of memory.");
}

bool refuse_for_scratch(Call *call, ScratchFailure failure)
{
    if (failure != SCRATCH_IS_OVER_OWN)
        return refuse_for_memory(call);
    refuse(call, FAULT_LIMIT_EXCEEDED, "the answer needs more memory than this server has for one");
    put_text(call->answer, "limit", "answer");
    return with_hint(call, "Print less, ask for fewer versions, or leave out `trace` and `heap`.");
}

bool refuse_shortage(Call *call, Refusal refusal)
{
    static const char *const shortages[REFUSAL_COUNT] = {
        [REFUSAL_CONNECTIONS] = "The server has as many connections as it allows, in all or from this address.",
        [REFUSAL_TRANSIT] = "The server has no room for more large requests or replies just now.",
        [REFUSAL_QUEUE] = "The server has no room for more long work just now.",
        [REFUSAL_STOPPING] = "The server is stopping.",
    };
    return refuse(call, FAULT_BUSY, "%s", shortages[refusal]);
}

bool with_hint(Call *call, const char *hint)
{
    put_text(call->answer, "hint", hint);
    return false;
}

void set_header(Response *response, const char *name, const char *value)
{
    response->header = name;
    snprintf(response->header_value, sizeof response->header_value, "%s", value);
}

const char *list_with(const char *list, const char *item)
{
    return *list ? scratch_format("%s, %s", list, item) : item;
}
