/* The `file` of 2.x, over C's stdio. Reads see the file as it is now, and writes wait until they fill a block. */
#include "objects/io/io.h"

#include "objects/function/stream.h"
#include "objects/text/bytearray.h"

#include <string.h>

enum { READ_AHEAD_BYTES = 8192 };

typedef struct OldFile {
    Object object;
    Object *name, *mode, *encoding;
    int64_t descriptor; /* -1 while it is closed */
    bool is_readable, is_writable, is_universal, is_line_buffered, soft_space;
    int64_t block_bytes;
    Buffer pending;
    int64_t ahead; /* the bytes that iteration has taken from the file, and not yet given out */
} OldFile;

static OldFile *as_old_file(Object *object)
{
    return (OldFile *)object;
}

static bool succeeded(Vm *vm, int error)
{
    return os_succeeded(vm, TYPE_IO_ERROR, error, NULL);
}

static bool check_open(Vm *vm, const OldFile *file)
{
    return file->descriptor >= 0 || raise_error(vm, TYPE_VALUE_ERROR, "I/O operation on closed file");
}

static bool send(Vm *vm, OldFile *file, size_t count)
{
    if (!count)
        return true;
    int error = descriptor_write(vm, file->descriptor, file->pending.data, (int64_t)count);
    memmove(file->pending.data, file->pending.data + count, file->pending.length - count);
    buffer_truncate(&file->pending, file->pending.length - count);
    return succeeded(vm, error);
}

static bool settle(Vm *vm, OldFile *file)
{
    return check_open(vm, file) && send(vm, file, file->pending.length);
}

static bool check_writable(Vm *vm, const OldFile *file)
{
    return check_open(vm, file) && (file->is_writable || raise_error(vm, TYPE_IO_ERROR, "File not open for writing"));
}

static bool start_reading(Vm *vm, OldFile *file, bool iterates)
{
    if (!settle(vm, file))
        return false;
    if (!file->is_readable)
        return raise_error(vm, TYPE_IO_ERROR, "File not open for reading");
    return iterates || file->ahead <= 0 ||
           raise_error(vm, TYPE_VALUE_ERROR, "Mixing iteration and read methods would lose data");
}

static bool peek_rest(Vm *vm, OldFile *file, int64_t most, Run *bytes)
{
    const char *data = "";
    bool is_read = succeeded(vm, descriptor_peek(vm, file->descriptor, most, &data, &bytes->length));
    *bytes = (Run){data, is_read ? bytes->length : 0, 1};
    return is_read;
}

static Object *take_bytes(Vm *vm, OldFile *file, int64_t most, bool is_line)
{
    Run bytes = {0};
    if (!peek_rest(vm, file, most < 0 ? INT64_MAX : most, &bytes))
        return NULL;
    const char *end = is_line ? memchr(bytes.data, '\n', (size_t)bytes.length) : NULL;
    bytes.length = end ? end + 1 - (const char *)bytes.data : bytes.length;
    charge_bytes(vm->heap, (size_t)bytes.length);
    if (file->is_universal && memchr(bytes.data, '\r', (size_t)bytes.length))
        unsupported(vm->heap, "carriage returns in a file that was opened with mode 'U'");
    Object *text = text_from_run_uncached(vm, KIND_BYTES, bytes);
    descriptor_read(vm, file->descriptor, bytes.length, &end, &bytes.length);
    return text;
}

static bool read_limit(Vm *vm, Object *given, int64_t *most)
{
    *most = -1;
    if (given && !is_int(given))
        unsupported(vm->heap, "a size that is not an int, for a file");
    return !given || object_to_int64(vm, given, most);
}

static Object *read_bytes(Vm *vm, Object *self, const Call *call)
{
    int64_t most;
    return read_limit(vm, call->values[0], &most) && start_reading(vm, as_old_file(self), false)
               ? take_bytes(vm, as_old_file(self), most, false)
               : NULL;
}

static Object *read_line(Vm *vm, Object *self, const Call *call)
{
    int64_t most;
    return read_limit(vm, call->values[0], &most) && start_reading(vm, as_old_file(self), false)
               ? take_bytes(vm, as_old_file(self), most, true)
               : NULL;
}

