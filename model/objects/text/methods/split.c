/* Taking a text apart: split, splitlines, partition and strip. */
#include "objects/core/argument.h"
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"
#include "profile/characters.h"

enum { MOST_RESERVED = 12 };

typedef struct Splitter {
    Vm *vm;
    Object *text, *list;
    int64_t splits_left;
    bool backwards;
} Splitter;

/* Reserved slots are filled directly, since an append could shrink the list. */
static void add_taken(Splitter *splitter, Object *piece)
{
    List *list = as_list(splitter->list);
    if (list->length < list->capacity)
        list->items[list->length++] = piece;
    else
        list_append_taken(splitter->vm, splitter->list, piece);
}

static Object *copy_between(Vm *vm, Object *text, int64_t start, int64_t stop)
{
    return text_from_run(vm, text->kind, run_between(text, start, stop));
}

static bool is_early_unicode(const Vm *vm, const Object *text)
{
    return vm->rules->has_early_split && is_str(text);
}

/* `from` and `to` count from the end where splitting began. */
static void add_piece(Splitter *splitter, int64_t from, int64_t to, bool may_be_whole)
{
    Vm *vm = splitter->vm;
    int64_t length = text_length(splitter->text);
    int64_t start = splitter->backwards ? length - to : from, stop = start + to - from;
    bool shares = may_be_whole && !is_early_unicode(vm, splitter->text);
    add_taken(splitter, (shares ? text_slice : copy_between)(vm, splitter->text, start, stop));
}

/* Moves on over whitespace, or over anything else. */
static int64_t skip(const Splitter *splitter, int64_t position, bool spaces)
{
    Object *text = splitter->text;
    int64_t length = text_length(text);
    while (position < length &&
           is_space_in(splitter->vm, text, text_at(text, splitter->backwards ? length - 1 - position : position)) ==
               spaces)
        position++;
    return position;
}

static void split_on_whitespace(Splitter *splitter)
{
    int64_t length = text_length(splitter->text);
    charge(splitter->vm->heap, length);
    for (int64_t start = skip(splitter, 0, true); start < length;) {
        bool is_rest = splitter->splits_left-- == 0;
        int64_t stop = is_rest ? length : skip(splitter, start, false);
        add_piece(splitter, start, stop, !is_rest);
        start = skip(splitter, stop, true);
    }
}

static void split_on_separator(Splitter *splitter, Run separator)
{
    Vm *vm = splitter->vm;
    int64_t length = text_length(splitter->text), done = 0;
    while (splitter->splits_left-- > 0) {
        int64_t found = splitter->backwards ? text_search_back(vm, splitter->text, separator, 0, length - done)
                                            : text_search(vm, splitter->text, separator, done, length);
        if (found < 0)
            break;
        int64_t position = splitter->backwards ? length - found - separator.length : found;
        add_piece(splitter, done, position, false);
        done = position + separator.length;
    }
    add_piece(splitter, done, length, true);
}

static Object *list_for_pieces(Vm *vm, Object *text, Object *separator, int64_t most_splits, bool backwards)
{
    int64_t length = text_length(text);
    if (is_early_unicode(vm, text))
        return list_new(vm, 0);
    if (separator && is_str(text) && !vm->rules->unicode_has_fixed_width &&
        (text_length(separator) > length || as_text(separator)->width > as_text(text)->width))
        return list_new_reserved(vm, 1, backwards ? "rsplit" : "split");
    if (most_splits < 0 && is_str(text) && vm->rules->split_bounds_its_reserve)
        most_splits = separator ? length / text_length(separator) + 1 : (length - 1) / 2 + 1;
    return list_new_reserved(vm, most_splits < 0 || most_splits >= MOST_RESERVED ? MOST_RESERVED : most_splits + 1,
                             backwards ? "stringlib_rsplit" : "stringlib_split");
}

static void reverse_items(List *list)
{
    for (int64_t low = 0, high = list->length - 1; low < high; low++, high--) {
        Object *item = list->items[low];
        list->items[low] = list->items[high];
        list->items[high] = item;
    }
}

static Object *separator_operand(Vm *vm, Object *text, Object *argument, const char *complaint)
{
    HELD(separator, text ? text_operand(vm, text, argument, complaint) : NULL);
    if (separator && text_length(separator) == 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "empty separator");
    return take(&separator);
}

static Object *split(Vm *vm, Object *self, const Call *call, bool backwards)
{
    Object *bound[MOST_PARAMETERS];
    int64_t most_splits = -1;
    if (!bind_by_release(vm, backwards ? "rsplit" : "split", "sep? maxsplit?", vm->rules->text_methods_take_keywords,
                         call, bound) ||
        !optional_size(vm, bound[1], &most_splits))
        return NULL;
    HELD(text, text_promoted(vm, self, bound[0]));
    HELD(separator, is_absent(bound[0]) ? NULL : separator_operand(vm, text, bound[0], "must be str or None, not "));
    if (!separator && !is_absent(bound[0]))
        return NULL;

    Splitter splitter = {vm, text, list_for_pieces(vm, text, separator, most_splits, backwards),
                         most_splits < 0 ? INT64_MAX : most_splits, backwards};
    if (separator)
        split_on_separator(&splitter, run_of(separator));
    else
        split_on_whitespace(&splitter);
    if (backwards)
        reverse_items(as_list(splitter.list));
    return splitter.list;
}

