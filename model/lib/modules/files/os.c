/* The system calls of `os`, on the heap's own disk. */
#include "lib/library.h"
#include "objects/function/scope.h"
#include "objects/io/io.h"
#include "objects/text/bytearray.h"

#include <inttypes.h>
#include <string.h>

/* A path as the program gave it, after os.fspath, and as bytes. */
#define PATH_ARGUMENT(name, given)                                                                                     \
    HELD(name, path_argument(vm, given));                                                                              \
    HELD(name##_bytes, (name) ? path_encode(vm, name) : NULL);                                                         \
    const char *name##_text = name##_bytes ? text_utf8(vm, name##_bytes, NULL) : NULL

static Object *path_argument(Vm *vm, Object *given)
{
    HELD(name, name_new(vm, "__fspath__"));
    if (!vm->exception && !is_str(given) && !is_bytes(given) && !type_lookup(vm, given->type, name))
        unsupported(vm->heap, "a %s as a path", type_name_of(given));
    return vm->exception ? NULL : path_of_object(vm, given);
}

static bool succeeded(Vm *vm, int error, Object *path)
{
    return os_succeeded(vm, TYPE_OS_ERROR, error, path);
}

/* Those from `first` on may only be left as they are by default. */
static void refuse_options(Vm *vm, const Call *call, size_t first, size_t count)
{
    for (size_t index = first; index < first + count; index++)
        if (!is_absent(call->values[index]))
            unsupported(vm->heap, "a path relative to a descriptor");
}

static bool read_number(Vm *vm, Object *given, int64_t usual, int64_t *number)
{
    *number = usual;
    return !given || object_to_int64(vm, given, number);
}

/* In the kind of string that `model` is. */
static Object *name_like(Vm *vm, const Object *model, const char *name)
{
    HELD(bytes, bytes_new(vm, name, strlen(name)));
    if (model ? is_bytes(model) : native_kind(vm) == KIND_BYTES)
        return take(&bytes);
    return text_decode(vm, bytes, "utf-8", vm->rules->has_surrogate_handlers ? "surrogateescape" : NULL);
}

static Object *working_folder(Vm *vm, const Object *model)
{
    SCRATCH(path, vm->heap);
    if (vm->profile->platform.windows)
        unsupported(vm->heap, "a path on Windows");
    if (!in_library(vm))
        note_machine(vm, "The working folder is made up. A real program is in another.");
    return succeeded(vm, disk_path_of(vm, disk_of(vm)->working, &path), NULL) ? name_like(vm, model, path.data) : NULL;
}

static Object *get_folder(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return working_folder(vm, NULL);
}

static Object *get_folder_bytes(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return working_folder(vm, vm->world->empty_bytes);
}

static Object *change_folder(Vm *vm, UNUSED Object *self, const Call *call)
{
    PATH_ARGUMENT(path, call->values[0]);
    return none_if(vm, path_text && succeeded(vm, disk_change_folder(vm, path_text), path));
}

static void note_listing(Vm *vm, const Inode *folder, const char *path)
{
    if (folder->knowledge == KNOWN_NOT || folder == disk_of(vm)->root)
        unsupported(vm->heap, "listing '%.200s', which belongs to the machine", path);
    if (folder->knowledge == KNOWN_PARTLY)
        note_machine(vm, "A real machine may have other files in this folder, and lists them in an order of its own.");
    else if (BUFFER_COUNT(&folder->contents, Entry) > 1)
        note_machine(vm, "A real disk lists a folder in an order of its own. Here it is by name.");
}

static Object *names_in(Vm *vm, Object *given, bool order_matters)
{
    HELD(here, text_new(vm, "."));
    PATH_ARGUMENT(path, is_absent(given) ? here : given);
    Inode *folder;
    if (!path_text || !succeeded(vm, disk_find(vm, path_text, &folder), path) ||
        !succeeded(vm, folder->kind == INODE_FOLDER ? 0 : OS_ENOTDIR, path))
        return NULL;
    if (order_matters || folder->is_machines)
        note_listing(vm, folder, path_text);
    HELD(names, list_new(vm, 0));
    for (size_t index = 0; index < BUFFER_COUNT(&folder->contents, Entry); index++) {
        charge(vm->heap, 20);
        HELD(name, name_like(vm, path, BUFFER_ITEMS(&folder->contents, Entry)[index].name));
        if (!name)
            return NULL;
        list_append(vm, names, name);
    }
    return take(&names);
}

static Object *list_folder(Vm *vm, UNUSED Object *self, const Call *call)
{
    return names_in(vm, call->values[0], true);
}

static Object *list_in_any_order(Vm *vm, UNUSED Object *self, const Call *call)
{
    return names_in(vm, call->values[0], false);
}

static Object *make_folder(Vm *vm, UNUSED Object *self, const Call *call)
{
    refuse_options(vm, call, 2, 1);
    PATH_ARGUMENT(path, call->values[0]);
    int64_t permissions;
    return none_if(vm, path_text && read_number(vm, call->values[1], 0777, &permissions) &&
                           succeeded(vm, disk_make_folder(vm, path_text, (int)permissions), path));
}

static Object *remove_path(Vm *vm, const Call *call, bool is_folder)
{
    refuse_options(vm, call, 1, 1);
    PATH_ARGUMENT(path, call->values[0]);
    return none_if(vm, path_text && succeeded(vm, disk_remove(vm, path_text, is_folder), path));
}

static Object *remove_file(Vm *vm, UNUSED Object *self, const Call *call)
{
    return remove_path(vm, call, false);
}

static Object *remove_folder(Vm *vm, UNUSED Object *self, const Call *call)
{
    return remove_path(vm, call, true);
}

static Object *rename_path(Vm *vm, UNUSED Object *self, const Call *call)
{
    refuse_options(vm, call, 2, 2);
    PATH_ARGUMENT(from, call->values[0]);
    PATH_ARGUMENT(to, call->values[1]);
    int error = to_text ? disk_rename(vm, from_text, to_text) : 0;
    bool names_both = vm->rules->os_errors_name_two_files;
    return error ? raise_os_error(vm, TYPE_OS_ERROR, error, names_both ? from : NULL, names_both ? to : NULL)
                 : none_if(vm, to_text);
}

/* The inode of a path or a descriptor, or NULL. */
static Inode *inode_of(Vm *vm, Object *given)
{
    Inode *inode = NULL;
    if (is_plain_int(given)) {
        const OpenFile *file = descriptor_find(vm, int_value(given));
        return succeeded(vm, file ? 0 : OS_EBADF, NULL) && file ? file->inode : NULL;
    }
    PATH_ARGUMENT(path, given);
    return path_text && succeeded(vm, disk_find(vm, path_text, &inode), path) ? inode : NULL;
}

/* The mode, the inode's number, and the size. */
static Object *status(Vm *vm, UNUSED Object *self, const Call *call)
{
    enum { PIPE = 0010000, DEVICE = 0020000, FOLDER = 0040000, REGULAR = 0100000 };
    const Inode *inode = inode_of(vm, call->values[0]);
    if (!inode)
        return NULL;
    int kind = inode->kind == INODE_FILE     ? REGULAR
               : inode->kind == INODE_FOLDER ? FOLDER
               : inode->kind < INODE_INPUT   ? DEVICE
                                             : PIPE;
    int64_t size = kind == REGULAR ? (int64_t)inode->contents.length : kind == FOLDER ? DISK_BLOCK_BYTES : 0;
    return tuple_take_items(
        vm, (Object *[]){int_new(vm, kind | inode->permissions), int_new(vm, inode->number), int_new(vm, size)}, 3);
}

static Object *open_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    enum { HARMLESS = 02000000 | 0400000 /* O_CLOEXEC and O_NOFOLLOW */ };
    refuse_options(vm, call, 3, 1);
    PATH_ARGUMENT(path, call->values[0]);
    int64_t flags, permissions;
    if (!path_text || !read_number(vm, call->values[1], 0, &flags) ||
        !read_number(vm, call->values[2], 0777, &permissions))
        return NULL;
    if (flags & ~(OPEN_ACCESS | OPEN_CREATE | OPEN_EXCLUSIVE | OPEN_TRUNCATE | OPEN_APPEND | HARMLESS))
        unsupported(vm->heap, "os.open with the flags %" PRId64, flags);
    int descriptor = descriptor_open(vm, path_text, (int)flags, (int)permissions);
    return succeeded(vm, descriptor < 0 ? -descriptor : 0, path) ? int_new(vm, descriptor) : NULL;
}

