#include "api/request/files.h"

#include "api/reply/problem.h"
#include "api/request/words.h"
#include "api/scratch.h"

#include <string.h>

static bool is_plain_relative_path(Chars name)
{
    if (memchr(name.data, '\0', name.length))
        return false;
    for (bool has_more = true; has_more;) {
        Chars part;
        has_more = chars_split(&name, '/', &part);
        if (!part.length || chars_equal(part, ".") || chars_equal(part, ".."))
            return false;
    }
    return true;
}

static bool add_file(Call *call, const Parameter *parameter, Chars name, const json_t *text, Files *files)
{
    if (!is_plain_relative_path(name))
        return refuse_parameter(call, FAULT_BAD_REQUEST, parameter->name,
                                "has the name '%s', which is not a relative path such as data/rows.csv.",
                                excerpt(name));
    if (!json_is_string(text))
        return refuse_parameter(call, FAULT_BAD_REQUEST, parameter->name, "must give '%s' a string.", excerpt(name));
    files->items[files->count++] = (GivenFile){name.data, {json_string_value(text), json_string_length(text)}};
    return count_source(call, parameter, name.length + json_string_length(text));
}

bool read_files(Call *call, const Parameter *parameter, const json_t *value, Files *files)
{
    json_t *object = json_is_string(value) ? json_loadb(json_string_value(value), json_string_length(value),
                                                        JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL)
                                           : (json_t *)value;
    if (!json_is_object(object))
        return refuse_parameter(call, FAULT_BAD_REQUEST, parameter->name,
                                "must be a JSON object of names and texts, such as {\"rows.csv\": \"a,b\"}.");
    *files = (Files){scratch_allocate((json_object_size(object) + 1) * sizeof(GivenFile))};
    if (!files->items)
        return refuse_for_memory(call);
    Chars name;
    json_t *text;
    json_object_keylen_foreach(object, name.data, name.length, text)
    {
        if (!add_file(call, parameter, name, text, files))
            return false;
    }
    return true;
}
