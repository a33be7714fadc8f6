/* The program's own modules, which are files on the heap's disk. */
#include "lib/importing/importing.h"

#include "lang/run/run.h"
#include "lib/modules/sys_values.h"
#include "objects/io/disk/disk.h"
#include "objects/library/placeholder.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/run.h"
#include "objects/trace/untraced.h"

#include <string.h>
#include <unistr.h>

Object *search_path_new(Vm *vm)
{
    disk_of(vm);
    Object *folders[] = {text_new(vm, strcmp(program_filename(vm), "<stdin>") == 0 ? "" : WORKING_FOLDER),
                         text_printf(vm, "/usr/lib/python%d.%d", vm->profile->major, vm->profile->minor)};
    return list_take_items(vm, folders, COUNT_OF(folders));
}

/* Borrowed, or NULL. */
static Object *entry_of(Vm *vm, Object *dict, const char *name)
{
    HELD(key, name_new(vm, name));
    return dict ? dict_get_name(vm, dict, key) : NULL;
}

static Object *global_of(Vm *vm, Object *module, const char *name)
{
    return module && is_exact(module, TYPE_MODULE) ? entry_of(vm, as_module(module)->dict, name) : NULL;
}

static Object *folders_to_search(Vm *vm, Object *package)
{
    Object *folders =
        package ? global_of(vm, package, "__path__") : global_of(vm, entry_of(vm, vm->modules, "sys"), "path");
    if (folders && !is_list(folders) && !is_tuple(folders))
        unsupported(vm->heap, "a search path that is not a list");
    return folders || package ? retain_optional(vm, folders) : search_path_new(vm);
}

static bool has_kind(Vm *vm, const Buffer *path, InodeKind kind)
{
    const Inode *inode = disk_peek(vm, buffer_string(path));
    return inode && inode->kind == kind;
}

/* With a slash at its end, unless it is empty. */
static void append_folder(Vm *vm, const char *folder, Buffer *path)
{
    bool is_here = !*folder || strcmp(folder, ".") == 0;
    if (*folder != '/' && (vm->rules->module_paths_are_absolute || (!*folder && vm->rules->has_namespace_packages))) {
        disk_path_of(vm, disk_of(vm)->working, path);
        buffer_printf(path, "%s%s", is_here ? "" : "/", is_here ? "" : folder);
    } else {
        buffer_append_string(path, folder);
    }
    if (path->length && path->data[path->length - 1] != '/')
        buffer_append_string(path, "/");
}

/* A folder with no __init__.py is noted, and counts only if nothing better follows. */
static void search_folder(Vm *vm, const char *folder, const char *name, Location *location)
{
    SCRATCH(path, vm->heap);
    charge_bytes(vm->heap, strlen(folder) + strlen(name));
    append_folder(vm, folder, &path);
    buffer_append_string(&path, name);
    size_t stem = path.length;
    if (!location->folder && vm->rules->has_namespace_packages && has_kind(vm, &path, INODE_FOLDER))
        location->folder = text_new(vm, path.data);
    static const char *const endings[] = {"/__init__.py", ".py"};
    for (size_t index = 0; index < COUNT_OF(endings) && !location->file; index++) {
        buffer_truncate(&path, stem);
        buffer_append_string(&path, endings[index]);
        if (has_kind(vm, &path, INODE_FILE)) {
            location->file = text_new(vm, path.data);
            replace(vm, &location->folder, index == 0 ? text_from_utf8(vm, path.data, stem) : NULL);
        }
    }
}

bool own_locate(Vm *vm, Object *package, const char *name, Location *location)
{
    *location = (Location){0};
    if (!vm->standard.disk || !*name || strchr(name, '/'))
        return false;
    UNTRACED;
    HELD(folders, folders_to_search(vm, package));
    for (int64_t index = 0; folders && index < sequence_length(folders) && !location->file; index++) {
        charge(vm->heap, 1);
        if (is_string(vm, sequence_items(folders)[index]))
            search_folder(vm, text_utf8(vm, sequence_items(folders)[index], NULL), name, location);
    }
    return location->file || location->folder;
}

void own_forget(Vm *vm, Location *location)
{
    replace(vm, &location->file, NULL);
    replace(vm, &location->folder, NULL);
}

static void define_unknown(Vm *vm, Object *dict, const char *name)
{
    dict_define(vm, dict, name, placeholder_new_measurable(vm, text_printf(vm, "the value of %s", name)));
}

static Object *package_name(Vm *vm, Object *name, const Location *location)
{
    const char *text = text_utf8(vm, name, NULL), *dot = strrchr(text, '.');
    return location->folder ? retain(vm, name) : text_from_utf8(vm, text, dot ? (size_t)(dot - text) : 0);
}

