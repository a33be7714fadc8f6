#include "api/render/buffer.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_CAPACITY = 64, LARGEST_INCREASE = 1024 * 1024 };

bool buffer_reserve(Buffer *buffer, size_t length)
{
    if (buffer->data && buffer->length + length < buffer->capacity)
        return true;
    /* Spare room counts against the budget, and a large piece grows cheaply. */
    size_t increase = buffer->capacity < LARGEST_INCREASE ? buffer->capacity : LARGEST_INCREASE;
    size_t capacity = buffer->capacity + increase + length + FIRST_CAPACITY;
    char *data = scratch_grow(buffer->data, buffer->capacity, capacity);
    if (!data)
        return false;
    data[buffer->length] = '\0';
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!buffer_reserve(buffer, length))
        return;
    va_start(arguments, format);
    buffer->length += (size_t)vsnprintf(buffer->data + buffer->length, length + 1, format, arguments);
    va_end(arguments);
}

void buffer_add_spaces(Buffer *buffer, int count)
{
    for (; count > 0; count--)
        buffer_add(buffer, " ");
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}
