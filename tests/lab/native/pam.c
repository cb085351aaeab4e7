// Lets an unprivileged sshd ask for the lab's password and code through real PAM, without reading /etc/pam.d.
#include <security/pam_appl.h>
#include <security/pam_ext.h>
#include <security/pam_modules.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Takes effect when preloaded into sshd.
int pam_start(const char* service, const char* user, const struct pam_conv* conversation, pam_handle_t** handle)
{
    const char* folder = getenv("LAB_PAM_FOLDER");
    return folder ? pam_start_confdir("pam.conf", user, conversation, folder, handle) : PAM_ABORT;
}

// Stands for the user's phone: the approval is a file beside the code's.
static int awaitApproval(pam_handle_t* handle, const char* codePath)
{
    char approval[256];
    snprintf(approval, sizeof approval, "%s.approved", codePath);
    pam_info(handle, "Pushed a login request to your device...");
    while (unlink(approval) != 0)
        usleep(100000);
    return PAM_SUCCESS;
}

static int ask(pam_handle_t* handle, const char* prompt, const char* answerPath)
{
    char expected[128];
    FILE* file = fopen(answerPath, "r");
    if (!file)
        return PAM_AUTHINFO_UNAVAIL;
    expected[fread(expected, 1, sizeof expected - 1, file)] = '\0';
    fclose(file);

    char* answer = NULL;
    const int asked = pam_prompt(handle, PAM_PROMPT_ECHO_OFF, &answer, "%s", prompt);
    const int right = asked == PAM_SUCCESS && answer && *expected && strcmp(answer, expected) == 0;
    const int wantsPush = asked == PAM_SUCCESS && answer && strcmp(answer, "push") == 0;
    free(answer);
    if (wantsPush)
        return awaitApproval(handle, answerPath);
    return right ? PAM_SUCCESS : PAM_AUTH_ERR;
}

// The module's arguments are the password's file and the code's file. The code is asked for after a key.
int pam_sm_authenticate(pam_handle_t* handle, int flags, int argc, const char** argv)
{
    if (argc != 2)
        return PAM_SERVICE_ERR;
    const char* passed = pam_getenv(handle, "SSH_AUTH_INFO_0");
    if (passed && strstr(passed, "publickey"))
        return ask(handle, "Verification code: ", argv[1]);
    return ask(handle, "Password: ", argv[0]);
}

int pam_sm_setcred(pam_handle_t* handle, int flags, int argc, const char** argv)
{
    return PAM_SUCCESS;
}

int pam_sm_acct_mgmt(pam_handle_t* handle, int flags, int argc, const char** argv)
{
    return PAM_SUCCESS;
}

int pam_sm_open_session(pam_handle_t* handle, int flags, int argc, const char** argv)
{
    return PAM_SUCCESS;
}

int pam_sm_close_session(pam_handle_t* handle, int flags, int argc, const char** argv)
{
    return PAM_SUCCESS;
}
