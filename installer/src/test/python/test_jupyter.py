"""Kindling as Jupyter's own libraries see it. JupyterAndTerminalIT runs this."""

import base64
import json
import os
import subprocess
import sys
import time
import unittest
from pathlib import Path

import nbclient
import nbformat
import zmq
from jupyter_client.manager import start_new_kernel
from jupyter_client.session import Session

PATIENCE = 60
SLOW_JOB = """
sc.parallelize(List.of(1, 2, 3, 4), 4).map(n -> { Thread.sleep(%d); return n; }).count()
"""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(condition)
        time.sleep(0.05)


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def contents(messages, kind):
    return [message["content"] for message in messages if message["msg_type"] == kind]


class Kernel:
    def __init__(self):
        self.manager, self.client = start_new_kernel(PATIENCE, kernel_name="kindling")

    def close(self):
        self.client.stop_channels()
        if self.manager.has_kernel:
            self.manager.shutdown_kernel()

    def run(self, code, **options):
        messages = []
        reply = self.client.execute_interactive(
            code, output_hook=messages.append, timeout=PATIENCE, **options
        )
        return reply["content"], messages

    def value(self, code, **options):
        reply, messages = self.run(code, **options)
        assert reply["status"] == "ok", reply
        return contents(messages, "execute_result")[0]["data"]["text/plain"]

    def reply_to(self, request_id):
        while True:
            reply = self.client.get_shell_msg(timeout=PATIENCE)
            if reply["parent_header"]["msg_id"] == request_id:
                return reply["content"]

    def await_output(self, request_id, kind):
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            if (message["parent_header"].get("msg_id"), message["msg_type"]) == (request_id, kind):
                return

    def pids(self):
        own = "ProcessHandle.current()"
        return [int(self.value(own + ".pid()")), int(self.value(own + ".parent().get().pid()"))]


