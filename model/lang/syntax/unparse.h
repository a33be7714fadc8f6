/* An expression as CPython writes it back out, for `from __future__ import annotations`. */
#pragma once

#include "lang/syntax/tree.h"

Object *unparse(Vm *vm, const Node *expression);
