#include "daemon/stores/sqlite_file.h"

#include "daemon/clock.h"
#include "daemon/stores/sqlite_wiping.h"
#include "daemon/stores/stores.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* "pymd", which marks the file as ours. */
#define APPLICATION_ID 1887006052

/* Raise it only together with a migration: every release opens what an earlier one stored. */
#define FORMAT 2

// clang-format off
/* A table with rowids keeps up to a page of each row in place. Without them, a kilobyte takes a page to itself. */
#define RECORDS_TABLE "CREATE TABLE records (id INTEGER PRIMARY KEY, record TEXT NOT NULL);"
#define FIRST_ROW(session) "(" session " << " DIGITS_OF(SEQ_BITS) ")"

#define LAST_STATEMENTS \
    "CREATE TRIGGER forget AFTER DELETE ON sessions BEGIN" \
    "  DELETE FROM records WHERE id >= " FIRST_ROW("old.id") " AND id < " FIRST_ROW("(old.id + 1)") ";" \
    "  UPDATE totals SET sessions = sessions - 1, bytes = bytes - old.bytes;" \
    "END;" \
    "PRAGMA user_version = " DIGITS_OF(FORMAT) ";"

static const char schema[] =
    "CREATE TABLE sessions (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, python TEXT NOT NULL,"
    "  expires_at INTEGER NOT NULL, seq INTEGER NOT NULL, head TEXT NOT NULL, bytes INTEGER NOT NULL);"
    "CREATE INDEX by_expiry ON sessions (expires_at);"
    RECORDS_TABLE
    "CREATE TABLE totals (sessions INTEGER NOT NULL, bytes INTEGER NOT NULL);"
    "INSERT INTO totals VALUES (0, 0);"
    "PRAGMA application_id = " DIGITS_OF(APPLICATION_ID) ";"
    LAST_STATEMENTS;

/* Wiping the old table would take its size again on the disk, and the VACUUM that follows leaves none of it. */
static const char from_format_1[] =
    "PRAGMA secure_delete = OFF;"
    "DROP TRIGGER forget;"
    "ALTER TABLE records RENAME TO old_records;"
    RECORDS_TABLE
    "INSERT INTO records SELECT " FIRST_ROW("session") " + seq, record FROM old_records ORDER BY session, seq;"
    "DROP TABLE old_records;"
    LAST_STATEMENTS;
// clang-format on

