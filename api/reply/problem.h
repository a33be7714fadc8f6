/* Refusals, as RFC 9457 problems. Each function that returns a bool returns false, so that a caller can return it. */
#pragma once

#include "api/call.h"
#include "api/scratch.h"

enum {
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_NO_CONTENT = 204,
    STATUS_FOUND = 302,
    STATUS_NOT_MODIFIED = 304,
    STATUS_BAD_REQUEST = 400,
    STATUS_NOT_FOUND = 404,
    STATUS_UNPROCESSABLE = 422,
    FIRST_ERROR_STATUS = STATUS_BAD_REQUEST,
};

typedef enum Fault {
    FAULT_BAD_REQUEST,
    FAULT_ABANDONED,
    FAULT_NOT_FOUND,
    FAULT_METHOD_NOT_ALLOWED,
    FAULT_CONFLICT,
    FAULT_TOO_LARGE,
    FAULT_URL_TOO_LONG,
    FAULT_HEADERS_TOO_LARGE,
    FAULT_UNSUPPORTED,
    FAULT_LIMIT_EXCEEDED,
    FAULT_SESSION_FULL,
    FAULT_SYNTAX_ERROR,
    FAULT_PYTHON_ERROR,
    FAULT_NO_CLAIMS,
    FAULT_CLAIM_FAILED,
    FAULT_INTERNAL_ERROR,
    FAULT_BUSY,
    FAULT_COUNT,
} Fault;

const char *fault_code(Fault fault);

/* These replace the call's answer. */
bool refuse(Call *call, Fault fault, const char *format, ...) PRINTF_FORMAT(3);
bool refuse_problem(Call *call, const Problem *problem);
bool refuse_for_memory(Call *call);
bool refuse_for_scratch(Call *call, ScratchFailure failure);
bool refuse_shortage(Call *call, Refusal refusal); /* one of those that are a 503 */

/* The detail reads "Parameter 'NAME' " and then the format. */
bool refuse_parameter(Call *call, Fault fault, const char *name, const char *format, ...) PRINTF_FORMAT(4);

/* Adds advice to the problem. */
bool with_hint(Call *call, const char *hint);

void set_header(Response *response, const char *name, const char *value);

/* "a, b" from "a" and "b", for messages. */
const char *list_with(const char *list, const char *item);
