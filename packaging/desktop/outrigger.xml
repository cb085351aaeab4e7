<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-slurm-script">
    <comment>Slurm batch script</comment>
    <comment xml:lang="de">Slurm-Batchskript</comment>
    <comment xml:lang="zh_CN">Slurm 批处理脚本</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-script"/>
    <glob pattern="*.sbatch"/>
    <glob pattern="*.slurm"/>
  </mime-type>
</mime-info>
