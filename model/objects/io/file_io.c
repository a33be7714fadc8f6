#include "objects/io/file_io.h"

#include "objects/mapping/dict.h"

#include <inttypes.h>
#include <string.h>

enum { SMALL_CHUNK = 8192, LARGE_READ = 65536, STATUS_BYTES = 144 };

static bool check_open(Vm *vm, const FileStream *file)
{
    return file->descriptor >= 0 || raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file");
}

static bool check_readable(Vm *vm, const FileStream *file)
{
    return check_open(vm, file) && (file->is_readable || raise_unsupported_operation(vm, "File not open for reading"));
}

static bool check_writable(Vm *vm, const FileStream *file)
{
    return check_open(vm, file) && (file->is_writable || raise_unsupported_operation(vm, "File not open for writing"));
}

static bool succeeded(Vm *vm, int error)
{
    return os_succeeded(vm, TYPE_IO_ERROR, error, NULL);
}

bool file_read(Vm *vm, FileStream *file, int64_t most, Run *bytes)
{
    const char *data = "";
    *bytes = (Run){data, 0, 1};
    if (!check_readable(vm, file) || !succeeded(vm, descriptor_read(vm, file->descriptor, most, &data, &bytes->length)))
        return false;
    bytes->data = data;
    return true;
}

bool file_write(Vm *vm, FileStream *file, Run bytes)
{
    return check_writable(vm, file) && succeeded(vm, descriptor_write(vm, file->descriptor, bytes.data, bytes.length));
}

/* The room that readall() ends up with: one byte more than it expects, and then more in steps. */
static int64_t room_to_read(Vm *vm, const FileStream *file, int64_t count)
{
    int64_t room = count + 1;
    if (descriptor_find(vm, file->descriptor)->inode->kind != INODE_FILE)
        room = SMALL_CHUNK;
    else if (vm->rules->files_keep_their_status && file->size_at_open < LARGE_READ)
        room = file->size_at_open > 0 ? file->size_at_open + 1 : SMALL_CHUNK;
    while (room <= count)
        room += larger(room > LARGE_READ ? room / 8 : room + 256, SMALL_CHUNK);
    return room;
}

static Object *read_all(Vm *vm, Object *self, UNUSED const Call *call)
{
    Run bytes;
    if (!file_read(vm, as_file_stream(self), INT64_MAX, &bytes))
        return NULL;
    return bytes_from_room(vm, room_to_read(vm, as_file_stream(self), bytes.length), bytes);
}

static Object *read_bytes(Vm *vm, Object *self, const Call *call)
{
    int64_t most;
    Run bytes;
    if (!read_size(vm, call->values[0], &most))
        return NULL;
    if (most < 0)
        return read_all(vm, self, call);
    return file_read(vm, as_file_stream(self), most, &bytes) ? bytes_from_room(vm, most, bytes) : NULL;
}

static Object *read_into(Vm *vm, Object *self, const Call *call)
{
    Run room = {0}, bytes;
    if (!lend_room(vm, call->values[0], &room) || !file_read(vm, as_file_stream(self), room.length, &bytes))
        return NULL;
    return fill_room(vm, call->values[0], bytes);
}

static Object *write_bytes(Vm *vm, Object *self, const Call *call)
{
    Run bytes;
    return lend_bytes(vm, call->values[0], &bytes) && file_write(vm, as_file_stream(self), bytes)
               ? io_count(vm, bytes.length)
               : NULL;
}

static Object *move_to(Vm *vm, const FileStream *file, int64_t offset, int64_t whence)
{
    int64_t position = 0;
    if (!check_open(vm, file) || !succeeded(vm, descriptor_seek(vm, file->descriptor, offset, whence, &position)))
        return NULL;
    return int_new(vm, position);
}

