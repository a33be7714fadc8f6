#include "api/request/parameters.h"

#include "api/reply/problem.h"
#include "api/reply/values.h"
#include "api/request/files.h"
#include "api/request/words.h"
#include "api/routes.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Parameter common_parameters[] = {
    {NAMED(pretty), PARAMETER_FLAG},
    {NAMED(format), PARAMETER_CHOICE, .choices = format_names},
    {0},
};

/* The common parameters come first, so that a mistake in another is still reported with `pretty`. */
const Parameter *parameter_after(const Route *route, const Parameter *parameter)
{
    if (!parameter)
        return common_parameters;
    const size_t common_count = sizeof common_parameters / sizeof *common_parameters - 1;
    const Parameter *next = parameter + 1 == common_parameters + common_count ? route->parameters : parameter + 1;
    return next && !next->name ? next->more : next;
}

const Parameter *parameter_named(const Call *call, Chars name)
{
    const Parameter *parameter = common_parameters;
    while (parameter && !chars_equal(name, parameter->name))
        parameter = parameter_after(call->route, parameter);
    return parameter;
}

const Parameter *parameter_for_body(const Call *call)
{
    const Parameter *parameter = common_parameters;
    while (parameter && !parameter->takes_body)
        parameter = parameter_after(call->route, parameter);
    return parameter;
}

bool refuse_unknown_parameter(Call *call, Chars name)
{
    const char *known = "";
    for (const Parameter *parameter = common_parameters; parameter; parameter = parameter_after(call->route, parameter))
        known = list_with(known, parameter->name);
    refuse_parameter(call, FAULT_BAD_REQUEST, excerpt(name), "is unknown. This endpoint takes %s.", known);
    if (chars_start_with(name, "amp;"))
        return with_hint(call, "The URL is still escaped for HTML: write & in place of &amp;.");
    return parameter_for_body(call) ? with_hint(call, "In a URL or a form, write an & in source as %26.") : false;
}

bool chose(const char *argument, const char *choice)
{
    return argument && strcmp(argument, choice) == 0;
}

/* Empty unless the value is a string. */
static Chars chars_of(const json_t *value)
{
    return json_is_string(value) ? (Chars){json_string_value(value), json_string_length(value)} : (Chars){""};
}

static bool refuse_value(Call *call, const Parameter *parameter, const json_t *value, const char *wanted)
{
    enum { SHORTEST_DIGITS = 15 };
    const char *shown = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(SHORTEST_DIGITS));
    return refuse_parameter(call, FAULT_BAD_REQUEST, parameter->name, "must be %s, not %s.", wanted,
                            shown ? excerpt((Chars){shown, strlen(shown)}) : "that");
}

bool count_source(Call *call, const Parameter *parameter, size_t bytes)
{
    call->arguments.source_bytes += bytes;
    int64_t limit = call->api->settings.source_bytes;
    if (call->arguments.source_bytes <= (size_t)limit)
        return true;
    return refuse_parameter(call, FAULT_TOO_LARGE, parameter->name,
                            "takes the source past the limit of %" PRId64 " bytes.", limit);
}

static bool read_text(Call *call, const Parameter *parameter, const json_t *value, Chars *text)
{
    if (!json_is_string(value))
        return refuse_value(call, parameter, value,
                            parameter->kind == PARAMETER_SOURCE ? "a string of Python source" : "a string");
    *text = chars_of(value);
    return count_source(call, parameter, text->length);
}

static bool read_choice(Call *call, const Parameter *parameter, const json_t *value, const char **chosen)
{
    for (const char *const *choice = parameter->choices; *choice; choice++) {
        if (is_word(chars_of(value), *choice)) {
            *chosen = *choice;
            return true;
        }
    }
    const char *choices = "";
    for (const char *const *choice = parameter->choices; *choice; choice++)
        choices = list_with(choices, *choice);
    return refuse_value(call, parameter, value, parameter->choices[1] ? scratch_format("one of %s", choices) : choices);
}

static bool read_count(Call *call, const Parameter *parameter, const json_t *value, Count *count)
{
    double number = json_is_number(value) ? json_number_value(value) : parse_number(chars_of(value));
    if (isnan(number) || number < 0 || number != floor(number))
        return refuse_value(call, parameter, value, "a whole number from 0, such as 1000, 1_000_000 or 1e6");
    int64_t limit = call->api->settings.count;
    if (number > (double)limit) {
        refuse_parameter(call, FAULT_LIMIT_EXCEEDED, parameter->name, "is above the limit of %" PRId64 ".", limit);
        put_text(call->answer, "limit", "count");
        return false;
    }
    *count = (Count){true, (int64_t)number};
    return true;
}

/* A bare ?pretty is true. */
static bool read_flag(Call *call, const Parameter *parameter, const json_t *value, bool *flag)
{
    Chars text = chars_of(value);
    *flag =
        json_is_true(value) || is_word(text, "true") || is_word(text, "1") || (json_is_string(value) && !text.length);
    if (*flag || json_is_false(value) || is_word(text, "false") || is_word(text, "0"))
        return true;
    return refuse_value(call, parameter, value, "true or false");
}

