import ast
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "shopsim"
LAYERS = ["_types", "_world", "_rules", "_language", "_visit", "_envs", "_evaluation", "_training", "_report"]
LAYERS += ["_probe", "_study", "_cli"]


def test_each_layer_imports_only_those_before_it():
    imports = [
        (layer, node.module.split(".")[1], path.name)
        for layer in LAYERS
        for path in (PACKAGE / layer).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("shopsim._")
    ]
    assert len(imports) > 100
    assert [each for each in imports if LAYERS.index(each[1]) > LAYERS.index(each[0])] == []
