/* The players never castle or take en passant, and promote only to a queen. */
#include "chess.h"

#include "support/simulation/dice.h"

#include <ctype.h>
#include <string.h>

/* A square is its rank times 16 plus its file, so that OFF_BOARD shows a step over the edge. */
enum { RANK = 16, SQUARES = 8 * RANK, OFF_BOARD = 0x88, HALF_MOVES = 80, MOST_MOVES = 256 };

struct position {
    char squares[SQUARES]; /* White's pieces are capitals; 0 is empty */
    bool is_whites_move;
};

struct move {
    int from, to;
};

struct moves {
    struct move items[MOST_MOVES];
    int count;
};

static bool is_movers(const struct position *position, int square)
{
    return position->squares[square] && (isupper(position->squares[square]) != 0) == position->is_whites_move;
}

static bool is_enemys(const struct position *position, int square)
{
    return !(square & OFF_BOARD) && position->squares[square] && !is_movers(position, square);
}

static int piece_at(const struct position *position, int square)
{
    return toupper(position->squares[square]);
}

static void add(struct moves *moves, int from, int to)
{
    moves->items[moves->count++] = (struct move){from, to};
}

static void add_pawn_moves(const struct position *position, int from, struct moves *moves)
{
    int step = position->is_whites_move ? RANK : -RANK;
    for (int to = from + step - 1; to <= from + step + 1; to += 2) {
        if (is_enemys(position, to))
            add(moves, from, to);
    }
    if (position->squares[from + step])
        return;
    add(moves, from, from + step);
    if (from / RANK == (position->is_whites_move ? 1 : 6) && !position->squares[from + 2 * step])
        add(moves, from, from + 2 * step);
}

static void add_piece_moves(const struct position *position, int from, struct moves *moves)
{
    static const int lines[] = {1, -1, RANK, -RANK, RANK + 1, RANK - 1, 1 - RANK, -1 - RANK};
    static const int leaps[] = {33, 31, 18, 14, -33, -31, -18, -14};
    int piece = piece_at(position, from);
    for (int i = piece == 'B' ? 4 : 0; i < (piece == 'R' ? 4 : 8); i++) {
        int step = piece == 'N' ? leaps[i] : lines[i];
        for (int to = from + step; !(to & OFF_BOARD) && !is_movers(position, to); to += step) {
            add(moves, from, to);
            if (position->squares[to] || piece == 'N' || piece == 'K')
                break;
        }
    }
}

/* Also those that leave the king attacked. */
static void list_moves(const struct position *position, struct moves *moves)
{
    moves->count = 0;
    for (int from = 0; from < SQUARES; from++) {
        if (is_movers(position, from))
            (piece_at(position, from) == 'P' ? add_pawn_moves : add_piece_moves)(position, from, moves);
    }
}

static bool can_take_king(const struct position *position)
{
    struct moves moves;
    list_moves(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (piece_at(position, moves.items[i].to) == 'K')
            return true;
    }
    return false;
}

static bool promotes(const struct position *position, struct move move)
{
    return piece_at(position, move.from) == 'P' && (move.to / RANK == 0 || move.to / RANK == 7);
}

static struct position after(struct position position, struct move move)
{
    const char *queen = position.is_whites_move ? "Q" : "q";
    position.squares[move.to] = *(promotes(&position, move) ? queen : &position.squares[move.from]);
    position.squares[move.from] = 0;
    position.is_whites_move = !position.is_whites_move;
    return position;
}

static bool is_legal(const struct position *position, struct move move)
{
    struct position next = after(*position, move);
    return !can_take_king(&next);
}

/* Drops the illegal ones that it meets. False if no legal move is left. */
static bool choose(const struct position *position, struct moves *moves, struct dice *dice, struct move *move)
{
    while (moves->count > 0) {
        int place = roll(dice, 0, moves->count - 1);
        *move = moves->items[place];
        if (is_legal(position, *move))
            return true;
        moves->items[place] = moves->items[--moves->count];
    }
    return false;
}

/* As much of its square as tells the piece from others that could go there. */
static void write_origin(FILE *out, const struct position *position, const struct moves *moves, struct move move)
{
    bool has_rival = false;
    bool shares_file = false;
    bool shares_rank = false;
    for (int i = 0; i < moves->count; i++) {
        struct move rival = moves->items[i];
        if (rival.to != move.to || rival.from == move.from ||
            position->squares[rival.from] != position->squares[move.from] || !is_legal(position, rival))
            continue;
        has_rival = true;
        shares_file = shares_file || rival.from % RANK == move.from % RANK;
        shares_rank = shares_rank || rival.from / RANK == move.from / RANK;
    }
    if (has_rival && (!shares_file || shares_rank))
        (void)fputc('a' + move.from % RANK, out);
    if (shares_file)
        (void)fputc('1' + move.from / RANK, out);
}

static void write_move(FILE *out, const struct position *position, const struct moves *moves, struct move move)
{
    bool is_capture = position->squares[move.to] != 0;
    if (piece_at(position, move.from) != 'P') {
        (void)fputc(piece_at(position, move.from), out);
        write_origin(out, position, moves, move);
    } else if (is_capture) {
        (void)fputc('a' + move.from % RANK, out);
    }
    struct position threat = after(*position, move);
    threat.is_whites_move = position->is_whites_move;
    (void)fprintf(out, "%s%c%c%s%s", is_capture ? "x" : "", 'a' + move.to % RANK, '1' + move.to / RANK,
                  promotes(position, move) ? "=Q" : "", can_take_king(&threat) ? "+" : "");
}

/* A game breaks off before a move that would end it, so each has the result "*". */
static int write_game(FILE *out, struct dice *dice, int round)
{
    static const char *const ranks[8] = {"RNBQKBNR", "PPPPPPPP", [6] = "pppppppp", "rnbqkbnr"};
    struct position position = {.is_whites_move = true};
    for (size_t rank = 0; rank < 8; rank++) {
        if (ranks[rank])
            memcpy(&position.squares[rank * RANK], ranks[rank], 8);
    }
    (void)fprintf(out,
                  "[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"%d\"]\n[White \"?\"]\n[Black \"?\"]\n"
                  "[Result \"*\"]\n\n",
                  round);
    struct moves moves;
    struct moves replies;
    struct move move;
    struct move reply;
    int played = 0;
    list_moves(&position, &moves);
    for (bool goes_on = choose(&position, &moves, dice, &move); goes_on && played < HALF_MOVES; played++) {
        struct position next = after(position, move);
        list_moves(&next, &replies);
        if (!choose(&next, &replies, dice, &reply))
            break;
        if (position.is_whites_move)
            (void)fprintf(out, "%d. ", played / 2 + 1);
        write_move(out, &position, &moves, move);
        (void)fputc(played % 10 == 9 ? '\n' : ' ', out);
        position = next;
        moves = replies;
        move = reply;
    }
    (void)fputs("*\n\n", out);
    return played;
}

long chess_write(FILE *out, int games, uint64_t seed)
{
    struct dice dice = {seed};
    long half_moves = 0;
    for (int round = 1; round <= games; round++)
        half_moves += write_game(out, &dice, round);
    return half_moves;
}
