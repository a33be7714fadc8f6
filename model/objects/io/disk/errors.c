/* Paths and errors, between Python and the disk. */
#include "objects/io/disk/disk.h"

#include "objects/class/class.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <string.h>

void note_machine(Vm *vm, const char *text)
{
    raise_caveat(vm->heap, "machine", text);
}

const char *os_error_text(int64_t number)
{
    static const struct {
        int number;
        const char *text;
    } errors[] = {
#define ERROR(name, number, text) {number, text},
#include "objects/io/disk/errors.def"
    };
    for (size_t index = 0; index < COUNT_OF(errors); index++)
        if (errors[index].number == number)
            return errors[index].text;
    return NULL;
}

void *raise_os_error(Vm *vm, TypeId type, int number, Object *filename, Object *second_filename)
{
    HELD(code, int_new(vm, number));
    HELD(text, text_new(vm, os_error_text(number)));
    Object *arguments[] = {code, text, filename, vm->world->none, second_filename};
    size_t count = second_filename ? 5 : filename ? 3 : 2;
    HELD(error, call_object(vm, &builtin_type(vm, type)->object, &(Call){arguments, count}));
    return error ? raise_instance(vm, error) : NULL;
}

Object *path_of_object(Vm *vm, Object *object)
{
    if (is_str(object) || is_bytes(object))
        return retain(vm, object);
    if (!vm->rules->has_path_protocol)
        return raise_error(vm, TYPE_TYPE_ERROR, "coercing to Unicode: need string or buffer, %s found",
                           type_name_of(object));
    HELD(name, name_new(vm, "__fspath__"));
    HELD(method, object_find_special(vm, object, name));
    if (is_absent(method))
        return vm->exception ? NULL
                             : raise_error(vm, TYPE_TYPE_ERROR, "expected str, bytes or os.PathLike object, not %s",
                                           type_short_name(object->type));
    HELD(path, call_object(vm, method, NO_ARGUMENTS));
    if (path && !is_str(path) && !is_bytes(path))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected %s.__fspath__() to return str or bytes, not %s",
                           type_short_name(object->type), type_short_name(path->type));
    return take(&path);
}

Object *path_encode(Vm *vm, Object *path)
{
    if (vm->profile->platform.windows)
        unsupported(vm->heap, "a path on Windows");
    const char *handler = vm->rules->has_surrogate_handlers ? "surrogateescape" : NULL;
    HELD(bytes, is_str(path) ? text_encode(vm, path, "utf-8", handler) : retain(vm, path));
    if (!bytes)
        return NULL;
    charge_bytes(vm->heap, (size_t)text_length(bytes));
    if (memchr(as_text(bytes)->data, 0, (size_t)text_length(bytes)))
        unsupported(vm->heap, "a path with a null character");
    return take(&bytes);
}
