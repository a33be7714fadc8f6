/* Decompositions. Like names, they never change: libunistring has those of Unicode 14, and our table the later ones. */
#include "heap/base.h"
#include "profile/characters.h"

#include <string.h>
#include <uninorm.h>

static const struct NewDecomposition {
    uint32_t character;
    char tag[12];
    uint32_t parts[2];
    bool composes;
} new_decompositions[] = {
#include "profile/unicode/new_decompositions.def"
};

static const char *const tags[] = {
    [UC_DECOMP_CANONICAL] = "",        [UC_DECOMP_FONT] = "font",         [UC_DECOMP_NOBREAK] = "noBreak",
    [UC_DECOMP_INITIAL] = "initial",   [UC_DECOMP_MEDIAL] = "medial",     [UC_DECOMP_FINAL] = "final",
    [UC_DECOMP_ISOLATED] = "isolated", [UC_DECOMP_CIRCLE] = "circle",     [UC_DECOMP_SUPER] = "super",
    [UC_DECOMP_SUB] = "sub",           [UC_DECOMP_VERTICAL] = "vertical", [UC_DECOMP_WIDE] = "wide",
    [UC_DECOMP_NARROW] = "narrow",     [UC_DECOMP_SMALL] = "small",       [UC_DECOMP_SQUARE] = "square",
    [UC_DECOMP_FRACTION] = "fraction", [UC_DECOMP_COMPAT] = "compat",
};

enum { FIRST_WITH_PARTS = 0xA0 };

Decomposition character_decomposition(const Profile *profile, uint32_t character)
{
    Decomposition found = {""};
    if (character < FIRST_WITH_PARTS || !character_is(profile, character, CHARACTER_NAMED))
        return found;
    for (size_t index = 0; index < COUNT_OF(new_decompositions); index++) {
        const struct NewDecomposition *new = &new_decompositions[index];
        if (new->character > character)
            break;
        if (new->character == character)
            return (Decomposition){new->tag, new->parts[1] ? 2 : 1, {new->parts[0], new->parts[1]}};
    }
    uint32_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int tag = UC_DECOMP_CANONICAL;
    found.length = (int)larger(uc_decomposition(character, &tag, parts), 0);
    found.tag = tags[tag];
    memcpy(found.parts, parts, (size_t)found.length * sizeof *parts);
    return found;
}

uint32_t character_composition(const Profile *profile, uint32_t first, uint32_t second)
{
    uint32_t whole = uc_composition(first, second);
    for (size_t index = 0; !whole && index < COUNT_OF(new_decompositions); index++) {
        const struct NewDecomposition *new = &new_decompositions[index];
        if (new->composes && !*new->tag &&new->parts[0] == first &&new->parts[1] == second)
            whole = new->character;
    }
    return whole && character_is(profile, whole, CHARACTER_NAMED) ? whole : 0;
}
