/* open(), which stacks a FileIO, a buffer and a text wrapper. */
#include "objects/io/buffered.h"
#include "objects/io/file_io.h"
#include "objects/io/text_wrapper.h"

#include <string.h>

enum { PATH, MODE, BUFFERING, ENCODING, ERRORS, NEWLINE, CLOSES, OPENER };

typedef struct Mode {
    char raw[sizeof "rwax+"];
    bool is_binary, is_updating, is_reading;
} Mode;

static Object *make(Vm *vm, TypeId type, const Call *call)
{
    return call_object(vm, &builtin_type(vm, type)->object, call);
}

static Object *or_none(Vm *vm, Object *given)
{
    return given ? given : vm->world->none;
}

static bool read_mode(Vm *vm, const char *letters, Mode *mode)
{
    *mode = (Mode){"", strchr(letters, 'b'), strchr(letters, '+'), strpbrk(letters, "rU")};
    for (const char *letter = letters; *letter; letter++)
        if (!strchr(vm->rules->open_mode_letters, *letter) || strchr(letter + 1, *letter))
            return raise_error(vm, TYPE_VALUE_ERROR, "invalid mode: '%s'", letters);
    if (strchr(letters, 'U') && strpbrk(letters, "xwa+"))
        unsupported(vm->heap, "open() for writing with mode 'U'");
    if (mode->is_binary && strchr(letters, 't'))
        return raise_error(vm, TYPE_VALUE_ERROR, "can't have text and binary mode at once");
    size_t count = 0;
    for (const char *kind = "xrwa"; *kind; kind++)
        if (strchr(letters, *kind) || (*kind == 'r' && mode->is_reading))
            mode->raw[count++] = *kind;
    mode->raw[count] = mode->is_updating ? '+' : '\0';
    return count <= 1 || raise_misuse(vm, TYPE_VALUE_ERROR, "must have exactly one of create/read/write/append mode");
}

static bool check_binary(Vm *vm, Object *const *given)
{
    static const char *const options[] = {"an encoding", "an errors", "a newline"};
    for (size_t index = 0; index < COUNT_OF(options); index++)
        if (!is_absent(given[ENCODING + index]))
            return raise_error(vm, TYPE_VALUE_ERROR, "binary mode doesn't take %s argument", options[index]);
    return true;
}

static Object *buffer_over(Vm *vm, Object *raw, const Mode *mode, int64_t buffering)
{
    if (buffering == 0)
        return mode->is_binary ? retain(vm, raw) : raise_error(vm, TYPE_VALUE_ERROR, "can't have unbuffered text I/O");
    int64_t usual = vm->rules->open_takes_default_buffer ? vm->rules->default_buffer_bytes : DISK_BLOCK_BYTES;
    HELD(size, int_new(vm, buffering > 1 ? buffering : usual));
    return make(vm,
                mode->is_updating  ? TYPE_BUFFERED_RANDOM
                : mode->is_reading ? TYPE_BUFFERED_READER
                                   : TYPE_BUFFERED_WRITER,
                POSITIONAL(raw, size));
}

static Object *text_over(Vm *vm, Object *buffer, Object *const *given, bool is_line_buffered)
{
    HELD(by_line, boolean(vm, is_line_buffered));
    HELD(text, make(vm, TYPE_TEXT_WRAPPER,
                    POSITIONAL(buffer, or_none(vm, given[ENCODING]), or_none(vm, given[ERRORS]),
                               or_none(vm, given[NEWLINE]), by_line)));
    const char *letters = given[MODE] ? text_utf8(vm, given[MODE], NULL) : "r";
    HELD(mode, text_from_run(vm, KIND_STR, (Run){letters, (int64_t)strlen(letters), 1}));
    return text && stream_set(vm, text, "mode", mode) ? take(&text) : NULL;
}

Object *io_open(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *const *given = call->values;
    int64_t buffering = -1;
    Mode mode;
    if (given[MODE] && !is_string(vm, given[MODE]))
        return raise_misuse(vm, TYPE_TYPE_ERROR, "open() argument 'mode' must be str, not %s",
                            is_none(given[MODE]) ? "None" : type_name_of(given[MODE]));
    if ((given[BUFFERING] && !object_to_int64(vm, given[BUFFERING], &buffering)) ||
        !check_text_options(vm, "open", given + ENCODING))
        return NULL;
    bool is_as_given = object_has_index(vm, given[PATH]) || !vm->rules->has_path_protocol;
    HELD(path, is_as_given ? retain(vm, given[PATH]) : path_of_object(vm, given[PATH]));
    if (!path || !read_mode(vm, given[MODE] ? text_utf8(vm, given[MODE], NULL) : "r", &mode) ||
        (mode.is_binary && !check_binary(vm, given)))
        return NULL;
    HELD(raw_mode, text_new(vm, mode.raw));
    HELD(raw, make(vm, TYPE_FILE_IO,
                   POSITIONAL(path, raw_mode, given[CLOSES] ? given[CLOSES] : vm->world->true_object,
                              or_none(vm, given[OPENER]))));
    HELD(buffer, raw ? buffer_over(vm, raw, &mode, buffering) : NULL);
    HELD(result,
         buffer && !mode.is_binary ? text_over(vm, buffer, given, buffering == 1) : retain_optional(vm, buffer));
    if (raw && !result) {
        HELD(failure, take(&vm->exception));
        release(vm, call_method(vm, raw, "close", NO_ARGUMENTS));
        replace(vm, &vm->exception, take(&failure));
    }
    return take(&result);
}

static Object *standard_layers(Vm *vm, StandardStream which)
{
    static const char *const names[] = {"<stdin>", "<stdout>", "<stderr>"};
    HELD(descriptor, int_new(vm, which));
    HELD(mode, name_new(vm, which == STANDARD_INPUT ? "r" : "w"));
    HELD(encoding, name_new(vm, "utf-8"));
    HELD(errors, name_new(vm, which == STANDARD_ERRORS ? "backslashreplace" : "strict"));
    HELD(newline, text_new(vm, "\n"));
    HELD(name, name_new(vm, names[which]));
    HELD(text, io_open(vm, NULL,
                       POSITIONAL(descriptor, mode, NULL, encoding, errors, newline, vm->world->false_object, NULL)));
    if (!text)
        return NULL;
    Buffered *buffer = as_buffered(as_text_wrapper(text)->buffer);
    buffer->is_immediate = as_file_stream(buffer->raw)->is_standard = true;
    as_text_wrapper(text)->is_line_buffered = which == STANDARD_ERRORS && vm->rules->stderr_is_line_buffered;
    return stream_set(vm, buffer->raw, "name", name) ? take(&text) : NULL;
}

Object *standard_text_new(Vm *vm, StandardStream which)
{
    HELD(pending, take(&vm->exception));
    int depth = vm->depth;
    vm->depth = 0; /* the real ones were made at start-up */
    Object *text = standard_layers(vm, which);
    vm->depth = depth;
    if (!text)
        unsupported(vm->heap, "a standard stream whose descriptor is closed");
    vm->exception = take(&pending);
    return text;
}