static Object *seek(Vm *vm, Object *self, const Call *call)
{
    int64_t offset, whence;
    return read_offset(vm, call, &offset, &whence) ? move_to(vm, as_file_stream(self), offset, whence) : NULL;
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    return move_to(vm, as_file_stream(self), 0, 1);
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    FileStream *file = as_file_stream(self);
    if (!check_writable(vm, file))
        return NULL;
    HELD(given, is_absent(call->values[0]) ? tell(vm, self, call) : retain(vm, call->values[0]));
    int64_t size;
    if (!given || !object_to_int64(vm, given, &size) || !succeeded(vm, descriptor_truncate(vm, file->descriptor, size)))
        return NULL;
    file->size_at_open = -1;
    return take(&given);
}

static bool close_descriptor(Vm *vm, FileStream *file)
{
    int64_t descriptor = file->descriptor;
    file->descriptor = -1;
    storage_free(vm->heap, &file->status);
    if (descriptor >= 0 && file->is_standard)
        vm->standard.is_diverted[descriptor] = true;
    return descriptor < 0 || !file->closes_descriptor || succeeded(vm, descriptor_close(vm, descriptor));
}

static Object *close_file(Vm *vm, Object *self, const Call *call)
{
    HELD(result, stream_close(vm, self, call));
    return close_descriptor(vm, as_file_stream(self)) ? take(&result) : NULL;
}

void warn_if_unclosed(Vm *vm, Object *raw, Object *outer)
{
    if (!raw || !is_a(vm, raw, TYPE_FILE_IO) || as_file_stream(raw)->descriptor < 0 ||
        !as_file_stream(raw)->closes_descriptor)
        return;
    /* The default filters ignore it, and only that module changes them. */
    HELD(name, name_new(vm, "warnings"));
    HELD(warnings, vm->modules ? retain_optional(vm, dict_get_name(vm, vm->modules, name)) : NULL);
    HELD(shown, warnings && !vm->rules->io_is_a_backport ? object_repr(vm, outer) : NULL);
    HELD(message, shown ? text_printf(vm, "unclosed file %s", text_utf8(vm, shown, NULL)) : NULL);
    HELD(level, int_new(vm, 1));
    Object *category = &builtin_type(vm, TYPE_RESOURCE_WARNING)->object;
    if (message && !stream_tell_to(vm, warnings, "warn", POSITIONAL(message, category, level, outer)) &&
        error_matches(vm, TYPE_WARNING))
        error_report_ignored(vm, outer, "finalizing file");
    replace(vm, &vm->exception, NULL);
}

static Object *is_readable(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_file_stream(self)) ? boolean(vm, as_file_stream(self)->is_readable) : NULL;
}

static Object *is_writable(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_file_stream(self)) ? boolean(vm, as_file_stream(self)->is_writable) : NULL;
}

static Object *is_seekable(Vm *vm, Object *self, UNUSED const Call *call)
{
    const FileStream *file = as_file_stream(self);
    return check_open(vm, file) ? boolean(vm, !descriptor_seek(vm, file->descriptor, 0, 1, &(int64_t){0})) : NULL;
}

static Object *is_terminal(Vm *vm, Object *self, UNUSED const Call *call)
{
    const FileStream *file = as_file_stream(self);
    return check_open(vm, file) ? boolean(vm, descriptor_is_terminal(vm, file->descriptor)) : NULL;
}

static Object *get_number(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_file_stream(self)) ? int_new(vm, as_file_stream(self)->descriptor) : NULL;
}

static const char *mode_of(const Vm *vm, const FileStream *file)
{
    if (file->is_created || file->is_appending)
        return file->is_created ? (file->is_readable ? "xb+" : "xb") : file->is_readable ? "ab+" : "ab";
    if (file->is_readable && file->is_writable)
        return file->is_truncated && vm->rules->file_mode_recalls_truncation ? "wb+" : "rb+";
    return file->is_readable ? "rb" : "wb";
}

static Object *get_mode(Vm *vm, Object *self)
{
    const char *mode = mode_of(vm, as_file_stream(self));
    return text_from_run(vm, KIND_STR, (Run){mode, (int64_t)strlen(mode), 1});
}

static Object *get_closed(Vm *vm, Object *self)
{
    return boolean(vm, as_file_stream(self)->descriptor < 0);
}

