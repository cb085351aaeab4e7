"""A sitecustomize that changes one module as it is imported. It runs on Python 3.6."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any, Optional


def after_import(wanted: str, code: str) -> None:
    class Loader(SourceFileLoader):
        @staticmethod
        def find_spec(name: str, path: Any = None, target: Any = None) -> Optional[ModuleSpec]:
            spec = PathFinder.find_spec(name, path) if name == wanted else None
            if spec and isinstance(spec.loader, SourceFileLoader):
                spec.loader = Loader(name, spec.loader.path)
            return spec

        def exec_module(self, module: ModuleType) -> None:
            super().exec_module(module)
            exec(code, vars(module))

    sys.meta_path.insert(0, Loader)
    # This file hides the site's own of that name, which must still run.
    hidden = PathFinder.find_spec("sitecustomize", sys.path[sys.path.index(os.path.dirname(__file__)) + 1 :])
    if hidden and hidden.loader:
        hidden.loader.exec_module(module_from_spec(hidden))
