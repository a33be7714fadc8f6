/* Showing a text: repr, str, ascii and output. */
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"
#include "objects/text/unicode.h"

static bool holds(Vm *vm, Object *text, const char *quote)
{
    return text_search(vm, text, (Run){quote, 1, 1}, 0, text_length(text)) >= 0;
}

static void add_quoted_character(TextBuilder *builder, uint32_t character, uint32_t escaped_quote, bool shows_unicode)
{
    if (character == '\t' || character == '\n' || character == '\r') {
        builder_add(builder, character == '\t' ? "\\t" : character == '\n' ? "\\n" : "\\r");
    } else if ((character > LAST_ASCII && !shows_unicode) || !is_printable(builder->vm, character)) {
        builder_add_escape(builder, character);
    } else {
        if (character == escaped_quote || character == '\\')
            builder_add_character(builder, '\\');
        builder_add_character(builder, character);
    }
}

static void add_quoted(TextBuilder *builder, Object *text)
{
    Vm *vm = builder->vm;
    uint32_t quote = holds(vm, text, "'") && !holds(vm, text, "\"") ? '"' : '\'';
    bool shows_unicode = is_str(text) && vm->rules->repr_shows_printable_unicode;
    if (text->kind != native_kind(vm))
        builder_add_character(builder, is_str(text) ? 'u' : 'b');
    builder_add_character(builder, quote);
    for (int64_t index = 0; index < text_length(text); index++)
        add_quoted_character(builder, text_at(text, index),
                             is_bytearray(text) && vm->rules->bytearray_repr_escapes_quote ? '\'' : quote,
                             shows_unicode);
    builder_add_character(builder, quote);
}

Object *text_repr(Vm *vm, Object *self)
{
    TEXT_BUILDER(builder, native_kind(vm));
    if (is_bytearray(self)) {
        builder_add(&builder, vm->rules->bytearray_repr_names_subclass ? type_name_of(self) : "bytearray");
        builder_add(&builder, "(");
    }
    add_quoted(&builder, self);
    if (is_bytearray(self))
        builder_add(&builder, ")");
    return builder_finish(&builder);
}

Object *text_str(Vm *vm, Object *self)
{
    if (self->kind == native_kind(vm))
        return text_unchanged(vm, self);
    if (!vm->rules->str_is_bytes)
        return text_repr(vm, self);
    return is_str(self) ? text_encode(vm, self, NULL, NULL) : text_from_run(vm, KIND_BYTES, run_of(self));
}

Object *object_ascii(Vm *vm, Object *object)
{
    HELD(repr, object_repr(vm, object));
    if (!repr || !is_str(repr) || as_text(repr)->ascii)
        return take(&repr);
    TEXT_BUILDER(builder, KIND_STR);
    for (int64_t index = 0; index < text_length(repr); index++) {
        uint32_t character = text_at(repr, index);
        (character > LAST_ASCII ? builder_add_escape : builder_add_character)(&builder, character);
    }
    return builder_finish(&builder);
}

static bool has_surrogate(Vm *vm, Object *text)
{
    if (as_text(text)->width == 1)
        return false;
    charge(vm->heap, text_length(text));
    for (int64_t index = 0; index < text_length(text); index++)
        if (is_surrogate(text_at(text, index)))
            return true;
    return false;
}

bool text_emit(Vm *vm, Object *text, bool to_errors)
{
    HELD(written, has_surrogate(vm, text) ? text_encode(vm, text, "utf-8", to_errors ? "backslashreplace" : NULL)
                                          : retain(vm, text));
    if (!written)
        return false;
    size_t length;
    const char *bytes = text_utf8(vm, written, &length);
    tracing_omit(vm->heap, OMITS_COPIES, 0, (int64_t)length);
    vm_emit(vm, to_errors, bytes, length);
    if (vm->rules->streams_keep_pending_text) {
        freelist_unsettle(vm->heap, FREELIST_LIST);
        allocator_unsettle(vm->heap);
    }
    return true;
}
