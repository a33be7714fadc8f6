/* Exception instances. */
#pragma once

#include "objects/core/protocol.h"

enum { MOST_EXCEPTION_DETAILS = 8 };

/* Where details are kept in Exception.details. */
enum { STOP_ITERATION_VALUE = 0, SYSTEM_EXIT_CODE = 0 };
enum { ERROR_NAME, ATTRIBUTE_ERROR_OBJECT };
enum { IMPORT_PATH = ERROR_NAME + 1, IMPORT_MESSAGE, IMPORT_NAME_FROM };
enum { SYNTAX_MESSAGE, SYNTAX_FILENAME, SYNTAX_LINE, SYNTAX_COLUMN, SYNTAX_TEXT, SYNTAX_END_LINE, SYNTAX_END_COLUMN };

/* Each field may be NULL. */
typedef struct Exception {
    Object object;
    Object *dict, *arguments, *traceback, *context, *cause;
    bool suppress_context;
    Object *message;                         /* 2.x */
    Object *details[MOST_EXCEPTION_DETAILS]; /* the fields that a built-in subclass adds */
} Exception;

static inline bool is_exception(const Object *object)
{
    return object->kind == KIND_EXCEPTION;
}

static inline Exception *as_exception(Object *object)
{
    return (Exception *)object;
}

/* An instance of a built-in exception, with one argument or, for NULL, none. Runs no Python code. */
Object *exception_new(Vm *vm, TypeId type, Object *argument);

/* The instance that `raise class_or_instance` raises. `value` is 2.x's second operand, or NULL. */
Object *exception_from_raised(Vm *vm, Object *class_or_instance, Object *value);

/* `raise exception from cause`. Takes `cause`, an instance or NULL. */
void exception_set_cause(Vm *vm, Object *exception, Object *cause);

/* Whether `except classes` catches it. */
Truth exception_matches(Vm *vm, Object *exception, Object *classes);

/* Gives the pending exception a detail, such as a NameError's name, if this release's class has `attribute`. */
void error_add_detail(Vm *vm, int index, const char *attribute, Object *value);

/* The type that `id` stands for on this release: OSError for IOError on 3.x, RuntimeError for RecursionError on 2.x. */
TypeId exception_stand_in(const Rules *rules, TypeId id);
