/* A stored history: a record on each line, and the profile's name as the options. It is stored with the head that its
 * records lead to, and then read, replayed, extended and forked. */
#include "api/scratch.h"
#include "api/sessions/session.h"
#include "tests/fuzz/targets/client.h"

#include <time.h>

enum { MOST_RECORDS = 12, LIFETIME_SECONDS = 3600 };

/* A record's count of steps is its permit to take them, so one that claims too many would be slow by right. */
static bool is_affordable(Chars text)
{
    Record record;
    bool affordable = !record_read(text, &record) || record.usage.steps <= FUZZ_STEPS / REPLAY_MARGIN;
    scratch_reset();
    return affordable;
}

static void send_and_forget(const char *method, const Digest *id, const char *path, const char *body)
{
    Response response = send_to_session(method, id, path, body);
    response_release(&response);
}

int64_t fuzz_history(Chars input)
{
    static const Digest id = {"0123456789abcdef0123456789abcdef"};
    delete_session(&id);
    Chars records[MOST_RECORDS], python = take_options(&input);
    History history = {history_key_of(&id), .expires_at = time(NULL) + LIFETIME_SECONDS, .head = EMPTY_HEAD,
                       .tail = records};
    snprintf(history.python, sizeof history.python, "%.*s", SHOWN(python));
    while (input.length && history.seq < MOST_RECORDS) {
        Chars record = take_until(&input, "\n");
        if (record.length == 0 || !is_affordable(record))
            continue;
        history.head = digest_of(history.head.digits, record);
        records[history.tail_length++] = record;
        history.seq++;
    }
    if (the_store()->create(the_store(), &(StoreVisit){0}, &history) != STORE_DONE)
        finding("the store did not take a history");
    send_and_forget("GET", &id, "", NULL);
    send_and_forget("POST", &id, "/run", "print(sorted(globals()))");
    check_fork(&id);
    return (history.seq + 1) * REQUEST_STEPS;
}
