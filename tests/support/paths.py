"""Where the checkout, its samples and its command are."""

import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent


SAMPLES = ROOT / "tests" / "samples"


CARDHALL = str(Path(sys.executable).with_name("cardhall"))