static bool read_address(Call *call, const Parameter *parameter, const json_t *value, uint64_t *address)
{
    enum { HEXADECIMAL = 16 };
    Chars text = trimmed(chars_of(value));
    char *end = NULL;
    if (strncasecmp(text.data, "0x", 2) == 0 && text.length <= 2 + 2 * sizeof *address)
        *address = strtoull(text.data, &end, HEXADECIMAL);
    return (*address && end == text.data + text.length) ||
           refuse_value(call, parameter, value, "an object's address, such as \"0x7f0000001230\"");
}

static bool read_profile(Call *call, const Parameter *parameter, const json_t *value, const Profile **profile)
{
    Chars name = chars_of(value);
    if (!json_is_string(value) || strlen(name.data) != name.length) {
        refuse_value(call, parameter, value, "a string such as \"3.12\"");
        return json_is_number(value) && with_hint(call, "Put it in quotes: as a JSON number, 3.10 is the same as 3.1.");
    }
    Problem problem = {0};
    *profile = model_profile(call->api->model, name.data, &problem);
    problem.parameter = parameter->name;
    return *profile || refuse_problem(call, &problem);
}

void profiles_insert(Profiles *profiles, const Profile *profile)
{
    uint64_t order = profile_facts(profile).order;
    size_t place = 0;
    while (place < profiles->count && profile_facts(profiles->items[place]).order < order)
        place++;
    if (place < profiles->count && profile_facts(profiles->items[place]).order == order)
        return;
    memmove(profiles->items + place + 1, profiles->items + place, (profiles->count++ - place) * sizeof profile);
    profiles->items[place] = profile;
}

/* Stops one past the most that are allowed. */
static json_t *names_between_commas(Chars text)
{
    json_t *names = json_array();
    for (Chars name; text.length && json_array_size(names) <= MOST_PROFILES;) {
        chars_split(&text, ',', &name);
        if (trimmed(name).length)
            json_array_append_new(names, chars_value(name));
    }
    return names;
}

/* "3.9,3.10" or ["3.9", "3.10"]; with no value, every verified profile. */
static bool read_profiles(Call *call, const Parameter *parameter, const json_t *value, Profiles *profiles)
{
    *profiles = (Profiles){scratch_allocate(MOST_PROFILES * sizeof *profiles->items)};
    if (!profiles->items)
        return refuse_for_memory(call);
    const Profile *profile = NULL;
    if (!value) {
        while (profiles->count < MOST_PROFILES && (profile = model_reference(call->api->model, profiles->count)))
            profiles->items[profiles->count++] = profile;
        return true;
    }
    if (json_is_number(value))
        return read_profile(call, parameter, value, &profile);
    const json_t *names = json_is_string(value) ? names_between_commas(chars_of(value)) : value;
    if (json_array_size(names) == 0 || json_array_size(names) > MOST_PROFILES)
        return refuse_value(call, parameter, value,
                            scratch_format("a list of 1 to %d versions, such as 3.9,3.14", MOST_PROFILES));
    for (size_t index = 0; index < json_array_size(names); index++) {
        if (!read_profile(call, parameter, json_array_get(names, index), &profile))
            return false;
        profiles_insert(profiles, profile);
    }
    return true;
}

static bool read_argument(Call *call, const Parameter *parameter, const json_t *value)
{
    void *field = (char *)&call->arguments + parameter->offset;
    switch (parameter->kind) {
    case PARAMETER_SOURCE:
    case PARAMETER_TEXT:
        return read_text(call, parameter, value, field);
    case PARAMETER_FILES:
        return read_files(call, parameter, value, field);
    case PARAMETER_CHOICE:
        return read_choice(call, parameter, value, field);
    case PARAMETER_COUNT:
        return read_count(call, parameter, value, field);
    case PARAMETER_FLAG:
        return read_flag(call, parameter, value, field);
    case PARAMETER_ADDRESS:
        return read_address(call, parameter, value, field);
    case PARAMETER_PROFILE:
        return read_profile(call, parameter, value, field);
    case PARAMETER_PROFILES:
        return read_profiles(call, parameter, value, field);
    }
    return false;
}

/* curl sends an empty body for a file that it cannot read. */
static bool refuse_missing(Call *call, const Parameter *parameter)
{
    refuse_parameter(call, FAULT_BAD_REQUEST, parameter->name, "is required.");
    return call->request->content_type && !call->request->body.length && with_hint(call, "The body is empty.");
}

bool arguments_read(Call *call)
{
    for (const Parameter *parameter = common_parameters; parameter;
         parameter = parameter_after(call->route, parameter)) {
        const json_t *value = json_object_get(call->given, parameter->name);
        if (!value && parameter->required)
            return refuse_missing(call, parameter);
        if ((value || parameter->kind == PARAMETER_PROFILES) && !read_argument(call, parameter, value))
            return false;
    }
    return true;
}
