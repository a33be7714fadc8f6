/* Types. A built-in one is described by a const TypeSpec, from which each World builds its Type. */
#pragma once

#include "objects/core/call.h"
#include "objects/core/measure.h"

typedef enum TypeId {
    TYPE_CLASS, /* made by the program */
#define TYPE(id, spec) TYPE_##id,
#include "objects/core/all_types.def"
    TYPE_COUNT
} TypeId;

typedef enum BinaryOperator {
    BINARY_ADD,
    BINARY_SUBTRACT,
    BINARY_MULTIPLY,
    BINARY_TRUE_DIVIDE,
    BINARY_CLASSIC_DIVIDE,
    BINARY_FLOOR_DIVIDE,
    BINARY_MODULO,
    BINARY_POWER,
    BINARY_LEFT_SHIFT,
    BINARY_RIGHT_SHIFT,
    BINARY_AND,
    BINARY_OR,
    BINARY_XOR,
    BINARY_MATRIX_MULTIPLY,
    BINARY_DIVMOD,
    BINARY_COUNT
} BinaryOperator;

typedef enum UnaryOperator {
    UNARY_NEGATIVE,
    UNARY_POSITIVE,
    UNARY_INVERT,
    UNARY_ABSOLUTE,
    UNARY_INDEX,
    UNARY_INT,
    UNARY_FLOAT,
    UNARY_COUNT
} UnaryOperator;

typedef enum Comparison { COMPARE_LT, COMPARE_LE, COMPARE_EQ, COMPARE_NE, COMPARE_GT, COMPARE_GE } Comparison;

struct Exported;

/* What a type can do. A NULL slot is inherited from the base, and each slot also gives a built-in type the special
 * methods that it stands for. Slots that take an operator return NotImplemented for what they do not handle. */
typedef struct Slots {
    /* Drops every reference, in CPython's order, and frees every buffer. The collector calls it to break a cycle, so
     * it must leave the object safe to traverse, and to clear again. */
    void (*clear)(Vm *vm, Object *self);
    /* Visits every counted reference, even in a type that is not collectable. Not the object's type. */
    void (*traverse)(Object *self, Visitor *visitor);
    /* Without one, the object is just its type's layout. */
    void (*measure)(Measure *measure, Object *self);
    /* Says why the object has its size, from what it recorded when the size was set. */
    void (*explain)(Vm *vm, Object *self, Buffer *reasons);
    /* The items there is room for without a resize. */
    int64_t (*capacity)(Vm *vm, Object *self);
    /* __del__. It reports its own exceptions. */
    void (*finalize)(Vm *vm, Object *self);

    Object *(*create)(Vm *vm, Type *type,
                      const Call *call); /* __new__; not inherited from `object` by built-in types */
    bool (*initialize)(Vm *vm, Object *self, const Call *call);
    Object *(*call)(Vm *vm, Object *self, const Call *call);

    Object *(*repr)(Vm *vm, Object *self);
    Object *(*str)(Vm *vm, Object *self);
    Object *(*format)(Vm *vm, Object *self, Object *specification);
    int64_t (*hash)(Vm *vm, Object *self); /* -1 on error, as in CPython */
    Truth (*truth)(Vm *vm, Object *self);
    Object *(*compare)(Vm *vm, Object *self, Object *other, Comparison comparison);
    Object *(*unary)(Vm *vm, Object *self, UnaryOperator operation);
    /* Either operand may be the one whose slot this is. */
    Object *(*binary)(Vm *vm, Object *left, Object *right, BinaryOperator operation);
    Object *(*in_place)(Vm *vm, Object *self, Object *other, BinaryOperator operation);
    /* A sequence's + and *, tried after `binary` on both sides. `in_place` says that it is += or *=. */
    Object *(*concatenate)(Vm *vm, Object *self, Object *other, bool in_place);
    Object *(*repeat)(Vm *vm, Object *self, int64_t times, bool in_place);

    int64_t (*length)(Vm *vm, Object *self);
    Object *(*get_item)(Vm *vm, Object *self, Object *key);
    bool (*set_item)(Vm *vm, Object *self, Object *key, Object *value); /* a NULL value deletes */
    Truth (*contains)(Vm *vm, Object *self, Object *item);
    Object *(*iterate)(Vm *vm, Object *self);
    Object *(*next)(Vm *vm, Object *self); /* NULL at the end, perhaps with a StopIteration */
    int64_t (*length_hint)(Vm *vm, Object *self);
    /* The buffer protocol; see objects/text/exported.h. */
    bool (*export_bytes)(Vm *vm, Object *self, struct Exported *exported);

    Object *(*get_attribute)(Vm *vm, Object *self, Object *name);
    bool (*set_attribute)(Vm *vm, Object *self, Object *name, Object *value);       /* a NULL value deletes */
    Object *(*descriptor_get)(Vm *vm, Object *self, Object *instance, Type *owner); /* `instance` may be NULL */
    bool (*descriptor_set)(Vm *vm, Object *self, Object *instance, Object *value);
} Slots;

