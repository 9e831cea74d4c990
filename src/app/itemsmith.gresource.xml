<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/itemsmith/Itemsmith">
    <file alias="botw-map.css">ui/botw-map.css</file>
    <file alias="style.css">ui/style.css</file>
    <file>ui/itemsmith-add-dialog.ui</file>
    <file>ui/itemsmith-art-picker.ui</file>
    <file>ui/itemsmith-botw-add-dialog.ui</file>
    <file>ui/itemsmith-botw-areas.ui</file>
    <file>ui/itemsmith-botw-cell.ui</file>
    <file>ui/itemsmith-botw-grid.ui</file>
    <file>ui/itemsmith-botw-held-list.ui</file>
    <file>ui/itemsmith-botw-held-row.ui</file>
    <file>ui/itemsmith-botw-identity.ui</file>
    <file>ui/itemsmith-botw-map-view.ui</file>
    <file>ui/itemsmith-botw-map.ui</file>
    <file>ui/itemsmith-botw-option-row.ui</file>
    <file>ui/itemsmith-botw-path-row.ui</file>
    <file>ui/itemsmith-botw-paths.ui</file>
    <file>ui/itemsmith-botw-sold-out-row.ui</file>
    <file>ui/itemsmith-botw-sold-out.ui</file>
    <file>ui/itemsmith-botw-tool-dialog.ui</file>
    <file>ui/itemsmith-botw-ware-row.ui</file>
    <file>ui/itemsmith-botw-wares-dialog.ui</file>
    <file>ui/itemsmith-botw-wares.ui</file>
    <file>ui/itemsmith-bulk-dialog.ui</file>
    <file>ui/itemsmith-change-list.ui</file>
    <file>ui/itemsmith-change-row.ui</file>
    <file>ui/itemsmith-changes-dialog.ui</file>
    <file>ui/itemsmith-choice-popover.ui</file>
    <file>ui/itemsmith-detail-pane.ui</file>
    <file>ui/itemsmith-field-row.ui</file>
    <file>ui/itemsmith-hidden-page.ui</file>
    <file>ui/itemsmith-icon-studio.ui</file>
    <file>ui/itemsmith-import-dialog.ui</file>
    <file>ui/itemsmith-item-row.ui</file>
    <file>ui/itemsmith-mart-group.ui</file>
    <file>ui/itemsmith-mart-page.ui</file>
    <file>ui/itemsmith-mart-row.ui</file>
    <file>ui/itemsmith-marts-view.ui</file>
    <file>ui/itemsmith-meter-row.ui</file>
    <file>ui/itemsmith-offers-view.ui</file>
    <file>ui/itemsmith-palette-editor.ui</file>
    <file>ui/itemsmith-picker.ui</file>
    <file>ui/itemsmith-platinum-add-dialog.ui</file>
    <file>ui/itemsmith-playground.ui</file>
    <file>ui/itemsmith-problem-row.ui</file>
    <file>ui/itemsmith-problems-view.ui</file>
    <file>ui/itemsmith-project-view.ui</file>
    <file>ui/itemsmith-relation-node.ui</file>
    <file>ui/itemsmith-relations-view.ui</file>
    <file>ui/itemsmith-remove-dialog.ui</file>
    <file>ui/itemsmith-rename-dialog.ui</file>
    <file>ui/itemsmith-script-section.ui</file>
    <file>ui/itemsmith-sidebar.ui</file>
    <file>ui/itemsmith-table-cell.ui</file>
    <file>ui/itemsmith-table-view.ui</file>
    <file>ui/itemsmith-text-preview.ui</file>
    <file>ui/itemsmith-use-group.ui</file>
    <file>ui/itemsmith-use-list.ui</file>
    <file>ui/itemsmith-use-row.ui</file>
    <file>ui/itemsmith-variable-section.ui</file>
    <file>ui/itemsmith-variant-row.ui</file>
    <file>ui/itemsmith-variants-section.ui</file>
    <file>ui/itemsmith-welcome.ui</file>
    <file>ui/itemsmith-window.ui</file>
    <file alias="icons/scalable/actions/io.github.itemsmith.Itemsmith-symbolic.svg">icons/io.github.itemsmith.Itemsmith-symbolic.svg</file>
    <file alias="icons/scalable/apps/io.github.itemsmith.Itemsmith.svg">icons/io.github.itemsmith.Itemsmith.svg</file>
    <file alias="icons/scalable/actions/itemsmith-build-symbolic.svg">icons/itemsmith-build-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-filter-symbolic.svg">icons/itemsmith-filter-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-item-symbolic.svg">icons/itemsmith-item-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-passed-symbolic.svg">icons/itemsmith-passed-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-problems-symbolic.svg">icons/itemsmith-problems-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-quest-symbolic.svg">icons/itemsmith-quest-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-relations-symbolic.svg">icons/itemsmith-relations-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-shop-symbolic.svg">icons/itemsmith-shop-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-swap-symbolic.svg">icons/itemsmith-swap-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-table-symbolic.svg">icons/itemsmith-table-symbolic.svg</file>
    <file alias="icons/scalable/actions/itemsmith-unsaved-symbolic.svg">icons/itemsmith-unsaved-symbolic.svg</file>
  </gresource>
</gresources>
