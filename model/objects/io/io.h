/* What the types of `io` share. */
#pragma once

#include "objects/class/class.h"
#include "objects/core/argument.h"
#include "objects/io/disk/disk.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/exported.h"
#include "objects/text/run.h"

/* The start of each of their structs. */
typedef struct Stream {
    Object object;
    Object *dict;
} Stream;

#define STREAM_FLAGS (TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE)

/* For a `create` slot, where CPython's type has none of its own. */
void *stream_new(Vm *vm, Type *type, size_t host_bytes);

void stream_clear(Vm *vm, Object *self);
void stream_traverse(Object *self, Visitor *visitor);

/* For a `traverse` slot, where CPython's types are classes and so are among their instances' referents. */
void visit_stream_type(Object *self, Visitor *visitor);

/* _IOBase.close: flushes, and marks the stream as closed. */
Native stream_close;

/* __getstate__ of a stream that is not in memory. */
Native stream_refuse_pickling;

/* The truth of its `closed`. */
Truth stream_is_closed(Vm *vm, Object *stream);

/* Raises ValueError if it is closed. */
MUST_CHECK bool stream_check_open(Vm *vm, Object *stream);

/* The truth of what a method such as `seekable` gives. */
Truth stream_ask(Vm *vm, Object *stream, const char *method);

/* Calls a method for its effect. */
MUST_CHECK bool stream_tell_to(Vm *vm, Object *stream, const char *method, const Call *call);

/* Flushes `outer`, and closes `inner` even if that fails. */
Object *close_in_layers(Vm *vm, Object *outer, Object *inner);

MUST_CHECK bool stream_set(Vm *vm, Object *stream, const char *name, Object *value);

/* Adds " name=repr" if the stream has that attribute. */
MUST_CHECK bool add_stream_attribute(TextBuilder *builder, Object *stream, const char *name);

/* Borrowed: io.UnsupportedOperation. */
Object *unsupported_operation_class(Vm *vm);
void *raise_unsupported_operation(Vm *vm, const char *message);

/* Defines `lacks_NAME`, a method that raises that. */
#define LACKING(name)                                                                                                  \
    static Object *lacks_##name(Vm *vm, UNUSED Object *self, UNUSED const Call *call)                                  \
    {                                                                                                                  \
        return raise_unsupported_operation(vm, #name);                                                                 \
    }

/* For a mistake that the backport of `io` to 2.x reports in another way, which is refused there. */
void check_io_error_is_known(Vm *vm);
#define raise_misuse(vm, ...) (check_io_error_is_known(vm), raise_error(vm, __VA_ARGS__))

/* Raises ValueError for a stream whose __init__ has not run. */
void *raise_uninitialized(Vm *vm);

/* An optional size: -1 if it is left out or None. */
MUST_CHECK bool read_size(Vm *vm, Object *given, int64_t *size);

/* The arguments of `seek`. */
MUST_CHECK bool read_offset(Vm *vm, const Call *call, int64_t *offset, int64_t *whence);

/* A size or a position as `io` returns it. */
Object *io_count(Vm *vm, int64_t count);

/* The contiguous bytes of a buffer, which are valid until Python code runs. */
MUST_CHECK bool lend_bytes(Vm *vm, Object *object, Run *bytes);
MUST_CHECK bool lend_room(Vm *vm, Object *object, Run *room);

/* Copies as much as fits into a writable buffer, and gives the count. */
Object *fill_room(Vm *vm, Object *object, Run bytes);

/* A block that CPython holds for a moment, which raises the traced peak. */
void pass_through_block(Vm *vm, int64_t bytes);

/* Bytes that CPython reads into an object with room for more, and then shrinks. */
Object *bytes_from_room(Vm *vm, int64_t room, Run bytes);

/* sep.join for an empty separator. */
Object *join_pieces(Vm *vm, Kind kind, Object *pieces);

/* io.open. */
Native io_open;

/* The objects behind sys.stdin, sys.stdout and sys.stderr. */
Object *standard_text_new(Vm *vm, StandardStream which);
Object *standard_old_file_new(Vm *vm, StandardStream which);

/* Gives a new 2.x `file` a descriptor that is open. `buffering` may be NULL. */
MUST_CHECK bool old_file_adopt(Vm *vm, Object *self, int64_t descriptor, Object *name, Object *mode, Object *buffering);
