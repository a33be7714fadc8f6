#include "api/reply/hints.h"

#include "api/render/fields.h"
#include "api/reply/values.h"
#include "api/request/pasting.h"
#include "api/request/words.h"
#include "api/routes.h"

static bool is_syntax_error(Chars type)
{
    return chars_equal(type, "SyntaxError") || chars_equal(type, "IndentationError");
}

/* The problem itself, or one of a run's exceptions. NULL if the source parsed. */
static const json_t *syntax_error_in(const json_t *answer)
{
    EACH_ITEM (exception, json_object_get(answer, "exceptions"))
        if (is_syntax_error(answer_chars(exception, "type")))
            return exception;
    return is_syntax_error(answer_chars(answer, "exception")) ? answer : NULL;
}

/* In a comparison, source that parses on any profile arrived whole. */
static const json_t *find_syntax_error(const json_t *answer)
{
    const json_t *error = syntax_error_in(answer);
    EACH_ITEM (group, json_object_get(answer, "groups")) {
        const json_t *problem = json_object_get(group, "problem");
        error = syntax_error_in(problem ? problem : json_object_get(group, "result"));
        if (!error)
            break;
    }
    return error;
}

static const char *hint_from_source(const Call *call, const json_t *error)
{
    const char *parameter = answer_text(error, "parameter");
    int64_t line = answer_number(error, "line");
    return line > 0 ? pasting_hint(answer_chars(call->given, *parameter ? parameter : "code"), line) : NULL;
}

/* At a prompt, a damaged line can make the one before it fail first. */
static const char *hint_from_errors(const Call *call, const json_t *first)
{
    enum { MOST_ERRORS = 8 };
    const char *hint = hint_from_source(call, first);
    EACH_ITEM (exception, json_object_get(call->answer, "exceptions"))
        if (!hint && exception_index < MOST_ERRORS && is_syntax_error(answer_chars(exception, "type")))
            hint = hint_from_source(call, exception);
    return hint;
}

static const char *hint_from_failed_claim(const json_t *claim, Chars actual, bool lacks_first_prompt)
{
    Chars source = answer_chars(claim, "source"), type;
    int64_t line = answer_number(claim, "line");
    if (chars_split(&(Chars){actual.data, actual.length}, ':', &type) && is_syntax_error(type))
        return pasted_source_hint(source, line);
    if (chars_start_with(actual, "NameError") && lacks_first_prompt)
        return "The first line has no prompt, so it was taken for prose. If it is code, put >>> before it.";
    /* Then the program prints such characters itself. */
    if (pasted_text_hint(actual, line))
        return NULL;
    for (; source.length; line++)
        chars_take_line(&source);
    return pasted_text_hint(answer_chars(claim, "expected"), line);
}

static const char *hint_from_claims(const Call *call)
{
    const char *hint = NULL;
    const json_t *claims = json_object_get(call->answer, "claims");
    bool lacks_first_prompt = claims && find_stray_prompt(answer_chars(call->given, "code")).first_is_missing;
    EACH_ITEM (claim, claims)
        EACH_ITEM (result, json_object_get(claim, "results"))
            if (!hint && chars_equal(answer_chars(result, "verdict"), "fails"))
                hint = hint_from_failed_claim(claim, answer_chars(result, "actual"), lacks_first_prompt);
    return hint;
}

/* An article has prompts anywhere. */
static const char *hint_from_prompts(const Call *call, bool failed_to_parse)
{
    Chars source = answer_chars(call->given, "code");
    StrayPrompt prompt = source.length && call->route->query ? find_stray_prompt(source) : (StrayPrompt){0};
    if (prompt.was_dropped)
        return scratch_format("Line %d was dropped as output, since its >>> is not at its start.", prompt.line);
    if (!prompt.line || !failed_to_parse)
        return NULL;
    return scratch_format("Line %d has a prompt, but the text does not start with one, so it was not read as a "
                          "transcript. Put >>> before each statement above that line.",
                          prompt.line);
}

void add_hint(Call *call)
{
    const json_t *error = find_syntax_error(call->answer);
    const char *cause = error ? hint_from_errors(call, error) : hint_from_claims(call);
    if (!cause)
        cause = hint_from_prompts(call, error);
    if (cause)
        put_text(call->answer, "hint", cause);
    const char *suspicion = call->hint ? call->hint : error && !cause ? call->syntax_hint : NULL;
    const char *earlier = json_string_value(json_object_get(call->answer, "hint"));
    if (suspicion)
        put_text(call->answer, "hint", earlier ? scratch_format("%s %s", earlier, suspicion) : suspicion);
}
