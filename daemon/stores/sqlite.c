/* Sessions in SQLite, in a file or in memory. One connection serves all threads, an operation at a time. */
#include "daemon/stores/sqlite_file.h"
#include "daemon/stores/stores.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef enum StatementId {
    BEGIN_READING,
    BEGIN_WRITING,
    COMMIT,
    ROLL_BACK,
    FIND_SESSION,
    FIND_RECORDS,
    FIND_TOTALS,
    FIND_EXPIRED,
    ADD_SESSION,
    ADD_RECORD,
    ADD_TO_TOTALS,
    ADVANCE_SESSION,
    REMOVE_SESSION,
    REMOVE_EXPIRED,
    STATEMENT_COUNT,
} StatementId;

static const char *const statement_texts[STATEMENT_COUNT] = {
    [BEGIN_READING] = "BEGIN",
    [BEGIN_WRITING] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ROLL_BACK] = "ROLLBACK",
    [FIND_SESSION] = "SELECT id, python, expires_at, seq, head FROM sessions WHERE key = ?",
    [FIND_RECORDS] = "SELECT record FROM records WHERE id > ? AND id <= ? ORDER BY id",
    [FIND_TOTALS] = "SELECT sessions, bytes FROM totals",
    [FIND_EXPIRED] = "SELECT 1 FROM sessions WHERE expires_at < ?",
    [ADD_SESSION] = "INSERT INTO sessions (key, python, expires_at, seq, head, bytes) VALUES (?, ?, 0, 0, '', 0)",
    [ADD_RECORD] = "INSERT INTO records VALUES (?, ?)",
    [ADD_TO_TOTALS] = "UPDATE totals SET sessions = sessions + ?, bytes = bytes + ?",
    [ADVANCE_SESSION] = "UPDATE sessions SET expires_at = ?, seq = ?, head = ?, bytes = bytes + ? WHERE id = ?",
    [REMOVE_SESSION] = "DELETE FROM sessions WHERE key = ?",
    [REMOVE_EXPIRED] = ("DELETE FROM sessions WHERE id IN"
                        " (SELECT id FROM sessions WHERE expires_at < ? LIMIT " DIGITS_OF(EXPIRY_BATCH) ")"),
};

#define PAUSE_BETWEEN_TRIES MILLISECOND

/* The lock is held only for real work, which is waited for a little even when a request's time is up. */
#define LEAST_WAIT_FOR_LOCK (10 * MILLISECOND)

/* What was deleted stays readable in the write-ahead log until that is emptied. */
#define LOG_LIFETIME (3 * SECOND)
enum { MILLISECONDS_FOR_OTHERS = 50 };

typedef struct SqliteStore {
    Store store;
    atomic_bool has_stalled;
    int64_t log_emptied_at;
    pthread_mutex_t lock;
    SqliteFile file;
    sqlite3_stmt *statements[STATEMENT_COUNT];

    /* Of the operation under way. After a failure its other statements do nothing, so only its end needs a check. */
    sqlite3_stmt *current;
    int failure; /* SQLite's extended code, or 0 */
} SqliteStore;

/* A statement's parameter: the text if there is one, or else the number. */
typedef struct Value {
    int64_t number;
    Chars text;
} Value;

static Value text_value(const char *text)
{
    return (Value){.text = {text, strlen(text)}};
}

static bool is_busy(int failure)
{
    return (failure & 0xFF) == SQLITE_BUSY;
}

static void fail(SqliteStore *self)
{
    self->failure = sqlite3_extended_errcode(self->file.database);
    if (!is_busy(self->failure))
        store_failed(sqlite3_errmsg(self->file.database));
}

static bool next_row(SqliteStore *self)
{
    int status = self->failure ? SQLITE_DONE : sqlite3_step(self->current);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        fail(self);
    return status == SQLITE_ROW;
}

static int bind_value(sqlite3_stmt *statement, int position, Value value)
{
    if (!value.text.data)
        return sqlite3_bind_int64(statement, position, value.number);
    return sqlite3_bind_text64(statement, position, value.text.data, value.text.length, SQLITE_STATIC, SQLITE_UTF8);
}

