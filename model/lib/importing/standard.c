/* Loading the modules of lib/. */
#include "lang/run/run.h"
#include "lib/embed.h"
#include "lib/importing/importing.h"
#include "objects/function/callable.h"
#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "objects/trace/untraced.h"

#include <string.h>

/* Each module's code has a stretch of the simulated data segment, after the World's. */
enum { WORLD_STATIC_BYTES = 4 << 20, MODULE_STATIC_BYTES = 256 << 10 };

static const ModuleSpec *const specs[] = {
#define MODULE(spec) &(spec),
#include "lib/modules/modules.def"
};

static const char *short_name(const char *dotted)
{
    const char *dot = strrchr(dotted, '.');
    return dot ? dot + 1 : dotted;
}

/* Each returns -1 if the module has no such part. */
static int find_spec(const char *name)
{
    for (size_t index = 0; index < COUNT_OF(specs); index++)
        if (strcmp(specs[index]->name, name) == 0)
            return (int)index;
    return -1;
}

static int find_source(const char *name)
{
    for (int index = 0; embedded_sources[index].name; index++)
        if (strcmp(embedded_sources[index].name, name) == 0)
            return index;
    return -1;
}

static Object *natives_new(Vm *vm, World *world, const ModuleSpec *spec)
{
    Object *dict = dict_new(vm);
    for (const Method *function = spec->functions; function && function->name; function++) {
        Object *builtin = builtin_function_new(vm, function, spec->all_in_c ? spec->name : NULL);
        world_count_mortal(vm, world, builtin);
        dict_define(vm, dict, function->name, builtin);
    }
    for (const TypeId *id = spec->types; id && *id != TYPE_CLASS; id++)
        dict_define(vm, dict, short_name(builtin_type(vm, *id)->name), &builtin_type(vm, *id)->object);
    return dict;
}

void modules_start(Vm *vm, World *world)
{
    size_t sources = 0;
    while (embedded_sources[sources].name)
        sources++;
    world->library->compiled = host_allocate_array(vm->heap, sources, sizeof(CompiledModule));
    world->library->natives = host_allocate_array(vm->heap, COUNT_OF(specs), sizeof(Object *));
    for (size_t index = 0; index < COUNT_OF(specs); index++)
        world->library->natives[index] = natives_new(vm, world, specs[index]);
    HELD(name, name_new(vm, "open"));
    if (!vm->rules->open_gives_a_file)
        dict_define(vm, world->builtins, "open", dict_get_name(vm, world->library->natives[find_spec("_io")], name));
}

void modules_free(Library *library)
{
    for (size_t index = 0; library->compiled && embedded_sources[index].name; index++)
        vm_free(library->compiled[index].owner);
}

static const StandIn *stand_in_of(const char *name)
{
    static const StandIn other = {
        .import = "Importing a standard module may take megabytes, which this traced total leaves out."};
    int source = find_source(name);
    return source < 0 ? &other : embedded_sources[source].stand_in;
}

typedef struct Compilation {
    CompiledModule *module;
    const EmbeddedSource *source;
} Compilation;

static void compile_module(void *context)
{
    const Compilation *job = context;
    Vm *vm = job->module->owner;
    Source source = {job->source->text,
                     strlen(job->source->text),
                     1,
                     UNIT_SCRIPT,
                     FUTURE_DIVISION | FUTURE_PRINT_FUNCTION,
                     .library = true,
                     .in_c = job->source->in_c,
                     .entrance = {job->source->stand_in}};
    job->module->code = compile_source(vm, &source, job->source->name);
    if (!job->module->code)
        heap_refuse(vm->heap, REFUSED_UNSUPPORTED, "%s", text_utf8(vm, object_str(vm, vm->exception), NULL));
    builder_settle(vm);
}

