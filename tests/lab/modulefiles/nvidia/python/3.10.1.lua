whatis("A stand-in for Python: it sets a variable and provides no software.")
setenv("PYTHON_VERSION", myModuleVersion())
