<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/itemsmith/Itemsmith">
    <file alias="botw-map.css">ui/games/botw/botw-map.css</file>
    <file alias="style.css">ui/style.css</file>
    <file>ui/features/editing/itemsmith-add-dialog.ui</file>
    <file>ui/features/editing/itemsmith-remove-dialog.ui</file>
    <file>ui/features/editing/itemsmith-rename-dialog.ui</file>
    <file>ui/features/icons/itemsmith-import-dialog.ui</file>
    <file>ui/features/problems/itemsmith-problem-heading.ui</file>
    <file>ui/features/problems/itemsmith-problem-row.ui</file>
    <file>ui/features/problems/itemsmith-problems-view.ui</file>
    <file>ui/features/review/itemsmith-change-list.ui</file>
    <file>ui/features/review/itemsmith-change-row.ui</file>
    <file>ui/features/review/itemsmith-changes-dialog.ui</file>
    <file>ui/features/saving/itemsmith-conflict-dialog.ui</file>
    <file>ui/features/saving/itemsmith-conflict-row.ui</file>
    <file>ui/features/shops/itemsmith-shop-list.ui</file>
    <file>ui/features/shops/itemsmith-shop-page.ui</file>
    <file>ui/features/shops/itemsmith-shop-row.ui</file>
    <file>ui/features/shops/itemsmith-shops-view.ui</file>
    <file>ui/features/table/itemsmith-bulk-dialog.ui</file>
    <file>ui/features/table/itemsmith-table-cell.ui</file>
    <file>ui/features/table/itemsmith-table-view.ui</file>
    <file>ui/features/uses/itemsmith-add-use-dialog.ui</file>
    <file>ui/features/uses/itemsmith-places-view.ui</file>
    <file>ui/features/uses/itemsmith-use-group.ui</file>
    <file>ui/features/uses/itemsmith-use-list.ui</file>
    <file>ui/features/uses/itemsmith-use-row.ui</file>
    <file>ui/fields/itemsmith-choice-popover.ui</file>
    <file>ui/fields/itemsmith-field-row.ui</file>
    <file>ui/fields/itemsmith-picker.ui</file>
    <file>ui/games/botw/itemsmith-botw-areas.ui</file>
    <file>ui/games/botw/itemsmith-botw-cell.ui</file>
    <file>ui/games/botw/itemsmith-botw-dealer.ui</file>
    <file>ui/games/botw/itemsmith-botw-grid.ui</file>
    <file>ui/games/botw/itemsmith-botw-held-list.ui</file>
    <file>ui/games/botw/itemsmith-botw-held-row.ui</file>
    <file>ui/games/botw/itemsmith-botw-identity.ui</file>
    <file>ui/games/botw/itemsmith-botw-map-view.ui</file>
    <file>ui/games/botw/itemsmith-botw-map.ui</file>
    <file>ui/games/botw/itemsmith-botw-option-row.ui</file>
    <file>ui/games/botw/itemsmith-botw-path-row.ui</file>
    <file>ui/games/botw/itemsmith-botw-paths.ui</file>
    <file>ui/games/botw/itemsmith-botw-sold-out-row.ui</file>
    <file>ui/games/botw/itemsmith-botw-sold-out.ui</file>
    <file>ui/games/botw/itemsmith-botw-tool-dialog.ui</file>
    <file>ui/games/platinum/itemsmith-art-picker.ui</file>
    <file>ui/games/platinum/itemsmith-icon-studio.ui</file>
    <file>ui/games/platinum/itemsmith-palette-editor.ui</file>
    <file>ui/games/platinum/itemsmith-text-preview.ui</file>
    <file>ui/games/solarus/itemsmith-meter-row.ui</file>
    <file>ui/games/solarus/itemsmith-playground.ui</file>
    <file>ui/games/solarus/itemsmith-relation-dialog.ui</file>
    <file>ui/games/solarus/itemsmith-relation-node.ui</file>
    <file>ui/games/solarus/itemsmith-relations-view.ui</file>
    <file>ui/games/solarus/itemsmith-script-section.ui</file>
    <file>ui/games/solarus/itemsmith-texts-dialog.ui</file>
    <file>ui/games/solarus/itemsmith-variable-section.ui</file>
    <file>ui/games/solarus/itemsmith-variables-dialog.ui</file>
    <file>ui/games/solarus/itemsmith-variant-row.ui</file>
    <file>ui/games/solarus/itemsmith-variants-section.ui</file>
    <file>ui/shell/itemsmith-detail-pane.ui</file>
    <file>ui/shell/itemsmith-item-head.ui</file>
    <file>ui/shell/itemsmith-notes-bar.ui</file>
    <file>ui/shell/itemsmith-project-view.ui</file>
    <file>ui/shell/itemsmith-sidebar.ui</file>
    <file>ui/shell/itemsmith-welcome.ui</file>
    <file>ui/shell/itemsmith-window.ui</file>
    <file>ui/widgets/itemsmith-item-row.ui</file>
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
