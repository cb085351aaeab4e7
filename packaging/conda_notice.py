"""conda_notice.py RECORD FOLDER: copies the licence of an installed conda package into FOLDER."""

import json
import shutil
import sys
from pathlib import Path


def main() -> None:
    record = json.loads(Path(sys.argv[1]).read_text())
    target = Path(sys.argv[2]) / record["name"]
    texts = Path(record["extracted_package_dir"]) / "info" / "licenses"
    target.mkdir(exist_ok=True)
    if texts.is_dir():
        shutil.copytree(texts, target, dirs_exist_ok=True)
    (target / "ABOUT").write_text(
        f"{record['name']} {record['version']}, as conda-forge builds it. Licence: {record['license']}\n"
    )


if __name__ == "__main__":
    main()
