// Keeps Slurm's programs on loopback. It is linked into them, not preloaded, so that jobs bind what they ask for.
#define _GNU_SOURCE
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// Slurm has no setting that covers all of its listeners: slurmdbd and srun always take every interface.
int bind(int socket, __CONST_SOCKADDR_ARG address, socklen_t length)
{
    const struct sockaddr* wanted = address.__sockaddr__;
    struct sockaddr_in loopback;
    if (wanted->sa_family == AF_INET && length >= sizeof loopback) {
        memcpy(&loopback, wanted, sizeof loopback);
        loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return (int)syscall(SYS_bind, socket, &loopback, sizeof loopback);
    }
    return (int)syscall(SYS_bind, socket, wanted, length);
}

// Without SLURM_CONF, Slurm asks DNS for a controller. It gets the answer of a network that has none.
int res_nsearch(void* state, const char* name, int class, int type, unsigned char* answer, int size)
{
    h_errno = HOST_NOT_FOUND;
    return -1;
}
