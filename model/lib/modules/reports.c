/* `_reports`: the interpreter's own tracebacks, for the `traceback` module. */
#include "lib/library.h"
#include "objects/class/exception.h"
#include "objects/function/traceback.h"
#include "objects/number/number.h"
#include "objects/report/excerpt.h"
#include "objects/report/report.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

static Object *list_pieces(Vm *vm, const Buffer *text)
{
    HELD(pieces, list_new(vm, 0));
    for (size_t start = 0; start < text->length; start += strlen(text->data + start) + 1) {
        HELD(piece, text_new(vm, text->data + start));
        list_append(vm, pieces, piece);
    }
    return take(&pieces);
}

static bool check_exception(Vm *vm, Object *object)
{
    return is_exception(object) ||
           raise_error(vm, TYPE_TYPE_ERROR, "Exception expected for value, %s found", type_name_of(object));
}

static Object *format_whole(Vm *vm, UNUSED Object *self, const Call *call)
{
    enum { EXCEPTION, TRACEBACK, LIMIT, CHAIN };
    Object *const *given = call->values;
    int64_t limit = NO_FRAME_LIMIT;
    if (!check_exception(vm, given[EXCEPTION]) ||
        (!is_none(given[LIMIT]) && !object_to_size(vm, given[LIMIT], TYPE_NONE, &limit)))
        return NULL;
    SCRATCH(text, vm->heap);
    Map seen = {0};
    limit = larger(-NO_FRAME_LIMIT, smaller(limit, NO_FRAME_LIMIT));
    Report report = {vm, &text, true, given[CHAIN] == vm->world->true_object, (int)limit, .seen = &seen};
    report_exception(&report, given[EXCEPTION], given[TRACEBACK]);
    map_free(vm->heap, &seen);
    return list_pieces(vm, &text);
}

static Object *format_summary(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!check_exception(vm, call->values[0]))
        return NULL;
    SCRATCH(text, vm->heap);
    report_summary(&(Report){vm, &text, true}, call->values[0], call->values[1]);
    return list_pieces(vm, &text);
}

static Site site_of(Object *place)
{
    if (is_exact(place, TYPE_FRAME) && frame_of_object(place))
        return frame_site(frame_of_object(place));
    return as_traceback(place) ? traceback_site(as_traceback(place)) : (Site){0};
}

static Object *line_as_text(Vm *vm, SourceLine line)
{
    return line.start ? text_from_utf8(vm, line.start, line.length + 1) : text_new(vm, "");
}

/* The file, line, name, source and formatted entry of a frame or a traceback. None if it is to be left out. */
static Object *describe(Vm *vm, UNUSED Object *self, const Call *call)
{
    Site site = site_of(call->values[0]);
    if (!site.code || !is_shown_site(vm, site))
        return none(vm);
    SCRATCH(text, vm->heap);
    describe_site(vm, site, as_traceback(call->values[0]) != NULL, &text);
    Object *parts[] = {text_new(vm, site.code->filename),
                       int_new(vm, source_text_number(site.code->source, site_line(site))), retain(vm, site.code->name),
                       line_as_text(vm, recalled_line(vm, site.code->source, site_line(site))),
                       text_new(vm, text.data)};
    return tuple_take_items(vm, parts, COUNT_OF(parts));
}

/* A line of a file that is running, with its line feed, or "". */
static Object *source_line(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *filename = call->values[0];
    int64_t number;
    if (!object_to_size(vm, call->values[1], TYPE_NONE, &number))
        return NULL;
    for (const Frame *frame = vm->frame; frame && is_string(vm, filename); frame = frame->caller) {
        const SourceText *source = frame->code->source;
        charge(vm->heap, 4);
        if (source && source->is_file && number > 0 && number < INT32_MAX / 2 &&
            !strcmp(frame->code->filename, text_utf8(vm, filename, NULL)))
            return line_as_text(vm, source_text_line(vm->heap, source, (int)number + source->first_line - 1));
    }
    return text_new(vm, "");
}

static const Method functions[] = {
    {"format_whole", format_whole, "exception traceback limit chain /"},
    {"format_summary", format_summary, "exception traceback /"},
    {"describe", describe, "place /"},
    {"source_line", source_line, "filename line /"},
    {0},
};

const ModuleSpec reports_module = {.name = "_reports", .functions = functions};
