/* What differs between releases, resolved for one profile. The tables are in rules/, a file per topic:
 *
 *   SINCE(name, release)  BEFORE(name, release)  BETWEEN(name, first, first release without it)
 *   FLAG(name, rows...)   FIGURE(name, rows...)  WORDS(name, rows...)     a bool, a number, a string
 *
 * A row is ROW(since, value) or ROW_FOR(builds, since, value). The last row that applies wins, and with none the rule
 * is false, 0 or NULL. A rule is named after a behaviour, so that logic never asks about a release.
 * Rules that only choose the words of a message or an explanation are in wording/. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Rules {
#define WORDS(name, ...) const char *name;
#include "profile/rules/all.def"
#define FIGURE(name, ...) int32_t name;
#include "profile/rules/all.def"
#define FLAG(name, ...) bool name;
#include "profile/rules/all.def"
} Rules;

typedef struct RuleValue {
    enum { RULE_UNKNOWN, RULE_FLAG, RULE_FIGURE, RULE_WORDS } kind;
    int32_t number;
    const char *words;
} RuleValue;

/* For library modules written in Python, which ask by name. */
RuleValue rules_find(const Rules *rules, const char *name);
