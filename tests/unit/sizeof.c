/* Sizes, layouts and their reasons. The figures are those of the real interpreters. */
#include "tests/unit/asking.h"

static bool has_reason(Why why, const char *opcode, const char *function)
{
    for (size_t index = 0; index < why.count; index++) {
        const Because *because = &why.items[index];
        if (because->opcode && because->function && !strcmp(because->opcode, opcode) &&
            !strcmp(because->function, function))
            return true;
    }
    return false;
}

static void check_list(const char *python, const char *expression, int64_t size, const char *opcode,
                       const char *function)
{
    SizeofAnswer answer = ask_sizeof(fresh(python), expression, NULL);
    ck_assert_int_eq(answer.size, size);
    ck_assert_int_eq(answer.length, 3);
    ck_assert_int_eq(answer.capacity, (size - 56) / 8);
    ck_assert_msg(has_reason(answer.why, opcode, function), "%s on %s", expression, python);
}

TEST(three_ways_to_build_a_list_are_explained)
{
    check_list("3.9", "[0]*3", 80, "BINARY_MULTIPLY", "list_repeat");
    check_list("3.9", "[0 for _ in range(3)]", 88, "LIST_APPEND", "list_resize");
    check_list("3.9", "[0,0,0]", 120, "LIST_EXTEND", "list_resize");
    check_list("3.10", "[0,0,0]", 88, "LIST_EXTEND", "list_preallocate_exact");
    check_list("3.10.5", "[0,0,0]", 80, "LIST_EXTEND", "list_preallocate_exact");
    check_list("3.11", "[0]*3", 80, "BINARY_OP", "list_repeat");
    check_list("3.8", "[0,0,0]", 80, "BUILD_LIST", "PyList_New");
}
END_TEST

TEST(published_sizes_on_32_bit_windows)
{
    ck_assert_int_eq(ask_sizeof(fresh("2.6-win32"), "[]", NULL).size, 36);
    ck_assert_int_eq(ask_sizeof(fresh("2.6-win32"), "[1]", NULL).size, 40);
    ck_assert_int_eq(ask_sizeof(fresh("2.6-win32"), "x", "x = []; x.append(1)").size, 52);
}
END_TEST

static const char classes[] = "class Plain(object):\n"
                              "    def __init__(self): self.a, self.b, self.c = 1, 2, 3\n"
                              "class Slotted(object):\n"
                              "    __slots__ = ('a', 'b', 'c')\n"
                              "    def __init__(self): self.a, self.b, self.c = 1, 2, 3\n"
                              "class Boastful(object):\n"
                              "    def __sizeof__(self): return 1000\n"
                              "class Names(list): pass\n"
                              "class Word(str): pass\n";

static void check_parts(const char *python, const char *expression)
{
    SizeofAnswer answer = ask_sizeof(fresh(python), expression, classes);
    int64_t sum = 0;
    for (size_t index = 0; index < answer.part_count; sum += answer.layout[index++].bytes)
        ck_assert_int_eq(answer.layout[index].offset, sum);
    ck_assert_msg(sum == answer.size, "%s on %s: parts of %ld, size %ld", expression, python, sum, answer.size);
    ck_assert_int_ge(answer.deep_size, answer.size);
    ck_assert_int_ge(answer.deep_allocated, answer.allocated);
    ck_assert_uint_gt(answer.why.count, 0);
}

TEST(layouts_sum_to_sizes)
{
    const char *expressions[] = {"None",
                                 "True",
                                 "0",
                                 "10**30",
                                 "1.5",
                                 "2j",
                                 "''",
                                 "'abc'",
                                 "u'\\xe9'",
                                 "u'\\u20acx'",
                                 "b'abc'",
                                 "bytearray(9)",
                                 "()",
                                 "(1, 2)",
                                 "[1] * 9",
                                 "{}",
                                 "{1: 2}",
                                 "dict.fromkeys('abcdefghij')",
                                 "set(range(20))",
                                 "frozenset()",
                                 "range(5)",
                                 "slice(1)",
                                 "iter([])",
                                 "(x for x in '')",
                                 "object()",
                                 "int",
                                 "len",
                                 "lambda: 0",
                                 "ValueError(1)",
                                 "Plain",
                                 "Plain()",
                                 "Plain().__dict__",
                                 "Slotted()",
                                 "Boastful()",
                                 "Names('ab')",
                                 "Word('ab')"};
    const char *derived[] = {"2.6-win32", "2.7-win64", "3.7.3", "3.7.4-win64", "3.14-linux32", "3.14t-win32"};
    for (size_t index = 0; index < sizeof expressions / sizeof *expressions; index++) {
        EACH_PYTHON(python)
        check_parts(python, expressions[index]);
        for (size_t other = 0; other < sizeof derived / sizeof *derived; other++)
            check_parts(derived[other], expressions[index]);
    }
}
END_TEST

TEST(deep_size_counts_each_object_once)
{
    ck_assert_int_eq(ask_sizeof(fresh("3.12"), "[s, s, [s], len, int]", "s = 'x' * 100").deep_size, 96 + 141 + 64);
    ck_assert_int_eq(ask_sizeof(fresh("3.12"), "x", "x = [0]; x[0] = x").deep_size, 64);
}
END_TEST

TEST(inline_values_are_allocated_but_not_reported)
{
    SizeofAnswer plain = ask_sizeof(fresh("3.14"), "Plain()", classes);
    SizeofAnswer slotted = ask_sizeof(fresh("3.14"), "Slotted()", classes);
    ck_assert_int_eq(plain.size, 48);
    ck_assert_int_eq(slotted.size, 56);
    ck_assert_int_gt(plain.deep_allocated, slotted.deep_allocated);
}
END_TEST

TEST(origin_says_where_the_block_came_from)
{
    ck_assert_str_eq(ask_sizeof(fresh("3.12"), "5", NULL).origin, "static");
    ck_assert_str_eq(ask_sizeof(fresh("3.12"), "5.5", NULL).origin, "constant");
    ck_assert_str_eq(ask_sizeof(fresh("3.12"), "object()", NULL).origin, "pool");
    ck_assert_str_eq(ask_sizeof(fresh("3.12"), "bytes(1000)", NULL).origin, "malloc");
    ck_assert_str_eq(ask_sizeof(fresh("3.12"), "[]", "x = []; del x").origin, "freelist");
}
END_TEST

static const Problem *sizeof_problem(const char *expression, const char *setup)
{
    Machine *machine = fresh("3.14");
    SizeofAnswer answer;
    ck_assert(!machine_sizeof(machine, &(SizeofQuery){given(expression), given(setup)}, &answer));
    return machine_problem(machine);
}

TEST(problems_name_their_cause)
{
    ck_assert_int_eq(sizeof_problem("  ", NULL)->code, PROBLEM_BAD_REQUEST);
    ck_assert_int_eq(sizeof_problem("x = 1", NULL)->code, PROBLEM_SYNTAX_ERROR);
    ck_assert_int_eq(sizeof_problem("open('/etc/hosts')", NULL)->code, PROBLEM_UNSUPPORTED);
    ck_assert_str_eq(sizeof_problem("[0] * 10**10", NULL)->limit, "memory");

    const Problem *problem = sizeof_problem("1", "print('so far')\n1 / 0");
    ck_assert_int_eq(problem->code, PROBLEM_PYTHON_ERROR);
    ck_assert_str_eq(problem->detail, "ZeroDivisionError: division by zero");
    ck_assert_str_eq(problem->parameter, "setup");
    ck_assert_int_eq(problem->line, 2);
    ck_assert_str_eq(problem->output.data, "so far\n");
}
END_TEST
