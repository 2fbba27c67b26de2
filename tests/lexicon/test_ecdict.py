import gzip
import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.lexicon import ecdict_csv, install_ecdict
from vocab_owl.core.errors import OwlError
from vocab_owl.core.lexicon.ecdict import Ecdict, clean_phonetic, clean_senses
from vocab_owl.core.lexicon.ecdict_install import download_and_install, install
from vocab_owl.core.words import Sense

FILE = ecdict_csv(
    ("Polish", "", "a. 波兰的", 5), ("polish", "", "vt. 擦亮", 6), ("owl", "aul", "n. 猫头鹰", 7)
)
BLOB_ID = hashlib.sha1(b"blob %d\0" % len(FILE) + FILE).hexdigest()


def ignore(done, total):
    pass


@pytest.fixture(scope="module")
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = gzip.compress(FILE) if self.path == "/compressed" else FILE
            self.send_response(404 if self.path == "/missing" else 200)
            if self.path == "/compressed":
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(
                {"/cut": body[:40], "/altered": body.replace(b"owl", b"awl")}.get(self.path, body)
            )

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}"
        http.shutdown()


@pytest.mark.parametrize(
    ("old", "modern"),
    [
        ("'bæristә", "ˈbærɪstə"),
        ("'bєәli", "ˈbeəli"),
        (",daiә^'nɔstiks", "ˌdaɪəɡˈnɒstɪks"),
        ("i't\\\\:nәli", "ɪˈtɜːnəli"),
        ("'nɒ:mәli", "ˈnɔːməli"),
        ("'di:kæl. di'kæl", "ˈdiːkæl"),
        ("'breθləslɪ", "ˈbreθləslɪ"),
    ],
)
def test_old_phonetics_become_modern(old, modern):
    assert clean_phonetic(old) == modern


def test_senses_lose_line_breaks_specialist_lines_and_names():
    translation = "vt. 放弃, 抛弃(某人, 某物)\\r\\nvi. 放弃\\na. 放任的\\n[法] 委付\\nn. (Abandon)人名"
    assert clean_senses(translation) == (Sense("放弃；抛弃(某人, 某物)", "v."), Sense("放任的", "adj."))


def test_a_word_with_only_a_specialist_line_keeps_it():
    assert clean_senses("[医] 颞下的") == (Sense("颞下的"),)


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", FILE), ("a.csv", b"\xef\xbb\xbf" + FILE), ("a.csv.GZ", gzip.compress(FILE))],
)
def test_a_file_installs_and_the_common_word_keeps_its_key(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    reports = []
    assert install(tmp_path / name, tmp_path / "new", lambda *report: reports.append(report)) == 2
    assert Ecdict(tmp_path / "new").entry("polish").meaning == "擦亮"
    assert reports[-1] == (len(content), len(content))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "not ECDICT"),
        ("a.csv", b"<html>Not found</html>", "not ECDICT"),
        ("a.csv", ecdict_csv(), "no words"),
        ("a.csv", FILE.decode().encode("gbk"), "not UTF-8"),
        ("a.csv", FILE + b'cut,,,"n. sh', "cut short"),
        ("a.csv.gz", gzip.compress(FILE)[:-20], "cut short"),
        ("a.csv.gz", FILE, "damaged"),
        ("absent.csv", None, "No such file"),
    ],
)
def test_a_bad_file_names_its_fault_and_keeps_the_earlier_copy(tmp_path, name, content, cause):
    folder = tmp_path / "dictionaries"
    folder.mkdir()
    install_ecdict(folder, ("walrus", "", "n. 海象", 1))
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(OwlError, match=cause):
        install(tmp_path / name, folder, ignore)
    assert Ecdict(folder).entry("walrus").meaning == "海象"
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("path", ["/whole", "/compressed"])
def test_a_download_installs_with_progress_that_only_rises(tmp_path, server, path):
    parts = []
    count = download_and_install(
        tmp_path, lambda done, total: parts.append(done / total), url=server + path, blob_id=BLOB_ID
    )
    assert count == 2
    assert parts == sorted(parts) and parts[-1] == 1
    assert [file.name for file in tmp_path.iterdir()] == ["ecdict.sqlite"]


@pytest.mark.parametrize(
    ("path", "cause"), [("/missing", "404"), ("/cut", "download"), ("/altered", "checksum")]
)
def test_a_failed_download_leaves_nothing(tmp_path, server, path, cause):
    with pytest.raises(OwlError, match=cause):
        download_and_install(tmp_path, ignore, url=server + path, blob_id=BLOB_ID)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("stop_at", [0.5, 1])
def test_progress_can_abort_the_download_or_the_import(tmp_path, server, stop_at):
    def stop(done, total):
        if done / total >= stop_at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download_and_install(tmp_path, stop, url=f"{server}/whole", blob_id=BLOB_ID)
    assert list(tmp_path.iterdir()) == []


def test_a_download_past_the_size_limit_is_stopped(tmp_path, server, monkeypatch):
    monkeypatch.setattr("vocab_owl.core.lexicon.ecdict_install.MAX_DOWNLOAD_BYTES", 10)
    with pytest.raises(OwlError, match="larger"):
        download_and_install(tmp_path, ignore, url=f"{server}/whole", blob_id=BLOB_ID)


def test_what_a_killed_install_left_is_removed_by_the_next(tmp_path):
    (tmp_path / ".unfinished-killed" / "files").mkdir(parents=True)
    install_ecdict(tmp_path, ("walrus", "", "n. 海象", 1))
    assert [file.name for file in tmp_path.iterdir()] == ["ecdict.sqlite"]