/* FULL waits for the disk at each commit, so that an acknowledged input outlasts a power cut too. */
static const char durability[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                 "PRAGMA journal_size_limit = 16777216; PRAGMA secure_delete = ON;"
                                 "PRAGMA max_page_count = " DIGITS_OF(WIPING_MOST_PAGES) ";";

typedef struct Marks {
    int application, format, tables;
} Marks;

static bool read_marks(sqlite3 *database, Marks *marks)
{
    sqlite3_stmt *row;
    const char *query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                        " FROM pragma_application_id, pragma_user_version";
    bool found = sqlite3_prepare_v2(database, query, -1, &row, NULL) == SQLITE_OK && sqlite3_step(row) == SQLITE_ROW;
    if (found)
        *marks = (Marks){sqlite3_column_int(row, 0), sqlite3_column_int(row, 1), sqlite3_column_int(row, 2)};
    if (row)
        sqlite3_finalize(row);
    return found;
}

static bool execute(sqlite3 *database, const char *statements)
{
    return sqlite3_exec(database, statements, NULL, NULL, NULL) == SQLITE_OK;
}

/* A change to WAL mode does not wait for a lock as other statements do, and another program may have one. */
static bool make_durable(sqlite3 *database)
{
    int64_t deadline = clock_now() + STORE_PATIENCE;
    while (!execute(database, durability)) {
        if (sqlite3_errcode(database) != SQLITE_BUSY || clock_now() > deadline)
            return false;
        clock_sleep(5 * MILLISECOND);
    }
    return true;
}

/* VACUUM makes a copy, which goes beside the file: it may not fit in memory, and there may be no other place to write.
 */
static void shrink(sqlite3 *database)
{
    char *path = sqlite3_mprintf("%s", sqlite3_db_filename(database, "main"));
    sqlite3_temp_directory = path ? dirname(path) : NULL;
    if (!execute(database, "PRAGMA temp_store = FILE; VACUUM"))
        fprintf(stderr, "pymemd: the sessions were migrated, but their file could not be shrunk: %s\n",
                sqlite3_errmsg(database));
    sqlite3_temp_directory = NULL;
    sqlite3_free(path);
    execute(database, "PRAGMA temp_store = MEMORY");
}

/* NULL, or what is wrong. A file that is not ours is left as it is. */
static const char *bring_up_to_date(sqlite3 *database)
{
    Marks marks;
    if (!execute(database, "PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE") || !read_marks(database, &marks))
        return sqlite3_errmsg(database);
    bool is_new = marks.tables == 0 && marks.application == 0;
    if (!is_new && marks.application != APPLICATION_ID)
        return "it is another program's database";
    if (!is_new && marks.format > FORMAT)
        return "a later release of pymemd wrote it";
    const char *change = is_new ? schema : marks.format < FORMAT ? from_format_1 : "";
    if (!execute(database, change) || !execute(database, "COMMIT") || !make_durable(database))
        return sqlite3_errmsg(database);
    if (change == from_format_1)
        shrink(database);
    return NULL;
}

/* Another daemon may be migrating the file, for as long as that takes. */
static const char *prepare(const SqliteFile *file)
{
    while (file->turnstile >= 0 && flock(file->turnstile, LOCK_EX) != 0)
        if (errno != EINTR)
            return strerror(errno);
    sqlite3_busy_timeout(file->database, STORE_PATIENCE / MILLISECOND);
    const char *trouble = bring_up_to_date(file->database);
    sqlite3_busy_timeout(file->database, 0);
    if (!trouble)
        sqlite_file_end_turn(file);
    return trouble;
}

/* SQLite takes a bare ":memory:" or "file:..." for something other than a file of that name. */
static int open_database(const char *path, sqlite3 **database)
{
    char *name = path ? sqlite3_mprintf("%s%s", *path == '/' ? "" : "./", path) : sqlite3_mprintf(":memory:");
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    int status = name ? sqlite3_open_v2(name, database, flags, wiping_file_system()) : SQLITE_NOMEM;
    sqlite3_free(name);
    return status;
}

/* Histories are people's code, so the file is made for its owner alone. SQLite gives its other files the same mode. */
static const char *open_and_prepare(SqliteFile *file, const char *path)
{
    if (path && (file->turnstile = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) < 0)
        return strerror(errno);
    int status = open_database(path, &file->database);
    return status == SQLITE_OK ? prepare(file) : sqlite3_errstr(status);
}

bool sqlite_file_open(SqliteFile *file, const char *path)
{
    *file = (SqliteFile){.turnstile = -1};
    const char *trouble = open_and_prepare(file, path);
    if (trouble)
        fprintf(stderr, "pymemd: cannot keep sessions in %s: %s. --store chooses another place.\n",
                path ? path : "memory", trouble);
    return !trouble;
}

/* In this order, since closing any descriptor of a file drops SQLite's own locks on it. SQLite's last checkpoint needs
 * no turn: it happens only if there is no other connection. */
void sqlite_file_close(SqliteFile *file)
{
    sqlite3_close(file->database);
    if (file->turnstile >= 0)
        close(file->turnstile);
}

bool sqlite_file_take_turn(const SqliteFile *file)
{
    return file->turnstile < 0 || flock(file->turnstile, LOCK_EX | LOCK_NB) == 0;
}

void sqlite_file_end_turn(const SqliteFile *file)
{
    if (file->turnstile >= 0)
        flock(file->turnstile, LOCK_UN);
}
