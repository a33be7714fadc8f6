/* Putting a text together from others: join, replace and padding. */
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"

#include <inttypes.h>

static int64_t place(Object *result, int64_t index, Run run)
{
    if (run.length)
        run_copy(as_text(result)->data, as_text(result)->width, index, run);
    return index + run.length;
}

/* Every piece is a Text that suits `kind`. `separator` may be NULL. */
static Object *join_pieces(Vm *vm, Kind kind, Object *separator, Object *const *pieces, int64_t count)
{
    Run between = separator && count > 1 ? run_of(separator) : (Run){0};
    uint32_t ceiling = between.length ? text_ceiling(separator) : LAST_ASCII;
    int64_t length = between.length * (count - 1);
    charge(vm->heap, count);
    for (int64_t index = 0; index < count; index++) {
        length += text_length(pieces[index]);
        ceiling = (uint32_t)larger(ceiling, text_ceiling(pieces[index]));
    }
    if (!text_fits(vm, length, width_for(ceiling)))
        return NULL;
    bool skips_cache = kind == KIND_STR && count > 0 && !vm->rules->has_text_writers;
    Object *result =
        skips_cache ? text_allocate(vm, text_type(vm, kind), length, ceiling) : text_blank(vm, kind, length, ceiling);
    for (int64_t index = 0, filled = 0; index < count; index++)
        filled = place(result, index ? place(result, filled, between) : 0, run_of(pieces[index]));
    return result;
}

Object *text_concatenate(Vm *vm, Object *const *pieces, size_t count)
{
    if (count == 1 && is_plain_text(pieces[0]))
        return retain(vm, pieces[0]);
    return join_pieces(vm, native_kind(vm), NULL, pieces, (int64_t)count);
}

static bool may_join(const Vm *vm, Object *separator, Object *item)
{
    return is_string(vm, separator) ? is_string(vm, item) : exports_bytes(item) && !exports_with_gaps(item);
}

static Object *refuse_item(Vm *vm, Object *separator, int64_t index, Object *item)
{
    const char *wanted = is_str(separator) ? "str instance" : "a bytes-like object";
    if (vm->rules->errors_speak_of_unicode)
        wanted = is_str(separator) ? "string or Unicode" : "string";
    return raise_error(vm, TYPE_TYPE_ERROR, "sequence item %" PRId64 ": expected %s, %s found", index, wanted,
                       type_name_of(item));
}

/* For items that must be decoded or copied first. `widest` is the unicode among them, if there is one. */
static Object *join_converted(Vm *vm, Object *self, Object *items, Object *widest)
{
    HELD(separator, text_promoted(vm, self, widest));
    if (!separator)
        return NULL;
    TEXT_BUILDER(builder, separator->kind);
    for (int64_t index = 0; index < sequence_length(items); index++) {
        HELD(piece, text_operand(vm, separator, sequence_items(items)[index], ""));
        if (!piece)
            return NULL;
        if (index)
            builder_add_text(&builder, separator);
        builder_add_text(&builder, piece);
    }
    return builder_finish_uncached(&builder);
}

Object *method_join(Vm *vm, Object *self, const Call *call)
{
    HELD(items, sequence_from_iterable(vm, call->values[0], "can only join an iterable"));
    if (!items)
        return NULL;
    Object **pieces = sequence_items(items), *unlike = NULL;
    int64_t count = sequence_length(items);
    charge(vm->heap, count);
    for (int64_t index = 0; index < count; index++) {
        Object *piece = pieces[index];
        if (piece->kind == self->kind)
            continue;
        if (!may_join(vm, self, piece))
            return refuse_item(vm, self, index, piece);
        if (!unlike || is_str(piece))
            unlike = piece;
    }
    if (count == 1 && is_plain_text(pieces[0]) && (!unlike || is_str(unlike)))
        return retain(vm, pieces[0]);
    return unlike ? join_converted(vm, self, items, unlike) : join_pieces(vm, self->kind, self, pieces, count);
}

static Object *replace_found(Vm *vm, Object *text, Run old, Run new, int64_t count)
{
    int64_t length = text_length(text), done = 0;
    if (!text_fits(vm, length + count * (new.length - old.length), 1))
        return NULL;
    TEXT_BUILDER(builder, text->kind);
    charge(vm->heap, 2 * count);
    for (int64_t turn = 0; turn < count; turn++) {
        int64_t found = old.length ? text_search(vm, text, old, done, length) : turn;
        builder_add_run(&builder, run_between(text, done, found));
        builder_add_run(&builder, new);
        done = found + old.length;
    }
    builder_add_run(&builder, run_between(text, done, length));
    return builder_finish_uncached(&builder);
}

static bool replaces_nothing(const Vm *vm, Object *text, Object *old, Object *new, int64_t most)
{
    if (text_length(text) == 0 && most >= 0 && !vm->rules->replace_fills_empty_text)
        return true;
    if (is_str(text) && vm->rules->has_text_writers && old == new)
        return true;
    return text_length(old) == 0 && text_length(new) == 0;
}