/* Reads the descriptor, and the numbers after it. */
static bool read_numbers(Vm *vm, const Call *call, size_t count, int64_t *numbers)
{
    for (size_t index = 0; index < count; index++)
        if (!object_to_int64(vm, call->values[index], &numbers[index]))
            return false;
    return true;
}

static Object *close_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t descriptor;
    return none_if(vm, read_numbers(vm, call, 1, &descriptor) && succeeded(vm, descriptor_close(vm, descriptor), NULL));
}

static Object *read_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t given[2], count = 0;
    const char *bytes = "";
    if (!read_numbers(vm, call, 2, given) ||
        !succeeded(vm, given[1] < 0 ? OS_EINVAL : descriptor_read(vm, given[0], given[1], &bytes, &count), NULL))
        return NULL;
    return bytes_from_room(vm, given[1], (Run){bytes, count, 1});
}

static Object *write_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t descriptor;
    Run bytes;
    if (!read_numbers(vm, call, 1, &descriptor) || !lend_bytes(vm, call->values[1], &bytes) ||
        !succeeded(vm, descriptor_write(vm, descriptor, bytes.data, bytes.length), NULL))
        return NULL;
    return int_new(vm, bytes.length);
}

static Object *seek_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t given[3], position = 0;
    bool moved = read_numbers(vm, call, 3, given) &&
                 succeeded(vm, descriptor_seek(vm, given[0], given[1], given[2], &position), NULL);
    return moved ? int_new(vm, position) : NULL;
}