/* A bound text is not copied, so it must be unbound while it still exists. */
static void leave_statement(SqliteStore *self)
{
    if (!self->current)
        return;
    sqlite3_reset(self->current);
    sqlite3_clear_bindings(self->current);
    self->current = NULL;
}

/* True if it has a row, which is then in `current`. */
static bool run(SqliteStore *self, StatementId id, const Value *values)
{
    leave_statement(self);
    self->current = self->statements[id];
    for (int index = 0; values && index < sqlite3_bind_parameter_count(self->current); index++)
        if (bind_value(self->current, index + 1, values[index]) != SQLITE_OK)
            fail(self);
    return next_row(self);
}

#define RUN(self, id, ...) run(self, id, (const Value[]){__VA_ARGS__})

/* What a transaction does, and to what. It is committed if it returns STORE_DONE and nothing has failed. */
typedef struct Operation {
    StoreStatus (*work)(SqliteStore *self, const struct Operation *operation);
    bool writes;
    const History *given;
    const Digest *digest;
    History *found;
    StoreTotals *totals;
    int64_t number;
} Operation;

/* Returns what failed, or else 0 with the `status`. */
static int transact(SqliteStore *self, const Operation *operation, StoreStatus *status)
{
    if (operation->writes && !sqlite_file_take_turn(&self->file))
        return SQLITE_BUSY;
    run(self, operation->writes ? BEGIN_WRITING : BEGIN_READING, NULL);
    *status = operation->work(self, operation);
    if (*status == STORE_DONE)
        run(self, COMMIT, NULL);
    int failure = self->failure;
    self->failure = 0;
    if (!sqlite3_get_autocommit(self->file.database))
        run(self, ROLL_BACK, NULL);
    leave_statement(self);
    self->failure = 0;
    if (operation->writes)
        sqlite_file_end_turn(&self->file);
    return failure;
}

/* A database in memory never stalls. */
static bool lock_by(SqliteStore *self, int64_t deadline)
{
    if (!self->store.waits)
        return pthread_mutex_lock(&self->lock) == 0;
    int64_t left = deadline - clock_now();
    int64_t end = clock_read(CLOCK_REALTIME) + (left > LEAST_WAIT_FOR_LOCK ? left : LEAST_WAIT_FOR_LOCK);
    return pthread_mutex_timedlock(&self->lock, &(struct timespec){end / SECOND, end % SECOND * 1000}) == 0;
}

/* It waits for other programs without the lock, so that readers pass, and each writer has its own deadline. */
static StoreStatus perform(Store *store, const StoreVisit *visit, Operation operation)
{
    SqliteStore *self = (SqliteStore *)store;
    int64_t deadline = store_deadline(visit, self->has_stalled);
    for (; lock_by(self, deadline); clock_sleep(PAUSE_BETWEEN_TRIES)) {
        StoreStatus status = STORE_FAILED;
        int failure = transact(self, &operation, &status);
        pthread_mutex_unlock(&self->lock);
        if (!failure && operation.writes)
            self->has_stalled = false;
        /* A commit that is in the log, but perhaps not on the disk, may come back after a crash. */
        if (!is_busy(failure))
            return !failure ? status : failure == SQLITE_IOERR_FSYNC ? STORE_IN_DOUBT : STORE_FAILED;
        if (clock_now() >= deadline)
            break;
    }
    self->has_stalled = true;
    return store_failed("the database is locked");
}

static int64_t number_at(SqliteStore *self, int column)
{
    return sqlite3_column_int64(self->current, column);
}

static void copy_text_at(SqliteStore *self, int column, char *place, int bytes)
{
    sqlite3_snprintf(bytes, place, "%s", sqlite3_column_text(self->current, column));
}

