#include "daemon/http/listener.h"

#include "daemon/http/address.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/un.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

static bool fail(const char *address, const char *reason)
{
    fprintf(stderr, "pymemd: cannot listen on %s: %s\n", address, reason);
    return false;
}

/* -1 with errno. The IPv6 wildcard takes IPv4 too, whatever the host's default is. */
static int listen_on(const struct addrinfo *place)
{
    int listener = socket(place->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0)
        return -1;
    const int yes = 1, no = 0;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        (place->ai_family != AF_INET6 || setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no) == 0) &&
        bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    int reason = errno;
    close(listener);
    errno = reason;
    return -1;
}

/* On the first place of that family, or of any, that this host has. -1 with errno. */
static int listen_on_first(const struct addrinfo *places, int family)
{
    errno = EAFNOSUPPORT;
    for (; places; places = places->ai_next) {
        if (family != AF_UNSPEC && places->ai_family != family)
            continue;
        int listener = listen_on(places);
        if (listener >= 0 || (errno != EAFNOSUPPORT && errno != EADDRNOTAVAIL))
            return listener;
    }
    return -1;
}

static bool open_own(Listeners *listeners, const char *text)
{
    Address address;
    struct addrinfo *places;
    const char *mistake = address_parse(&address, text);
    if (mistake || (mistake = address_resolve(&address, true, &places)))
        return fail(text, mistake);
    int listener = listen_on_first(places, address.is_everywhere ? AF_INET6 : AF_UNSPEC);
    if (listener < 0 && address.is_everywhere)
        listener = listen_on_first(places, AF_INET);
    if (listener < 0)
        fail(text, strerror(errno));
    else
        listeners->sockets[listeners->count++] = listener;
    freeaddrinfo(places);
    return listener >= 0;
}

static bool adopt(Listeners *listeners, int count)
{
    const char *subject = "the sockets from systemd";
    if (count < 0 || count > MOST_LISTENERS)
        return fail(subject, count < 0 ? strerror(-count) : "there are too many");
    for (int socket = SD_LISTEN_FDS_START; socket < SD_LISTEN_FDS_START + count; socket++) {
        if (sd_is_socket(socket, AF_UNSPEC, SOCK_STREAM, true) <= 0)
            return fail(subject, "each must come from ListenStream=, with Accept=no");
        fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) | O_NONBLOCK);
        listeners->sockets[listeners->count++] = socket;
    }
    return true;
}

bool listeners_open(Listeners *listeners, const char *address)
{
    *listeners = (Listeners){0};
    int passed = sd_listen_fds(false);
    return passed ? adopt(listeners, passed) : open_own(listeners, address);
}

static void announce(int listener, const char *base_path)
{
    struct sockaddr_storage bound = {0};
    socklen_t length = sizeof bound;
    char host[NI_MAXHOST], port[NI_MAXSERV];
    if (getsockname(listener, (struct sockaddr *)&bound, &length) != 0)
        return;
    bool brackets = bound.ss_family == AF_INET6;
    if (bound.ss_family == AF_UNIX)
        printf("pymemd: listening on unix:%s\n", ((struct sockaddr_un *)&bound)->sun_path);
    else if (getnameinfo((struct sockaddr *)&bound, length, host, sizeof host, port, sizeof port,
                         NI_NUMERICHOST | NI_NUMERICSERV) == 0)
        printf("pymemd: listening on http://%s%s%s:%s%s\n", brackets ? "[" : "", host, brackets ? "]" : "", port,
               base_path);
}

void listeners_announce(const Listeners *listeners, const char *base_path)
{
    for (int index = 0; index < listeners->count; index++)
        announce(listeners->sockets[index], base_path);
    fflush(stdout);
}

void listeners_close(Listeners *listeners)
{
    while (listeners->count)
        close(listeners->sockets[--listeners->count]);
}
