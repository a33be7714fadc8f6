#include "api/halting.h"

#include "api/queries/query.h"
#include "api/reply/caching.h"
#include "api/reply/problem.h"
#include "api/reply/values.h"
#include "api/routes.h"

#include <inttypes.h>

/* In microseconds. A quick call's steps should take a few thousand. */
enum { QUICK_TIME = 100000, ONE_SECOND = 1000000 };

static Outlook outlook_of(const Call *call)
{
    const Overseer *overseer = &call->request->overseer;
    return overseer->look ? overseer->look(overseer->context) : (Outlook){0};
}

static int64_t budgets_of(const Call *call)
{
    return call->arguments.pythons.count ? SHARED_BUDGETS : 1;
}

void halting_start_clock(Call *call)
{
    int64_t allowed = call_is_quick(call) ? QUICK_TIME : call->api->settings.cpu_seconds * ONE_SECOND;
    call->cpu_deadline = outlook_of(call).cpu_time + allowed * budgets_of(call);
}

void halting_stop_clock(Call *call)
{
    call->cpu_deadline = INT64_MAX;
}

/* A session's work outlasts its client: the input may be counted on, and a stop would cost the heap. */
bool halting_interrupts(void *context)
{
    Call *call = context;
    Outlook outlook = outlook_of(call);
    if (outlook.must_stop)
        call->halt = HALT_STOPPING;
    else if (outlook.client_has_left && route_is_stateless(call->route))
        call->halt = HALT_ABANDONED;
    else if (outlook.cpu_time > call->cpu_deadline && !call_defers(call))
        call->halt = HALT_OVERDUE;
    return call->halt || call_is_deferred(call);
}

bool refuse_halted(Call *call)
{
    if (call->halt == HALT_OVERDUE) {
        refuse(call, FAULT_LIMIT_EXCEEDED,
               "the program needs more than the %" PRId64 " s of processor time that one request may take",
               call->api->settings.cpu_seconds * budgets_of(call));
        put_text(call->answer, "limit", "time");
    } else if (call->halt == HALT_ABANDONED) {
        refuse(call, FAULT_ABANDONED, "The client closed the connection before the answer was ready.");
        with_hint(call, "To shut down only the sending side and still be answered, use HTTP/1.1.");
    } else {
        refuse_shortage(call, REFUSAL_STOPPING);
    }
    /* The same request may fare better another time. */
    call->response->cache_control = CACHE_NEVER;
    return false;
}
