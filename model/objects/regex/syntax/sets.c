#include "objects/regex/syntax/sets.h"

#include <string.h>

enum { BLOCK = 256, BLOCK_BYTES = BLOCK / 8, BLOCK_WORDS = BLOCK / 32, WIDE_BLOCKS = 256 };

/* The members as a bit for each character, in lower case if case is ignored. Categories, and members past the table's
 * end, are looked for in the term itself. */
typedef struct CharacterSet {
    int64_t code_words;
    int64_t others; /* how many members those are */
    uint32_t size;
    bool is_folded, has_category;
    uint8_t bits[];
} CharacterSet;

static uint32_t in_case(Vm *vm, uint32_t character, Case wanted)
{
    uint32_t mapped[LONGEST_CASE_MAPPING];
    charge(vm->heap, CHARACTER_LOOKUP_STEPS);
    character_in_case(vm->profile, character, wanted, mapped);
    return mapped[0];
}

uint32_t folded(Vm *vm, int32_t flags, uint32_t character)
{
    if (!(flags & RE_IGNORE_CASE))
        return character;
    if (character > LAST_ASCII && flags & RE_UNICODE)
        return in_case(vm, character, CASE_LOWER);
    return character - 'A' < 26 ? character | 0x20 : character;
}

bool is_folded(Vm *vm, int32_t flags, uint32_t character)
{
    if (!(flags & RE_IGNORE_CASE))
        return false;
    if (character <= LAST_ASCII || !(flags & RE_UNICODE))
        return is_ascii_letter((int32_t)character);
    return in_case(vm, character, CASE_LOWER) != character || in_case(vm, character, CASE_UPPER) != character;
}

static uint32_t equivalent(Vm *vm, int32_t flags, uint32_t lower, int index)
{
    return flags & RE_IGNORE_CASE && flags & RE_UNICODE ? character_equivalent(vm->profile, lower, index) : 0;
}

static bool has_traits(Vm *vm, int32_t flags, uint32_t character, uint32_t traits)
{
    charge(vm->heap, CHARACTER_LOOKUP_STEPS);
    return flags & RE_UNICODE && character_is(vm->profile, character, traits);
}

bool is_word_character(Vm *vm, int32_t flags, uint32_t character)
{
    if (character > LAST_ASCII)
        return has_traits(vm, flags, character, CHARACTER_ALPHANUMERIC);
    return character == '_' || character - '0' < 10 || is_ascii_letter((int32_t)character);
}

static bool is_in_category(Vm *vm, int32_t flags, int32_t letter, uint32_t character)
{
    uint32_t digits = vm->rules->pattern_digits_are_decimal ? CHARACTER_DECIMAL : CHARACTER_DIGIT;
    bool is_space = character == ' ' || character - '\t' < 5;
    bool is_in = (letter | 0x20) == 'w'   ? is_word_character(vm, flags, character)
                 : (letter | 0x20) == 'd' ? character - '0' < 10 || has_traits(vm, flags, character, digits)
                                          : is_space || has_traits(vm, flags, character, CHARACTER_SPACE);
    return is_in == (letter >= 'a');
}

static int64_t first_of(const Term *member)
{
    return member->kind == TERM_RANGE ? member->least : member->value;
}

static int64_t last_of(const Term *member)
{
    return member->kind == TERM_RANGE ? member->most : member->value;
}

static bool is_in_table(const Term *member)
{
    return member->kind != TERM_CATEGORY && last_of(member) <= LAST_BMP;
}

static bool has_bit(const CharacterSet *set, uint32_t character)
{
    return character < set->size && set->bits[character / 8] >> character % 8 & 1;
}

