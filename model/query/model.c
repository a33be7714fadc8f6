/* What all machines share: profiles and Worlds, each made on first use and const from then on. */
#include "lib/library.h"
#include "query/machine.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct Build {
    Profile *_Atomic profile;
    World *_Atomic world;
    bool owns_world; /* and has not borrowed it from another patch release */
} Build;

struct Model {
    pthread_mutex_t building; /* held to fill in a build, but not to read one */
    _Atomic size_t memory_used;
    Build builds[SERIES_COUNT][PLATFORM_COUNT][PATCH_COUNT];
};

Model *model_new(void)
{
    Model *model = calloc(1, sizeof *model);
    if (model)
        pthread_mutex_init(&model->building, NULL);
    return model;
}

void model_free(Model *model)
{
    if (!model)
        return;
    for (int series = 0; series < SERIES_COUNT; series++)
        for (int platform = 0; platform < PLATFORM_COUNT; platform++)
            for (int patch = 0; patch < PATCH_COUNT; patch++) {
                Build *build = &model->builds[series][platform][patch];
                if (build->owns_world)
                    world_free(build->world);
                free(build->profile);
            }
    pthread_mutex_destroy(&model->building);
    free(model);
}

_Atomic size_t *model_memory_counter(Model *model)
{
    return &model->memory_used;
}

size_t model_memory_used(const Model *model)
{
    return model->memory_used;
}

bool model_reserve_memory(Model *model, size_t bytes, size_t total_bytes)
{
    size_t used = model->memory_used;
    do {
        if (bytes > total_bytes || used > total_bytes - bytes)
            return false;
    } while (!atomic_compare_exchange_weak(&model->memory_used, &used, used + bytes));
    return true;
}

void model_release_memory(Model *model, size_t bytes)
{
    model->memory_used -= bytes;
}

/* NULL if the host is out of memory. */
static const Profile *profile_at(Model *model, ProfileKey key)
{
    Profile *_Atomic *place = &model->builds[key.series][key.platform_index][key.patch].profile;
    if (*place)
        return *place;
    pthread_mutex_lock(&model->building);
    Profile *profile = *place ? NULL : malloc(sizeof *profile);
    if (profile) {
        profile_build(key, profile);
        *place = profile;
    }
    pthread_mutex_unlock(&model->building);
    return *place;
}

static void find_world(Build patches[PATCH_COUNT], const Profile *profile)
{
    Build *build = &patches[profile->patch];
    for (int patch = 0; patch < PATCH_COUNT && !build->world; patch++)
        if (patches[patch].world && profiles_behave_alike(patches[patch].profile, profile))
            build->world = patches[patch].world;
    if (build->world)
        return;
    build->world = world_new(profile);
    build->owns_world = build->world != NULL;
}

const World *model_world(Model *model, const Profile *profile)
{
    Build *patches = model->builds[profile->series][profile->platform_index];
    if (!patches[profile->patch].world) {
        pthread_mutex_lock(&model->building);
        find_world(patches, profile);
        pthread_mutex_unlock(&model->building);
    }
    return patches[profile->patch].world;
}

static void reject_profile(ProfileStatus status, const char *name, Problem *problem)
{
    if (status == PROFILE_MALFORMED)
        problem_set(problem, PROBLEM_BAD_REQUEST, "'%.40s' is not the name of a Python release.", name);
    else
        problem_set(problem, PROBLEM_UNSUPPORTED,
                    "Python '%.40s' is not modelled. There are 2.6, 2.7, 3.7 to 3.15, 3.13t and 3.14t.", name);
    problem->parameter = "python";
    problem->hint = "Name a series such as 3.12, or a patch release up to the one that /pythons lists, such as 3.10.5. "
                    "For another platform add -macos, -arm64, -win64, -win32 or -linux32.";
}

const Profile *model_profile(Model *model, const char *name, Problem *problem)
{
    ProfileKey key;
    ProfileStatus status = profile_parse(name, &key);
    const Profile *profile = status == PROFILE_FOUND ? profile_at(model, key) : NULL;
    if (profile)
        return profile;
    *problem = (Problem){.output = {""}};
    if (status == PROFILE_FOUND)
        problem_set(problem, PROBLEM_HOST_MEMORY, "The host is out of memory.");
    else
        reject_profile(status, name, problem);
    return NULL;
}

const Profile *model_reference(Model *model, size_t index)
{
    Problem problem;
    return index < REFERENCE_COUNT ? model_profile(model, profile_reference_name((int)index), &problem) : NULL;
}

ProfileFacts profile_facts(const Profile *profile)
{
    return (ProfileFacts){
        .name = profile->name,
        .release = profile->release_name,
        .platform = profile->platform.name,
        .basis = profile->verified ? "verified" : "derived",
        .pointer_bytes = profile->platform.pointer,
        .free_threaded = profile->free_threaded,
        .order = ((uint64_t)profile->series * PLATFORM_COUNT + profile->platform_index) * PATCH_COUNT + profile->patch,
    };
}
