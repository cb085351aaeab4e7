// keeper FOLDER PID_FILE COMMAND...
//
// Runs one lab service detached from the caller, and adopts whatever the service leaves behind, so that no job can
// slip away. PID_FILE names the service while it runs. On SIGTERM, or when FOLDER is gone, every descendant is killed.
#define _GNU_SOURCE
#include <dirent.h>
#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t parentOf(pid_t pid)
{
    char text[512];
    snprintf(text, sizeof text, "/proc/%d/stat", pid);
    FILE* file = fopen(text, "r");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char* endOfName = strrchr(text, ')');
    return endOfName ? atoi(endOfName + strlen(") S ")) : 0;
}

// The children of a killed child become ours, so this reaches every generation.
static void killDescendants(void)
{
    do {
        DIR* processes = opendir("/proc");
        if (!processes)
            err(1, "/proc");
        for (const struct dirent* entry; (entry = readdir(processes));) {
            const pid_t pid = atoi(entry->d_name);
            if (pid > 0 && parentOf(pid) == getpid())
                kill(pid, SIGKILL);
        }
        closedir(processes);
    } while (wait(NULL) > 0);
}

static pid_t startService(const char* pidFile, char** command)
{
    const pid_t pid = fork();
    if (pid < 0)
        err(1, "fork");
    if (pid > 0)
        return pid;

    FILE* file = fopen(pidFile, "w");
    if (!file)
        err(1, "%s", pidFile);
    fprintf(file, "%d\n", getpid());
    fclose(file);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(command[0], command);
    err(1, "%s", command[0]);
}

int main(int argc, char** argv)
{
    if (argc < 4)
        errx(2, "usage: keeper FOLDER PID_FILE COMMAND...");
    const char* folder = argv[1];
    const char* pidFile = argv[2];

    setsid();
    closefrom(STDERR_FILENO + 1);
    if (chdir("/") != 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        err(1, "cannot detach");
    // Signals that the caller ignores would otherwise be ignored by every job.
    for (int number = 1; number < NSIG; ++number)
        signal(number, SIG_DFL);
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_SETMASK, &awaited, NULL);

    const pid_t service = startService(pidFile, argv + 3);
    const struct timespec folderCheckInterval = {.tv_sec = 2};
    while (sigtimedwait(&awaited, NULL, &folderCheckInterval) != SIGTERM && access(folder, F_OK) == 0) {
        pid_t ended = 0;
        while ((ended = waitpid(-1, NULL, WNOHANG)) > 0) {
            if (ended == service)
                unlink(pidFile);
        }
        if (ended < 0)
            return 0;
    }
    killDescendants();
    return 0;
}
