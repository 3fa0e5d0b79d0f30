import socket
from types import SimpleNamespace

import psutil
import pytest

from golf_solitaire.server.addresses import local_url, network_urls


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "::1", "0.0.0.0", "::"])
def test_this_machine_has_one_address_so_saves_are_always_found(host):
    assert local_url(host, 4653) == "http://localhost:4653"


def test_a_chosen_interface_is_named():
    assert local_url("192.168.1.7", 80) == "http://192.168.1.7:80"
    assert local_url("fd00::7", 80) == "http://[fd00::7]:80"


def test_phones_are_given_only_addresses_that_they_could_reach(monkeypatch):
    interfaces = {
        "loopback": (True, socket.AF_INET, "127.0.0.1"),
        "wireless": (True, socket.AF_INET, "192.168.1.7"),
        "unplugged": (False, socket.AF_INET, "172.17.0.1"),
        "unconfigured": (True, socket.AF_INET, "169.254.3.4"),
        "too long to type": (True, socket.AF_INET6, "fd00::7"),
    }
    stats = {name: SimpleNamespace(isup=up) for name, (up, _, _) in interfaces.items()}
    addresses = {
        name: [SimpleNamespace(family=family, address=address)]
        for name, (_, family, address) in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    assert network_urls(4653) == ["http://192.168.1.7:4653"]
