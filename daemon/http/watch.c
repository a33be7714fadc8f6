#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for POLLRDHUP */
#include "daemon/http/watch.h"

#include "daemon/clock.h"

#include <poll.h>
#include <sys/socket.h>

#define PERIOD (10 * MILLISECOND)

void watch_begin(Watch *watch, bool has_waited)
{
    watch->next_look = has_waited ? 0 : clock_read(CLOCK_MONOTONIC_COARSE) + PERIOD;
    watch->cpu_start = watch->outlook.cpu_time = 0;
}

/* A client that has closed its socket looks like one that has only finished sending, until something is sent to it:
 * then it resets the connection. HTTP/1.1 has a reply that can be sent at any time. */
static bool client_has_left(Watch *watch)
{
    static const char interim[] = "HTTP/1.1 100 Continue\r\n\r\n";
    struct pollfd link = {watch->socket, POLLRDHUP | POLLOUT};
    if (poll(&link, 1, 0) <= 0 || link.revents == POLLOUT)
        return false;
    if (link.revents & (POLLHUP | POLLERR) || !watch->takes_interim_reply)
        return true;
    if (!watch->was_probed && link.revents & POLLOUT)
        watch->was_probed = send(watch->socket, interim, sizeof interim - 1, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
    return false;
}

Outlook watch_look(Watch *watch)
{
    int64_t now = clock_read(CLOCK_MONOTONIC_COARSE);
    if (now < watch->next_look)
        return watch->outlook;
    watch->next_look = now + PERIOD;
    int64_t cpu_time = clock_read(CLOCK_THREAD_CPUTIME_ID);
    if (!watch->cpu_start)
        watch->cpu_start = cpu_time;
    return watch->outlook = (Outlook){cpu_time - watch->cpu_start, client_has_left(watch)};
}
