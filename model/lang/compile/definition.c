/* Whatever has a code object of its own: functions, lambdas, classes and the unit itself. */
#include "lang/compile/compile.h"
#include "lang/compile/compiler.h"
#include "lang/compile/docstring.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

/* NULL if the body does not start with one. */
static const Node *docstring_of(const Vm *vm, Nodes body)
{
    const Node *first = body.count && body.items[0]->kind == NODE_EXPRESSION ? body.items[0]->left : NULL;
    return first && first->kind == NODE_CONSTANT && !first->folded && is_string(vm, first->value) ? first : NULL;
}

static size_t add_docstring(Compiler *compiler, const Node *docstring)
{
    Vm *vm = compiler->vm;
    HELD(text, docstring_clean(vm, docstring->value));
    return constants_add(compiler->constants, text, text != docstring->value);
}

static void count_parameters(Code *code, const Node *node)
{
    if (node->kind != NODE_FUNCTION && node->kind != NODE_LAMBDA) {
        code->positional_count = (int32_t)node->scope->parameter_count;
        return;
    }
    for (size_t index = 0; index < node->items.count; index++) {
        ParameterKind kind = (ParameterKind)node->items.items[index]->operation;
        code->positional_only_count += kind == PARAMETER_POSITIONAL_ONLY;
        code->positional_count += kind <= PARAMETER_ORDINARY;
        code->keyword_only_count += kind == PARAMETER_KEYWORD_ONLY;
        code->has_rest |= kind == PARAMETER_REST;
        code->has_keywords |= kind == PARAMETER_KEYWORDS;
    }
}

/* Where the first constant is the docstring, a generator expression's first literal passes for one. */
static bool has_doc(Vm *vm, const Code *code, const Node *node)
{
    if (node->kind == NODE_GENERATOR)
        return vm->rules->first_constant_is_doc && sequence_items(code->constants)[0]->kind == native_kind(vm);
    return node->kind == NODE_FUNCTION && docstring_of(vm, node->body);
}

void emit_function(Compiler *compiler, Compiler *inner, const Node *node, unsigned parts)
{
    Code *code = compiler_finish(inner, node);
    count_parameters(code, node);
    if (has_doc(compiler->vm, code, node))
        code->doc = sequence_items(code->constants)[0];
    for (int32_t place = code->variable_count - code->free_count; place < code->variable_count; place++)
        emit(compiler, OP_LOAD_CLOSURE, scope_cell_place(compiler->scope, node->scope->variables[place].name));
    if (code->free_count) {
        emit(compiler, OP_BUILD_TUPLE, (size_t)code->free_count);
        parts |= FUNCTION_CLOSURE;
    }
    emit_constant(compiler, &code->object);
    release(compiler->vm, &code->object);
    emit(compiler, OP_MAKE_FUNCTION, parts);
}

/* False if there are none, or one is not a constant. */
static bool compile_constant_defaults(Compiler *compiler, Nodes parameters)
{
    SCRATCH(values, compiler->vm->heap);
    for (size_t index = 0; index < parameters.count; index++) {
        const Node *parameter = parameters.items[index];
        if (!parameter->left || parameter->operation == PARAMETER_KEYWORD_ONLY)
            continue;
        if (parameter->left->kind != NODE_CONSTANT)
            return false;
        constants_keep_if_first(compiler->constants, first_literal_of(parameter->left));
        *BUFFER_PUSH(&values, Object *) = parameter->left->value;
    }
    size_t count = BUFFER_COUNT(&values, Object *);
    Object **items = BUFFER_ITEMS(&values, Object *);
    for (size_t index = 0; index < count && compiler->rules->keeps_unused_constants; index++)
        items[index] = constants_at(compiler->constants, constants_add(compiler->constants, items[index], false));
    if (!count)
        return false;
    Vm *vm = compiler->vm;
    HELD(tuple, mark_constant(tuple_from_items(vm, items, (int64_t)count)));
    emit(compiler, OP_LOAD_CONSTANT,
         compiler->rules->merges_defaults ? constants_add(compiler->constants, tuple, true)
                                          : constants_append(compiler->constants, tuple));
    return true;
}