static Object *read_lines(Vm *vm, Object *self, const Call *call)
{
    if (call->values[0])
        unsupported(vm->heap, "file.readlines with a size");
    HELD(lines, start_reading(vm, as_old_file(self), false) ? list_new(vm, 0) : NULL);
    while (lines) {
        HELD(line, take_bytes(vm, as_old_file(self), -1, true));
        if (!line || !text_length(line))
            return line ? take(&lines) : NULL;
        list_append(vm, lines, line);
    }
    return NULL;
}

/* A line that outruns what was read ahead brings in a larger block each time. */
static Object *next_line(Vm *vm, Object *self)
{
    OldFile *file = as_old_file(self);
    HELD(line, start_reading(vm, file, true) ? take_bytes(vm, file, -1, true) : NULL);
    Run rest = {0};
    if (!line || !text_length(line))
        return NULL;
    int64_t block = file->ahead ? READ_AHEAD_BYTES + READ_AHEAD_BYTES / 4 : READ_AHEAD_BYTES;
    for (file->ahead -= text_length(line); file->ahead < 0; block += block / 4)
        file->ahead += block;
    if (!peek_rest(vm, file, file->ahead, &rest))
        return NULL;
    file->ahead = rest.length;
    return take(&line);
}

static bool write_object(Vm *vm, OldFile *file, Object *object)
{
    if (!check_writable(vm, file))
        return false;
    if (!is_text(object))
        unsupported(vm->heap, "writing a %s to a file", type_name_of(object));
    file->soft_space = false;
    if (is_direct_stream(vm, &file->object) && !is_bytearray(object))
        return stream_write(vm, &file->object, object);
    HELD(bytes, is_str(object) ? text_encode(vm, object, NULL, NULL) : retain(vm, object));
    if (!bytes)
        return false;
    charge_bytes(vm->heap, (size_t)text_length(bytes));
    buffer_append(&file->pending, bytes_of(bytes), (size_t)text_length(bytes));
    int64_t count = (int64_t)file->pending.length;
    if (!file->block_bytes || (file->is_line_buffered && memchr(bytes_of(bytes), '\n', (size_t)text_length(bytes))))
        return send(vm, file, (size_t)count);
    return send(vm, file,
                count > file->block_bytes || text_length(bytes) == file->block_bytes
                    ? (size_t)round_down(count, file->block_bytes)
                    : 0);
}

static Object *write_text(Vm *vm, Object *self, const Call *call)
{
    return none_if(vm, write_object(vm, as_old_file(self), call->values[0]));
}

static bool write_line(Vm *vm, Object *line, void *file)
{
    return write_object(vm, file, line);
}

static Object *write_lines(Vm *vm, Object *self, const Call *call)
{
    return none_if(vm, check_writable(vm, as_old_file(self)) && for_each(vm, call->values[0], write_line, self));
}

static Object *flush(Vm *vm, Object *self, UNUSED const Call *call)
{
    if (self == vm->standard.streams[STANDARD_OUTPUT])
        vm->standard.has_unflushed_text = false;
    return none_if(vm, settle(vm, as_old_file(self)));
}

static Object *seek(Vm *vm, Object *self, const Call *call)
{
    OldFile *file = as_old_file(self);
    int64_t offset, whence;
    if (!read_offset(vm, call, &offset, &whence) || !settle(vm, file))
        return NULL;
    offset = whence == 1 ? smaller(offset, INT64_MAX / 2) + file->ahead : offset;
    file->ahead = 0;
    return none_if(vm, succeeded(vm, descriptor_seek(vm, file->descriptor, offset, whence, &offset)));
}

static Object *tell(Vm *vm, Object *self, UNUSED const Call *call)
{
    OldFile *file = as_old_file(self);
    int64_t position = 0;
    if (!check_open(vm, file) || !succeeded(vm, descriptor_seek(vm, file->descriptor, 0, 1, &position)))
        return NULL;
    return int_new(vm, smaller(position, INT64_MAX / 2) + file->ahead + (int64_t)file->pending.length);
}

static Object *truncate_at(Vm *vm, Object *self, const Call *call)
{
    OldFile *file = as_old_file(self);
    HELD(given, call->values[0] ? retain(vm, call->values[0]) : tell(vm, self, call));
    int64_t size;
    return none_if(vm, given && object_to_int64(vm, given, &size) && check_writable(vm, file) && settle(vm, file) &&
                           succeeded(vm, descriptor_truncate(vm, file->descriptor, size)));
}

static Object *close_file(Vm *vm, Object *self, UNUSED const Call *call)
{
    OldFile *file = as_old_file(self);
    if (file->descriptor < 0)
        return none(vm);
    int error = settle(vm, file) ? descriptor_close(vm, file->descriptor) : 0;
    file->descriptor = -1;
    return none_if(vm, !vm->exception && succeeded(vm, error));
}

