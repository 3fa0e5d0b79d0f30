import socket
from unittest.mock import Mock

import pytest

from golf_solitaire.server.ports import PortTakenError, free_addresses
from tests.serving import free_port


@pytest.fixture
def held_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "0.0.0.0", "::"])
def test_a_port_that_answers_is_taken_even_if_it_could_be_bound(held_port, monkeypatch, host):
    monkeypatch.setattr(socket, "create_server", Mock())  # As on macOS and Windows.
    with pytest.raises(PortTakenError, match=f"Port {held_port} is taken"):
        free_addresses(host, held_port)


def test_a_port_is_taken_even_if_its_holder_would_share_it():
    with (
        socket.create_server(("127.0.0.2", 0), reuse_port=True) as holder,
        pytest.raises(PortTakenError),
    ):
        free_addresses(*holder.getsockname())


def test_another_interface_may_use_the_same_port(held_port):
    assert free_addresses("127.0.0.2", held_port) == ["127.0.0.2"]


def test_localhost_is_served_on_both_ipv4_and_ipv6(serving, release, monkeypatch):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6.")
    port = free_port()
    both = socket.getaddrinfo(None, port, type=socket.SOCK_STREAM)
    with monkeypatch.context() as patch:  # Not every machine's localhost has both.
        patch.setattr(socket, "getaddrinfo", Mock(return_value=both))
        addresses = free_addresses("localhost", port)
    with serving(release, addresses) as client:
        assert client.get("/").status_code == 200
        assert client.get(client.base_url.copy_with(host="::1")).status_code == 200