static Object *truncate_descriptor(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t given[2];
    return none_if(vm, read_numbers(vm, call, 2, given) &&
                           succeeded(vm, descriptor_truncate(vm, given[0], given[1]), NULL));
}

static Object *synchronize(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *file = call->values[0];
    HELD(descriptor, is_int(file) ? retain(vm, file) : call_method(vm, file, "fileno", NO_ARGUMENTS));
    if (descriptor && !is_plain_int(descriptor))
        return raise_error(vm, TYPE_TYPE_ERROR, "fileno() returned a non-integer");
    const Inode *inode = descriptor ? inode_of(vm, descriptor) : NULL;
    return none_if(vm, inode && succeeded(vm, inode->kind <= INODE_FOLDER ? 0 : OS_EINVAL, NULL));
}

static Object *is_terminal(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t descriptor;
    return read_numbers(vm, call, 1, &descriptor) ? boolean(vm, descriptor_is_terminal(vm, descriptor)) : NULL;
}

static Object *old_file_from(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t descriptor;
    Type *type = builtin_type(vm, TYPE_OLD_FILE);
    if (!is_bytes(call->values[1]) || !is_bytes(call->values[2]))
        unsupported(vm->heap, "a file whose mode is not a str");
    HELD(file, read_numbers(vm, call, 1, &descriptor) ? type->slots.create(vm, type, NO_ARGUMENTS) : NULL);
    return file && old_file_adopt(vm, file, descriptor, call->values[1], call->values[2], call->values[3]) ? take(&file)
                                                                                                           : NULL;
}

static Object *file_system_path(Vm *vm, UNUSED Object *self, const Call *call)
{
    return path_of_object(vm, call->values[0]);
}

static Object *error_text(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t number;
    if (!read_numbers(vm, call, 1, &number))
        return NULL;
    const char *text = number ? os_error_text(number) : "Success";
    return text ? text_new(vm, text) : text_printf(vm, "Unknown error %" PRId64, number);
}

static Object *process_id(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    enum { MADE_UP_ID = 4242 };
    if (!in_library(vm))
        note_machine(vm, "The process's id is made up.");
    return int_new(vm, MADE_UP_ID);
}

/* SplitMix64, so that the same input gives the same bytes. */
static uint64_t next_noise(Disk *disk)
{
    uint64_t mixed = disk->noise += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

static Object *random_bytes(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t count;
    if (!object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &count))
        return NULL;
    if (count < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s", vm->rules->negative_urandom_error);
    if (!text_fits(vm, count, 1))
        return NULL;
    raise_caveat(vm->heap, "unseeded_random", "os.urandom gives other bytes in each real run.");
    charge_bytes(vm->heap, (size_t)count);
    Object *bytes = text_blank(vm, KIND_BYTES, count, LAST_LATIN1);
    for (int64_t place = 0; place < count; place += sizeof(uint64_t))
        memcpy(bytes_of(bytes) + place, &(uint64_t){next_noise(disk_of(vm))},
               (size_t)smaller(sizeof(uint64_t), count - place));
    return bytes;
}

/* As long as the random part of a real one. */
static Object *temporary_name(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    char name[] = TEMPORARY_MARK "0000";
    size_t length = (size_t)vm->rules->temporary_name_length;
    uint64_t number = disk_of(vm)->names_made++;
    for (size_t place = length; place-- > strlen(TEMPORARY_MARK); number /= strlen(digits))
        name[place] = digits[number % strlen(digits)];
    if (number)
        unsupported(vm->heap, "this many temporary files");
    return text_from_utf8(vm, name, length);
}

static const Method functions[] = {
    {"getcwd", get_folder, ""},
    {"getcwdb", get_folder_bytes, ""},
    {"chdir", change_folder, "path"},
    {"listdir", list_folder, "path?"},
    {"mkdir", make_folder, "path mode? * dir_fd?"},
    {"remove", remove_file, "path * dir_fd?"},
    {"unlink", remove_file, "path * dir_fd?"},
    {"rmdir", remove_folder, "path * dir_fd?"},
    {"rename", rename_path, "src dst * src_dir_fd? dst_dir_fd?"},
    {"replace", rename_path, "src dst * src_dir_fd? dst_dir_fd?"},
    {"open", open_descriptor, "path flags mode? * dir_fd?"},
    {"close", close_descriptor, "fd"},
    {"read", read_descriptor, "fd length /"},
    {"write", write_descriptor, "fd data /"},
    {"lseek", seek_descriptor, "fd position whence /"},
    {"ftruncate", truncate_descriptor, "fd length /"},
    {"fsync", synchronize, "fd"},
    {"isatty", is_terminal, "fd /"},
    {"fspath", file_system_path, "path"},
    {"strerror", error_text, "code /"},
    {"getpid", process_id, ""},
    {"urandom", random_bytes, "size /"},
    {"_status", status, "path /"},
    {"_list_in_any_order", list_in_any_order, "path /"},
    {"_old_file_from", old_file_from, "fd name mode buffering /"},
    {"_temporary_name", temporary_name, ""},
    {0},
};

const ModuleSpec os_module = {"os", functions};
