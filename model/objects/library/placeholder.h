/* An object in place of one that is not simulated. It can be bound and stored, and any use of it is refused. */
#pragma once

#include "objects/core/vm.h"

/* Takes the text that names what it stands for. */
Object *placeholder_new(Vm *vm, Object *what);

/* Borrowed: that text. */
Object *placeholder_subject(Object *self);
_Noreturn void placeholder_refuse(Vm *vm, Object *self);

/* One that has a rough size, with a caveat, so that a program can rank all its globals. */
Object *placeholder_new_measurable(Vm *vm, Object *what);
