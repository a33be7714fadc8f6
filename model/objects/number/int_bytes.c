/* int.to_bytes and int.from_bytes. */
#include "objects/core/argument.h"
#include "objects/number/slots.h"
#include "objects/text/slots.h"
#include "objects/text/text.h"

enum { BIG_ENDIAN_ORDER = 1, LITTLE_ENDIAN_ORDER = -1 };

typedef struct Encoding {
    int order; /* as GMP numbers them */
    bool is_signed;
} Encoding;

/* Both methods take (something, byteorder, *, signed). */
static bool read_encoding(Vm *vm, const char *method, const Call *call, Encoding *encoding)
{
    Object *order = call->values[1];
    if (!order && !vm->rules->to_bytes_has_defaults)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() missing required argument 'byteorder' (pos 2)", method);
    if (order && !is_str(order))
        return raise_argument_type(vm, method, vm->rules->argument_errors_name_parameters ? "'byteorder'" : "2", "str",
                                   order);
    if (order && !text_is(order, "big") && !text_is(order, "little"))
        return raise_error(vm, TYPE_VALUE_ERROR, "byteorder must be either 'little' or 'big'");
    Truth is_signed = call->values[2] ? object_truth(vm, call->values[2]) : TRUTH_NO;
    *encoding = (Encoding){order && text_is(order, "little") ? LITTLE_ENDIAN_ORDER : BIG_ENDIAN_ORDER, is_signed > 0};
    return is_signed != TRUTH_ERROR;
}

static Object *encode(Vm *vm, Object *number, int64_t length, Encoding encoding)
{
    /* A negative number's bytes are the inverse of those of ~number. */
    bool negative = int_sign(number) < 0;
    BIG(pattern, limbs_of(VIEW(number)) + 1);
    (negative ? mpz_com : mpz_set)(pattern, VIEW(number));
    int64_t used = (bits_of(pattern) + 7) / 8, sign_bits = encoding.is_signed && int_sign(number);
    if (!used && vm->rules->minus_one_fits_no_bytes)
        sign_bits = 0;
    if ((bits_of(pattern) + sign_bits + 7) / 8 > length)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "int too big to convert");
    SCRATCH(bytes, vm->heap);
    char *first = buffer_extend(&bytes, (size_t)length + 1);
    charge(vm->heap, length);
    mpz_export(first + (encoding.order == BIG_ENDIAN_ORDER ? length - used : 0), NULL, encoding.order, 1, 0, 0,
               pattern);
    for (int64_t index = 0; negative && index < length; index++)
        first[index] = (char)~first[index];
    return bytes_new(vm, first, (size_t)length);
}

Object *int_to_bytes(Vm *vm, Object *self, const Call *call)
{
    Encoding encoding = {0};
    int64_t length = 1;
    if (!call->values[0] && !vm->rules->to_bytes_has_defaults)
        return raise_error(vm, TYPE_TYPE_ERROR, "to_bytes() missing required argument 'length' (pos 1)");
    if ((call->values[0] && !object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &length)) ||
        !read_encoding(vm, "to_bytes", call, &encoding))
        return NULL;
    if (length < 0)
        return raise_error(vm, TYPE_VALUE_ERROR, "length argument must be non-negative");
    if (int_sign(self) < 0 && !encoding.is_signed)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "can't convert negative int to unsigned");
    int_note_use(vm, self);
    return encode(vm, self, length, encoding);
}

static Object *decode(Vm *vm, Object *bytes, Encoding encoding)
{
    int64_t length = text_length(bytes);
    charge(vm->heap, length);
    BIG(number, limbs_for_bits(8 * length));
    mpz_import(number, (size_t)length, encoding.order, 1, 0, 0, as_text(bytes)->data);
    if (encoding.is_signed && length && bits_of(number) == 8 * length)
        mpz_cdiv_r_2exp(number, number, (mp_bitcnt_t)(8 * length));
    int64_t room = digits_for_bits(vm, round_up(bits_of(number), 8));
    bool cached = vm->rules->long_remainders_are_cached || length == 0;
    return cached ? long_from_big(vm, number, room) : long_from_big_uncached(vm, number, room);
}

Object *int_from_bytes(Vm *vm, Object *class, const Call *call)
{
    Encoding encoding = {0};
    Object *source = call->values[0];
    if (!read_encoding(vm, "from_bytes", call, &encoding))
        return NULL;
    HELD(bytes, object_bytes(vm, source));
    return bytes ? number_as_class(vm, class, decode(vm, bytes, encoding)) : NULL;
}
