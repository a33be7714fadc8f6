#include "query/check/plan.h"
#include "lang/syntax/input.h"
#include "lang/syntax/transcript.h"
#include "query/evaluate.h"

typedef struct Planner {
    Machine *machine;
    Heap *heap;
    Buffer exchanges, statements;
} Planner;

bool starts_with_prompt(Chars line)
{
    return has_prompt((Line){line.data, line.data + line.length});
}

static Line keep_line(Planner *planner, Buffer *text)
{
    Chars kept = keep_buffer(planner->machine, text);
    return (Line){kept.data, kept.data + kept.length};
}

static bool is_magic(Line code)
{
    code = unindented(code);
    Line first = code;
    take_line(&code, &first);
    first = without_trailing_blanks(first);
    if (line_is_blank(first))
        return false;
    return strchr("%!?", *first.start) || (first.end[-1] == '?' && !line_find(first, "#")) || line_find(first, "= !") ||
           line_find(first, "= %") || line_starts_with(first, "await ");
}

static void add_statement(Planner *planner, Exchange *exchange, Source source)
{
    Statement *statement = BUFFER_PUSH(&planner->statements, Statement);
    statement->source = source;
    statement->refused = exchange->ipython && is_magic(source_line(&source));
    if (statement->refused)
        statement->doubt = "IPython's own commands are not simulated.";
    exchange->statement_count++;
}

/* IPython compiles each statement of a cell alone, and shows the value of the last unless a semicolon follows it. */
static void add_cell(Planner *planner, Exchange *exchange, Source rest)
{
    if (line_starts_with(exchange->source, "%%")) {
        add_statement(planner, exchange, rest);
        return;
    }
    for (Source source; input_next_of_cell(planner->heap, &rest, &source);)
        add_statement(planner, exchange, source);
    if (!exchange->statement_count)
        return;
    Source *last =
        &BUFFER_ITEMS(&planner->statements, Statement)[BUFFER_COUNT(&planner->statements, Statement) - 1].source;
    if (last->text[last->length - 1] != ';' && !input_opens_block(last->text, last->text + last->length))
        last->mode = UNIT_TYPED;
}

static void add_exchange(Planner *planner, Exchange exchange)
{
    Source rest = {exchange.source.start, line_length(exchange.source), exchange.line,
                   exchange.prompted && !exchange.ipython ? UNIT_TYPED : UNIT_SCRIPT};
    exchange.first_statement = BUFFER_COUNT(&planner->statements, Statement);
    if (exchange.ipython)
        add_cell(planner, &exchange, rest);
    for (Source source; !exchange.ipython && input_next_statement(planner->heap, &rest, &source);)
        add_statement(planner, &exchange, source);
    if (exchange.statement_count)
        *BUFFER_PUSH(&planner->exchanges, Exchange) = exchange;
}

/* What follows is the shell's. */
static bool leaves_python(Line code)
{
    return line_starts_with(code, "exit()") || line_starts_with(code, "quit()");
}

static void add_transcript(Planner *planner, const CodeBlock *block, TranscriptReader reader, int number)
{
    SCRATCH(source, planner->heap);
    SCRATCH(shown, planner->heap);
    Line line;
    for (bool more = transcript_next(&reader, &line); more;) {
        Exchange exchange = {block, number, true, reader.ipython};
        bool at_shell = false, leaves = leaves_python(line);
        do {
            at_shell |= reader.role == LINE_OUTPUT && (leaves || line_starts_with(line, "$ "));
            if (!at_shell)
                append_line(reader.role == LINE_OUTPUT ? &shown : &source, line);
            number++;
            more = transcript_next(&reader, &line);
        } while (more && reader.role != LINE_PROMPTED);
        exchange.source = keep_line(planner, &source);
        exchange.shown = keep_line(planner, &shown);
        add_exchange(planner, exchange);
    }
}

/* The text from the first prompt on. One in a docstring is just text. Adds the lines before it to `number`. */
static Line find_transcript(Line text, int *number)
{
    bool in_string = false;
    for (Line rest = text, line; take_line(&rest, &line) && (in_string || !has_prompt(line)); text = rest) {
        in_string ^= toggles_long_string(line);
        ++*number;
    }
    return text;
}

static void add_block(Planner *planner, const CodeBlock *block)
{
    enum { STEPS_A_BYTE = 4 };
    charge(planner->heap, STEPS_A_BYTE * (int64_t)block->text.length);
    Line text = {block->text.data, block->text.data + block->text.length};
    int number = block->first_line;
    Line transcript = find_transcript(text, &number);
    TranscriptReader whole;
    /* Code before the first prompt is a script, unless its `...` shows that it was typed too. */
    if (line_find((Line){text.start, transcript.start}, "\n... ") && transcript_open(&whole, text)) {
        add_transcript(planner, block, whole, block->first_line);
        return;
    }
    if (block->kind != BLOCK_TERMINAL && !is_transcript(text)) {
        Chars code = clean_source(planner->machine, (Chars){text.start, (size_t)(transcript.start - text.start)}, NULL);
        add_exchange(planner, (Exchange){block, block->first_line, .source = {code.data, code.data + code.length}});
    }
    add_transcript(planner, block, (TranscriptReader){transcript}, number);
}

Plan plan_check(Machine *machine, const CheckQuery *query)
{
    Heap *heap = machine->vm->heap;
    Planner planner = {machine, heap, {heap}, {heap}};
    for (size_t index = 0; index < query->block_count; index++)
        add_block(&planner, &query->blocks[index]);
    Plan plan = {BUFFER_ITEMS(&planner.exchanges, Exchange), BUFFER_ITEMS(&planner.statements, Statement),
                 BUFFER_COUNT(&planner.exchanges, Exchange), BUFFER_COUNT(&planner.statements, Statement)};
    keep_buffer(machine, &planner.exchanges);
    keep_buffer(machine, &planner.statements);
    /* No claim can depend on the code after the last prompt. */
    while (plan.exchange_count && !plan.exchanges[plan.exchange_count - 1].prompted)
        plan.exchange_count--;
    return plan;
}

Line plan_line(Heap *heap, const Plan *plan, int number)
{
    charge(heap, (int64_t)plan->statement_count);
    for (size_t index = plan->statement_count; index-- > 0;) {
        const Source *source = &plan->statements[index].source;
        if (source->first_line > number)
            continue;
        charge(heap, (int64_t)source->length);
        Line rest = source_line(source), line;
        for (int at = source->first_line; take_line(&rest, &line); at++)
            if (at == number)
                return line;
        break;
    }
    return (Line){"", ""};
}
