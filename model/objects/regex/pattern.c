/* re.Pattern. */
#include "objects/regex/pattern.h"

#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"

enum { CODE_WORD_BYTES = 4, MOST_OLD_GROUPS = 100 };

static Object *names_by_number(Vm *vm, Object *names, int64_t groups)
{
    Object *tuple = tuple_new(vm, groups + 1), **items = as_tuple(tuple)->items, *name, *number;
    for (int64_t position = 0; dict_next(names, &position, &name, &number);)
        items[int_value(number)] = retain(vm, name);
    for (int64_t group = 0; group <= groups; group++)
        items[group] = items[group] ? items[group] : none(vm);
    return tuple;
}

Object *pattern_new(Vm *vm, Object *source, int32_t flags)
{
    Regex regex = {0};
    HELD(names, dict_new(vm));
    if (flags & (RE_DEBUG | (vm->rules->has_template_flag ? RE_TEMPLATE : 0)))
        unsupported(vm->heap, flags & RE_DEBUG ? "re.DEBUG" : "re.TEMPLATE");
    stand_in_doubt(vm, &re_stand_in, ASPECT_TEMPORARIES); /* CPython's parser is in Python */
    if (!regex_compile(vm, &regex, source, flags, names)) {
        regex_free(vm->heap, &regex);
        return NULL;
    }
    if (regex.tree.groups >= MOST_OLD_GROUPS && vm->rules->patterns_limit_groups)
        unsupported(vm->heap, "so many groups on this release");
    Type *type = builtin_type(vm, TYPE_PATTERN);
    int64_t words = tree_code_words(vm, &regex.tree);
    Object *by_number = dict_length(names) ? names_by_number(vm, names, regex.tree.groups) : NULL;
    Pattern *pattern = object_new_sized(vm, type, sizeof *pattern, type->basic_size + words * CODE_WORD_BYTES);
    pattern->source = retain(vm, source);
    pattern->names = by_number ? take(&names) : NULL;
    pattern->names_by_number = by_number;
    pattern->code_words = words;
    pattern->regex = regex;
    return &pattern->object;
}

static void pattern_clear(Vm *vm, Object *self)
{
    Pattern *pattern = as_pattern(self);
    replace(vm, &pattern->names, NULL);
    replace(vm, &pattern->names_by_number, NULL);
    replace(vm, &pattern->source, NULL);
    regex_free(vm->heap, &pattern->regex);
}

void regex_visit_type(Object *self, Visitor *visitor)
{
    if (visitor->as_cpython)
        visit(visitor, &self->type->object);
}

static void pattern_traverse(Object *self, Visitor *visitor)
{
    regex_visit_type(self, visitor);
    visit(visitor, as_pattern(self)->names);
    visit(visitor, as_pattern(self)->names_by_number);
    visit(visitor, as_pattern(self)->source);
}

static void pattern_measure(Measure *measure, Object *self)
{
    long long words = as_pattern(self)->code_words;
    if (!measure->vm->rules->pattern_code_is_modelled)
        return measure_unmodelled(measure, self);
    measure_struct(measure, LAYOUT_PATTERN);
    measure_field(measure, "groups", "%lld", (long long)group_count(as_pattern(self)));
    measure_field(measure, "codesize", "%lld", words);
    measure_tail(measure, "code", words * CODE_WORD_BYTES, "%lld words of the matcher's code", words);
}

bool add_short_repr(TextBuilder *builder, Object *object, int64_t most)
{
    Vm *vm = builder->vm;
    HELD(repr, object ? object_repr(vm, object) : NULL);
    if (repr)
        builder_add_run(builder, run_between(repr, 0, smaller(text_length(repr), most)));
    return repr;
}

static Object *pattern_repr(Vm *vm, Object *self)
{
    static const char *const names[] = {NULL,      "IGNORECASE", "LOCALE", "MULTILINE", "DOTALL",
                                        "UNICODE", "VERBOSE",    "DEBUG",  "ASCII"};
    uint32_t flags = (uint32_t)as_pattern(self)->regex.tree.flags & ~(uint32_t)RE_UNICODE;
    SCRATCH(options, vm->heap);
    for (size_t bit = 1; bit < COUNT_OF(names); flags &= ~(1U << bit++))
        if (flags >> bit & 1)
            buffer_printf(&options, "%sre.%s", options.length ? "|" : ", ", names[bit]);
    if (flags)
        buffer_printf(&options, "%s0x%x", options.length ? "|" : ", ", flags);
    TEXT_BUILDER(text, KIND_STR);
    builder_add(&text, "re.compile(");
    if (!add_short_repr(&text, as_pattern(self)->source, 200))
        return NULL;
    builder_add(&text, buffer_string(&options));
    builder_add(&text, ")");
    return builder_finish(&text);
}

/* CPython's also hashes the code, so the number is taken for chance, like an address. */
static int64_t pattern_hash(Vm *vm, Object *self)
{
    int64_t hash = object_hash(vm, as_pattern(self)->source);
    vm->address_hashes++;
    return hash == -1 ? -1 : hash_finish(vm, (uint64_t)(hash ^ as_pattern(self)->regex.tree.flags));
}

