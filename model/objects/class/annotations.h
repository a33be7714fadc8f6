/* The annotations of classes and modules, which from 3.14 a function gives when they are first asked for. */
#pragma once

#include "objects/core/vm.h"

/* The dict that `annotate` gives, or an empty one if that is NULL or cannot be called. */
Object *evaluate_annotations(Vm *vm, Object *annotate);

/* Raises TypeError unless `value` may be assigned to __annotate__. NULL is a deletion. */
MUST_CHECK bool check_annotate(Vm *vm, Object *value, const char *deletion_error);

/* Attributes of a class. */
Object *class_annotations(Vm *vm, Object *self);
bool class_set_annotations(Vm *vm, Object *self, Object *value);
Object *class_annotate(Vm *vm, Object *self);
bool class_set_annotate(Vm *vm, Object *self, Object *value);

/* Attributes of a module. */
Object *module_annotations(Vm *vm, Object *self);
bool module_set_annotations(Vm *vm, Object *self, Object *value);
Object *module_annotate(Vm *vm, Object *self);
bool module_set_annotate(Vm *vm, Object *self, Object *value);
