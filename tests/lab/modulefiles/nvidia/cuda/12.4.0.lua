whatis("A stand-in for CUDA: it sets a variable and provides no software.")
setenv("CUDA_VERSION", myModuleVersion())
