/* Finds the misspelt keyword behind a SyntaxError, by parsing again with each likely one in its place. */
#include "lang/syntax/parser.h"
#include "objects/number/number.h"
#include "objects/report/columns.h"
#include "objects/report/spelling.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { MOST_NAMES = 10, MOST_GUESSES = 3, LONGEST_LINE = 1024 };

static const char *const keywords[] = {"False",  "None",   "True",    "and",      "as",       "assert", "async",
                                       "await",  "break",  "class",   "continue", "def",      "del",    "elif",
                                       "else",   "except", "finally", "for",      "from",     "global", "if",
                                       "import", "in",     "is",      "lambda",   "nonlocal", "not",    "or",
                                       "pass",   "raise",  "return",  "try",      "while",    "with",   "yield"};

/* As difflib counts them: the longest common run, and then the same on each side of it. */
static size_t shared_characters(SourceLine left, SourceLine right)
{
    size_t best = 0, in_left = 0, in_right = 0;
    for (size_t from = 0; from < left.length; from++)
        for (size_t to = 0; to < right.length; to++) {
            size_t run = 0;
            while (from + run < left.length && to + run < right.length &&
                   left.start[from + run] == right.start[to + run])
                run++;
            if (run > best)
                best = run, in_left = from, in_right = to;
        }
    if (!best)
        return 0;
    return best + shared_characters((SourceLine){left.start, in_left}, (SourceLine){right.start, in_right}) +
           shared_characters(line_after(left, (int)(in_left + best)), line_after(right, (int)(in_right + best)));
}

static double likeness(const char *keyword, const char *name)
{
    SourceLine left = {keyword, strlen(keyword)}, right = {name, strlen(name)};
    return 2.0 * (double)shared_characters(left, right) / (double)(left.length + right.length);
}

/* The nearest by edit distance, and then those that share half their characters with it, the likest first. */
static size_t guess_keywords(Vm *vm, const char *name, const char **guesses)
{
    SPELLING(spelling, name);
    double scores[COUNT_OF(keywords)];
    size_t count = 0;
    for (size_t index = 0; index < COUNT_OF(keywords); index++) {
        spelling_offer(&spelling, keywords[index]);
        scores[index] = likeness(keywords[index], name);
    }
    for (size_t index = 0; index < COUNT_OF(keywords) && spelling_best(&spelling); index++)
        if (!strcmp(keywords[index], spelling_best(&spelling)))
            guesses[count++] = keywords[index];
    while (count < MOST_GUESSES) {
        size_t best = 0;
        for (size_t index = 0; index < COUNT_OF(keywords); index++)
            best = scores[index] >= scores[best] ? index : best;
        if (scores[best] < 0.5)
            break;
        guesses[count++] = keywords[best];
        scores[best] = 0;
    }
    return count;
}

/* Whether the parser then gets past the line. */
static bool is_mended_by(const Unit *unit, const Token *name, const char *keyword)
{
    Vm *vm = unit->vm;
    const char *start = line_after(source_text_line(vm->heap, unit->text, name->line), name->column - 1).start;
    SCRATCH(text, vm->heap);
    buffer_printf(&text, "%.*s%s%s", (int)(start - unit->text->text), unit->text->text, keyword, start + name->length);
    Source source = unit->source;
    source.text = text.data;
    source.length = text.length;
    source.is_trial = true;
    Unit trial;
    bool mended = unit_open(vm, &source, unit->filename, &trial) || trial.module || vm->rejected_line > name->line;
    unit_close(&trial);
    replace(vm, &vm->exception, NULL);
    return mended;
}

static Object *mend_name(const Unit *unit, const Token *name)
{
    Vm *vm = unit->vm;
    SCRATCH(wrong, vm->heap);
    buffer_append(&wrong, name->text, name->length);
    const char *guesses[MOST_GUESSES];
    size_t count = guess_keywords(vm, wrong.data, guesses);
    for (size_t index = 0; index < count; index++)
        if (is_mended_by(unit, name, guesses[index]))
            return tuple_take_items(
                vm,
                (Object *[]){text_new(vm, guesses[index]), int_new(vm, name->column), int_new(vm, name->end_column)},
                TYPO_PARTS);
    return NULL;
}

static bool may_hide_typo(const Unit *unit)
{
    Vm *vm = unit->vm;
    if (!vm->rules->suggests_keywords || unit->source.is_trial || !is_exact(vm->exception, TYPE_SYNTAX_ERROR))
        return false;
    Object *message = as_exception(vm->exception)->details[SYNTAX_MESSAGE];
    return source_text_line(vm->heap, unit->text, vm->rejected_line).length <= LONGEST_LINE && unit->text &&
           (text_is(message, "invalid syntax") || text_is(message, "invalid syntax. Perhaps you forgot a comma?"));
}

void find_keyword_typo(const Unit *unit, const Buffer *tokens)
{
    Vm *vm = unit->vm;
    if (!may_hide_typo(unit))
        return;
    Object *error = take(&vm->exception), **typo = &as_exception(error)->details[SYNTAX_TYPO];
    int line = vm->rejected_line, tried = 0;
    for (size_t index = 0; index < BUFFER_COUNT(tokens, Token) && !*typo && tried < MOST_NAMES; index++) {
        const Token *token = &BUFFER_ITEMS(tokens, Token)[index];
        if (token->kind == TOKEN_NAME && token->line == line && ++tried)
            *typo = mend_name(unit, token);
    }
    vm->rejected_line = line;
    vm->exception = error;
}