static unsigned compile_defaults(Compiler *compiler, Nodes parameters, bool keyword_only)
{
    if (!keyword_only && !compiler->rules->folds_in_peephole && compile_constant_defaults(compiler, parameters))
        return FUNCTION_DEFAULTS;
    size_t count = 0;
    for (size_t index = 0; index < parameters.count; index++) {
        const Node *parameter = parameters.items[index];
        if (!parameter->left || (parameter->operation == PARAMETER_KEYWORD_ONLY) != keyword_only)
            continue;
        if (keyword_only)
            emit_constant(compiler, parameter->name);
        compile_expression(compiler, parameter->left);
        count++;
    }
    if (!count)
        return 0;
    emit(compiler, keyword_only ? OP_BUILD_DICT : OP_BUILD_TUPLE, count);
    return keyword_only ? FUNCTION_KEYWORD_DEFAULTS : FUNCTION_DEFAULTS;
}

static void emit_return_none(Compiler *compiler)
{
    compile_optional(compiler, NULL);
    emit(compiler, OP_RETURN, 0);
}

static void compile_function_body(Compiler *compiler, const Node *node)
{
    const Node *docstring = docstring_of(compiler->vm, node->body);
    if (docstring)
        add_docstring(compiler, docstring);
    else if (compiler->rules->first_constant_is_doc)
        constants_add(compiler->constants, compiler->vm->world->none, false);
    for (size_t index = 0; index < node->items.count; index++) {
        if (node->items.items[index]->third) {
            emit(compiler, OP_LOAD_LOCAL, index);
            compile_target(compiler, node->items.items[index]->third, ACCESS_STORE);
        }
    }
    if (node->kind == NODE_LAMBDA) {
        compile_expression(compiler, node->left);
        emit(compiler, OP_RETURN, 0);
        return;
    }
    compile_body(compiler, node->body);
    NodeKind last = node->body.count ? node->body.items[node->body.count - 1]->kind : NODE_PASS;
    if (last != NODE_RETURN && last != NODE_RAISE)
        emit_return_none(compiler);
}

static void load_decorators(Compiler *compiler, const Node *node)
{
    for (size_t index = 0; index < node->otherwise.count; index++) {
        compile_expression(compiler, node->otherwise.items[index]);
        emit(compiler, OP_PUSH_NULL, 0);
    }
}

/* Starts the function that holds a definition's type parameters. The definition is then compiled in `inner`. */
static void open_generic(Compiler *compiler, Compiler *inner, const Node *generic)
{
    Vm *vm = compiler->vm;
    HELD(name, text_printf(vm, "<generic parameters of %s>", text_utf8(vm, generic->value, NULL)));
    compiler_open(inner, compiler->unit, compiler, generic, name);
    for (size_t index = 0; index < generic->body.count; index++)
        compile_assignment(inner, generic->body.items[index]);
}

static void load_type_parameters(Compiler *compiler)
{
    Vm *vm = compiler->vm;
    HELD(name, name_new(vm, TYPE_PARAMETERS_NAME));
    emit_variable(compiler, name, ACCESS_LOAD);
}

/* Leaves the function, ready to be called. */
static void close_generic(Compiler *compiler, Compiler *inner, const Node *generic)
{
    emit(inner, OP_RETURN, 0);
    emit_function(compiler, inner, generic, 0);
    emit(compiler, OP_PUSH_NULL, 0);
}

/* For a class or an alias, which `make` leaves on the stack. */
static void make_perhaps_generic(Compiler *compiler, const Node *node,
                                 void (*make)(Compiler *compiler, const Node *node))
{
    if (!node->generic)
        return make(compiler, node);
    Compiler inner;
    open_generic(compiler, &inner, node->generic);
    make(&inner, node);
    close_generic(compiler, &inner, node->generic);
    emit(compiler, OP_CALL, 0);
}

