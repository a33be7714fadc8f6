/* Character classes and case. Bytes know only ASCII. */
#include "objects/text/methods/methods.h"
#include "objects/text/unicode.h"

enum { CAPITAL_SIGMA = 0x3A3, FINAL_SIGMA = 0x3C2 };

bool is_space_in(const Vm *vm, const Object *text, uint32_t character)
{
    if (character == ' ' || (character >= '\t' && character <= '\r'))
        return true;
    if (character <= LAST_ASCII)
        return is_str(text) && character >= 0x1C && character <= 0x1F;
    return is_str(text) && character_is(vm->profile, character, CHARACTER_SPACE);
}

/* Those of its classes and its case. */
static uint32_t traits_at(Vm *vm, const Object *text, int64_t index)
{
    uint32_t character = text_at(text, index);
    if (character - 'a' < 26 || character - 'A' < 26)
        return CHARACTER_ALPHA | CHARACTER_CASED | (character >= 'a' ? CHARACTER_LOWER : CHARACTER_UPPER);
    if (character - '0' < 10)
        return CHARACTER_DECIMAL | CHARACTER_DIGIT | CHARACTER_NUMERIC;
    if (character <= LAST_ASCII || !is_str(text))
        return is_space_in(vm, text, character) ? CHARACTER_SPACE : 0;
    charge(vm->heap, CHARACTER_LOOKUP_STEPS);
    return character_kind(vm->profile, character)->traits;
}

static bool all_are(Vm *vm, Object *text, uint32_t traits)
{
    charge(vm->heap, text_length(text));
    for (int64_t index = 0; index < text_length(text); index++)
        if (!(traits_at(vm, text, index) & traits))
            return false;
    return text_length(text) > 0;
}

#define CLASS_METHOD(name, traits)                                                                                     \
    Object *name(Vm *vm, Object *self, const Call *call UNUSED)                                                        \
    {                                                                                                                  \
        return boolean(vm, all_are(vm, self, traits));                                                                 \
    }

CLASS_METHOD(method_isalnum, CHARACTER_ALPHANUMERIC)
CLASS_METHOD(method_isalpha, CHARACTER_ALPHA)
CLASS_METHOD(method_isdecimal, CHARACTER_DECIMAL)
CLASS_METHOD(method_isdigit, CHARACTER_DIGIT)
CLASS_METHOD(method_isnumeric, CHARACTER_NUMERIC)
CLASS_METHOD(method_isspace, CHARACTER_SPACE)

Object *method_isascii(Vm *vm, Object *self, const Call *call UNUSED)
{
    charge(vm->heap, text_length(self));
    return boolean(vm, run_ceiling(run_of(self)) == LAST_ASCII);
}

Object *method_isprintable(Vm *vm, Object *self, const Call *call UNUSED)
{
    charge(vm->heap, CHARACTER_LOOKUP_STEPS * text_length(self));
    for (int64_t index = 0; index < text_length(self); index++)
        if (!is_printable(vm, text_at(self, index)))
            return boolean(vm, false);
    return boolean(vm, true);
}

bool text_is_identifier(Vm *vm, const Object *text)
{
    charge(vm->heap, CHARACTER_LOOKUP_STEPS * text_length(text));
    for (int64_t index = 0; index < text_length(text); index++)
        if (!fits_identifier(vm, text_at(text, index), index == 0))
            return false;
    return text_length(text) > 0;
}

Object *method_isidentifier(Vm *vm, Object *self, const Call *call UNUSED)
{
    return boolean(vm, text_is_identifier(vm, self));
}

static Case case_at(Vm *vm, const Object *text, int64_t index)
{
    uint32_t traits = traits_at(vm, text, index);
    return traits & CHARACTER_LOWER   ? CASE_LOWER
           : traits & CHARACTER_UPPER ? CASE_UPPER
           : traits & CHARACTER_TITLE ? CASE_TITLE
                                      : CASE_NONE;
}

static Object *has_only_case(Vm *vm, Object *text, Case wanted)
{
    bool any = false;
    charge(vm->heap, text_length(text));
    for (int64_t index = 0; index < text_length(text); index++) {
        Case found = case_at(vm, text, index);
        if (found != CASE_NONE && found != wanted)
            return boolean(vm, false);
        any |= found == wanted;
    }
    return boolean(vm, any);
}

Object *method_islower(Vm *vm, Object *self, const Call *call UNUSED)
{
    return has_only_case(vm, self, CASE_LOWER);
}

