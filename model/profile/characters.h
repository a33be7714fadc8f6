/* What a release knows about a character, since each has the Unicode tables of its day. The tables in unicode/ are
 * recorded from the real interpreters. */
#pragma once

#include "profile/profile.h"

enum {
    CHARACTER_ALPHA = 1 << 0,
    CHARACTER_DECIMAL = 1 << 1,
    CHARACTER_DIGIT = 1 << 2,
    CHARACTER_NUMERIC = 1 << 3,
    CHARACTER_SPACE = 1 << 4,
    CHARACTER_ENDS_LINE = 1 << 5,
    CHARACTER_LOWER = 1 << 6,
    CHARACTER_UPPER = 1 << 7,
    CHARACTER_TITLE = 1 << 8,
    CHARACTER_CASED = 1 << 9,
    CHARACTER_CASE_IGNORABLE = 1 << 10,
    CHARACTER_STARTS_NAME = 1 << 11, /* an identifier; this and the next two are false where str has no such method */
    CHARACTER_CONTINUES_NAME = 1 << 12,
    CHARACTER_PRINTABLE = 1 << 13,
    CHARACTER_MIRRORED = 1 << 14,
    CHARACTER_NAMED = 1 << 15,
    CHARACTER_MAY_COMPOSE = 1 << 16, /* with what precedes it, so that NFC makes a new string to find out */
    CHARACTER_ALPHANUMERIC = CHARACTER_ALPHA | CHARACTER_DECIMAL | CHARACTER_DIGIT | CHARACTER_NUMERIC,
};

typedef struct CharacterKind {
    char category[3], direction[4], width[3];
    uint8_t combining_class;
    uint32_t traits;
} CharacterKind;

const CharacterKind *character_kind(const Profile *profile, uint32_t character);

/* Whether it has any of these traits. */
static inline bool character_is(const Profile *profile, uint32_t character, uint32_t traits)
{
    return character_kind(profile, character)->traits & traits;
}

typedef enum Case { CASE_LOWER, CASE_UPPER, CASE_TITLE, CASE_FOLDED, CASE_NONE } Case;
enum { LONGEST_CASE_MAPPING = 3 };

/* Returns the length of the result. */
int character_in_case(const Profile *profile, uint32_t character, Case wanted, uint32_t mapped[LONGEST_CASE_MAPPING]);

/* The `index`th other lowercase letter that re.IGNORECASE takes for this one, or 0. */
uint32_t character_equivalent(const Profile *profile, uint32_t character, int index);

typedef struct CharacterNumber {
    double value;
    int8_t digit, decimal; /* or -1 */
    bool has_value;
} CharacterNumber;

const CharacterNumber *character_number(const Profile *profile, uint32_t character);

enum { CHARACTER_NAME_BYTES = 257, LONGEST_NAMED_SEQUENCE = 4 };

/* False if it has none. */
bool character_name(const Profile *profile, uint32_t character, char name[CHARACTER_NAME_BYTES]);

/* How many characters a name, an alias or a named sequence stands for; 0 if the release does not know it. */
int characters_named(const Profile *profile, const char *name, size_t length, uint32_t found[LONGEST_NAMED_SEQUENCE]);

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, LONGEST_DECOMPOSITION = 18 };

static inline bool is_syllable(uint32_t character)
{
    return character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE;
}

/* One step of it. Hangul syllables have one too. */
typedef struct Decomposition {
    const char *tag; /* empty if it is canonical */
    int length;      /* 0 if there is none */
    uint32_t parts[LONGEST_DECOMPOSITION];
} Decomposition;

Decomposition character_decomposition(const Profile *profile, uint32_t character);

/* What NFC makes of the two, or 0. */
uint32_t character_composition(const Profile *profile, uint32_t first, uint32_t second);
