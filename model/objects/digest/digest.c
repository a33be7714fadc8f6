#include "objects/digest/digest.h"

#include "objects/io/io.h"

#include <nettle/base16.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha3.h>
#include <string.h>

enum { LONGEST_DIGEST = SHA3_512_DIGEST_SIZE, STEPS_A_BLOCK = 200 };

static const StandIn stand_in = STAND_IN("hashlib");

typedef struct Digest {
    Object object;
    const struct nettle_hash *algorithm;
    uint64_t state[];
} Digest;

static Digest *as_digest(Object *object)
{
    return (Digest *)object;
}

const struct nettle_hash *algorithm_named(const char *name)
{
    static const struct nettle_hash *const algorithms[] = {
        &nettle_md5,    &nettle_sha1,     &nettle_sha224,   &nettle_sha256,   &nettle_sha384,
        &nettle_sha512, &nettle_sha3_224, &nettle_sha3_256, &nettle_sha3_384, &nettle_sha3_512};
    for (size_t index = 0; index < COUNT_OF(algorithms); index++)
        if (strcmp(algorithms[index]->name, name) == 0)
            return algorithms[index];
    return NULL;
}

void charge_hashing(Vm *vm, int64_t bytes)
{
    charge(vm->heap, bytes + STEPS_A_BLOCK);
}

static bool absorb(Vm *vm, Digest *digest, Object *data)
{
    if (is_str(data) && vm->rules->hashing_text_error)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s must be encoded before hashing", vm->rules->hashing_text_error);
    HELD(source, is_str(data) ? text_encode(vm, data, NULL, NULL) : retain(vm, data));
    if (source && !exports_bytes(source))
        return raise_misuse(vm, TYPE_TYPE_ERROR, "object supporting the buffer API required");
    Run bytes;
    if (!source || !lend_bytes(vm, source, &bytes))
        return false;
    charge_hashing(vm, bytes.length);
    digest->algorithm->update(digest->state, (size_t)bytes.length, bytes.data);
    return true;
}

Object *digest_new(Vm *vm, const struct nettle_hash *algorithm, Object *data)
{
    HELD(self, object_new(vm, builtin_type(vm, TYPE_DIGEST), sizeof(Digest) + algorithm->context_size));
    as_digest(self)->algorithm = algorithm;
    if (vm->rules->hashes_lack_openssl)
        stand_in_doubt(vm, &stand_in, ASPECT_TEMPORARIES);
    algorithm->init(as_digest(self)->state);
    return !data || absorb(vm, as_digest(self), data) ? take(&self) : NULL;
}

static Object *update(Vm *vm, Object *self, const Call *call)
{
    return none_if(vm, absorb(vm, as_digest(self), call->values[0]));
}

static Object *copy(Vm *vm, Object *self, UNUSED const Call *call)
{
    Object *other = digest_new(vm, as_digest(self)->algorithm, NULL);
    memcpy(as_digest(other)->state, as_digest(self)->state, as_digest(self)->algorithm->context_size);
    return other;
}

/* Finishing resets the state, so it is done on a copy. Gives the length. */
static size_t finish(Vm *vm, const Digest *digest, uint8_t result[LONGEST_DIGEST])
{
    SCRATCH(state, vm->heap);
    buffer_append(&state, digest->state, digest->algorithm->context_size);
    charge_hashing(vm, 0);
    digest->algorithm->digest(state.data, digest->algorithm->digest_size, result);
    return digest->algorithm->digest_size;
}

static Object *as_bytes(Vm *vm, Object *self, UNUSED const Call *call)
{
    uint8_t result[LONGEST_DIGEST];
    return bytes_new(vm, result, finish(vm, as_digest(self), result));
}

static Object *as_digits(Vm *vm, Object *self, UNUSED const Call *call)
{
    uint8_t result[LONGEST_DIGEST];
    char digits[BASE16_ENCODE_LENGTH(LONGEST_DIGEST)];
    size_t length = finish(vm, as_digest(self), result);
    base16_encode_update(digits, length, result);
    return text_from_utf8(vm, digits, BASE16_ENCODE_LENGTH(length));
}

static Object *get_name(Vm *vm, Object *self)
{
    return text_new(vm, as_digest(self)->algorithm->name);
}

static Object *get_digest_size(Vm *vm, Object *self)
{
    return int_from_size(vm, as_digest(self)->algorithm->digest_size);
}

static Object *get_block_size(Vm *vm, Object *self)
{
    return int_from_size(vm, as_digest(self)->algorithm->block_size);
}

static Object *repr(Vm *vm, Object *self)
{
    return text_printf(vm, "<%s %s object @ 0x%llx>", as_digest(self)->algorithm->name, vm->rules->hash_repr_type,
                       shown_address(vm, self));
}

static void measure(Measure *measure, UNUSED Object *self)
{
    measure_struct(measure, LAYOUT_DIGEST);
    if (measure->vm->rules->hashes_lack_openssl)
        raise_caveat(measure->vm->heap, "stand_in", stand_in.objects);
}

const TypeSpec digest_spec = {
    .name = "_hashlib.HASH",
    .layout = LAYOUT_DIGEST,
    .slots = {.measure = measure, .repr = repr},
    .methods = (const Method[]){{"update", update, "obj /"},
                                {"copy", copy, ""},
                                {"digest", as_bytes, ""},
                                {"hexdigest", as_digits, ""},
                                {0}},
    .properties =
        (const Property[]){{"name", get_name}, {"digest_size", get_digest_size}, {"block_size", get_block_size}, {0}},
};
