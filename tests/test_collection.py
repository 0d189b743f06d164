from fnmatch import fnmatch
from pathlib import Path


def test_no_folder_of_tests_has_a_name_that_pytest_passes_over(pytestconfig):
    root = Path(__file__).parent
    folders = {name for file in root.rglob("test_*.py") for name in file.relative_to(root).parts}
    patterns = pytestconfig.getini("norecursedirs")
    assert "build" in folders
    assert {name for name in folders for each in patterns if fnmatch(name, each)} == set()
