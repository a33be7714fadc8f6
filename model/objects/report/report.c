#include "objects/report/report.h"

#include "objects/class/class.h"
#include "objects/class/exception/group.h"
#include "objects/function/traceback.h"
#include "objects/report/columns.h"
#include "objects/report/excerpt.h"
#include "objects/report/hints.h"
#include "objects/report/syntax.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { MOST_REPEATS = 3, MOST_MEMBERS = 15, DEEPEST_GROUP = 10, DEEPEST_TRACEBACK = 1000 };

/* Adds one piece. Inside a group, each of its lines stands behind the group's bar. */
static void add_behind(Report *report, char bar, const char *piece)
{
    charge_bytes(report->vm->heap, strlen(piece));
    while (*piece) {
        size_t length = strcspn(piece, "\n");
        length += piece[length] == '\n';
        if (report->depth)
            buffer_printf(report->text, "%*c ", 2 * report->depth + 1, bar);
        buffer_append(report->text, piece, length);
        piece += length;
    }
    buffer_extend(report->text, 1);
}

static void add(Report *report, const char *piece)
{
    add_behind(report, '|', piece);
}

/* Adds what `piece` holds, and empties it. */
static void move(Report *report, Buffer *piece)
{
    add(report, buffer_string(piece));
    buffer_truncate(piece, 0);
}

static void gather_sites(Vm *vm, Object *traceback, Buffer *sites)
{
    for (const Traceback *at = as_traceback(traceback); at; at = as_traceback(at->next)) {
        charge(vm->heap, 4);
        if (is_shown_site(vm, traceback_site(at)))
            *BUFFER_PUSH(sites, Site) = traceback_site(at);
    }
}

static void add_repeats(Report *report, int run)
{
    SCRATCH(piece, report->vm->heap);
    if (run <= MOST_REPEATS)
        return;
    buffer_printf(&piece, "  [Previous line repeated %d more time%s]\n", run - MOST_REPEATS,
                  run > MOST_REPEATS + 1 ? "s" : "");
    move(report, &piece);
}

static bool is_repeat(Site site, Site previous)
{
    return source_text_number(site.code->source, site_line(site)) ==
               source_text_number(previous.code->source, site_line(previous)) &&
           text_equals(site.code->name, previous.code->name) && !strcmp(site.code->filename, previous.code->filename);
}

static void add_sites(Report *report, const Site *sites, int64_t count)
{
    SCRATCH(piece, report->vm->heap);
    int run = 0;
    for (int64_t index = 0; index < count; index++) {
        if (!index || !report->vm->rules->tracebacks_count_repeats || !is_repeat(sites[index], sites[index - 1])) {
            add_repeats(report, run);
            run = 0;
        }
        if (++run > MOST_REPEATS)
            continue;
        describe_site(report->vm, sites[index], true, &piece);
        move(report, &piece);
    }
    add_repeats(report, run);
}

void report_frames(Report *report, Object *traceback, const char *heading)
{
    SCRATCH(sites, report->vm->heap);
    gather_sites(report->vm, traceback, &sites);
    int64_t count = (int64_t)BUFFER_COUNT(&sites, Site), shown = smaller(count, larger(report->limit, -report->limit));
    if (!shown)
        return;
    add_behind(report, report->depth == 1 ? '+' : '|', heading);
    add_sites(report, BUFFER_ITEMS(&sites, Site) + (report->limit < 0 ? count - shown : 0), shown);
}

static void append_converted(Vm *vm, Object *object, Object *convert(Vm *vm, Object *object), const char *failure,
                             Buffer *text)
{
    HELD(converted, convert(vm, object));
    replace(vm, &vm->exception, NULL);
    buffer_append_string(text, converted ? text_utf8(vm, converted, NULL) : failure);
}

void append_class_name(Vm *vm, Object *exception, bool by_module, Buffer *text)
{
    Object *class = &exception->type->object;
    HELD(module, object_get_named(vm, class, "__module__"));
    bool is_qualified = by_module ? vm->rules->has_qualified_names : vm->rules->reports_qualify_classes;
    HELD(name, module ? object_get_named(vm, class, is_qualified ? "__qualname__" : "__name__") : NULL);
    replace(vm, &vm->exception, NULL);
    bool is_plain = !exception->type->class || !module || (by_module && !vm->rules->has_qualified_names);
    if (!is_plain && !is_string(vm, module))
        buffer_append_string(text, "<unknown>.");
    else if (!is_plain && !text_is(module, "builtins") &&
             !(text_is(module, "__main__") && (by_module || vm->rules->reports_omit_main)))
        buffer_printf(text, "%s.", text_utf8(vm, module, NULL));
    buffer_append_string(text, name && is_string(vm, name) ? text_utf8(vm, name, NULL) : type_name_of(exception));
}

/* Each line of a note is a piece. */
static void add_note(Report *report, Object *note, Object *convert(Vm *vm, Object *object), const char *failure)
{
    SCRATCH(text, report->vm->heap);
    SCRATCH(piece, report->vm->heap);
    append_converted(report->vm, note, convert, failure, &text);
    for (const char *rest = buffer_string(&text);; rest++) {
        buffer_printf(&piece, "%.*s\n", (int)strcspn(rest, "\n"), rest);
        move(report, &piece);
        if (!(rest = strchr(rest, '\n')))
            return;
    }
}

static void add_notes(Report *report, Object *exception)
{
    Vm *vm = report->vm;
    HELD(name, name_new(vm, "__notes__"));
    HELD(notes, object_find_attribute(vm, exception, name));
    HELD(listed, notes && (is_list(notes) || is_tuple(notes)) ? tuple_from_iterable(vm, notes) : NULL);
    replace(vm, &vm->exception, NULL);
    for (int64_t index = 0; listed && index < sequence_length(listed); index++)
        add_note(report, sequence_items(listed)[index], object_str, "<note str() failed>");
    if (!listed && !is_absent(notes))
        add_note(report, notes, object_repr, "<__notes__ repr() failed>");
}

