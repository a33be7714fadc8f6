#include "profile/table.h"

#include <string.h>

typedef struct Row {
    Builds builds;
    Release since;
    int32_t number;
    const char *words;
} Row;

typedef struct Rule {
    const char *name;
    int kind;
    size_t offset;
    const Row *rows; /* ends with a zero release */
} Rule;

#define NUMBER_OF(value) _Generic((value), char * : 0, void * : 0, default : (value))
#define WORDS_OF(value) _Generic((value), char * : (value), default : NULL)
#define ROW_FOR(builds, since, value)                                                                                  \
    {                                                                                                                  \
        builds, since, NUMBER_OF(value), WORDS_OF(value)                                                               \
    }
#define ROW(since, value) ROW_FOR(ALL_BUILDS, since, value)
#define RULE(name, kind, ...) {#name, kind, offsetof(Rules, name), (const Row[]){__VA_ARGS__, {0}}},

static const Rule all_rules[] = {
#define FLAG(name, ...) RULE(name, RULE_FLAG, __VA_ARGS__)
#define FIGURE(name, ...) RULE(name, RULE_FIGURE, __VA_ARGS__)
#define WORDS(name, ...) RULE(name, RULE_WORDS, __VA_ARGS__)
#include "profile/rules/all.def"
    {0}};

bool profile_is_among(const Profile *profile, Builds builds)
{
    switch (builds) {
    case FREE_THREADED:
        return profile->free_threaded;
    case WITH_GIL:
        return !profile->free_threaded;
    case BITS_32:
        return profile->platform.pointer == 4;
    case BITS_64:
        return profile->platform.pointer == 8;
    case WINDOWS:
        return profile->platform.windows;
    case APPLE:
        return profile->platform.macos;
    default:
        return true;
    }
}

static Row row_that_holds(const Profile *profile, const Row *rows)
{
    Row found = {0};
    for (const Row *row = rows; row->since; row++)
        if (row->since <= profile->release && profile_is_among(profile, row->builds))
            found = *row;
    return found;
}

void rules_resolve(Profile *profile)
{
    for (const Rule *rule = all_rules; rule->name; rule++) {
        Row row = row_that_holds(profile, rule->rows);
        void *field = (char *)&profile->rules + rule->offset;
        if (rule->kind == RULE_FLAG)
            *(bool *)field = row.number != 0;
        else if (rule->kind == RULE_FIGURE)
            *(int32_t *)field = row.number;
        else
            *(const char **)field = row.words;
    }
}

RuleValue rules_find(const Rules *rules, const char *name)
{
    const Rule *rule = all_rules;
    while (rule->name && strcmp(rule->name, name) != 0)
        rule++;
    const void *field = (const char *)rules + rule->offset;
    switch (rule->kind) {
    case RULE_FLAG:
        return (RuleValue){RULE_FLAG, *(const bool *)field};
    case RULE_FIGURE:
        return (RuleValue){RULE_FIGURE, *(const int32_t *)field};
    case RULE_WORDS:
        return (RuleValue){RULE_WORDS, 0, *(const char *const *)field};
    default:
        return (RuleValue){RULE_UNKNOWN};
    }
}
