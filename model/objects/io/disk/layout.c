/* What is on a disk before the program starts. */
#include "objects/io/disk/disk.h"

#include <string.h>

static Inode *add(Vm *vm, Disk *disk, Inode *folder, const char *name, InodeKind kind, Knowledge knowledge)
{
    Inode *inode = inode_new(vm, disk, kind);
    inode->knowledge = knowledge;
    inode->is_machines = true;
    folder_add(vm, folder, name, strlen(name), inode);
    return inode;
}

static Inode *add_standard(Vm *vm, Disk *disk, Inode *devices, const char *name, InodeKind kind)
{
    Inode *inode = add(vm, disk, devices, name, kind, KNOWN_WHOLLY);
    inode->holders++;
    *BUFFER_PUSH(&disk->descriptors, OpenFile) = (OpenFile){inode, 0, kind == INODE_INPUT ? OPEN_READ : OPEN_WRITE};
    return inode;
}

static void add_devices(Vm *vm, Disk *disk)
{
    Inode *devices = add(vm, disk, disk->root, "dev", INODE_FOLDER, KNOWN_NOT);
    add(vm, disk, devices, "null", INODE_NULL, KNOWN_WHOLLY);
    add(vm, disk, devices, "zero", INODE_ZERO, KNOWN_WHOLLY);
    disk->input = add_standard(vm, disk, devices, "stdin", INODE_INPUT);
    add_standard(vm, disk, devices, "stdout", INODE_OUTPUT);
    add_standard(vm, disk, devices, "stderr", INODE_ERRORS);
}

Disk *disk_of(Vm *vm)
{
    if (vm->standard.disk)
        return vm->standard.disk;
    Disk *disk = host_allocate_array(vm->heap, 1, sizeof *disk);
    disk->descriptors.heap = vm->heap;
    disk->root = inode_new(vm, disk, INODE_FOLDER);
    disk->root->parent = disk->root;
    disk->root->knowledge = KNOWN_PARTLY;
    disk->root->is_machines = true;
    add_devices(vm, disk);
    add(vm, disk, disk->root, "tmp", INODE_FOLDER, KNOWN_PARTLY);
    Inode *homes = add(vm, disk, disk->root, "home", INODE_FOLDER, KNOWN_NOT);
    Inode *home = add(vm, disk, homes, "pymemd", INODE_FOLDER, KNOWN_NOT);
    disk->working = add(vm, disk, home, "work", INODE_FOLDER, KNOWN_PARTLY);
    disk->working->holders++;
    return vm->standard.disk = disk;
}

int disk_give(Vm *vm, const char *name, const char *bytes, size_t count)
{
    SCRATCH(path, vm->heap);
    buffer_append_string(&path, WORKING_FOLDER "/");
    for (const char *slash; (slash = strchr(name, '/')); name = slash + 1) {
        buffer_append(&path, name, (size_t)(slash + 1 - name));
        int error = disk_make_folder(vm, path.data, 0777);
        if (error && error != OS_EEXIST)
            return error;
    }
    buffer_append_string(&path, name);
    Inode *file;
    int error = disk_reach_file(vm, path.data, OPEN_WRITE | OPEN_CREATE | OPEN_TRUNCATE, 0666, &file);
    if (error)
        return error;
    charge_bytes(vm->heap, count);
    buffer_append(&file->contents, bytes, count);
    return 0;
}

void disk_give_input(Vm *vm, const char *bytes, size_t count)
{
    Disk *disk = disk_of(vm);
    disk->has_input = true;
    charge_bytes(vm->heap, count);
    buffer_append(&disk->input->contents, bytes, count);
}