enum {
    TYPE_COLLECTABLE = 1 << 0, /* has the collector's header */
    TYPE_SUBCLASSABLE = 1 << 1,
    TYPE_WEAKLY_REFERABLE = 1 << 2,
    TYPE_BINDS_SELF = 1 << 3, /* a method call passes the receiver first, and needs no bound method */
    TYPE_PREHEADER = 1 << 4,
    TYPE_NO_SEQUENCE = 1 << 7, /* its `get_item` does not make it iterable */
    TYPE_OWN = 1 << 8,         /* this and the higher bits belong to objects/class */
};

enum {
    MEMBER_READ_ONLY = 1 << 0,
    MEMBER_UNKNOWN_IF_UNSET = 1 << 1, /* CPython fills it in where the model does not, so NULL is a refusal */
};

/* An attribute that is an `Object *` field of the instance. NULL reads as None. */
typedef struct Member {
    const char *name;
    ptrdiff_t offset;
    unsigned flags;
} Member;

typedef struct TypeSpec {
    const char *name;     /* with its module unless that is builtins: "collections.deque" */
    const char *old_name; /* under rules->old_type_names, if it differs */
    TypeId base;          /* object if left out */
    TypeId old_base;
    TypeId second_base; /* one that adds nothing, and has the same base as the first */
    Kind kind;          /* inherited if left out */
    LayoutId layout;
    unsigned flags;
    size_t dict_offset; /* of an `Object *` field that holds a __dict__ made on demand, if there is one */
    Slots slots;
    /* Each ends with {0}. A release sees only the entries that its recorded names hold. */
    const Method *methods;
    const Property *properties;
    const Member *members;
    bool matches_members; /* they are its __match_args__ */
    /* Changes what depends on the release (name, flags, sizes, base), before anything is inherited. */
    void (*adjust)(const Profile *profile, Type *type);
} TypeSpec;

struct Type {
    Object object;
    TypeId id;
    Kind instance_kind;
    unsigned flags;
    LayoutId layout;
    int32_t basic_size, item_size; /* __basicsize__ and __itemsize__ */
    int32_t header_bytes;          /* simulated, before an instance: the collector's header and the pre-header */
    int32_t extra_bytes;           /* of host memory before an instance and its CollectorLink, for classes */
    size_t dict_offset;
    const char *name; /* as error messages give it */
    Type *base;
    Object *bases, *mro;          /* tuples */
    Object *dict;                 /* names are equal, but not always identical, to the program's */
    const struct NameList *names; /* what the real built-in type or library class has, if recorded */
    struct Class *class;          /* what only a class has; NULL in a built-in type */
    uint32_t maker;               /* for the CollectorLink of each instance of a class */
    const Member *members;
    uint64_t version; /* tells the lookup cache one state of one type from all others */
    Slots slots;
};

#define TYPE(id, spec) extern const TypeSpec spec;
#include "objects/core/all_types.def"

static inline bool is_exact(const Object *object, TypeId id)
{
    return object->type->id == id;
}

static inline Type *as_type(Object *object)
{
    return (Type *)object;
}

static inline bool is_type(const Object *object)
{
    return object->kind == KIND_TYPE;
}

static inline const char *type_name_of(const Object *object)
{
    return object->type->name;
}

static inline bool has_collector_link(const Type *type)
{
    return type->flags & TYPE_COLLECTABLE || type->id == TYPE_CLASS;
}

bool type_is_subtype(const Type *type, const Type *base);
