/* The compiler's state for one code object, and its parts. Private to lang/compile. */
#pragma once

#include "heap/map.h"
#include "lang/compile/constants.h"
#include "lang/compile/opcode.h"
#include "lang/compile/scope.h"

/* A place to jump to. All zeros is one that is not placed yet. */
typedef struct Label {
    int32_t position; /* plus one */
    int32_t last_use; /* plus one; each jump that waits for it holds the use before */
} Label;

/* What a `break`, `continue` or `return` has to undo on its way out. */
typedef enum RegionKind {
    REGION_WHILE,
    REGION_FOR,
    REGION_TRY,
    REGION_TRY_FINALLY,
    REGION_WITH,
    REGION_EXCEPT,
    REGION_FINALLY_AFTER_ERROR,
    REGION_FINALLY_AFTER_RETURN,
} RegionKind;

typedef struct Region {
    RegionKind kind;
    const Node *node;
    Label *start, *end; /* of a loop */
    struct Region *outer;
} Region;

/* What the next instruction is blamed on. */
typedef struct Location {
    int line;
    Mark mark;
} Location;

typedef struct Compiler {
    const struct Compiler *outer;
    Vm *vm;
    const Rules *rules;
    Unit *unit;
    const Scope *frame_scope;
    const Scope *scope; /* the same, or a comprehension inlined in it */
    Object *name, *qualified_name;
    Entrance entrance;
    Constants *constants;
    Buffer instructions, positions, marks;
    Buffer names; /* of Object * */
    Map name_indexes;
    Region *region;
    bool is_annotation_scope; /* which has no part in qualified names */
    Location at;
    const Node *statement;
    int column; /* of the statement that the next instruction starts, or 0 */
} Compiler;

typedef enum Access { ACCESS_LOAD, ACCESS_STORE, ACCESS_DELETE } Access;

/* emit.c. `outer` is NULL for a whole unit. */
void compiler_open(Compiler *compiler, Unit *unit, const Compiler *outer, const Node *node, Object *name);
Code *compiler_finish(Compiler *compiler, const Node *node);
void emit(Compiler *compiler, Opcode opcode, size_t argument);

void emit_jump(Compiler *compiler, Opcode opcode, Label *label);
void place_label(Compiler *compiler, Label *label);
void emit_constant(Compiler *compiler, Object *value);

/* Takes a constant that the compiler has made. */
void emit_made_constant(Compiler *compiler, Object *value);
void emit_with_name(Compiler *compiler, Opcode opcode, Object *name);
void emit_variable(Compiler *compiler, Object *name, Access access);

/* Runs an instruction on a hidden cell of a class, such as __classdict__. */
void emit_on_hidden_cell(Compiler *compiler, Opcode opcode, SpecialName name);

/* location.c. The next instruction is the first of this statement. */
void start_statement(Compiler *compiler, const Node *node);

/* The instructions that follow belong to this node. Gives what to pass to leave_node once they are over. */
Location enter_node(Compiler *compiler, const Node *node);
void leave_node(Compiler *compiler, Location outer);

/* The next one reads or calls this attribute, whose name may stand on a later line than its object. */
void locate_attribute(Compiler *compiler, const Node *attribute);

/* expression.c */
void compile_expression(Compiler *compiler, const Node *node);

/* The node's value, or None if there is no node. */
void compile_optional(Compiler *compiler, const Node *node);

/* Jumps if the node's truth is `sense`. */
void compile_condition(Compiler *compiler, const Node *node, bool sense, Label *target);

/* The first drives the iterator on top to its end, and the second awaits the top item. */
void emit_delegation(Compiler *compiler);
void emit_await(Compiler *compiler, Awaited awaited);

/* target.c */
void compile_target(Compiler *compiler, const Node *node, Access access);
void compile_assignment(Compiler *compiler, const Node *node);
void compile_augmented(Compiler *compiler, const Node *node);

/* annotation.c */
void compile_annotated(Compiler *compiler, const Node *node);
void compile_annotations(Compiler *compiler, const Node *node);
void compile_lazy(Compiler *compiler, const Node *node);
void compile_intrinsic(Compiler *compiler, const Node *node);

/* What a class or a module does about its annotations, before and after its body. */
void prepare_annotations(Compiler *compiler, const Node *owner);
void finish_annotations(Compiler *compiler, const Node *owner);

/* display.c. `kind` is NODE_TUPLE, NODE_LIST or NODE_SET, and `pushed` items are on the stack already. */
bool has_starred(Nodes items);
void compile_display(Compiler *compiler, NodeKind kind, Nodes items, size_t pushed);
void compile_dict(Compiler *compiler, Nodes pairs);

/* Leaves the key under the value, whichever is computed first. */
void compile_pair(Compiler *compiler, const Node *pair, bool key_first);

/* comprehension.c */
void compile_comprehension(Compiler *compiler, const Node *node);

/* call.c. The callable, its self slot and `pushed` arguments are on the stack already. */
void compile_call(Compiler *compiler, const Node *node);
void compile_arguments(Compiler *compiler, Nodes arguments, size_t pushed, Opcode plain_call);

/* definition.c */
void compile_function(Compiler *compiler, const Node *node);
void compile_class(Compiler *compiler, const Node *node);
void compile_type_alias(Compiler *compiler, const Node *node);

/* Finishes `inner`, and makes a function of it with those FunctionParts, which are on the stack. */
void emit_function(Compiler *compiler, Compiler *inner, const Node *node, unsigned parts);

/* statement.c */
void compile_body(Compiler *compiler, Nodes body);

/* control.c */
void compile_if(Compiler *compiler, const Node *node);
void compile_loop(Compiler *compiler, const Node *node);
void compile_loop_exit(Compiler *compiler, const Node *node);
void compile_return(Compiler *compiler, const Node *node);
void compile_try_except(Compiler *compiler, const Node *node);
void compile_try_finally(Compiler *compiler, const Node *node);
void compile_with(Compiler *compiler, const Node *node);

/* The three parts of a loop over a NODE_FOR or a NODE_CLAUSE: its iterator, its next item, and its end. */
void compile_iterator(Compiler *compiler, const Node *loop);
void emit_next_item(Compiler *compiler, const Node *loop, Label *exhausted);
void place_exhausted(Compiler *compiler, const Node *loop, Label *exhausted);

/* match.c */
void compile_match(Compiler *compiler, const Node *node);
