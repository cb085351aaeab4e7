whatis("A stand-in for PyTorch: it sets a variable and provides no software.")
depends_on("rocm/5.7.3")
setenv("PYTORCH_VERSION", myModuleVersion())
