/* What strings and bytearrays weigh, and why. */
#include "objects/text/bytearray.h"
#include "objects/text/slots.h"

#include <inttypes.h>

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static void measure_hash(Measure *measure, const char *field, Object *self)
{
    int64_t hash = as_text(self)->hash;
    measure_field(measure, field, "%" PRId64 "%s", hash, hash == -1 ? " (not computed)" : "");
}

static const char *storage_name(Object *str)
{
    const Text *text = as_text(str);
    return text->ascii ? "ASCII" : text->width == 1 ? "Latin-1" : text->width == 2 ? "UCS-2" : "UCS-4";
}

static LayoutId str_layout(const Vm *vm, Object *str)
{
    if (vm->rules->unicode_has_fixed_width)
        return LAYOUT_OLD_UNICODE;
    if (!is_exact(str, TYPE_STR))
        return LAYOUT_STR;
    return as_text(str)->ascii ? LAYOUT_ASCII_STR : LAYOUT_COMPACT_STR;
}

static int64_t kept_utf8_bytes(Object *str)
{
    return as_text(str)->copies ? as_text(str)->copies->kept_utf8.bytes : 0;
}

static int64_t kept_wide_bytes(Object *str)
{
    return as_text(str)->copies ? as_text(str)->copies->kept_wide.bytes : 0;
}

void str_measure(Measure *measure, Object *self)
{
    const TextCopies *copies = as_text(self)->copies;
    int64_t length = text_length(self), kept = kept_utf8_bytes(self);
    int unit = text_unit_bytes(measure->vm, self);
    measure_struct(measure, str_layout(measure->vm, self));
    measure_field(measure, "length", "%" PRId64, length);
    measure_hash(measure, "hash", self);
    measure_field(measure, "state", "%s%s", storage_name(self), self->flags & FLAG_INTERNED ? ", interned" : "");
    measure_field(measure, "utf8_length", "%" PRId64, larger(kept - 1, 0));
    measure_field(measure, "utf8", "%s", kept ? "the copy below" : "NULL");

    bool apart = copies && copies->characters.bytes;
    __auto_type add = apart ? measure_reported : measure_tail;
    if (length)
        add(measure, "characters", length * unit, "%" PRId64 " of %d byte%s", length, unit, plural(unit));
    add(measure, "terminator", unit, "NUL");
    if (apart)
        measure_storage(measure, copies->characters);
    if (kept) {
        measure_reported(measure, "utf8 copy", kept, "%" PRId64 " bytes and a NUL", kept - 1);
        measure_storage(measure, copies->kept_utf8);
    }
    if (kept_wide_bytes(self)) {
        measure_reported(measure, "wstr copy", kept_wide_bytes(self), "the characters and a NUL as wchar_t");
        measure_storage(measure, copies->kept_wide);
    }
}

static int64_t bytes_padding(const Vm *vm)
{
    return builtin_type(vm, TYPE_BYTES)->basic_size - layout_bytes(vm, LAYOUT_BYTES) - 1;
}

void bytes_measure(Measure *measure, Object *self)
{
    int64_t length = text_length(self);
    measure_struct(measure, LAYOUT_BYTES);
    measure_field(measure, "ob_size", "%" PRId64, length);
    measure_hash(measure, "ob_shash", self);
    measure_field(measure, "ob_sstate", "%s", self->flags & FLAG_INTERNED ? "interned" : "not interned");
    measure_tail(measure, "ob_sval", length + 1, "%" PRId64 " byte%s and a NUL", length, plural(length));
    if (bytes_padding(measure->vm))
        measure_tail(measure, "padding", bytes_padding(measure->vm), "unused");
}

static void report_if_any(Measure *measure, const char *name, int64_t bytes, const char *what)
{
    if (bytes > 0)
        measure_reported(measure, name, bytes, "%s", what);
}

void bytearray_measure(Measure *measure, Object *self)
{
    BytearrayShape shape = bytearray_shape(self);
    int64_t wrapper = bytearray_buffer_bytes(measure->vm->profile, shape) - shape.allocation;
    measure_struct(measure, LAYOUT_BYTEARRAY);
    measure_field(measure, "ob_size", "%" PRId64, shape.length);
    measure_field(measure, "ob_alloc", "%" PRId64, shape.allocation);
    measure_field(measure, "ob_exports", "%" PRId64, as_bytearray(self)->exports);
    report_if_any(measure, "bytes object", wrapper, "the header and NUL of the buffer");
    report_if_any(measure, "skipped", shape.skipped, "deleted from the front");
    report_if_any(measure, "bytes", shape.length, "in use");
    report_if_any(measure, "spare", shape.allocation - shape.skipped - shape.length,
                  wrapper ? "room to grow" : "a NUL, and any room to grow");
    if (shape.allocation)
        measure_storage(measure, as_bytearray(self)->storage);
}

