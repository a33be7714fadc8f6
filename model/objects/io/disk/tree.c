/* Folders, and the paths through them. */
#include "objects/io/disk/disk.h"

#include "objects/function/scope.h"

#include <string.h>

enum { LONGEST_NAME = 255, LONGEST_PATH = 4095, USUAL_MASK = 022, OWNER_RIGHTS = 0700, STEPS_A_PART = 8 };

/* Where a path leads: a name in a folder, and what is there. */
typedef struct Place {
    Inode *folder, *inode;
    const char *name;
    size_t length;
    bool wants_folder; /* the path ends with a slash */
    bool is_unknown;   /* a real machine may have it */
} Place;

Inode *inode_new(Vm *vm, Disk *disk, InodeKind kind)
{
    Inode *inode = host_allocate(vm->heap, sizeof *inode);
    *inode = (Inode){kind, .permissions = kind == INODE_FOLDER ? 0755 : 0644, .holders = 1,
                     .number = ++disk->inode_count, .contents = {.heap = vm->heap}};
    return inode;
}

/* A folder is empty by the time that it loses its entry. */
void inode_release(Vm *vm, Inode *inode)
{
    if (--inode->holders)
        return;
    buffer_free(&inode->contents);
    host_free(vm->heap, inode);
}

static Entry *entries_of(const Inode *folder)
{
    return BUFFER_ITEMS(&folder->contents, Entry);
}

static size_t entry_count(const Inode *folder)
{
    return BUFFER_COUNT(&folder->contents, Entry);
}

