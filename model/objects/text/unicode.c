#include "objects/text/unicode.h"

static int combining_class(const Vm *vm, uint32_t character)
{
    return character <= LAST_LATIN1 ? 0 : character_kind(vm->profile, character)->combining_class;
}

/* A mark moves before the marks of a higher class. */
static void add_in_order(Vm *vm, Buffer *room, uint32_t character)
{
    uint32_t *place = BUFFER_PUSH(room, uint32_t);
    int class = combining_class(vm, character);
    for (; class && place > BUFFER_ITEMS(room, uint32_t) && combining_class(vm, place[-1]) > class; place--) {
        charge(vm->heap, CHARACTER_LOOKUP_STEPS);
        *place = place[-1];
    }
    *place = character;
}

static void add_decomposed(Vm *vm, Buffer *room, uint32_t character, NormalForm form)
{
    charge(vm->heap, character <= LAST_ASCII ? 4 : 30);
    Decomposition found = character_decomposition(vm->profile, character);
    if (!found.length || (*found.tag && form < FORM_NFKD))
        return add_in_order(vm, room, character);
    for (int index = 0; index < found.length; index++)
        add_decomposed(vm, room, found.parts[index], form);
}

/* Joins each character to the last one of class 0, unless one between them has as high a class. Returns the length. */
static int64_t compose(Vm *vm, uint32_t *characters, int64_t length)
{
    int64_t kept = 0, starter = -1;
    int last_class = 0;
    for (int64_t index = 0; index < length; index++) {
        uint32_t character = characters[index];
        int class = combining_class(vm, character);
        bool is_free = starter >= 0 && character > LAST_LATIN1 && (starter == kept - 1 || last_class < class);
        uint32_t whole = is_free ? character_composition(vm->profile, characters[starter], character) : 0;
        if (whole) {
            characters[starter] = whole;
            continue;
        }
        starter = class ? starter : kept;
        last_class = class;
        characters[kept++] = character;
    }
    return kept;
}

Run run_normalize(Vm *vm, Run run, NormalForm form, Buffer *room)
{
    for (int64_t index = 0; index < run.length; index++)
        add_decomposed(vm, room, run_at(run, index), form);
    int64_t length = (int64_t)BUFFER_COUNT(room, uint32_t);
    if (form_composes(form))
        length = compose(vm, BUFFER_ITEMS(room, uint32_t), length);
    return (Run){buffer_string(room), length, sizeof(uint32_t)};
}

Object *name_from_identifier(Vm *vm, const char *utf8, size_t length)
{
    if (run_ceiling((Run){utf8, (int64_t)length, 1}) == LAST_ASCII)
        return name_from_utf8(vm, utf8, length);
    TEXT_BUILDER(written, KIND_STR);
    SCRATCH(room, vm->heap);
    SCRATCH(name, vm->heap);
    builder_add_utf8(&written, utf8, length);
    Run normal = run_normalize(vm, builder_run(&written), FORM_NFKC, &room);
    for (int64_t index = 0; index < normal.length; index++)
        utf8_append(&name, run_at(normal, index));
    return name_from_utf8(vm, name.data, name.length);
}
