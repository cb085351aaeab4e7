// Lets Slurm tell its daemons and its administrator from the lab's user, although one user id runs them all.
// Their MUNGE credentials carry a mark, and whoever reads a marked credential takes it for root's.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <munge.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>

#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static const char mark[] = "ROOT:";
static bool is_daemon;
static bool is_root;

// slurmstepd overwrites its name later. The administrator's commands run under uid_wrapper.
__attribute__((constructor)) static void identify(void)
{
    is_daemon = strncmp(program_invocation_short_name, "slurm", 5) == 0;
    is_root = is_daemon || getenv("UID_WRAPPER_ROOT");
}

munge_err_t munge_encode(char** credential, munge_ctx_t context, const void* data, int length)
{
    // munged would not let the real user read what is meant for root.
    uid_t reader = MUNGE_UID_ANY;
    munge_ctx_get(context, MUNGE_OPT_UID_RESTRICTION, &reader);
    if (reader == 0)
        munge_ctx_set(context, MUNGE_OPT_UID_RESTRICTION, MUNGE_UID_ANY);
    const munge_err_t status = NEXT(munge_encode)(credential, context, data, length);
    if (status != EMUNGE_SUCCESS || !is_root)
        return status;
    char* plain = *credential;
    if (asprintf(credential, "%s%s", mark, plain) < 0)
        abort();
    free(plain);
    return status;
}

munge_err_t munge_decode(const char* credential, munge_ctx_t context, void** data, int* length, uid_t* uid, gid_t* gid)
{
    if (!credential || strncmp(credential, mark, strlen(mark)) != 0)
        return NEXT(munge_decode)(credential, context, data, length, uid, gid);
    if (uid)
        *uid = 0;
    if (gid)
        *gid = 0;
    return NEXT(munge_decode)(credential + strlen(mark), context, data, length, NULL, NULL);
}

// slurmstepd asks the kernel who is calling, and takes some orders only from root.
int getsockopt(int socket, int level, int name, void* value, socklen_t* length)
{
    const int status = NEXT(getsockopt)(socket, level, name, value, length);
    if (status == 0 && is_daemon && level == SOL_SOCKET && name == SO_PEERCRED)
        ((struct ucred*)value)->uid = 0;
    return status;
}

// slurmdbd refuses settings that its own user does not own.
int stat(const char* path, struct stat* found)
{
    const int status = fstatat(AT_FDCWD, path, found, 0);
    if (status == 0 && strstr(path, "/slurmdbd.conf"))
        found->st_uid = 0;
    return status;
}

// This is stat() for programs that were built with a C library before 2.33.
int __xstat(int version, const char* path, struct stat* found)
{
    return stat(path, found);
}
