<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-byml">
    <comment>Binary YAML document</comment>
    <glob pattern="*.byml"/>
  </mime-type>
  <mime-type type="application/x-yaz0-byml">
    <comment>Compressed binary YAML document</comment>
    <glob pattern="*.sbyml"/>
  </mime-type>
  <mime-type type="application/x-sarc">
    <comment>SARC archive</comment>
    <glob pattern="Bootup.pack" weight="60"/>
    <magic>
      <match type="string" offset="0" value="SARC"/>
    </magic>
  </mime-type>
</mime-info>
