from hypothesis import HealthCheck, settings
from sybil import Sybil
from sybil.document import PythonDocStringDocument

from tests.support.fences import parse_snippets

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

pages = Sybil([parse_snippets], patterns=["*.md"])
docstrings = Sybil(
    [parse_snippets],
    patterns=["*.py"],
    path="hatcode",
    document_types={".py": PythonDocStringDocument},
)
pytest_collect_file = (pages + docstrings).pytest()