Object *method_split(Vm *vm, Object *self, const Call *call)
{
    return split(vm, self, call, false);
}

Object *method_rsplit(Vm *vm, Object *self, const Call *call)
{
    return split(vm, self, call, true);
}

static bool ends_line(const Vm *vm, const Object *text, uint32_t character)
{
    if (character == '\n' || character == '\r')
        return true;
    bool may_end = character < ' ' || character == 0x85 || character >> 8 == 0x20;
    return may_end && is_str(text) && character_is(vm->profile, character, CHARACTER_ENDS_LINE);
}

Object *method_splitlines(Vm *vm, Object *self, const Call *call)
{
    Object *bound[MOST_PARAMETERS];
    if (!bind_by_release(vm, "splitlines", "keepends?", vm->rules->text_methods_take_keywords, call, bound))
        return NULL;
    int number = 0;
    if (vm->rules->splitlines_needs_int && !argument_to_int(vm, bound[0], &number))
        return NULL;
    Truth keeps_ends = bound[0] && !vm->rules->splitlines_needs_int ? object_truth(vm, bound[0]) : number != 0;
    if (keeps_ends == TRUTH_ERROR)
        return NULL;
    Object *lines = list_new(vm, 0);
    int64_t length = text_length(self);
    charge(vm->heap, length);
    for (int64_t start = 0, next; start < length; start = next) {
        int64_t stop = start;
        while (stop < length && !ends_line(vm, self, text_at(self, stop)))
            stop++;
        bool is_pair = stop + 1 < length && text_at(self, stop) == '\r' && text_at(self, stop + 1) == '\n';
        next = smaller(stop + 1 + is_pair, length);
        Object *line =
            (vm->rules->has_early_split ? copy_between : text_slice)(vm, self, start, keeps_ends ? next : stop);
        list_append_taken(vm, lines, line);
    }
    return lines;
}

/* partition hands back its operands themselves, where it can. */
static Object *operand_as(Vm *vm, Kind kind, Object *operand)
{
    if (kind == KIND_BYTEARRAY)
        return text_from_run(vm, kind, run_of(operand));
    return is_old_unicode(vm, operand) ? text_unchanged(vm, operand) : retain(vm, operand);
}

static Object *partition(Vm *vm, Object *self, Object *argument, bool backwards)
{
    HELD(text, text_promoted(vm, self, argument));
    HELD(separator, separator_operand(vm, text, argument, "must be str, not "));
    if (!separator)
        return NULL;
    int64_t length = text_length(text);
    int64_t found = (backwards ? text_search_back : text_search)(vm, text, run_of(separator), 0, length);
    Object *result = tuple_new(vm, 3), **items = as_tuple(result)->items;
    if (found < 0) {
        for (int index = 0; index < 3; index++)
            items[index] = index == (backwards ? 2 : 0) ? operand_as(vm, text->kind, text)
                                                        : text_blank(vm, text->kind, 0, LAST_ASCII);
        return result;
    }
    items[0] = copy_between(vm, text, 0, found);
    items[1] = is_bytes(text) && !is_text(argument) ? retain(vm, argument) : operand_as(vm, text->kind, separator);
    items[2] = copy_between(vm, text, found + text_length(separator), length);
    return result;
}

Object *method_partition(Vm *vm, Object *self, const Call *call)
{
    return partition(vm, self, call->values[0], false);
}

Object *method_rpartition(Vm *vm, Object *self, const Call *call)
{
    return partition(vm, self, call->values[0], true);
}

static bool is_stripped(Vm *vm, Object *text, int64_t index, Object *characters)
{
    charge(vm->heap, 1);
    if (!characters)
        return is_space_in(vm, text, text_at(text, index));
    return text_search(vm, characters, run_between(text, index, index + 1), 0, text_length(characters)) >= 0;
}

static Object *strip(Vm *vm, Object *self, Object *argument, bool left, bool right)
{
    const char *method = !left ? "rstrip" : right ? "strip" : "lstrip";
    if (!is_absent(argument) && is_string(vm, self) && !is_string(vm, argument))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s arg must be None%s", method,
                           vm->rules->errors_speak_of_unicode ? ", str or unicode" : " or str");
    HELD(text, text_promoted(vm, self, argument));
    HELD(characters, text && !is_absent(argument) ? text_operand(vm, text, argument, "") : NULL);
    if (!characters && !is_absent(argument))
        return NULL;
    int64_t start = 0, stop = text_length(text);
    while (left && start < stop && is_stripped(vm, text, start, characters))
        start++;
    while (right && start < stop && is_stripped(vm, text, stop - 1, characters))
        stop--;
    return text_slice(vm, text, start, stop);
}

Object *method_strip(Vm *vm, Object *self, const Call *call)
{
    return strip(vm, self, call->values[0], true, true);
}

Object *method_lstrip(Vm *vm, Object *self, const Call *call)
{
    return strip(vm, self, call->values[0], true, false);
}

Object *method_rstrip(Vm *vm, Object *self, const Call *call)
{
    return strip(vm, self, call->values[0], false, true);
}