Object *own_prepare(Vm *vm, Object *name, const Location *location)
{
    HELD(dict, dict_new(vm));
    dict_define(vm, dict, "__name__", retain(vm, name));
    dict_define(vm, dict, "__doc__", none(vm));
    dict_define(vm, dict, "__package__", vm->rules->main_has_spec ? package_name(vm, name, location) : none(vm));
    if (vm->rules->main_has_spec) {
        define_unknown(vm, dict, "__loader__");
        define_unknown(vm, dict, "__spec__");
    }
    if (!location->file)
        dict_define(vm, dict, "__file__", none(vm));
    if (location->folder)
        dict_define(vm, dict, "__path__", list_take_items(vm, (Object *[]){retain(vm, location->folder)}, 1));
    if (location->file)
        dict_define(vm, dict, "__file__", retain(vm, location->file));
    if (location->file && vm->rules->scripts_have_cached)
        define_unknown(vm, dict, "__cached__");
    Object *module = module_new(vm, name, dict);
    as_module(module)->is_own = true;
    return module;
}

/* CPython would write a .pyc beside the file, and trust it while the file's size and time, in seconds, are the same. */
static void note_bytecode(Vm *vm, Inode *file, const char *path)
{
    int64_t hash = run_hash(vm, run_of_buffer(&file->contents));
    if (file->was_imported && file->imported_hash != hash)
        note_machine(vm, "A module that is rewritten within a second may be imported from its old bytecode.");
    file->was_imported = true;
    file->imported_hash = hash;
    const char *slash = strrchr(path, '/');
    HELD(name, slash ? text_from_utf8(vm, path, (size_t)(slash + 1 - path)) : text_new(vm, "."));
    Inode *folder = disk_peek(vm, text_utf8(vm, name, NULL));
    if (folder && folder->knowledge == KNOWN_WHOLLY)
        folder->knowledge = KNOWN_PARTLY;
}

/* With each line ending as "\n". */
static void copy_source(Vm *vm, const Buffer *contents, Buffer *text)
{
    const char *bytes = buffer_string(contents);
    charge(vm->heap, (int64_t)contents->length);
    if (u8_check((const uint8_t *)bytes, contents->length) || memchr(bytes, 0, contents->length))
        unsupported(vm->heap, "a module that is not UTF-8 text");
    for (; *bytes; bytes++)
        if (bytes[0] != '\r' || bytes[1] != '\n')
            buffer_append(text, *bytes == '\r' ? "\n" : bytes, 1);
}

static Object *compile_file(Vm *vm, Object *file)
{
    static const StandIn compiler = {.import = "Importing a file compiles it, which this traced total leaves out."};
    static const char mark[] = "\uFEFF";
    if (vm->heap->tracing && !vm->heap->tracing->paused)
        note_traced_import(vm, &compiler);
    UNTRACED;
    const char *path = text_utf8(vm, file, NULL);
    Inode *inode;
    int error = disk_reach_file(vm, path, OPEN_READ, 0, &inode);
    if (!os_succeeded(vm, TYPE_IO_ERROR, error || inode->kind == INODE_FILE ? error : OS_EISDIR, file))
        return NULL;
    SCRATCH(text, vm->heap);
    copy_source(vm, &inode->contents, &text);
    note_bytecode(vm, inode, path);
    size_t start = strncmp(buffer_string(&text), mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    Source source = {
        buffer_string(&text) + start, text.length - start, 1, UNIT_SCRIPT, .marked_utf8 = start, .dynamic = true,
        .is_imported = true};
    vm_keep(vm, retain(vm, file)); /* a code object only points to its filename */
    return compile_source(vm, &source, path);
}

bool own_execute(Vm *vm, Object *module, Object *file)
{
    check_stack(vm->heap);
    HELD(code, compile_file(vm, file));
    HELD(globals, retain(vm, as_module(module)->dict));
    if (code && !entry_of(vm, globals, "__builtins__"))
        define_unknown(vm, globals, "__builtins__");
    heap_unsettle(vm->heap);
    HELD(result, code ? run_code(vm, code, globals, NULL) : NULL);
    heap_unsettle(vm->heap);
    return result != NULL;
}

Object *own_load(Vm *vm, Object *name, const Location *location)
{
    HELD(module, own_prepare(vm, name, location));
    if (!dict_set(vm, vm->modules, name, module))
        return NULL;
    as_module(module)->is_initializing = true;
    HELD(failure, !location->file || own_execute(vm, module, location->file) ? NULL : take(&vm->exception));
    as_module(module)->is_initializing = false;
    if (!failure) /* It may have put something else in its place. */
        return object_get_item(vm, vm->modules, name);
    if (dict_delete(vm, vm->modules, name) != TRUTH_ERROR)
        vm->exception = take(&failure);
    return NULL;
}
