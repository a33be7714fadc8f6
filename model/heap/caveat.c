#include "heap/heap.h"

/* A reader gains nothing from more lines with the same warning. */
enum { MOST_ALIKE = 20 };

void raise_caveat(Heap *heap, const char *code, const char *text)
{
    int line = heap_line(heap), alike = 0;
    const Caveat *caveats = BUFFER_ITEMS(&heap->caveats, Caveat);
    size_t count = BUFFER_COUNT(&heap->caveats, Caveat);
    charge(heap, (int64_t)count);
    for (size_t index = 0; index < count; index++)
        if (caveats[index].text == text && (caveats[index].line == line || ++alike == MOST_ALIKE))
            return;
    *BUFFER_PUSH(&heap->caveats, Caveat) = (Caveat){code, text, line};
}
