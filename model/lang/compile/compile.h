/* From a syntax tree to a code object. */
#pragma once

#include "lang/syntax/unit.h"

/* The tree is valid, so this cannot fail. */
Object *compile_unit(Unit *unit);
