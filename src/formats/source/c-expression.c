/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An expression is evaluated in two passes. expand() replaces names and numbers by their values,
 * which leaves a list of Terms. The read_…() functions then parse those by recursive descent. After
 * the first error both passes stop reading, so only run() has to look for one. */

#include "config.h"

#include "formats/source/c-expression.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* An operator, or a value where @token is NULL. */
typedef struct
{
  const CToken *token;
  gint64 value;
} Term;

typedef struct
{
  CLookupFunc lookup;
  gconstpointer scope;
  /* The condition of an #if knows "defined", and takes any name that is no macro for 0. */
  gboolean is_condition;
  /* How many tokens have been expanded, including those of macros. */
  guint n_tokens;
  GArray *terms;
  /* The index of the first term that has not been read. */
  guint next;
  /* How many operators around this place, such as "0 &&", discard its value. */
  guint discarded;
  GError *error;
} Evaluation;

typedef enum
{
  OP_OR,
  OP_AND,
  OP_BIT_OR,
  OP_BIT_XOR,
  OP_BIT_AND,
  OP_EQUAL,
  OP_UNEQUAL,
  OP_LESS,
  OP_GREATER,
  OP_AT_MOST,
  OP_AT_LEAST,
  OP_SHIFT_LEFT,
  OP_SHIFT_RIGHT,
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  N_OPERATORS,
} Operator;

/* The higher its precedence, the more tightly an operator binds. */
static const struct
{
  const char *text;
  guint precedence;
} operators[N_OPERATORS] = {
  [OP_OR] = { "||", 1 },          [OP_AND] = { "&&", 2 },      [OP_BIT_OR] = { "|", 3 },
  [OP_BIT_XOR] = { "^", 4 },      [OP_BIT_AND] = { "&", 5 },   [OP_EQUAL] = { "==", 6 },
  [OP_UNEQUAL] = { "!=", 6 },     [OP_LESS] = { "<", 7 },      [OP_GREATER] = { ">", 7 },
  [OP_AT_MOST] = { "<=", 7 },     [OP_AT_LEAST] = { ">=", 7 }, [OP_SHIFT_LEFT] = { "<<", 8 },
  [OP_SHIFT_RIGHT] = { ">>", 8 }, [OP_ADD] = { "+", 9 },       [OP_SUBTRACT] = { "-", 9 },
  [OP_MULTIPLY] = { "*", 10 },    [OP_DIVIDE] = { "/", 10 },   [OP_REMAINDER] = { "%", 10 },
};

/* Records an error unless there is one already. Returns 0, for use as a value. */
G_GNUC_PRINTF (3, 4)
static gint64
fail (Evaluation *self, CTextError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (C_TEXT_ERROR, code, format, arguments);
  va_end (arguments);
  return 0;
}

static gint64
fail_syntax (Evaluation *self)
{
  return fail (self, C_TEXT_ERROR_SYNTAX, _ ("This is not an integer expression"));
}

static gint64
fail_limit (Evaluation *self)
{
  return fail (self, C_TEXT_ERROR_LIMIT,
               _ ("The expression refers to itself, or is too long or too deeply nested"));
}

static gint64
read_number (Evaluation *self, const CToken *token)
{
  g_autofree char *text = c_token_dup (token);
  char *end = NULL;
  guint64 value;

  /* Base 0 covers decimal, octal and hexadecimal. A suffix such as "u" is allowed and ignored. */
  errno = 0;
  if (g_ascii_strncasecmp (text, "0b", 2) == 0)
    value = g_ascii_strtoull (text + 2, &end, 2);
  else
    value = g_ascii_strtoull (text, &end, 0);
  if (errno != 0 || end[strspn (end, "uUlL")] != '\0')
    return fail (self, C_TEXT_ERROR_SYNTAX, _ ("“%s” is not an integer"), text);

  return (gint64) value;
}

static const CSymbol *
look_up (Evaluation *self, const CToken *token)
{
  g_autofree char *name = c_token_dup (token);

  return self->lookup (name, self->scope);
}

