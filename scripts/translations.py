"""translations.py update|check: brings translations/*.ts in line with the sources, or fails if they are not.

Both list what is still to translate, and translations whose placeholders differ from the English.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

# The fields of each kind of data file that users read, through translateData().
PROSE = {
    "rules/*.json": {"title", "explanation", "fix"},
    "sbatch/launchers.json": {"title"},
    "sbatch/options.json": {"help"},
    "sites/*.json": {"notes", "label", "reason"},
    "templates/index.json": {"name", "description"},
}
PLACEHOLDER = re.compile(r"%L?[1-9n]|\{\w+(?=[|}])")


def texts_in(value: object, keys: set[str]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys and isinstance(item, str):
                yield item
            yield from texts_in(item, keys)


def data_as_source() -> str:
    """lupdate reads no JSON, so it is given the texts as C++."""
    return "".join(
        f'QT_TRANSLATE_NOOP("data", {json.dumps(text, ensure_ascii=False)});\n'
        for pattern, keys in PROSE.items()
        for file in sorted(Path("resources").glob(pattern))
        for text in texts_in(json.loads(file.read_bytes()), keys)
    )


def update(catalogues: list[Path], scratch: Path) -> None:
    (scratch / "data.cpp").write_text(data_as_source(), encoding="utf-8")
    programs = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    options = ["-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext", "-I", "src"]
    sources = ["src", "ui", str(scratch / "data.cpp")]
    subprocess.run([f"{programs}/lupdate", *options, *sources, "-ts", *map(str, catalogues)], check=True)


def flaws_in(catalogue: Path) -> Iterator[str]:
    if any(context == "Tr" for context, _ in sources_of(catalogue)):
        yield f"{catalogue.name}: lupdate lost track of a namespace, so the texts under Tr would stay English"
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            if translation.get("type") == "unfinished" or not all(forms):
                yield f"{catalogue.name}: not translated: {source}"
            elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
                yield f"{catalogue.name}: its placeholders differ: {source}"


def main(action: str) -> int:
    catalogues = sorted(Path("translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        fresh = catalogues if action == "update" else [Path(shutil.copy(each, scratch)) for each in catalogues]
        update(fresh, Path(scratch))
        flaws = [flaw for each in fresh for flaw in flaws_in(each)]
        flaws += [
            f"{old} is out of date. Run: python3 scripts/translations.py update"
            for old, new in zip(catalogues, fresh, strict=True)
            if sources_of(old) != sources_of(new)
        ]
    sys.stderr.writelines(flaw + "\n" for flaw in flaws)
    return 1 if flaws else 0


def sources_of(catalogue: Path) -> set[tuple[str, str]]:
    return {
        (context.findtext("name", ""), source.text or "")
        for context in ElementTree.parse(catalogue).iter("context")
        for source in context.iter("source")
    }


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if sys.argv[1:] in (["update"], ["check"]) else __doc__)
