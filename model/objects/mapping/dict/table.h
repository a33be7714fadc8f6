/* The inside of a dict. Two schemes place its keys: sparse.c (2.x) and compact.c. */
#pragma once

#include "objects/mapping/dict.h"
#include "objects/mapping/dict_growth.h"
#include "objects/mapping/hashing.h"

typedef struct DictEntry {
    int64_t hash;
    Object *key;
    Object *value; /* NULL if the entry is unused or deleted, and in a table that is shared */
} DictEntry;

typedef struct DictTable {
    DictEntry *entries;
    int64_t slots;
    Storage storage;
    Sizing sizing;
    int32_t span;       /* the entries to look through */
    int32_t room;       /* the new keys it takes before a resize; a sparse table may be overdrawn */
    int32_t references; /* only a class's table has more than one */
    bool str_only;
    bool any_order;    /* shared by instances that each remember their own order */
    bool orphaned;     /* no longer its class's, so the Vm holds its keys */
    int32_t indices[]; /* of a compact table: for each slot an entry, INDEX_EMPTY or INDEX_DELETED */
} DictTable;

enum { INDEX_EMPTY = -1, INDEX_DELETED = -2 };

/* One instance's values for the keys of a shared table. */
typedef struct Values {
    DictTable *table;     /* a counted reference while an instance holds the values; otherwise the dict's */
    Block block;          /* none if they are inline */
    uint32_t host_room;   /* items here; the order follows them, a byte each */
    uint8_t count;        /* these three are only for a table that takes any order */
    uint8_t capacity;     /* in CPython's array */
    uint8_t inline_count; /* the values that the instance's own block has room for */
    Object *items[];
} Values;

typedef struct Dict {
    Object object;
    int64_t length;
    DictTable *table; /* NULL in a compact dict that has none, and until a sparse one uses its built-in table */
    Values *values;   /* only if the table is shared */
} Dict;

enum { DICT_CLEARED = FLAG_OWN << 2, DICT_STAYS_TRACKED = FLAG_OWN << 3 };

/* The outcome of a search. */
typedef struct Place {
    int64_t entry; /* where the key is; else where a sparse table would put it, or a shared one has it; else -1 */
    Object *value; /* borrowed */
} Place;

/* Only `find` runs Python code. */
typedef struct DictScheme {
    Truth (*find)(Vm *vm, Dict *dict, const Key *key, Place *place);
    /* Takes the key and the value, just after a search that missed. `sized` says that room was made in advance. */
    void (*add)(Vm *vm, Dict *dict, const Key *key, Object *value, Place place, bool sized);
    /* Both hand over the pair's references. */
    DictEntry (*remove)(Vm *vm, Dict *dict, int64_t entry);
    DictEntry (*remove_any)(Vm *vm, Dict *dict);
    void (*size_for_display)(Vm *vm, Dict *dict, int64_t count, bool str_only);
    void (*size_for_fromkeys)(Vm *vm, Dict *dict, Object *source);
    /* True if that has already brought the other's pairs in. */
    bool (*size_for_merge)(Vm *vm, Dict *dict, Dict *other);
} DictScheme;

extern const DictScheme sparse_scheme, compact_scheme;

static inline const DictScheme *dict_scheme(const Vm *vm)
{
    return vm->rules->dict_is_compact ? &compact_scheme : &sparse_scheme;
}

static inline Dict *as_dict(Object *object)
{
    return (Dict *)object;
}

static inline int64_t dict_slots(const Dict *dict)
{
    return dict->table ? dict->table->slots : 0;
}

/* Whether compact_find_name can search its table. */
static inline bool dict_holds_only_names(const Vm *vm, const Dict *dict)
{
    return dict->table && dict->table->str_only && vm->rules->dict_is_compact;
}

/* table.c */

typedef enum TableSource { TABLE_REUSED, TABLE_FRESH } TableSource;

/* Empty. The smallest come from their freelist unless `source` is TABLE_FRESH. */
DictTable *dict_table_new(Vm *vm, DictShape shape, Sizing sizing, TableSource source);

/* Frees a table whose pairs have moved elsewhere. */
void dict_table_discard(Vm *vm, DictTable *table);

/* Drops one reference, and with the last, the pairs. */
void dict_table_release(Vm *vm, DictTable *table);

/* Positions run from 0 up to this, in the order of iteration. */
int64_t dict_span(const Dict *dict);

/* The pair at a position, borrowed. Its value is NULL if there is none. */
DictEntry dict_pair_at(const Dict *dict, int64_t position);

/* Where the value of an entry that has one is kept. */
Object **dict_value_place(Dict *dict, int64_t entry);

/* compact.c */

/* The entry of an exact native string in a table of such, or -1. */
int64_t compact_find_name(Vm *vm, const DictTable *table, Object *name);

/* Adds a key, which it takes, to a table that has room, and returns its entry. */
int64_t compact_append(Vm *vm, DictTable *table, DictEntry pair);

/* Before the search for a key that is to be stored. */
void compact_prepare_for(Vm *vm, Dict *dict, const Object *key);

/* Gives an empty dict a copy of the other's table, deleted entries and all. */
void compact_clone(Vm *vm, Dict *dict, Dict *other);

