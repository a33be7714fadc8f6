/* The objects that literals stand for, made when and as often as CPython's parser makes them. */
#include "lang/syntax/parser.h"

#include "lang/compile/constants.h"
#include "objects/number/number.h"
#include "objects/trace/trace.h"

#include <ctype.h>
#include <stdlib.h>

Node *constant_at(Parser *parser, const Token *token, Object *value)
{
    Node *node = node_new(parser->unit, NODE_CONSTANT, token->line, token->column);
    node->value = unit_hold(parser->unit, mark_constant(value));
    trace_constant(parser->vm, value, CONSTANT_LITERAL);
    return node;
}

/* Without underscores, and followed by a NUL. */
static const Buffer *plain_digits(Parser *parser, const Token *token)
{
    buffer_truncate(parser->scratch, 0);
    for (size_t index = 0; index < token->length; index++)
        if (token->text[index] != '_')
            buffer_append(parser->scratch, &token->text[index], 1);
    return parser->scratch;
}

static Object *number_value(Parser *parser, const Token *token, bool negative)
{
    Vm *vm = parser->vm;
    const Buffer *digits = plain_digits(parser, token);
    int suffix = tolower((unsigned char)digits->data[digits->length - 1]);
    if (!token->detail) {
        double magnitude = strtod(digits->data, NULL), value = negative ? -magnitude : magnitude;
        return suffix == 'j' ? complex_new(vm, 0, value) : float_new(vm, value);
    }
    size_t prefix = token->detail != 10 && !isdigit((unsigned char)digits->data[1]) ? 2 : 0;
    bool as_long = suffix == 'l';
    Object *value =
        int_from_digits(vm, digits->data + prefix, digits->length - prefix - as_long, token->detail, negative, as_long);
    if (value)
        return value;
    replace(vm, &vm->exception, NULL);
    reject(parser->unit, token, "Exceeds the limit (4300 digits) for integer string conversion");
}

static void make_spare_copy(Parser *parser, const Token *token, bool negative)
{
    trace_constant(parser->vm, unit_hold(parser->unit, number_value(parser, token, negative)), CONSTANT_SPARE);
}

Node *parse_number_literal(Parser *parser, bool negative)
{
    const Token *token = advance(parser);
    /* Spare copies show only through a freelist. */
    bool repeated = parser->vm->rules->parser_repeats_numbers && !token->detail && !parser->unit->source.library;
    if (repeated && token == parser->right_side)
        make_spare_copy(parser, token, negative);
    Node *node = constant_at(parser, token, number_value(parser, token, negative));
    if (repeated)
        make_spare_copy(parser, token, negative);
    return node;
}

Node *constant_near(Parser *parser, const Node *near, Object *value)
{
    return constant_at(parser, &(Token){.line = near->line, .column = near->column}, value);
}
