"""`kindling repl` at a real terminal device. JupyterAndTerminalIT runs this."""

import os
import unittest

import pexpect
from jupyter_client.kernelspec import get_kernel_spec

# The editor turns bracketed paste on whenever it starts to read.
READING = "\x1b[?2004h"
UP = "\x1bOA"


class Repl(unittest.TestCase):
    def start(self):
        argv = get_kernel_spec("kindling").argv
        kindling = argv[: argv.index("jupyter-kernel")]
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8"}
        self.repl = pexpect.spawn(
            kindling[0], [*kindling[1:], "repl"], env=environment, encoding="utf-8", timeout=60
        )
        self.addCleanup(self.repl.close)
        self.repl.expect_exact(READING)

    def type(self, keys, *expected):
        self.repl.send(keys)
        for text in expected:
            self.repl.expect_exact(text)

    def leave(self):
        self.repl.sendcontrol("d")
        self.repl.expect(pexpect.EOF)
        self.assertEqual(self.repl.wait(), 0)

    def test_a_session_and_its_history(self):
        self.start()
        self.type("var numbers = sc.parallelize(\r", "...> ")
        self.type("List.of(1, 2), 2);\r", READING)
        self.type("numbers.getNumPart\t", "itions")
        self.type("() * 111\r", "222", READING)

        self.type("cleared\x03", READING)
        self.type("numbers.foreach(n -> Thread.sleep(600_000));\r", "0/2 tasks")
        self.type("\x03", "Stopped", READING)
        self.type('IO.readln("Well? ")\r', READING)
        self.type("\x03", "Stopped", READING)
        self.type("numbers.count() * 1111\r", "2222", "Stage 1 (2/2 tasks)", READING)

        self.type('IO.readln("Name: ").toUpperCase()\r', READING)
        self.type("zoë\r", "ZOË", READING)
        self.leave()

        self.start()
        self.type(UP + "\r", "toUpperCase", READING)
        self.type("again\r", "AGAIN", READING)
        self.leave()
