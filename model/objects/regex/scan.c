/* Going through a subject, and the scanner that finditer() is made of. */
#include "objects/regex/pattern.h"
#include "objects/text/exported.h"

/* The block that CPython's matcher first takes for its own stack. */
enum { FIRST_STACK_BYTES = 1104 };

static bool read_characters(Vm *vm, Object *string, Run *characters, int64_t **exports)
{
    Exported exported = {0};
    if (is_str(string) || is_bytes(string)) {
        *characters = run_of(string);
        return true;
    }
    if (exports_bytes(string) && object_export(vm, string, &exported) && exported.stride == exported.item_bytes) {
        if (exported.item_bytes > 1 && vm->rules->patterns_mix_text_and_bytes)
            unsupported(vm->heap, "matching a buffer of wide items");
        *characters = (Run){exported.count ? exported.data : (uint8_t *)"", exported.count * exported.item_bytes, 1};
        *exports = exported.exports;
        return true;
    }
    replace(vm, &vm->exception, NULL);
    return raise_error(vm, TYPE_TYPE_ERROR, vm->rules->subject_error, type_name_of(string));
}

Object *subject_slice(Vm *vm, Object *string, int64_t start, int64_t stop)
{
    Run run = {0};
    if (!read_characters(vm, string, &run, &(int64_t *){NULL}))
        return NULL;
    start = smaller(start, run.length);
    stop = smaller(stop, run.length);
    if (is_str(string) || is_bytes(string) || (is_bytearray(string) && vm->rules->patterns_mix_text_and_bytes))
        return text_slice(vm, string, start, stop);
    if (vm->rules->patterns_mix_text_and_bytes)
        unsupported(vm->heap, "a group of a %s", type_name_of(string));
    return bytes_new(vm, (const char *)run.data + start, (size_t)(stop - start));
}

bool scan_open(Vm *vm, Scan *scan, Object *pattern, Object *string, Object *pos, Object *endpos)
{
    int64_t first = 0, last = INT64_MAX, *exports = NULL;
    Run run = {0};
    if ((pos && !object_to_size(vm, pos, TYPE_OVERFLOW_ERROR, &first)) ||
        (endpos && !object_to_size(vm, endpos, TYPE_OVERFLOW_ERROR, &last)) ||
        !read_characters(vm, string, &run, &exports))
        return false;
    if (is_str(as_pattern(pattern)->source) != is_str(string) && !vm->rules->patterns_mix_text_and_bytes)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           is_str(string) ? "cannot use a bytes pattern on a string-like object"
                                          : "cannot use a string pattern on a bytes-like object");
    first = smaller(larger(first, 0), run.length);
    last = smaller(larger(last, 0), run.length);
    *scan = (Scan){as_pattern(pattern), retain(vm, string), exports, run, first, last, first, .vm = vm};
    if (exports)
        ++*exports;
    storage_resize(vm->heap, &scan->marks, 2 * group_count(scan->pattern) * pointer_bytes(vm));
    return true;
}

void scan_rest(Scan *scan)
{
    search_close(&scan->search);
    storage_free(scan->vm->heap, &scan->stack);
}

void scan_close(Scan *scan)
{
    if (!scan->string)
        return;
    scan_rest(scan);
    storage_free(scan->vm->heap, &scan->marks);
    if (scan->exports)
        --*scan->exports;
    release(scan->vm, take(&scan->string));
}

bool scan_next(Scan *scan, Placing placing)
{
    Vm *vm = scan->vm;
    Search *search = &scan->search;
    if (scan->pos > scan->endpos && placing == PLACED_AT_START && !scan->pattern->regex.tree.width.least)
        unsupported(vm->heap, "a match that starts after its endpos");
    if (scan->next > scan->endpos)
        return false;
    if (!search->program) {
        search_open(search, vm, &scan->pattern->regex,
                    (Run){scan->characters.data, scan->endpos, scan->characters.width});
        storage_resize(vm->heap, &scan->stack, FIRST_STACK_BYTES);
    }
    search->start = scan->next;
    search->must_advance = scan->must_advance;
    search->placing = placing;
    bool found = search_run(search), is_empty = search->marks[0] == search->marks[1];
    scan->must_advance = is_empty && vm->rules->match_may_follow_empty_match;
    scan->next = found ? search->marks[1] + (is_empty && !scan->must_advance) : INT64_MAX;
    return found;
}

typedef struct Scanner {
    Object object;
    Object *pattern;
    Scan scan;
} Scanner;

Object *scanner_new(Vm *vm, Object *pattern, const Call *call)
{
    Scanner *scanner = object_new(vm, builtin_type(vm, TYPE_PATTERN_SCANNER), sizeof *scanner);
    HELD(self, &scanner->object);
    scanner->pattern = retain(vm, pattern);
    return scan_open(vm, &scanner->scan, pattern, call->values[0], call->values[1], call->values[2]) ? take(&self)
                                                                                                     : NULL;
}

static Object *scanner_step(Vm *vm, Object *self, Placing placing)
{
    Scan *scan = &((Scanner *)self)->scan;
    if (!scan->string)
        return none(vm);
    Object *match = scan_next(scan, placing) ? match_new(vm, scan) : none(vm);
    scan_rest(scan);
    return match;
}

static Object *scanner_match(Vm *vm, Object *self, const Call *call UNUSED)
{
    return scanner_step(vm, self, PLACED_AT_START);
}

static Object *scanner_search(Vm *vm, Object *self, const Call *call UNUSED)
{
    return scanner_step(vm, self, PLACED_ANYWHERE);
}

static void scanner_clear(Vm *vm, Object *self)
{
    scan_close(&((Scanner *)self)->scan);
    replace(vm, &((Scanner *)self)->pattern, NULL);
}

/* CPython's does not show the collector its string. */
static void scanner_traverse(Object *self, Visitor *visitor)
{
    regex_visit_type(self, visitor);
    visit(visitor, ((Scanner *)self)->pattern);
    if (!visitor->as_cpython)
        visit(visitor, ((Scanner *)self)->scan.string);
}

const TypeSpec pattern_scanner_spec = {
    .name = "_sre.SRE_Scanner",
    .layout = LAYOUT_PATTERN_SCANNER,
    .slots = {.clear = scanner_clear, .traverse = scanner_traverse},
    .methods =
        (const Method[]){
            {"match", scanner_match, ""}, {"prefixmatch", scanner_match, ""}, {"search", scanner_search, ""}, {0}},
    .members = (const Member[]){{"pattern", offsetof(Scanner, pattern), MEMBER_READ_ONLY}, {0}},
    .adjust = regex_type_adjust,
};
