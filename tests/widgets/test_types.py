"""A misspelt command, action or part is a type error."""

import json
import subprocess

import pytest

from web.generate.tools import MODULES, WEB

from ..support.node import module


@pytest.mark.long
def test_each_misspelling_is_a_type_error(tmp_path):
    project = {"extends": str(WEB / "tsconfig.json"), "files": [str(WEB / "tests/misspelt.ts")]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(project))
    done = subprocess.run([MODULES / ".bin/tsc", "-p", tmp_path], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_no_control_is_written_where_the_types_cannot_see_it():
    raw = [path.name for path in WEB.glob("js/**/*.ts") if 'data-do="' in path.read_text("utf-8")]
    assert raw == ["controls.ts"]


@pytest.mark.parametrize(
    ("widget", "fault"),
    [
        ("{ valid: () => true, actions: { flpi() {} } }", 'no action called "flip"'),
        ("{ actions: { flip() {} } }", "needs `valid`"),
        ("{ valid: () => false }", "not valid"),
        ("{ valid: () => true, actions: { flip() {} } }", "undefined"),
    ],
)
def test_the_build_checks_what_the_types_cannot(widget, fault):
    drawn = 'view: () => subject.button("flip", "Flip")'
    check = f"String(subject.faultIn({{ ...{widget}, {drawn} }}, {{}}, {{}}))"
    assert fault in module("tests/widgets.ts").evaluate(check)
