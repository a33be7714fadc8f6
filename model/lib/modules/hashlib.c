/* `hashlib`'s constructors and PBKDF2. */
#include "lib/library.h"
#include "objects/digest/digest.h"
#include "objects/function/callable.h"
#include "objects/io/io.h"
#include "objects/mapping/dict.h"
#include "objects/text/bytearray.h"

#include <nettle/nettle-meta.h>
#include <nettle/pbkdf2.h>
#include <string.h>

static Object *construct(Vm *vm, const char *function, const char *name, const Call *call)
{
    Object *given[3] = {0}; /* the data, `usedforsecurity`, and the data by its older name */
    const struct nettle_hash *algorithm = algorithm_named(name);
    if (!algorithm || (strchr(name, '_') && !vm->rules->openssl_has_sha3))
        unsupported(vm->heap, "the hash '%.40s'", name);
    return bind_parsed(vm, function, vm->rules->hash_signature, call, given)
               ? digest_new(vm, algorithm, given[0] ? given[0] : given[2])
               : NULL;
}

#define ALGORITHMS(EACH)                                                                                               \
    EACH(md5)                                                                                                          \
    EACH(sha1)                                                                                                         \
    EACH(sha224) EACH(sha256) EACH(sha384) EACH(sha512) EACH(sha3_224) EACH(sha3_256) EACH(sha3_384) EACH(sha3_512)

#define CONSTRUCTOR(name)                                                                                              \
    static Object *new_##name(Vm *vm, UNUSED Object *self, const Call *call)                                           \
    {                                                                                                                  \
        return construct(vm, "openssl_" #name, #name, call);                                                           \
    }
ALGORITHMS(CONSTRUCTOR)

static Object *new_by_name(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_string(vm, call->values[0]))
        unsupported(vm->heap, "a hash whose name is not a string");
    return construct(vm, "new", text_utf8(vm, call->values[0], NULL),
                     &(Call){call->values + 1, call->values[1] != NULL});
}

typedef void Derivation(size_t, const uint8_t *, unsigned, size_t, const uint8_t *, size_t, uint8_t *);

static Derivation *derivation_for(Vm *vm, const struct nettle_hash *algorithm)
{
    if (vm->rules->hashes_lack_openssl)
        unsupported(vm->heap, "pbkdf2_hmac without OpenSSL");
    if (algorithm == &nettle_sha1 || algorithm == &nettle_sha256)
        return algorithm == &nettle_sha1 ? pbkdf2_hmac_sha1 : pbkdf2_hmac_sha256;
    if (algorithm == &nettle_sha384 || algorithm == &nettle_sha512)
        return algorithm == &nettle_sha384 ? pbkdf2_hmac_sha384 : pbkdf2_hmac_sha512;
    unsupported(vm->heap, "pbkdf2_hmac with this hash");
}

static bool read_positive(Vm *vm, Object *given, const char *what, int64_t *number)
{
    if (!object_to_int64(vm, given, number))
        return false;
    if (*number > INT32_MAX)
        unsupported(vm->heap, "a %s this large", what);
    return *number > 0 || raise_error(vm, TYPE_VALUE_ERROR, "%s must be greater than 0.", what);
}

static Object *derive_key(Vm *vm, UNUSED Object *self, const Call *call)
{
    enum { NAME, PASSWORD, SALT, ROUNDS, LENGTH, BYTES_A_ROUND = 300 };
    Object *const *given = call->values;
    const struct nettle_hash *algorithm =
        is_string(vm, given[NAME]) ? algorithm_named(text_utf8(vm, given[NAME], NULL)) : NULL;
    Derivation *derive = derivation_for(vm, algorithm);
    int64_t rounds, length = algorithm->digest_size;
    Run password, salt;
    if (!read_positive(vm, given[ROUNDS], "iteration value", &rounds) ||
        (!is_absent(given[LENGTH]) && !read_positive(vm, given[LENGTH], "key length", &length)) ||
        !lend_bytes(vm, given[PASSWORD], &password) || !lend_bytes(vm, given[SALT], &salt))
        return NULL;
    for (int64_t done = 0; done < length; done += algorithm->digest_size)
        charge_hashing(vm, rounds * BYTES_A_ROUND + password.length + salt.length);
    Object *key = text_blank(vm, KIND_BYTES, length, LAST_LATIN1);
    derive((size_t)password.length, password.data, (unsigned)rounds, (size_t)salt.length, salt.data, (size_t)length,
           (uint8_t *)bytes_of(key));
    return key;
}

/* Each goes by its short name. */
static bool start(Vm *vm, Object *namespace)
{
#define ROW(name) {"openssl_" #name, new_##name},
    static const Method constructors[] = {ALGORITHMS(ROW)};
    for (size_t index = 0; index < COUNT_OF(constructors); index++)
        dict_define(vm, namespace, constructors[index].name + strlen("openssl_"),
                    builtin_function_new(vm, &constructors[index], "_hashlib"));
    return true;
}

static const Method functions[] = {{"_new", new_by_name, "name data? /"},
                                   {"pbkdf2_hmac", derive_key, "hash_name password salt iterations dklen?"},
                                   {0}};

const ModuleSpec hashlib_module = {"hashlib", functions, .start = start};
