#include "query/check/judge.h"
#include "lang/syntax/lexer.h"
#include "query/check/shown.h"

#include <limits.h>

enum { STEPS_A_SHOWN_BYTE = 16 };

typedef struct Finding {
    Verdict verdict;
    const char *reason;
} Finding;

const char *keep_sentence(Machine *machine, const char *format, ...)
{
    SCRATCH(sentence, machine->vm->heap);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sentence, format, arguments);
    va_end(arguments);
    return keep_buffer(machine, &sentence).data;
}

/* Without the blank lines at either end. */
static Chars keep_trimmed(Machine *machine, Line text)
{
    while (skip_prefix(&text, "\n"))
        continue;
    while (text.end > text.start && strchr(" \t\n", text.end[-1]))
        text.end--;
    return keep_chars(machine, text.start, line_length(text));
}

/* Either spelling of a value, as one: IPython wraps long ones, and shortens the reprs of classes and instances. */
static void add_as_ipython(Buffer *out, Line text)
{
    bool in_class = false;
    while (text.start < text.end) {
        if (skip_prefix(&text, "<class '") || skip_prefix(&text, "<type '")) {
            in_class = true;
        } else if (in_class && skip_prefix(&text, "'>")) {
            in_class = false;
        } else if (skip_prefix(&text, " object at 0x")) {
            buffer_append_string(out, " at 0x");
        } else if (skip_prefix(&text, ",\n ")) {
            buffer_append_string(out, ", ");
            text = unindented(text);
        } else {
            buffer_append(out, text.start++, 1);
        }
    }
}

static bool have_same_bytes(Line left, Line right)
{
    int64_t balance[UCHAR_MAX + 1] = {0};
    for (; left.start < left.end; left.start++)
        balance[(unsigned char)*left.start]++;
    for (; right.start < right.end; right.start++)
        balance[(unsigned char)*right.start]--;
    for (int byte = ' ' + 1; byte <= UCHAR_MAX; byte++)
        if (balance[byte])
            return false;
    return true;
}

/* It sorts sets, and has printers of its own for these. */
static bool ipython_may_differ(Line claimed, Line printed)
{
    static const char *const marks[] = {"<",      "OrderedDict(", "defaultdict(",  "Counter(",
                                        "deque(", "set([",        "mappingproxy(", "namespace("};
    for (size_t index = 0; index < COUNT_OF(marks); index++)
        if (line_find(printed, marks[index]))
            return true;
    return line_find(printed, "{") && have_same_bytes(claimed, printed);
}

/* Output that is copied from a terminal has spaces where the program printed tabs. */
static bool matches_on_screen(Judge *judge, Line claimed, Line printed)
{
    enum { TAB_COLUMNS = 8 };
    if (!line_find(printed, "\t"))
        return false;
    SCRATCH(screen, judge->matcher.heap);
    for (int column = 0; printed.start < printed.end; printed.start++) {
        int width = *printed.start == '\t' ? TAB_COLUMNS - column % TAB_COLUMNS : 1;
        buffer_append(&screen, *printed.start == '\t' ? "        " : printed.start, (size_t)width);
        bool continues_character = (*printed.start & 0xc0) == 0x80;
        column = *printed.start == '\n' ? 0 : column + (continues_character ? 0 : width);
    }
    return output_matches(&judge->matcher, claimed, buffer_line(&screen));
}

static Finding compare_output(Judge *judge, const Exchange *exchange, Line claimed, Line output)
{
    Heap *heap = judge->matcher.heap;
    SCRATCH(printed, heap);
    printed_clean(output, &printed);
    if (output_matches(&judge->matcher, claimed, buffer_line(&printed)) ||
        matches_on_screen(judge, claimed, buffer_line(&printed)))
        return (Finding){VERDICT_HOLDS};
    if (!exchange->ipython)
        return (Finding){VERDICT_FAILS};
    SCRATCH(left, heap);
    SCRATCH(right, heap);
    add_as_ipython(&left, claimed);
    add_as_ipython(&right, buffer_line(&printed));
    if (output_matches(&judge->matcher, buffer_line(&left), buffer_line(&right)))
        return (Finding){VERDICT_HOLDS};
    if (ipython_may_differ(buffer_line(&left), buffer_line(&right)))
        return (Finding){VERDICT_UNKNOWN, "IPython shows this kind of value in a way of its own."};
    return (Finding){VERDICT_FAILS};
}

