/* A SQLite database of sessions: its tables, their migration, and the turns that daemons take at writing to it. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

/* A record's row is its session's id, followed by this many bits for its seq. */
#define SEQ_BITS 27

typedef struct SqliteFile {
    sqlite3 *database;
    int turnstile; /* the file once more, for flock; -1 for a database in memory */
} SqliteFile;

/* `path` is NULL for one in memory. False after printing why not. It must be closed either way. */
bool sqlite_file_open(SqliteFile *file, const char *path);
void sqlite_file_close(SqliteFile *file);

/* Up to 3.51.2, SQLite can lose a commit that one connection makes while another starts a checkpoint ("The WAL-Reset
 * Bug" in its wal.html). So a daemon does either only during its turn. False if another has the turn. */
bool sqlite_file_take_turn(const SqliteFile *file);
void sqlite_file_end_turn(const SqliteFile *file);
