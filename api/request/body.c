#include "api/request/body.h"

#include "api/request/form.h"
#include "api/request/pasting.h"
#include "api/request/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* How well the keys of a body fit the route. */
typedef struct Keys {
    bool any_known;
    const char *unknown; /* the first that is not a parameter, or NULL */
} Keys;

static void note_key(Keys *keys, Chars name, bool known)
{
    keys->any_known |= known;
    if (!known && !keys->unknown)
        keys->unknown = excerpt(name);
}

static Keys keys_of_json(const Call *call, json_t *object)
{
    Keys keys = {0};
    Chars name;
    json_t *value;
    json_object_keylen_foreach(object, name.data, name.length, value)
    {
        note_key(&keys, name, parameter_named(call, name));
    }
    return keys;
}

static Keys keys_of_form(const Call *call, Chars form)
{
    Keys keys = {0};
    for (FormField field; form_next(&form, &field);)
        note_key(&keys, field.name, field.has_value && parameter_named(call, field.name));
    return keys;
}

static bool starts_object(Chars body)
{
    body = trimmed(body);
    return body.length && body.data[0] == '{';
}

static Chars after_any(Chars chars, const char *characters)
{
    while (chars.length && chars.data[0] && strchr(characters, chars.data[0]))
        chars = chars_after(chars, 1);
    return chars;
}

/* Such a body is often valid Python, and would otherwise be run without a word. Its keys may be in single quotes, or in
 * none: Windows shells take the double quotes out, and cmd.exe leaves the single ones around it. */
static bool starts_like_json_parameters(const Call *call, Chars body)
{
    while (chars_start_with(body, "//") || chars_start_with(body, "```json"))
        chars_take_line(&body);
    body = after_any(body, "' \t\r\n");
    if (!chars_start_with(body, "{") || !parameter_for_body(call))
        return false;
    Chars name = after_any(chars_after(body, 1), "\"' \t\r\n"), rest = after_any(name, "abcdefghijklmnopqrstuvwxyz_");
    name.length -= rest.length;
    return chars_start_with(after_any(rest, "\"' "), ":") && parameter_named(call, name);
}

static bool has_line_end(Chars text)
{
    return memchr(text.data, '\n', text.length) || memchr(text.data, '\r', text.length);
}

/* curl -d @file drops line ends. What is left rarely parses, unless a comment swallows the rest. */
static void suspect_stripped_lines(Call *call, Chars body)
{
    if (has_line_end(body))
        return;
    const char **hint = line_has_comment(body) ? &call->hint : &call->syntax_hint;
    *hint =
        "The source arrived as one line. If it had more, curl -d @file removed the line ends; use --data-binary @file.";
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

/* It has a character that an encoder of forms would have escaped. */
static bool is_raw(Chars body)
{
    for (size_t index = 0; index < body.length; index++)
        if (!is_name_byte(body.data[index]) && !strchr("%+*-.~=&,", body.data[index]))
            return true;
    return false;
}

/* A script that begins with heap=[] or mode=1 has a key that the route knows. Without source, it is no usable form. An
 * expression cannot begin so, and one line is then a form with a part missing. */
static bool is_script_like_a_form(const Call *call, Chars body)
{
    const char *name = parameter_for_body(call)->name;
    if ((strcmp(name, "code") != 0 && !has_line_end(trimmed(body))) || json_object_get(call->given, name))
        return false;
    for (FormField field; form_next(&body, &field);)
        if (chars_equal(field.name, name))
            return false;
    return true;
}

static void suspect_form(Call *call, Chars body)
{
    if (is_raw(trimmed(body)))
        suspect_stripped_lines(call, body);
    else
        call->hint =
            scratch_format("The body was read as source, because it has no %s=.", parameter_for_body(call)->name);
}

static bool has_word(Chars text, const char *word)
{
    while (text.length) {
        Chars run = {text.data};
        while (run.length < text.length && is_name_byte(text.data[run.length]))
            run.length++;
        if (chars_equal(run, word))
            return true;
        text = chars_after(text, run.length ? run.length : 1);
    }
    return false;
}

/* One that begins with code=1 is a usable form. If it goes on to use that name, it was probably not meant as one. */
static void suspect_script(Call *call, Chars body)
{
    const char *name = parameter_for_body(call)->name;
    FormField first;
    if (!form_next(&body, &first) || !chars_equal(first.name, name) || !is_raw(trimmed(first.value)))
        return;
    if (has_word(first.value, name))
        call->hint = scratch_format(
            "The body was read as a form, because it starts with %s=. To send it as source, label it text/plain.",
            name);
}

/* No parameter's name has a brace, so this is JSON, perhaps after a comment or a fence that the error will point at. */
static bool has_brace_before_equals(Chars body)
{
    Chars head;
    chars_split(&body, '=', &head);
    return memchr(head.data, '{', head.length);
}

/* curl -d labels everything a form. The body is parameters if it has keys and the route knows them all. */
static BodyKind kind_of_unlabelled(Call *call, Chars body)
{
    if (!parameter_for_body(call))
        return has_brace_before_equals(body) ? BODY_JSON : BODY_FORM;

    json_error_t error;
    bool like_json = starts_like_json_parameters(call, body);
    json_t *object =
        like_json || starts_object(body) ? json_loadb(body.data, body.length, JSON_ALLOW_NUL, &error) : NULL;
    Keys keys = object ? keys_of_json(call, object) : keys_of_form(call, body);
    if (!object && !like_json && keys.any_known && is_script_like_a_form(call, body)) {
        suspect_form(call, body);
        return BODY_SOURCE;
    }
    if (keys.any_known && !keys.unknown) {
        suspect_script(call, body);
        return object ? BODY_JSON : BODY_FORM;
    }

    if (keys.any_known)
        call->hint = scratch_format("The body was read as source, because '%s' is not a parameter here.", keys.unknown);
    else if (!object && like_json)
        call->hint = scratch_format("The body was read as source, because it is not valid JSON: %s.", error.text);
    else
        suspect_stripped_lines(call, body);
    return BODY_SOURCE;
}

bool is_labelled(const Call *call, const char *prefix)
{
    const char *label = call->request->content_type;
    return label && strncasecmp(label, prefix, strlen(prefix)) == 0;
}

BodyKind body_kind(Call *call, Chars body)
{
    if (is_labelled(call, "application/json"))
        return BODY_JSON;
    if (!is_labelled(call, "text/"))
        return kind_of_unlabelled(call, body);
    if (starts_like_json_parameters(call, body))
        call->hint = "The body was read as source, because it is labelled as text. Label parameters application/json.";
    return BODY_SOURCE;
}
