/* `errno`, with Linux's numbers. */
#include "lib/library.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"
#include "profile/names.h"

static bool start(Vm *vm, Object *namespace)
{
    static const struct {
        const char *name;
        int number;
    } errors[] = {
#define ERROR(name, number, text) {#name, number},
#include "objects/io/disk/errors.def"
    };
    if (vm->profile->platform.windows)
        return true;
    const NameList *known = names_of(vm->profile, OWNER_MODULE, "errno");
    HELD(names, dict_new(vm));
    for (size_t index = 0; index < COUNT_OF(errors); index++) {
        HELD(number, int_new(vm, errors[index].number));
        HELD(name, name_new(vm, errors[index].name));
        dict_define(vm, namespace, errors[index].name, retain(vm, number));
        if (names_contain(vm->profile, known, errors[index].name) && !dict_get(vm, names, number) &&
            !dict_set(vm, names, number, name))
            return false;
    }
    dict_define(vm, namespace, "errorcode", take(&names));
    return true;
}

const ModuleSpec errno_module = {"errno", .start = start};
