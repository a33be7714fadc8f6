/* Interning. The World's table is searched first and then the heap's own; both use linear probing. */
#include "objects/text/run.h"
#include "objects/trace/trace.h"
#include "profile/names.h"

#include <string.h>

enum { FIRST_CAPACITY = 32 };

/* About what a string takes of CPython's table. */
enum { ENTRY_BYTES = 48 };

static size_t home_slot(const InternTable *table, int64_t hash)
{
    return (size_t)hash & (table->capacity - 1);
}

static size_t next_slot(Vm *vm, const InternTable *table, size_t slot)
{
    charge(vm->heap, 1);
    return (slot + 1) & (table->capacity - 1);
}

static Object *table_find(Vm *vm, const InternTable *table, Run run, int64_t hash)
{
    if (table->count == 0)
        return NULL;
    for (size_t slot = home_slot(table, hash); table->slots[slot]; slot = next_slot(vm, table, slot)) {
        Object *entry = table->slots[slot];
        if (as_text(entry)->hash != hash)
            continue;
        charge_bytes(vm->heap, (size_t)run.length * run.width);
        if (run_compare(run_of(entry), run) == 0)
            return entry;
    }
    return NULL;
}

static void table_place(Vm *vm, InternTable *table, Object *text)
{
    size_t slot = home_slot(table, as_text(text)->hash);
    while (table->slots[slot])
        slot = next_slot(vm, table, slot);
    table->slots[slot] = text;
    table->count++;
}

static void table_grow(Vm *vm, InternTable *table)
{
    InternTable old = *table;
    size_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    *table = (InternTable){host_allocate_array(vm->heap, capacity, sizeof(Object *)), capacity, 0};
    for (size_t slot = 0; slot < old.capacity; slot++)
        if (old.slots[slot])
            table_place(vm, table, old.slots[slot]);
    host_free(vm->heap, old.slots);
}

void intern_forget(Vm *vm, Object *text)
{
    tracing_omit(vm->heap, OMITS_INTERN_TABLE, -ENTRY_BYTES, 0);
    InternTable *table = &vm->interned;
    size_t slot = home_slot(table, as_text(text)->hash);
    while (table->slots[slot] != text)
        slot = next_slot(vm, table, slot);
    table->slots[slot] = NULL;
    table->count--;
    text->flags &= ~FLAG_INTERNED;

    /* The entries after it may have probed past this slot. */
    for (slot = next_slot(vm, table, slot); table->slots[slot]; slot = next_slot(vm, table, slot)) {
        table->count--;
        table_place(vm, table, take(&table->slots[slot]));
    }
}

static Object *find(Vm *vm, Run run, int64_t hash)
{
    Object *found = table_find(vm, &vm->world->interned, run, hash);
    return found ? found : table_find(vm, &vm->interned, run, hash);
}

static void adopt(Vm *vm, Object *text)
{
    if (2 * vm->interned.count >= vm->interned.capacity)
        table_grow(vm, &vm->interned);
    text_hash(vm, text);
    table_place(vm, &vm->interned, text);
    tracing_omit(vm->heap, OMITS_INTERN_TABLE, ENTRY_BYTES, 0);
    if (!(text->flags & TEXT_SETTLED))
        text->flags |= FLAG_INTERNED;
}

static Object *immortal_if(Vm *vm, Object *text, bool wanted)
{
    if (wanted && !is_shared(text) && !object_is_immortal(vm, text))
        object_make_immortal(vm, text);
    return text;
}

/* Takes `text`, and gives a reference to `other`. */
static Object *exchange(Vm *vm, Object *text, Object *other)
{
    replace(vm, &text, retain(vm, other));
    return text;
}

/* A copy that stands for the string which the real interpreter interned while it started; NULL if it has none. */
static Object *start_up_string(Vm *vm, Object *text)
{
    size_t length;
    if (is_shared(text) || (is_str(text) && !as_text(text)->ascii))
        return NULL;
    const char *ascii = text_utf8(vm, text, &length);
    if (strlen(ascii) != length || !names_interned_at_start(vm->profile, ascii))
        return NULL;
    HELD(copy, text_copy_as(vm, text->type, text));
    adopt(vm, copy);
    if (vm->rules->immortal_count)
        object_make_immortal(vm, copy);
    else
        vm_keep(vm, retain(vm, copy));
    return copy;
}

Object *text_intern(Vm *vm, Object *text)
{
    if (text->flags & FLAG_INTERNED)
        return text;
    Object *found = find(vm, run_of(text), text_hash(vm, text));
    if (found || (found = start_up_string(vm, text))) {
        if (vm->trace && found != text)
            trace_event(vm, "intern", found,
                        "An equal string is interned already, so @ is used in place of this copy.");
        return exchange(vm, text, found);
    }
    if (vm->trace)
        trace_event(vm, "intern", text, "@ is interned, so equal strings that are interned later will be this object.");
    adopt(vm, text);
    return immortal_if(vm, text, vm->rules->interning_immortalizes);
}

Object *text_intern_name(Vm *vm, Object *text)
{
    Object *found = find(vm, run_of(text), text_hash(vm, text));
    if (found)
        text = exchange(vm, text, found);
    else
        adopt(vm, text);
    return immortal_if(vm, text, vm->rules->immortal_count != 0);
}

Object *name_from_utf8(Vm *vm, const char *bytes, size_t length)
{
    Run run = {bytes, (int64_t)length, 1};
    bool as_stored = vm->rules->str_is_bytes || run_ceiling(run) == LAST_ASCII;
    Object *found = as_stored ? find(vm, run, run_hash(vm, run)) : NULL;
    if (found)
        return immortal_if(vm, retain(vm, found), vm->rules->immortal_count != 0);
    trace_mute(vm, 1);
    Object *name = text_intern_name(vm, text_from_utf8(vm, bytes, length));
    trace_mute(vm, -1);
    return name;
}

Object *name_new(Vm *vm, const char *string)
{
    return name_from_utf8(vm, string, strlen(string));
}

bool text_is_interned(Vm *vm, Object *text)
{
    if (text->flags & FLAG_INTERNED)
        return true;
    return text->flags & TEXT_SETTLED && find(vm, run_of(text), as_text(text)->hash) == text;
}
