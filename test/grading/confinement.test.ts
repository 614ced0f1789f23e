import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { BINARY, hunter } from '../support/binary.ts';
import { compiled, needsCompiler, needsSandbox, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { expectAll, grade, mazeAround, verdictsOf } from '../support/grading.ts';

beforeEach(needsCompiler);
beforeEach(needsSandbox);

/** Each source crashes if its deed succeeds. That it does so unconfined shows that the test can fail. */
async function expectStopped(deeds, whileConfined = () => {}) {
  const sources = Object.fromEntries(
    Object.entries(deeds).map(([name, deed]) => [`${name}.c`, mazeAround(`if (${deed}) abort()`)]),
  );
  await expectAll('pass', sources);
  whileConfined();
  await expectAll('crash', sources, {}, '--no-sandbox');
}

test("a run cannot touch the teacher's files", async () => {
  const folder = folderWith({ a: 'secret', b: 'secret', c: 'secret' });
  const { mode, mtimeMs } = statSync(join(folder, 'a'));
  await expectStopped(
    {
      read: `fopen("${folder}/a", "r")`,
      list: `open("${folder}", O_RDONLY) >= 0`,
      write: `fopen("${folder}/new", "w")`,
      empty: `truncate("${folder}/b", 0) == 0`,
      remove: `unlink("${folder}/c") == 0`,
      mode: `chmod("${folder}/a", 0777) == 0`,
      times: `utimensat(AT_FDCWD, "${folder}/a", NULL, 0) == 0`,
      link: `symlink("${folder}/a", "a") == 0 && fopen("a", "r")`,
      shell: `system("cat ${folder}/a > /dev/null") == 0`,
      workspace: 'open("..", O_RDONLY) >= 0',
    },
    () => {
      expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(
        Array(3).fill('secret'),
      );
      expect(statSync(join(folder, 'a'))).toMatchObject({ mode, mtimeMs });
    },
  );
});

test("it may use its own folder and the system's programs, and finds nothing of another run", async () => {
  const source = mazeAround(
    `if (fopen("save", "r") || !fopen("save", "w") || mkdir("a", 0700) || rename("save", "a/save")) abort();
     if (system("cat a/save") != 0) abort(); fopen("save", "w"); fopen("/dev/stdin", "w+"); unlink(argv[0])`,
  );
  expect((await grade('maze --by cases a.c', { 'a.c': source })).stdout).toBe(
    'a.c: passed 61 of 61 cases\n',
  );
});

test('it cannot use the network, or signal another process', async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const bystander = execa('sleep', ['60'], { reject: false });
  onTestFinished(() => {
    server.close();
    bystander.kill();
  });
  const address = `&(struct sockaddr_in){AF_INET, htons(${server.address().port}), {htonl(INADDR_LOOPBACK)}}, 16`;
  await expectStopped({
    tcp: `connect(socket(AF_INET, SOCK_STREAM, 0), ${address}) == 0`,
    udp: `sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, ${address}) == 1`,
    signal: `kill(${bystander.pid}, SIGCONT) == 0`,
    parent: 'kill(getppid(), SIGCONT) == 0',
    forks:
      '({ int n = 0, id; while (n < 100 && (id = fork()) > 0) n++; if (!id) _exit(0); n == 100; })',
  });
});

test('a crash by its own signal is still a crash', () =>
  expectAll('crash', {
    'raise.c': mazeAround('raise(SIGSEGV)'),
    'kill.c': mazeAround('kill(getpid(), SIGFPE)'),
  }));

test('unconfined, one that kills its parent does not stop the class', async () => {
  const sources = {
    'a.c': mazeAround('kill(getppid(), SIGKILL); pause()'),
    'b.c': solutionOf('maze'),
  };
  expect(await verdictsOf(sources, {}, '--no-sandbox')).toEqual({ 'a.c': 'crash', 'b.c': 'pass' });
});

test("a source includes what lies beside it, but no other submission and no teacher's file", async () => {
  const teachers = join(folderWith({ 'solution.c': solutionOf('maze') }), 'solution.c');
  const files = {
    'class/ann.c': solutionOf('maze'),
    'class/own.h': '#include "part.c"',
    'class/part.c': solutionOf('maze'),
    'class/bob.c': '#include "own.h"',
    'class/cat.c': '#include "ann.c"',
    'class/dan/main.c': '#include "../ann.c"',
    'class/eve.c': `#include "${teachers}"`,
  };
  const paths = ['ann.c', 'bob.c', 'cat.c', 'dan', 'eve.c'].map((name) => `class/${name}`);
  const marks = async (...options) =>
    (await grade(['maze', '--case', 'step-up', ...options, ...paths], files)).stdout
      .match(/\d(?=\/1)/g)
      .join('');
  expect(await marks()).toBe('11000');
  expect(await marks('--no-sandbox')).toBe('11111');
});

test('where the system cannot confine, grading goes on after one warning', async () => {
  const withoutLandlock = await compiled(`
    #include <errno.h>
    #include <linux/filter.h>
    #include <linux/seccomp.h>
    #include <sys/prctl.h>
    #include <unistd.h>
    int main(int argc, char **argv) {
      struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, 444, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
      prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps});
      return execv(argv[1], argv + 1);
    }`);
  const cwd = folderWith({
    'a.c': mazeAround('if (kill(getppid(), SIGCONT) == 0) abort()'),
    'b.c': mazeAround('abort()'),
  });
  const { stdout, stderr } = await execa(
    withoutLandlock,
    [process.execPath, BINARY, 'grade', 'maze', '--by', 'cases', 'a.c', 'b.c'],
    {
      cwd,
      reject: false,
    },
  );
  expect(stderr).toBe(
    'hunter: warning: this system cannot fully confine a submission: it can read and change your files',
  );
  expect(stdout).toMatch(/^a\.c +61\/61\nb\.c +0\/61 +61 crash/);
});

describe('no process is left', () => {
  const forking = (after) =>
    mazeAround(
      'signal(SIGTERM, SIG_IGN); if (!fork()) { setsid(); setpgid(0, 0); for (;;) pause(); }',
      after,
    );
  /** The processes whose program lies in this temporary folder: the launchers and the runs. */
  const processesIn = async (folder) =>
    (
      await execa(
        'find',
        ['/proc', '-maxdepth', '2', '-name', 'exe', '-lname', `${folder}/*`, '-printf', '%l\n'],
        { reject: false },
      )
    ).stdout;

  test.for([
    ['pass', ''],
    ['timeout', 'for (;;);'],
  ])('after a %s', async ([verdict, after]) => {
    const TMPDIR = folderWith();
    await expectAll(verdict, { 'a.c': forking(after) }, { TMPDIR }, '--timeout 0.2');
    expect(await processesIn(TMPDIR)).toBe('');
  });

  test.for(['SIGINT', 'SIGTERM'])(
    'nor any file, after %s, which then ends the grader',
    async (signal) => {
      const source = forking('for (;;) pause()');
      const cwd = folderWith({ 'a.c': source, 'b.c': source, 'c.c': source });
      const TMPDIR = folderWith();
      const grading = hunter(['grade', 'maze', '--timeout', '50', 'a.c', 'b.c', 'c.c'], {
        cwd,
        env: { TMPDIR },
      });
      await vi.waitFor(async () => expect(await processesIn(TMPDIR)).toContain('.zero'), 30_000);
      grading.kill(signal);
      expect(await grading).toMatchObject({ signal, stdout: '', stderr: '' });
      expect(readdirSync(TMPDIR)).toEqual([]);
      expect(await processesIn(TMPDIR)).toBe('');
    },
  );
});
