/* Classes, cases and numeric values. */
#include "profile/characters.h"

#include "heap/base.h"

/* A run lasts until the next one starts, and has a row for each series that changed it. With none, its index is 0. */
typedef struct Row {
    uint32_t first;
    uint16_t since, index;
} Row;

/* The first character is a difference from the one that is mapped. */
typedef struct Cases {
    int32_t mapped[CASE_NONE][LONGEST_CASE_MAPPING];
} Cases;

static const CharacterKind kinds[] = {
#include "profile/unicode/kinds.def"
};
static const Row kind_rows[] = {
#include "profile/unicode/kinds_runs.def"
};
static const Cases cases[] = {
#include "profile/unicode/cases.def"
};
static const Row case_rows[] = {
#include "profile/unicode/cases_runs.def"
};
static const CharacterNumber numbers[] = {
#include "profile/unicode/numbers.def"
};
static const Row number_rows[] = {
#include "profile/unicode/numbers_runs.def"
};
static const Row equivalents[] = {
#include "profile/unicode/equivalents.def"
};

/* The last row that starts at or before the character, or the first row. */
static const Row *last_row_for(const Row *rows, size_t count, uint32_t character)
{
    /* Most text is ASCII, whose rows are among the first. */
    enum { EARLY_ROWS = 128 };
    if (count > EARLY_ROWS && rows[EARLY_ROWS].first > character)
        count = EARLY_ROWS;
    for (; count > 1; count -= count / 2)
        rows += rows[count / 2].first <= character ? count / 2 : 0;
    return rows;
}

static size_t index_in(const Row *rows, size_t count, const Profile *profile, uint32_t character)
{
    const Row *row = last_row_for(rows, count, character);
    while (row->since > profile->series && row > rows && row[-1].first == row->first)
        row--;
    return row->since <= profile->series ? row->index : 0;
}

const CharacterKind *character_kind(const Profile *profile, uint32_t character)
{
    return &kinds[index_in(kind_rows, COUNT_OF(kind_rows), profile, character)];
}

int character_in_case(const Profile *profile, uint32_t character, Case wanted, uint32_t mapped[LONGEST_CASE_MAPPING])
{
    const int32_t *found = cases[index_in(case_rows, COUNT_OF(case_rows), profile, character)].mapped[wanted];
    int length = 1;
    mapped[0] = character + (uint32_t)found[0];
    for (; length < LONGEST_CASE_MAPPING && found[length]; length++)
        mapped[length] = (uint32_t)found[length];
    return length;
}

uint32_t character_equivalent(const Profile *profile, uint32_t character, int index)
{
    const Row *row = last_row_for(equivalents, COUNT_OF(equivalents), character);
    for (ptrdiff_t place = row - equivalents; place >= 0 && equivalents[place].first == character; place--)
        if (equivalents[place].since <= profile->series && index-- == 0)
            return equivalents[place].index;
    return 0;
}

const CharacterNumber *character_number(const Profile *profile, uint32_t character)
{
    return &numbers[index_in(number_rows, COUNT_OF(number_rows), profile, character)];
}