static gboolean
is_macro (const CSymbol *symbol)
{
  return symbol != NULL &&
         (symbol->kind == C_SYMBOL_MACRO || symbol->kind == C_SYMBOL_FUNCTION_MACRO);
}

static void
add_term (Evaluation *self, const CToken *token, gint64 value)
{
  g_array_append_vals (self->terms, &(Term){ token, value }, 1);
}

/* Reads "defined NAME" or "defined (NAME)" at @index, and returns the index of its last token. */
static guint
expand_defined (Evaluation *self, CTokens tokens, guint index)
{
  gboolean bracketed = index + 3 < tokens.count && c_token_is (&tokens.tokens[index + 1], "(");
  guint name = bracketed ? index + 2 : index + 1;

  if (name < tokens.count)
    add_term (self, NULL, is_macro (look_up (self, &tokens.tokens[name])));
  return bracketed ? name + 1 : name;
}

static void expand (Evaluation *self, CTokens tokens, guint depth);

static void
expand_name (Evaluation *self, const CToken *token, guint depth)
{
  const CSymbol *symbol = look_up (self, token);

  if (symbol != NULL && symbol->kind == C_SYMBOL_MACRO)
    expand (self, symbol->body, depth + 1);
  else if (self->is_condition)
    add_term (self, NULL, 0);
  else if (symbol != NULL && symbol->kind == C_SYMBOL_MEMBER)
    add_term (self, NULL, symbol->value);
  else
    fail (self, C_TEXT_ERROR_UNKNOWN_NAME, _ ("%.*s is not a known constant"), (int) token->length,
          token->text);
}

static void
expand (Evaluation *self, CTokens tokens, guint depth)
{
  for (guint i = 0; i < tokens.count && self->error == NULL; i++)
    {
      const CToken *token = &tokens.tokens[i];

      if (depth > C_EXPRESSION_MAX_DEPTH || ++self->n_tokens > C_EXPRESSION_MAX_TOKENS)
        fail_limit (self);
      else if (token->kind == C_TOKEN_NUMBER)
        add_term (self, NULL, read_number (self, token));
      else if (token->kind != C_TOKEN_NAME)
        add_term (self, token, 0);
      else if (self->is_condition && c_token_is (token, "defined"))
        i = expand_defined (self, tokens, i);
      else
        expand_name (self, token, depth);
    }
}

/* The next term, or NULL at the end or after an error. */
static const Term *
peek (const Evaluation *self)
{
  if (self->error != NULL || self->next == self->terms->len)
    return NULL;
  return &g_array_index (self->terms, Term, self->next);
}

/* Reads the next term if it is the operator or bracket @text. */
static gboolean
accept (Evaluation *self, const char *text)
{
  const Term *term = peek (self);

  if (term == NULL || term->token == NULL || !c_token_is (term->token, text))
    return FALSE;

  self->next++;
  return TRUE;
}

/* As in C, "0 && 1 / 0" is no error. */
static gint64
fail_arithmetic (Evaluation *self)
{
  if (self->discarded > 0)
    return 0;
  return fail (self, C_TEXT_ERROR_ARITHMETIC, _ ("The expression divides by zero or overflows"));
}

static gint64
apply (Evaluation *self, Operator op, gint64 a, gint64 b)
{
  gboolean can_shift = b >= 0 && b < 64;
  gboolean can_divide = b != 0 && (a != G_MININT64 || b != -1);
  gint64 result = 0;

  switch (op)
    {
    case OP_OR:
      return a || b;
    case OP_AND:
      return a && b;
    case OP_BIT_OR:
      return a | b;
    case OP_BIT_XOR:
      return a ^ b;
    case OP_BIT_AND:
      return a & b;
    case OP_EQUAL:
      return a == b;
    case OP_UNEQUAL:
      return a != b;
    case OP_LESS:
      return a < b;
    case OP_GREATER:
      return a > b;
    case OP_AT_MOST:
      return a <= b;
    case OP_AT_LEAST:
      return a >= b;
    case OP_SHIFT_LEFT:
      return can_shift ? (gint64) ((guint64) a << b) : fail_arithmetic (self);
    case OP_SHIFT_RIGHT:
      return can_shift ? a >> b : fail_arithmetic (self);
    case OP_ADD:
      return __builtin_add_overflow (a, b, &result) ? fail_arithmetic (self) : result;
    case OP_SUBTRACT:
      return __builtin_sub_overflow (a, b, &result) ? fail_arithmetic (self) : result;
    case OP_MULTIPLY:
      return __builtin_mul_overflow (a, b, &result) ? fail_arithmetic (self) : result;
    case OP_DIVIDE:
      return can_divide ? a / b : fail_arithmetic (self);
    case OP_REMAINDER:
      return can_divide ? a % b : fail_arithmetic (self);
    default:
      g_assert_not_reached ();
    }
}

