"""The check of the folders that `make lint` runs."""

from web.folders import MOST_FILES, faults


def test_it_finds_a_circle_and_a_crowd(tmp_path):
    texts = {"a/one.ts": 'import { x } from "../b/two.ts";', "b/two.ts": 'import("../a/one.ts");'}
    texts |= {f"c/{n}.py": "" for n in range(MOST_FILES + 1)}
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    crowd, circle = faults([tmp_path / name for name in texts])
    assert crowd.endswith(f"c has {MOST_FILES + 1} source files")
    assert "in a circle" in circle
    assert faults([tmp_path / "a/one.ts"]) == []
