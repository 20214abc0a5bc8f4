import json

import pytest

from dimasqp.data.categories import read_categories
from dimasqp.system.errors import InputError

NAMES = {"no": "", "café and bar": "", "FOOD#QUALITY": ""}
DESCRIBED = {"staff": "", "noise": "thin walls, lifts 😡"}


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.txt", "\ufeffno \r\n\r\ncafé and bar\rFOOD#QUALITY", NAMES),
        ("a.txt", "no, café and bar; FOOD#QUALITY\n", NAMES),
        ("a.txt", "no,\ncafé and bar,\nFOOD#QUALITY\n", NAMES),
        ("a.md", "# Our topics\n```\n- no\n* café and bar\n3. FOOD#QUALITY\n```\n", NAMES),
        ("a.csv", "Category,\nno,\ncafé and bar,\nFOOD#QUALITY,\n,\n", NAMES),
        ("a.yaml", "- no\n- café and bar\n- FOOD#QUALITY\n", NAMES),
        ("a.yml", "no\ncafé and bar\nFOOD#QUALITY\n", NAMES),
        ("a.JSON", json.dumps(list(NAMES), indent="\t"), NAMES),
        ("topics", "staff\nnoise: thin walls, lifts 😡\n", DESCRIBED),
        ("a.txt", "staff:\nnoise:\n  description: thin walls, lifts 😡\n", DESCRIBED),
        ("a.tsv", "Name\tDescription\nstaff\t\nnoise\tthin walls, lifts 😡\n", DESCRIBED),
        ("a.csv", 'name,description\nstaff,\nnoise,"thin walls, lifts 😡"\n', DESCRIBED),
        ("a.csv", "staff;\nnoise;thin walls, lifts 😡\n", DESCRIBED),
        ("a.csv", 'Our topics\n\nNo,Description,Name,Owner\n1,,staff,Al\n2,"thin walls, lifts 😡",noise,Bo', DESCRIBED),
        ("a.csv", "sep=;\nname;description\nstaff\nnoise;thin walls, lifts 😡\n", DESCRIBED),
        ("a.csv", "staff\t\nnoise\tthin walls, lifts 😡\n", DESCRIBED),
        ("a.txt", "staff\r\nnoise: thin walls, lifts 😡".encode("utf-16"), DESCRIBED),
        ("a.json", f"```json\n{json.dumps(DESCRIBED)}\n```", DESCRIBED),
        ("a.yaml", "- staff\n- noise: thin walls, lifts 😡\n", DESCRIBED),
        ("a.json", json.dumps(DESCRIBED), DESCRIBED),
        ("a.yaml", "noise:\n  description: sound\n  examples: [walls, lifts]", {"noise": "sound; walls; lifts"}),
    ],
)
def test_a_file_as_people_save_it(save, name, content, expected):
    assert read_categories(str(save(name, content))) == expected


def test_names_on_the_command_line():
    assert read_categories("no, café and bar;FOOD#QUALITY,") == NAMES
    assert len(read_categories(";".join(f"шум {number}" for number in range(100)))) == 100  # too long for a path


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "café".encode("cp1252"), "not UTF-8"),
        ("a.txt", "", "from 1 to"),
        ("a.csv", "", "from 1 to"),
        ("a.txt", "noise\nstaff\nnoise", "'noise' is given twice"),
        ("a.yaml", "noise: a\nnoise: b", "'noise' is given twice"),
        ("a.json", '{"noise": "a", "noise": "b"}', "'noise' is given twice"),
        ("a.yaml", "noise:\n\tdescription: walls", "line 2: malformed YAML"),
        ("a.yaml", "noise: &a [walls]\nstaff: [*a, *a]", "aliases"),
        ("a.json", '["noise",\n]', r"line \d: malformed JSON"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(save, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_categories(str(save(name, content)))
