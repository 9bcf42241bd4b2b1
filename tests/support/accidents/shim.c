// Preloaded into DVC and its stage. It counts moves: changes to files under $DISK, and lines
// written to $WITNESS. At move $AT, $ACCIDENT happens: `stage`, `dvc`, or `full`.
// A full disk refuses to let a file grow, except into the room that has been freed since.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define BLOCKS(bytes) (((long)(bytes) + 4095) / 4096)

static struct { long moves, struck, full, room; char last[4064]; } *state;  // in the file $STATE
static char disk[4096], witness[4096], only[256], accident[16];
static long at;
static int in_stage, counted;

__attribute__((constructor)) static void start(void) {
    strcpy(disk, getenv("DISK")), strcpy(witness, getenv("WITNESS"));
    strcpy(only, getenv("ONLY")), strcpy(accident, getenv("ACCIDENT"));
    at = atol(getenv("AT")), in_stage = !!getenv("DVC_STAGE");
    counted = in_stage == !strcmp(getenv("MOVER"), "stage");
    int file = open(getenv("STATE"), O_RDWR);
    state = mmap(0, sizeof *state, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
}

static int on_disk(const char *path) { return state && !strncmp(path, disk, strlen(disk)); }

// Only those of the $MOVER count, `dvc` or `stage`, and only on paths that hold the text $ONLY.
static void move(const char *path) {
    if (state->struck || !counted || !strstr(path, only)) return;
    snprintf(state->last, sizeof state->last, "%s", path);
    if (__sync_add_and_fetch(&state->moves, 1) != at) return;
    state->struck = 1;
    if (!strcmp(accident, "full")) state->full = 1;
    else kill(in_stage && !strcmp(accident, "dvc") ? getppid() : getpid(), SIGKILL);
}

static char *path_of(int file, char *path) {
    char link[32];
    sprintf(link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, path, 4095);
    path[length < 0 ? 0 : length] = 0;
    return path;
}

static int refused(int file, size_t bytes, off_t offset) {
    static long small;
    char path[4096];
    struct stat now;
    if (!state || fstat(file, &now) || !S_ISREG(now.st_mode)) return 0;
    if (!strcmp(path_of(file, path), witness)) move(path);
    if (!on_disk(path)) return 0;
    if (offset < 0 || small++ % 100 == 0) move(path);  // SQLite's pages would outnumber the rest
    if (offset < 0) offset = fcntl(file, F_GETFL) & O_APPEND ? now.st_size : lseek(file, 0, SEEK_CUR);
    int hollow = now.st_blocks * 512 < now.st_size;  // safetensors sets a file's size first
    long more = hollow ? BLOCKS(bytes) : BLOCKS(offset + bytes) - BLOCKS(now.st_size);
    if (!state->full || more <= 0) return 0;
    if (more > state->room) return errno = ENOSPC;
    state->room -= more;
    return 0;
}

static void freeing(const char *name, off_t keep) {
    char path[4096];
    struct stat now;
    if (state && state->full && !stat(name, &now) && now.st_nlink <= 1 && now.st_size > keep)
        if (!now.st_nlink || (realpath(name, path) && on_disk(path)))
            state->room += BLOCKS(now.st_size) - BLOCKS(keep);
}

static void changing(const char *name) {
    char path[4096];
    if (state && realpath(name, path) && on_disk(path) && !strstr(path, "-journal")) move(path);
}

ssize_t write(int file, const void *data, size_t bytes) {
    return refused(file, bytes, -1) ? -1 : REAL(write)(file, data, bytes);
}

ssize_t pwrite64(int file, const void *data, size_t bytes, off64_t offset) {
    return refused(file, bytes, offset) ? -1 : REAL(pwrite64)(file, data, bytes, offset);
}

ssize_t sendfile64(int file, int source, off64_t *offset, size_t bytes) {
    struct stat whole;
    fstat(source, &whole);
    size_t left = whole.st_size - (offset ? *offset : 0);
    return refused(file, left < bytes ? left : bytes, -1) ? -1 : REAL(sendfile64)(file, source, offset, bytes);
}

int open64(const char *name, int flags, ...) {
    __builtin_va_list rest;
    __builtin_va_start(rest, flags);
    if (flags & O_TRUNC) freeing(name, 0);
    return REAL(open64)(name, flags, __builtin_va_arg(rest, int));
}

int ftruncate64(int file, off64_t length) {
    char link[32];
    sprintf(link, "/proc/self/fd/%d", file);
    freeing(link, length);
    return REAL(ftruncate64)(file, length);
}

int statvfs64(const char *name, struct statvfs64 *found) {
    char path[4096];
    int failed = REAL(statvfs64)(name, found);
    if (!failed && realpath(name, path) && on_disk(path) && state->full)
        found->f_bavail = state->room * 4096 / found->f_frsize;
    return failed;
}

int unlink(const char *name) {
    changing(name), freeing(name, 0);
    return REAL(unlink)(name);
}

int rename(const char *old, const char *new) {
    changing(old), freeing(new, 0);
    return REAL(rename)(old, new);
}
