/* `unicodedata`, by the release's own version of Unicode. */
#include "lib/library.h"
#include "objects/number/number.h"
#include "objects/text/exported.h"
#include "objects/text/unicode.h"

static const char *given_type(Object *object)
{
    return is_none(object) ? "None" : type_name_of(object);
}

/* `argument` is how an error speaks of it. */
static bool read_character(Vm *vm, const char *function, const char *argument, Object *text, uint32_t *character)
{
    const Rules *rules = vm->rules;
    charge(vm->heap, 4 * CHARACTER_LOOKUP_STEPS);
    if (is_str(text) && text_length(text) == 1) {
        *character = text_at(text, 0);
        return true;
    }
    if (rules->errors_speak_of_unicode && is_str(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "need a single Unicode character as parameter");
    if (rules->errors_speak_of_unicode)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 1 must be unicode, not %s", function, given_type(text));
    if (is_str(text) && rules->character_error_gives_length)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s(): %s must be a unicode character, not a string of length %lld",
                           function, argument, (long long)text_length(text));
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() %s must be a unicode character, not %s", function, argument,
                       given_type(text));
}

/* Defines a function of one character. */
#define OF_CHARACTER(function, argument, result)                                                                       \
    static Object *function(Vm *vm, Object *self UNUSED, const Call *call)                                             \
    {                                                                                                                  \
        uint32_t character = 0;                                                                                        \
        return read_character(vm, #function, argument, call->values[0], &character) ? (result) : NULL;                 \
    }
#define KIND character_kind(vm->profile, character)
#define NUMBER character_number(vm->profile, character)

static Object *by_default(Vm *vm, const Call *call, const char *complaint)
{
    return call->values[1] ? retain(vm, call->values[1]) : raise_error(vm, TYPE_VALUE_ERROR, "%s", complaint);
}

static Object *name_or_default(Vm *vm, const Call *call, uint32_t character)
{
    char found[CHARACTER_NAME_BYTES];
    charge(vm->heap, 100);
    return character_name(vm->profile, character, found) ? text_new(vm, found) : by_default(vm, call, "no such name");
}

static Object *spell_decomposition(Vm *vm, uint32_t character)
{
    Decomposition found = character_decomposition(vm->profile, character);
    SCRATCH(text, vm->heap);
    charge(vm->heap, 40 * (found.length + 1));
    if (is_syllable(character)) {
        SCRATCH(room, vm->heap);
        Run letters = run_normalize(vm, (Run){&character, 1, sizeof character}, FORM_NFD, &room);
        found.length = vm->rules->syllables_have_decompositions ? (int)letters.length : 0;
        run_copy(found.parts, sizeof *found.parts, 0, letters);
    }
    if (*found.tag)
        buffer_printf(&text, "<%s>", found.tag);
    for (int index = 0; index < found.length; index++)
        buffer_printf(&text, "%s%04X", text.length ? " " : "", found.parts[index]);
    return text_new(vm, buffer_string(&text));
}

OF_CHARACTER(category, "argument", text_new(vm, KIND->category))
OF_CHARACTER(bidirectional, "argument", text_new(vm, KIND->direction))
OF_CHARACTER(east_asian_width, "argument", text_new(vm, KIND->width))
OF_CHARACTER(combining, "argument", int_new(vm, KIND->combining_class))
OF_CHARACTER(mirrored, "argument", int_new(vm, (KIND->traits & CHARACTER_MIRRORED) != 0))
OF_CHARACTER(isxidstart, "argument", boolean(vm, character != '_' && KIND->traits & CHARACTER_STARTS_NAME))
OF_CHARACTER(isxidcontinue, "argument", boolean(vm, KIND->traits &CHARACTER_CONTINUES_NAME))
OF_CHARACTER(decomposition, "argument", spell_decomposition(vm, character))
OF_CHARACTER(name, "argument 1", name_or_default(vm, call, character))
OF_CHARACTER(decimal, "argument 1",
             NUMBER->decimal >= 0 ? int_new(vm, NUMBER->decimal) : by_default(vm, call, "not a decimal"))
OF_CHARACTER(digit, "argument 1", NUMBER->digit >= 0 ? int_new(vm, NUMBER->digit) : by_default(vm, call, "not a digit"))
OF_CHARACTER(numeric, "argument 1",
             NUMBER->has_value ? float_new(vm, NUMBER->value) : by_default(vm, call, "not a numeric character"))

static Object *lookup(Vm *vm, Object *self UNUSED, const Call *call)
{
    SCRATCH(wanted, vm->heap);
    if (is_str(call->values[0])) {
        size_t length;
        const char *utf8 = text_utf8_kept(vm, call->values[0], &length);
        charge_bytes(vm->heap, length);
        buffer_append(&wanted, utf8, length);
    } else if (!object_copy_bytes(vm, call->values[0], &wanted)) {
        return NULL;
    }
    uint32_t found[LONGEST_NAMED_SEQUENCE];
    charge(vm->heap, NAME_LOOKUP_STEPS);
    int count = characters_named(vm->profile, buffer_string(&wanted), wanted.length, found);
    if (count)
        return str_from_characters(vm, found, (size_t)count);
    if (wanted.length >= CHARACTER_NAME_BYTES && vm->rules->lookup_calls_names_too_long)
        return raise_error(vm, TYPE_KEY_ERROR, "name too long");
    return raise_error(vm, TYPE_KEY_ERROR, "undefined character name '%s'", buffer_string(&wanted));
}

/* An empty text is normal whatever the form is called. */
static bool read_form(Vm *vm, const char *function, const Call *call, NormalForm *form)
{
    static const char *const names[] = {"NFD", "NFC", "NFKD", "NFKC"};
    Object *given = call->values[0], *text = call->values[1];
    bool is_old = vm->rules->errors_speak_of_unicode;
    if (!is_string(vm, given))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 1 must be %s, not %s", function,
                           is_old ? "string" : "str", given_type(given));
    if (!is_str(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 2 must be %s, not %s", function,
                           is_old ? "unicode" : "str", given_type(text));
    for (*form = FORM_NFD; *form <= FORM_NFKC; ++*form)
        if (text_is(given, names[*form]) || !text_length(text))
            return true;
    return raise_error(vm, TYPE_VALUE_ERROR, "invalid normalization form");
}

/* Whether CPython's first look at a normal text settles that it is. */
static bool is_plainly_normal(Vm *vm, Object *text, NormalForm form)
{
    for (int64_t index = 0; form_composes(form) && index < text_length(text); index++)
        if (text_at(text, index) > LAST_LATIN1 &&
            character_is(vm->profile, text_at(text, index), CHARACTER_MAY_COMPOSE))
            return false;
    return vm->rules->normalize_looks_first || !text_length(text);
}

/* CPython composes from a string that it has decomposed into. */
static void pass_through_decomposed(Vm *vm, Object *text, NormalForm form)
{
    SCRATCH(room, vm->heap);
    Run parts = run_normalize(vm, run_of(text), form == FORM_NFC ? FORM_NFD : FORM_NFKD, &room);
    release(vm, text_from_run(vm, KIND_STR, parts));
}

static Object *normalize(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *text = call->values[1];
    NormalForm form = FORM_NFD;
    if (!read_form(vm, "normalize", call, &form))
        return NULL;
    SCRATCH(room, vm->heap);
    Run normal = run_normalize(vm, run_of(text), form, &room);
    if (run_compare(normal, run_of(text)) == 0 && is_plainly_normal(vm, text, form))
        return vm->rules->normalize_returns_plain_str ? text_unchanged(vm, text) : retain(vm, text);
    /* CPython decomposes into four bytes a character, and composes in as many again. */
    Storage scratch = {0};
    storage_resize(vm->heap, &scratch, (int64_t)room.length);
    if (form_composes(form))
        pass_through_decomposed(vm, text, form);
    Object *result = text_from_run(vm, KIND_STR, normal);
    storage_free(vm->heap, &scratch);
    return result;
}

static Object *is_normalized(Vm *vm, Object *self UNUSED, const Call *call)
{
    NormalForm form = FORM_NFD;
    if (!read_form(vm, "is_normalized", call, &form))
        return NULL;
    SCRATCH(room, vm->heap);
    Run text = run_of(call->values[1]);
    return boolean(vm, run_compare(run_normalize(vm, text, form, &room), text) == 0);
}

static Object *get_version(Vm *vm, Object *self UNUSED)
{
    return text_new(vm, vm->rules->unicode_version);
}

static const Method functions[] = {
    {"bidirectional", bidirectional, "chr /"},
    {"category", category, "chr /"},
    {"combining", combining, "chr /"},
    {"decimal", decimal, "chr default? /"},
    {"decomposition", decomposition, "chr /"},
    {"digit", digit, "chr default? /"},
    {"east_asian_width", east_asian_width, "chr /"},
    {"is_normalized", is_normalized, "form unistr /"},
    {"isxidcontinue", isxidcontinue, "chr /"},
    {"isxidstart", isxidstart, "chr /"},
    {"lookup", lookup, "name /"},
    {"mirrored", mirrored, "chr /"},
    {"name", name, "chr default? /"},
    {"normalize", normalize, "form unistr /"},
    {"numeric", numeric, "chr default? /"},
    {0},
};

static const Property values[] = {{"unidata_version", get_version}, {0}};

const ModuleSpec unicodedata_module = {"unicodedata", functions, .values = values, .all_in_c = true};
