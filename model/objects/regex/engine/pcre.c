#include "objects/regex/engine/pcre.h"

#define PCRE2_CODE_UNIT_WIDTH 0
#include <pcre2.h>

enum {
    OPTIONS = PCRE2_DOTALL | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR | PCRE2_NO_START_OPTIMIZE,
    MOST_PARENTHESES = 2000,
};

static void *allocate(size_t bytes, void *heap)
{
    return host_allocate(heap, bytes);
}

static void deallocate(void *memory, void *heap)
{
    host_free(heap, memory);
}

static int guard_stack(uint32_t depth UNUSED, void *heap)
{
    check_stack(heap);
    return 0;
}

static bool has_matched(Heap *heap, int result)
{
    if (result < PCRE2_ERROR_NOMATCH)
        unsupported(heap, "this match, for which PCRE2 gives error %d", result);
    return result >= 0;
}

/* PCRE2's own limits are lifted, since the heap's come first. */
#define DEFINE_PCRE(bits)                                                                                              \
    static void *compile_##bits(Heap *heap, const void *text, size_t length, int *complaint)                           \
    {                                                                                                                  \
        pcre2_general_context_##bits *memory = pcre2_general_context_create_##bits(allocate, deallocate, heap);        \
        pcre2_compile_context_##bits *context = pcre2_compile_context_create_##bits(memory);                           \
        pcre2_set_parens_nest_limit_##bits(context, MOST_PARENTHESES);                                                 \
        pcre2_set_compile_recursion_guard_##bits(context, guard_stack, heap);                                          \
        void *code = pcre2_compile_##bits(text, length, OPTIONS | PCRE2_ANCHORED, complaint, &(size_t){0}, context);   \
        pcre2_compile_context_free_##bits(context);                                                                    \
        pcre2_general_context_free_##bits(memory);                                                                     \
        return code;                                                                                                   \
    }                                                                                                                  \
    static void free_code_##bits(void *code)                                                                           \
    {                                                                                                                  \
        pcre2_code_free_##bits(code);                                                                                  \
    }                                                                                                                  \
    static int call_out_##bits(pcre2_callout_block_##bits *block, void *matcher)                                       \
    {                                                                                                                  \
        Callout callout = {{block->callout_string, (int64_t)block->callout_string_length, (bits) / 8},                 \
                           block->current_position,                                                                    \
                           block->offset_vector,                                                                       \
                           block->capture_top,                                                                         \
                           block->capture_last};                                                                       \
        return !((Matcher *)matcher)->passes(matcher, &callout);                                                       \
    }                                                                                                                  \
    static void open_##bits(Matcher *matcher)                                                                          \
    {                                                                                                                  \
        pcre2_general_context_##bits *memory =                                                                         \
            pcre2_general_context_create_##bits(allocate, deallocate, matcher->heap);                                  \
        matcher->data = pcre2_match_data_create_##bits(1, memory);                                                     \
        matcher->context = pcre2_match_context_create_##bits(memory);                                                  \
        pcre2_set_callout_##bits(matcher->context, call_out_##bits, matcher);                                          \
        pcre2_set_match_limit_##bits(matcher->context, UINT32_MAX);                                                    \
        pcre2_set_depth_limit_##bits(matcher->context, UINT32_MAX);                                                    \
        pcre2_set_heap_limit_##bits(matcher->context, INT32_MAX);                                                      \
        pcre2_general_context_free_##bits(memory);                                                                     \
    }                                                                                                                  \
    static void close_##bits(Matcher *matcher)                                                                         \
    {                                                                                                                  \
        pcre2_match_data_free_##bits(matcher->data);                                                                   \
        pcre2_match_context_free_##bits(matcher->context);                                                             \
        matcher->data = matcher->context = NULL;                                                                       \
    }                                                                                                                  \
    static bool match_##bits(Matcher *matcher, const void *code, Run subject, int64_t position)                        \
    {                                                                                                                  \
        return has_matched(matcher->heap, pcre2_match_##bits(code, subject.data, (size_t)subject.length,               \
                                                             (size_t)position, 0, matcher->data, matcher->context));   \
    }                                                                                                                  \
    static const Pcre pcre_##bits = {(bits) / 8,  compile_##bits, free_code_##bits,                                    \
                                     open_##bits, close_##bits,   match_##bits};

DEFINE_PCRE(8)
DEFINE_PCRE(16)
DEFINE_PCRE(32)

const Pcre *pcre_for(int width)
{
    return width == 1 ? &pcre_8 : width == 2 ? &pcre_16 : &pcre_32;
}
