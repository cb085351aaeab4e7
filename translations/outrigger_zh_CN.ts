<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ChangeJobDialog</name>
    <message>
        <source>Change a waiting job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClusterDialog</name>
    <message>
        <source>&amp;Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-&amp;up commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional, run after each login: export SLURM_CONF=…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your jobs inherit what these export. They are saved as plain text, so keep secrets out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: where on the cluster Outrigger keeps a few small files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>MIOpen could not write its kernel cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another user&apos;s cache file in the node&apos;s temporary folder is the usual cause. A private cache folder for this job avoids it on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen could not write its tuning files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They probably belong to another user who ran on this node before. A private cache folder for this job avoids it on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache failed on a shared file system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its SQLite files cannot be locked safely when many processes share them over the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen could not open one of its databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either its cache folder is missing or shared, or the system database in a read-only image needs write access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. If it still fails, the image needs repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen reported an internal error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message is generic. Trouble with its cache files is the most common cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. MIOPEN_ENABLE_LOGGING=1 shows more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU kernel used an invalid address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bad pointer or index is the usual cause, and hardware a rare one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again with AMD_SERIALIZE_KERNEL=3, so that the traceback shows the call at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a fault of the hardware, not of your program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid the node, and report it to the site&apos;s support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU hung and was reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel that never ends can cause this, and so can a faulty GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again on another node. If only this node fails, check it and report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was not built for this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no code for this GPU&apos;s architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build for this GPU, or compile with the right --offload-arch, PYTORCH_ROCM_ARCH or TORCH_CUDA_ARCH_LIST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s rocBLAS was bound into the container without its kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rocm brings in the host&apos;s libraries, which then look for files that the image lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the container&apos;s own ROCm: drop --rocm, and bind /dev/kfd and /dev/dri.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocBLAS has no kernels for this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of ROCm leaves out the GPU&apos;s architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a ROCm or PyTorch build that supports this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program found no AMD GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job or its step asked for none, several visibility variables hide it, or the container lacks the devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU, and set no visibility variable besides Slurm&apos;s ROCR_VISIBLE_DEVICES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AMD GPU driver could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has no GPU, the container lacks /dev/kfd, or the node&apos;s driver is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU, and give the container --rocm or bind /dev/kfd and /dev/dri.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ran out of memory, scratch space or queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ROCm runtime could not get what a kernel needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch, or fewer processes on each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch chose hipBLASLt, which does not support this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some PyTorch releases do this on older AMD GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upgrade PyTorch, or set TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable hardware error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a fault of the GPU&apos;s memory or links, not of your program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU dropped off the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver can no longer reach it. Only the site can bring it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU was busy or unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in exclusive use by another process, or stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start one process for each GPU. If you already do, avoid the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program needs a newer NVIDIA driver than the node has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was built with a CUDA toolkit that is newer than the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build for an older CUDA. nvidia-smi shows the newest that the driver supports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NVIDIA driver and its library do not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node was updated without a restart, or a container or LD_LIBRARY_PATH brings its own libcuda.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove compat and stub folders from LD_LIBRARY_PATH. If other nodes work, report this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its build leaves out this GPU&apos;s architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build that covers this GPU, or ask for another type of GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU kernel found an index or label out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typically a class label, or a token that is beyond the embedding table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again with CUDA_LAUNCH_BLOCKING=1, so that the traceback shows the call at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bad index or pointer is the usual cause, and hardware a rare one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s GPU fabric is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is down on this node. Only the site can start it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program found no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job or its step asked for none, or the container was started without GPU support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU, and leave CUDA_VISIBLE_DEVICES to Slurm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s driver is in a bad state, or CUDA_VISIBLE_DEVICES changed after the program began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set CUDA_VISIBLE_DEVICES before the program starts. If other nodes work, report this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program asked for a GPU that it was not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are numbered from 0 within each task, so with one GPU per task every task has only GPU 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more processes than there are GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuDNN that was loaded is not the one the framework needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module or LD_LIBRARY_PATH puts another version first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unload the cuDNN module, or load the version that the message names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two packages were built for different CUDA versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extensions must be built with the same CUDA as PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the CUDA module that matches torch.version.cuda, and install the extension again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA toolkit is not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a GPU extension needs the compiler as well as the driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the site&apos;s CUDA module in the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler does not know this GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The toolkit is older than the GPU, or has dropped it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load another version of the toolkit, or correct the architecture flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This GPU is too old for bf16 or FlashAttention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need an A100 or newer, or an AMD MI200 or newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a newer type of GPU, or use fp16 or fp32 and plain attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More --mem will not help: this is the GPU&apos;s own memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch, gradient checkpointing or bf16, or ask for a larger GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller batch. Where processes share a GPU, stop them from reserving it all: XLA_PYTHON_CLIENT_PREALLOCATE=false or TF_FORCE_GPU_ALLOW_GROWTH=true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model leaves no GPU memory for vLLM&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower max_model_len, raise gpu_memory_utilization, or spread the model over more GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch was built for the CPU only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The installed package has no GPU support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the ROCm build on AMD GPUs, or the CUDA build on NVIDIA GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch needs an NVIDIA GPU, and the node has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CUDA build is running on an AMD or CPU node, or in a container without --nv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On AMD GPUs, install the ROCm build. Otherwise ask for a GPU, and give the container --nv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data loader ran out of shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its workers pass batches through /dev/shm, which counts towards the job&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer loader workers, or ask for more memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data loader&apos;s worker was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job most likely ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worker process ended unexpectedly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed, or was killed for lack of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run with no workers (num_workers=0) to see its error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port for the ranks to meet on was taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another job on the node uses the same port, or every task started its own launcher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derive the port from the job&apos;s id, and start one launcher on each node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computation produced NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow in fp16, a learning rate that is too high, or bad input are the usual causes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try bf16 or fp32, and a lower learning rate. If it happens on some GPUs only, check the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss turned NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here on the model learns nothing. Overflow in fp16 and a learning rate that is too high are the usual causes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow fell back to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not load its GPU libraries. The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the CUDA and cuDNN modules that match this TensorFlow, or install tensorflow[and-cuda].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow found no GPU and fell back to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPU where it ran, as on a login node or in a job that asked for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run inside a job that asks for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow does not support this GPU and fell back to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a TensorFlow build that covers this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XLA cannot find the CUDA toolkit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the toolkit&apos;s libdevice to compile kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the CUDA module, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JAX fell back to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install JAX with its CUDA or ROCm plug-in, and ask for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JAX could not start its GPU backend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It found no GPU, or its plug-in does not match the libraries that are loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU, and unload CUDA modules when JAX brings its own libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has a GPU but runs on the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the trainer to use it, for example with accelerator=&quot;gpu&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program found no GPU and fell back to the CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a GPU, and check that the framework was installed with GPU support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors on the CPU and on a GPU were mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model and its input are not on the same device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move both with .to(device).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor shapes do not fit together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer, its input or a checkpoint has other sizes than the code expects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the sizes in the message with the model&apos;s definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some parameters got no gradient in distributed training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DistributedDataParallel waits for every parameter in every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the unused parameters, or pass find_unused_parameters=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A forked process tried to use the GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU runtime does not survive a fork.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the spawn start method, or keep GPU work out of data loader workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch refused to load a checkpoint that holds code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since PyTorch 2.6, torch.load takes only tensors by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you trust the file, pass weights_only=False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checkpoint is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was probably cut short by a full disk, or by a job that ended while writing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use an earlier checkpoint. Write each under a temporary name, then rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checkpoint could not be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk or your quota is probably full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space, or save to scratch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU library could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often the GPU&apos;s memory was nearly full. Mismatched library versions also cause it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a smaller batch first, then check which CUDA and cuDNN are loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks were not told how to find each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>torch.distributed needs RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the program with torchrun, or set these from Slurm&apos;s variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job could not reach the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute nodes often have no way out to the internet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download models and data on the login node first, then run offline (HF_HUB_OFFLINE=1, WANDB_MODE=offline) or through the site&apos;s proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An online service needs you to log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch job cannot ask for a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in once on the login node, or run the service offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ranks use the same GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rank needs a GPU of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more ranks than there are GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks found no network interface to talk on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL_SOCKET_IFNAME or GLOO_SOCKET_IFNAME names one that the node lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it to the cluster&apos;s fast network, such as hsn on Slingshot or ib on InfiniBand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL ran out of shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/dev/shm is full or too small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for more memory, and let the container use the host&apos;s /dev/shm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network card could not lock memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on locked memory is too low, often inherited from the login node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it with ulimit -l, or submit with --propagate=NONE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks timed out waiting for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of them died, stalled or took another path through the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank. NCCL_DEBUG=INFO shows more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rank lost its connection to another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other rank died, or a network link failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the peer that the message names. If it logged no error, run again and report the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL failed without saying why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong network interface, or an error on another rank, are the usual causes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO, and check NCCL_SOCKET_IFNAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all ranks joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MASTER_ADDR is wrong, fewer ranks started than WORLD_SIZE says, or one failed early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the job&apos;s first node as MASTER_ADDR, and start the launcher with srun on every node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other rank ended first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mpirun was asked for more processes than the job has tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts Slurm&apos;s tasks, not its CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise --ntasks, or leave out -np.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This MPI and srun do not speak the same start-up protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MPI library was built without the PMI version that srun offers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the site&apos;s MPI module, pick a type from srun --mpi=list, or start with mpirun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-aware MPI is on, but the program lacks its library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cray MPICH needs the GPU transport layer at link time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link with the craype-accel module loaded, or set MPICH_GPU_SUPPORT_ENABLED=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPI could not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was often built with another MPI than the one that is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the MPI module that it was built with, and start it with srun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One MPI rank failed and ended the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own message should come before this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the lines above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launcher stopped because a rank failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank&apos;s own error should come before this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used more of the node&apos;s main memory than it asked for, and was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for more memory, or hold less data at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job reached its time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm ended it before it had finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for more time, or save a checkpoint on a signal (--signal) and go on in a new job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node failed under the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm lost contact with it. Your program is not at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the job again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was preempted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its partition or QOS gives way to jobs of higher priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save checkpoints and let Slurm requeue the job, or use another partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was stopped and put back in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You, the site or a preemption requeued it. It starts again from the top of its script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the script resume from its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm could not start the program on a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node did not answer, or its set-up failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the job again. If the same node fails again, report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot use this account on this partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account is missing, misspelt, or not allowed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of your accounts. Setonix needs PROJECT-gpu for GPUs, and DARWIN a workgroup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no such partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is missing or misspelt, or belongs to another cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of this cluster&apos;s partitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not use this partition or reservation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept for other groups, or has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another, or ask the site for access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has what the job asks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPUs, memory, GPUs or features for one node exceed every node of the partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less on each node, or use another partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU request is not valid here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of GPU is unknown, the site wants another form, or a step asks for more than its job has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for GPUs in this site&apos;s way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot use this QOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not exist, or your account or the partition does not allow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one of your QOS, or leave --qos out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have too many jobs in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each task of an array counts as a job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for some to end, or submit a smaller array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s allocation does not cover this job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left is less than the job could use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less time, use another account, or ask for more allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit is longer than allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition or QOS has a shorter one, or needs one to be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less time, or use another partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job is over a limit of your account or QOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line before this one, if any, names the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer jobs, fewer resources or less time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has Windows line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch takes only Unix ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the line ends to LF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script does not start with #!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its very first characters must name a shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make #!/bin/bash the first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch cannot read one of the options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name or value is misspelt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the option that the message names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two options contradict each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They may come from the script, the command line, or the job from which this one was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one of those that the message names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has that much memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a step asks for more than its job has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less memory on each node, or use a partition with more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request has more CPUs or nodes than are allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step cannot use more than its job has, nor a job more than its partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make --nodes, --ntasks and --cpus-per-task fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has the feature in --constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is misspelt, or belongs to another cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick from those that sinfo -o %f lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request names a node that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--nodelist or --exclude has a name that the cluster or partition does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or correct the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job depends on one that Slurm does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm forgets a job a few minutes after its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove --dependency, or name a job that is still in the queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array is not valid here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its highest index is over the cluster&apos;s MaxArraySize, or the range is miswritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use lower indices, and add an offset in the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition takes no jobs at present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site has closed it, perhaps for maintenance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try later, or use another partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step is waiting for resources that another step holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default each srun keeps its CPUs, memory and GPUs to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give srun --overlap, or size the steps so that they fit side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>srun was told to use CPUs that the job does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mask assumes a whole node, or was inherited from the job that submitted this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for whole nodes, or leave --cpu-bind out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is busy or down. A job may have gone in all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the queue before you submit again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was killed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running out of main memory is the usual cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the memory used with the request, and ask for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task ended with an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s GPU libraries are too new for the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--nv and --rocm bring in libraries that need a newer C library than the image has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a newer image. On AMD GPUs, bind /dev/kfd and /dev/dri instead of using --rocm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container was given the wrong GPU flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--nv is for NVIDIA and --rocm for AMD. Or the node has no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the flag that matches the node, and ask for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder to bind into the container does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is misspelt, or not mounted on this node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the folder, or correct --bind and APPTAINER_BIND.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image was built for another kind of CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This happens with images built on a laptop with an ARM processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build or pull the image for the cluster&apos;s architecture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container image could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is wrong, the file is incomplete, or scratch was purged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path, or pull the image again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container image could not be pulled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute nodes often cannot reach a registry. The name may also be wrong or private.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull it once into a .sif file, and run that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node cannot start the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User namespaces or loop devices are off or used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the site&apos;s own Apptainer or Singularity module. If other nodes work, report this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container has no such program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not on the image&apos;s PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give its full path inside the image, or try python3 for python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module {module|in the script} does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its version may have been removed, or the name belongs to another cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the versions that exist with module spider or module avail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module needs another to be loaded first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built on a certain compiler, MPI or software stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>module spider NAME/VERSION tells which to load before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two modules conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of them may be inherited from your login shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the script with module purge, or swap the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script&apos;s shell has no module command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is defined only in login shells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the script with #!/bin/bash -l.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda activate does not work in a batch script as it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch shells do not read the part of ~/.bashrc that sets conda up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source conda.sh before activating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conda environment does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name is wrong, it belongs to another conda, or scratch was purged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check conda env list, or activate it by its full path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packages asked for cannot be installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version fits this Python and the other packages, or the node cannot reach the index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the environment once, outside the job, with looser versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python environment is missing or broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was moved or purged, or the Python that it was made with is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the module that it was made with, or create it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package was built for another version of NumPy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Often a NumPy in ~/.local hides the environment&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, or install a NumPy that fits, such as numpy&lt;2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python cannot find the package {package|that the program imports}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ran another Python than you meant, its module or environment is not loaded, or the package is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the module or activate the environment in the script, and install with python -m pip. With a container, make the environment inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A library needs a newer C or C++ runtime than is loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was built on a newer system, or with a newer compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a newer compiler module, put the environment&apos;s lib folder first in LD_LIBRARY_PATH, or use a container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library {library|that the program needs} was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module that provides it is not loaded in the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the modules that the program was built with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed packages do not fit together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their versions differ from those that they were built for. Packages in ~/.local can hide the environment&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, and install matching versions together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MKL and GNU OpenMP clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two threading libraries were loaded into one process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set MKL_THREADING_LAYER=GNU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program tried to open a window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch jobs have no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write plots to files, with MPLBACKEND=Agg and QT_QPA_PLATFORM=offscreen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has Windows line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shell takes the carriage return for part of a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the file that the message names with dos2unix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command {command|in the script} was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The module or environment that provides it is not loaded in the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load it in the script, or give the command&apos;s full path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your disk quota is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quotas count files as well as bytes, and Python environments hold very many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the pip, conda and Apptainer caches to scratch, and run conda clean -a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be the node&apos;s /tmp or /dev/shm rather than your own folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point TMPDIR at scratch, or free space where the message says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shared file system failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node lost its connection to it, or a file was replaced while in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the job again. If it recurs, tell the site&apos;s support the time and the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program wrote to a read-only place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container images are read-only, and some sites mount home read-only on compute nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to scratch, and bind that folder into the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDF5 could not lock a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another process has it open, or the file system has no locks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If only one process writes to it, set HDF5_USE_FILE_LOCKING=FALSE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SQLite database could not be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to someone else, or several jobs share it on a network file system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each job its own database, in a folder that you can write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program opened too many files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data loader workers keep one open for each shared tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the limit with ulimit -n, or use fewer workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program started too many threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries start one for each core of the node, however few the job has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set OMP_NUM_THREADS to the CPUs of one task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not get more main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asked for more than the job or the node has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program uses instructions that this CPU lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was built on, or for, a newer processor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it on a compute node, or without -march=native.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used an invalid address: a bug, a stack that is too small, or libraries that do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again with PYTHONFAULTHANDLER=1 or a debugger to see where. Try ulimit -s unlimited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python cannot read the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a typing error, or the job ran an older Python than the code needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the line shown, or load a newer Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program refused its arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One is unknown or missing. An empty variable in the script can cause this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the command with the usage that it printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that the program needs does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted. Scratch files may have been purged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the path, or the job&apos;s working folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job may not use a file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to someone else, or a program is not marked executable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it with ls -l. Programs need chmod +x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script names a file or folder that does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shell cannot run a line of the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a syntax error, or uses a variable that is not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the script in the editor, which marks such mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project that pays for the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often usage is sampled, in seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the script once for each index, which it reads from $SLURM_ARRAY_TASK_ID. %N limits how many run at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features that the node running the script itself must have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A burst buffer request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that holds a burst buffer request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job waits until this time at least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder in which the script runs. Relative log paths start there too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another name for --clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features that a federated cluster must have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the job to whichever of these clusters can start it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note that is kept with the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps all segments within one block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features that the nodes must have. Join them with &amp; for “and”, | for “or”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the job in an OCI bundle, where the site has set that up. It is not for Apptainer images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for the OCI container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SELinux context of the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes that follow one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores on each node that are left to the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many cores in a socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU clock or governor for job steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores for each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores for each task. Use it for threads and data loaders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops the job if it cannot finish by this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to wait for nodes that need no reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for other jobs: afterok for success, afternotok for failure, afterany for either, singleton for your jobs of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How tasks are spread over nodes, sockets and cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file for standard error. Without it, errors go to the output file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that the job must not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps other jobs off the job&apos;s nodes. You usually pay for the whole nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of your variables the job inherits: ALL, NONE, or a list that may set values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of variables for the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a job for nodes outside Slurm&apos;s control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free text, or constraints on the nodes&apos; extra data where the site uses that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes with at least these sockets:cores:threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the job a fresh login environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submits as this group. For root only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which GPUs each task sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU clock for job steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs for the whole job, as N or TYPE:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs on each node, as N or TYPE:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs for each socket. It needs --sockets-per-node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs for each task. It needs a task count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources on each node, most often GPUs: gpu:N or gpu:TYPE:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the job&apos;s CPUs must be those nearest its GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says how the program uses cores and hardware threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues the job, but holds it until you release it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores #PBS and #BSUB lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file for the script&apos;s standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name shown in the queue, and %x in log paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to cancel the job when its dependency can no longer be met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software licences that the job needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to send mail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to send mail. It also needs --mail-type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s security category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory on each node: a whole number with K, M, G or T. A bare number is megabytes, and 0 takes all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties tasks to memory near their cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory for each CPU core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of the node, not of the GPU, for each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for the interconnect. They depend on the site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers the job&apos;s priority by this much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the job running when one of its nodes fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never starts the job again after a node failure or preemption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that lists the nodes to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that the job must use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many nodes, or a range such as 2-4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many processes srun starts in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most tasks on one core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks for each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many processes srun starts on each node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most tasks on one socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks for each GPU, like --ntasks-per-gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a whole step ends when one of its tasks runs out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to add to an existing log or start it afresh. Use append for jobs that requeue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log file. %j is the job&apos;s id, %x its name and %u you; in an array, %A is the array and %a the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows more tasks than CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets other jobs share the job&apos;s CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes sbatch print only the job&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue to run in. With a list, whichever can start the job first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power management flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features that are wanted but not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the priority. For administrators only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which detailed usage data to record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of your ulimits the job inherits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quality of service, which sets limits and priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silences sbatch&apos;s messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reboots the nodes first. Usually for administrators only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the job start again after a node failure, preemption or scontrol requeue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in this reservation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hierarchical resources that the job needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves network ports for the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the groups of nodes that are kept close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a signal some seconds before the time limit. With B: it goes to the script&apos;s shell, not to its steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many sockets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads the tasks evenly over as many nodes as possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts each segment in a block of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets the job manage its own steps, which spares the controller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most network switches to span, and after @ how long to wait for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another name for --ntasks-per-node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only estimates the start. No job is queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware threads on each node that are left to the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hardware threads of each core to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit, as HH:MM:SS or D-HH:MM:SS. A bare number is minutes, and 3:00 is three minutes. Shorter jobs often start sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest time limit that you accept, if it lets the job start sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes only nodes with at least this much temporary disk space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which resources each task sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources for each task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submits as this user. For root only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefers the low end of a range of nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes sbatch say more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints Slurm&apos;s version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes sbatch wait until the job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 1, the script starts only when all its nodes are ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key for grouping jobs in accounting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command to run instead of a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs are submitted from inside a workgroup. Software comes from VALET, not from modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workgroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name exactly one partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A separate Slurm cluster with one MI250 node, for containers only. It dates from ROCm 6.0 and may be gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for --gpus=amdgpu:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AMD node takes no other GPU options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for memory with --mem-per-cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs the VPN from outside ETH. The partition is chosen from the request. GPUs are for shareholder groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each login asks for an RSA SecurID passcode. Jobs get, and are billed for, whole nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes no assumptions. Partitions, limits and GPU types are read from the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &quot;amd&quot; in the host&apos;s name means its CPU. The GPUs are NVIDIA A100s and their MIG slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard-g bills whole nodes. dev-g is for debugging only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts look like project_465000001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU jobs ask only for nodes and GPUs, and are charged to the project&apos;s -gpu account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For CSIRO members, over the VPN. get_project_codes lists your accounts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts look like OD-123456.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs one command on one GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch on several nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts torchrun on each node, with one process for each GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow in a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs Python in an image, with the GPUs passed through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array with one task, and one log, for each setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint and requeue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves its state before the time limit, and queues itself again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile and run HIP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds a small kernel with hipcc for the node&apos;s GPU, and runs it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::Tr</name>
    <message>
        <source>Job %1 is left as it is: it would have too few nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--days needs a whole number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that are already waiting can still start there; --update-waiting changes them too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your jobs off these nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these nodes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why they are added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how long: by default %1, and 0 until removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print only the nodes that the cluster still knows, as sbatch demands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also keep your waiting jobs off the avoided nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or change the nodes that your jobs stay off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the nodes with --nodes, --partition or --idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--resume and --cancel concern all sweeps under way, and take no nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--environment-only goes with neither a soak nor the PyTorch check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not been checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 done, %3 in the queue. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jobs go on. Collect their results with --resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sweep is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node with GPUs fits that choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See outrigger-cli nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than %1 GPU-hours. Go ahead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --yes to accept the cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep outlives this command: --resume goes on with it, and --cancel ends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes to check, such as nid[001-004,007].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition to submit to. Without --nodes, all its GPU nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the nodes that are idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask, even above %1 GPU-hours at worst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cost and the commands, and submit nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check only your environment on each node, which is cheap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the GPU checks for this long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for at most this many of each node&apos;s GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask only for the GPUs that are free now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check the site&apos;s PyTorch, or else that of python3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check the PyTorch that this shell command runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more nn.Linear shape for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this first in each job, such as “module load rocm”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile and run the probe behind this command, such as a container&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The QOS to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many jobs may be in the queue at a time; by default 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long each job may wait for its node; by default 60.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the data of an earlier run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plant a fault, to see it caught. The result is labelled and not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the first jobs, and leave the rest to --resume or the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the sweeps under way, and wait for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the sweeps under way, and cancel their jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the nodes&apos; last results, and run nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print each result as a report for the cluster&apos;s support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for faults on nodes and their GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 compute units reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault was planted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No saved cluster is named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SITE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the saved clusters, or add or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a cluster with this ssh alias or host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name; by default the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command to run after each login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its site profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that the profile asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget a cluster and its remembered jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the help, also for one command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: outrigger-cli [OPTIONS] COMMAND [ARGS]

