/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-io.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

gboolean
item_io_fail (const char *name, GError **error)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code == ENOTDIR ? ENOENT : code), "%s: %s",
               name, g_strerror (code));

  return FALSE;
}

gboolean
item_path_check (const char *path, GError **error)
{
  gboolean inside;

  g_return_val_if_fail (path != NULL, FALSE);

  inside = path[0] != '/' && path[0] != '\0';

  for (const char *step = path; inside && *step != '\0'; step += strspn (step, "/"))
    {
      gsize length = strcspn (step, "/");

      inside = length != 2 || !g_str_has_prefix (step, "..");
      step += length;
    }

  if (!inside)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_OUTSIDE, _ ("“%s” leads outside the project"), path);

  return inside;
}

static gboolean
check_readable (const struct stat *info, const char *name, GError **error)
{
  if (!S_ISREG (info->st_mode))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                   _ ("%s: this is not an ordinary file"), name);
      return FALSE;
    }

  if (info->st_size > (off_t) ITEM_FILES_MAX_SIZE)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("%s: the file is larger than the limit of %d MiB"), name,
                   ITEM_FILES_MAX_SIZE >> 20);
      return FALSE;
    }

  return TRUE;
}

GBytes *
item_io_read (const char *filename, const char *name, struct stat *info, GError **error)
{
  /* Without O_NONBLOCK, opening a pipe would wait for ever. */
  g_autofd int fd = open (filename, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  g_autofree char *data = NULL;
  struct stat own_info;
  gsize size = 0;

  if (info == NULL)
    info = &own_info;

  if (fd < 0 || fstat (fd, info) < 0)
    {
      item_io_fail (name, error);
      return NULL;
    }

  if (!check_readable (info, name, error))
    return NULL;

  data = g_malloc (info->st_size + 1);
  while (size < (gsize) info->st_size)
    {
      gssize count = TEMP_FAILURE_RETRY (read (fd, data + size, info->st_size - size));

      if (count < 0)
        {
          item_io_fail (name, error);
          return NULL;
        }
      if (count == 0)
        break;
      size += count;
    }
  data[size] = '\0';

  return g_bytes_new_take (g_steal_pointer (&data), size);
}

static gboolean
write_all (int fd, GBytes *contents)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = TEMP_FAILURE_RETRY (write (fd, data + done, size - done));

      if (count < 0)
        return FALSE;
      done += count;
    }

  return TRUE;
}

gboolean
item_io_create (const char *filename,
                const char *name,
                GBytes *contents,
                const char *mode_source,
                ItemIoDurability durability,
                GError **error)
{
  struct stat info;
  gboolean has_source = mode_source != NULL && stat (mode_source, &info) == 0;
  g_autofd int fd = open (filename, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          has_source ? info.st_mode & 0777 : 0666);

  if (fd < 0)
    return item_io_fail (name, error);

  /* Some file systems have neither owners nor modes, and only root may give a file away. */
  if (has_source)
    {
      G_GNUC_UNUSED int ignored = fchown (fd, info.st_uid, info.st_gid);
      fchmod (fd, info.st_mode & 07777);
    }

  if (write_all (fd, contents) && (durability == ITEM_IO_QUICK || fsync (fd) == 0) &&
      close (g_steal_fd (&fd)) == 0)
    return TRUE;

  item_io_fail (name, error);
  unlink (filename);

  return FALSE;
}

static gboolean
write_to_device (const char *filename, GBytes *contents, GError **error)
{
  g_autofd int fd = open (filename, O_WRONLY | O_CLOEXEC);

  if (fd < 0 || !write_all (fd, contents))
    return item_io_fail (filename, error);

  return TRUE;
}

/* Unlike realpath(), this follows a link whose target does not exist yet. The caller has made sure
 * that the links form no loop. */
static char *
follow_links (const char *filename)
{
  g_autofree char *target = g_file_read_link (filename, NULL);
  g_autofree char *folder = g_path_get_dirname (filename);
  g_autofree char *joined = NULL;

  if (target == NULL)
    return g_strdup (filename);
  if (g_path_is_absolute (target))
    return follow_links (target);

  joined = g_build_filename (folder, target, NULL);

  return follow_links (joined);
}

gboolean
item_io_replace (const char *filename, GBytes *contents, GError **error)
{
  g_autofree char *target = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *copy = NULL;
  struct stat info;
  gboolean exists = stat (filename, &info) == 0;

  if (!exists && errno != ENOENT)
    return item_io_fail (filename, error);
  if (exists && !S_ISREG (info.st_mode))
    return write_to_device (filename, contents, error);

  /* Renaming over a read-only file would succeed. */
  if (exists && access (filename, W_OK) < 0)
    return item_io_fail (filename, error);

  target = follow_links (filename);
  folder = g_path_get_dirname (target);
  copy = g_strdup_printf ("%s/.itemsmith-%08x", folder, g_random_int ());
  if (!item_io_create (copy, filename, contents, target, ITEM_IO_DURABLE, error))
    return FALSE;

  if (rename (copy, target) < 0)
    {
      item_io_fail (filename, error);
      unlink (copy);
      return FALSE;
    }

  return TRUE;
}

char *
item_io_resolve (const char *root, const char *path)
{
  g_autofree char *filename = g_build_filename (root, path, NULL);
  char *real = realpath (filename, NULL);

  return real != NULL ? real : g_steal_pointer (&filename);
}

char *
item_io_dup_copy_name (const char *filename, const char *suffix)
{
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;

  g_return_val_if_fail (filename != NULL, NULL);

  folder = g_path_get_dirname (filename);
  name = g_path_get_basename (filename);

  return g_strconcat (folder, "/.", name, ".itemsmith-", suffix, NULL);
}

gboolean
item_bytes_equal (GBytes *a, GBytes *b)
{
  return a == b || (a != NULL && b != NULL && g_bytes_equal (a, b));
}

char *
item_bytes_hash (GBytes *bytes)
{
  if (bytes != NULL)
    return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return g_strdup ("");
}

GBytes *
item_bytes_ref (GBytes *bytes)
{
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}