class Protocol(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.kernel = Kernel()
        cls.client = cls.kernel.client
        cls.addClassCleanup(cls.kernel.close)

    def test_describes_itself(self):
        info = self.kernel.reply_to(self.client.kernel_info())
        self.assertEqual(info["language_info"]["name"], "java")
        self.assertEqual(self.kernel.reply_to(self.client.history())["history"], [])
        self.assertEqual(self.kernel.reply_to(self.client.comm_info())["comms"], {})

    def test_outputs_come_in_order_between_busy_and_idle(self):
        reply, messages = self.kernel.run(
            'System.out.print("a😀"); Thread.sleep(200); System.out.print("b"); 6 * 7'
        )
        kinds = [message["msg_type"] for message in messages]
        self.assertEqual(kinds[:3], ["status", "execute_input", "stream"])
        self.assertEqual(kinds[-2:], ["execute_result", "status"])
        self.assertEqual("".join(part["text"] for part in contents(messages, "stream")), "a😀b")
        for kind in ("execute_input", "execute_result"):
            self.assertEqual(contents(messages, kind)[0]["execution_count"], reply["execution_count"])

    def test_half_a_character_does_no_harm(self):
        self.kernel.value('"😀".substring(0, 1)').encode()

    def test_silent_cell_shows_nothing_and_takes_no_number(self):
        before, _ = self.kernel.run("1")
        reply, messages = self.kernel.run("int quiet = 5; System.out.println(1); 2", silent=True)
        self.assertEqual({message["msg_type"] for message in messages}, {"status"})
        self.assertEqual(reply["execution_count"], before["execution_count"])
        self.assertEqual(self.kernel.value("quiet"), "5")

    def test_error_aborts_the_queue_unless_told_not_to(self):
        failing = 'Thread.sleep(300); Integer.parseInt("x");'
        for stop, status in ((True, "aborted"), (False, "ok")):
            first = self.client.execute(failing, stop_on_error=stop)
            second = self.client.execute("1")
            self.assertIn("NumberFormatException", self.kernel.reply_to(first)["ename"])
            self.assertEqual(self.kernel.reply_to(second)["status"], status)
            self.assertEqual(self.kernel.value("2"), "2")

    def test_completion_counts_code_points(self):
        code = '/* 😀😀 */ sc.parall + 1'
        reply = self.kernel.reply_to(self.client.complete(code, code.index(" +")))
        self.assertIn("parallelize", reply["matches"])
        self.assertEqual(code[reply["cursor_start"] : reply["cursor_end"]], "parall")

    def test_inspection(self):
        code = '/* 😀😀😀😀😀😀😀😀 */ sc.textFile('
        reply = self.kernel.reply_to(self.client.inspect(code, len(code)))
        self.assertIn("textFile(String", reply["data"]["text/plain"])
        self.assertFalse(self.kernel.reply_to(self.client.inspect("nothing", 3))["found"])

    def test_is_complete(self):
        for code, status in (("1 + 1", "complete"), ("if (true) {", "incomplete")):
            self.assertEqual(self.kernel.reply_to(self.client.is_complete(code))["status"], status)

    def test_standard_input(self):
        read = "new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine()"
        answer = self.kernel.value(read, stdin_hook=lambda _: self.client.input("Zoë"))
        self.assertIn("Zoë", answer)
        self.assertEqual(self.kernel.value("System.in.read()", allow_stdin=False), "-1")

    def test_interrupt_keeps_the_variables_and_the_heartbeat(self):
        self.kernel.run("int kept = 7;")
        for code in ("while (true) {}", SLOW_JOB % 600_000, "System.in.read()"):
            running = self.client.execute('System.out.println("go");' + code)
            self.kernel.await_output(running, "stream")
            with self.kernel.manager.connect_hb() as heartbeat:
                heartbeat.send(b"ping")
                self.assertEqual(heartbeat.recv(), b"ping")
            if "System.in" in code:
                self.client.get_stdin_msg(timeout=PATIENCE)
            self.kernel.manager.interrupt_kernel()
            self.assertEqual(self.kernel.reply_to(running)["status"], "error")
            self.assertEqual(self.kernel.value("kept"), "7")

    def test_endless_printing_is_capped_and_can_be_stopped(self):
        running = self.client.execute('while (true) System.out.println("x".repeat(99));')
        printed = ""
        while "cut" not in printed and len(printed) < 2_000_000:
            printed += self.client.get_iopub_msg(timeout=PATIENCE)["content"].get("text", "")
        self.kernel.manager.interrupt_kernel()
        self.assertEqual(self.kernel.reply_to(running)["status"], "error")
        self.assertLess(len(printed), 2_000_000)

    def test_picture_of_a_job_is_updated_in_place(self):
        _, messages = self.kernel.run(SLOW_JOB % 1500)
        [first] = contents(messages, "display_data")
        last = contents(messages, "update_display_data")[-1]
        self.assertEqual(first["transient"], last["transient"])
        self.assertIn("4/4 tasks", last["data"]["text/plain"])
        self.assertEqual(base64.b64decode(last["data"]["image/png"])[:4], b"\x89PNG")

    def test_table_is_html_and_text(self):
        _, messages = self.kernel.run("%%sql\nSELECT '<b>' AS tag")
        bundles = [display["data"] for display in contents(messages, "display_data")]
        [table] = [bundle for bundle in bundles if "text/html" in bundle]
        self.assertIn("&lt;b&gt;</td>", table["text/html"])
        self.assertIn("|<b>|", table["text/plain"])

    def test_wrongly_signed_repeated_and_malformed_messages_are_dropped(self):
        def frames(session, code):
            return session.serialize(session.msg("execute_request", {"code": code}))

        self.kernel.run("int runs = 0;")
        own = Session(key=self.client.session.key)
        once = frames(own, "runs += 1;")
        with self.kernel.manager.connect_shell() as shell:
            shell.send_multipart(frames(Session(key=b"another"), "runs += 10;"))
            shell.send_multipart(frames(Session(key=b""), "runs += 100;"))
            shell.send_multipart(once[:3])
            shell.send_multipart(once)
            shell.send_multipart(once)
            own.send(shell, "unknown_request", {})
            own.send(shell, "kernel_info_request", {})
            replies = [own.recv(shell, zmq.Flag(0))[1]["msg_type"] for _ in range(2)]
        self.assertEqual(replies, ["execute_reply", "kernel_info_reply"])
        self.assertEqual(self.kernel.value("runs"), "1")


class Lifecycle(unittest.TestCase):
    def assert_end(self, pids):
        wait_until(lambda: not any(map(is_alive, pids)))

    def test_restart_and_shutdown_leave_no_process(self):
        kernel = Kernel()
        self.addCleanup(kernel.close)
        self.assertEqual(kernel.run("System.exit(3);")[0]["ename"], "Kernel died")
        first = kernel.pids()
        kernel.manager.restart_kernel()
        kernel.client.wait_for_ready(PATIENCE)
        self.assertEqual(kernel.run("1")[0]["execution_count"], 1)
        self.assert_end(first)

        second = kernel.pids()
        busy = kernel.client.execute("System.out.println(); while (true) {}")
        kernel.await_output(busy, "stream")
        kernel.client.shutdown()
        self.assertEqual(kernel.client.get_control_msg(timeout=PATIENCE)["content"]["status"], "ok")
        self.assertEqual(kernel.manager.provisioner.process.wait(PATIENCE), 0)
        self.assert_end(second)

    def test_kernel_ends_with_jupyter(self):
        script = "import os, test_jupyter as t; print(*t.Kernel().pids(), flush=True); os._exit(0)"
        with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as jupyter:
            pids = jupyter.stdout.readline().split()
        self.assertEqual(len(pids), 2)
        self.assert_end([int(pid) for pid in pids])


class Notebooks(unittest.TestCase):
    SAMPLES = Path(os.environ["KINDLING_SAMPLES"])

    def validated(self, file):
        # Unlike reading, this repairs nothing.
        notebook = nbformat.from_dict(json.loads(file.read_text(encoding="utf-8")))
        self.assertEqual(list(nbformat.validator.iter_validate(notebook)), [], file)
        ids = [cell["id"] for cell in notebook.cells]
        self.assertEqual(len(ids), len(set(ids)), file)
        return notebook

    def test_samples_are_valid(self):
        samples = list(self.SAMPLES.rglob("*.ipynb"))
        self.assertTrue(samples)
        for sample in samples:
            self.validated(sample)

    def test_saved_run_is_valid(self):
        cells = self.validated(Path(os.environ["KINDLING_SAVED_RUN"])).cells
        kinds = {output.output_type for cell in cells for output in cell.get("outputs", [])}
        self.assertEqual(kinds, {"stream", "execute_result", "display_data", "error"})

    def test_nbclient_runs_a_sample(self):
        notebook = nbformat.read(self.SAMPLES / "dataframes-and-sql.ipynb", as_version=4)
        nbclient.execute(notebook, cwd=str(self.SAMPLES), timeout=PATIENCE)
        nbformat.validate(notebook)
        nbformat.write(notebook, os.environ["KINDLING_RUN_BY_JUPYTER"])