static Object *leave(Vm *vm, Object *self, UNUSED const Call *call)
{
    return none_if(vm, stream_tell_to(vm, self, "close", NO_ARGUMENTS));
}

static Object *iterate(Vm *vm, Object *self)
{
    return check_open(vm, as_old_file(self)) ? retain(vm, self) : NULL;
}

static Object *enter(Vm *vm, Object *self, UNUSED const Call *call)
{
    return iterate(vm, self);
}

static Object *get_number(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_old_file(self)) ? int_new(vm, as_old_file(self)->descriptor) : NULL;
}

static Object *is_terminal(Vm *vm, Object *self, UNUSED const Call *call)
{
    return check_open(vm, as_old_file(self)) ? boolean(vm, descriptor_is_terminal(vm, as_old_file(self)->descriptor))
                                             : NULL;
}

static Object *get_closed(Vm *vm, Object *self)
{
    return boolean(vm, as_old_file(self)->descriptor < 0);
}

static bool *soft_space_of(Vm *vm, Object *self)
{
    if (self == vm->standard.streams[STANDARD_OUTPUT])
        return &vm->soft_space;
    return self == vm->standard.streams[STANDARD_ERRORS] ? &vm->error_soft_space : &as_old_file(self)->soft_space;
}

static Object *get_soft_space(Vm *vm, Object *self)
{
    return int_new(vm, *soft_space_of(vm, self));
}

static bool set_soft_space(Vm *vm, Object *self, Object *value)
{
    if (!value || !is_int(value))
        unsupported(vm->heap, "a softspace that is not an int");
    *soft_space_of(vm, self) = int_sign(value);
    return true;
}

static Object *repr(Vm *vm, Object *self)
{
    const OldFile *file = as_old_file(self);
    if (!file->name)
        unsupported(vm->heap, "a file that was never opened");
    HELD(name, object_repr(vm, file->name));
    return name ? text_printf(vm, "<%s file %s, mode '%s' at 0x%llx>", file->descriptor < 0 ? "closed" : "open",
                              text_utf8(vm, name, NULL), text_utf8(vm, file->mode, NULL), shown_address(vm, self))
                : NULL;
}

/* The flags for a mode, or -1. */
static int read_mode(Vm *vm, OldFile *file, const char *mode)
{
    if (!*mode)
        raise_error(vm, TYPE_VALUE_ERROR, "empty mode string");
    else if (!strchr("rwaU", *mode))
        raise_error(vm, TYPE_VALUE_ERROR, "mode string must begin with one of 'r', 'w', 'a' or 'U', not '%.200s'",
                    mode);
    else if (mode[1 + strspn(mode + 1, *mode == 'r' ? "bt+U" : "bt+")])
        unsupported(vm->heap, "a file with the mode '%.20s'", mode);
    if (vm->exception)
        return -1;
    file->is_universal = strchr(mode, 'U');
    file->is_readable = strpbrk(mode, "rU+");
    file->is_writable = strpbrk(mode, "wa+");
    int access = !file->is_writable ? OPEN_READ : file->is_readable ? OPEN_BOTH : OPEN_WRITE;
    return access | (*mode == 'w' ? OPEN_CREATE | OPEN_TRUNCATE : *mode == 'a' ? OPEN_CREATE | OPEN_APPEND : 0);
}

bool old_file_adopt(Vm *vm, Object *self, int64_t descriptor, Object *name, Object *mode, Object *buffering)
{
    OldFile *file = as_old_file(self);
    int64_t size;
    int flags = read_mode(vm, file, text_utf8(vm, mode, NULL));
    if (flags < 0 || !read_limit(vm, buffering, &size) ||
        !succeeded(vm, descriptor_find(vm, descriptor) ? 0 : OS_EBADF))
        return false;
    replace(vm, &file->name, retain(vm, name));
    replace(vm, &file->mode, retain(vm, mode));
    file->descriptor = descriptor;
    file->block_bytes = size > 1 || !size ? size : DISK_BLOCK_BYTES;
    file->is_line_buffered = size == 1;
    if (flags & OPEN_APPEND && !file->is_readable)
        descriptor_seek(vm, descriptor, 0, 2, &size);
    return true;
}

