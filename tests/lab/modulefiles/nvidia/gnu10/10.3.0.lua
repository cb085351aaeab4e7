whatis("A stand-in for GCC: it sets a variable and provides no software.")
setenv("GNU_VERSION", myModuleVersion())