static Object *get_closes_descriptor(Vm *vm, Object *self)
{
    return boolean(vm, as_file_stream(self)->closes_descriptor);
}

static Object *repr(Vm *vm, Object *self)
{
    const FileStream *file = as_file_stream(self);
    const char *name = vm->rules->stream_repr_names_subclass ? type_name_of(self) : "_io.FileIO";
    if (file->descriptor < 0)
        return text_printf(vm, "<%s [closed]>", name);
    if (!repr_enter(vm, self))
        return raise_error(vm, TYPE_RUNTIME_ERROR, "reentrant call inside %s.__repr__", type_name_of(self));
    TEXT_BUILDER(shown, native_kind(vm));
    bool added = add_stream_attribute(&shown, self, "name");
    repr_leave(self);
    HELD(attribute, added ? builder_finish(&shown) : NULL);
    if (!attribute)
        return NULL;
    const char *closing = vm->rules->io_is_a_backport ? ""
                          : file->closes_descriptor   ? " closefd=True"
                                                      : " closefd=False";
    return text_printf(vm, "<%s%s mode='%s'%s>", name, text_utf8(vm, attribute, NULL), mode_of(vm, file), closing);
}

static bool read_mode(Vm *vm, FileStream *file, const char *mode)
{
    int kinds = 0, pluses = 0;
    const char *letter = mode;
    for (; *letter && kinds <= 1 && pluses <= 1; letter++) {
        charge(vm->heap, 1);
        if (!strchr(vm->rules->io_is_a_backport ? "rwab+" : "xrwab+", *letter))
            return raise_error(vm, TYPE_VALUE_ERROR, "invalid mode: %.200s", mode);
        kinds += *letter != 'b' && *letter != '+';
        pluses += *letter == '+';
    }
    if (kinds != 1 || pluses > 1)
        return raise_misuse(vm, TYPE_VALUE_ERROR,
                            "Must have exactly one of create/read/write/append mode and at most one plus");
    file->is_created = strchr(mode, 'x');
    file->is_appending = strchr(mode, 'a');
    file->is_truncated = strchr(mode, 'w');
    file->is_readable = pluses || strchr(mode, 'r');
    file->is_writable = pluses || !strchr(mode, 'r');
    return true;
}

static int flags_of(const FileStream *file)
{
    int access = !file->is_writable ? OPEN_READ : file->is_readable ? OPEN_BOTH : OPEN_WRITE;
    return access | (file->is_created ? OPEN_CREATE | OPEN_EXCLUSIVE : 0) |
           (file->is_appending ? OPEN_CREATE | OPEN_APPEND : 0) |
           (file->is_truncated ? OPEN_CREATE | OPEN_TRUNCATE : 0);
}

/* Each gives the descriptor, or -1. */
static int64_t ask_opener(Vm *vm, Object *opener, Object *name, int flags)
{
    enum { CLOSE_ON_EXEC = 02000000 };
    HELD(number, int_new(vm, flags | CLOSE_ON_EXEC));
    HELD(result, call_object(vm, opener, POSITIONAL(name, number)));
    if (result && !is_plain_int(result))
        raise_error(vm, TYPE_TYPE_ERROR, "expected integer from opener");
    else if (result && int_value(result) < 0)
        raise_error(vm, TYPE_VALUE_ERROR, "opener returned %" PRId64, int_value(result));
    return vm->exception ? -1 : int_value(result);
}

static int64_t open_by_name(Vm *vm, const FileStream *file, Object *name, Object *opener)
{
    if (!is_str(name) && !is_bytes(name))
        check_io_error_is_known(vm);
    HELD(path, path_of_object(vm, name));
    HELD(bytes, path ? path_encode(vm, path) : NULL);
    if (bytes && !file->closes_descriptor)
        raise_error(vm, TYPE_VALUE_ERROR, "Cannot use closefd=False with file name");
    if (vm->exception)
        return -1;
    if (!is_absent(opener))
        return ask_opener(vm, opener, name, flags_of(file));
    int descriptor = descriptor_open(vm, text_utf8(vm, bytes, NULL), flags_of(file), 0666);
    return os_succeeded(vm, TYPE_IO_ERROR, descriptor < 0 ? -descriptor : 0, name) ? descriptor : -1;
}