/* The place of the first entry that does not come before the name. */
static size_t entry_place(Vm *vm, const Inode *folder, const char *name, size_t length)
{
    size_t low = 0, high = entry_count(folder);
    while (low < high) {
        size_t middle = (low + high) / 2;
        charge_bytes(vm->heap, length);
        if (strncmp(entries_of(folder)[middle].name, name, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Inode *folder_find(Vm *vm, const Inode *folder, const char *name, size_t length)
{
    size_t place = entry_place(vm, folder, name, length);
    const Entry *entry = place < entry_count(folder) ? &entries_of(folder)[place] : NULL;
    return entry && strncmp(entry->name, name, length) == 0 && !entry->name[length] ? entry->inode : NULL;
}

void folder_add(Vm *vm, Inode *folder, const char *name, size_t length, Inode *inode)
{
    size_t place = entry_place(vm, folder, name, length), moved = (entry_count(folder) - place) * sizeof(Entry);
    char *copy = memcpy(host_allocate_array(vm->heap, length + 1, 1), name, length);
    charge_bytes(vm->heap, moved / 8);
    BUFFER_PUSH(&folder->contents, Entry);
    memmove(entries_of(folder) + place + 1, entries_of(folder) + place, moved);
    entries_of(folder)[place] = (Entry){copy, inode};
    inode->parent = inode->kind == INODE_FOLDER ? folder : NULL;
}

/* The caller takes over the entry's hold on the inode. */
static void take_entry(Vm *vm, const Place *at)
{
    Inode *folder = at->folder;
    size_t place = entry_place(vm, folder, at->name, at->length);
    size_t moved = (entry_count(folder) - place - 1) * sizeof(Entry);
    charge_bytes(vm->heap, moved / 8);
    host_free(vm->heap, entries_of(folder)[place].name);
    memmove(entries_of(folder) + place, entries_of(folder) + place + 1, moved);
    buffer_truncate(&folder->contents, folder->contents.length - sizeof(Entry));
    at->inode->parent = NULL;
}

static bool is_named(const Place *place, const char *name)
{
    return strlen(name) == place->length && memcmp(name, place->name, place->length) == 0;
}

static bool is_dots(const Place *place)
{
    return is_named(place, ".") || is_named(place, "..");
}

static bool may_be_machines(const Disk *disk, const Place *place)
{
    static const char *const at_the_root[] = {
        "bin",          "boot",    "etc",    "lib",   "lib32",   "lib64",   "media",     "mnt", "opt",
        "proc",         "root",    "run",    "sbin",  "snap",    "srv",     "sys",       "usr", "var",
        "Applications", "Library", "System", "Users", "Volumes", "private", ".dockerenv"};
    for (size_t index = 0; place->folder == disk->root && index < COUNT_OF(at_the_root); index++)
        if (is_named(place, at_the_root[index]))
            return true;
    return place->folder->knowledge == KNOWN_NOT;
}

static Inode *step_into(Vm *vm, const Place *place)
{
    if (is_dots(place))
        return place->length == 1 ? place->folder : place->folder->parent;
    return folder_find(vm, place->folder, place->name, place->length);
}

/* With 0, all but the last part exists. */
static int follow(Vm *vm, const char *path, Place *place)
{
    Disk *disk = disk_of(vm);
    Inode *start = *path == '/' ? disk->root : disk->working;
    *place = (Place){start, start, ".", 1};
    if (!*path || strnlen(path, LONGEST_PATH + 1) > LONGEST_PATH)
        return *path ? OS_ENAMETOOLONG : OS_ENOENT;
    for (path += strspn(path, "/"); *path; path += strspn(path, "/")) {
        charge(vm->heap, STEPS_A_PART);
        if (!place->inode || place->inode->kind != INODE_FOLDER)
            return place->inode ? OS_ENOTDIR : OS_ENOENT;
        *place = (Place){place->inode, NULL, path, strcspn(path, "/")};
        if (place->length > LONGEST_NAME)
            return OS_ENAMETOOLONG;
        path += place->length;
        place->wants_folder = *path == '/';
        place->inode = step_into(vm, place);
        place->is_unknown = !place->inode && may_be_machines(disk, place);
    }
    return place->inode && place->wants_folder && place->inode->kind != INODE_FOLDER ? OS_ENOTDIR : 0;
}

_Noreturn static void refuse_path(Vm *vm, const char *path)
{
    unsupported(vm->heap, "the path '%.200s', which belongs to the machine", path);
}

static int locate(Vm *vm, const char *path, Place *place)
{
    int error = follow(vm, path, place);
    if (place->is_unknown)
        refuse_path(vm, path);
    if (!place->inode && place->folder == disk_of(vm)->root)
        note_machine(vm, "The simulated disk has nothing at this path, and a real one may.");
    return error;
}

Inode *disk_peek(Vm *vm, const char *path)
{
    Place place;
    return follow(vm, path, &place) ? NULL : place.inode;
}

int disk_find(Vm *vm, const char *path, Inode **found)
{
    Place place;
    int error = locate(vm, path, &place);
    *found = place.inode;
    return error ? error : place.inode ? 0 : OS_ENOENT;
}

/* Whether the program may add there depends on who runs it. */
static int check_addition(Vm *vm, const char *path, const Place *place)
{
    if (place->folder == disk_of(vm)->root)
        refuse_path(vm, path);
    return place->folder->parent ? 0 : OS_ENOENT;
}

static int create(Vm *vm, const char *path, Place *place, InodeKind kind, int permissions)
{
    int error = check_addition(vm, path, place);
    if (error)
        return error;
    int needed = kind == INODE_FOLDER ? OWNER_RIGHTS : OWNER_RIGHTS & 0666;
    if ((permissions & needed) != needed)
        unsupported(vm->heap, "a file that its owner may not use");
    place->inode = inode_new(vm, disk_of(vm), kind);
    place->inode->permissions = permissions & 0777 & ~USUAL_MASK;
    folder_add(vm, place->folder, place->name, place->length, place->inode);
    return 0;
}

static int check_existing_file(Inode *inode, int flags)
{
    if (flags & OPEN_CREATE && flags & OPEN_EXCLUSIVE)
        return OS_EEXIST;
    if (inode->kind == INODE_FOLDER && (flags & OPEN_ACCESS) != OPEN_READ)
        return OS_EISDIR;
    if (flags & OPEN_TRUNCATE && inode->kind == INODE_FILE)
        buffer_free(&inode->contents);
    return 0;
}

int disk_reach_file(Vm *vm, const char *path, int flags, int permissions, Inode **found)
{
    Place place;
    int error = locate(vm, path, &place);
    if (!error && place.inode)
        error = check_existing_file(place.inode, flags);
    else if (!error && flags & OPEN_CREATE)
        error = place.wants_folder ? OS_EISDIR : create(vm, path, &place, INODE_FILE, permissions);
    else if (!error)
        error = OS_ENOENT;
    if (error == OS_ENOENT && *path && place.folder->knowledge == KNOWN_PARTLY && place.folder != disk_of(vm)->root)
        note_machine(vm, "The program has only the files that it makes, and those given in `files`. A real run may "
                         "find this one.");
    *found = place.inode;
    return error;
}

int disk_make_folder(Vm *vm, const char *path, int permissions)
{
    Place place;
    int error = locate(vm, path, &place);
    if (error == OS_ENOTDIR && place.wants_folder && !place.name[place.length + 1])
        return OS_EEXIST;
    return error ? error : place.inode ? OS_EEXIST : create(vm, path, &place, INODE_FOLDER, permissions);
}

static int locate_own(Vm *vm, const char *path, Place *place)
{
    int error = locate(vm, path, place);
    if (!error && place->inode && place->inode->is_machines)
        refuse_path(vm, path);
    return error;
}

static int check_removal(const Inode *inode, bool as_folder)
{
    if ((inode->kind == INODE_FOLDER) != as_folder)
        return as_folder ? OS_ENOTDIR : OS_EISDIR;
    return as_folder && entry_count(inode) ? OS_ENOTEMPTY : 0;
}

static void remove_entry(Vm *vm, const Place *place)
{
    take_entry(vm, place);
    inode_release(vm, place->inode);
}

int disk_remove(Vm *vm, const char *path, bool is_folder)
{
    Place place;
    int error = locate_own(vm, path, &place);
    if (error || !place.inode)
        return error ? error : OS_ENOENT;
    error = is_folder && is_named(&place, ".") ? OS_EINVAL : check_removal(place.inode, is_folder);
    if (error || is_dots(&place))
        return error ? error : OS_ENOTEMPTY;
    if (place.inode->knowledge != KNOWN_WHOLLY && !in_library(vm))
        note_machine(vm, "An import may have left a __pycache__ in this folder, which the simulated disk lacks.");
    remove_entry(vm, &place);
    return 0;
}

static bool is_inside(Vm *vm, const Inode *folder, const Inode *outer)
{
    for (; folder && folder != outer && folder->parent != folder; folder = folder->parent)
        charge(vm->heap, 1);
    return folder == outer;
}

static int check_rename(Vm *vm, const Place *from, const Place *to)
{
    if (is_dots(from) || is_dots(to))
        return OS_EBUSY;
    if (from->inode->kind == INODE_FOLDER && is_inside(vm, to->folder, from->inode))
        return OS_EINVAL;
    return to->inode ? check_removal(to->inode, from->inode->kind == INODE_FOLDER) : 0;
}

int disk_rename(Vm *vm, const char *from_path, const char *to_path)
{
    Place from, to;
    int error = locate_own(vm, from_path, &from);
    if (error || (error = locate_own(vm, to_path, &to)))
        return error;
    if (!from.inode || from.inode == to.inode)
        return from.inode ? 0 : OS_ENOENT;
    if ((error = check_rename(vm, &from, &to)) || (error = check_addition(vm, to_path, &to)))
        return error;
    if (to.inode)
        remove_entry(vm, &to);
    take_entry(vm, &from);
    folder_add(vm, to.folder, to.name, to.length, from.inode);
    return 0;
}

int disk_change_folder(Vm *vm, const char *path)
{
    Inode *folder;
    int error = disk_find(vm, path, &folder);
    if (error || folder->kind != INODE_FOLDER)
        return error ? error : OS_ENOTDIR;
    folder->holders++;
    inode_release(vm, disk_of(vm)->working);
    disk_of(vm)->working = folder;
    return 0;
}

int disk_path_of(Vm *vm, const Inode *folder, Buffer *path)
{
    const Inode *parent = folder->parent;
    if (!parent)
        return OS_ENOENT;
    check_stack(vm->heap);
    if (parent != parent->parent)
        disk_path_of(vm, parent, path);
    buffer_append_string(path, "/");
    charge(vm->heap, (int64_t)entry_count(parent) + STEPS_A_PART);
    for (size_t index = 0; index < entry_count(parent); index++)
        if (entries_of(parent)[index].inode == folder)
            buffer_append_string(path, entries_of(parent)[index].name);
    return 0;
}