Object *method_replace(Vm *vm, Object *self, const Call *call)
{
    Object *bound[MOST_PARAMETERS];
    int64_t most = -1;
    bool takes_keyword =
        is_str(self) ? vm->rules->replace_takes_count_keyword : vm->rules->bytes_replace_takes_count_keyword;
    if (!bind_by_release(vm, "replace", "old new / count?", takes_keyword, call, bound) ||
        !optional_size(vm, bound[2], &most))
        return NULL;
    HELD(text, text_promoted(vm, self, is_str(bound[0]) ? bound[0] : bound[1]));
    HELD(old, text ? text_operand(vm, text, bound[0], "replace() argument 1 must be str, not ") : NULL);
    HELD(new, old ? text_operand(vm, text, bound[1], "replace() argument 2 must be str, not ") : NULL);
    if (!new)
        return NULL;
    int64_t count = text_count(vm, text, run_of(old), 0, text_length(text), most < 0 ? INT64_MAX : most);
    if (count == 0 || replaces_nothing(vm, text, old, new, most))
        return text_unchanged(vm, text);
    return replace_found(vm, text, run_of(old), run_of(new), count);
}

static Object *padded(Vm *vm, Object *text, int64_t left, int64_t right, uint32_t fill)
{
    int64_t length = left + text_length(text) + right;
    uint32_t ceiling = (uint32_t)larger(text_ceiling(text), fill);
    if (!text_fits(vm, length, width_for(ceiling)))
        return NULL;
    Text *result = as_text(text_blank(vm, text->kind, length, ceiling));
    charge_bytes(vm->heap, (size_t)length);
    for (int64_t index = 0; index < length; index++)
        character_store(result->data, result->width, index, fill);
    place(&result->object, left, run_of(text));
    return &result->object;
}

static bool read_fill(Vm *vm, Object *self, const char *method, Object *argument, uint32_t *fill)
{
    bool suits = is_str(self) ? is_string(vm, argument) : is_bytes(argument) || is_bytearray(argument);
    if (suits && text_length(argument) == 1 && !(is_bytearray(argument) && !vm->rules->bytearrays_pad)) {
        *fill = text_at(argument, 0);
        return true;
    }
    if (!is_str(self))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 2 must be a byte string of length 1, not %s", method,
                           type_name_of(argument));
    if (!suits)
        return raise_error(vm, TYPE_TYPE_ERROR, "The fill character must be a unicode character, not %s",
                           type_name_of(argument));
    return raise_error(vm, TYPE_TYPE_ERROR, "The fill character must be exactly one character long");
}

static Object *justify(Vm *vm, Object *self, const Call *call, const char *method, char align)
{
    int64_t width;
    uint32_t fill = ' ';
    if (!optional_size(vm, call->values[0], &width) ||
        (call->values[1] && !read_fill(vm, self, method, call->values[1], &fill)))
        return NULL;
    if (width <= text_length(self))
        return text_unchanged(vm, self);
    int64_t margin = width - text_length(self);
    int64_t left = align == '<' ? 0 : align == '>' ? margin : margin / 2 + (margin & width & 1);
    return padded(vm, self, left, margin - left, fill);
}

Object *method_center(Vm *vm, Object *self, const Call *call)
{
    return justify(vm, self, call, "center", '^');
}

Object *method_ljust(Vm *vm, Object *self, const Call *call)
{
    return justify(vm, self, call, "ljust", '<');
}

Object *method_rjust(Vm *vm, Object *self, const Call *call)
{
    return justify(vm, self, call, "rjust", '>');
}

Object *method_zfill(Vm *vm, Object *self, const Call *call)
{
    int64_t width;
    if (!optional_size(vm, call->values[0], &width))
        return NULL;
    if (width <= text_length(self))
        return text_unchanged(vm, self);
    int64_t zeros = width - text_length(self);
    Text *result = as_text(padded(vm, self, zeros, 0, '0'));
    uint32_t sign = text_at(self, 0);
    if (result && (sign == '+' || sign == '-')) {
        character_store(result->data, result->width, zeros, '0');
        character_store(result->data, result->width, 0, sign);
    }
    return (Object *)result;
}

Object *method_expandtabs(Vm *vm, Object *self, const Call *call)
{
    Object *bound[MOST_PARAMETERS];
    int64_t tab_size = 8, column = 0;
    if (!bind_by_release(vm, "expandtabs", "tabsize?", vm->rules->text_methods_take_keywords, call, bound) ||
        !optional_size(vm, bound[0], &tab_size))
        return NULL;
    if (tab_size != (int32_t)tab_size)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C int");
    bool is_written = is_str(self) && vm->rules->has_text_writers;
    if (is_written && text_search(vm, self, (Run){"\t", 1, 1}, 0, text_length(self)) < 0)
        return text_unchanged(vm, self);

    TEXT_BUILDER(builder, self->kind);
    charge(vm->heap, text_length(self));
    for (int64_t index = 0; index < text_length(self); index++) {
        uint32_t character = text_at(self, index);
        int64_t count = character != '\t' ? 1 : tab_size > 0 ? tab_size - column % tab_size : 0;
        builder_add_repeated(&builder, character == '\t' ? ' ' : character, count);
        column = character == '\n' || character == '\r' ? 0 : column + count;
    }
    return is_written ? builder_finish(&builder) : builder_finish_uncached(&builder);
}
