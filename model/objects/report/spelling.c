#include "objects/report/spelling.h"

#include "objects/core/error.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { MOST_CANDIDATES = 750, LONGEST_DIFFERENCE = 40, EDIT_COST = 2, CASE_COST = 1 };

static int change_cost(unsigned char from, unsigned char to)
{
    return from == to ? 0 : tolower(from) == tolower(to) ? CASE_COST : EDIT_COST;
}

/* Levenshtein's, of what is left without the start and the end that they share. */
static int edit_distance(const char *left, size_t left_length, const char *right, size_t right_length)
{
    for (; left_length && right_length && *left == *right; left_length--, right_length--)
        left++, right++;
    while (left_length && right_length && left[left_length - 1] == right[right_length - 1])
        left_length--, right_length--;
    if (!left_length || !right_length)
        return (int)(left_length + right_length) * EDIT_COST;
    if (left_length > LONGEST_DIFFERENCE || right_length > LONGEST_DIFFERENCE)
        return INT_MAX;
    int costs[LONGEST_DIFFERENCE + 1];
    for (size_t column = 0; column <= right_length; column++)
        costs[column] = (int)column * EDIT_COST;
    for (size_t row = 0; row < left_length; row++) {
        int diagonal = costs[0];
        costs[0] += EDIT_COST;
        for (size_t column = 1; column <= right_length; column++) {
            int changed = diagonal + change_cost((unsigned char)left[row], (unsigned char)right[column - 1]);
            diagonal = costs[column];
            costs[column] = (int)smaller(changed, smaller(costs[column], costs[column - 1]) + EDIT_COST);
        }
    }
    return costs[right_length];
}

void spelling_offer(Spelling *spelling, const char *name)
{
    if (spelling->hides_private && *name == '_')
        return;
    size_t length = strlen(name), wrong_length = strlen(spelling->wrong);
    charge(spelling->vm->heap, 4 * (int64_t)(length + wrong_length));
    spelling->offered++;
    int distance = edit_distance(spelling->wrong, wrong_length, name, length);
    bool is_near = distance && (size_t)distance <= (length + wrong_length + 3) / 3;
    if (!is_near || (spelling->best.length && distance >= spelling->distance))
        return;
    spelling->distance = distance;
    buffer_truncate(&spelling->best, 0);
    buffer_append_string(&spelling->best, name);
}

const char *spelling_best(const Spelling *spelling)
{
    return spelling->best.length && spelling->offered < MOST_CANDIDATES ? spelling->best.data : NULL;
}

void spelling_reset(Spelling *spelling)
{
    spelling->offered = 0;
    buffer_truncate(&spelling->best, 0);
}

void spelling_free(Spelling *spelling)
{
    buffer_free(&spelling->best);
}

void *raise_keyword_error(const Spelling *spelling, const char *function, const char *complaint)
{
    const char *best = spelling->vm->rules->suggests_parameters ? spelling_best(spelling) : NULL;
    return raise_error(spelling->vm, TYPE_TYPE_ERROR, "%s%s got %s '%s'%s%s%s", function ? function : "this function",
                       function ? "()" : "", complaint, spelling->wrong, best ? ". Did you mean '" : "",
                       best ? best : "", best ? "'?" : "");
}
