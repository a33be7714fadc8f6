/* secure_delete wipes a row where it is deleted, but not the copies that it left when SQLite moved it between pages.
 * Those lie in the unused middle of a page, which this file system clears as the page goes into the database file. */
#pragma once

/* A page with no kind starts with the number of another page. Below this, it cannot be taken for a leaf. */
#define WIPING_MOST_PAGES 218103807

/* Its name, for sqlite3_open_v2. Call it before starting threads. */
const char *wiping_file_system(void);
