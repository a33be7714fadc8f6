/* The names that source plainly uses and that are not simulated, so that one refusal can tell of them all. */
#include "lang/syntax/input.h"
#include "objects/function/module.h"
#include "objects/library/placeholder.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "query/evaluate.h"

enum { MOST_LACKING = 20 };

typedef struct Survey {
    Machine *machine;
    Object *bound; /* a dict: what each import statement so far binds */
    Object *seen;  /* a dict whose keys are the names in `found` */
    Buffer found;  /* of Lacking */
} Survey;

/* NULL, with no exception, unless it is a standard module. */
static Object *standard_module(Vm *vm, Object *name)
{
    Object *module =
        names_of(vm->profile, OWNER_MODULE, text_utf8(vm, name, NULL)) ? vm->world->import(vm, name) : NULL;
    replace(vm, &vm->exception, NULL);
    return module;
}

/* A placeholder if we lack it. NULL if nothing is known. */
static Object *member_of(Vm *vm, Object *module, Object *name)
{
    if (!module || !is_exact(module, TYPE_MODULE))
        return NULL;
    HELD(dotted, text_printf(vm, "%s.%s", text_utf8(vm, as_module(module)->name, NULL), text_utf8(vm, name, NULL)));
    Object *member = standard_module(vm, dotted);
    member = member ? member : module_import_name(vm, as_module(module), name);
    replace(vm, &vm->exception, NULL);
    return member;
}

static void bind_imports(void *context, Node *node)
{
    Survey *survey = context;
    Vm *vm = survey->machine->vm;
    bool is_from = node->kind == NODE_IMPORT_FROM && !node->operation;
    check_stack(vm->heap);
    charge(vm->heap, 1);
    HELD(module, is_from ? standard_module(vm, node->name) : NULL);
    for (size_t index = 0; (is_from || node->kind == NODE_IMPORT) && index < node->items.count; index++) {
        const Node *alias = node->items.items[index];
        HELD(value, is_from ? member_of(vm, module, alias->name)
                            : standard_module(vm, alias->flag ? alias->name : alias->left->name));
        if (value && !dict_set(vm, survey->bound, alias->left->name, value))
            replace(vm, &vm->exception, NULL);
    }
    node_each_child(node, bind_imports, context);
}

static Object *value_of(Survey *survey, const Node *node)
{
    Vm *vm = survey->machine->vm;
    check_stack(vm->heap);
    charge(vm->heap, 1);
    if (node->kind == NODE_NAME)
        return retain_optional(vm, dict_get_name(vm, survey->bound, node->name));
    HELD(owner, node->kind == NODE_ATTRIBUTE ? value_of(survey, node->left) : NULL);
    return member_of(vm, owner, node->name);
}

static void note_lacking(Survey *survey, Object *name, int line)
{
    Vm *vm = survey->machine->vm;
    if (dict_length(survey->seen) == MOST_LACKING || dict_get(vm, survey->seen, name) ||
        !dict_set(vm, survey->seen, name, name))
        return;
    const char *kept = keep_string(survey->machine, text_utf8(vm, name, NULL));
    *BUFFER_PUSH(&survey->found, Lacking) = (Lacking){kept, line};
}

/* Importing a name is no use of it. */
static void find_uses(void *context, Node *node)
{
    Survey *survey = context;
    Vm *vm = survey->machine->vm;
    HELD(value, value_of(survey, node));
    if (value && is_exact(value, TYPE_PLACEHOLDER))
        note_lacking(survey, placeholder_subject(value), node->line);
    else if (node->kind != NODE_ALIAS)
        node_each_child(node, find_uses, context);
}

static void survey_unit(Survey *survey, const Source *source)
{
    Vm *vm = survey->machine->vm;
    Unit unit = {0};
    if (unit_open(vm, source, "<script>", &unit)) {
        bind_imports(survey, unit.module);
        find_uses(survey, unit.module);
    }
    replace(vm, &vm->exception, NULL);
    unit_close(&unit);
}

static bool answer_lacking(Machine *machine, const void *asked, void *answered)
{
    const RunQuery *query = asked;
    Vm *vm = machine->vm;
    bool typed;
    Chars code = clean_source(machine, query->code, &typed);
    typed |= query->mode == RUN_REPL;
    Source source = source_of(vm, code, typed ? UNIT_TYPED : UNIT_SCRIPT);
    HELD(bound, dict_new(vm));
    HELD(seen, dict_new(vm));
    Survey survey = {machine, bound, seen, {.heap = vm->heap}};
    if (!typed)
        survey_unit(&survey, &source);
    for (Source statement; typed && input_next_statement(vm->heap, &source, &statement);)
        survey_unit(&survey, &statement);
    *(LackingAnswer *)answered =
        (LackingAnswer){BUFFER_ITEMS(&survey.found, Lacking), BUFFER_COUNT(&survey.found, Lacking)};
    keep_buffer(machine, &survey.found);
    return true;
}

bool machine_lacking(Machine *machine, const RunQuery *query, LackingAnswer *answer)
{
    return machine_ask(machine, answer_lacking, query, answer);
}
