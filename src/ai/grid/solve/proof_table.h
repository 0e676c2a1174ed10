/* What the search has proved of positions, in a fixed space. It may forget a
 * position, but never takes one for another. */
#ifndef AI_GRID_SOLVE_PROOF_TABLE_H
#define AI_GRID_SOLVE_PROOF_TABLE_H

#include "ai/grid/solve/packing.h"

/* Lengths of wins are kept in a byte. */
enum { NO_WIN = UINT8_MAX };

typedef struct {
    uint8_t least[SIDE_COUNT], most[SIDE_COUNT]; /* as in Bounds, or NO_WIN */
    Square from, to;                             /* of its last best action */
    uint8_t worth; /* grows with the work that it saves; 0 in an empty place */
} Proved;

typedef struct {
    Packing packing;
    uint64_t *words; /* for each place, a Proved and then its position */
    size_t bucket_count;
} ProofTable;

/* Returns an empty table of about `bytes`. Its words are the owner's to free().
 */
ProofTable proof_table_open(Packing packing, size_t bytes);

/* Starts to fetch what proof_table_find() will need. */
void proof_table_expect(const ProofTable *table, const Packed *position);

/* Returns what is known of a position, which may be next to nothing. */
Proved proof_table_find(const ProofTable *table, const Packed *position);

/* Keeps `proved`, if need be in place of a position that is worth less than its
 * neighbours. */
void proof_table_store(ProofTable *table, const Packed *position,
                       Proved proved);

#endif
