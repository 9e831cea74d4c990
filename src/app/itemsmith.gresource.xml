<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/itemsmith/Itemsmith">
    <file alias="style.css">ui/style.css</file>
  </gresource>
  <!-- The templates of tools and games. -->
  <gresource prefix="/io/github/itemsmith/Itemsmith">
  </gresource>
</gresources>