static void decorate_and_bind(Compiler *compiler, const Node *node)
{
    for (size_t index = node->otherwise.count; index-- > 0;) {
        Location outer =
            compiler->rules->tracebacks_underline ? enter_node(compiler, node->otherwise.items[index]) : compiler->at;
        emit(compiler, OP_CALL, 1);
        leave_node(compiler, outer);
    }
    compile_target(compiler, node->left, ACCESS_STORE);
}

/* `parts` are the defaults that are on the stack already. */
static void make_function(Compiler *compiler, const Node *node, unsigned parts)
{
    Vm *vm = compiler->vm;
    HELD(name, node->kind == NODE_LAMBDA ? name_new(vm, "<lambda>") : retain(vm, node->value));
    if (node->third) {
        compile_expression(compiler, node->third);
        parts |= node->third->kind == NODE_LAZY ? FUNCTION_ANNOTATE : FUNCTION_ANNOTATIONS;
    }
    if (node->generic) {
        load_type_parameters(compiler);
        parts |= FUNCTION_TYPE_PARAMETERS;
    }
    Compiler inner;
    compiler_open(&inner, compiler->unit, compiler, node, name);
    compile_function_body(&inner, node);
    emit_function(compiler, &inner, node, parts);
}

/* Its two kinds of defaults are passed in, as None if there are none. */
static void make_generic_function(Compiler *compiler, const Node *node)
{
    unsigned kinds[2];
    Compiler inner;
    for (size_t index = 0; index < COUNT_OF(kinds); index++)
        if (!(kinds[index] = compile_defaults(compiler, node->items, index)))
            compile_optional(compiler, NULL);
    open_generic(compiler, &inner, node->generic);
    for (size_t index = 0; index < COUNT_OF(kinds); index++)
        if (kinds[index])
            emit(&inner, OP_LOAD_LOCAL, index);
    make_function(&inner, node, kinds[0] | kinds[1]);
    close_generic(compiler, &inner, node->generic);
    emit(compiler, OP_SWAP, 3); /* from defaults, keyword defaults, function, NULL to the order of a call */
    emit(compiler, OP_SWAP, 2);
    emit(compiler, OP_SWAP, 4);
    emit(compiler, OP_SWAP, 2);
    emit(compiler, OP_CALL, 2);
}

void compile_function(Compiler *compiler, const Node *node)
{
    load_decorators(compiler, node);
    if (node->generic) {
        make_generic_function(compiler, node);
    } else {
        unsigned parts = compile_defaults(compiler, node->items, false);
        make_function(compiler, node, parts | compile_defaults(compiler, node->items, true));
    }
    if (node->kind == NODE_FUNCTION)
        decorate_and_bind(compiler, node);
}

static void store_special(Compiler *compiler, SpecialName name)
{
    emit_with_name(compiler, OP_STORE_NAME, special_name(compiler->vm, name));
}

/* The body of a module or a class. */
static void compile_namespace(Compiler *compiler, const Node *node)
{
    bool is_typed = node->kind == NODE_MODULE && compiler->unit->source.mode == UNIT_TYPED;
    const Node *docstring = is_typed ? NULL : docstring_of(compiler->vm, node->body);
    prepare_annotations(compiler, node);
    if (docstring) {
        emit(compiler, OP_LOAD_CONSTANT, add_docstring(compiler, docstring));
        store_special(compiler, SPECIAL_doc);
    }
    compile_body(compiler, node->body);
    finish_annotations(compiler, node);
}

static Object *static_attributes(Vm *vm, const Scope *scope)
{
    int64_t count = (int64_t)BUFFER_COUNT(&scope->static_attributes, Object *);
    Object *names = tuple_from_items(vm, BUFFER_ITEMS(&scope->static_attributes, Object *), count);
    Object **items = sequence_items(names);
    for (int64_t sorted = 1; sorted < count; sorted++) {
        for (int64_t index = sorted;
             index > 0 && object_holds(vm, items[index], items[index - 1], COMPARE_LT) == TRUTH_YES; index--) {
            Object *earlier = items[index - 1];
            items[index - 1] = items[index];
            items[index] = earlier;
        }
    }
    return names;
}