/* The table grows, as CPython's does, at the first character past Latin-1. */
static void set_bit(Vm *vm, CharacterSet **set, uint32_t character)
{
    if (character >= (*set)->size && (*set)->size == BLOCK) {
        charge(vm->heap, BLOCK * WIDE_BLOCKS);
        *set = host_resize_array(vm->heap, *set, 1, sizeof **set + WIDE_BLOCKS * BLOCK_BYTES);
        memset((*set)->bits + BLOCK_BYTES, 0, (WIDE_BLOCKS - 1) * BLOCK_BYTES);
        (*set)->size = BLOCK * WIDE_BLOCKS;
    }
    if (character < (*set)->size)
        (*set)->bits[character / 8] |= (uint8_t)(1 << character % 8);
}

static void add_member(Vm *vm, CharacterSet **set, const Term *member, int32_t flags)
{
    const Rules *rules = vm->rules;
    uint32_t first = (uint32_t)first_of(member), last = (uint32_t)last_of(member);
    bool is_astral = last > LAST_BMP && flags & RE_IGNORE_CASE;
    if (is_astral && !rules->sets_fold_astral_ranges)
        unsupported(vm->heap, "ignoring case in a set with characters past U+FFFF, on this release");
    (*set)->is_folded |= is_astral && (member->kind == TERM_RANGE || !rules->sets_fold_astral_literals);
    if (!rules->sets_fold_whole_ranges) {
        first = folded(vm, flags, first);
        last = folded(vm, flags, last);
        (*set)->is_folded = flags & RE_IGNORE_CASE;
        flags = 0;
    }
    for (uint32_t character = first; character <= last && (character <= LAST_BMP || character == first); character++) {
        uint32_t lower = folded(vm, flags, character);
        charge(vm->heap, 2);
        set_bit(vm, set, lower);
        for (int index = 0; equivalent(vm, flags, lower, index); index++)
            set_bit(vm, set, equivalent(vm, flags, lower, index));
        (*set)->is_folded = (*set)->is_folded || is_folded(vm, flags, character);
    }
}

static int64_t distinct_blocks(Vm *vm, const CharacterSet *set)
{
    int64_t count = 0;
    charge(vm->heap, WIDE_BLOCKS * WIDE_BLOCKS / 2);
    for (const uint8_t *block = set->bits; block < set->bits + WIDE_BLOCKS * BLOCK_BYTES; block += BLOCK_BYTES) {
        const uint8_t *same = set->bits;
        while (memcmp(same, block, BLOCK_BYTES) != 0)
            same += BLOCK_BYTES;
        count += same == block;
    }
    return count;
}

/* CPython writes one or two runs as they are, and more as a table. It keeps the members if that is no longer. */
static int64_t count_code_words(Vm *vm, const CharacterSet *set, const Term *members)
{
    int64_t runs = 0, run_words = 0, count = 0, own_words = 0, other_words = 0;
    for (; members; members = members->next, count++) {
        int64_t words = members->kind == TERM_RANGE ? 3 : 2;
        own_words += words;
        other_words += is_in_table(members) ? 0 : words;
    }
    for (uint32_t character = 0; character < set->size; character++) {
        bool starts_run = has_bit(set, character) && !has_bit(set, character - 1);
        runs += starts_run;
        run_words += starts_run ? 2 + has_bit(set, character + 1) : 0;
    }
    if (runs > 2 && set->size == BLOCK)
        return 1 + BLOCK_WORDS + other_words;
    if (runs > 2)
        return 2 + WIDE_BLOCKS / 4 + BLOCK_WORDS * distinct_blocks(vm, set) + other_words;
    return set->is_folded || runs + set->others < count ? run_words + other_words : own_words;
}