static int64_t given_descriptor(Vm *vm, Object *name)
{
    int64_t descriptor;
    if (object_to_int64(vm, name, &descriptor) && descriptor < 0)
        raise_error(vm, TYPE_VALUE_ERROR, "negative file descriptor");
    return vm->exception ? -1 : descriptor;
}

static bool adopt(Vm *vm, FileStream *file, int64_t descriptor, Object *name)
{
    const OpenFile *open = descriptor_find(vm, descriptor);
    if (!open)
        return succeeded(vm, OS_EBADF);
    if (open->inode->kind == INODE_FOLDER) {
        if (!object_has_index(vm, name))
            descriptor_close(vm, descriptor);
        return os_succeeded(vm, TYPE_IO_ERROR, OS_EISDIR, name);
    }
    file->descriptor = descriptor;
    file->size_at_open = (int64_t)open->inode->contents.length;
    if (vm->rules->files_keep_their_status)
        storage_resize(vm->heap, &file->status, STATUS_BYTES);
    if (file->is_appending)
        descriptor_seek(vm, descriptor, 0, 2, &(int64_t){0});
    return stream_set(vm, &file->stream.object, "name", name);
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    enum { NAME, MODE, CLOSES, OPENER, PARAMETER_COUNT };
    FileStream *file = as_file_stream(self);
    Object *given[PARAMETER_COUNT];
    if (!bind_parsed(vm, "FileIO", "file mode? closefd? opener?", call, given) || !close_descriptor(vm, file))
        return false;
    if (given[MODE] && !is_string(vm, given[MODE]))
        return raise_misuse(vm, TYPE_TYPE_ERROR, "FileIO() argument 'mode' must be str, not %s",
                            type_name_of(given[MODE]));
    Truth closes = given[CLOSES] ? object_truth(vm, given[CLOSES]) : TRUTH_YES;
    if (closes == TRUTH_ERROR || !read_mode(vm, file, given[MODE] ? text_utf8(vm, given[MODE], NULL) : "r"))
        return false;
    file->closes_descriptor = closes == TRUTH_YES;
    file->is_standard = false;
    int64_t descriptor = object_has_index(vm, given[NAME]) ? given_descriptor(vm, given[NAME])
                                                           : open_by_name(vm, file, given[NAME], given[OPENER]);
    return descriptor >= 0 && adopt(vm, file, descriptor, given[NAME]);
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    FileStream *file = object_new(vm, type, sizeof *file);
    file->descriptor = -1;
    return &file->stream.object;
}

static void clear(Vm *vm, Object *self)
{
    storage_free(vm->heap, &as_file_stream(self)->status);
    stream_clear(vm, self);
}

static const Method methods[] = {
    {"read", read_bytes, "size? /"},
    {"readall", read_all, ""},
    {"readinto", read_into, "buffer /"},
    {"write", write_bytes, "bytes /"},
    {"seek", seek, "pos whence? /"},
    {"tell", tell, ""},
    {"truncate", truncate_at, "size? /"},
    {"close", close_file, ""},
    {"readable", is_readable, ""},
    {"writable", is_writable, ""},
    {"seekable", is_seekable, ""},
    {"isatty", is_terminal, ""},
    {"fileno", get_number, ""},
    {"__getstate__", stream_refuse_pickling},
    {"__reduce_ex__", stream_refuse_pickling},
    {0},
};

static const Property properties[] = {
    {"mode", get_mode}, {"closed", get_closed}, {"closefd", get_closes_descriptor}, {0}};

const TypeSpec file_io_spec = {
    .name = "_io.FileIO",
    .base = TYPE_RAW_BASE,
    .layout = LAYOUT_FILE_IO,
    .flags = STREAM_FLAGS,
    .slots = {.clear = clear, .create = create, .initialize = initialize, .repr = repr},
    .methods = methods,
    .properties = properties,
};
