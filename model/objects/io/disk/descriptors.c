/* Open files, and the bytes that pass through them. */
#include "objects/io/disk/disk.h"

#include "objects/function/stream.h"

#include <string.h>

enum { USUAL_DESCRIPTOR_LIMIT = 1024, STEPS_A_CALL = 20 };
enum { FROM_START, FROM_HERE, FROM_END };

static OpenFile *open_files(const Disk *disk)
{
    return BUFFER_ITEMS(&disk->descriptors, OpenFile);
}

static size_t claim_descriptor(Vm *vm, Disk *disk)
{
    size_t count = BUFFER_COUNT(&disk->descriptors, OpenFile);
    for (; disk->lowest_free < count && open_files(disk)[disk->lowest_free].inode; disk->lowest_free++)
        charge(vm->heap, 1);
    if (disk->lowest_free == count)
        BUFFER_PUSH(&disk->descriptors, OpenFile);
    if (disk->lowest_free >= USUAL_DESCRIPTOR_LIMIT)
        note_machine(vm, "Over 1,024 files are open, which many machines do not allow.");
    return disk->lowest_free;
}

int descriptor_open(Vm *vm, const char *path, int flags, int permissions)
{
    Inode *inode;
    int error = disk_reach_file(vm, path, flags, permissions, &inode);
    if (error)
        return -error;
    Disk *disk = disk_of(vm);
    size_t descriptor = claim_descriptor(vm, disk);
    inode->holders++;
    open_files(disk)[descriptor] = (OpenFile){inode, 0, flags};
    return (int)descriptor;
}

OpenFile *descriptor_find(Vm *vm, int64_t descriptor)
{
    const Disk *disk = disk_of(vm);
    charge(vm->heap, STEPS_A_CALL);
    bool exists = (uint64_t)descriptor < BUFFER_COUNT(&disk->descriptors, OpenFile);
    return exists && open_files(disk)[descriptor].inode ? &open_files(disk)[descriptor] : NULL;
}

int descriptor_close(Vm *vm, int64_t descriptor)
{
    OpenFile *file = descriptor_find(vm, descriptor);
    if (!file)
        return OS_EBADF;
    if (descriptor == STANDARD_OUTPUT || descriptor == STANDARD_ERRORS)
        vm->standard.is_diverted[descriptor] = true;
    inode_release(vm, file->inode);
    file->inode = NULL;
    disk_of(vm)->lowest_free = (size_t)smaller((int64_t)disk_of(vm)->lowest_free, descriptor);
    return 0;
}

static void resize(Vm *vm, Inode *inode, int64_t size)
{
    int64_t added = size - (int64_t)inode->contents.length;
    if (added > 0) {
        charge(vm->heap, added / 16);
        buffer_extend(&inode->contents, (size_t)added);
    } else if (added < 0) {
        buffer_truncate(&inode->contents, (size_t)size);
    }
}

/* All who read standard input share one place in it, as in a pipe. */
static int64_t *position_of(Vm *vm, OpenFile *file)
{
    return file->inode->kind == INODE_INPUT ? &disk_of(vm)->input_position : &file->position;
}

int descriptor_peek(Vm *vm, int64_t descriptor, int64_t most, const char **bytes, int64_t *count)
{
    OpenFile *file = descriptor_find(vm, descriptor);
    if (!file || (file->flags & OPEN_ACCESS) == OPEN_WRITE)
        return OS_EBADF;
    Inode *inode = file->inode;
    if (inode->kind == INODE_FOLDER)
        return OS_EISDIR;
    if (inode->kind == INODE_INPUT && !disk_of(vm)->has_input)
        note_machine(vm, "No `stdin` was given, so the program finds its input empty.");
    if (inode->kind == INODE_ZERO)
        resize(vm, inode, larger(most, (int64_t)inode->contents.length));
    int64_t size = (int64_t)inode->contents.length;
    int64_t start = inode->kind == INODE_ZERO ? 0 : smaller(*position_of(vm, file), size);
    *bytes = buffer_string(&inode->contents) + start;
    *count = smaller(most, size - start);
    return 0;
}

int descriptor_read(Vm *vm, int64_t descriptor, int64_t most, const char **bytes, int64_t *count)
{
    int error = descriptor_peek(vm, descriptor, most, bytes, count);
    if (!error)
        *position_of(vm, &open_files(disk_of(vm))[descriptor]) += *count;
    return error;
}

int descriptor_write(Vm *vm, int64_t descriptor, const void *bytes, int64_t count)
{
    OpenFile *file = descriptor_find(vm, descriptor);
    if (!file || (file->flags & OPEN_ACCESS) == OPEN_READ)
        return OS_EBADF;
    Inode *inode = file->inode;
    if (inode->kind == INODE_OUTPUT || inode->kind == INODE_ERRORS)
        emit_beneath_stream(vm, inode->kind == INODE_ERRORS, bytes, (size_t)count);
    if (inode->kind != INODE_FILE || !count)
        return 0;
    if (file->flags & OPEN_APPEND)
        file->position = (int64_t)inode->contents.length;
    if (file->position > INT64_MAX - count)
        return OS_EFBIG;
    resize(vm, inode, larger(file->position + count, (int64_t)inode->contents.length));
    charge_bytes(vm->heap, (size_t)count / 2);
    memcpy(inode->contents.data + file->position, bytes, (size_t)count);
    file->position += count;
    return 0;
}

int descriptor_seek(Vm *vm, int64_t descriptor, int64_t offset, int64_t whence, int64_t *position)
{
    OpenFile *file = descriptor_find(vm, descriptor);
    if (!file || file->inode->kind >= INODE_INPUT)
        return file ? OS_ESPIPE : OS_EBADF;
    if (whence == FROM_END + 1 || whence == FROM_END + 2)
        unsupported(vm->heap, "seeking data or a hole");
    int64_t base = whence == FROM_HERE  ? file->position
                   : whence == FROM_END ? (int64_t)file->inode->contents.length
                                        : 0;
    if (whence < FROM_START || whence > FROM_END || __builtin_add_overflow(base, offset, position) || *position < 0)
        return OS_EINVAL;
    *position = file->position = file->inode->kind == INODE_FILE ? *position : 0;
    return 0;
}

int descriptor_truncate(Vm *vm, int64_t descriptor, int64_t size)
{
    OpenFile *file = descriptor_find(vm, descriptor);
    if (!file)
        return OS_EBADF;
    if (size < 0 || file->inode->kind != INODE_FILE || (file->flags & OPEN_ACCESS) == OPEN_READ)
        return OS_EINVAL;
    resize(vm, file->inode, size);
    return 0;
}

bool descriptor_is_terminal(Vm *vm, int64_t descriptor)
{
    const OpenFile *file = descriptor_find(vm, descriptor);
    if (file && file->inode->kind >= INODE_INPUT)
        note_machine(vm, "The standard streams are taken to be pipes, and may really be terminals.");
    return false;
}