static Object *pattern_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (!is_exact(other, TYPE_PATTERN) || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    const Pattern *left = as_pattern(self), *right = as_pattern(other);
    bool is_alike = left->regex.tree.flags == right->regex.tree.flags && left->source->kind == right->source->kind;
    Truth is_equal = is_alike ? object_equals(vm, left->source, right->source) : TRUTH_NO;
    return is_equal == TRUTH_ERROR ? NULL : boolean(vm, is_equal == (comparison == COMPARE_EQ));
}

static Object *first_match(Vm *vm, Object *self, const Call *call, Placing placing)
{
    SCAN(scan);
    if (!scan_open(vm, &scan, self, call->values[0], call->values[1], call->values[2]))
        return NULL;
    return scan_next(&scan, placing) ? match_new(vm, &scan) : none(vm);
}

static Object *pattern_match(Vm *vm, Object *self, const Call *call)
{
    return first_match(vm, self, call, PLACED_AT_START);
}

static Object *pattern_fullmatch(Vm *vm, Object *self, const Call *call)
{
    return first_match(vm, self, call, PLACED_THROUGHOUT);
}

static Object *pattern_search(Vm *vm, Object *self, const Call *call)
{
    return first_match(vm, self, call, PLACED_ANYWHERE);
}

static Object *pattern_finditer(Vm *vm, Object *self, const Call *call)
{
    HELD(scanner, scanner_new(vm, self, call));
    HELD(search, scanner ? object_get_named(vm, scanner, "search") : NULL);
    return search ? callable_iterator_new(vm, search, vm->world->none) : NULL;
}

Object *regex_copy(Vm *vm, Object *self, const Call *call)
{
    if (!vm->rules->patterns_can_be_copied)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot %s this %s object", call->count ? "deepcopy" : "copy",
                           is_exact(self, TYPE_PATTERN) ? "pattern" : "match");
    return retain(vm, self);
}

static Object *get_flags(Vm *vm, Object *self)
{
    return int_new(vm, as_pattern(self)->regex.tree.flags);
}

static Object *get_groups(Vm *vm, Object *self)
{
    return int_from_size(vm, group_count(as_pattern(self)));
}

/* Where CPython hands out the dict itself, a copy keeps the program from changing what a group's number is. */
static Object *get_names(Vm *vm, Object *self)
{
    Object *names = as_pattern(self)->names;
    if (!names)
        return dict_new(vm);
    return vm->rules->group_names_are_proxied ? mapping_proxy_new(vm, names) : dict_copy(vm, names);
}

void regex_type_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.regex_types_are_collectable)
        type->flags |= TYPE_COLLECTABLE;
    if (!profile->rules.patterns_have_reprs)
        type->slots.repr = NULL;
}

#define SUBJECT "string pos? endpos?"
enum { NEWER_METHODS = 2 }; /* come first, since a bare type has no recorded names to leave them out by */

static const Method methods[] = {
    {"prefixmatch", pattern_match, SUBJECT},
    {"fullmatch", pattern_fullmatch, SUBJECT},
    {"match", pattern_match, SUBJECT},
    {"search", pattern_search, SUBJECT},
    {"findall", pattern_findall, SUBJECT},
    {"finditer", pattern_finditer, SUBJECT},
    {"scanner", scanner_new, SUBJECT},
    {"split", pattern_split, "string maxsplit?"},
    {"sub", pattern_sub, "repl string count?"},
    {"subn", pattern_subn, "repl string count?"},
    {"__copy__", regex_copy, ""},
    {"__deepcopy__", regex_copy, "memo /"},
    {0},
};

static const Property properties[] = {{"flags", get_flags}, {"groups", get_groups}, {"groupindex", get_names}, {0}};

static Object *get_own_attribute(Vm *vm, Object *self, Object *name)
{
    for (const Method *method = methods + NEWER_METHODS; method->name; method++)
        if (text_is(name, method->name))
            return builtin_new(vm, method, self);
    for (const Property *property = properties; property->name; property++)
        if (text_is(name, property->name))
            return property->get(vm, self);
    return text_is(name, "pattern") ? retain(vm, as_pattern(self)->source) : raise_with(vm, TYPE_ATTRIBUTE_ERROR, name);
}

static void pattern_adjust(const Profile *profile, Type *type)
{
    regex_type_adjust(profile, type);
    type->item_size = CODE_WORD_BYTES;
    if (profile->rules.pattern_type_is_bare)
        type->slots.get_attribute = get_own_attribute;
    if (!profile->rules.patterns_compare_by_value) {
        type->slots.compare = NULL;
        type->slots.hash = NULL;
    }
}

const TypeSpec pattern_spec = {
    .name = "re.Pattern",
    .old_name = "_sre.SRE_Pattern",
    .layout = LAYOUT_PATTERN,
    .flags = TYPE_WEAKLY_REFERABLE,
    .slots = {.clear = pattern_clear,
              .traverse = pattern_traverse,
              .measure = pattern_measure,
              .repr = pattern_repr,
              .hash = pattern_hash,
              .compare = pattern_compare},
    .methods = methods,
    .properties = properties,
    .members = (const Member[]){{"pattern", offsetof(Pattern, source), MEMBER_READ_ONLY}, {0}},
    .adjust = pattern_adjust,
};