CLUSTER is a saved cluster&apos;s name, or any host or alias that ssh knows.

Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 found a problem, 2 wrong usage, 3 could not be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: outrigger-cli %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Led to: %1 (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Led to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing wrong was recognised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is an array. This is its task %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the id of one job or task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why a job failed, from a local log or on the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also examine this venv or conda environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load this module first. It can be given several times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examine Python inside this image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for problems in your account and a Python environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was copied, since other files have these names:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same command goes on from where this one stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files that exist and differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave files that exist as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download files and folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload files and folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection dropped. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>127.0.0.1:%1 leads to port %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no waiting or running job %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the id and the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not HOST:PORT or JOB:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--local-port takes a number from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 has ended, so the tunnel is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a port, print the local one, and hold the tunnel. A job&apos;s id as HOST follows that job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to the node, for a service on its 127.0.0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025-03-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster keeps no accounting. These are the jobs that Outrigger has seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JOB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TIME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NODES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the jobs that Outrigger remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List finished jobs, with what they used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that ended on this day or later; by default 30 days back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that ended on this day or earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs whose name holds this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs in this Slurm state. Lower-case “failed” means any failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that ran on one of these nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not connect; list what Outrigger remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (starts about %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>USER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DETAILS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it use the avoided nodes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script must be on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a job id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the waiting and running jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs, not only yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit a local script, and print the job&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s folder on the cluster; by default your home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it run on avoided nodes too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel jobs, arrays or single tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find mistakes in batch scripts. It needs no connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check this site profile&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check against this cluster&apos;s partitions, limits and modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite the files wherever the intent is clear, and report the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is interactive, so its output goes to its terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 has not started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --follow to wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known where job %1 wrote its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is no longer known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is an array. Name one task, such as %1_%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a job&apos;s output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep printing until the job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print its standard error instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NODE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUS USED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the nodes, their GPUs and their last check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gpus takes a number, or 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--time takes a duration such as 90, 4:00:00 or 1-00:00:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--interface takes any, lab or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--job takes the id of a job, and does not go with --new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no notebook preset “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets are saved in the window&apos;s Notebooks pane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-attaching to job %1, as it was started. --new starts another notebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for Jupyter to answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 has ended. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter did not start. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 goes on using your allocation after this command ends. To stop it: outrigger-cli cancel %2 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Jupyter in a job or re-attach to it, print its local URL, and hold the tunnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bash to run before Jupyter, such as “module load python”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from a preset saved in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many GPUs; by default 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit; by default two hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to open; by default your home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any, lab or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start another, even if one is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach to this job, also one that was started by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See outrigger-cli --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Set SSH_ASKPASS to a program that answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (yes/no)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this key and connect (yes/no)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps off your avoided nodes: --exclude=%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: you avoid %1, but --nodelist asks for it, and wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: your avoided nodes are not excluded, because the script&apos;s own --exclude=%1 is not a list of nodes that they could be added to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as the cluster has no such node: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an alias from your ssh config, or user@host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a short one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a cluster named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login to %1 was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working folder %1 cannot be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids look like 1234, 1234_5 or 1234+1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm does not have this job&apos;s script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps scripts only while a job is in the queue, and shows them only to their owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 is not in the queue, and there is no record of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known whether the job was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist on the cluster, or is closed to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection dropped before the job was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was not submitted: %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some quota there, or edit the cluster and choose another state folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no file %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this file in place of ~/.ssh/config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep all of Outrigger&apos;s files in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <comment>hours and minutes</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host list names more than %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its ranges for a stray digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a node name or range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write lists like nid[001-004,007],gpu12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not start %1 on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 quote is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, or put a backslash before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 jobs on %4. Like jobs on other nodes: %5 of %6 succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been written since this job ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put %j in the log&apos;s name to give each job its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause is unknown: no rule matches. This is the program&apos;s last exception.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the lines above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule knows this exception, but it came first, and the rest follows from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause is unknown: no rule matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the end of the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was interrupted (SIGINT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used an instruction that this CPU lacks (SIGILL).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It aborted itself, as after a failed assertion (SIGABRT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had a bus error, often from a full /dev/shm or a file changed under it (SIGBUS).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had an arithmetic error, such as dividing by zero (SIGFPE).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was killed, often for using too much memory (SIGKILL).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not handle a user signal, such as the one that --signal sends (SIGUSR).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It used an invalid address (SIGSEGV).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wrote to a pipe that had been closed (SIGPIPE).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was told to stop (SIGTERM).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went over a limit on CPU time (SIGXCPU).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It went over a limit on file size (SIGXFSZ).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm reports this when it cannot start a job, often because the log&apos;s folder is missing or cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a program&apos;s general way to report an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That often means wrong arguments, or a mistake in the shell script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is how the timeout command reports that its time ran out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That means a command was found but could not be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That means a command or library was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job could not finish before its --deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was ended by signal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ended with exit code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 has not ended, and this does not cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This asks for %1: what the job used, and a quarter more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no automatic fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script already has the usual fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual fix is shell code, and this is not a shell script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job already has all GPUs of a node, and with them all its memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, each GPU comes with %2 of memory, and more memory means more GPUs. This asks for %3 on each node in place of %4, and is charged accordingly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s time limit is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job already had all the time that its partition allows, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2, the most that its partition allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is not the partition&apos;s, so it belongs to the QOS or the account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This asks for %1, the most that the partition allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job already had all the memory of its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much memory the job had is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job already had all the memory of the partition&apos;s largest node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job had %1 on each node, and was last seen using %2. This asks for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job had %1 on each node. This asks for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leaves it to Slurm to say which GPUs the job sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job did ask for a GPU, and nothing in its script seems to hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job asked for no GPU. This asks for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not say which of the job&apos;s nodes is at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keeps the job off %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm will put the job back in the queue when it is preempted. It then starts from the top, so it should resume from a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the script should say is not clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This corrects the mistakes that the editor finds in the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must hold texts of one line and at least 4 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be %1. A higher one needs a newer Outrigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than 16 KiB of fragments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules in %1 are not used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the file, or move it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than 1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not valid JSON in UTF-8 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must start with {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path. The file may have been moved or purged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log %1 is not a file that you can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its path and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not scan the log %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a %2 file, not a plain log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack it, or save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This adds the usual remedy before the job&apos;s work begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gives MIOpen a cache folder of the job&apos;s own. Its kernels are then compiled anew in each job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes the port from the job&apos;s id, so that jobs on one node differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script already loads the module %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loads the module %1, which should provide %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No module of this cluster seems to provide %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no module with a name like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script does not load %1 itself. The cluster has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loads %1, the nearest that the cluster has to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is not for bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs the script in a login shell, which defines the module command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sets conda up in the job&apos;s shell before the environment is activated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script does not run conda activate itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This keeps the packages in ~/.local out of the job&apos;s Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has no container command with that flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This starts the container with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s site profile does not say where scratch is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moves those files to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The added lines are taken out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record of this change in %1 could not be updated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the quota there is full, free some space, or edit the cluster and choose another state folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pip&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uv&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conda&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hugging Face&apos;s model cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hugging Face&apos;s dataset cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apptainer&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singularity&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>~/.local/bin is not on your PATH, so its programs are not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it at the end of the PATH, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add ~/.local/bin to the PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Jupyter kernel “%1” cannot start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it. If its environment has moved, register that one anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the kernel “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site needs you in the group %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your groups: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the site&apos;s command for it, then log in again. Only the site can undo that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site needs %1 set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A login shell does not export it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder for the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python&apos;s own scripts break on a folder with quotes, $, : or \ in its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a plainer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the environment %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deleted, with all that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the kernel a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register the Jupyter kernel “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is removed, and any that had its name comes back. ipykernel stays installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment&apos;s packages go back to what they were before this fix. Those installed since then are removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packages as they were before, kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv has no pip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing pip there finds another one or none, and installs elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install pip into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install pip into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Python has no copy of pip. Run get-pip.py with the venv&apos;s python3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages in ~/.local leak into the container, and win over its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages in ~/.local leak into this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE in %1. Anything that you relied on from there must then be installed properly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep ~/.local out, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another module or container, or make an environment with the right build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the newest PyTorch that is built for these GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No index is known for these GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take one from PyTorch&apos;s installation page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace PyTorch in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster&apos;s GPUs are unknown, so PyTorch&apos;s build was not judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test it on a GPU, or give the cluster a site profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch is built for CPUs only, and cannot use the GPUs here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch is built for %1 GPUs, and cannot use those here: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PyTorch has no code for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works on NVIDIA GPUs only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was compiled for CUDA, and will not load with ROCm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is installed in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links to CUDA&apos;s libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, and install its ROCm counterpart if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, and build it again with ROCm&apos;s PyTorch, which translates CUDA to HIP. If its setup.py insists on CUDA, let torch.version.hip count too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv&apos;s python3 does not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv&apos;s python3 ignores the venv, so packages go elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv was made for Python %1, but its python3 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the loaded module&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the container&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair the Python of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The venv gets its old links and pyvenv.cfg back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point the scripts in %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scripts are put back as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts of this environment start another Python: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make their first lines name this environment&apos;s Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the activate scripts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This venv was moved or copied, and activating it leads to the old place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the new place in its activate scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to a path without spaces or quotes, and examine it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names a Python that does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts a Python that lacks its package, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make its first line name %1, which has the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examine the environment that it belongs to, or else remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module could not be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look it up in the list of modules. Some need another one loaded first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the image&apos;s path, and choose the module that provides %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container cannot see this environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists outside the container only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have every container show that folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1 in containers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no venv or conda environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds neither pyvenv.cfg nor conda-meta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder that holds bin/activate, or make a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No python3 starts here, so its packages were not examined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a module, a container or an environment that has Python 3.6 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the PATH: %1, Python %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it start %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it was made with a module or in a container, choose that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its packages need Python %1. Choose the module or container that it was made with, or make a new environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name what the image is made from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a URI such as docker://rocm/pytorch:latest, or the full path of a definition file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the image&apos;s file, and a folder to work in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The free space in %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 free, and about %3 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2% full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2% of the files allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, on the whole of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of your %2, on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what uses it, then move or delete that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder in your project or scratch space, from the root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder is in your home folder too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one in project or scratch space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files there are purged, and %1 holds programs and tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder in project space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves back into the home folder, with what was added meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original, %1.before-move. Until then it still counts against your quota.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of %1 is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much of your home folder goes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring %1 took too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in %3 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it elsewhere, compare the copy, and leave a link. The original stays until you delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link for %1 leads nowhere, so nothing can be saved there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder may have been purged. Make it again, empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder is removed if it is still empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one without a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was rewritten while it was being copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is still growing; the copy ends earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or link has this folder&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder has this file&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name would lead out of the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a broken link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %L1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack them with tar first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s GPUs cannot be told from the others on the node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool lists %1, the job holds %2, and Slurm&apos;s numbers for them do not fit the tool&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU tool was found: no nvidia-smi, rocm-smi or amd-smi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a module provides one, edit the cluster and add a set-up command such as “module load rocm”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU or its driver may be stuck. See whether the job&apos;s log still grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean utilisation %1, peak memory %2, over %3 sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (replayed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver may be missing or stuck. If the job cannot use its GPUs either, tell the site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has been idle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 GPUs have been idle for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 of %1 GPUs has been idle for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GPUs have been idle for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue not readable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 running, %2 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No active jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnecting in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no cluster yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: showing data from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: showing remembered jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this really %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save it in this computer&apos;s keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 on %2 is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster that holds this file has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its GPU-hours are unknown, since it has no time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for up to %1 GPU-hours, counting every GPU of its nodes, which it gets whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for up to 1 GPU-hour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for up to %1 GPU-hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on if you close Outrigger, and then appears in the editor&apos;s and the notebook&apos;s forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A venv, on modules or in a container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A conda environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontainer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also use the &amp;packages of the modules or the container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python &amp;version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch &amp;index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for no PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Requirements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: a file on the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register it as a &amp;Jupyter kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any Jupyter of yours on this cluster will offer this environment. ipykernel is installed into it if it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ROCm image can reach 17 GB and take an hour. It goes on if you close Outrigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>docker://rocm/pytorch:latest, or a definition file, archive or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Work in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder on scratch, for the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expected size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>env</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check is under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has idle GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: the job was too short to tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 busy on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 on one node, at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job had no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of GPU memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 on %3): %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole array, with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Leave as is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel this job?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cancel these %n jobs?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cancel %n jobs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Requeue this job?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Requeue these %n jobs?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A requeued job stops, waits again and starts from the beginning. Its log may be overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requeue</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stale · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requeues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: last seen %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s reason: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIOpen cannot write its database here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your models would stop with “attempt to write a readonly database”. That says nothing against the GPUs. A private cache cures it; avoiding the node is a stopgap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temporary folder cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temporary folder is short of space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your jobs a folder of their own, and tell the cluster&apos;s support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two visibility variables hide GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROCm applies one after the other. Keep only ROCR_VISIBLE_DEVICES.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty variable hides the GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it from your shell&apos;s start-up files, then check again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot open the GPU driver here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the cluster&apos;s support can change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run proves nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe missed an error that it had planted itself. Check again with another compiler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several GPUs went wrong alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That points to software, not to the node. Try another version of ROCm, CUDA or PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again with a set-up command such as “module load rocm”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is neither a pass nor a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python check could not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU check could not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid the node, and send the report to the cluster&apos;s support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A soak shows whether it recurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch gives wrong results for some shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If another node does the same, it is the software: try a newer PyTorch, or run such layers in fp32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow cannot use the GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a build of it for this kind of GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One compute unit gives wrong results</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n compute units give wrong results</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Memory holds wrong data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results were wrong once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check hung</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver gave an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies to another GPU go wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory had an error that ECC could not correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECC corrected memory errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory had uncorrected errors earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far slower than identical GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong results that could not be placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to %2, with mode %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another GPU passed the same checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n other GPUs passed the same checks.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flushed, as documented</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Void</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 wrong value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wrong values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check did not finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity and ECC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiny values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part could not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1 of the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 emulated GPUs checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GPUs checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host list is longer than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep did not get to this node within a day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>avoided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GPUs free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your environment is broken here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last check was incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault found in your environment; no GPU checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 (emulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not responding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unavailable (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no CPU left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your partitions has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not in the partition %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU is free there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 is not up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check needs %1, and you may use %2 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At worst %1 GPU-hours: 1 job of up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>At worst %1 GPU-hours: %n jobs of up to %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Account: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole nodes are billed in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your environment is checked, and no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches %1 of %2 GPUs on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape is BATCH,IN,OUT, such as 8,768,3072.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job that cannot start within %1 is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must wait for other jobs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your limits allow %1 in the queue at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queue holds at most %1 at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as they are unknown or cannot run the check: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes at most %1 nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no such node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe could not be written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ended during this check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site profile has no command for the allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check allocationCommand in the site profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1 as it is now. It may have changed since the job was submitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script of job %1 is no longer to be had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm has forgotten it, and its file is gone or unknown. Write it anew in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm has not kept the command line. The options are only those that the job&apos;s record shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script&apos;s arguments are unknown, if it had any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm keeps the command line without its quotes. Check words that held spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables, modules and environments of the shell that submitted it are unknown. The job gets those of a fresh login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 was interactive, so it has no script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, since it was meant for the first run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script reads %1, which will count only these tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n CPUs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been moved or purged, or its folder did not exist when the job started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job writes to %1, which keeps nothing to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be busy or still starting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This notebook&apos;s settings cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the choice again, and save it over the preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notebook was not started: %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not write the page that opens Jupyter, in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into your browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log of job %1 shows no running Jupyter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is still starting, wait. If its output goes elsewhere, forward its port instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Jupyter in job %1 uses HTTPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward its port, %1, instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 has no log in which to find Jupyter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward Jupyter&apos;s port instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, the most allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an example: put your own account here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no partition “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no default partition. Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no account “%1” here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account may not use the QOS “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no QOS “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 is %2, and starts no new job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 does not list the account %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 does not take the QOS %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest array index on this cluster is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No partition has %1, and sbatch refuses a node that it does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job may wait for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 allows at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 allows a node count of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The QOS %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows a GPU count of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows a node count of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allows a CPU count of at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 has no GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 has no GPU of type “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs %2 GPUs on one node, but those of %1 have at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs %2 CPUs on one node, but those of %1 have at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs %2 of memory on one node, but those of %1 have at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition %1 has too few nodes that offer all of this at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for %2 GPUs, but this job gets %3 ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a GPU, but the job asks for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for one GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no module %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster lists no module %1, unless an earlier module provides it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“set echo” is for csh. In this shell it only replaces the script&apos;s arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to Unix line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone, so sbatch reads the whole file as one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has Windows line ends (CRLF), which sbatch refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file starts with an invisible byte-order mark (BOM), so sbatch does not see #!.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpreter&apos;s path lacks its first slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with #!/bin/bash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the #! line to the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with #!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch script must start with #! and its interpreter, such as #!/bin/bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch ignores this directive, because it stops reading at the first command, on line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it above the first command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch ignores a directive that is indented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch ignores this line, because a directive starts with exactly #SBATCH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line starts with an invisible character. sbatch takes it for a command, and reads no directive from here on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#SLURM is the old spelling of #SBATCH, and sbatch complains of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither an option nor an option&apos;s value, so sbatch refuses the script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an option of srun, not of sbatch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch has no option %1, and refuses it unless this site has added it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could mean several options: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it as a character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source># starts a comment even inside a word, so the value is only “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch has no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch ignores the rest of a line after hetjob or an empty word. Give it a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A directive cannot continue on the next line. Start each line with #SBATCH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before Slurm 24.05, a backslash does not keep a space in a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch refuses a word that starts with a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm calls this resource gpu, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no resource “%1”. It has: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gpus-per-task needs a task count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run one task on each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gpus-per-socket needs --sockets-per-node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ntasks-per-gpu needs a GPU count or a task count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--mem-per-gpu is set, but the job asks for no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 must both name the GPU type, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is more than %2 gives a whole node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2 times the task count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not %2 times the node count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must give at least one GPU for each of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refuses “%1” for %2. A valid one is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time that sbatch reads. Write HH:MM:SS, D-HH:MM:SS, or minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a size that sbatch reads. Write a whole number with K, M, G or T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a whole number above 0, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a whole number or a rising range, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an empty value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch takes “%1”, but hardly as it was meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is minutes and seconds, so the job ends after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no unit, this is %1 megabytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch ignores “%1”, which is no mail event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs Slurm %2 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed in Slurm %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no effect, because line %1 sets %2 again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot go with %2 on line %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fewer tasks than nodes, sbatch lowers the node count to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mail is sent without --mail-type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail when it ends or fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heterogeneous job cannot be an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tasks of the array write to this one file, and overwrite each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works on sbatch&apos;s command line only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This names a folder, but a log must be a file. The job will fail with no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist here. If the cluster lacks it too, Slurm before 23.02 fails the job with no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Slurm will try to create it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 does not exist, so the job will fail with no output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expects --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --%1=%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not want %2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not expect this value for --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the account of a GPU job ends in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants GPUs asked for with --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses VALET, not modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses modules, not VALET.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no default versions. Name one, as in %2/VERSION.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, load %2 before %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load %1 first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, srun must repeat the nodes, tasks, CPUs and GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no value, so it swallows “%2” as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch does not expand “%1” in a directive, and uses it as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a placeholder. Put your own value in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be no space beside the = of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a short option such as %1, the = becomes part of the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs two dashes. With one, sbatch reads it as -%2 followed by “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs exactly two dashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dash is typographic (%1), and not the plain one that sbatch reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This quote is typographic (%1), so sbatch takes it for a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An invisible character (%1) is here, which sbatch takes for a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1, which is sbatch&apos;s limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep data in files of its own, and let the script read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which sbatch cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is binary, not a script: it holds a NUL byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run a program, write a script that calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply ShellCheck&apos;s fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ShellCheck was not run, because the script is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ShellCheck failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each GPU comes with %1 cores and %2 of memory; for more, ask for more GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no site profile “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number, 0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a known field. Known here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <comment>a field, and what is wrong</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one line, with no invisible characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one word of letters, digits and . + : / @ - _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a path. It may hold $VARIABLES, but no ~, quotes or commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a name of letters, digits and _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a regular expression: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be lower-case letters, digits and dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a date such as 2026-04-30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must give at least one CPU and some memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not list %1, which the profile uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a file, and what is wrong</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the profile. Its format is described in docs/site-profiles.md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile may be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile must be text in UTF-8, not UTF-16 or binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a profile must be one object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter one word of letters, digits, dots and dashes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 was not found on the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the site needs it, add a set-up command such as “module load slurm”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm cannot find its configuration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a set-up command such as “export SLURM_CONF=/path/to/slurm.conf”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster keeps no accounting records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is probably overloaded. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s controller cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running jobs go on without it. See the site&apos;s status page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting database cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site hides its nodes or partitions from users.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its administrators can change that, with Slurm&apos;s PrivateData setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm does not allow you to do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only administrators can raise a time limit, or act on others&apos; jobs and their own holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has already ended, or Slurm does not know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refused the request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch did not say whether it made a job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refused the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the script and submit it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm would take the job, but gave no estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm would refuse the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another job of the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for more time than allowed, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for more than one job may have, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until running jobs have less time left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The allocation of hours is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for less than the QOS requires, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit of running jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit of GPUs in use at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a limit on resources in use at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind higher-priority jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next in line, waiting for free nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held until it is released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held by an administrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held after being requeued too often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not be launched on its node, and is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requeued, and held until it is released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its begin time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for the array&apos;s other tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Would run into a maintenance; a shorter time limit may fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that it needs are unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes that it needs are down or taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node that it needs is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for its reservation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for a software licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for more time than the partition allows, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for a node count that the partition does not allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for more than the partition has, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node meets its request, so it cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its account is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its account may not use this partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its QOS is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its QOS may not use this partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its nodes are being prepared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last run is being cleaned up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet looked at by the scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; some: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will never start: %1 did not end as required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached its time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ran out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A node did not boot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave way to a higher-priority job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not finish before its deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left the queue; Slurm has no record of how it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended by signal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>squeue listed a job whose id Outrigger cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report this, with your Slurm version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s answer ended in the middle of a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSSH could not read its settings for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct your ssh config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password for %1 could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock your keychain, or install one such as GNOME Keyring or KWallet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password for %1 is no longer used, but is still in your keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it there, under the name Outrigger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your key for %1 needs its passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a password or code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved password has been forgotten, so that it cannot lock your account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your password on %1 has expired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it with plain ssh, or on the site&apos;s portal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was not accepted. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password or code was not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not let %2 log in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user name, and that the site has your public key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hung up, perhaps after too many tries. If your agent holds many keys, name the right one with IdentityFile and set IdentitiesOnly in your ssh config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the user name and password. Too many wrong tries can lock your account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This site needs Kerberos, which Outrigger cannot use. Ask the site whether it takes SSH keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not give terminals to this login.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk whether your key is restricted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused to start a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tunnel was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 has been revoked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not log in. Tell the site&apos;s help desk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is revoked in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read the known hosts in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You trust a certificate authority for this host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Someone may be listening in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the site has announced this key, remove the old one and log in again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It now shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates through a jump host or proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates against RevokedHostKeys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows no certificate for this key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate is from another authority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate is not valid for the name %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate has expired, or is not valid yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not read the revoked keys in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct RevokedHostKeys in your ssh config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ssh config sets StrictHostKeyChecking, so add the key to known_hosts yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not connected to %1 before. Its key is:

%2

Compare that with the fingerprint on the site&apos;s help pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key was found, in an agent or in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (in the agent)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your SSH certificate %1 expired on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a new one as the site&apos;s help pages describe, then log in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your SSH certificate %1 is not valid before %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this computer&apos;s clock, or log in after that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock the key %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passphrase:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That passphrase does not unlock %1. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 was not unlocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 was not accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your network or VPN, and the site&apos;s status page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The login node may be overloaded. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused to open another channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until other work on this cluster has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not allow port forwarding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the site&apos;s policy. Ask its help desk how to reach services on its nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not connect to %2, port %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that something listens there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer is not valid SFTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the sftp command works with this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster refused, and SFTP does not say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The usual causes are a full quota and a name that is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s file system does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the site&apos;s status page, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not offer SFTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk which host is meant for files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SFTP server did not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your shell&apos;s start-up files print text, which breaks SFTP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make ~/.bashrc print only in interactive shells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s SFTP server has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %L1 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the terminal for a folder this large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up commands ended the shell or did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the cluster, and take out any that exit or wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your login shell ended before it ran a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell there, and that it has bash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your login profile did not finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file system may be down, or ~/.bash_profile asks a question or starts another shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command on the cluster printed more than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for less at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shell on the cluster ended in the middle of a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster did not finish a command within %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm or a file system may be overloaded. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than %1 cannot be sent to a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name or argument holds a NUL character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its spelling, your network, and whether the site needs a VPN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the connection on port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the host and port, and the site&apos;s status page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer on port %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check your network, and whether the site needs a VPN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ProxyJump settings for %1 go round in a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set “ProxyJump none” for the jump host in your ssh config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not log in to the node %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node must take the same SSH key as the login node. If it cannot, turn off sshToNodes in the site&apos;s profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not agree on encryption with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that an SSH server listens on port %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not logged in to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not use the database %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free some space on that disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you can write to it. If it is damaged, move it away to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open the database %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you can write to its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was written by a newer Outrigger, and has been left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Outrigger, or give another folder with --data-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm could not read this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or clear the field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 on this computer is taken by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close that program, which may be another Outrigger, or use another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not listen on port %1 of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another port, above 1023.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other users of the cluster can reach this port too. If the service has no password, they can use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its data to a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script holds NUL bytes: it is a binary file, or saved as UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Activity</name>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::AvoidedNodes</name>
    <message>
        <source>At most %1 nodes can be avoided at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not update %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job that has started meanwhile can only be cancelled or requeued.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::ClusterCheck</name>
    <message>
        <source>The SSH server answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running your login profile…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logged in as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up commands failed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm %1.%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is older than 20.11, the oldest that Outrigger is made for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished jobs can be looked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger will know only the jobs that it sees itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files can be transferred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs and logs work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports can be forwarded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Submitter</name>
    <message>
        <source>Without %1, too few nodes are left for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not submitted. Stop avoiding some of them, or choose another partition.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gpuuse::Sampler</name>
    <message>
        <source>%1 jobs on %2 are being sampled already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop one of them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling needs Slurm 22.05 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this cluster&apos;s version, the sampling step could hold up the job&apos;s own steps. Run nvidia-smi or rocm-smi in the background of the job&apos;s script instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm lists no GPU for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has just ended, or it did not ask for one with --gres or --gpus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling would hold up everything else on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its SSH server allows no further session on this login. Close a terminal if one is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No readings are arriving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node may be stuck, or Slurm has not started the sampling step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling ended with the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it again once %1 is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ActivityDialog</name>
    <message>
        <source>Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a command to see all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name that ends in .sh is one of Outrigger&apos;s own scripts. What you type in a terminal, and file copies, are not listed. Nothing here is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidanceNotice</name>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this job use the avoided nodes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your jobs already stay off %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New jobs stay off %1 until %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New jobs stay off %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your waiting jobs could not be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 waiting job could still start there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs could still start there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting, and with too few other nodes to move to: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update waiting jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updating your waiting jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 waiting job now stays off the avoided nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs now stay off the avoided nodes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidedDialog</name>
    <message>
        <source>Stop avoiding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as --exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided nodes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes, such as nid[001-004]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that you submit from Outrigger stay off these nodes, unless their --nodelist asks for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster does not list it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not added, as the cluster has no such node:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Card</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeJobDialog</name>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Change %n jobs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Most sites let you only shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write minutes, H:M:S or D-H:M:S.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangesView</name>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been changed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes, new environments and images are listed here, each with its way back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CheckDialog</name>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check &amp;PyTorch&apos;s mixed precision, and TensorFlow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check GPUs on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All idle nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes with GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as nid[001-004,007], or paste an sbatch line with --exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment only: cheap, and finds MIOpen&apos;s locked database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick: the environment, and every GPU check once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soak: repeat the GPU checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All, once the node has them free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are free now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional: BATCH,IN,OUT of an nn.Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Soak for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;GPUs of each node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ython command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own s&amp;hape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: module load rocm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your usual one for GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Jobs in the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Wait for a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s nodes and your limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1, its idle nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the nodes to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such node now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these nodes can be checked now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChoiceFields</name>
    <message>
        <source>A venv or conda environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChoreCard</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the original…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its state is unknown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting, as job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on the login node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running, as job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing it failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Undo removes what it had done so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has given no sign of life for minutes, so it was probably killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran, but the problem is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed. A new examination no longer finds the problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Started %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Still kept: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what was kept?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change can then no longer be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have jobs running. One that uses these files can fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change stays as it is, and can no longer be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is then yours to delete: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChoreDialog</name>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run as a job, with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on the login node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs “apply” in this script:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you undo it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a job running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have %n jobs running.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>One that uses these files can fail, or write to the old copy. It is safer to wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterButton</name>
    <message>
        <source>Log &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger forgets it, with the jobs and scripts that it remembers from there. Nothing changes on the cluster: your jobs go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterChoice</name>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterDialog</name>
    <message>
        <source>Save without testing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alias from your ssh config, or user@host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of your site profiles cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterNotices</name>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown whether %1 was submitted to %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not submitted to %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job came of it. Its script is kept until you dismiss this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hides other users&apos; jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs pane still shows how busy it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what you want to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CurveView</name>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot earlier (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n values</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n values</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DiagnosisCard</name>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 consequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n consequences</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DiffDialog</name>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DoctorView</name>
    <message>
        <source>%1, with no known limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 for all users; your own quota is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examined: your login, quotas, caches and Jupyter kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an environment, or none, and press Examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The doctor looks at its Python and packages, and at your quota, caches and kernels. It changes nothing by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register as a kernel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on a GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large caches can take a minute to measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No problem found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what uses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EditorPane</name>
    <message>
        <source>When would it start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open on the cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open on this &amp;computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save on the cluster &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save on t&amp;his computer as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a &amp;template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the s&amp;batch command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to another cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EnvironmentPane</name>
    <message>
        <source>New environment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FilesPane</name>
    <message>
        <source>Space use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder on the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %L2 not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Drop files here to upload them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders go with all that they hold. Links go without their targets. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this on %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n items on %1?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit while files are being copied?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the same files again later goes on from where it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindingCard</name>
    <message>
        <source>Fix a script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a soak…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (job %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no shell script, so the fix could not be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the fix, and set the same variables your own way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderModel</name>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderTable</name>
    <message>
        <source>Files on the cluster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ForwardCard</name>
    <message>
        <source>Open in browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n connections</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpuUseView</name>
    <message>
        <source>Replayed from a recording, not this job&apos;s GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job may be waiting for data, stuck, or running on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program may use fewer GPUs than the job asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 GPUs read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No readings yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting to sample…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your own jobs can be sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job did not ask for a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what the GPUs are doing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling adds one small step to job %1, which reads utilisation, memory, temperature and power every few seconds. It warns you if a GPU sits idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use while it was sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job is not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its GPUs can be sampled while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job was not sampled while it ran.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpusPane</name>
    <message>
        <source>Check GPUs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU results are emulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by last check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host list, or words: part of a name, partition, GPU type, feature, state or drain reason;
or free, mine, fault, avoided, unchecked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU checks ran on the CPU. They say nothing about any hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided nodes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map shows the nodes as they were at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its GPUs appear here, node by node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on this cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can still check nodes by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node matches the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryModel</name>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the request that the job used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryNotices</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: showing the jobs that Outrigger remembers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs keep failing on a node of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs keep failing on some nodes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check these nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryPane</name>
    <message>
        <source>Could not write %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, job, node or cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 job</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n jobs</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking accounting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no accounting: only jobs that Outrigger saw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop diagnosing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagnose 1 failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Diagnose %n failures</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its finished jobs will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished job matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished job is known in this period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs are listed here once they end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the listed jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryTable</name>
    <message>
        <source>Finished jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ImagesView</name>
    <message>
        <source>Examine it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull or build an image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no image near the top of your folders or the site&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found near the top of your folders and the site&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobActions</name>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requeue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit and resubmit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy job id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDetails</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n jobs selected</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDiagnosis</name>
    <message>
        <source>Looking for the cause…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No automatic fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review fix and resubmit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobForm</name>
    <message>
        <source>Job part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>python train.py</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>my jobs of the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cluster address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command has several lines. Edit it in the script.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobOverview</name>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobScriptView</name>
    <message>
        <source>Fetching the script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobsPane</name>
    <message>
        <source>Whose jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active and last 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active and last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active and last 30 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All remembered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger needs only your own SSH login, and installs nothing there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job matches the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jobs are not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They appear once the cluster&apos;s queue can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs that you submit, from here or from a terminal, appear in this table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LocalFolder</name>
    <message>
        <source>Folder on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload the selection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogSearch</name>
    <message>
        <source>Search the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter goes to the match before, Shift+Enter to the one after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the last %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogText</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogView</name>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load earlier (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load later (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job is interactive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its output goes to the terminal that started it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has not started yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known where this job wrote its output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job never ran, so it has no log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the log to appear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared file systems can show new files late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has printed nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job printed nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the log…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::MapView</name>
    <message>
        <source>Node map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1 %2: %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a script on this computer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name no host, user, path or job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Outrigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Outrigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outrigger %1

One window for all your Slurm clusters.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ModulesView</name>
    <message>
        <source>Search the modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in the doctor and for new environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No modules were found on this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a module to see what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the modules…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NewJobDialog</name>
    <message>
        <source>Interactive job on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ends when you close its terminal or the connection drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes that you avoid leave none for this job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another partition, or stop avoiding some in the GPUs pane.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NodeDetails</name>
    <message>
        <source>Copy report for support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check history</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stop avoiding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check is under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided until %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading others&apos; jobs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others&apos; jobs as of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm showed no one else&apos;s at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebookCard</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For VS Code&apos;s “Existing Jupyter Server”. The URL holds the token, so keep it to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the job&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your notebook is idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your notebook ends soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for Jupyter to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job still uses your allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time left unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use %1% (replayed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this notebook?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 on %2 ends. Its kernels&apos; variables, and changes that are not saved, are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebooksPane</name>
    <message>
        <source>Adopt a notebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a port…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No notebook is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Start notebook” runs Jupyter in a job with the settings at the right, and opens it in your browser when it is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the cluster on which notebooks are to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt a notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a job in which you started Jupyter yourself. Its port and token are read from the job&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward a port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach a service in one of your jobs, such as TensorBoard, from this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same if free, else any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It listens on the node&apos;s &amp;127.0.0.1 only, so log in to the node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port in the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port on this &amp;computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Notifier</name>
    <message>
        <source>Job %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n jobs changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Show Outrigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Pane</name>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PastJobDetails</name>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up where the job wrote its log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Plot</name>
    <message>
        <source>No values yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text and images show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too large to preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it to look at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither text nor an image that Outrigger can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[Only the first %1 are shown.]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ProblemList</name>
    <message>
        <source>Fix all that is clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hints</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::QuitDialog</name>
    <message>
        <source>Job %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for up to %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A notebook still uses your allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n notebooks still use your allocation</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Quitting closes only the tunnels. The jobs go on until their time is up, and are back at the same addresses when you start Outrigger again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop them and quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RecipePanel</name>
    <message>
        <source>Delete preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever is installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic Notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands to run before Jupyter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notebook&apos;s job script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RemoteFileDialog</name>
    <message>
        <source>Open on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n entries are shown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResourceForm</name>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partition&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs per task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A venv or conda environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs per task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs per socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs per GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory per CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes with each GPU</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResubmitDialog</name>
    <message>
        <source>Run %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this run a log of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking up how the job was submitted…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it was, the job would overwrite its old log, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This will overwrite the old log, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResultView</name>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All GPUs of this check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emulated compute units: %1 of %2 reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute units: %1 of %2 reached</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunBar</name>
    <message>
        <source>Run in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch options that override the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in the script</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunningJobDialog</name>
    <message>
        <source>%1 · %2 on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no running job for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start one first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SaveCard</name>
    <message>
        <source>The script was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare and overwrite…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the file instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: a file of this name exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: the file has changed since you opened it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: the file has been moved or deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving makes these changes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptActions</name>
    <message>
        <source>Save the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its request needs no change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These changes fit the request to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cluster could not be asked, so only its site profile was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines marked ▲ still need your attention.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result opens in a new tab. Paths stay as they are, and no files are copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptChecker</name>
    <message>
        <source>Add a cluster to check partitions and limits too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked against %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked against what was last read from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked against %1, which is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked against %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1&apos;s partitions and limits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install ShellCheck to check the commands too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTab</name>
    <message>
        <source>The sbatch options cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of these options cannot go in a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They still apply where they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTabs</name>
    <message>
        <source>Not saved to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1 without saving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes will be lost. A tab that stays open is kept, also when you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor&apos;s drafts cannot be kept. Save your scripts to files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptText</name>
    <message>
        <source>Job script</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It applies from the next start. German and Chinese are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Notify when a job starts, ends or goes wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved passwords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sites, templates and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Sidebar</name>
    <message>
        <source>CLUSTERS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add cluster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SiteChoice</name>
    <message>
        <source>Import a site profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces “%1”, also for clusters that use that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It suggests logging in to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands may run on the cluster in your name. Import it only if you trust them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve and import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 From public information of %2, not tried at the site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your own profile, of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site profiles (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any Slurm cluster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SpaceView</name>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By number of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every file is looked at, which can take minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StandingView</name>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for your fair-share…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair-share is unknown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm lists no fair-share for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair-share in each account, from 0 to 1. It falls with recent use, and the higher it is, the sooner your jobs start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remaining allocation is unknown: the site profile has no command for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remaining allocation is unknown. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The allocation, as %1 reports it:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SubmitCard</name>
    <message>
        <source>Submit anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not submitted: sbatch would refuse it for 1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not submitted: sbatch would refuse it for %n errors</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Submitted to %1 as job %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs sbatch --test-only, which submits nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would start at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would start about %1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maintenance from %1 until %2 holds it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm expects it in the partition %1; other jobs can change its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a time limit of %1 it could run before that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SweepCard</name>
    <message>
        <source>Cancel the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the queue. If you close Outrigger, the rest go out when it next opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the queue. You may close Outrigger meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1: %2 of %3 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check of %1 has ended (emulated GPUs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check of %1 has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avoid these %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed a GPU check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more jobs will be sent, but those in the queue could not be cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel again once the cluster answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TaskGrid</name>
    <message>
        <source>Task %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resubmit the failed ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The first %2 are shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TemplateDialog</name>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No template suits this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own, as you saved it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the template “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the one of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalPane</name>
    <message>
        <source>Start a new job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shell has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shell in a job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interactive GPU job…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Login shell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No terminal is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminals share the cluster&apos;s login, so you need no second password or code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of your jobs is running on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the interactive job?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing its terminal ends the job, and all that runs in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit and end your interactive jobs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job that was started in a terminal ends with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TransferCard</name>
    <message numerus="yes">
        <source>%n items</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already, and differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n files exist already, and differ. The first is %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is down. It goes on when that is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied 1 file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n files.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled, but a partial file named .outrigger-….part remains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TrendsView</name>
    <message>
        <source>GPU-hours by week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes by week</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TunnelCard</name>
    <message>
        <source>Use another port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that the job still runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection dropped. Trying again in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not logged in. The same address will work again once you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in, %2 out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsagePlots</name>
    <message>
        <source>GPUs to plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU is ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: the driver does not measure it for MIG slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: the GPU tool does not report it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsageView</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review and resubmit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 with a smaller request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would have been enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller request usually starts sooner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU and memory use come from accounting, once the job has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster keeps no accounting, so CPU and memory use are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking accounting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounting has no record of this job yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::gui::WeekChart</name>
    <message>
        <source>%1, week of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::health::Sweeper</name>
    <message>
        <source>The sweep was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on when the cluster is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have as many jobs in the queue as your limits allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm takes no jobs at the moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm refused the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep stopped, as Slurm refused %1 jobs in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe ended without a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node was not free before the job&apos;s deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 ended as %2 before it gave a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1 left the queue without a result. It may have missed its deadline, or the node cannot write %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection dropped while the job was submitted, and no job turned up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::notebooks::Notebook</name>
    <message>
        <source>This Jupyter has no password, so any user of the cluster can run code as you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it, and start one from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its log shows no token, so Jupyter will ask for your own token or password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen environment has no Jupyter, so its packages may be missing in the notebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install jupyterlab in that environment. This is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter did not accept its token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this notebook, and start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What listens on port %1 of %2 does not answer as Jupyter does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the job&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has run in %1 for %2, and it still uses your allocation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your work: %1 ends in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::terminal::Console</name>
    <message>
        <source>%1 is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outrigger::tunnels::ForwardList</name>
    <message>
        <source>That port is already forwarded, to port %1 on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