static CharacterSet *set_new(Vm *vm, const Term *members, bool negated, int32_t flags)
{
    CharacterSet *set = host_allocate_array(vm->heap, 1, sizeof *set + BLOCK_BYTES);
    uint32_t letters[2] = {0};
    charge(vm->heap, BLOCK);
    set->size = BLOCK;
    for (const Term *member = members; member; member = member->next) {
        set->others += !is_in_table(member);
        if (member->kind == TERM_CATEGORY)
            letters[member->value >= 'a'] |= 1U << member->value % 32;
        else
            add_member(vm, &set, member, flags);
    }
    set->has_category = letters[0] | letters[1];
    bool is_trivial = letters[0] & letters[1] && vm->rules->sets_notice_opposite_categories;
    set->code_words = is_trivial ? 0 : negated + count_code_words(vm, set, members) + 1;
    return set;
}

static void prepare_sets(Vm *vm, Term *terms)
{
    for (; terms; terms = terms->next) {
        if (terms->kind == TERM_SET)
            terms->set = set_new(vm, terms->body, terms->negated, terms->flags);
        else
            prepare_sets(vm, terms->body);
    }
}

void tree_prepare_sets(Vm *vm, Tree *tree)
{
    prepare_sets(vm, tree->terms);
}

bool set_is_folded(const Term *set)
{
    return set->set->is_folded;
}

int64_t set_code_words(const Term *set)
{
    return set->set->code_words;
}

int64_t members_code_words(Vm *vm, Term *members, bool negated)
{
    CharacterSet *set = set_new(vm, members, negated, 0);
    int64_t words = set->code_words;
    host_free(vm->heap, set);
    return words;
}

static bool other_member_is(Vm *vm, const Term *member, int32_t flags, uint32_t character)
{
    bool is_mended = vm->rules->sets_fold_astral_literals;
    if (member->kind == TERM_CATEGORY)
        return is_in_category(vm, flags, member->value, character);
    if (member->kind == TERM_LITERAL)
        return character == (is_mended ? folded(vm, flags, (uint32_t)member->value) : (uint32_t)member->value);
    bool tries_upper = flags & RE_IGNORE_CASE && (flags & RE_UNICODE || !is_mended);
    uint32_t upper = tries_upper ? in_case(vm, character, CASE_UPPER) : character;
    return (character >= member->least && character <= member->most) ||
           (upper >= member->least && upper <= member->most);
}

static bool set_has(Vm *vm, const Term *term, int32_t flags, uint32_t character)
{
    const CharacterSet *set = term->set;
    character = set->is_folded ? folded(vm, flags, character) : character;
    if (has_bit(set, character))
        return true;
    int64_t others = set->others;
    for (const Term *member = term->body; others; member = member->next) {
        charge(vm->heap, 1);
        if (!is_in_table(member) && others-- && other_member_is(vm, member, flags, character))
            return true;
    }
    return false;
}

static bool literal_is(Vm *vm, uint32_t literal, int32_t flags, uint32_t character)
{
    if (!is_folded(vm, flags, literal))
        return character == literal;
    literal = folded(vm, flags, literal);
    character = folded(vm, flags, character);
    for (int index = 0; character > LAST_LATIN1 || literal > LAST_ASCII; index++) {
        uint32_t other = equivalent(vm, flags, literal, index);
        if (!other || other == character)
            return other || character == literal;
    }
    return character == literal;
}

bool unit_accepts(Vm *vm, const Term *unit, int32_t flags, uint32_t character)
{
    charge(vm->heap, 2);
    if (unit->kind == TERM_ANY)
        return character != '\n' || flags & RE_DOT_ALL;
    if (unit->kind == TERM_SET)
        return set_has(vm, unit, flags, character) != unit->negated;
    return literal_is(vm, (uint32_t)unit->value, flags, character) != unit->negated;
}

bool unit_treats_wide_alike(const Term *unit)
{
    bool by_unicode = unit->flags & RE_UNICODE;
    if (unit->kind == TERM_SET)
        return unit->set->size == BLOCK && !(by_unicode && (unit->set->has_category || unit->set->is_folded));
    return unit->kind == TERM_ANY || (unit->value <= LAST_LATIN1 && !(by_unicode && unit->flags & RE_IGNORE_CASE));
}
