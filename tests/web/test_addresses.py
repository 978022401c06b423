import mimetypes

import pytest
from ifaddr import IP, Adapter

from tutor.server import network
from tutor.web.addresses import Address
from tutor.web.app import create_app
from tutor.web.site import Site


@pytest.mark.parametrize(
    ("other", "prefix"),
    [("docker0", 16), ("wg0", 24), ("bridge100", 24), ("TAP-Windows Adapter V9", 24), ("district", 32)],
)
@pytest.mark.parametrize("real", ["wlan0", "en0", "Intel(R) Wi-Fi 6 AX201"])
def test_the_real_network_comes_before_a_tunnel_or_a_bridge(monkeypatch, other, prefix, real):
    found = [("lo", "127.0.0.1", 8), (other, "10.0.0.2", prefix), (real, "192.168.1.20", 24)]
    adapters = [Adapter(name, name, [IP(ip, bits, name)]) for name, ip, bits in found]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [address.adapter for address in network.addresses("0.0.0.0", 80)] == [real, other]
    assert network.addresses("127.0.0.1", 80) == []


def test_the_teacher_chooses_the_address_for_as_long_as_it_exists(app, school):
    first, second = offered = [Address("http://10.0.0.2:80", "one"), Address("http://10.9.9.9:80", "two")]
    app.extensions["tutor"].addresses = lambda: offered
    teacher = school.teacher
    assert f"or open {first.url}/join" in teacher.get(school.path).text
    assert teacher.post("/teach/address", address="http://elsewhere.test").status == 400
    teacher.post("/teach/address", address=second.url, back=f"{school.path}/door")
    assert teacher.path.endswith("/door") and f"or open {second.url}/join" in teacher.text
    offered.remove(second)
    assert f"or open {first.url}/join" in teacher.get(school.path).text


@pytest.mark.parametrize(
    ("name", "kind"),
    [("style.css", "text/css"), ("js/main.js", "text/javascript"), ("icon.svg", "image/svg+xml")],
)
def test_static_files_keep_their_type_whatever_the_registry_says(db, course, name, kind):
    mimetypes.add_type("text/plain", name[name.index(".") :])
    assert create_app(Site(db, course)).test_client().get(f"/static/{name}").mimetype == kind