/* CPython's own wording changes from release to release, and is not all modelled. */
static bool message_is_sure(const Judge *judge, const Uncaught *raised)
{
    Line line = plan_line(judge->matcher.heap, judge->plan, raised->line);
    if (strcmp(raised->type, "KeyError") == 0)
        return !line_find(line, "pop");
    return line_find(line, "raise ") || line_find(line, "assert ");
}

static bool message_matches(Judge *judge, Line claimed, Chars message)
{
    SCRATCH(printed, judge->matcher.heap);
    printed_clean((Line){message.data, message.data + message.length}, &printed);
    SCRATCH(wanted, judge->matcher.heap);
    const char *hint = line_find(buffer_line(&printed), ". Did you ") ? NULL : line_find(claimed, ". Did you ");
    printed_clean((Line){claimed.start, hint ? hint : claimed.end}, &wanted);
    return !wanted.length || output_matches(&judge->matcher, buffer_line(&wanted), buffer_line(&printed));
}

static Finding compare_error(Judge *judge, const Exchange *exchange, Line claimed, const Effect *effect)
{
    const Uncaught *raised = effect->raised;
    ShownError error = shown_error(claimed, raised->type);
    if (!error.found || (line_length(error.type) && !line_is(error.type, raised->type)))
        return (Finding){VERDICT_FAILS};
    bool same_message = message_matches(judge, error.message, raised->message);
    if (!same_message && message_is_sure(judge, raised))
        return (Finding){VERDICT_FAILS};
    SCRATCH(before, judge->matcher.heap);
    printed_clean(error.before, &before);
    Finding finding = compare_output(judge, exchange, buffer_line(&before), effect->output);
    if (finding.verdict == VERDICT_HOLDS && !same_message)
        finding.reason = "The exception's type is right. Its message may be worded otherwise on this release.";
    return finding;
}

static Finding compare_effect(Judge *judge, const Exchange *exchange, Line claimed, const Effect *effect)
{
    if (effect->raised)
        return compare_error(judge, exchange, claimed, effect);
    Finding finding = compare_output(judge, exchange, claimed, effect->output);
    SCRATCH(without_warnings, judge->matcher.heap);
    shown_clean(effect->error_output, false, &without_warnings);
    if (finding.verdict == VERDICT_HOLDS || !without_warnings.length)
        return finding;
    SCRATCH(both, judge->matcher.heap);
    buffer_append(&both, effect->output.start, line_length(effect->output));
    buffer_append(&both, effect->error_output.start, line_length(effect->error_output));
    if (compare_output(judge, exchange, claimed, buffer_line(&both)).verdict == VERDICT_HOLDS)
        return (Finding){VERDICT_HOLDS};
    return (Finding){VERDICT_UNKNOWN, "It writes to stderr, whose place among the output is not modelled."};
}

/* Blocks are often pasted from several runs, so a new address in a new block says nothing about reuse. */
static Finding compare_pair(const Judge *judge, const AddressPair *pair, const AddressPair *earlier)
{
    const ShownAddress *log = BUFFER_ITEMS(judge->matcher.log, ShownAddress);
    const ShownAddress *now = &log[pair->shown], *then = &log[earlier->shown];
    bool repeated = pair->claimed == earlier->claimed;
    if (!ids_compare_by_chance(now->observation, then->observation)) {
        if (repeated == (now->address == then->address))
            return (Finding){VERDICT_HOLDS};
        return (Finding){VERDICT_FAILS, repeated ? "differs from" : "is the same as"};
    }
    if (!repeated && pair->block != earlier->block)
        return (Finding){VERDICT_HOLDS};
    return (Finding){VERDICT_UNKNOWN, "may or may not, by accident, reuse"};
}

