whatis("A stand-in for ROCm: it sets a variable and provides no software.")
setenv("ROCM_VERSION", myModuleVersion())
