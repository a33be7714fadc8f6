/* From a dotted name to its module. */
#include "lib/importing/importing.h"

#include "objects/class/class.h"
#include "objects/class/lifetime.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

#include <string.h>

/* One part of a dotted name. */
typedef struct Request {
    Object *name;     /* up to and with this part */
    Object *package;  /* what the parts before it gave, or NULL */
    const char *part; /* at the end of `name` */
    const char *rest; /* this part and those after it */
} Request;

/* Borrowed, or NULL. */
static Object *global_named(Vm *vm, Object *globals, const char *name)
{
    HELD(key, name_new(vm, name));
    return dict_get_name(vm, globals, key);
}

static bool is_package(Vm *vm, Object *object)
{
    if (!is_exact(object, TYPE_MODULE))
        return false;
    HELD(key, name_new(vm, "__path__"));
    return dict_get_name(vm, as_module(object)->dict, key) || module_really_has(vm, as_module(object), key);
}

static void *raise_missing(Vm *vm, const Request *request)
{
    const char *name = text_utf8(vm, request->name, NULL);
    if (!request->package)
        raise_caveat(vm->heap, "installation",
                     "Only the standard library is simulated, as if no other package were installed.");
    if (!vm->rules->import_errors_quote_names)
        return raise_error(vm, TYPE_IMPORT_ERROR, "No module named %s", request->rest);
    if (request->package && !is_package(vm, request->package))
        raise_error(vm, TYPE_MODULE_NOT_FOUND_ERROR, "No module named '%s'; '%.*s' is not a package", name,
                    (int)(request->part - name - 1), name);
    else
        raise_error(vm, TYPE_MODULE_NOT_FOUND_ERROR, "No module named '%s'", name);
    return describe_import_error(vm, request->name, NULL);
}

static void *raise_halted(Vm *vm, const Request *request)
{
    if (!vm->rules->import_errors_quote_names)
        return raise_missing(vm, request);
    raise_error(vm, TYPE_MODULE_NOT_FOUND_ERROR, "import of %s halted; None in sys.modules",
                text_utf8(vm, request->name, NULL));
    return describe_import_error(vm, request->name, NULL);
}

/* Whether it wins depends on what is built in or already imported, and the real library may import it too. */
static void refuse_if_hidden(Vm *vm, const Request *request)
{
    Location location;
    if (request->package || in_library(vm) || !own_locate(vm, NULL, request->part, &location))
        return;
    if (location.file)
        unsupported(vm->heap, "a file that hides the standard module %s", request->part);
    own_forget(vm, &location);
}

static Object *load_standard(Vm *vm, const Request *request, const NameList *names)
{
    bool allocates = names && !in_library(vm) && import_runs_python(request->name);
    if (allocates)
        collector_before_import(vm);
    trace_mute(vm, 1);
    Object *module = standard_load(vm, request->name, names);
    if (module && request->package && is_exact(request->package, TYPE_MODULE))
        dict_define(vm, as_module(request->package)->dict, request->part, retain(vm, module));
    trace_mute(vm, -1);
    heap_unsettle(vm->heap);
    if (allocates)
        collector_after_import(vm);
    return module;
}

static Object *load_own(Vm *vm, const Request *request)
{
    Location location;
    if (!own_locate(vm, request->package, request->part, &location))
        return raise_missing(vm, request);
    collector_before_import(vm);
    HELD(module, own_load(vm, request->name, &location));
    collector_after_import(vm);
    own_forget(vm, &location);
    HELD(part, name_new(vm, request->part));
    return module && (!request->package || object_set_attribute(vm, request->package, part, module)) ? take(&module)
                                                                                                     : NULL;
}

static Object *import_part(Vm *vm, const Request *request)
{
    const char *text = text_utf8(vm, request->name, NULL);
    const NameList *names = standard_names(vm, text);
    Object *package = request->package;
    if (!names && package && is_exact(package, TYPE_MODULE) && as_module(package)->opaque)
        names = as_module(package)->names;
    bool is_ours = library_has(text);
    if (names || is_ours)
        refuse_if_hidden(vm, request);
    if (is_ours && !names && !in_library(vm))
        return raise_missing(vm, request);
    Object *loaded = dict_get(vm, vm->modules, request->name);
    if (loaded || vm->exception)
        return loaded && is_none(loaded) ? raise_halted(vm, request) : retain_optional(vm, loaded);
    return names || is_ours || strcmp(text, "__main__") == 0 ? load_standard(vm, request, names)
                                                             : load_own(vm, request);
}

