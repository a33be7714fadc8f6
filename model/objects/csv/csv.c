#include "objects/csv/csv.h"

#include "objects/class/class.h"
#include "objects/number/number.h"

static uint32_t character_option(Vm *vm, Object *dialect, const char *name)
{
    HELD(value, object_get_named(vm, dialect, name));
    return value && is_text(value) && text_length(value) ? text_at(value, 0) : NO_CHARACTER;
}

static int64_t number_option(Vm *vm, Object *dialect, const char *name)
{
    HELD(value, object_get_named(vm, dialect, name));
    return value && is_plain_int(value) ? int_value(value) : 0;
}

Object *csv_new(Vm *vm, TypeId type, size_t host_bytes, const Call *call)
{
    HELD(self, object_new(vm, builtin_type(vm, type), host_bytes));
    Csv *csv = as_csv(self);
    csv->text = (TextBuilder){vm, native_kind(vm), 1, {.heap = vm->heap}};
    csv->channel = retain(vm, call->values[0]);
    csv->setting = retain(vm, call->values[1]);
    csv->dialect = retain(vm, call->values[2]);
    csv->error_class = retain(vm, call->values[3]);
    csv->delimiter = character_option(vm, csv->dialect, "delimiter");
    csv->quote = character_option(vm, csv->dialect, "quotechar");
    csv->escape = character_option(vm, csv->dialect, "escapechar");
    csv->quoting = (Quoting)number_option(vm, csv->dialect, "quoting");
    csv->doubles_quotes = number_option(vm, csv->dialect, "doublequote");
    csv->skips_spaces = number_option(vm, csv->dialect, "skipinitialspace");
    csv->is_strict = number_option(vm, csv->dialect, "strict");
    return vm->exception ? NULL : take(&self);
}

void csv_forget_text(Csv *csv)
{
    buffer_truncate(&csv->text.characters, 0);
    csv->text.width = 1;
}

void csv_clear(Vm *vm, Object *self)
{
    Csv *csv = as_csv(self);
    replace(vm, &csv->dialect, NULL);
    replace(vm, &csv->channel, NULL);
    replace(vm, &csv->setting, NULL);
    replace(vm, &csv->error_class, NULL);
    buffer_free(&csv->text.characters);
    storage_free(vm->heap, &csv->storage);
}

void csv_traverse(Object *self, Visitor *visitor)
{
    const Csv *csv = as_csv(self);
    bool is_class = visitor->vm->rules->csv_types_are_classes;
    visit(visitor, csv->dialect);
    visit(visitor, csv->channel);
    if (!visitor->as_cpython)
        visit(visitor, csv->setting);
    if (!visitor->as_cpython || (is_class && is_exact(self, TYPE_CSV_WRITER)))
        visit(visitor, csv->error_class);
    if (visitor->as_cpython && is_class)
        visit(visitor, &self->type->object);
}

void csv_measure(Measure *measure, Object *self)
{
    measure_struct(measure, self->type->layout);
    measure_storage(measure, as_csv(self)->storage);
}

int csv_unit_bytes(const Vm *vm)
{
    return native_kind(vm) == KIND_STR ? 4 : 1;
}

void *csv_fail(Vm *vm, Csv *csv, Object *message)
{
    HELD(text, message);
    HELD(error, call_object(vm, csv->error_class, POSITIONAL(text)));
    return error ? raise_instance(vm, error) : NULL;
}

const Member csv_members[] = {{"dialect", offsetof(Csv, dialect), MEMBER_READ_ONLY}, {0}};
