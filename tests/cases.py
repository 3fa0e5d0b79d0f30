"""cases.json: what stands in both Python and JavaScript."""

import json
from pathlib import Path

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
