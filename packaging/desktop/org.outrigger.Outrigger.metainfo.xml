<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.outrigger.Outrigger</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Outrigger</name>
  <summary>Run GPU jobs on Slurm clusters, and find out why they fail</summary>
  <summary xml:lang="de">GPU-Jobs auf Slurm-Clustern ausführen und herausfinden, warum sie scheitern</summary>
  <summary xml:lang="zh_CN">在 Slurm 集群上运行 GPU 作业，并找出失败的原因</summary>
  <description>
    <p>
      Outrigger holds one SSH login to each of your clusters, needs no admin rights and installs nothing there. It catches
      mistakes in a job script before they queue, names the cause when a job fails, finds the bad node, and starts Jupyter
      in one click.
    </p>
  </description>
  <launchable type="desktop-id">outrigger.desktop</launchable>
  <provides>
    <binary>outrigger</binary>
    <binary>outrigger-cli</binary>
    <mediatype>text/x-slurm-script</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
