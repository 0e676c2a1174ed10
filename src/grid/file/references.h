/* Values that stand for a section: kinds of piece, their letters, and the move
 * that follows. Names are looked up on the second reading, since a later line
 * or a child may be what defines them. */
#ifndef GRID_FILE_REFERENCES_H
#define GRID_FILE_REFERENCES_H

#include "grid/file/forms.h"

extern const ValueForm FORM_KIND;     /* one, or NO_KIND */
extern const ValueForm FORM_KINDS;    /* a set, or ANY_KIND */
extern const ValueForm FORM_FOLLOWER; /* a move section, or 0 */
extern const ValueForm FORM_LETTER;   /* into a char, as a capital */

/* Tells whether a character, in either case, is free to stand for a kind. */
bool is_kind_letter(char character);

/* Tells whether a folded name could be told apart in a list of kinds. */
bool is_kind_name(const char *name);

#endif
