/* Profile names, and the names that each release offers. */
#include "heap/base.h"
#include "profile/names.h"
#include "tests/unit/asking.h"

static void check_name(const char *typed, const char *name, const char *release, const char *basis)
{
    Problem problem;
    const Profile *profile = model_profile(the_model(), typed, &problem);
    ck_assert_msg(profile, "%s: %s", typed, problem.detail);
    ProfileFacts facts = profile_facts(profile);
    ck_assert_str_eq(facts.name, name);
    ck_assert_str_eq(facts.release, release);
    ck_assert_str_eq(facts.basis, basis);
    ck_assert_ptr_eq(model_profile(the_model(), facts.name, &problem), profile);
}

TEST(profile_names_select_a_build)
{
    check_name("3.9", "3.9", "3.9.23", "verified");
    check_name("3.9.23", "3.9", "3.9.23", "verified");
    check_name("3.9.13", "3.9.13", "3.9.13", "derived");
    check_name("3.13t", "3.13t", "3.13.13", "verified");
    check_name("3.14.7t", "3.14t", "3.14.7", "verified");
    check_name("3.14.7", "3.14.7", "3.14.7", "derived");
    check_name("2.6-win32", "2.6-win32", "2.6.9", "derived");
    check_name("3.7.4-win64", "3.7.4-win64", "3.7.4", "derived");
    check_name("3.11-linux32", "3.11-linux32", "3.11.2", "verified");
    check_name("3.11.9-linux32", "3.11.9-linux32", "3.11.9", "derived");
    check_name("3.12-linux64", "3.12", "3.12.15", "verified");
    check_name("  Python 3.12 ", "3.12", "3.12.15", "verified");
    check_name("python3.12", "3.12", "3.12.15", "verified");
}
END_TEST

TEST(platforms_go_by_the_names_that_people_type)
{
    const char *macs[] = {"3.12-macos",         "3.12-Mac", "3.12-osx-arm64",           "3.12-darwin",
                          "3.12-macosx_x86_64", "3.12-m1",  "Python 3.12 Apple Silicon"};
    for (size_t index = 0; index < COUNT_OF(macs); index++)
        check_name(macs[index], "3.12-macos", "3.12.15", "derived");
    const char *servers[] = {"3.9-arm64", "3.9-aarch64", "3.9-linux-aarch64", "3.9-arm", "3.9 Graviton"};
    for (size_t index = 0; index < COUNT_OF(servers); index++)
        check_name(servers[index], "3.9-arm64", "3.9.23", "verified");
    check_name("3.12.14-win_amd64", "3.12.14-win64", "3.12.14", "verified");
    check_name("3.12-windows", "3.12-win64", "3.12.15", "derived");
    check_name("3.12-win-x86", "3.12-win32", "3.12.15", "derived");
    check_name("3.12-linux-x86_64", "3.12", "3.12.15", "verified");
}
END_TEST

static void check_rejected(const char *name, ProblemCode code)
{
    Problem problem;
    ck_assert_msg(!model_profile(the_model(), name, &problem), "%s was accepted", name);
    ck_assert_msg(problem.code == code, "%s: %s", name, problem.detail);
}

TEST(other_profile_names_are_rejected)
{
    const char *unsupported[] = {
        "3.5",        "3.1",        "3.16",  "3.9.24",         "3.12t",     "3.14.8t", "3.12-solaris", "3.12-win-arm64",
        "3.12-arm32", "3.12-mac32", "3.12-", "3.12-linux-mac", "3.12-armv7"};
    for (size_t index = 0; index < sizeof unsupported / sizeof *unsupported; index++)
        check_rejected(unsupported[index], PROBLEM_UNSUPPORTED);
    const char *malformed[] = {"", "3", "3.", "3.9.", "latest", "3.9 x", "3.99999999999", "-3.9"};
    for (size_t index = 0; index < sizeof malformed / sizeof *malformed; index++)
        check_rejected(malformed[index], PROBLEM_BAD_REQUEST);
}
END_TEST

TEST(references_are_listed_oldest_first)
{
    size_t index = 0;
    uint64_t order = 0;
    EACH_PYTHON(python)
    {
        ProfileFacts facts = profile_facts(model_reference(the_model(), index++));
        ck_assert_str_eq(facts.name, python);
        ck_assert_str_eq(facts.basis, "verified");
        ck_assert_uint_gt(facts.order, order);
        order = facts.order;
    }
    ck_assert_ptr_null(model_reference(the_model(), index));
}
END_TEST

static bool offers(const char *python, OwnerKind kind, const char *owner, const char *name)
{
    Problem problem;
    const Profile *profile = model_profile(the_model(), python, &problem);
    const NameList *list = names_of(profile, kind, owner);
    return list && (!name || names_contain(profile, list, name));
}

TEST(recorded_names_follow_the_release)
{
    ck_assert(offers("3.9", OWNER_TYPE, "str", "removeprefix"));
    ck_assert(!offers("3.8", OWNER_TYPE, "str", "removeprefix"));
    ck_assert(offers("3.14t", OWNER_TYPE, "KeyError", "add_note"));
    ck_assert(offers("2.6", OWNER_MODULE, "builtins", "xrange"));
    ck_assert(!offers("3.7", OWNER_MODULE, "builtins", "xrange"));
    ck_assert(offers("3.11", OWNER_MODULE, "tomllib", NULL));
    ck_assert(!offers("3.10", OWNER_MODULE, "tomllib", NULL));
    ck_assert(!offers("3.14", OWNER_MODULE, "numpy", NULL));
}
END_TEST

TEST(recorded_names_come_sorted_with_those_of_the_base)
{
    Problem problem;
    const Profile *profile = model_profile(the_model(), "3.12", &problem);
    const NameList *list = names_of(profile, OWNER_TYPE, "bool");
    size_t position = 0, count = 0;
    for (const char *name, *last = ""; (name = names_next(profile, list, &position)); last = name, count++)
        ck_assert_str_gt(name, last);
    ck_assert_uint_eq(count, 74); /* len(dir(bool)) */
}
END_TEST