static bool initialize(Vm *vm, Object *self, const Call *call)
{
    enum { NAME, MODE, BUFFERING, PARAMETER_COUNT };
    Object *given[PARAMETER_COUNT];
    if (as_old_file(self)->name)
        unsupported(vm->heap, "opening a file object again");
    HELD(path, bind_parsed(vm, "file", "name mode? buffering?", call, given) ? path_of_object(vm, given[NAME]) : NULL);
    HELD(bytes, path ? path_encode(vm, path) : NULL);
    if (bytes && given[MODE] && !is_string(vm, given[MODE]))
        return raise_error(vm, TYPE_TYPE_ERROR, "file() argument 2 must be string, not %s", type_name_of(given[MODE]));
    HELD(mode, bytes ? text_new(vm, given[MODE] ? text_utf8(vm, given[MODE], NULL) : "r") : NULL);
    int flags = mode ? read_mode(vm, as_old_file(self), text_utf8(vm, mode, NULL)) : -1;
    if (flags < 0)
        return false;
    int descriptor = descriptor_open(vm, text_utf8(vm, bytes, NULL), flags, 0666);
    if (descriptor >= 0 && descriptor_find(vm, descriptor)->inode->kind == INODE_FOLDER) {
        descriptor_close(vm, descriptor);
        descriptor = -OS_EISDIR;
    }
    return os_succeeded(vm, TYPE_IO_ERROR, descriptor < 0 ? -descriptor : 0, path) &&
           old_file_adopt(vm, self, descriptor, path, mode, given[BUFFERING]);
}

static Object *create(Vm *vm, Type *type, UNUSED const Call *call)
{
    OldFile *file = object_new(vm, type, sizeof *file);
    file->descriptor = -1;
    file->pending.heap = vm->heap;
    return &file->object;
}

Object *standard_old_file_new(Vm *vm, StandardStream which)
{
    static const char *const names[] = {"<stdin>", "<stdout>", "<stderr>"};
    OldFile *file = as_old_file(create(vm, builtin_type(vm, TYPE_OLD_FILE), NO_ARGUMENTS));
    file->name = text_new(vm, names[which]);
    file->mode = text_new(vm, which == STANDARD_INPUT ? "r" : "w");
    file->encoding = text_new(vm, "utf-8");
    file->descriptor = which;
    file->is_readable = which == STANDARD_INPUT;
    file->is_writable = !file->is_readable;
    return &file->object;
}

static void clear(Vm *vm, Object *self)
{
    OldFile *file = as_old_file(self);
    if (file->descriptor >= 0) {
        descriptor_write(vm, file->descriptor, buffer_string(&file->pending), (int64_t)file->pending.length);
        descriptor_close(vm, file->descriptor);
    }
    file->descriptor = -1;
    buffer_free(&file->pending);
    replace(vm, &file->name, NULL);
    replace(vm, &file->mode, NULL);
    replace(vm, &file->encoding, NULL);
}

static void traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_old_file(self)->name);
    visit(visitor, as_old_file(self)->mode);
    visit(visitor, as_old_file(self)->encoding);
}

static const Method methods[] = {
    {"read", read_bytes, "size? /"},
    {"readline", read_line, "size? /"},
    {"readlines", read_lines, "size? /"},
    {"xreadlines", enter, ""},
    {"write", write_text, "text /"},
    {"writelines", write_lines, "lines /"},
    {"flush", flush, ""},
    {"seek", seek, "offset whence? /"},
    {"tell", tell, ""},
    {"truncate", truncate_at, "size? /"},
    {"close", close_file, ""},
    {"fileno", get_number, ""},
    {"isatty", is_terminal, ""},
    {"__enter__", enter, ""},
    {"__exit__", leave},
    {0},
};

const TypeSpec old_file_spec = {
    .name = "file",
    .layout = LAYOUT_OLD_FILE,
    .flags = TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = clear,
              .traverse = traverse,
              .create = create,
              .initialize = initialize,
              .repr = repr,
              .iterate = iterate,
              .next = next_line},
    .methods = methods,
    .properties = (const Property[]){{"closed", get_closed}, {"softspace", get_soft_space, set_soft_space}, {0}},
    .members = (const Member[]){{"name", offsetof(OldFile, name), MEMBER_READ_ONLY},
                                {"mode", offsetof(OldFile, mode), MEMBER_READ_ONLY},
                                {"encoding", offsetof(OldFile, encoding), MEMBER_READ_ONLY},
                                {0}},
};
