/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-shop"

#include "config.h"

#include "cli/cli-assignments.h"

#include "model/core/item-value.h"

#include <glib/gi18n.h>

/* --row was not given. */
#define NO_ROW G_MININT

typedef struct
{
  ItemShopAction action;
  int row;
  /* Texts of the form FIELD=VALUE. */
  GStrv assignments;
} Request;

static void
print_row_json (guint count, ItemProject *project, ItemShop *shop, guint index)
{
  const ItemRecord *row = shop->rows->pdata[index];
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "shop", shop->id);
  json_object_set_int_member (object, "row", index + 1);
  for (guint i = 0; i < shop->fields->len; i++)
    {
      const ItemField *field = shop->fields->pdata[i];
      GVariant *value = item_record_get (row, field);

      if (value != NULL)
        json_object_set_member (object, field->key, json_gvariant_serialize (value));
      else
        json_object_set_null_member (object, field->key);
    }
  json_object_set_string_member (object, "shop_name", item_shop_get_title (shop));
  json_object_set_string_member (object, "item_name", item_shop_row_get_title (row, project));

  cli_print_element (count, object);
}

static void
print_row (ItemProject *project, ItemShop *shop, guint index)
{
  const ItemRecord *row = shop->rows->pdata[index];
  const char *item = item_record_get_string (row, ITEM_SHOP_ITEM);

  cli_print ("%s %u: %s", shop->id, index + 1, item);
  if (row->title != NULL && !g_str_equal (row->title, item))
    cli_print (" (%s)", row->title);

  for (guint i = 0; i < shop->fields->len; i++)
    {
      const ItemField *field = shop->fields->pdata[i];
      GVariant *value = item_record_get (row, field);
      g_autofree char *json = item_value_to_json (value);
      gboolean is_price = g_str_equal (field->key, ITEM_SHOP_PRICE);

      /* Leave out a price that is only a field of the item, since it says nothing about the row. */
      if (is_price && (field->flags & ITEM_FIELD_DERIVED) &&
          item_project_lookup_field (project, field->key) != NULL)
        continue;
      if (value != NULL && (is_price || (field->flags & ITEM_FIELD_COLUMN)))
        cli_print (" %s=%s", field->key, json);
    }
  cli_print ("\n");
}

/* The shop with the id @name, or else all with that title. With no name, every shop. */
static GPtrArray *
select_shops (ItemProject *project, const char *name, GError **error)
{
  const GPtrArray *shops = item_project_get_shops (project, NULL, error);
  g_autoptr (GPtrArray) selection = g_ptr_array_new ();
  ItemShop *named;

  if (shops == NULL)
    return NULL;

  named = name != NULL ? item_project_find_shop (project, name, NULL) : NULL;
  for (guint i = 0; i < shops->len; i++)
    if (name == NULL || shops->pdata[i] == named ||
        (named == NULL && g_ascii_strcasecmp (item_shop_get_title (shops->pdata[i]), name) == 0))
      g_ptr_array_add (selection, shops->pdata[i]);

  if (name != NULL && selection->len == 0)
    {
      item_project_find_shop (project, name, error);
      return NULL;
    }

  return g_steal_pointer (&selection);
}

static CliStatus
print_shops (const char *path, const char *name, gboolean json)
{
  g_autoptr (ItemProject) project = cli_open (path);
  g_autoptr (GPtrArray) shops = NULL;
  g_autoptr (GError) error = NULL;
  guint count = 0;

  if (project == NULL)
    return CLI_FAULT;
  if (!item_project_can (project, ITEM_CAN_LIST_SHOPS))
    {
      cli_print_error (
        "itemsmith-cli: %s\n",
        _ ("This project has no shops. Open the whole folder of the checkout, mod or quest."));
      return CLI_FAULT;
    }

  shops = select_shops (project, name, &error);
  if (shops == NULL)
    return cli_fail (error);

  for (guint i = 0; i < shops->len; i++)
    for (guint row = 0; row < ITEM_SHOP (shops->pdata[i])->rows->len; row++)
      if (json)
        print_row_json (count++, project, shops->pdata[i], row);
      else
        print_row (project, shops->pdata[i], row);
  if (json)
    cli_end_array (count);

  return CLI_OK;
}

/* Finds the row that sells @name, and has the @number if that is given. A row may name an item that
 * does not exist, and must still be found. */
static gboolean
find_row (
  ItemProject *project, ItemShop *shop, const char *name, int number, guint *index, GError **error)
{
  g_autofree char *id = item_project_resolve_goods (project, name, NULL);
  const ItemRecord *found = NULL;

  for (guint i = 0; i < shop->rows->len; i++)
    {
      const ItemRecord *row = shop->rows->pdata[i];
      const char *item = item_record_get_string (row, ITEM_SHOP_ITEM);

      if (!g_str_equal (item, name) && g_strcmp0 (item, id) != 0)
        continue;
      if (number != NO_ROW && (guint) number != i + 1)
        continue;

      if (found == NULL)
        {
          found = row;
          *index = i;
        }
      else if (!item_record_equal (found, row))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                       _ ("%s sells %s in rows %u and %u; choose one with --row"), shop->id, name,
                       *index + 1, i + 1);
          return FALSE;
        }
    }

  if (found == NULL && number != NO_ROW)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM, _ ("%s does not sell %s in row %d"),
                 shop->id, name, number);
  else if (found == NULL)
    item_shop_set_not_sold_error (shop, name, error);

  return found != NULL;
}

