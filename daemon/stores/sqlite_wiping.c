#include "daemon/stores/sqlite_wiping.h"

#include <sqlite3.h>
#include <stdint.h>
#include <string.h>

/* From "B-tree Pages" in SQLite's description of its file format. A header and two bytes for each row come first in a
 * page, and the rows last. */
enum { TABLE_LEAF = 0x0D, ROW_COUNT_AT = 3, ROWS_START_AT = 5, HEADER_BYTES = 8, PAGE_BYTES = 4096 };

_Static_assert(WIPING_MOST_PAGES < TABLE_LEAF << 24, "a page's number must not start with the mark of a leaf");

static sqlite3_vfs *plain_system, wiping_system;
static const sqlite3_io_methods *plain_methods;
static sqlite3_io_methods wiping_methods;

static int number_at(const uint8_t *place)
{
    return place[0] << 8 | place[1];
}

static int write_wiped(sqlite3_file *file, const void *data, int bytes, sqlite3_int64 offset)
{
    const uint8_t *page = data;
    if (bytes != PAGE_BYTES || offset % PAGE_BYTES != 0 || page[0] != TABLE_LEAF)
        return plain_methods->xWrite(file, data, bytes, offset);
    int start = HEADER_BYTES + 2 * number_at(page + ROW_COUNT_AT), end = number_at(page + ROWS_START_AT);
    uint8_t wiped[PAGE_BYTES];
    memcpy(wiped, page, PAGE_BYTES);
    if (start < end && end <= PAGE_BYTES)
        memset(wiped + start, 0, (size_t)(end - start));
    return plain_methods->xWrite(file, wiped, bytes, offset);
}

/* The log's pages have checksums, so they are left alone. The log is emptied instead. */
static int open_wiping(sqlite3_vfs *system, const char *name, sqlite3_file *file, int flags, int *flags_used)
{
    (void)system;
    int status = plain_system->xOpen(plain_system, name, file, flags, flags_used);
    if (status != SQLITE_OK || !(flags & SQLITE_OPEN_MAIN_DB))
        return status;
    plain_methods = file->pMethods;
    wiping_methods = *plain_methods;
    wiping_methods.xWrite = write_wiped;
    file->pMethods = &wiping_methods;
    return status;
}

const char *wiping_file_system(void)
{
    if (!plain_system && (plain_system = sqlite3_vfs_find(NULL))) {
        wiping_system = *plain_system;
        wiping_system.zName = "pymemd-wiping";
        wiping_system.xOpen = open_wiping;
        sqlite3_vfs_register(&wiping_system, 0);
    }
    return wiping_system.zName;
}
