#include "lib/world.h"

#include "lang/run/evaluate.h"
#include "objects/class/class.h"
#include "objects/datetime/datetime.h"
#include "objects/function/callable.h"
#include "objects/function/scope.h"
#include "objects/mapping/set.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <stdlib.h>

enum { MOST_COUNTED = 4096, DEFAULT_RECURSION_LIMIT = 1000 };

static const Budget builder_budget = {
    .steps = INT64_MAX / 2, .memory_bytes = 64 << 20, .stack_bytes = 512 << 10, .nesting = 200};

static Vm *vm_allocate(const World *world, const Profile *profile, const Budget *budget, int32_t counted)
{
    Vm *vm = calloc(1, sizeof(Vm) + (size_t)counted * sizeof(int32_t));
    if (!vm)
        return NULL;
    heap_open(vm->heap, profile, budget);
    vm->heap->current_line = current_line;
    vm->profile = profile;
    vm->rules = &profile->rules;
    vm->world = world;
    vm->shared_counts = (int32_t *)(vm + 1);
    vm->recursion_limit = DEFAULT_RECURSION_LIMIT;
    vm->kept.heap = vm->deferred.heap = vm->output.heap = vm->error_output.heap = vm->doomed.heap = vm->heap;
    return vm;
}

Vm *vm_new(const World *world, const Profile *profile, const Budget *budget)
{
    return vm_allocate(world, profile, budget, world->counted);
}

void vm_free(Vm *vm)
{
    if (vm)
        heap_close(vm->heap);
    free(vm);
}

Vm *builder_new(const World *world, const Profile *profile, uint64_t static_start)
{
    Vm *vm = vm_allocate(world, profile, &builder_budget, MOST_COUNTED);
    if (vm) {
        vm->born_shared = true;
        vm->heap->allocator.static_end = static_start;
    }
    return vm;
}

static void settle(Visitor *visitor, Object *object)
{
    if (is_str(object) || is_bytes(object))
        text_settle(visitor->vm, object);
}

void builder_settle(Vm *builder)
{
    objects_visit_all(&(Visitor){settle, builder});
}

static Object *singleton_new(Vm *vm, World *world, TypeId type)
{
    Object *object = object_new(vm, builtin_type(vm, type), sizeof(Object));
    world_count_singleton(vm, world, object);
    return object;
}

static void special_names_start(Vm *vm, World *world)
{
    static const char *const texts[] = {
#define SPECIAL(name) "__" #name "__",
#include "objects/core/special_names.def"
    };
    for (int index = 0; index < SPECIAL_COUNT; index++)
        world->special_names[index] = name_new(vm, texts[index]);
}

static void build(void *context)
{
    World *world = context;
    Vm *vm = world->library->builder;
    types_start(vm, world);
    world->none = singleton_new(vm, world, TYPE_NONE);
    world->ellipsis = singleton_new(vm, world, TYPE_ELLIPSIS);
    world->not_implemented = singleton_new(vm, world, TYPE_NOT_IMPLEMENTED);
    numbers_start(vm, world);
    texts_start(vm, world);
    sequences_start(vm, world);
    sets_start(vm, world);
    special_names_start(vm, world);
    types_finish(vm, world);
    datetimes_start(vm, world);
    world->class_builder = builtin_function_new(vm, &class_builder, vm->rules->builtins_module);
    builtins_start(vm, world);
    modules_start(vm, world);
    world->library->main_globals = main_globals_new(vm);
    name_new(vm, "<module>");
    builder_settle(vm);
    world->interned = vm->interned;
}

World *world_new(const Profile *profile)
{
    World *world = calloc(1, sizeof(World) + sizeof(Library));
    if (!world)
        return NULL;
    Library *library = (Library *)(world + 1);
    *world = (World){.counted = 1, .library = library, .import = import_module, .evaluate = evaluate_frame};
    library->profile = *profile;
    library->builder = builder_new(world, &library->profile, 0);
    pthread_mutex_init(&library->lock, NULL);
    if (library->builder && heap_guard(library->builder->heap, build, world))
        return world;
    world_free(world);
    return NULL;
}

void world_free(World *world)
{
    if (!world)
        return;
    modules_free(world->library);
    vm_free(world->library->builder);
    pthread_mutex_destroy(&world->library->lock);
    free(world);
}
