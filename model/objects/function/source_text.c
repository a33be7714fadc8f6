#include "objects/function/source_text.h"

#include "heap/heap.h"

#include <string.h>

SourceText *source_text_new(Heap *heap, const char *text, size_t length, int first_line)
{
    charge_bytes(heap, length);
    SourceText *source = host_allocate_array(heap, 1, sizeof *source + length + 1);
    source->holders = 1;
    source->first_line = first_line;
    source->length = length;
    memcpy(source->text, text, length);
    return source;
}

SourceText *source_text_share(SourceText *source)
{
    if (source)
        source->holders++;
    return source;
}

void source_text_release(Heap *heap, SourceText *source)
{
    if (source && --source->holders == 0)
        host_free(heap, source);
}

SourceLine source_text_line(Heap *heap, const SourceText *source, int line)
{
    if (!source)
        return (SourceLine){0};
    const char *start = source->text, *limit = start + source->length, *end;
    for (int number = source->first_line; (end = memchr(start, '\n', (size_t)(limit - start))); number++) {
        charge_bytes(heap, (size_t)(end - start) + 8);
        if (number == line)
            return (SourceLine){start, (size_t)(end - start)};
        start = end + 1;
    }
    return (SourceLine){0};
}
