<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Slurm batch script" version="1" kateversion="5.79" section="Scripts" extensions="*.sbatch;*.slurm"
          license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <!-- As for sbatch, directives end at the first command. Later ones look like the comments that they are. -->
      <context name="Header" attribute="Normal" lineEndContext="#stay">
        <RegExpr String="#(?:SBATCH|SLURM)" column="0" attribute="Marker" context="Directive"/>
        <RegExpr String="\x{FEFF}?#.*" attribute="Comment"/>
        <RegExpr String="[ \t\x{240D}]+"/>
        <RegExpr String="." lookAhead="true" context="Body"/>
      </context>
      <context name="Directive" attribute="Value" lineEndContext="#pop">
        <RegExpr String="\\." attribute="Value"/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="&quot;(?:\\.|[^&quot;\\])*&quot;?|'(?:\\.|[^'\\])*'?" attribute="Value"/>
        <RegExpr String="(?&lt;=\s|SBATCH)(?:--[\w-]*=?|-[A-Za-z])" attribute="Option"/>
        <RegExpr String="(?&lt;=\s)(?:hetjob|packjob)(?=\s|$)" insensitive="true" attribute="Marker"/>
        <RegExpr String="%\d*[AabJjNnstux]" attribute="Pattern"/>
      </context>
      <context name="Body" attribute="Normal" lineEndContext="#stay" fallthroughContext="Command##Bash">
        <IncludeRules context="##Bash"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Marker" defStyleNum="dsPreprocessor" spellChecking="false"/>
      <itemData name="Option" defStyleNum="dsDecVal" spellChecking="false"/>
      <itemData name="Value" defStyleNum="dsNormal" spellChecking="false"/>
      <itemData name="Pattern" defStyleNum="dsVariable" spellChecking="false"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
