#include "objects/io/newlines.h"

#include <string.h>

static const char *const endings[] = {"\r", "\n", "\r\n"};
enum { SEEN_RETURN = 1 << 0, SEEN_FEED = 1 << 1, SEEN_BOTH = 1 << 2 };

bool newlines_read(Vm *vm, Object *given, Newlines *newlines)
{
    *newlines = (Newlines){"\n", .is_universal = true, .translates = is_absent(given)};
    if (is_absent(given) || (is_string(vm, given) && !text_length(given)))
        return true;
    newlines->is_universal = false;
    for (size_t index = 0; is_string(vm, given) && index < COUNT_OF(endings); index++)
        if (text_is(given, endings[index]))
            return memcpy(newlines->ending, endings[index], strlen(endings[index]) + 1);
    return false;
}

Object *newlines_argument(Vm *vm, const Newlines *newlines)
{
    return newlines->translates ? none(vm) : text_new(vm, newlines->is_universal ? "" : newlines->ending);
}

static Object *str_of(Vm *vm, const char *ascii)
{
    return text_from_run(vm, KIND_STR, (Run){ascii, (int64_t)strlen(ascii), 1});
}

Object *newlines_seen(Vm *vm, const Newlines *newlines)
{
    Object *seen[COUNT_OF(endings)];
    int count = 0;
    for (size_t index = 0; index < COUNT_OF(endings); index++)
        if (newlines->seen & 1 << index)
            seen[count++] = str_of(vm, endings[index]);
    return count == 0 ? none(vm) : count == 1 ? seen[0] : tuple_take_items(vm, seen, count);
}

int64_t run_find_character(Vm *vm, Run text, char character)
{
    int64_t index = 0;
    if (text.width == 1) {
        const char *found = memchr(text.data, character, (size_t)text.length);
        index = found ? found - (const char *)text.data : text.length;
    }
    while (index < text.length && run_at(text, index) != (uint32_t)character)
        index++;
    charge(vm->heap, index * text.width / 16 + 1);
    return index;
}

static Run run_from(Run text, int64_t start)
{
    return (Run){(const char *)text.data + start * text.width, text.length - start, text.width};
}

static bool has_feed_at(Run text, int64_t index)
{
    return index < text.length && run_at(text, index) == '\n';
}

/* Notes the endings, and with a builder adds the text with each as "\n". */
static void pass_over(Vm *vm, Newlines *newlines, Run text, TextBuilder *translated)
{
    while (text.length) {
        Run before = {text.data, run_find_character(vm, text, '\r'), text.width};
        if (!(newlines->seen & SEEN_FEED) && run_find_character(vm, before, '\n') < before.length)
            newlines->seen |= SEEN_FEED;
        if (translated)
            builder_add_run(translated, before);
        if (before.length == text.length)
            return;
        bool is_pair = has_feed_at(text, before.length + 1);
        newlines->seen |= is_pair ? SEEN_BOTH : SEEN_RETURN;
        if (translated)
            builder_add_character(translated, '\n');
        text = run_from(text, before.length + 1 + is_pair);
    }
}

/* Puts back a carriage return that was held, and holds one from the end. */
static Object *settle_return(Vm *vm, Newlines *newlines, Object *text, bool is_final)
{
    bool puts_back = newlines->holds_return && (is_final || text_length(text));
    HELD(held, puts_back ? str_of(vm, "\r") : NULL);
    HELD(whole, puts_back ? text_concatenate(vm, (Object *[]){held, text}, 2) : retain(vm, text));
    int64_t length = text_length(whole);
    bool holds = !is_final && length && text_at(whole, length - 1) == '\r';
    newlines->holds_return = holds || (newlines->holds_return && !puts_back);
    return holds ? text_slice(vm, whole, 0, length - 1) : take(&whole);
}

Object *newlines_decode(Vm *vm, Newlines *newlines, Object *text, bool is_final)
{
    if (!newlines->is_universal)
        return retain(vm, text);
    HELD(whole, settle_return(vm, newlines, text, is_final));
    Run run = run_of(whole);
    if (!newlines->translates || run_find_character(vm, run, '\r') == run.length) {
        pass_over(vm, newlines, run, NULL);
        return take(&whole);
    }
    TEXT_BUILDER(translated, KIND_STR);
    pass_over(vm, newlines, run, &translated);
    /* CPython translates into scratch memory, and lets go of the text before it makes the result. */
    pass_through_block(vm, run.length * run.width);
    return builder_finish(&translated);
}

Object *newlines_encode(Vm *vm, const Newlines *newlines, Object *text)
{
    if (newlines->ending[0] != '\r')
        return retain(vm, text);
    HELD(feed, str_of(vm, "\n"));
    HELD(ending, str_of(vm, newlines->ending));
    HELD(plain, text_unchanged(vm, text));
    return call_method(vm, plain, "replace", POSITIONAL(feed, ending));
}

static int64_t first_universal_line(Vm *vm, Run text)
{
    int64_t index = 0;
    while (index < text.length && run_at(text, index) != '\n' && run_at(text, index) != '\r')
        index++;
    charge(vm->heap, index / 2 + 1);
    if (index == text.length)
        return 0;
    return index + 1 + (run_at(text, index) == '\r' && has_feed_at(text, index + 1));
}

int64_t first_line_length(Vm *vm, const Newlines *newlines, Run text)
{
    if (newlines->is_universal && !newlines->translates)
        return first_universal_line(vm, text);
    for (int64_t end = 0; (end += run_find_character(vm, run_from(text, end), newlines->ending[0]) + 1) <= text.length;)
        if (!newlines->ending[1] || has_feed_at(text, end))
            return end + !!newlines->ending[1];
    return 0;
}
