/* `_io`. */
#include "objects/io/io.h"
#include "lib/library.h"
#include "objects/mapping/dict.h"

static bool start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "DEFAULT_BUFFER_SIZE", int_new(vm, vm->rules->default_buffer_bytes));
    dict_define(vm, namespace, "UnsupportedOperation", retain(vm, unsupported_operation_class(vm)));
    return true;
}

static const Method functions[] = {
    {"open", io_open, "file mode? buffering? encoding? errors? newline? closefd? opener?"}, {0}};

static const TypeId types[] = {TYPE_IO_BASE,         TYPE_RAW_BASE,        TYPE_BUFFERED_BASE, TYPE_TEXT_BASE,
                               TYPE_BYTES_IO,        TYPE_STRING_IO,       TYPE_FILE_IO,       TYPE_BUFFERED_READER,
                               TYPE_BUFFERED_WRITER, TYPE_BUFFERED_RANDOM, TYPE_TEXT_WRAPPER,  TYPE_CLASS};

const ModuleSpec io_module = {"_io", functions, types, start, .all_in_c = true};