Object *method_isupper(Vm *vm, Object *self, const Call *call UNUSED)
{
    return has_only_case(vm, self, CASE_UPPER);
}

Object *method_istitle(Vm *vm, Object *self, const Call *call UNUSED)
{
    bool any = false, in_word = false;
    charge(vm->heap, text_length(self));
    for (int64_t index = 0; index < text_length(self); index++) {
        Case found = case_at(vm, self, index);
        if (found != CASE_NONE && (found == CASE_LOWER) != in_word)
            return boolean(vm, false);
        in_word = found != CASE_NONE;
        any |= in_word;
    }
    return boolean(vm, any);
}

/* Whether the nearest character in that direction that matters to case has one. */
static bool cased_beside(Vm *vm, Object *text, int64_t index, int step)
{
    for (index += step; index >= 0 && index < text_length(text); index += step) {
        charge(vm->heap, CHARACTER_LOOKUP_STEPS);
        uint32_t traits = character_kind(vm->profile, text_at(text, index))->traits;
        if (!(traits & CHARACTER_CASE_IGNORABLE))
            return traits & CHARACTER_CASED;
    }
    return false;
}

static void add_in_case(TextBuilder *builder, Object *text, int64_t index, Case wanted)
{
    Vm *vm = builder->vm;
    uint32_t character = text_at(text, index), mapped[LONGEST_CASE_MAPPING];
    if (wanted != CASE_NONE && (character - 'a' < 26 || character - 'A' < 26))
        return builder_add_character(builder, wanted == CASE_UPPER || wanted == CASE_TITLE ? character & ~0x20U
                                                                                           : character | 0x20);
    if (wanted == CASE_NONE || character <= LAST_ASCII || !is_str(text))
        return builder_add_character(builder, character);
    if (character == CAPITAL_SIGMA && wanted == CASE_LOWER && vm->rules->has_full_case_mapping &&
        cased_beside(vm, text, index, -1) && !cased_beside(vm, text, index, 1))
        return builder_add_character(builder, FINAL_SIGMA);
    charge(vm->heap, CHARACTER_LOOKUP_STEPS);
    builder_add_run(builder, (Run){mapped, character_in_case(vm->profile, character, wanted, mapped), sizeof *mapped});
}

/* The case that the character at `index` is to have; CASE_NONE leaves it alone. */
typedef Case Choice(Vm *vm, Object *text, int64_t index);

static Object *change_case(Vm *vm, Object *text, Case for_all, Choice *choose, bool may_be_unchanged)
{
    TEXT_BUILDER(builder, text->kind);
    charge(vm->heap, text_length(text));
    if (is_str(text) && (choose || !as_text(text)->ascii)) /* room for three characters of four bytes, for each */
        tracing_omit(vm->heap, OMITS_COPIES, 0, 14 * text_length(text));
    for (int64_t index = 0; index < text_length(text); index++)
        add_in_case(&builder, text, index, choose ? choose(vm, text, index) : for_all);
    if (may_be_unchanged && is_old_unicode(vm, text) && run_compare(builder_run(&builder), run_of(text)) == 0)
        return text_unchanged(vm, text);
    return builder_finish_uncached(&builder);
}

static Case swapped_case(Vm *vm, Object *text, int64_t index)
{
    Case found = case_at(vm, text, index);
    return found == CASE_LOWER ? CASE_UPPER : found == CASE_UPPER ? CASE_LOWER : CASE_NONE;
}

static Case case_in_title(Vm *vm, Object *text, int64_t index)
{
    return index && traits_at(vm, text, index - 1) & CHARACTER_CASED ? CASE_LOWER : CASE_TITLE;
}

static Case case_in_sentence(Vm *vm, Object *text, int64_t index)
{
    if (vm->rules->capitalize_checks_case && case_at(vm, text, index) != (index ? CASE_UPPER : CASE_LOWER))
        return CASE_NONE;
    return index ? CASE_LOWER : vm->rules->capitalize_uses_title_case ? CASE_TITLE : CASE_UPPER;
}

Object *method_lower(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_LOWER, NULL, true);
}

Object *method_upper(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_UPPER, NULL, true);
}

Object *method_casefold(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_FOLDED, NULL, true);
}

Object *method_swapcase(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_NONE, swapped_case, true);
}

Object *method_title(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_NONE, case_in_title, text_length(self) == 1);
}

Object *method_capitalize(Vm *vm, Object *self, const Call *call UNUSED)
{
    return change_case(vm, self, CASE_NONE, case_in_sentence, true);
}
