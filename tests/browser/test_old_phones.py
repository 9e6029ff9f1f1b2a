"""Every stylesheet and script, the games' too, runs on iOS 15.4 and Chrome 100."""

from pathlib import Path

import pytest

import paravent
from paravent.web.styles import stylesheets
from tests.browser.compatibility import NATIVE_NAMES, Scripts, lacking_in_styles

SOURCE = Path(paravent.__file__).parent


@pytest.fixture(scope="module")
def scripts(browser):
    with browser.new_context() as context:
        page = context.new_page()
        # Some features exist only on a secure page. Nothing is asked of the network.
        page.route("**/*", lambda route: route.fulfill(body=""))
        page.goto("http://localhost/")
        return Scripts(page.evaluate(NATIVE_NAMES))


def check(pattern, lacking_in):
    files = sorted(SOURCE.rglob(pattern))
    assert files
    faults = [
        f"{file.relative_to(SOURCE)}:{line}: {feature}"
        for file in files
        for line, feature in lacking_in(file.read_text(encoding="utf-8"))
    ]
    assert not faults, "\n".join(faults)


def test_the_styles_use_nothing_newer():
    check("*.css", lacking_in_styles)


def test_the_scripts_use_nothing_newer(scripts):
    check("*.js", scripts.lacking_in)


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a { --ink: light-dark(red, blue) }", "light-dark()"),
        ("a { color: red; color: color-mix(in srgb, var(--ink), blue) }", "color-mix()"),
        ("a { b { color: red } }", "nesting"),
        ("a { mask: none }", "mask"),
        ("a { rotate: 4deg }", "rotate"),
        ("@media print { a { height: 9dvh } }", "dvh"),
        ("a:not(:has(b)) { color: red }", ":has"),
        ("a { overflow: clip }", "overflow: clip"),
        ("@media (width < 9px) { a { color: red } }", "@media range_syntax"),
        ("@container (min-width: 9px) { a { color: red } }", "@container"),
    ],
)
def test_a_newer_style_is_caught(css, feature):
    assert list(lacking_in_styles(css)) == [(1, feature)]


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("rows.toSorted()", ".toSorted"),
        ("form.requestSubmit()", ".requestSubmit"),
        ("AbortSignal.timeout(9)", ".timeout"),
        ("Promise.withResolvers()", ".withResolvers"),
        ("requestIdleCallback(draw)", "requestIdleCallback"),
        ("/(?<=a)b/", "lookbehind_assertion"),
        ("class A { static {} }", "static_initialization_blocks"),
    ],
)
def test_a_newer_script_is_caught(scripts, source, feature):
    assert scripts.lacking_in(source) == [(1, feature)]


def test_the_twins_that_macos_leaves_are_not_stylesheets(tmp_path):
    for name in ("base.css", "._base.css", ".DS_Store"):
        (tmp_path / name).touch()
    assert stylesheets(tmp_path) == [tmp_path / "base.css"]
