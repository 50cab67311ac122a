"""Real mDNS between two network namespaces joined by a virtual cable. This file is also their script."""

import json
import socket
import subprocess
import sys
import time

import pytest
from support.namespaces import can_make_namespaces, in_namespace

from chessapp.play.remote import EVERY_INTERFACE
from chessapp.play.remote.address import Address
from chessapp.play.remote.discovery import Advert, Finder, GameAnnouncement

HOST, GUEST = "10.77.0.1", "10.77.0.2"
# One question, for the PTR records of _chessapp._tcp.local.
QUESTION = b"\0\1\0\0\0\1\0\0\0\0\0\0\x09_chessapp\x04_tcp\x05local\0\0\x0c\0\1"


def wait_for(condition):
    for _ in range(400):
        if condition():
            return
        time.sleep(0.05)
    raise TimeoutError


def be_the_host():
    guest = subprocess.Popen(
        ["unshare", "--net", sys.executable, __file__, "guest"], stdin=-1, stdout=-1, text=True, bufsize=1
    )
    guest.stdout.readline()
    cable = f"link add near type veth peer name far netns {guest.pid}"
    for command in (cable, f"address add {HOST}/24 dev near", "link set near up"):
        subprocess.run(["ip", *command.split()], check=True)
    print(file=guest.stdin)
    guest.stdout.readline()
    private = Advert(Address("127.0.0.1", 5001), GameAnnouncement("Private", "Standard", ""))
    here = Finder("127.0.0.1")
    wait_for(lambda: here.listings)
    public = Advert(Address(EVERY_INTERFACE, 5002), GameAnnouncement("Игрок <b>\n", "Chess960", "180+2"))
    print(guest.stdout.readline(), end="")
    public.close()
    print(guest.stdout.readline(), end="")
    assert not private.has_failed


def be_the_guest():
    print(flush=True)
    input()
    for command in (f"address add {GUEST}/24 dev far", "link set far up"):
        subprocess.run(["ip", *command.split()], check=True)
    wait_for(lambda: b"state UP" in subprocess.check_output(["ip", "link", "show", "far"]))
    finder = Finder(EVERY_INTERFACE)
    print(flush=True)
    wait_for(lambda: finder.listings)
    print(json.dumps(list(finder.listings.values())), flush=True)
    wait_for(lambda: not finder.listings)
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.settimeout(1)
        asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(GUEST))
        for target in (HOST, "224.0.0.251"):
            asker.sendto(QUESTION, (target, 5353))
        try:
            print(json.dumps(repr(asker.recv(2000))), flush=True)
        except TimeoutError:
            print(json.dumps("no answer"), flush=True)


def test_another_computer_sees_a_game_come_and_go_but_never_one_hosted_on_loopback(monkeypatch, request):
    if not can_make_namespaces():
        pytest.skip("needs Linux network namespaces")
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "tests"), prepend=":")
    run = subprocess.run(in_namespace(sys.executable, __file__, "host"), capture_output=True, timeout=90)
    assert run.returncode == 0, run.stderr.decode()
    listed, answer = map(json.loads, run.stdout.splitlines())
    assert listed == [[["Игрок <b>", "Chess960", "180+2"], [HOST], 5002]]
    assert answer == "no answer"


def test_neither_zeroconf_nor_sockets_load_with_the_window():
    script = """import sys
from PySide6.QtWidgets import QApplication
from chessapp.app import build_window, parse_arguments
application = QApplication()
build_window(parse_arguments([])).close()
print([name for name in ("zeroconf", "PySide6.QtNetwork", "chessapp.lan") if name in sys.modules])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).strip() == "[]"


if __name__ == "__main__":
    # Never on a real network: a new namespace has no other interface.
    assert [
        name for _, name in socket.if_nameindex() if not name.startswith(("lo", "sit", "tunl", "ip6"))
    ] == []
    be_the_host() if sys.argv[1] == "host" else be_the_guest()