static void explain_width(Vm *vm, Object *self, Buffer *reasons)
{
    int unit = text_unit_bytes(vm, self);
    if (vm->rules->unicode_has_fixed_width) {
        add_reason(reasons, "unicode_fixed_width", 0, "_PyUnicode_New",
                   "This build stores every character of a unicode in %d bytes, in a separate buffer.", unit);
        return;
    }
    if (as_text(self)->ascii) {
        add_reason(reasons, "str_ascii", 0, "PyUnicode_New",
                   "Every character is ASCII, so each takes 1 byte and the text is its own UTF-8 form.");
        return;
    }
    int64_t widest = 0;
    charge(vm->heap, text_length(self));
    for (int64_t index = 1; index < text_length(self); index++)
        if (text_at(self, index) > text_at(self, widest))
            widest = index;
    add_reason(reasons, "str_width", 0, "PyUnicode_New",
               "The widest character, U+%04X at index %" PRId64 ", needs %s, so every character takes %d byte%s. "
               "A str that is not ASCII also has fields for a UTF-8 copy.",
               text_at(self, widest), widest, storage_name(self), unit, plural(unit));
}

void str_explain(Vm *vm, Object *self, Buffer *reasons)
{
    LayoutId layout = str_layout(vm, self);
    int64_t header = layout_bytes(vm, layout), length = text_length(self), kept = kept_utf8_bytes(self);
    int unit = text_unit_bytes(vm, self);
    explain_width(vm, self, reasons);
    if (layout == LAYOUT_STR)
        add_reason(reasons, "str_subclass", 0, "unicode_subtype_new",
                   "An instance of a subclass has the full struct, and keeps its characters in a separate buffer.");
    add_reason(reasons, "str_size", 0, NULL,
               "The %s, then %" PRId64 " character%s and a NUL: %" PRId64 " + %d * (%" PRId64 " + 1) = %" PRId64
               " bytes.",
               layout_name(layout), length, plural(length), header, unit, length, header + unit * (length + 1));
    if (kept && is_shared(self))
        add_reason(reasons, "str_cached_utf8", 0, NULL,
                   "The cached characters U+0080 to U+00FF are born with a UTF-8 copy, which adds %" PRId64 " bytes.",
                   kept);
    else if (kept)
        add_reason(reasons, "str_utf8_copy", 0, "PyUnicode_AsUTF8AndSize",
                   "C code asked for it as UTF-8, and it keeps that copy for good: %" PRId64 " + 1 more bytes.",
                   kept - 1);
    if (kept_wide_bytes(self))
        add_reason(reasons, "str_wide_copy", 0, "PyUnicode_AsUnicodeAndSize",
                   "C code asked for it as wchar_t, and it keeps that copy for good: %" PRId64 " more bytes.",
                   kept_wide_bytes(self));
}

void bytes_explain(Vm *vm, Object *self, Buffer *reasons)
{
    int64_t fixed = builtin_type(vm, TYPE_BYTES)->basic_size, length = text_length(self);
    add_reason(reasons, "bytes_size", 0, vm->rules->bytes_function,
               "It cannot change, so it has no spare room: %" PRId64 " for the header%s and a NUL + %" PRId64
               " = %" PRId64 " bytes.",
               fixed, bytes_padding(vm) ? ", its padding" : "", length, fixed + length);
}

void bytearray_explain(Vm *vm, Object *self, Buffer *reasons)
{
    const Bytearray *array = as_bytearray(self);
    BytearrayShape shape = bytearray_shape(self);
    int64_t header = layout_bytes(vm, LAYOUT_BYTEARRAY), buffer = bytearray_buffer_bytes(vm->profile, shape);
    if (array->was_resized) {
        SCRATCH(text, vm->heap);
        const char *rule = bytearray_describe_resize(vm->rules, array->resized_from, array->resized_to, &text);
        add_reason(reasons, rule, array->operation, "PyByteArray_Resize", "%s", buffer_string(&text));
    } else if (shape.allocation) {
        add_reason(reasons, "bytearray_exact", array->operation, "PyByteArray_FromStringAndSize",
                   "It was made with a length of %" PRId64 " and no room to grow: %" PRId64 " bytes allocated.",
                   array->resized_to, shape.allocation);
    } else {
        add_reason(reasons, "bytearray_empty", array->operation, NULL, "It has held nothing, so it has no buffer.");
    }
    if (shape.length != array->resized_to)
        add_reason(reasons, "bytearray_keeps_buffer", 0, "PyByteArray_Resize",
                   "Its length has since become %" PRId64 " without a new buffer.", shape.length);
    add_reason(reasons, "bytearray_size", 0, NULL,
               "The PyByteArrayObject and its buffer%s: %" PRId64 " + %" PRId64 " = %" PRId64 " bytes.",
               buffer > shape.allocation ? ", which is a bytes object with a header and a NUL of its own" : "", header,
               buffer, header + buffer);
}
