#include "objects/datetime/datetime.h"
#include "lib/library.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"

static bool start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "MINYEAR", int_new(vm, FIRST_YEAR));
    dict_define(vm, namespace, "MAXYEAR", int_new(vm, LAST_YEAR));
    dict_define(vm, namespace, "UTC", retain(vm, utc_zone(vm)));
    return true;
}

static const TypeId types[] = {TYPE_DATE,   TYPE_DATETIME, TYPE_TIME, TYPE_TIMEDELTA,
                               TYPE_TZINFO, TYPE_TIMEZONE, TYPE_CLASS};

const ModuleSpec datetime_module = {"datetime", .types = types, .start = start};
