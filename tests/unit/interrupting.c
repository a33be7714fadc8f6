/* A caller can end any query from outside. One that lets it go on gets the same answer for the same steps. */
#include "tests/unit/asking.h"

static const char loop[] = "for i in range(5000): x = [i]\n";

static bool has_no_turns_left(void *turns)
{
    return (*(int *)turns)-- <= 0;
}

static Machine *interrupted_after(int *turns)
{
    Limits limits = generous_limits;
    limits.interrupts = has_no_turns_left;
    limits.context = turns;
    Machine *machine = fresh("3.14");
    machine_set_limits(machine, &limits);
    return machine;
}

static bool ask_each_kind(Machine *machine, int kind)
{
    switch (kind) {
    case 0:
        return machine_sizeof(machine, &(SizeofQuery){given("sum(range(50000))")}, &(SizeofAnswer){0});
    case 1:
        return machine_intern(machine, &(InternQuery){given("x"), .setup = given(loop)}, &(InternAnswer){0});
    case 2:
        return machine_estimate(machine, &(EstimateQuery){given("[i]"), .count = 5000}, &(EstimateAnswer){0});
    default:
        return machine_run(machine, &(RunQuery){given(loop), .exits = true}, &(RunAnswer){0});
    }
}

TEST(every_query_can_be_interrupted_and_is_otherwise_undisturbed)
{
    for (int kind = 0; kind < 4; kind++) {
        Machine *machine = fresh("3.14");
        ANSWERED(machine, ask_each_kind(machine, kind));
        int64_t steps = machine_steps_used(machine);
        static int turns;
        for (int allowed = 0;; allowed = 2 * allowed + 1) {
            turns = allowed;
            machine = interrupted_after(&turns);
            bool answered = ask_each_kind(machine, kind);
            machine_set_limits(machine, &generous_limits);
            if (answered) {
                ck_assert_int_gt(allowed, 1);
                break;
            }
            ck_assert_int_eq(machine_problem(machine)->code, PROBLEM_INTERRUPTED);
        }
        ck_assert_int_ge(turns, 0);
        ck_assert_int_eq(machine_steps_used(machine), steps);
    }
}
END_TEST