static gboolean
read_values (ItemShop *shop, char *const *texts, ItemShopStep *step, GError **error)
{
  for (guint i = 0; texts[i] != NULL; i++)
    {
      g_autofree char *key = cli_assignment_dup_key (texts[i]);
      const ItemField *field = item_shop_find_field (shop, key, error);

      if (field == NULL || !cli_assignment_read (texts[i], field, step->values, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
add_steps (ItemProject *project,
           ItemShop *shop,
           const char *name,
           const Request *request,
           GArray *steps,
           GError **error)
{
  guint place = request->row != NO_ROW ? (guint) request->row - 1 : G_MAXUINT;
  ItemShopStep *step;
  guint index = 0;

  if (request->action == ITEM_SHOP_ADD)
    {
      step = item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, place);
      item_assignments_set (step->values, item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                            g_variant_new_take_string (g_utf8_make_valid (name, -1)));
      return read_values (shop, request->assignments, step, error);
    }

  /* For a move, --row is where the row goes. */
  if (!find_row (project, shop, name, request->action == ITEM_SHOP_MOVE ? NO_ROW : request->row,
                 &index, error))
    return FALSE;

  if (request->assignments[0] != NULL)
    {
      step = item_shop_steps_add (steps, ITEM_SHOP_SET, shop->id, index);
      if (!read_values (shop, request->assignments, step, error))
        return FALSE;
    }

  if (request->action == ITEM_SHOP_REMOVE)
    item_shop_steps_add (steps, ITEM_SHOP_REMOVE, shop->id, index);
  else if (request->action == ITEM_SHOP_MOVE && request->row != NO_ROW)
    item_shop_steps_add (steps, ITEM_SHOP_MOVE, shop->id, index)->to =
      MIN (place, shop->rows->len - 1);

  return TRUE;
}

static CliStatus
edit_shop (ItemEdit *edit, char **arguments, gpointer request)
{
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (GError) error = NULL;
  ItemShop *shop = item_project_find_shop (project, arguments[0], &error);

  if (shop == NULL)
    return cli_fail (error);
  if (!add_steps (project, shop, arguments[2], request, steps, &error))
    return cli_fail (error);
  if (!item_edit_change_shops (edit, steps, NULL, &error))
    return cli_fail (error);

  return CLI_OK;
}

static gboolean
read_action (const char *word, ItemShopAction *action)
{
  static const char *const words[] = {
    [ITEM_SHOP_ADD] = "add",
    [ITEM_SHOP_SET] = "set",
    [ITEM_SHOP_MOVE] = "move",
    [ITEM_SHOP_REMOVE] = "remove",
  };

  for (*action = ITEM_SHOP_ADD; *action <= ITEM_SHOP_REMOVE; (*action)++)
    if (g_str_equal (word, words[*action]))
      return TRUE;

  return FALSE;
}

/* What is wrong with the call, or NULL. */
static const char *
check_request (const Request *request)
{
  gboolean has_values = request->assignments[0] != NULL;

  if (request->row != NO_ROW && request->row < 1)
    return _ ("Rows count from 1");
  if (request->action == ITEM_SHOP_SET && !has_values)
    return _ ("Say what to set, as FIELD=VALUE");
  if (request->action == ITEM_SHOP_MOVE && !has_values && request->row == NO_ROW)
    return _ ("Say where the row goes, with --row");
  if (request->action == ITEM_SHOP_REMOVE && has_values)
    return _ ("A row that is removed takes no values");

  return NULL;
}

static CliStatus
run_shop (const CliCommand *self, int argc, char **argv)
{
  Request request = { .row = NO_ROW };
  gboolean json = FALSE;
  g_autofree char *tier = NULL;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print every field, as JSON") },
    { "row", 0, 0, G_OPTION_ARG_INT, &request.row, N_ ("The item’s position in the shop, from 1"),
      "N" },
    { "tier", 0, 0, G_OPTION_ARG_STRING, &tier, N_ ("The same as tier=N"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, options, 1, G_MAXUINT);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) assignments = NULL;
  const char *fault;

  if (arguments == NULL)
    return CLI_WRONG_CALL;
  if (g_strv_length (arguments) <= 2 && request.row == NO_ROW && tier == NULL)
    return print_shops (arguments[0], arguments[1], json);
  if (g_strv_length (arguments) < 4 || !read_action (arguments[2], &request.action))
    return cli_wrong_call (self, _ ("After the shop, give add, set, move or remove, and an item"));
  if (!cli_require_assignments (self, arguments + 4))
    return CLI_WRONG_CALL;

  g_strv_builder_addv (builder, (const char **) arguments + 4);
  if (tier != NULL)
    g_strv_builder_take (builder, g_strconcat ("tier=", tier, NULL));
  request.assignments = assignments = g_strv_builder_end (builder);

  fault = check_request (&request);
  if (fault != NULL)
    return cli_wrong_call (self, "%s", fault);

  return cli_edit (arguments, edit_shop, &request);
}

const CliCommand cli_shop_command = {
  .name = "shop",
  .arguments = N_ ("PROJECT [SHOP [add|set|move|remove ID [FIELD=VALUE…] [--row N]]] [--json]"),
  .summary = N_ ("List or edit the rows of shops"),
  .run = run_shop,
};