static Finding compare_addresses(Judge *judge, const Exchange *exchange)
{
    Finding worst = {VERDICT_HOLDS};
    int worst_line = 0;
    size_t length_before = judge->pairs.length;
    for (size_t index = 0; index < BUFFER_COUNT(&judge->matcher.pairs, AddressPair); index++) {
        AddressPair pair = BUFFER_ITEMS(&judge->matcher.pairs, AddressPair)[index];
        pair.block = exchange->block;
        pair.line = exchange->line;
        charge(judge->matcher.heap, (int64_t)BUFFER_COUNT(&judge->pairs, AddressPair));
        for (size_t other = 0; other < BUFFER_COUNT(&judge->pairs, AddressPair); other++) {
            const AddressPair *earlier = &BUFFER_ITEMS(&judge->pairs, AddressPair)[other];
            Finding finding = compare_pair(judge, &pair, earlier);
            if (finding.verdict > worst.verdict) {
                worst = finding;
                worst_line = earlier->line;
            }
        }
        *BUFFER_PUSH(&judge->pairs, AddressPair) = pair;
    }
    if (worst.verdict == VERDICT_FAILS)
        buffer_truncate(&judge->pairs, length_before);
    if (worst.reason)
        worst.reason = keep_sentence(judge->machine, "The address %s the one from line %d.", worst.reason, worst_line);
    return worst;
}

/* The hashes of strings are those of one seed, and an author's run had another. They may have ordered a value that is
 * only shown later. */
static bool seed_may_explain(const Effect *effect, Line claimed)
{
    return effect->seed_seen_now || (effect->seed_seen && have_same_bytes(claimed, effect->output));
}

/* A `#` may be the program's or the author's, so both readings are tried. */
static Finding compare_shown(Judge *judge, const Exchange *exchange, Line shown, Line plain, const Effect *effect)
{
    Finding finding = compare_effect(judge, exchange, plain, effect);
    if (finding.verdict != VERDICT_HOLDS) {
        SCRATCH(literal, judge->matcher.heap);
        shown_clean(shown, false, &literal);
        Finding other = compare_effect(judge, exchange, buffer_line(&literal), effect);
        if (other.verdict != VERDICT_HOLDS && finding.verdict == VERDICT_FAILS && seed_may_explain(effect, plain))
            return (Finding){VERDICT_UNKNOWN, "It may depend on the hashes of strings, which differ in each real run."};
        if (other.verdict != VERDICT_HOLDS)
            return finding;
        finding = other;
    }
    Finding addresses = compare_addresses(judge, exchange);
    return addresses.verdict == VERDICT_HOLDS ? finding : addresses;
}

static Chars keep_actual(Machine *machine, const Effect *effect)
{
    SCRATCH(actual, machine->vm->heap);
    printed_clean(effect->output, &actual);
    buffer_append(&actual, effect->error_output.start, line_length(effect->error_output));
    if (effect->raised) {
        buffer_printf(&actual, "%s%s", effect->raised->type, effect->raised->message.length ? ": " : "");
        buffer_append(&actual, effect->raised->message.data, effect->raised->message.length);
    }
    return keep_trimmed(machine, buffer_line(&actual));
}

Claim judge_exchange(Judge *judge, const Exchange *exchange, const Effect *effect)
{
    Machine *machine = judge->machine;
    Line shown = exchange->shown;
    charge(machine->vm->heap, STEPS_A_SHOWN_BYTE * (int64_t)line_length(shown) + (int64_t)line_length(effect->output));
    if (exchange->block->kind == BLOCK_UNFENCED)
        shown = shown_paragraphs(shown, count_paragraphs(effect->output));
    SCRATCH(plain, machine->vm->heap);
    shown_clean(shown, true, &plain);
    bool stated = plain.length && !line_is(unindented(buffer_line(&plain)), "...\n");

    Finding finding = {VERDICT_NONE};
    if (stated && effect->doubt)
        finding = (Finding){VERDICT_UNKNOWN, effect->doubt};
    else if (stated && exchange->block->judged)
        finding = compare_shown(judge, exchange, shown, buffer_line(&plain), effect);
    else if (effect->raised && !effect->doubt && !plain.length)
        finding = (Finding){VERDICT_FAILS, "It raises an exception that the article does not show."};
    if (finding.verdict == VERDICT_NONE || !exchange->block->judged)
        return (Claim){exchange->line};
    return (Claim){exchange->line,
                   keep_trimmed(machine, exchange->source),
                   keep_trimmed(machine, stated ? shown : buffer_line(&plain)),
                   finding.verdict,
                   keep_actual(machine, effect),
                   !effect->incomplete,
                   finding.reason};
}