/* Borrowed. Compiling it is not charged to the heap that happens to ask first, so that answers stay deterministic. */
static Object *module_code(Vm *vm, int index)
{
    Library *library = vm->world->library;
    CompiledModule *module = &library->compiled[index];
    Refusal failure = {.text = "the server is out of memory"};
    pthread_mutex_lock(&library->lock);
    if (!module->owner)
        module->owner =
            builder_new(vm->world, &library->profile, WORLD_STATIC_BYTES + (uint64_t)index * MODULE_STATIC_BYTES);
    if (module->owner && !module->code &&
        !heap_guard(module->owner->heap, compile_module, &(Compilation){module, &embedded_sources[index]})) {
        failure = module->owner->heap->refusal;
        vm_free(module->owner);
        *module = (CompiledModule){0};
    }
    Object *code = module->code;
    pthread_mutex_unlock(&library->lock);
    if (!code)
        heap_refuse(vm->heap, REFUSED_HOST, "module %s could not be compiled: %s", embedded_sources[index].name,
                    failure.text);
    return code;
}

static bool run_python_part(Vm *vm, Module *module, int source)
{
    if (module->shared && !dict_merge(vm, module->dict, module->shared))
        return false;
    HELD(result, run_code(vm, module_code(vm, source), module->dict, NULL));
    return result != NULL;
}

static bool is_builtins(const Vm *vm, const char *name)
{
    return strcmp(name, vm->rules->builtins_module) == 0;
}

/* Such a module stays empty, so importing it succeeds and using it is refused. */
static bool is_refused(const Vm *vm, const char *name)
{
    if (strcmp(name, "zlib") == 0 || strcmp(name, "gzip") == 0)
        return vm->rules->zlib_is_refused;
    return strcmp(name, "xml.etree.ElementTree") == 0 && vm->rules->xml_is_refused;
}

static bool fill_module(Vm *vm, Module *module, const char *name)
{
    int spec = find_spec(name), source = find_source(name);
    if (is_builtins(vm, name))
        module->shared = vm->world->builtins;
    else if (spec >= 0)
        module->shared = vm->world->library->natives[spec];
    module->values = spec >= 0 ? specs[spec]->values : NULL;
    module->opaque = module->names && !names_next(vm->profile, module->names, &(size_t){0});
    if (!dict_set(vm, module->dict, special_name(vm, SPECIAL_name), module->name))
        return false;
    if (spec >= 0 && specs[spec]->start && !specs[spec]->start(vm, module->dict))
        return false;
    return source < 0 || is_refused(vm, name) || run_python_part(vm, module, source);
}

static Object *load_module(Vm *vm, Object *name, const char *text, const NameList *names)
{
    HELD(dict, text_is(name, "__main__") ? retain(vm, vm->globals) : dict_new(vm));
    HELD(module, module_new(vm, name, dict));
    as_module(module)->names = names;
    if (!dict_set(vm, vm->modules, name, module))
        return NULL;
    if (dict == vm->globals || fill_module(vm, as_module(module), text))
        return take(&module);
    HELD(failure, take(&vm->exception));
    return dict_delete(vm, vm->modules, name) == TRUTH_ERROR ? NULL : raise_instance(vm, failure);
}

bool import_runs_python(const Object *name)
{
    static const char *const native[] = {"gc", "sys", "time", "math", "itertools", "builtins"};
    for (size_t index = 0; index < COUNT_OF(native); index++)
        if (text_is(name, native[index]))
            return false;
    return text_length(name) && text_at(name, 0) != '_';
}

/* What ours allocates says nothing about the real module, so tracemalloc is not shown it. */
Object *standard_load(Vm *vm, Object *name, const NameList *names)
{
    const char *text = text_utf8(vm, name, NULL);
    if (vm->heap->tracing && !vm->heap->tracing->paused && !in_library(vm) && names)
        note_traced_import(vm, stand_in_of(text));
    UNTRACED;
    return load_module(vm, name, text, names);
}

const NameList *standard_names(const Vm *vm, const char *name)
{
    bool is_misnamed = strcmp(name, "builtins") == 0 && !is_builtins(vm, name);
    return is_misnamed ? NULL : names_of(vm->profile, OWNER_MODULE, is_builtins(vm, name) ? "builtins" : name);
}

bool library_has(const char *name)
{
    return find_spec(name) >= 0 || find_source(name) >= 0;
}
