<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="itemsmith">
  <schema id="io.github.itemsmith.Itemsmith" path="/io/github/itemsmith/Itemsmith/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-help" type="b">
      <default>false</default>
      <summary>Whether each field shows its stored key and its help</summary>
    </key>
    <key name="recent-projects" type="a(ays)">
      <default>[]</default>
      <summary>Paths and games of the last projects, newest first</summary>
    </key>
    <key name="game-folders" type="aay">
      <default>[]</default>
      <summary>The game’s own folders, which mods are laid over and which are only read</summary>
    </key>
    <key name="project-values" type="a{sv}">
      <default>{}</default>
      <summary>What is remembered for each project, such as its build folder</summary>
    </key>
  </schema>
</schemalist>
