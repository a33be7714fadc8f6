/* Constant folding: what each release computes while it compiles. */
#pragma once

#include "lang/syntax/unit.h"

/* Rewrites the unit's tree. */
void fold_constants(Unit *unit);

/* For one that is not compiled. */
void fold_expression(Unit *unit, Node *expression);

/* What keeps the release from computing `left operation right`, as the end of a sentence. NULL if nothing does. */
const char *fold_obstacle(Vm *vm, Object *left, Object *right, BinaryOperator operation);

/* The same for a result that the peephole optimizer has computed, and may not keep. */
const char *fold_result_obstacle(const Object *result);

/* Whether it is a slice that this release loads as a constant. */
bool is_constant_slice(const Rules *rules, const Node *node);

/* Turns a node such as `"%s and %5r" % (a, b)` into an f-string, if it has only such fields. */
void rewrite_percent_format(Unit *unit, Node *node);