/* Returns the session's row, or 0. */
static int64_t find_session(SqliteStore *self, History *history)
{
    if (!RUN(self, FIND_SESSION, text_value(history->key.digits)))
        return 0;
    copy_text_at(self, 1, history->python, sizeof history->python);
    history->expires_at = number_at(self, 2);
    history->seq = number_at(self, 3);
    copy_text_at(self, 4, history->head.digits, sizeof history->head.digits);
    return number_at(self, 0);
}

static StoreTotals find_totals(SqliteStore *self)
{
    return run(self, FIND_TOTALS, NULL) ? (StoreTotals){number_at(self, 0), number_at(self, 1)} : (StoreTotals){0};
}

static StoreStatus take_room(SqliteStore *self, StoreTotals wanted)
{
    StoreTotals totals = find_totals(self);
    if (wanted.sessions && totals.sessions + wanted.sessions > self->store.most.sessions)
        return STORE_TOO_MANY_SESSIONS;
    if (wanted.bytes && totals.bytes + wanted.bytes > self->store.most.bytes)
        return STORE_TOO_MANY_BYTES;
    RUN(self, ADD_TO_TOTALS, {wanted.sessions}, {wanted.bytes});
    return STORE_DONE;
}

static int64_t row_of(int64_t session, int64_t seq)
{
    return (int64_t)(((uint64_t)session << SEQ_BITS) + (uint64_t)seq);
}

static StoreStatus write_tail(SqliteStore *self, int64_t session, const History *history)
{
    if (history->seq >> SEQ_BITS)
        return STORE_TOO_MANY_BYTES;
    int64_t seq = history->seq - (int64_t)history->tail_length;
    for (size_t index = 0; index < history->tail_length; index++)
        RUN(self, ADD_RECORD, {row_of(session, ++seq)}, {.text = history->tail[index]});
    RUN(self, ADVANCE_SESSION, {history->expires_at}, {history->seq}, text_value(history->head.digits),
        {tail_bytes(history)}, {session});
    return STORE_DONE;
}

static bool read_tail(SqliteStore *self, int64_t session, History *history, int64_t after)
{
    bool copied = tail_prepare(history, after);
    bool has_row = copied && history->seq > after &&
                   RUN(self, FIND_RECORDS, {row_of(session, after)}, {row_of(session, history->seq)});
    for (; has_row && copied; has_row = next_row(self)) {
        const unsigned char *record = sqlite3_column_text(self->current, 0);
        copied = tail_add(history, record, (size_t)sqlite3_column_bytes(self->current, 0));
    }
    return copied;
}

static StoreStatus do_create(SqliteStore *self, const Operation *operation)
{
    const History *history = operation->given;
    StoreStatus status = take_room(self, (StoreTotals){1, tail_bytes(history)});
    if (status != STORE_DONE)
        return status;
    RUN(self, ADD_SESSION, text_value(history->key.digits), text_value(history->python));
    return write_tail(self, sqlite3_last_insert_rowid(self->file.database), history);
}

static StoreStatus create_history(Store *store, StoreVisit *visit, const History *history)
{
    return perform(store, visit, (Operation){do_create, .writes = true, .given = history});
}

static StoreStatus do_read(SqliteStore *self, const Operation *operation)
{
    int64_t session = find_session(self, operation->found);
    if (!session)
        return STORE_NOT_FOUND;
    return read_tail(self, session, operation->found, operation->number) ? STORE_DONE : STORE_FAILED;
}

static StoreStatus read_history(Store *store, StoreVisit *visit, History *history, int64_t after)
{
    return perform(store, visit, (Operation){do_read, .found = history, .number = after});
}

static StoreStatus do_append(SqliteStore *self, const Operation *operation)
{
    History stored = {operation->given->key};
    int64_t session = find_session(self, &stored);
    if (!session || !digests_equal(&stored.head, operation->digest))
        return session ? STORE_CONFLICT : STORE_NOT_FOUND;
    StoreStatus status = take_room(self, (StoreTotals){0, tail_bytes(operation->given)});
    return status == STORE_DONE ? write_tail(self, session, operation->given) : status;
}

static StoreStatus append_to_history(Store *store, StoreVisit *visit, const History *history, const Digest *old_head)
{
    return perform(store, visit, (Operation){do_append, .writes = true, .given = history, .digest = old_head});
}

