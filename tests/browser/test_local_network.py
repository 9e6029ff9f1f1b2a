"""A laptop and a phone on a real network: two network namespaces, joined by a virtual cable."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.api.client import serve_command
from tests.browser.stage import HOST_KEY, LAPTOP, PATIENCE, PHONE, find_chromium, newest_card, wait_until_live

PORT = 7410
WIFI, VPN, PUBLIC = "192.168.77.1", "10.8.0.2", "203.0.113.7"
SILENCE = "add table inet cut; add chain inet cut in { type filter hook input priority 0; policy drop; }"


class Machine:
    def __init__(self, name, folder):
        self.name, self.folder = f"paravent-{os.getpid()}-{name}", folder
        self.prefix = ["ip", "netns", "exec", self.name]

    def run(self, *command):
        return subprocess.run([*self.prefix, *command], check=True, capture_output=True, text=True).stdout

    def ip(self, *lines):
        for line in lines:
            self.run("ip", *line.split())

    @property
    def bound(self):
        return {line.split()[3].removesuffix(f":{PORT}") for line in self.run("ss", "-Hltn").splitlines()}

    @contextmanager
    def serving(self, *flags):
        command = [*self.prefix, *serve_command(self.folder / "data", PORT), *flags]
        environment = {**os.environ, "PARAVENT_HOST_KEY": HOST_KEY}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            try:
                yield json.loads(process.stdout.readline())
            finally:
                process.terminate()

    @contextmanager
    def browsing(self, engine):
        """Gives a way to open a device's page at an address."""
        launcher = self.folder / f"{self.name}.sh"
        program = find_chromium() or engine.executable_path
        launcher.write_text(f'#!/bin/sh\nexec {" ".join(self.prefix)} "{program}" --no-proxy-server "$@"\n')
        launcher.chmod(0o700)

        def visit(kind, address):
            page = browser.new_context(**kind, locale="fr-FR", reduced_motion="reduce").new_page()
            page.set_default_timeout(PATIENCE)
            page.goto(address)
            return page

        with engine.launch(executable_path=launcher) as browser:
            yield visit


@pytest.fixture
def machines(tmp_path):
    if sys.platform != "linux" or not all(map(shutil.which, ("ip", "ss", "nft"))):
        pytest.skip("It needs Linux, with iproute2 and nftables")
    laptop, phone = Machine("laptop", tmp_path), Machine("phone", tmp_path)
    with ExitStack() as stack:
        for machine in (laptop, phone):
            made = subprocess.run(["ip", "netns", "add", machine.name], capture_output=True, text=True)
            if made.returncode:
                pytest.skip(f"Network namespaces cannot be made here: {made.stderr.strip()}")
            stack.callback(subprocess.run, ["ip", "netns", "delete", machine.name], check=True)
            machine.ip("link set lo up")
        laptop.ip(f"link add wlan0 type veth peer name wlan0 netns {phone.name}")
        laptop.ip("link add tun0 type veth peer name eth1")
        for adapter, address in (("wlan0", WIFI), ("tun0", VPN), ("eth1", PUBLIC)):
            laptop.ip(f"address add {address}/24 dev {adapter}", f"link set {adapter} up")
        phone.ip(
            "address add 192.168.77.2/24 dev wlan0", "link set wlan0 up", f"route add default via {WIFI}"
        )
        yield laptop, phone


def test_an_evening_on_the_local_network(browser, machines):
    laptop, phone = machines
    with laptop.serving() as started, laptop.browsing(browser.browser_type) as visit:
        assert laptop.bound == {"127.0.0.1"}
        gm = visit(LAPTOP, started["gm_link"])
        gm.locator(".game[data-game=imputrescibles] button.main").click()
        gm.locator("#invite").click()
        gm.locator("#open-lan").click()
        link, table = gm.locator("#invitation > svg title").text_content(), urlsplit(gm.url).path
        assert laptop.bound == {"127.0.0.1", WIFI}

        laptop.ip(f"address delete {WIFI}/24 dev wlan0")
        expect(gm.locator("#network-notice")).to_contain_text(WIFI)
        assert laptop.bound == {"127.0.0.1"}
        laptop.ip(f"address add {WIFI}/24 dev wlan0")
        expect(gm.locator("#network-notice")).to_have_count(0)

    with laptop.serving() as started, phone.browsing(browser.browser_type) as visit:
        assert laptop.bound == {"127.0.0.1", WIFI}
        player = visit(PHONE, link)
        player.locator("input[name=name]").fill("Zoé")
        player.locator(".pick-one button").first.tap()
        wait_until_live(player)
        gm = visit(LAPTOP, f"{started['lan_addresses'][0]}/host/{HOST_KEY}")
        gm.goto(started["lan_addresses"][0] + table)
        gm.locator("#request").click()
        gm.locator("#dialog [data-set*=run]").click()
        gm.locator("#send").click()
        expect(player.locator(".prompt")).to_have_count(1)

        phone.run("nft", SILENCE)
        player.locator("[data-choice=roll]").tap()
        expect(player.locator("#offline")).to_be_visible()
        phone.run("nft", "delete table inet cut")
        expect(player.locator("#offline")).to_be_hidden(timeout=3 * PATIENCE)
        expect(newest_card(player).locator(".verdict")).to_have_count(1, timeout=3 * PATIENCE)
        expect(player.locator(".prompt")).to_have_count(0)
        expect(gm.locator("#log .verdict:visible")).to_have_count(1)


def test_the_command_line_opens_one_address_for_one_run(machines):
    laptop, _ = machines
    for flags, opened in ((["--lan"], {WIFI}), (["--address", PUBLIC], {PUBLIC}), ([], set())):
        with laptop.serving(*flags) as started:
            assert laptop.bound == {"127.0.0.1", *opened}
            assert started["lan_addresses"] == [f"http://{address}:{PORT}" for address in opened]