static Object *import_absolute(Vm *vm, Object *name)
{
    const char *text = text_utf8(vm, name, NULL);
    if (!*text)
        return raise_error(vm, TYPE_VALUE_ERROR, "Empty module name");
    HELD(module, NULL);
    for (const char *rest = text;; rest++) {
        const char *end = rest + strcspn(rest, ".");
        HELD(so_far, *end ? name_from_utf8(vm, text, (size_t)(end - text)) : retain(vm, name));
        charge_bytes(vm->heap, (size_t)(end - text));
        replace(vm, &module,
                import_part(vm, &(Request){so_far, module, text_utf8(vm, so_far, NULL) + (rest - text), rest}));
        if (!module || !*end)
            return take(&module);
        rest = end;
    }
}

static void *raise_unresolved(Vm *vm, bool is_import_error, const char *message)
{
    raise_error(vm, is_import_error ? TYPE_IMPORT_ERROR : TYPE_VALUE_ERROR, "%s", message);
    return is_import_error ? describe_import_error(vm, vm->world->none, NULL) : NULL;
}

Object *import_resolve(Vm *vm, Object *name, const char *package)
{
    const char *text = text_utf8(vm, name, NULL);
    size_t dots = strspn(text, "."), length = strlen(package);
    const Rules *rules = vm->rules;
    if (!dots)
        return retain(vm, name);
    if (!length)
        return raise_unresolved(vm, rules->import_errors_quote_names, rules->no_package_error);
    charge_bytes(vm->heap, length + dots);
    for (size_t level = 1; level < dots && length; level++)
        while (--length && package[length] != '.')
            continue;
    if (!length)
        return raise_unresolved(vm, rules->climbing_too_far_is_an_import_error, rules->climbing_too_far_error);
    return text_printf(vm, "%.*s%s%s", (int)length, package, text[dots] ? "." : "", text + dots);
}

/* Of the code that is running; "" outside any. */
static Object *current_package(Vm *vm)
{
    Object *globals = current_globals(vm);
    Object *package = global_named(vm, globals, "__package__"), *name = global_named(vm, globals, "__name__");
    if (package && is_string(vm, package))
        return retain(vm, package);
    const char *text = name && is_string(vm, name) ? text_utf8(vm, name, NULL) : "", *dot = strrchr(text, '.');
    return global_named(vm, globals, "__path__") ? text_new(vm, text)
                                                 : text_from_utf8(vm, text, dot ? (size_t)(dot - text) : 0);
}

/* 2.x: a module in a package finds its neighbours by their plain names. NULL if this is not one. */
static Object *neighbour_name(Vm *vm, const char *name)
{
    if (!vm->rules->imports_try_own_package_first || !vm->standard.disk || in_library(vm) ||
        global_named(vm, current_globals(vm), "absolute_import"))
        return NULL;
    HELD(package_name, current_package(vm));
    HELD(first, text_from_utf8(vm, name, strcspn(name, ".")));
    Object *package = dict_get_name(vm, vm->modules, package_name);
    Location location;
    if (!package || !own_locate(vm, package, text_utf8(vm, first, NULL), &location))
        return NULL;
    own_forget(vm, &location);
    return text_printf(vm, "%s.%s", text_utf8(vm, package_name, NULL), name);
}

Object *import_module(Vm *vm, Object *name)
{
    if (!vm->modules) {
        trace_mute(vm, 1);
        vm->modules = dict_new(vm);
        trace_mute(vm, -1);
    }
    const char *text = text_utf8(vm, name, NULL);
    HELD(package, *text == '.' ? current_package(vm) : NULL);
    HELD(absolute, package ? import_resolve(vm, name, text_utf8(vm, package, NULL)) : neighbour_name(vm, text));
    return vm->exception ? NULL : import_absolute(vm, absolute ? absolute : name);
}
