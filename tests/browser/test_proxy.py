"""The nginx configuration in the manual, run by a real nginx."""

import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

from tests.support.chromium import SCHOOL_HOST
from tests.support.driving import become_teacher, join_class, press, type_answer
from tests.support.serving import Server, free_port

MANUAL = (Path(__file__).parents[2] / "docs/running.md").read_text(encoding="utf-8")


@pytest.fixture
def proxied(tmp_path):
    trustme.CA().issue_cert(SCHOOL_HOST).private_key_and_cert_chain_pem.write_to_path(tmp_path / "school.pem")
    port = free_port()
    with Server(tmp_path / "data", "--behind-proxy") as server:
        site = re.search(r"(?s)```nginx\n(.*?)```", MANUAL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8063", f":{server.port}")
        site = re.sub(r"/etc/ssl/\S+;", f"{tmp_path / 'school.pem'};", site)
        scratch = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        settings = f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
        (tmp_path / "nginx.conf").write_text(f"{settings} http {{ {scratch} {site} }}", encoding="utf-8")
        nginx = subprocess.Popen([shutil.which("nginx") or "/usr/sbin/nginx", "-c", tmp_path / "nginx.conf"])
        try:
            while not (tmp_path / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.05)
            yield server, f"https://{SCHOOL_HOST}:{port}"
        finally:
            nginx.terminate()
            nginx.wait()


def test_a_class_behind_an_https_proxy(proxied, new_page):
    server, address = proxied
    teacher, tablet = (new_page(1024, ignore_https_errors=True) for _ in range(2))
    become_teacher(teacher, address, server.welcome_path)
    wide = f"Name,Notes\nSam Okoro,{'x' * 999}\n" + f",{'x' * 999}\n" * 2000
    teacher.set_input_files(
        "input[type=file]", {"name": "a.csv", "mimeType": "text/csv", "buffer": wide.encode()}
    )
    press(teacher, "Preview")
    press(teacher, "Save the ticked pupils")
    expect(teacher.locator(".address")).to_contain_text(f"{address}/join")
    join_class(tablet, address, teacher.inner_text("#class-code"), "Sam Okoro")
    press(teacher, "Start the quiz")
    type_answer(tablet, 0)
    expect(teacher.locator("#count")).to_contain_text("1 of 1", timeout=20_000)
    assert [cookie["secure"] for cookie in tablet.context.cookies()] == [True]
