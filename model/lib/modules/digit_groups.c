/* `_digit_groups`: the loops of binascii and base64. A digit has as many bits as its alphabet has room for. */
#include "lib/library.h"
#include "objects/number/number.h"
#include "objects/text/exported.h"
#include "objects/text/run.h"

#include <string.h>

enum { MOST_DIGIT_BITS = 6, MOST_GROUP_DIGITS = 8 };

/* Reads the first two arguments. Returns the bits in a digit, or 0 with an exception. */
static int read_operands(Vm *vm, const Call *call, Buffer *data, Buffer *alphabet)
{
    if (!object_copy_bytes(vm, call->values[0], data) || !object_copy_bytes(vm, call->values[1], alphabet))
        return 0;
    charge(vm->heap, (int64_t)(data->length + alphabet->length));
    for (int bits = 1; bits <= MOST_DIGIT_BITS; bits++)
        if (alphabet->length == (size_t)1 << bits)
            return bits;
    raise_error(vm, TYPE_VALUE_ERROR, "not an alphabet");
    return 0;
}

/* Pads the digits to a multiple of `group`. */
static Object *spell(Vm *vm, Object *self UNUSED, const Call *call)
{
    SCRATCH(data, vm->heap);
    SCRATCH(alphabet, vm->heap);
    int64_t group;
    int bits = read_operands(vm, call, &data, &alphabet);
    if (!bits || !object_to_int64(vm, call->values[2], &group))
        return NULL;
    group = smaller(larger(group, 1), MOST_GROUP_DIGITS);
    int64_t count = ((int64_t)data.length * 8 + bits - 1) / bits, length = (count + group - 1) / group * group;
    Object *result = text_blank(vm, KIND_BYTES, length, LAST_LATIN1);
    const uint8_t *bytes = (const uint8_t *)buffer_string(&data); /* its NUL fills the last digit */
    for (int64_t index = 0; index < length; index++) {
        const uint8_t *pair = bytes + smaller(index, count - 1) * bits / 8;
        size_t digit = (size_t)(pair[0] << 8 | pair[1]) >> (16 - bits - index * bits % 8) & (alphabet.length - 1);
        ((char *)as_text(result)->data)[index] = (char)(index < count ? alphabet.data[digit] : '=');
    }
    return result;
}

/* Skips what is not a digit, and drops the bits that are left over. */
static Object *read_digits(Vm *vm, Object *self UNUSED, const Call *call)
{
    SCRATCH(data, vm->heap);
    SCRATCH(alphabet, vm->heap);
    int bits = read_operands(vm, call, &data, &alphabet), held = 0;
    size_t length = 0;
    uint32_t value = 0;
    for (size_t index = 0; bits && index < data.length; index++) {
        const char *digit = memchr(alphabet.data, data.data[index], alphabet.length);
        if (!digit)
            continue;
        value = value << bits | (uint32_t)(digit - alphabet.data);
        if ((held += bits) >= 8)
            data.data[length++] = (char)(value >> (held -= 8));
    }
    return bits ? bytes_new(vm, buffer_string(&data), length) : NULL;
}

static const Method functions[] = {
    {"_spell", spell, "data alphabet group /"},
    {"_read", read_digits, "digits alphabet /"},
    {0},
};

const ModuleSpec digit_groups_module = {"_digit_groups", functions};
