/* Names. Unicode never changes one, so libunistring has those of Unicode 14, and our tables the later ones. Whether a
 * release knows a character is always the tables' to say. */
#include "heap/base.h"
#include "profile/characters.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uniname.h>
#include <unistring/version.h>

_Static_assert(_LIBUNISTRING_VERSION >= 0x010000, "libunistring 1.0 is the first with Unicode 14");

static const struct NumberedNames {
    uint32_t first, last;
    const char *prefix;
} numbered_names[] = {
#include "profile/unicode/numbered_names.def"
};

static const struct NewName {
    uint32_t character;
    const char *name;
} new_names[] = {
#include "profile/unicode/new_names.def"
};

static const struct OtherName {
    const char *name;
    int length;
    uint32_t characters[LONGEST_NAMED_SEQUENCE];
    int since;
} other_names[] = {
#include "profile/unicode/other_names.def"
};

/* A Hangul syllable is named after its three letters. libunistring 1.0 misspells one of them. */
static const char syllable[] = "HANGUL SYLLABLE ";
static const char leads[][3] = {"G",  "GG", "N", "D",  "DD", "R", "M", "B", "BB", "S",
                                "SS", "",   "J", "JJ", "C",  "K", "T", "P", "H"};
static const char vowels[][4] = {"A",  "AE", "YA", "YAE", "EO", "E",  "YEO", "YE", "O",  "WA", "WAE",
                                 "OE", "YO", "U",  "WEO", "WE", "WI", "YU",  "EU", "YI", "I"};
static const char tails[][3] = {"",   "G",  "GG", "GS", "N",  "NJ", "NH", "D",  "L", "LG", "LM", "LB", "LS", "LT",
                                "LP", "LH", "M",  "B",  "BS", "S",  "SS", "NG", "J", "C",  "K",  "T",  "P",  "H"};

static const char *after(const char *text, const char *prefix)
{
    return text && strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static uint32_t syllable_called(const char *letters)
{
    for (uint32_t start = 0; start < COUNT_OF(leads) * COUNT_OF(vowels); start++) {
        const char *rest = after(after(letters, leads[start / COUNT_OF(vowels)]), vowels[start % COUNT_OF(vowels)]);
        for (uint32_t tail = 0; rest && tail < COUNT_OF(tails); tail++)
            if (strcmp(rest, tails[tail]) == 0)
                return FIRST_SYLLABLE + start * COUNT_OF(tails) + tail;
    }
    return UNINAME_INVALID;
}

static int compare_characters(const void *key, const void *row)
{
    return (int)*(const uint32_t *)key - (int)((const struct NewName *)row)->character;
}

static int compare_names(const void *key, const void *row)
{
    return strcmp(key, ((const struct OtherName *)row)->name);
}

static bool spell_name(uint32_t character, char name[CHARACTER_NAME_BYTES])
{
    size_t start = (character - FIRST_SYLLABLE) / COUNT_OF(tails),
           tail = (character - FIRST_SYLLABLE) % COUNT_OF(tails);
    if (is_syllable(character))
        return snprintf(name, CHARACTER_NAME_BYTES, "%s%s%s%s", syllable, leads[start / COUNT_OF(vowels)],
                        vowels[start % COUNT_OF(vowels)], tails[tail]) > 0;
    for (const struct NumberedNames *row = numbered_names; row < numbered_names + COUNT_OF(numbered_names); row++)
        if (character >= row->first && character <= row->last)
            return snprintf(name, CHARACTER_NAME_BYTES, "%s%04X", row->prefix, character) > 0;
    const struct NewName *new = bsearch(&character, new_names, COUNT_OF(new_names), sizeof *new, compare_characters);
    if (new)
        return snprintf(name, CHARACTER_NAME_BYTES, "%s", new->name) > 0;
    return unicode_character_name(character, name);
}

bool character_name(const Profile *profile, uint32_t character, char name[CHARACTER_NAME_BYTES])
{
    return character_is(profile, character, CHARACTER_NAMED) && spell_name(character, name);
}

static bool is_called(uint32_t character, const char *name)
{
    char spelled[CHARACTER_NAME_BYTES];
    return spell_name(character, spelled) && strcmp(spelled, name) == 0;
}

/* In any release; UNINAME_INVALID if there is none. */
static uint32_t character_called(const char *name)
{
    if (after(name, syllable))
        return syllable_called(after(name, syllable));
    const char *hyphen = strrchr(name, '-');
    uint32_t character = hyphen ? (uint32_t)strtoul(hyphen + 1, NULL, 16) : 0;
    if (hyphen && is_called(character, name))
        return character;
    character = unicode_name_character(name);
    if (character != UNINAME_INVALID && is_called(character, name))
        return character;
    for (size_t index = 0; index < COUNT_OF(new_names); index++)
        if (strcmp(new_names[index].name, name) == 0)
            return new_names[index].character;
    return UNINAME_INVALID;
}

/* Some releases take a name that they compute only in capitals, though also with a fifth digit. */
static bool allow_for_computed_names(char *capitals, const char *given, size_t length)
{
    static const char ideograph[] = "CJK UNIFIED IDEOGRAPH-";
    bool is_ideograph = after(capitals, ideograph);
    if ((is_ideograph || after(capitals, syllable)) && memcmp(capitals, given, length) != 0)
        return false;
    size_t digits = sizeof ideograph - 1;
    if (is_ideograph && capitals[digits] == '0')
        memmove(capitals + digits, capitals + digits + 1, length - digits);
    return true;
}

static bool knows_name_of(const Profile *profile, uint32_t character)
{
    return character_is(profile, character, CHARACTER_NAMED) ||
           (profile->rules.looks_up_any_computed_name && character_is(profile, character, CHARACTER_ALPHA));
}

int characters_named(const Profile *profile, const char *name, size_t length, uint32_t found[LONGEST_NAMED_SEQUENCE])
{
    char capitals[CHARACTER_NAME_BYTES] = "";
    if (length >= sizeof capitals || memchr(name, 0, length))
        return 0;
    for (size_t index = 0; index < length; index++)
        capitals[index] = (char)toupper((unsigned char)name[index]);
    if (!profile->rules.looks_up_any_computed_name && !allow_for_computed_names(capitals, name, length))
        return 0;
    const struct OtherName *other = bsearch(capitals, other_names, COUNT_OF(other_names), sizeof *other, compare_names);
    if (other) {
        memcpy(found, other->characters, sizeof other->characters);
        return other->since <= profile->series ? other->length : 0;
    }
    found[0] = character_called(capitals);
    return found[0] != UNINAME_INVALID && knows_name_of(profile, found[0]);
}