static gint64 read_conditional (Evaluation *self, guint depth);

static gint64
read_operand (Evaluation *self, guint depth)
{
  const Term *term = peek (self);
  gint64 value;

  if (depth > C_EXPRESSION_MAX_DEPTH)
    return fail_limit (self);

  if (term != NULL && term->token == NULL)
    {
      self->next++;
      return term->value;
    }

  if (accept (self, "+"))
    return read_operand (self, depth + 1);
  if (accept (self, "-"))
    return apply (self, OP_SUBTRACT, 0, read_operand (self, depth + 1));
  if (accept (self, "~"))
    return ~read_operand (self, depth + 1);
  if (accept (self, "!"))
    return !read_operand (self, depth + 1);
  if (!accept (self, "("))
    return fail_syntax (self);

  value = read_conditional (self, depth + 1);
  return accept (self, ")") ? value : fail_syntax (self);
}

/* Reads the next term if it is an operator of more than @precedence. Returns N_OPERATORS if not. */
static Operator
accept_operator (Evaluation *self, guint precedence)
{
  if (peek (self) == NULL)
    return N_OPERATORS;

  for (Operator op = 0; op < N_OPERATORS; op++)
    if (operators[op].precedence > precedence && accept (self, operators[op].text))
      return op;

  return N_OPERATORS;
}

/* Reads operands for as long as operators of more than @precedence join them. */
static gint64
read_binary (Evaluation *self, guint precedence, guint depth)
{
  gint64 left = read_operand (self, depth);
  Operator op;

  while ((op = accept_operator (self, precedence)) != N_OPERATORS)
    {
      gboolean decided = (op == OP_OR && left != 0) || (op == OP_AND && left == 0);
      gint64 right;

      self->discarded += decided;
      right = read_binary (self, operators[op].precedence, depth);
      self->discarded -= decided;
      left = apply (self, op, left, right);
    }

  return left;
}

/* Reads one of the two results of "condition ? first : second". */
static gint64
read_branch (Evaluation *self, gboolean taken, guint depth)
{
  gint64 value;

  self->discarded += !taken;
  value = read_conditional (self, depth + 1);
  self->discarded -= !taken;
  return value;
}

static gint64
read_conditional (Evaluation *self, guint depth)
{
  gint64 condition = read_binary (self, 0, depth);
  gint64 first, second;

  if (!accept (self, "?"))
    return condition;

  first = read_branch (self, condition != 0, depth);
  if (!accept (self, ":"))
    return fail_syntax (self);

  second = read_branch (self, condition == 0, depth);
  return condition != 0 ? first : second;
}

static gboolean
run (Evaluation *self, CTokens tokens, gint64 *value, GError **error)
{
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (Term));

  self->terms = terms;
  expand (self, tokens, 0);
  *value = read_conditional (self, 0);
  if (peek (self) != NULL)
    fail_syntax (self);

  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, self->error);
  return FALSE;
}

gboolean
c_expression_evaluate (
  CTokens tokens, CLookupFunc lookup, gconstpointer scope, gint64 *value, GError **error)
{
  g_return_val_if_fail (value != NULL, FALSE);

  return run (&(Evaluation){ lookup, scope }, tokens, value, error);
}

gboolean
c_expression_holds (CTokens tokens, CLookupFunc lookup, gconstpointer scope)
{
  gint64 value = 0;

  return run (&(Evaluation){ lookup, scope, .is_condition = TRUE }, tokens, &value, NULL) &&
         value != 0;
}