/* values.c */

/* Empty, with room for all that the table can hold. Inline values take no block. */
Values *values_new(Vm *vm, DictTable *table, bool is_inline);
Values *values_copy(Vm *vm, const Values *values);

/* How many values a new array for this table has room for, and the bytes that such an array takes. */
int64_t values_capacity(const DictTable *table);
int64_t values_bytes(const Vm *vm, int64_t capacity);

/* The bytes of the array's own block. */
int64_t values_block_bytes(const Vm *vm, const Values *values);

static inline Object *values_get(const Values *values, int64_t entry)
{
    return entry >= 0 && entry < values->host_room ? values->items[entry] : NULL;
}

static inline uint8_t *values_order(const Values *values)
{
    return (uint8_t *)&values->items[values->host_room];
}

/* Takes `value` for an entry that has none. The array may move. */
void values_add(Vm *vm, Values **values, int64_t entry, Object *value);

/* Hands over an entry's value. */
Object *values_remove(Values *values, int64_t entry);

/* Releases the values of an array that nothing else can reach, in the order of the table. */
void values_release(Vm *vm, Values *values);

/* Frees an array whose values have been released or moved. */
void values_discard(Vm *vm, Values *values);
void values_traverse(const Values *values, Visitor *visitor);

/* Adds a name to a shared table that has room, and returns its entry. */
int64_t shared_table_add(Vm *vm, DictTable *table, Object *name);

/* dict.c */

/* An empty dict of any type, as tp_new makes it. `host_bytes` is at least those of a Dict. */
Object *dict_allocate(Vm *vm, Type *type, size_t host_bytes);

/* An exact dict that takes these values and a reference to their table. */
Object *dict_from_values(Vm *vm, Values *values, int64_t length);

/* For a dict that has just been given `object`. */
void dict_track_for(Vm *vm, Dict *dict, const Object *object);

Truth dict_find(Vm *vm, Object *dict, Object *object, Key *key, Place *place);

/* The same for a key that is to be stored if it is missing. */
Truth dict_find_to_store(Vm *vm, Object *dict, Object *object, Key *key, Place *place);
MUST_CHECK bool dict_store(Vm *vm, Dict *dict, const Key *key, Object *value, bool sized);

/* Adds a key just after a search that missed it. */
void dict_add(Vm *vm, Dict *dict, const Key *key, Object *value, Place place, bool sized);

/* Removes a key and returns its value. NULL if it is missing, which vm->exception tells from an error. */
Object *dict_take(Vm *vm, Object *dict, Object *key);

/* The `clear` slot. */
void dict_release_all(Vm *vm, Object *dict);
void dict_traverse(Object *dict, Visitor *visitor);

static inline bool instance_reports_values(const Dict *dict, const Visitor *visitor)
{
    return visitor->as_cpython && visitor->vm->rules->instance_reports_inline_values && dict->values &&
           dict->values->inline_count;
}

/* update.c */

/* Whether its type has left __iter__ alone, so that its table may be read directly. */
bool dict_iterates_plainly(Vm *vm, const Object *dict);

/* Adds the pairs of a mapping, or of an iterable of pairs. */
MUST_CHECK bool dict_update(Vm *vm, Object *dict, Object *source);
Object *dict_from_keys(Vm *vm, Object *class, Object *iterable, Object *value);

/* Whether update() takes it for a mapping. */
Truth object_has_keys(Vm *vm, Object *source);

/* Calls `action` with each key that keys() gives, and its item. */
typedef bool PairAction(Vm *vm, Object *target, Object *key, Object *value);
MUST_CHECK bool for_each_mapped(Vm *vm, Object *mapping, PairAction *action, Object *target);

/* type.c and compare.c */

bool dict_initialize(Vm *vm, Object *self, const Call *call);
Object *dict_repr(Vm *vm, Object *self);

/* For the repr of a type from a module, or of its subclass. */
const char *unqualified_type_name(const Object *object);

Object *dict_compare(Vm *vm, Object *self, Object *other, Comparison comparison);

/* measure.c */

void dict_measure(Measure *measure, Object *dict);

/* The same without the struct itself, for a type that extends it. */
void dict_measure_contents(Measure *measure, Object *dict);
void compact_table_measure(Measure *measure, const DictTable *table);
void dict_explain(Vm *vm, Object *dict, Buffer *reasons);
int64_t dict_capacity(Vm *vm, Object *dict);

/* iterator.c and view.c */

typedef enum DictPart { DICT_PART_KEYS, DICT_PART_VALUES, DICT_PART_ITEMS } DictPart;

Object *dict_iterator_new(Vm *vm, Object *dict, DictPart part, bool reversed);
Object *dict_view_new(Vm *vm, Object *dict, DictPart part);

/* The item of an iterator that keeps `pair` to fill again when nothing else holds it. Takes the key and the value. */
Object *pair_reusing(Vm *vm, Object *pair, Object *key, Object *value);

/* 2.x keys(), values() and items(). */
Object *dict_to_list(Vm *vm, Object *dict, DictPart part);

/* The program sees the order of the pairs. */
void dict_note_order(Vm *vm, const Object *dict);
