from dataclasses import replace

import pytest

from dimasqp.data import write_records
from dimasqp.data.corpora import official_path
from tests.tiny import records


@pytest.fixture(scope="session")
def made_up_dimabsa(tmp_path_factory):
    """Every file of two corpora but `ukr_restaurant`'s test files. Each split has its own IDs."""
    root = tmp_path_factory.mktemp("dimabsa")
    for name, splits in [("rus_restaurant", ["validation", "test"]), ("ukr_restaurant", ["validation"])]:
        for split, subtask in [("train", 3), *((split, subtask) for split in splits for subtask in (1, 2, 3))]:
            rows = [replace(record, id=f"{split}{subtask}_{record.id}") for record in records()]
            write_records(rows, root / official_path(name, split, subtask), subtask=subtask)
    return root
