/* The files of one heap. They live in its host memory, so they count against its budget and not in tracemalloc.
 *
 * The program starts in an empty folder of its own, and has /tmp. What else a real machine holds is not known, so a
 * path that leads there is refused. Functions give 0, or an error number for raise_os_error. */
#pragma once

#include "objects/core/protocol.h"

typedef enum OsError {
#define ERROR(name, number, text) OS_##name = (number),
#include "objects/io/disk/errors.def"
} OsError;

#define WORKING_FOLDER "/home/pymemd/work"

/* In each name that tempfile makes up. */
#define TEMPORARY_MARK "pmd_"

enum { DISK_BLOCK_BYTES = 4096, FIRST_FREE_DESCRIPTOR = 3 };

/* As in fcntl.h on Linux. */
enum { OPEN_READ, OPEN_WRITE, OPEN_BOTH, OPEN_ACCESS = 3 };
enum { OPEN_CREATE = 0100, OPEN_EXCLUSIVE = 0200, OPEN_TRUNCATE = 01000, OPEN_APPEND = 02000 };

typedef enum InodeKind {
    INODE_FILE,
    INODE_FOLDER,
    INODE_NULL,
    INODE_ZERO,
    INODE_INPUT,
    INODE_OUTPUT,
    INODE_ERRORS,
} InodeKind;

/* How much the model knows of what is in a folder. */
typedef enum Knowledge {
    KNOWN_WHOLLY, /* the program made it */
    KNOWN_PARTLY, /* a real one has other files too, and a name that is missing here is taken to be missing there */
    KNOWN_NOT,
} Knowledge;

typedef struct Inode {
    InodeKind kind;
    Knowledge knowledge;
    int permissions;
    int holders;      /* its entry, each descriptor, and the working folder */
    bool is_machines; /* the program may not remove it */
    bool was_imported;
    int64_t number, imported_hash;
    struct Inode *parent; /* of a folder; NULL once that is removed */
    Buffer contents;      /* a file's bytes, or a folder's Entry items in order of name */
} Inode;

typedef struct Entry {
    char *name;
    Inode *inode;
} Entry;

typedef struct OpenFile {
    Inode *inode; /* NULL while it is closed */
    int64_t position;
    int flags;
} OpenFile;

typedef struct Disk {
    Inode *root, *working, *input;
    Buffer descriptors; /* of OpenFile */
    size_t lowest_free;
    int64_t inode_count, input_position;
    uint64_t noise;      /* the state behind os.urandom */
    uint64_t names_made; /* by tempfile */
    bool has_input;      /* the request gave it */
} Disk;

/* Made on first use. */
Disk *disk_of(Vm *vm);

Inode *inode_new(Vm *vm, Disk *disk, InodeKind kind);
void inode_release(Vm *vm, Inode *inode);

/* NULL if it is missing. This one never refuses. */
Inode *folder_find(Vm *vm, const Inode *folder, const char *name, size_t length);
void folder_add(Vm *vm, Inode *folder, const char *name, size_t length, Inode *inode);

int disk_find(Vm *vm, const char *path, Inode **found);

/* NULL if the path is missing or the machine's. */
Inode *disk_peek(Vm *vm, const char *path);

/* Finds a file, or makes it as `flags` allow. */
int disk_reach_file(Vm *vm, const char *path, int flags, int permissions, Inode **found);
int disk_make_folder(Vm *vm, const char *path, int permissions);
int disk_remove(Vm *vm, const char *path, bool is_folder);
int disk_rename(Vm *vm, const char *from, const char *to);
int disk_change_folder(Vm *vm, const char *path);

/* Appends the absolute path of a folder. */
int disk_path_of(Vm *vm, const Inode *folder, Buffer *path);

/* Writes a file under the folder that the program starts in, with any folders on the way. */
int disk_give(Vm *vm, const char *name, const char *bytes, size_t count);

/* Adds to what sys.stdin has left to read. */
void disk_give_input(Vm *vm, const char *bytes, size_t count);

/* The descriptor, or the negated error. */
int descriptor_open(Vm *vm, const char *path, int flags, int permissions);
int descriptor_close(Vm *vm, int64_t descriptor);

/* NULL if it is not open. Valid until another is opened. */
OpenFile *descriptor_find(Vm *vm, int64_t descriptor);

/* Lends up to `most` of the next bytes, until the file is next changed, without passing them. */
int descriptor_peek(Vm *vm, int64_t descriptor, int64_t most, const char **bytes, int64_t *count);

/* The same, and passes them. */
int descriptor_read(Vm *vm, int64_t descriptor, int64_t most, const char **bytes, int64_t *count);
int descriptor_write(Vm *vm, int64_t descriptor, const void *bytes, int64_t count);
int descriptor_seek(Vm *vm, int64_t descriptor, int64_t offset, int64_t whence, int64_t *position);
int descriptor_truncate(Vm *vm, int64_t descriptor, int64_t size);
bool descriptor_is_terminal(Vm *vm, int64_t descriptor);

/* `text` is static, and says what of the answer is the machine's. */
void note_machine(Vm *vm, const char *text);

/* NULL for a number that Linux lacks. */
const char *os_error_text(int64_t number);

/* Raises OSError, or on 2.x `type`. Either filename may be NULL. */
void *raise_os_error(Vm *vm, TypeId type, int number, Object *filename, Object *second_filename);

/* True for 0, and otherwise raises. */
static inline bool os_succeeded(Vm *vm, TypeId type, int number, Object *filename)
{
    return !number || raise_os_error(vm, type, number, filename, NULL);
}

/* os.fspath. */
Object *path_of_object(Vm *vm, Object *object);

/* os.fsencode of a string, as bytes with no NUL. */
Object *path_encode(Vm *vm, Object *path);
