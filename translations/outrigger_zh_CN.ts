<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>The cluster whose commands are listed.</source>
        <translation>要列出其命令的集群。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Select a command to see all of it.</source>
        <translation>选择一条命令以查看完整内容。</translation>
    </message>
    <message>
        <source>A name that ends in .sh is one of Outrigger&apos;s own scripts. What you type in a terminal, and file copies, are not listed. Nothing here is saved.</source>
        <translation>以 .sh 结尾的名称是 Outrigger 自带的脚本。终端中输入的内容和文件复制不会列出。此处的内容均不保存。</translation>
    </message>
</context>
<context>
    <name>AvoidedDialog</name>
    <message>
        <source>Jobs that you submit from Outrigger stay off these nodes, unless their --nodelist asks for one.</source>
        <translation>从 Outrigger 提交的作业会避开这些节点，除非其 --nodelist 指定了其中的节点。</translation>
    </message>
    <message>
        <source>The cluster&apos;s computers (nodes) to stay off, where nid[001-004] stands for nid001 to nid004.</source>
        <translation>要避开的集群计算机（节点），nid[001-004] 表示 nid001 到 nid004。</translation>
    </message>
    <message>
        <source>Nodes, such as nid[001-004]</source>
        <translation>节点，例如 nid[001-004]</translation>
    </message>
    <message>
        <source>A note for yourself on why you avoid these nodes.</source>
        <translation>给自己的备注，说明为何避开这些节点。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>After this many days your jobs may use these nodes again, and 0 avoids them until you remove them.</source>
        <translation>经过这么多天后，作业可再次使用这些节点；0 表示一直避开，直到您将其移除。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation>直到移除</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 天</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>规避</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>规避的节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>Stop avoiding</source>
        <translation>停止规避</translation>
    </message>
    <message>
        <source>Copy as --exclude</source>
        <translation>复制为 --exclude</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ChangeDialog</name>
    <message>
        <source>A job waits its turn for a computer of the cluster, while the login node starts at once but is shared by everyone.</source>
        <translation>作业需排队等待集群的计算机；登录节点可立即开始，但由所有人共用。</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Run as a job, with options</source>
        <translation>作为作业运行，选项为</translation>
    </message>
    <message>
        <source>Run on the login node</source>
        <translation>在登录节点上运行</translation>
    </message>
    <message>
        <source>What the job asks the cluster for, such as time and memory, written as options of Slurm&apos;s sbatch command.</source>
        <translation>作业向集群申请的资源（如时间和内存），写成 Slurm 的 sbatch 命令选项。</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>sbatch 选项</translation>
    </message>
    <message>
        <source>This script makes the change, in its “apply” part:</source>
        <translation>更改由此脚本的“apply”部分完成：</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Show the script</source>
        <translation>显示脚本</translation>
    </message>
</context>
<context>
    <name>ChangeJobDialog</name>
    <message>
        <source>Change a waiting job</source>
        <translation>更改等待中的作业</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>时间限制(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>分区(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>QOS(&amp;Q)</translation>
    </message>
    <message>
        <source>The longest that the job may run before the cluster stops it.</source>
        <translation>作业在被集群终止前最多可运行的时间。</translation>
    </message>
    <message>
        <source>The named group of the cluster&apos;s computers that the job waits for, each group with its own hardware and limits.</source>
        <translation>作业所等待的一组集群计算机，每组有各自的硬件和限制。</translation>
    </message>
    <message>
        <source>Quality of service: a named set of limits and a priority that the cluster offers, such as one for short tests.</source>
        <translation>服务质量：集群提供的一组限制和优先级，例如用于短时测试的一组。</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>Which of the cluster&apos;s computers (nodes) to check; a partition is a named group of them.</source>
        <translation>要检查集群中的哪些计算机（节点）；分区是一组有名称的节点。</translation>
    </message>
    <message>
        <source>A host list</source>
        <translation>指定主机列表</translation>
    </message>
    <message>
        <source>All idle nodes</source>
        <translation>所有空闲节点</translation>
    </message>
    <message>
        <source>All nodes with GPUs</source>
        <translation>所有带 GPU 的节点</translation>
    </message>
    <message>
        <source>The names of the nodes to check, where nid[001-004] stands for nid001 to nid004.</source>
        <translation>要检查的节点名称，nid[001-004] 表示 nid001 到 nid004。</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>主机列表</translation>
    </message>
    <message>
        <source>Such as nid[001-004,007], or paste an sbatch line with --exclude</source>
        <translation>例如 nid[001-004,007]，或粘贴带 --exclude 的 sbatch 命令行</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>How thorough the check is: a more thorough one takes longer and uses more GPU time.</source>
        <translation>检查的彻底程度：越彻底，耗时越长，占用的 GPU 时间越多。</translation>
    </message>
    <message>
        <source>Environment only: no GPU checks, and uses little of your allocation</source>
        <translation>仅环境：不检查 GPU，消耗的额度很少</translation>
    </message>
    <message>
        <source>Quick: the environment, and every GPU check once</source>
        <translation>快速：检查环境，每项 GPU 检查运行一次</translation>
    </message>
    <message>
        <source>Stress test: repeat the GPU checks</source>
        <translation>压力测试：重复 GPU 检查</translation>
    </message>
    <message>
        <source>&amp;Stress test for</source>
        <translation>压力测试时长(&amp;S)</translation>
    </message>
    <message>
        <source>How long the GPU checks are repeated on each node, to catch faults that come and go.</source>
        <translation>在每个节点上重复 GPU 检查的时长，用于发现时有时无的故障。</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>&amp;GPUs of each node</source>
        <translation>每个节点的 GPU(&amp;G)</translation>
    </message>
    <message>
        <source>How many of each node&apos;s GPUs to check: asking for all means waiting until nobody else uses any.</source>
        <translation>每个节点检查多少个 GPU：申请全部则需等到无人使用。</translation>
    </message>
    <message>
        <source>All (wait until they are free)</source>
        <translation>全部（等节点上的都空闲）</translation>
    </message>
    <message>
        <source>Those that are free now</source>
        <translation>当前空闲的</translation>
    </message>
    <message>
        <source>One</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>Also runs small calculations on the GPUs with whichever of PyTorch and TensorFlow your Python has.</source>
        <translation>还会用您的 Python 中已有的 PyTorch 或 TensorFlow 在 GPU 上做小规模计算。</translation>
    </message>
    <message>
        <source>Also check &amp;PyTorch&apos;s mixed precision, and TensorFlow</source>
        <translation>同时检查 PyTorch 混合精度和 TensorFlow(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;ython command</source>
        <translation>Python 命令(&amp;Y)</translation>
    </message>
    <message>
        <source>The shell command that starts the Python to check, if it is not the one shown in grey.</source>
        <translation>启动待检查 Python 的 shell 命令（若不是灰色显示的那个）。</translation>
    </message>
    <message>
        <source>Your layer&apos;s s&amp;hape</source>
        <translation>自定义层的形状(&amp;H)</translation>
    </message>
    <message>
        <source>Also checks a linear layer of your own size: its batch size, inputs and outputs, such as 64,1024,512.</source>
        <translation>还会检查您指定大小的线性层：批大小、输入数和输出数，例如 64,1024,512。</translation>
    </message>
    <message>
        <source>Optional: BATCH,IN,OUT of an nn.Linear</source>
        <translation>可选：nn.Linear 的 BATCH,IN,OUT</translation>
    </message>
    <message>
        <source>&amp;Run before the check</source>
        <translation>检查前运行(&amp;R)</translation>
    </message>
    <message>
        <source>Shell commands that run before each check, such as one that loads the GPUs&apos; software.</source>
        <translation>每次检查前运行的 shell 命令，例如加载 GPU 软件的命令。</translation>
    </message>
    <message>
        <source>Such as: module load rocm</source>
        <translation>例如：module load rocm</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>账户(&amp;A)</translation>
    </message>
    <message>
        <source>The project that the cluster charges these checks to, which is not your login name.</source>
        <translation>集群将这些检查计费到的项目，不是您的登录名。</translation>
    </message>
    <message>
        <source>Your usual one for GPUs</source>
        <translation>您平时用于 GPU 的那个</translation>
    </message>
    <message>
        <source>&amp;Constraint</source>
        <translation>特性约束(&amp;C)</translation>
    </message>
    <message>
        <source>A tag that the nodes must carry, which some clusters make every job name.</source>
        <translation>节点必须具有的标签，有些集群要求每个作业都指定。</translation>
    </message>
    <message>
        <source>If the site demands one, such as: gpu</source>
        <translation>如果站点要求，例如：gpu</translation>
    </message>
    <message>
        <source>&amp;Jobs at a time</source>
        <translation>同时提交的作业数(&amp;J)</translation>
    </message>
    <message>
        <source>Each node is checked by a job of its own, and at most this many wait or run at once.</source>
        <translation>每个节点由单独的作业检查，同时等待或运行的作业最多为此数。</translation>
    </message>
    <message>
        <source>Longest &amp;wait</source>
        <translation>最长等待时间(&amp;W)</translation>
    </message>
    <message>
        <source>How long each check may wait for a busy node before it is given up.</source>
        <translation>每次检查在放弃前最多等待繁忙节点多久。</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>复制命令</translation>
    </message>
</context>
<context>
    <name>ClearDialog</name>
    <message>
        <source>Delete runs</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>保留最新的</translation>
    </message>
    <message>
        <source>This many of the latest runs stay, and the older ones are listed below to be deleted.</source>
        <translation>保留这么多个最新的运行，较早的列在下方以供删除。</translation>
    </message>
    <message>
        <source>Runs with a name or a note are kept too.</source>
        <translation>有名称或备注的运行也会保留。</translation>
    </message>
    <message>
        <source>Runs to delete</source>
        <translation>要删除的运行</translation>
    </message>
</context>
<context>
    <name>ClusterDialog</name>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The same as the host</source>
        <translation>与主机相同</translation>
    </message>
    <message>
        <source>Set-&amp;up commands</source>
        <translation>初始化命令(&amp;U)</translation>
    </message>
    <message>
        <source>Optional, run after each login: export SLURM_CONF=…</source>
        <translation>可选，每次登录后运行：export SLURM_CONF=…</translation>
    </message>
    <message>
        <source>Your jobs inherit what these export. They are saved as plain text, so keep secrets out.</source>
        <translation>作业会继承这些命令导出的变量。命令以明文保存，请勿包含机密信息。</translation>
    </message>
    <message>
        <source>Optional: where on the cluster Outrigger keeps a few small files</source>
        <translation>可选：Outrigger 在集群上存放少量小文件的位置</translation>
    </message>
    <message>
        <source>Check each job&apos;s &amp;GPUs before its script starts</source>
        <translation>在脚本启动前检查每个作业的 GPU(&amp;G)</translation>
    </message>
    <message>
        <source>Log in &amp;with</source>
        <translation>登录方式(&amp;W)</translation>
    </message>
    <message>
        <source>The built-in SSH</source>
        <translation>内置 SSH</translation>
    </message>
    <message>
        <source>This computer&apos;s OpenSSH</source>
        <translation>本机的 OpenSSH</translation>
    </message>
    <message>
        <source>The address that you would give ssh to log in, such as you@login.example.org.</source>
        <translation>您用 ssh 登录时所用的地址，例如 you@login.example.org。</translation>
    </message>
    <message>
        <source>What this cluster is called in Outrigger, which is up to you.</source>
        <translation>此集群在 Outrigger 中的名称，由您决定。</translation>
    </message>
    <message>
        <source>The folder on the cluster for Outrigger&apos;s own small helper files, not your data: leave it empty (usually ~/.outrigger) unless your home folder is full.</source>
        <translation>集群上存放 Outrigger 自身小型辅助文件（而非您的数据）的文件夹：除非主目录已满，否则请留空（通常为 ~/.outrigger）。</translation>
    </message>
    <message>
        <source>Outrigger&apos;s &amp;folder</source>
        <translation>Outrigger 文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Which SSH program makes the connection: leave this as it is unless logging in fails.</source>
        <translation>由哪个 SSH 程序建立连接：除非登录失败，否则无需更改。</translation>
    </message>
    <message>
        <source>Automatic (recommended)</source>
        <translation>自动（推荐）</translation>
    </message>
    <message>
        <source>Tests the GPUs for about a second as each job starts, and moves the job to another computer if one is faulty.</source>
        <translation>每个作业开始时测试 GPU 约一秒，若有故障则将作业移到另一台计算机。</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find anything</source>
        <translation>查找任何内容</translation>
    </message>
    <message>
        <source>Type a job, a run, a node, or what you want to do</source>
        <translation>输入作业、运行、节点或您想做的事</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>要查找的内容</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>DiffDialog</name>
    <message>
        <source>Show the script</source>
        <translation>显示脚本</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
</context>
<context>
    <name>FixForm</name>
    <message>
        <source>The fix uses this value, as the script below shows.</source>
        <translation>修复会使用此值，如下方脚本所示。</translation>
    </message>
</context>
<context>
    <name>JobHostDialog</name>
    <message>
        <source>Open in VS Code</source>
        <translation>在 VS Code 中打开</translation>
    </message>
    <message>
        <source>This SSH host leads into the job, with its GPUs and its environment. VS Code needs its Remote - SSH extension. Cursor, PyCharm, scp and rsync take the same name. While Outrigger is logged in, none of them asks for a code.</source>
        <translation>此 SSH 主机直通作业内部，可使用其 GPU 和环境。VS Code 需要 Remote - SSH 扩展。Cursor、PyCharm、scp 和 rsync 使用同一名称。只要 Outrigger 保持登录，它们都不会询问验证码。</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>主机(&amp;H)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The name to give your editor or ssh as the computer to connect to, which leads into this job.</source>
        <translation>提供给编辑器或 ssh 的连接目标名称，它通向此作业内部。</translation>
    </message>
</context>
<context>
    <name>KernelForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The name under which this environment appears in Jupyter&apos;s list of kernels.</source>
        <translation>此环境在 Jupyter 内核列表中显示的名称。</translation>
    </message>
</context>
<context>
    <name>LoginDialog</name>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Keeps it in this computer&apos;s protected store of passwords, so that you need not type it again.</source>
        <translation>将其保存在本机受保护的密码库中，以后无需再次输入。</translation>
    </message>
    <message>
        <source>&amp;Save it in this computer&apos;s keychain</source>
        <translation>保存到本机的钥匙串(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Lists the pages that hold all your words. Return goes to the next place.</source>
        <translation>列出包含所有关键词的页面。按回车键跳到下一处。</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>NewEnvironmentForm</name>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>A venv adds your packages to a Python that is already there, while conda installs a Python of its own.</source>
        <translation>venv 在已有的 Python 上添加您的软件包，而 conda 会安装自己的 Python。</translation>
    </message>
    <message>
        <source>A venv, on modules or in a container</source>
        <translation>venv（基于模块或在容器中）</translation>
    </message>
    <message>
        <source>A conda environment</source>
        <translation>conda 环境</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Where on the cluster the environment is made, in a folder that does not exist yet.</source>
        <translation>在集群上创建环境的位置，须为尚不存在的文件夹。</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>模块(&amp;M)</translation>
    </message>
    <message>
        <source>Software that the cluster has installed and loads by name, such as a Python or a PyTorch, with spaces between the names.</source>
        <translation>集群已安装并按名称加载的软件，如 Python 或 PyTorch，名称之间用空格分隔。</translation>
    </message>
    <message>
        <source>C&amp;ontainer</source>
        <translation>容器(&amp;O)</translation>
    </message>
    <message>
        <source>An image file on the cluster with a whole system in it, whose Python the environment then uses.</source>
        <translation>集群上包含完整系统的镜像文件，环境将使用其中的 Python。</translation>
    </message>
    <message>
        <source>Keeps what they already provide, such as a PyTorch built for these GPUs, so that pip need not install another.</source>
        <translation>保留它们已提供的内容（如为这些 GPU 构建的 PyTorch），pip 无需再安装一份。</translation>
    </message>
    <message>
        <source>Also use the &amp;packages of the modules or the container</source>
        <translation>同时使用模块或容器中的软件包(&amp;P)</translation>
    </message>
    <message>
        <source>Python &amp;version</source>
        <translation>Python 版本(&amp;V)</translation>
    </message>
    <message>
        <source>The version of Python that conda installs.</source>
        <translation>conda 安装的 Python 版本。</translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation>频道(&amp;H)</translation>
    </message>
    <message>
        <source>The collection of packages that conda downloads from.</source>
        <translation>conda 下载软件包的来源。</translation>
    </message>
    <message>
        <source>PyTorch &amp;index</source>
        <translation>PyTorch 索引(&amp;I)</translation>
    </message>
    <message>
        <source>The web address that pip gets PyTorch from, which decides whether it is built for AMD or NVIDIA GPUs.</source>
        <translation>pip 获取 PyTorch 的网址，它决定 PyTorch 是为 AMD 还是 NVIDIA GPU 构建。</translation>
    </message>
    <message>
        <source>&amp;Requirements</source>
        <translation>依赖清单(&amp;R)</translation>
    </message>
    <message>
        <source>A requirements.txt on the cluster, whose packages pip installs into the environment.</source>
        <translation>集群上的 requirements.txt，pip 会将其中的软件包安装到环境中。</translation>
    </message>
    <message>
        <source>Optional: a file on the cluster</source>
        <translation>可选：集群上的文件</translation>
    </message>
    <message>
        <source>Lets you choose this environment in any Jupyter notebook of yours on this cluster.</source>
        <translation>让您可在此集群上的任何 Jupyter 笔记本中选择此环境。</translation>
    </message>
    <message>
        <source>Register it as a &amp;Jupyter kernel</source>
        <translation>注册为 Jupyter 内核(&amp;J)</translation>
    </message>
    <message>
        <source>Empty: no PyTorch is downloaded</source>
        <translation>留空则不下载 PyTorch</translation>
    </message>
    <message>
        <source>P&amp;ackages</source>
        <translation>软件包(&amp;A)</translation>
    </message>
    <message>
        <source>Packages that pip installs into the environment, with spaces between their names.</source>
        <translation>由 pip 安装到环境中的软件包，名称之间用空格分隔。</translation>
    </message>
    <message>
        <source>Optional, such as numpy jupyterlab</source>
        <translation>可选，例如 numpy jupyterlab</translation>
    </message>
</context>
<context>
    <name>NewImageForm</name>
    <message>
        <source>&amp;From</source>
        <translation>来源(&amp;F)</translation>
    </message>
    <message>
        <source>What the container&apos;s image is made from: an address to download, or a file or folder on the cluster.</source>
        <translation>容器镜像的来源：下载地址，或集群上的文件或文件夹。</translation>
    </message>
    <message>
        <source>docker://rocm/pytorch:latest, or a definition file, archive or folder</source>
        <translation>docker://rocm/pytorch:latest，或定义文件、归档文件、文件夹</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>保存为(&amp;S)</translation>
    </message>
    <message>
        <source>The file on the cluster that the finished image is written to.</source>
        <translation>完成的镜像写入的集群文件。</translation>
    </message>
    <message>
        <source>&amp;Working folder</source>
        <translation>工作文件夹(&amp;W)</translation>
    </message>
    <message>
        <source>A folder with plenty of room, for the downloads and temporary files while the image is made.</source>
        <translation>空间充足的文件夹，用于存放制作镜像时的下载内容和临时文件。</translation>
    </message>
    <message>
        <source>A folder on scratch, for the cache</source>
        <translation>scratch 上的文件夹，用于缓存</translation>
    </message>
    <message>
        <source>&amp;Expected size</source>
        <translation>预计大小(&amp;E)</translation>
    </message>
    <message>
        <source>Roughly how large the image will be, so that you are warned if there is too little room.</source>
        <translation>镜像的大致大小，以便空间不足时提醒您。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> GiB</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>模块(&amp;M)</translation>
    </message>
    <message>
        <source>Software that the cluster must load by name to make images, such as apptainer, if it is not there already.</source>
        <translation>制作镜像时集群须按名称加载的软件，如 apptainer（若尚未提供）。</translation>
    </message>
</context>
<context>
    <name>NewScriptDialog</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Save in the project &amp;as</source>
        <translation>在项目中保存为(&amp;A)</translation>
    </message>
    <message>
        <source>The script&apos;s file, from the project&apos;s folder.</source>
        <translation>脚本文件，相对于项目文件夹。</translation>
    </message>
</context>
<context>
    <name>NotebookScriptDialog</name>
    <message>
        <source>The notebook&apos;s job script</source>
        <translation>笔记本的作业脚本</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>The steps are submitted together, with the same code. Each starts when those that it waits for have succeeded, and finds their folders as %1/STEP.</source>
        <translation>各步骤使用同一份代码一起提交。每个步骤在其等待的步骤成功后开始，并可通过 %1/步骤名 访问它们的文件夹。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A short name for this step, by which other steps can wait for it.</source>
        <translation>此步骤的简短名称，其他步骤可据此等待它。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The project&apos;s script that this step runs.</source>
        <translation>此步骤运行的项目脚本。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, such as --epochs 10.</source>
        <translation>命令行中脚本名称之后的内容，例如 --epochs 10。</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>The names of the steps that must succeed before this one starts, with commas between them.</source>
        <translation>此步骤开始前必须成功的步骤名称，用逗号分隔。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Values to try, such as lr=0.1,0.01: the step runs once for every combination.</source>
        <translation>要尝试的值，例如 lr=0.1,0.01：每种组合运行一次该步骤。</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>How many times at most the step may start, if it goes on from a checkpoint after each time limit.</source>
        <translation>若每次到达时限后从检查点继续，该步骤最多可启动的次数。</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Writes the steps to the project&apos;s settings file, so that they are there the next time.</source>
        <translation>将这些步骤写入项目的设置文件，下次仍可使用。</translation>
    </message>
    <message>
        <source>Add these steps to outrigger.toml</source>
        <translation>将这些步骤写入 outrigger.toml</translation>
    </message>
</context>
<context>
    <name>PresetDialog</name>
    <message>
        <source>Save as preset</source>
        <translation>保存为预设</translation>
    </message>
    <message>
        <source>The name under which the form&apos;s values are saved, to pick them again on this cluster.</source>
        <translation>保存表单内容所用的名称，以便在此集群上再次选用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>ProfileApprovalDialog</name>
    <message>
        <source>Import a site profile</source>
        <translation>导入站点配置</translation>
    </message>
    <message>
        <source>It replaces “%1”, also for clusters that use that one.</source>
        <translation>它将替换“%1”，使用该配置的集群也会受影响。</translation>
    </message>
    <message>
        <source>Your file %1 is overwritten.</source>
        <translation>您的文件 %1 将被覆盖。</translation>
    </message>
    <message>
        <source>It suggests logging in to %1.</source>
        <translation>它建议登录 %1。</translation>
    </message>
    <message>
        <source>It holds no commands.</source>
        <translation>其中不含命令。</translation>
    </message>
    <message>
        <source>These commands may run on the cluster in your name. Import it only if you trust them all.</source>
        <translation>这些命令可能以您的身份在集群上运行。请仅在信任全部命令时导入。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quitting closes only the tunnels. The jobs go on until their time is up, and are back at the same addresses when you start Outrigger again.</source>
        <translation>退出只会关闭隧道。作业会继续运行到时间用完，再次启动 Outrigger 后仍可通过原地址访问。</translation>
    </message>
</context>
<context>
    <name>RemoteFileDialog</name>
    <message>
        <source>The folder on the cluster that is listed below: type another and press Enter to go there.</source>
        <translation>下方所列的集群文件夹：输入其他文件夹并按回车键即可前往。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>The name of a file in this folder, or a whole path on the cluster.</source>
        <translation>此文件夹中的文件名，或集群上的完整路径。</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Shows only the files whose names match, where * stands for any text.</source>
        <translation>只显示名称匹配的文件，* 代表任意文本。</translation>
    </message>
    <message>
        <source>Filter, such as *.json</source>
        <translation>筛选，例如 *.json</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>下载到</translation>
    </message>
    <message>
        <source>The folder on this computer that the files are copied into.</source>
        <translation>文件将复制到的本机文件夹。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>RunAgainForm</name>
    <message>
        <source>Whether the new run gets the files that the old one got, or the project&apos;s files as they are now.</source>
        <translation>新运行使用旧运行的文件，还是项目当前的文件。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The same code</source>
        <translation>相同的代码</translation>
    </message>
    <message>
        <source>The current code</source>
        <translation>当前的代码</translation>
    </message>
    <message>
        <source>The cluster that the new run is sent to.</source>
        <translation>新运行将发送到的集群。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, such as --epochs 10.</source>
        <translation>命令行中脚本名称之后的内容，例如 --epochs 10。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>RunningJobDialog</name>
    <message>
        <source>&amp;Job</source>
        <translation>作业(&amp;J)</translation>
    </message>
    <message>
        <source>Which of your jobs that are running now to connect to.</source>
        <translation>要连接到您正在运行的哪个作业。</translation>
    </message>
</context>
<context>
    <name>SentFilesDialog</name>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>正在读取项目文件…</translation>
    </message>
    <message>
        <source>Shows only the files whose names match, where * stands for any text.</source>
        <translation>只显示名称匹配的文件，* 代表任意文本。</translation>
    </message>
    <message>
        <source>Filter, such as *.py</source>
        <translation>筛选，例如 *.py</translation>
    </message>
    <message>
        <source>Files that are sent</source>
        <translation>将发送的文件</translation>
    </message>
    <message>
        <source>These files are not sent. Tick one to send it from now on.</source>
        <translation>这些不会被发送。勾选某个文件后，今后就会发送它。</translation>
    </message>
    <message>
        <source>These files are not copied to the cluster, unless you tick them.</source>
        <translation>除非勾选，否则这些文件不会复制到集群。</translation>
    </message>
    <message>
        <source>Files that are not sent</source>
        <translation>不发送的文件</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Whether Outrigger has light or dark colours.</source>
        <translation>Outrigger 使用浅色还是深色。</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language of Outrigger&apos;s menus and messages.</source>
        <translation>Outrigger 菜单和消息的语言。</translation>
    </message>
    <message>
        <source>It applies from the next start. German and Chinese are model-translated.</source>
        <translation>下次启动时生效。德语和中文由模型翻译。</translation>
    </message>
    <message>
        <source>Shows a message on your desktop about your jobs, as long as Outrigger is running.</source>
        <translation>只要 Outrigger 在运行，就在桌面上显示有关作业的消息。</translation>
    </message>
    <message>
        <source>&amp;Notify when a job starts, ends or goes wrong</source>
        <translation>作业开始、结束或出错时通知(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ask before a job of more than</source>
        <translation>作业超过此用量时先询问(&amp;A)</translation>
    </message>
    <message>
        <source>You are asked before submitting a job that could use more than this, counted as its GPUs times its time limit.</source>
        <translation>若作业的用量（GPU 数乘以时限）可能超过此值，提交前会先询问您。</translation>
    </message>
    <message>
        <source> GPU-hours</source>
        <translation> GPU 小时</translation>
    </message>
    <message>
        <source>Your &amp;editor&apos;s command</source>
        <translation>编辑器命令(&amp;E)</translation>
    </message>
    <message>
        <source>The command that opens a file in your own code editor, with {file} and {line} filled in for you.</source>
        <translation>在您自己的代码编辑器中打开文件的命令，{file} 和 {line} 会自动填入。</translation>
    </message>
    <message>
        <source>Such as: code --goto {file}:{line}</source>
        <translation>例如：code --goto {file}:{line}</translation>
    </message>
    <message>
        <source>Saved passwords</source>
        <translation>已保存的密码</translation>
    </message>
    <message>
        <source>The logins whose passwords are saved on this computer: pick one to forget it.</source>
        <translation>本机已保存密码的登录：选择一个即可将其删除。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除记录</translation>
    </message>
    <message>
        <source>Your sites, templates and rules</source>
        <translation>您的站点、模板和规则</translation>
    </message>
    <message>
        <source>Opens the folder on this computer that holds your own site profiles, script templates and rules.</source>
        <translation>打开本机上存放您自己的站点配置、脚本模板和规则的文件夹。</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
</context>
<context>
    <name>SiteDraftDialog</name>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>编辑文件</translation>
    </message>
    <message>
        <source>The profile&apos;s file</source>
        <translation>配置文件内容</translation>
    </message>
    <message>
        <source>What Outrigger knows about this cluster&apos;s folders, software and GPUs, as JSON that you can correct.</source>
        <translation>Outrigger 对此集群的文件夹、软件和 GPU 的了解，以可修改的 JSON 表示。</translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>New job</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>您想做什么？</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>Run a co&amp;mmand on a GPU</source>
        <translation>在 GPU 上运行命令(&amp;M)</translation>
    </message>
    <message>
        <source>It uses files that are on the cluster. Leave it empty for a test job that says which GPU it got.</source>
        <translation>使用集群上已有的文件。留空则运行一个测试作业，报告它获得了哪个 GPU。</translation>
    </message>
    <message>
        <source>Such as: python3 train.py</source>
        <translation>例如：python3 train.py</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>What the job runs, as you would type it in a terminal on the cluster.</source>
        <translation>作业运行的内容，写法与在集群终端中输入的相同。</translation>
    </message>
    <message>
        <source>Run a &amp;folder of code from this computer</source>
        <translation>运行本机上的代码文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>The folder becomes a project. Each run sends what has changed, and keeps its own copy.</source>
        <translation>该文件夹将成为项目。每次运行只发送有改动的内容，并保留自己的副本。</translation>
    </message>
    <message>
        <source>Start a Jupyter &amp;notebook</source>
        <translation>启动 Jupyter 笔记本(&amp;N)</translation>
    </message>
    <message>
        <source>It runs in a job with a GPU, and opens in your browser.</source>
        <translation>它在带 GPU 的作业中运行，并在浏览器中打开。</translation>
    </message>
    <message>
        <source>Open a &amp;shell on a GPU</source>
        <translation>在 GPU 上打开 shell(&amp;S)</translation>
    </message>
    <message>
        <source>An interactive job, for trying things by hand. It ends when you close it.</source>
        <translation>交互式作业，用于手动尝试。关闭后即结束。</translation>
    </message>
    <message>
        <source>Start from a &amp;template</source>
        <translation>从模板开始(&amp;T)</translation>
    </message>
    <message>
        <source>Ready scripts for several nodes, containers, arrays and checkpoints.</source>
        <translation>适用于多节点、容器、数组和检查点的现成脚本。</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>Continue in stretches</source>
        <translation>分段继续</translation>
    </message>
    <message>
        <source>Your program must save a checkpoint, and resume from it by itself. Outrigger cannot do that for it.</source>
        <translation>你的程序必须自己保存检查点并从中恢复。Outrigger 无法代劳。</translation>
    </message>
    <message>
        <source>Before each time limit it gets the signal. Then the script starts again in the same folder, with its log appended, as it also does after a preemption. The run ends when the script succeeds or fails by itself, or when a stretch makes no progress.</source>
        <translation>每次到达时间限制前它会收到信号。随后脚本在同一文件夹中重新启动并追加日志，被抢占后也是如此。当脚本自行成功或失败，或某一段没有进展时，运行结束。</translation>
    </message>
    <message>
        <source>Stretches at most</source>
        <translation>最多段数</translation>
    </message>
    <message>
        <source>How many times at most the script starts, the first time included.</source>
        <translation>脚本最多启动的次数，包括第一次。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>The warning that your program is sent when time is nearly up, and must catch to save a checkpoint.</source>
        <translation>时间将尽时发给程序的警告，程序须捕获它并保存检查点。</translation>
    </message>
    <message>
        <source>Time before the limit</source>
        <translation>到限前的时间</translation>
    </message>
    <message>
        <source>How early the warning comes, so allow enough time to save a checkpoint.</source>
        <translation>警告提前多久发出，请留出足够时间保存检查点。</translation>
    </message>
    <message>
        <source> seconds</source>
        <translation> 秒</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>The values to try for each parameter: the script runs once for every combination.</source>
        <translation>每个参数要尝试的值：每种组合运行一次脚本。</translation>
    </message>
    <message>
        <source>Lists and ranges</source>
        <translation>列表和范围</translation>
    </message>
    <message>
        <source>One parameter on each line. Every combination becomes a task.</source>
        <translation>每行一个参数。每种组合成为一个任务。</translation>
    </message>
    <message>
        <source>A table with the parameters&apos; names in its first row: the script runs once for every further row.</source>
        <translation>首行为参数名称的表格：其余每行运行一次脚本。</translation>
    </message>
    <message>
        <source>Rows from a spreadsheet</source>
        <translation>电子表格中的行</translation>
    </message>
    <message>
        <source>Paste rows here. The first names the parameters, and each further row is a task.</source>
        <translation>在此粘贴各行。第一行是参数名，其后每行是一个任务。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, where {lr} becomes each task&apos;s value of lr.</source>
        <translation>命令行中脚本名称之后的内容，{lr} 会替换为各任务的 lr 值。</translation>
    </message>
    <message>
        <source>Such as --lr {lr}. The script also gets each value as a variable.</source>
        <translation>例如 --lr {lr}。脚本也会以变量形式得到每个值。</translation>
    </message>
    <message>
        <source>Tasks at a time</source>
        <translation>同时运行的任务数</translation>
    </message>
    <message>
        <source>How many of the tasks may run at once, while the others wait their turn.</source>
        <translation>可同时运行的任务数，其余任务排队等待。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
</context>
<context>
    <name>TemplateNameDialog</name>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>The template&apos;s &amp;name</source>
        <translation>模板名称(&amp;N)</translation>
    </message>
    <message>
        <source>What it is called in the list of templates.</source>
        <translation>它在模板列表中的名称。</translation>
    </message>
</context>
<context>
    <name>WhereDialog</name>
    <message>
        <source>Where would it start soonest?</source>
        <translation>在哪里能最早开始？</translation>
    </message>
    <message>
        <source>Clusters and partitions</source>
        <translation>集群和分区</translation>
    </message>
    <message>
        <source>Asks for less time so that the job can start sooner, but it is stopped when that time is up.</source>
        <translation>申请更短的时间以便作业更早开始，但时间一到就会被终止。</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>MIOpen could not write its kernel cache</source>
        <translation>MIOpen 无法写入内核缓存</translation>
    </message>
    <message>
        <source>Another user&apos;s cache file in the node&apos;s temporary folder is the usual cause. A private cache folder for this job avoids it on every node.</source>
        <translation>通常是因为节点的临时文件夹中有其他用户的缓存文件。为此作业使用专用缓存文件夹，即可在所有节点上避免此问题。</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node.</source>
        <translation>将 MIOPEN_USER_DB_PATH 和 MIOPEN_CUSTOM_CACHE_DIR 指向节点上的专用文件夹。</translation>
    </message>
    <message>
        <source>MIOpen could not write its tuning files</source>
        <translation>MIOpen 无法写入调优文件</translation>
    </message>
    <message>
        <source>They probably belong to another user who ran on this node before. A private cache folder for this job avoids it on every node.</source>
        <translation>这些文件很可能属于此前使用过该节点的其他用户。为此作业使用专用缓存文件夹，即可在所有节点上避免此问题。</translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache failed on a shared file system</source>
        <translation>MIOpen 的缓存在共享文件系统上出错</translation>
    </message>
    <message>
        <source>Its SQLite files cannot be locked safely when many processes share them over the network.</source>
        <translation>多个进程通过网络共用其 SQLite 文件时，无法安全地加锁。</translation>
    </message>
    <message>
        <source>MIOpen could not open one of its databases</source>
        <translation>MIOpen 无法打开某个数据库</translation>
    </message>
    <message>
        <source>Either its cache folder is missing or shared, or the system database in a read-only image needs write access.</source>
        <translation>其缓存文件夹不存在或被共用，或者只读镜像中的系统数据库需要写权限。</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. If it still fails, the image needs repair.</source>
        <translation>将 MIOPEN_USER_DB_PATH 和 MIOPEN_CUSTOM_CACHE_DIR 指向节点上的专用文件夹。如果仍然失败，则需修复镜像。</translation>
    </message>
    <message>
        <source>MIOpen reported an internal error</source>
        <translation>MIOpen 报告了内部错误</translation>
    </message>
    <message>
        <source>The message is generic. Trouble with its cache files is the most common cause.</source>
        <translation>这是一条笼统的消息，最常见的原因是缓存文件有问题。</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. MIOPEN_ENABLE_LOGGING=1 shows more.</source>
        <translation>将 MIOPEN_USER_DB_PATH 和 MIOPEN_CUSTOM_CACHE_DIR 指向节点上的专用文件夹。设置 MIOPEN_ENABLE_LOGGING=1 可查看更多信息。</translation>
    </message>
    <message>
        <source>A GPU kernel used an invalid address</source>
        <translation>GPU 内核使用了无效地址</translation>
    </message>
    <message>
        <source>A bad pointer or index is the usual cause, and hardware a rare one.</source>
        <translation>通常是指针或索引有误，极少是硬件原因。</translation>
    </message>
    <message>
        <source>Run again with AMD_SERIALIZE_KERNEL=3, so that the traceback shows the call at fault.</source>
        <translation>设置 AMD_SERIALIZE_KERNEL=3 后重新运行，让回溯显示出错的调用。</translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable memory error</source>
        <translation>GPU 出现不可纠正的显存错误</translation>
    </message>
    <message>
        <source>This is a fault of the hardware, not of your program.</source>
        <translation>这是硬件故障，不是程序的问题。</translation>
    </message>
    <message>
        <source>Avoid the node, and report it to the site&apos;s support.</source>
        <translation>请规避该节点，并报告给站点的技术支持。</translation>
    </message>
    <message>
        <source>A GPU hung and was reset</source>
        <translation>GPU 挂起并被重置</translation>
    </message>
    <message>
        <source>A kernel that never ends can cause this, and so can a faulty GPU.</source>
        <translation>永不结束的内核或有故障的 GPU 都可能导致此问题。</translation>
    </message>
    <message>
        <source>Run again on another node. If only this node fails, check it and report it.</source>
        <translation>换一个节点重新运行。如果只有此节点失败，请检查并报告该节点。</translation>
    </message>
    <message>
        <source>The program was not built for this GPU</source>
        <translation>程序不是为此 GPU 构建的</translation>
    </message>
    <message>
        <source>It holds no code for this GPU&apos;s architecture.</source>
        <translation>其中没有适用于此 GPU 架构的代码。</translation>
    </message>
    <message>
        <source>Install a build for this GPU, or compile with the right --offload-arch, PYTORCH_ROCM_ARCH or TORCH_CUDA_ARCH_LIST.</source>
        <translation>安装适用于此 GPU 的版本，或用正确的 --offload-arch、PYTORCH_ROCM_ARCH 或 TORCH_CUDA_ARCH_LIST 编译。</translation>
    </message>
    <message>
        <source>The host&apos;s rocBLAS was bound into the container without its kernels</source>
        <translation>主机的 rocBLAS 被绑定到容器中，但缺少其内核</translation>
    </message>
    <message>
        <source>--rocm brings in the host&apos;s libraries, which then look for files that the image lacks.</source>
        <translation>--rocm 会引入主机的库，而这些库要查找的文件在镜像中不存在。</translation>
    </message>
    <message>
        <source>Use the container&apos;s own ROCm: drop --rocm, and bind /dev/kfd and /dev/dri.</source>
        <translation>使用容器自带的 ROCm：去掉 --rocm，并绑定 /dev/kfd 和 /dev/dri。</translation>
    </message>
    <message>
        <source>rocBLAS has no kernels for this GPU</source>
        <translation>rocBLAS 没有适用于此 GPU 的内核</translation>
    </message>
    <message>
        <source>This build of ROCm leaves out the GPU&apos;s architecture.</source>
        <translation>此 ROCm 版本未包含该 GPU 的架构。</translation>
    </message>
    <message>
        <source>Use a ROCm or PyTorch build that supports this GPU.</source>
        <translation>使用支持此 GPU 的 ROCm 或 PyTorch 版本。</translation>
    </message>
    <message>
        <source>The program found no AMD GPU</source>
        <translation>程序未找到 AMD GPU</translation>
    </message>
    <message>
        <source>The job or its step asked for none, several visibility variables hide it, or the container lacks the devices.</source>
        <translation>作业或作业步未申请 GPU，或多个可见性变量将其隐藏，或容器中缺少相应设备。</translation>
    </message>
    <message>
        <source>Ask for a GPU, and set no visibility variable besides Slurm&apos;s ROCR_VISIBLE_DEVICES.</source>
        <translation>申请 GPU，且除 Slurm 的 ROCR_VISIBLE_DEVICES 外不要设置其他可见性变量。</translation>
    </message>
    <message>
        <source>The AMD GPU driver could not be opened</source>
        <translation>无法打开 AMD GPU 驱动</translation>
    </message>
    <message>
        <source>The job has no GPU, the container lacks /dev/kfd, or the node&apos;s driver is down.</source>
        <translation>作业没有 GPU，或容器中缺少 /dev/kfd，或节点的驱动已失效。</translation>
    </message>
    <message>
        <source>Ask for a GPU, and give the container --rocm or bind /dev/kfd and /dev/dri.</source>
        <translation>申请 GPU，并为容器加上 --rocm，或绑定 /dev/kfd 和 /dev/dri。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, scratch space or queues</source>
        <translation>GPU 的显存、scratch 空间或队列已耗尽</translation>
    </message>
    <message>
        <source>The ROCm runtime could not get what a kernel needs.</source>
        <translation>ROCm 运行时无法获得内核所需的资源。</translation>
    </message>
    <message>
        <source>Use a smaller batch, or fewer processes on each GPU.</source>
        <translation>减小批大小，或减少每个 GPU 上的进程数。</translation>
    </message>
    <message>
        <source>PyTorch chose hipBLASLt, which does not support this GPU</source>
        <translation>PyTorch 选用了不支持此 GPU 的 hipBLASLt</translation>
    </message>
    <message>
        <source>Some PyTorch releases do this on older AMD GPUs.</source>
        <translation>某些 PyTorch 版本在较旧的 AMD GPU 上会这样做。</translation>
    </message>
    <message>
        <source>Upgrade PyTorch, or set TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
        <translation>升级 PyTorch，或设置 TORCH_BLAS_PREFER_HIPBLASLT=0。</translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable hardware error</source>
        <translation>GPU 出现不可纠正的硬件错误</translation>
    </message>
    <message>
        <source>This is a fault of the GPU&apos;s memory or links, not of your program.</source>
        <translation>这是 GPU 显存或链路的故障，不是程序的问题。</translation>
    </message>
    <message>
        <source>A GPU dropped off the node</source>
        <translation>节点上有 GPU 掉线</translation>
    </message>
    <message>
        <source>The driver can no longer reach it. Only the site can bring it back.</source>
        <translation>驱动已无法访问它，只有站点才能恢复。</translation>
    </message>
    <message>
        <source>The GPU was busy or unavailable</source>
        <translation>GPU 正忙或不可用</translation>
    </message>
    <message>
        <source>It is in exclusive use by another process, or stuck.</source>
        <translation>它被其他进程独占，或已卡住。</translation>
    </message>
    <message>
        <source>Start one process for each GPU. If you already do, avoid the node.</source>
        <translation>每个 GPU 只启动一个进程。如果已是如此，请规避该节点。</translation>
    </message>
    <message>
        <source>The program needs a newer NVIDIA driver than the node has</source>
        <translation>程序所需的 NVIDIA 驱动比节点上的新</translation>
    </message>
    <message>
        <source>It was built with a CUDA toolkit that is newer than the driver.</source>
        <translation>构建它所用的 CUDA 工具包比驱动新。</translation>
    </message>
    <message>
        <source>Install a build for an older CUDA. nvidia-smi shows the newest that the driver supports.</source>
        <translation>安装适用于较旧 CUDA 的版本。nvidia-smi 会显示驱动支持的最高版本。</translation>
    </message>
    <message>
        <source>The NVIDIA driver and its library do not match</source>
        <translation>NVIDIA 驱动与其库不匹配</translation>
    </message>
    <message>
        <source>The node was updated without a restart, or a container or LD_LIBRARY_PATH brings its own libcuda.</source>
        <translation>节点更新后未重启，或者容器或 LD_LIBRARY_PATH 引入了自己的 libcuda。</translation>
    </message>
    <message>
        <source>Remove compat and stub folders from LD_LIBRARY_PATH. If other nodes work, report this one.</source>
        <translation>从 LD_LIBRARY_PATH 中移除 compat 和 stub 文件夹。如果其他节点可用，请报告此节点。</translation>
    </message>
    <message>
        <source>Its build leaves out this GPU&apos;s architecture.</source>
        <translation>构建时未包含此 GPU 的架构。</translation>
    </message>
    <message>
        <source>Install a build that covers this GPU, or ask for another type of GPU.</source>
        <translation>安装支持此 GPU 的版本，或申请其他类型的 GPU。</translation>
    </message>
    <message>
        <source>A GPU kernel found an index or label out of range</source>
        <translation>GPU 内核发现索引或标签越界</translation>
    </message>
    <message>
        <source>Typically a class label, or a token that is beyond the embedding table.</source>
        <translation>通常是类别标签，或超出嵌入表范围的 token。</translation>
    </message>
    <message>
        <source>Run again with CUDA_LAUNCH_BLOCKING=1, so that the traceback shows the call at fault.</source>
        <translation>设置 CUDA_LAUNCH_BLOCKING=1 后重新运行，让回溯显示出错的调用。</translation>
    </message>
    <message>
        <source>A bad index or pointer is the usual cause, and hardware a rare one.</source>
        <translation>通常是索引或指针有误，极少是硬件原因。</translation>
    </message>
    <message>
        <source>The node&apos;s GPU fabric is not running</source>
        <translation>节点的 GPU 互连（fabric）未运行</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is down on this node. Only the site can start it.</source>
        <translation>此节点上 NVIDIA 的 Fabric Manager 已停止，只有站点才能启动它。</translation>
    </message>
    <message>
        <source>The program found no GPU</source>
        <translation>程序未找到 GPU</translation>
    </message>
    <message>
        <source>The job or its step asked for none, or the container was started without GPU support.</source>
        <translation>作业或作业步未申请 GPU，或容器启动时未启用 GPU 支持。</translation>
    </message>
    <message>
        <source>Ask for a GPU, and leave CUDA_VISIBLE_DEVICES to Slurm.</source>
        <translation>申请 GPU，并让 Slurm 设置 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>CUDA could not start</source>
        <translation>CUDA 无法启动</translation>
    </message>
    <message>
        <source>The node&apos;s driver is in a bad state, or CUDA_VISIBLE_DEVICES changed after the program began.</source>
        <translation>节点的驱动状态异常，或 CUDA_VISIBLE_DEVICES 在程序启动后被更改。</translation>
    </message>
    <message>
        <source>Set CUDA_VISIBLE_DEVICES before the program starts. If other nodes work, report this one.</source>
        <translation>在程序启动前设置 CUDA_VISIBLE_DEVICES。如果其他节点可用，请报告此节点。</translation>
    </message>
    <message>
        <source>The program asked for a GPU that it was not given</source>
        <translation>程序请求了未分配给它的 GPU</translation>
    </message>
    <message>
        <source>GPUs are numbered from 0 within each task, so with one GPU per task every task has only GPU 0.</source>
        <translation>GPU 在每个任务内从 0 开始编号，因此每个任务一个 GPU 时，各任务都只有 GPU 0。</translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more processes than there are GPUs.</source>
        <translation>按 local rank 选择设备，且进程数不要超过 GPU 数。</translation>
    </message>
    <message>
        <source>The cuDNN that was loaded is not the one the framework needs</source>
        <translation>加载的 cuDNN 不是框架所需的版本</translation>
    </message>
    <message>
        <source>A module or LD_LIBRARY_PATH puts another version first.</source>
        <translation>某个模块或 LD_LIBRARY_PATH 使其他版本排在了前面。</translation>
    </message>
    <message>
        <source>Unload the cuDNN module, or load the version that the message names.</source>
        <translation>卸载 cuDNN 模块，或加载消息中指明的版本。</translation>
    </message>
    <message>
        <source>Two packages were built for different CUDA versions</source>
        <translation>两个软件包是为不同的 CUDA 版本构建的</translation>
    </message>
    <message>
        <source>Extensions must be built with the same CUDA as PyTorch.</source>
        <translation>扩展必须用与 PyTorch 相同的 CUDA 构建。</translation>
    </message>
    <message>
        <source>Load the CUDA module that matches torch.version.cuda, and install the extension again.</source>
        <translation>加载与 torch.version.cuda 一致的 CUDA 模块，然后重新安装扩展。</translation>
    </message>
    <message>
        <source>The CUDA toolkit is not loaded</source>
        <translation>未加载 CUDA 工具包</translation>
    </message>
    <message>
        <source>Building a GPU extension needs the compiler as well as the driver.</source>
        <translation>构建 GPU 扩展不仅需要驱动，还需要编译器。</translation>
    </message>
    <message>
        <source>Load the site&apos;s CUDA module in the script.</source>
        <translation>在脚本中加载站点的 CUDA 模块。</translation>
    </message>
    <message>
        <source>The compiler does not know this GPU</source>
        <translation>编译器不识别此 GPU</translation>
    </message>
    <message>
        <source>The toolkit is older than the GPU, or has dropped it.</source>
        <translation>工具包比该 GPU 旧，或已不再支持它。</translation>
    </message>
    <message>
        <source>Load another version of the toolkit, or correct the architecture flag.</source>
        <translation>加载其他版本的工具包，或更正架构选项。</translation>
    </message>
    <message>
        <source>They need an A100 or newer, or an AMD MI200 or newer.</source>
        <translation>它们需要 A100 或更新的型号，或 AMD MI200 或更新的型号。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>More --mem will not help: this is the GPU&apos;s own memory.</source>
        <translation>增大 --mem 没有用：不足的是 GPU 自己的显存。</translation>
    </message>
    <message>
        <source>Use a smaller batch, gradient checkpointing or bf16, or ask for a larger GPU.</source>
        <translation>减小批大小、使用梯度检查点或 bf16，或申请显存更大的 GPU。</translation>
    </message>
    <message>
        <source>Use a smaller batch. Where processes share a GPU, stop them from reserving it all: XLA_PYTHON_CLIENT_PREALLOCATE=false or TF_FORCE_GPU_ALLOW_GROWTH=true.</source>
        <translation>减小批大小。多个进程共用 GPU 时，不要让它们预占全部显存：XLA_PYTHON_CLIENT_PREALLOCATE=false 或 TF_FORCE_GPU_ALLOW_GROWTH=true。</translation>
    </message>
    <message>
        <source>The model leaves no GPU memory for vLLM&apos;s cache</source>
        <translation>模型没有给 vLLM 的缓存留下显存</translation>
    </message>
    <message>
        <source>Lower max_model_len, raise gpu_memory_utilization, or spread the model over more GPUs.</source>
        <translation>调低 max_model_len、调高 gpu_memory_utilization，或将模型分布到更多 GPU 上。</translation>
    </message>
    <message>
        <source>This PyTorch was built for the CPU only</source>
        <translation>此 PyTorch 是仅支持 CPU 的版本</translation>
    </message>
    <message>
        <source>The installed package has no GPU support.</source>
        <translation>已安装的软件包不支持 GPU。</translation>
    </message>
    <message>
        <source>Install the ROCm build on AMD GPUs, or the CUDA build on NVIDIA GPUs.</source>
        <translation>AMD GPU 请安装 ROCm 版，NVIDIA GPU 请安装 CUDA 版。</translation>
    </message>
    <message>
        <source>This PyTorch needs an NVIDIA GPU, and the node has none</source>
        <translation>此 PyTorch 需要 NVIDIA GPU，但节点上没有</translation>
    </message>
    <message>
        <source>The CUDA build is running on an AMD or CPU node, or in a container without --nv.</source>
        <translation>CUDA 版运行在 AMD 或 CPU 节点上，或运行在未加 --nv 的容器中。</translation>
    </message>
    <message>
        <source>On AMD GPUs, install the ROCm build. Otherwise ask for a GPU, and give the container --nv.</source>
        <translation>AMD GPU 请安装 ROCm 版。否则请申请 GPU，并为容器加上 --nv。</translation>
    </message>
    <message>
        <source>The data loader ran out of shared memory</source>
        <translation>数据加载器的共享内存不足</translation>
    </message>
    <message>
        <source>Its workers pass batches through /dev/shm, which counts towards the job&apos;s memory.</source>
        <translation>其工作进程通过 /dev/shm 传递批数据，这部分计入作业的内存。</translation>
    </message>
    <message>
        <source>Use fewer loader workers, or ask for more memory.</source>
        <translation>减少加载器的工作进程，或申请更多内存。</translation>
    </message>
    <message>
        <source>A data loader&apos;s worker was killed</source>
        <translation>数据加载器的工作进程被终止</translation>
    </message>
    <message>
        <source>The job most likely ran out of memory.</source>
        <translation>作业很可能内存不足。</translation>
    </message>
    <message>
        <source>A worker process ended unexpectedly</source>
        <translation>工作进程意外结束</translation>
    </message>
    <message>
        <source>It crashed, or was killed for lack of memory.</source>
        <translation>它崩溃了，或因内存不足被终止。</translation>
    </message>
    <message>
        <source>Run with no workers (num_workers=0) to see its error.</source>
        <translation>不用工作进程（num_workers=0）运行，以查看其错误。</translation>
    </message>
    <message>
        <source>Another job on the node uses the same port, or every task started its own launcher.</source>
        <translation>节点上的其他作业使用了同一端口，或每个任务都启动了自己的启动器。</translation>
    </message>
    <message>
        <source>Derive the port from the job&apos;s id, and start one launcher on each node.</source>
        <translation>根据作业 ID 生成端口号，且每个节点只运行一个启动器。</translation>
    </message>
    <message>
        <source>The computation produced NaN</source>
        <translation>计算产生了 NaN</translation>
    </message>
    <message>
        <source>Overflow in fp16, a learning rate that is too high, or bad input are the usual causes.</source>
        <translation>常见原因是 fp16 溢出、学习率过高或输入有误。</translation>
    </message>
    <message>
        <source>The loss turned NaN</source>
        <translation>损失变为 NaN</translation>
    </message>
    <message>
        <source>From here on the model learns nothing. Overflow in fp16 and a learning rate that is too high are the usual causes.</source>
        <translation>此后模型学不到任何东西。常见原因是 fp16 溢出和学习率过高。</translation>
    </message>
    <message>
        <source>TensorFlow fell back to the CPU</source>
        <translation>TensorFlow 回退到了 CPU</translation>
    </message>
    <message>
        <source>It could not load its GPU libraries. The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation>它无法加载 GPU 库。作业会继续运行，但慢很多倍，而 GPU 处于闲置状态。</translation>
    </message>
    <message>
        <source>Load the CUDA and cuDNN modules that match this TensorFlow, or install tensorflow[and-cuda].</source>
        <translation>加载与此 TensorFlow 匹配的 CUDA 和 cuDNN 模块，或安装 tensorflow[and-cuda]。</translation>
    </message>
    <message>
        <source>TensorFlow found no GPU and fell back to the CPU</source>
        <translation>TensorFlow 未找到 GPU，回退到了 CPU</translation>
    </message>
    <message>
        <source>There is no GPU where it ran, as on a login node or in a job that asked for none.</source>
        <translation>它运行的地方没有 GPU，例如登录节点或未申请 GPU 的作业。</translation>
    </message>
    <message>
        <source>Run inside a job that asks for a GPU.</source>
        <translation>请在申请了 GPU 的作业中运行。</translation>
    </message>
    <message>
        <source>TensorFlow does not support this GPU and fell back to the CPU</source>
        <translation>TensorFlow 不支持此 GPU，回退到了 CPU</translation>
    </message>
    <message>
        <source>The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation>作业会继续运行，但慢很多倍，而 GPU 处于闲置状态。</translation>
    </message>
    <message>
        <source>Install a TensorFlow build that covers this GPU.</source>
        <translation>安装支持此 GPU 的 TensorFlow 版本。</translation>
    </message>
    <message>
        <source>XLA cannot find the CUDA toolkit</source>
        <translation>XLA 找不到 CUDA 工具包</translation>
    </message>
    <message>
        <source>It needs the toolkit&apos;s libdevice to compile kernels.</source>
        <translation>它需要工具包中的 libdevice 来编译内核。</translation>
    </message>
    <message>
        <source>Load the CUDA module, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to its folder.</source>
        <translation>加载 CUDA 模块，并将 XLA_FLAGS=--xla_gpu_cuda_data_dir 设为其文件夹。</translation>
    </message>
    <message>
        <source>JAX fell back to the CPU</source>
        <translation>JAX 回退到了 CPU</translation>
    </message>
    <message>
        <source>Install JAX with its CUDA or ROCm plug-in, and ask for a GPU.</source>
        <translation>安装带 CUDA 或 ROCm 插件的 JAX，并申请 GPU。</translation>
    </message>
    <message>
        <source>JAX could not start its GPU backend</source>
        <translation>JAX 无法启动 GPU 后端</translation>
    </message>
    <message>
        <source>It found no GPU, or its plug-in does not match the libraries that are loaded.</source>
        <translation>它未找到 GPU，或其插件与已加载的库不匹配。</translation>
    </message>
    <message>
        <source>Ask for a GPU, and unload CUDA modules when JAX brings its own libraries.</source>
        <translation>申请 GPU；如果 JAX 自带库，请卸载 CUDA 模块。</translation>
    </message>
    <message>
        <source>The program has a GPU but runs on the CPU</source>
        <translation>程序有 GPU，却在 CPU 上运行</translation>
    </message>
    <message>
        <source>Tell the trainer to use it, for example with accelerator=&quot;gpu&quot;.</source>
        <translation>让训练器使用 GPU，例如设置 accelerator=&quot;gpu&quot;。</translation>
    </message>
    <message>
        <source>The program found no GPU and fell back to the CPU</source>
        <translation>程序未找到 GPU，回退到了 CPU</translation>
    </message>
    <message>
        <source>Ask for a GPU, and check that the framework was installed with GPU support.</source>
        <translation>申请 GPU，并确认安装的框架支持 GPU。</translation>
    </message>
    <message>
        <source>Tensors on the CPU and on a GPU were mixed</source>
        <translation>混用了 CPU 和 GPU 上的张量</translation>
    </message>
    <message>
        <source>The model and its input are not on the same device.</source>
        <translation>模型与其输入不在同一设备上。</translation>
    </message>
    <message>
        <source>Move both with .to(device).</source>
        <translation>用 .to(device) 移动两者。</translation>
    </message>
    <message>
        <source>Tensor shapes do not fit together</source>
        <translation>张量形状不匹配</translation>
    </message>
    <message>
        <source>A layer, its input or a checkpoint has other sizes than the code expects.</source>
        <translation>某一层、其输入或检查点的尺寸与代码预期不符。</translation>
    </message>
    <message>
        <source>Compare the sizes in the message with the model&apos;s definition.</source>
        <translation>将消息中的尺寸与模型定义对比。</translation>
    </message>
    <message>
        <source>Some parameters got no gradient in distributed training</source>
        <translation>分布式训练中部分参数没有得到梯度</translation>
    </message>
    <message>
        <source>DistributedDataParallel waits for every parameter in every step.</source>
        <translation>DistributedDataParallel 每一步都会等待所有参数。</translation>
    </message>
    <message>
        <source>Remove the unused parameters, or pass find_unused_parameters=True.</source>
        <translation>移除未使用的参数，或传入 find_unused_parameters=True。</translation>
    </message>
    <message>
        <source>A forked process tried to use the GPU</source>
        <translation>fork 出的进程试图使用 GPU</translation>
    </message>
    <message>
        <source>The GPU runtime does not survive a fork.</source>
        <translation>GPU 运行时在 fork 之后无法继续使用。</translation>
    </message>
    <message>
        <source>Use the spawn start method, or keep GPU work out of data loader workers.</source>
        <translation>使用 spawn 启动方式，或不要在数据加载器的工作进程中使用 GPU。</translation>
    </message>
    <message>
        <source>PyTorch refused to load a checkpoint that holds code</source>
        <translation>PyTorch 拒绝加载含有代码的检查点</translation>
    </message>
    <message>
        <source>Since PyTorch 2.6, torch.load takes only tensors by default.</source>
        <translation>从 PyTorch 2.6 起，torch.load 默认只接受张量。</translation>
    </message>
    <message>
        <source>If you trust the file, pass weights_only=False.</source>
        <translation>如果信任该文件，请传入 weights_only=False。</translation>
    </message>
    <message>
        <source>It was probably cut short by a full disk, or by a job that ended while writing it.</source>
        <translation>很可能是因磁盘已满或作业在写入时结束而被截断。</translation>
    </message>
    <message>
        <source>Use an earlier checkpoint. Write each under a temporary name, then rename it.</source>
        <translation>使用较早的检查点。写入时先用临时名称，写完再重命名。</translation>
    </message>
    <message>
        <source>A checkpoint could not be written</source>
        <translation>无法写入检查点</translation>
    </message>
    <message>
        <source>The disk or your quota is probably full.</source>
        <translation>很可能是磁盘或配额已满。</translation>
    </message>
    <message>
        <source>Free some space, or save to scratch.</source>
        <translation>腾出一些空间，或保存到 scratch。</translation>
    </message>
    <message>
        <source>A GPU library could not start</source>
        <translation>GPU 库无法启动</translation>
    </message>
    <message>
        <source>Most often the GPU&apos;s memory was nearly full. Mismatched library versions also cause it.</source>
        <translation>最常见的原因是显存几乎已满，库版本不匹配也会导致此问题。</translation>
    </message>
    <message>
        <source>Try a smaller batch first, then check which CUDA and cuDNN are loaded.</source>
        <translation>先尝试减小批大小，再检查加载的是哪个 CUDA 和 cuDNN。</translation>
    </message>
    <message>
        <source>The ranks were not told how to find each other</source>
        <translation>未告知各 rank 如何找到彼此</translation>
    </message>
    <message>
        <source>torch.distributed needs RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT.</source>
        <translation>torch.distributed 需要 RANK、WORLD_SIZE、MASTER_ADDR 和 MASTER_PORT。</translation>
    </message>
    <message>
        <source>Start the program with torchrun, or set these from Slurm&apos;s variables.</source>
        <translation>用 torchrun 启动程序，或根据 Slurm 的变量设置它们。</translation>
    </message>
    <message>
        <source>The job could not reach the network</source>
        <translation>作业无法访问网络</translation>
    </message>
    <message>
        <source>Compute nodes often have no way out to the internet.</source>
        <translation>计算节点常常无法访问互联网。</translation>
    </message>
    <message>
        <source>Download models and data on the login node first, then run offline (HF_HUB_OFFLINE=1, WANDB_MODE=offline) or through the site&apos;s proxy.</source>
        <translation>先在登录节点下载模型和数据，再离线运行（HF_HUB_OFFLINE=1、WANDB_MODE=offline）或通过站点的代理运行。</translation>
    </message>
    <message>
        <source>An online service needs you to log in</source>
        <translation>某个在线服务需要登录</translation>
    </message>
    <message>
        <source>A batch job cannot ask for a key.</source>
        <translation>批处理作业无法询问密钥。</translation>
    </message>
    <message>
        <source>Log in once on the login node, or run the service offline.</source>
        <translation>在登录节点上登录一次，或以离线模式运行该服务。</translation>
    </message>
    <message>
        <source>Two ranks use the same GPU</source>
        <translation>两个 rank 使用了同一个 GPU</translation>
    </message>
    <message>
        <source>Each rank needs a GPU of its own.</source>
        <translation>每个 rank 都需要自己的 GPU。</translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more ranks than there are GPUs.</source>
        <translation>按 local rank 选择设备，且 rank 数不要超过 GPU 数。</translation>
    </message>
    <message>
        <source>The ranks found no network interface to talk on</source>
        <translation>各 rank 未找到可用于通信的网络接口</translation>
    </message>
    <message>
        <source>NCCL_SOCKET_IFNAME or GLOO_SOCKET_IFNAME names one that the node lacks.</source>
        <translation>NCCL_SOCKET_IFNAME 或 GLOO_SOCKET_IFNAME 指定了节点上没有的接口。</translation>
    </message>
    <message>
        <source>Set it to the cluster&apos;s fast network, such as hsn on Slingshot or ib on InfiniBand.</source>
        <translation>将其设为集群的高速网络，例如 Slingshot 用 hsn，InfiniBand 用 ib。</translation>
    </message>
    <message>
        <source>NCCL ran out of shared memory</source>
        <translation>NCCL 的共享内存不足</translation>
    </message>
    <message>
        <source>/dev/shm is full or too small.</source>
        <translation>/dev/shm 已满或太小。</translation>
    </message>
    <message>
        <source>Ask for more memory, and let the container use the host&apos;s /dev/shm.</source>
        <translation>申请更多内存，并让容器使用主机的 /dev/shm。</translation>
    </message>
    <message>
        <source>The network card could not lock memory</source>
        <translation>网卡无法锁定内存</translation>
    </message>
    <message>
        <source>The limit on locked memory is too low, often inherited from the login node.</source>
        <translation>锁定内存的上限太低，该上限常继承自登录节点。</translation>
    </message>
    <message>
        <source>Raise it with ulimit -l, or submit with --propagate=NONE.</source>
        <translation>用 ulimit -l 调高上限，或提交时加上 --propagate=NONE。</translation>
    </message>
    <message>
        <source>The ranks timed out waiting for each other</source>
        <translation>各 rank 相互等待超时</translation>
    </message>
    <message>
        <source>One of them died, stalled or took another path through the code.</source>
        <translation>其中一个已终止、停滞，或走了不同的代码路径。</translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank. NCCL_DEBUG=INFO shows more.</source>
        <translation>查找其他 rank 上更早的错误。设置 NCCL_DEBUG=INFO 可查看更多信息。</translation>
    </message>
    <message>
        <source>A rank lost its connection to another</source>
        <translation>某个 rank 与另一个 rank 的连接中断</translation>
    </message>
    <message>
        <source>The other rank died, or a network link failed.</source>
        <translation>对方 rank 已终止，或网络链路出现故障。</translation>
    </message>
    <message>
        <source>Look at the peer that the message names. If it logged no error, run again and report the node.</source>
        <translation>查看消息中提到的对端。如果它没有记录错误，请重新运行并报告该节点。</translation>
    </message>
    <message>
        <source>NCCL failed without saying why</source>
        <translation>NCCL 失败，但未说明原因</translation>
    </message>
    <message>
        <source>The wrong network interface, or an error on another rank, are the usual causes.</source>
        <translation>常见原因是网络接口选错，或其他 rank 出错。</translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO, and check NCCL_SOCKET_IFNAME.</source>
        <translation>设置 NCCL_DEBUG=INFO 后重新运行，并检查 NCCL_SOCKET_IFNAME。</translation>
    </message>
    <message>
        <source>Not all ranks joined</source>
        <translation>部分 rank 未加入</translation>
    </message>
    <message>
        <source>MASTER_ADDR is wrong, fewer ranks started than WORLD_SIZE says, or one failed early.</source>
        <translation>MASTER_ADDR 有误，或启动的 rank 少于 WORLD_SIZE，或某个 rank 提前失败。</translation>
    </message>
    <message>
        <source>Use the job&apos;s first node as MASTER_ADDR, and start the launcher with srun on every node.</source>
        <translation>用作业的第一个节点作为 MASTER_ADDR，并用 srun 在每个节点上运行启动器。</translation>
    </message>
    <message>
        <source>The other rank ended first.</source>
        <translation>对方 rank 先结束了。</translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank.</source>
        <translation>查找其他 rank 上更早的错误。</translation>
    </message>
    <message>
        <source>mpirun was asked for more processes than the job has tasks</source>
        <translation>要求 mpirun 启动的进程数超过了作业的任务数</translation>
    </message>
    <message>
        <source>It counts Slurm&apos;s tasks, not its CPUs.</source>
        <translation>它按 Slurm 的任务数计数，而不是 CPU 数。</translation>
    </message>
    <message>
        <source>Raise --ntasks, or leave out -np.</source>
        <translation>调高 --ntasks，或去掉 -np。</translation>
    </message>
    <message>
        <source>This MPI and srun do not speak the same start-up protocol</source>
        <translation>此 MPI 与 srun 的启动协议不一致</translation>
    </message>
    <message>
        <source>The MPI library was built without the PMI version that srun offers.</source>
        <translation>构建该 MPI 库时未包含 srun 提供的 PMI 版本。</translation>
    </message>
    <message>
        <source>Use the site&apos;s MPI module, pick a type from srun --mpi=list, or start with mpirun.</source>
        <translation>使用站点的 MPI 模块、从 srun --mpi=list 中选一种类型，或用 mpirun 启动。</translation>
    </message>
    <message>
        <source>GPU-aware MPI is on, but the program lacks its library</source>
        <translation>已启用 GPU 感知 MPI，但程序缺少相应的库</translation>
    </message>
    <message>
        <source>Cray MPICH needs the GPU transport layer at link time.</source>
        <translation>Cray MPICH 在链接时需要 GPU 传输层。</translation>
    </message>
    <message>
        <source>Link with the craype-accel module loaded, or set MPICH_GPU_SUPPORT_ENABLED=0.</source>
        <translation>加载 craype-accel 模块后再链接，或设置 MPICH_GPU_SUPPORT_ENABLED=0。</translation>
    </message>
    <message>
        <source>MPI could not start</source>
        <translation>MPI 无法启动</translation>
    </message>
    <message>
        <source>The program was often built with another MPI than the one that is loaded.</source>
        <translation>常见原因是构建程序所用的 MPI 与当前加载的不同。</translation>
    </message>
    <message>
        <source>Load the MPI module that it was built with, and start it with srun.</source>
        <translation>加载构建时所用的 MPI 模块，并用 srun 启动。</translation>
    </message>
    <message>
        <source>One MPI rank failed and ended the others</source>
        <translation>一个 MPI rank 失败并终止了其他 rank</translation>
    </message>
    <message>
        <source>Its own message should come before this one.</source>
        <translation>它自己的消息应该在这条之前。</translation>
    </message>
    <message>
        <source>Read the lines above.</source>
        <translation>请查看上面几行。</translation>
    </message>
    <message>
        <source>The launcher stopped because a rank failed</source>
        <translation>启动器因某个 rank 失败而停止</translation>
    </message>
    <message>
        <source>The rank&apos;s own error should come before this one.</source>
        <translation>该 rank 自己的错误应该在这条之前。</translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation>作业内存不足</translation>
    </message>
    <message>
        <source>It used more of the node&apos;s main memory than it asked for, and was killed.</source>
        <translation>它占用的节点内存超过了申请量，因而被终止。</translation>
    </message>
    <message>
        <source>Ask for more memory, or hold less data at once.</source>
        <translation>申请更多内存，或减少同时载入的数据。</translation>
    </message>
    <message>
        <source>The job reached its time limit</source>
        <translation>作业达到了时间限制</translation>
    </message>
    <message>
        <source>Slurm ended it before it had finished.</source>
        <translation>Slurm 在它完成之前将其结束。</translation>
    </message>
    <message>
        <source>Ask for more time, or save a checkpoint on a signal (--signal) and go on in a new job.</source>
        <translation>申请更多时间，或在收到信号（--signal）时保存检查点，再在新作业中继续。</translation>
    </message>
    <message>
        <source>Slurm lost contact with it. Your program is not at fault.</source>
        <translation>Slurm 与该节点失去联系，这不是程序的问题。</translation>
    </message>
    <message>
        <source>Run the job again.</source>
        <translation>请重新运行作业。</translation>
    </message>
    <message>
        <source>The job was preempted</source>
        <translation>作业被抢占</translation>
    </message>
    <message>
        <source>Its partition or QOS gives way to jobs of higher priority.</source>
        <translation>其分区或 QOS 会让位于优先级更高的作业。</translation>
    </message>
    <message>
        <source>Save checkpoints and let Slurm requeue the job, or use another partition.</source>
        <translation>保存检查点并让 Slurm 将作业重新排队，或使用其他分区。</translation>
    </message>
    <message>
        <source>The job was stopped and put back in the queue</source>
        <translation>作业被停止并放回队列</translation>
    </message>
    <message>
        <source>You, the site or a preemption requeued it. It starts again from the top of its script.</source>
        <translation>您、站点或抢占使其重新排队。它将从脚本开头重新运行。</translation>
    </message>
    <message>
        <source>Make the script resume from its last checkpoint.</source>
        <translation>让脚本从最近的检查点恢复。</translation>
    </message>
    <message>
        <source>Slurm could not start the program on a node</source>
        <translation>Slurm 无法在某个节点上启动程序</translation>
    </message>
    <message>
        <source>The node did not answer, or its set-up failed.</source>
        <translation>节点没有响应，或其初始化失败。</translation>
    </message>
    <message>
        <source>Run the job again. If the same node fails again, report it.</source>
        <translation>请重新运行作业。如果同一节点再次失败，请报告该节点。</translation>
    </message>
    <message>
        <source>You cannot use this account on this partition</source>
        <translation>无法在此分区使用此账户</translation>
    </message>
    <message>
        <source>The account is missing, misspelt, or not allowed there.</source>
        <translation>账户未填写、拼写有误，或不允许在该分区使用。</translation>
    </message>
    <message>
        <source>The cluster has no such partition</source>
        <translation>集群没有该分区</translation>
    </message>
    <message>
        <source>The name is missing or misspelt, or belongs to another cluster.</source>
        <translation>名称未填写、拼写有误，或属于其他集群。</translation>
    </message>
    <message>
        <source>Pick one of this cluster&apos;s partitions.</source>
        <translation>请选择此集群的一个分区。</translation>
    </message>
    <message>
        <source>You may not use this partition or reservation</source>
        <translation>无权使用此分区或预留</translation>
    </message>
    <message>
        <source>It is kept for other groups, or has ended.</source>
        <translation>它是留给其他组的，或已结束。</translation>
    </message>
    <message>
        <source>Use another, or ask the site for access.</source>
        <translation>请改用其他的，或向站点申请权限。</translation>
    </message>
    <message>
        <source>No node has what the job asks for</source>
        <translation>没有节点能满足作业的申请</translation>
    </message>
    <message>
        <source>The CPUs, memory, GPUs or features for one node exceed every node of the partition.</source>
        <translation>为单个节点申请的 CPU、内存、GPU 或特性超出了该分区的所有节点。</translation>
    </message>
    <message>
        <source>Ask for less on each node, or use another partition.</source>
        <translation>减少每个节点的申请量，或使用其他分区。</translation>
    </message>
    <message>
        <source>The GPU request is not valid here</source>
        <translation>GPU 申请在此无效</translation>
    </message>
    <message>
        <source>The type of GPU is unknown, the site wants another form, or a step asks for more than its job has.</source>
        <translation>GPU 类型未知，或站点要求其他写法，或作业步的申请量超过了作业所有。</translation>
    </message>
    <message>
        <source>Ask for GPUs in this site&apos;s way.</source>
        <translation>请按此站点的方式申请 GPU。</translation>
    </message>
    <message>
        <source>You cannot use this QOS</source>
        <translation>无法使用此 QOS</translation>
    </message>
    <message>
        <source>It does not exist, or your account or the partition does not allow it.</source>
        <translation>它不存在，或者您的账户或该分区不允许使用。</translation>
    </message>
    <message>
        <source>You have too many jobs in the queue</source>
        <translation>您在队列中的作业过多</translation>
    </message>
    <message>
        <source>Each task of an array counts as a job.</source>
        <translation>作业数组的每个任务都算一个作业。</translation>
    </message>
    <message>
        <source>Wait for some to end, or submit a smaller array.</source>
        <translation>等待部分作业结束，或提交较小的作业数组。</translation>
    </message>
    <message>
        <source>The project&apos;s allocation does not cover this job</source>
        <translation>项目的机时额度不足以运行此作业</translation>
    </message>
    <message>
        <source>What is left is less than the job could use.</source>
        <translation>剩余额度少于作业可能用掉的量。</translation>
    </message>
    <message>
        <source>Ask for less time, use another account, or ask for more allocation.</source>
        <translation>减少申请的时间、使用其他账户，或申请更多机时额度。</translation>
    </message>
    <message>
        <source>The time limit is longer than allowed</source>
        <translation>时间限制超过了允许值</translation>
    </message>
    <message>
        <source>The partition or QOS has a shorter one, or needs one to be given.</source>
        <translation>分区或 QOS 的限制更短，或要求必须指定时间限制。</translation>
    </message>
    <message>
        <source>Ask for less time, or use another partition.</source>
        <translation>减少申请的时间，或使用其他分区。</translation>
    </message>
    <message>
        <source>The job is over a limit of your account or QOS</source>
        <translation>作业超出了账户或 QOS 的某项限制</translation>
    </message>
    <message>
        <source>The line before this one, if any, names the limit.</source>
        <translation>如果前面还有一行，该行会指明是哪项限制。</translation>
    </message>
    <message>
        <source>Ask for fewer jobs, fewer resources or less time.</source>
        <translation>请减少作业数、资源或时间。</translation>
    </message>
    <message>
        <source>The script has Windows line ends</source>
        <translation>脚本使用了 Windows 换行符</translation>
    </message>
    <message>
        <source>sbatch takes only Unix ones.</source>
        <translation>sbatch 只接受 Unix 换行符。</translation>
    </message>
    <message>
        <source>Convert the line ends to LF.</source>
        <translation>请将换行符转换为 LF。</translation>
    </message>
    <message>
        <source>The script does not start with #!</source>
        <translation>脚本未以 #! 开头</translation>
    </message>
    <message>
        <source>Its very first characters must name a shell.</source>
        <translation>脚本最开头必须指定 shell。</translation>
    </message>
    <message>
        <source>Make #!/bin/bash the first line.</source>
        <translation>将 #!/bin/bash 作为第一行。</translation>
    </message>
    <message>
        <source>sbatch cannot read one of the options</source>
        <translation>sbatch 无法识别某个选项</translation>
    </message>
    <message>
        <source>Its name or value is misspelt.</source>
        <translation>其名称或值拼写有误。</translation>
    </message>
    <message>
        <source>Correct the option that the message names.</source>
        <translation>请更正消息中提到的选项。</translation>
    </message>
    <message>
        <source>Two options contradict each other</source>
        <translation>两个选项相互矛盾</translation>
    </message>
    <message>
        <source>They may come from the script, the command line, or the job from which this one was submitted.</source>
        <translation>它们可能来自脚本、命令行，或提交此作业的那个作业。</translation>
    </message>
    <message>
        <source>Keep one of those that the message names.</source>
        <translation>消息中提到的选项只保留一个。</translation>
    </message>
    <message>
        <source>No node has that much memory</source>
        <translation>没有节点有这么多内存</translation>
    </message>
    <message>
        <source>Or a step asks for more than its job has.</source>
        <translation>也可能是作业步的申请量超过了作业所有。</translation>
    </message>
    <message>
        <source>Ask for less memory on each node, or use a partition with more.</source>
        <translation>减少每个节点申请的内存，或使用内存更大的分区。</translation>
    </message>
    <message>
        <source>The request has more CPUs or nodes than are allowed</source>
        <translation>申请的 CPU 或节点数超过了允许值</translation>
    </message>
    <message>
        <source>A step cannot use more than its job has, nor a job more than its partition.</source>
        <translation>作业步不能超出作业的资源，作业也不能超出分区的资源。</translation>
    </message>
    <message>
        <source>Make --nodes, --ntasks and --cpus-per-task fit.</source>
        <translation>请调整 --nodes、--ntasks 和 --cpus-per-task，使其相符。</translation>
    </message>
    <message>
        <source>No node has the feature in --constraint</source>
        <translation>没有节点具备 --constraint 中的特性</translation>
    </message>
    <message>
        <source>It is misspelt, or belongs to another cluster.</source>
        <translation>它拼写有误，或属于其他集群。</translation>
    </message>
    <message>
        <source>Pick from those that sinfo -o %f lists.</source>
        <translation>请从 sinfo -o %f 列出的特性中选择。</translation>
    </message>
    <message>
        <source>The request names a node that is not there</source>
        <translation>申请中指定了不存在的节点</translation>
    </message>
    <message>
        <source>--nodelist or --exclude has a name that the cluster or partition does not know.</source>
        <translation>--nodelist 或 --exclude 中有集群或分区不识别的名称。</translation>
    </message>
    <message>
        <source>Remove or correct the name.</source>
        <translation>请移除或更正该名称。</translation>
    </message>
    <message>
        <source>The job depends on one that Slurm does not know</source>
        <translation>此作业依赖一个 Slurm 不知道的作业</translation>
    </message>
    <message>
        <source>Slurm forgets a job a few minutes after its end.</source>
        <translation>作业结束几分钟后，Slurm 就不再保留它。</translation>
    </message>
    <message>
        <source>Remove --dependency, or name a job that is still in the queue.</source>
        <translation>去掉 --dependency，或指定仍在队列中的作业。</translation>
    </message>
    <message>
        <source>The array is not valid here</source>
        <translation>作业数组在此无效</translation>
    </message>
    <message>
        <source>Its highest index is over the cluster&apos;s MaxArraySize, or the range is miswritten.</source>
        <translation>其最大索引超过了集群的 MaxArraySize，或范围写法有误。</translation>
    </message>
    <message>
        <source>Use lower indices, and add an offset in the script.</source>
        <translation>使用较小的索引，并在脚本中加上偏移量。</translation>
    </message>
    <message>
        <source>The partition takes no jobs at present</source>
        <translation>该分区目前不接收作业</translation>
    </message>
    <message>
        <source>The site has closed it, perhaps for maintenance.</source>
        <translation>站点已将其关闭，可能是为了维护。</translation>
    </message>
    <message>
        <source>Try later, or use another partition.</source>
        <translation>请稍后再试，或使用其他分区。</translation>
    </message>
    <message>
        <source>A step is waiting for resources that another step holds</source>
        <translation>某个作业步正在等待另一作业步占用的资源</translation>
    </message>
    <message>
        <source>By default each srun keeps its CPUs, memory and GPUs to itself.</source>
        <translation>默认情况下，每个 srun 都独占其 CPU、内存和 GPU。</translation>
    </message>
    <message>
        <source>Give srun --overlap, or size the steps so that they fit side by side.</source>
        <translation>为 srun 加上 --overlap，或调整各作业步的大小，使其能同时运行。</translation>
    </message>
    <message>
        <source>srun was told to use CPUs that the job does not have</source>
        <translation>要求 srun 使用的 CPU 不属于该作业</translation>
    </message>
    <message>
        <source>The mask assumes a whole node, or was inherited from the job that submitted this one.</source>
        <translation>掩码假定拥有整个节点，或继承自提交此作业的那个作业。</translation>
    </message>
    <message>
        <source>Ask for whole nodes, or leave --cpu-bind out.</source>
        <translation>申请整个节点，或去掉 --cpu-bind。</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time</source>
        <translation>Slurm 控制器未及时响应</translation>
    </message>
    <message>
        <source>Look at the queue before you submit again.</source>
        <translation>再次提交前请先查看队列。</translation>
    </message>
    <message>
        <source>The program was killed</source>
        <translation>程序被终止</translation>
    </message>
    <message>
        <source>Running out of main memory is the usual cause.</source>
        <translation>通常是因为内存不足。</translation>
    </message>
    <message>
        <source>Compare the memory used with the request, and ask for more.</source>
        <translation>对比内存用量与申请量，并申请更多内存。</translation>
    </message>
    <message>
        <source>A task ended with an error</source>
        <translation>某个任务因出错而结束</translation>
    </message>
    <message>
        <source>The host&apos;s GPU libraries are too new for the container</source>
        <translation>主机的 GPU 库对容器来说太新</translation>
    </message>
    <message>
        <source>--nv and --rocm bring in libraries that need a newer C library than the image has.</source>
        <translation>--nv 和 --rocm 引入的库需要比镜像中更新的 C 库。</translation>
    </message>
    <message>
        <source>Use a newer image. On AMD GPUs, bind /dev/kfd and /dev/dri instead of using --rocm.</source>
        <translation>使用较新的镜像。在 AMD GPU 上，可绑定 /dev/kfd 和 /dev/dri 来代替 --rocm。</translation>
    </message>
    <message>
        <source>The container was given the wrong GPU flag</source>
        <translation>容器使用了错误的 GPU 选项</translation>
    </message>
    <message>
        <source>--nv is for NVIDIA and --rocm for AMD. Or the node has no GPU.</source>
        <translation>--nv 用于 NVIDIA，--rocm 用于 AMD。也可能是节点没有 GPU。</translation>
    </message>
    <message>
        <source>Use the flag that matches the node, and ask for a GPU.</source>
        <translation>使用与节点相符的选项，并申请 GPU。</translation>
    </message>
    <message>
        <source>A folder to bind into the container does not exist</source>
        <translation>要绑定到容器的文件夹不存在</translation>
    </message>
    <message>
        <source>The path is misspelt, or not mounted on this node.</source>
        <translation>路径拼写有误，或未挂载到此节点。</translation>
    </message>
    <message>
        <source>Create the folder, or correct --bind and APPTAINER_BIND.</source>
        <translation>创建该文件夹，或更正 --bind 和 APPTAINER_BIND。</translation>
    </message>
    <message>
        <source>The image was built for another kind of CPU</source>
        <translation>镜像是为另一种 CPU 构建的</translation>
    </message>
    <message>
        <source>This happens with images built on a laptop with an ARM processor.</source>
        <translation>在 ARM 处理器的笔记本电脑上构建的镜像会出现此问题。</translation>
    </message>
    <message>
        <source>Build or pull the image for the cluster&apos;s architecture.</source>
        <translation>请构建或拉取适用于集群架构的镜像。</translation>
    </message>
    <message>
        <source>The container image could not be opened</source>
        <translation>无法打开容器镜像</translation>
    </message>
    <message>
        <source>The path is wrong, the file is incomplete, or scratch was purged.</source>
        <translation>路径有误、文件不完整，或 scratch 已被清理。</translation>
    </message>
    <message>
        <source>Correct the path, or pull the image again.</source>
        <translation>更正路径，或重新拉取镜像。</translation>
    </message>
    <message>
        <source>The container image could not be pulled</source>
        <translation>无法拉取容器镜像</translation>
    </message>
    <message>
        <source>Compute nodes often cannot reach a registry. The name may also be wrong or private.</source>
        <translation>计算节点常常无法访问镜像仓库。也可能是名称有误或镜像为私有。</translation>
    </message>
    <message>
        <source>Pull it once into a .sif file, and run that.</source>
        <translation>先将其拉取为 .sif 文件，再运行该文件。</translation>
    </message>
    <message>
        <source>This node cannot start the container</source>
        <translation>此节点无法启动容器</translation>
    </message>
    <message>
        <source>User namespaces or loop devices are off or used up.</source>
        <translation>用户命名空间或 loop 设备已禁用或耗尽。</translation>
    </message>
    <message>
        <source>Use the site&apos;s own Apptainer or Singularity module. If other nodes work, report this one.</source>
        <translation>使用站点自己的 Apptainer 或 Singularity 模块。如果其他节点可用，请报告此节点。</translation>
    </message>
    <message>
        <source>The container has no such program</source>
        <translation>容器中没有该程序</translation>
    </message>
    <message>
        <source>It is not on the image&apos;s PATH.</source>
        <translation>它不在镜像的 PATH 中。</translation>
    </message>
    <message>
        <source>Give its full path inside the image, or try python3 for python.</source>
        <translation>给出它在镜像中的完整路径，或尝试用 python3 代替 python。</translation>
    </message>
    <message>
        <source>The module {module|in the script} does not exist</source>
        <translation>模块 {module|（见脚本）} 不存在</translation>
    </message>
    <message>
        <source>Its version may have been removed, or the name belongs to another cluster.</source>
        <translation>该版本可能已被移除，或该名称属于其他集群。</translation>
    </message>
    <message>
        <source>Find the versions that exist with module spider or module avail.</source>
        <translation>用 module spider 或 module avail 查找现有版本。</translation>
    </message>
    <message>
        <source>A module needs another to be loaded first</source>
        <translation>某个模块需要先加载另一个模块</translation>
    </message>
    <message>
        <source>It is built on a certain compiler, MPI or software stack.</source>
        <translation>它基于特定的编译器、MPI 或软件栈构建。</translation>
    </message>
    <message>
        <source>module spider NAME/VERSION tells which to load before it.</source>
        <translation>module spider NAME/VERSION 会说明需要先加载哪些模块。</translation>
    </message>
    <message>
        <source>Two modules conflict</source>
        <translation>两个模块冲突</translation>
    </message>
    <message>
        <source>One of them may be inherited from your login shell.</source>
        <translation>其中一个可能继承自登录 shell。</translation>
    </message>
    <message>
        <source>Start the script with module purge, or swap the two.</source>
        <translation>在脚本开头运行 module purge，或用一个替换另一个。</translation>
    </message>
    <message>
        <source>The script&apos;s shell has no module command</source>
        <translation>脚本的 shell 中没有 module 命令</translation>
    </message>
    <message>
        <source>It is defined only in login shells.</source>
        <translation>该命令只在登录 shell 中定义。</translation>
    </message>
    <message>
        <source>Start the script with #!/bin/bash -l.</source>
        <translation>让脚本以 #!/bin/bash -l 开头。</translation>
    </message>
    <message>
        <source>conda activate does not work in a batch script as it stands</source>
        <translation>conda activate 无法直接在批处理脚本中使用</translation>
    </message>
    <message>
        <source>Batch shells do not read the part of ~/.bashrc that sets conda up.</source>
        <translation>批处理 shell 不会读取 ~/.bashrc 中初始化 conda 的部分。</translation>
    </message>
    <message>
        <source>Source conda.sh before activating.</source>
        <translation>激活前先 source conda.sh。</translation>
    </message>
    <message>
        <source>The conda environment does not exist</source>
        <translation>conda 环境不存在</translation>
    </message>
    <message>
        <source>Its name is wrong, it belongs to another conda, or scratch was purged.</source>
        <translation>名称有误、它属于另一个 conda，或 scratch 已被清理。</translation>
    </message>
    <message>
        <source>Check conda env list, or activate it by its full path.</source>
        <translation>查看 conda env list，或用完整路径激活。</translation>
    </message>
    <message>
        <source>The packages asked for cannot be installed</source>
        <translation>无法安装所需的软件包</translation>
    </message>
    <message>
        <source>No version fits this Python and the other packages, or the node cannot reach the index.</source>
        <translation>没有与此 Python 及其他软件包兼容的版本，或节点无法访问软件包索引。</translation>
    </message>
    <message>
        <source>Build the environment once, outside the job, with looser versions.</source>
        <translation>放宽版本要求，在作业之外一次建好环境。</translation>
    </message>
    <message>
        <source>The Python environment is missing or broken</source>
        <translation>Python 环境不存在或已损坏</translation>
    </message>
    <message>
        <source>It was moved or purged, or the Python that it was made with is gone.</source>
        <translation>它已被移动或清理，或创建它所用的 Python 已不存在。</translation>
    </message>
    <message>
        <source>Load the module that it was made with, or create it again.</source>
        <translation>加载创建它时所用的模块，或重新创建。</translation>
    </message>
    <message>
        <source>A package was built for another version of NumPy</source>
        <translation>某个软件包是为其他版本的 NumPy 构建的</translation>
    </message>
    <message>
        <source>Often a NumPy in ~/.local hides the environment&apos;s own.</source>
        <translation>常见原因是 ~/.local 中的 NumPy 遮蔽了环境自带的版本。</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, or install a NumPy that fits, such as numpy&lt;2.</source>
        <translation>设置 PYTHONNOUSERSITE=1，或安装兼容的 NumPy，例如 numpy&lt;2。</translation>
    </message>
    <message>
        <source>Python cannot find the package {package|that the program imports}</source>
        <translation>Python 找不到软件包 {package|（由程序导入）}</translation>
    </message>
    <message>
        <source>The job ran another Python than you meant, its module or environment is not loaded, or the package is not installed.</source>
        <translation>作业运行的 Python 不是您想用的那个，或其模块或环境未加载，或该软件包未安装。</translation>
    </message>
    <message>
        <source>Load the module or activate the environment in the script, and install with python -m pip. With a container, make the environment inside it.</source>
        <translation>在脚本中加载模块或激活环境，并用 python -m pip 安装。使用容器时，请在容器内创建环境。</translation>
    </message>
    <message>
        <source>A library needs a newer C or C++ runtime than is loaded</source>
        <translation>某个库所需的 C 或 C++ 运行时比已加载的新</translation>
    </message>
    <message>
        <source>It was built on a newer system, or with a newer compiler.</source>
        <translation>它是在较新的系统上或用较新的编译器构建的。</translation>
    </message>
    <message>
        <source>Load a newer compiler module, put the environment&apos;s lib folder first in LD_LIBRARY_PATH, or use a container.</source>
        <translation>加载较新的编译器模块、将环境的 lib 文件夹放在 LD_LIBRARY_PATH 最前面，或使用容器。</translation>
    </message>
    <message>
        <source>The library {library|that the program needs} was not found</source>
        <translation>未找到库 {library|（程序所需）}</translation>
    </message>
    <message>
        <source>The module that provides it is not loaded in the job.</source>
        <translation>作业中未加载提供它的模块。</translation>
    </message>
    <message>
        <source>Load the modules that the program was built with.</source>
        <translation>加载构建程序时所用的模块。</translation>
    </message>
    <message>
        <source>Installed packages do not fit together</source>
        <translation>已安装的软件包互不兼容</translation>
    </message>
    <message>
        <source>Their versions differ from those that they were built for. Packages in ~/.local can hide the environment&apos;s own.</source>
        <translation>它们的版本与构建时针对的版本不同。~/.local 中的软件包可能遮蔽环境自带的软件包。</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, and install matching versions together.</source>
        <translation>设置 PYTHONNOUSERSITE=1，并一起安装相互匹配的版本。</translation>
    </message>
    <message>
        <source>MKL and GNU OpenMP clash</source>
        <translation>MKL 与 GNU OpenMP 冲突</translation>
    </message>
    <message>
        <source>Two threading libraries were loaded into one process.</source>
        <translation>同一进程中加载了两个线程库。</translation>
    </message>
    <message>
        <source>Set MKL_THREADING_LAYER=GNU.</source>
        <translation>设置 MKL_THREADING_LAYER=GNU。</translation>
    </message>
    <message>
        <source>The program tried to open a window</source>
        <translation>程序试图打开窗口</translation>
    </message>
    <message>
        <source>Batch jobs have no display.</source>
        <translation>批处理作业没有图形显示。</translation>
    </message>
    <message>
        <source>Write plots to files, with MPLBACKEND=Agg and QT_QPA_PLATFORM=offscreen.</source>
        <translation>设置 MPLBACKEND=Agg 和 QT_QPA_PLATFORM=offscreen，将图表写入文件。</translation>
    </message>
    <message>
        <source>A file has Windows line ends</source>
        <translation>某个文件使用了 Windows 换行符</translation>
    </message>
    <message>
        <source>The shell takes the carriage return for part of a name.</source>
        <translation>shell 会把回车符当作名称的一部分。</translation>
    </message>
    <message>
        <source>Convert the file that the message names with dos2unix.</source>
        <translation>用 dos2unix 转换消息中提到的文件。</translation>
    </message>
    <message>
        <source>The command {command|in the script} was not found</source>
        <translation>未找到命令 {command|（见脚本）}</translation>
    </message>
    <message>
        <source>The module or environment that provides it is not loaded in the job.</source>
        <translation>作业中未加载提供它的模块或环境。</translation>
    </message>
    <message>
        <source>Load it in the script, or give the command&apos;s full path.</source>
        <translation>在脚本中加载，或给出命令的完整路径。</translation>
    </message>
    <message>
        <source>Your disk quota is used up</source>
        <translation>磁盘配额已用完</translation>
    </message>
    <message>
        <source>Quotas count files as well as bytes, and Python environments hold very many.</source>
        <translation>配额既计字节数也计文件数，而 Python 环境包含大量文件。</translation>
    </message>
    <message>
        <source>Move the pip, conda and Apptainer caches to scratch, and run conda clean -a.</source>
        <translation>将 pip、conda 和 Apptainer 的缓存移到 scratch，并运行 conda clean -a。</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>It may be the node&apos;s /tmp or /dev/shm rather than your own folder.</source>
        <translation>可能是节点的 /tmp 或 /dev/shm，而不是您自己的文件夹。</translation>
    </message>
    <message>
        <source>Point TMPDIR at scratch, or free space where the message says.</source>
        <translation>将 TMPDIR 指向 scratch，或在消息所指的位置腾出空间。</translation>
    </message>
    <message>
        <source>The shared file system failed</source>
        <translation>共享文件系统出错</translation>
    </message>
    <message>
        <source>The node lost its connection to it, or a file was replaced while in use.</source>
        <translation>节点与其连接中断，或某个文件在使用中被替换。</translation>
    </message>
    <message>
        <source>Run the job again. If it recurs, tell the site&apos;s support the time and the node.</source>
        <translation>请重新运行作业。如果再次出现，请将时间和节点告知站点的技术支持。</translation>
    </message>
    <message>
        <source>The program wrote to a read-only place</source>
        <translation>程序向只读位置写入</translation>
    </message>
    <message>
        <source>Container images are read-only, and some sites mount home read-only on compute nodes.</source>
        <translation>容器镜像是只读的，有些站点在计算节点上也以只读方式挂载主文件夹。</translation>
    </message>
    <message>
        <source>Write to scratch, and bind that folder into the container.</source>
        <translation>写入 scratch，并将该文件夹绑定到容器中。</translation>
    </message>
    <message>
        <source>HDF5 could not lock a file</source>
        <translation>HDF5 无法锁定文件</translation>
    </message>
    <message>
        <source>Another process has it open, or the file system has no locks.</source>
        <translation>其他进程已打开该文件，或文件系统不支持锁。</translation>
    </message>
    <message>
        <source>If only one process writes to it, set HDF5_USE_FILE_LOCKING=FALSE.</source>
        <translation>如果只有一个进程写入，请设置 HDF5_USE_FILE_LOCKING=FALSE。</translation>
    </message>
    <message>
        <source>An SQLite database could not be written</source>
        <translation>无法写入 SQLite 数据库</translation>
    </message>
    <message>
        <source>It belongs to someone else, or several jobs share it on a network file system.</source>
        <translation>它属于其他人，或多个作业在网络文件系统上共用它。</translation>
    </message>
    <message>
        <source>Give each job its own database, in a folder that you can write.</source>
        <translation>让每个作业使用自己的数据库，并放在可写的文件夹中。</translation>
    </message>
    <message>
        <source>The program opened too many files</source>
        <translation>程序打开的文件过多</translation>
    </message>
    <message>
        <source>Data loader workers keep one open for each shared tensor.</source>
        <translation>数据加载器的工作进程会为每个共享张量保持打开一个文件。</translation>
    </message>
    <message>
        <source>Raise the limit with ulimit -n, or use fewer workers.</source>
        <translation>用 ulimit -n 调高上限，或减少工作进程。</translation>
    </message>
    <message>
        <source>The program started too many threads</source>
        <translation>程序启动的线程过多</translation>
    </message>
    <message>
        <source>Libraries start one for each core of the node, however few the job has.</source>
        <translation>无论作业分到多少核心，库都会按节点的核心数启动线程。</translation>
    </message>
    <message>
        <source>Set OMP_NUM_THREADS to the CPUs of one task.</source>
        <translation>将 OMP_NUM_THREADS 设为单个任务的 CPU 数。</translation>
    </message>
    <message>
        <source>The program could not get more main memory</source>
        <translation>程序无法获得更多内存</translation>
    </message>
    <message>
        <source>It asked for more than the job or the node has.</source>
        <translation>它请求的内存超过了作业或节点所有。</translation>
    </message>
    <message>
        <source>The program uses instructions that this CPU lacks</source>
        <translation>程序使用了此 CPU 不支持的指令</translation>
    </message>
    <message>
        <source>It was built on, or for, a newer processor.</source>
        <translation>它是在较新的处理器上或针对较新的处理器构建的。</translation>
    </message>
    <message>
        <source>Build it on a compute node, or without -march=native.</source>
        <translation>在计算节点上构建，或构建时不加 -march=native。</translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault</source>
        <translation>程序因段错误崩溃</translation>
    </message>
    <message>
        <source>It used an invalid address: a bug, a stack that is too small, or libraries that do not fit together.</source>
        <translation>它使用了无效地址：原因可能是程序缺陷、栈太小，或库互不兼容。</translation>
    </message>
    <message>
        <source>Run again with PYTHONFAULTHANDLER=1 or a debugger to see where. Try ulimit -s unlimited.</source>
        <translation>设置 PYTHONFAULTHANDLER=1 或用调试器重新运行，以确定位置。可尝试 ulimit -s unlimited。</translation>
    </message>
    <message>
        <source>Python cannot read the program</source>
        <translation>Python 无法解析该程序</translation>
    </message>
    <message>
        <source>It has a typing error, or the job ran an older Python than the code needs.</source>
        <translation>程序中有笔误，或作业运行的 Python 比代码要求的旧。</translation>
    </message>
    <message>
        <source>Correct the line shown, or load a newer Python.</source>
        <translation>更正所示的行，或加载较新的 Python。</translation>
    </message>
    <message>
        <source>The program refused its arguments</source>
        <translation>程序拒绝了传入的参数</translation>
    </message>
    <message>
        <source>One is unknown or missing. An empty variable in the script can cause this.</source>
        <translation>有参数未知或缺失。脚本中的空变量可能导致此问题。</translation>
    </message>
    <message>
        <source>Compare the command with the usage that it printed.</source>
        <translation>将命令与程序输出的用法对比。</translation>
    </message>
    <message>
        <source>A file that the program needs does not exist</source>
        <translation>程序所需的文件不存在</translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted. Scratch files may have been purged.</source>
        <translation>相对路径以提交作业时所在的文件夹为起点。scratch 中的文件可能已被清理。</translation>
    </message>
    <message>
        <source>Correct the path, or the job&apos;s working folder.</source>
        <translation>请更正路径或作业的工作文件夹。</translation>
    </message>
    <message>
        <source>The job may not use a file or folder</source>
        <translation>作业无权使用某个文件或文件夹</translation>
    </message>
    <message>
        <source>It belongs to someone else, or a program is not marked executable.</source>
        <translation>它属于其他人，或程序未标记为可执行。</translation>
    </message>
    <message>
        <source>Check it with ls -l. Programs need chmod +x.</source>
        <translation>用 ls -l 查看。程序需要 chmod +x。</translation>
    </message>
    <message>
        <source>The script names a file or folder that does not exist</source>
        <translation>脚本指定的文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted.</source>
        <translation>相对路径以提交作业时所在的文件夹为起点。</translation>
    </message>
    <message>
        <source>The shell cannot run a line of the script</source>
        <translation>shell 无法运行脚本中的某一行</translation>
    </message>
    <message>
        <source>It has a syntax error, or uses a variable that is not set.</source>
        <translation>该行有语法错误，或使用了未设置的变量。</translation>
    </message>
    <message>
        <source>Open the script in the editor, which marks such mistakes.</source>
        <translation>在编辑器中打开脚本，它会标出这类错误。</translation>
    </message>
    <message>
        <source>The project that pays for the job.</source>
        <translation>为作业付费的项目。</translation>
    </message>
    <message>
        <source>How often usage is sampled, in seconds.</source>
        <translation>用量的采样间隔，单位为秒。</translation>
    </message>
    <message>
        <source>Runs the script once for each index, which it reads from $SLURM_ARRAY_TASK_ID. %N limits how many run at once.</source>
        <translation>每个索引运行一次脚本，脚本从 $SLURM_ARRAY_TASK_ID 读取索引。%N 限制同时运行的数量。</translation>
    </message>
    <message>
        <source>Features that the node running the script itself must have.</source>
        <translation>运行脚本本身的节点必须具备的特性。</translation>
    </message>
    <message>
        <source>A burst buffer request.</source>
        <translation>突发缓冲区申请。</translation>
    </message>
    <message>
        <source>A file that holds a burst buffer request.</source>
        <translation>包含突发缓冲区申请的文件。</translation>
    </message>
    <message>
        <source>The job waits until this time at least.</source>
        <translation>作业至少等到此时间。</translation>
    </message>
    <message>
        <source>The folder in which the script runs. Relative log paths start there too.</source>
        <translation>运行脚本的文件夹。日志的相对路径也以此为起点。</translation>
    </message>
    <message>
        <source>Another name for --clusters.</source>
        <translation>--clusters 的别名。</translation>
    </message>
    <message>
        <source>Features that a federated cluster must have.</source>
        <translation>联邦集群必须具备的特性。</translation>
    </message>
    <message>
        <source>Sends the job to whichever of these clusters can start it first.</source>
        <translation>将作业发送到这些集群中最早能启动它的一个。</translation>
    </message>
    <message>
        <source>A note that is kept with the job.</source>
        <translation>随作业保存的备注。</translation>
    </message>
    <message>
        <source>Keeps all segments within one block.</source>
        <translation>将所有段保持在同一个块内。</translation>
    </message>
    <message>
        <source>Features that the nodes must have. Join them with &amp; for “and”, | for “or”.</source>
        <translation>节点必须具备的特性。用 &amp; 表示“且”，用 | 表示“或”。</translation>
    </message>
    <message>
        <source>Runs the job in an OCI bundle, where the site has set that up. It is not for Apptainer images.</source>
        <translation>在 OCI bundle 中运行作业（需站点已配置）。不适用于 Apptainer 镜像。</translation>
    </message>
    <message>
        <source>A name for the OCI container.</source>
        <translation>OCI 容器的名称。</translation>
    </message>
    <message>
        <source>The SELinux context of the job.</source>
        <translation>作业的 SELinux 上下文。</translation>
    </message>
    <message>
        <source>Takes only nodes that follow one another.</source>
        <translation>只使用连续的节点。</translation>
    </message>
    <message>
        <source>Cores on each node that are left to the system.</source>
        <translation>每个节点上留给系统的核心数。</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many cores in a socket.</source>
        <translation>只使用每个插槽至少有这么多核心的节点。</translation>
    </message>
    <message>
        <source>The CPU clock or governor for job steps.</source>
        <translation>作业步的 CPU 频率或调频策略。</translation>
    </message>
    <message>
        <source>CPU cores for each GPU.</source>
        <translation>每个 GPU 的 CPU 核心数。</translation>
    </message>
    <message>
        <source>CPU cores for each task. Use it for threads and data loaders.</source>
        <translation>每个任务的 CPU 核心数。用于线程和数据加载器。</translation>
    </message>
    <message>
        <source>Drops the job if it cannot finish by this time.</source>
        <translation>如果作业无法在此时间前完成，则将其丢弃。</translation>
    </message>
    <message>
        <source>How long to wait for nodes that need no reboot.</source>
        <translation>为无需重启的节点等待多久。</translation>
    </message>
    <message>
        <source>Waits for other jobs: afterok for success, afternotok for failure, afterany for either, singleton for your jobs of the same name.</source>
        <translation>等待其他作业：afterok 等待成功，afternotok 等待失败，afterany 两者皆可，singleton 等待您的同名作业。</translation>
    </message>
    <message>
        <source>How tasks are spread over nodes, sockets and cores.</source>
        <translation>任务如何分布到节点、插槽和核心上。</translation>
    </message>
    <message>
        <source>The file for standard error. Without it, errors go to the output file.</source>
        <translation>标准错误文件。不指定时，错误写入输出文件。</translation>
    </message>
    <message>
        <source>Nodes that the job must not use.</source>
        <translation>作业不得使用的节点。</translation>
    </message>
    <message>
        <source>Keeps other jobs off the job&apos;s nodes. You usually pay for the whole nodes.</source>
        <translation>不让其他作业使用此作业的节点。通常按整个节点计费。</translation>
    </message>
    <message>
        <source>Which of your variables the job inherits: ALL, NONE, or a list that may set values.</source>
        <translation>作业继承您的哪些变量：ALL、NONE，或一个可带赋值的列表。</translation>
    </message>
    <message>
        <source>A file of variables for the job.</source>
        <translation>包含作业变量的文件。</translation>
    </message>
    <message>
        <source>Makes a job for nodes outside Slurm&apos;s control.</source>
        <translation>为不受 Slurm 管理的节点创建作业。</translation>
    </message>
    <message>
        <source>Free text, or constraints on the nodes&apos; extra data where the site uses that.</source>
        <translation>任意文本；如果站点启用了该功能，也可以是对节点附加数据的约束。</translation>
    </message>
    <message>
        <source>Takes only nodes with at least these sockets:cores:threads.</source>
        <translation>只使用“插槽数:核心数:线程数”不低于此值的节点。</translation>
    </message>
    <message>
        <source>Gives the job a fresh login environment.</source>
        <translation>为作业提供全新的登录环境。</translation>
    </message>
    <message>
        <source>Submits as this group. For root only.</source>
        <translation>以此组的身份提交。仅限 root。</translation>
    </message>
    <message>
        <source>Which GPUs each task sees.</source>
        <translation>每个任务可见哪些 GPU。</translation>
    </message>
    <message>
        <source>The GPU clock for job steps.</source>
        <translation>作业步的 GPU 频率。</translation>
    </message>
    <message>
        <source>GPUs for the whole job, as N or TYPE:N.</source>
        <translation>整个作业的 GPU 数，格式为 N 或 TYPE:N。</translation>
    </message>
    <message>
        <source>GPUs on each node, as N or TYPE:N.</source>
        <translation>每个节点的 GPU 数，格式为 N 或 TYPE:N。</translation>
    </message>
    <message>
        <source>GPUs for each socket. It needs --sockets-per-node.</source>
        <translation>每个插槽的 GPU 数。需要 --sockets-per-node。</translation>
    </message>
    <message>
        <source>GPUs for each task. It needs a task count.</source>
        <translation>每个任务的 GPU 数。需要指定任务数。</translation>
    </message>
    <message>
        <source>Resources on each node, most often GPUs: gpu:N or gpu:TYPE:N.</source>
        <translation>每个节点的资源，多为 GPU：gpu:N 或 gpu:TYPE:N。</translation>
    </message>
    <message>
        <source>Whether the job&apos;s CPUs must be those nearest its GPUs.</source>
        <translation>作业的 CPU 是否必须是离其 GPU 最近的那些。</translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s help.</source>
        <translation>输出 sbatch 的帮助。</translation>
    </message>
    <message>
        <source>Says how the program uses cores and hardware threads.</source>
        <translation>说明程序如何使用核心和硬件线程。</translation>
    </message>
    <message>
        <source>Queues the job, but holds it until you release it.</source>
        <translation>将作业放入队列但暂缓运行，直到您释放它。</translation>
    </message>
    <message>
        <source>Ignores #PBS and #BSUB lines.</source>
        <translation>忽略 #PBS 和 #BSUB 行。</translation>
    </message>
    <message>
        <source>The file for the script&apos;s standard input.</source>
        <translation>脚本的标准输入文件。</translation>
    </message>
    <message>
        <source>The name shown in the queue, and %x in log paths.</source>
        <translation>队列中显示的名称，也是日志路径中的 %x。</translation>
    </message>
    <message>
        <source>Whether to cancel the job when its dependency can no longer be met.</source>
        <translation>依赖已无法满足时是否取消作业。</translation>
    </message>
    <message>
        <source>Software licences that the job needs.</source>
        <translation>作业所需的软件许可证。</translation>
    </message>
    <message>
        <source>When to send mail.</source>
        <translation>何时发送邮件。</translation>
    </message>
    <message>
        <source>Where to send mail. It also needs --mail-type.</source>
        <translation>邮件发往何处。还需要 --mail-type。</translation>
    </message>
    <message>
        <source>The job&apos;s security category.</source>
        <translation>作业的安全类别。</translation>
    </message>
    <message>
        <source>Memory on each node: a whole number with K, M, G or T. A bare number is megabytes, and 0 takes all of it.</source>
        <translation>每个节点的内存：整数加 K、M、G 或 T。不带单位时为 MB，0 表示全部内存。</translation>
    </message>
    <message>
        <source>Ties tasks to memory near their cores.</source>
        <translation>将任务绑定到其核心附近的内存。</translation>
    </message>
    <message>
        <source>Memory for each CPU core.</source>
        <translation>每个 CPU 核心的内存。</translation>
    </message>
    <message>
        <source>Memory of the node, not of the GPU, for each GPU.</source>
        <translation>每个 GPU 对应的节点内存，不是显存。</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many CPUs.</source>
        <translation>只使用至少有这么多 CPU 的节点。</translation>
    </message>
    <message>
        <source>Settings for the interconnect. They depend on the site.</source>
        <translation>互连网络的设置，因站点而异。</translation>
    </message>
    <message>
        <source>Lowers the job&apos;s priority by this much.</source>
        <translation>将作业的优先级降低这么多。</translation>
    </message>
    <message>
        <source>Keeps the job running when one of its nodes fails.</source>
        <translation>某个节点故障时让作业继续运行。</translation>
    </message>
    <message>
        <source>Never starts the job again after a node failure or preemption.</source>
        <translation>节点故障或被抢占后不再重新启动作业。</translation>
    </message>
    <message>
        <source>A file that lists the nodes to use.</source>
        <translation>列出要使用的节点的文件。</translation>
    </message>
    <message>
        <source>Nodes that the job must use.</source>
        <translation>作业必须使用的节点。</translation>
    </message>
    <message>
        <source>How many nodes, or a range such as 2-4.</source>
        <translation>节点数，或 2-4 这样的范围。</translation>
    </message>
    <message>
        <source>How many processes srun starts in all.</source>
        <translation>srun 总共启动的进程数。</translation>
    </message>
    <message>
        <source>The most tasks on one core.</source>
        <translation>每个核心的最大任务数。</translation>
    </message>
    <message>
        <source>Tasks for each GPU.</source>
        <translation>每个 GPU 的任务数。</translation>
    </message>
    <message>
        <source>How many processes srun starts on each node.</source>
        <translation>srun 在每个节点上启动的进程数。</translation>
    </message>
    <message>
        <source>The most tasks on one socket.</source>
        <translation>每个插槽的最大任务数。</translation>
    </message>
    <message>
        <source>Tasks for each GPU, like --ntasks-per-gpu.</source>
        <translation>每个 GPU 的任务数，同 --ntasks-per-gpu。</translation>
    </message>
    <message>
        <source>Whether a whole step ends when one of its tasks runs out of memory.</source>
        <translation>某个任务内存不足时是否结束整个作业步。</translation>
    </message>
    <message>
        <source>Whether to add to an existing log or start it afresh. Use append for jobs that requeue.</source>
        <translation>追加到已有日志还是重新写入。会重新排队的作业请用 append。</translation>
    </message>
    <message>
        <source>The log file. %j is the job&apos;s id, %x its name and %u you; in an array, %A is the array and %a the task.</source>
        <translation>日志文件。%j 是作业 ID，%x 是作业名称，%u 是您的用户名；在作业数组中，%A 是数组，%a 是任务。</translation>
    </message>
    <message>
        <source>Allows more tasks than CPUs.</source>
        <translation>允许任务数多于 CPU 数。</translation>
    </message>
    <message>
        <source>Lets other jobs share the job&apos;s CPUs.</source>
        <translation>允许其他作业共用此作业的 CPU。</translation>
    </message>
    <message>
        <source>Makes sbatch print only the job&apos;s id.</source>
        <translation>让 sbatch 只输出作业 ID。</translation>
    </message>
    <message>
        <source>The queue to run in. With a list, whichever can start the job first.</source>
        <translation>在哪个队列中运行。给出列表时，使用最早能启动作业的一个。</translation>
    </message>
    <message>
        <source>Power management flags.</source>
        <translation>电源管理标志。</translation>
    </message>
    <message>
        <source>Features that are wanted but not needed.</source>
        <translation>希望具备但非必需的特性。</translation>
    </message>
    <message>
        <source>Sets the priority. For administrators only.</source>
        <translation>设置优先级。仅限管理员。</translation>
    </message>
    <message>
        <source>Which detailed usage data to record.</source>
        <translation>记录哪些详细的用量数据。</translation>
    </message>
    <message>
        <source>Which of your ulimits the job inherits.</source>
        <translation>作业继承您的哪些 ulimit。</translation>
    </message>
    <message>
        <source>The quality of service, which sets limits and priority.</source>
        <translation>服务质量，决定限制和优先级。</translation>
    </message>
    <message>
        <source>Silences sbatch&apos;s messages.</source>
        <translation>不显示 sbatch 的消息。</translation>
    </message>
    <message>
        <source>Reboots the nodes first. Usually for administrators only.</source>
        <translation>先重启节点。通常仅限管理员。</translation>
    </message>
    <message>
        <source>Lets the job start again after a node failure, preemption or scontrol requeue.</source>
        <translation>允许作业在节点故障、被抢占或 scontrol requeue 后重新启动。</translation>
    </message>
    <message>
        <source>Runs in this reservation.</source>
        <translation>在此预留中运行。</translation>
    </message>
    <message>
        <source>Hierarchical resources that the job needs.</source>
        <translation>作业所需的分层资源。</translation>
    </message>
    <message>
        <source>Reserves network ports for the job.</source>
        <translation>为作业预留网络端口。</translation>
    </message>
    <message>
        <source>The size of the groups of nodes that are kept close together.</source>
        <translation>保持相互邻近的节点组的大小。</translation>
    </message>
    <message>
        <source>Sends a signal some seconds before the time limit. With B: it goes to the script&apos;s shell, not to its steps.</source>
        <translation>在达到时间限制前若干秒发送信号。加上 B: 时，信号发给脚本的 shell，而不是其作业步。</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many sockets.</source>
        <translation>只使用至少有这么多插槽的节点。</translation>
    </message>
    <message>
        <source>Spreads the tasks evenly over as many nodes as possible.</source>
        <translation>将任务均匀分布到尽可能多的节点上。</translation>
    </message>
    <message>
        <source>Puts each segment in a block of its own.</source>
        <translation>将每个段放在单独的块中。</translation>
    </message>
    <message>
        <source>Lets the job manage its own steps, which spares the controller.</source>
        <translation>让作业自行管理作业步，以减轻控制器的负担。</translation>
    </message>
    <message>
        <source>The most network switches to span, and after @ how long to wait for that.</source>
        <translation>最多跨越的网络交换机数，@ 之后是为此等待的时长。</translation>
    </message>
    <message>
        <source>Another name for --ntasks-per-node.</source>
        <translation>--ntasks-per-node 的别名。</translation>
    </message>
    <message>
        <source>Only estimates the start. No job is queued.</source>
        <translation>只估计开始时间，不会将作业放入队列。</translation>
    </message>
    <message>
        <source>Hardware threads on each node that are left to the system.</source>
        <translation>每个节点上留给系统的硬件线程数。</translation>
    </message>
    <message>
        <source>How many hardware threads of each core to use.</source>
        <translation>每个核心使用多少个硬件线程。</translation>
    </message>
    <message>
        <source>The time limit, as HH:MM:SS or D-HH:MM:SS. A bare number is minutes, and 3:00 is three minutes. Shorter jobs often start sooner.</source>
        <translation>时间限制，格式为 HH:MM:SS 或 D-HH:MM:SS。单独的数字表示分钟，3:00 是三分钟。较短的作业往往更早开始。</translation>
    </message>
    <message>
        <source>The shortest time limit that you accept, if it lets the job start sooner.</source>
        <translation>如果能让作业更早开始，您可接受的最短时间限制。</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this much temporary disk space.</source>
        <translation>只使用至少有这么多临时磁盘空间的节点。</translation>
    </message>
    <message>
        <source>Which resources each task sees.</source>
        <translation>每个任务可见哪些资源。</translation>
    </message>
    <message>
        <source>Resources for each task.</source>
        <translation>每个任务的资源。</translation>
    </message>
    <message>
        <source>Submits as this user. For root only.</source>
        <translation>以此用户的身份提交。仅限 root。</translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s options.</source>
        <translation>输出 sbatch 的选项。</translation>
    </message>
    <message>
        <source>Prefers the low end of a range of nodes.</source>
        <translation>优先采用节点数范围的下限。</translation>
    </message>
    <message>
        <source>Makes sbatch say more.</source>
        <translation>让 sbatch 输出更多信息。</translation>
    </message>
    <message>
        <source>Prints Slurm&apos;s version.</source>
        <translation>输出 Slurm 的版本。</translation>
    </message>
    <message>
        <source>Makes sbatch wait until the job has ended.</source>
        <translation>让 sbatch 等到作业结束。</translation>
    </message>
    <message>
        <source>With 1, the script starts only when all its nodes are ready.</source>
        <translation>设为 1 时，所有节点就绪后脚本才开始运行。</translation>
    </message>
    <message>
        <source>A key for grouping jobs in accounting.</source>
        <translation>记账时用于对作业分组的键。</translation>
    </message>
    <message>
        <source>A command to run instead of a script.</source>
        <translation>代替脚本运行的命令。</translation>
    </message>
    <message>
        <source>Jobs are submitted from inside a workgroup. Software comes from VALET, not from modules.</source>
        <translation>作业需在工作组内提交。软件由 VALET 提供，而不是模块。</translation>
    </message>
    <message>
        <source>Workgroup</source>
        <translation>工作组</translation>
    </message>
    <message>
        <source>Name exactly one partition.</source>
        <translation>必须且只能指定一个分区。</translation>
    </message>
    <message>
        <source>A separate Slurm cluster with one MI250 node, for containers only. It dates from ROCm 6.0 and may be gone.</source>
        <translation>一个独立的 Slurm 集群，有一个 MI250 节点，仅供容器使用。它建于 ROCm 6.0 时期，可能已不存在。</translation>
    </message>
    <message>
        <source>Ask for --gpus=amdgpu:N.</source>
        <translation>请用 --gpus=amdgpu:N 申请。</translation>
    </message>
    <message>
        <source>The AMD node takes no other GPU options.</source>
        <translation>AMD 节点不接受其他 GPU 选项。</translation>
    </message>
    <message>
        <source>Ask for memory with --mem-per-cpu.</source>
        <translation>请用 --mem-per-cpu 申请内存。</translation>
    </message>
    <message>
        <source>Needs the VPN from outside ETH. The partition is chosen from the request. GPUs are for shareholder groups.</source>
        <translation>在 ETH 校外需要 VPN。分区根据申请自动选择。GPU 仅供出资的课题组使用。</translation>
    </message>
    <message>
        <source>Each login asks for an RSA SecurID passcode. Jobs get, and are billed for, whole nodes.</source>
        <translation>每次登录都需要 RSA SecurID 口令。作业按整个节点分配和计费。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Makes no assumptions. Partitions, limits and GPU types are read from the cluster.</source>
        <translation>不作任何假设。分区、限制和 GPU 类型均从集群读取。</translation>
    </message>
    <message>
        <source>The &quot;amd&quot; in the host&apos;s name means its CPU. The GPUs are NVIDIA A100s and their MIG slices.</source>
        <translation>主机名中的“amd”指其 CPU。GPU 是 NVIDIA A100 及其 MIG 切片。</translation>
    </message>
    <message>
        <source>standard-g bills whole nodes. dev-g is for debugging only.</source>
        <translation>standard-g 按整个节点计费。dev-g 仅供调试。</translation>
    </message>
    <message>
        <source>Accounts look like project_465000001.</source>
        <translation>账户形如 project_465000001。</translation>
    </message>
    <message>
        <source>GPU jobs ask only for nodes and GPUs, and are charged to the project&apos;s -gpu account.</source>
        <translation>GPU 作业只需申请节点和 GPU，费用计入项目的 -gpu 账户。</translation>
    </message>
    <message>
        <source>For CSIRO members, over the VPN. get_project_codes lists your accounts.</source>
        <translation>供 CSIRO 成员通过 VPN 使用。get_project_codes 可列出您的账户。</translation>
    </message>
    <message>
        <source>Accounts look like OD-123456.</source>
        <translation>账户形如 OD-123456。</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>单个 GPU</translation>
    </message>
    <message>
        <source>Runs one command on one GPU.</source>
        <translation>在一个 GPU 上运行一条命令。</translation>
    </message>
    <message>
        <source>PyTorch on several nodes</source>
        <translation>多节点 PyTorch</translation>
    </message>
    <message>
        <source>Starts torchrun on each node, with one process for each GPU.</source>
        <translation>在每个节点上启动 torchrun，每个 GPU 一个进程。</translation>
    </message>
    <message>
        <source>TensorFlow in a container</source>
        <translation>容器中的 TensorFlow</translation>
    </message>
    <message>
        <source>Runs Python in an image, with the GPUs passed through.</source>
        <translation>在镜像中运行 Python，并透传 GPU。</translation>
    </message>
    <message>
        <source>Parameter sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>An array with one task, and one log, for each setting.</source>
        <translation>一个作业数组，每组设置对应一个任务和一份日志。</translation>
    </message>
    <message>
        <source>Checkpoint and requeue</source>
        <translation>保存检查点并重新排队</translation>
    </message>
    <message>
        <source>Saves its state before the time limit, and queues itself again.</source>
        <translation>在达到时间限制前保存状态，并自行重新排队。</translation>
    </message>
    <message>
        <source>Compile and run HIP</source>
        <translation>编译并运行 HIP</translation>
    </message>
    <message>
        <source>Builds a small kernel with hipcc for the node&apos;s GPU, and runs it.</source>
        <translation>用 hipcc 为节点的 GPU 构建一个小内核并运行。</translation>
    </message>
    <message>
        <source>It was not finished when the last one ended.</source>
        <translation>最后一段结束时它仍未完成。</translation>
    </message>
    <message>
        <source>Give it more stretches in the Projects pane, or with outrigger-cli rerun. It then goes on in the same folder.</source>
        <translation>请在“项目”窗格中或用 outrigger-cli rerun 给它更多分段。它会在同一文件夹中继续。</translation>
    </message>
    <message>
        <source>A stretch made no progress</source>
        <translation>有一段没有进展</translation>
    </message>
    <message>
        <source>It got no further than the one before, so the run was stopped to save your allocation.</source>
        <translation>它没有比上一段走得更远，因此运行已停止以节省机时。</translation>
    </message>
    <message>
        <source>Check that the program saves a checkpoint when it gets the signal, and loads it when it starts.</source>
        <translation>请检查程序是否在收到信号时保存检查点，并在启动时加载。</translation>
    </message>
    <message>
        <source>The guard found a faulty GPU</source>
        <translation>启动前检查发现了故障 GPU</translation>
    </message>
    <message>
        <source>The job could not be moved, so it was ended before your script could compute wrong numbers.</source>
        <translation>作业无法迁移，因此在脚本算出错误结果之前已被结束。</translation>
    </message>
    <message>
        <source>Submit it again, on another node.</source>
        <translation>请在其他节点上重新提交。</translation>
    </message>
    <message>
        <source>The job or its step was given none, or a container hides them.</source>
        <translation>作业或其步骤未分到 GPU，或者容器把它们隐藏了。</translation>
    </message>
    <message>
        <source>Ask for a GPU, also on the srun line where the site needs that, and give a container its GPU flag.</source>
        <translation>申请 GPU（站点要求时在 srun 行也要申请），并为容器加上 GPU 选项。</translation>
    </message>
    <message>
        <source>The variables that choose the GPUs contradict each other</source>
        <translation>用于选择 GPU 的变量相互矛盾</translation>
    </message>
    <message>
        <source>Slurm sets ROCR_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES. A second such variable counts only within what the first leaves.</source>
        <translation>Slurm 会设置 ROCR_VISIBLE_DEVICES 或 CUDA_VISIBLE_DEVICES。第二个此类变量只在第一个留下的范围内计数。</translation>
    </message>
    <message>
        <source>Keep only the one that the message asks for, and unset the others in the script.</source>
        <translation>只保留消息要求的那个，并在脚本中 unset 其余的。</translation>
    </message>
    <message>
        <source>This GPU is too old for a feature that the program uses</source>
        <translation>此 GPU 太旧，不支持程序用到的某项功能</translation>
    </message>
    <message>
        <source>Ask for a newer GPU, or turn the feature off, for example with fp16 in place of bf16.</source>
        <translation>申请更新的 GPU，或关闭该功能，例如用 fp16 代替 bf16。</translation>
    </message>
    <message>
        <source>Make the problem smaller, spread it over more GPUs, or ask for GPUs with more memory.</source>
        <translation>缩小问题规模、分散到更多 GPU 上，或申请显存更大的 GPU。</translation>
    </message>
    <message>
        <source>The simulation blew up</source>
        <translation>模拟发散了</translation>
    </message>
    <message>
        <source>Forces grew without bound, usually from a bad starting structure or too long a time step.</source>
        <translation>受力无限增大，通常是初始结构不佳或时间步长过大所致。</translation>
    </message>
    <message>
        <source>Minimise and equilibrate the system further, or shorten the time step.</source>
        <translation>进一步做能量最小化和平衡，或缩短时间步长。</translation>
    </message>
    <message>
        <source>Lightning&apos;s devices or nodes differ from the job&apos;s tasks</source>
        <translation>Lightning 的设备数或节点数与作业的任务不符</translation>
    </message>
    <message>
        <source>Under Slurm, Lightning needs one task for each GPU.</source>
        <translation>在 Slurm 下，Lightning 需要每个 GPU 一个任务。</translation>
    </message>
    <message>
        <source>Set --ntasks-per-node to devices and --nodes to num_nodes, and start the program with srun.</source>
        <translation>把 --ntasks-per-node 设为 devices，--nodes 设为 num_nodes，并用 srun 启动程序。</translation>
    </message>
    <message>
        <source>Ray killed a worker because the node ran out of memory</source>
        <translation>节点内存不足，Ray 终止了一个工作进程</translation>
    </message>
    <message>
        <source>This is main memory, not that of a GPU.</source>
        <translation>这里指的是主内存，而不是显存。</translation>
    </message>
    <message>
        <source>Ask for more memory, or run fewer workers.</source>
        <translation>申请更多内存，或减少工作进程。</translation>
    </message>
    <message>
        <source>A GPU extension could not be compiled when the job started</source>
        <translation>作业启动时无法编译某个 GPU 扩展</translation>
    </message>
    <message>
        <source>It is built on first use, and needs ninja, a compiler and the CUDA or ROCm toolkit that fits PyTorch.</source>
        <translation>它在首次使用时构建，需要 ninja、编译器以及与 PyTorch 匹配的 CUDA 或 ROCm 工具包。</translation>
    </message>
    <message>
        <source>Load their modules in the script. The compiler&apos;s own message is further up.</source>
        <translation>在脚本中加载相应模块。编译器自己的消息在更上方。</translation>
    </message>
    <message>
        <source>Processes collided in a shared cache of compiled kernels</source>
        <translation>多个进程在共享的已编译内核缓存中发生冲突</translation>
    </message>
    <message>
        <source>On a network file system, one process can read an entry that another is still writing.</source>
        <translation>在网络文件系统上，一个进程可能读到另一个进程仍在写入的条目。</translation>
    </message>
    <message>
        <source>Keep the caches of Triton and PyTorch on each node&apos;s own disk.</source>
        <translation>把 Triton 和 PyTorch 的缓存放在各节点的本地磁盘上。</translation>
    </message>
    <message>
        <source>A checkpoint or data file is damaged</source>
        <translation>检查点或数据文件已损坏</translation>
    </message>
    <message>
        <source>The network library libfabric failed</source>
        <translation>网络库 libfabric 出错</translation>
    </message>
    <message>
        <source>If no rank failed first, the network could not be opened or lost a message. On Slingshot, only a step that srun starts gets access, and on one node it needs --network=single_node_vni.</source>
        <translation>如果没有哪个 rank 先失败，则是网络无法打开或丢失了消息。在 Slingshot 上，只有 srun 启动的步骤才有访问权，单节点时还需要 --network=single_node_vni。</translation>
    </message>
    <message>
        <source>Try other nodes, and start the program with srun. If it happens again, send the log to the site.</source>
        <translation>换用其他节点，并用 srun 启动程序。如果再次出现，请把日志发给站点。</translation>
    </message>
    <message>
        <source>The network library UCX failed</source>
        <translation>网络库 UCX 出错</translation>
    </message>
    <message>
        <source>If no rank failed first, a network card is down, or UCX_NET_DEVICES or UCX_TLS names what the node lacks.</source>
        <translation>如果没有哪个 rank 先失败，则是网卡故障，或 UCX_NET_DEVICES、UCX_TLS 指定了节点上没有的东西。</translation>
    </message>
    <message>
        <source>MPI could not use a buffer in GPU memory</source>
        <translation>MPI 无法使用显存中的缓冲区</translation>
    </message>
    <message>
        <source>Either this MPI is not GPU-aware in this run, or the tasks cannot see each other&apos;s GPUs.</source>
        <translation>要么本次运行中 MPI 未启用 GPU 支持，要么各任务看不到彼此的 GPU。</translation>
    </message>
    <message>
        <source>With Cray MPICH, export MPICH_GPU_SUPPORT_ENABLED=1 and link its GTL library. Also try --gpu-bind=none.</source>
        <translation>使用 Cray MPICH 时，导出 MPICH_GPU_SUPPORT_ENABLED=1 并链接其 GTL 库。也可试试 --gpu-bind=none。</translation>
    </message>
    <message>
        <source>The launcher could not start its processes on the other nodes</source>
        <translation>启动器无法在其他节点上启动进程</translation>
    </message>
    <message>
        <source>It tries to reach them by itself, often with ssh, which many clusters forbid.</source>
        <translation>它试图自行连接这些节点，常用的是 ssh，而许多集群禁止这样做。</translation>
    </message>
    <message>
        <source>Start the program with srun, and use the site&apos;s own MPI module.</source>
        <translation>用 srun 启动程序，并使用站点自己的 MPI 模块。</translation>
    </message>
    <message>
        <source>A call of MPI failed</source>
        <translation>一次 MPI 调用失败</translation>
    </message>
    <message>
        <source>Either another rank had died, the network failed, or the call had wrong arguments.</source>
        <translation>可能是另一个 rank 已退出、网络故障，或调用参数有误。</translation>
    </message>
    <message>
        <source>The last line of its error stack says which. Check that the program runs with the MPI that it was built with.</source>
        <translation>错误栈的最后一行会说明是哪种。请确认程序运行时用的 MPI 与构建时相同。</translation>
    </message>
    <message>
        <source>submitit caught a signal before the time limit, and takes that for preemption.</source>
        <translation>submitit 在时限之前收到信号，并将其视为被抢占。</translation>
    </message>
    <message>
        <source>Give the task a checkpoint method, so that it goes on where it stopped when it is requeued.</source>
        <translation>为任务提供 checkpoint 方法，使其重新排队后能从中断处继续。</translation>
    </message>
    <message>
        <source>submitit stops a task shortly before the limit.</source>
        <translation>submitit 会在时限前不久停止任务。</translation>
    </message>
    <message>
        <source>Raise timeout_min, or give the task a checkpoint method.</source>
        <translation>增大 timeout_min，或为任务提供 checkpoint 方法。</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>作业已被取消</translation>
    </message>
    <message>
        <source>Slurm gives no reason, so a person or a script asked for it. It was not the time limit.</source>
        <translation>Slurm 未给出原因，说明是某个人或脚本取消的，并非因为时限。</translation>
    </message>
    <message>
        <source>If it was not you, sacct shows who. Ask the site why.</source>
        <translation>如果不是您，sacct 会显示是谁。请向站点询问原因。</translation>
    </message>
    <message>
        <source>The node could not make a control group for the job</source>
        <translation>节点无法为作业创建控制组</translation>
    </message>
    <message>
        <source>Its kernel has run out of them. No disk is full.</source>
        <translation>其内核的控制组已用尽，并不是磁盘已满。</translation>
    </message>
    <message>
        <source>Run the job on another node, and report this one.</source>
        <translation>在其他节点上运行作业，并报告该节点。</translation>
    </message>
    <message>
        <source>The job&apos;s node could not reach Slurm&apos;s controller</source>
        <translation>作业所在节点无法连接 Slurm 控制器</translation>
    </message>
    <message>
        <source>This is a fault of the cluster, not of the job.</source>
        <translation>这是集群的故障，与作业无关。</translation>
    </message>
    <message>
        <source>Submit the job again later, and tell the site if it happens again.</source>
        <translation>稍后重新提交作业；如果再次出现，请告知站点。</translation>
    </message>
    <message>
        <source>The compiler was killed, most likely for lack of memory</source>
        <translation>编译器被终止，很可能是内存不足</translation>
    </message>
    <message>
        <source>Each compiler that runs at the same time can need several gigabytes.</source>
        <translation>同时运行的每个编译器都可能需要数 GB 内存。</translation>
    </message>
    <message>
        <source>Build with fewer jobs, as with make -j2 or MAX_JOBS=2, or ask for more memory.</source>
        <translation>减少并行构建数（如 make -j2 或 MAX_JOBS=2），或申请更多内存。</translation>
    </message>
    <message>
        <source>The container did not start</source>
        <translation>容器未能启动</translation>
    </message>
    <message>
        <source>The lines beside this one have the runtime&apos;s own reason.</source>
        <translation>相邻几行给出了容器运行时自己的原因。</translation>
    </message>
    <message>
        <source>Check the image and the folders to mount. If it fails on some nodes only, avoid and report them.</source>
        <translation>检查镜像和要挂载的文件夹。如果只在部分节点上失败，请避开并报告这些节点。</translation>
    </message>
    <message>
        <source>The module system failed</source>
        <translation>模块系统出错</translation>
    </message>
    <message>
        <source>The modules were not loaded, so their commands and libraries are missing later.</source>
        <translation>模块未加载，因此之后会缺少它们的命令和库。</translation>
    </message>
    <message>
        <source>Try the same module commands in an interactive job. If the module system itself is missing on the node, tell the site.</source>
        <translation>在交互式作业中试运行同样的 module 命令。如果节点上缺少模块系统本身，请告知站点。</translation>
    </message>
    <message>
        <source>The package {package|that the program loads} is not installed</source>
        <translation>未安装软件包 {package|（程序要加载的）}</translation>
    </message>
    <message>
        <source>This R or Julia does not have it in its library or project.</source>
        <translation>此 R 或 Julia 的库或项目中没有它。</translation>
    </message>
    <message>
        <source>Install it on the login node, with the same modules loaded as in the job.</source>
        <translation>在登录节点上安装它，并加载与作业相同的模块。</translation>
    </message>
    <message>
        <source>The node&apos;s shared memory is full</source>
        <translation>节点的共享内存已满</translation>
    </message>
    <message>
        <source>/dev/shm lives in main memory. No disk is full.</source>
        <translation>/dev/shm 位于主内存中，并不是磁盘已满。</translation>
    </message>
    <message>
        <source>Use fewer workers or smaller batches, or ask for more memory.</source>
        <translation>减少工作进程或减小批大小，或申请更多内存。</translation>
    </message>
    <message>
        <source>An assertion failed: {message|the program found itself in a state that it rules out}</source>
        <translation>断言失败：{message|程序处于其不允许的状态}</translation>
    </message>
    <message>
        <source>The program checks this itself, and stopped because it was not so.</source>
        <translation>程序会自行检查这一条件，因其不成立而停止。</translation>
    </message>
    <message>
        <source>Look at that place in the program, and at the input that it was working on.</source>
        <translation>查看程序中的该位置，以及它当时正在处理的输入。</translation>
    </message>
    <message>
        <source>The program did not catch {message|an exception}</source>
        <translation>程序未捕获{message|某个异常}</translation>
    </message>
    <message>
        <source>A C++ program aborts when nothing handles an exception.</source>
        <translation>没有任何代码处理异常时，C++ 程序会中止。</translation>
    </message>
    <message>
        <source>To see where it was thrown, build with -g and run it under gdb -batch -ex run -ex bt.</source>
        <translation>要查看抛出位置，请用 -g 构建，并在 gdb -batch -ex run -ex bt 下运行。</translation>
    </message>
    <message>
        <source>The Fortran program stopped: {message|it met an error}</source>
        <translation>Fortran 程序已停止：{message|遇到错误}</translation>
    </message>
    <message>
        <source>Most such errors come from a file that is missing or shorter than expected, or from an index out of bounds.</source>
        <translation>此类错误大多源于文件缺失、比预期短，或下标越界。</translation>
    </message>
    <message>
        <source>The program stopped with a fatal error</source>
        <translation>程序因致命错误而停止</translation>
    </message>
    <message>
        <source>It gives its own reason: {message|see the lines that follow}</source>
        <translation>它自己给出了原因：{message|见随后几行}</translation>
    </message>
    <message>
        <source>Such errors mostly come from the input, or from a build that lacks a feature. Look the message up in the program&apos;s manual.</source>
        <translation>此类错误大多源于输入，或构建时缺少某项功能。请在程序手册中查找该消息。</translation>
    </message>
    <message>
        <source>A process that the program started has failed</source>
        <translation>程序启动的某个进程失败了</translation>
    </message>
    <message>
        <source>This exception only passes the failure on.</source>
        <translation>此异常只是转达了该失败。</translation>
    </message>
    <message>
        <source>Look further up, or in that process&apos;s own log, for what it printed.</source>
        <translation>请在更上方或该进程自己的日志中查看它的输出。</translation>
    </message>
    <message>
        <source>The program was ended by a signal: {signal|it aborted}</source>
        <translation>程序被信号终止：{signal|已中止}</translation>
    </message>
    <message>
        <source>It printed no reason. A bus error often means a full /dev/shm, or a file that changed while it was in use.</source>
        <translation>它没有输出原因。总线错误通常意味着 /dev/shm 已满，或文件在使用期间被更改。</translation>
    </message>
    <message>
        <source>To see where it happens, set PYTHONFAULTHANDLER=1, or build with -g and run it under gdb.</source>
        <translation>要查看发生位置，请设置 PYTHONFAULTHANDLER=1，或用 -g 构建后在 gdb 下运行。</translation>
    </message>
    <message>
        <source>srun, with a task for each GPU</source>
        <translation>srun，每个 GPU 一个任务</translation>
    </message>
    <message>
        <source>mpirun, with a rank for each GPU</source>
        <translation>mpirun，每个 GPU 一个 rank</translation>
    </message>
    <message>
        <source>torchrun</source>
        <translation>torchrun</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Accelerate</translation>
    </message>
    <message>
        <source>DeepSpeed</source>
        <translation>DeepSpeed</translation>
    </message>
    <message>
        <source>A step of the job was cancelled</source>
        <translation>作业的一个步骤已被取消</translation>
    </message>
    <message>
        <source>The port that the processes use to connect was already in use</source>
        <translation>进程间建立连接所用的端口已被占用</translation>
    </message>
    <message>
        <source>The run has used all its stretches</source>
        <translation>此运行已用完所有分段</translation>
    </message>
    <message>
        <source>A node failed while the job was running</source>
        <translation>作业所在的节点发生故障</translation>
    </message>
    <message>
        <source>It is busy or down. The job may have been submitted anyway.</source>
        <translation>它正忙或已停机。作业仍有可能已经提交。</translation>
    </message>
    <message>
        <source>Turn mixed precision (AMP) off or use bf16, and try a lower learning rate. If it happens on some GPUs only, check the node.</source>
        <translation>关闭混合精度（AMP）或改用 bf16，并尝试降低学习率。如果只在部分 GPU 上出现，请检查节点。</translation>
    </message>
    <message>
        <source>The extension&apos;s setup.py refuses to build without CUDA</source>
        <translation>该扩展的 setup.py 在没有 CUDA 时拒绝构建</translation>
    </message>
    <message>
        <source>It looks for a GPU and for NVIDIA&apos;s toolkit. On AMD GPUs PyTorch would translate the CUDA code to HIP, if the check let it.</source>
        <translation>它会查找 GPU 和 NVIDIA 的工具包。若该检查放行，PyTorch 会在 AMD GPU 上把 CUDA 代码转换为 HIP。</translation>
    </message>
    <message>
        <source>Build it in a job with a GPU and the CUDA or ROCm module. On AMD GPUs, let torch.version.hip count as CUDA in setup.py.</source>
        <translation>请在有 GPU 并加载了 CUDA 或 ROCm 模块的作业中构建。在 AMD GPU 上，请在 setup.py 中把 torch.version.hip 视同 CUDA。</translation>
    </message>
    <message>
        <source>Pick one of your accounts, under More options. Some sites have a separate one for GPUs.</source>
        <translation>请在“更多选项”中选择您的一个账户。有些站点为 GPU 设有单独的账户。</translation>
    </message>
    <message>
        <source>Pick one of your QOS, under More options.</source>
        <translation>请在“更多选项”中选择您的一个 QOS。</translation>
    </message>
</context>
<context>
    <name>outrigger::Tr</name>
    <message>
        <source>Job %1 is left as it is: it would have too few nodes.</source>
        <translation>作业 %1 保持不变：否则其可用节点太少。</translation>
    </message>
    <message>
        <source>--days needs a whole number from 0 to %1.</source>
        <translation>--days 需要 0 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Jobs that are already waiting can still start there; --update-waiting changes them too.</source>
        <translation>已在等待的作业仍可能在那里启动；--update-waiting 可一并更改它们。</translation>
    </message>
    <message>
        <source>Keep your jobs off these nodes.</source>
        <translation>让您的作业避开这些节点。</translation>
    </message>
    <message>
        <source>Why they are added.</source>
        <translation>添加的原因。</translation>
    </message>
    <message>
        <source>For how long: by default %1, and 0 until removed.</source>
        <translation>持续多久：默认为 %1，0 表示直到移除。</translation>
    </message>
    <message>
        <source>Print only the nodes that the cluster still knows, as sbatch demands.</source>
        <translation>只输出集群中仍存在的节点（sbatch 要求如此）。</translation>
    </message>
    <message>
        <source>Also keep your waiting jobs off the avoided nodes.</source>
        <translation>让等待中的作业也避开规避的节点。</translation>
    </message>
    <message>
        <source>Show or change the nodes that your jobs stay off.</source>
        <translation>显示或更改作业规避的节点。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Name the nodes with --nodes, --partition or --idle.</source>
        <translation>请用 --nodes、--partition 或 --idle 指定节点。</translation>
    </message>
    <message>
        <source>It has not been checked.</source>
        <translation>尚未检查。</translation>
    </message>
    <message>
        <source>%1 of %2 done, %3 in the queue. %4</source>
        <translation>已完成 %1/%2，%3 个在队列中。%4</translation>
    </message>
    <message>
        <source>The jobs go on. Collect their results with --resume.</source>
        <translation>作业会继续运行。请用 --resume 收集结果。</translation>
    </message>
    <message>
        <source>No node with GPUs fits that choice.</source>
        <translation>没有符合该条件的 GPU 节点。</translation>
    </message>
    <message>
        <source>See outrigger-cli nodes.</source>
        <translation>请参见 outrigger-cli nodes。</translation>
    </message>
    <message>
        <source>That is more than %1 GPU-hours. Go ahead?</source>
        <translation>这超过了 %1 GPU 小时。是否继续？</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>未提交任何作业。</translation>
    </message>
    <message>
        <source>Add --yes to accept the cost.</source>
        <translation>加上 --yes 以接受该开销。</translation>
    </message>
    <message>
        <source>The nodes to check, such as nid[001-004,007].</source>
        <translation>要检查的节点，例如 nid[001-004,007]。</translation>
    </message>
    <message>
        <source>The partition to submit to. Without --nodes, all its GPU nodes.</source>
        <translation>要提交到的分区。不加 --nodes 时，检查其所有 GPU 节点。</translation>
    </message>
    <message>
        <source>Only the nodes that are idle.</source>
        <translation>仅限空闲的节点。</translation>
    </message>
    <message>
        <source>Do not ask, even above %1 GPU-hours at worst.</source>
        <translation>即使最坏情况下超过 %1 GPU 小时也不询问。</translation>
    </message>
    <message>
        <source>Show the cost and the commands, and submit nothing.</source>
        <translation>显示开销和命令，不提交任何作业。</translation>
    </message>
    <message>
        <source>Check only your environment on each node, which is cheap.</source>
        <translation>只检查您在各节点上的环境，开销很小。</translation>
    </message>
    <message>
        <source>Repeat the GPU checks for this long.</source>
        <translation>在这段时间内重复 GPU 检查。</translation>
    </message>
    <message>
        <source>Ask for at most this many of each node&apos;s GPUs.</source>
        <translation>每个节点最多申请这么多 GPU。</translation>
    </message>
    <message>
        <source>Ask only for the GPUs that are free now.</source>
        <translation>只申请当前空闲的 GPU。</translation>
    </message>
    <message>
        <source>Also check the site&apos;s PyTorch, or else that of python3.</source>
        <translation>同时检查站点的 PyTorch；如果没有，则检查 python3 的。</translation>
    </message>
    <message>
        <source>Also check the PyTorch that this shell command runs.</source>
        <translation>同时检查此 shell 命令所运行的 PyTorch。</translation>
    </message>
    <message>
        <source>Run this first in each job, such as “module load rocm”.</source>
        <translation>在每个作业中先运行此命令，例如“module load rocm”。</translation>
    </message>
    <message>
        <source>Compile and run the probe behind this command, such as a container&apos;s.</source>
        <translation>通过此命令（例如容器命令）编译并运行探针。</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>计费的账户。</translation>
    </message>
    <message>
        <source>The QOS to use.</source>
        <translation>要使用的 QOS。</translation>
    </message>
    <message>
        <source>How many jobs may be in the queue at a time; by default 4.</source>
        <translation>队列中最多同时有多少个作业；默认为 4。</translation>
    </message>
    <message>
        <source>How long each job may wait for its node; by default 60.</source>
        <translation>每个作业最多等待节点多久；默认为 60。</translation>
    </message>
    <message>
        <source>Repeat the data of an earlier run.</source>
        <translation>重用之前某次运行的数据。</translation>
    </message>
    <message>
        <source>Send the first jobs, and leave the rest to --resume or the window.</source>
        <translation>发出第一批作业，其余留给 --resume 或窗口处理。</translation>
    </message>
    <message>
        <source>Print each result as a report for the cluster&apos;s support.</source>
        <translation>将每个结果输出为给集群技术支持的报告。</translation>
    </message>
    <message>
        <source>Look for faults on nodes and their GPUs.</source>
        <translation>查找节点及其 GPU 的故障。</translation>
    </message>
    <message>
        <source>No saved cluster is named %1.</source>
        <translation>没有名为 %1 的已保存集群。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>List the saved clusters, or add or remove one.</source>
        <translation>列出已保存的集群，或添加、移除集群。</translation>
    </message>
    <message>
        <source>Save a cluster with this ssh alias or host.</source>
        <translation>用此 ssh 别名或主机保存集群。</translation>
    </message>
    <message>
        <source>Its name; by default the host.</source>
        <translation>集群名称；默认为主机名。</translation>
    </message>
    <message>
        <source>A command to run after each login.</source>
        <translation>每次登录后运行的命令。</translation>
    </message>
    <message>
        <source>Its site profile.</source>
        <translation>其站点配置。</translation>
    </message>
    <message>
        <source>A value that the profile asks for.</source>
        <translation>站点配置要求的值。</translation>
    </message>
    <message>
        <source>Forget a cluster and its remembered jobs.</source>
        <translation>移除集群及其已记录的作业。</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>以 JSON 输出结果。</translation>
    </message>
    <message>
        <source>Show the help, also for one command.</source>
        <translation>显示帮助，也可针对单个命令。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Usage: outrigger-cli [OPTIONS] COMMAND [ARGS]

CLUSTER is a saved cluster&apos;s name, or any host or alias that ssh knows.

Commands:</source>
        <translation>用法：outrigger-cli [OPTIONS] COMMAND [ARGS]

CLUSTER 是已保存集群的名称，或 ssh 能识别的任何主机或别名。

命令：</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 found a problem, 2 wrong usage, 3 could not be done.</source>
        <translation>退出状态：0 完成，1 发现问题，2 用法错误，3 无法完成。</translation>
    </message>
    <message>
        <source>Usage: outrigger-cli %1 %2</source>
        <translation>用法：outrigger-cli %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”命令。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Led to: %1 (line %2)</source>
        <translation>导致：%1（第 %2 行）</translation>
    </message>
    <message>
        <source>Led to: %1</source>
        <translation>导致：%1</translation>
    </message>
    <message>
        <source>Job %1 is an array. This is its task %2.</source>
        <translation>作业 %1 是作业数组。这是它的任务 %2。</translation>
    </message>
    <message>
        <source>“%1” is not the id of one job or task.</source>
        <translation>“%1”不是单个作业或任务的 ID。</translation>
    </message>
    <message>
        <source>Say why a job failed, from a local log or on the cluster.</source>
        <translation>根据本地日志或集群上的信息说明作业失败的原因。</translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Also examine this venv or conda environment.</source>
        <translation>同时诊断此 venv 或 conda 环境。</translation>
    </message>
    <message>
        <source>Load this module first. It can be given several times.</source>
        <translation>先加载此模块。可多次指定。</translation>
    </message>
    <message>
        <source>Examine Python inside this image.</source>
        <translation>诊断此镜像中的 Python。</translation>
    </message>
    <message>
        <source>Look for problems in your account and a Python environment.</source>
        <translation>查找您的账户和 Python 环境中的问题。</translation>
    </message>
    <message>
        <source>Nothing was copied, since other files have these names:</source>
        <translation>未复制任何内容，因为已有其他文件使用这些名称：</translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing.</source>
        <translation>请指定 --replace 或 --skip-existing。</translation>
    </message>
    <message>
        <source>The same command goes on from where this one stopped.</source>
        <translation>再次运行同一命令可从中断处继续。</translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation>已略过 %1</translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing, not both.</source>
        <translation>--replace 和 --skip-existing 只能指定一个。</translation>
    </message>
    <message>
        <source>A path is empty.</source>
        <translation>有路径为空。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Replace files that exist and differ.</source>
        <translation>替换已存在且内容不同的文件。</translation>
    </message>
    <message>
        <source>Leave files that exist as they are.</source>
        <translation>已存在的文件保持不变。</translation>
    </message>
    <message>
        <source>Download files and folders.</source>
        <translation>下载文件和文件夹。</translation>
    </message>
    <message>
        <source>Upload files and folders.</source>
        <translation>上传文件和文件夹。</translation>
    </message>
    <message>
        <source>The connection dropped. Reconnecting…</source>
        <translation>连接已断开，正在重新连接…</translation>
    </message>
    <message>
        <source>127.0.0.1:%1 leads to port %2 of %3.</source>
        <translation>127.0.0.1:%1 通向 %3 的端口 %2。</translation>
    </message>
    <message>
        <source>You have no waiting or running job %1.</source>
        <translation>您没有等待中或运行中的作业 %1。</translation>
    </message>
    <message>
        <source>Check the id and the cluster.</source>
        <translation>请检查 ID 和集群。</translation>
    </message>
    <message>
        <source>“%1” is not HOST:PORT or JOB:PORT.</source>
        <translation>“%1”不是 HOST:PORT 或 JOB:PORT。</translation>
    </message>
    <message>
        <source>--local-port takes a number from 1 to 65535.</source>
        <translation>--local-port 需要 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>Job %1 has ended, so the tunnel is closed.</source>
        <translation>作业 %1 已结束，隧道随之关闭。</translation>
    </message>
    <message>
        <source>Forward a port, print the local one, and hold the tunnel. A job&apos;s id as HOST follows that job.</source>
        <translation>转发端口、输出本地端口并保持隧道。以作业 ID 作为 HOST 时会跟随该作业。</translation>
    </message>
    <message>
        <source>Log in to the node, for a service on its 127.0.0.1.</source>
        <translation>登录到节点，以访问其 127.0.0.1 上的服务。</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025-03-31.</source>
        <translation>--%1 需要日期，例如 2025-03-31。</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting. These are the jobs that Outrigger has seen.</source>
        <translation>此集群不记账。以下是 Outrigger 见过的作业。</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>GPU-H</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>--csv 和 --json 只能指定一个。</translation>
    </message>
    <message>
        <source>These are the jobs that Outrigger remembers.</source>
        <translation>以下是 Outrigger 记录的作业。</translation>
    </message>
    <message>
        <source>List finished jobs, with what they used.</source>
        <translation>列出已结束的作业及其用量。</translation>
    </message>
    <message>
        <source>Jobs that ended on this day or later; by default 30 days back.</source>
        <translation>在此日或之后结束的作业；默认为 30 天前。</translation>
    </message>
    <message>
        <source>Jobs that ended on this day or earlier.</source>
        <translation>在此日或之前结束的作业。</translation>
    </message>
    <message>
        <source>Jobs whose name holds this text.</source>
        <translation>名称包含此文本的作业。</translation>
    </message>
    <message>
        <source>Jobs in this Slurm state. Lower-case “failed” means any failure.</source>
        <translation>处于此 Slurm 状态的作业。小写的“failed”表示任何失败。</translation>
    </message>
    <message>
        <source>Jobs that ran on one of these nodes.</source>
        <translation>在其中某个节点上运行过的作业。</translation>
    </message>
    <message>
        <source>Print the result as CSV.</source>
        <translation>以 CSV 输出结果。</translation>
    </message>
    <message>
        <source>Do not connect; list what Outrigger remembers.</source>
        <translation>不连接，只列出 Outrigger 记录的内容。</translation>
    </message>
    <message>
        <source>The port on this computer.</source>
        <translation>本机上的端口。</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source> (starts about %1)</source>
        <translation>（约 %1 开始）</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>DETAILS</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Let it use the avoided nodes?</source>
        <translation>允许它使用规避的节点吗？</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>The script must be on this computer.</source>
        <translation>脚本必须在本机上。</translation>
    </message>
    <message>
        <source>“%1” is not a job id.</source>
        <translation>“%1”不是作业 ID。</translation>
    </message>
    <message>
        <source>List the waiting and running jobs.</source>
        <translation>列出等待中和运行中的作业。</translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs, not only yours.</source>
        <translation>所有人的作业，而不只是您的。</translation>
    </message>
    <message>
        <source>Submit a local script, and print the job&apos;s id.</source>
        <translation>提交本地脚本，并输出作业 ID。</translation>
    </message>
    <message>
        <source>The job&apos;s folder on the cluster; by default your home.</source>
        <translation>作业在集群上的文件夹；默认为主文件夹。</translation>
    </message>
    <message>
        <source>Let it run on avoided nodes too.</source>
        <translation>也允许在规避的节点上运行。</translation>
    </message>
    <message>
        <source>Cancel jobs, arrays or single tasks.</source>
        <translation>取消作业、作业数组或单个任务。</translation>
    </message>
    <message>
        <source>Fixed %1.</source>
        <translation>已修复 %1。</translation>
    </message>
    <message>
        <source>--fix: %1</source>
        <translation>--fix：%1</translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <translation>或可尝试：%1</translation>
    </message>
    <message>
        <source>Find mistakes in batch scripts. It needs no connection.</source>
        <translation>查找批处理脚本中的错误。无需连接。</translation>
    </message>
    <message>
        <source>Also check this site profile&apos;s rules.</source>
        <translation>同时检查此站点配置的规则。</translation>
    </message>
    <message>
        <source>Also check against this cluster&apos;s partitions, limits and modules.</source>
        <translation>同时对照此集群的分区、限制和模块进行检查。</translation>
    </message>
    <message>
        <source>Job %1 is interactive, so its output goes to its terminal.</source>
        <translation>作业 %1 是交互式作业，其输出会发送到它的终端。</translation>
    </message>
    <message>
        <source>Job %1 has not started yet.</source>
        <translation>作业 %1 尚未开始。</translation>
    </message>
    <message>
        <source>Add --follow to wait for it.</source>
        <translation>加上 --follow 可等待它开始。</translation>
    </message>
    <message>
        <source>It is not known where job %1 wrote its output.</source>
        <translation>不知道作业 %1 的输出写到了哪里。</translation>
    </message>
    <message>
        <source>Job %1 is no longer known.</source>
        <translation>已查不到作业 %1。</translation>
    </message>
    <message>
        <source>Print a job&apos;s output.</source>
        <translation>显示作业的输出。</translation>
    </message>
    <message>
        <source>Keep printing until the job has ended.</source>
        <translation>持续输出，直到作业结束。</translation>
    </message>
    <message>
        <source>Print its standard error instead.</source>
        <translation>改为显示其标准错误。</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>GPUS USED</source>
        <translation>已用 GPU</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Avoided</source>
        <translation>已规避</translation>
    </message>
    <message>
        <source>Free: %1</source>
        <translation>空闲：%1</translation>
    </message>
    <message>
        <source>List the nodes, their GPUs and their last check.</source>
        <translation>列出节点、其 GPU 及最近一次检查。</translation>
    </message>
    <message>
        <source>--gpus takes a number, or 0 for none.</source>
        <translation>--gpus 需要一个数字，0 表示不使用。</translation>
    </message>
    <message>
        <source>--time takes a duration such as 90, 4:00:00 or 1-00:00:00.</source>
        <translation>--time 需要时长，例如 90、4:00:00 或 1-00:00:00。</translation>
    </message>
    <message>
        <source>--job takes the id of a job, and does not go with --new.</source>
        <translation>--job 需要作业 ID，且不能与 --new 同时使用。</translation>
    </message>
    <message>
        <source>%1 has no notebook preset “%2”.</source>
        <translation>%1 没有笔记本预设“%2”。</translation>
    </message>
    <message>
        <source>Presets are saved in the window&apos;s Notebooks pane.</source>
        <translation>预设可在窗口的“笔记本”面板中保存。</translation>
    </message>
    <message>
        <source>Re-attaching to job %1, as it was started. --new starts another notebook.</source>
        <translation>正在重新连接作业 %1，沿用其启动时的设置。--new 可另启动一个笔记本。</translation>
    </message>
    <message>
        <source>Using another.</source>
        <translation>改用其他端口。</translation>
    </message>
    <message>
        <source>Waiting for Jupyter to answer…</source>
        <translation>正在等待 Jupyter 响应…</translation>
    </message>
    <message>
        <source>Jupyter is ready.</source>
        <translation>Jupyter 已就绪。</translation>
    </message>
    <message>
        <source>Job %1 has ended. %2</source>
        <translation>作业 %1 已结束。%2</translation>
    </message>
    <message>
        <source>Jupyter did not start. %1</source>
        <translation>Jupyter 未能启动。%1</translation>
    </message>
    <message>
        <source>Job %1 goes on using your allocation after this command ends. To stop it: outrigger-cli cancel %2 %1</source>
        <translation>此命令结束后，作业 %1 仍会消耗您的机时额度。停止方法：outrigger-cli cancel %2 %1</translation>
    </message>
    <message>
        <source>Start Jupyter in a job or re-attach to it, print its local URL, and hold the tunnel.</source>
        <translation>在作业中启动或重新连接 Jupyter，输出其本地 URL 并保持隧道。</translation>
    </message>
    <message>
        <source>Bash to run before Jupyter, such as “module load python”.</source>
        <translation>在 Jupyter 之前运行的 Bash 命令，例如“module load python”。</translation>
    </message>
    <message>
        <source>Start from a preset saved in the window.</source>
        <translation>使用在窗口中保存的预设启动。</translation>
    </message>
    <message>
        <source>How many GPUs; by default 1.</source>
        <translation>GPU 数量；默认为 1。</translation>
    </message>
    <message>
        <source>The time limit; by default two hours.</source>
        <translation>时间限制；默认为两小时。</translation>
    </message>
    <message>
        <source>The partition.</source>
        <translation>分区。</translation>
    </message>
    <message>
        <source>The account.</source>
        <translation>账户。</translation>
    </message>
    <message>
        <source>The folder to open; by default your home.</source>
        <translation>要打开的文件夹；默认为主文件夹。</translation>
    </message>
    <message>
        <source>Start another, even if one is running.</source>
        <translation>即使已有一个在运行，也再启动一个。</translation>
    </message>
    <message>
        <source>Attach to this job, also one that was started by hand.</source>
        <translation>连接到此作业，手动启动的作业也可以。</translation>
    </message>
    <message>
        <source>See outrigger-cli --help.</source>
        <translation>请参见 outrigger-cli --help。</translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Set SSH_ASKPASS to a program that answers.</source>
        <translation>没有可用于询问的终端。请将 SSH_ASKPASS 设为能应答的程序。</translation>
    </message>
    <message>
        <source>%1 (yes/no)</source>
        <translation>%1 (yes/no)</translation>
    </message>
    <message>
        <source>Trust this key and connect (yes/no)?</source>
        <translation>是否信任此密钥并连接 (yes/no)？</translation>
    </message>
    <message>
        <source>Keeps off your avoided nodes: --exclude=%1</source>
        <translation>避开规避的节点：--exclude=%1</translation>
    </message>
    <message>
        <source>Warning: you avoid %1, but --nodelist asks for it, and wins.</source>
        <translation>警告：您规避了 %1，但 --nodelist 指定了它，将以 --nodelist 为准。</translation>
    </message>
    <message>
        <source>Left out, as the cluster has no such node: %1</source>
        <translation>集群没有以下节点，已略过：%1</translation>
    </message>
    <message>
        <source>The cluster has no host.</source>
        <translation>集群未指定主机。</translation>
    </message>
    <message>
        <source>Give an alias from your ssh config, or user@host.</source>
        <translation>请输入 ssh 配置中的别名，或 user@host。</translation>
    </message>
    <message>
        <source>The cluster has no name.</source>
        <translation>集群没有名称。</translation>
    </message>
    <message>
        <source>Give it a short one.</source>
        <translation>请起一个简短的名称。</translation>
    </message>
    <message>
        <source>There is already a cluster named %1.</source>
        <translation>已有名为 %1 的集群。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>The login to %1 was cancelled.</source>
        <translation>已取消登录 %1。</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation>请先登录。</translation>
    </message>
    <message>
        <source>The working folder %1 cannot be entered.</source>
        <translation>无法进入工作文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 个已完成</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 个运行中</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个等待中</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 个已取消</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 个未知</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Ids look like 1234, 1234_5 or 1234+1.</source>
        <translation>ID 形如 1234、1234_5 或 1234+1。</translation>
    </message>
    <message>
        <source>Slurm does not have this job&apos;s script.</source>
        <translation>Slurm 没有此作业的脚本。</translation>
    </message>
    <message>
        <source>It keeps scripts only while a job is in the queue, and shows them only to their owner.</source>
        <translation>它只在作业位于队列中时保留脚本，且只向所有者显示。</translation>
    </message>
    <message>
        <source>Job %1 is not in the queue, and there is no record of it.</source>
        <translation>作业 %1 不在队列中，也没有它的记录。</translation>
    </message>
    <message>
        <source>It is not known whether the job was submitted.</source>
        <translation>无法确定作业是否已提交。</translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation>不会再次发送。自行提交前请先查看队列。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist on the cluster, or is closed to you.</source>
        <translation>文件夹 %1 在集群上不存在，或您无权访问。</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>请创建它，或另选一个。</translation>
    </message>
    <message>
        <source>The connection dropped before the job was submitted.</source>
        <translation>作业提交前连接已断开。</translation>
    </message>
    <message>
        <source>Submit it again.</source>
        <translation>请重新提交。</translation>
    </message>
    <message>
        <source>The job was not submitted: %1 cannot be written.</source>
        <translation>作业未提交：无法写入 %1。</translation>
    </message>
    <message>
        <source>%1 has no file %2.</source>
        <translation>%1 上没有文件 %2。</translation>
    </message>
    <message>
        <source>%1 has changed on %2.</source>
        <translation>%2 上的 %1 已更改。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>无法读取 %1。</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>无法写入 %1。</translation>
    </message>
    <message>
        <source>Cannot open the folder %1.</source>
        <translation>无法打开文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot create the folder from %1.</source>
        <translation>无法根据 %1 创建文件夹。</translation>
    </message>
    <message>
        <source>Use this file in place of ~/.ssh/config.</source>
        <translation>使用此文件代替 ~/.ssh/config。</translation>
    </message>
    <message>
        <source>Keep all of Outrigger&apos;s files in this folder.</source>
        <translation>将 Outrigger 的所有文件保存在此文件夹中。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <comment>hours and minutes</comment>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>The host list names more than %1 nodes.</source>
        <translation>主机列表中的节点超过 %1 个。</translation>
    </message>
    <message>
        <source>Check its ranges for a stray digit.</source>
        <translation>请检查范围中是否多了数字。</translation>
    </message>
    <message>
        <source>“%1” is not a node name or range.</source>
        <translation>“%1”不是节点名称或范围。</translation>
    </message>
    <message>
        <source>Write lists like nid[001-004,007],gpu12.</source>
        <translation>列表的写法如 nid[001-004,007],gpu12。</translation>
    </message>
    <message>
        <source>Could not start %1 on this computer.</source>
        <translation>无法在本机上启动 %1。</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation>请安装它，或将其文件夹添加到 PATH。</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <translation>%1 已崩溃。</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 未能及时完成。</translation>
    </message>
    <message>
        <source>A %1 quote is not closed.</source>
        <translation>有一个 %1 引号未闭合。</translation>
    </message>
    <message>
        <source>Close it, or put a backslash before it.</source>
        <translation>请将其闭合，或在前面加反斜杠。</translation>
    </message>
    <message>
        <source>%1 has been written since this job ended.</source>
        <translation>此作业结束后，%1 又被写入过。</translation>
    </message>
    <message>
        <source>Put %j in the log&apos;s name to give each job its own.</source>
        <translation>在日志名称中加入 %j，让每个作业有自己的日志。</translation>
    </message>
    <message>
        <source>Read the end of the log.</source>
        <translation>请查看日志末尾。</translation>
    </message>
    <message>
        <source>It was interrupted (SIGINT).</source>
        <translation>它被中断（SIGINT）。</translation>
    </message>
    <message>
        <source>It used an instruction that this CPU lacks (SIGILL).</source>
        <translation>它使用了此 CPU 不支持的指令（SIGILL）。</translation>
    </message>
    <message>
        <source>It aborted itself, as after a failed assertion (SIGABRT).</source>
        <translation>它自行中止，例如在断言失败之后（SIGABRT）。</translation>
    </message>
    <message>
        <source>It had a bus error, often from a full /dev/shm or a file changed under it (SIGBUS).</source>
        <translation>它发生了总线错误，常因 /dev/shm 已满或正在使用的文件被更改（SIGBUS）。</translation>
    </message>
    <message>
        <source>It had an arithmetic error, such as dividing by zero (SIGFPE).</source>
        <translation>它发生了算术错误，例如除以零（SIGFPE）。</translation>
    </message>
    <message>
        <source>It was killed, often for using too much memory (SIGKILL).</source>
        <translation>它被强制终止，常因占用内存过多（SIGKILL）。</translation>
    </message>
    <message>
        <source>It did not handle a user signal, such as the one that --signal sends (SIGUSR).</source>
        <translation>它未处理用户信号，例如 --signal 发送的信号（SIGUSR）。</translation>
    </message>
    <message>
        <source>It used an invalid address (SIGSEGV).</source>
        <translation>它使用了无效地址（SIGSEGV）。</translation>
    </message>
    <message>
        <source>It wrote to a pipe that had been closed (SIGPIPE).</source>
        <translation>它向已关闭的管道写入（SIGPIPE）。</translation>
    </message>
    <message>
        <source>It was told to stop (SIGTERM).</source>
        <translation>它被要求停止（SIGTERM）。</translation>
    </message>
    <message>
        <source>It went over a limit on CPU time (SIGXCPU).</source>
        <translation>它超出了 CPU 时间限制（SIGXCPU）。</translation>
    </message>
    <message>
        <source>It went over a limit on file size (SIGXFSZ).</source>
        <translation>它超出了文件大小限制（SIGXFSZ）。</translation>
    </message>
    <message>
        <source>Slurm reports this when it cannot start a job, often because the log&apos;s folder is missing or cannot be written.</source>
        <translation>Slurm 无法启动作业时会这样报告，常因日志文件夹不存在或不可写。</translation>
    </message>
    <message>
        <source>That is a program&apos;s general way to report an error.</source>
        <translation>这是程序报告错误的通用方式。</translation>
    </message>
    <message>
        <source>That often means wrong arguments, or a mistake in the shell script.</source>
        <translation>这通常表示参数有误，或 shell 脚本中有错误。</translation>
    </message>
    <message>
        <source>That is how the timeout command reports that its time ran out.</source>
        <translation>这是 timeout 命令报告超时的方式。</translation>
    </message>
    <message>
        <source>That means a command was found but could not be run.</source>
        <translation>这表示找到了命令，但无法运行。</translation>
    </message>
    <message>
        <source>That means a command or library was not found.</source>
        <translation>这表示未找到某个命令或库。</translation>
    </message>
    <message>
        <source>The job could not finish before its --deadline</source>
        <translation>作业无法在 --deadline 之前完成</translation>
    </message>
    <message>
        <source>The job was ended by signal %1</source>
        <translation>作业被信号 %1 终止</translation>
    </message>
    <message>
        <source>The job ended with exit code %1</source>
        <translation>作业结束，退出码为 %1</translation>
    </message>
    <message>
        <source>The job failed</source>
        <translation>作业失败</translation>
    </message>
    <message>
        <source>Job %1 has not ended, and this does not cancel it.</source>
        <translation>作业 %1 尚未结束，此操作不会取消它。</translation>
    </message>
    <message>
        <source>This asks for %1: what the job used, and a quarter more.</source>
        <translation>将申请 %1：即作业的用量再加四分之一。</translation>
    </message>
    <message>
        <source>This has no automatic fix.</source>
        <translation>此问题无法自动修复。</translation>
    </message>
    <message>
        <source>The script already has the usual fix.</source>
        <translation>脚本中已有常用的修复。</translation>
    </message>
    <message>
        <source>The usual fix is shell code, and this is not a shell script.</source>
        <translation>常用的修复是 shell 代码，而这不是 shell 脚本。</translation>
    </message>
    <message>
        <source>The job already has all GPUs of a node, and with them all its memory.</source>
        <translation>作业已占有节点的全部 GPU，因而也占有其全部内存。</translation>
    </message>
    <message>
        <source>At %1, each GPU comes with %2 of memory, and more memory means more GPUs. This asks for %3 on each node in place of %4, and is charged accordingly.</source>
        <translation>在 %1，每个 GPU 配有 %2 内存，要更多内存就得申请更多 GPU。每个节点将申请 %3 而不是 %4，并相应计费。</translation>
    </message>
    <message>
        <source>The job&apos;s time limit is not known.</source>
        <translation>作业的时间限制未知。</translation>
    </message>
    <message>
        <source>The job already had all the time that its partition allows, %1.</source>
        <translation>作业已申请了分区允许的最长时间 %1。</translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2, the most that its partition allows.</source>
        <translation>作业用完了 %1。将申请 %2，即分区允许的上限。</translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2.</source>
        <translation>作业用完了 %1。将申请 %2。</translation>
    </message>
    <message>
        <source>The limit is not the partition&apos;s, so it belongs to the QOS or the account.</source>
        <translation>该限制不是分区的，因此来自 QOS 或账户。</translation>
    </message>
    <message>
        <source>This asks for %1, the most that the partition allows.</source>
        <translation>将申请 %1，即分区允许的上限。</translation>
    </message>
    <message>
        <source>The job already had all the memory of its nodes.</source>
        <translation>作业已占有其节点的全部内存。</translation>
    </message>
    <message>
        <source>How much memory the job had is not known.</source>
        <translation>不知道作业分到了多少内存。</translation>
    </message>
    <message>
        <source>The job already had all the memory of the partition&apos;s largest node.</source>
        <translation>作业的内存已达到分区中最大节点的全部内存。</translation>
    </message>
    <message>
        <source>The job had %1 on each node, and was last seen using %2. This asks for %3.</source>
        <translation>作业在每个节点上有 %1，最后一次观测到的用量为 %2。将申请 %3。</translation>
    </message>
    <message>
        <source>The job had %1 on each node. This asks for %2.</source>
        <translation>作业在每个节点上有 %1。将申请 %2。</translation>
    </message>
    <message>
        <source>This leaves it to Slurm to say which GPUs the job sees.</source>
        <translation>将由 Slurm 决定作业可见哪些 GPU。</translation>
    </message>
    <message>
        <source>The job did ask for a GPU, and nothing in its script seems to hide it.</source>
        <translation>作业确实申请了 GPU，脚本中似乎也没有内容将其隐藏。</translation>
    </message>
    <message>
        <source>The job asked for no GPU. This asks for one.</source>
        <translation>作业未申请 GPU。将申请一个。</translation>
    </message>
    <message>
        <source>The log does not say which of the job&apos;s nodes is at fault.</source>
        <translation>日志未说明作业的哪个节点有问题。</translation>
    </message>
    <message>
        <source>This keeps the job off %1.</source>
        <translation>将让作业避开 %1。</translation>
    </message>
    <message>
        <source>Slurm will put the job back in the queue when it is preempted. It then starts from the top, so it should resume from a checkpoint.</source>
        <translation>作业被抢占时，Slurm 会将其放回队列。之后它会从头运行，因此应从检查点恢复。</translation>
    </message>
    <message>
        <source>This corrects the mistakes that the editor finds in the script.</source>
        <translation>将更正编辑器在脚本中发现的错误。</translation>
    </message>
    <message>
        <source>must hold texts of one line and at least 4 characters</source>
        <translation>必须包含单行且至少 4 个字符的文本</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be %1. A higher one needs a newer Outrigger</source>
        <translation>必须为 %1。更高的值需要较新的 Outrigger</translation>
    </message>
    <message>
        <source>is used twice</source>
        <translation>被使用了两次</translation>
    </message>
    <message>
        <source>has more than 16 KiB of fragments</source>
        <translation>的片段超过 16 KiB</translation>
    </message>
    <message>
        <source>The rules in %1 are not used: %2.</source>
        <translation>未使用 %1 中的规则：%2。</translation>
    </message>
    <message>
        <source>Correct the file, or move it away.</source>
        <translation>请更正该文件，或将其移走。</translation>
    </message>
    <message>
        <source>the file is larger than 1 MiB</source>
        <translation>文件大于 1 MiB</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON in UTF-8 (%2)</source>
        <translation>第 %1 行不是有效的 UTF-8 JSON（%2）</translation>
    </message>
    <message>
        <source>it must start with {</source>
        <translation>必须以 { 开头</translation>
    </message>
    <message>
        <source>The log %1 does not exist.</source>
        <translation>日志 %1 不存在。</translation>
    </message>
    <message>
        <source>Check the path. The file may have been moved or purged.</source>
        <translation>请检查路径。文件可能已被移动或清理。</translation>
    </message>
    <message>
        <source>The log %1 is not a file that you can read.</source>
        <translation>日志 %1 不是您可读取的文件。</translation>
    </message>
    <message>
        <source>Check its path and permissions.</source>
        <translation>请检查其路径和权限。</translation>
    </message>
    <message>
        <source>Could not scan the log %1.</source>
        <translation>无法扫描日志 %1。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>%1 is a %2 file, not a plain log.</source>
        <translation>%1 是 %2 文件，不是纯文本日志。</translation>
    </message>
    <message>
        <source>Unpack it, or save it as UTF-8.</source>
        <translation>请将其解压，或另存为 UTF-8。</translation>
    </message>
    <message>
        <source>This gives MIOpen a cache folder of the job&apos;s own. Its kernels are then compiled anew in each job.</source>
        <translation>将为 MIOpen 提供作业专用的缓存文件夹。此后每个作业都会重新编译其内核。</translation>
    </message>
    <message>
        <source>This takes the port from the job&apos;s id, so that jobs on one node differ.</source>
        <translation>将根据作业 ID 生成端口，使同一节点上各作业的端口不同。</translation>
    </message>
    <message>
        <source>The script already loads the module %1.</source>
        <translation>脚本已加载模块 %1。</translation>
    </message>
    <message>
        <source>This loads the module %1, which should provide %2.</source>
        <translation>将加载模块 %1，它应该能提供 %2。</translation>
    </message>
    <message>
        <source>No module of this cluster seems to provide %1.</source>
        <translation>此集群似乎没有提供 %1 的模块。</translation>
    </message>
    <message>
        <source>This cluster has no module with a name like %1.</source>
        <translation>此集群没有名称类似 %1 的模块。</translation>
    </message>
    <message>
        <source>The script does not load %1 itself. The cluster has %2.</source>
        <translation>脚本本身未加载 %1。集群上有 %2。</translation>
    </message>
    <message>
        <source>This loads %1, the nearest that the cluster has to %2.</source>
        <translation>将加载 %1，它是集群上最接近 %2 的模块。</translation>
    </message>
    <message>
        <source>The script is not for bash.</source>
        <translation>该脚本不是 bash 脚本。</translation>
    </message>
    <message>
        <source>This runs the script in a login shell, which defines the module command.</source>
        <translation>将在登录 shell 中运行脚本，其中定义了 module 命令。</translation>
    </message>
    <message>
        <source>This sets conda up in the job&apos;s shell before the environment is activated.</source>
        <translation>将在激活环境前，先在作业的 shell 中初始化 conda。</translation>
    </message>
    <message>
        <source>The script does not run conda activate itself.</source>
        <translation>脚本本身未运行 conda activate。</translation>
    </message>
    <message>
        <source>This keeps the packages in ~/.local out of the job&apos;s Python.</source>
        <translation>将不让作业的 Python 使用 ~/.local 中的软件包。</translation>
    </message>
    <message>
        <source>The script has no container command with that flag.</source>
        <translation>脚本中没有带该选项的容器命令。</translation>
    </message>
    <message>
        <source>This starts the container with %1.</source>
        <translation>将使用 %1 启动容器。</translation>
    </message>
    <message>
        <source>The cluster&apos;s site profile does not say where scratch is.</source>
        <translation>集群的站点配置未说明 scratch 的位置。</translation>
    </message>
    <message>
        <source>The added lines are taken out of %1.</source>
        <translation>添加的行将从 %1 中移除。</translation>
    </message>
    <message>
        <source>The record of this change in %1 could not be updated.</source>
        <translation>无法更新 %1 中关于此更改的记录。</translation>
    </message>
    <message>
        <source>pip&apos;s cache</source>
        <translation>pip 缓存</translation>
    </message>
    <message>
        <source>uv&apos;s cache</source>
        <translation>uv 缓存</translation>
    </message>
    <message>
        <source>conda&apos;s cache</source>
        <translation>conda 缓存</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s model cache</source>
        <translation>Hugging Face 模型缓存</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s dataset cache</source>
        <translation>Hugging Face 数据集缓存</translation>
    </message>
    <message>
        <source>Apptainer&apos;s cache</source>
        <translation>Apptainer 缓存</translation>
    </message>
    <message>
        <source>Singularity&apos;s cache</source>
        <translation>Singularity 缓存</translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache</source>
        <translation>MIOpen 缓存</translation>
    </message>
    <message>
        <source>~/.local/bin is not on your PATH, so its programs are not found.</source>
        <translation>~/.local/bin 不在 PATH 中，因此找不到其中的程序。</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1：未找到命令</translation>
    </message>
    <message>
        <source>Add it at the end of the PATH, in %1.</source>
        <translation>在 %1 中将其添加到 PATH 末尾。</translation>
    </message>
    <message>
        <source>Add ~/.local/bin to the PATH</source>
        <translation>将 ~/.local/bin 添加到 PATH</translation>
    </message>
    <message>
        <source>The Jupyter kernel “%1” cannot start.</source>
        <translation>Jupyter 内核“%1”无法启动。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Remove it. If its environment has moved, register that one anew.</source>
        <translation>将其移除。如果其环境已移动，请重新注册该环境。</translation>
    </message>
    <message>
        <source>Remove the kernel “%1”</source>
        <translation>移除内核“%1”</translation>
    </message>
    <message>
        <source>The kernel is put back.</source>
        <translation>内核将被恢复。</translation>
    </message>
    <message>
        <source>This site needs you in the group %1.</source>
        <translation>此站点要求您加入组 %1。</translation>
    </message>
    <message>
        <source>Your groups: %1</source>
        <translation>您所在的组：%1</translation>
    </message>
    <message>
        <source>Run the site&apos;s command for it, then log in again. Only the site can undo that.</source>
        <translation>运行站点提供的相应命令，然后重新登录。只有站点才能撤销此操作。</translation>
    </message>
    <message>
        <source>Join the group %1</source>
        <translation>加入组 %1</translation>
    </message>
    <message>
        <source>This site needs %1 set.</source>
        <translation>此站点要求设置 %1。</translation>
    </message>
    <message>
        <source>A login shell does not export it.</source>
        <translation>登录 shell 未导出该变量。</translation>
    </message>
    <message>
        <source>Set it in %1.</source>
        <translation>在 %1 中设置它。</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Name a folder for the environment.</source>
        <translation>请为环境指定文件夹。</translation>
    </message>
    <message>
        <source>Python&apos;s own scripts break on a folder with quotes, $, : or \ in its path.</source>
        <translation>文件夹路径中含有引号、$、: 或 \ 时，Python 自带的脚本会出错。</translation>
    </message>
    <message>
        <source>Choose a plainer one.</source>
        <translation>请选择更简单的路径。</translation>
    </message>
    <message>
        <source>Make the environment %1</source>
        <translation>创建环境 %1</translation>
    </message>
    <message>
        <source>Give the kernel a name.</source>
        <translation>请为内核命名。</translation>
    </message>
    <message>
        <source>Register the Jupyter kernel “%1”</source>
        <translation>注册 Jupyter 内核“%1”</translation>
    </message>
    <message>
        <source>This venv has no pip.</source>
        <translation>此 venv 没有 pip。</translation>
    </message>
    <message>
        <source>Typing pip there finds another one or none, and installs elsewhere.</source>
        <translation>在其中输入 pip 会找到别处的 pip 或根本找不到，软件包会装到别处。</translation>
    </message>
    <message>
        <source>Install pip into it.</source>
        <translation>在其中安装 pip。</translation>
    </message>
    <message>
        <source>Install pip into %1</source>
        <translation>将 pip 安装到 %1</translation>
    </message>
    <message>
        <source>Packages in ~/.local leak into this environment.</source>
        <translation>~/.local 中的软件包混入了此环境。</translation>
    </message>
    <message>
        <source>Choose another module or container, or make an environment with the right build.</source>
        <translation>请选择其他模块或容器，或用合适的版本创建环境。</translation>
    </message>
    <message>
        <source>Install the newest PyTorch that is built for these GPUs.</source>
        <translation>安装为这些 GPU 构建的最新 PyTorch。</translation>
    </message>
    <message>
        <source>Package index</source>
        <translation>软件包索引</translation>
    </message>
    <message>
        <source>No index is known for these GPUs.</source>
        <translation>没有适用于这些 GPU 的已知索引。</translation>
    </message>
    <message>
        <source>Take one from PyTorch&apos;s installation page.</source>
        <translation>请从 PyTorch 的安装页面获取。</translation>
    </message>
    <message>
        <source>Replace PyTorch in %1</source>
        <translation>替换 %1 中的 PyTorch</translation>
    </message>
    <message>
        <source>This cluster&apos;s GPUs are unknown, so PyTorch&apos;s build was not judged.</source>
        <translation>此集群的 GPU 未知，因此未判断 PyTorch 的版本是否合适。</translation>
    </message>
    <message>
        <source>Test it on a GPU, or give the cluster a site profile.</source>
        <translation>请在 GPU 上测试，或为集群指定站点配置。</translation>
    </message>
    <message>
        <source>This PyTorch is built for CPUs only, and cannot use the GPUs here: %1.</source>
        <translation>此 PyTorch 仅为 CPU 构建，无法使用这里的 GPU：%1。</translation>
    </message>
    <message>
        <source>This PyTorch is built for %1 GPUs, and cannot use those here: %2.</source>
        <translation>此 PyTorch 是为 %1 GPU 构建的，无法使用这里的 GPU：%2。</translation>
    </message>
    <message>
        <source>This PyTorch has no code for %1.</source>
        <translation>此 PyTorch 没有适用于 %1 的代码。</translation>
    </message>
    <message>
        <source>%1 works on NVIDIA GPUs only.</source>
        <translation>%1 只能在 NVIDIA GPU 上使用。</translation>
    </message>
    <message>
        <source>%1 was compiled for CUDA, and will not load with ROCm.</source>
        <translation>%1 是为 CUDA 编译的，在 ROCm 下无法加载。</translation>
    </message>
    <message>
        <source>It is installed in %1</source>
        <translation>它安装在 %1</translation>
    </message>
    <message>
        <source>%1 links to CUDA&apos;s libraries</source>
        <translation>%1 链接了 CUDA 的库</translation>
    </message>
    <message>
        <source>Remove it, and install its ROCm counterpart if there is one.</source>
        <translation>将其移除；如果有对应的 ROCm 版，请改装该版本。</translation>
    </message>
    <message>
        <source>Remove it, and build it again with ROCm&apos;s PyTorch, which translates CUDA to HIP. If its setup.py insists on CUDA, let torch.version.hip count too.</source>
        <translation>将其移除，再用 ROCm 版 PyTorch 重新构建，后者会把 CUDA 转换为 HIP。如果其 setup.py 强制要求 CUDA，请让它也接受 torch.version.hip。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 does not start.</source>
        <translation>此 venv 的 python3 无法启动。</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 ignores the venv, so packages go elsewhere.</source>
        <translation>此 venv 的 python3 忽略了该 venv，因此软件包会装到别处。</translation>
    </message>
    <message>
        <source>This venv was made for Python %1, but its python3 is %2.</source>
        <translation>此 venv 是为 Python %1 创建的，但其 python3 是 %2。</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the loaded module&apos;s.</source>
        <translation>此 venv 的 python3 不是已加载模块中的那个。</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the container&apos;s.</source>
        <translation>此 venv 的 python3 不是容器中的那个。</translation>
    </message>
    <message>
        <source>Repair the Python of %1</source>
        <translation>修复 %1 的 Python</translation>
    </message>
    <message>
        <source>The venv gets its old links and pyvenv.cfg back.</source>
        <translation>venv 将恢复原来的链接和 pyvenv.cfg。</translation>
    </message>
    <message>
        <source>Point the scripts in %1 at %2</source>
        <translation>将 %1 中的脚本指向 %2</translation>
    </message>
    <message>
        <source>The scripts are put back as they were.</source>
        <translation>这些脚本将恢复原样。</translation>
    </message>
    <message>
        <source>Scripts of this environment start another Python: %1.</source>
        <translation>此环境中的脚本会启动另一个 Python：%1。</translation>
    </message>
    <message>
        <source>Make their first lines name this environment&apos;s Python.</source>
        <translation>将它们的首行改为此环境的 Python。</translation>
    </message>
    <message>
        <source>Correct the activate scripts of %1</source>
        <translation>更正 %1 的 activate 脚本</translation>
    </message>
    <message>
        <source>This venv was moved or copied, and activating it leads to the old place.</source>
        <translation>此 venv 被移动或复制过，激活后会指向原来的位置。</translation>
    </message>
    <message>
        <source>Put the new place in its activate scripts.</source>
        <translation>将新位置写入其 activate 脚本。</translation>
    </message>
    <message>
        <source>Move it to a path without spaces or quotes, and examine it again.</source>
        <translation>请将其移到不含空格和引号的路径，再重新诊断。</translation>
    </message>
    <message>
        <source>%1 names a Python that does not exist.</source>
        <translation>%1 指定的 Python 不存在。</translation>
    </message>
    <message>
        <source>%1 starts a Python that lacks its package, %2.</source>
        <translation>%1 启动的 Python 缺少其软件包 %2。</translation>
    </message>
    <message>
        <source>Make its first line name %1, which has the package.</source>
        <translation>将其首行改为装有该软件包的 %1。</translation>
    </message>
    <message>
        <source>Examine the environment that it belongs to, or else remove it.</source>
        <translation>请诊断它所属的环境，或将其移除。</translation>
    </message>
    <message>
        <source>The script is put back.</source>
        <translation>该脚本将被恢复。</translation>
    </message>
    <message>
        <source>A module could not be loaded.</source>
        <translation>某个模块无法加载。</translation>
    </message>
    <message>
        <source>Look it up in the list of modules. Some need another one loaded first.</source>
        <translation>请在模块列表中查找它。有些模块需要先加载其他模块。</translation>
    </message>
    <message>
        <source>The container did not start.</source>
        <translation>容器未能启动。</translation>
    </message>
    <message>
        <source>Check the image&apos;s path, and choose the module that provides %1.</source>
        <translation>请检查镜像路径，并选择提供 %1 的模块。</translation>
    </message>
    <message>
        <source>The container cannot see this environment.</source>
        <translation>容器中看不到此环境。</translation>
    </message>
    <message>
        <source>%1 exists outside the container only.</source>
        <translation>%1 只存在于容器之外。</translation>
    </message>
    <message>
        <source>Show %1 in containers</source>
        <translation>让 %1 在容器中可见</translation>
    </message>
    <message>
        <source>It holds neither pyvenv.cfg nor conda-meta.</source>
        <translation>其中既没有 pyvenv.cfg，也没有 conda-meta。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>Choose the folder that holds bin/activate, or make a new environment.</source>
        <translation>请选择包含 bin/activate 的文件夹，或新建环境。</translation>
    </message>
    <message>
        <source>No python3 starts here, so its packages were not examined.</source>
        <translation>这里没有可启动的 python3，因此未诊断其软件包。</translation>
    </message>
    <message>
        <source>Choose a module, a container or an environment that has Python 3.6 or later.</source>
        <translation>请选择带有 Python 3.6 或更高版本的模块、容器或环境。</translation>
    </message>
    <message>
        <source>On the PATH: %1, Python %2</source>
        <translation>PATH 中：%1，Python %2</translation>
    </message>
    <message>
        <source>Make it start %1.</source>
        <translation>让它启动 %1。</translation>
    </message>
    <message>
        <source>If it was made with a module or in a container, choose that first.</source>
        <translation>如果它是用模块或在容器中创建的，请先选择该模块或容器。</translation>
    </message>
    <message>
        <source>Its packages need Python %1. Choose the module or container that it was made with, or make a new environment.</source>
        <translation>其软件包需要 Python %1。请选择创建它时所用的模块或容器，或新建环境。</translation>
    </message>
    <message>
        <source>Name what the image is made from.</source>
        <translation>请指定镜像的来源。</translation>
    </message>
    <message>
        <source>That is a URI such as docker://rocm/pytorch:latest, or the full path of a definition file.</source>
        <translation>可以是 docker://rocm/pytorch:latest 这样的 URI，或定义文件的完整路径。</translation>
    </message>
    <message>
        <source>Name the image&apos;s file, and a folder to work in.</source>
        <translation>请指定镜像文件和工作文件夹。</translation>
    </message>
    <message>
        <source>Make the image %1</source>
        <translation>创建镜像 %1</translation>
    </message>
    <message>
        <source>The free space in %1 is unknown.</source>
        <translation>%1 的可用空间未知。</translation>
    </message>
    <message>
        <source>%1 has %2 free, and about %3 is needed.</source>
        <translation>%1 的可用空间为 %2，大约需要 %3。</translation>
    </message>
    <message>
        <source>%1 is %2% full.</source>
        <translation>%1 的空间已用 %2%。</translation>
    </message>
    <message>
        <source>%1 holds %2% of the files allowed.</source>
        <translation>%1 的文件数已达上限的 %2%。</translation>
    </message>
    <message>
        <source>%1 of %2, on the whole of %3</source>
        <translation>整个 %3 上已用 %1，共 %2</translation>
    </message>
    <message>
        <source>%1 of your %2, on %3</source>
        <translation>%3 上已用 %1，您的配额为 %2</translation>
    </message>
    <message>
        <source>See what uses it, then move or delete that.</source>
        <translation>查看占用情况，然后移动或删除相应内容。</translation>
    </message>
    <message>
        <source>That folder is in your home folder too.</source>
        <translation>该文件夹也在您的主文件夹中。</translation>
    </message>
    <message>
        <source>Choose one in project or scratch space.</source>
        <translation>请选择项目空间或 scratch 空间中的文件夹。</translation>
    </message>
    <message>
        <source>Files there are purged, and %1 holds programs and tokens.</source>
        <translation>那里的文件会被清理，而 %1 中有程序和令牌。</translation>
    </message>
    <message>
        <source>Choose a folder in project space.</source>
        <translation>请选择项目空间中的文件夹。</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 移到 %2</translation>
    </message>
    <message>
        <source>The original, %1.before-move. Until then it still counts against your quota.</source>
        <translation>原始副本 %1.before-move。删除前它仍占用您的配额。</translation>
    </message>
    <message>
        <source>The size of %1 is unknown.</source>
        <translation>%1 的大小未知。</translation>
    </message>
    <message>
        <source>Measuring %1 took too long.</source>
        <translation>统计 %1 耗时过长。</translation>
    </message>
    <message>
        <source>%1: %2 in %3 files</source>
        <translation>%1：%3 个文件，共 %2</translation>
    </message>
    <message>
        <source>Copy it elsewhere, compare the copy, and leave a link. The original stays until you delete it.</source>
        <translation>将其复制到别处，核对副本，并留下链接。原始副本会保留到您删除为止。</translation>
    </message>
    <message>
        <source>Move it into</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>The link for %1 leads nowhere, so nothing can be saved there.</source>
        <translation>%1 的链接已失效，无法在其中保存任何内容。</translation>
    </message>
    <message>
        <source>The folder may have been purged. Make it again, empty.</source>
        <translation>该文件夹可能已被清理。请重新创建一个空文件夹。</translation>
    </message>
    <message>
        <source>Make %1 again</source>
        <translation>重新创建 %1</translation>
    </message>
    <message>
        <source>The folder is removed if it is still empty.</source>
        <translation>如果该文件夹仍为空，将被移除。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name.</source>
        <translation>“%1”不能用作名称。</translation>
    </message>
    <message>
        <source>Choose one without a slash.</source>
        <translation>请使用不含斜杠的名称。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>部分内容无法删除。</translation>
    </message>
    <message>
        <source>A folder has this file&apos;s name.</source>
        <translation>有文件夹与此文件同名。</translation>
    </message>
    <message>
        <source>Its name would lead out of the folder.</source>
        <translation>其名称会指向文件夹之外。</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>它是指向文件夹的链接。</translation>
    </message>
    <message>
        <source>It is a broken link.</source>
        <translation>它是失效的链接。</translation>
    </message>
    <message>
        <source>There are more than %L1 files.</source>
        <translation>文件超过 %L1 个。</translation>
    </message>
    <message>
        <source>Pack them with tar first.</source>
        <translation>请先用 tar 打包。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>On this computer: %1.</source>
        <translation>在本机上：%1。</translation>
    </message>
    <message>
        <source>%1 could not be measured.</source>
        <translation>无法统计 %1。</translation>
    </message>
    <message>
        <source>The job&apos;s GPUs cannot be told from the others on the node.</source>
        <translation>无法区分作业的 GPU 与节点上的其他 GPU。</translation>
    </message>
    <message>
        <source>The tool lists %1, the job holds %2, and Slurm&apos;s numbers for them do not fit the tool&apos;s.</source>
        <translation>工具列出 %1 个，作业占有 %2 个，而 Slurm 的编号与工具的编号对不上。</translation>
    </message>
    <message>
        <source>No GPU tool was found: no nvidia-smi, rocm-smi or amd-smi.</source>
        <translation>未找到 GPU 工具：没有 nvidia-smi、rocm-smi 或 amd-smi。</translation>
    </message>
    <message>
        <source>If a module provides one, edit the cluster and add a set-up command such as “module load rocm”.</source>
        <translation>如果有模块提供此类工具，请编辑集群并添加初始化命令，例如“module load rocm”。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 未及时响应。</translation>
    </message>
    <message>
        <source>A GPU or its driver may be stuck. See whether the job&apos;s log still grows.</source>
        <translation>GPU 或其驱动可能已卡住。请查看作业日志是否仍在增长。</translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation>%1 的输出超过了 %2。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Mean utilisation %1, peak memory %2, over %3 sampled</source>
        <translation>平均利用率 %1，显存峰值 %2，采样时长 %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 (replayed)</source>
        <translation>%1（回放）</translation>
    </message>
    <message>
        <source>%1 lists no GPU.</source>
        <translation>%1 未列出任何 GPU。</translation>
    </message>
    <message>
        <source>The driver may be missing or stuck. If the job cannot use its GPUs either, tell the site.</source>
        <translation>驱动可能缺失或已卡住。如果作业也无法使用 GPU，请告知站点。</translation>
    </message>
    <message>
        <source>The GPU has been idle for %1</source>
        <translation>GPU 已闲置 %1</translation>
    </message>
    <message>
        <source>All %1 GPUs have been idle for %2</source>
        <translation>全部 %1 个 GPU 已闲置 %2</translation>
    </message>
    <message>
        <source>1 of %1 GPUs has been idle for %2</source>
        <translation>%1 个 GPU 中有 1 个已闲置 %2</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs have been idle for %3</source>
        <translation>%2 个 GPU 中有 %1 个已闲置 %3</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Queue not readable</source>
        <translation>无法读取队列</translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation>正在读取队列…</translation>
    </message>
    <message>
        <source>%1 running, %2 waiting</source>
        <translation>%1 个运行中，%2 个等待中</translation>
    </message>
    <message>
        <source>No active jobs</source>
        <translation>没有活动作业</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Reconnecting in %1</source>
        <translation>%1后重新连接</translation>
    </message>
    <message>
        <source>Click to log in</source>
        <translation>点击登录</translation>
    </message>
    <message>
        <source>Login failed</source>
        <translation>登录失败</translation>
    </message>
    <message>
        <source>Logged out</source>
        <translation>已退出登录</translation>
    </message>
    <message>
        <source>There is no cluster yet</source>
        <translation>还没有集群</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 未连接</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>%1: showing data from %2</source>
        <translation>%1：显示的是 %2 的数据</translation>
    </message>
    <message>
        <source>%1: showing remembered jobs</source>
        <translation>%1：显示的是已记录的作业</translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>更新于 %1</translation>
    </message>
    <message>
        <source>Is this really %1?</source>
        <translation>这确实是 %1 吗？</translation>
    </message>
    <message>
        <source>Log in as %1</source>
        <translation>以 %1 身份登录</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>信任并连接</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>%1 已开始</translation>
    </message>
    <message>
        <source>Part of %1 failed</source>
        <translation>%1 部分失败</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1 已完成</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>%1 已取消</translation>
    </message>
    <message>
        <source>%1 ended</source>
        <translation>%1 已结束</translation>
    </message>
    <message>
        <source>Job %1 on %2 is still running.</source>
        <translation>%2 上的作业 %1 仍在运行。</translation>
    </message>
    <message>
        <source>The cluster that holds this file has been removed.</source>
        <translation>此文件所在的集群已被移除。</translation>
    </message>
    <message>
        <source>Save it somewhere else.</source>
        <translation>请保存到其他位置。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 已更改。</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>It asks for no GPU.</source>
        <translation>它未申请 GPU。</translation>
    </message>
    <message>
        <source>It asks for up to 1 GPU-hour.</source>
        <translation>它最多申请 1 GPU 小时。</translation>
    </message>
    <message>
        <source>It asks for up to %1 GPU-hours.</source>
        <translation>它最多申请 %1 GPU 小时。</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>新建环境</translation>
    </message>
    <message>
        <source>Jupyter kernel</source>
        <translation>Jupyter 内核</translation>
    </message>
    <message>
        <source>Any Jupyter of yours on this cluster will offer this environment. ipykernel is installed into it if it is missing.</source>
        <translation>您在此集群上的所有 Jupyter 都将提供此环境。如果其中没有 ipykernel，将会安装。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>注册</translation>
    </message>
    <message>
        <source>New image</source>
        <translation>新建镜像</translation>
    </message>
    <message>
        <source>A ROCm image can reach 17 GB and take an hour. It goes on if you close Outrigger.</source>
        <translation>ROCm 镜像可达 17 GB，耗时可达一小时。关闭 Outrigger 后仍会继续。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>未发现故障</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>env</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>A check is under way</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation>您的作业在此屡次失败</translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>%2 上的作业 %1</translation>
    </message>
    <message>
        <source>%1 has idle GPUs</source>
        <translation>%1 有闲置的 GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>切片 %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown: the job was too short to tell</source>
        <translation>未知：作业太短，无法判断</translation>
    </message>
    <message>
        <source>%1 of %2 busy on average</source>
        <translation>%2 个中平均 %1 个繁忙</translation>
    </message>
    <message>
        <source>%1 of %2 on one node, at most</source>
        <translation>单节点峰值 %1，共 %2</translation>
    </message>
    <message>
        <source>The job had no GPU</source>
        <translation>作业没有 GPU</translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation>利用率 %1%</translation>
    </message>
    <message>
        <source>%1 of GPU memory</source>
        <translation>显存 %1</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 小时</translation>
    </message>
    <message>
        <source>%1 (%2 on %3): %4</source>
        <translation>%1（%3 上的 %2）：%4</translation>
    </message>
    <message>
        <source>the whole array, with %1</source>
        <translation>整个作业数组，其中 %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel this job?</source>
        <translation>取消此作业？</translation>
    </message>
    <message numerus="yes">
        <source>Cancel these %n jobs?</source>
        <translation>
            <numerusform>取消这 %n 个作业？</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>取消作业</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %n jobs</source>
        <translation>
            <numerusform>取消 %n 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>Requeue this job?</source>
        <translation>将此作业重新排队？</translation>
    </message>
    <message numerus="yes">
        <source>Requeue these %n jobs?</source>
        <translation>
            <numerusform>将这 %n 个作业重新排队？</numerusform>
        </translation>
    </message>
    <message>
        <source>A requeued job stops, waits again and starts from the beginning. Its log may be overwritten.</source>
        <translation>重新排队的作业会停止、再次等待并从头运行。其日志可能被覆盖。</translation>
    </message>
    <message>
        <source>Requeue</source>
        <translation>重新排队</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n 个部分</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>尚无</translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation>信号 %1</translation>
    </message>
    <message>
        <source>The terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>提交时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>退出码</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依赖于</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation>开始时间未知</translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation>约 %1 开始</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>Never started</source>
        <translation>从未开始</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm 状态：%1</translation>
    </message>
    <message>
        <source>Slurm&apos;s reason: %1</source>
        <translation>Slurm 给出的原因：%1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>MIOpen cannot write its database here</source>
        <translation>MIOpen 在此无法写入数据库</translation>
    </message>
    <message>
        <source>The temporary folder cannot be written</source>
        <translation>临时文件夹不可写</translation>
    </message>
    <message>
        <source>The temporary folder is short of space</source>
        <translation>临时文件夹空间不足</translation>
    </message>
    <message>
        <source>Give your jobs a folder of their own, and tell the cluster&apos;s support.</source>
        <translation>请为作业指定专用文件夹，并告知集群的技术支持。</translation>
    </message>
    <message>
        <source>Two visibility variables hide GPUs</source>
        <translation>两个可见性变量隐藏了 GPU</translation>
    </message>
    <message>
        <source>ROCm applies one after the other. Keep only ROCR_VISIBLE_DEVICES.</source>
        <translation>ROCm 会依次应用它们。请只保留 ROCR_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>An empty variable hides the GPUs</source>
        <translation>一个空变量隐藏了 GPU</translation>
    </message>
    <message>
        <source>Remove it from your shell&apos;s start-up files, then check again.</source>
        <translation>请将其从 shell 启动文件中移除，然后重新检查。</translation>
    </message>
    <message>
        <source>You cannot open the GPU driver here</source>
        <translation>您在此无法打开 GPU 驱动</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s support can change that.</source>
        <translation>只有集群的技术支持才能解决。</translation>
    </message>
    <message>
        <source>That points to software, not to the node. Try another version of ROCm, CUDA or PyTorch.</source>
        <translation>这指向软件问题，而非节点问题。请尝试其他版本的 ROCm、CUDA 或 PyTorch。</translation>
    </message>
    <message>
        <source>Check again with a set-up command such as “module load rocm”.</source>
        <translation>请加上“module load rocm”之类的初始化命令后重新检查。</translation>
    </message>
    <message>
        <source>The Python check could not run</source>
        <translation>Python 检查无法运行</translation>
    </message>
    <message>
        <source>The GPU check could not run</source>
        <translation>GPU 检查无法运行</translation>
    </message>
    <message>
        <source>PyTorch gives wrong results for some shapes</source>
        <translation>PyTorch 对某些形状给出错误结果</translation>
    </message>
    <message>
        <source>If another node does the same, it is the software: try a newer PyTorch, or run such layers in fp32.</source>
        <translation>如果其他节点也是如此，则是软件问题：请尝试较新的 PyTorch，或用 fp32 运行这些层。</translation>
    </message>
    <message>
        <source>TensorFlow cannot use the GPUs</source>
        <translation>TensorFlow 无法使用 GPU</translation>
    </message>
    <message>
        <source>Install a build of it for this kind of GPU.</source>
        <translation>请安装适用于此类 GPU 的版本。</translation>
    </message>
    <message>
        <source>One compute unit gives wrong results</source>
        <translation>一个计算单元给出错误结果</translation>
    </message>
    <message numerus="yes">
        <source>%n compute units give wrong results</source>
        <translation>
            <numerusform>%n 个计算单元给出错误结果</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory holds wrong data</source>
        <translation>显存中的数据有误</translation>
    </message>
    <message>
        <source>Results were wrong once</source>
        <translation>结果出错过一次</translation>
    </message>
    <message>
        <source>A check hung</source>
        <translation>某项检查挂起</translation>
    </message>
    <message>
        <source>A check crashed</source>
        <translation>某项检查崩溃</translation>
    </message>
    <message>
        <source>The driver gave an error</source>
        <translation>驱动报错</translation>
    </message>
    <message>
        <source>Copies to another GPU go wrong</source>
        <translation>向另一个 GPU 复制数据时出错</translation>
    </message>
    <message>
        <source>Memory had an error that ECC could not correct</source>
        <translation>显存出现 ECC 无法纠正的错误</translation>
    </message>
    <message>
        <source>ECC corrected memory errors</source>
        <translation>ECC 纠正了显存错误</translation>
    </message>
    <message>
        <source>Memory had uncorrected errors earlier</source>
        <translation>显存此前出现过未纠正的错误</translation>
    </message>
    <message>
        <source>Far slower than identical GPUs</source>
        <translation>远慢于同型号 GPU</translation>
    </message>
    <message>
        <source>GPUs are missing</source>
        <translation>有 GPU 缺失</translation>
    </message>
    <message>
        <source>%1 belongs to %2, with mode %3.</source>
        <translation>%1 属于 %2，权限为 %3。</translation>
    </message>
    <message>
        <source>Another GPU passed the same checks.</source>
        <translation>另一个 GPU 通过了相同的检查。</translation>
    </message>
    <message numerus="yes">
        <source>%n other GPUs passed the same checks.</source>
        <translation>
            <numerusform>另外 %n 个 GPU 通过了相同的检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>1 wrong value</source>
        <translation>1 个错误值</translation>
    </message>
    <message>
        <source>%1 wrong values</source>
        <translation>%1 个错误值</translation>
    </message>
    <message>
        <source>The check did not finish</source>
        <translation>检查未完成</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>算术</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>GPU %1 of the job</source>
        <translation>作业的 GPU %1</translation>
    </message>
    <message>
        <source>Environment only</source>
        <translation>仅环境</translation>
    </message>
    <message>
        <source>%1 of %2 emulated GPUs checked</source>
        <translation>已检查 %1/%2 个模拟 GPU</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs checked</source>
        <translation>已检查 %1/%2 个 GPU</translation>
    </message>
    <message>
        <source>The host list is longer than %1.</source>
        <translation>主机列表的长度超过 %1。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>avoided</source>
        <translation>已规避</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs free</source>
        <translation>%1/%2 个 GPU 空闲</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>限时 %1</translation>
    </message>
    <message>
        <source>Your environment is broken here</source>
        <translation>您的环境在此无法正常使用</translation>
    </message>
    <message>
        <source>The last check was incomplete</source>
        <translation>上次检查不完整</translation>
    </message>
    <message>
        <source>No fault found in your environment; no GPU checked</source>
        <translation>您的环境中未发现故障；未检查 GPU</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>已检查 %1/%2</translation>
    </message>
    <message>
        <source>%1; %2 (emulated)</source>
        <translation>%1；%2（模拟）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1, not responding</source>
        <translation>%1，无响应</translation>
    </message>
    <message>
        <source>Unavailable (%1)</source>
        <translation>不可用（%1）</translation>
    </message>
    <message>
        <source>Unavailable (%1): %2</source>
        <translation>不可用（%1）：%2</translation>
    </message>
    <message>
        <source>%1 yours</source>
        <translation>您占用 %1 个</translation>
    </message>
    <message>
        <source>no CPU left</source>
        <translation>没有剩余 CPU</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1/%2 个 %3</translation>
    </message>
    <message>
        <source>no GPUs</source>
        <translation>没有 GPU</translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1).</source>
        <translation>Slurm 不会在那里启动作业（%1）。</translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1: %2).</source>
        <translation>Slurm 不会在那里启动作业（%1：%2）。</translation>
    </message>
    <message>
        <source>None of your partitions has it.</source>
        <translation>它不在您的任何分区中。</translation>
    </message>
    <message>
        <source>It is not in the partition %1.</source>
        <translation>它不在分区 %1 中。</translation>
    </message>
    <message>
        <source>No GPU is free there.</source>
        <translation>那里没有空闲的 GPU。</translation>
    </message>
    <message>
        <source>The partition %1 is not up.</source>
        <translation>分区 %1 未启用。</translation>
    </message>
    <message>
        <source>At worst %1 GPU-hours: 1 job of up to %2.</source>
        <translation>最坏情况下 %1 GPU 小时：1 个作业，最长 %2。</translation>
    </message>
    <message numerus="yes">
        <source>At worst %1 GPU-hours: %n jobs of up to %2.</source>
        <translation>
            <numerusform>最坏情况下 %1 GPU 小时：%n 个作业，每个最长 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Account: %1.</source>
        <translation>账户：%1。</translation>
    </message>
    <message>
        <source>Whole nodes are billed in %1.</source>
        <translation>%1 按整个节点计费。</translation>
    </message>
    <message>
        <source>Only your environment is checked, and no GPU.</source>
        <translation>只检查您的环境，不检查 GPU。</translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on %1.</source>
        <translation>Slurm 未列出 %1 上的任何 GPU。</translation>
    </message>
    <message>
        <source>A shape is BATCH,IN,OUT, such as 8,768,3072.</source>
        <translation>形状的格式为 BATCH,IN,OUT，例如 8,768,3072。</translation>
    </message>
    <message>
        <source>A job that cannot start within %1 is dropped.</source>
        <translation>无法在 %1内开始的作业将被丢弃。</translation>
    </message>
    <message>
        <source>Must wait for other jobs: %1.</source>
        <translation>需等待其他作业：%1。</translation>
    </message>
    <message>
        <source>Your limits allow %1 in the queue at a time.</source>
        <translation>您的限制允许队列中同时有 %1 个。</translation>
    </message>
    <message>
        <source>The queue holds at most %1 at a time.</source>
        <translation>队列中同时最多有 %1 个。</translation>
    </message>
    <message>
        <source>Left out, as they are unknown or cannot run the check: %1</source>
        <translation>以下节点未知或无法运行检查，已略过：%1</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>已略过：%1。%2</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>集群没有分区“%1”。</translation>
    </message>
    <message>
        <source>The cluster has no such node.</source>
        <translation>集群没有该节点。</translation>
    </message>
    <message>
        <source>The probe could not be written to %1.</source>
        <translation>无法将探针写入 %1。</translation>
    </message>
    <message>
        <source>The job ended during this check.</source>
        <translation>作业在此项检查期间结束。</translation>
    </message>
    <message>
        <source>The site profile has no command for the allocation.</source>
        <translation>站点配置中没有查询机时额度的命令。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>Check allocationCommand in the site profile.</source>
        <translation>请检查站点配置中的 allocationCommand。</translation>
    </message>
    <message>
        <source>This is %1 as it is now. It may have changed since the job was submitted.</source>
        <translation>这是 %1 当前的内容，作业提交后它可能已被更改。</translation>
    </message>
    <message>
        <source>Log in, and try again.</source>
        <translation>请登录后重试。</translation>
    </message>
    <message>
        <source>Slurm has forgotten it, and its file is gone or unknown. Write it anew in the editor.</source>
        <translation>Slurm 已不再保留它，其文件也已不存在或位置未知。请在编辑器中重新编写。</translation>
    </message>
    <message>
        <source>Slurm has not kept the command line. The options are only those that the job&apos;s record shows.</source>
        <translation>Slurm 未保留命令行。这里只有作业记录中显示的选项。</translation>
    </message>
    <message>
        <source>The script&apos;s arguments are unknown, if it had any.</source>
        <translation>脚本的参数（如果有）未知。</translation>
    </message>
    <message>
        <source>Slurm keeps the command line without its quotes. Check words that held spaces.</source>
        <translation>Slurm 保留的命令行不含引号。请检查原本含空格的词。</translation>
    </message>
    <message>
        <source>Variables, modules and environments of the shell that submitted it are unknown. The job gets those of a fresh login.</source>
        <translation>提交它的 shell 中的变量、模块和环境未知。作业将使用全新登录时的设置。</translation>
    </message>
    <message>
        <source>Job %1 was interactive, so it has no script.</source>
        <translation>作业 %1 是交互式作业，没有脚本。</translation>
    </message>
    <message>
        <source>%1 is left out, since it was meant for the first run.</source>
        <translation>已略去 %1，因为它只适用于首次运行。</translation>
    </message>
    <message>
        <source>The script reads %1, which will count only these tasks.</source>
        <translation>脚本会读取 %1，而它将只计入这些任务。</translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation>1 个 CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n CPUs</source>
        <translation>
            <numerusform>%n 个 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on each node</source>
        <translation>每个节点 %1</translation>
    </message>
    <message>
        <source>It may have been moved or purged, or its folder did not exist when the job started.</source>
        <translation>它可能已被移动或清理，或作业启动时其文件夹不存在。</translation>
    </message>
    <message>
        <source>The job writes to %1, which keeps nothing to read.</source>
        <translation>作业写入的是 %1，其中不会留下可读取的内容。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>请检查其权限。</translation>
    </message>
    <message>
        <source>Jupyter does not answer.</source>
        <translation>Jupyter 没有响应。</translation>
    </message>
    <message>
        <source>It may be busy or still starting.</source>
        <translation>它可能正忙或仍在启动。</translation>
    </message>
    <message>
        <source>This notebook&apos;s settings cannot be read.</source>
        <translation>无法读取此笔记本的设置。</translation>
    </message>
    <message>
        <source>Make the choice again, and save it over the preset.</source>
        <translation>请重新选择，并保存以覆盖该预设。</translation>
    </message>
    <message>
        <source>The notebook was not started: %1 cannot be written.</source>
        <translation>笔记本未启动：无法写入 %1。</translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <translation>打开 Jupyter</translation>
    </message>
    <message>
        <source>Could not write the page that opens Jupyter, in %1.</source>
        <translation>无法在 %1 中写入用于打开 Jupyter 的页面。</translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into your browser.</source>
        <translation>请使用“复制 URL”，再粘贴到浏览器中。</translation>
    </message>
    <message>
        <source>Jupyter has ended.</source>
        <translation>Jupyter 已结束。</translation>
    </message>
    <message>
        <source>The log of job %1 shows no running Jupyter.</source>
        <translation>作业 %1 的日志中没有显示正在运行的 Jupyter。</translation>
    </message>
    <message>
        <source>If it is still starting, wait. If its output goes elsewhere, forward its port instead.</source>
        <translation>如果它仍在启动，请稍候。如果它输出到别处，请改为转发其端口。</translation>
    </message>
    <message>
        <source>The Jupyter in job %1 uses HTTPS.</source>
        <translation>作业 %1 中的 Jupyter 使用 HTTPS。</translation>
    </message>
    <message>
        <source>Forward its port, %1, instead.</source>
        <translation>请改为转发其端口 %1。</translation>
    </message>
    <message>
        <source>Job %1 has no log in which to find Jupyter.</source>
        <translation>作业 %1 没有可用于查找 Jupyter 的日志。</translation>
    </message>
    <message>
        <source>Forward Jupyter&apos;s port instead.</source>
        <translation>请改为转发 Jupyter 的端口。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 个任务</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>%1/%2 空闲</translation>
    </message>
    <message>
        <source>any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation>此处：%1。</translation>
    </message>
    <message>
        <source>%1, the most allowed</source>
        <translation>%1，允许的上限</translation>
    </message>
    <message>
        <source>an example: put your own account here</source>
        <translation>示例：请在此填入您自己的账户</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>This cluster has no partition “%1”.</source>
        <translation>此集群没有分区“%1”。</translation>
    </message>
    <message>
        <source>This cluster has no default partition. Name one.</source>
        <translation>此集群没有默认分区，请指定一个。</translation>
    </message>
    <message>
        <source>You have no account “%1” here.</source>
        <translation>您在这里没有账户“%1”。</translation>
    </message>
    <message>
        <source>This account may not use the QOS “%1”.</source>
        <translation>此账户无权使用 QOS“%1”。</translation>
    </message>
    <message>
        <source>This cluster has no QOS “%1”.</source>
        <translation>此集群没有 QOS“%1”。</translation>
    </message>
    <message>
        <source>The partition %1 is %2, and starts no new job.</source>
        <translation>分区 %1 处于 %2 状态，不会启动新作业。</translation>
    </message>
    <message>
        <source>The partition %1 does not list the account %2.</source>
        <translation>分区 %1 未列出账户 %2。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The partition %1 does not take the QOS %2.</source>
        <translation>分区 %1 不接受 QOS %2。</translation>
    </message>
    <message>
        <source>The highest array index on this cluster is %1.</source>
        <translation>此集群上作业数组的最大索引为 %1。</translation>
    </message>
    <message>
        <source>No partition has %1, and sbatch refuses a node that it does not know.</source>
        <translation>没有分区包含 %1，而 sbatch 会拒绝它不识别的节点。</translation>
    </message>
    <message>
        <source>The job may wait for ever.</source>
        <translation>作业可能会一直等待。</translation>
    </message>
    <message>
        <source>The partition %1 allows at most %2.</source>
        <translation>分区 %1 最多允许 %2。</translation>
    </message>
    <message>
        <source>The partition %1 allows a node count of at most %2.</source>
        <translation>分区 %1 最多允许 %2 个节点。</translation>
    </message>
    <message>
        <source>The QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>The account %1</source>
        <translation>账户 %1</translation>
    </message>
    <message>
        <source>%1 allows at most %2.</source>
        <translation>%1 最多允许 %2。</translation>
    </message>
    <message>
        <source>%1 allows a GPU count of at most %2.</source>
        <translation>%1 最多允许 %2 个 GPU。</translation>
    </message>
    <message>
        <source>%1 allows a node count of at most %2.</source>
        <translation>%1 最多允许 %2 个节点。</translation>
    </message>
    <message>
        <source>%1 allows a CPU count of at most %2.</source>
        <translation>%1 最多允许 %2 个 CPU。</translation>
    </message>
    <message>
        <source>Use the partition %1</source>
        <translation>使用分区 %1</translation>
    </message>
    <message>
        <source>The partition %1 has no GPUs.</source>
        <translation>分区 %1 没有 GPU。</translation>
    </message>
    <message>
        <source>The partition %1 has no GPU of type “%2”.</source>
        <translation>分区 %1 没有“%2”类型的 GPU。</translation>
    </message>
    <message>
        <source>This needs %2 GPUs on one node, but those of %1 have at most %3.</source>
        <translation>单个节点需要 %2 个 GPU，但 %1 的节点最多只有 %3 个。</translation>
    </message>
    <message>
        <source>This needs %2 CPUs on one node, but those of %1 have at most %3.</source>
        <translation>单个节点需要 %2 个 CPU，但 %1 的节点最多只有 %3 个。</translation>
    </message>
    <message>
        <source>This needs %2 of memory on one node, but those of %1 have at most %3.</source>
        <translation>单个节点需要 %2 内存，但 %1 的节点最多只有 %3。</translation>
    </message>
    <message>
        <source>The partition %1 has too few nodes that offer all of this at once.</source>
        <translation>分区 %1 中能同时满足这些要求的节点太少。</translation>
    </message>
    <message>
        <source>%1 is for %2 GPUs, but this job gets %3 ones.</source>
        <translation>%1 用于 %2 GPU，但此作业分到的是 %3 GPU。</translation>
    </message>
    <message>
        <source>%1 needs a GPU, but the job asks for none.</source>
        <translation>%1 需要 GPU，但作业未申请。</translation>
    </message>
    <message>
        <source>Ask for one GPU</source>
        <translation>申请一个 GPU</translation>
    </message>
    <message>
        <source>This cluster has no module %1.</source>
        <translation>此集群没有模块 %1。</translation>
    </message>
    <message>
        <source>The cluster lists no module %1, unless an earlier module provides it.</source>
        <translation>集群未列出模块 %1，除非它由前面的模块提供。</translation>
    </message>
    <message>
        <source>“set echo” is for csh. In this shell it only replaces the script&apos;s arguments.</source>
        <translation>“set echo”用于 csh。在此 shell 中，它只会替换脚本的参数。</translation>
    </message>
    <message>
        <source>Convert to Unix line ends</source>
        <translation>转换为 Unix 换行符</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone, so sbatch reads the whole file as one line.</source>
        <translation>各行仅以回车符结尾，因此 sbatch 会把整个文件读作一行。</translation>
    </message>
    <message>
        <source>The file has Windows line ends (CRLF), which sbatch refuses.</source>
        <translation>文件使用了 Windows 换行符（CRLF），sbatch 会拒绝。</translation>
    </message>
    <message>
        <source>The file starts with an invisible byte-order mark (BOM), so sbatch does not see #!.</source>
        <translation>文件以不可见的字节顺序标记（BOM）开头，因此 sbatch 看不到 #!。</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>移除该标记</translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation>脚本为空。</translation>
    </message>
    <message>
        <source>The interpreter&apos;s path lacks its first slash.</source>
        <translation>解释器路径缺少开头的斜杠。</translation>
    </message>
    <message>
        <source>Move the #! line to the top</source>
        <translation>将 #! 行移到最前面</translation>
    </message>
    <message>
        <source>Start with #!</source>
        <translation>以 #! 开头</translation>
    </message>
    <message>
        <source>A batch script must start with #! and its interpreter, such as #!/bin/bash.</source>
        <translation>批处理脚本必须以 #! 和解释器开头，例如 #!/bin/bash。</translation>
    </message>
    <message>
        <source>sbatch ignores this directive, because it stops reading at the first command, on line %1.</source>
        <translation>sbatch 会忽略此指令，因为它读到第一条命令（第 %1 行）就会停止。</translation>
    </message>
    <message>
        <source>Move it above the first command</source>
        <translation>移到第一条命令之前</translation>
    </message>
    <message>
        <source>sbatch ignores a directive that is indented.</source>
        <translation>sbatch 会忽略带缩进的指令。</translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation>移除缩进</translation>
    </message>
    <message>
        <source>sbatch ignores this line, because a directive starts with exactly #SBATCH.</source>
        <translation>sbatch 会忽略此行，因为指令必须严格以 #SBATCH 开头。</translation>
    </message>
    <message>
        <source>This line starts with an invisible character. sbatch takes it for a command, and reads no directive from here on.</source>
        <translation>此行以不可见字符开头。sbatch 会把它当作命令，不再读取此后的指令。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>将其移除</translation>
    </message>
    <message>
        <source>#SLURM is the old spelling of #SBATCH, and sbatch complains of it.</source>
        <translation>#SLURM 是 #SBATCH 的旧写法，sbatch 会对此发出提示。</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>移除空格</translation>
    </message>
    <message>
        <source>Remove the colon</source>
        <translation>移除冒号</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>改为注释</translation>
    </message>
    <message>
        <source>“%1” is neither an option nor an option&apos;s value, so sbatch refuses the script.</source>
        <translation>“%1”既不是选项，也不是选项的值，因此 sbatch 会拒绝该脚本。</translation>
    </message>
    <message>
        <source>%1 is an option of srun, not of sbatch.</source>
        <translation>%1 是 srun 的选项，不是 sbatch 的。</translation>
    </message>
    <message>
        <source>sbatch has no option %1, and refuses it unless this site has added it.</source>
        <translation>sbatch 没有 %1 选项，除非此站点添加了它，否则会被拒绝。</translation>
    </message>
    <message>
        <source>%1 could mean several options: %2.</source>
        <translation>%1 可能指多个选项：%2。</translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation>闭合引号</translation>
    </message>
    <message>
        <source>Remove the quote</source>
        <translation>移除引号</translation>
    </message>
    <message>
        <source>Keep it as a character</source>
        <translation>保留为普通字符</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source># starts a comment even inside a word, so the value is only “%1”.</source>
        <translation># 即使在词中间也会开始注释，因此值只有“%1”。</translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation>给值加上引号</translation>
    </message>
    <message>
        <source>sbatch has no option %1.</source>
        <translation>sbatch 没有 %1 选项。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 不接受值。</translation>
    </message>
    <message>
        <source>sbatch ignores the rest of a line after hetjob or an empty word. Give it a line of its own.</source>
        <translation>sbatch 会忽略一行中 hetjob 或空词之后的内容。请将其另起一行。</translation>
    </message>
    <message>
        <source>A directive cannot continue on the next line. Start each line with #SBATCH.</source>
        <translation>指令不能续行。每行都要以 #SBATCH 开头。</translation>
    </message>
    <message>
        <source>Before Slurm 24.05, a backslash does not keep a space in a value.</source>
        <translation>在 Slurm 24.05 之前，反斜杠不能保留值中的空格。</translation>
    </message>
    <message>
        <source>Use quotes</source>
        <translation>使用引号</translation>
    </message>
    <message>
        <source>sbatch refuses a word that starts with a colon.</source>
        <translation>sbatch 会拒绝以冒号开头的词。</translation>
    </message>
    <message>
        <source>Slurm calls this resource gpu, not %1.</source>
        <translation>Slurm 将此资源称为 gpu，而不是 %1。</translation>
    </message>
    <message>
        <source>This cluster has no resource “%1”. It has: %2.</source>
        <translation>此集群没有资源“%1”。现有资源：%2。</translation>
    </message>
    <message>
        <source>--gpus-per-task needs a task count.</source>
        <translation>--gpus-per-task 需要指定任务数。</translation>
    </message>
    <message>
        <source>Run one task on each node</source>
        <translation>每个节点运行一个任务</translation>
    </message>
    <message>
        <source>--gpus-per-socket needs --sockets-per-node.</source>
        <translation>--gpus-per-socket 需要 --sockets-per-node。</translation>
    </message>
    <message>
        <source>%1 and %2 must both name the GPU type, or neither.</source>
        <translation>%1 和 %2 必须都指定 GPU 类型，或都不指定。</translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation>%1 必须是 %2 的倍数。</translation>
    </message>
    <message>
        <source>%1 is more than %2 gives a whole node.</source>
        <translation>%1 超过了 %2 分给整个节点的数量。</translation>
    </message>
    <message>
        <source>%1 is not %2 times the task count.</source>
        <translation>%1 不等于 %2 乘以任务数。</translation>
    </message>
    <message>
        <source>%1 is not %2 times the node count.</source>
        <translation>%1 不等于 %2 乘以节点数。</translation>
    </message>
    <message>
        <source>%1 must give at least one GPU for each of %2.</source>
        <translation>%1 必须为 %2 中的每个节点至少提供一个 GPU。</translation>
    </message>
    <message>
        <source>Slurm refuses “%1” for %2. A valid one is %3.</source>
        <translation>Slurm 不接受“%1”作为 %2 的值。有效值如 %3。</translation>
    </message>
    <message>
        <source>“%1” is not a time that sbatch reads. Write HH:MM:SS, D-HH:MM:SS, or minutes.</source>
        <translation>“%1”不是 sbatch 能识别的时间。请写成 HH:MM:SS、D-HH:MM:SS 或分钟数。</translation>
    </message>
    <message>
        <source>“%1” is not a size that sbatch reads. Write a whole number with K, M, G or T.</source>
        <translation>“%1”不是 sbatch 能识别的大小。请写成整数加 K、M、G 或 T。</translation>
    </message>
    <message>
        <source>%1 needs a whole number above 0, not “%2”.</source>
        <translation>%1 需要大于 0 的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 needs a whole number or a rising range, not “%2”.</source>
        <translation>%1 需要整数或递增的范围，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 has an empty value.</source>
        <translation>%1 的值为空。</translation>
    </message>
    <message>
        <source>%1 is minutes and seconds, so the job ends after %2.</source>
        <translation>%1 表示分和秒，因此作业会在 %2后结束。</translation>
    </message>
    <message>
        <source>sbatch ignores “%1”, which is no mail event.</source>
        <translation>“%1”不是邮件事件，sbatch 会忽略它。</translation>
    </message>
    <message>
        <source>%1 needs Slurm %2 or later.</source>
        <translation>%1 需要 Slurm %2 或更高版本。</translation>
    </message>
    <message>
        <source>%1 was removed in Slurm %2.</source>
        <translation>%1 已在 Slurm %2 中移除。</translation>
    </message>
    <message>
        <source>This has no effect, because line %1 sets %2 again.</source>
        <translation>此项不起作用，因为第 %1 行再次设置了 %2。</translation>
    </message>
    <message>
        <source>%1 cannot go with %2 on line %3.</source>
        <translation>%1 不能与第 %3 行的 %2 同时使用。</translation>
    </message>
    <message>
        <source>With fewer tasks than nodes, sbatch lowers the node count to %1.</source>
        <translation>任务数少于节点数时，sbatch 会将节点数降为 %1。</translation>
    </message>
    <message>
        <source>No mail is sent without --mail-type.</source>
        <translation>没有 --mail-type 就不会发送邮件。</translation>
    </message>
    <message>
        <source>Mail when it ends or fails</source>
        <translation>结束或失败时发送邮件</translation>
    </message>
    <message>
        <source>A heterogeneous job cannot be an array.</source>
        <translation>异构作业不能是作业数组。</translation>
    </message>
    <message>
        <source>All tasks of the array write to this one file, and overwrite each other.</source>
        <translation>作业数组的所有任务都写入这一个文件，会相互覆盖。</translation>
    </message>
    <message>
        <source>%1 works on sbatch&apos;s command line only.</source>
        <translation>%1 只在 sbatch 的命令行中有效。</translation>
    </message>
    <message>
        <source>This names a folder, but a log must be a file. The job will fail with no output.</source>
        <translation>这里指定的是文件夹，而日志必须是文件。作业将失败且没有输出。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist here. If the cluster lacks it too, Slurm before 23.02 fails the job with no output.</source>
        <translation>文件夹 %1 在这里不存在。如果集群上也没有，23.02 之前的 Slurm 会使作业失败且没有输出。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Slurm will try to create it.</source>
        <translation>文件夹 %1 不存在。Slurm 会尝试创建它。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist, so the job will fail with no output.</source>
        <translation>文件夹 %1 不存在，因此作业将失败且没有输出。</translation>
    </message>
    <message>
        <source>Create the folder</source>
        <translation>创建文件夹</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>%1 expects --%2.</source>
        <translation>%1 要求使用 --%2。</translation>
    </message>
    <message>
        <source>Add --%1=%2</source>
        <translation>添加 --%1=%2</translation>
    </message>
    <message>
        <source>%1 does not want %2 here.</source>
        <translation>%1 要求此处不使用 %2。</translation>
    </message>
    <message>
        <source>%1 does not expect this value for --%2.</source>
        <translation>--%2 的这个值不符合 %1 的要求。</translation>
    </message>
    <message>
        <source>On %1, the account of a GPU job ends in “%2”.</source>
        <translation>在 %1 上，GPU 作业的账户以“%2”结尾。</translation>
    </message>
    <message>
        <source>%1 wants GPUs asked for with --%2.</source>
        <translation>%1 要求用 --%2 申请 GPU。</translation>
    </message>
    <message>
        <source>Use --%1</source>
        <translation>使用 --%1</translation>
    </message>
    <message>
        <source>%1 uses VALET, not modules.</source>
        <translation>%1 使用 VALET，而不是模块。</translation>
    </message>
    <message>
        <source>%1 uses modules, not VALET.</source>
        <translation>%1 使用模块，而不是 VALET。</translation>
    </message>
    <message>
        <source>%1 has no default versions. Name one, as in %2/VERSION.</source>
        <translation>%1 没有默认版本。请指定版本，如 %2/VERSION。</translation>
    </message>
    <message>
        <source>On %1, load %2 before %3.</source>
        <translation>在 %1 上，请先加载 %2 再加载 %3。</translation>
    </message>
    <message>
        <source>Load %1 first</source>
        <translation>先加载 %1</translation>
    </message>
    <message>
        <source>On %1, srun must repeat the nodes, tasks, CPUs and GPUs.</source>
        <translation>在 %1 上，srun 必须再次指定节点、任务、CPU 和 GPU。</translation>
    </message>
    <message>
        <source>sbatch does not expand “%1” in a directive, and uses it as it is written.</source>
        <translation>sbatch 不会展开指令中的“%1”，而是按原样使用。</translation>
    </message>
    <message>
        <source>%1 is a placeholder. Put your own value in its place.</source>
        <translation>%1 是占位符，请替换为您自己的值。</translation>
    </message>
    <message>
        <source>There must be no space beside the = of %1.</source>
        <translation>%1 的 = 两侧不能有空格。</translation>
    </message>
    <message>
        <source>After a short option such as %1, the = becomes part of the value.</source>
        <translation>在 %1 这样的短选项之后，= 会成为值的一部分。</translation>
    </message>
    <message>
        <source>Use a space</source>
        <translation>使用空格</translation>
    </message>
    <message>
        <source>--%1 needs two dashes. With one, sbatch reads it as -%2 followed by “%3”.</source>
        <translation>--%1 需要两个连字符。只有一个时，sbatch 会将其读作 -%2 后跟“%3”。</translation>
    </message>
    <message>
        <source>--%1 needs exactly two dashes.</source>
        <translation>--%1 必须恰好有两个连字符。</translation>
    </message>
    <message>
        <source>This dash is typographic (%1), and not the plain one that sbatch reads.</source>
        <translation>这是排版用的横线（%1），不是 sbatch 能识别的普通连字符。</translation>
    </message>
    <message>
        <source>This quote is typographic (%1), so sbatch takes it for a letter.</source>
        <translation>这是排版用的引号（%1），sbatch 会把它当作字母。</translation>
    </message>
    <message>
        <source>An invisible character (%1) is here, which sbatch takes for a letter.</source>
        <translation>此处有不可见字符（%1），sbatch 会把它当作字母。</translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation>使用普通字符</translation>
    </message>
    <message>
        <source>The file is larger than %1, which is sbatch&apos;s limit.</source>
        <translation>文件大于 sbatch 的上限 %1。</translation>
    </message>
    <message>
        <source>Keep data in files of its own, and let the script read them.</source>
        <translation>请将数据放在单独的文件中，由脚本读取。</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which sbatch cannot read.</source>
        <translation>文件以 UTF-16 保存，sbatch 无法读取。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file is binary, not a script: it holds a NUL byte.</source>
        <translation>该文件含有 NUL 字节，是二进制文件而不是脚本。</translation>
    </message>
    <message>
        <source>To run a program, write a script that calls it.</source>
        <translation>要运行程序，请编写一个调用它的脚本。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Apply ShellCheck&apos;s fix</source>
        <translation>应用 ShellCheck 的修复</translation>
    </message>
    <message>
        <source>ShellCheck was not run, because the script is larger than %1.</source>
        <translation>脚本大于 %1，因此未运行 ShellCheck。</translation>
    </message>
    <message>
        <source>ShellCheck failed.</source>
        <translation>ShellCheck 运行失败。</translation>
    </message>
    <message>
        <source>Each GPU comes with %1 cores and %2 of memory; for more, ask for more GPUs.</source>
        <translation>每个 GPU 配有 %1 个核心和 %2 内存；如需更多，请申请更多 GPU。</translation>
    </message>
    <message>
        <source>A template needs a name.</source>
        <translation>模板需要名称。</translation>
    </message>
    <message>
        <source>There is no site profile “%1”.</source>
        <translation>没有站点配置“%1”。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请从以下各项中选择：%1。</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须为 true 或 false</translation>
    </message>
    <message>
        <source>must be a whole number, 0 or more</source>
        <translation>必须是大于或等于 0 的整数</translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation>必须是用双引号括起的文本</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>必须是用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>必须是用 { } 括起的对象</translation>
    </message>
    <message>
        <source>is not a known field. Known here: %1</source>
        <translation>不是已知字段。此处可用的字段：%1</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <comment>a field, and what is wrong</comment>
        <translation>“%1”%2</translation>
    </message>
    <message>
        <source>must be one line, with no invisible characters</source>
        <translation>必须是单行，且不含不可见字符</translation>
    </message>
    <message>
        <source>must be one word of letters, digits and . + : / @ - _</source>
        <translation>必须是由字母、数字和 . + : / @ - _ 组成的一个词</translation>
    </message>
    <message>
        <source>must be a path. It may hold $VARIABLES, but no ~, quotes or commands</source>
        <translation>必须是路径，可包含 $VARIABLES，但不能包含 ~、引号或命令</translation>
    </message>
    <message>
        <source>must be a name of letters, digits and _</source>
        <translation>必须是由字母、数字和 _ 组成的名称</translation>
    </message>
    <message>
        <source>is not a regular expression: %1</source>
        <translation>不是正则表达式：%1</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>must be lower-case letters, digits and dashes</source>
        <translation>必须由小写字母、数字和连字符组成</translation>
    </message>
    <message>
        <source>must be a date such as 2026-04-30</source>
        <translation>必须是日期，例如 2026-04-30</translation>
    </message>
    <message>
        <source>must give at least one CPU and some memory</source>
        <translation>必须提供至少一个 CPU 和一些内存</translation>
    </message>
    <message>
        <source>does not list %1, which the profile uses</source>
        <translation>未列出站点配置中用到的 %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a file, and what is wrong</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Correct the profile. Its format is described in docs/site-profiles.md.</source>
        <translation>请更正站点配置。其格式见 docs/site-profiles.md。</translation>
    </message>
    <message>
        <source>a profile may be at most %1</source>
        <translation>站点配置不能超过 %1</translation>
    </message>
    <message>
        <source>a profile must be text in UTF-8, not UTF-16 or binary</source>
        <translation>站点配置必须是 UTF-8 文本，不能是 UTF-16 或二进制</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>第 %1 行不是有效的 JSON：%2</translation>
    </message>
    <message>
        <source>a profile must be one object in { }</source>
        <translation>站点配置必须是用 { } 括起的单个对象</translation>
    </message>
    <message>
        <source>%1 needs a value for “%2”.</source>
        <translation>%1 需要填写“%2”。</translation>
    </message>
    <message>
        <source>Enter one word of letters, digits, dots and dashes.</source>
        <translation>请输入由字母、数字、点和连字符组成的一个词。</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 was not found on the cluster.</source>
        <translation>在集群上未找到 Slurm 的 %1。</translation>
    </message>
    <message>
        <source>If the site needs it, add a set-up command such as “module load slurm”.</source>
        <translation>如果站点需要，请添加初始化命令，例如“module load slurm”。</translation>
    </message>
    <message>
        <source>Slurm cannot find its configuration.</source>
        <translation>Slurm 找不到其配置。</translation>
    </message>
    <message>
        <source>Add a set-up command such as “export SLURM_CONF=/path/to/slurm.conf”.</source>
        <translation>请添加初始化命令，例如“export SLURM_CONF=/path/to/slurm.conf”。</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting records.</source>
        <translation>此集群不保留记账记录。</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time.</source>
        <translation>Slurm 控制器未及时响应。</translation>
    </message>
    <message>
        <source>It is probably overloaded. Try again in a while.</source>
        <translation>它很可能已过载，请稍后重试。</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller cannot be reached.</source>
        <translation>无法连接 Slurm 控制器。</translation>
    </message>
    <message>
        <source>Running jobs go on without it. See the site&apos;s status page.</source>
        <translation>运行中的作业不依赖它，会继续运行。请查看站点的状态页面。</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting database cannot be reached.</source>
        <translation>无法连接 Slurm 的记账数据库。</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>This site hides its nodes or partitions from users.</source>
        <translation>此站点对用户隐藏了节点或分区。</translation>
    </message>
    <message>
        <source>Only its administrators can change that, with Slurm&apos;s PrivateData setting.</source>
        <translation>只有其管理员才能通过 Slurm 的 PrivateData 设置更改。</translation>
    </message>
    <message>
        <source>Slurm does not allow you to do that.</source>
        <translation>Slurm 不允许您执行此操作。</translation>
    </message>
    <message>
        <source>Only administrators can raise a time limit, or act on others&apos; jobs and their own holds.</source>
        <translation>只有管理员才能延长时间限制、操作他人的作业或解除管理员设置的暂缓。</translation>
    </message>
    <message>
        <source>The job has already ended, or Slurm does not know it.</source>
        <translation>作业已结束，或 Slurm 查不到它。</translation>
    </message>
    <message>
        <source>Slurm refused the request.</source>
        <translation>Slurm 拒绝了请求。</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 已结束，退出码为 %2。</translation>
    </message>
    <message>
        <source>sbatch did not say whether it made a job.</source>
        <translation>sbatch 未说明是否创建了作业。</translation>
    </message>
    <message>
        <source>Slurm refused the job.</source>
        <translation>Slurm 拒绝了该作业。</translation>
    </message>
    <message>
        <source>Correct the script and submit it again.</source>
        <translation>请更正脚本后重新提交。</translation>
    </message>
    <message>
        <source>Slurm would take the job, but gave no estimate.</source>
        <translation>Slurm 会接受该作业，但未给出预计时间。</translation>
    </message>
    <message>
        <source>Slurm would refuse the job.</source>
        <translation>Slurm 会拒绝该作业。</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>another job of the same name</source>
        <translation>另一个同名作业</translation>
    </message>
    <message>
        <source>Asks for more time than allowed, so it cannot start</source>
        <translation>申请的时间超过允许值，无法开始</translation>
    </message>
    <message>
        <source>Asks for more than one job may have, so it cannot start</source>
        <translation>申请量超过单个作业的上限，无法开始</translation>
    </message>
    <message>
        <source>Waits until running jobs have less time left</source>
        <translation>等待运行中作业的剩余时间减少</translation>
    </message>
    <message>
        <source>The allocation of hours is used up</source>
        <translation>机时额度已用完</translation>
    </message>
    <message>
        <source>Asks for less than the QOS requires, so it cannot start</source>
        <translation>申请量低于 QOS 的要求，无法开始</translation>
    </message>
    <message>
        <source>At the limit of running jobs</source>
        <translation>运行中的作业数已达上限</translation>
    </message>
    <message>
        <source>At the limit of GPUs in use at once</source>
        <translation>同时使用的 GPU 数已达上限</translation>
    </message>
    <message>
        <source>At a limit on resources in use at once</source>
        <translation>同时使用的某项资源已达上限</translation>
    </message>
    <message>
        <source>Behind higher-priority jobs</source>
        <translation>排在优先级更高的作业之后</translation>
    </message>
    <message>
        <source>Next in line, waiting for free nodes</source>
        <translation>已排到最前，正在等待空闲节点</translation>
    </message>
    <message>
        <source>Held until it is released</source>
        <translation>已暂缓，等待释放</translation>
    </message>
    <message>
        <source>Held by an administrator</source>
        <translation>被管理员暂缓</translation>
    </message>
    <message>
        <source>Held after being requeued too often</source>
        <translation>因重新排队次数过多而暂缓</translation>
    </message>
    <message>
        <source>Could not be launched on its node, and is held</source>
        <translation>无法在节点上启动，已暂缓</translation>
    </message>
    <message>
        <source>Requeued, and held until it is released</source>
        <translation>已重新排队并暂缓，等待释放</translation>
    </message>
    <message>
        <source>Waits for its begin time</source>
        <translation>等待设定的开始时间</translation>
    </message>
    <message>
        <source>Waits for the array&apos;s other tasks</source>
        <translation>等待作业数组的其他任务</translation>
    </message>
    <message>
        <source>Nodes that it needs are unavailable</source>
        <translation>所需节点不可用</translation>
    </message>
    <message>
        <source>Nodes that it needs are down or taken</source>
        <translation>所需节点已停机或被占用</translation>
    </message>
    <message>
        <source>A node that it needs is down</source>
        <translation>某个所需节点已停机</translation>
    </message>
    <message>
        <source>Waits for its reservation</source>
        <translation>等待其预留</translation>
    </message>
    <message>
        <source>Waits for a software licence</source>
        <translation>等待软件许可证</translation>
    </message>
    <message>
        <source>Asks for more time than the partition allows, so it cannot start</source>
        <translation>申请的时间超过分区的允许值，无法开始</translation>
    </message>
    <message>
        <source>Asks for a node count that the partition does not allow</source>
        <translation>申请的节点数不在分区允许的范围内</translation>
    </message>
    <message>
        <source>Asks for more than the partition has, so it cannot start</source>
        <translation>申请量超过分区所有，无法开始</translation>
    </message>
    <message>
        <source>The partition is down</source>
        <translation>分区已停机</translation>
    </message>
    <message>
        <source>The partition is closed</source>
        <translation>分区已关闭</translation>
    </message>
    <message>
        <source>No node meets its request, so it cannot start</source>
        <translation>没有节点满足其申请，无法开始</translation>
    </message>
    <message>
        <source>Its account is not valid</source>
        <translation>其账户无效</translation>
    </message>
    <message>
        <source>Its account may not use this partition</source>
        <translation>其账户无权使用此分区</translation>
    </message>
    <message>
        <source>Its QOS is not valid</source>
        <translation>其 QOS 无效</translation>
    </message>
    <message>
        <source>Its QOS may not use this partition</source>
        <translation>其 QOS 无权使用此分区</translation>
    </message>
    <message>
        <source>Its nodes are being prepared</source>
        <translation>正在准备其节点</translation>
    </message>
    <message>
        <source>Its last run is being cleaned up</source>
        <translation>正在清理其上次运行</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂缓</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>正在结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Not yet looked at by the scheduler</source>
        <translation>调度器尚未处理</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>Reached its time limit</source>
        <translation>达到时间限制</translation>
    </message>
    <message>
        <source>Ran out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>A node failed</source>
        <translation>某个节点发生故障</translation>
    </message>
    <message>
        <source>A node did not boot</source>
        <translation>某个节点未能启动</translation>
    </message>
    <message>
        <source>Could not finish before its deadline</source>
        <translation>无法在截止时间前完成</translation>
    </message>
    <message>
        <source>Left the queue; Slurm has no record of how it ended</source>
        <translation>已离开队列；Slurm 没有它如何结束的记录</translation>
    </message>
    <message>
        <source>Ended by signal %1</source>
        <translation>被信号 %1 终止</translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 个 GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>squeue listed a job whose id Outrigger cannot read.</source>
        <translation>squeue 列出了一个 Outrigger 无法识别其 ID 的作业。</translation>
    </message>
    <message>
        <source>Please report this, with your Slurm version.</source>
        <translation>请报告此问题，并附上 Slurm 版本。</translation>
    </message>
    <message>
        <source>Slurm&apos;s answer ended in the middle of a row.</source>
        <translation>Slurm 的响应在一行中途结束。</translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation>“%1”不是主机名。</translation>
    </message>
    <message>
        <source>OpenSSH could not read its settings for %1.</source>
        <translation>OpenSSH 无法读取 %1 的设置。</translation>
    </message>
    <message>
        <source>Correct your ssh config.</source>
        <translation>请更正 ssh 配置。</translation>
    </message>
    <message>
        <source>The password for %1 could not be saved.</source>
        <translation>无法保存 %1 的密码。</translation>
    </message>
    <message>
        <source>Unlock your keychain, or install one such as GNOME Keyring or KWallet.</source>
        <translation>请解锁钥匙串，或安装一个，例如 GNOME Keyring 或 KWallet。</translation>
    </message>
    <message>
        <source>The password for %1 is no longer used, but is still in your keychain.</source>
        <translation>%1 的密码已不再使用，但仍在钥匙串中。</translation>
    </message>
    <message>
        <source>Remove it there, under the name Outrigger.</source>
        <translation>请在钥匙串中移除它，名称为 Outrigger。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet.</source>
        <translation>%1 的主机密钥尚属未知。</translation>
    </message>
    <message>
        <source>Your key for %1 needs its passphrase.</source>
        <translation>用于 %1 的密钥需要密码短语。</translation>
    </message>
    <message>
        <source>%1 asks for a password or code.</source>
        <translation>%1 要求输入密码或验证码。</translation>
    </message>
    <message>
        <source>Log in to answer.</source>
        <translation>请登录以作答。</translation>
    </message>
    <message>
        <source>Your saved password has been forgotten, so that it cannot lock your account.</source>
        <translation>已清除保存的密码，以免账户被锁定。</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>密码：</translation>
    </message>
    <message>
        <source>Your password on %1 has expired.</source>
        <translation>您在 %1 上的密码已过期。</translation>
    </message>
    <message>
        <source>Change it with plain ssh, or on the site&apos;s portal.</source>
        <translation>请直接用 ssh 或在站点的门户网站上修改。</translation>
    </message>
    <message>
        <source>That was not accepted. Try again.</source>
        <translation>未被接受，请重试。</translation>
    </message>
    <message>
        <source>The password or code was not accepted.</source>
        <translation>密码或验证码未被接受。</translation>
    </message>
    <message>
        <source>%1 did not let %2 log in.</source>
        <translation>%1 拒绝了 %2 的登录。</translation>
    </message>
    <message>
        <source>Check the user name, and that the site has your public key.</source>
        <translation>请检查用户名，并确认站点有您的公钥。</translation>
    </message>
    <message>
        <source>It hung up, perhaps after too many tries. If your agent holds many keys, name the right one with IdentityFile and set IdentitiesOnly in your ssh config.</source>
        <translation>对方断开了连接，可能是尝试次数过多。如果 agent 中有很多密钥，请在 ssh 配置中用 IdentityFile 指定正确的密钥，并设置 IdentitiesOnly。</translation>
    </message>
    <message>
        <source>Check the user name and password. Too many wrong tries can lock your account.</source>
        <translation>请检查用户名和密码。错误次数过多可能导致账户被锁定。</translation>
    </message>
    <message>
        <source>The server does not give terminals to this login.</source>
        <translation>服务器不为此登录提供终端。</translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk whether your key is restricted.</source>
        <translation>请向站点的服务台询问您的密钥是否受限。</translation>
    </message>
    <message>
        <source>The server refused to start a program.</source>
        <translation>服务器拒绝启动程序。</translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell there.</source>
        <translation>请确认直接用 ssh 能在那里获得 shell。</translation>
    </message>
    <message>
        <source>The tunnel was closed.</source>
        <translation>隧道已关闭。</translation>
    </message>
    <message>
        <source>The host key of %1 has been revoked.</source>
        <translation>%1 的主机密钥已被吊销。</translation>
    </message>
    <message>
        <source>Do not log in. Tell the site&apos;s help desk.</source>
        <translation>请勿登录，并告知站点的服务台。</translation>
    </message>
    <message>
        <source>%1 is revoked in %2.</source>
        <translation>%1 已在 %2 中被吊销。</translation>
    </message>
    <message>
        <source>Could not read the known hosts in %1.</source>
        <translation>无法读取 %1 中的已知主机。</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions.</source>
        <translation>请检查文件的权限。</translation>
    </message>
    <message>
        <source>You trust a certificate authority for this host.</source>
        <translation>您为此主机信任了一个证书颁发机构。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Someone may be listening in.</source>
        <translation>%1 的主机密钥已更改。可能有人在窃听。</translation>
    </message>
    <message>
        <source>If the site has announced this key, remove the old one and log in again: %1</source>
        <translation>如果站点已公布此密钥，请移除旧密钥后重新登录：%1</translation>
    </message>
    <message>
        <source>It now shows %1.</source>
        <translation>它现在出示的是 %1。</translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates through a jump host or proxy.</source>
        <translation>Outrigger 无法通过跳板机或代理验证主机证书。</translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates against RevokedHostKeys.</source>
        <translation>Outrigger 无法对照 RevokedHostKeys 验证主机证书。</translation>
    </message>
    <message>
        <source>It shows no certificate for this key.</source>
        <translation>它未出示此密钥的证书。</translation>
    </message>
    <message>
        <source>Its certificate is from another authority.</source>
        <translation>其证书来自其他颁发机构。</translation>
    </message>
    <message>
        <source>Its certificate is not valid for the name %1.</source>
        <translation>其证书对名称 %1 无效。</translation>
    </message>
    <message>
        <source>Its certificate has expired, or is not valid yet.</source>
        <translation>其证书已过期或尚未生效。</translation>
    </message>
    <message>
        <source>Could not read the revoked keys in %1.</source>
        <translation>无法读取 %1 中已吊销的密钥。</translation>
    </message>
    <message>
        <source>Correct RevokedHostKeys in your ssh config.</source>
        <translation>请更正 ssh 配置中的 RevokedHostKeys。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known.</source>
        <translation>%1 的主机密钥未知。</translation>
    </message>
    <message>
        <source>Your ssh config sets StrictHostKeyChecking, so add the key to known_hosts yourself.</source>
        <translation>您的 ssh 配置设置了 StrictHostKeyChecking，请自行将该密钥添加到 known_hosts。</translation>
    </message>
    <message>
        <source>It shows %1.</source>
        <translation>它出示的是 %1。</translation>
    </message>
    <message>
        <source>You have not connected to %1 before. Its key is:

%2

Compare that with the fingerprint on the site&apos;s help pages.</source>
        <translation>您以前未连接过 %1。其密钥为：

%2

请与站点帮助页面上的指纹核对。</translation>
    </message>
    <message>
        <source>No key was found, in an agent or in a file.</source>
        <translation>在 agent 和文件中均未找到密钥。</translation>
    </message>
    <message>
        <source>%1 (in the agent)</source>
        <translation>%1（在 agent 中）</translation>
    </message>
    <message>
        <source>Your SSH certificate %1 expired on %2.</source>
        <translation>您的 SSH 证书 %1 已于 %2 过期。</translation>
    </message>
    <message>
        <source>Get a new one as the site&apos;s help pages describe, then log in again.</source>
        <translation>请按站点帮助页面的说明获取新证书，然后重新登录。</translation>
    </message>
    <message>
        <source>Your SSH certificate %1 is not valid before %2.</source>
        <translation>您的 SSH 证书 %1 在 %2 之前无效。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s clock, or log in after that time.</source>
        <translation>请检查本机时钟，或在该时间之后登录。</translation>
    </message>
    <message>
        <source>Unlock the key %1.</source>
        <translation>请解锁密钥 %1。</translation>
    </message>
    <message>
        <source>Passphrase:</source>
        <translation>密码短语：</translation>
    </message>
    <message>
        <source>That passphrase does not unlock %1. Try again.</source>
        <translation>该密码短语无法解锁 %1，请重试。</translation>
    </message>
    <message>
        <source>The key %1 was not unlocked.</source>
        <translation>密钥 %1 未解锁。</translation>
    </message>
    <message>
        <source>The key %1 could not be read.</source>
        <translation>无法读取密钥 %1。</translation>
    </message>
    <message>
        <source>The key %1 was not accepted.</source>
        <translation>密钥 %1 未被接受。</translation>
    </message>
    <message>
        <source>%1 closed the connection.</source>
        <translation>%1 关闭了连接。</translation>
    </message>
    <message>
        <source>Check your network or VPN, and the site&apos;s status page.</source>
        <translation>请检查网络或 VPN，并查看站点的状态页面。</translation>
    </message>
    <message>
        <source>The login node may be overloaded. Try again in a while.</source>
        <translation>登录节点可能已过载，请稍后重试。</translation>
    </message>
    <message>
        <source>%1 refused to open another channel.</source>
        <translation>%1 拒绝再打开一个通道。</translation>
    </message>
    <message>
        <source>Wait until other work on this cluster has finished.</source>
        <translation>请等待此集群上的其他操作完成。</translation>
    </message>
    <message>
        <source>%1 does not allow port forwarding.</source>
        <translation>%1 不允许端口转发。</translation>
    </message>
    <message>
        <source>This is the site&apos;s policy. Ask its help desk how to reach services on its nodes.</source>
        <translation>这是站点的策略。请向其服务台询问如何访问节点上的服务。</translation>
    </message>
    <message>
        <source>%1 could not connect to %2, port %3.</source>
        <translation>%1 无法连接到 %2 的端口 %3。</translation>
    </message>
    <message>
        <source>Check that something listens there.</source>
        <translation>请确认有程序在该端口监听。</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 已停止响应。</translation>
    </message>
    <message>
        <source>The connection to %1 was closed.</source>
        <translation>与 %1 的连接已关闭。</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not valid SFTP.</source>
        <translation>服务器的响应不是有效的 SFTP。</translation>
    </message>
    <message>
        <source>Check whether the sftp command works with this cluster.</source>
        <translation>请检查 sftp 命令能否用于此集群。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有该文件或文件夹。</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>您没有权限。</translation>
    </message>
    <message>
        <source>The cluster refused, and SFTP does not say why.</source>
        <translation>集群拒绝了操作，SFTP 未说明原因。</translation>
    </message>
    <message>
        <source>The usual causes are a full quota and a name that is taken.</source>
        <translation>常见原因是配额已满或名称已被占用。</translation>
    </message>
    <message>
        <source>The cluster&apos;s file system does not answer.</source>
        <translation>集群的文件系统没有响应。</translation>
    </message>
    <message>
        <source>Check the site&apos;s status page, and try again.</source>
        <translation>请查看站点的状态页面，然后重试。</translation>
    </message>
    <message>
        <source>The server does not offer SFTP.</source>
        <translation>服务器不提供 SFTP。</translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk which host is meant for files.</source>
        <translation>请向站点的服务台询问应使用哪台主机传输文件。</translation>
    </message>
    <message>
        <source>The SFTP server did not answer.</source>
        <translation>SFTP 服务器没有响应。</translation>
    </message>
    <message>
        <source>Your shell&apos;s start-up files print text, which breaks SFTP.</source>
        <translation>您的 shell 启动文件会输出文本，导致 SFTP 无法工作。</translation>
    </message>
    <message>
        <source>Make ~/.bashrc print only in interactive shells.</source>
        <translation>请让 ~/.bashrc 只在交互式 shell 中输出。</translation>
    </message>
    <message>
        <source>The cluster&apos;s SFTP server has ended.</source>
        <translation>集群的 SFTP 服务器已退出。</translation>
    </message>
    <message>
        <source>It has more than %L1 entries.</source>
        <translation>其中的条目超过 %L1 个。</translation>
    </message>
    <message>
        <source>Use the terminal for a folder this large.</source>
        <translation>这么大的文件夹请使用终端。</translation>
    </message>
    <message>
        <source>The set-up commands ended the shell or did not finish.</source>
        <translation>初始化命令结束了 shell，或未能完成。</translation>
    </message>
    <message>
        <source>Edit the cluster, and take out any that exit or wait.</source>
        <translation>请编辑集群，去掉会退出或等待的命令。</translation>
    </message>
    <message>
        <source>Your login shell ended before it ran a command.</source>
        <translation>登录 shell 在运行命令前就已结束。</translation>
    </message>
    <message>
        <source>Your login profile did not finish.</source>
        <translation>登录配置文件未能运行完毕。</translation>
    </message>
    <message>
        <source>A file system may be down, or ~/.bash_profile asks a question or starts another shell.</source>
        <translation>可能是文件系统故障，或 ~/.bash_profile 在等待输入或启动了另一个 shell。</translation>
    </message>
    <message>
        <source>A command on the cluster printed more than %1.</source>
        <translation>集群上某条命令的输出超过了 %1。</translation>
    </message>
    <message>
        <source>Ask for less at once.</source>
        <translation>请减少一次请求的内容。</translation>
    </message>
    <message>
        <source>The shell on the cluster ended in the middle of a command.</source>
        <translation>集群上的 shell 在命令执行中途结束。</translation>
    </message>
    <message>
        <source>The cluster did not finish a command within %1.</source>
        <translation>集群未能在 %1内完成命令。</translation>
    </message>
    <message>
        <source>Slurm or a file system may be overloaded. Try again in a while.</source>
        <translation>Slurm 或文件系统可能已过载，请稍后重试。</translation>
    </message>
    <message>
        <source>More than %1 cannot be sent to a command.</source>
        <translation>向命令发送的数据不能超过 %1。</translation>
    </message>
    <message>
        <source>A name or argument holds a NUL character.</source>
        <translation>名称或参数中含有 NUL 字符。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请将其移除。</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>未找到名称 %1。</translation>
    </message>
    <message>
        <source>Check its spelling, your network, and whether the site needs a VPN.</source>
        <translation>请检查拼写和网络，并确认站点是否需要 VPN。</translation>
    </message>
    <message>
        <source>%1 refused the connection on port %2.</source>
        <translation>%1 拒绝了端口 %2 上的连接。</translation>
    </message>
    <message>
        <source>Check the host and port, and the site&apos;s status page.</source>
        <translation>请检查主机和端口，并查看站点的状态页面。</translation>
    </message>
    <message>
        <source>%1 does not answer on port %2.</source>
        <translation>%1 的端口 %2 没有响应。</translation>
    </message>
    <message>
        <source>Check your network, and whether the site needs a VPN.</source>
        <translation>请检查网络，并确认站点是否需要 VPN。</translation>
    </message>
    <message>
        <source>The ProxyJump settings for %1 go round in a circle.</source>
        <translation>%1 的 ProxyJump 设置形成了循环。</translation>
    </message>
    <message>
        <source>Set “ProxyJump none” for the jump host in your ssh config.</source>
        <translation>请在 ssh 配置中为跳板机设置“ProxyJump none”。</translation>
    </message>
    <message>
        <source>Could not log in to the node %1.</source>
        <translation>无法登录节点 %1。</translation>
    </message>
    <message>
        <source>The node must take the same SSH key as the login node. If it cannot, turn off sshToNodes in the site&apos;s profile.</source>
        <translation>节点必须接受与登录节点相同的 SSH 密钥。如果不行，请在站点配置中关闭 sshToNodes。</translation>
    </message>
    <message>
        <source>Could not agree on encryption with %1.</source>
        <translation>无法与 %1 协商加密方式。</translation>
    </message>
    <message>
        <source>Check that an SSH server listens on port %1.</source>
        <translation>请确认有 SSH 服务器在端口 %1 上监听。</translation>
    </message>
    <message>
        <source>Not logged in to %1.</source>
        <translation>未登录 %1。</translation>
    </message>
    <message>
        <source>Could not use the database %1.</source>
        <translation>无法使用数据库 %1。</translation>
    </message>
    <message>
        <source>Free some space on that disk.</source>
        <translation>请在该磁盘上腾出一些空间。</translation>
    </message>
    <message>
        <source>Check that you can write to it. If it is damaged, move it away to start afresh.</source>
        <translation>请确认您可以写入它。如果它已损坏，可将其移走后重新开始。</translation>
    </message>
    <message>
        <source>Could not open the database %1.</source>
        <translation>无法打开数据库 %1。</translation>
    </message>
    <message>
        <source>Check that you can write to its folder.</source>
        <translation>请确认您可以写入其文件夹。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Outrigger, and has been left as it is.</source>
        <translation>%1 由较新的 Outrigger 写入，已保持原样。</translation>
    </message>
    <message>
        <source>Update Outrigger, or give another folder with --data-dir.</source>
        <translation>请更新 Outrigger，或用 --data-dir 指定其他文件夹。</translation>
    </message>
    <message>
        <source>Slurm could not read this request.</source>
        <translation>Slurm 无法解析此申请。</translation>
    </message>
    <message>
        <source>Correct it, or clear the field.</source>
        <translation>请更正，或清空该字段。</translation>
    </message>
    <message>
        <source>Port %1 on this computer is taken by another program.</source>
        <translation>本机的端口 %1 已被其他程序占用。</translation>
    </message>
    <message>
        <source>Close that program, which may be another Outrigger, or use another port.</source>
        <translation>请关闭该程序（可能是另一个 Outrigger），或使用其他端口。</translation>
    </message>
    <message>
        <source>Could not listen on port %1 of this computer.</source>
        <translation>无法监听本机的端口 %1。</translation>
    </message>
    <message>
        <source>Use another port, above 1023.</source>
        <translation>请使用大于 1023 的其他端口。</translation>
    </message>
    <message>
        <source>Other users of the cluster can reach this port too. If the service has no password, they can use it.</source>
        <translation>集群的其他用户也能访问此端口。如果该服务没有密码，他们就能使用它。</translation>
    </message>
    <message>
        <source>The script is larger than %1.</source>
        <translation>脚本大于 %1。</translation>
    </message>
    <message>
        <source>Move its data to a file of its own.</source>
        <translation>请将其中的数据移到单独的文件。</translation>
    </message>
    <message>
        <source>The script holds NUL bytes: it is a binary file, or saved as UTF-16.</source>
        <translation>脚本含有 NUL 字节：它是二进制文件，或以 UTF-16 保存。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>请将其保存为 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Your jobs can now use it, until a check finds the fault again.</source>
        <translation>您的作业现在可以使用它，直到检查再次发现该故障。</translation>
    </message>
    <message>
        <source>New jobs stay off %1, because of faulty %2. To keep your waiting jobs off it too, run: %3</source>
        <translation>新作业将避开 %1，因为 %2 有故障。要让等待中的作业也避开它，请运行：%3</translation>
    </message>
    <message>
        <source>The results of some checks have not been read yet. Read them with check --resume.</source>
        <translation>部分检查的结果尚未读取。请用 check --resume 读取。</translation>
    </message>
    <message>
        <source>Use these nodes again, even those with a faulty GPU.</source>
        <translation>重新使用这些节点，包括 GPU 有故障的节点。</translation>
    </message>
    <message>
        <source>--resume and --cancel concern all checks under way, and take no nodes.</source>
        <translation>--resume 和 --cancel 作用于所有进行中的检查，不接受节点参数。</translation>
    </message>
    <message>
        <source>No check is under way.</source>
        <translation>没有进行中的检查。</translation>
    </message>
    <message>
        <source>The checks outlive this command: --resume goes on with them, and --cancel ends them.</source>
        <translation>此命令结束后检查仍然存在：--resume 可继续，--cancel 可结束。</translation>
    </message>
    <message>
        <source>The features to ask for, where the site demands them.</source>
        <translation>要申请的特性（如果站点要求）。</translation>
    </message>
    <message>
        <source>Go on with the checks under way, and wait for them.</source>
        <translation>继续进行中的检查，并等待其完成。</translation>
    </message>
    <message>
        <source>End the checks under way, and cancel their jobs.</source>
        <translation>结束进行中的检查，并取消其作业。</translation>
    </message>
    <message>
        <source>Show what is known of the nodes, and run nothing.</source>
        <translation>显示节点的已知情况，不运行任何检查。</translation>
    </message>
    <message>
        <source>Checked on %1</source>
        <translation>检查于 %1</translation>
    </message>
    <message>
        <source>The current folder no longer exists.</source>
        <translation>当前文件夹已不存在。</translation>
    </message>
    <message>
        <source>Change to another folder.</source>
        <translation>请切换到其他文件夹。</translation>
    </message>
    <message>
        <source>Replacing these files:</source>
        <translation>正在替换以下文件：</translation>
    </message>
    <message>
        <source>The tunnel is closed, since its address could not be printed.</source>
        <translation>无法输出隧道的地址，因此隧道已关闭。</translation>
    </message>
    <message>
        <source>It went to the Slurm cluster %1. Its full id is %2.</source>
        <translation>它已提交到 Slurm 集群 %1，完整 ID 为 %2。</translation>
    </message>
    <message>
        <source>The job was submitted, as job %1.</source>
        <translation>作业已提交，作业 ID 为 %1。</translation>
    </message>
    <message>
        <source>Do not ask about its cost or its warnings, even on a terminal.</source>
        <translation>即使在终端中，也不就其开销或警告进行询问。</translation>
    </message>
    <message>
        <source>Accounts, limits or maintenance were not checked: %1</source>
        <translation>未检查账户、限制或维护安排：%1</translation>
    </message>
    <message>
        <source>Job %1 never ran, so it has no log.</source>
        <translation>作业 %1 从未运行，因此没有日志。</translation>
    </message>
    <message>
        <source>Job %1 is an array. Name one task, such as %2.</source>
        <translation>作业 %1 是作业数组。请指定一个任务，例如 %2。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>What was written is incomplete. Free some space, or send it elsewhere.</source>
        <translation>已写入的内容不完整。请释放一些空间，或输出到其他位置。</translation>
    </message>
    <message>
        <source>Submit it anyway?</source>
        <translation>仍然提交吗？</translation>
    </message>
    <message>
        <source>Your avoided nodes will be added to those in %1, if that is a file on the cluster.</source>
        <translation>如果 %1 是集群上的文件，规避的节点将与其中的节点合并。</translation>
    </message>
    <message>
        <source>A check found a faulty GPU</source>
        <translation>检查发现 GPU 有故障</translation>
    </message>
    <message>
        <source>A check found GPU %1 faulty</source>
        <translation>检查发现 GPU %1 有故障</translation>
    </message>
    <message>
        <source>The answer to “%1” is not what was asked for.</source>
        <translation>“%1”返回的不是所请求的内容。</translation>
    </message>
    <message>
        <source>%1 has been written since this job ended, by the later job %2 (%3).</source>
        <translation>此作业结束后，%1 又被之后的作业 %2（%3）写入过。</translation>
    </message>
    <message>
        <source>Slurm cluster %1: %2</source>
        <translation>Slurm 集群 %1：%2</translation>
    </message>
    <message>
        <source>Job %1 has left the queue, so nothing was done.</source>
        <translation>作业 %1 已离开队列，因此未执行任何操作。</translation>
    </message>
    <message>
        <source>Its id may now be another job&apos;s. Choose again from the list as it is now.</source>
        <translation>其 ID 现在可能属于另一个作业。请从当前列表中重新选择。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>You have a job %1 on more than one Slurm cluster.</source>
        <translation>您在多个 Slurm 集群上都有作业 %1。</translation>
    </message>
    <message>
        <source>Name the one that you mean: %1.</source>
        <translation>请指明是哪一个：%1。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The job was not submitted.</source>
        <translation>作业未提交。</translation>
    </message>
    <message>
        <source>Check that you may write there and that the disk has space, or choose another place.</source>
        <translation>请确认您有权写入该位置且磁盘有空间，或选择其他位置。</translation>
    </message>
    <message>
        <source>It may be damaged. The whole new content is in %1.</source>
        <translation>它可能已损坏。完整的新内容在 %1 中。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file.</source>
        <translation>无法写入 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>The job ended with exit code %1 or %2</source>
        <translation>作业结束，退出码为 %1 或 %2</translation>
    </message>
    <message>
        <source>Accounting in this version of Slurm does not tell the two apart.</source>
        <translation>此版本 Slurm 的记账不区分这两者。</translation>
    </message>
    <message>
        <source>%1 differs from the script of this job.</source>
        <translation>%1 与此作业的脚本不同。</translation>
    </message>
    <message>
        <source>It is left as it is. Make this change there yourself, if it is still needed.</source>
        <translation>该文件保持不变。如果仍有需要，请自行在其中做此更改。</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>本机上的 %1</translation>
    </message>
    <message>
        <source>The cluster that holds %1 has been removed.</source>
        <translation>%1 所在的集群已被移除。</translation>
    </message>
    <message>
        <source>This change is still running.</source>
        <translation>此更改仍在进行。</translation>
    </message>
    <message>
        <source>Wait for it to end.</source>
        <translation>请等待其结束。</translation>
    </message>
    <message>
        <source>This change has been undone, made final or forgotten meanwhile.</source>
        <translation>此更改在此期间已被撤销、最终确认或移除记录。</translation>
    </message>
    <message>
        <source>Look at it again in the Changes tab.</source>
        <translation>请在“更改”标签页中重新查看。</translation>
    </message>
    <message>
        <source>The environment&apos;s packages go back to what they were before this fix, unless you have changed them since.</source>
        <translation>环境中的软件包将恢复到此次修复前的状态，除非您此后更改过它们。</translation>
    </message>
    <message>
        <source>%1 is deleted, unless you have added to it or changed it.</source>
        <translation>%1 将被删除，除非您向其中添加过内容或更改过它。</translation>
    </message>
    <message>
        <source>The kernel is removed, and so are any packages that were installed for it.</source>
        <translation>该内核将被移除，为它安装的软件包也将一并移除。</translation>
    </message>
    <message>
        <source>The packages that this fix changes go back to what they were. Those that you install later stay.</source>
        <translation>此次修复更改的软件包将恢复原状，您之后安装的软件包会保留。</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE in %1. First install properly what you import from there, or name it as not needed (* for all).</source>
        <translation>在 %1 中设置 PYTHONNOUSERSITE。请先正式安装从该处导入的模块，或将其列为不需要（* 表示全部）。</translation>
    </message>
    <message>
        <source>Modules not needed</source>
        <translation>不需要的模块</translation>
    </message>
    <message>
        <source>This venv cannot import the loaded module&apos;s PyTorch.</source>
        <translation>此 venv 无法导入已加载模块中的 PyTorch。</translation>
    </message>
    <message>
        <source>Choose the module or container that it was made with, and examine it again.</source>
        <translation>请选择创建它时所用的模块或容器，再重新诊断。</translation>
    </message>
    <message>
        <source>%1 is deleted, unless you have changed or replaced it.</source>
        <translation>%1 将被删除，除非您更改或替换过它。</translation>
    </message>
    <message>
        <source>It moves back into the home folder, just as it is by then.</source>
        <translation>它将按届时的状态原样移回主文件夹。</translation>
    </message>
    <message>
        <source>Something else changed its partial file. Copy it again.</source>
        <translation>其不完整文件被其他程序更改。请重新复制。</translation>
    </message>
    <message>
        <source>It is still being written. Copy it again when it is finished.</source>
        <translation>它仍在写入中。请在写完后重新复制。</translation>
    </message>
    <message>
        <source>It is the same file as %1, which has another source.</source>
        <translation>它与 %1 是同一个文件，而后者另有来源。</translation>
    </message>
    <message>
        <source>It was rewritten while it was being copied. Copy it again when it is finished.</source>
        <translation>它在复制期间被改写。请在写完后重新复制。</translation>
    </message>
    <message>
        <source>It is a link that may lead out of the folder. Download this folder by itself.</source>
        <translation>它是一个可能指向文件夹之外的链接。请单独下载此文件夹。</translation>
    </message>
    <message>
        <source>Nothing was copied, since %1 and %2 would both become %3.</source>
        <translation>未复制任何内容，因为 %1 和 %2 都会成为 %3。</translation>
    </message>
    <message>
        <source>Copy them one at a time, to different names or folders.</source>
        <translation>请逐个复制，并使用不同的名称或文件夹。</translation>
    </message>
    <message>
        <source>A file has this folder&apos;s name.</source>
        <translation>有文件与此文件夹同名。</translation>
    </message>
    <message>
        <source>A command that the copy needs failed on %1.</source>
        <translation>复制所需的一个命令在 %1 上失败。</translation>
    </message>
    <message>
        <source>A command that the copy needs failed on this computer.</source>
        <translation>复制所需的一个命令在本机上失败。</translation>
    </message>
    <message>
        <source>It has hard links, and a separate file could not be given its owner, group and ACL. Copy this file by itself to replace it under all its names.</source>
        <translation>它有硬链接，且无法将其所有者、组和 ACL 赋予另一个独立的文件。请单独复制此文件，以替换其所有名称下的内容。</translation>
    </message>
    <message>
        <source>It could not be replaced, and is as it was. %1</source>
        <translation>无法替换，它保持原样。%1</translation>
    </message>
    <message>
        <source>It was only partly overwritten, so copy it again. %1</source>
        <translation>它只被覆盖了一部分，请重新复制。%1</translation>
    </message>
    <message>
        <source>Something else wrote to it during the copy, so it was kept. Copy again to compare the two.</source>
        <translation>复制期间有其他程序写入了它，因此予以保留。请重新复制以比较两者。</translation>
    </message>
    <message>
        <source>It is write-protected. To replace it, make it writable first.</source>
        <translation>它受写保护。如需替换，请先将其设为可写。</translation>
    </message>
    <message>
        <source>Same date</source>
        <translation>日期相同</translation>
    </message>
    <message>
        <source>Newer on %1</source>
        <translation>%1 上的较新</translation>
    </message>
    <message>
        <source>Newer on this computer</source>
        <translation>本机上的较新</translation>
    </message>
    <message>
        <source>Submit this job to %1?</source>
        <translation>将此作业提交到 %1？</translation>
    </message>
    <message>
        <source>Submit anyway</source>
        <translation>仍然提交</translation>
    </message>
    <message>
        <source>Do not submit</source>
        <translation>不提交</translation>
    </message>
    <message>
        <source>%1 in %2 attempts</source>
        <translation>%2 次尝试共 %1</translation>
    </message>
    <message>
        <source>%1 in the last attempt, %2 in all</source>
        <translation>最后一次尝试 %1，总计 %2</translation>
    </message>
    <message>
        <source>It stays off your avoided nodes, unless its --nodelist names them or too few others suit it.</source>
        <translation>它会避开规避的节点，除非其 --nodelist 指定了它们，或其他合适的节点太少。</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>%2 的 GPU %1</translation>
    </message>
    <message>
        <source>GPU of %1</source>
        <translation>%1 的 GPU</translation>
    </message>
    <message>
        <source>Ran on faulty %1</source>
        <translation>曾在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>May have run on faulty %1</source>
        <translation>可能曾在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>Runs on faulty %1</source>
        <translation>正在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>May be running on faulty %1</source>
        <translation>可能正在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>An earlier attempt ran on faulty %1</source>
        <translation>先前的一次尝试曾在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>An earlier attempt may have run on faulty %1</source>
        <translation>先前的一次尝试可能曾在故障 GPU 上运行：%1</translation>
    </message>
    <message>
        <source>A check found that GPU faulty on %1.</source>
        <translation>%1 的检查发现该 GPU 有故障。</translation>
    </message>
    <message>
        <source>It last passed one on %1.</source>
        <translation>它上次通过检查是在 %1。</translation>
    </message>
    <message>
        <source>It is not known whether that GPU was among the job&apos;s.</source>
        <translation>不知道该作业是否用到了该 GPU。</translation>
    </message>
    <message>
        <source>The job&apos;s results may be wrong. Cancel it, and run it again on another node.</source>
        <translation>作业的结果可能有误。请取消它，并在其他节点上重新运行。</translation>
    </message>
    <message>
        <source>The job&apos;s results may be wrong. Run it again on another node.</source>
        <translation>作业的结果可能有误。请在其他节点上重新运行。</translation>
    </message>
    <message>
        <source>The set-up failed, so nothing was checked</source>
        <translation>初始化失败，因此未做任何检查</translation>
    </message>
    <message>
        <source>Correct the set-up command, the prefix or the site profile&apos;s modules, and check again.</source>
        <translation>请更正初始化命令、前缀或站点配置中的模块，然后重新检查。</translation>
    </message>
    <message>
        <source>A GPU&apos;s device is missing</source>
        <translation>某个 GPU 的设备缺失</translation>
    </message>
    <message>
        <source>Jobs cannot use that GPU. Keep your jobs off the node, and send the report to the cluster&apos;s support.</source>
        <translation>作业无法使用该 GPU。请让您的作业避开该节点，并将报告发送给集群的技术支持。</translation>
    </message>
    <message>
        <source>Keep your jobs off the node, and send the report to the cluster&apos;s support.</source>
        <translation>请让您的作业避开该节点，并将报告发送给集群的技术支持。</translation>
    </message>
    <message>
        <source>It lacks the feature %1.</source>
        <translation>它不具备特性 %1。</translation>
    </message>
    <message>
        <source>At most %1 nodes can be checked at once.</source>
        <translation>最多可同时检查 %1 个节点。</translation>
    </message>
    <message>
        <source>The probe ended without a verdict.</source>
        <translation>探针已结束，但未给出结论。</translation>
    </message>
    <message>
        <source>This Jupyter ignored its address or its encryption, so nothing was sent to it.</source>
        <translation>此 Jupyter 忽略了为其指定的地址或加密设置，因此未向它发送任何内容。</translation>
    </message>
    <message>
        <source>Stop this notebook. If Jupyter is started by a wrapper, choose an environment that has Jupyter itself.</source>
        <translation>请停止此笔记本。如果 Jupyter 由包装脚本启动，请选择本身装有 Jupyter 的环境。</translation>
    </message>
    <message>
        <source>The notebook was not started: no key could be made to encrypt its connection.</source>
        <translation>笔记本未启动：无法生成用于加密其连接的密钥。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s OpenSSL settings.</source>
        <translation>请检查本机的 OpenSSL 设置。</translation>
    </message>
    <message>
        <source>It is billed for whole nodes, whose GPUs are not known.</source>
        <translation>它按整个节点计费，而这些节点的 GPU 未知。</translation>
    </message>
    <message>
        <source>Its nodes are listed in a file.</source>
        <translation>它的节点列在一个文件中。</translation>
    </message>
    <message>
        <source>It has no time limit, and nor has its partition.</source>
        <translation>它没有时间限制，其分区也没有。</translation>
    </message>
    <message>
        <source>It has no time limit, and its partition&apos;s is not known.</source>
        <translation>它没有时间限制，其分区的时间限制未知。</translation>
    </message>
    <message>
        <source>Its request cannot be read.</source>
        <translation>无法解析它的申请。</translation>
    </message>
    <message>
        <source>GPU-hours unknown</source>
        <translation>GPU 小时数未知</translation>
    </message>
    <message>
        <source>No GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>Up to 1 GPU-hour</source>
        <translation>最多 1 GPU 小时</translation>
    </message>
    <message>
        <source>Up to %1 GPU-hours</source>
        <translation>最多 %1 GPU 小时</translation>
    </message>
    <message>
        <source>Its GPU-hours are unknown.</source>
        <translation>它的 GPU 小时数未知。</translation>
    </message>
    <message>
        <source>The script has no command, so the job would do nothing.</source>
        <translation>脚本中没有命令，作业不会做任何事。</translation>
    </message>
    <message>
        <source>The job will fail with no output.</source>
        <translation>作业将失败，且没有任何输出。</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 改为 %2。</translation>
    </message>
    <message>
        <source>It sets no time limit of its own, and the two clusters may give it different ones.</source>
        <translation>它未设置自己的时间限制，两个集群给出的限制可能不同。</translation>
    </message>
    <message>
        <source>It sets no time limit, so it gets the partition&apos;s: %2 instead of %1.</source>
        <translation>它未设置时间限制，因此采用分区的限制：%2，而非 %1。</translation>
    </message>
    <message>
        <source>The time limit is cut from %1 to %2, the most that the partition allows.</source>
        <translation>时间限制从 %1 缩短为 %2，即该分区允许的上限。</translation>
    </message>
    <message>
        <source>The time limit grows from %1 to %2.</source>
        <translation>时间限制从 %1 延长为 %2。</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>移除 %1。</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>添加 %1。</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>第 %1 部分：%2</translation>
    </message>
    <message>
        <source>Let the script read it from a file that only you can open.</source>
        <translation>请让脚本从只有您能打开的文件中读取它。</translation>
    </message>
    <message>
        <source>Argument %1 looks like a token or password. Other users can read arguments with scontrol.</source>
        <translation>参数 %1 看起来像令牌或密码。其他用户可以用 scontrol 读取参数。</translation>
    </message>
    <message>
        <source>An sbatch option looks like a token or password. Slurm records options where others may read them.</source>
        <translation>某个 sbatch 选项看起来像令牌或密码。Slurm 会将选项记录在他人可能读到的地方。</translation>
    </message>
    <message>
        <source>That Slurm cluster cannot be reached from this login, or does not exist.</source>
        <translation>无法从当前登录访问该 Slurm 集群，或该集群不存在。</translation>
    </message>
    <message>
        <source>“sacctmgr list clusters” lists those that there are.</source>
        <translation>“sacctmgr list clusters”可列出现有的集群。</translation>
    </message>
    <message>
        <source>Slurm&apos;s sacctmgr listed no account of yours.</source>
        <translation>Slurm 的 sacctmgr 未列出您的任何账户。</translation>
    </message>
    <message>
        <source>Try again in a while. If it stays so, ask the site for an account.</source>
        <translation>请稍后重试。如果仍是如此，请向站点申请账户。</translation>
    </message>
    <message>
        <source>Slurm&apos;s sacctmgr listed no QOS.</source>
        <translation>Slurm 的 sacctmgr 未列出任何 QOS。</translation>
    </message>
    <message>
        <source>Slurm&apos;s sinfo listed no nodes.</source>
        <translation>Slurm 的 sinfo 未列出任何节点。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>已重新排队</translation>
    </message>
    <message>
        <source>Resized</source>
        <translation>已调整规模</translation>
    </message>
    <message>
        <source>%1 did not answer with a list of jobs.</source>
        <translation>%1 返回的不是作业列表。</translation>
    </message>
    <message>
        <source>Try again. If it goes on, see what %1 prints in a terminal.</source>
        <translation>请重试。如果问题持续，请在终端中查看 %1 的输出。</translation>
    </message>
    <message>
        <source>What listens on port %1 of %2 did not prove that it is your job, so nothing was sent to it.</source>
        <translation>在 %2 的端口 %1 上监听的程序未能证明它是您的作业，因此未向它发送任何内容。</translation>
    </message>
    <message>
        <source>If this goes on, stop the job and start a new one.</source>
        <translation>如果问题持续，请停止该作业并启动新作业。</translation>
    </message>
    <message>
        <source>You avoid %1, but the job&apos;s --nodelist asks for it.</source>
        <translation>您规避了 %1，但作业的 --nodelist 指定了它。</translation>
    </message>
    <message>
        <source>Add an nn.Linear shape to the PyTorch check.</source>
        <translation>为 PyTorch 检查添加一个 nn.Linear 形状。</translation>
    </message>
    <message>
        <source>An earlier submission of %1 was interrupted. It became job %2.</source>
        <translation>之前对 %1 的提交被中断。它已成为作业 %2。</translation>
    </message>
    <message>
        <source>An earlier submission of %1 was interrupted. %2</source>
        <translation>之前对 %1 的提交被中断。%2</translation>
    </message>
    <message>
        <source>CANNOT START. %1. %2</source>
        <translation>无法启动。%1。%2</translation>
    </message>
    <message>
        <source>%1 cannot start</source>
        <translation>%1 个无法启动</translation>
    </message>
    <message>
        <source>Not submitted: sbatch would refuse it for 1 error</source>
        <translation>未提交：有 1 个错误，sbatch 会拒绝</translation>
    </message>
    <message numerus="yes">
        <source>Not submitted: sbatch would refuse it for %n errors</source>
        <translation>
            <numerusform>未提交：有 %n 个错误，sbatch 会拒绝</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, too few nodes are left for this job.</source>
        <translation>除去 %1 后，剩余节点不足以运行此作业。</translation>
    </message>
    <message>
        <source>It was not submitted. Stop avoiding some of them, or choose another partition.</source>
        <translation>作业未提交。请停止规避部分节点，或选择其他分区。</translation>
    </message>
    <message>
        <source>Write each step to standard error, with secrets masked.</source>
        <translation>将每个步骤写到标准错误输出，并遮盖机密信息。</translation>
    </message>
    <message>
        <source>The script no longer waits for jobs that have ended.</source>
        <translation>脚本不再等待已结束的作业。</translation>
    </message>
    <message>
        <source>This link would point to a file that was not copied.</source>
        <translation>此链接将指向一个未被复制的文件。</translation>
    </message>
    <message>
        <source>The file is still growing, so the copy lacks its newest data.</source>
        <translation>文件仍在增长，因此副本缺少最新的数据。</translation>
    </message>
    <message>
        <source>Through a linked folder, this path leads to %1. If you mean that file, name its folder as the target.</source>
        <translation>此路径经由链接的文件夹指向 %1。如果您指的就是该文件，请将其所在文件夹指定为目标。</translation>
    </message>
    <message>
        <source>Will not start</source>
        <translation>不会启动</translation>
    </message>
    <message>
        <source>Several GPUs gave the same wrong results</source>
        <translation>多个 GPU 给出了相同的错误结果</translation>
    </message>
    <message>
        <source>Wrong results from an unknown part of the GPU</source>
        <translation>错误结果来自 GPU 的未知部分</translation>
    </message>
    <message>
        <source>Fails for your account</source>
        <translation>对您的账户失败</translation>
    </message>
    <message>
        <source>The script of job %1 is no longer available.</source>
        <translation>作业 %1 的脚本已无法获取。</translation>
    </message>
    <message>
        <source>%1 is left out, since job %2 has ended or failed.</source>
        <translation>已省略 %1，因为作业 %2 已结束或失败。</translation>
    </message>
    <message>
        <source>%1 is left out, since one of its alternatives has been met.</source>
        <translation>已省略 %1，因为其中一个备选条件已满足。</translation>
    </message>
    <message>
        <source>Could not look for the job&apos;s log.</source>
        <translation>无法查找该作业的日志。</translation>
    </message>
    <message>
        <source>More than one file can be the log of job %1, such as %2 and %3.</source>
        <translation>有多个文件可能是作业 %1 的日志，例如 %2 和 %3。</translation>
    </message>
    <message>
        <source>Open them under Files, and put %j in the log&apos;s name to give each job its own.</source>
        <translation>请在“文件”中打开它们，并在日志名称中加入 %j，使每个作业都有自己的日志。</translation>
    </message>
    <message>
        <source>%1 has not been written since job %2 started.</source>
        <translation>自作业 %2 启动以来，%1 未被写入。</translation>
    </message>
    <message>
        <source>The job may have been renamed. Put %j in the log&apos;s name to give each job its own.</source>
        <translation>该作业可能已被重命名。请在日志名称中加入 %j，使每个作业都有自己的日志。</translation>
    </message>
    <message>
        <source>--gpus-per-task with --ntasks-per-node needs a fixed number of nodes.</source>
        <translation>--gpus-per-task 与 --ntasks-per-node 一起使用时需要固定的节点数。</translation>
    </message>
    <message>
        <source>%1 is set, but the job asks for no GPU.</source>
        <translation>设置了 %1，但作业未申请 GPU。</translation>
    </message>
    <message>
        <source>This version of Slurm refuses %1 together with GPUs in %2.</source>
        <translation>此版本的 Slurm 不允许 %1 与 %2 中的 GPU 同时使用。</translation>
    </message>
    <message>
        <source>Slurm %1 refuses “%2” for %3, though other versions take it.</source>
        <translation>Slurm %1 不接受 %3 的值“%2”，但其他版本可以接受。</translation>
    </message>
    <message>
        <source>Slurm %1 takes this word for the start of another part of a heterogeneous job.</source>
        <translation>Slurm %1 会把这个词当作异构作业另一部分的开始。</translation>
    </message>
    <message>
        <source>Cancel it, and run it again without that dependency.</source>
        <translation>请取消它，并在去掉该依赖后重新运行。</translation>
    </message>
    <message>
        <source>Cancel it, and run it again with another account.</source>
        <translation>请取消它，并使用其他账户重新运行。</translation>
    </message>
    <message>
        <source>Change its QOS.</source>
        <translation>请更改其 QOS。</translation>
    </message>
    <message>
        <source>Lower its time limit, or change its partition.</source>
        <translation>请缩短其时间限制，或更改其分区。</translation>
    </message>
    <message>
        <source>Change its partition, or cancel it and ask for what this one has.</source>
        <translation>请更改其分区，或取消它并申请此分区具备的资源。</translation>
    </message>
    <message>
        <source>Cancel it, and ask for features and resources that a node has.</source>
        <translation>请取消它，并申请节点具备的特性和资源。</translation>
    </message>
    <message>
        <source>Change its partition, or cancel it and use another account.</source>
        <translation>请更改其分区，或取消它并使用其他账户。</translation>
    </message>
    <message>
        <source>Change its QOS or its partition.</source>
        <translation>请更改其 QOS 或分区。</translation>
    </message>
    <message>
        <source>Change its QOS, or cancel it and ask for more.</source>
        <translation>请更改其 QOS，或取消它并申请更多资源。</translation>
    </message>
    <message>
        <source>Lower its time limit, or change its QOS.</source>
        <translation>请缩短其时间限制，或更改其 QOS。</translation>
    </message>
    <message>
        <source>Change its QOS, or cancel it and ask for less.</source>
        <translation>请更改其 QOS，或取消它并申请更少资源。</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>Cancelled %1, but not all of %2.</source>
        <translation>已取消 %1，但未能取消 %2 中的全部作业。</translation>
    </message>
    <message>
        <source>There was no file to copy.</source>
        <translation>没有可复制的文件。</translation>
    </message>
    <message>
        <source>Take only files that match, such as &apos;*.py&apos;. It can be repeated.</source>
        <translation>只取匹配的文件，例如 &apos;*.py&apos;。可重复使用。</translation>
    </message>
    <message>
        <source>Leave out files and folders that match. It can be repeated.</source>
        <translation>排除匹配的文件和文件夹。可重复使用。</translation>
    </message>
    <message>
        <source>There is no run “%1”.</source>
        <translation>没有名为“%1”的运行。</translation>
    </message>
    <message>
        <source>outrigger-cli runs CLUSTER lists them, also those from another computer.</source>
        <translation>outrigger-cli runs CLUSTER 会列出它们，包括来自其他电脑的运行。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>CLUSTER</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>SCRIPT</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>%1 上的运行按上次看到的状态显示。</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Results of %1: %2</source>
        <translation>%1 的结果：%2</translation>
    </message>
    <message>
        <source>Your %1 differs from the run&apos;s, and was kept.</source>
        <translation>你的 %1 与该运行的不同，已保留。</translation>
    </message>
    <message>
        <source>To get the run&apos;s, fetch into another folder.</source>
        <translation>要获取该运行的文件，请下载到另一个文件夹。</translation>
    </message>
    <message>
        <source>Name the runs to clear, or give --keep with a number.</source>
        <translation>请指定要清除的运行，或使用 --keep 加一个数字。</translation>
    </message>
    <message>
        <source>Give its whole id.</source>
        <translation>请给出完整的 ID。</translation>
    </message>
    <message>
        <source>Runs that stay, since they are waiting or running: %L1</source>
        <translation>因正在等待或运行而保留的运行：%L1</translation>
    </message>
    <message>
        <source>Only the runs of the project in this folder.</source>
        <translation>仅限此文件夹中项目的运行。</translation>
    </message>
    <message>
        <source>Results of %1 were fetched into %2</source>
        <translation>%1 的结果已下载到 %2</translation>
    </message>
    <message>
        <source>List runs, with a row for each task.</source>
        <translation>列出运行，每个任务一行。</translation>
    </message>
    <message>
        <source>Only list the files, with their sizes.</source>
        <translation>只列出文件及其大小。</translation>
    </message>
    <message>
        <source>Download what a run wrote. It never overwrites your own files.</source>
        <translation>下载运行写入的文件。绝不会覆盖你自己的文件。</translation>
    </message>
    <message>
        <source>Show how two runs differ, or how one differs from its commit.</source>
        <translation>显示两次运行的差异，或一次运行与其提交的差异。</translation>
    </message>
    <message>
        <source>Count the results of old runs, and then delete those runs.</source>
        <translation>统计旧运行的结果，然后删除这些运行。</translation>
    </message>
    <message>
        <source>Clear all but this many of each project&apos;s newest runs, and those with a name or a note.</source>
        <translation>每个项目保留这么多个最新的运行以及有名称或备注的运行，其余全部清除。</translation>
    </message>
    <message>
        <source>Delete them without asking.</source>
        <translation>不询问，直接删除。</translation>
    </message>
    <message>
        <source>The script is not inside the project&apos;s folder.</source>
        <translation>脚本不在项目文件夹中。</translation>
    </message>
    <message>
        <source>Move it there, or name another project.</source>
        <translation>请把它移到那里，或指定另一个项目。</translation>
    </message>
    <message>
        <source>The project %1 has %2.</source>
        <translation>项目 %1 有 %2。</translation>
    </message>
    <message>
        <source>To send such a file, add --send PATH.</source>
        <translation>要发送这类文件，请加上 --send PATH。</translation>
    </message>
    <message>
        <source>Send it and run?</source>
        <translation>发送并运行吗？</translation>
    </message>
    <message>
        <source>It waits for job %1, which builds the environment.</source>
        <translation>它在等待构建环境的作业 %1。</translation>
    </message>
    <message>
        <source>Outrigger can build an environment from %1. Add --build-env once for that, or --no-build-env to hide this.</source>
        <translation>Outrigger 可以根据 %1 构建环境。加一次 --build-env 即可启用，或加 --no-build-env 隐藏此提示。</translation>
    </message>
    <message>
        <source>Run %1 is job %2, in %3</source>
        <translation>运行 %1 是作业 %2，位于 %3</translation>
    </message>
    <message>
        <source>If its environment could not be built, the log of the job that it waits for says why. Cancel this run, and run again.</source>
        <translation>如果环境未能构建，它所等待的作业的日志会说明原因。请取消此运行后重新运行。</translation>
    </message>
    <message>
        <source>For the cause: outrigger-cli diagnose %1 %2</source>
        <translation>查看原因：outrigger-cli diagnose %1 %2</translation>
    </message>
    <message>
        <source>Give --build-env or --no-build-env, not both.</source>
        <translation>--build-env 和 --no-build-env 只能给出一个。</translation>
    </message>
    <message>
        <source>Correct the script, or add --anyway.</source>
        <translation>请修正脚本，或加上 --anyway。</translation>
    </message>
    <message>
        <source>Send the script&apos;s project, and submit the script in a new run.</source>
        <translation>发送脚本所在的项目，并在新的运行中提交该脚本。</translation>
    </message>
    <message>
        <source>The project&apos;s folder. By default the nearest with outrigger.toml or .git.</source>
        <translation>项目文件夹。默认为最近的含 outrigger.toml 或 .git 的文件夹。</translation>
    </message>
    <message>
        <source>A name for the run.</source>
        <translation>运行的名称。</translation>
    </message>
    <message>
        <source>Then print its log, and exit with 1 if it fails.</source>
        <translation>随后输出其日志；若失败则以 1 退出。</translation>
    </message>
    <message>
        <source>Only list the files that a run would get.</source>
        <translation>只列出运行将得到的文件。</translation>
    </message>
    <message>
        <source>Send these files too, although they look secret or are large. It can be repeated.</source>
        <translation>也发送这些文件，即使它们看似机密或很大。可重复使用。</translation>
    </message>
    <message>
        <source>From now on, build the project&apos;s environment on this cluster whenever its file changes.</source>
        <translation>从现在起，每当环境文件变化时就在此集群上构建项目环境。</translation>
    </message>
    <message>
        <source>From now on, do not.</source>
        <translation>从现在起不再构建。</translation>
    </message>
    <message>
        <source>Submit it even if the script has errors.</source>
        <translation>即使脚本有错误也提交。</translation>
    </message>
    <message>
        <source>Build the environment %1 from %2</source>
        <translation>根据 %2 构建环境 %1</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>It was submitted elsewhere, and Slurm does not report its arguments.</source>
        <translation>它是在别处提交的，Slurm 不报告其参数。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>The rest is not shown here. outrigger-cli compare prints all of it.</source>
        <translation>其余部分未在此显示。outrigger-cli compare 会输出全部内容。</translation>
    </message>
    <message>
        <source>its environment</source>
        <translation>其环境</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>No editor was found to open %1.</source>
        <translation>未找到可打开 %1 的编辑器。</translation>
    </message>
    <message>
        <source>Give your editor&apos;s command in Edit → Settings.</source>
        <translation>请在“编辑 → 设置”中填写编辑器的命令。</translation>
    </message>
    <message>
        <source>%1 stays, since a job uses its folder.</source>
        <translation>%1 被保留，因为有作业正在使用其文件夹。</translation>
    </message>
    <message>
        <source>%1 stays, since its results have changed since they were counted.</source>
        <translation>%1 被保留，因为其结果在统计之后发生了变化。</translation>
    </message>
    <message>
        <source>%1 stays, since its record is gone. Delete its folder in the Files pane.</source>
        <translation>%1 被保留，因为其记录已不存在。请在“文件”面板中删除其文件夹。</translation>
    </message>
    <message>
        <source>%1 could not be removed whole. %2</source>
        <translation>未能完整删除 %1。%2</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation>不在 git 中</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Uncommitted changes</source>
        <translation>未提交的更改</translation>
    </message>
    <message>
        <source>sbatch options</source>
        <translation>sbatch 选项</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Built from %1</source>
        <translation>根据 %1 构建</translation>
    </message>
    <message>
        <source>Both runs were sent the same files.</source>
        <translation>两次运行得到的文件相同。</translation>
    </message>
    <message>
        <source>The runs&apos; files differ, but could not be compared. %1</source>
        <translation>两次运行的文件不同，但无法比较。%1</translation>
    </message>
    <message>
        <source>outrigger.toml has format %1, which is newer than this Outrigger knows.</source>
        <translation>outrigger.toml 的格式为 %1，比此版本 Outrigger 支持的更新。</translation>
    </message>
    <message>
        <source>Update Outrigger.</source>
        <translation>请更新 Outrigger。</translation>
    </message>
    <message>
        <source>Write format = 1.</source>
        <translation>请写 format = 1。</translation>
    </message>
    <message>
        <source>“%1” must be a path inside the project.</source>
        <translation>“%1”必须是项目内的路径。</translation>
    </message>
    <message>
        <source>outrigger.toml, line %1: %2</source>
        <translation>outrigger.toml 第 %1 行：%2</translation>
    </message>
    <message>
        <source>Correct the file. The manual&apos;s page on projects describes it.</source>
        <translation>请修正该文件。手册中关于项目的页面有说明。</translation>
    </message>
    <message>
        <source>“%1” is not known here. These are: %2.</source>
        <translation>此处不认识“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>This must be text in quotes.</source>
        <translation>此处必须是带引号的文本。</translation>
    </message>
    <message>
        <source>Put a name that holds a dot in quotes.</source>
        <translation>含有点号的名称要加引号。</translation>
    </message>
    <message>
        <source>Correct the file, and save it as UTF-8.</source>
        <translation>请修正该文件，并以 UTF-8 保存。</translation>
    </message>
    <message>
        <source>The project has more than %L1 files. Many are in %2.</source>
        <translation>项目的文件超过 %L1 个。许多位于 %2。</translation>
    </message>
    <message>
        <source>Keep data on the cluster and link it in outrigger.toml, or exclude it there or in .gitignore.</source>
        <translation>请把数据放在集群上并在 outrigger.toml 中链接，或在该文件或 .gitignore 中排除它们。</translation>
    </message>
    <message>
        <source>%1 is a git repository, and git could not be started.</source>
        <translation>%1 是 git 仓库，但无法启动 git。</translation>
    </message>
    <message>
        <source>git lists too many files in %1.</source>
        <translation>git 在 %1 中列出的文件过多。</translation>
    </message>
    <message>
        <source>Add the data to .gitignore.</source>
        <translation>请把数据加入 .gitignore。</translation>
    </message>
    <message>
        <source>git could not read the repository in %1.</source>
        <translation>git 无法读取 %1 中的仓库。</translation>
    </message>
    <message>
        <source>The repository in %1 has a filter that cannot be switched off.</source>
        <translation>%1 中的仓库有一个无法关闭的过滤器。</translation>
    </message>
    <message>
        <source>Remove it from .git/config.</source>
        <translation>请从 .git/config 中删除它。</translation>
    </message>
    <message>
        <source>The script&apos;s --chdir is not used, since a run starts in its own folder.</source>
        <translation>脚本的 --chdir 不会生效，因为运行在自己的文件夹中启动。</translation>
    </message>
    <message>
        <source>Line %1 of the script changes to %2. Code that it starts from there is not this run&apos;s, and what it writes there is not among the results.</source>
        <translation>脚本第 %1 行切换到 %2。从那里启动的代码不属于此运行，写在那里的文件也不计入结果。</translation>
    </message>
    <message>
        <source>The script activates %1, which a run does not have. Link it in outrigger.toml, or have the environment built.</source>
        <translation>脚本激活了 %1，但运行中没有它。请在 outrigger.toml 中链接它，或让 Outrigger 构建环境。</translation>
    </message>
    <message>
        <source>The project has a file %1 already.</source>
        <translation>项目中已有文件 %1。</translation>
    </message>
    <message>
        <source>The files of runs on %1 could not be read or written.</source>
        <translation>无法读写 %1 上运行的文件。</translation>
    </message>
    <message>
        <source>The folder %1 no longer exists on %2.</source>
        <translation>文件夹 %1 在 %2 上已不存在。</translation>
    </message>
    <message>
        <source>%1 holds too many files to list them here.</source>
        <translation>%1 中的文件过多，无法在此列出。</translation>
    </message>
    <message>
        <source>Download single folders in the Files pane, or with outrigger-cli get.</source>
        <translation>请在“文件”面板中或用 outrigger-cli get 下载单个文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Choose another one.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>This job has not started, or it is not known where and when it ran.</source>
        <translation>此作业尚未开始，或不知道它在何时何处运行。</translation>
    </message>
    <message>
        <source>%1 is a link, or its project has moved.</source>
        <translation>%1 是链接，或其项目已移动。</translation>
    </message>
    <message>
        <source>Fetch the run&apos;s results into a folder of your choice.</source>
        <translation>请把该运行的结果下载到你选择的文件夹。</translation>
    </message>
    <message>
        <source>Further changed files, which are not shown: %L1</source>
        <translation>其他未显示的已更改文件：%L1</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>无提交</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 处更改</translation>
    </message>
    <message numerus="yes">
        <source>%n changes</source>
        <translation>
            <numerusform>%n 处更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The project&apos;s environment is being built, but the queue does not show its job.</source>
        <translation>项目环境正在构建，但队列中没有显示其作业。</translation>
    </message>
    <message>
        <source>Run again when the Environment pane shows that it has ended.</source>
        <translation>请等“环境”面板显示其已结束后再运行。</translation>
    </message>
    <message>
        <source>%1 keeps changing while the project is being sent.</source>
        <translation>发送项目期间 %1 一直在变化。</translation>
    </message>
    <message>
        <source>If a program writes it, add it to .gitignore, or exclude it in outrigger.toml.</source>
        <translation>如果有程序在写它，请把它加入 .gitignore，或在 outrigger.toml 中排除。</translation>
    </message>
    <message>
        <source>The run&apos;s record still has its commit and its uncommitted changes.</source>
        <translation>该运行的记录中仍有其提交和未提交的更改。</translation>
    </message>
    <message>
        <source>Runs cannot be kept in %1 on %2: it does not exist, or you may not write there.</source>
        <translation>无法把运行存放在 %2 上的 %1：它不存在，或你无权写入。</translation>
    </message>
    <message>
        <source>Name another folder as “runs” for this cluster in outrigger.toml.</source>
        <translation>请在 outrigger.toml 中为此集群的“runs”指定另一个文件夹。</translation>
    </message>
    <message>
        <source>outrigger.toml links %1 to %2, which does not exist on %3.</source>
        <translation>outrigger.toml 把 %1 链接到 %2，但它在 %3 上不存在。</translation>
    </message>
    <message>
        <source>Put it there, or correct the file.</source>
        <translation>请把它放到那里，或修正该文件。</translation>
    </message>
    <message>
        <source>The project could not be stored on %1.</source>
        <translation>无法把项目存到 %1 上。</translation>
    </message>
    <message>
        <source>The earlier run had a secret in its arguments, which was not kept.</source>
        <translation>先前运行的参数中含有机密，未被保存。</translation>
    </message>
    <message>
        <source>Choose another script.</source>
        <translation>请选择另一个脚本。</translation>
    </message>
    <message>
        <source>Nothing had to be sent.</source>
        <translation>无需发送任何内容。</translation>
    </message>
    <message>
        <source>Sent 1 file (%1).</source>
        <translation>已发送 1 个文件（%1）。</translation>
    </message>
    <message>
        <source>Sent %L1 files (%2).</source>
        <translation>已发送 %L1 个文件（%2）。</translation>
    </message>
    <message>
        <source>Besides its results, the run takes about %L1 files and folders of your quota.</source>
        <translation>除结果外，此运行约占用你配额中的 %L1 个文件和文件夹。</translation>
    </message>
    <message>
        <source>outrigger.toml is larger than %1.</source>
        <translation>outrigger.toml 大于 %1。</translation>
    </message>
    <message>
        <source>The project has %1, and at most %2 can be sent. %3 has %4.</source>
        <translation>项目有 %1，最多只能发送 %2。%3 占 %4。</translation>
    </message>
    <message>
        <source>The project&apos;s folder, %1, does not exist.</source>
        <translation>项目文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>If it has moved, open it again.</source>
        <translation>如果它已移动，请重新打开。</translation>
    </message>
    <message>
        <source>%1 cannot be a project, since all your files there would be sent.</source>
        <translation>%1 不能作为项目，否则其中你的所有文件都会被发送。</translation>
    </message>
    <message>
        <source>Put the script and its code in a folder of their own.</source>
        <translation>请把脚本及其代码放到单独的文件夹中。</translation>
    </message>
    <message>
        <source>It looks like a secret.</source>
        <translation>它看起来是机密。</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>它大于 %1。</translation>
    </message>
    <message>
        <source>It is an environment, which works only on this computer.</source>
        <translation>它是只能在这台电脑上使用的环境。</translation>
    </message>
    <message>
        <source>It is a link out of the project. Link the cluster&apos;s copy in outrigger.toml.</source>
        <translation>它是指向项目之外的链接。请在 outrigger.toml 中链接集群上的副本。</translation>
    </message>
    <message>
        <source>It is an empty submodule. Run git submodule update --init.</source>
        <translation>它是空的子模块。请运行 git submodule update --init。</translation>
    </message>
    <message>
        <source>1 file, %1</source>
        <translation>1 个文件，%1</translation>
    </message>
    <message>
        <source>%L1 files, %2</source>
        <translation>%L1 个文件，%2</translation>
    </message>
    <message>
        <source>This must be a table.</source>
        <translation>此处必须是表。</translation>
    </message>
    <message>
        <source>Tasks submitted: %L1</source>
        <translation>已提交的任务：%L1</translation>
    </message>
    <message>
        <source>--tasks takes numbers such as 3,7-9, and those tasks keep the sweep&apos;s code.</source>
        <translation>--tasks 需要 3,7-9 这样的编号，这些任务沿用扫描的代码。</translation>
    </message>
    <message>
        <source>Another computer started this run.</source>
        <translation>此运行由另一台电脑启动。</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>请启动新的运行。</translation>
    </message>
    <message>
        <source>The table has no parameter or metric “%1”.</source>
        <translation>表中没有参数或指标“%1”。</translation>
    </message>
    <message>
        <source>START</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Name the clusters to ask, since none is saved.</source>
        <translation>没有已保存的集群，请指明要询问的集群。</translation>
    </message>
    <message>
        <source>These are Slurm&apos;s estimates, and they move as other jobs come and go. Nothing was submitted.</source>
        <translation>这些是 Slurm 的估计，会随其他作业而变化。未提交任何作业。</translation>
    </message>
    <message>
        <source>Slurm sets no limit on your hours here. The site may count them in another way.</source>
        <translation>Slurm 在此不限制你的机时。站点可能另行统计。</translation>
    </message>
    <message>
        <source>The site&apos;s own figure comes from this command on the cluster: %1</source>
        <translation>站点自己的数字来自集群上的此命令：%1</translation>
    </message>
    <message>
        <source>Run a sweep&apos;s failed tasks again, a pipeline from this step on, or any other run anew.</source>
        <translation>重新运行扫描中失败的任务、从此步骤起的流水线，或其他任何运行。</translation>
    </message>
    <message>
        <source>These tasks of the sweep, such as 3,7-9, whether they failed or not.</source>
        <translation>扫描中的这些任务（如 3,7-9），无论是否失败。</translation>
    </message>
    <message>
        <source>Take the project&apos;s files as they are now. A sweep then runs whole.</source>
        <translation>使用项目当前的文件。扫描将整个重新运行。</translation>
    </message>
    <message>
        <source>Compare a sweep&apos;s tasks, or several runs, by their parameters and metrics.</source>
        <translation>按参数和指标比较扫描的任务或多个运行。</translation>
    </message>
    <message>
        <source>Order by this parameter, or by this metric with the best first.</source>
        <translation>按此参数排序，或按此指标从优到劣排序。</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>输出 CSV。</translation>
    </message>
    <message>
        <source>Show where a script would start soonest. It submits nothing.</source>
        <translation>显示脚本在哪里能最早开始。不会提交作业。</translation>
    </message>
    <message>
        <source>Show what is left of your allocation, by Slurm&apos;s limits.</source>
        <translation>按 Slurm 的限额显示剩余机时。</translation>
    </message>
    <message>
        <source>--interface takes any, lab, classic or tensorboard.</source>
        <translation>--interface 可取 any、lab、classic 或 tensorboard。</translation>
    </message>
    <message>
        <source>any, lab, classic or tensorboard.</source>
        <translation>any、lab、classic 或 tensorboard。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>%1 did not succeed</source>
        <translation>%1 未成功</translation>
    </message>
    <message>
        <source>No run has the id “%1”.</source>
        <translation>没有 ID 为“%1”的运行。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 需要一个整数。</translation>
    </message>
    <message>
        <source>--at-once needs --grid or --points.</source>
        <translation>--at-once 需要 --grid 或 --points。</translation>
    </message>
    <message>
        <source>--signal and --notice need --continue.</source>
        <translation>--signal 和 --notice 需要 --continue。</translation>
    </message>
    <message>
        <source>Tasks in the sweep: %L1</source>
        <translation>扫描中的任务：%L1</translation>
    </message>
    <message>
        <source>It runs in at most %1 stretches. Each starts the script again, so the program must resume from its own checkpoint.</source>
        <translation>最多分 %1 段运行。每段都会重新启动脚本，因此程序必须从自己的检查点恢复。</translation>
    </message>
    <message>
        <source>Shorten its time limit. Or, if the program resumes from a checkpoint, add --continue %1 to run it in stretches.</source>
        <translation>请缩短时间限制。如果程序能从检查点恢复，也可加上 --continue %1 分段运行。</translation>
    </message>
    <message>
        <source>It goes on in later jobs, which add to the same log. Waiting for its end.</source>
        <translation>它将在后续作业中继续，并追加到同一日志。正在等待其结束。</translation>
    </message>
    <message>
        <source>There is no outrigger.toml here.</source>
        <translation>这里没有 outrigger.toml。</translation>
    </message>
    <message>
        <source>Go to the project&apos;s folder, or name it with --project.</source>
        <translation>请进入项目文件夹，或用 --project 指定。</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A task for each combination of values, such as lr=0.1,0.01 or seed=1..5. It can be repeated.</source>
        <translation>每种取值组合一个任务，如 lr=0.1,0.01 或 seed=1..5。可重复给出。</translation>
    </message>
    <message>
        <source>A task for each row of this CSV or TSV file, whose first row holds the names.</source>
        <translation>此 CSV 或 TSV 文件的每行一个任务，第一行为名称。</translation>
    </message>
    <message>
        <source>Write a parameter as lr=0.1,0.01 or seed=1..5.</source>
        <translation>请将参数写成 lr=0.1,0.01 或 seed=1..5。</translation>
    </message>
    <message>
        <source>Submit the steps in the project&apos;s outrigger.toml.</source>
        <translation>提交项目 outrigger.toml 中的步骤。</translation>
    </message>
    <message>
        <source>Run at most this many of the sweep&apos;s tasks at a time.</source>
        <translation>扫描中最多同时运行这么多任务。</translation>
    </message>
    <message>
        <source>Start when this run has succeeded. It can be repeated.</source>
        <translation>在此运行成功后开始。可重复给出。</translation>
    </message>
    <message>
        <source>Go on past the time limit, for at most this many more stretches.</source>
        <translation>超过时间限制后继续，最多再运行这么多段。</translation>
    </message>
    <message>
        <source>What the program gets before each limit: USR1, USR2, TERM, INT or HUP.</source>
        <translation>程序在每次到限前收到的信号：USR1、USR2、TERM、INT 或 HUP。</translation>
    </message>
    <message>
        <source>How long before each limit it gets that.</source>
        <translation>在每次到限前多久收到该信号。</translation>
    </message>
    <message>
        <source>It may need more than is left of the allocation.</source>
        <translation>它所需的机时可能超过剩余额度。</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>The numbers in the logs could not be read.</source>
        <translation>无法读取日志中的数字。</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>按步数</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>按轮次</translation>
    </message>
    <message>
        <source>by count of values</source>
        <translation>按数值个数</translation>
    </message>
    <message>
        <source>%1 turned NaN at step %2</source>
        <translation>%1 在第 %2 步变为 NaN</translation>
    </message>
    <message>
        <source>%1 turned NaN</source>
        <translation>%1 变为 NaN</translation>
    </message>
    <message>
        <source>Run with a changed script</source>
        <translation>使用了修改过的脚本</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>运行名称</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>最后的 %1</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>最低 %1</translation>
    </message>
    <message>
        <source>No partition suits this job.</source>
        <translation>没有适合此作业的分区。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 后</translation>
    </message>
    <message>
        <source>With a time limit of %1: %2</source>
        <translation>若时间限制为 %1：%2</translation>
    </message>
    <message>
        <source>The run&apos;s environment is still being built.</source>
        <translation>此运行的环境仍在构建中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>The program does not seem to resume from its checkpoint, so each stretch repeats the first.</source>
        <translation>程序似乎没有从检查点恢复，因此每段都在重复第一段。</translation>
    </message>
    <message>
        <source>%1 not submitted</source>
        <translation>%1 个未提交</translation>
    </message>
    <message>
        <source>Something else has just added tasks to this sweep, so these were not submitted.</source>
        <translation>刚有别处向此扫描添加了任务，因此这些任务未提交。</translation>
    </message>
    <message>
        <source>Look at the sweep, and try again if it still needs them.</source>
        <translation>请查看该扫描，如仍需要再重试。</translation>
    </message>
    <message>
        <source>Slurm cannot make %1 wait for one of several jobs and for others too.</source>
        <translation>Slurm 无法让 %1 既等待多个作业之一，又等待其他作业。</translation>
    </message>
    <message>
        <source>Start it when what it waits for has ended.</source>
        <translation>请在它所等待的作业结束后再启动。</translation>
    </message>
    <message>
        <source>The script has an --array of its own, and a sweep makes one too.</source>
        <translation>脚本自带 --array，而扫描也会生成一个。</translation>
    </message>
    <message>
        <source>Remove that line, and make its index a parameter of the sweep.</source>
        <translation>请删除该行，并把其下标改为扫描的参数。</translation>
    </message>
    <message>
        <source>%1 allows no job arrays, which a sweep needs.</source>
        <translation>%1 不允许作业数组，而扫描需要它。</translation>
    </message>
    <message>
        <source>Start a run for each value.</source>
        <translation>请为每个值启动一次运行。</translation>
    </message>
    <message>
        <source>What was submitted before stays in the queue. For the rest, run its failed tasks or its pipeline again, in the window or with: outrigger-cli rerun %1</source>
        <translation>已提交的部分仍在队列中。其余部分请在窗口中重新运行失败的任务或流水线，或使用：outrigger-cli rerun %1</translation>
    </message>
    <message>
        <source>%1 stays, since a folder in it cannot be read, and so was not counted.</source>
        <translation>%1 予以保留，因为其中有文件夹无法读取，未被统计。</translation>
    </message>
    <message>
        <source>Over %1. Tasks: %L2</source>
        <translation>参数：%1。任务：%L2</translation>
    </message>
    <message>
        <source>At most %1, with SIG%2 %3 before each limit</source>
        <translation>最多 %1 段，每次到限前 %3 发送 SIG%2</translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation>这里必须是整数。</translation>
    </message>
    <message>
        <source>Write the arguments as a list, such as [&quot;--lr&quot;, &quot;0.1&quot;].</source>
        <translation>请把参数写成列表，如 [&quot;--lr&quot;, &quot;0.1&quot;]。</translation>
    </message>
    <message>
        <source>Jobs cannot be requeued here, so nothing can wait for %1, whose tasks run in stretches.</source>
        <translation>此处作业不能重新排队，因此无法等待任务分段运行的 %1。</translation>
    </message>
    <message>
        <source>Start this when that has ended.</source>
        <translation>请在它结束后再启动。</translation>
    </message>
    <message>
        <source>%1 has failed or was cancelled, so this would never start.</source>
        <translation>%1 已失败或被取消，因此这个永远不会开始。</translation>
    </message>
    <message>
        <source>Run that one again first.</source>
        <translation>请先重新运行它。</translation>
    </message>
    <message>
        <source>It is not known whether %1 has succeeded.</source>
        <translation>不知道 %1 是否成功。</translation>
    </message>
    <message>
        <source>Look at its log, and start this one by itself.</source>
        <translation>请查看其日志，并单独启动这个运行。</translation>
    </message>
    <message>
        <source>Job %1 belongs to this sweep, but its record does not say which tasks it has.</source>
        <translation>作业 %1 属于此扫描，但记录中没有它包含哪些任务。</translation>
    </message>
    <message>
        <source>Open Outrigger on the computer that submitted it, wait until it starts, or cancel it.</source>
        <translation>请在提交它的电脑上打开 Outrigger，或等它开始，或取消它。</translation>
    </message>
    <message>
        <source>Some tasks of %1 may still be on their way to the queue.</source>
        <translation>%1 的部分任务可能仍在提交中。</translation>
    </message>
    <message>
        <source>Try again in two minutes.</source>
        <translation>请两分钟后重试。</translation>
    </message>
    <message>
        <source>No task of %1 has failed.</source>
        <translation>%1 没有失败的任务。</translation>
    </message>
    <message>
        <source>Those tasks are waiting or running, or are not the sweep&apos;s.</source>
        <translation>这些任务正在等待或运行，或不属于该扫描。</translation>
    </message>
    <message>
        <source>The step %1 is still running.</source>
        <translation>步骤 %1 仍在运行。</translation>
    </message>
    <message>
        <source>Wait for its end, or cancel it.</source>
        <translation>请等它结束，或取消它。</translation>
    </message>
    <message>
        <source>These folders cannot be read, and are left out: %1</source>
        <translation>这些文件夹无法读取，已略过：%1</translation>
    </message>
    <message>
        <source>These are links, and are left out: %1</source>
        <translation>这些是链接，已略过：%1</translation>
    </message>
    <message>
        <source>Stretch %1 of at most %2</source>
        <translation>第 %1 段，最多 %2 段</translation>
    </message>
    <message>
        <source>Stopped, since stretch %1 made no progress</source>
        <translation>已停止，因为第 %1 段没有进展</translation>
    </message>
    <message>
        <source>Unfinished after all %1 stretches</source>
        <translation>%1 段全部用完仍未完成</translation>
    </message>
    <message>
        <source>Ended in stretch %1 of at most %2</source>
        <translation>在第 %1 段结束，最多 %2 段</translation>
    </message>
    <message>
        <source>The signal would come %1 before the limit, and a stretch lasts only %2.</source>
        <translation>信号将在到限前 %1 发出，而每段只有 %2。</translation>
    </message>
    <message>
        <source>There is no run %1 on %2 to wait for.</source>
        <translation>%2 上没有可等待的运行 %1。</translation>
    </message>
    <message>
        <source>A run can wait only for one on the same cluster.</source>
        <translation>运行只能等待同一集群上的运行。</translation>
    </message>
    <message>
        <source>The project has no steps.</source>
        <translation>项目没有步骤。</translation>
    </message>
    <message>
        <source>Describe them in outrigger.toml. The manual&apos;s page on experiments has an example.</source>
        <translation>请在 outrigger.toml 中描述。手册的实验一页有示例。</translation>
    </message>
    <message>
        <source>“%1” cannot be a step&apos;s name.</source>
        <translation>“%1”不能作为步骤名称。</translation>
    </message>
    <message>
        <source>Give each step a name of its own, of letters, digits, - and _.</source>
        <translation>请给每个步骤起不同的名称，由字母、数字、- 和 _ 组成。</translation>
    </message>
    <message>
        <source>The step %1 needs a script inside the project.</source>
        <translation>步骤 %1 需要项目内的脚本。</translation>
    </message>
    <message>
        <source>A pipeline can have at most %1 steps.</source>
        <translation>流水线最多可有 %1 个步骤。</translation>
    </message>
    <message>
        <source>Make some of them a sweep.</source>
        <translation>请把其中一些合并为扫描。</translation>
    </message>
    <message>
        <source>A run can go on for 0 to %1 more stretches.</source>
        <translation>运行可再继续 0 至 %1 段。</translation>
    </message>
    <message>
        <source>The signal must be one of %1.</source>
        <translation>信号必须是 %1 之一。</translation>
    </message>
    <message>
        <source>The signal can come at most %L1 seconds before the limit.</source>
        <translation>信号最多可在到限前 %L1 秒发出。</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 tasks, and %2 of values.</source>
        <translation>扫描最多可有 %L1 个任务和 %2 的取值。</translation>
    </message>
    <message>
        <source>Use fewer values, or make several sweeps.</source>
        <translation>请减少取值，或分成多个扫描。</translation>
    </message>
    <message>
        <source>“%1” cannot be a parameter&apos;s name.</source>
        <translation>“%1”不能作为参数名。</translation>
    </message>
    <message>
        <source>It becomes a variable, so use letters, digits and _, and begin with a letter.</source>
        <translation>它会成为变量，请使用字母、数字和 _，并以字母开头。</translation>
    </message>
    <message>
        <source>The shell or Slurm has a variable %1 of its own.</source>
        <translation>Shell 或 Slurm 已有自己的变量 %1。</translation>
    </message>
    <message>
        <source>The parameter %1 is given twice.</source>
        <translation>参数 %1 给出了两次。</translation>
    </message>
    <message>
        <source>Give all its values in one place.</source>
        <translation>请在一处给出它的所有值。</translation>
    </message>
    <message>
        <source>A value holds a NUL byte.</source>
        <translation>有值包含 NUL 字节。</translation>
    </message>
    <message>
        <source>A value of %1 looks like a token or password, and would be recorded.</source>
        <translation>%1 的某个值像是令牌或密码，而且会被记录。</translation>
    </message>
    <message>
        <source>The range %1 does not lead from its start to its end.</source>
        <translation>范围 %1 无法从起点到达终点。</translation>
    </message>
    <message>
        <source>Write 1..5, or 0..1:0.25 with a step, or 1e-5..1e-2*10 with a factor.</source>
        <translation>请写成 1..5，或带步长的 0..1:0.25，或带倍数的 1e-5..1e-2*10。</translation>
    </message>
    <message>
        <source>One of the values of %1 is empty.</source>
        <translation>%1 的某个值为空。</translation>
    </message>
    <message>
        <source>Remove the spare comma, or give the values as rows.</source>
        <translation>请删除多余的逗号，或按行给出取值。</translation>
    </message>
    <message>
        <source>“%1” names no values.</source>
        <translation>“%1”没有给出值。</translation>
    </message>
    <message>
        <source>There is no row of values.</source>
        <translation>没有包含值的行。</translation>
    </message>
    <message>
        <source>The first row names the parameters, and each further row is a task.</source>
        <translation>第一行是参数名，其后每行是一个任务。</translation>
    </message>
    <message>
        <source>Row %1 has another number of cells than the first: %2 in place of %3.</source>
        <translation>第 %1 行的单元格数与第一行不同：是 %2 而不是 %3。</translation>
    </message>
    <message>
        <source>Put a value that holds a comma in quotes.</source>
        <translation>请给含逗号的值加上引号。</translation>
    </message>
    <message>
        <source>Give a value for each, or start another sweep.</source>
        <translation>请为每个参数给出值，或另起一个扫描。</translation>
    </message>
    <message>
        <source>Give other values.</source>
        <translation>请给出其他值。</translation>
    </message>
    <message>
        <source>Line %1 of the script sets %2, so the sweep&apos;s value of that variable is lost.</source>
        <translation>脚本第 %1 行设置了 %2，因此扫描给该变量的值会丢失。</translation>
    </message>
    <message>
        <source>%1 CPU-hours</source>
        <translation>%1 CPU 小时</translation>
    </message>
    <message>
        <source>%1 node-hours</source>
        <translation>%1 节点小时</translation>
    </message>
    <message>
        <source>%1 billing hours</source>
        <translation>%1 计费小时</translation>
    </message>
    <message>
        <source>%1 hours of %2</source>
        <translation>%1 小时的 %2</translation>
    </message>
    <message>
        <source>The account %1 has %2 left, of %3.</source>
        <translation>账户 %1 剩余 %2，总额 %3。</translation>
    </message>
    <message>
        <source>In the account %1 you have %2 left, of %3.</source>
        <translation>你在账户 %1 中剩余 %2，总额 %3。</translation>
    </message>
    <message>
        <source>The QOS %1 has %2 left, of %3.</source>
        <translation>QOS %1 剩余 %2，总额 %3。</translation>
    </message>
    <message>
        <source>Jobs that need more will not start.</source>
        <translation>需要更多机时的作业不会开始。</translation>
    </message>
    <message>
        <source>The recent rate of use is unknown.</source>
        <translation>近期用量未知。</translation>
    </message>
    <message>
        <source>Little or none was used in the last week.</source>
        <translation>上周几乎没有使用。</translation>
    </message>
    <message>
        <source>At last week&apos;s rate, %1 a day, it runs out about %2.</source>
        <translation>按上周每天 %1 的用量，约在 %2 用完。</translation>
    </message>
    <message>
        <source>These steps ask for more time than is allowed, and need more stretches: %1</source>
        <translation>这些步骤申请的时间超过上限，需要更多分段：%1</translation>
    </message>
    <message>
        <source>Give either --on or --off.</source>
        <translation>请只指定 --on 或 --off 之一。</translation>
    </message>
    <message>
        <source>Building the guard on the login node. The first time, this takes some minutes.</source>
        <translation>正在登录节点上构建启动前检查。首次需要几分钟。</translation>
    </message>
    <message>
        <source>To guard a job that you submit yourself, put this line after its #SBATCH lines:</source>
        <translation>要检查自己提交的作业，请把这一行放在其 #SBATCH 行之后：</translation>
    </message>
    <message>
        <source>Build the guard, and print the line that adds it to any job script.</source>
        <translation>构建启动前检查，并输出可将其加入任意作业脚本的那一行。</translation>
    </message>
    <message>
        <source>From now on, guard only the jobs for which you ask.</source>
        <translation>今后只检查您指定的作业。</translation>
    </message>
    <message>
        <source>From now on, guard runs and the window&apos;s jobs if they have GPUs.</source>
        <translation>今后检查使用 GPU 的运行和窗口提交的作业。</translation>
    </message>
    <message>
        <source>Check its GPUs before the script starts, and move it off a bad node.</source>
        <translation>在脚本启动前检查其 GPU，并将其迁离故障节点。</translation>
    </message>
    <message>
        <source>Do not check its GPUs before the script starts.</source>
        <translation>不在脚本启动前检查其 GPU。</translation>
    </message>
    <message>
        <source>It now waits for another node.</source>
        <translation>它现在正在等待其他节点。</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>随后：%1</translation>
    </message>
    <message>
        <source>Your script had not started there.</source>
        <translation>您的脚本尚未在那里启动。</translation>
    </message>
    <message>
        <source>None on record</source>
        <translation>无记录</translation>
    </message>
    <message>
        <source>GPU check</source>
        <translation>GPU 检查</translation>
    </message>
    <message>
        <source>a GPU</source>
        <translation>一个 GPU</translation>
    </message>
    <message>
        <source>an earlier job had found a faulty GPU there</source>
        <translation>先前的作业曾在那里发现故障 GPU</translation>
    </message>
    <message>
        <source>a GPU was missing</source>
        <translation>缺少一个 GPU</translation>
    </message>
    <message>
        <source>the GPU driver could not be opened</source>
        <translation>无法打开 GPU 驱动</translation>
    </message>
    <message>
        <source>another process was using %1</source>
        <translation>另一个进程正在使用 %1</translation>
    </message>
    <message>
        <source>%1 was far slower than the others</source>
        <translation>%1 比其他 GPU 慢得多</translation>
    </message>
    <message>
        <source>%1 had a memory error</source>
        <translation>%1 出现内存错误</translation>
    </message>
    <message>
        <source>%1 stopped working</source>
        <translation>%1 停止工作</translation>
    </message>
    <message>
        <source>%1 gave wrong results</source>
        <translation>%1 给出了错误结果</translation>
    </message>
    <message>
        <source>1 GPU checked before the start</source>
        <translation>启动前已检查 1 个 GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs checked before the start</source>
        <translation>
            <numerusform>启动前已检查 %n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPUs could not be checked before the start. %1</source>
        <translation>启动前无法检查 GPU。%1</translation>
    </message>
    <message>
        <source>Started despite this: %1</source>
        <translation>尽管如此仍已启动：%1</translation>
    </message>
    <message>
        <source>Moved from %1: %2</source>
        <translation>已从 %1 迁移：%2</translation>
    </message>
    <message>
        <source>Not started on %1: %2</source>
        <translation>未在 %1 上启动：%2</translation>
    </message>
    <message>
        <source>Checked while it ran on %1: %2</source>
        <translation>在 %1 上运行时已检查：%2</translation>
    </message>
    <message>
        <source>The GPUs could not be checked while it ran</source>
        <translation>运行时无法检查 GPU</translation>
    </message>
    <message>
        <source>1 GPU checked while it ran</source>
        <translation>运行时已检查 1 个 GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs checked while it ran</source>
        <translation>
            <numerusform>运行时已检查 %n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>MIOpen could not write its usual cache, and got a private folder</source>
        <translation>MIOpen 无法写入其常用缓存，已改用私有文件夹</translation>
    </message>
    <message>
        <source>Keep your jobs off the node for now, and send the report to the cluster&apos;s support.</source>
        <translation>请暂时让作业避开该节点，并把报告发给集群的技术支持。</translation>
    </message>
    <message>
        <source>Another process holds its memory</source>
        <translation>另一个进程占用了它的内存</translation>
    </message>
    <message>
        <source>Another process keeps it busy</source>
        <translation>另一个进程使它处于忙碌状态</translation>
    </message>
    <message>
        <source>It runs very hot</source>
        <translation>它的温度很高</translation>
    </message>
    <message>
        <source>Bad memory is still in use</source>
        <translation>损坏的内存仍在使用中</translation>
    </message>
    <message>
        <source>Bad memory could not be taken out of use</source>
        <translation>损坏的内存无法停用</translation>
    </message>
    <message>
        <source>Far slower than this model was in earlier checks</source>
        <translation>比该型号在以往检查中慢得多</translation>
    </message>
    <message>
        <source>Copies to another GPU are slow</source>
        <translation>向另一个 GPU 的复制很慢</translation>
    </message>
    <message>
        <source>It stopped together with a faulty GPU</source>
        <translation>它与故障 GPU 一起停止</translation>
    </message>
    <message>
        <source>It passed the same check when it ran alone.</source>
        <translation>单独运行时它通过了同一项检查。</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>其他进程</translation>
    </message>
    <message>
        <source>Checked by a job&apos;s guard: %1 of the node&apos;s GPUs</source>
        <translation>由作业的启动前检查完成：该节点的 %1 个 GPU</translation>
    </message>
    <message>
        <source>No earlier check had tested it, so it is not known when the fault began.</source>
        <translation>此前没有检查测试过它，因此不知道故障从何时开始。</translation>
    </message>
    <message>
        <source>Waits a moment after being requeued</source>
        <translation>重新排队后稍等片刻</translation>
    </message>
    <message>
        <source>the project&apos;s files</source>
        <translation>项目的文件</translation>
    </message>
    <message>
        <source>the script (%1)</source>
        <translation>脚本（%1）</translation>
    </message>
    <message>
        <source>the arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>the partition (it was %1)</source>
        <translation>分区（原为 %1）</translation>
    </message>
    <message>
        <source>the amount of GPUs, nodes or memory</source>
        <translation>GPU、节点或内存的数量</translation>
    </message>
    <message>
        <source>the nodes (it ran on %1)</source>
        <translation>节点（原在 %1 上运行）</translation>
    </message>
    <message>
        <source>Changed since job %1, the last of this name that succeeded: %2.</source>
        <translation>自同名的上一个成功作业 %1 以来的变化：%2。</translation>
    </message>
    <message>
        <source>Job %1 succeeded with the same script on the same nodes.</source>
        <translation>作业 %1 曾用相同的脚本在相同的节点上成功。</translation>
    </message>
    <message>
        <source>Line %1 of the job script has a mistake</source>
        <translation>作业脚本第 %1 行有错误</translation>
    </message>
    <message>
        <source>Open the script in the editor, which marks the line.</source>
        <translation>在编辑器中打开脚本，该行会被标出。</translation>
    </message>
    <message>
        <source>Open the script in the editor, which offers a fix.</source>
        <translation>在编辑器中打开脚本，其中会提供修复。</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>作业已被取消</translation>
    </message>
    <message>
        <source>Accounting does not say by whom. Slurm itself cancels a job whose dependency has failed.</source>
        <translation>记账数据未说明是谁。依赖失败时，Slurm 自己也会取消作业。</translation>
    </message>
    <message>
        <source>You cancelled this job</source>
        <translation>您取消了此作业</translation>
    </message>
    <message>
        <source>The request came from your account: from you, or from one of your scripts.</source>
        <translation>该请求来自您的账户：您本人或您的某个脚本。</translation>
    </message>
    <message>
        <source>An administrator or the system cancelled this job</source>
        <translation>管理员或系统取消了此作业</translation>
    </message>
    <message>
        <source>Another user, with the id %1, cancelled this job</source>
        <translation>ID 为 %1 的另一位用户取消了此作业</translation>
    </message>
    <message>
        <source>Sites do that before maintenance, and for jobs that leave GPUs idle or harm a file system.</source>
        <translation>站点会在维护之前这样做，也会取消让 GPU 闲置或损害文件系统的作业。</translation>
    </message>
    <message>
        <source>Look for a mail from the site, or ask it why, before you submit the job again.</source>
        <translation>重新提交之前，请查看站点的邮件或询问原因。</translation>
    </message>
    <message>
        <source>Line %1 of the job script may be why: %2</source>
        <translation>原因可能在作业脚本第 %1 行：%2</translation>
    </message>
    <message>
        <source>The program stopped with this error.</source>
        <translation>程序因该错误而停止。</translation>
    </message>
    <message>
        <source>Look at that line, and at the values that reach it.</source>
        <translation>查看该行以及传到那里的值。</translation>
    </message>
    <message>
        <source>Read the lines around it in the log.</source>
        <translation>请阅读日志中它前后的几行。</translation>
    </message>
    <message>
        <source>This error came first, and the rest follows from it.</source>
        <translation>该错误最先出现，其余都由它引起。</translation>
    </message>
    <message>
        <source>In the program&apos;s own code, it happened at line %1 of %2.</source>
        <translation>在程序自己的代码中，它发生在 %2 的第 %1 行。</translation>
    </message>
    <message>
        <source>It has written nothing for at least %1, though until then it wrote every %2 or more often.</source>
        <translation>它已至少 %1 没有输出，而此前至少每 %2 输出一次。</translation>
    </message>
    <message>
        <source>It has written nothing for at least %1.</source>
        <translation>它已至少 %1 没有输出。</translation>
    </message>
    <message>
        <source>All of its GPUs are idle.</source>
        <translation>它的所有 GPU 都处于空闲状态。</translation>
    </message>
    <message>
        <source>Its GPUs are fully busy, as they also are while ranks wait for each other.</source>
        <translation>它的 GPU 满负荷，但各 rank 相互等待时也会如此。</translation>
    </message>
    <message>
        <source>Its GPUs are still working.</source>
        <translation>它的 GPU 仍在工作。</translation>
    </message>
    <message>
        <source>Its GPUs are not being sampled.</source>
        <translation>未对它的 GPU 进行采样。</translation>
    </message>
    <message>
        <source>The job may have hung</source>
        <translation>作业可能已卡住</translation>
    </message>
    <message>
        <source>Look at its GPUs, or open a shell in the job. If it is stuck, cancel it, since it goes on using your allocation.</source>
        <translation>查看它的 GPU，或在作业中打开 shell。如果确已卡住，请取消它，因为它仍在消耗您的配额。</translation>
    </message>
    <message>
        <source>The guard found no fault: %1.</source>
        <translation>启动前检查未发现故障：%1。</translation>
    </message>
    <message>
        <source>%1 of %2 nodes</source>
        <translation>%2 个节点中的 %1 个</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 个节点</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>1 process</source>
        <translation>1 个进程</translation>
    </message>
    <message numerus="yes">
        <source>%n processes</source>
        <translation>
            <numerusform>%n 个进程</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, 1 GPU</source>
        <translation>%1，1 个 GPU</translation>
    </message>
    <message>
        <source>%1, which can use %2 of %3 GPUs</source>
        <translation>%1，可使用 %3 个 GPU 中的 %2 个</translation>
    </message>
    <message>
        <source>%1, %2 of %3 GPUs used</source>
        <translation>%1，使用 %3 个 GPU 中的 %2 个</translation>
    </message>
    <message>
        <source>conda init only edits ~/.bashrc, which a batch job does not read.</source>
        <translation>conda init 只修改 ~/.bashrc，而批处理作业不会读取它。</translation>
    </message>
    <message>
        <source>“%1 activate” fails in a shell that has not run its hook, and the job goes on without the environment.</source>
        <translation>在未运行其 hook 的 shell 中，“%1 activate”会失败，作业将在没有该环境的情况下继续。</translation>
    </message>
    <message>
        <source>Run the hook first</source>
        <translation>先运行 hook</translation>
    </message>
    <message>
        <source>The script runs under sh. Where that is not Bash, as on Ubuntu, “%1” is not found and the job goes on without it.</source>
        <translation>脚本在 sh 下运行。在 sh 不是 Bash 的系统（如 Ubuntu）上会找不到“%1”，作业将跳过它继续。</translation>
    </message>
    <message>
        <source>This runs in the background, and nothing waits for it. The script ends at once, and Slurm kills the work.</source>
        <translation>它在后台运行，却没有任何命令等待它。脚本会立即结束，Slurm 随即终止这项工作。</translation>
    </message>
    <message>
        <source>Add wait</source>
        <translation>添加 wait</translation>
    </message>
    <message>
        <source>Slurm runs a copy of the script from a folder of its own, so the files beside the original are not found there. $SLURM_SUBMIT_DIR is the folder that the job was submitted from.</source>
        <translation>Slurm 在自己的文件夹中运行脚本的副本，因此在那里找不到原脚本旁的文件。$SLURM_SUBMIT_DIR 是提交作业时所在的文件夹。</translation>
    </message>
    <message>
        <source>The job goes to GPU nodes, but asks for no GPU. On most clusters it then gets none, and fails or runs on the CPU.</source>
        <translation>作业会进入 GPU 节点，却没有申请 GPU。在多数集群上它将分不到 GPU，从而失败或在 CPU 上运行。</translation>
    </message>
    <message>
        <source>So the command ends here, and line %1 runs as one of its own.</source>
        <translation>因此命令到此结束，第 %1 行会作为单独的命令运行。</translation>
    </message>
    <message>
        <source>A backslash continues a line only as its very last character.</source>
        <translation>反斜杠只有作为一行的最后一个字符时才能续行。</translation>
    </message>
    <message>
        <source>Remove what follows the backslash</source>
        <translation>删除反斜杠之后的内容</translation>
    </message>
    <message>
        <source>A comment or an empty line cannot stand inside a continued command.</source>
        <translation>续行的命令中间不能有注释或空行。</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>This line has no backslash at its end.</source>
        <translation>此行末尾没有反斜杠。</translation>
    </message>
    <message>
        <source>Add the backslash</source>
        <translation>添加反斜杠</translation>
    </message>
    <message>
        <source>With no space beside this backslash, the next line&apos;s option becomes part of this word.</source>
        <translation>此反斜杠旁没有空格，下一行的选项会并入这个词。</translation>
    </message>
    <message>
        <source>Add a space</source>
        <translation>添加空格</translation>
    </message>
    <message>
        <source>This backslash makes the next command, “%1”, an argument of this one.</source>
        <translation>此反斜杠会使下一条命令“%1”成为本命令的参数。</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>删除反斜杠</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>以 %1 开头</translation>
    </message>
    <message>
        <source>--ntasks-per-gpu needs a GPU count, a task count or a fixed number of nodes.</source>
        <translation>--ntasks-per-gpu 需要 GPU 数、任务数或固定的节点数。</translation>
    </message>
    <message>
        <source>After the image, %1 goes to the program and not to the container, which then has no GPU.</source>
        <translation>%1 位于镜像之后，会传给程序而不是容器，容器因而没有 GPU。</translation>
    </message>
    <message>
        <source>Move it before the image</source>
        <translation>移到镜像之前</translation>
    </message>
    <message>
        <source>Without --nv, the container cannot use NVIDIA GPUs. The program will fail, or run on the CPU.</source>
        <translation>没有 --nv，容器无法使用 NVIDIA GPU。程序会失败或在 CPU 上运行。</translation>
    </message>
    <message>
        <source>Add --nv</source>
        <translation>添加 --nv</translation>
    </message>
    <message>
        <source>A process can use only one MIG slice, and NCCL does not join slices. Of these %1, the others stay idle or the program fails. Ask for one larger slice, or for whole GPUs.</source>
        <translation>一个进程只能使用一个 MIG 切片，NCCL 也不能连接切片。这 %1 个切片中其余的会闲置，或者程序失败。请申请一个更大的切片或整块 GPU。</translation>
    </message>
    <message>
        <source>Ask for one slice</source>
        <translation>申请一个切片</translation>
    </message>
    <message>
        <source>Launch it on every node</source>
        <translation>在每个节点上启动</translation>
    </message>
    <message>
        <source>Start it with srun</source>
        <translation>用 srun 启动</translation>
    </message>
    <message>
        <source>%1 asks for %2 nodes, but the job has %3. It will fail at once.</source>
        <translation>%1 要求 %2 个节点，但作业只有 %3 个。它会立即失败。</translation>
    </message>
    <message>
        <source>%1 starts %2 processes, but the job has room for %3. It will be refused, or crowd the CPUs.</source>
        <translation>%1 会启动 %2 个进程，但作业只能容纳 %3 个。它会被拒绝，或使 CPU 过载。</translation>
    </message>
    <message>
        <source>%1 needs a number, but gets “%2”. It will fail at once.</source>
        <translation>%1 需要数字，得到的却是“%2”。它会立即失败。</translation>
    </message>
    <message>
        <source>%1 starts %2 copies of %3, and each starts all of the processes for itself. Use only one of the two.</source>
        <translation>%1 会启动 %2 个 %3，而每个都会各自启动全部进程。两者只用其一。</translation>
    </message>
    <message>
        <source>%1 starts %2 copies of %3 on each node, and each starts processes for the same GPUs and port. The job will hang or fail. It needs one task for each node.</source>
        <translation>%1 会在每个节点上启动 %2 个 %3，而每个都会为相同的 GPU 和端口启动进程。作业会卡住或失败。每个节点应只有一个任务。</translation>
    </message>
    <message>
        <source>%1 expects %2 nodes, but without srun it starts only on the first. It will wait for the others until it times out.</source>
        <translation>%1 需要 %2 个节点，但没有 srun 时只在第一个节点上启动。它会一直等待其他节点，直到超时。</translation>
    </message>
    <message>
        <source>Without a host file, %1 uses only the first of the job&apos;s %2 nodes.</source>
        <translation>没有主机文件时，%1 只使用作业 %2 个节点中的第一个。</translation>
    </message>
    <message>
        <source>Without srun, %1 runs only on the first of the job&apos;s %2 nodes. The others stay idle.</source>
        <translation>没有 srun，%1 只在作业 %2 个节点中的第一个上运行，其余节点闲置。</translation>
    </message>
    <message>
        <source>%1 is set up for a single node, but runs on %2. Each will do the same work by itself.</source>
        <translation>%1 按单节点配置，却在 %2 个节点上运行。每个节点都会各自做同样的工作。</translation>
    </message>
    <message>
        <source>%1 starts %2 of its processes on each node, where the job has %3 of the GPUs.</source>
        <translation>%1 在每个节点上启动 %2 个进程，而作业在那里有 %3 个 GPU。</translation>
    </message>
    <message>
        <source>%1 counts those of all nodes.</source>
        <translation>%1 指的是所有节点的总数。</translation>
    </message>
    <message>
        <source>Those without a GPU will fail.</source>
        <translation>没有 GPU 的进程会失败。</translation>
    </message>
    <message>
        <source>The other GPUs stay idle, unless a process drives several.</source>
        <translation>除非一个进程驱动多个 GPU，否则其余 GPU 会闲置。</translation>
    </message>
    <message>
        <source>Without srun, %1 runs as one process, though the job has %2 tasks.</source>
        <translation>没有 srun，%1 只作为一个进程运行，而作业有 %2 个任务。</translation>
    </message>
    <message>
        <source>In a job with a task count, Lightning starts no processes of its own. Without srun and a task for each GPU, it will hang or use one GPU.</source>
        <translation>作业指定了任务数时，Lightning 不会自行启动进程。没有 srun 且不是每个 GPU 一个任务，它会卡住或只用一个 GPU。</translation>
    </message>
    <message>
        <source>Under Slurm, JAX gives each task one GPU, unless the program names its local_device_ids. With one task on each node, the other GPUs stay idle.</source>
        <translation>在 Slurm 下，除非程序指定 local_device_ids，JAX 只给每个任务一个 GPU。每个节点只有一个任务时，其余 GPU 会闲置。</translation>
    </message>
    <message>
        <source>--nodes and --ntasks-per-node leave room for a task count of %1, not %2. Slurm will refuse the job, or ignore one of them.</source>
        <translation>--nodes 和 --ntasks-per-node 只能容纳 %1 个任务，而不是 %2 个。Slurm 会拒绝作业或忽略其中之一。</translation>
    </message>
    <message>
        <source>--ntasks wins over --ntasks-per-node, so the job&apos;s task count is %1, not %2.</source>
        <translation>--ntasks 优先于 --ntasks-per-node，因此作业的任务数是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>%1 does not exist, so this command will fail.</source>
        <translation>%1 不存在，因此该命令会失败。</translation>
    </message>
    <message>
        <source>A folder with the job&apos;s id in its name cannot exist before the job.</source>
        <translation>名称中含有作业 ID 的文件夹不可能在作业之前存在。</translation>
    </message>
    <message>
        <source>Slurm opens the log before the script runs, so its mkdir comes too late.</source>
        <translation>Slurm 在脚本运行之前就打开日志，所以脚本中的 mkdir 为时已晚。</translation>
    </message>
    <message>
        <source>Slurm before 23.02 then fails the job with no output.</source>
        <translation>23.02 之前的 Slurm 会让作业失败且没有任何输出。</translation>
    </message>
    <message>
        <source>The batch shell expands this before %1 starts the tasks, so %2 is 0 in all of them.</source>
        <translation>批处理 shell 在 %1 启动任务之前就展开了它，因此所有任务中的 %2 都是 0。</translation>
    </message>
    <message>
        <source>the rank</source>
        <translation>rank</translation>
    </message>
    <message>
        <source>A c10d rendezvous ignores it.</source>
        <translation>c10d 会合会忽略它。</translation>
    </message>
    <message>
        <source>They will hang, or all do the same. Let each task expand it, as in bash -c &apos;… $SLURM_PROCID&apos;.</source>
        <translation>它们会卡住，或全都做同样的事。请让每个任务自己展开它，如 bash -c &apos;… $SLURM_PROCID&apos;。</translation>
    </message>
    <message>
        <source>No shell expands this, so %1 gets the text “%2” and fails. Run the command with bash -c.</source>
        <translation>没有 shell 会展开它，因此 %1 得到的是文本“%2”并会失败。请用 bash -c 运行该命令。</translation>
    </message>
    <message>
        <source>Let the nodes number themselves</source>
        <translation>让节点自行编号</translation>
    </message>
    <message>
        <source>%1 gets the same rank on every node, so the job will hang. Each node needs its own, such as $SLURM_NODEID expanded inside the task.</source>
        <translation>%1 在每个节点上得到相同的 rank，因此作业会卡住。每个节点都需要自己的 rank，例如在任务内展开的 $SLURM_NODEID。</translation>
    </message>
    <message>
        <source>The job will hang. Use the first node, whose name the batch shell has in $SLURMD_NODENAME.</source>
        <translation>作业会卡住。请使用第一个节点，批处理 shell 中的 $SLURMD_NODENAME 就是它的名称。</translation>
    </message>
    <message>
        <source>%1 is given no address that it reads, so each node looks for the others on itself.</source>
        <translation>%1 没有得到它会读取的地址，因此每个节点都在自己身上寻找其他节点。</translation>
    </message>
    <message>
        <source>With this address, each node looks for the others on itself.</source>
        <translation>使用此地址时，每个节点都在自己身上寻找其他节点。</translation>
    </message>
    <message>
        <source>This address is the list of all nodes, and not one host.</source>
        <translation>此地址是所有节点的列表，而不是一台主机。</translation>
    </message>
    <message>
        <source>Each task draws its own value for %1, so they never meet. Derive it from $SLURM_JOB_ID.</source>
        <translation>每个任务都为 %1 取各自的随机值，因此它们永远无法会合。请由 $SLURM_JOB_ID 推导它。</translation>
    </message>
    <message>
        <source>$%1 is set only inside the tasks that srun or mpirun starts, so it is empty here.</source>
        <translation>$%1 只在 srun 或 mpirun 启动的任务中设置，因此在这里为空。</translation>
    </message>
    <message>
        <source>Slurm sets $%1 only for a job with --%2, so it is empty unless you give that on the command line.</source>
        <translation>Slurm 只为带 --%2 的作业设置 $%1，因此除非在命令行中给出该选项，否则它为空。</translation>
    </message>
    <message>
        <source>$%1 is not exported, so it is empty in the shell that expands it here.</source>
        <translation>$%1 未导出，因此在这里展开它的 shell 中为空。</translation>
    </message>
    <message>
        <source>$%1 is set only further down, so it is still empty here.</source>
        <translation>$%1 在后面才设置，因此在这里仍为空。</translation>
    </message>
    <message>
        <source>$%1 belongs to another scheduler, and is empty under Slurm.</source>
        <translation>$%1 属于另一种调度器，在 Slurm 下为空。</translation>
    </message>
    <message>
        <source>Nothing sets $%1, so it is empty. Did you mean $%2?</source>
        <translation>没有任何地方设置 $%1，因此它为空。您是指 $%2 吗？</translation>
    </message>
    <message>
        <source>The script does not set $%1. It is empty, unless a module, a sweep or the shell that submits the job sets it.</source>
        <translation>脚本没有设置 $%1。除非某个模块、参数扫描或提交作业的 shell 设置了它，否则它为空。</translation>
    </message>
    <message>
        <source>The last task, %1, reads entry %2 of %3, whose entries go from 0 to %4. It will run with an empty value.</source>
        <translation>最后一个任务 %1 读取 %3 的第 %2 项，而其下标为 0 到 %4。它会以空值运行。</translation>
    </message>
    <message>
        <source>sed counts lines from 1, so the array&apos;s task 0 gets no line. Start the array at 1.</source>
        <translation>sed 从 1 开始计行，因此数组的任务 0 得不到任何行。请让数组从 1 开始。</translation>
    </message>
    <message>
        <source>the proxy for %1</source>
        <translation>%1 的代理</translation>
    </message>
    <message>
        <source>Set XDG_RUNTIME_DIR to a folder of yours in which programs may run.</source>
        <translation>请将 XDG_RUNTIME_DIR 设为您自己的、允许运行程序的文件夹。</translation>
    </message>
    <message>
        <source>Run its ProxyCommand with plain ssh to see why. Too many wrong tries can lock your account.</source>
        <translation>请直接用 ssh 运行其 ProxyCommand 以查看原因。错误尝试过多可能导致账户被锁。</translation>
    </message>
    <message>
        <source>--transport takes one of: %1.</source>
        <translation>--transport 的取值为：%1。</translation>
    </message>
    <message>
        <source>The SSH that logs in: auto, built-in or openssh.</source>
        <translation>用于登录的 SSH：auto、built-in 或 openssh。</translation>
    </message>
    <message>
        <source>ssh does not know this host yet. Run this again with --include, which adds one line to %1, or give ssh “-F %2”.</source>
        <translation>ssh 尚不认识此主机。请加上 --include 重新运行（会向 %1 添加一行），或为 ssh 指定“-F %2”。</translation>
    </message>
    <message>
        <source>This computer has too many files open.</source>
        <translation>本机打开的文件过多。</translation>
    </message>
    <message>
        <source>No SSH server could be started in job %1.</source>
        <translation>无法在作业 %1 中启动 SSH 服务器。</translation>
    </message>
    <message>
        <source>Check that Terminal can open a shell in this job, and that its node has sshd.</source>
        <translation>请检查终端能否在此作业中打开 shell，以及其节点上是否有 sshd。</translation>
    </message>
    <message>
        <source>Make an SSH host that leads into a job, for VS Code, scp or any other SSH client.</source>
        <translation>创建直通作业的 SSH 主机，供 VS Code、scp 或其他 SSH 客户端使用。</translation>
    </message>
    <message>
        <source>Add one Include line to your ssh config, so that ssh finds such hosts.</source>
        <translation>向 ssh 配置添加一行 Include，使 ssh 能找到这类主机。</translation>
    </message>
    <message>
        <source>The ProxyCommand of such a host. ssh runs it for you.</source>
        <translation>这类主机的 ProxyCommand，由 ssh 自动运行。</translation>
    </message>
    <message>
        <source>The login cannot be shared, since no private folder takes its socket.</source>
        <translation>没有可存放套接字的私有文件夹，因此无法共享登录。</translation>
    </message>
    <message>
        <source>Set XDG_RUNTIME_DIR to a folder that only you can enter.</source>
        <translation>请将 XDG_RUNTIME_DIR 设为只有您能进入的文件夹。</translation>
    </message>
    <message>
        <source>Commands use this login to %1 until %2. To end it sooner, run this command with --stop.</source>
        <translation>命令将使用到 %1 的此次登录，直到 %2。如需提前结束，请加上 --stop 运行此命令。</translation>
    </message>
    <message>
        <source>The process that holds the login could not be started.</source>
        <translation>无法启动保持登录的进程。</translation>
    </message>
    <message>
        <source>--for takes a time as Slurm writes it, such as 90 (minutes) or 8:00:00, of 7 days at most.</source>
        <translation>--for 需要 Slurm 格式的时间，如 90（分钟）或 8:00:00，最长 7 天。</translation>
    </message>
    <message>
        <source>The login has ended.</source>
        <translation>登录已结束。</translation>
    </message>
    <message>
        <source>Log in once, so that later commands ask for no password or code.</source>
        <translation>登录一次，之后的命令不再询问密码或验证码。</translation>
    </message>
    <message>
        <source>How long the login lasts; by default 8:00:00.</source>
        <translation>登录保持的时长，默认为 8:00:00。</translation>
    </message>
    <message>
        <source>End that login now.</source>
        <translation>立即结束该登录。</translation>
    </message>
    <message>
        <source>Save it first, with clusters --add.</source>
        <translation>请先用 clusters --add 保存它。</translation>
    </message>
    <message>
        <source>%1 has a site profile already.</source>
        <translation>%1 已有站点配置。</translation>
    </message>
    <message>
        <source>Leave out --save, and copy what you need from the draft.</source>
        <translation>请去掉 --save，并从草稿中复制所需内容。</translation>
    </message>
    <message>
        <source>%1 now uses this profile. You can edit it, or pass it on: %2</source>
        <translation>%1 现在使用此配置。您可以编辑或转交给他人：%2</translation>
    </message>
    <message>
        <source>Draft a site profile from what the cluster has, and print it.</source>
        <translation>根据集群的现状起草站点配置并输出。</translation>
    </message>
    <message>
        <source>Also save it, and use it for this cluster.</source>
        <translation>同时保存，并用于此集群。</translation>
    </message>
    <message>
        <source>Go on (yes/no)?</source>
        <translation>是否继续 (yes/no)？</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a GPU, and its partitions</comment>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>module system</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Your usual account</source>
        <translation>您常用的账户</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Scratch 文件夹</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Module system</source>
        <translation>模块系统</translation>
    </message>
    <message>
        <source>GPU compiler&apos;s module</source>
        <translation>GPU 编译器的模块</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Quota command</source>
        <translation>配额命令</translation>
    </message>
    <message>
        <source>Allocation command</source>
        <translation>机时命令</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The keys for this job could not be made.</source>
        <translation>无法为此作业生成密钥。</translation>
    </message>
    <message>
        <source>Check that OpenSSH is installed on this computer.</source>
        <translation>请检查本机是否安装了 OpenSSH。</translation>
    </message>
    <message>
        <source>Job %1 has no SSH host on this computer.</source>
        <translation>作业 %1 在本机上没有 SSH 主机。</translation>
    </message>
    <message>
        <source>Choose “Open in VS Code” for it, or run outrigger-cli ssh-host.</source>
        <translation>请对它选择“在 VS Code 中打开”，或运行 outrigger-cli ssh-host。</translation>
    </message>
    <message>
        <source>Job %1 is not running.</source>
        <translation>作业 %1 未在运行。</translation>
    </message>
    <message>
        <source>Connect again once it has started.</source>
        <translation>请在它启动后重新连接。</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>%2 上的作业 %1</translation>
    </message>
    <message>
        <source>Your editor&apos;s job is idle</source>
        <translation>编辑器的作业处于空闲状态</translation>
    </message>
    <message>
        <source>No editor has been connected to %1 for %2, and it still uses your allocation.</source>
        <translation>%1 已有 %2 没有编辑器连接，但仍在消耗您的机时。</translation>
    </message>
    <message>
        <source>Your editor&apos;s job ends soon</source>
        <translation>编辑器的作业即将结束</translation>
    </message>
    <message>
        <source>Save your work: %1 ends in %2.</source>
        <translation>请保存您的工作：%1 将在 %2后结束。</translation>
    </message>
    <message>
        <source>The window holds this login.</source>
        <translation>此登录由窗口保持。</translation>
    </message>
    <message>
        <source>Log out there.</source>
        <translation>请在窗口中退出登录。</translation>
    </message>
    <message>
        <source>OpenSSH on this computer does not share its connection.</source>
        <translation>本机的 OpenSSH 不共享其连接。</translation>
    </message>
    <message>
        <source>Install OpenSSH 7.4 or later, or have this cluster use the built-in SSH.</source>
        <translation>请安装 OpenSSH 7.4 或更高版本，或让此集群使用内置 SSH。</translation>
    </message>
    <message>
        <source>OpenSSH could not reach %1.</source>
        <translation>OpenSSH 无法连接到 %1。</translation>
    </message>
    <message>
        <source>This site needs Kerberos. Get a ticket with kinit, and log in again.</source>
        <translation>此站点需要 Kerberos。请用 kinit 获取票据后重新登录。</translation>
    </message>
    <message>
        <source>Try plain ssh to see why. Too many wrong tries can lock your account.</source>
        <translation>请直接用 ssh 查看原因。错误次数过多可能导致账户被锁定。</translation>
    </message>
    <message>
        <source>It uses the connection that your ssh has open.</source>
        <translation>使用您的 ssh 已打开的连接。</translation>
    </message>
    <message>
        <source>It uses OpenSSH, for Kerberos.</source>
        <translation>因 Kerberos 而使用 OpenSSH。</translation>
    </message>
    <message>
        <source>It uses OpenSSH, for your security key.</source>
        <translation>因您的安全密钥而使用 OpenSSH。</translation>
    </message>
    <message>
        <source>It uses OpenSSH, since the built-in SSH lacks this server&apos;s encryption.</source>
        <translation>内置 SSH 不支持此服务器的加密方式，因此使用 OpenSSH。</translation>
    </message>
    <message>
        <source>It uses OpenSSH, to check a host certificate behind a jump host.</source>
        <translation>为检查跳板机之后的主机证书而使用 OpenSSH。</translation>
    </message>
    <message>
        <source>It uses OpenSSH, as you chose.</source>
        <translation>按您的选择使用 OpenSSH。</translation>
    </message>
    <message>
        <source>The shared login to %1 has ended.</source>
        <translation>到 %1 的共享登录已结束。</translation>
    </message>
    <message>
        <source>Log in again, in the window or with outrigger-cli login.</source>
        <translation>请在窗口中或用 outrigger-cli login 重新登录。</translation>
    </message>
    <message>
        <source>OpenSSH&apos;s questions could not be passed on, so it was not started.</source>
        <translation>无法转达 OpenSSH 的提问，因此未启动它。</translation>
    </message>
    <message>
        <source>The ProxyCommand did not let you log in.</source>
        <translation>ProxyCommand 未允许您登录。</translation>
    </message>
    <message>
        <source>It uses the login that Outrigger has open.</source>
        <translation>使用 Outrigger 已打开的登录。</translation>
    </message>
    <message>
        <source>It uses the built-in SSH.</source>
        <translation>使用内置 SSH。</translation>
    </message>
    <message>
        <source>No login to %1 is open.</source>
        <translation>没有到 %1 的已打开登录。</translation>
    </message>
    <message>
        <source>A login to %1 is open already, and commands use it until it ends. If the window holds it, that is when you quit.</source>
        <translation>到 %1 的登录已经打开，命令会一直使用到它结束。如果由窗口保持，则在您退出时结束。</translation>
    </message>
    <message>
        <source>This computer takes it for %1. Download it by itself, under another name.</source>
        <translation>本机会把它当作 %1。请用其他名称单独下载它。</translation>
    </message>
    <message>
        <source>Its name is not valid text, which this computer needs. Rename it on the cluster.</source>
        <translation>其名称不是有效文本，而本机有此要求。请在集群上重命名。</translation>
    </message>
    <message>
        <source>Windows does not allow its name. Download it by itself, under another name.</source>
        <translation>Windows 不允许此名称。请用其他名称单独下载它。</translation>
    </message>
    <message>
        <source>ssh cannot read files in %1, since it gives some of those characters a meaning.</source>
        <translation>ssh 无法读取 %1 中的文件，因为其中某些字符对它有特殊含义。</translation>
    </message>
    <message>
        <source>Use a data folder with a plainer name.</source>
        <translation>请使用名称更简单的数据文件夹。</translation>
    </message>
    <message>
        <source>This login needs OpenSSH, which on Windows cannot share its connection.</source>
        <translation>此登录需要 OpenSSH，但它在 Windows 上无法共享连接。</translation>
    </message>
    <message>
        <source>Use a key or a password with the built-in SSH, or run Outrigger for Linux in WSL.</source>
        <translation>请配合内置 SSH 使用密钥或密码，或在 WSL 中运行 Linux 版 Outrigger。</translation>
    </message>
    <message>
        <source>--environment-only cannot be combined with --soak or the PyTorch check.</source>
        <translation>--environment-only 不能与 --soak 或 PyTorch 检查同时使用。</translation>
    </message>
    <message>
        <source>Simulate a fault, to test that it is detected. The result is labelled and not kept.</source>
        <translation>模拟一个故障，以验证能否检出。结果会加以标注，且不保留。</translation>
    </message>
    <message>
        <source>%1 of %2 compute units tested</source>
        <translation>已测试 %1/%2 个计算单元</translation>
    </message>
    <message>
        <source>A fault was simulated</source>
        <translation>已模拟故障</translation>
    </message>
    <message>
        <source>No known error was found.</source>
        <translation>未发现已知的错误。</translation>
    </message>
    <message>
        <source>Give the parameter values with --grid or --points.</source>
        <translation>请用 --grid 或 --points 给出参数值。</translation>
    </message>
    <message>
        <source>Add tasks to a sweep.</source>
        <translation>向扫描添加任务。</translation>
    </message>
    <message>
        <source>Apply all safe fixes to the files, and report the other problems.</source>
        <translation>对文件应用所有安全的修复，并报告其余问题。</translation>
    </message>
    <message>
        <source>Deleted or purged on the cluster</source>
        <translation>已在集群上被删除或清理</translation>
    </message>
    <message>
        <source>Delete them permanently?</source>
        <translation>永久删除它们吗？</translation>
    </message>
    <message>
        <source>Runs deleted: %L1</source>
        <translation>已删除的运行：%L1</translation>
    </message>
    <message>
        <source>Nothing was deleted. To delete them, add --yes.</source>
        <translation>未删除任何内容。要删除它们，请加上 --yes。</translation>
    </message>
    <message>
        <source>Free some quota there, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>请在那里释放一些配额，或编辑集群并更改“Outrigger 文件夹”。</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>%1: this happened in %2 of %3 jobs on %4. Similar jobs on other nodes: %5 of %6 succeeded.</source>
        <translation>%1：%4 上的 %3 个作业中有 %2 个出现此问题。其他节点上的类似作业：%6 个中有 %5 个成功。</translation>
    </message>
    <message>
        <source>The cause is unknown: Outrigger does not recognise this error.</source>
        <translation>原因未知：Outrigger 无法识别此错误。</translation>
    </message>
    <message>
        <source>Outrigger cannot tell how the script should be corrected.</source>
        <translation>Outrigger 无法判断应如何修改脚本。</translation>
    </message>
    <message>
        <source>This adds to the script, before the job&apos;s work begins: %1</source>
        <translation>这会在作业开始工作之前向脚本添加：%1</translation>
    </message>
    <message>
        <source>If the quota there is full, free some space, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>如果那里的配额已满，请释放一些空间，或编辑集群并更改“Outrigger 文件夹”。</translation>
    </message>
    <message>
        <source>The container uses packages from ~/.local in place of its own.</source>
        <translation>容器会使用 ~/.local 中的包，而不是它自己的包。</translation>
    </message>
    <message>
        <source>Make Python ignore ~/.local (edits %1)</source>
        <translation>让 Python 忽略 ~/.local（修改 %1）</translation>
    </message>
    <message>
        <source>Make that folder visible in every container.</source>
        <translation>让该文件夹在所有容器中可见。</translation>
    </message>
    <message>
        <source>%1 is not a venv or conda environment.</source>
        <translation>%1 不是 venv 或 conda 环境。</translation>
    </message>
    <message>
        <source>Give the full path of a folder in your project or scratch space.</source>
        <translation>请用绝对路径指定项目空间或 scratch 空间中的文件夹。</translation>
    </message>
    <message>
        <source>%1 takes up much of your home folder.</source>
        <translation>%1 占用了主文件夹的大量空间。</translation>
    </message>
    <message>
        <source>Training seems to have started over</source>
        <translation>训练似乎从头开始了</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>不可运行</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Fix the problem that it reports, and try again.</source>
        <translation>请解决它报告的问题，然后重试。</translation>
    </message>
    <message>
        <source>The login asks for this, just as ssh would in a terminal.</source>
        <translation>登录需要此项，就像 ssh 在终端中询问的那样。</translation>
    </message>
    <message>
        <source>That is above the GPU-hours at which your settings say to ask (%L1).</source>
        <translation>这超过了您设置的询问阈值（%L1 GPU 小时）。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Out of date · %1</source>
        <translation>已过时 · %1</translation>
    </message>
    <message>
        <source>Times requeued</source>
        <translation>重新排队次数</translation>
    </message>
    <message>
        <source>Out of date: last seen %1.</source>
        <translation>已过时：最后见于 %1。</translation>
    </message>
    <message>
        <source>One window for all your Slurm clusters.</source>
        <translation>一个窗口管理您所有的 Slurm 集群。</translation>
    </message>
    <message>
        <source>Open a window even if Outrigger is already running.</source>
        <translation>即使 Outrigger 已在运行也打开一个窗口。</translation>
    </message>
    <message>
        <source>Job scripts to open in the editor, or folders to open as projects.</source>
        <translation>要在编辑器中打开的作业脚本，或要作为项目打开的文件夹。</translation>
    </message>
    <message>
        <source>Outrigger is already running. To see its steps, quit it first or add --new-window.</source>
        <translation>Outrigger 已在运行。要查看其步骤，请先退出或添加 --new-window。</translation>
    </message>
    <message>
        <source>What the job is called in lists, and in the name of its log.</source>
        <translation>作业在列表和日志文件名中的名称。</translation>
    </message>
    <message>
        <source>What the job runs, as you would type it in a terminal on the cluster.</source>
        <translation>作业运行的内容，写法与在集群终端中输入的相同。</translation>
    </message>
    <message>
        <source>This job has several parts, each with its own request. The form shows one at a time.</source>
        <translation>此作业有多个部分，各有自己的资源申请。表单每次显示一个。</translation>
    </message>
    <message>
        <source>A partition is a group of nodes with its own queue and limits. GPUs are often in one of their own.</source>
        <translation>分区是一组节点，有自己的队列和限制。GPU 通常在单独的分区中。</translation>
    </message>
    <message>
        <source>The account is the project that pays for the job. It is not your user name.</source>
        <translation>账户是为作业付费的项目，不是您的用户名。</translation>
    </message>
    <message>
        <source>The QOS, or quality of service, is a set of limits and a priority. Some sites need one for GPUs.</source>
        <translation>QOS（服务质量）是一组限制和一个优先级。有些站点要求使用 GPU 时必须指定。</translation>
    </message>
    <message>
        <source>Slurm stops the job after this long, as hours:minutes:seconds. Shorter jobs often start sooner.</source>
        <translation>Slurm 会在此时长（时:分:秒）后终止作业。较短的作业往往更早开始。</translation>
    </message>
    <message>
        <source>How many GPUs the job gets. A program uses more than one only if it was written to.</source>
        <translation>作业获得的 GPU 数。程序只有专门编写才会使用多个 GPU。</translation>
    </message>
    <message>
        <source>The model of GPU. A name such as 1g.10gb is a MIG slice: a part of one GPU, here with 10 GB of memory.</source>
        <translation>GPU 型号。1g.10gb 这样的名称是 MIG 切片：一个 GPU 的一部分，此处有 10 GB 显存。</translation>
    </message>
    <message>
        <source>How many processor cores each task gets, for example to load data. A task is one copy of your program.</source>
        <translation>每个任务获得的处理器核心数，例如用于加载数据。任务是程序的一个副本。</translation>
    </message>
    <message>
        <source>The node&apos;s main memory, such as 16G, and not the GPU&apos;s. A job that uses more is stopped.</source>
        <translation>节点的主内存（如 16G），不是显存。超出用量的作业会被终止。</translation>
    </message>
    <message>
        <source>A node is one computer of the cluster. More than one helps only a program that is made to span them.</source>
        <translation>节点是集群中的一台计算机。只有专为多节点设计的程序才能从多个节点获益。</translation>
    </message>
    <message>
        <source>A task is one copy of your program that srun starts. Most jobs need only one.</source>
        <translation>任务是 srun 启动的一个程序副本。大多数作业只需要一个。</translation>
    </message>
    <message>
        <source>Writes the command and the task count that this launcher needs, for any number of nodes.</source>
        <translation>写入该启动器所需的命令和任务数，适用于任意节点数。</translation>
    </message>
    <message>
        <source>An array runs the script once for each number, such as 0-9. Each reads its own from $SLURM_ARRAY_TASK_ID.</source>
        <translation>数组为每个编号（如 0-9）运行一次脚本。每次从 $SLURM_ARRAY_TASK_ID 读取自己的编号。</translation>
    </message>
    <message>
        <source>The job stays in the queue until another of your jobs has ended.</source>
        <translation>作业会留在队列中，直到您的另一个作业结束。</translation>
    </message>
    <message>
        <source>When Slurm sends you an email about the job.</source>
        <translation>Slurm 何时向您发送有关作业的邮件。</translation>
    </message>
    <message>
        <source>The address that Slurm&apos;s emails go to.</source>
        <translation>Slurm 邮件的接收地址。</translation>
    </message>
    <message>
        <source>A module is software that the site has installed, such as PyTorch. It must be loaded before it can be used.</source>
        <translation>模块是站点安装的软件，如 PyTorch。使用前必须先加载。</translation>
    </message>
    <message>
        <source>A venv or conda environment on the cluster, which holds your own Python packages.</source>
        <translation>集群上的 venv 或 conda 环境，存放您自己的 Python 软件包。</translation>
    </message>
    <message>
        <source>An image file that holds a whole system with its software. The command runs inside it.</source>
        <translation>包含完整系统及其软件的镜像文件。命令在其中运行。</translation>
    </message>
    <message>
        <source>Accounting is Slurm&apos;s own record of finished jobs, and of what they used.</source>
        <translation>记账是 Slurm 自己对已结束作业及其用量的记录。</translation>
    </message>
    <message>
        <source>Faulty %1: found on %2, and it has not passed a check since.</source>
        <translation>%1 有故障：发现于 %2，此后对该 GPU 的检查均未排除此故障。</translation>
    </message>
    <message>
        <source>This node could not be checked within a day.</source>
        <translation>一天之内未能轮到检查此节点。</translation>
    </message>
    <message>
        <source>Your models would stop with “attempt to write a readonly database”. The GPUs are not at fault. A private cache folder fixes it; avoiding the node helps only for a while.</source>
        <translation>您的模型会因“attempt to write a readonly database”而停止。这并不说明 GPU 有问题。使用专用缓存即可解决，规避节点只是权宜之计。</translation>
    </message>
    <message>
        <source>This check&apos;s result cannot be trusted</source>
        <translation>本次检查的结果不可信</translation>
    </message>
    <message>
        <source>The probe tests itself with a deliberate error, and did not detect it. Check again with another compiler.</source>
        <translation>探针会用一个故意制造的错误进行自检，但未能检出。请换一个编译器重新检查。</translation>
    </message>
    <message>
        <source>So it is not known whether there is a fault.</source>
        <translation>因此无法确定是否存在故障。</translation>
    </message>
    <message>
        <source>A stress test shows whether it happens again.</source>
        <translation>压力测试可以查看它是否复现。</translation>
    </message>
    <message>
        <source>The GPU has slowed itself down (throttling)</source>
        <translation>GPU 已自行降频</translation>
    </message>
    <message>
        <source>The GPU&apos;s PCIe link has fewer lanes than it should</source>
        <translation>GPU 的 PCIe 链路通道数少于应有数量</translation>
    </message>
    <message>
        <source>Shared (normal here)</source>
        <translation>共享（此处属正常）</translation>
    </message>
    <message>
        <source>Rounded to 0 (normal)</source>
        <translation>舍入为 0（正常）</translation>
    </message>
    <message>
        <source>Software problem</source>
        <translation>软件问题</translation>
    </message>
    <message>
        <source>Result not valid</source>
        <translation>结果无效</translation>
    </message>
    <message>
        <source>Model and ECC errors</source>
        <translation>型号与 ECC 错误</translation>
    </message>
    <message>
        <source>Heat and PCIe link</source>
        <translation>温度与 PCIe 链路</translation>
    </message>
    <message>
        <source>Data transfers</source>
        <translation>数据传输</translation>
    </message>
    <message>
        <source>Matrix maths</source>
        <translation>矩阵运算</translation>
    </message>
    <message>
        <source>Very small numbers</source>
        <translation>极小的数</translation>
    </message>
    <message>
        <source>Partly checked</source>
        <translation>仅检查了一部分</translation>
    </message>
    <message>
        <source>The check needs %1, but your time limit there is %2.</source>
        <translation>检查需要 %1，但您在那里的时间限制为 %2。</translation>
    </message>
    <message>
        <source>Checks %1 of %2 GPUs on each of these nodes: %3.</source>
        <translation>在以下每个节点上检查 %2 个 GPU 中的 %1 个：%3。</translation>
    </message>
    <message>
        <source>Likely cause: the node. %1.</source>
        <translation>可能的原因：节点。%1。</translation>
    </message>
    <message>
        <source>Likely cause: the node. A later check found something wrong on %1. The GPUs pane has the details.</source>
        <translation>可能的原因：节点。之后的检查在 %1 上发现了问题。详情见“GPU”面板。</translation>
    </message>
    <message>
        <source>Likely cause: the code or its data. A later check found no fault in this job&apos;s GPUs.</source>
        <translation>可能的原因：代码或其数据。之后的检查未发现此作业的 GPU 有故障。</translation>
    </message>
    <message>
        <source>%1 limits your jobs in the queue to %L2, and each task counts. You have %L3, and this needs %L4.</source>
        <translation>%1 将您在队列中的作业数限制为 %L2，每个任务都计入。您已有 %L3 个，此次需要 %L4 个。</translation>
    </message>
    <message>
        <source>Nothing was submitted. Send at most %L1 now, and add the other tasks as those end.</source>
        <translation>未提交任何作业。现在最多提交 %L1 个，待其结束后再添加其余任务。</translation>
    </message>
    <message>
        <source>The run %1 has been deleted.</source>
        <translation>运行 %1 已被删除。</translation>
    </message>
    <message>
        <source>Only part of %1 was submitted. %2</source>
        <translation>%1 未完整提交。%2</translation>
    </message>
    <message>
        <source>There is no run to delete.</source>
        <translation>没有可删除的运行。</translation>
    </message>
    <message>
        <source>Deleting 1 run removes its code and its results: %1.</source>
        <translation>删除 1 个运行会移除其代码和结果：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Deleting %n runs removes their code and their results: %1.</source>
        <translation>
            <numerusform>删除 %n 个运行会移除其代码和结果：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up by the script</source>
        <translation>由脚本设置</translation>
    </message>
    <message>
        <source>If a quota is full, delete old runs. Otherwise fix the problem that the cluster reports.</source>
        <translation>如果配额已满，请删除旧的运行。否则请解决集群报告的问题。</translation>
    </message>
    <message>
        <source>%1 is not a sweep.</source>
        <translation>%1 不是扫描。</translation>
    </message>
    <message>
        <source>%1 is not a step of a pipeline.</source>
        <translation>%1 不是流水线的步骤。</translation>
    </message>
    <message>
        <source>It has been deleted, purged or moved.</source>
        <translation>它已被删除、清理或移动。</translation>
    </message>
    <message>
        <source>%1 was not downloaded automatically, since the limit is %2 for a file and %3 for a run.</source>
        <translation>%1 未被自动下载，因为单个文件的上限为 %2，每次运行的上限为 %3。</translation>
    </message>
    <message>
        <source>The code of %1 has been deleted, purged or changed on %2.</source>
        <translation>%1 的代码已在 %2 上被删除、清理或更改。</translation>
    </message>
    <message>
        <source>Send the signal closer to the limit, or use a longer time limit.</source>
        <translation>请缩短提前量，或延长时间限制。</translation>
    </message>
    <message>
        <source>Type it again in place of the dots.</source>
        <translation>请用它替换那些圆点。</translation>
    </message>
    <message>
        <source>The step %1 waits for %2, but there is no such step.</source>
        <translation>步骤 %1 等待 %2，但它不是步骤。</translation>
    </message>
    <message>
        <source>These steps wait for each other, so they could never start: %1.</source>
        <translation>这些步骤循环等待，永远无法开始：%1。</translation>
    </message>
    <message>
        <source>New tasks must have the sweep&apos;s parameters: %1.</source>
        <translation>新任务必须具有该扫描的参数：%1。</translation>
    </message>
    <message>
        <source>The sweep already has tasks with all of these values.</source>
        <translation>该扫描已有使用所有这些值的任务。</translation>
    </message>
    <message>
        <source>%1 is not sent. %2</source>
        <translation>%1 不会被发送。%2</translation>
    </message>
    <message>
        <source>More files that are not sent: %L1</source>
        <translation>其他不会被发送的文件：%L1</translation>
    </message>
    <message>
        <source>a %1 GB part of a GPU, %2</source>
        <translation>GPU 的 %1 GB 切片，%2</translation>
    </message>
    <message>
        <source>a whole node</source>
        <translation>整个节点</translation>
    </message>
    <message>
        <source>It gets whole nodes, so all their GPUs count.</source>
        <translation>它会获得整个节点，因此节点的所有 GPU 都计入。</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. It will wait for the rest until it times out.</source>
        <translation>%1 预期 %2 个节点，但只有 %3 个。它会一直等待其余节点直到超时。</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. The rest will be left out, and fail.</source>
        <translation>%1 预期 %2 个节点，但获得了 %3 个。其余节点会被排除并失败。</translation>
    </message>
    <message>
        <source>Lightning needs a task for each of its devices on a node (%1), but srun starts %2. It will hang, fail or leave GPUs idle.</source>
        <translation>Lightning 在每个节点上的每个设备（%1 个）都需要一个任务，但 srun 启动了 %2 个。它会挂起、失败或让 GPU 闲置。</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. It will hang or fail.</source>
        <translation>%1 预期 %2 个节点，但获得了 %3 个。它会挂起或失败。</translation>
    </message>
    <message>
        <source>%1 expects a process count of %2, but %3 starts %4. It will hang or fail.</source>
        <translation>%1 预期 %2 个进程，但 %3 启动了 %4 个。它会挂起或失败。</translation>
    </message>
    <message>
        <source>This job would never start: %1 needs a different result from a job that has already ended.</source>
        <translation>此作业永远不会开始：%1 所依赖的作业已经结束，且结果不符合条件。</translation>
    </message>
    <message>
        <source>sbatch accepts “%1”, but probably not with the meaning that you want.</source>
        <translation>sbatch 会接受“%1”，但多半与本意不符。</translation>
    </message>
    <message>
        <source>With no unit, this is %1 MB.</source>
        <translation>没有单位时，这表示 %1 MB。</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch takes “%2” as its value.</source>
        <translation>%1 没有值，因此会把“%2”当作它的值。</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>运行：%1</translation>
    </message>
    <message>
        <source>Node: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>1 GPU-hour</source>
        <translation>1 GPU 小时</translation>
    </message>
    <message>
        <source>1 CPU-hour</source>
        <translation>1 CPU 小时</translation>
    </message>
    <message>
        <source>1 node-hour</source>
        <translation>1 节点小时</translation>
    </message>
    <message>
        <source>Would not finish before maintenance starts; try a shorter time limit</source>
        <translation>无法在维护开始前完成；请尝试缩短时间限制</translation>
    </message>
    <message>
        <source>; other tasks: </source>
        <translation>；其他任务：</translation>
    </message>
    <message>
        <source>Will never start: it needed a different result from %1</source>
        <translation>永远不会开始：它所依赖的 %1 没有得到所需的结果</translation>
    </message>
    <message>
        <source>Stopped to make room for a higher-priority job</source>
        <translation>为给更高优先级的作业让位而被停止</translation>
    </message>
    <message>
        <source>This site needs Kerberos, which the built-in SSH lacks. Edit the cluster, and set “Log in with” to Automatic.</source>
        <translation>此站点需要 Kerberos，而内置 SSH 不支持。请编辑集群，将“登录方式”设为“自动”。</translation>
    </message>
    <message>
        <source>Edit the cluster, and set “Log in with” to Automatic.</source>
        <translation>请编辑集群，将“登录方式”设为“自动”。</translation>
    </message>
    <message>
        <source>This makes the job keep its caches in %1. What is cached already stays where it is.</source>
        <translation>这会让作业把缓存放在 %1。已有的缓存保持原位。</translation>
    </message>
    <message>
        <source>This makes a place for your own Python packages on the cluster, which the job and notebook forms then offer. You may close Outrigger while it is made.</source>
        <translation>这会在集群上为您自己的 Python 软件包创建一个位置，之后可在作业和笔记本表单中选用。创建期间可以关闭 Outrigger。</translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell with bash there, and that the cluster&apos;s site profile and set-up commands suit it.</source>
        <translation>请确认直接用 ssh 能在那里获得带 bash 的 shell，并且该集群的站点配置和设置命令与之相符。</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”.</source>
        <translation>Windows 不允许使用名称“%1”。</translation>
    </message>
    <message>
        <source>It needs the local sockets of Windows 10 or later.</source>
        <translation>这需要 Windows 10 或更高版本的本地套接字。</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>您的默认值</translation>
    </message>
    <message>
        <source>This uses an account and a QOS of yours that the partition admits. Account: %1. QOS: %2.</source>
        <translation>这将使用该分区允许的账户和 QOS。账户：%1。QOS：%2。</translation>
    </message>
    <message>
        <source>The script does not seem to start Python.</source>
        <translation>该脚本似乎没有启动 Python。</translation>
    </message>
    <message>
        <source>This turns PyTorch&apos;s automatic mixed precision off for this job, also where your code turns it on. The job may need twice the GPU memory and time. Code that calls half() itself stays as it is.</source>
        <translation>这将为此作业关闭 PyTorch 的自动混合精度，即使您的代码开启了它。作业可能需要两倍的显存和时间。自行调用 half() 的代码保持不变。</translation>
    </message>
    <message>
        <source>This lets ROCm count as CUDA in this job, so that PyTorch translates the extension to HIP.</source>
        <translation>这会在此作业中把 ROCm 视同 CUDA，使 PyTorch 将该扩展转换为 HIP。</translation>
    </message>
    <message>
        <source>Name only the packages, such as “numpy scipy==1.13”.</source>
        <translation>请只填写软件包，例如“numpy scipy==1.13”。</translation>
    </message>
    <message>
        <source>For pip&apos;s options, use the Terminal pane.</source>
        <translation>如需使用 pip 的选项，请使用终端。</translation>
    </message>
    <message>
        <source>This Python has no copy of pip, so download get-pip.py from pip&apos;s makers and run it.</source>
        <translation>此 Python 没有 pip，因此从 pip 的开发者处下载 get-pip.py 并运行。</translation>
    </message>
    <message>
        <source>This Python lacks %1, which the job imports.</source>
        <translation>此 Python 缺少作业导入的 %1。</translation>
    </message>
    <message>
        <source>If it is a file of your own, check the job&apos;s folder instead.</source>
        <translation>如果它是您自己的文件，请改为检查作业的文件夹。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>This Python cannot be changed. Make an environment on it, which holds your own packages, and choose that as the job&apos;s Python.</source>
        <translation>此 Python 无法更改。请在其上创建一个存放您自己软件包的环境，并将其选为作业的 Python。</translation>
    </message>
    <message>
        <source>Install packages into %1 with pip.</source>
        <translation>用 pip 将软件包安装到 %1。</translation>
    </message>
    <message>
        <source>Name a package.</source>
        <translation>请填写软件包名称。</translation>
    </message>
    <message>
        <source>Install %1 into %2</source>
        <translation>将 %1 安装到 %2</translation>
    </message>
    <message>
        <source>Install packages</source>
        <translation>安装软件包</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>The folder on the cluster in which the job starts.</source>
        <translation>作业在集群上启动时所在的文件夹。</translation>
    </message>
    <message>
        <source>Words that are passed to the script, which reads them as $1, $2 and so on.</source>
        <translation>传给脚本的参数，脚本以 $1、$2 等读取。</translation>
    </message>
    <message>
        <source>Options for sbatch, such as --time=2:00:00. They win over the script&apos;s own.</source>
        <translation>sbatch 的选项，例如 --time=2:00:00。它们优先于脚本中的选项。</translation>
    </message>
    <message>
        <source>closed (%1), so no job starts</source>
        <translation>已关闭（%1），不会启动作业</translation>
    </message>
    <message>
        <source>Your account has no default QOS, so the script must name one.</source>
        <translation>您的账户没有默认 QOS，因此脚本必须指定一个。</translation>
    </message>
    <message>
        <source>You have no default account for the partition %1, so the script must name one.</source>
        <translation>您在分区 %1 没有默认账户，因此脚本必须指定一个。</translation>
    </message>
    <message>
        <source>%1 looks like a slip for %2.</source>
        <translation>%1 看起来是 %2 的笔误。</translation>
    </message>
    <message>
        <source>On %1, the partition %2 goes with the QOS %3.</source>
        <translation>在 %1 上，分区 %2 对应的 QOS 是 %3。</translation>
    </message>
    <message>
        <source>The slurm.conf that SLURM_CONF names cannot be read.</source>
        <translation>无法读取 SLURM_CONF 指定的 slurm.conf。</translation>
    </message>
    <message>
        <source>Correct its path in the cluster&apos;s set-up commands, its site profile or your login profile.</source>
        <translation>请在集群的设置命令、站点配置或您的登录配置中更正其路径。</translation>
    </message>
    <message>
        <source>The old versions of the packages that were replaced, in a hidden folder of %1.</source>
        <translation>被替换的软件包的旧版本，位于 %1 的一个隐藏文件夹中。</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Activity</name>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation>退出码 %1</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::AvoidedNodes</name>
    <message>
        <source>At most %1 nodes can be avoided at once.</source>
        <translation>最多可同时规避 %1 个节点。</translation>
    </message>
    <message>
        <source>Could not update %1.</source>
        <translation>无法更新 %1。</translation>
    </message>
    <message>
        <source>A job that has started meanwhile can only be cancelled or requeued.</source>
        <translation>期间已开始的作业只能取消或重新排队。</translation>
    </message>
    <message>
        <source>Your avoided nodes cannot be added to the script&apos;s --exclude=%1.</source>
        <translation>无法将规避的节点追加到脚本的 --exclude=%1。</translation>
    </message>
    <message>
        <source>Give it a list of nodes, or the path of a file on the cluster that holds one.</source>
        <translation>请为它指定节点列表，或集群上含有节点列表的文件的路径。</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Cluster</name>
    <message>
        <source>No job can be started on %1, since its site profile cannot be used.</source>
        <translation>无法在 %1 上启动作业，因为其站点配置无法使用。</translation>
    </message>
    <message>
        <source>No job can be started on %1, since its site profile has changed since you logged in.</source>
        <translation>无法在 %1 上启动作业，因为其站点配置在您登录后已更改。</translation>
    </message>
    <message>
        <source>Log out of it and log in again.</source>
        <translation>请退出该集群并重新登录。</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::ClusterCheck</name>
    <message>
        <source>The SSH server answers.</source>
        <translation>SSH 服务器有响应。</translation>
    </message>
    <message>
        <source>Running your login profile…</source>
        <translation>正在运行登录配置文件…</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>记账</translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation>SFTP</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Logged in as %1.</source>
        <translation>已以 %1 身份登录。</translation>
    </message>
    <message>
        <source>The set-up commands failed:</source>
        <translation>初始化命令失败：</translation>
    </message>
    <message>
        <source>Slurm %1.%2</source>
        <translation>Slurm %1.%2</translation>
    </message>
    <message>
        <source>%1 is older than 20.11, the oldest that Outrigger is made for.</source>
        <translation>%1 低于 Outrigger 支持的最低版本 20.11。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 有响应。</translation>
    </message>
    <message>
        <source>Finished jobs can be looked up.</source>
        <translation>可以查询已结束的作业。</translation>
    </message>
    <message>
        <source>Outrigger will know only the jobs that it sees itself.</source>
        <translation>Outrigger 将只知道它自己见过的作业。</translation>
    </message>
    <message>
        <source>Files can be transferred.</source>
        <translation>可以传输文件。</translation>
    </message>
    <message>
        <source>Jobs and logs work without it.</source>
        <translation>没有它，作业和日志功能仍可使用。</translation>
    </message>
    <message>
        <source>Ports can be forwarded.</source>
        <translation>可以转发端口。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Submitter</name>
    <message>
        <source>Another copy of Outrigger has submitted this job.</source>
        <translation>另一个 Outrigger 实例已提交此作业。</translation>
    </message>
</context>
<context>
    <name>outrigger::editing::ScriptChecker</name>
    <message>
        <source>Add a cluster to check partitions and limits too.</source>
        <translation>添加集群后还可检查分区和限制。</translation>
    </message>
    <message>
        <source>%1&apos;s site profile cannot be used, so no job can be submitted there.</source>
        <translation>%1 的站点配置无法使用，因此无法向其提交作业。</translation>
    </message>
    <message>
        <source>Checked against %1.</source>
        <translation>已对照 %1 检查。</translation>
    </message>
    <message>
        <source>Checked against what was last read from %1.</source>
        <translation>已对照上次从 %1 读取的信息检查。</translation>
    </message>
    <message>
        <source>Not checked against %1, which is not connected.</source>
        <translation>%1 未连接，未对照它检查。</translation>
    </message>
    <message>
        <source>Not checked against %1: %2</source>
        <translation>未对照 %1 检查：%2</translation>
    </message>
    <message>
        <source>Reading %1&apos;s partitions and limits…</source>
        <translation>正在读取 %1 的分区和限制…</translation>
    </message>
    <message>
        <source>Install ShellCheck to check the commands too.</source>
        <translation>安装 ShellCheck 后还可检查命令。</translation>
    </message>
</context>
<context>
    <name>outrigger::gpuuse::Sampler</name>
    <message>
        <source>%1 jobs on %2 are being sampled already.</source>
        <translation>%2 上已有 %1 个作业正在采样。</translation>
    </message>
    <message>
        <source>Stop one of them first.</source>
        <translation>请先停止其中一个的采样。</translation>
    </message>
    <message>
        <source>Sampling needs Slurm 22.05 or later.</source>
        <translation>采样需要 Slurm 22.05 或更高版本。</translation>
    </message>
    <message>
        <source>In this cluster&apos;s version, the sampling step could hold up the job&apos;s own steps. Run nvidia-smi or rocm-smi in the background of the job&apos;s script instead.</source>
        <translation>在此集群的版本中，采样作业步可能阻塞作业自己的作业步。请改为在作业脚本中后台运行 nvidia-smi 或 rocm-smi。</translation>
    </message>
    <message>
        <source>The job is not running.</source>
        <translation>作业未在运行。</translation>
    </message>
    <message>
        <source>Slurm lists no GPU for this job.</source>
        <translation>Slurm 未列出此作业的任何 GPU。</translation>
    </message>
    <message>
        <source>It has just ended, or it did not ask for one with --gres or --gpus.</source>
        <translation>它刚刚结束，或未用 --gres 或 --gpus 申请 GPU。</translation>
    </message>
    <message>
        <source>Sampling would hold up everything else on %1.</source>
        <translation>采样会阻塞 %1 上的所有其他操作。</translation>
    </message>
    <message>
        <source>Its SSH server allows no further session on this login. Close a terminal if one is open.</source>
        <translation>其 SSH 服务器不允许此登录再建立会话。如果有打开的终端，请关闭一个。</translation>
    </message>
    <message>
        <source>No readings are arriving.</source>
        <translation>没有收到读数。</translation>
    </message>
    <message>
        <source>The node may be stuck, or Slurm has not started the sampling step.</source>
        <translation>节点可能已卡住，或 Slurm 尚未启动采样作业步。</translation>
    </message>
    <message>
        <source>Sampling ended with the connection.</source>
        <translation>采样已随连接断开而结束。</translation>
    </message>
    <message>
        <source>Start it again once %1 is connected.</source>
        <translation>请在 %1 连接后重新开始。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ActivityDialog</name>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AttemptTable</name>
    <message>
        <source>Attempts</source>
        <translation>历次尝试</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 not seen</source>
        <translation>%1 次未记录</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidanceNotice</name>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Let this job use the avoided nodes?</source>
        <translation>允许此作业使用规避的节点吗？</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用这些节点</translation>
    </message>
    <message>
        <source>Do not submit</source>
        <translation>不提交</translation>
    </message>
    <message>
        <source>Your jobs already stay off %1.</source>
        <translation>您的作业已在规避 %1。</translation>
    </message>
    <message>
        <source>New jobs stay off %1 until %2.</source>
        <translation>在 %2 之前，新作业将避开 %1。</translation>
    </message>
    <message>
        <source>New jobs stay off %1.</source>
        <translation>新作业将避开 %1。</translation>
    </message>
    <message>
        <source>Your waiting jobs could not be read. %1</source>
        <translation>无法读取等待中的作业。%1</translation>
    </message>
    <message>
        <source>1 waiting job could still start there.</source>
        <translation>1 个等待中的作业仍可能在那里启动。</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs could still start there.</source>
        <translation>
            <numerusform>%n 个等待中的作业仍可能在那里启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting, and with too few other nodes to move to: %1.</source>
        <translation>正在等待，但可改用的其他节点太少：%1。</translation>
    </message>
    <message>
        <source>Update waiting jobs</source>
        <translation>更新等待中的作业</translation>
    </message>
    <message>
        <source>Updating your waiting jobs…</source>
        <translation>正在更新等待中的作业…</translation>
    </message>
    <message>
        <source>1 waiting job now stays off the avoided nodes.</source>
        <translation>1 个等待中的作业现已避开规避的节点。</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs now stay off the avoided nodes.</source>
        <translation>
            <numerusform>%n 个等待中的作业现已避开规避的节点。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidedDialog</name>
    <message>
        <source>Avoided nodes of %1</source>
        <translation>%1 上规避的节点</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>永不过期</translation>
    </message>
    <message>
        <source>Not added, as the cluster has no such node:</source>
        <translation>集群没有以下节点，未添加：</translation>
    </message>
    <message>
        <source>The cluster does not list it</source>
        <translation>集群未列出该节点</translation>
    </message>
    <message>
        <source>When the GPU passes a check</source>
        <translation>GPU 通过检查时</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Card</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeCard</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Delete the original…</source>
        <translation>删除原始副本…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移除记录</translation>
    </message>
    <message>
        <source>Its state is unknown: %1</source>
        <translation>状态未知：%1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Waiting, as job %1</source>
        <translation>等待中（作业 %1）</translation>
    </message>
    <message>
        <source>Running on the login node</source>
        <translation>正在登录节点上运行</translation>
    </message>
    <message>
        <source>Running, as job %1</source>
        <translation>运行中（作业 %1）</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>正在撤销…</translation>
    </message>
    <message>
        <source>Undoing it failed.</source>
        <translation>撤销失败。</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>已失败。</translation>
    </message>
    <message>
        <source>Cancelled. Undo removes what it had done so far.</source>
        <translation>已取消。“撤销”可移除已完成的部分。</translation>
    </message>
    <message>
        <source>Not fixed. It failed or did harm, so everything was put back as it was.</source>
        <translation>未修复。操作失败或造成了损害，因此一切已恢复原状。</translation>
    </message>
    <message>
        <source>It was not undone, so that nothing is lost.</source>
        <translation>为避免丢失内容，未执行撤销。</translation>
    </message>
    <message>
        <source>The original was not deleted, so that nothing is lost.</source>
        <translation>为避免丢失内容，未删除原始副本。</translation>
    </message>
    <message>
        <source>It has given no sign of life for minutes, so it was probably killed.</source>
        <translation>它已数分钟没有动静，很可能已被终止。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message>
        <source>It ran, but a new examination still finds a problem.</source>
        <translation>已运行，但重新诊断仍发现问题。</translation>
    </message>
    <message>
        <source>Fixed. A new examination no longer finds the problem.</source>
        <translation>已修复。重新诊断未再发现该问题。</translation>
    </message>
    <message>
        <source>Done. Started %1.</source>
        <translation>已完成。开始于 %1。</translation>
    </message>
    <message>
        <source>%1 Still kept: %2</source>
        <translation>%1仍保留：%2</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>撤销“%1”？</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The change can then no longer be undone.</source>
        <translation>删除后将无法再撤销此更改。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>You have jobs running. One that uses these files can fail.</source>
        <translation>您有作业正在运行。用到这些文件的作业可能失败。</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>移除“%1”的记录？</translation>
    </message>
    <message>
        <source>The change stays as it is, and can no longer be undone.</source>
        <translation>更改将保持不变，且无法再撤销。</translation>
    </message>
    <message>
        <source>You will have to delete this yourself: %1</source>
        <translation>之后需要您自行删除：%1</translation>
    </message>
    <message>
        <source>Delete the original?</source>
        <translation>删除原始副本？</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeDialog</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This cannot be undone from here.</source>
        <translation>此操作无法在这里撤销。</translation>
    </message>
    <message>
        <source>If you undo it: %1</source>
        <translation>如果撤销：%1</translation>
    </message>
    <message>
        <source>You have a job running.</source>
        <translation>您有一个作业正在运行。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n jobs running.</source>
        <translation>
            <numerusform>您有 %n 个作业正在运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>One that uses these files can fail, or write to the old copy. It is safer to wait.</source>
        <translation>用到这些文件的作业可能失败，或写入旧副本。等它结束更稳妥。</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍然开始</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeJobDialog</name>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>Change %n jobs</source>
        <translation>
            <numerusform>更改 %n 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Most sites let you only shorten it.</source>
        <translation>%1。多数站点只允许缩短。</translation>
    </message>
    <message>
        <source>Write minutes, H:M:S or D-H:M:S.</source>
        <translation>请输入分钟数、H:M:S 或 D-H:M:S。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangesView</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nothing has been changed here</source>
        <translation>这里尚无任何更改</translation>
    </message>
    <message>
        <source>Fixes, new environments and images are listed here, and you can undo them here.</source>
        <translation>修复、新环境和镜像会列在这里，也可以在这里撤销。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CheckDialog</name>
    <message>
        <source>Check GPUs on %1</source>
        <translation>检查 %1 上的 GPU</translation>
    </message>
    <message>
        <source>Start the check</source>
        <translation>开始检查</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s nodes and your limits…</source>
        <translation>正在读取集群的节点和您的限制…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Partition %1, its idle nodes</source>
        <translation>分区 %1 的空闲节点</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>Name the nodes to check.</source>
        <translation>请指定要检查的节点。</translation>
    </message>
    <message>
        <source>There is no such node now.</source>
        <translation>目前没有这样的节点。</translation>
    </message>
    <message>
        <source>None of these nodes can be checked now.</source>
        <translation>这些节点目前都无法检查。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CheckProgressCard</name>
    <message>
        <source>Cancel the checks</source>
        <translation>取消检查</translation>
    </message>
    <message>
        <source>%1 in the queue. You may close Outrigger meanwhile.</source>
        <translation>%1 个在队列中。期间可以关闭 Outrigger。</translation>
    </message>
    <message>
        <source>Checking %1: %2 of %3 done</source>
        <translation>正在检查 %1：已完成 %2/%3</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>未检查：%1。</translation>
    </message>
    <message>
        <source>The check of %1 has ended (emulated GPUs)</source>
        <translation>%1 的检查已结束（模拟 GPU）</translation>
    </message>
    <message>
        <source>The check of %1 has ended</source>
        <translation>%1 的检查已结束</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Avoid %1</source>
        <translation>规避 %1</translation>
    </message>
    <message>
        <source>Failed a GPU check</source>
        <translation>未通过 GPU 检查</translation>
    </message>
    <message>
        <source>No more jobs will be sent, but those in the queue could not be cancelled.</source>
        <translation>不会再发出作业，但无法取消已在队列中的作业。</translation>
    </message>
    <message>
        <source>Cancel again once the cluster answers.</source>
        <translation>请在集群响应后再次取消。</translation>
    </message>
    <message>
        <source>%1 in the queue. If you close Outrigger, the rest are submitted when you open it again.</source>
        <translation>%1 个在队列中。如果关闭 Outrigger，其余的将在下次打开时发出。</translation>
    </message>
    <message>
        <source>Still marked faulty, since that GPU was not tested this time: %1.</source>
        <translation>仍标记为故障，因为这次没有测试该 GPU：%1。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClearDialog</name>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Counting their results…</source>
        <translation>正在统计它们的结果…</translation>
    </message>
    <message>
        <source>Linked data and what you have downloaded stay.</source>
        <translation>链接的数据和已下载的文件会保留。</translation>
    </message>
    <message>
        <source>Runs that stay, since they are waiting or running: %L1</source>
        <translation>因正在等待或运行而保留的运行：%L1</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Delete permanently</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>Runs deleted: %L1</source>
        <translation>已删除的运行：%L1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClickGuard</name>
    <message>
        <source>The click was ignored, because this had only just appeared. Click again if you meant it.</source>
        <translation>此内容刚刚出现，因此这次点击被忽略。如确需操作，请再点击一次。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterButton</name>
    <message>
        <source>Log &amp;in</source>
        <translation>登录(&amp;I)</translation>
    </message>
    <message>
        <source>Log &amp;out</source>
        <translation>退出登录(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>活动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Outrigger forgets it, with its jobs and scripts, the results of GPU checks and the nodes that you avoid. Nothing changes on the cluster: your jobs go on. So do your notebooks, which then cannot be opened from here, so stop them first.</source>
        <translation>Outrigger 将忘记该集群及其作业、脚本、GPU 检查结果和您避开的节点。集群上不会有任何变化：您的作业继续运行。笔记本也会继续运行，但之后无法从这里打开，因此请先停止它们。</translation>
    </message>
    <message>
        <source>&amp;Site profile…</source>
        <translation>站点配置(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterChoice</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>所有集群</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>无集群</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterDialog</name>
    <message>
        <source>Save without testing</source>
        <translation>不测试直接保存</translation>
    </message>
    <message>
        <source>Edit cluster</source>
        <translation>编辑集群</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>An alias from your ssh config, or user@host</source>
        <translation>ssh 配置中的别名，或 user@host</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>站点(&amp;S)</translation>
    </message>
    <message>
        <source>Some of your site profiles cannot be used</source>
        <translation>部分站点配置无法使用</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Connect and test</source>
        <translation>连接并测试</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>重新测试</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然保存</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterNotices</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即尝试</translation>
    </message>
    <message>
        <source>Unknown whether %1 was submitted to %2 (%3)</source>
        <translation>无法确定 %1 是否已提交到 %2（%3）</translation>
    </message>
    <message>
        <source>%1 was not submitted to %2 (%3)</source>
        <translation>%1 未提交到 %2（%3）</translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation>不会再次发送。自行提交前请先查看队列。</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 hides other users&apos; jobs</source>
        <translation>%1 隐藏了其他用户的作业</translation>
    </message>
    <message>
        <source>The GPUs pane still shows how busy it is.</source>
        <translation>“GPU”面板仍会显示其繁忙程度。</translation>
    </message>
    <message>
        <source>No job was created. Its script is kept until you dismiss this.</source>
        <translation>未生成作业。其脚本会保留到您关闭此提示为止。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CommandPalette</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Nothing has this name. F1 searches the manual.</source>
        <translation>没有此名称的内容。按 F1 可搜索手册。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ComparisonTable</name>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The lowest %1 is best</source>
        <translation>%1 越低越好</translation>
    </message>
    <message>
        <source>The highest %1 is best</source>
        <translation>%1 越高越好</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ComparisonView</name>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>%1 上的运行按上次看到的状态显示。</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Select these tasks</source>
        <translation>选择这些任务</translation>
    </message>
    <message>
        <source>Showing the first %1 rows. Select rows to plot others.</source>
        <translation>显示前 %1 行。选择其他行即可绘制。</translation>
    </message>
    <message>
        <source>Showing the first %1 selected rows</source>
        <translation>显示所选的前 %1 行</translation>
    </message>
    <message>
        <source>Turned NaN or started over: %L1</source>
        <translation>出现 NaN 或从头开始：%L1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ConflictTable</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Which is newer</source>
        <translation>哪个较新</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Files that exist already</source>
        <translation>已存在的文件</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CostLabel</name>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CurveOverlay</name>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Curves with another axis are left out</source>
        <translation>已略去坐标轴不同的曲线</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Numbers such as loss=0.41 in the log appear here, and those in a metrics.jsonl or metrics.csv.</source>
        <translation>日志中 loss=0.41 这样的数字，以及 metrics.jsonl 或 metrics.csv 中的数字，会显示在这里。</translation>
    </message>
    <message>
        <source>No values yet</source>
        <translation>尚无数值</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>首个 NaN</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Every value is NaN.</source>
        <translation>所有值均为 NaN。</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message numerus="yes">
        <source>Last %n values</source>
        <translation>
            <numerusform>最近 %n 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n values</source>
        <translation>
            <numerusform>%n 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>最新：%1</translation>
    </message>
    <message>
        <source>Plot the whole log (%1)</source>
        <translation>绘制整个日志（%1）</translation>
    </message>
    <message>
        <source>1 value</source>
        <translation>1 个值</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DiagnosisCard</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>另有：%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>1 error caused by this</source>
        <translation>1 个连带问题</translation>
    </message>
    <message numerus="yes">
        <source>%n errors caused by this</source>
        <translation>
            <numerusform>%n 个连带问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DoctorView</name>
    <message>
        <source>%1, with no known limit</source>
        <translation>%1，无已知上限</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 of %2 for all users; your own quota is unknown</source>
        <translation>所有用户共用 %2，已用 %1；您自己的配额未知</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, space</source>
        <translation>%1，空间</translation>
    </message>
    <message>
        <source>%1, files</source>
        <translation>%1，文件数</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>Examined: your login, quotas, caches and Jupyter kernels</source>
        <translation>已诊断：登录、配额、缓存和 Jupyter 内核</translation>
    </message>
    <message>
        <source>Python %1 at %2</source>
        <translation>Python %1，位于 %2</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Choose an environment, or none, and press Examine</source>
        <translation>选择一个环境（也可不选），然后点击“诊断”</translation>
    </message>
    <message>
        <source>The doctor looks at its Python and packages, and at your quota, caches and kernels. It changes nothing by itself.</source>
        <translation>诊断工具会查看其 Python 和软件包，以及您的配额、缓存和内核。它不会自行更改任何内容。</translation>
    </message>
    <message>
        <source>Register as a kernel…</source>
        <translation>注册为内核…</translation>
    </message>
    <message>
        <source>Test on a GPU…</source>
        <translation>在 GPU 上测试…</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>正在诊断…</translation>
    </message>
    <message>
        <source>Large caches can take a minute to measure.</source>
        <translation>统计较大的缓存可能需要一分钟。</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 个问题</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>No problem found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Review the fix…</source>
        <translation>查看修复…</translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation>新建环境…</translation>
    </message>
    <message>
        <source>Show disk usage</source>
        <translation>查看占用情况</translation>
    </message>
    <message>
        <source>Install packages…</source>
        <translation>安装软件包…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EditorPane</name>
    <message>
        <source>When would it start?</source>
        <translation>何时能开始？</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>&amp;New script</source>
        <translation>新建脚本(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open on the cluster…</source>
        <translation>从集群打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open on this &amp;computer…</source>
        <translation>从本机打开(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save on the cluster &amp;as…</source>
        <translation>另存到集群(&amp;A)…</translation>
    </message>
    <message>
        <source>Save on t&amp;his computer as…</source>
        <translation>另存到本机(&amp;H)…</translation>
    </message>
    <message>
        <source>Save as a &amp;template…</source>
        <translation>另存为模板(&amp;T)…</translation>
    </message>
    <message>
        <source>Copy the s&amp;batch command</source>
        <translation>复制 sbatch 命令(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation>关闭标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Add cluster…</source>
        <translation>添加集群…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Templates…</source>
        <translation>模板…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移至</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EnvironmentPane</name>
    <message>
        <source>New environment…</source>
        <translation>新建环境…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断工具</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>未成功</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ExperimentBar</name>
    <message>
        <source>Continue in stretches…</source>
        <translation>分段继续…</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>扫描…</translation>
    </message>
    <message>
        <source>Pipeline…</source>
        <translation>流水线…</translation>
    </message>
    <message numerus="yes">
        <source>In up to %n stretches…</source>
        <translation>
            <numerusform>最多分 %n 段…</numerusform>
        </translation>
    </message>
    <message>
        <source>Stretches…</source>
        <translation>分段…</translation>
    </message>
    <message>
        <source>The script names a partition, account or GPU that you do not have on %1.</source>
        <translation>脚本指定了你在 %1 上没有的分区、账户或 GPU。</translation>
    </message>
    <message>
        <source>The script asks for more time than %1 allows</source>
        <translation>脚本申请的时间超过了 %1 的上限</translation>
    </message>
    <message>
        <source>If the program resumes from a checkpoint, it can run in %1 stretches of %2.</source>
        <translation>如果程序能从检查点恢复，可分 %1 段运行，每段 %2。</translation>
    </message>
    <message>
        <source>Use for this script</source>
        <translation>用于此脚本</translation>
    </message>
    <message>
        <source>An argument looks like a token or password, so outrigger.toml was not changed.</source>
        <translation>有参数像是令牌或密码，因此未修改 outrigger.toml。</translation>
    </message>
    <message>
        <source>Run there</source>
        <translation>在那里运行</translation>
    </message>
    <message>
        <source>Adapt the script…</source>
        <translation>适配脚本…</translation>
    </message>
    <message>
        <source>Compare start times</source>
        <translation>比较开始时间</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FileRepairCard</name>
    <message>
        <source>Save the change to the file</source>
        <translation>将更改保存到文件</translation>
    </message>
    <message>
        <source>The change is for this run only.</source>
        <translation>此更改仅用于本次运行。</translation>
    </message>
    <message>
        <source>Your script&apos;s file does not have this change yet.</source>
        <translation>您的脚本文件尚未包含此更改。</translation>
    </message>
    <message>
        <source>The change is saved to your script&apos;s file.</source>
        <translation>更改已保存到您的脚本文件。</translation>
    </message>
    <message>
        <source>The change was not saved.</source>
        <translation>更改未保存。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FilesPane</name>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Folder on the cluster</source>
        <translation>集群上的文件夹</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>上传…</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>正在读取文件夹…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主文件夹</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>软件</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 项</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 项</translation>
    </message>
    <message>
        <source>%1. Drop files here to upload them.</source>
        <translation>%1。将文件拖到此处即可上传。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 项</translation>
    </message>
    <message>
        <source>Delete this on %1?</source>
        <translation>在 %1 上删除此项？</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n items on %1?</source>
        <translation>
            <numerusform>在 %1 上删除 %n 项？</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Quit while files are being copied?</source>
        <translation>正在复制文件，是否退出？</translation>
    </message>
    <message>
        <source>Copying the same files again later goes on from where it stopped.</source>
        <translation>以后再次复制相同的文件时，会从中断处继续。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Folders are deleted with their contents. Links are deleted, but not the files they point to. This cannot be undone.</source>
        <translation>文件夹将连同其内容一起删除。链接会被删除，但其指向的文件不会。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Disk usage</source>
        <translation>空间占用</translation>
    </message>
    <message>
        <source>Show hidden</source>
        <translation>隐藏文件</translation>
    </message>
    <message>
        <source>%1 shown, %L2 hidden</source>
        <translation>显示 %1，隐藏 %L2 项</translation>
    </message>
    <message>
        <source>What the new folder will be called.</source>
        <translation>新文件夹的名称。</translation>
    </message>
    <message>
        <source>What the file or folder will be called from now on.</source>
        <translation>文件或文件夹的新名称。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindingCard</name>
    <message>
        <source>Fix a script…</source>
        <translation>修复脚本…</translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation>复制修复代码</translation>
    </message>
    <message>
        <source>Check again…</source>
        <translation>重新检查…</translation>
    </message>
    <message>
        <source>%1 (job %2)</source>
        <translation>%1（作业 %2）</translation>
    </message>
    <message>
        <source>A new script</source>
        <translation>新脚本</translation>
    </message>
    <message>
        <source>This is no shell script, so the fix could not be added.</source>
        <translation>这不是 shell 脚本，因此无法加入修复代码。</translation>
    </message>
    <message>
        <source>Copy the fix, and set the same variables your own way.</source>
        <translation>请复制修复代码，并自行设置相同的变量。</translation>
    </message>
    <message>
        <source>Run a stress test…</source>
        <translation>运行压力测试…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderActions</name>
    <message>
        <source>Open its folder</source>
        <translation>打开其文件夹</translation>
    </message>
    <message>
        <source>Open a shell there</source>
        <translation>在那里打开 shell</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Download its results…</source>
        <translation>下载其结果…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderModel</name>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderTable</name>
    <message>
        <source>Files on the cluster</source>
        <translation>集群上的文件</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ForwardCard</name>
    <message>
        <source>Open in browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>1 connection</source>
        <translation>1 个连接</translation>
    </message>
    <message numerus="yes">
        <source>%n connections</source>
        <translation>
            <numerusform>%n 个连接</numerusform>
        </translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>正在重新连接</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpuUseView</name>
    <message>
        <source>Replayed from a recording, not this job&apos;s GPUs</source>
        <translation>回放自录制数据，并非此作业的 GPU</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>The job may be waiting for data, stuck, or running on the CPU.</source>
        <translation>作业可能在等待数据、已卡住，或在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The program may use fewer GPUs than the job asked for.</source>
        <translation>程序使用的 GPU 可能少于作业申请的数量。</translation>
    </message>
    <message>
        <source>Stop sampling</source>
        <translation>停止采样</translation>
    </message>
    <message>
        <source>Start sampling</source>
        <translation>开始采样</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs read</source>
        <translation>已读取 %1/%2 个 GPU</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>No readings yet</source>
        <translation>尚无读数</translation>
    </message>
    <message>
        <source>Starting to sample…</source>
        <translation>正在开始采样…</translation>
    </message>
    <message>
        <source>GPU use is unknown</source>
        <translation>GPU 使用情况未知</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Only your own jobs can be sampled</source>
        <translation>只能对您自己的作业采样</translation>
    </message>
    <message>
        <source>This job did not ask for a GPU</source>
        <translation>此作业未申请 GPU</translation>
    </message>
    <message>
        <source>See what the GPUs are doing</source>
        <translation>查看 GPU 在做什么</translation>
    </message>
    <message>
        <source>Sampling adds one small step to job %1, which reads utilisation, memory, temperature and power every few seconds. It warns you if a GPU sits idle.</source>
        <translation>采样会在作业 %1 中添加一个小作业步，每隔几秒读取利用率、显存、温度和功率。GPU 闲置时会提醒您。</translation>
    </message>
    <message>
        <source>GPU use while it was sampled</source>
        <translation>采样期间的 GPU 使用情况</translation>
    </message>
    <message>
        <source>The job is not running</source>
        <translation>作业未在运行</translation>
    </message>
    <message>
        <source>Its GPUs can be sampled while it runs.</source>
        <translation>作业运行期间可对其 GPU 采样。</translation>
    </message>
    <message>
        <source>The job was not sampled while it ran.</source>
        <translation>作业运行期间未采样。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpusPane</name>
    <message>
        <source>Check GPUs…</source>
        <translation>检查 GPU…</translation>
    </message>
    <message>
        <source>GPU results are emulated</source>
        <translation>GPU 结果为模拟所得</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Colour by use</source>
        <translation>按使用情况着色</translation>
    </message>
    <message>
        <source>Colour by last check</source>
        <translation>按最近检查结果着色</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>筛选节点</translation>
    </message>
    <message>
        <source>A host list, or words: part of a name, partition, GPU type, feature, state or drain reason;
or free, mine, fault, avoided, unchecked.</source>
        <translation>主机列表，或关键词：名称、分区、GPU 类型、特性、状态或排空原因的一部分；
或：空闲、我的、故障、已规避、未检查。</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>The GPU checks ran on the CPU. They say nothing about any hardware.</source>
        <translation>GPU 检查是在 CPU 上运行的，不能说明任何硬件的状况。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即尝试</translation>
    </message>
    <message>
        <source>Avoided nodes (%1)</source>
        <translation>规避的节点（%1）</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>规避的节点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Free on %1</source>
        <translation>空闲 GPU · %1</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>The map shows the nodes as they were at %1.</source>
        <translation>图中显示的是节点在 %1 时的状态。</translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>添加第一个集群</translation>
    </message>
    <message>
        <source>Its GPUs appear here, node by node.</source>
        <translation>其 GPU 将按节点显示在这里。</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on this cluster</source>
        <translation>Slurm 未列出此集群的任何 GPU</translation>
    </message>
    <message>
        <source>You can still check nodes by name.</source>
        <translation>仍可按名称检查节点。</translation>
    </message>
    <message>
        <source>No node matches the filter</source>
        <translation>没有符合筛选条件的节点</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>正在读取节点…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GuardBox</name>
    <message>
        <source>Check GPUs first</source>
        <translation>先检查 GPU</translation>
    </message>
    <message>
        <source>Before your script starts, the job checks its GPUs for about a second. If one is faulty or in use, the job moves to another node.</source>
        <translation>脚本开始前，作业会用大约一秒检查其 GPU。如果某个 GPU 有故障或被占用，作业会转到另一个节点。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryModel</name>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm 状态：%1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>GPU-h</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>How much the job used of what it asked for</source>
        <translation>作业实际用量占申请量的比例</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryNotices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1: showing the jobs that Outrigger remembers</source>
        <translation>%1：显示的是 Outrigger 记录的作业</translation>
    </message>
    <message>
        <source>Jobs keep failing on a node of %1</source>
        <translation>作业在 %1 的某个节点上屡次失败</translation>
    </message>
    <message>
        <source>Jobs keep failing on some nodes of %1</source>
        <translation>作业在 %1 的某些节点上屡次失败</translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation>检查此节点</translation>
    </message>
    <message>
        <source>Check these nodes</source>
        <translation>检查这些节点</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>规避此节点</translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation>规避这些节点</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryPane</name>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>任何状态</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Any failure</source>
        <translation>任何失败</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Node failed</source>
        <translation>节点故障</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间段</translation>
    </message>
    <message numerus="yes">
        <source>Last %n days</source>
        <translation>
            <numerusform>最近 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>指定日期</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Name, job, node or cause</source>
        <translation>名称、作业、节点或原因</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>1 job</source>
        <translation>1 个作业</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs</source>
        <translation>
            <numerusform>%n 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 小时</translation>
    </message>
    <message>
        <source>Stop diagnosing</source>
        <translation>停止诊断</translation>
    </message>
    <message>
        <source>Diagnose 1 failure</source>
        <translation>诊断 1 个失败的作业</translation>
    </message>
    <message numerus="yes">
        <source>Diagnose %n failures</source>
        <translation>
            <numerusform>诊断 %n 个失败的作业</numerusform>
        </translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>添加第一个集群</translation>
    </message>
    <message>
        <source>Its finished jobs will be listed here.</source>
        <translation>其已结束的作业将列在这里。</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>No finished job matches</source>
        <translation>没有匹配的已结束作业</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>No finished job is known in this period</source>
        <translation>此时间段内没有已知的已结束作业</translation>
    </message>
    <message>
        <source>Jobs are listed here once they end.</source>
        <translation>作业结束后会列在这里。</translation>
    </message>
    <message>
        <source>Export the listed jobs</source>
        <translation>导出列出的作业</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Allocation and priority</source>
        <translation>额度与优先级</translation>
    </message>
    <message>
        <source>Reading Slurm&apos;s job history…</source>
        <translation>正在读取 Slurm 的作业历史…</translation>
    </message>
    <message>
        <source>%1 keeps no job history: only jobs that Outrigger saw</source>
        <translation>%1 不保存作业历史：仅显示 Outrigger 见过的作业</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryTable</name>
    <message>
        <source>Finished jobs</source>
        <translation>已结束的作业</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ImagesView</name>
    <message>
        <source>Examine it</source>
        <translation>诊断此镜像</translation>
    </message>
    <message>
        <source>Pull or build an image…</source>
        <translation>拉取或构建镜像…</translation>
    </message>
    <message>
        <source>Container images</source>
        <translation>容器镜像</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>正在查找镜像…</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>站点的</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>您的</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>归属</translation>
    </message>
    <message>
        <source>No image was found in the top levels of your folders or the site&apos;s.</source>
        <translation>在您和站点的文件夹的前几层中没有镜像。</translation>
    </message>
    <message>
        <source>Only the top levels of your folders and the site&apos;s were searched.</source>
        <translation>仅搜索了您和站点的文件夹的最上面几层。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobActions</name>
    <message>
        <source>Hold</source>
        <translation>暂缓</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Requeue…</source>
        <translation>重新排队…</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Edit and resubmit</source>
        <translation>编辑并重新提交</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>取消…</translation>
    </message>
    <message>
        <source>Copy job id</source>
        <translation>复制作业 ID</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Open in VS Code…</source>
        <translation>在 VS Code 中打开…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDetails</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU 使用情况</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs selected</source>
        <translation>
            <numerusform>已选择 %n 个作业</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDiagnosis</name>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>No automatic fix: %1</source>
        <translation>无法自动修复：%1</translation>
    </message>
    <message>
        <source>Review fix and resubmit</source>
        <translation>查看修复并重新提交</translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation>检查此节点</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>规避此节点</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Checking its GPUs…</source>
        <translation>正在检查其 GPU…</translation>
    </message>
    <message>
        <source>Check this job&apos;s GPUs</source>
        <translation>检查此作业的 GPU</translation>
    </message>
    <message>
        <source>Check mixed precision…</source>
        <translation>检查混合精度…</translation>
    </message>
    <message>
        <source>Examine its environment</source>
        <translation>检查它的环境</translation>
    </message>
    <message>
        <source>The check left no result. Your disk quota may be full where Outrigger keeps its files.</source>
        <translation>检查没有留下结果。Outrigger 存放文件的位置可能已用完磁盘配额。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobForm</name>
    <message>
        <source>Job part</source>
        <translation>作业部分</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>python train.py</source>
        <translation>python train.py</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>作业数组</translation>
    </message>
    <message>
        <source>One job</source>
        <translation>单个作业</translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 to succeed</source>
        <translation>%1 成功</translation>
    </message>
    <message>
        <source>%1 to end</source>
        <translation>%1 结束</translation>
    </message>
    <message>
        <source>my jobs of the same name</source>
        <translation>我的同名作业</translation>
    </message>
    <message>
        <source>Mail when</source>
        <translation>邮件通知时机</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>收件地址</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>This command has several lines. Edit it in the script.</source>
        <translation>此命令有多行，请在脚本中编辑。</translation>
    </message>
    <message>
        <source>Tasks per node</source>
        <translation>每节点任务数</translation>
    </message>
    <message>
        <source>one for each node</source>
        <translation>每个节点一个</translation>
    </message>
    <message>
        <source>one for each GPU</source>
        <translation>每个 GPU 一个</translation>
    </message>
    <message>
        <source>Launch with</source>
        <translation>启动方式</translation>
    </message>
    <message>
        <source>The form cannot rewrite this command without losing part of it. Edit it in the script.</source>
        <translation>表单无法在不丢失内容的前提下改写此命令。请在脚本中编辑。</translation>
    </message>
    <message>
        <source>Your email address at the cluster</source>
        <translation>您在集群上的邮箱地址</translation>
    </message>
    <message>
        <source>No launcher (one process)</source>
        <translation>不用启动器（单个进程）</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>运行布局</translation>
    </message>
    <message>
        <source>Total tasks</source>
        <translation>任务总数</translation>
    </message>
    <message>
        <source>As written in the script</source>
        <translation>按脚本原样</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobHostDialog</name>
    <message>
        <source>Open VS Code</source>
        <translation>打开 VS Code</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>添加该行</translation>
    </message>
    <message>
        <source>Your ssh config needs one more line</source>
        <translation>您的 ssh 配置还需要一行</translation>
    </message>
    <message>
        <source>It goes at the top of %1, once, and lets every SSH client find these hosts.</source>
        <translation>它只需在 %1 的开头添加一次，即可让所有 SSH 客户端找到这些主机。</translation>
    </message>
    <message>
        <source>Job %1 is running on %2</source>
        <translation>作业 %1 正在 %2 上运行</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>VS Code could not be opened.</source>
        <translation>无法打开 VS Code。</translation>
    </message>
    <message>
        <source>Start your editor yourself, and connect it to the host above.</source>
        <translation>请自行启动编辑器，并连接到上面的主机。</translation>
    </message>
    <message>
        <source>VS Code should open now</source>
        <translation>VS Code 应已打开</translation>
    </message>
    <message>
        <source>If it does not, start your editor yourself, and connect it to the host above.</source>
        <translation>如果没有，请自行启动编辑器，并连接到上面的主机。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobLinks</name>
    <message>
        <source>Its folder</source>
        <translation>其文件夹</translation>
    </message>
    <message>
        <source>Finished jobs of this name</source>
        <translation>同名的已结束作业</translation>
    </message>
    <message>
        <source>Its run: %1</source>
        <translation>其运行：%1</translation>
    </message>
    <message>
        <source>Its nodes: %1</source>
        <translation>其节点：%1</translation>
    </message>
    <message>
        <source>Its node: %1</source>
        <translation>其节点：%1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobOverview</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobScriptView</name>
    <message>
        <source>Fetching the script…</source>
        <translation>正在获取脚本…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobsPane</name>
    <message>
        <source>Whose jobs</source>
        <translation>作业归属</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>所有人的</translation>
    </message>
    <message>
        <source>Active only</source>
        <translation>仅活动作业</translation>
    </message>
    <message>
        <source>Active and last 24 hours</source>
        <translation>活动及最近 24 小时</translation>
    </message>
    <message>
        <source>Active and last 7 days</source>
        <translation>活动及最近 7 天</translation>
    </message>
    <message>
        <source>Active and last 30 days</source>
        <translation>活动及最近 30 天</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>时间段</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>添加第一个集群</translation>
    </message>
    <message>
        <source>Outrigger needs only your own SSH login, and installs nothing there.</source>
        <translation>Outrigger 只需要您自己的 SSH 登录，不会在集群上安装任何东西。</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation>正在读取队列…</translation>
    </message>
    <message>
        <source>No job matches the filter</source>
        <translation>没有符合筛选条件的作业</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>The jobs are not known yet</source>
        <translation>尚未获取到作业</translation>
    </message>
    <message>
        <source>They appear once the cluster&apos;s queue can be read.</source>
        <translation>能读取集群队列后即会显示。</translation>
    </message>
    <message>
        <source>No jobs here</source>
        <translation>这里没有作业</translation>
    </message>
    <message>
        <source>Jobs that you submit, from here or from a terminal, appear in this table.</source>
        <translation>从这里或终端提交的作业都会显示在此表中。</translation>
    </message>
    <message>
        <source>All known jobs</source>
        <translation>所有已知作业</translation>
    </message>
    <message>
        <source>History also has jobs that ended before Outrigger saw them.</source>
        <translation>历史记录中还有在 Outrigger 看到之前就已结束的作业。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LaunchBar</name>
    <message>
        <source>Edit the script</source>
        <translation>编辑脚本</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>No script</source>
        <translation>没有脚本</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Arguments, such as --lr 3e-4</source>
        <translation>参数，例如 --lr 3e-4</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>What is sent…</source>
        <translation>将发送的内容…</translation>
    </message>
    <message>
        <source>This project has no job script yet</source>
        <translation>此项目还没有作业脚本</translation>
    </message>
    <message>
        <source>Give its command and what it needs, and Outrigger writes one.</source>
        <translation>给出命令和所需资源，Outrigger 就会写一个。</translation>
    </message>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>正在读取项目文件…</translation>
    </message>
    <message>
        <source>environment from %1</source>
        <translation>环境来自 %1</translation>
    </message>
    <message>
        <source>Build an environment from %1 on %2?</source>
        <translation>要在 %2 上根据 %1 构建环境吗？</translation>
    </message>
    <message>
        <source>A small job builds it with your next run, and again when that file changes. Runs wait for it, and use it.</source>
        <translation>下次运行时会由一个小作业构建它，该文件变化时会重新构建。运行会等待并使用它。</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>无法解析参数。</translation>
    </message>
    <message>
        <source>The job script, which says what the job asks for and what it runs.</source>
        <translation>作业脚本，说明作业申请什么、运行什么。</translation>
    </message>
    <message>
        <source>Create a script…</source>
        <translation>创建脚本…</translation>
    </message>
    <message>
        <source>1 file not sent</source>
        <translation>1 个文件不发送</translation>
    </message>
    <message numerus="yes">
        <source>%n files not sent</source>
        <translation>
            <numerusform>%n 个文件不发送</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LocalFolder</name>
    <message>
        <source>Folder on this computer</source>
        <translation>本机上的文件夹</translation>
    </message>
    <message>
        <source>Files on this computer</source>
        <translation>本机上的文件</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Upload the selection</source>
        <translation>上传所选项</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogSearch</name>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Enter goes to the match before, Shift+Enter to the one after.</source>
        <translation>按 Enter 跳到上一个匹配项，按 Shift+Enter 跳到下一个。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation>无法搜索</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of the last %2</source>
        <translation>最后 %2 个中的第 %1 个</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogText</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogView</name>
    <message>
        <source>Go to the end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>输出流</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Load earlier (%1)</source>
        <translation>加载更早的内容（%1）</translation>
    </message>
    <message>
        <source>Load later (%1)</source>
        <translation>加载之后的内容（%1）</translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation>不是最新内容：%1</translation>
    </message>
    <message>
        <source>This job is interactive</source>
        <translation>这是交互式作业</translation>
    </message>
    <message>
        <source>Its output goes to the terminal that started it.</source>
        <translation>其输出会发送到启动它的终端。</translation>
    </message>
    <message>
        <source>The job has not started yet</source>
        <translation>作业尚未开始</translation>
    </message>
    <message>
        <source>It is not known where this job wrote its output</source>
        <translation>不知道此作业的输出写到了哪里</translation>
    </message>
    <message>
        <source>This job never ran, so it has no log</source>
        <translation>此作业从未运行，因此没有日志</translation>
    </message>
    <message>
        <source>Waiting for the log to appear</source>
        <translation>正在等待日志出现</translation>
    </message>
    <message>
        <source>Shared file systems can show new files late.</source>
        <translation>共享文件系统可能会延迟显示新文件。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The job has printed nothing yet</source>
        <translation>作业尚无输出</translation>
    </message>
    <message>
        <source>The job printed nothing</source>
        <translation>作业没有任何输出</translation>
    </message>
    <message>
        <source>Opening the log…</source>
        <translation>正在打开日志…</translation>
    </message>
    <message>
        <source>The job has not started, so it has no log</source>
        <translation>作业尚未启动，因此没有日志</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Manual</name>
    <message>
        <source>No page holds all these words.</source>
        <translation>没有页面包含所有这些词。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::MapView</name>
    <message>
        <source>Node map</source>
        <translation>节点图</translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm 状态：%1</translation>
    </message>
    <message>
        <source>GPU %1 %2: %3 · %4</source>
        <translation>GPU %1 %2：%3 · %4</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New job</source>
        <translation>新建作业(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a script on this computer…</source>
        <translation>打开本机上的脚本(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>&amp;Add cluster…</source>
        <translation>添加集群(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>活动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Refresh jobs</source>
        <translation>刷新作业(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>复制诊断信息(&amp;D)</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name no host, user, path or job.</source>
        <translation>诊断信息已复制到剪贴板，其中不含主机、用户、路径或作业的名称。</translation>
    </message>
    <message>
        <source>&amp;About Outrigger</source>
        <translation>关于 Outrigger(&amp;A)</translation>
    </message>
    <message>
        <source>About Outrigger</source>
        <translation>关于 Outrigger</translation>
    </message>
    <message>
        <source>Outrigger %1

One window for all your Slurm clusters.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Outrigger %1

一个窗口，管理您所有的 Slurm 集群。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>Open a &amp;project…</source>
        <translation>打开项目(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Run the project</source>
        <translation>运行项目(&amp;R)</translation>
    </message>
    <message>
        <source>Fi&amp;nd anything…</source>
        <translation>查找任何内容(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ModulesView</name>
    <message>
        <source>Search the modules</source>
        <translation>搜索模块</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Use in the doctor and for new environments</source>
        <translation>用于诊断工具和新环境</translation>
    </message>
    <message>
        <source>No modules were found on this cluster.</source>
        <translation>在此集群上未找到模块。</translation>
    </message>
    <message>
        <source>Select a module to see what it does.</source>
        <translation>选择一个模块以查看其作用。</translation>
    </message>
    <message>
        <source>Reading the modules…</source>
        <translation>正在读取模块…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NewJobDialog</name>
    <message>
        <source>Interactive job on %1</source>
        <translation>%1 上的交互式作业</translation>
    </message>
    <message>
        <source>The job ends when you close its terminal or the connection drops.</source>
        <translation>关闭其终端或连接断开时，作业即结束。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>规避的节点</translation>
    </message>
    <message>
        <source>Job for VS Code on %1</source>
        <translation>%1 上供 VS Code 使用的作业</translation>
    </message>
    <message>
        <source>The job runs until its time limit, or until you cancel it in Jobs.</source>
        <translation>作业将运行到时间上限，或直到您在“作业”中取消它。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NewScriptDialog</name>
    <message>
        <source>A job script for %1</source>
        <translation>%1 的作业脚本</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NodeDetails</name>
    <message>
        <source>Copy report for support</source>
        <translation>复制给技术支持的报告</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>检查…</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop avoiding</source>
        <translation>停止规避</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>规避此节点</translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation>规避这些节点</translation>
    </message>
    <message>
        <source>A check is under way.</source>
        <translation>正在检查。</translation>
    </message>
    <message>
        <source>Avoided until %1.</source>
        <translation>规避至 %1。</translation>
    </message>
    <message>
        <source>Avoided.</source>
        <translation>已规避。</translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation>您的作业在此屡次失败</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Reading others&apos; jobs…</source>
        <translation>正在读取他人的作业…</translation>
    </message>
    <message>
        <source>Others&apos; jobs as of %1.</source>
        <translation>他人的作业截至 %1。</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>还有 %1 个。</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU 使用情况</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>You chose to use it despite the fault.</source>
        <translation>您已选择在有故障的情况下仍使用它。</translation>
    </message>
    <message>
        <source>Your finished jobs here</source>
        <translation>您在此节点上已结束的作业</translation>
    </message>
    <message>
        <source>Earlier checks</source>
        <translation>检查历史</translation>
    </message>
    <message>
        <source>Avoided until the faulty GPU passes a check.</source>
        <translation>规避至有故障的 GPU 通过检查为止。</translation>
    </message>
    <message>
        <source>No jobs of other users were listed at %1.</source>
        <translation>在 %1 时，Slurm 未显示他人的作业。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebookCard</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>复制 URL</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>显示作业</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>For VS Code&apos;s “Existing Jupyter Server”. The URL holds the token, so keep it to yourself.</source>
        <translation>用于 VS Code 的“现有 Jupyter 服务器”（Existing Jupyter Server）。URL 中含有令牌，请勿外传。</translation>
    </message>
    <message>
        <source>The end of the job&apos;s log</source>
        <translation>作业日志的末尾</translation>
    </message>
    <message>
        <source>Your notebook is idle</source>
        <translation>您的笔记本处于闲置状态</translation>
    </message>
    <message>
        <source>Your notebook ends soon</source>
        <translation>您的笔记本即将结束</translation>
    </message>
    <message>
        <source>Jupyter in %1</source>
        <translation>%1 中的 Jupyter</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close tunnel</source>
        <translation>关闭隧道</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation>已闲置 %1</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>正在重新连接</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>The job still uses your allocation</source>
        <translation>作业仍在消耗您的机时额度</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>无时间限制</translation>
    </message>
    <message>
        <source>Time left unknown</source>
        <translation>剩余时间未知</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>GPU use unknown</source>
        <translation>GPU 利用率未知</translation>
    </message>
    <message>
        <source>GPU use %1% (replayed)</source>
        <translation>GPU 利用率 %1%（回放）</translation>
    </message>
    <message>
        <source>GPU use %1%</source>
        <translation>GPU 利用率 %1%</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>无法打开浏览器。</translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into yours.</source>
        <translation>请使用“复制 URL”，再粘贴到浏览器中。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Stop this notebook?</source>
        <translation>停止此笔记本？</translation>
    </message>
    <message>
        <source>Job %1 on %2 ends. Its kernels&apos; variables, and changes that are not saved, are lost.</source>
        <translation>%2 上的作业 %1 将结束。其内核中的变量和未保存的更改将丢失。</translation>
    </message>
    <message>
        <source>Stop notebook</source>
        <translation>停止笔记本</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>保持运行</translation>
    </message>
    <message>
        <source>TensorBoard on %1</source>
        <translation>%1 的 TensorBoard</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer</source>
        <translation>正在等待 %1 响应</translation>
    </message>
    <message>
        <source>Stop this TensorBoard?</source>
        <translation>停止此 TensorBoard？</translation>
    </message>
    <message>
        <source>Job %1 on %2 ends. The run goes on.</source>
        <translation>%2 上的作业 %1 将结束。运行不受影响。</translation>
    </message>
    <message>
        <source>Stop TensorBoard</source>
        <translation>停止 TensorBoard</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebooksPane</name>
    <message>
        <source>Forward a port…</source>
        <translation>转发端口…</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Start notebook</source>
        <translation>启动笔记本</translation>
    </message>
    <message>
        <source>No notebook is running</source>
        <translation>没有运行中的笔记本</translation>
    </message>
    <message>
        <source>“Start notebook” runs Jupyter in a job with the settings at the right, and opens it in your browser when it is ready.</source>
        <translation>“启动笔记本”会按右侧的设置在作业中运行 Jupyter，就绪后在浏览器中打开。</translation>
    </message>
    <message>
        <source>No cluster yet</source>
        <translation>还没有集群</translation>
    </message>
    <message>
        <source>Add the cluster on which notebooks are to run.</source>
        <translation>请添加要运行笔记本的集群。</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 已被移除。</translation>
    </message>
    <message>
        <source>For a job in which you started Jupyter yourself. Its port and token are read from the job&apos;s log.</source>
        <translation>适用于您自行启动了 Jupyter 的作业。端口和令牌会从作业日志中读取。</translation>
    </message>
    <message>
        <source>Forward a port</source>
        <translation>转发端口</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>It listens on the node&apos;s &amp;127.0.0.1 only, so log in to the node</source>
        <translation>它只监听节点的 127.0.0.1，因此需登录该节点(&amp;1)</translation>
    </message>
    <message>
        <source>&amp;Port in the job</source>
        <translation>作业中的端口(&amp;P)</translation>
    </message>
    <message>
        <source>Port on this &amp;computer</source>
        <translation>本机端口(&amp;C)</translation>
    </message>
    <message>
        <source>Reach a service in one of your jobs, such as a dashboard, from this computer.</source>
        <translation>从本机访问你某个作业中的服务，例如仪表板。</translation>
    </message>
    <message>
        <source>Connect to a notebook…</source>
        <translation>连接到笔记本…</translation>
    </message>
    <message>
        <source>Connect to a running notebook</source>
        <translation>连接到正在运行的笔记本</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The port number that your program in the job listens on, which it usually prints at its start.</source>
        <translation>作业中的程序监听的端口号，通常会在启动时输出。</translation>
    </message>
    <message>
        <source>The number after localhost: in the address at which you reach it from this computer.</source>
        <translation>从本机访问它时，地址中 localhost: 之后的数字。</translation>
    </message>
    <message>
        <source>Tick this if the program takes connections only from the computer that it runs on.</source>
        <translation>若程序只接受来自其所在计算机的连接，请勾选此项。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Notifier</name>
    <message>
        <source>Job %1 on %2</source>
        <translation>%2 上的作业 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs changed</source>
        <translation>
            <numerusform>%n 个作业有变化</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Show Outrigger</source>
        <translation>显示 Outrigger(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Pane</name>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PastJobDetails</name>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Looking up where the job wrote its log…</source>
        <translation>正在查找作业日志的位置…</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PipelineDialog</name>
    <message>
        <source>Run on %1</source>
        <translation>在 %1 上运行</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Such as lr=0.1,0.01</source>
        <translation>例如 lr=0.1,0.01</translation>
    </message>
    <message>
        <source>1 task</source>
        <translation>1 个任务</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PipelineGraph</name>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Plot</name>
    <message>
        <source>No values yet</source>
        <translation>尚无数值</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>未选择文件</translation>
    </message>
    <message>
        <source>Text and images show here.</source>
        <translation>文本和图片会显示在这里。</translation>
    </message>
    <message>
        <source>Too large to preview</source>
        <translation>文件太大，无法预览</translation>
    </message>
    <message>
        <source>Download it to look at it.</source>
        <translation>请下载后查看。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>This file is empty</source>
        <translation>此文件为空</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>无法预览</translation>
    </message>
    <message>
        <source>It is neither text nor an image that Outrigger can read.</source>
        <translation>它不是 Outrigger 能读取的文本或图片。</translation>
    </message>
    <message>
        <source>[Only the first %1 are shown.]</source>
        <translation>[仅显示前 %1。]</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>1 个提示</translation>
    </message>
    <message numerus="yes">
        <source>%n hints</source>
        <translation>
            <numerusform>%n 个提示</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Apply all safe fixes</source>
        <translation>应用所有安全的修复</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ProjectsPane</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Check the script, send what has changed and submit it. F6 does this from any pane.</source>
        <translation>检查脚本、发送更改并提交。在任何面板中按 F6 均可。</translation>
    </message>
    <message>
        <source>New job script…</source>
        <translation>新建作业脚本…</translation>
    </message>
    <message>
        <source>Edit outrigger.toml</source>
        <translation>编辑 outrigger.toml</translation>
    </message>
    <message>
        <source>Build an environment from %1 on %2</source>
        <translation>在 %2 上根据 %1 构建环境</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>从此列表中移除</translation>
    </message>
    <message>
        <source>Not all results of %1 were fetched</source>
        <translation>%1 的结果未全部下载</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>%1 上的运行按上次看到的状态显示。</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder</source>
        <translation>打开项目文件夹</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>所有运行</translation>
    </message>
    <message>
        <source>No run matches the filter</source>
        <translation>没有符合筛选条件的运行</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Edit here, run there</source>
        <translation>在这里编辑，在那里运行</translation>
    </message>
    <message>
        <source>Open the folder with your code, or drop it on this window. One key then sends what has changed and submits your script.</source>
        <translation>打开代码所在的文件夹，或把它拖到此窗口。之后按一个键即可发送更改并提交脚本。</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有运行</translation>
    </message>
    <message>
        <source>Press Run, or F6. Each run gets the project&apos;s files as they are at that moment, and a folder of its own on the cluster.</source>
        <translation>请按“运行”或 F6。每次运行都会得到当时的项目文件，以及集群上一个独立的文件夹。</translation>
    </message>
    <message>
        <source>Delete old runs…</source>
        <translation>删除旧的运行…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PythonSetupFields</name>
    <message>
        <source>A venv or conda environment</source>
        <translation>venv 或 conda 环境</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The folder on the cluster that holds your Python and its packages.</source>
        <translation>集群上存放您的 Python 及其软件包的文件夹。</translation>
    </message>
    <message>
        <source>Software that the cluster has installed and loads by name, such as a Python or a PyTorch, with spaces between the names.</source>
        <translation>集群已安装并按名称加载的软件，如 Python 或 PyTorch，名称之间用空格分隔。</translation>
    </message>
    <message>
        <source>An image file on the cluster with a whole system in it, inside which your Python runs.</source>
        <translation>集群上包含完整系统的镜像文件，您的 Python 在其中运行。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::QuitDialog</name>
    <message>
        <source>Job %1 on %2</source>
        <translation>%2 上的作业 %1</translation>
    </message>
    <message>
        <source>%1, for up to %2 more</source>
        <translation>%1，最多还会运行 %2</translation>
    </message>
    <message>
        <source>A notebook still uses your allocation</source>
        <translation>有一个笔记本仍在消耗您的机时额度</translation>
    </message>
    <message numerus="yes">
        <source>%n notebooks still use your allocation</source>
        <translation>
            <numerusform>有 %n 个笔记本仍在消耗您的机时额度</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep running and quit</source>
        <translation>保持运行并退出</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Stop them and quit</source>
        <translation>全部停止并退出</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RecipePanel</name>
    <message>
        <source>Delete preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Save as preset…</source>
        <translation>保存为预设…</translation>
    </message>
    <message>
        <source>Show script</source>
        <translation>显示脚本</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>您的主文件夹</translation>
    </message>
    <message>
        <source>Whichever is installed</source>
        <translation>任一已安装的</translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation>JupyterLab</translation>
    </message>
    <message>
        <source>Classic Notebook</source>
        <translation>经典 Notebook</translation>
    </message>
    <message>
        <source>Commands to run before Jupyter</source>
        <translation>在 Jupyter 之前运行的命令</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>初始化</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The cluster on which the notebook runs.</source>
        <translation>运行笔记本的集群。</translation>
    </message>
    <message>
        <source>Fills in this form with values that you saved earlier for this cluster.</source>
        <translation>用您之前为此集群保存的值填写此表单。</translation>
    </message>
    <message>
        <source>Shell commands that run on the cluster just before Jupyter starts, such as export lines.</source>
        <translation>Jupyter 启动前在集群上运行的 shell 命令，例如 export 语句。</translation>
    </message>
    <message>
        <source>The folder on the cluster in which Jupyter starts, and whose files it shows.</source>
        <translation>Jupyter 启动时所在并显示其文件的集群文件夹。</translation>
    </message>
    <message>
        <source>Which of Jupyter&apos;s two looks opens in your browser.</source>
        <translation>在浏览器中打开 Jupyter 两种界面中的哪一种。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RemoteFileDialog</name>
    <message>
        <source>Open on %1</source>
        <translation>从 %1 打开</translation>
    </message>
    <message>
        <source>Save on %1</source>
        <translation>保存到 %1</translation>
    </message>
    <message>
        <source>Choose a folder on %1</source>
        <translation>选择 %1 上的文件夹</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n entries are shown.</source>
        <translation>
            <numerusform>仅显示前 %n 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResourceForm</name>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>集群默认值</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>您的默认值</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>The partition&apos;s default</source>
        <translation>分区默认值</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU 类型</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>CPUs per task</source>
        <translation>每任务 CPU 数</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>A venv or conda environment</source>
        <translation>venv 或 conda 环境</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>GPUs per task</source>
        <translation>每任务 GPU 数</translation>
    </message>
    <message>
        <source>GPUs per socket</source>
        <translation>每插槽 GPU 数</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>CPUs per GPU</source>
        <translation>每 GPU 的 CPU 数</translation>
    </message>
    <message>
        <source>Memory per CPU</source>
        <translation>每 CPU 内存</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>每 GPU 内存</translation>
    </message>
    <message>
        <source>Comes with each GPU</source>
        <translation>随每个 GPU 分配</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>更少选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Total GPUs</source>
        <translation>GPU 总数</translation>
    </message>
    <message>
        <source>Point at a field to read what it means.</source>
        <translation>将指针移到字段上即可查看其含义。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResubmitDialog</name>
    <message>
        <source>Run %1 again</source>
        <translation>再次运行 %1</translation>
    </message>
    <message>
        <source>Submit to %1</source>
        <translation>提交到 %1</translation>
    </message>
    <message>
        <source>Give this run a log of its own</source>
        <translation>为本次运行使用单独的日志</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Looking up how the job was submitted…</source>
        <translation>正在查询作业当初的提交方式…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>The script stays as it was.</source>
        <translation>脚本保持不变。</translation>
    </message>
    <message>
        <source>As it was, the job would overwrite its old log, %1.</source>
        <translation>若保持原样，作业会覆盖其旧日志 %1。</translation>
    </message>
    <message>
        <source>This will overwrite the old log, %1.</source>
        <translation>这将覆盖旧日志 %1。</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>A new run with the same code, in a folder of its own</source>
        <translation>使用相同代码的新运行，位于独立的文件夹</translation>
    </message>
    <message>
        <source>The pipeline runs again from this step, with the same code</source>
        <translation>流水线使用相同代码从此步骤重新运行</translation>
    </message>
    <message>
        <source>They stay part of the sweep, and each starts in a fresh folder</source>
        <translation>它们仍属于该扫描，并各自在新文件夹中开始</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResultView</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>All GPUs of this check</source>
        <translation>本次检查的所有 GPU</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Emulated compute units: %1 of %2 tested</source>
        <translation>模拟的计算单元：已测试 %1/%2</translation>
    </message>
    <message>
        <source>Compute units: %1 of %2 tested</source>
        <translation>计算单元：已测试 %1/%2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResultsDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Results of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>These are the files that the run made or changed in %1.</source>
        <translation>这些是该运行在 %1 中创建或更改的文件。</translation>
    </message>
    <message>
        <source>These files in %1 were last written while the job ran. Other jobs may have written some of them.</source>
        <translation>%1 中的这些文件最后一次写入发生在作业运行期间。其中一些可能是其他作业写的。</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>下载到</translation>
    </message>
    <message>
        <source>Looking for what the job wrote…</source>
        <translation>正在查找作业写入的文件…</translation>
    </message>
    <message>
        <source>To download: %1</source>
        <translation>待下载：%1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Counting and comparing the files…</source>
        <translation>正在统计并比较文件…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your %1 differs from the run&apos;s, and was kept.</source>
        <translation>你的 %1 与该运行的不同，已保留。</translation>
    </message>
    <message>
        <source>Copied 1 file.</source>
        <translation>已复制 1 个文件。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n files.</source>
        <translation>
            <numerusform>已复制 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>已存在：%L1 个。</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>To get the run&apos;s, fetch into another folder.</source>
        <translation>要获取该运行的文件，请下载到另一个文件夹。</translation>
    </message>
    <message>
        <source>Press Download to continue from where it stopped.</source>
        <translation>“下载”会从停止处继续。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunAbout</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunAgainDialog</name>
    <message>
        <source>Run %1 again</source>
        <translation>再次运行 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The new run gets the project&apos;s files as they are now, and a folder of its own.</source>
        <translation>新的运行会得到项目当前的文件和一个独立的文件夹。</translation>
    </message>
    <message>
        <source>The new run gets exactly the files that this one was sent (%1), and a folder of its own.</source>
        <translation>新的运行会得到与此运行完全相同的文件（%1）和一个独立的文件夹。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>The script is changed as shown, for this run only, to fit %1.</source>
        <translation>脚本仅在此次运行中按所示修改，以适应 %1。</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>无法解析参数。</translation>
    </message>
    <message>
        <source>Run again from %1</source>
        <translation>从 %1 起重新运行</translation>
    </message>
    <message>
        <source>These steps run again, and their waiting jobs are cancelled: %1. The others are kept.</source>
        <translation>这些步骤将重新运行，其等待中的作业会被取消：%1。其他步骤保留。</translation>
    </message>
    <message numerus="yes">
        <source>It starts from the beginning, in up to %n stretches.</source>
        <translation>
            <numerusform>它将从头开始，最多分 %n 段。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sweep&apos;s tasks that succeeded are kept too.</source>
        <translation>扫描中已成功的任务也会保留。</translation>
    </message>
    <message>
        <source>It is a new sweep, with all of its tasks (%L1).</source>
        <translation>这是一次新的扫描，包含其全部任务（%L1 个）。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunBar</name>
    <message>
        <source>Run in</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>您的主文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>sbatch options that override the script</source>
        <translation>优先于脚本的 sbatch 选项</translation>
    </message>
    <message>
        <source>Put in the script</source>
        <translation>写入脚本</translation>
    </message>
    <message>
        <source>A new run of the project %1</source>
        <translation>项目 %1 的新运行</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunDetails</name>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>再次运行…</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>名称和备注</translation>
    </message>
    <message>
        <source>Show in Jobs</source>
        <translation>在“作业”中显示</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>取消…</translation>
    </message>
    <message numerus="yes">
        <source>%n runs selected</source>
        <translation>
            <numerusform>已选择 %n 个运行</numerusform>
        </translation>
    </message>
    <message>
        <source>If its environment could not be built, Changes in the Environment pane says why. Cancel this run, and run again.</source>
        <translation>如果环境未能构建，“环境”面板中的“更改”会说明原因。请取消此运行后重新运行。</translation>
    </message>
    <message>
        <source>The project is not in git, so there is no commit to compare with.</source>
        <translation>项目不在 git 中，因此没有可比较的提交。</translation>
    </message>
    <message>
        <source>The run had no uncommitted changes.</source>
        <translation>该运行没有未提交的更改。</translation>
    </message>
    <message>
        <source>The run had these uncommitted changes.</source>
        <translation>该运行有以下未提交的更改。</translation>
    </message>
    <message>
        <source>To compare two runs, select both.</source>
        <translation>要比较两次运行，请同时选中它们。</translation>
    </message>
    <message>
        <source>Comparing the runs&apos; files…</source>
        <translation>正在比较两次运行的文件…</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Run again from here…</source>
        <translation>从这里重新运行…</translation>
    </message>
    <message>
        <source>Log of task %1</source>
        <translation>任务 %1 的日志</translation>
    </message>
    <message>
        <source>This run will never start. Cancel it.</source>
        <translation>此运行永远不会开始。请取消它。</translation>
    </message>
    <message>
        <source>Select that step, and run again from there. What succeeded is kept.</source>
        <translation>请选择该步骤并从那里重新运行。已成功的部分会保留。</translation>
    </message>
    <message>
        <source>It can go on in the same folder, from its checkpoint.</source>
        <translation>它可以在同一文件夹中从检查点继续。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message numerus="yes">
        <source>Continue for up to %n stretches</source>
        <translation>
            <numerusform>再继续最多 %n 段</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunningJobDialog</name>
    <message>
        <source>%1 · %2 on %3</source>
        <translation>%1 · %3 上的 %2</translation>
    </message>
    <message>
        <source>You have no running job for this.</source>
        <translation>没有可用于此操作的运行中作业。</translation>
    </message>
    <message>
        <source>Start one first.</source>
        <translation>请先启动一个。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SaveCard</name>
    <message>
        <source>The script was not saved.</source>
        <translation>脚本未保存。</translation>
    </message>
    <message>
        <source>Compare and overwrite…</source>
        <translation>比较并覆盖…</translation>
    </message>
    <message>
        <source>Load the file instead</source>
        <translation>改为加载该文件</translation>
    </message>
    <message>
        <source>Not saved: a file of this name exists</source>
        <translation>未保存：已存在同名文件</translation>
    </message>
    <message>
        <source>Not saved: the file has changed since you opened it</source>
        <translation>未保存：文件在打开后已被更改</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Not saved: the file has been moved or deleted</source>
        <translation>未保存：文件已被移动或删除</translation>
    </message>
    <message>
        <source>Overwrite the file</source>
        <translation>覆盖文件</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saving makes these changes to %1.</source>
        <translation>保存将对 %1 作以下更改。</translation>
    </message>
    <message>
        <source>Use this tab&apos;s text</source>
        <translation>使用此标签页的文本</translation>
    </message>
    <message>
        <source>The file has changed, and so has this tab</source>
        <translation>文件已更改，此标签页也有更改</translation>
    </message>
    <message>
        <source>The file has been moved or deleted</source>
        <translation>文件已被移动或删除</translation>
    </message>
    <message>
        <source>The file cannot be read, so it may have changed</source>
        <translation>无法读取文件，它可能已更改</translation>
    </message>
    <message>
        <source>Nothing is submitted until you choose.</source>
        <translation>在您做出选择前不会提交。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptActions</name>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Its request needs no change.</source>
        <translation>其申请无需更改。</translation>
    </message>
    <message>
        <source>That cluster could not be asked, so only its site profile was used.</source>
        <translation>无法查询该集群，因此只使用了其站点配置。</translation>
    </message>
    <message>
        <source>Lines marked ▲ still need your attention.</source>
        <translation>标有 ▲ 的行仍需您处理。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>迁移到 %1</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>为 %1 打开</translation>
    </message>
    <message>
        <source>These changes fit the request to %1:</source>
        <translation>以下更改使申请适用于 %1：</translation>
    </message>
    <message>
        <source>The other changes are shown below.</source>
        <translation>其余更改见下方。</translation>
    </message>
    <message>
        <source>The sbatch options beside the script are put in it.</source>
        <translation>脚本旁的 sbatch 选项将写入脚本。</translation>
    </message>
    <message>
        <source>The sbatch options beside the script stay as they are, and still override it.</source>
        <translation>脚本旁的 sbatch 选项保持不变，且仍优先于脚本。</translation>
    </message>
    <message>
        <source>The result opens in a new tab, unsaved. Paths stay as they are, and no files are copied.</source>
        <translation>结果将在新标签页中打开，尚未保存。路径保持不变，也不会复制任何文件。</translation>
    </message>
    <message>
        <source>The working folder is still %1. %2 has a folder of that name, but its files may differ.</source>
        <translation>工作文件夹仍为 %1。%2 上有同名文件夹，但其中的文件可能不同。</translation>
    </message>
    <message>
        <source>The working folder is still %1, which does not exist on %2. Create it or choose another before you submit.</source>
        <translation>工作文件夹仍为 %1，但 %2 上不存在该文件夹。请在提交前创建它或另选一个。</translation>
    </message>
    <message>
        <source>The working folder is still %1. It is not known whether %2 has that folder.</source>
        <translation>工作文件夹仍为 %1。尚不清楚 %2 上是否有该文件夹。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTab</name>
    <message>
        <source>The sbatch options cannot be read.</source>
        <translation>无法解析 sbatch 选项。</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>无法解析参数。</translation>
    </message>
    <message>
        <source>Some of these options cannot go in a script.</source>
        <translation>其中部分选项不能写入脚本。</translation>
    </message>
    <message>
        <source>They still apply where they are.</source>
        <translation>它们留在原处仍然有效。</translation>
    </message>
    <message>
        <source>The file had just changed, so its new text was submitted.</source>
        <translation>文件刚刚发生了更改，因此提交的是其新文本。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTabs</name>
    <message>
        <source>Not saved to a file</source>
        <translation>未保存到文件</translation>
    </message>
    <message>
        <source>Close %1 without saving?</source>
        <translation>不保存就关闭 %1？</translation>
    </message>
    <message>
        <source>Your changes will be lost. A tab that stays open is kept, also when you quit.</source>
        <translation>更改将丢失。保持打开的标签页会被保留，即使退出程序也是如此。</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>保持打开</translation>
    </message>
    <message>
        <source>The editor&apos;s drafts cannot be kept. Save your scripts to files.</source>
        <translation>无法保留编辑器的草稿。请将脚本保存到文件。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptText</name>
    <message>
        <source>Job script</source>
        <translation>作业脚本</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SentFilesDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>The first run of %1</source>
        <translation>%1 的首次运行</translation>
    </message>
    <message>
        <source>What a run of %1 gets</source>
        <translation>%1 的运行会得到什么</translation>
    </message>
    <message>
        <source>Send and run</source>
        <translation>发送并运行</translation>
    </message>
    <message>
        <source>A run gets %1: the folder without its environments and caches.</source>
        <translation>运行会得到 %1：文件夹中除环境和缓存之外的部分。</translation>
    </message>
    <message>
        <source>Later runs send only what has changed.</source>
        <translation>之后的运行只发送更改的部分。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A run gets %1: the project&apos;s folder without the files that git ignores.</source>
        <translation>运行会得到 %1：工作区中未被 git 忽略的部分。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Sidebar</name>
    <message>
        <source>CLUSTERS</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>+ Add cluster</source>
        <translation>+ 添加集群</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SiteChoice</name>
    <message>
        <source>Import a site profile</source>
        <translation>导入站点配置</translation>
    </message>
    <message>
        <source>Import “%1”?</source>
        <translation>导入“%1”？</translation>
    </message>
    <message>
        <source>Approve and import</source>
        <translation>同意并导入</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>%1 From public information of %2, not tried at the site.</source>
        <translation>%1依据 %2 的公开信息编写，未在该站点试用过。</translation>
    </message>
    <message>
        <source>%1 Your own profile, of %2.</source>
        <translation>%1您自己的站点配置，日期为 %2。</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Site profiles (*.json)</source>
        <translation>站点配置 (*.json)</translation>
    </message>
    <message>
        <source>Any Slurm cluster</source>
        <translation>任意 Slurm 集群</translation>
    </message>
    <message>
        <source>%1 (missing or broken)</source>
        <translation>%1（缺失或损坏）</translation>
    </message>
    <message>
        <source>The computing centre that runs this cluster, so that Outrigger knows its folders, software and rules.</source>
        <translation>运营此集群的计算中心，以便 Outrigger 了解其文件夹、软件和规则。</translation>
    </message>
    <message>
        <source>This centre&apos;s commands or folders need this value, which differs from user to user.</source>
        <translation>此中心的命令或文件夹需要此值，它因用户而异。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SiteDraftDialog</name>
    <message>
        <source>Save a copy for a colleague…</source>
        <translation>为同事保存副本…</translation>
    </message>
    <message>
        <source>Site profile of %1</source>
        <translation>%1 的站点配置</translation>
    </message>
    <message>
        <source>Use this profile</source>
        <translation>使用此配置</translation>
    </message>
    <message>
        <source>A site profile holds what Slurm cannot report. A colleague imports a copy in “Add cluster”.</source>
        <translation>站点配置包含 Slurm 无法报告的信息。同事可在“添加集群”中导入副本。</translation>
    </message>
    <message>
        <source>Looking at the folders, modules and GPUs of %1…</source>
        <translation>正在查看 %1 的文件夹、模块和 GPU…</translation>
    </message>
    <message>
        <source>Outrigger had no profile of this site, so it drafted one from what is there and from your own past jobs. New jobs start from it, and runs go to its scratch folder. If the site deletes old files there, add purgeDays.</source>
        <translation>Outrigger 没有此站点的配置，因此根据现有内容和您以往的作业起草了一份。新作业以它为起点，运行将存放在其 scratch 文件夹中。如果站点会删除那里的旧文件，请添加 purgeDays。</translation>
    </message>
    <message>
        <source>This profile</source>
        <translation>此配置</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Site profiles (*.json)</source>
        <translation>站点配置 (*.json)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Your colleague chooses “Import…” in “Add cluster”.</source>
        <translation>同事可在“添加集群”中选择“导入…”。</translation>
    </message>
    <message>
        <source>Another profile has the id “%1”.</source>
        <translation>另一份配置已使用 ID“%1”。</translation>
    </message>
    <message>
        <source>Choose another id.</source>
        <translation>请换一个 ID。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SourceLinks</name>
    <message>
        <source>%1 has changed since this run.</source>
        <translation>%1 在此运行之后已更改。</translation>
    </message>
    <message>
        <source>It is not known whether %1 has changed since this run.</source>
        <translation>不知道 %1 在此运行之后是否已更改。</translation>
    </message>
    <message>
        <source>Line %1 may no longer be the one that the log means.</source>
        <translation>第 %1 行可能已不是日志所指的那一行。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SpaceView</name>
    <message>
        <source>Measure</source>
        <translation>统计方式</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按大小</translation>
    </message>
    <message>
        <source>By number of files</source>
        <translation>按文件数</translation>
    </message>
    <message>
        <source>Largest entries</source>
        <translation>最大的条目</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>正在统计 %1…</translation>
    </message>
    <message>
        <source>Every file is looked at, which can take minutes.</source>
        <translation>需要遍历每个文件，可能耗时数分钟。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新统计</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>At least %1. %2</source>
        <translation>至少 %1。%2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StandingView</name>
    <message>
        <source>Asking for your fair-share…</source>
        <translation>正在查询您的公平份额…</translation>
    </message>
    <message>
        <source>Fair-share is unknown. %1</source>
        <translation>公平份额未知。%1</translation>
    </message>
    <message>
        <source>Slurm lists no fair-share for you.</source>
        <translation>Slurm 未列出您的公平份额。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>The remaining allocation is unknown. %1</source>
        <translation>剩余机时额度未知。%1</translation>
    </message>
    <message>
        <source>The allocation, as %1 reports it:</source>
        <translation>%1 报告的机时额度：</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>Slurm sets no limit on your hours here. The site may count them in another way.</source>
        <translation>Slurm 在此不限制你的机时。站点可能另行统计。</translation>
    </message>
    <message>
        <source>The allocation, by Slurm&apos;s limits:</source>
        <translation>按 Slurm 限额计算的机时：</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Allocation and priority</source>
        <translation>额度与优先级</translation>
    </message>
    <message>
        <source>Your fair-share in each account, from 0 to 1. The higher it is, the sooner your jobs start. It falls when you have used the cluster a lot recently.</source>
        <translation>各账户的公平份额，范围为 0 到 1。它随近期用量增加而下降；数值越高，作业越早开始。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StartDialog</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StretchDialog</name>
    <message>
        <source>With one stretch, it is an ordinary run.</source>
        <translation>只有一段时，就是普通的运行。</translation>
    </message>
    <message>
        <source>Each stretch lasts up to %1, which makes %2 in all.</source>
        <translation>每段最长 %1，总共 %2。</translation>
    </message>
    <message>
        <source>The script has no time limit, so only a preemption starts a new stretch.</source>
        <translation>脚本没有时间限制，因此只有被抢占才会开始新的一段。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SubmitCard</name>
    <message>
        <source>Submit anyway</source>
        <translation>仍然提交</translation>
    </message>
    <message>
        <source>Submitted to %1 as job %2</source>
        <translation>已提交到 %1，作业 ID 为 %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>This runs sbatch --test-only, which submits nothing.</source>
        <translation>这会运行 sbatch --test-only，不会提交任何作业。</translation>
    </message>
    <message>
        <source>It would start about %1, in %2</source>
        <translation>预计约 %1 开始，即 %2后</translation>
    </message>
    <message>
        <source>Maintenance from %1 until %2 holds it back.</source>
        <translation>%1 至 %2 的维护使其推迟。</translation>
    </message>
    <message>
        <source>Slurm expects it in the partition %1; other jobs can change its start.</source>
        <translation>Slurm 预计它在分区 %1 中运行；其他作业可能改变其开始时间。</translation>
    </message>
    <message>
        <source>With a time limit of %1 it could run before that.</source>
        <translation>若时间限制为 %1，它有可能在此之前运行。</translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation>限制为 %1</translation>
    </message>
    <message>
        <source>Review fix and resubmit</source>
        <translation>查看修复并重新提交</translation>
    </message>
    <message>
        <source>Sending the project to %1…</source>
        <translation>正在把项目发送到 %1…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It waits for job %1, which builds the environment.</source>
        <translation>它在等待构建环境的作业 %1。</translation>
    </message>
    <message>
        <source>From a project on this computer, it could continue in stretches.</source>
        <translation>若从本机的项目运行，它可以分段继续。</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Continue in stretches…</source>
        <translation>分段继续…</translation>
    </message>
    <message>
        <source>Run on %1</source>
        <translation>在 %1 上运行</translation>
    </message>
    <message>
        <source>Submitted to %1 as jobs %2 to %3</source>
        <translation>已提交到 %1，作业 %2 至 %3</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The run&apos;s Overview lists all files that were not sent.</source>
        <translation>该运行的“概览”列出了所有未发送的内容。</translation>
    </message>
    <message>
        <source>Compare start times</source>
        <translation>比较开始时间</translation>
    </message>
    <message>
        <source>It would start now</source>
        <translation>预计立即开始</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SweepDialog</name>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>A sweep of %1</source>
        <translation>%1 的扫描</translation>
    </message>
    <message>
        <source>Run on %1</source>
        <translation>在 %1 上运行</translation>
    </message>
    <message>
        <source>1 task, with a folder of its own.</source>
        <translation>1 个任务，有自己的文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tasks, each with a folder of its own.</source>
        <translation>
            <numerusform>%Ln 个任务，各有自己的文件夹。</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither the script nor the arguments use %1. Put {%2} in the arguments, unless the program reads that variable.</source>
        <translation>脚本和命令行参数都没有用到 %1。除非程序会读取该变量，否则请在命令行参数中加入 {%2}。</translation>
    </message>
    <message>
        <source>Add tasks to the sweep</source>
        <translation>向扫描添加任务</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TaskActions</name>
    <message>
        <source>Fix and run again…</source>
        <translation>修复并重新运行…</translation>
    </message>
    <message>
        <source>Starts TensorBoard on this run&apos;s folder, in a job of up to two hours without a GPU.</source>
        <translation>在一个最长两小时、不用 GPU 的作业中，为此运行的文件夹启动 TensorBoard。</translation>
    </message>
    <message>
        <source>Cancel %L1 selected…</source>
        <translation>取消所选的 %L1 个…</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Add tasks…</source>
        <translation>添加任务…</translation>
    </message>
    <message>
        <source>Rerun failed (%L1)</source>
        <translation>重新运行 %L1 个失败任务</translation>
    </message>
    <message>
        <source>Rerun selected (%L1)</source>
        <translation>重新运行所选的 %L1 个</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TaskGrid</name>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>Resubmit the failed ones</source>
        <translation>重新提交失败的任务</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>%1. The first %2 are shown.</source>
        <translation>%1。显示前 %2 个。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TemplateDialog</name>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Templates for %1</source>
        <translation>适用于 %1 的模板</translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation>使用此模板</translation>
    </message>
    <message>
        <source>No template suits this cluster.</source>
        <translation>没有适合此集群的模板。</translation>
    </message>
    <message>
        <source>Your own, as you saved it.</source>
        <translation>您自己的模板，与保存时一致。</translation>
    </message>
    <message>
        <source>Delete the template “%1”?</source>
        <translation>删除模板“%1”？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>无法删除 %1：%2。</translation>
    </message>
    <message>
        <source>Replace the one of this name</source>
        <translation>替换同名模板</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalPane</name>
    <message>
        <source>Open again</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation>作业已结束。</translation>
    </message>
    <message>
        <source>The shell has ended.</source>
        <translation>shell 已结束。</translation>
    </message>
    <message>
        <source>Shell in a job</source>
        <translation>作业中的 shell</translation>
    </message>
    <message>
        <source>Interactive GPU job…</source>
        <translation>交互式 GPU 作业…</translation>
    </message>
    <message>
        <source>Login shell</source>
        <translation>登录 shell</translation>
    </message>
    <message>
        <source>No terminal is open</source>
        <translation>没有打开的终端</translation>
    </message>
    <message>
        <source>Terminals share the cluster&apos;s login, so you need no second password or code.</source>
        <translation>终端共用集群的登录，无需再次输入密码或验证码。</translation>
    </message>
    <message>
        <source>%1 (%2) on %3</source>
        <translation>%3 上的 %1（%2）</translation>
    </message>
    <message>
        <source>None of your jobs is running on %1</source>
        <translation>您在 %1 上没有运行中的作业</translation>
    </message>
    <message>
        <source>Job on %1</source>
        <translation>%1 上的作业</translation>
    </message>
    <message>
        <source>End the interactive job?</source>
        <translation>结束交互式作业？</translation>
    </message>
    <message>
        <source>Closing its terminal ends the job, and all that runs in it.</source>
        <translation>关闭其终端会结束该作业及其中运行的所有程序。</translation>
    </message>
    <message>
        <source>End the job</source>
        <translation>结束作业</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Quit and end your interactive jobs?</source>
        <translation>退出并结束交互式作业？</translation>
    </message>
    <message>
        <source>A job that was started in a terminal ends with it.</source>
        <translation>在终端中启动的作业会随终端一起结束。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Start a new job…</source>
        <translation>启动新作业…</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>VS Code in a new job…</source>
        <translation>在新作业中使用 VS Code…</translation>
    </message>
    <message>
        <source>Quit and disconnect your editor or command?</source>
        <translation>退出并断开您的编辑器或命令？</translation>
    </message>
    <message>
        <source>Another program is using this window&apos;s login. It will be cut off, and its job goes on.</source>
        <translation>另一个程序正在使用此窗口的登录。它将被断开，其作业会继续运行。</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>不退出</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;all</source>
        <translation>全部复制(&amp;A)</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TransferCard</name>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 至 %2：%3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The connection is down. It goes on when that is back.</source>
        <translation>连接已断开，恢复后将继续。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 files</source>
        <translation>%L1/%L2 个文件</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Copied 1 file.</source>
        <translation>已复制 1 个文件。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n files.</source>
        <translation>
            <numerusform>已复制 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>已存在：%L1 个。</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>已略过：%L1 个。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancelled, but a partial file named .outrigger-….part remains.</source>
        <translation>已取消，但留下了名为 .outrigger-….part 的不完整文件。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Counting and comparing the files…</source>
        <translation>正在统计并比较文件…</translation>
    </message>
    <message>
        <source>1 file exists already, and differs.</source>
        <translation>1 个文件已存在，且内容不同。</translation>
    </message>
    <message numerus="yes">
        <source>%n files exist already, and differ.</source>
        <translation>
            <numerusform>%n 个文件已存在，且内容不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace would overwrite 1 newer file with an older one.</source>
        <translation>“替换”会用较旧的文件覆盖 1 个较新的文件。</translation>
    </message>
    <message numerus="yes">
        <source>Replace would overwrite %n newer files with older ones.</source>
        <translation>
            <numerusform>“替换”会用较旧的文件覆盖 %n 个较新的文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped, and different: %L1.</source>
        <translation>内容不同但已跳过：%L1。</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TrendsView</name>
    <message>
        <source>GPU-hours by week</source>
        <translation>每周 GPU 小时数</translation>
    </message>
    <message>
        <source>Outcomes by week</source>
        <translation>每周作业结果</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TunnelCard</name>
    <message>
        <source>Use another port</source>
        <translation>使用其他端口</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>正在查询 Slurm…</translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation>开始时间未知</translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation>约 %1 开始</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>已重新排队</translation>
    </message>
    <message>
        <source>Checking that the job still runs…</source>
        <translation>正在确认作业是否仍在运行…</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>正在登录…</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again in %1.</source>
        <translation>连接已断开，%1后重试。</translation>
    </message>
    <message>
        <source>Not logged in. The same address will work again once you are.</source>
        <translation>未登录。登录后原地址即可恢复使用。</translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation>作业已结束。</translation>
    </message>
    <message>
        <source>%1 received, %2 sent</source>
        <translation>接收 %1，发送 %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsagePlots</name>
    <message>
        <source>GPUs to plot</source>
        <translation>要绘制的 GPU</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No GPU is ticked</source>
        <translation>未勾选任何 GPU</translation>
    </message>
    <message>
        <source>Unknown: the driver does not measure it for MIG slices</source>
        <translation>未知：驱动不对 MIG 切片测量此项</translation>
    </message>
    <message>
        <source>Unknown: the GPU tool does not report it</source>
        <translation>未知：GPU 工具未报告此项</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsageView</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Review and resubmit</source>
        <translation>查看并重新提交</translation>
    </message>
    <message>
        <source>Run %1 with a smaller request</source>
        <translation>以较小的申请量运行 %1</translation>
    </message>
    <message>
        <source>%1 would have been enough</source>
        <translation>申请 %1 就已足够</translation>
    </message>
    <message>
        <source>A smaller request usually starts sooner.</source>
        <translation>申请量较小的作业通常更早开始。</translation>
    </message>
    <message>
        <source>CPU and memory use come from accounting, once the job has ended.</source>
        <translation>CPU 和内存用量来自记账，作业结束后才有。</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting, so CPU and memory use are unknown.</source>
        <translation>此集群不记账，因此 CPU 和内存用量未知。</translation>
    </message>
    <message>
        <source>Accounting has no record of this job yet.</source>
        <translation>记账中尚无此作业的记录。</translation>
    </message>
    <message>
        <source>These figures are for %1 alone, not for the whole array.</source>
        <translation>这些数据仅针对 %1，而非整个数组作业。</translation>
    </message>
    <message>
        <source>Reading Slurm&apos;s job history…</source>
        <translation>正在读取 Slurm 的作业历史…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::WeekChart</name>
    <message>
        <source>%1, week of %2: %3</source>
        <translation>%1，%2 当周：%3</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::WhereDialog</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>These are Slurm&apos;s estimates, and they move as other jobs come and go. Nothing was submitted.</source>
        <translation>这些是 Slurm 的估计，会随其他作业而变化。未提交任何作业。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在查询 %1…</translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation>限制为 %1</translation>
    </message>
    <message>
        <source>The script stays as it was.</source>
        <translation>脚本保持不变。</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Your file does not change. Changes for this job only:</source>
        <translation>您的文件不会改变。仅对此作业的更改：</translation>
    </message>
</context>
<context>
    <name>outrigger::health::CheckRunner</name>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>It goes on when the cluster is connected.</source>
        <translation>集群连接后将继续。</translation>
    </message>
    <message>
        <source>You have as many jobs in the queue as your limits allow.</source>
        <translation>您在队列中的作业数已达上限。</translation>
    </message>
    <message>
        <source>Slurm takes no jobs at the moment.</source>
        <translation>Slurm 目前不接收作业。</translation>
    </message>
    <message>
        <source>The checks stopped, as Slurm refused %1 jobs in a row.</source>
        <translation>Slurm 连续拒绝了 %1 个作业，检查已停止。</translation>
    </message>
    <message>
        <source>The node was not free before the job&apos;s deadline.</source>
        <translation>在作业的截止时间前，节点一直没有空闲。</translation>
    </message>
    <message>
        <source>Job %1 ended as %2 before it gave a verdict.</source>
        <translation>作业 %1 在给出结论前以 %2 状态结束。</translation>
    </message>
    <message>
        <source>Job %1 left the queue without a result. It may have missed its deadline, or the node cannot write %2.</source>
        <translation>作业 %1 已离开队列，但没有结果。它可能错过了截止时间，或节点无法写入 %2。</translation>
    </message>
    <message>
        <source>The connection dropped while the job was submitted, and no job turned up.</source>
        <translation>提交作业时连接断开，之后也未发现该作业。</translation>
    </message>
</context>
<context>
    <name>outrigger::health::GuardFiles</name>
    <message>
        <source>The guard&apos;s program could not be built, so jobs get only the checks that need no compiler.</source>
        <translation>无法构建启动前检查的程序，因此作业只会进行不需要编译器的检查。</translation>
    </message>
    <message>
        <source>Add a command that loads ROCm or CUDA to the cluster&apos;s set-up, and try again.</source>
        <translation>请在集群的设置命令中加入加载 ROCm 或 CUDA 的命令，然后重试。</translation>
    </message>
    <message>
        <source>The guard could not be written to %1.</source>
        <translation>无法将启动前检查写入 %1。</translation>
    </message>
    <message>
        <source>Free some quota there, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>请在那里释放一些配额，或编辑集群并更改“Outrigger 文件夹”。</translation>
    </message>
</context>
<context>
    <name>outrigger::notebooks::Notebook</name>
    <message>
        <source>This Jupyter has no password, so any user of the cluster can run code as you.</source>
        <translation>此 Jupyter 没有密码，集群的任何用户都能以您的身份运行代码。</translation>
    </message>
    <message>
        <source>Stop it, and start one from here.</source>
        <translation>请停止它，再从这里启动一个。</translation>
    </message>
    <message>
        <source>Its log shows no token, so Jupyter will ask for your own token or password.</source>
        <translation>其日志中没有令牌，因此 Jupyter 会要求输入您自己的令牌或密码。</translation>
    </message>
    <message>
        <source>The chosen environment has no Jupyter, so its packages may be missing in the notebook.</source>
        <translation>所选环境中没有 Jupyter，因此笔记本中可能缺少该环境的软件包。</translation>
    </message>
    <message>
        <source>Install jupyterlab in that environment. This is %1.</source>
        <translation>请在该环境中安装 jupyterlab。当前使用的是 %1。</translation>
    </message>
    <message>
        <source>Jupyter did not accept its token.</source>
        <translation>Jupyter 未接受其令牌。</translation>
    </message>
    <message>
        <source>Stop this notebook, and start a new one.</source>
        <translation>请停止此笔记本，再启动一个新的。</translation>
    </message>
    <message>
        <source>What listens on port %1 of %2 does not answer as Jupyter does.</source>
        <translation>在 %2 的端口 %1 上监听的程序，其响应不像 Jupyter。</translation>
    </message>
    <message>
        <source>Look at the job&apos;s log.</source>
        <translation>请查看作业日志。</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP 状态 %1</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>%2 上的作业 %1</translation>
    </message>
    <message>
        <source>Nothing has run in %1 for %2, and it still uses your allocation.</source>
        <translation>%1 中已有 %2未运行任何内容，但仍在消耗您的机时额度。</translation>
    </message>
    <message>
        <source>Save your work: %1 ends in %2.</source>
        <translation>请保存您的工作：%1 将在 %2后结束。</translation>
    </message>
    <message>
        <source>This notebook is not encrypted: its token and cells cross the cluster&apos;s network in clear text.</source>
        <translation>此笔记本未加密：其令牌和单元格以明文在集群网络中传输。</translation>
    </message>
    <message>
        <source>Save your work and stop it. A notebook that you start from here is encrypted.</source>
        <translation>请保存您的工作并停止它。从这里启动的笔记本是加密的。</translation>
    </message>
    <message>
        <source>The job has already ended, and its id is now another job&apos;s.</source>
        <translation>该作业已结束，其 ID 现在属于另一个作业。</translation>
    </message>
</context>
<context>
    <name>outrigger::terminal::Console</name>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 未连接。</translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation>请先登录。</translation>
    </message>
</context>
<context>
    <name>outrigger::tunnels::ForwardList</name>
    <message>
        <source>That port is already forwarded, to port %1 on this computer.</source>
        <translation>该端口已转发到本机的端口 %1。</translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation>请使用该端口，或先将其关闭。</translation>
    </message>
</context>
</TS>