static bool has_cell(const Compiler *compiler, SpecialName name)
{
    const Scope *scope = compiler->scope;
    for (size_t place = 0; place < scope->variable_count; place++)
        if (scope->variables[place].binding == BINDING_CELL &&
            scope->variables[place].name == special_name(compiler->vm, name))
            return true;
    return false;
}

/* Leaves a hidden cell in the namespace, for `type` to fill. */
static void hand_over_cell(Compiler *compiler, SpecialName cell, SpecialName key)
{
    if (!has_cell(compiler, cell))
        return;
    emit_on_hidden_cell(compiler, OP_LOAD_CLOSURE, cell);
    store_special(compiler, key);
}

static void compile_class_body(Compiler *compiler, const Node *node)
{
    Vm *vm = compiler->vm;
    emit_with_name(compiler, OP_LOAD_NAME, special_name(vm, SPECIAL_name));
    store_special(compiler, SPECIAL_module);
    if (vm->rules->has_qualified_names) {
        emit_constant(compiler, compiler->qualified_name);
        store_special(compiler, SPECIAL_qualname);
    }
    if (vm->rules->classes_list_static_attributes) {
        int line = node->otherwise.count ? node->otherwise.items[0]->line : node->line;
        emit_made_constant(compiler, int_new(vm, source_text_number(compiler->unit->text, line)));
        store_special(compiler, SPECIAL_firstlineno);
    }
    if (node->generic) {
        load_type_parameters(compiler);
        store_special(compiler, SPECIAL_type_params);
    }
    if (has_cell(compiler, SPECIAL_classdict)) {
        emit(compiler, OP_LOAD_NAMESPACE, 0);
        emit_on_hidden_cell(compiler, OP_STORE_CELL, SPECIAL_classdict);
    }
    compile_namespace(compiler, node);
    if (vm->rules->classes_list_static_attributes) {
        emit_made_constant(compiler, static_attributes(vm, node->scope));
        store_special(compiler, SPECIAL_static_attributes);
    }
    hand_over_cell(compiler, SPECIAL_classdict, SPECIAL_classdictcell);
    hand_over_cell(compiler, SPECIAL_class, SPECIAL_classcell);
    emit_return_none(compiler);
}

static void make_class(Compiler *compiler, const Node *node)
{
    emit(compiler, OP_LOAD_CLASS_BUILDER, 0);
    emit(compiler, OP_PUSH_NULL, 0);
    Compiler inner;
    compiler_open(&inner, compiler->unit, compiler, node, node->value);
    compile_class_body(&inner, node);
    emit_function(compiler, &inner, node, 0);
    emit_constant(compiler, node->value);
    compile_arguments(compiler, node->items, 2, OP_CALL);
}

void compile_class(Compiler *compiler, const Node *node)
{
    load_decorators(compiler, node);
    make_perhaps_generic(compiler, node, make_class);
    decorate_and_bind(compiler, node);
}

static void make_type_alias(Compiler *compiler, const Node *node)
{
    compile_expression(compiler, node->right);
}

void compile_type_alias(Compiler *compiler, const Node *node)
{
    make_perhaps_generic(compiler, node, make_type_alias);
    compile_target(compiler, node->left, ACCESS_STORE);
}

Object *compile_unit(Unit *unit)
{
    Vm *vm = unit->vm;
    HELD(name, name_new(vm, "<module>"));
    Compiler compiler;
    compiler_open(&compiler, unit, NULL, unit->module, name);
    if (unit->source.mode == UNIT_EVAL) {
        compile_expression(&compiler, unit->module->body.items[0]->left);
        emit(&compiler, OP_RETURN, 0);
    } else {
        compile_namespace(&compiler, unit->module);
        emit_return_none(&compiler);
    }
    return &compiler_finish(&compiler, unit->module)->object;
}
