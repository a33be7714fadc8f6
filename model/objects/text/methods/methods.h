/* The methods of str, bytes and bytearray, and what they share. Each serves all three types. */
#pragma once

#include "objects/text/exported.h"
#include "objects/text/run.h"

/* The text that a method works on: `self`, or on 2.x its ASCII decoding if `argument` (which may be NULL) is unicode.
 */
Object *text_promoted(Vm *vm, Object *self, Object *argument);

/* `argument` as a Text of the same family as `self`. If a str is needed and it is none, the TypeError has `complaint`
 * and then its type. */
Object *text_operand(Vm *vm, Object *self, Object *argument, const char *complaint);

/* Leaves `*size` alone if `argument` is NULL. */
MUST_CHECK bool optional_size(Vm *vm, Object *argument, int64_t *size);

/* bind_arguments, for a method whose parameters have names only on some releases. */
MUST_CHECK bool bind_by_release(Vm *vm, const char *method, const char *signature, bool takes_keywords,
                                const Call *call, Object **bound);

/* The first or last place of `part` wholly within [start, stop), or -1. Pays for its work. */
int64_t text_search(Vm *vm, Object *text, Run part, int64_t start, int64_t stop);
int64_t text_search_back(Vm *vm, Object *text, Run part, int64_t start, int64_t stop);

/* How many times, up to `most`, it occurs there without overlap. */
int64_t text_count(Vm *vm, Object *text, Run part, int64_t start, int64_t stop, int64_t most);

/* Whitespace, by the rules of the text's type. */
bool is_space_in(const Vm *vm, const Object *text, uint32_t character);

Native method_count, method_find, method_rfind, method_index, method_rindex, method_startswith, method_endswith,
    method_removeprefix, method_removesuffix;
Native method_split, method_rsplit, method_splitlines, method_partition, method_rpartition, method_strip, method_lstrip,
    method_rstrip;
Native method_join, method_replace, method_center, method_ljust, method_rjust, method_zfill, method_expandtabs;
Native method_lower, method_upper, method_casefold, method_swapcase, method_title, method_capitalize;
Native method_isalnum, method_isalpha, method_isascii, method_isdecimal, method_isdigit, method_isidentifier,
    method_islower, method_isnumeric, method_isprintable, method_isspace, method_istitle, method_isupper;
Native str_translate, str_maketrans, bytes_translate, bytes_maketrans, method_hex, method_fromhex;
Native method_encode, method_decode, method_format, method_format_map;
