#include "objects/report/syntax.h"

#include "objects/number/number.h"
#include "objects/report/columns.h"
#include "objects/report/excerpt.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <limits.h>
#include <string.h>

enum { INDENT = 4, PARTS_WITHOUT_ENDS = 4, PARTS = 6 };

static bool is_after_parsing(const Vm *vm, Stage stage)
{
    return stage == STAGE_COMPILER || (stage == STAGE_TREE && !vm->rules->has_peg_parser);
}

static Object *faulty_line(Vm *vm, const SyntaxFault *fault)
{
    bool is_at_hand = fault->source && (!is_after_parsing(vm, fault->stage) || is_recalled(vm, fault->source));
    SourceLine line = source_text_line(vm->heap, is_at_hand ? fault->source : NULL, fault->place.line);
    bool is_bare = fault->stage == STAGE_LEXER && vm->rules->tokenizer_explains;
    return line.start ? text_from_utf8(vm, line.start, line.length + !is_bare) : none(vm);
}

static Stretch reported_place(const Vm *vm, const SyntaxFault *fault)
{
    Stretch place = fault->place;
    if (!place.end_line)
        place = (Stretch){place.line, place.column, place.line, place.column};
    if (vm->rules->syntax_offset_ends_token && is_after_parsing(vm, fault->stage))
        place.column--;
    else if (vm->rules->syntax_offset_ends_token && place.end_line == place.line)
        place.column = (int)larger(place.column, place.end_column - 1);
    return place;
}

void raise_syntax_error(Vm *vm, const SyntaxFault *fault)
{
    Stretch place = reported_place(vm, fault);
    vm->rejected_line = place.line;
    if (fault->stage == STAGE_UNKNOWN || (is_after_parsing(vm, fault->stage) && !vm->rules->syntax_errors_have_ends))
        raise_caveat(vm->heap, "error_place",
                     "This release may point at another part of the statement for this error.");
    Object *parts[PARTS] = {text_new(vm, fault->filename),
                            int_new(vm, source_text_number(fault->source, place.line)),
                            int_new(vm, place.column),
                            faulty_line(vm, fault),
                            int_new(vm, source_text_number(fault->source, place.end_line)),
                            int_new(vm, place.end_column)};
    HELD(all, tuple_take_items(vm, parts, PARTS));
    HELD(where, tuple_from_items(vm, parts, vm->rules->syntax_errors_have_ends ? PARTS : PARTS_WITHOUT_ENDS));
    HELD(message, text_new(vm, fault->message));
    Type *type = builtin_type(vm, exception_stand_in(vm->rules, fault->type));
    HELD(error, call_object(vm, &type->object, POSITIONAL(message, where)));
    if (error)
        raise_instance(vm, error);
}

static int number_in(Object *error, int index, int otherwise)
{
    Object *detail = as_exception(error)->details[index];
    return detail && is_plain_int(detail) ? (int)larger(-1, smaller(int_value(detail), INT_MAX / 2)) : otherwise;
}

static const char *text_in(Vm *vm, Object *error, int index, const char *otherwise)
{
    Object *detail = as_exception(error)->details[index];
    return detail && is_string(vm, detail) ? text_utf8(vm, detail, NULL) : otherwise;
}

static void end_piece(Buffer *text)
{
    buffer_append(text, "\n", sizeof "\n");
}

static Object *typo_of(Object *error)
{
    return as_exception(error)->details[SYNTAX_TYPO];
}

static void append_carets(Vm *vm, Object *error, SourceLine line, int margin, Buffer *text)
{
    int past_end = line_characters(line) + 1, start = (int)smaller(number_in(error, SYNTAX_COLUMN, 0), past_end);
    int last_line = number_in(error, SYNTAX_END_LINE, 0);
    int end = last_line > number_in(error, SYNTAX_LINE, 0)
                  ? past_end
                  : (int)smaller(number_in(error, SYNTAX_END_COLUMN, 0), past_end);
    if (typo_of(error)) {
        start = (int)int_value(sequence_items(typo_of(error))[TYPO_COLUMN]);
        end = (int)int_value(sequence_items(typo_of(error))[TYPO_END_COLUMN]);
    }
    if (vm->rules->syntax_caret_stays_in_text && number_in(error, SYNTAX_COLUMN, -1) >= 0)
        start = (int)larger(margin + 1, smaller(start, past_end - 1));
    if (start <= margin)
        return;
    int first = start - 1, count = vm->rules->syntax_errors_have_ends ? (int)larger(end - start, 1) : 1;
    if (vm->rules->syntax_carets_go_by_width) {
        count = line_cells(vm, line_after(line, first), count);
        first = line_cells(vm, line, first);
    }
    append_repeated(text, ' ', INDENT + first - margin);
    append_repeated(text, '^', count);
    end_piece(text);
}

static void append_text(Vm *vm, Object *error, const char *source, bool by_module, Buffer *text)
{
    SourceLine line = {source, strcspn(source, "\n")};
    bool keeps_tabs = by_module && vm->rules->syntax_errors_have_ends;
    int margin = (int)strspn(source, keeps_tabs ? " \f" : " \t\f");
    append_repeated(text, ' ', INDENT);
    buffer_append(text, source + margin, line.length - (size_t)margin);
    end_piece(text);
    append_carets(vm, error, line, margin, text);
}

Object *describe_syntax_place(Vm *vm, Object *error, bool by_module, Buffer *text)
{
    int number = number_in(error, SYNTAX_LINE, INT_MIN);
    if (number == INT_MIN)
        return NULL;
    buffer_printf(text, "  File \"%s\", line %d", text_in(vm, error, SYNTAX_FILENAME, "<string>"), number);
    end_piece(text);
    const char *source = text_in(vm, error, SYNTAX_TEXT, NULL);
    if (source)
        append_text(vm, error, source, by_module, text);
    if (typo_of(error))
        return text_printf(vm, "invalid syntax. Did you mean '%s'?",
                           text_utf8(vm, sequence_items(typo_of(error))[TYPO_KEYWORD], NULL));
    Object *message = as_exception(error)->details[SYNTAX_MESSAGE];
    return message ? retain(vm, message) : none(vm);
}
