#include "daemon/http/cors.h"

#include "api/request/words.h"

#include <string.h>

/* Takes the next one off `rest`. People copy origins from the address bar, with a slash at the end. */
static Chars next_origin(Chars *rest)
{
    Chars origin;
    chars_split(rest, ',', &origin);
    origin = trimmed(origin);
    origin.length -= origin.length && origin.data[origin.length - 1] == '/';
    return origin;
}

/* SCHEME://HOST, perhaps with a port. */
static bool is_origin(Chars origin)
{
    Chars scheme;
    if (!chars_split(&origin, ':', &scheme) || !scheme.length || origin.length <= 2 ||
        memcmp(origin.data, "//", 2) != 0)
        return false;
    return strcspn(origin.data + 2, "/* ") >= origin.length - 2;
}

bool cors_setting_is_valid(const char *setting)
{
    Chars rest = {setting, strlen(setting)};
    while (cors_follows_origin(setting) && rest.length)
        if (!is_origin(next_origin(&rest)))
            return false;
    return true;
}

bool cors_follows_origin(const char *setting)
{
    return strcmp(setting, "*") != 0 && strcmp(setting, "none") != 0;
}

const char *cors_allowed_origin(const char *setting, const char *origin)
{
    if (!cors_follows_origin(setting))
        return *setting == '*' ? setting : NULL;
    for (Chars rest = {setting, strlen(setting)}; origin && rest.length;)
        if (is_word(next_origin(&rest), origin))
            return origin;
    return NULL;
}
