/* The state of one running or suspended piece of code. It is host memory; a frame object is made only on demand. */
#pragma once

#include "objects/function/code.h"

/* Where an exception goes, and how deep the stack was. */
typedef struct Handler {
    int32_t target, depth;
} Handler;

/* What each place of a frame holds without CPython counting it, or NULL. See lang/run/borrowing.h. */
typedef struct Loans {
    struct Loans *next, **link; /* in vm->loans */
    Frame *frame;
    Object *borrowed[];
} Loans;

struct Frame {
    Frame *caller;
    Frame *parked_callee;   /* see objects/threads/strand.h */
    const Frame *in_source; /* while it runs: itself or the nearest caller whose code is in the request; may be NULL */
    Code *code;
    Object *function; /* NULL for a module or an eval */
    Object *globals;
    Object *namespace;     /* of a module or class; in a function, what locals() last gave */
    Object *object;        /* its frame object, once there is one */
    Object *handled;       /* by an `except` of this frame */
    Object *outer_handled; /* borrowed: vm->handled when it was entered */
    const Instruction *next;
    Object **top;
    Loans *loans; /* NULL unless they are followed */
    Handler *handlers;
    int32_t handler_count;
    bool direct; /* its result goes straight to the stack of its caller */
    bool parked; /* its thread waits, and the top of its stack is kept for the result of a call */
    bool yielded;
    bool delegating;     /* suspended in `yield from`, with the iterator on top */
    bool awaitable;      /* its generator is, and so may delegate to a coroutine */
    bool walks_sequence; /* its `yield from` has a list or tuple, for which this release makes no iterator */
    bool reraising;      /* the pending exception has this frame in its traceback already */
    Object *places[];    /* the variables, then the stack; NULL is unbound */
};

static inline Object **frame_stack(Frame *frame)
{
    return frame->places + frame->code->variable_count;
}

/* Takes `function`, which may be NULL. The variables start unbound. */
Frame *frame_new(Vm *vm, Code *code, Object *function, Object *globals, Object *namespace);

/* Once the parameters are bound: wraps cell variables, and copies in the function's closure. */
void frame_make_cells(Vm *vm, Frame *frame);

/* Gives it Loans, if it has none. They last until it has finished. */
void frame_open_loans(Vm *vm, Frame *frame);

/* Runs to the end, and then disposes of the frame. */
Object *frame_run(Vm *vm, Frame *frame);

/* Releases a finished frame's variables, unless a traceback holds its object, which then keeps them. */
void frame_dispose(Vm *vm, Frame *frame);

/* Releases all that it holds but its object, and frees it. */
void frame_free(Vm *vm, Frame *frame);
void frame_traverse(Frame *frame, Visitor *visitor);

/* Releases an exception that is handled no longer. 2.x keeps the traceback beside it, and so lets that go too. */
void release_handled(Vm *vm, Object *exception);

/* How far some code had got. */
typedef struct Site {
    const Code *code;
    int32_t done; /* instructions, of which the last is the one at work */
} Site;

static inline Site frame_site(const Frame *frame)
{
    return (Site){frame->code, (int32_t)(frame->next - frame->code->instructions)};
}

static inline int site_line(Site site)
{
    return site.done ? site.code->positions[site.done - 1].line : site.code->first_line;
}

static inline int frame_line(const Frame *frame)
{
    return site_line(frame_site(frame));
}

/* The frame itself, or the nearest caller that CPython has too. Either may be NULL. */
static inline Frame *frame_shown(Frame *frame)
{
    while (frame && frame->code->in_c)
        frame = frame->caller;
    return frame;
}

/* Borrowed, from its cell if it has one. NULL while it is unbound. */
Object *frame_variable(const Frame *frame, int32_t place);

/* The program counts this frame, as it walks a stack or a traceback. */
void note_frame_passed(Vm *vm, const Frame *frame);

/* What locals() gives. */
Object *frame_locals(Vm *vm, Frame *frame);

/* Borrowed. */
Object *frame_object(Vm *vm, Frame *frame);
Frame *frame_of_object(Object *object);

/* For frame_dispose: the object becomes the finished frame's owner. */
void frame_object_adopt(Vm *vm, Object *object);
