/* The text that int(), float() and complex() read. */
#include "objects/number/slots.h"
#include "objects/text/exported.h"
#include "objects/text/unicode.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool number_is_spelled(const Object *object)
{
    return is_str(object) || exports_bytes(object);
}

static char ascii_for(const Vm *vm, uint32_t character)
{
    if (character < 128)
        return (char)character;
    int digit = decimal_value(vm, character);
    return (char)(digit >= 0 ? '0' + digit : character_is(vm->profile, character, CHARACTER_SPACE) ? ' ' : '?');
}

static void trim(Buffer *ascii)
{
    size_t start = 0, end = ascii->length;
    while (start < end && isspace((unsigned char)ascii->data[start]))
        start++;
    while (start < end && isspace((unsigned char)ascii->data[end - 1]))
        end--;
    memmove(ascii->data, ascii->data + start, end - start);
    buffer_truncate(ascii, end - start);
}

bool number_spelling(Vm *vm, Object *object, Buffer *ascii)
{
    if (!is_str(object) && !object_copy_bytes(vm, object, ascii))
        return false;
    int64_t length = is_str(object) ? text_length(object) : 0;
    charge(vm->heap, 4 * (length + (int64_t)ascii->length) + 16);
    char *copy = buffer_extend(ascii, (size_t)length + 1);
    for (int64_t index = 0; index < length; index++)
        copy[index] = ascii_for(vm, text_at(object, index));
    buffer_truncate(ascii, ascii->length - 1);
    trim(ascii);
    /* A NUL would end the text early, and hide what follows it. */
    char *nul = memchr(ascii->data, 0, ascii->length);
    if (nul)
        *nul = '?';
    return true;
}

static bool is_digit(char character, int base)
{
    return base > 10 ? isalnum((unsigned char)character) : isdigit((unsigned char)character);
}

bool spelling_drop_underscores(const Vm *vm, Buffer *ascii, int base)
{
    char *text = ascii->data;
    size_t kept = 0;
    for (size_t index = 0; index < ascii->length; index++) {
        if (text[index] != '_')
            text[kept++] = text[index];
        else if (!vm->rules->numbers_take_underscores || !kept || !is_digit(text[kept - 1], base) ||
                 !is_digit(text[index + 1], base))
            return false;
    }
    buffer_truncate(ascii, kept);
    return true;
}

const char *spelling_read_double(const char *start, double *value)
{
    char *end;
    *value = strtod(start, &end);
    /* strtod also takes leading blanks, hexadecimal and nan(...). */
    return isspace((unsigned char)*start) || strcspn(start, "xX(") < (size_t)(end - start) ? start : end;
}