/* Gives what stands for the message: a SyntaxError that has shown its place does not repeat it. */
static Object *add_syntax_place(Report *report, Object *exception)
{
    Vm *vm = report->vm;
    SCRATCH(pieces, vm->heap);
    Object *message = is_a(vm, exception, TYPE_SYNTAX_ERROR)
                          ? describe_syntax_place(vm, exception, report->by_module, &pieces)
                          : NULL;
    for (size_t start = 0; start < pieces.length; start += strlen(pieces.data + start) + 1)
        add(report, pieces.data + start);
    return message ? message : retain(vm, exception);
}

/* The interpreter's own code puts a group's bar before the first line alone. */
static void add_message(Report *report, Buffer *piece)
{
    if (report->by_module || !report->depth) {
        move(report, piece);
        return;
    }
    buffer_printf(report->text, "%*c %s", 2 * report->depth + 1, '|', piece->data);
    buffer_extend(report->text, 1);
}

void report_summary(Report *report, Object *exception, Object *traceback)
{
    Vm *vm = report->vm;
    SCRATCH(message, vm->heap);
    SCRATCH(piece, vm->heap);
    HELD(subject, add_syntax_place(report, exception));
    append_converted(vm, subject, object_str, "<exception str() failed>", &message);
    append_hint(vm, exception, traceback, report->by_module, &message);
    append_class_name(vm, exception, report->by_module, &piece);
    buffer_printf(&piece, "%s%s\n", message.length ? ": " : "", buffer_string(&message));
    add_message(report, &piece);
    if (vm->rules->tracebacks_show_notes)
        add_notes(report, exception);
}

static void add_rule(Report *report, const char *rule)
{
    buffer_printf(report->text, "%*s%s\n", 2 * report->depth, "", rule);
    buffer_extend(report->text, 1);
}

static void add_member(Report *report, Object *members, int64_t index)
{
    SCRATCH(piece, report->vm->heap);
    int64_t left = sequence_length(members) - index;
    bool is_cut = index == MOST_MEMBERS, is_last = is_cut || left == 1;
    buffer_printf(&piece,
                  is_cut ? "%s+---------------- ... ----------------" : "%s+---------------- %d ----------------",
                  index ? "  " : "+-", (int)index + 1);
    add_rule(report, piece.data);
    buffer_truncate(&piece, 0);
    report->group_is_open = is_last;
    report->depth++;
    if (is_cut) {
        buffer_printf(&piece, "and %d more exception%s\n", (int)left, left > 1 ? "s" : "");
        move(report, &piece);
    } else {
        report_exception(report, sequence_items(members)[index],
                         as_exception(sequence_items(members)[index])->traceback);
    }
    if (is_last && report->group_is_open) /* a last member that is a group has closed it already */
        add_rule(report, "+------------------------------------");
    report->group_is_open = false;
    report->depth--;
}

static void add_group(Report *report, Object *group, Object *traceback, Object *members)
{
    int outer_depth = report->depth;
    if (outer_depth > DEEPEST_GROUP) {
        add(report, "... (max_group_depth is 10)\n");
        return;
    }
    report->depth += !outer_depth;
    report_frames(report, traceback, "Exception Group Traceback (most recent call last):\n");
    report_summary(report, group, traceback);
    for (int64_t index = 0; index < sequence_length(members) && index <= MOST_MEMBERS; index++)
        add_member(report, members, index);
    report->depth = outer_depth;
}

static void add_earlier(Report *report, Exception *exception)
{
    Vm *vm = report->vm;
    HELD(earlier, retain_optional(vm, exception->cause              ? exception->cause
                                      : exception->suppress_context ? NULL
                                                                    : exception->context));
    bool was_open = report->group_is_open, is_cause = exception->cause != NULL;
    if (!earlier || !is_exception(earlier) || map_find(report->seen, (uintptr_t)earlier))
        return;
    report_exception(report, earlier, as_exception(earlier)->traceback);
    report->group_is_open = was_open;
    add(report, is_cause ? "\nThe above exception was the direct cause of the following exception:\n\n"
                         : "\nDuring handling of the above exception, another exception occurred:\n\n");
}

void report_exception(Report *report, Object *exception, Object *traceback)
{
    Vm *vm = report->vm;
    check_stack(vm->heap);
    HELD(kept, retain_optional(vm, traceback));
    map_place(vm->heap, report->seen, (uintptr_t)exception);
    if (report->chains)
        add_earlier(report, as_exception(exception));
    HELD(members, retain_optional(vm, group_members(vm, exception)));
    if (members) {
        add_group(report, exception, kept, members);
        return;
    }
    report_frames(report, kept, "Traceback (most recent call last):\n");
    report_summary(report, exception, kept);
}

void write_report(Vm *vm, Buffer *text)
{
    size_t length = 0;
    for (size_t index = 0; index < text->length; index++)
        if (text->data[index])
            text->data[length++] = text->data[index];
    vm_write(vm, true, text->data, length);
}

void report_to_stderr(Vm *vm, Object *exception)
{
    SCRATCH(text, vm->heap);
    Map seen = {0};
    Report report = {vm, &text, vm->rules->interpreter_prints_with_module, true, -DEEPEST_TRACEBACK, .seen = &seen};
    report_exception(&report, exception, as_exception(exception)->traceback);
    map_free(vm->heap, &seen);
    write_report(vm, &text);
}
