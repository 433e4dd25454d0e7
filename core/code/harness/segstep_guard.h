/* Ends the process at a system call that would change a file, start a program or make a connection. On Windows the
 * first two fail instead, and the last is let through. */
#ifndef SEGSTEP_GUARD_H
#define SEGSTEP_GUARD_H

#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

#if __has_include(<linux/seccomp.h>)
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define UNLESS(test, value, rules_skipped) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, 0, rules_skipped)
#define ALLOW BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define TRAP BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP)
#define REFUSE(call) UNLESS(BPF_JEQ, SYS_##call, 1), TRAP
#define REFUSE_TO_WRITE(call, flags) \
    UNLESS(BPF_JEQ, SYS_##call, 4), LOAD(flags), UNLESS(BPF_JSET, O_WRONLY | O_RDWR | O_CREAT | O_TRUNC, 1), TRAP, ALLOW

static int install_filter(void) {
    /* clang-format off */
    static struct sock_filter rules[] = {
        LOAD(nr),
        REFUSE_TO_WRITE(openat, args[2]), REFUSE(unlinkat), REFUSE(renameat2), REFUSE(mkdirat), REFUSE(linkat),
        REFUSE(symlinkat), REFUSE(fchmodat), REFUSE(truncate), REFUSE(execve), REFUSE(execveat), REFUSE(socket),
#ifdef SYS_renameat /* newer processors do without these older calls */
        REFUSE(renameat),
#endif
#ifdef SYS_open
        REFUSE_TO_WRITE(open, args[1]), REFUSE(creat), REFUSE(unlink), REFUSE(rmdir), REFUSE(rename), REFUSE(mkdir),
        REFUSE(link), REFUSE(symlink), REFUSE(chmod),
#endif
        ALLOW};
    /* clang-format on */
    const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    return prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
           prctl(PR_SET_SECCOMP, (long)SECCOMP_MODE_FILTER, &filter) == 0;
}
#elif defined _WIN32
#include <windows.h>

/* A process of low integrity cannot write the user's files, and one that is alone in its job can start no other. */
static int install_filter(void) {
    SID low = {SID_REVISION, 1, {SECURITY_MANDATORY_LABEL_AUTHORITY}, {SECURITY_MANDATORY_LOW_RID}};
    TOKEN_MANDATORY_LABEL label = {{&low, SE_GROUP_INTEGRITY}};
    JOBOBJECT_BASIC_LIMIT_INFORMATION limits = {.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS, .ActiveProcessLimit = 1};
    HANDLE job = CreateJobObjectW(NULL, NULL), token = NULL;
    return SetInformationJobObject(job, JobObjectBasicLimitInformation, &limits, sizeof limits) &&
           AssignProcessToJobObject(job, GetCurrentProcess()) &&
           OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &token) &&
           SetTokenInformation(token, TokenIntegrityLevel, &label, sizeof label + sizeof low);
}
#else
static int install_filter(void) {
    return 0;
}
#endif

static void leave_saying(const char* reason, size_t size) {
    (void)!write(STDERR_FILENO, reason, size);
    _exit(1);
}

#ifdef SIGSYS
static void leave_as_harmful(int signal_number) {
    static const char reason[] = "\nit reaches outside its process, so it is called only if you name it\n";
    (void)signal_number;
    leave_saying(reason, sizeof reason - 1);
}
#endif

/* This cannot be undone. Where it cannot be done, the process ends. */
static void refuse_harm_from_now_on(void) {
    static const char reason[] = "this system cannot keep it from writing files, so it is called only if you name it\n";
    static int is_guarded;
#ifdef SIGSYS
    signal(SIGSYS, leave_as_harmful);
#endif
    if (!is_guarded && !install_filter()) leave_saying(reason, sizeof reason - 1);
    is_guarded = 1;
}

#endif