static StoreStatus do_remove(SqliteStore *self, const Operation *operation)
{
    RUN(self, REMOVE_SESSION, text_value(operation->digest->digits));
    return sqlite3_changes(self->file.database) ? STORE_DONE : STORE_NOT_FOUND;
}

static StoreStatus remove_history(Store *store, StoreVisit *visit, const Digest *key)
{
    return perform(store, visit, (Operation){do_remove, .writes = true, .digest = key});
}

/* A read cannot remove anything, and gives a conflict if there is something to remove. */
static StoreStatus do_expire(SqliteStore *self, const Operation *operation)
{
    if (operation->writes)
        RUN(self, REMOVE_EXPIRED, {operation->number});
    else if (RUN(self, FIND_EXPIRED, {operation->number}))
        return STORE_CONFLICT;
    *operation->totals = find_totals(self);
    return STORE_DONE;
}

/* Whoever deleted something may have died since, so this is done whether or not this daemon did. A long reader, such as
 * a backup, puts it off. Cached pages are dropped, or they would bring back what the file has been wiped of. */
static void empty_log(SqliteStore *self)
{
    sqlite3 *database = self->file.database;
    if (clock_now() - self->log_emptied_at < LOG_LIFETIME || !lock_by(self, clock_now() + STORE_PATIENCE))
        return;
    bool has_turn = sqlite_file_take_turn(&self->file);
    for (int tries = 0; !has_turn && tries < MILLISECONDS_FOR_OTHERS; tries++) {
        clock_sleep(MILLISECOND);
        has_turn = sqlite_file_take_turn(&self->file);
    }
    if (has_turn) {
        sqlite3_busy_timeout(database, MILLISECONDS_FOR_OTHERS);
        if (sqlite3_wal_checkpoint_v2(database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) == SQLITE_OK)
            self->log_emptied_at = clock_now();
        sqlite3_busy_timeout(database, 0);
        sqlite3_db_release_memory(database);
        sqlite_file_end_turn(&self->file);
    }
    pthread_mutex_unlock(&self->lock);
}

/* It looks first, so that an idle daemon begins no write, unless it needs one to see that a stall has passed. */
static StoreStatus expire_histories(Store *store, int64_t now, StoreTotals *totals)
{
    SqliteStore *self = (SqliteStore *)store;
    Operation operation = {do_expire, .writes = self->has_stalled, .totals = totals, .number = now};
    StoreStatus status = perform(store, &(StoreVisit){0}, operation);
    operation.writes = true;
    if (status == STORE_CONFLICT)
        status = perform(store, &(StoreVisit){0}, operation);
    if (status == STORE_DONE && store->waits)
        empty_log(self);
    return status;
}

static void close_store(Store *store)
{
    SqliteStore *self = (SqliteStore *)store;
    for (int id = 0; id < STATEMENT_COUNT; id++)
        sqlite3_finalize(self->statements[id]);
    sqlite_file_close(&self->file);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

static bool prepare_statements(SqliteStore *self)
{
    for (int id = 0; id < STATEMENT_COUNT && !self->failure; id++)
        if (sqlite3_prepare_v3(self->file.database, statement_texts[id], -1, SQLITE_PREPARE_PERSISTENT,
                               &self->statements[id], NULL) != SQLITE_OK)
            fail(self);
    return !self->failure;
}

Store *sqlite_store_open(const char *path)
{
    SqliteStore *self = calloc(1, sizeof *self);
    if (!self) {
        store_failed("out of memory");
        return NULL;
    }
    self->store = (Store){.waits = path != NULL,
                          .create = create_history,
                          .read = read_history,
                          .append = append_to_history,
                          .remove = remove_history,
                          .expire = expire_histories,
                          .close = close_store};
    pthread_mutex_init(&self->lock, NULL);
    if (sqlite_file_open(&self->file, path) && prepare_statements(self))
        return &self->store;
    close_store(&self->store);
    return NULL;
}
