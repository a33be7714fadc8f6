/* Unicode's normal forms, and what else strings ask of profile/characters.h. */
#pragma once

#include "objects/text/run.h"
#include "profile/characters.h"

/* What it costs to find a character by its name, and to find anything else about one. */
enum { NAME_LOOKUP_STEPS = 1500, CHARACTER_LOOKUP_STEPS = 3 };

static inline bool is_printable(const Vm *vm, uint32_t character)
{
    if (character <= LAST_ASCII)
        return character >= ' ' && character < LAST_ASCII;
    return character_is(vm->profile, character, CHARACTER_PRINTABLE);
}

/* Whether an identifier may have it at that place. */
static inline bool fits_identifier(const Vm *vm, uint32_t character, bool is_first)
{
    if (character <= LAST_ASCII)
        return character == '_' || (character | 0x20) - 'a' < 26 || (!is_first && character - '0' < 10);
    return character_is(vm->profile, character, is_first ? CHARACTER_STARTS_NAME : CHARACTER_CONTINUES_NAME);
}

bool text_is_identifier(Vm *vm, const Object *text);

/* The value of a decimal digit in any script, or -1. */
static inline int decimal_value(const Vm *vm, uint32_t character)
{
    if (character <= LAST_ASCII)
        return character - '0' < 10 ? (int)character - '0' : -1;
    return character_number(vm->profile, character)->decimal;
}

typedef enum NormalForm { FORM_NFD, FORM_NFC, FORM_NFKD, FORM_NFKC } NormalForm;

static inline bool form_composes(NormalForm form)
{
    return form == FORM_NFC || form == FORM_NFKC;
}

/* Fills an empty buffer, which the result is a run of. */
Run run_normalize(Vm *vm, Run run, NormalForm form, Buffer *room);

/* The interned name that the UTF-8 of an identifier stands for. */
Object *name_from_identifier(Vm *vm, const char *utf8, size_t length);
