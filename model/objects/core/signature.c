#include "objects/core/signature.h"

#include "objects/report/spelling.h"
#include "objects/text/text.h"

#include <string.h>

Signature signature_parse(const char *text)
{
    Signature signature = {text};
    bool keyword_only = false;
    for (const char *at = text; at && *at; at++) {
        if (*at == '/') {
            signature.positional_only = signature.count;
        } else if (*at == '*') {
            keyword_only = true;
        } else if (*at != ' ' && (at[1] == ' ' || !at[1])) {
            signature.required |= (uint16_t)((*at != '?') << signature.count++);
            signature.positional += !keyword_only;
        }
    }
    return signature;
}

typedef struct Word {
    const char *start;
    int length;
} Word;

static Word parameter_name(const Signature *signature, int index)
{
    const char *at = signature->text;
    for (;; index--) {
        at += strspn(at, " /*?");
        int length = (int)strcspn(at, " ?");
        if (index == 0)
            return (Word){at, length};
        at += length;
    }
}

static int parameter_named(const Signature *signature, const char *name)
{
    for (int index = signature->positional_only; index < signature->count; index++) {
        Word word = parameter_name(signature, index);
        if (strncmp(word.start, name, (size_t)word.length) == 0 && !name[word.length])
            return index;
    }
    return -1;
}

/* A function that is NULL goes by `otherwise`. For "%s%s". */
#define CALLEE(function, otherwise) (function) ? (function) : (otherwise), (function) ? "()" : ""

static bool raise_unexpected(Vm *vm, const char *function, const Signature *signature, const char *name)
{
    SPELLING(spelling, name);
    for (int index = signature->positional_only; index < signature->count; index++) {
        Word word = parameter_name(signature, index);
        SCRATCH(parameter, vm->heap);
        buffer_append(&parameter, word.start, (size_t)word.length);
        spelling_offer(&spelling, buffer_string(&parameter));
    }
    return raise_keyword_error(&spelling, function, "an unexpected keyword argument");
}

static bool bind_by_name(Vm *vm, const char *function, const Signature *signature, const Call *call, Object **bound)
{
    if (call->name_count && signature->positional_only == signature->count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no keyword arguments", function);
    for (size_t index = 0; index < call->name_count; index++) {
        const char *name = text_utf8(vm, call->names[index], NULL);
        int place = parameter_named(signature, name);
        if (place < 0 && vm->rules->natives_expect_keywords)
            return raise_unexpected(vm, function, signature, name);
        if (place < 0)
            return raise_error(vm, TYPE_TYPE_ERROR, "'%s' is an invalid keyword argument for %s%s", name,
                               CALLEE(function, "this function"));
        if (bound[place])
            return raise_error(vm, TYPE_TYPE_ERROR, "argument for %s%s given by name ('%s') and position (%d)",
                               CALLEE(function, "function"), name, place + 1);
        bound[place] = call->values[call->count + index];
    }
    return true;
}

static bool wrong_count(Vm *vm, const char *function, const Signature *signature, size_t given)
{
    int most = signature->positional, least = __builtin_popcount(signature->required & ((1U << most) - 1));
    if (most == 0 && signature->count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no positional arguments", function);
    if (most == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no arguments (%zu given)", function, given);
    if (least == 1 && most == 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes exactly one argument (%zu given)", function, given);
    int expected = given > (size_t)most ? most : least;
    const char *bound = expected == most ? "at most " : "at least ";
    return raise_error(vm, TYPE_TYPE_ERROR, "%s expected %s%d argument%s, got %zu", function,
                       least == most ? "" : bound, expected,
                       expected == 1 && vm->rules->one_argument_is_singular ? "" : "s", given);
}

bool signature_bind(Vm *vm, const char *function, const Signature *signature, const Call *call, Object **bound)
{
    if (call->count > signature->positional)
        return wrong_count(vm, function, signature, call->count);
    for (size_t index = 0; index < signature->count; index++)
        bound[index] = index < call->count ? call->values[index] : NULL;
    if (call->name_count && !bind_by_name(vm, function, signature, call, bound))
        return false;
    for (int index = (int)call->count; signature->required >> index; index++) {
        if (bound[index] || !(signature->required >> index & 1))
            continue;
        if (index < signature->positional_only)
            return wrong_count(vm, function, signature, call->count);
        Word name = parameter_name(signature, index);
        if (!vm->rules->missing_argument_names_function)
            return raise_error(vm, TYPE_TYPE_ERROR, "Required argument '%.*s' (pos %d) not found", name.length,
                               name.start, index + 1);
        return raise_error(vm, TYPE_TYPE_ERROR, "%s%s missing required argument '%.*s' (pos %d)",
                           CALLEE(function, "function"), name.length, name.start, index + 1);
    }
    return true;
}

bool bind_arguments(Vm *vm, const char *function, const char *signature, const Call *call, Object **bound)
{
    Signature parsed = signature_parse(signature);
    return signature_bind(vm, function, &parsed, call, bound);
}

bool bind_keywords(Vm *vm, const char *function, const char *signature, const Call *call, Object **bound)
{
    Call keywords = {call->name_count ? call->values + call->count : NULL, 0, call->names, call->name_count};
    return bind_arguments(vm, function, signature, &keywords, bound);
}
